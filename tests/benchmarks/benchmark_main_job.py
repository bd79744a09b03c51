"""Benchmark of the import, train and predict commands on simulated tables."""

import sys
import tempfile
from pathlib import Path

from gradestudio.tables import write_table
from tests.benchmarks.benchmark_classifiers import simulate_samples
from tests.benchmarks.harness import BenchmarkResult, measure_process


def write_simulated_table(path, row_count):
    x, y = simulate_samples(row_count)
    write_table(path, {f"f{i}": values.round(6) for i, values in enumerate(x.T)} | {"grade": y + 1})
    return path


def measure_command(*arguments):
    return measure_process(sys.executable, "-m", "gradestudio", *arguments)


def measure_workflow(directory, row_count):
    table = write_simulated_table(Path(directory, f"{row_count}.csv"), row_count)
    project, model = table.with_suffix(".gstudio"), table.with_suffix(".gmodel")
    return [
        measure_command("import", table, project, "--grade", "grade"),
        measure_command("train", project, model, "--model", "epsilon"),
        measure_command("predict", model, table),
    ]


def benchmark_million_samples():
    with tempfile.TemporaryDirectory() as directory:
        small_costs, large_costs = (measure_workflow(directory, row_count) for row_count in (10**5, 10**6))
    small_seconds, seconds = (sum(cost.seconds for cost in costs) for costs in (small_costs, large_costs))
    description = "import, train and grade 1,000,000 x 16"
    yield BenchmarkResult(description, seconds, 15 * small_seconds, "15 x a tenth", 1)
    yield BenchmarkResult(description, max(cost.megabytes for cost in large_costs), 2048, "budget", 1, "MB")
