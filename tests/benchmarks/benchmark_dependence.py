"""The cost of detecting identifiers and near duplicates, and its effect on tables that have none."""

import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

import numpy as np

from gradestudio.cli.main import run_command
from gradestudio.project import Project
from gradestudio.project.records.training import TrainingConfig, ValidationConfig
from gradestudio.services.training.evaluation import evaluate_config
from gradestudio.services.training.splits import build_validation_split
from tests.benchmarks.benchmark_main_job import write_simulated_table
from tests.benchmarks.harness import BenchmarkResult, get_data_file
from tests.benchmarks.public_tables import TABLES

_DETECTORS = (
    "gradestudio.services.importing.identifier_roles.detect_identifier",
    "gradestudio.services.identifiers.stored.detect_identifier",
    "gradestudio.services.training.grouping.detect_id_stems",
    "gradestudio.services.training.grouping.find_near_duplicates",
)


@contextmanager
def disable_detection():
    with ExitStack() as stack:
        for name in _DETECTORS:
            stack.enter_context(patch(name, return_value=None))
        yield


def run_checked_command(*arguments):
    assert run_command([str(argument) for argument in arguments], None) == 0, arguments


def load_split(path):
    """Return five repeats of five folds, and a config of extra trees, which exploit near duplicates most."""
    with Project.open_file(path) as project:
        config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model="extra-trees")
        return build_validation_split(project.snapshot, config, ValidationConfig(repeats=5)), config


def measure_accuracy(split, config):
    evaluation = evaluate_config(split, config)
    return float(np.mean(evaluation.predicted == evaluation.actual))


def benchmark_public_tables():
    for title, (file_name, grade_column) in TABLES.items():
        with tempfile.TemporaryDirectory() as directory:
            path = Path(directory, "p.gstudio")
            run_checked_command("import", get_data_file(f"grading/{file_name}"), path, "--grade", grade_column)
            split, config = load_split(path)
            with disable_detection():
                plain_split, _ = load_split(path)
        assert split.training.columns == plain_split.training.columns, f"{title} lost a feature"
        change = 0
        if not np.array_equal(split.folds.assignment, plain_split.folds.assignment):
            change = 100 * abs(measure_accuracy(split, config) - measure_accuracy(plain_split, config))
        yield BenchmarkResult(f"{title}: change of accuracy", change, 1, "budget", 1, "points")


def measure_cpu_seconds(table, name):
    project, start_time = table.with_name(f"{name}.gstudio"), time.process_time()
    run_checked_command("import", table, project, "--grade", "grade")
    run_checked_command("train", project, project.with_suffix(".gmodel"), "--model", "lda")
    return time.process_time() - start_time


def benchmark_million_samples():
    with tempfile.TemporaryDirectory() as directory:
        measure_cpu_seconds(write_simulated_table(Path(directory, "small.csv"), 1000), "warm-up")
        table = write_simulated_table(Path(directory, "large.csv"), 10**6)
        seconds = measure_cpu_seconds(table, "detected")
        with disable_detection():
            plain_seconds = measure_cpu_seconds(table, "plain")
    yield BenchmarkResult("import and train 1,000,000 x 16", seconds, plain_seconds, "without detection", 1 / 1.25)
