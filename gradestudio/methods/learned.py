"""Consensus that learns each expert's confusion matrix: a hierarchical Dawid-Skene model.

Panels whose confusion matrices are too large for `fit_hierarchical_model` use the sparse estimator of this module.
"""

from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.consensus import Consensus, build_share_table, majority_consensus
from gradestudio.methods.learned_hierarchical import INITIAL_PSEUDO_SAMPLES, fit_hierarchical_model
from gradestudio.methods.learned_layout import MAX_DENSE_GRADES, ConfusionLayout, build_layout, factorize_keys
from gradestudio.methods.sorted_votes import SortedVotes, count_experts, sort_votes

MAX_ITERATIONS = 50
TOLERANCE = 1e-3
# Wider than in `rated_consensus`, because rounding errors accumulate over the iterations.
_TIE_TOLERANCE = 1e-6
# Iterated to convergence, the prior would dominate the votes of a panel near chance level.
_PRIOR_STEPS = 5
# The hierarchical model stores every cell of every expert's confusion matrix.
_MAX_CONFUSION_CELLS = 250_000
# Soft counts look less dispersed than they are, so the Dirichlet strengths are capped.
_MAX_ACCURACY_STRENGTH, _MAX_CONFUSION_STRENGTH = 30, 1000
# Prior for small data: a strength of 9 pseudo-votes, with the weight of 10 votes.
_PRIOR_DISPERSION, _PRIOR_WEIGHT = 0.1, 10


def learned_consensus(
    samples: ArrayLike,
    experts: ArrayLike,
    grades: ArrayLike,
    n_samples: int,
    n_grades: int,
    ordered: bool = False,
    iterations: int = MAX_ITERATIONS,
    tolerance: float = TOLERANCE,
    work: TaskContext = DEFAULT_CONTEXT,
    hierarchical: bool = True,
) -> Consensus:
    """Give each sample its most probable grade under a hierarchical Dawid-Skene model.

    Parameters
    ----------
    samples, experts, grades : array-like of int, shape (n_votes,)
        Indices of each vote. Grade 0 is the best; -1 ("cannot judge") is ignored.
    n_samples, n_grades : int
        Numbers of samples and of grades.
    ordered : bool, default=False
        Whether errors to nearby grades are modelled as likelier than to distant ones.
    iterations : int, default=50
        Maximum number of EM iterations.
    tolerance : float, default=1e-3
        Stop when an iteration changes the probabilities by less than this value on average.
    work : TaskContext, optional
        Receives progress and can cancel the computation.
    hierarchical : bool, default=True
        If false, use the faster sparse model, which has no sample difficulty and no shared confusions.
        It is always used for more than 16 grades, or more than 250,000 confusion matrix cells in all.

    Returns
    -------
    Consensus
        The confidence is the posterior probability of the grade.
    """
    sorted_votes = sort_votes(samples, experts, grades, n_samples, count_experts(experts), n_grades)
    if n_grades < 2 or not len(sorted_votes.samples):
        return majority_consensus(samples, experts, grades, n_samples, n_grades)
    fit = fit_dawid_skene(sorted_votes, ordered, iterations, tolerance, work, hierarchical)
    return fit.build_consensus(apply_softmax(fit.log_likelihood + fit.log_prior))


@dataclass(frozen=True, eq=False)
class DawidSkeneFit:
    """A fitted Dawid-Skene model. Arrays have shape (slots, samples with votes), as in `layout`."""

    sorted_votes: SortedVotes
    layout: ConfusionLayout
    log_likelihood: Floats
    """The log-likelihood of the sample's votes under each slot's grade."""
    log_prior: Floats

    def build_consensus(self, shares: Floats) -> Consensus:
        n_samples, n_grades = self.sorted_votes.n_samples, self.sorted_votes.n_grades
        rows, slots = self.layout.rows, np.broadcast_to(self.layout.slots, shares.shape)
        is_grade = (slots >= 0) & (slots < n_grades)
        best = np.where(is_grade, shares, 0).max(axis=0)
        leaders = is_grade & (shares >= best * (1 - _TIE_TOLERANCE))
        grade = np.full(n_samples, -1, dtype=np.intp)
        confidence, disputed = np.full(n_samples, np.nan), np.zeros(n_samples, dtype=bool)
        grade[rows] = np.where(leaders, slots, -1).max(axis=0)
        confidence[rows] = best
        disputed[rows] = leaders.sum(axis=0) > 1
        cells = (rows * n_grades + slots)[is_grade]
        compute_shares = partial(build_share_table, cells, shares[is_grade], grade >= 0, n_grades)
        return Consensus(grade, confidence, self.sorted_votes.counts, disputed, compute_shares)


