"""Benchmarks of input size limits: oversized input is rejected quickly, and cost scales linearly."""

import subprocess
import sys
import tempfile
import time
import zipfile
from pathlib import Path

import numpy as np
import xlsxwriter

from gradestudio.tables import write_table
from tests.benchmarks.benchmark_main_job import measure_command
from tests.benchmarks.harness import BenchmarkResult, BenchmarkSkippedError

MEMORY_LIMIT_BYTES = 4 * 2**30


def write_repeated_rows(path, header, row, count):
    with path.open("wb") as stream:
        stream.write(header)
        for _ in range(count // 1000):
            stream.write(row * 1000)


def write_many_rows(path):
    write_repeated_rows(path, b"mass,grade\n", b"1.5,I\n", 5_001_000)


def write_many_columns(path):
    write_repeated_rows(path, b"".join(b"f%d," % i for i in range(20_000)) + b"grade\n", b"1," * 20_000 + b"I\n", 1000)


def write_many_cells(path):
    write_repeated_rows(path, b"".join(b"f%d," % i for i in range(99)) + b"grade\n", b"1," * 99 + b"I\n", 1_001_000)


def write_many_grades(path):
    path.write_text("mass,grade\n" + "".join(f"1.5,g{i % 257}\n" for i in range(10**5)))


def write_far_corner(path):
    with xlsxwriter.Workbook(path) as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_row(0, 0, ["mass", "grade"])
        sheet.write(1_048_575, 16_383, 1)


def write_many_bytes(path):
    write_far_corner(path)
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("xl/sharedStrings2.xml", "w", force_zip64=True) as member,
    ):
        for _ in range(201):
            member.write(b" " * 10**7)


def write_repeated_cells(path):
    """Write an ODS file of a few hundred bytes that expands to a billion cells."""
    cell = '<table:table-cell table:number-columns-repeated="1000" office:value-type="float" '
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest></manifest:manifest>")
        archive.writestr(
            "content.xml",
            '<office:document-content><table:table table:name="s">'
            f'<table:table-row table:number-rows-repeated="1000000">{cell} office:value="1"/>'
            "</table:table-row></table:table></office:document-content>",
        )


def benchmark_oversized_input():
    if sys.platform != "linux":
        raise BenchmarkSkippedError("the memory cap needs Linux")
    import resource

    for write, suffix, expected_message in (
        (write_many_rows, ".csv", "5,000,000 rows"),
        (write_many_columns, ".csv", "20,000 columns"),
        (write_many_cells, ".csv", "100,000,000 cells"),
        (write_many_grades, ".csv", "256"),
        (write_far_corner, ".xlsx", "100,000,000 cells"),
        (write_many_bytes, ".xlsx", "2 GB"),
        (write_repeated_cells, ".ods", "100,000,000 cells"),
    ):
        with tempfile.TemporaryDirectory() as directory:
            table = Path(directory, "table").with_suffix(suffix)
            write(table)
            arguments = ["import", table, table.with_suffix(".gstudio"), "--grade", "grade"]
            start_time = time.perf_counter()
            process = subprocess.run(
                [sys.executable, "-m", "gradestudio", *arguments],
                capture_output=True,
                text=True,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT_BYTES,) * 2),
            )
            seconds = time.perf_counter() - start_time
        assert process.returncode == 2 and expected_message in process.stderr, process.stderr
        yield BenchmarkResult(f"refuse {write.__name__.replace('_', ' ')} in 4 GB", seconds, 5, "limit", 1)


def generate_measurements(size):
    rows, features = size
    x = np.random.default_rng(0).normal(size=(features, rows)).round(4)
    return {f"f{i}": values for i, values in enumerate(x)} | {"grade": np.arange(rows) % 3}


def generate_votes(count):
    indices = np.arange(count)
    return {"id": indices // 5, "expert": indices * 7 % 50, "grade": indices * 11 % 13 % 4}


def benchmark_tenfold_size():
    for description, generate, sizes, suffix, options in (
        ("rows", generate_measurements, ((300_000, 10), (3_000_000, 10)), ".csv", []),
        ("columns", generate_measurements, ((500, 1500), (500, 15_000)), ".csv", []),
        ("votes", generate_votes, (400_000, 4_000_000), ".csv", ["--expert", "expert"]),
        ("rows of a workbook", generate_measurements, ((20_000, 10), (200_000, 10)), ".xlsx", []),
    ):
        costs = []
        for size in sizes:
            with tempfile.TemporaryDirectory() as directory:
                table = Path(directory, "table").with_suffix(suffix)
                write_table(table, generate(size))
                project = table.with_suffix(".gstudio")
                costs.append(measure_command("import", table, project, "--grade", "grade", *options))
        for unit, small_cost, large_cost in zip(("s", "MB"), *costs, strict=True):
            yield BenchmarkResult(
                f"import ten times the {description}", large_cost, 12 * small_cost, "12 x a tenth", 1, unit
            )
