"""Detection of near-duplicate rows, such as repeated scans of one object.

In a smooth density of intrinsic dimension m, the volume ratio (d[j] / d[j + 1]) ** m of a row's consecutive neighbour
distances is below v with probability v ** j. Repeated scans show as a far smaller ratio: a gap after the last scan.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints, compute_run_lengths, find_run_starts, find_unique_values
from gradestudio.methods.dataset import rank_rows
from gradestudio.methods.groups import label_components

_MIN_ROWS = 16
_MIN_DISTINCT_VALUES = 12
"""A feature with fewer effective values (1 / P(tie)) is discrete, and would cause gaps between unrelated rows."""
_MAX_SCALING_ROWS = 5000
_MAX_FEATURES = 256
_MAX_TREE_DIMENSIONS = 12
_NEIGHBOUR_COUNT = 64
_MIN_CLUSTER_COUNT = 8
_MIN_PROBE_ROWS = 128
_PROBE_DISTANCES = 6_250_000
"""The number of distances computed for the probe, unless `_MIN_PROBE_ROWS` requires more."""
_BLOCK_ROWS = 8192
_GAP_PROBABILITY = 0.1
_MIN_GAP_FRACTION = 0.4
"""The fraction of rows with a gap above which the whole table consists of repeated scans."""


class _Probe(NamedTuple):
    """The nearest neighbours of some rows, and the largest gap among each row's neighbour distances."""

    rows: Ints
    neighbours: Ints
    distances: Floats
    mate_counts: Ints
    """The number of neighbours before the gap."""
    gaps: Floats
    """The negative logarithm of the volume ratio at the gap."""


def find_near_duplicates(columns: Sequence[Floats]) -> Ints | None:
    """Return a cluster number for each row (-1 if it has no near duplicate), or None if no row has one.

    `columns` holds numeric features, with NaN for a missing value. A table of over 2,500 rows is probed first, and
    searched in full only if at least 2% of the probed rows have a near duplicate.
    """
    if (scaled := _scale_continuous_features(columns)) is None:
        return None
    points, point_by_row = _merge_equal_rows(scaled)
    del scaled
    if len(points) < _MIN_ROWS:
        return None
    probe = _probe_neighbours(points)
    if (is_stable := _find_stable_features(points, probe)) is not None:
        stable_probe = _probe_neighbours(stable_points := points[:, is_stable])
        if _has_repeated_scans(stable_probe) and np.median(stable_probe.gaps) > 1.5 * np.median(probe.gaps):
            points, probe = stable_points, stable_probe
    labels = _cluster_points(points, probe)
    is_clustered = np.bincount(labels)[labels] > 1
    # Rarer copies are left to `make_folds`. Frequent ones may differ in a discrete feature, such as a scan number.
    if len(points) < 0.75 * len(point_by_row) and _are_ties_improbable(points):
        is_clustered |= np.bincount(point_by_row) > 1
    return np.where(is_clustered, labels, -1)[point_by_row] if is_clustered.any() else None


