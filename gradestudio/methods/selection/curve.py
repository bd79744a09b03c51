"""Accuracy by subset size: a search on all samples, scored by repeating it inside each fold."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from operator import is_not

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.folds import Folds
from gradestudio.methods.groups import compute_effective_sample_size
from gradestudio.methods.intervals import Estimate, round_sample_size, wilson_interval
from gradestudio.methods.selection.bands import reduce_to_bands
from gradestudio.methods.selection.cv_scorer import make_scorer
from gradestudio.methods.selection.spec import DEFAULT_SELECTION_MODEL, SearchSpec
from gradestudio.methods.selection.subset_search import SizeSelector, SubsetEvaluation

_TARGET_BATCH_SECONDS = 0.15  # Faster batches double in size. Results are unaffected.
_BATCH_GROWTH_SECONDS = 3  # Batches lengthen over time to limit the reporting overhead.
# Building a partial curve costs time for each completed size, so batches grow in proportion to their number.
_MIN_BATCH_FRACTION = 0.15
_SETUP_PROGRESS = 0.1


@dataclass(frozen=True, eq=False)
class SelectionCurve:
    """Search results by ascending subset size. `subsets` and `criterion` use all samples."""

    sizes: Ints
    subsets: Bools
    """Feature masks of shape (sizes, features)."""
    criterion: Floats
    """Φ, or a sequential search's inner cross-validated accuracy, which is optimistic."""
    reliability: Floats
    """Training accuracy for `nearest-spread`; NaN for other classifiers."""
    accuracy: Floats
    """Shape (sizes, 4): `Estimate` value, low, high and n, with the subset selected per fold."""
    selection_counts: Array
    """Shape (sizes, features): the number of folds that selected each feature."""
    recommended_size: int
    recommended_accuracy: Estimate
    """Accuracy with both the subset and its size selected inside each fold."""
    fold_sizes: Ints
    """The size that each fold selected."""
    full_accuracy: Estimate
    """Accuracy with every feature that is not banned."""
    majority_accuracy: float
    """Accuracy of always predicting the most frequent grade."""

    def get_size_index(self, size: int) -> int:
        return size - int(self.sizes[0])

    def get_accuracy(self, size: int) -> Estimate:
        value, low, high, n = self.accuracy[self.get_size_index(size)].tolist()
        return Estimate(value, low, high, int(n))

    def get_reported_accuracy(self, size: int) -> Estimate:
        """Return the accuracy to report; at the recommended size it includes size selection."""
        return self.recommended_accuracy if size == self.recommended_size else self.get_accuracy(size)

    @property
    def reported_accuracy(self) -> Floats:
        """`accuracy` with the row of the recommended size replaced as in `get_reported_accuracy`."""
        accuracy = self.accuracy.copy()
        accuracy[self.get_size_index(self.recommended_size)] = self.recommended_accuracy[:4]
        return accuracy

    @property
    def is_better_than_majority(self) -> bool:
        return self.recommended_accuracy.low > self.majority_accuracy

    @property
    def max_reliability_size(self) -> int | None:
        """The smallest size with the highest reliability (the published selection rule)."""
        has_reliability = not np.isnan(self.reliability).any()
        return int(self.sizes[self.reliability.argmax()]) if has_reliability else None


class _SplitSearch:
    """A search on the `train_mask` samples, evaluated on the `test_mask` samples, if any."""

    def __init__(
        self, data: TrainingSet, train_mask: Bools, test_mask: Bools | None, search: SearchSpec, context: TaskContext
    ) -> None:
        data, search = reduce_to_bands(data, search, train_mask)
        self.size_selector = SizeSelector(data if train_mask.all() else data.take(train_mask), search, context)
        self.evaluations: list[SubsetEvaluation] = []
        if test_mask is not None:
            scorer = make_scorer(data, train_mask, test_mask, search.learner, context)
            self.evaluations.append(SubsetEvaluation(self.size_selector.subset_search, scorer))

    def evaluate_sizes(self, sizes: Sequence[int]) -> None:
        self.size_selector.evaluate_sizes(sizes)
        for evaluation in self.evaluations:
            evaluation.evaluate_sizes(sizes)


