"""Gradient boosting of small trees on binned features. Each leaf updates every grade's score.

The trees are grown directly into `TreeEnsemble` arrays: scikit-learn's histogram boosting has no public export, and
LightGBM needs an OpenMP library that a minimal system lacks.
"""

from functools import partial

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.calibration import fit_calibrated
from gradestudio.methods.classifiers.core.jit import compile_kernel
from gradestudio.methods.classifiers.core.preprocessing import fit_robust_scaling
from gradestudio.methods.classifiers.core.scorer import (
    PreprocessedData,
    SoftmaxPredictor,
    compute_probabilities,
    normalize_weights,
)
from gradestudio.methods.classifiers.registry.runtime import MAX_BOOSTING_SAMPLES, count_split_columns
from gradestudio.methods.classifiers.trees.arrays import TreeEnsemble, to_float32
from gradestudio.methods.dataset import TrainingSet

_BIN_COUNT = 64
_SUBSAMPLE_FRACTION = 0.8
_RIDGE = 1.0
_MAX_NEWTON_STEP = 4.0


def fit_scorer(
    data: TrainingSet, context: TaskContext, seed: int, trees: int, rate: float, depth: int, leaf_samples: int
) -> TreeEnsemble:
    n_samples, rng = len(data), np.random.default_rng(seed)
    x, weights = to_float32(data.x), normalize_weights(data)
    edges, bins = _bin_features(x, context)
    priors = np.log(np.bincount(data.y, weights) / n_samples + 1e-12)
    scores = np.tile(priors, (n_samples, 1))
    subsample_size = min(MAX_BOOSTING_SAMPLES, int(np.ceil(_SUBSAMPLE_FRACTION * n_samples)))
    fitted_trees = []
    for index in range(trees):
        context.report_progress(index / trees)
        rows = np.sort(rng.choice(n_samples, subsample_size, replace=False, shuffle=False))
        probabilities = compute_probabilities(scores[rows], 1.0, data.grade_counts)
        derivatives = _compute_derivatives(probabilities, data.y[rows], weights[rows])
        column_order = rng.permutation(data.n_features)
        columns, split_bins, children, newton_steps = _grow_tree(
            bins, rows, derivatives, column_order, count_split_columns(data.n_features), depth, leaf_samples
        )
        outputs = rate * np.clip(newton_steps, -_MAX_NEWTON_STEP, _MAX_NEWTON_STEP)
        if not index:
            scores[:], outputs = 0, outputs + priors
        nodes = np.arange(len(columns))
        fitted_trees.append(TreeEnsemble.from_nodes(columns, edges[columns, split_bins], children, nodes, outputs))
        fitted_trees[-1].accumulate_scores(scores, x)
    return TreeEnsemble.from_ensembles(fitted_trees)


def fit_predictor(
    data: TrainingSet, seed: int, context: TaskContext, trees: int, rate: float, depth: int, leaf_samples: int
) -> SoftmaxPredictor:
    learner = partial(fit_scorer, seed=seed, trees=trees, rate=rate, depth=depth, leaf_samples=leaf_samples)
    return fit_calibrated(PreprocessedData.from_data(data, fit_robust_scaling, context), learner, seed, context)


def _bin_features(x: Array, context: TaskContext) -> tuple[Array, Array]:
    """Return the upper bin edges, shape (columns, bins), and the bins, shape (columns, samples)."""
    edges = np.zeros((x.shape[1], _BIN_COUNT), np.float32)
    bins = np.empty(x.shape[::-1], np.uint8)
    ranks = np.arange(1, _BIN_COUNT) * len(x) // _BIN_COUNT
    for index, column in enumerate(x.T):
        context.raise_if_cancelled()
        sorted_values = np.sort(column)
        boundaries = np.flatnonzero(sorted_values[1:] > sorted_values[:-1])
        if len(boundaries) >= _BIN_COUNT:
            boundaries = np.unique(boundaries[np.minimum(np.searchsorted(boundaries, ranks), len(boundaries) - 1)])
        midpoints = (sorted_values[boundaries] + sorted_values[boundaries + 1]) / 2
        edges[index, : len(boundaries)] = midpoints
        bins[index] = np.searchsorted(midpoints, column)
    return edges, bins


