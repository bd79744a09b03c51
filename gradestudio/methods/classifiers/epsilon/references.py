"""The reference samples of ε-voting, sorted so that votes are counted without forming pairs.

A reference votes for a sample on a feature if their values differ by at most the ε of the reference's grade. ε is
always an argument, so changing one value means recounting one feature.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.serialization import Serializable, require_array, require_valid
from gradestudio.methods.dataset import TrainingSet

# Decimal values are often exactly ε apart; without a tolerance, rounding would decide the vote.
EPSILON_TOLERANCE = 1e-9
_MAX_BATCH_CELLS = 2**18
_MAX_SCALAR_SEARCHES = 128


class ReferenceVotes(NamedTuple):
    """Vote counts for a batch of features."""

    votes: Ints
    """Shape (features, grades, samples); 0 where the sample was not compared."""
    is_compared: Bools
    """Shape (features, samples); false for a missing value or an unseen level."""
    reference_counts: Ints
    """Shape (features, grades): the number of references with a value."""
    own_grade_mask: Bools | None
    """Shape (grades, samples) in leave-one-out counting, otherwise None."""

    def count_voters(self) -> Ints:
        """Return the number of references that could vote. It broadcasts against `votes`."""
        sizes = self.reference_counts[:, :, None]
        return sizes if self.own_grade_mask is None else np.maximum(sizes - self.own_grade_mask, 0)


@dataclass(frozen=True, eq=False)
class ReferenceIndex(Serializable):
    """The training values, sorted within each feature and grade."""

    kind = "references"

    values: Floats
    """The non-missing values, ordered by feature, then grade, then value."""
    sizes: Ints
    """Shape (features, grades): the length of each sorted run in `values`."""
    is_category: Bools

    @classmethod
    def from_data(
        cls, data: TrainingSet, context: TaskContext = DEFAULT_CONTEXT, is_enabled: Bools | None = None
    ) -> ReferenceIndex:
        """Index the features in `is_enabled`, by default those that vary. Others cannot vote."""
        is_enabled = data.varies if is_enabled is None else is_enabled
        rows_by_grade = [np.flatnonzero(data.y == grade) for grade in range(data.n_grades)]
        sizes = np.zeros((data.n_features, data.n_grades), dtype=np.int64)
        values = np.empty(len(data) * np.count_nonzero(is_enabled))
        end = 0
        for feature in np.flatnonzero(is_enabled):
            context.report_progress(feature / data.n_features)
            column = np.ascontiguousarray(data.x[:, feature], dtype=np.float64)
            for grade, rows in enumerate(rows_by_grade):
                sorted_values = values[end : end + len(rows)]
                sorted_values[:] = column[rows]
                sorted_values.sort()
                sizes[feature, grade] = value_count = int(sorted_values.searchsorted(np.nan))
                end += value_count
        return cls(values[:end], sizes, data.is_category)

    @cached_property
    def usable_features(self) -> Ints:
        """The indices of the features that have reference values."""
        return np.flatnonzero(self.sizes.any(axis=1))

    def get_sorted_values(self, feature: int, grade: int) -> Floats:
        """Return the sorted values of `feature` among the references of `grade`."""
        start = self._starts[feature, grade]
        return self.values[start : start + self.sizes[feature, grade]]

    def split_features(self, features: Ints, n_samples: int) -> list[Ints]:
        """Split `features` into batches of about `_MAX_BATCH_CELLS` vote counts each."""
        batch_size = max(1, _MAX_BATCH_CELLS // max(1, n_samples * self.sizes.shape[1]))
        return [features[start : start + batch_size] for start in range(0, len(features), batch_size)]

    def compute_radii(self, epsilon: Floats, features: Ints | int) -> Floats:
        """Return the voting radii: `epsilon` plus the tolerance, or 0 for a categorical feature."""
        return np.where(self.is_category[features, None], 0, epsilon * (1 + EPSILON_TOLERANCE))

    def count_votes(self, x: Floats, epsilon: Floats, features: Ints, own_grades: Ints | None = None) -> ReferenceVotes:
        """Count the votes for the rows of `x` on `features`.

        `epsilon` has shape (all features, grades). If the rows are themselves references, pass their grades as
        `own_grades` to exclude each row's vote for itself.
        """
        queries = np.ascontiguousarray(x.T[features])
        is_category, sizes = self.is_category[features], self.sizes.take(features, axis=0)
        radii = self.compute_radii(epsilon.take(features, axis=0), features)
        if len(x) * sizes.size <= _MAX_SCALAR_SEARCHES:
            votes = self._count_by_scalar_searches(queries, radii, features)
        else:
            votes = self._count_by_array_searches(queries, radii, features)
        is_compared = ~np.isnan(queries)
        own_grade_mask = None
        if own_grades is not None:
            own_grade_mask = own_grades == np.arange(sizes.shape[1])[:, None]
            votes -= own_grade_mask & (is_compared & sizes.any(axis=1, keepdims=True))[:, None]
        if np.count_nonzero(is_category):
            is_compared[is_category] &= votes[is_category].any(axis=1)
        return ReferenceVotes(votes, is_compared, sizes, own_grade_mask)

    def has_vote(self, sample: Sequence[float], radii: Mapping[int, Sequence[float]]) -> bool:
        """Return whether any reference votes for `sample`. `radii` holds each grade's radius, by feature to test."""
        return any(self._iter_scalar_votes((feature, (sample[feature],), radii[feature]) for feature in radii))

    def count_grade_votes(self, feature: int, grade: int, radius: float, sorted_queries: Floats) -> Ints:
        """Return the votes of `grade` for `sorted_queries`, searching for the shorter array's values."""
        sorted_values = self.get_sorted_values(feature, grade)
        lows, highs = sorted_values - radius, sorted_values + radius
        if len(sorted_queries) < len(sorted_values):
            counts = lows.searchsorted(sorted_queries, "right") - highs.searchsorted(sorted_queries, "left")
            return counts.astype(np.int32)
        count_deltas = np.bincount(sorted_queries.searchsorted(lows, "left"), minlength=len(sorted_queries) + 1)
        np.subtract.at(count_deltas, sorted_queries.searchsorted(highs, "right"), 1)
        return np.cumsum(count_deltas[:-1], dtype=np.int32)

    def validate(self) -> None:
        require_array("values", self.values, np.float64, None)
        require_array("sizes", self.sizes, np.int64, None, None)
        require_array("is_category", self.is_category, np.bool_, len(self.sizes))
        require_valid("sizes", ((self.sizes >= 0) & (self.sizes <= len(self.values))).all())
        require_valid("sizes", self.sizes.sum() == len(self.values))
        descents = np.flatnonzero(self.values[1:] < self.values[:-1]) + 1
        require_valid("values", np.isin(descents, self._starts).all())

    @cached_property
    def _starts(self) -> Ints:
        return np.cumsum(self.sizes).reshape(self.sizes.shape) - self.sizes

    @cached_property
    def _run_bounds(self) -> list[list[list[int]]]:
        """The start and stop index into `values`, by feature and grade."""
        bounds: list[list[list[int]]] = np.stack([self._starts, self._starts + self.sizes], axis=2).tolist()
        return bounds

    def _count_by_array_searches(self, queries: Floats, radii: Floats, features: Ints) -> Ints:
        """Count votes with the faster algorithm, by its approximate cost in nanoseconds per feature."""
        sizes, query_count = self.sizes[features], queries.shape[1]
        bisection_steps = int(sizes.max()).bit_length()
        if 20 * query_count * sizes.shape[1] * bisection_steps < 50_000 + 4 * sizes.sum() / len(features):
            return self._count_by_bisection(queries, radii, features, bisection_steps)
        votes = np.empty((*sizes.shape, query_count), dtype=np.int32)
        for index, feature in enumerate(features):
            self._count_by_sweep(queries[index], radii[index], feature, votes[index])
        return votes

    def _count_by_bisection(self, queries: Floats, radii: Floats, features: Ints, bisection_steps: int) -> Ints:
        """Count votes for few queries, by vectorized binary search in the references."""
        centres, radii = queries[:, None, :], radii[:, :, None]
        bounds = np.stack([centres - radii, np.nextafter(centres + radii, np.inf)])
        before = self._starts[features][:, :, None] - 1
        last = before + self.sizes[features][:, :, None]
        below = np.broadcast_to(before, bounds.shape)
        for bit in reversed(range(bisection_steps)):
            probe = np.minimum(below + (1 << bit), last)
            below = np.where(self.values[probe] < bounds, probe, below)
        return np.asarray(below[1] - below[0], dtype=np.int32)

    def _count_by_scalar_searches(self, queries: Floats, radii: Floats, features: Ints) -> Ints:
        """Count votes for very few queries, as on a sorter, where NumPy's call overhead would dominate."""
        rows = zip(features.tolist(), queries.tolist(), radii.tolist(), strict=True)
        votes = list(self._iter_scalar_votes(rows))
        return np.array(votes, np.int32).reshape(*radii.shape, queries.shape[1])

    def _iter_scalar_votes(self, rows: Iterable[tuple[int, Sequence[float], Sequence[float]]]) -> Iterator[int]:
        """For each `(feature, queries, radii)` of `rows`, yield the vote counts by grade and then by query."""
        values = cast(Sequence[float], self.values.data)
        for feature, queries, radii in rows:
            for (start, stop), radius in zip(self._run_bounds[feature], radii, strict=True):
                for query in queries:
                    first = stop if math.isnan(query) else bisect_left(values, query - radius, start, stop)
                    yield bisect_right(values, query + radius, first, stop) - first

    def _count_by_sweep(self, queries: Floats, radii: Floats, feature: int, votes: Ints) -> None:
        """Fill `votes` for many queries: once they are sorted, each reference votes for one range."""
        order, sorted_queries = sort_values(queries)
        inverse_order = np.empty_like(order)
        inverse_order[order] = np.arange(len(order))
        for grade, radius in enumerate(radii):
            counts = self.count_grade_votes(feature, grade, radius, sorted_queries)
            counts.take(inverse_order, out=votes[grade], mode="clip")


