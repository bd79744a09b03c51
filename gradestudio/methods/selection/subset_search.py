"""Feature search on one training set: the best subset of each size, and the choice of size.

Searches advance incrementally by size, so that several can run in lockstep and stop together.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.majority import MajorityPredictor
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.folds import make_folds
from gradestudio.methods.groups import compute_effective_sample_size
from gradestudio.methods.score_scale import ValuePrediction
from gradestudio.methods.selection import bands, separation
from gradestudio.methods.selection.cv_scorer import CrossValidationScorer, make_scorer
from gradestudio.methods.selection.scorer import SubsetScorer
from gradestudio.methods.selection.sequential import search_sequentially
from gradestudio.methods.selection.spec import SearchSpec, SearchStep
from gradestudio.methods.spectra.predictor import PreprocessedPredictor

INNER_FOLDS = 5
MAX_SEARCH_SAMPLES = 20_000
"""A search compares subsets and sizes on a seeded subsample of at most this many samples."""
_MIN_PLATEAU_LENGTH = 2


class InnerFolds:
    """Cross-validation folds within the training set of a search."""

    def __init__(self, data: TrainingSet, seed: int) -> None:
        if len(data) > MAX_SEARCH_SAMPLES:
            sampled_rows = np.random.default_rng(seed % 2**32).choice(len(data), MAX_SEARCH_SAMPLES, False)
            data = data.take(data.order[np.sort(sampled_rows)])
        self.data = data
        try:
            folds = make_folds(data, INNER_FOLDS, 1, seed)
        except ValueError:
            # A single group cannot be split, so ignore the groups. This may bias the search, but not its score on the
            # outer folds.
            folds = make_folds(replace(data, groups=None), INNER_FOLDS, 1, seed)
        self.test_masks: list[Bools] = [folds.assignment[0] == fold for fold in range(folds.n_folds)]
        self._units = folds.units

    def compute_effective_size(self, correct_masks: Sequence[Bools]) -> float:
        """Return the effective sample size of `correct_masks`, which has one array per fold."""
        is_correct = np.empty(len(self.data))
        for test_mask, fold_correct in zip(self.test_masks, correct_masks, strict=True):
            is_correct[test_mask] = fold_correct
        return compute_effective_sample_size(is_correct, self._units)


class SubsetSearch:
    """An incremental search that stores the best subset found for each size."""

    def __init__(self, data: TrainingSet, search: SearchSpec, context: TaskContext) -> None:
        allowed, forced = search.get_candidate_masks(data)
        self.can_revise_steps = search.is_sequential
        self.inner_folds: InnerFolds | None = None
        self.cv_scorer: CrossValidationScorer | None = None
        self._steps_by_size = {0: SearchStep(np.zeros_like(allowed), 0.0)}
        self._context = context
        self._min_size, self._max_size = max(1, int(forced.sum())), int(allowed.sum())
        self._step_batches: Iterator[list[SearchStep]] = iter(())
        if not self._max_size:
            return
        if search.is_sequential:
            self.inner_folds = inner_folds = InnerFolds(data, search.learner.seed)
            self.cv_scorer = CrossValidationScorer(inner_folds.data, inner_folds.test_masks, search.learner, context)
            self._step_batches = search_sequentially(self.cv_scorer, search, allowed, forced)
        else:
            self._step_batches = ([step] for step in _iter_separation_steps(data, search, context))

    def advance_to_size(self, size: int) -> None:
        """Continue the search until it has a subset of `size` features."""
        while self._clamp_size(size) not in self._steps_by_size:
            self._context.raise_if_cancelled()
            self._steps_by_size.update((step.size, step) for step in next(self._step_batches))

    def get_step(self, size: int) -> SearchStep:
        """Return the step for `size`, or for the nearest size that the usable features allow."""
        return self._steps_by_size[self._clamp_size(size)]

    def _clamp_size(self, size: int) -> int:
        return min(max(size, self._min_size), self._max_size)


def _iter_separation_steps(data: TrainingSet, search: SearchSpec, context: TaskContext) -> Iterator[SearchStep]:
    """Return the steps of the ranking, exact or random search that maximizes Φ."""
    scaling = str(search.settings.get("scaling", "range"))
    scatter = separation.FeatureSeparation.from_training_set(data, scaling, context)
    allowed, forced = search.get_candidate_masks(data)
    if search.method == "random":
        return separation.search_randomly(scatter, allowed, forced, search.learner.seed)
    run_search = separation.search_exactly if search.method == "exact" else separation.search_by_ranking
    return run_search(scatter, allowed, forced)


class SubsetEvaluation:
    """Results of the subsets of a `SubsetSearch` on the test samples of one split, by size."""

    def __init__(self, subset_search: SubsetSearch, scorer: SubsetScorer) -> None:
        self.subset_search, self.scorer = subset_search, scorer
        self.correct_masks: dict[int, Bools] = {}
        self.correct_counts: dict[int, int] = {}
        self._evaluated_steps: dict[int, SearchStep] = {}

    def evaluate_sizes(self, sizes: Sequence[int]) -> None:
        """Score the subsets of `sizes` that are new or that a floating search has revised.

        `sizes` must start with those of the previous call.
        """
        self.subset_search.advance_to_size(sizes[-1])
        if not self.subset_search.can_revise_steps:
            sizes = sizes[len(self._evaluated_steps) :]
        steps = ((size, self.subset_search.get_step(size)) for size in sizes)
        changed_steps = {size: step for size, step in steps if self._evaluated_steps.get(size) is not step}
        if changed_steps:
            subsets = np.array([step.subset for step in changed_steps.values()])
            correct_masks = self.scorer.compute_correct_masks(subsets)
            self.correct_masks.update(zip(changed_steps, correct_masks, strict=True))
            self.correct_counts.update(zip(changed_steps, correct_masks.sum(axis=1).tolist(), strict=True))
            self._evaluated_steps.update(changed_steps)


class SizeSelector:
    """A subset search that also selects the subset size, using only its training set."""

    def __init__(self, data: TrainingSet, search: SearchSpec, context: TaskContext) -> None:
        self.subset_search = SubsetSearch(data, search, context)
        self._is_forward = search.method == "forward"
        self._fold_evaluations: list[SubsetEvaluation] = []
        self._inner_folds = self.subset_search.inner_folds
        if not search.is_sequential and search.get_candidate_masks(data)[0].any():
            self._inner_folds = inner_folds = InnerFolds(data, search.learner.seed)
            self._fold_evaluations = [
                SubsetEvaluation(
                    SubsetSearch(inner_folds.data.take(~test_mask), search, context),
                    make_scorer(inner_folds.data, ~test_mask, test_mask, search.learner, context),
                )
                for test_mask in inner_folds.test_masks
            ]

    def advance_to_size(self, size: int) -> None:
        """Continue this search and those of the inner folds to `size`, without scoring their subsets."""
        self.subset_search.advance_to_size(size)
        for evaluation in self._fold_evaluations:
            evaluation.subset_search.advance_to_size(size)

    def evaluate_sizes(self, sizes: Sequence[int]) -> None:
        self.advance_to_size(sizes[-1])
        for evaluation in self._fold_evaluations:
            evaluation.evaluate_sizes(sizes)

    def select_size(self, sizes: Sequence[int]) -> int:
        """Return the size among `sizes` that the one-standard-error rule selects on the inner folds."""
        if self._inner_folds is None:
            return min(sizes)
        sizes = sorted(sizes)
        if cv_scorer := self.subset_search.cv_scorer:
            accuracy = np.array([self.subset_search.get_step(size).criterion for size in sizes])
            best_step = self.subset_search.get_step(sizes[accuracy.argmax()])
            correct_masks = cv_scorer.compute_correct_masks(best_step.subset)
        else:
            correct_counts = [[fold.correct_counts[size] for size in sizes] for fold in self._fold_evaluations]
            accuracy = np.sum(correct_counts, axis=0) / len(self._inner_folds.data)
            correct_masks = [fold.correct_masks[sizes[accuracy.argmax()]] for fold in self._fold_evaluations]
        effective_size = self._inner_folds.compute_effective_size(correct_masks)
        if self._is_forward:
            accuracy = _discard_gains_after_plateau(accuracy, effective_size)
        return apply_one_standard_error_rule(np.array(sizes), accuracy, effective_size)


def apply_one_standard_error_rule(sizes: Ints, accuracy: Floats, n: float) -> int:
    """Return the smallest size within one standard error of the best (Breiman et al. 1984)."""
    best_accuracy = float(accuracy.max())
    return int(sizes[accuracy >= best_accuracy - _compute_standard_error(best_accuracy, n)].min())


def _compute_standard_error(accuracy: float, n: float) -> float:
    """Return the Agresti-Coull standard error, which unlike Wald's is positive at an `accuracy` of 1."""
    adjusted_accuracy = (accuracy * n + 2) / (n + 4)
    return float(np.sqrt(adjusted_accuracy * (1 - adjusted_accuracy) / (n + 4)))


