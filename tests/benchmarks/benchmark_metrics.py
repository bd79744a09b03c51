"""Benchmarks of consensus, confusion metrics and PCA projection on simulated data."""

from functools import partial

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.calibration import calibration_curve
from sklearn.decomposition import PCA
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from gradestudio.methods.consensus import rated_consensus
from gradestudio.methods.metrics import confusion_matrix, matrix_metrics, point_metrics
from gradestudio.methods.projection import principal_components
from gradestudio.methods.score_curves import compute_score_curves
from tests.benchmarks.harness import BenchmarkResult, measure_best_time


def compare_timings(description, function, reference_function, reference_name, *arguments):
    times = (
        measure_best_time(partial(implementation, *arguments)) for implementation in (function, reference_function)
    )
    return BenchmarkResult(description, *times, reference_name, target=2)


def compute_pandas_consensus(samples, experts, grades, ratings, n_samples, n_grades):
    votes = pd.DataFrame({"sample": samples, "expert": experts, "grade": grades})
    trials = votes.groupby(["sample", "expert"], sort=False)["grade"].transform("size")
    votes["weight"] = ratings[experts] / trials
    support = votes.groupby(["sample", "grade"])["weight"].sum()
    shares = support / support.groupby(level=0).transform("sum")
    return shares.groupby(level=0).agg(["idxmax", "max"])


def benchmark_consensus():
    rng = np.random.default_rng(0)
    for n_votes, n_grades in (1000, 3), (1_000_000, 5), (1_000_000, 256):
        n_samples = n_votes // 5
        votes = [rng.integers(end, size=n_votes) for end in (n_samples, 20, n_grades)]
        description = f"consensus of {n_votes:,} votes, {n_grades} grades"
        arguments = *votes, rng.random(20), n_samples, n_grades
        yield compare_timings(description, rated_consensus, compute_pandas_consensus, "pandas", *arguments)


def compute_metrics(actual, predicted, n_grades):
    return matrix_metrics(confusion_matrix(actual, predicted, n_grades))


def compute_sklearn_metrics(actual, predicted, n_grades):
    """Compute the metrics that scikit-learn offers: no pairwise comparisons and no intervals."""
    for average in None, "micro", "macro":
        metrics.precision_recall_fscore_support(actual, predicted, average=average)
    for weights in None, "linear", "quadratic":
        metrics.cohen_kappa_score(actual, predicted, weights=weights)


def benchmark_matrix_metrics():
    rng = np.random.default_rng(0)
    for n, n_grades in (1000, 7), (1_000_000, 7), (1_000_000, 256):
        grades = rng.integers(n_grades, size=(2, n))
        description = f"figures of {n:,} predictions, {n_grades} grades"
        yield compare_timings(description, compute_metrics, compute_sklearn_metrics, "scikit-learn", *grades, n_grades)
    compute_points = partial(point_metrics, rng.integers(50, size=(7, 7)))
    yield BenchmarkResult("values alone, 7 grades", measure_best_time(compute_points, 20), 0.001, "budget", target=2)


def compute_sklearn_curves(scores, is_positive, units):
    """Compute the curves and metrics that scikit-learn offers: no lift and no interval of the AUC."""
    pooled = np.tile(is_positive, len(scores)), scores.ravel()
    metrics.auc(*metrics.roc_curve(*pooled)[:2])
    precision, recall, _ = metrics.precision_recall_curve(*pooled)
    calibration_curve(*pooled, n_bins=10, strategy="quantile")
    return -np.diff(recall) @ precision[:-1], metrics.brier_score_loss(*pooled)


def benchmark_score_curves():
    rng = np.random.default_rng(0)
    for n_repeats, n in (5, 1000), (1, 1_000_000):
        arguments = rng.random((n_repeats, n)), rng.random(n) < 0.3, np.arange(n)
        description = f"score curves of {n:,} samples, {n_repeats} repeats"
        yield compare_timings(description, compute_score_curves, compute_sklearn_curves, "scikit-learn", *arguments)


def compute_projection(x):
    return principal_components(x, [0] * x.shape[1])


def compute_sklearn_projection(x):
    return make_pipeline(StandardScaler(), PCA(2)).fit_transform(x)


def benchmark_projection():
    rng = np.random.default_rng(0)
    for shape in (76, 700), (200, 20_000), (1_000_000, 16):
        description = "map of {:,} samples by {:,} features".format(*shape)
        yield compare_timings(
            description, compute_projection, compute_sklearn_projection, "scikit-learn", rng.normal(size=shape)
        )