def _scale_continuous_features(columns: Sequence[Floats]) -> Array | None:
    """Return the continuous features as float32, in units of their interdecile range, or None if there is none."""
    scaled_columns = []
    for column in columns[:: 1 + len(columns) // _MAX_FEATURES]:
        sample = column[:: max(1, len(column) // _MAX_SCALING_ROWS)]
        values = np.sort(sample[np.isfinite(sample)])
        tie_sizes = compute_run_lengths(find_run_starts(values), len(values))
        if 2 * len(values) <= len(sample) or _MIN_DISTINCT_VALUES * (tie_sizes @ tie_sizes) > len(values) ** 2:
            continue
        low, median, high = values[[len(values) // 10, len(values) // 2, -1 - len(values) // 10]]
        if high > low:
            with np.errstate(over="ignore"):
                scaled_columns.append(((column - median) / (high - low)).clip(-5, 5).astype(np.float32))
    return np.array(scaled_columns).T if scaled_columns else None


def _merge_equal_rows(scaled: Array) -> tuple[Array, Ints]:
    """Return the distinct rows in lexicographic order, and the index among them of each row."""
    ranks = rank_rows(scaled)
    row_by_rank = np.full(len(ranks), -1)
    row_by_rank[ranks] = np.arange(len(ranks))
    is_used = row_by_rank >= 0
    return scaled[row_by_rank[is_used]], (np.cumsum(is_used) - 1)[ranks]


def _are_ties_improbable(points: Array) -> bool:
    """Return whether the features are so fine that equal rows must be copies."""
    sample = points[:: max(1, len(points) // 200)]
    return sum(2 * len(find_unique_values(column)) > len(sample) for column in sample.T) >= 3


def _probe_neighbours(points: Array) -> _Probe:
    rows = np.arange(len(points))
    if (probe_count := max(_MIN_PROBE_ROWS, _PROBE_DISTANCES // len(points))) < len(points):
        rows = np.random.default_rng(0).choice(len(points), probe_count, replace=False)
    count = min(_NEIGHBOUR_COUNT, len(points) - 1)
    neighbours, distances = _find_neighbours(points, rows, count)
    log_distances = np.log(np.maximum(distances, 1e-6))
    half_count = count // 2
    growth = np.median(log_distances[:, -1] - log_distances[:, half_count - 1])
    dimension = np.clip(np.log(count / half_count) / max(growth, 1e-9), 1, points.shape[1])
    max_mate_count = max(1, min(half_count, len(points) // _MIN_CLUSTER_COUNT) - 1)
    gaps = dimension * np.diff(log_distances[:, : max_mate_count + 1])
    # Prefer the outermost clear gap: two of three scans may be far closer than the third.
    mate_counts = (gaps * np.sqrt(np.arange(1, max_mate_count + 1))).argmax(axis=1) + 1
    return _Probe(rows, neighbours, distances, mate_counts, gaps[np.arange(len(rows)), mate_counts - 1])


def _find_neighbours(points: Array, rows: Ints, count: int) -> tuple[Ints, Floats]:
    """Return the indices of the `count` nearest other points of each of `rows`, and their ascending distances."""
    queries = points[rows]
    # The distances to a subsample bound those of the nearest neighbours, so that few candidates need sorting.
    sample_distances = _compute_squared_distances(queries, points[:: max(1, len(points) // (4 * _BLOCK_ROWS))])
    bounds = np.partition(sample_distances, count, axis=1)[:, count, None] * 1.001 + 1e-4
    query_blocks, neighbour_blocks, distance_blocks = [], [], []
    for start in range(0, len(points), _BLOCK_ROWS):
        block = _compute_squared_distances(queries, points[start : start + _BLOCK_ROWS])
        cells = np.flatnonzero(block <= bounds)
        query_blocks.append(cells // block.shape[1])
        neighbour_blocks.append(cells % block.shape[1] + start)
        distance_blocks.append(block.ravel()[cells])
    query_indices, candidates = np.concatenate(query_blocks), np.concatenate(neighbour_blocks)
    order = np.lexsort(
        (np.where(candidates == rows[query_indices], -np.inf, np.concatenate(distance_blocks)), query_indices)
    )
    starts = np.searchsorted(query_indices[order], np.arange(len(rows)))
    neighbours = candidates[order[starts[:, None] + np.arange(1, count + 1)]]
    # The matrix product loses the precision of small distances, so compute those again.
    distances = np.column_stack([_compute_paired_distances(queries, points[column]) for column in neighbours.T])
    order = np.argsort(distances, axis=1, kind="stable")
    return np.take_along_axis(neighbours, order, 1), np.take_along_axis(distances, order, 1)


def _compute_squared_distances(first: Array, second: Array) -> Array:
    """Return the mean squared difference of each pair of rows over the features that both have."""
    if np.isnan(first).any() or np.isnan(second).any():
        first_mask, second_mask = (~np.isnan(first)).astype(np.float32), (~np.isnan(second)).astype(np.float32)
        first, second = np.nan_to_num(first), np.nan_to_num(second)
        sums = np.hstack([first**2, first_mask, -2 * first]) @ np.hstack([second_mask, second**2, second]).T
        return _average_shared_features(sums, first_mask @ second_mask.T, first.shape[1])
    left = np.column_stack([-2 * first, np.einsum("ij,ij->i", first, first), np.ones(len(first), np.float32)])
    right = np.column_stack([second, np.ones(len(second), np.float32), np.einsum("ij,ij->i", second, second)])
    return np.asarray(left / first.shape[1] @ right.T)


def _compute_paired_distances(first: Array, second: Array) -> Floats:
    squares = (first - second) ** 2
    shared_counts = np.count_nonzero(~np.isnan(squares), axis=1)
    return np.sqrt(_average_shared_features(np.nansum(squares, axis=1), shared_counts, first.shape[1]), dtype=float)


def _average_shared_features(sums: Array, shared_counts: Array, feature_count: int) -> Array:
    """Return `sums / shared_counts`, or the largest possible distance if at most half of the features are shared."""
    return np.where(2 * shared_counts > feature_count, sums / np.maximum(shared_counts, 1), 100)


def _find_gap_rows(probe: _Probe) -> Bools:
    return np.asarray(probe.gaps * np.sqrt(probe.mate_counts) > -np.log(_GAP_PROBABILITY))


def _has_repeated_scans(probe: _Probe) -> bool:
    return bool(_find_gap_rows(probe).mean() > _MIN_GAP_FRACTION + 1 / np.sqrt(len(probe.rows)))


def _find_stable_features(points: Array, probe: _Probe) -> Bools | None:
    """Return a mask without the features that differ far more than the others between neighbours, or None."""
    differences = np.abs(points[probe.rows] - points[probe.neighbours[:, 0]])
    spreads = np.median(np.nan_to_num(differences), axis=0)
    is_stable = spreads <= 1.5 * np.median(spreads)
    return np.asarray(is_stable) if 3 <= is_stable.sum() < len(is_stable) else None


def _cluster_points(points: Array, probe: _Probe) -> Ints:
    """Return the connected component of each point under the near-duplicate links."""
    point_count, is_repeated = len(points), _has_repeated_scans(probe)
    has_gap = _find_gap_rows(probe) if is_repeated else probe.gaps > np.log(100 * len(probe.rows))
    is_complete = len(probe.rows) == point_count
    if not has_gap.any() or (not is_complete and has_gap.mean() < 0.02):
        return np.arange(point_count)
    # Measurement noise is similar in all rows, so one radius also finds the scans that have no clear gap.
    radius = 2 * float(np.median(probe.distances[has_gap, probe.mate_counts[has_gap] - 1]))
    mate_count = int(np.quantile(probe.mate_counts[has_gap], 0.75, method="higher"))
    if is_complete:
        neighbours, distances = probe.neighbours, probe.distances
    else:
        neighbours, distances = _search_within_radius(points, radius, mate_count)
    positions = np.arange(neighbours.shape[1])
    is_linked = (distances <= radius) & (positions < mate_count) & (is_repeated or not is_complete)
    if is_complete:
        is_linked |= has_gap[:, None] & (positions < probe.mate_counts[:, None])
    sources, targets = np.nonzero(is_linked)[0], neighbours[is_linked]
    # Only mutual links count, because one-way links chain unrelated rows.
    is_mutual = np.isin(targets * point_count + sources, sources * point_count + targets, kind="sort")
    labels = label_components(sources[is_mutual], targets[is_mutual], point_count)
    is_chain = np.bincount(labels)[labels] > point_count // 4
    return np.where(is_chain, point_count + np.arange(point_count), labels)


def _search_within_radius(points: Array, radius: float, count: int) -> tuple[Ints, Floats]:
    """Return `count` approximate nearest neighbours of each point and their distances; infinity if there is none."""
    from scipy.spatial import KDTree

    projected = np.nan_to_num(points)
    if points.shape[1] > _MAX_TREE_DIMENSIONS:
        sample = projected[:: max(1, len(points) // _MAX_SCALING_ROWS)]
        projected = projected @ np.linalg.eigh(np.cov(sample.T))[1][:, -_MAX_TREE_DIMENSIONS:]
    tree = KDTree(projected, balanced_tree=False)
    bound = radius * np.sqrt(points.shape[1])
    neighbours = np.empty((len(points), count), np.int64)
    # Queries in the tree's own order are faster, because they reuse the cache.
    neighbours[tree.indices] = tree.query(tree.data[tree.indices], count + 1, 1, distance_upper_bound=bound)[1][:, 1:]
    is_found = neighbours < len(points)
    neighbours[~is_found] = 0
    distances = np.column_stack([_compute_paired_distances(points, points[column]) for column in neighbours.T])
    return neighbours, np.where(is_found, distances, np.inf)
