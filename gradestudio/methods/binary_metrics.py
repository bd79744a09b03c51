"""Binary metrics of a confusion matrix, for one-vs-rest and pairwise comparisons.

Each comparison has a positive (`good`) and a negative (`bad`) class. Outcome counts (TP, FP, TN, FN) are arrays of
shape (4, n_comparisons). Metrics are arrays of shape (6, n_comparisons), in the field order of `BinaryMetrics`.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import (
    Estimate,
    compute_effective_size,
    compute_ratio,
    make_undefined_estimate,
    round_sample_size,
    wilson_interval,
)

_PRECISION, _RECALL, _F, _G = range(4)
_TP, _FP, _TN, _FN = range(4)
# Pseudo-count added before estimating a variance, so that a zero count has non-zero variance.
_PRIOR_COUNT = 0.5


class BinaryMetrics[T](NamedTuple):
    """One value for each of the six binary metrics.

    `f` is the F-beta score, `g` the geometric mean of precision and recall, `first_kind_error` the false positive rate
    and `second_kind_error` the false negative rate.
    """

    precision: T
    recall: T
    f: T
    g: T
    first_kind_error: T
    second_kind_error: T


_IS_PROPORTION = np.array(BinaryMetrics(True, True, False, False, True, True))[:, None]
"""Mask of shape (6, 1): the metrics that are binomial proportions."""


@dataclass(frozen=True)
class BinaryComparison:
    """Counts and metrics of grade `good` against the worse grade `bad`.

    If `bad` is None, the negative class consists of all other grades.
    """

    good: int
    bad: int | None
    tp: float
    fp: float
    tn: float
    fn: float
    figures: BinaryMetrics[Estimate]


@dataclass(frozen=True, eq=False)
class BinaryComparisonPoints:
    """Point values of all comparisons of one scheme, without confidence intervals.

    `each` holds one array per metric, with one entry per comparison; `micro` and `macro` are the averages.
    """

    good: Ints
    bad: Ints | None
    each: BinaryMetrics[Floats]
    micro: BinaryMetrics[float]
    macro: BinaryMetrics[float]


@dataclass(frozen=True, eq=False)
class BinaryComparisons:
    """All comparisons of one scheme; indexing or iterating yields `BinaryComparison` objects.

    Results are stored as arrays because 256 grades give 32,640 pairs. `counts` has shape (4, n_comparisons); `value`,
    `low`, `high` and `n` have shape (6, n_comparisons).
    """

    good: Ints
    bad: Ints | None
    counts: Array
    value: Floats
    low: Floats
    high: Floats
    n: Ints
    micro: BinaryMetrics[Estimate]
    macro: BinaryMetrics[Estimate]

    def __len__(self) -> int:
        return len(self.good)

    def __iter__(self) -> Iterator[BinaryComparison]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, index: int) -> BinaryComparison:
        bad = None if self.bad is None else int(self.bad[index])
        tp, fp, tn, fn = self.counts[:, index].tolist()
        value, low, high = (array[:, index] for array in (self.value, self.low, self.high))
        metrics = _build_estimates(value, low, high, self.n[:, index], _get_undefined_reasons())
        return BinaryComparison(int(self.good[index]), bad, tp, fp, tn, fn, metrics)


class OneVsRestScheme:
    """Comparison scheme: each grade against all other grades."""

    def __init__(self, n_grades: int) -> None:
        self.good = np.arange(n_grades)
        self.bad = None

    def count_outcomes(self, matrix: Array) -> Array:
        """Return TP, FP, TN and FN of each comparison, with shape (4, n_comparisons)."""
        tp, predicted_totals, actual_totals = matrix.diagonal(), matrix.sum(axis=0), matrix.sum(axis=1)
        fp = predicted_totals - tp
        # With fractional counts, rounding error can make TN slightly negative.
        return np.array([tp, fp, np.maximum(actual_totals.sum() - actual_totals - fp, 0), actual_totals - tp])

    def map_to_cells(self, outcome_values: Floats) -> Floats:
        """Return, for each matrix cell, the sum of `outcome_values` over the counts that include it."""
        tp, fp, tn, fn = outcome_values
        cells: Floats = np.add.outer(fn - tn, fp - tn) + tn.sum()
        np.fill_diagonal(cells, tp - tn + tn.sum())
        return cells


class PairwiseScheme:
    """Comparison scheme: each grade against each worse grade, on their 2 x 2 submatrix."""

    def __init__(self, n_grades: int) -> None:
        self.n_grades = n_grades
        self.good, self.bad = _list_grade_pairs(n_grades)

    def count_outcomes(self, matrix: Array) -> Array:
        """Return TP, FP, TN and FN of each comparison, with shape (4, n_comparisons)."""
        i, j = self.good, self.bad
        return np.array([matrix[i, i], matrix[j, i], matrix[j, j], matrix[i, j]])

    def map_to_cells(self, outcome_values: Floats) -> Floats:
        """Return, for each matrix cell, the sum of `outcome_values` over the counts that include it."""
        i, j, size = self.good, self.bad, self.n_grades
        tp, fp, tn, fn = outcome_values
        cells = np.diag(np.bincount(i, tp, size) + np.bincount(j, tn, size)).astype(np.float64)
        cells[j, i], cells[i, j] = fp, fn
        return cells


type _Scheme = OneVsRestScheme | PairwiseScheme


def compute_comparison_points(scheme: _Scheme, matrix: Array, beta: float) -> BinaryComparisonPoints:
    """Return the metrics of every comparison in `scheme`, without confidence intervals."""
    counts = scheme.count_outcomes(matrix)
    values = _compute_metrics(np.column_stack([counts, counts.sum(axis=1)]), beta)
    per_comparison = BinaryMetrics(*values[:, :-1])
    micro = BinaryMetrics(*values[:, -1].tolist())
    macro = BinaryMetrics(*_average_defined_values(values[:, :-1]).tolist())
    return BinaryComparisonPoints(scheme.good, scheme.bad, per_comparison, micro, macro)


def compute_comparison_estimates(scheme: _Scheme, matrix: Array, beta: float, count_weight: float) -> BinaryComparisons:
    """Return the metrics of every comparison in `scheme`, with 95% confidence intervals.

    Each count in `matrix` represents `count_weight` independent samples.
    """
    points = compute_comparison_points(scheme, matrix, beta)
    counts, values = scheme.count_outcomes(matrix), np.array(points.each)
    uses_outcome = _build_ratio_coefficients(beta)[1] > 0
    n = uses_outcome @ (counts * count_weight)

    # Precision, recall and the error rates are binomial proportions; F and G need a delta-method variance.
    smoothed_counts = counts * count_weight + _PRIOR_COUNT
    variances = (_compute_gradients(smoothed_counts, beta) ** 2 * smoothed_counts).sum(axis=1)
    smoothed_sizes = compute_effective_size(_compute_metrics(smoothed_counts, beta), variances)
    sample_sizes = smoothed_sizes * n / (uses_outcome @ smoothed_counts)
    low, high = wilson_interval(values, np.where(_IS_PROPORTION, n, sample_sizes))

    micro, macro = _estimate_averages(scheme, points, matrix * count_weight, beta)
    return BinaryComparisons(scheme.good, scheme.bad, counts, values, low, high, round_sample_size(n), micro, macro)


def _estimate_averages(
    scheme: _Scheme, points: BinaryComparisonPoints, matrix: Floats, beta: float
) -> tuple[BinaryMetrics[Estimate], BinaryMetrics[Estimate]]:
    """Return the micro and macro averages with their confidence intervals.

    Comparisons share samples, so variances are summed over the matrix cells, which are disjoint.
    """
    smoothed_matrix = _smooth_matrix(matrix)
    counts = scheme.count_outcomes(smoothed_matrix)
    uses_outcome = (_build_ratio_coefficients(beta)[1] > 0).astype(np.float64)
    reason = tr("This metric is undefined for every comparison.")

    def estimate_average(
        values: BinaryMetrics[float],
        alternative_values: Floats,
        smoothed_values: Floats,
        gradients: Floats,
        is_included: Bools,
    ) -> BinaryMetrics[Estimate]:
        n, variances = np.zeros(6), np.zeros(6)
        for metric_index in range(6):
            cells = scheme.map_to_cells(np.outer(uses_outcome[metric_index], is_included[metric_index])) > 0
            n[metric_index] = matrix[cells].sum()
            if n[metric_index] > 0:
                # Rescale to the observed total; the pseudo-counts would otherwise narrow the interval.
                variance = (scheme.map_to_cells(gradients[metric_index]) ** 2 * smoothed_matrix).sum()
                variances[metric_index] = variance * smoothed_matrix[cells].sum() / n[metric_index]
        sizes = compute_effective_size(smoothed_values, variances)
        lows, highs = wilson_interval(np.array([values, alternative_values]), np.where(sizes > 0, sizes, n))
        low, high = np.fmin(*lows), np.fmax(*highs)
        return _build_estimates(np.array(values), low, high, round_sample_size(n), (reason,) * 6)

    totals = counts.sum(axis=1, keepdims=True)
    is_defined = ~np.isnan(points.each)
    micro_gradients = np.broadcast_to(_compute_gradients(totals, beta), (6, *counts.shape))
    macro_weights = is_defined / np.maximum(is_defined.sum(axis=1, keepdims=True), 1)
    smoothed_macro = _average_defined_values(np.where(is_defined, _compute_metrics(counts, beta), np.nan))
    smoothed_micro, all_included = _compute_metrics(totals, beta)[:, 0], np.ones_like(is_defined)
    micro = estimate_average(points.micro, np.array(points.micro), smoothed_micro, micro_gradients, all_included)
    # The first true positive of a rare grade changes a macro average discontinuously, which the gradient does not
    # capture. The interval therefore also covers the average with that true positive added.
    has_no_true_positive = (matrix.diagonal() == 0) & (matrix.sum(axis=1) > 0)
    adjusted_counts = scheme.count_outcomes(matrix + np.diag(has_no_true_positive * _PRIOR_COUNT))
    macro_with_true_positives = _average_defined_values(_compute_metrics(adjusted_counts, beta))
    macro_gradients = _compute_gradients(counts, beta) * macro_weights[:, None]
    return micro, estimate_average(points.macro, macro_with_true_positives, smoothed_macro, macro_gradients, is_defined)


def _smooth_matrix(matrix: Floats) -> Floats:
    """Return `matrix` with pseudo-counts added for each grade that occurs.

    `_PRIOR_COUNT` is added to the diagonal, and the same amount is divided among the row's other cells.
    """
    is_used = matrix.sum(axis=0) + matrix.sum(axis=1) > 0
    prior = np.outer(is_used, is_used) / max(int(is_used.sum()) - 1, 1)
    np.fill_diagonal(prior, is_used)
    smoothed_matrix: Floats = matrix + _PRIOR_COUNT * prior
    return smoothed_matrix


@lru_cache(maxsize=8)
def _list_grade_pairs(n_grades: int) -> tuple[Ints, Ints]:
    good, bad = np.triu_indices(n_grades, 1)
    good.flags.writeable = bad.flags.writeable = False
    return good, bad


def _build_ratio_coefficients(beta: float) -> tuple[Floats, Floats]:
    """Return each metric's numerator and denominator as coefficients of TP, FP, TN and FN.

    G is not such a ratio: its rows only mark the counts that it depends on.
    """
    fp_weight = 1 / (1 + beta * beta)
    numerators = np.eye(4)[[_TP, _TP, _TP, _TP, _FP, _FN]]
    denominators = BinaryMetrics(
        precision=(1.0, 1.0, 0.0, 0.0),
        recall=(1.0, 0.0, 0.0, 1.0),
        f=(1.0, fp_weight, 0.0, 1 - fp_weight),
        g=(1.0, 1.0, 0.0, 1.0),
        first_kind_error=(0.0, 1.0, 1.0, 0.0),
        second_kind_error=(1.0, 0.0, 0.0, 1.0),
    )
    return numerators, np.array(denominators)


def _compute_metrics(counts: Array, beta: float) -> Floats:
    numerators, denominators = _build_ratio_coefficients(beta)
    values = compute_ratio(numerators @ counts, denominators @ counts)
    values[_G] = np.sqrt(values[_PRECISION] * values[_RECALL])
    return values


def _compute_gradients(counts: Floats, beta: float) -> Floats:
    """Return d(metric)/d(count), with shape (6, 4, n_comparisons); zero where undefined."""
    numerators, denominators = _build_ratio_coefficients(beta)
    values = _compute_metrics(counts, beta)
    gradients = compute_ratio(
        numerators[:, :, None] - values[:, None] * denominators[:, :, None], (denominators @ counts)[:, None]
    )
    gradients[_G] = compute_ratio(
        gradients[_PRECISION] * values[_RECALL] + gradients[_RECALL] * values[_PRECISION], 2 * values[_G]
    )
    gradients[np.isnan(gradients)] = 0
    return gradients


def _average_defined_values(values: Floats) -> Floats:
    is_defined = ~np.isnan(values)
    return compute_ratio(values.sum(axis=1, where=is_defined), is_defined.sum(axis=1))


def _build_estimates(
    values: Floats, lows: Floats, highs: Floats, sample_sizes: Ints, reasons: tuple[str, ...]
) -> BinaryMetrics[Estimate]:
    rows = zip(values.tolist(), lows.tolist(), highs.tolist(), sample_sizes, reasons, strict=True)
    return BinaryMetrics._make(
        make_undefined_estimate(reason) if np.isnan(value) else Estimate(value, low, high, int(n))
        for value, low, high, n, reason in rows
    )


def _get_undefined_reasons() -> BinaryMetrics[str]:
    no_positives_reason = tr("No sample in this comparison truly has the grade.")
    return BinaryMetrics(
        precision=tr("No sample in this comparison is predicted as the grade."),
        recall=no_positives_reason,
        f=tr("No sample in this comparison has the grade or is predicted as it."),
        g=tr("It needs both precision and recall."),
        first_kind_error=tr("No sample in this comparison truly has another grade."),
        second_kind_error=no_positives_reason,
    )
