"""The confusion matrix and its metrics.

Rows are true grades and columns are predicted grades, both ordered best first.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Array, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.binary_metrics import (
    BinaryComparisonPoints,
    BinaryComparisons,
    OneVsRestScheme,
    PairwiseScheme,
    compute_comparison_estimates,
    compute_comparison_points,
)
from gradestudio.methods.intervals import Estimate, compute_ratio, estimate_proportion, make_undefined_estimate
from gradestudio.methods.kappa import compute_kappa, estimate_kappa


@dataclass(frozen=True, eq=False)
class MatrixMetrics:
    """All metrics of a confusion matrix, with 95% confidence intervals.

    Attributes
    ----------
    accuracy, balanced_accuracy : Estimate
        Share of correct predictions, and mean recall of the grades that occur.
    kappa, linear_kappa, quadratic_kappa : Estimate
        Cohen's kappa; the weighted forms are undefined on an unordered scale.
    contamination, downgrading : Estimate
        Share of all samples predicted better, or worse, than their true grade.
    rest : BinaryComparisons
        Each grade against all other grades.
    pairwise : BinaryComparisons
        Each grade against each worse grade.
    """

    accuracy: Estimate
    balanced_accuracy: Estimate
    kappa: Estimate
    linear_kappa: Estimate
    quadratic_kappa: Estimate
    contamination: Estimate
    downgrading: Estimate
    rest: BinaryComparisons
    pairwise: BinaryComparisons


@dataclass(frozen=True, eq=False)
class PointMetrics:
    """The fields of `MatrixMetrics` without confidence intervals; NaN where undefined."""

    accuracy: float
    balanced_accuracy: float
    kappa: float
    linear_kappa: float
    quadratic_kappa: float
    contamination: float
    downgrading: float
    rest: BinaryComparisonPoints
    pairwise: BinaryComparisonPoints


def confusion_matrix(actual: ArrayLike, predicted: ArrayLike, n_grades: int) -> Ints:
    """Count the samples for each pair of true and predicted grade.

    Parameters
    ----------
    actual, predicted : array-like of int
        Grade indices, of equal shape. A pair is skipped if either is -1 (missing).
    n_grades : int
        Number of grades on the scale.

    Returns
    -------
    ndarray of int, shape (n_grades, n_grades)
        Counts, with true grades in rows and predicted grades in columns.

    Raises
    ------
    DataError
        If the shapes differ, or a grade is not an integer from -1 to `n_grades - 1`.
    """
    actual_grades, predicted_grades = np.asarray(actual), np.asarray(predicted)
    if actual_grades.shape != predicted_grades.shape:
        raise DataError(tr("There must be one predicted grade for each actual grade."))
    for grades in actual_grades, predicted_grades:
        if grades.size and not (grades.dtype.kind in "iub" and -1 <= grades.min() <= grades.max() < n_grades):
            raise DataError(tr("Grades must be whole numbers from -1 to {n}.", n=n_grades - 1))
    # Counting missing grades in an extra first row and column is faster than filtering them.
    padded_size = n_grades + 1
    cells = actual_grades.astype(np.intp)
    cells *= padded_size
    cells += predicted_grades.astype(np.intp, copy=False)
    cells += padded_size + 1
    counts = np.bincount(cells.ravel(), minlength=padded_size**2).reshape(padded_size, padded_size)
    return counts[1:, 1:].copy()


def matrix_metrics(
    matrix: ArrayLike, beta: float = 1.0, ordered: bool = True, effective_n: float | None = None
) -> MatrixMetrics:
    """Compute all metrics of a confusion matrix, with 95% confidence intervals.

    Parameters
    ----------
    matrix : array-like of shape (n_grades, n_grades)
        Non-negative counts, with true grades in rows and the best grade first.
    beta : float, default=1.0
        Weight of recall relative to precision in the F score.
    ordered : bool, default=True
        Whether the scale is ordinal. If False, order-dependent metrics are undefined.
    effective_n : float, optional
        Number of independent samples, if `matrix` counts samples more than once
        (repeated cross-validation) or contains grouped rows. Only widens the intervals.

    Returns
    -------
    MatrixMetrics
        An `Estimate` for each overall metric, and the binary comparisons.

    Raises
    ------
    DataError
        If `matrix`, `beta` or `effective_n` is invalid.
    """
    counts = _validate_matrix(matrix, beta)
    total = float(counts.sum())
    if effective_n is not None and not (effective_n > 0 or effective_n == total == 0):
        raise DataError(tr("The number of independent samples must be above zero."))
    count_weight = effective_n / total if effective_n is not None and effective_n < total else 1.0
    empty_reason = tr("There are no samples.")
    unordered_estimate = make_undefined_estimate(tr("The grades have no order."))
    one_vs_rest = compute_comparison_estimates(OneVsRestScheme(len(counts)), counts, beta, count_weight)
    overgraded_count, undergraded_count = np.tril(counts, -1).sum(), np.triu(counts, 1).sum()
    estimate_share = partial(estimate_proportion, total=total, reason=empty_reason, count_weight=count_weight)
    return MatrixMetrics(
        accuracy=estimate_share(min(counts.trace(), total)),
        balanced_accuracy=one_vs_rest.macro.recall if total else make_undefined_estimate(empty_reason),
        kappa=estimate_kappa(counts, "none", count_weight),
        linear_kappa=estimate_kappa(counts, "linear", count_weight) if ordered else unordered_estimate,
        quadratic_kappa=estimate_kappa(counts, "quadratic", count_weight) if ordered else unordered_estimate,
        contamination=estimate_share(overgraded_count) if ordered else unordered_estimate,
        downgrading=estimate_share(undergraded_count) if ordered else unordered_estimate,
        rest=one_vs_rest,
        pairwise=compute_comparison_estimates(PairwiseScheme(len(counts)), counts, beta, count_weight),
    )


def point_metrics(matrix: ArrayLike, beta: float = 1.0, ordered: bool = True) -> PointMetrics:
    """Compute the metrics of a confusion matrix without confidence intervals.

    This is fast enough to call on every step of an interactive drag.

    Parameters
    ----------
    matrix : array-like of shape (n_grades, n_grades)
        Non-negative counts, with true grades in rows and the best grade first.
    beta : float, default=1.0
        Weight of recall relative to precision in the F score.
    ordered : bool, default=True
        Whether the scale is ordinal. If False, order-dependent metrics are NaN.

    Returns
    -------
    PointMetrics
        The values of `matrix_metrics`, with NaN where a metric is undefined.

    Raises
    ------
    DataError
        If `matrix` or `beta` is invalid.
    """
    counts = _validate_matrix(matrix, beta)
    one_vs_rest = compute_comparison_points(OneVsRestScheme(len(counts)), counts, beta)
    pairs = PairwiseScheme(len(counts))
    overgraded_count, undergraded_count = counts[pairs.bad, pairs.good].sum(), counts[pairs.good, pairs.bad].sum()
    shares = compute_ratio([counts.trace(), overgraded_count, undergraded_count], counts.sum())
    accuracy, contamination, downgrading = shares.tolist()
    return PointMetrics(
        accuracy=accuracy,
        balanced_accuracy=one_vs_rest.macro.recall,
        kappa=compute_kappa(counts),
        linear_kappa=compute_kappa(counts, "linear") if ordered else np.nan,
        quadratic_kappa=compute_kappa(counts, "quadratic") if ordered else np.nan,
        contamination=contamination if ordered else np.nan,
        downgrading=downgrading if ordered else np.nan,
        rest=one_vs_rest,
        pairwise=compute_comparison_points(pairs, counts, beta),
    )


def _validate_matrix(matrix: ArrayLike, beta: float) -> Array:
    """Validate `matrix` and `beta`; return the matrix as int64, or float64 if it is fractional."""
    counts = np.asarray(matrix)
    if counts.ndim != 2 or counts.shape[0] != counts.shape[1] or counts.size == 0:
        raise DataError(tr("A confusion matrix needs one row and one column for each grade."))
    if counts.dtype.kind not in "iuf" or not 0 <= counts.min() <= counts.max() < np.inf:
        raise DataError(tr("The counts of a confusion matrix must be numbers, zero or more."))
    if not 0 < beta < np.inf:
        raise DataError(tr("β must be a number above zero."))
    return counts.astype(np.float64 if counts.dtype.kind == "f" else np.int64, copy=False)
