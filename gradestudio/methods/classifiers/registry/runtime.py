"""Runtime estimates for the classifiers, computed from the shape of the table.

Each estimate is the seconds that one core of a typical computer needs to fit on the table and to predict a quarter as
many samples, as in one of five folds. The constants are fitted to simulated tables; real times can differ by a factor
of three either way.
"""

from collections.abc import Callable, Mapping
from math import ceil, comb, log2
from typing import Any, NamedTuple

import numpy as np

from gradestudio.methods.classifiers.core.preprocessing import MAX_LEVELS
from gradestudio.methods.dataset import TrainingSet

type Settings = Mapping[str, Any]

MAX_INNER_SAMPLES = 6000
"""Approximate upper bound on the samples used by a classifier's inner cross-validation."""
CALIBRATION_SAMPLES = 300
"""Held-out samples needed to fit one inverse temperature."""
SIGMOID_SAMPLES = 1000
"""Held-out samples needed to fit a sigmoid per pair of grades."""
MAX_BOOSTING_SAMPLES = 20_000
"""Upper bound on the subsample of one boosted tree."""


class TableShape(NamedTuple):
    """The dimensions of a training set after preprocessing."""

    samples: int
    columns: int
    """One per numeric feature, and one per level of a categorical feature."""
    grades: int
    has_spectrum: bool = False

    @classmethod
    def from_data(cls, data: TrainingSet) -> TableShape:
        columns = np.clip(np.asarray(data.levels, dtype=np.int64), 1, MAX_LEVELS).sum()
        return cls(len(data), int(columns), int(np.count_nonzero(data.grade_counts)), data.has_spectrum)


type RuntimeModel = Callable[[TableShape, Settings], float]


def estimate_preprocessing_seconds(shape: TableShape, settings: Settings) -> float:
    """Estimate the sorting and preprocessing that nearly every classifier does."""
    return 1e-4 * shape.columns + 1e-7 * shape.samples * (shape.columns + shape.grades)


def estimate_knn_seconds(shape: TableShape, settings: Settings) -> float:
    return estimate_preprocessing_seconds(shape, settings) + estimate_search_seconds(shape, settings["k"])


def estimate_search_seconds(shape: TableShape, k: int) -> float:
    """Estimate a k-d tree search, which prunes most comparisons only if there are few columns."""
    comparison_count = min(shape.samples, (100 + 10 * k) * 1.6 ** min(shape.columns, 40))
    return float(shape.samples / 4 * (2e-7 * k + comparison_count * (6e-10 + 1.2e-10 * shape.columns)))


def estimate_forest_seconds(shape: TableShape, settings: Settings) -> float:
    subsample_size = min(shape.samples, settings["tree_samples"])
    tree_seconds = 5e-4 + 2.5e-8 * subsample_size * log2(subsample_size + 1) * shape.columns**0.5
    forest_seconds = float(settings["trees"] * (tree_seconds + 5e-8 * shape.samples))
    return estimate_preprocessing_seconds(shape, settings) + forest_seconds


def estimate_tree_seconds(shape: TableShape, settings: Settings) -> float:
    levels = min(settings["depth"], 1.5 * log2(shape.samples + 1))
    level_seconds = shape.samples * shape.columns * 2e-8
    return 5e-4 + float(levels * level_seconds)


def estimate_boosting_seconds(shape: TableShape, settings: Settings) -> float:
    subsample_size, depth = min(shape.samples, MAX_BOOSTING_SAMPLES), settings["depth"]
    column_seconds = (depth * subsample_size + 100 * min(2**depth, subsample_size / 10)) * (2e-9 + 5e-10 * shape.grades)
    tree_seconds = 1e-4 + count_split_columns(shape.columns) * column_seconds + 2e-8 * shape.samples
    return float(settings["trees"] * tree_seconds)


def count_split_columns(columns: int) -> int:
    """Return how many of the `columns` boosting tries at each split."""
    return min(columns, ceil(1.5 * columns**0.5))


