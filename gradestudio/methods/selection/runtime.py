"""Runtime estimates for feature searches, computed from the shape of the table."""

import numpy as np

from gradestudio.methods.classifiers.registry import get_classifier_spec, runtime
from gradestudio.methods.classifiers.registry.runtime import TableShape
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.selection.bands import reduce_to_bands
from gradestudio.methods.selection.spec import SearchSpec
from gradestudio.methods.selection.subset_search import INNER_FOLDS, MAX_SEARCH_SAMPLES

_FLOATING_FACTOR = 2.0  # Floating search scores about this many times more subsets.


def estimate_selection_seconds(data: TrainingSet, search: SearchSpec) -> float:
    """Estimate the single-core seconds of `select_subset` and the final fit.

    `compute_selection_curve` repeats this work in each fold.
    """
    data, search = reduce_to_bands(data, search)
    sizes, full_shape = search.list_sizes(data), TableShape.from_data(data)
    allowed_count, forced_count = (int(mask.sum()) for mask in search.get_candidate_masks(data))
    fold_shape = full_shape._replace(samples=min(full_shape.samples, MAX_SEARCH_SAMPLES) * 4 // 5)
    columns_per_feature = full_shape.columns / data.n_features
    if search.method == "forward":
        visited_sizes = np.arange(forced_count + 1, max(sizes) + 1)
        candidate_counts = allowed_count + 1 - visited_sizes
    elif search.method == "backward":
        visited_sizes = np.arange(min(sizes), allowed_count)
        candidate_counts = visited_sizes + 1 - forced_count
    else:
        visited_sizes, candidate_counts = np.array(sizes), np.ones(len(sizes), np.int64)
    seconds = INNER_FOLDS * sum(
        count * _estimate_subset_seconds(fold_shape._replace(columns=round(size * columns_per_feature)), search, count)
        for size, count in zip(visited_sizes.tolist(), candidate_counts.tolist(), strict=True)
    )
    if search.is_sequential and search.floating and search.costs is None:
        seconds *= _FLOATING_FACTOR
    if search.method == "random":
        seconds += (1 + INNER_FOLDS) * len(sizes) * (2e-3 + 1.5e-5 * allowed_count)
    final_shape = full_shape._replace(columns=round(max(sizes) * columns_per_feature))
    seconds += get_classifier_spec(search.learner.name).estimate_seconds(final_shape, search.learner.settings)
    seconds += runtime.estimate_preprocessing_seconds(full_shape, {})
    return float(seconds + INNER_FOLDS * runtime.estimate_preprocessing_seconds(fold_shape, {}))


def _estimate_subset_seconds(shape: TableShape, search: SearchSpec, batch_size: int) -> float:
    """Estimate the seconds to score one of `batch_size` similar subsets on one fold."""
    if search.learner.name == "nearest-spread":
        seconds_per_sample = 3e-9 * shape.grades * (1 + shape.columns / 64)
        return 2e-4 / batch_size + 1e-8 * shape.columns + seconds_per_sample * shape.samples / 4
    if search.learner.name == "gravity-knn":
        k = int(str(search.settings["k"]))
        subset_seconds = runtime.estimate_search_seconds(shape._replace(columns=min(shape.columns, 4)), k)
        return subset_seconds + (1e-3 + runtime.estimate_search_seconds(shape, k)) / batch_size
    if search.learner.name == "lda":
        system_size = shape.columns if batch_size > 1 else min(shape.columns, shape.samples)
        solve_seconds = 2e-4 + 2e-10 * shape.columns * system_size**2
        seconds_per_grade = 1e-8 * shape.columns + 3e-9 * (1 + shape.columns / 32) * shape.samples / 4
        return solve_seconds / batch_size + shape.grades * seconds_per_grade
    # On a small table, setup takes longer than fitting.
    setup_seconds = 2e-3 + 1e-4 * shape.columns
    return setup_seconds + get_classifier_spec(search.learner.name).estimate_seconds(shape, search.learner.settings)
