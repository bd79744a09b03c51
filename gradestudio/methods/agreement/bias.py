"""Expert bias: strictness, outliers in the panel, and drift over time."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from gradestudio.core.arrays import Bools, Floats
from gradestudio.core.i18n import tr
from gradestudio.methods.agreement.result import compute_t_interval
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.votes import sum_by_group
from gradestudio.methods.intervals import Z_95, Estimate, compute_ratio, estimate_proportion, make_undefined_estimate

MIN_DRIFT_VOTES = 20
_MAX_INTERVALS = 8
# In standard errors. The two tests together have a false positive rate of about 5%.
_CHANGE_Z_THRESHOLD = 2.3

type Trend = Literal["steady", "better", "worse", "stricter", "softer"]


@dataclass(frozen=True)
class VoteInterval:
    """Consecutive votes of one expert, with their accuracy."""

    start_time: float
    accuracy: Estimate


@dataclass(frozen=True)
class ExpertDrift:
    """An expert's accuracy over time, and the significant trends."""

    intervals: list[VoteInterval]
    trends: list[Trend]
    """Changes from the first half of the votes to the second."""


def compute_vote_offsets(votes: TrialVotes, values: Floats, reference: Floats) -> Floats:
    """Return each vote's value minus the reference, or else minus the other experts' mean.

    The offset is NaN where the sample has neither.
    """
    slot_means = sum_by_group(votes.slots, values * votes.vote_weights, len(votes.slot_starts))
    samples = votes.samples[votes.slot_starts]
    other_experts_sums = sum_by_group(samples, slot_means, 0)[samples] - slot_means
    other_experts_means = compute_ratio(other_experts_sums, np.bincount(samples)[samples] - 1)
    vote_references = reference[votes.samples]
    return values - np.where(np.isnan(vote_references), other_experts_means[votes.slots], vote_references)


def estimate_strictness(votes: TrialVotes, vote_offsets: Floats) -> list[Estimate]:
    """Return each expert's mean of `vote_offsets`, with every sample weighted equally."""
    means = sum_by_group(votes.slots, vote_offsets * votes.vote_weights, len(votes.slot_starts))
    experts, means = votes.experts[votes.slot_starts][~np.isnan(means)], means[~np.isnan(means)]
    n = np.bincount(experts, minlength=votes.n_experts)
    centres = compute_ratio(sum_by_group(experts, means, len(n)), n)
    errors = np.sqrt(compute_ratio(sum_by_group(experts, (means - centres[experts]) ** 2, len(n)), n * (n - 1)))
    undefined = make_undefined_estimate(tr("Nobody else graded these samples."))
    return [
        Estimate(centre, *compute_t_interval(centre, error, size), size) if size else undefined
        for centre, error, size in zip(centres.tolist(), errors.tolist(), n.tolist(), strict=True)
    ]


def find_outlier_expert(ratings: list[Estimate]) -> tuple[int, bool] | None:
    """Return `(index, is_above)` of the rating furthest from the others' median.

    Return None if the deviation is not significant.
    """
    rated_experts = [index for index, rating in enumerate(ratings) if rating.defined]
    if len(rated_experts) < 2:
        return None
    values, lows, highs = np.array([ratings[index][:3] for index in rated_experts]).T
    deviations = values - [np.median(np.delete(values, position)) for position in range(len(rated_experts))]
    half_widths = np.where(deviations > 0, values - lows, highs - values)
    z_scores = np.nan_to_num(compute_ratio(Z_95 * np.abs(deviations), half_widths))
    outlier = int(z_scores.argmax())
    # The threshold grows with the number of experts, to allow for multiple comparisons.
    is_significant = z_scores[outlier] ** 2 > 2 * np.log(len(rated_experts)) + 7
    return (rated_experts[outlier], bool(deviations[outlier] > 0)) if is_significant else None


def detect_drift(times: Floats, is_correct: Bools, severity: Floats | None) -> ExpertDrift | None:
    """Return the drift of one expert's votes, or None below `MIN_DRIFT_VOTES` votes."""
    if len(times) < MIN_DRIFT_VOTES:
        return None
    order = np.argsort(times, kind="stable")
    chunks = np.array_split(order, min(_MAX_INTERVALS, 2 * len(order) // MIN_DRIFT_VOTES))
    accuracies = [estimate_proportion(int(is_correct[chunk].sum()), len(chunk), "") for chunk in chunks]
    intervals = [VoteInterval(times[chunk[0]], accuracy) for chunk, accuracy in zip(chunks, accuracies, strict=True)]
    trends: list[Trend] = []
    if change := _compute_significant_change(is_correct[order].astype(float)):
        trends.append("better" if change > 0 else "worse")
    if severity is not None and (change := _compute_significant_change(severity[order])):
        trends.append("stricter" if change > 0 else "softer")
    return ExpertDrift(intervals, trends or ["steady"])


def _compute_significant_change(values: Floats) -> float:
    """Return the second half's mean minus the first half's, or 0 if not significant."""
    first_half, second_half = np.array_split(values, 2)
    change = float(second_half.mean() - first_half.mean())
    error = np.sqrt(values.var(ddof=1) * (1 / len(first_half) + 1 / len(second_half)))
    return change if abs(change) > _CHANGE_Z_THRESHOLD * error + 1e-9 else 0.0
