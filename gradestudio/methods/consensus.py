"""Consensus by weighted majority, each vote weighted by its expert's rating."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Bools, Floats, Ints, compute_run_lengths, find_run_starts
from gradestudio.methods.sorted_votes import count_experts, sort_votes, validate_ratings

# Relative, so that ratings of 0.1 and 0.2 tie with one of 0.3.
TIE_TOLERANCE = 1e-9


@dataclass(frozen=True, eq=False)
class Consensus:
    """The result of a consensus method, with one entry per sample.

    Attributes
    ----------
    grade : ndarray of int
        Grade index, or -1 for an unlabelled sample.
    confidence : ndarray of float
        Support for `grade` from 0 to 1, or NaN for an unlabelled sample.
    votes : ndarray of int
        Number of votes cast, regardless of ratings.
    disputed : ndarray of bool
        Whether several grades tied.
    scores : ndarray of float or None
        The mean or median, for `pooled_consensus` only.
    """

    grade: Ints
    confidence: Floats
    votes: Ints
    disputed: Bools
    compute_shares: Callable[[], Floats] = field(repr=False)
    scores: Floats | None = None

    @cached_property
    def shares(self) -> Floats:
        """The (samples, grades) confidence table. It is large, so it is computed lazily."""
        return self.compute_shares()


def rated_consensus(
    samples: ArrayLike,
    experts: ArrayLike,
    grades: ArrayLike,
    ratings: ArrayLike,
    n_samples: int,
    n_grades: int,
    whole_panel: bool = False,
) -> Consensus:
    """Give each sample the grade with the largest share of its experts' ratings.

    Parameters
    ----------
    samples, experts, grades : array-like of int, shape (n_votes,)
        Indices of each vote. Grade 0 is the best; -1 ("cannot judge") is ignored.
    ratings : array-like of shape (n_experts,)
        Non-negative weight of each expert.
    n_samples, n_grades : int
        Numbers of samples and of grades.
    whole_panel : bool, default=False
        Whether experts who did not grade a sample count in its denominator.

    Returns
    -------
    Consensus
        A tie goes to the later grade and is marked as disputed.
    """
    ratings = validate_ratings(ratings)
    sorted_votes = sort_votes(samples, experts, grades, n_samples, len(ratings), n_grades)
    cells, support = sorted_votes.sum_by_cell(ratings[sorted_votes.experts] * sorted_votes.weights)

    cell_samples = cells // n_grades
    starts = find_run_starts(cell_samples)
    lengths = compute_run_lengths(starts, len(cells))
    if whole_panel:
        shares = np.minimum(support / ratings.sum(), 1.0)
    else:
        shares = support / np.repeat(np.add.reduceat(support, starts), lengths)
    tie_threshold = np.maximum.reduceat(shares, starts) * (1 - TIE_TOLERANCE)
    leaders = np.flatnonzero(shares >= np.repeat(tie_threshold, lengths))
    n_leaders = np.bincount(cell_samples[leaders], minlength=n_samples)
    is_labelled = n_leaders > 0
    winners = leaders[np.cumsum(n_leaders[is_labelled]) - 1]

    grade = np.full(n_samples, -1, dtype=np.intp)
    grade[is_labelled] = cells[winners] % n_grades
    confidence = np.full(n_samples, np.nan)
    confidence[is_labelled] = shares[winners]
    compute_shares = partial(build_share_table, cells, shares, is_labelled, n_grades)
    return Consensus(grade, confidence, sorted_votes.counts, n_leaders > 1, compute_shares)


def majority_consensus(
    samples: ArrayLike, experts: ArrayLike, grades: ArrayLike, n_samples: int, n_grades: int
) -> Consensus:
    """Give each sample its most frequent grade: `rated_consensus` with equal ratings.

    Parameters
    ----------
    samples, experts, grades : array-like of int, shape (n_votes,)
        Indices of each vote. Grade 0 is the best; -1 ("cannot judge") is ignored.
    n_samples, n_grades : int
        Numbers of samples and of grades.

    Returns
    -------
    Consensus
        A tie goes to the later grade and is marked as disputed.
    """
    ratings = np.ones(count_experts(experts))
    return rated_consensus(samples, experts, grades, ratings, n_samples, n_grades)


def build_share_table(cells: Ints, shares: Floats, is_labelled: Bools, n_grades: int) -> Floats:
    """Return the dense (samples, grades) table with `shares` at the flat indices `cells`."""
    table = np.zeros((len(is_labelled), n_grades))
    table.ravel()[cells] = shares
    table[~is_labelled] = np.nan
    return table