def estimate_mlp_seconds(shape: TableShape, settings: Settings) -> float:
    products = settings["units"] * (shape.columns + 2 * shape.grades + 15)
    return float(2.5e-10 * settings["epochs"] * (shape.samples + 64) * products)


def estimate_svm_seconds(shape: TableShape, settings: Settings) -> float:
    """Assume overlapping grades, and kernel recomputation once it exceeds LIBSVM's cache."""
    recomputation_factor = max(1.0, shape.samples / 10_000) ** 0.3 * max(1.0, settings["c"]) ** 0.3
    pair_seconds = shape.grades**2 * (1e-5 + 5e-9 * shape.samples)
    return 1e-3 + pair_seconds + float(shape.samples**2 * (8e-9 + 2.5e-10 * shape.columns) * recomputation_factor)


def estimate_potentials_seconds(shape: TableShape, settings: Settings) -> float:
    passes = 0.25 if settings["charges"] == "plain" else 4
    return float(passes * shape.samples**2 * (5e-10 + 8e-11 * shape.columns))


def estimate_lda_seconds(shape: TableShape, settings: Settings) -> float:
    min_dimension = min(shape.samples, shape.columns)
    return float(shape.samples * shape.columns * (1e-8 + 4e-11 * min_dimension) + 2e-10 * min_dimension**3)


def estimate_logistic_seconds(shape: TableShape, settings: Settings) -> float:
    step_seconds = 1e-4 + shape.samples * (1e-9 * shape.columns + 1e-8 * shape.grades)
    return 2 * estimate_lda_seconds(shape, settings) + 30 * step_seconds


def add_calibration_time(estimate_fit_seconds: RuntimeModel) -> RuntimeModel:
    """Return a runtime model that adds preprocessing and calibration to `estimate_fit_seconds`."""

    def estimate_seconds(shape: TableShape, settings: Settings) -> float:
        calibration_seconds = estimate_held_out_seconds(estimate_fit_seconds, shape, settings, CALIBRATION_SAMPLES)
        fit_seconds = estimate_fit_seconds(shape, settings)
        return estimate_preprocessing_seconds(shape, settings) + calibration_seconds + fit_seconds

    return estimate_seconds


def estimate_held_out_seconds(
    estimate_fit_seconds: RuntimeModel,
    shape: TableShape,
    settings: Settings,
    target_test_count: int,
    max_sample_count: int = MAX_INNER_SAMPLES,
) -> float:
    """Estimate `compute_held_out_scores` for one learner."""
    subsample_size = min(shape.samples, max_sample_count)
    folds = min(5, ceil(5 * target_test_count / max(subsample_size, 1)))
    return folds * estimate_fit_seconds(shape._replace(samples=ceil(0.8 * subsample_size)), settings)


def build_one_vs_one_runtime(estimate_fit_seconds: RuntimeModel) -> RuntimeModel:
    """Return the runtime model of one-versus-one over a base learner.

    It includes the neighbour searches of all rules, because the rules are evaluated together.
    """

    def estimate_seconds(shape: TableShape, settings: Settings) -> float:
        if estimate_fit_seconds is estimate_svm_seconds:
            pair_seconds = estimate_svm_seconds(shape, settings)
            pair_seconds += estimate_held_out_seconds(estimate_svm_seconds, shape, settings, SIGMOID_SAMPLES)
        else:
            pair_shape = TableShape(ceil(2 * shape.samples / max(shape.grades, 2)), shape.columns, 2)
            pair_seconds = comb(shape.grades, 2) * (1e-3 + estimate_fit_seconds(pair_shape, settings))
        rule_seconds = 3e-8 * shape.samples * shape.grades**2
        search_seconds = 2 * estimate_search_seconds(shape, 6 * shape.grades)
        return estimate_preprocessing_seconds(shape, settings) + pair_seconds + rule_seconds + search_seconds

    return estimate_seconds
