"""Benchmarks of reading and writing generated tables, compared with pandas."""

import io
import sys
import tempfile
from pathlib import Path

import numpy as np

from gradestudio.tables import read_table, write_csv
from tests.benchmarks.harness import BenchmarkResult, import_peer, measure_best_time, measure_process


def generate_columns(row_count, feature_count):
    rng = np.random.default_rng(0)
    columns = {f"f{i}": rng.normal(50, 20, row_count).round(6) for i in range(feature_count)}
    return columns | {"grade": np.array(["I", "II", "III"])[rng.integers(3, size=row_count)]}


def to_csv(columns):
    stream = io.BytesIO()
    write_csv(stream, columns)
    return stream.getvalue()


def read_all_columns(path):
    columns = read_table(path).columns
    return [column.to_numbers() if column.kind == "number" else column.to_labels() for column in columns]


def benchmark_reading():
    pandas = import_peer("pandas")
    csv_data = to_csv(generate_columns(1_000_000, 16))
    cases = [
        ("1,000,000 x 17", csv_data, {}),
        (
            "1,000,000 x 17 with decimal commas",
            csv_data.replace(b",", b";").replace(b".", b","),
            {"sep": ";", "decimal": ","},
        ),
        ("2,000 x 2,001", to_csv(generate_columns(2000, 2000)), {}),
    ]
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "table.csv")
        for case_name, data, pandas_options in cases:
            path.write_bytes(data)
            seconds = measure_best_time(lambda: read_all_columns(path))
            pandas_seconds = measure_best_time(lambda options=pandas_options: pandas.read_csv(path, **options))
            # The target is at most twice the time of pandas, which is given the format.
            yield BenchmarkResult(f"read {case_name}", seconds, pandas_seconds, "pandas.read_csv", target=0.5)
        path.write_bytes(csv_data)
        script = "import sys, gradestudio.tables as t; t.read_table(sys.argv[1]).compute_fingerprint()"
        peak_megabytes = measure_process(sys.executable, "-c", script, path).megabytes
        yield BenchmarkResult("memory to read 1,000,000 x 17", peak_megabytes, 700, "budget", 1, "MB")


def benchmark_writing():
    columns = generate_columns(200_000, 16)
    frame = import_peer("pandas").DataFrame(columns)
    seconds = measure_best_time(lambda: to_csv(columns))
    pandas_seconds = measure_best_time(lambda: frame.to_csv(io.BytesIO(), index=False), repeats=1)
    yield BenchmarkResult("write 200,000 x 17", seconds, pandas_seconds, "DataFrame.to_csv", target=2)
