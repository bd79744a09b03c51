"""Sample selection for adaptive rounds: request votes where the consensus is least certain."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.learned import learned_consensus
from gradestudio.methods.sorted_votes import count_experts, sort_votes

MIN_VOTES = 2
DEFAULT_TARGET_CONFIDENCE = 0.95
# Exponent applied to the posterior odds. The learned confidence assumes independent errors, but experts' errors are
# correlated on difficult samples.
_EVIDENCE_WEIGHT = 0.4


class ConsensusCertainty(NamedTuple):
    """Vote coverage and consensus confidence. Each array has shape (n_samples,)."""

    voters: Ints
    """The number of distinct experts who voted; an expert's repeated trials count once."""
    sureness: Floats
    """The confidence of the consensus grade, in [0, 1], discounted for correlated errors."""


def standing(
    samples: ArrayLike, experts: ArrayLike, grades: ArrayLike, n_samples: int, n_grades: int, ordered: bool = False
) -> ConsensusCertainty:
    """Compute each sample's voter count and the confidence of its learned consensus grade.

    The confidence is discounted to allow for correlated errors between experts.

    Parameters
    ----------
    samples, experts, grades : array-like of int, shape (n_votes,)
        The sample index, expert index and grade index of each vote.
    n_samples : int
        The number of samples, including those without votes.
    n_grades : int
        The number of grades on the scale.
    ordered : bool, default=False
        Whether the grades are ordinal.

    Returns
    -------
    ConsensusCertainty
        `voters` holds the number of distinct experts for each sample, and `sureness` the
        discounted confidence, in [0, 1]. Both have shape (n_samples,).
    """
    # A round refits after every batch of votes, and `_EVIDENCE_WEIGHT` is set for the sparse model.
    consensus = learned_consensus(samples, experts, grades, n_samples, n_grades, ordered, hierarchical=False)
    confidence = np.nan_to_num(consensus.confidence).clip(0, 1 - 1e-15)
    odds = (confidence / (1 - confidence)) ** _EVIDENCE_WEIGHT
    sorted_votes = sort_votes(samples, experts, grades, n_samples, count_experts(experts), n_grades)
    voter_counts = np.bincount(sorted_votes.samples, sorted_votes.weights, n_samples).round().astype(np.intp)
    return ConsensusCertainty(voter_counts, (odds / (1 + odds)).round(9))


def next_samples(
    so_far: ConsensusCertainty,
    candidates: ArrayLike,
    answered: ArrayLike = (),
    least_votes: int = MIN_VOTES,
    sure_enough: float = DEFAULT_TARGET_CONFIDENCE,
) -> Ints:
    """Return the `candidates` that need another vote, in order of priority.

    Samples with fewer than `least_votes` voters come first, then those whose confidence is below
    `sure_enough`, least confident first. Ties keep the order of `candidates`.

    Parameters
    ----------
    so_far : ConsensusCertainty
        The result of `standing` for the votes collected so far.
    candidates : array-like of int
        The indices of the samples to choose from.
    answered : array-like of int, default=()
        The indices of samples to exclude, such as those that the expert has already graded.
    least_votes : int, default=2
        The minimum number of voters for each sample.
    sure_enough : float, default=0.95
        The confidence, in [0, 1], at which a sample needs no more votes.

    Returns
    -------
    ndarray of int
        The sample indices, highest priority first.

    Raises
    ------
    DataError
        If `sure_enough` is outside [0, 1].
    """
    if not 0 <= sure_enough <= 1:
        raise DataError(tr("The target confidence must be between 0 and 1."))
    needs_vote = (so_far.voters < least_votes) | (so_far.sureness < sure_enough)
    needs_vote[np.asarray(answered, dtype=np.intp)] = False
    rows = np.asarray(candidates, dtype=np.intp)
    rows = rows[needs_vote[rows]]
    order = np.lexsort((so_far.sureness[rows], np.minimum(so_far.voters[rows], least_votes)))
    ordered_rows: Ints = rows[order]
    return ordered_rows
