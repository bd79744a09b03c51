"""Consensus as the weighted median or mean of scores or ordered grades."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Floats, Ints, compute_run_lengths, find_run_starts
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.consensus import TIE_TOLERANCE, Consensus, rated_consensus
from gradestudio.methods.sorted_votes import sort_votes, validate_ratings

Pooling = Literal["mean", "median"]


def pooled_consensus(
    samples: ArrayLike,
    experts: ArrayLike,
    values: ArrayLike,
    ratings: ArrayLike,
    n_samples: int,
    n_grades: int,
    pooling: Pooling = "median",
    cut: Callable[[Floats], Ints] | None = None,
) -> Consensus:
    """Give each sample the weighted median or mean of its votes.

    Parameters
    ----------
    samples, experts : array-like of int, shape (n_votes,)
        Indices of each vote.
    values : array-like of shape (n_votes,)
        Grade indices as in `rated_consensus`, or scores if `cut` is given.
    ratings : array-like of shape (n_experts,)
        Non-negative weight of each expert.
    n_samples, n_grades : int
        Numbers of samples and of grades.
    pooling : {"median", "mean"}, default="median"
        The statistic. Without `cut`, a result halfway between two grades is a tie.
    cut : callable, optional
        Maps scores to grade indices. It is applied after pooling.

    Returns
    -------
    Consensus
        The confidence is 1 minus the votes' mean distance from the result, as a
        fraction of the scale's length.
    """
    scores = np.asarray(values, dtype=np.float64)
    if not np.isfinite(scores).all():
        raise DataError(tr("A score must be a finite number."))
    if cut:
        levels, codes = np.unique(scores, return_inverse=True)
        level_grades = cut(levels)
    else:
        level_grades = np.arange(n_grades)
        levels, codes = level_grades.astype(np.float64), scores.astype(np.intp)
    weights = validate_ratings(ratings)
    sorted_votes = sort_votes(samples, experts, codes, n_samples, len(weights), len(levels))
    cells, support = sorted_votes.sum_by_cell(weights[sorted_votes.experts] * sorted_votes.weights)
    rows, codes = np.divmod(cells, max(len(levels), 1))
    starts = find_run_starts(rows)
    lengths = compute_run_lengths(starts, len(rows))
    shares = support / np.repeat(np.add.reduceat(support, starts), lengths)

    if pooling == "mean":
        low = high = np.add.reduceat(shares * levels[codes], starts)
    else:
        low, high = (levels[codes[indices]] for indices in _find_weighted_medians(shares, starts, lengths))
    if cut:
        best_grades = worst_grades = cut((low + high) / 2)
    else:
        best_grades = np.ceil(low - 0.5 - TIE_TOLERANCE).astype(np.intp)
        worst_grades = np.floor(high + 0.5 + TIE_TOLERANCE).astype(np.intp)
    distances = np.abs(level_grades[codes] - np.repeat(worst_grades, lengths)) / max(n_grades - 1, 1)

    labelled_rows = rows[starts]
    grade = np.full(n_samples, -1, dtype=np.intp)
    confidence, disputed = np.full(n_samples, np.nan), np.zeros(n_samples, dtype=bool)
    grade[labelled_rows] = worst_grades
    confidence[labelled_rows] = 1 - np.add.reduceat(shares * distances, starts)
    disputed[labelled_rows] = best_grades != worst_grades
    votes = (sorted_votes.samples, sorted_votes.experts, level_grades[sorted_votes.grades])
    compute_shares = partial(_compute_vote_shares, *votes, weights, n_samples, n_grades)
    pooled_scores = np.full(n_samples, np.nan)
    pooled_scores[labelled_rows] = (low + high) / 2
    return Consensus(grade, confidence, sorted_votes.counts, disputed, compute_shares, pooled_scores)


def _find_weighted_medians(shares: Floats, starts: Ints, lengths: Ints) -> tuple[Ints, Ints]:
    """Return the indices of the lower and upper weighted median of each run of `shares`."""
    # Subtract each run's total of 1, so that rounding errors do not accumulate across runs.
    steps = shares.copy()
    steps[starts[1:]] -= 1
    cumulative_shares = np.cumsum(steps)
    cumulative_shares -= np.repeat(cumulative_shares[starts] - shares[starts], lengths)
    lower_medians, upper_medians = (
        starts + np.add.reduceat(cumulative_shares < 0.5 + margin, starts) for margin in (-TIE_TOLERANCE, TIE_TOLERANCE)
    )
    return lower_medians, upper_medians


def _compute_vote_shares(
    samples: Ints, experts: Ints, grades: Ints, ratings: Floats, n_samples: int, n_grades: int
) -> Floats:
    return rated_consensus(samples, experts, grades, ratings, n_samples, n_grades).shares