def fit_dawid_skene(
    sorted_votes: SortedVotes,
    ordered: bool,
    iterations: int = MAX_ITERATIONS,
    tolerance: float = TOLERANCE,
    context: TaskContext = DEFAULT_CONTEXT,
    hierarchical: bool = True,
) -> DawidSkeneFit:
    """Fit the model by EM, in at most `iterations` iterations."""
    layout, n_grades = build_layout(sorted_votes), sorted_votes.n_grades
    voter_counts = np.bincount(sorted_votes.samples, sorted_votes.weights).astype(float)[layout.rows]
    # A sample's only expert always agrees with the result, so it is no evidence of skill.
    has_several_voters = voter_counts > 1.5
    options = ordered, max(iterations, 1), tolerance, context
    cell_count = len(np.unique(layout.experts)) * n_grades**2
    if hierarchical and n_grades <= MAX_DENSE_GRADES and cell_count <= _MAX_CONFUSION_CELLS:
        shares = _estimate_initial_shares(layout, voter_counts, n_grades, INITIAL_PSEUDO_SAMPLES)
        log_likelihood, log_prior = fit_hierarchical_model(layout, shares, has_several_voters, *options)
        log_prior = _apply_single_voter_prior(layout, log_prior, has_several_voters, n_grades)
    else:
        # The prior is fixed. Re-estimated in EM, it lets a rare grade absorb the ambiguous samples.
        log_prior = _compute_log_prior(layout, _estimate_initial_shares(layout, voter_counts, n_grades), n_grades)
        log_prior = _apply_single_voter_prior(layout, log_prior, has_several_voters, n_grades)
        log_likelihood = _fit_sparse_model(layout, n_grades, log_prior, has_several_voters, *options)
    return DawidSkeneFit(sorted_votes, layout, log_likelihood, log_prior)


def _apply_single_voter_prior(
    layout: ConfusionLayout, log_prior: Floats, has_several_voters: Bools, n_grades: int
) -> Floats:
    """Return `log_prior`, uniform for samples with one voter, whose rare grades would otherwise count as errors."""
    if has_several_voters.all():
        return log_prior
    return np.where(has_several_voters, log_prior, _compute_log_prior(layout, np.zeros_like(layout.support), n_grades))


def _fit_sparse_model(
    layout: ConfusionLayout,
    n_grades: int,
    log_prior: Floats,
    has_several_voters: Bools,
    ordered: bool,
    iterations: int,
    tolerance: float,
    context: TaskContext,
) -> Floats:
    """Return the slots' log-likelihoods under Dawid-Skene with Dirichlet shrinkage, starting from the vote shares."""
    shares = layout.support / layout.support.sum(axis=0)
    confusions = _ConfusionEstimator(layout, n_grades, ordered)
    for iteration in range(iterations):
        context.report_progress(iteration / iterations)
        counts = layout.count_entries(shares if has_several_voters.all() else shares * has_several_voters)
        log_likelihood = layout.sum_by_slot(np.log(confusions.estimate_probabilities(counts)))
        previous_shares, shares = shares, apply_softmax(log_likelihood + log_prior)
        previous_shares -= shares
        if np.abs(previous_shares, out=previous_shares).sum() < tolerance * len(layout.rows):
            break
    return log_likelihood


def apply_softmax(scores: Floats) -> Floats:
    """Apply softmax over the slots (axis 0) to `scores` in place, and return it."""
    scores -= scores.max(axis=0)
    np.exp(scores, out=scores)
    scores *= 1 / scores.sum(axis=0)
    return scores


def _compute_log_prior(layout: ConfusionLayout, shares: Floats, n_grades: int, pseudo_samples: int = 1) -> Floats:
    """Return the log frequency of each slot's grade, given the grade probabilities `shares`."""
    slots = layout.slots
    weights = shares if slots.shape == shares.shape else shares.sum(axis=1)
    totals = np.bincount(slots.ravel() + 1, weights.ravel(), n_grades + 2)[1:-1] + pseudo_samples
    prior = np.append(totals / totals.sum(), [0, 0])[slots]
    prior = np.where(slots == n_grades, np.maximum(1 - prior.sum(axis=0), 0), prior)
    with np.errstate(divide="ignore"):
        log_prior: Floats = np.log(prior)
    return log_prior


