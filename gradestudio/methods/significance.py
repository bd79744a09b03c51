"""Significance tests that compare graders (models or experts) on the same samples."""

from functools import partial
from typing import Literal, NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.binary_metrics import PairwiseScheme
from gradestudio.methods.intervals import compute_ratio
from gradestudio.methods.kappa import Weights, compute_kappa, compute_kappa_gradient
from gradestudio.methods.metrics import confusion_matrix

type MetricName = Literal["accuracy", "balanced_accuracy", "kappa", "purity", "recall"]
"""Kappa is quadratically weighted on an ordered scale; purity and recall are pairwise micro averages."""

PAIRWISE_METRICS: tuple[MetricName, ...] = ("purity", "recall")
SIGNIFICANCE_LEVEL = 0.05


class PairedDifference(NamedTuple):
    """First grader's metric minus the second's, with its confidence interval and p-value.

    All fields are NaN if either metric is undefined.
    """

    value: float
    low: float
    high: float
    p_value: float

    @property
    def margin(self) -> float:
        """Half-width of the interval, taken on the side that the metric's range clips less."""
        return max(self.value - self.low, self.high - self.value)

    @property
    def sign(self) -> int:
        """1 if the first grader is significantly better, -1 if significantly worse, otherwise 0."""
        return int(np.sign(self.value)) if self.p_value < SIGNIFICANCE_LEVEL else 0


UNDEFINED_DIFFERENCE = PairedDifference(np.nan, np.nan, np.nan, np.nan)


class PairedPredictions(NamedTuple):
    """Predictions of two graders, each of shape (n_repeats, n_samples) or (1, n_samples)."""

    actual: Ints
    first: Ints
    second: Ints
    units: Ints
    """Unit index of each sample; samples in one unit are not independent."""


def compute_paired_difference(
    predictions: PairedPredictions,
    n_grades: int,
    metric: MetricName = "accuracy",
    ordered: bool = False,
    test_count: int = 1,
) -> PairedDifference:
    """Return the difference in `metric` between two graders, with a paired t-test.

    The variance is estimated over independent units, as for each grader's own interval. The p-value and interval are
    Bonferroni-corrected for `test_count` tests.
    """
    actual, first, second, units = predictions
    if not len(actual):
        return UNDEFINED_DIFFERENCE
    first_matrix, second_matrix = (
        confusion_matrix(np.broadcast_to(actual, predicted.shape), predicted, n_grades) / predicted.size
        for predicted in (first, second)
    )
    linearize = partial(_compute_metric_and_gradient, metric=metric, ordered=ordered)
    value = linearize(first_matrix)[0] - linearize(second_matrix)[0]
    if np.isnan(value):
        return UNDEFINED_DIFFERENCE
    # First-order contribution of each prediction to the difference, under the null hypothesis.
    gradient = linearize((first_matrix + second_matrix) / 2)[1]
    contributions = gradient[actual, first] - gradient[actual, second]
    half_width, p_value = _run_t_test(value, *_estimate_unit_error(contributions, units), test_count)
    bound = 2.0 if metric == "kappa" else 1.0
    return PairedDifference(value, max(value - half_width, -bound), min(value + half_width, bound), p_value)


def _estimate_unit_error(contributions: Floats, units: Ints) -> tuple[float, int, float]:
    """Return (standard error, degrees of freedom, continuity correction) over independent units."""
    size, sample_means = contributions.shape[1], contributions.mean(axis=0)
    n_units = int(np.count_nonzero(np.bincount(units)))
    total_change = np.abs(contributions).sum()
    step = float((contributions**2).sum() / total_change if total_change else 1.0) / size  # effect of one prediction
    deviations = np.bincount(units, sample_means - sample_means.mean()) / size
    variance = (deviations**2).sum() * n_units / max(n_units - 1, 1) + step**2
    return float(np.sqrt(variance)), n_units - 1, step


def _run_t_test(
    value: float, standard_error: float, degrees_of_freedom: int, continuity: float, test_count: int
) -> tuple[float, float]:
    """Return the interval's half-width and the two-sided p-value, both Bonferroni-corrected."""
    from scipy.special import stdtr, stdtrit

    if not degrees_of_freedom:
        return np.inf, 1.0
    t = max(abs(value) - continuity, 0) / standard_error
    half_width = stdtrit(degrees_of_freedom, 1 - SIGNIFICANCE_LEVEL / 2 / test_count) * standard_error + continuity
    return float(half_width), min(float(2 * test_count * stdtr(degrees_of_freedom, -t)), 1.0)


def _compute_metric_and_gradient(shares: Floats, metric: MetricName, ordered: bool) -> tuple[float, Floats]:
    """Return `metric` and its gradient per cell for the normalized confusion matrix `shares`."""
    size = len(shares)
    if metric == "accuracy":
        return float(shares.trace()), np.eye(size)
    if metric == "balanced_accuracy":
        row_totals = shares.sum(axis=1)
        gradient = np.diag(np.nan_to_num(compute_ratio(1 / np.count_nonzero(row_totals), row_totals)))
        return float((gradient * shares).sum()), gradient
    if metric == "kappa":
        weights: Weights = "quadratic" if ordered else "none"
        return compute_kappa(shares, weights), compute_kappa_gradient(shares, weights)
    pairs = PairwiseScheme(size)
    tp_cells, fp_cells, _, fn_cells = (
        pairs.map_to_cells(np.outer(outcome, np.ones(len(pairs.good)))) for outcome in np.eye(4)
    )
    denominator_cells = tp_cells + (fp_cells if metric == "purity" else fn_cells)
    denominator = (denominator_cells * shares).sum()
    value = float(compute_ratio((tp_cells * shares).sum(), denominator))
    return value, compute_ratio(tp_cells - value * denominator_cells, denominator)


def compute_ranks(values: Floats) -> Floats:
    """Rank `values` along the last axis: the largest is 1, ties are averaged and NaN is last."""
    from scipy.stats import rankdata

    return np.asarray(rankdata(-np.nan_to_num(values, nan=-np.inf).round(12), axis=-1))


def compute_friedman_p_value(ranks: Floats) -> float:
    """Return the p-value of Friedman's test for `ranks` of shape (n_tasks, n_graders)."""
    from scipy.special import chdtrc

    grader_count = ranks.shape[1]
    centred_ranks = ranks - (grader_count + 1) / 2
    if not centred_ranks.any():
        return 1.0
    statistic = (grader_count - 1) * (centred_ranks.sum(axis=0) ** 2).sum() / (centred_ranks**2).sum()
    return float(chdtrc(grader_count - 1, statistic))