def _discard_gains_after_plateau(accuracy: Floats, n: float) -> Floats:
    """Return `accuracy` by ascending size, with 0 for sizes whose gain over an earlier plateau is within noise.

    On a plateau, forward search adds arbitrary features, and sooner or later one corrects a sample by chance.
    """
    kept_accuracy, best_index = np.zeros(len(accuracy)), 0
    kept_accuracy[0] = accuracy[0]
    for index in range(1, len(accuracy)):
        is_after_plateau = index - best_index > _MIN_PLATEAU_LENGTH
        min_gain = 2 * _compute_standard_error(accuracy[best_index], n) if is_after_plateau else 0
        if accuracy[index] > accuracy[best_index] + min_gain:
            kept_accuracy[index], best_index = accuracy[index], index
    return kept_accuracy


@single_threaded_blas
def select_subset(
    data: TrainingSet, search: SearchSpec, size: int | None = None, context: TaskContext = DEFAULT_CONTEXT
) -> SearchStep:
    """Return the best subset of `size` features; if `size` is None, also select the size."""
    data = data.trainable()
    sizes = search.list_sizes(data)
    if size is not None:
        size = min(max(size, min(sizes)), max(sizes))
        sizes = sizes if search.is_sequential else range(sizes[0], size + 1)
    silent_context = TaskContext(is_cancelled=context.is_cancelled, max_threads=context.max_threads)
    size_selector = None if size else SizeSelector(data, search, silent_context)
    subset_search = size_selector.subset_search if size_selector else SubsetSearch(data, search, silent_context)
    for completed_count, current_size in enumerate(sizes):
        context.report_progress(completed_count / len(sizes))
        subset_search.advance_to_size(current_size)
    if size_selector:
        size_selector.evaluate_sizes(sizes)
        size = size_selector.select_size(sizes)
    return subset_search.get_step(size or 0)