def sort_values(values: Floats) -> tuple[Ints, Floats]:
    """Return the sort order and the sorted `values`, with NaN replaced by infinity."""
    is_missing = np.isnan(values)
    if is_missing.any():  # Sorting is several times slower with NaN.
        values = np.where(is_missing, np.inf, values)
    order = np.argsort(values)
    return order, values[order]


def compute_initial_epsilon(thresholds: str, references: ReferenceIndex, data: TrainingSet) -> Floats:
    """Return ε, shape (features, grades), by the formula named `thresholds`."""
    if thresholds == "consecutive":
        return compute_consecutive_epsilon(references, data)
    return compute_pooled_epsilon(references) if thresholds == "pooled" else compute_pairwise_epsilon(references)


def compute_pairwise_epsilon(references: ReferenceIndex) -> Floats:
    """Return ε as the mean absolute difference over all pairs within each grade."""
    epsilon = np.zeros(references.sizes.shape)
    for feature, grade in np.argwhere(references.sizes > 1):
        sorted_values = references.get_sorted_values(feature, grade)
        # The gap after the k-th of n sorted values lies between k(n - k) pairs.
        left_counts = np.arange(1.0, len(sorted_values))
        weighted_gaps = (sorted_values[1:] - sorted_values[:-1]) * (left_counts * left_counts[::-1])
        epsilon[feature, grade] = weighted_gaps.sum() / (len(sorted_values) * (len(sorted_values) - 1) / 2)
    return _fill_undefined_epsilon(epsilon, references)


