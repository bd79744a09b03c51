"""Similarity of embeddings: cosines, near duplicates and varied subsets."""

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.methods.groups import label_components

_MIN_NORM = 1e-12
_MAX_MAGNITUDE = 1e15
"""Keeps the squared norm finite in float32."""
_BLOCK_CELLS = 2**22
_LINK_COUNT = 20
_MAX_SPREAD_ROWS = 1000
_MAX_SPREAD_TO_LOCAL_RATIO = 3.0
# Fractions of the spread, which is the typical distance between two pictures.
_COPY_FRACTION = 0.05
_REPEAT_FRACTION = 0.1
_NEAREST_FRACTION = 0.25
_MIN_COPY_DISTANCE = 0.002
"""About twice the distance between embeddings of one picture on two processors."""


def normalize_rows(embeddings: Array) -> Array:
    """Return `embeddings` as float32 with unit length along the last axis."""
    vectors = np.clip(embeddings, -_MAX_MAGNITUDE, _MAX_MAGNITUDE).astype(np.float32)
    return np.asarray(vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), _MIN_NORM))


def compute_cosines(embeddings: Array, query: Array) -> Array:
    """Return the cosine between each row of `embeddings` and `query`; NaN if either has a missing value."""
    norms = np.sqrt(np.einsum("ij,ij->i", embeddings, embeddings))
    return np.asarray(embeddings @ normalize_rows(query) / np.maximum(norms, _MIN_NORM))


def find_nearest_neighbours(
    queries: Array, references: Array, count: int, units: Ints | None = None
) -> tuple[Ints, Floats]:
    """Return the indices of each query's `count` nearest references, and their ascending cosine distances.

    Rows have unit length. If `units` is given, `queries` are the references, and rows of one unit are not neighbours.
    """
    neighbours, distances = np.empty((len(queries), count), np.int64), np.empty((len(queries), count))
    block_rows = max(1, _BLOCK_CELLS // len(references))
    for start in range(0, len(queries), block_rows):
        rows = slice(start, start + block_rows)
        block = 1 - queries[rows] @ references.T
        if units is not None:
            block[units[rows, None] == units] = np.inf
        nearest = np.argpartition(block, count - 1, axis=1)[:, :count]
        neighbours[rows] = np.take_along_axis(nearest, np.take_along_axis(block, nearest, 1).argsort(axis=1), 1)
        distances[rows] = np.take_along_axis(block, neighbours[rows], 1)
    return neighbours, distances


def cluster_near_duplicates(embeddings: Array, copies_only: bool) -> Ints:
    """Return a cluster number for each row; -1 if it has a missing value or no near duplicate.

    Copies of one picture are always linked. Unless `copies_only`, so are repeated shots, and each picture with an
    unusually close nearest neighbour, which is usually the same object on another day or from another side.
    """
    clusters, rows = np.full(len(embeddings), -1), np.flatnonzero(~np.isnan(embeddings).any(axis=1))
    if len(rows) < 3:
        return clusters
    points, indices = normalize_rows(embeddings[rows]), np.arange(len(rows))
    neighbours, distances = find_nearest_neighbours(points, points, min(_LINK_COUNT, len(rows) - 1), indices)
    sample = points[:: -(-len(points) // _MAX_SPREAD_ROWS)]
    # Between very different kinds of object, the median distance says nothing about the spread within one kind.
    spread = min(np.median(1 - sample @ sample.T), _MAX_SPREAD_TO_LOCAL_RATIO * np.median(distances[:, -1]))
    is_linked = distances <= max(_MIN_COPY_DISTANCE, (_COPY_FRACTION if copies_only else _REPEAT_FRACTION) * spread)
    if not copies_only:
        is_linked[:, 0] |= distances[:, 0] <= _NEAREST_FRACTION * spread
    labels = label_components(np.nonzero(is_linked)[0], neighbours[is_linked], len(rows))
    clusters[rows] = np.where(np.bincount(labels)[labels] > 1, labels, -1)
    return clusters


def select_varied_rows(embeddings: Array, row_count: int, rng: np.random.Generator) -> Ints:
    """Return `row_count` distinct rows that represent all `embeddings`, by greedy k-means++ seeding.

    Unlike the farthest-point rule, this does not fill the selection with outliers.
    """
    from sklearn.cluster import kmeans_plusplus

    if not 0 < row_count < len(embeddings):
        return np.arange(min(row_count, len(embeddings)))
    points = normalize_rows(embeddings).astype(np.float64)
    rows = np.unique(kmeans_plusplus(points, row_count, random_state=int(rng.integers(2**31)))[1])
    # With fewer distinct pictures than `row_count`, the seeding repeats rows.
    other_rows = rng.permutation(np.setdiff1d(np.arange(len(points)), rows))
    return np.concatenate([rows, other_rows[: row_count - len(rows)]])