@dataclass(frozen=True)
class SelectingLearner:
    """A learner that selects features before fitting, so each fold makes its own selection."""

    search: SearchSpec
    size: int | None = None

    @property
    def settings(self) -> Mapping[str, object] | None:
        return self.search.learner.settings

    def __call__(self, data: TrainingSet, context: TaskContext = DEFAULT_CONTEXT) -> Predictor:
        band_data, search = bands.reduce_to_bands(data, self.search)
        if not search.get_candidate_masks(band_data)[0].any():
            return MajorityPredictor(data.n_features, data.grade_counts)
        selected = np.flatnonzero(select_subset(band_data, search, self.size, context.create_subtask(0, 0.9)).subset)
        features = bands.list_required_features(data, self.search, selected)
        subset, fit_context = data.with_features(features), context.create_subtask(0.9, 1)
        if not bands.list_spectrum_blocks(subset):
            classifier = search.learner(subset, fit_context)
            return SubsetPredictor(data.n_features, classifier.grade_counts, features, classifier)
        transform = bands.fit_band_transform(subset, self.search, bands.get_band_width(data, self.search))
        inputs = np.searchsorted(features, selected)
        input_data = band_data.with_features(selected)
        input_data.x[:] = transform.transform(subset.x)[:, inputs]  # Gaps are now filled from fewer channels.
        classifier = search.learner(input_data, fit_context)
        predictor = PreprocessedPredictor(len(features), classifier.grade_counts, transform, classifier, inputs)
        return SubsetPredictor(data.n_features, predictor.grade_counts, features, predictor)


@dataclass(frozen=True, eq=False)
class SubsetPredictor(Predictor):
    """A predictor that passes only `features` to an inner predictor.

    It is never serialized: a model file stores the inner predictor and lists only its features.
    """

    features: Ints
    predictor: Predictor

    @property
    def required_feature_count(self) -> int:
        return self.predictor.required_feature_count

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        return self.predictor.predict_probabilities(x[:, self.features], context)

    def predict_values(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> ValuePrediction | None:
        return self.predictor.predict_values(x[:, self.features], context)