def compute_pooled_epsilon(references: ReferenceIndex) -> Floats:
    """Return the mean over grades of the pairwise ε, repeated for each grade."""
    epsilon = compute_pairwise_epsilon(references)
    return np.repeat(epsilon.mean(axis=1, keepdims=True), epsilon.shape[1], axis=1)


def compute_consecutive_epsilon(references: ReferenceIndex, data: TrainingSet) -> Floats:
    """Return ε as the mean absolute difference of successive rows, which depends on row order."""
    epsilon = np.zeros(references.sizes.shape)
    rows_by_grade = [np.flatnonzero(data.y == grade) for grade in range(data.n_grades)]
    for feature, grade in np.argwhere(references.sizes > 1):
        values = data.x[rows_by_grade[grade], feature]
        epsilon[feature, grade] = np.abs(np.diff(values[~np.isnan(values)])).mean()
    return _fill_undefined_epsilon(epsilon, references)


def _fill_undefined_epsilon(epsilon: Floats, references: ReferenceIndex) -> Floats:
    """Give grades with fewer than two values the mean ε of the others, and categories an ε of 0."""
    is_defined = references.sizes > 1
    mean_epsilon = epsilon.sum(axis=1) / np.maximum(is_defined.sum(axis=1), 1)
    epsilon = np.where(is_defined, epsilon, mean_epsilon[:, None])
    epsilon[references.is_category] = 0
    return epsilon