@single_threaded_blas
def compute_selection_curve(
    data: TrainingSet, search: SearchSpec, folds: Folds, context: TaskContext = DEFAULT_CONTEXT
) -> SelectionCurve:
    """Run `search` on `data` and inside each of `folds`, and return the selection curve.

    Partial curves are published to `context`; each equals the result of a search over only those sizes. Sample weights
    must be positive. Only the first repeat of `folds` is used.
    """
    band_data, band_search = reduce_to_bands(data, search)
    sizes = band_search.list_sizes(band_data.trainable())
    context = replace(context, executor=None)  # Stateful searches must share one process.
    silent_context = TaskContext(is_cancelled=context.is_cancelled, max_threads=1)
    test_masks = [folds.assignment[0] == fold for fold in range(folds.n_folds)]
    all_rows = np.ones(len(data), bool)
    splits = [(all_rows, all_rows if search.learner.name == DEFAULT_SELECTION_MODEL else None)]
    splits += [(~test_mask, test_mask) for test_mask in test_masks]
    factories = [partial(_call_without_context, _SplitSearch, data, *split, search, silent_context) for split in splits]
    search_by_index = dict(context.create_subtask(0, _SETUP_PROGRESS).run_tasks(factories))
    split_searches = [search_by_index[index] for index in range(len(splits))]
    builder = _CurveBuilder(band_data, band_search, folds, split_searches)
    search_context = context.create_subtask(_SETUP_PROGRESS, 1)
    completed_count, batch_size, start = 0, 1, time.monotonic()
    while True:
        batch_start, previous_count = time.monotonic(), completed_count
        completed_count = min(completed_count + batch_size, len(sizes))
        batch_context = search_context.create_subtask(previous_count / len(sizes), completed_count / len(sizes))
        reached_sizes = sizes[:completed_count]
        if search.method in ("exact", "ranking"):
            # These searches make many short NumPy calls, so threads would only contend for the GIL.
            for split_search in split_searches:
                split_search.size_selector.advance_to_size(reached_sizes[-1])
        tasks = [partial(_call_without_context, split.evaluate_sizes, reached_sizes) for split in split_searches]
        list(batch_context.run_tasks(tasks))
        curve = builder.build_curve(sorted(reached_sizes))
        if completed_count == len(sizes):
            return curve
        context.publish_partial_result(curve)
        target_seconds = _TARGET_BATCH_SECONDS * (1 + (batch_start - start) / _BATCH_GROWTH_SECONDS)
        batch_size = batch_size * 2 if time.monotonic() - batch_start < target_seconds else batch_size // 2
        batch_size = max(batch_size, 1, int(_MIN_BATCH_FRACTION * completed_count))


def _call_without_context[T](function: Callable[..., T], *arguments: object) -> T:
    """Call `function` without the last argument, the per-batch context that `run_tasks` appends.

    That context ends with the batch, whereas a search outlives it.
    """
    return function(*arguments[:-1])


class _CurveBuilder:
    """Builds a `SelectionCurve` from `searches`: the search on all samples, followed by one per fold."""

    def __init__(self, data: TrainingSet, search: SearchSpec, folds: Folds, searches: list[_SplitSearch]) -> None:
        self._full_search, self._fold_searches, self._units = searches[0], searches[1:], folds.units
        self._fold_evaluations = [split_search.evaluations[0] for split_search in self._fold_searches]
        self._majority_accuracy = float(data.grade_counts.max() / len(data))
        self._size_cache: dict[int, tuple[list[Bools], Estimate, Array]] = {}
        allowed = search.get_candidate_masks(data)[0][None]
        correct_masks = [fold.scorer.compute_correct_masks(allowed)[0] for fold in self._fold_evaluations]
        self._full_accuracy = self._estimate_accuracy(correct_masks)

    def build_curve(self, sizes: list[int]) -> SelectionCurve:
        steps = [self._full_search.size_selector.subset_search.get_step(size) for size in sizes]
        estimates, selection_counts = zip(*map(self._aggregate_folds, sizes), strict=True)
        fold_sizes = [split_search.size_selector.select_size(sizes) for split_search in self._fold_searches]
        fold_masks = [fold.correct_masks[size] for fold, size in zip(self._fold_evaluations, fold_sizes, strict=True)]
        reliability = np.full(len(sizes), np.nan)
        for evaluation in self._full_search.evaluations:
            reliability[:] = [evaluation.correct_counts[size] / len(self._units) for size in sizes]
        return SelectionCurve(
            sizes=np.array(sizes),
            subsets=np.array([step.subset for step in steps]),
            criterion=np.array([step.criterion for step in steps]),
            reliability=reliability,
            accuracy=np.array([estimate[:4] for estimate in estimates], float),
            selection_counts=np.array(selection_counts),
            recommended_size=self._full_search.size_selector.select_size(sizes),
            recommended_accuracy=self._estimate_accuracy(fold_masks),
            fold_sizes=np.array(fold_sizes),
            full_accuracy=self._full_accuracy,
            majority_accuracy=self._majority_accuracy,
        )

    def _aggregate_folds(self, size: int) -> tuple[Estimate, Array]:
        """Return the cached accuracy and per-feature selection counts of `size` over the folds."""
        correct_masks = [evaluation.correct_masks[size] for evaluation in self._fold_evaluations]
        if size not in self._size_cache or any(map(is_not, correct_masks, self._size_cache[size][0], strict=True)):
            subsets = [evaluation.subset_search.get_step(size).subset for evaluation in self._fold_evaluations]
            selection_counts = np.asarray(np.sum(subsets, 0), np.uint8)
            self._size_cache[size] = correct_masks, self._estimate_accuracy(correct_masks), selection_counts
        return self._size_cache[size][1:]

    def _estimate_accuracy(self, correct_masks: list[Bools]) -> Estimate:
        is_correct = np.empty(len(self._units))
        for evaluation, fold_correct in zip(self._fold_evaluations, correct_masks, strict=True):
            is_correct[evaluation.scorer.test_mask] = fold_correct
        n = compute_effective_sample_size(is_correct, self._units)
        low, high = wilson_interval(is_correct.mean(), n)
        return Estimate(float(is_correct.mean()), float(low), float(high), int(round_sample_size(n)))
