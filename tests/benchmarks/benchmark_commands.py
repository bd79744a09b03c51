"""Benchmarks of whole commands, each in a new process, against programs that use pandas."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

from gradestudio.tables import write_table
from tests.benchmarks.benchmark_main_job import write_simulated_table
from tests.benchmarks.harness import BenchmarkResult

MODEL_NAMES = ("auto", "forest", "svm", "epsilon", "pls")
COMMAND = ("-m", "gradestudio")


def time_python(*arguments):
    """Return the wall time of a Python process that caches bytecode, as an installed package has it."""
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    start = time.perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], capture_output=True, check=True, env=environment)
    return time.perf_counter() - start


def measure_alternately(measure_ours, measure_peer, repeats):
    """Return the median of each measurement. Alternating them cancels changes in the machine's load."""
    return np.median([(measure_ours(), measure_peer()) for _ in range(repeats)], axis=0)


def measure_prediction(model_path, table_path, repeats=5):
    costs = measure_alternately(
        lambda: time_python(*COMMAND, "predict", model_path, table_path),
        lambda: time_python("-c", "import pandas"),
        repeats,
    )
    return BenchmarkResult(f"predict on two rows with {model_path.stem}", *costs, "import pandas", target=1)


def measure_import(description, table_path, read_options="", repeats=3):
    project_path = table_path.with_suffix(".gstudio")

    def time_import():
        project_path.unlink(missing_ok=True)
        return time_python(*COMMAND, "import", table_path, project_path, "--grade", "grade")

    peer_code = f"import sys, pandas; pandas.read_csv(sys.argv[1], {read_options})"
    costs = measure_alternately(time_import, lambda: time_python("-c", peer_code, table_path), repeats)
    return BenchmarkResult(f"import {description}", *costs, "pandas.read_csv", target=0.5)


def write_simulated_spectra(path, sample_count, channel_count):
    rng = np.random.default_rng(0)
    bands = np.sin(np.outer(np.arange(1, 9), np.linspace(0, 3, channel_count)))
    x = 1 + 0.05 * rng.normal(size=(sample_count, len(bands))) @ bands
    x += rng.normal(0, 0.001, x.shape)
    channels = {str(900 + 2 * index): values.round(5) for index, values in enumerate(x.T)}
    ids = np.array([f"S{index}" for index in range(sample_count)])
    write_table(path, {"id": ids} | channels | {"grade": rng.integers(1, 4, sample_count)})
    return path


def benchmark_predict_command():
    with tempfile.TemporaryDirectory() as directory:
        project_path, table_path = Path(directory, "apples.gstudio"), Path(directory, "apples.csv")
        time_python(*COMMAND, "example", "apples", project_path)
        time_python(*COMMAND, "export", project_path, table_path)
        table_path.write_bytes(b"".join(table_path.read_bytes().splitlines(keepends=True)[:3]))
        for name in MODEL_NAMES:
            model_path = Path(directory, f"{name}.gmodel")
            time_python(*COMMAND, "train", project_path, model_path, "--model", name)
            yield measure_prediction(model_path, table_path)


def benchmark_import_command():
    with tempfile.TemporaryDirectory() as directory:
        path = write_simulated_table(Path(directory, "table.csv"), 1_000_000)
        yield measure_import("1,000,000 x 16", path)
        path.write_bytes(path.read_bytes().replace(b",", b";").replace(b".", b","))
        yield measure_import("1,000,000 x 16 with decimal commas", path, "sep=';', decimal=','")
        yield measure_import("10,000 spectra of 1,000 channels", write_simulated_spectra(path, 10_000, 1000))
