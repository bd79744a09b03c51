"""Expert ratings estimated from votes: the weights that minimize a weighted majority's error."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.verdicts import estimate_match_share
from gradestudio.methods.agreement.votes import sum_by_group
from gradestudio.methods.intervals import Estimate, compute_ratio, make_undefined_estimate, wilson_interval

_PSEUDO_SAMPLES = 4.0
# Positive, so that samples graded only by a poor expert still get a grade.
MIN_RATING = 0.01
# Prevents the ratings of a panel at chance level from being normalized to a mean of 1.
_MIN_MEAN_WEIGHT = 0.25


@dataclass(frozen=True)
class RatingEstimate:
    """One expert's estimated ("earned") rating and the statistics that it is based on."""

    rating: Estimate
    accuracy: Estimate
    """The share of the expert's votes that equal their comparison grade."""
    repeatability: Estimate


def estimate_ratings(votes: TrialVotes, comparison_grades: Ints) -> list[RatingEstimate]:
    """Return each expert's rating: logit(accuracy) - logit(chance), normalized to mean 1.

    `comparison_grades` holds, for each vote, the grade that it is scored against, or -1.
    """
    from scipy.special import logit

    compared_weights = votes.vote_weights * (comparison_grades >= 0)
    n = votes.sum_by_expert(compared_weights).round()
    hits = np.minimum(votes.sum_by_expert(compared_weights * (votes.grades == comparison_grades)), n)
    repeat_agreement, repeat_counts = votes.compute_repeatability()
    repeat_agreement = np.minimum(repeat_agreement, repeat_counts)

    # Repeats can lower a rating but not raise it, because an expert can repeat an error.
    grade_count = max(2, int(np.count_nonzero(np.bincount(votes.grades))))
    above_chance = (repeat_agreement / np.maximum(repeat_counts, 1) - 1 / grade_count).clip(0)
    accuracy_bound = 1 / grade_count + np.sqrt(above_chance * (1 - 1 / grade_count))
    observed_accuracy = np.where(n > 0, compute_ratio(hits, n), 1.0)
    sample_counts = np.where(n > 0, n, repeat_counts)
    accuracy = (hits + repeat_counts * np.minimum(accuracy_bound, observed_accuracy)) / np.maximum(n + repeat_counts, 1)

    # Without comparison grades, chance is computed from the expert's own grade distribution.
    is_uncompared = (n == 0)[votes.experts]
    chance, observed_grade_count = _compute_chance_accuracy(
        votes,
        np.where(is_uncompared, votes.grades, comparison_grades),
        np.where(is_uncompared, votes.vote_weights * (repeat_counts > 0)[votes.experts], compared_weights),
    )
    accuracy, chance = _shrink_to_panel_mean(accuracy, sample_counts), _shrink_to_panel_mean(chance, sample_counts)
    low, high = wilson_interval(accuracy, sample_counts + _PSEUDO_SAMPLES)
    weights = (logit(np.array([accuracy, low, high])) - logit(chance)).clip(0)
    mean = weights[0, sample_counts > 0].mean() if sample_counts.any() else 1.0
    ratings = np.maximum(weights / max(mean, _MIN_MEAN_WEIGHT), MIN_RATING)

    no_evidence_reason = tr("No reference, other expert or repeat bears on this expert's votes.")
    estimates = []
    for expert, (value, rating_low, rating_high) in enumerate(ratings.T.tolist()):
        rating = Estimate(value, rating_low, rating_high, int(sample_counts[expert]))
        if not sample_counts[expert]:
            rating = make_undefined_estimate(no_evidence_reason)
        elif observed_grade_count < 2:
            rating = make_undefined_estimate(tr("Only one grade occurs, so agreement cannot be told from chance."))
        measured_accuracy = estimate_match_share(hits[expert], n[expert], tr("Nobody else graded these samples."))
        repeatability = estimate_match_share(repeat_agreement[expert], repeat_counts[expert], describe_no_repeats())
        estimates.append(RatingEstimate(rating, measured_accuracy, repeatability))
    return estimates


def describe_no_repeats() -> str:
    return tr("This expert graded no sample twice.")


def _compute_chance_accuracy(votes: TrialVotes, comparison_grades: Ints, weights: Floats) -> tuple[Floats, int]:
    """Return each expert's accuracy with shuffled votes, and the number of observed grades."""
    shape = votes.n_experts, votes.n_grades
    vote_totals, comparison_totals = (
        sum_by_group(votes.experts * shape[1] + grades, weights, shape[0] * shape[1]).reshape(shape)
        for grades in (votes.grades, comparison_grades.clip(0))
    )
    chance = (vote_totals * comparison_totals).sum(axis=1) / np.maximum(vote_totals.sum(axis=1), 1) ** 2
    return chance, int(np.count_nonzero(comparison_totals.sum(axis=0)))


def _shrink_to_panel_mean(shares: Floats, sizes: Floats) -> Floats:
    panel_mean = (shares @ sizes + 1) / (sizes.sum() + 2)
    shrunk_shares: Floats = (shares * sizes + _PSEUDO_SAMPLES * panel_mean) / (sizes + _PSEUDO_SAMPLES)
    return shrunk_shares