def _estimate_initial_shares(
    layout: ConfusionLayout, voter_counts: Floats, n_grades: int, pseudo_samples: int = 1
) -> Floats:
    """Return the slots' probabilities, assuming one accuracy for all experts, derived from their agreement.

    Raw vote shares are biased: errors on a common grade can outnumber a rare grade's samples.
    """
    agreeing_pairs = np.maximum((layout.support**2).sum(axis=0) - voter_counts, 0).sum()
    agreement = (agreeing_pairs + 1) / ((voter_counts * (voter_counts - 1)).sum() + 1.5)
    chance = 1 / n_grades
    accuracy = min(chance + np.sqrt(max(agreement - chance, 1e-3) * (1 - chance)), 0.99)
    likelihood = apply_softmax(layout.support * np.log(accuracy * (n_grades - 1) / (1 - accuracy)))
    shares = likelihood * (layout.support > 0)
    for _ in range(_PRIOR_STEPS):
        shares /= shares.sum(axis=0)
        np.multiply(likelihood, np.exp(_compute_log_prior(layout, shares, n_grades, pseudo_samples)), out=shares)
    shares /= shares.sum(axis=0)
    return shares


class _ConfusionEstimator:
    """M step of the sparse model. Shrinks an expert's confusions to their accuracy, and that to the panel's."""

    def __init__(self, layout: ConfusionLayout, n_grades: int, ordered: bool) -> None:
        self._experts, self._n_grades = layout.experts, n_grades
        self._rows = factorize_keys(layout.experts * (n_grades + 1) + layout.true_grades)[1]
        self._is_hit = layout.true_grades == layout.voted_grades
        # Misses at the same distance are equally likely. Misses without a distance form group 0.
        has_distance = (layout.true_grades < n_grades) & ordered
        self._miss_distances = np.where(has_distance, np.abs(layout.true_grades - layout.voted_grades), 0)
        self._ordered = ordered

    def estimate_probabilities(self, counts: Floats) -> Floats:
        """Return the probability of each entry's vote, given its true grade."""
        accuracy = self._estimate_accuracies(counts)[self._experts]
        expected = np.where(self._is_hit, accuracy, (1 - accuracy) * self._estimate_miss_shares(counts))
        totals = np.bincount(self._rows, counts).astype(float)
        strength = _estimate_prior_strength(counts, expected, self._rows, totals, self._n_grades)
        strength = min(strength, _MAX_CONFUSION_STRENGTH)
        estimates: Floats = (counts + strength * expected) / (totals[self._rows] + strength)
        return estimates

    def _estimate_accuracies(self, counts: Floats) -> Floats:
        totals = np.bincount(self._experts, counts).astype(float)
        hits = np.bincount(self._experts, counts * self._is_hit)
        panel_accuracy = (hits.sum() + 2) / (totals.sum() + 3)
        strength = _estimate_prior_strength(
            np.concatenate([hits, totals - hits]),
            np.repeat([panel_accuracy, 1 - panel_accuracy], len(hits)),
            np.tile(np.arange(len(hits)), 2),
            totals,
            2,
        )
        strength = min(strength, _MAX_ACCURACY_STRENGTH)
        accuracies: Floats = (hits + strength * panel_accuracy) / (totals + strength)
        return accuracies

    def _estimate_miss_shares(self, counts: Floats) -> Floats | float:
        """Return each entry's share of the misses on its true grade."""
        n_grades = self._n_grades
        if not self._ordered:
            return 1 / (n_grades - 1)
        distances = np.arange(1, n_grades)
        misses = np.bincount(self._miss_distances, counts, n_grades)[1:] + 1 / distances**2
        grades_at_distance = 2 * (n_grades - distances) / n_grades
        shares = np.append(1 / (n_grades - 1), misses / misses.sum() / grades_at_distance)
        return shares[self._miss_distances]


def _estimate_prior_strength(counts: Floats, expected: Floats, rows: Ints, totals: Floats, n_outcomes: int) -> float:
    """Return the Dirichlet strength of `expected`; it is low if the rows are overdispersed.

    A row of t votes from a Dirichlet of strength s has a mean chi-square of
    (n_outcomes - 1)(1 + (t - 1)/(s + 1)); this solves that for s over all rows.
    """
    is_usable = totals > 1
    sizes = totals[is_usable]
    squares = np.bincount(rows, counts**2 / expected, len(totals))[is_usable] / sizes - sizes
    excess = (squares / (n_outcomes - 1) - 1) @ (1 - 1 / sizes)
    weight = (sizes - 1) @ (1 - 1 / sizes)
    dispersion = (excess + _PRIOR_WEIGHT * _PRIOR_DISPERSION) / (weight + _PRIOR_WEIGHT)
    return float(1 / np.clip(dispersion, 1e-9, 0.5) - 1)
