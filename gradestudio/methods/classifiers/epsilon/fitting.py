"""The fitting steps of all ε-voting variants: initial thresholds, tuning, manual overrides."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

import numpy as np

from gradestudio.core.arrays import Bools, Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.epsilon.leave_one_out import EpsilonSweep, LeaveOneOutScores
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.classifiers.registry.settings import EpsilonOverride
from gradestudio.methods.dataset import TrainingSet

# All samples vote, but a few thousand suffice to fit a few parameters per feature.
_MAX_SUBSAMPLE_SIZE = 20_000
_MIN_SUBSAMPLE_SIZE = 1_000
_SUBSAMPLE_CELLS = 2**22

# The multiples of ε that each tuning round tries, from coarse to fine.
_TUNING_FACTORS = ((0.5, 2, 0.25, 4), (0.7, 1.4, 0.5, 2), (0.85, 1.2))
# With more thresholds than this, all grades of a feature are tuned together.
_MAX_PER_GRADE_THRESHOLDS = 500


@dataclass(frozen=True, eq=False, kw_only=True)
class EpsilonFitter(ABC):
    """Fits one ε-voting variant to `data`. The other fields are the classifier's settings."""

    tunes_each_grade: ClassVar[bool] = True

    data: TrainingSet
    seed: int
    thresholds: str
    tune: bool
    by_hand: tuple[EpsilonOverride, ...]

    def __post_init__(self) -> None:
        n_features, n_grades = self.data.n_features, self.data.n_grades
        for override in self.by_hand:
            if override.feature >= n_features or max(override.by_grade, default=0) >= n_grades:
                raise DataError(tr("The values set by hand do not fit these features and grades."))

    @abstractmethod
    def fit_initial(self, context: TaskContext) -> EpsilonPredictor:
        """Return the model with its initial thresholds and every feature enabled."""

    def refit_with_epsilon(
        self, model: EpsilonPredictor, epsilon: Floats, is_enabled: Bools, context: TaskContext
    ) -> EpsilonPredictor:
        """Return `model` with `epsilon` and `is_enabled`, refitting whatever depends on them."""
        return replace(model, epsilon=epsilon, feature_weights=is_enabled.astype(np.float64))

    @abstractmethod
    def score_leave_one_out(
        self, model: EpsilonPredictor, sample: TrainingSet, context: TaskContext
    ) -> LeaveOneOutScores:
        """Return the leave-one-out scores of `sample`, which is all or part of the training data."""

    def fit(self, context: TaskContext) -> EpsilonPredictor:
        if not self.get_enabled_mask(self.by_hand).any():
            raise DataError(tr("Every feature that varies is switched off. Switch one on."))
        return self.apply_overrides(self.fit_automatic(context), context)

    @property
    def pinned_overrides(self) -> tuple[EpsilonOverride, ...]:
        """The overrides in `by_hand` on which `fit_automatic` depends."""
        return tuple(override for override in self.by_hand if override.held and self.tune)

    def fit_automatic(self, context: TaskContext) -> EpsilonPredictor:
        """Fit and optionally tune the model. A later override of one ε changes no other ε."""
        if not self.tune:
            return self.fit_initial(context)
        model = self.fit_initial(context.create_subtask(0, 0.1))
        epsilon = self._merge_overrides(model.epsilon, self.pinned_overrides)
        is_enabled = self.get_enabled_mask(self.pinned_overrides)
        is_tunable = is_enabled & ~self.data.is_category
        is_tunable[[override.feature for override in self.pinned_overrides]] = False
        model = self.refit_with_epsilon(model, epsilon, is_enabled, context)
        for round_index, factors in enumerate(_TUNING_FACTORS):
            subtask = context.create_subtask(0.1 + 0.3 * round_index, 0.4 + 0.3 * round_index)
            scores = self.score_leave_one_out(model, self.subsample, subtask.create_subtask(0, 0.1))
            features = np.flatnonzero(is_tunable & (model.feature_weights > 0))
            for index, feature in enumerate(features.tolist()):
                subtask.report_progress(0.1 + 0.9 * index / len(features))
                sweep = EpsilonSweep(scores, feature)
                scores = sweep.apply_epsilon(self._tune_feature(sweep, factors, context))
            model = self.refit_with_epsilon(model, scores.model.epsilon, is_enabled, context)
        return model

    def apply_overrides(self, model: EpsilonPredictor, context: TaskContext) -> EpsilonPredictor:
        if not self.by_hand:
            return model
        epsilon = self._merge_overrides(model.epsilon, self.by_hand)
        return self.refit_with_epsilon(model, epsilon, self.get_enabled_mask(self.by_hand), context)

    def get_enabled_mask(self, overrides: Iterable[EpsilonOverride]) -> Bools:
        """Return a mask of the features that vary and are not disabled by `overrides`."""
        is_enabled = self.data.varies.copy()
        is_enabled[[override.feature for override in overrides if override.off]] = False
        return is_enabled

    @cached_property
    def subsample(self) -> TrainingSet:
        return _draw_stratified_subsample(self.data, self.seed)

    def _merge_overrides(self, epsilon: Floats, overrides: Iterable[EpsilonOverride]) -> Floats:
        epsilon = epsilon.copy()
        for override in overrides:
            if override.epsilon is not None:
                epsilon[override.feature] = override.epsilon
            epsilon[override.feature, list(override.by_grade)] = list(override.by_grade.values())
        epsilon[self.data.is_category] = 0
        return epsilon

    def _tune_feature(self, sweep: EpsilonSweep, factors: tuple[float, ...], context: TaskContext) -> Floats:
        """Return the ε of one feature after a greedy search: for all grades together, then for each."""
        best_epsilon: Floats = sweep.epsilon
        grades = np.arange(len(best_epsilon))
        grade_masks = [grades >= 0]
        if self.tunes_each_grade and self.data.n_features * len(grades) <= _MAX_PER_GRADE_THRESHOLDS:
            grade_masks += [grades == grade for grade in np.flatnonzero(self.data.grade_counts)]
        min_loss = sweep.compute_loss(best_epsilon)
        for grade_mask in grade_masks:
            for candidate in [np.where(grade_mask, best_epsilon * factor, best_epsilon) for factor in factors]:
                context.raise_if_cancelled()
                if (loss := sweep.compute_loss(candidate)) < min_loss * (1 - 1e-9):
                    best_epsilon, min_loss = candidate, loss
        return best_epsilon


def _draw_stratified_subsample(data: TrainingSet, seed: int) -> TrainingSet:
    """Return `data` in canonical order, or if it is large a reweighted stratified subsample.

    Rare grades are oversampled.
    """
    grades = np.flatnonzero(data.grade_counts)
    target_size = _SUBSAMPLE_CELLS // (data.n_features * len(grades))
    target_size = min(max(target_size, _MIN_SUBSAMPLE_SIZE), _MAX_SUBSAMPLE_SIZE)
    if len(data) <= target_size:
        return data.take(data.order)
    rng = np.random.default_rng(seed)
    quotas = np.maximum(data.grade_counts * target_size // len(data), 1 + target_size // (4 * len(grades)))
    quotas = np.minimum(quotas, data.grade_counts)
    sorted_grades = data.y[data.order]
    draws = [rng.choice(data.order[sorted_grades == grade], quotas[grade], replace=False) for grade in grades]
    sample = data.take(np.concatenate(draws))
    sampling_weights = data.grade_counts[sample.y] / quotas[sample.y]
    return replace(sample, weights=sample.weights * sampling_weights)
