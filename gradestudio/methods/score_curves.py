"""ROC, precision-recall, lift and calibration curves of a binary score.

All curves share one sort of the scores, which also gives the DeLong interval that scikit-learn lacks.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.methods.intervals import Estimate, compute_effective_size, wilson_interval

_MAX_CURVE_POINTS = 400
_CALIBRATION_BIN_COUNT = 10


class CurvePoints(NamedTuple):
    x: Floats
    y: Floats


@dataclass(frozen=True, eq=False)
class ScoreCurves:
    """Curves and summary metrics of a binary score.

    The metrics use all thresholds; the curves are subsampled to `_MAX_CURVE_POINTS` for plotting.
    """

    roc: CurvePoints
    """x: false positive rate; y: true positive rate."""
    precision_recall: CurvePoints
    """x: recall; y: precision."""
    lift: CurvePoints
    """x: fraction of samples accepted; y: precision divided by the prevalence."""
    calibration: CurvePoints
    """x: mean score; y: fraction of positives, in quantile bins."""
    auc: Estimate
    average_precision: float
    brier: float


def compute_grade_scores(probabilities: Array, grade: int, other_grade: int | None) -> Floats:
    """Return the probability of `grade`, conditional on {`grade`, `other_grade`} if that is given."""
    grade_probability: Floats = probabilities[..., grade].astype(np.float64)
    if other_grade is None:
        return grade_probability
    pair_probability = grade_probability + probabilities[..., other_grade]
    scores: Floats = np.divide(
        grade_probability, pair_probability, out=np.full(grade_probability.shape, 0.5), where=pair_probability > 0
    )
    return scores


def compute_score_curves(scores: Floats, is_positive: Bools, units: Ints) -> ScoreCurves:
    """Return the curves of `scores`, shape (n_repeats, n_samples), pooled over the repeats.

    `is_positive` must contain both classes. Samples with equal `units` are not independent.
    """
    order = np.argsort(-scores, axis=None)
    descending_scores, is_sorted_positive = scores.ravel()[order], np.tile(is_positive, len(scores))[order]
    accepted_counts = np.append(
        np.flatnonzero(descending_scores[1:] != descending_scores[:-1]) + 1, len(descending_scores)
    )
    true_positives = np.cumsum(is_sorted_positive)[accepted_counts - 1]
    recall, precision = true_positives / true_positives[-1], true_positives / accepted_counts
    false_positive_rate = (accepted_counts - true_positives) / (accepted_counts[-1] - true_positives[-1])

    # DeLong placement values: the fraction of the opposite class that each score ranks correctly.
    tie_sizes = np.diff(accepted_counts, prepend=0)
    recall_step, false_positive_step = np.diff(recall, prepend=0), np.diff(false_positive_rate, prepend=0)
    placements = np.empty(len(order))
    placements[order] = np.where(
        is_sorted_positive,
        np.repeat(1 - false_positive_rate + false_positive_step / 2, tie_sizes),
        np.repeat(recall - recall_step / 2, tie_sizes),
    )
    points = np.unique(np.linspace(0, len(true_positives) - 1, _MAX_CURVE_POINTS).round().astype(int))
    return ScoreCurves(
        roc=CurvePoints(np.append(0, false_positive_rate[points]), np.append(0, recall[points])),
        precision_recall=CurvePoints(recall[points], precision[points]),
        lift=CurvePoints(accepted_counts[points] / accepted_counts[-1], precision[points] / is_positive.mean()),
        calibration=_compute_calibration_curve(descending_scores[::-1], is_sorted_positive[::-1]),
        auc=_estimate_auc(placements.reshape(scores.shape).mean(axis=0), is_positive, units),
        average_precision=float(recall_step @ precision),
        brier=float(np.mean((descending_scores - is_sorted_positive) ** 2)),
    )


def _estimate_auc(placements: Floats, is_positive: Bools, units: Ints) -> Estimate:
    """Return the AUC with a Wilson interval that matches DeLong's variance, clustered by unit."""
    auc, n_positive = min(float(placements[is_positive].mean()), 1.0), int(is_positive.sum())
    n_negative, n_units = len(is_positive) - n_positive, int(np.count_nonzero(np.bincount(units)))
    deviations = np.bincount(units, (placements - auc) / np.where(is_positive, n_positive, n_negative))
    variance = (deviations**2).sum() * n_units / max(n_units - 1, 1)
    # A perfect or constant score has zero variance; use the size of the minority class instead.
    effective_size = compute_effective_size(auc, variance) if variance > 1e-20 else min(n_positive, n_negative, n_units)
    low, high = wilson_interval(auc, effective_size)
    return Estimate(auc, float(low), float(high), n_units)


def _compute_calibration_curve(ascending_scores: Floats, is_sorted_positive: Bools) -> CurvePoints:
    edges = np.quantile(ascending_scores, np.linspace(0, 1, _CALIBRATION_BIN_COUNT + 1)[1:-1])
    bins = np.searchsorted(edges, ascending_scores)
    bin_sizes = np.bincount(bins)
    is_occupied = bin_sizes > 0
    score_sums, positive_counts = np.bincount(bins, ascending_scores), np.bincount(bins, is_sorted_positive)
    return CurvePoints(*(sums[is_occupied] / bin_sizes[is_occupied] for sums in (score_sums, positive_counts)))
