"""Training and grading speed. The large tables are simulated."""

import sys
from functools import partial

import numpy as np
import pandas as pd

import gradestudio
from gradestudio.methods.classifiers.registry import fit_classifier
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.folds import make_folds
from tests.benchmarks.harness import BenchmarkResult, get_data_file, measure_best_time, measure_process


def build_training_set(x, y):
    return TrainingSet(x, y, np.ones(len(y)), int(y.max()) + 1, (0,) * x.shape[1])


def load_dry_beans():
    frame = pd.read_excel(get_data_file("grading/Dry_Bean_Dataset.xlsx"), engine="calamine")
    y = np.unique(frame.pop("Class"), return_inverse=True)[1]
    return frame.to_numpy(float), y


def simulate_samples(size, grades=5):
    rng = np.random.default_rng(0)
    y = rng.integers(0, grades, size)
    x = rng.normal(size=(size, 16))
    for column in x.T:
        column += rng.normal(scale=0.5, size=grades)[y]
    return x, y


def import_samples(path, x, y):
    """Create the project `path` with the features `x` and the grade indices `y`, and return `path`."""
    frame = pd.DataFrame(x).add_prefix("f").assign(grade=[f"G{grade}" for grade in y])
    with gradestudio.open_project(path, create=True) as project:
        project.import_table(frame, grade="grade")
    return path


def train_and_grade(x, y):
    fit_classifier("epsilon", build_training_set(x, y)).predict(x)


def benchmark_million_samples():
    small_seconds, large_seconds = (
        measure_best_time(partial(train_and_grade, *simulate_samples(size)), repeats=2) for size in (10**5, 10**6)
    )
    yield BenchmarkResult(
        "epsilon, train and grade 1,000,000 x 16", large_seconds, 15 * small_seconds, "15 x a tenth", 1
    )
    script = f"import {__name__} as b; b.train_and_grade(*b.simulate_samples(10**6))"
    megabytes = measure_process(sys.executable, "-c", script).megabytes
    yield BenchmarkResult("epsilon, memory for 1,000,000 x 16", megabytes, 1024, "budget", 1, "MB")


def benchmark_folds():
    from sklearn.model_selection import StratifiedGroupKFold

    x, y = simulate_samples(20_000)

    def split_with_peer():
        groups = np.unique(x, axis=0, return_inverse=True)[1]
        list(StratifiedGroupKFold(shuffle=True, random_state=0).split(x, y, groups))

    seconds = measure_best_time(lambda: make_folds(build_training_set(x, y)))
    yield BenchmarkResult(
        "folds of 20,000 samples", seconds, measure_best_time(split_with_peer, repeats=1), "scikit-learn", 2
    )
