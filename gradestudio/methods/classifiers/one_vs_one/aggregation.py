"""The six rules that aggregate a one-versus-one score matrix into one score per grade.

Entry [i, j] is the confidence in grade i against grade j, so [i, j] + [j, i] = 1; the diagonal is 0. The functions take
shape (samples, grades, grades) and return (samples, grades).
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import TaskContext


@dataclass(frozen=True, eq=False)
class PairwiseScoreMatrix:
    """The one-versus-one scores of one sample. Entries of an untrained grade are NaN."""

    confidences: Floats
    """Shape (grades, grades): confidence in the row's grade against the column's; NaN diagonal."""
    scores: Mapping[str, Floats]
    """The score of each grade, by rule; also NaN for a grade that DCS excludes."""
    winners: Mapping[str, int]
    """The predicted grade, by rule."""
    rule: str
    """The rule that the model predicts with."""


@runtime_checkable
class PairwisePredictor(Protocol):
    """The methods of `OneVsOnePredictor`, for callers that must not import it, because it loads Numba."""

    def compute_score_matrix(self, sample: Floats) -> PairwiseScoreMatrix:
        """Return the pairwise scores of the feature vector `sample`."""

    def predict_by_rules(self, x: Floats, rules: Sequence[str], context: TaskContext = ...) -> list[Floats]:
        """Return the probabilities of the rows of `x` under each of the aggregation `rules`."""


def aggregate_votes(matrix: Floats) -> Floats:
    """VOTE: count the pairs that each grade wins."""
    return np.asarray((matrix > matrix.mT).sum(axis=2), dtype=np.float64)


def aggregate_weighted_votes(matrix: Floats) -> Floats:
    """WV: sum the confidences of each grade."""
    return np.asarray(matrix.sum(axis=2))


def aggregate_valued_preferences(matrix: Floats, grade_counts: Ints) -> Floats:
    """LVPC: split each pair's conflict equally, and its ignorance in proportion to `grade_counts`."""
    conflict = np.minimum(matrix, matrix.mT)
    ignorance = 1 - np.maximum(matrix, matrix.mT)
    size_fractions = grade_counts[:, None] / (grade_counts[:, None] + grade_counts)
    np.fill_diagonal(size_fractions, 0)
    return aggregate_weighted_votes(matrix - conflict / 2 + ignorance * size_fractions)


def aggregate_non_dominance(matrix: Floats) -> Floats:
    """ND: return 1 minus the largest margin by which another grade wins."""
    return np.asarray(1 - (matrix.mT - matrix).max(axis=2))


def aggregate_nearby_votes(matrix: Floats, is_nearby: Bools) -> Floats:
    """DCS: return the weighted vote among the grades in `is_nearby`, and NaN for the others."""
    return np.where(is_nearby, aggregate_weighted_votes(matrix * is_nearby[:, None, :]), np.nan)


def find_nearby_grades(neighbour_grades: Ints, n_grades: int) -> Bools:
    """Return the DCS mask of the grades among the 3 * `n_grades` nearest neighbours.

    If those all have one grade, all 6 * `n_grades` columns of `neighbour_grades` are used.
    """
    nearest_grades = neighbour_grades[:, : 3 * n_grades]
    is_nearby = np.zeros((len(neighbour_grades), n_grades), dtype=bool)
    np.put_along_axis(is_nearby, nearest_grades, True, axis=1)
    unanimous_rows = np.flatnonzero(is_nearby.sum(axis=1) == 1)
    is_nearby[unanimous_rows[:, None], neighbour_grades[unanimous_rows]] = True
    return is_nearby


def aggregate_by_distance(matrix: Floats, distances: Floats) -> Floats:
    """DRCW: weight each confidence by how much nearer its grade is than the other grade."""
    squares = distances**2
    pair_sums = squares[:, :, None] + squares[:, None, :]
    competence = np.divide(squares[:, None, :], pair_sums, out=np.full_like(pair_sums, 0.5), where=pair_sums > 0)
    return aggregate_weighted_votes(matrix * competence)