@compile_kernel
def _compute_derivatives(probabilities: Floats, grades: Ints, weights: Floats) -> Floats:
    """Return one row per sample: the residual per grade, the curvature per grade, and a count of 1."""
    n_samples, n_grades = probabilities.shape
    derivatives = np.ones((n_samples, 2 * n_grades + 1))
    for i in range(n_samples):
        for grade in range(n_grades):
            probability = probabilities[i, grade]
            derivatives[i, grade] = weights[i] * ((grades[i] == grade) - probability)
            derivatives[i, n_grades + grade] = weights[i] * probability * (1 - probability)
    return derivatives


@compile_kernel
def _grow_tree(
    bins: Array,
    rows: Ints,
    derivatives: Floats,
    column_order: Ints,
    columns_per_split: int,
    depth: int,
    leaf_samples: int,
) -> tuple[Ints, Ints, Ints, Floats]:
    """Return each node's column, last left bin, children (-1 for a leaf) and Newton step.

    Successive nodes try the next `columns_per_split` entries of `column_order`, cyclically.
    """
    width, n_grades = derivatives.shape[1], derivatives.shape[1] // 2
    max_nodes = min(2 << depth, 2 * len(rows))
    columns, split_bins = np.zeros(max_nodes, np.int64), np.zeros(max_nodes, np.int64)
    children, newton_steps = np.full((max_nodes, 2), -1), np.zeros((max_nodes, n_grades))
    starts, ends, depths = (np.zeros(max_nodes, np.int64), np.zeros(max_nodes, np.int64), np.zeros(max_nodes, np.int64))
    members, right_members = np.arange(len(rows)), np.empty(len(rows), np.int64)
    total, histogram = np.empty(width), np.empty((_BIN_COUNT, width))
    ends[0], n_nodes, column_cursor = len(rows), 1, 0
    for node in range(max_nodes):
        if node == n_nodes:
            break
        node_members = members[starts[node] : ends[node]]
        total[:] = 0
        for member in node_members:
            for k in range(width):
                total[k] += derivatives[member, k]
        parent_gain = 0.0
        for grade in range(n_grades):
            newton_steps[node, grade] = total[grade] / (total[n_grades + grade] + _RIDGE)
            parent_gain += total[grade] * newton_steps[node, grade]
        if depths[node] == depth or len(node_members) < 2 * leaf_samples:
            continue
        best_gain = min_gain = parent_gain + 1e-6
        for _ in range(columns_per_split):
            column, column_cursor = column_order[column_cursor], (column_cursor + 1) % len(column_order)
            histogram[:] = 0
            for member in node_members:
                bin_index = bins[column, np.uint64(rows[member])]
                for k in range(width):
                    histogram[bin_index, k] += derivatives[member, k]
            gain, split_bin = _find_best_split(histogram, total, leaf_samples)
            if gain > best_gain:
                best_gain, columns[node], split_bins[node] = gain, column, split_bin
        if best_gain == min_gain:
            continue
        left_count = right_count = 0
        for member in node_members:
            is_right = bins[columns[node], rows[member]] > split_bins[node]
            node_members[left_count] = right_members[right_count] = member
            left_count, right_count = left_count + 1 - is_right, right_count + is_right
        for i in range(right_count):
            node_members[left_count + i] = right_members[i]
        for side in range(2):
            children[node, side], depths[n_nodes] = n_nodes, depths[node] + 1
            starts[n_nodes] = starts[node] + side * left_count
            ends[n_nodes] = starts[node] + left_count + side * right_count
            n_nodes += 1
    return columns[:n_nodes], split_bins[:n_nodes], children[:n_nodes], newton_steps[:n_nodes]


@compile_kernel
def _find_best_split(histogram: Floats, total: Floats, leaf_samples: int) -> tuple[float, int]:
    """Return the largest second-order gain and its last left bin. Overwrites `histogram`."""
    count_column, n_grades = len(total) - 1, len(total) // 2
    best_gain, split_bin, previous_bin = 0.0, 0, -1
    for bin_index in range(_BIN_COUNT - 1):
        if not histogram[bin_index, count_column]:
            continue
        if previous_bin >= 0:
            for k in range(len(total)):
                histogram[bin_index, k] += histogram[previous_bin, k]
        previous_bin = bin_index
        left_count = histogram[bin_index, count_column]
        if min(left_count, total[count_column] - left_count) < leaf_samples:
            continue
        gain = 0.0
        for grade in range(n_grades):
            residual, curvature = histogram[bin_index, grade], histogram[bin_index, n_grades + grade]
            gain += residual**2 / (curvature + _RIDGE)
            gain += (total[grade] - residual) ** 2 / (total[n_grades + grade] - curvature + _RIDGE)
        if gain > best_gain:
            best_gain, split_bin = gain, bin_index
    return best_gain, split_bin
