"""Distances between votes. No grades-by-grades matrix is built, since a score scale can be long."""

from typing import Literal, get_args

import numpy as np

from gradestudio.core.arrays import Array, Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.agreement.votes import VoteCounts, VoteTable
from gradestudio.methods.kappa import Weights

AlphaWeights = Literal["none", "linear", "quadratic", "ordinal", "ratio"]

_MAX_RATIO_VALUES = 5000


def compute_grade_points(votes: VoteTable, weights: str, weights_type: object = Weights) -> Floats:
    """Validate `weights` and return the grades' points, scaled to [0, 1] except for "ratio"."""
    if weights not in get_args(weights_type):
        raise DataError(tr("The weights must be one of: {names}.", names=", ".join(get_args(weights_type))))
    if weights != "none":
        votes.need_order()
    if weights != "ratio":
        return normalize_points(votes.points, votes.scale)
    if votes.points.min(initial=0) < 0 or len(votes.points) > _MAX_RATIO_VALUES:
        raise DataError(tr("Ratio weights need at most {n} values, none negative.", n=_MAX_RATIO_VALUES))
    return votes.points


def normalize_points(points: Floats, scale: Floats) -> Floats:
    """Map `points` linearly so that the ends of `scale` become 0 and 1."""
    if len(scale) < 2:
        return np.zeros(len(points))
    unit_points: Floats = (points - scale[0]) / (scale[-1] - scale[0])
    return unit_points


def compute_midranks(shares: Array) -> Floats:
    """Return the cumulative share at the middle of each grade, along the last axis."""
    ranks: Floats = shares.cumsum(axis=-1) - shares / 2
    return ranks


def sum_pair_distances(tally: VoteCounts, points: Floats, weights: str) -> Floats:
    """Return, for each row of `tally`, the sum of distances over all ordered vote pairs."""
    sizes, rows, counts = tally.sizes, tally.rows, tally.counts
    if weights == "none":
        return sizes**2 - tally.sum_by_row(counts)
    cell_points = points[tally.codes]
    if weights == "ratio":
        total = np.zeros(len(cell_points))
        for lag in range(1, np.bincount(rows).max(initial=0)):
            is_same_row = rows[lag:] == rows[:-lag]
            total[lag:] += is_same_row * counts[:-lag] * _compute_ratio_distance(cell_points[lag:], cell_points[:-lag])
        return 2 * tally.sum_by_row(total)
    # Subtracting each row's first vote makes the result of a unanimous row exactly zero.
    cell_points = cell_points - cell_points[np.flatnonzero(np.diff(rows, prepend=-1))][rows]
    if weights == "linear":
        preceding_counts = counts.cumsum() - counts - (sizes.cumsum() - sizes)[rows]
        return 2 * tally.sum_by_row(cell_points * (2 * preceding_counts + counts - sizes[rows]))
    return 2 * (sizes * tally.sum_by_row(cell_points**2) - tally.sum_by_row(cell_points) ** 2)


def compute_mean_distances(shares: Floats, points: Floats, weights: str) -> Floats:
    """Return each grade's expected distance to a vote drawn from `shares` (last axis)."""
    if weights == "none":
        return 1 - shares
    moments = shares * points
    mean = moments.sum(axis=-1, keepdims=True)
    distances: Floats
    if weights == "ratio":
        distances = shares @ _compute_ratio_distance(points[:, None], points)
    elif weights == "linear":
        distances = points * (2 * shares.cumsum(axis=-1) - 1) + mean - 2 * moments.cumsum(axis=-1)
    else:
        squares = (points - mean) ** 2
        distances = squares + (shares * squares).sum(axis=-1, keepdims=True)
    return distances


def _compute_ratio_distance(first: Floats, second: Floats) -> Floats:
    total = first + second
    squares: Floats = ((first - second) / np.where(total > 0, total, 1)) ** 2
    return squares
