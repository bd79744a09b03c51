"""Stored training samples and an exact weighted nearest-neighbour search.

The *distance* of a row from a query is max(d², 1e-12) divided by the row's weight: the inverse of its attraction, or
the squared distance without weights. Ties go to the lower row index.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.methods.classifiers.core.jit import configure_kernel
from gradestudio.methods.classifiers.core.preprocessing import MAX_MAGNITUDE, Preprocessor
from gradestudio.methods.classifiers.core.serialization import (
    Serializable,
    require_array,
    require_indices,
    require_valid,
)
from gradestudio.methods.dataset import TrainingSet

_MIN_SQUARED_DISTANCE = 1e-12
_LEAF_ROWS = 64
_SIMD_WIDTH = 16  # Leaf sizes are a multiple of this, to fill the vectorized loop.
_WEIGHT_RANGE = (1e-30, 1e30)
_NO_ROW = np.iinfo(np.int32).max
# Bounds the relative rounding error of subtracting one column's term from a sum.
_ROUNDING_FACTOR = 1 - 1e-13


class NearestNeighbours(NamedTuple):
    """Neighbour rows and their weighted squared distances, nearest first along the last axis."""

    rows: Ints
    distances: Floats


@dataclass(frozen=True, eq=False)
class NeighbourSamples(Serializable):
    """The preprocessed training samples, in canonical order."""

    kind = "neighbours"

    columns: Floats
    grades: Ints
    weights: Floats

    @classmethod
    def from_data(cls, data: TrainingSet, preprocessor: Preprocessor) -> NeighbourSamples:
        order = data.order
        return cls(
            preprocessor.transform_clipped(data.x[order]),
            data.y[order].astype(np.int64),
            data.weights[order].astype(np.float64),
        )

    @cached_property
    def weighted_tree(self) -> NeighbourTree:
        return NeighbourTree(self.columns, self.weights)

    def validate(self) -> None:
        require_array("columns", self.columns, np.float64, None, None)
        require_array("grades", self.grades, np.int64, len(self.columns))
        require_array("weights", self.weights, np.float64, len(self.columns))
        require_valid("columns", (np.abs(self.columns) <= MAX_MAGNITUDE).all())
        require_valid("weights", (self.weights > 0).all())

    def require_compatible(self, preprocessor: Preprocessor, grade_counts: Ints) -> None:
        """Raise `ModelError` unless the samples match `preprocessor` and `grade_counts`."""
        require_valid("columns", self.columns.shape[1] == preprocessor.n_columns)
        require_indices("grades", self.grades, len(grade_counts))
        require_valid("grades", (np.bincount(self.grades, minlength=len(grade_counts)) == grade_counts).all())


class NeighbourTree:
    """A k-d tree with large leaves, so that it degrades to a fast linear scan if it cannot prune.

    Distances use the first `n_distance_columns` columns, by default all.
    """

    def __init__(self, columns: Floats, weights: Floats | None = None, n_distance_columns: int | None = None) -> None:
        self._size = size = len(columns)
        self._n_distance_columns = n_distance_columns or columns.shape[1]
        depth = ((size - 1) // _LEAF_ROWS).bit_length()
        width = -(-size // (_SIMD_WIDTH << depth)) * _SIMD_WIDTH
        # Slots beyond `size` repeat real rows, which pads the leaves and enlarges no bounding box.
        slots = np.arange(width << depth)[None]
        self._split_columns = np.zeros(1 << depth, np.int64)  # Node i has children 2i and 2i + 1.
        for _ in range(depth):
            rows, (nodes, node_size) = slots % size, slots.shape
            probe = columns[rows[:, :: node_size // _SIMD_WIDTH], : self._n_distance_columns]
            self._split_columns[nodes : 2 * nodes] = widest = probe.var(axis=1).argmax(axis=1)
            halves = columns[rows, widest[:, None]].argpartition(node_size // 2, axis=1)
            slots = np.take_along_axis(slots, halves, axis=1).reshape(2 * nodes, -1)
        self._rows = (slots % size).astype(np.int32)
        self._leaves = np.ascontiguousarray(columns[self._rows].transpose(0, 2, 1))
        inverse_weights = 1 / np.clip(np.ones(size) if weights is None else weights, *_WEIGHT_RANGE)
        self._inverse_weights = np.where(slots < size, inverse_weights[self._rows], np.nan)
        self._lows = _compute_node_minima(self._leaves.min(axis=2))
        self._highs = -_compute_node_minima(-self._leaves.max(axis=2))
        self._min_inverse_weights = _compute_node_minima(inverse_weights[self._rows].min(axis=1))
        self._first_rows = _compute_node_minima(self._rows.min(axis=1))

    def find_nearest(self, queries: Floats, k: int) -> NearestNeighbours:
        """Return neighbours of shape (queries, k), or all rows if there are fewer than `k`."""
        rows, distances = self.find_nearest_variants(queries, k, np.zeros(1, np.int64), 0)
        return NearestNeighbours(rows[:, 0], distances[:, 0])

    def find_nearest_variants(self, queries: Floats, k: int, varied_columns: Ints, sign: int) -> NearestNeighbours:
        """Return neighbours of shape (queries, varied columns, k).

        Each of `varied_columns` in turn is added to the distance (`sign` = 1) or removed from it (`sign` = -1). One
        traversal serves all variants, because they share the other columns.
        """
        shape = len(queries), len(varied_columns), min(k, self._size)
        neighbours = NearestNeighbours(np.full(shape, _NO_ROW, np.int32), np.full(shape, np.inf))
        _search_tree(
            np.ascontiguousarray(queries),
            self._n_distance_columns,
            varied_columns.astype(np.int64),
            float(sign),
            (self._split_columns, self._lows, self._highs, self._min_inverse_weights, self._first_rows),
            (self._leaves, self._rows, self._inverse_weights),
            *neighbours,
        )
        return neighbours


def _compute_node_minima(leaf_values: Array) -> Array:
    """Return the minimum of `leaf_values` under each node, in heap order from index 1."""
    levels = [leaf_values]
    while len(levels[0]) > 1:
        levels.insert(0, np.minimum(levels[0][::2], levels[0][1::2]))
    return np.concatenate([levels[0], *levels])


@configure_kernel(is_exact=True)
def _compute_weighted_distance(squared: float, inverse_weight: float) -> float:
    """Return the distance rounded to 30 bits, so that ties do not depend on summation order."""
    exact = max(squared, _MIN_SQUARED_DISTANCE) * inverse_weight
    scaled = exact * (2.0**23 + 1)
    return scaled - (scaled - exact)


@configure_kernel(is_exact=True)
def _is_nearer(distance: float, row: int, other_distance: float, other_row: int) -> bool:
    return distance < other_distance or (distance == other_distance and row < other_row)


def _count_scan_operations(queries: Array, *arguments: Any) -> int:
    """Return the operations of `_search_tree` if it cannot prune."""
    _, varied_columns, _, _, (leaves, rows, _), *_ = arguments
    return len(queries) * int(leaves.size + 2 * rows.size * len(varied_columns))


@configure_kernel(_count_scan_operations, is_exact=True)
def _search_tree(
    queries: Array,
    n_distance_columns: int,
    varied_columns: Array,
    sign: float,
    nodes: tuple[Array, ...],
    leaf_arrays: tuple[Array, ...],
    nearest_rows: Array,
    distances: Array,
) -> None:
    split_columns, lows, highs, min_inverse_weights, first_rows = nodes
    leaves, rows, inverse_weights = leaf_arrays
    n_leaves, _, width = leaves.shape
    last = nearest_rows.shape[2] - 1
    stack, open_variants = np.empty(64, np.int64), np.empty(len(varied_columns), np.int64)
    base_distances, lower_bounds = np.empty(width), np.empty(width)
    for q in range(len(queries)):
        stack[0], depth = 1, 1
        while depth:
            depth -= 1
            node = stack[depth]
            box_distance = 0.0
            for c in range(n_distance_columns):
                box_distance += max(lows[node, c] - queries[q, c], queries[q, c] - highs[node, c], 0) ** 2
            n_open_variants = 0
            for v in range(len(varied_columns)):
                c = varied_columns[v]
                gap = max(lows[node, c] - queries[q, c], queries[q, c] - highs[node, c], 0)
                min_distance = _compute_weighted_distance(
                    box_distance * _ROUNDING_FACTOR + sign * gap * gap, min_inverse_weights[node]
                )
                if _is_nearer(min_distance, first_rows[node], distances[q, v, last], nearest_rows[q, v, last]):
                    open_variants[n_open_variants] = v
                    n_open_variants += 1
                    if node < n_leaves:
                        break
            if not n_open_variants:
                continue
            if node < n_leaves:
                near_child = 2 * node + (queries[q, split_columns[node]] > highs[2 * node, split_columns[node]])
                stack[depth], stack[depth + 1] = near_child ^ 1, near_child
                depth += 2
                continue

            leaf = node - n_leaves
            for i in range(width):
                base_distances[i] = 0
            for c in range(n_distance_columns):
                value = queries[q, c]
                for i in range(width):
                    base_distances[i] += (leaves[leaf, c, i] - value) ** 2
            for h in range(n_open_variants):
                v = open_variants[h]
                c = varied_columns[v]
                value, limit, candidate_count = queries[q, c], distances[q, v, last] * (1 + 1e-8), 0
                for i in range(width):
                    squared = base_distances[i] * _ROUNDING_FACTOR + sign * (leaves[leaf, c, i] - value) ** 2
                    lower_bounds[i] = squared * inverse_weights[leaf, i]
                    candidate_count += lower_bounds[i] <= limit
                for i in range(width if candidate_count else 0):
                    if not lower_bounds[i] <= limit:  # Padding slots are NaN.
                        continue
                    squared = base_distances[i] + sign * (leaves[leaf, c, i] - value) ** 2
                    if squared < base_distances[i] / 16:  # Catastrophic cancellation: recompute the sum.
                        squared = 0.0
                        for other in range(n_distance_columns):
                            if other != c:
                                squared += (leaves[leaf, other, i] - queries[q, other]) ** 2
                    distance = _compute_weighted_distance(squared, inverse_weights[leaf, i])
                    row, slot = rows[leaf, i], last
                    if not _is_nearer(distance, row, distances[q, v, slot], nearest_rows[q, v, slot]):
                        continue
                    while slot and _is_nearer(distance, row, distances[q, v, slot - 1], nearest_rows[q, v, slot - 1]):
                        distances[q, v, slot] = distances[q, v, slot - 1]
                        nearest_rows[q, v, slot] = nearest_rows[q, v, slot - 1]
                        slot -= 1
                    distances[q, v, slot], nearest_rows[q, v, slot] = distance, row
                    limit = distances[q, v, last] * (1 + 1e-8)
