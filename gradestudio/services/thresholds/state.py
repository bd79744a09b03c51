"""An ε-voting model with its leave-one-out scores, cached for incremental updates."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.epsilon.calibrated import CalibratedEpsilonFitter
from gradestudio.methods.classifiers.epsilon.fitting import EpsilonFitter
from gradestudio.methods.classifiers.epsilon.leave_one_out import LeaveOneOutScores
from gradestudio.methods.classifiers.epsilon.published import PublishedEpsilonFitter
from gradestudio.methods.classifiers.epsilon.support_sets import SupportSetFitter
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.intervals import compute_ratio
from gradestudio.methods.spectra.predictor import SpectralTransform, fit_transform
from gradestudio.project import Snapshot
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.training.fitting import TrainingData, build_learner, build_training_data

TUNABLE_RULES: Mapping[str, type[EpsilonFitter]] = {
    "epsilon": CalibratedEpsilonFitter,
    "epsilon-paper": PublishedEpsilonFitter,
    "epsilon-support": SupportSetFitter,
}
"""The rule class of each model that supports manual tuning."""


@dataclass(frozen=True, eq=False)
class ThresholdTuningState:
    """The model that training `config` produces, and its leave-one-out results."""

    revision: int
    config: TrainingConfig
    training: TrainingData
    rule: EpsilonFitter
    automatic_model: EpsilonPredictor
    """The model before manual overrides are applied."""
    scores: LeaveOneOutScores
    predicted: Ints
    """The leave-one-out predicted grade of each sample."""
    confusion: Ints
    transform: SpectralTransform | None = None
    """The preprocessing that `training` has undergone."""

    @property
    def model(self) -> EpsilonPredictor:
        return self.scores.model

    @cached_property
    def is_enabled(self) -> Bools:
        """Mask of the features that vary and are not disabled."""
        return self.rule.get_enabled_mask(self.rule.by_hand)

    @property
    def has_weights(self) -> bool:
        return isinstance(self.rule, CalibratedEpsilonFitter)

    @cached_property
    def spans(self) -> Floats:
        """The scale of ε by feature: the mean interquartile range (IQR) within a grade."""
        references, spans = self.model.references, np.zeros(len(self.is_enabled))
        for feature in references.usable_features:
            sorted_values = [references.get_sorted_values(feature, grade) for grade in self.model.precedence]
            sorted_values = [values for values in sorted_values if len(values)]
            iqrs = [values[-1 - len(values) // 4] - values[len(values) // 4] for values in sorted_values]
            full_range = max(values[-1] for values in sorted_values) - min(values[0] for values in sorted_values)
            spans[feature] = np.mean(iqrs) or full_range / 4
        return spans

    @property
    def default_feature(self) -> int:
        """The feature to show first: the enabled numeric feature with the largest weight."""
        data = self.training.data
        return int(np.lexsort((-self.model.feature_weights, ~self.is_enabled, data.is_category))[0])

    def compute_relative_epsilon(self) -> Floats:
        """Return ε divided by each feature's span; NaN for disabled and categorical features."""
        has_epsilon = self.is_enabled & ~self.training.data.is_category
        return compute_ratio(self.model.epsilon, (self.spans * has_epsilon)[:, None])

    def has_same_data(self, snapshot: Snapshot, config: TrainingConfig) -> bool:
        """Return whether `snapshot` and `config` give the training data of this state."""
        signature = self.revision, self.config.attribute, self.config.label_source
        return signature == (snapshot.revision, config.attribute, config.label_source)

    def is_current(self, snapshot: Snapshot, config: TrainingConfig) -> bool:
        return (self.revision, self.config) == (snapshot.revision, config)

    def get_cell_sample_keys(self, actual: int, predicted: int) -> Ints:
        keys: Ints = self.training.keys[(self.training.data.y == actual) & (self.predicted == predicted)]
        return keys

    def get_misclassified_keys(self) -> Ints:
        keys: Ints = self.training.keys[self.predicted != self.training.data.y]
        return keys


def build_tuning_state(
    snapshot: Snapshot,
    config: TrainingConfig,
    previous: ThresholdTuningState | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> ThresholdTuningState:
    """Fit and score `config`, reusing the parts of `previous` that are still valid."""
    if previous and not previous.has_same_data(snapshot, config):
        previous = None
    training, transform = (previous.training, previous.transform) if previous else prepare_training(snapshot, config)
    rule = create_rule(TUNABLE_RULES[config.model], training, config)
    if previous and _has_same_automatic_model(previous, config, rule):
        automatic_model = previous.automatic_model
    elif rule.tune:
        context.report_progress(0.05, tr("Tune all ε"))
        automatic_model = context.create_subtask(0.05, 0.8).run_task(rule.fit_automatic)
    else:
        automatic_model = rule.fit_automatic(context.create_subtask(0.05, 0.5))
    model = rule.apply_overrides(automatic_model, context)
    scores = rule.score_leave_one_out(model, training.data, context.create_subtask(0.8 if rule.tune else 0.5, 1))
    predicted = scores.predict_grades()
    confusion = scores.compute_confusion_matrix(predicted)
    state = ThresholdTuningState(
        snapshot.revision, config, training, rule, automatic_model, scores, predicted, confusion, transform
    )
    _ = state.spans, state.is_enabled  # fill the caches off the UI thread
    return state


def create_rule(rule_class: type[EpsilonFitter], training: TrainingData, config: TrainingConfig) -> EpsilonFitter:
    settings: dict[str, Any] = dict(build_learner(training, config).settings or {})
    return rule_class(data=training.data, seed=config.seed, **settings)


def prepare_training(snapshot: Snapshot, config: TrainingConfig) -> tuple[TrainingData, SpectralTransform | None]:
    """Return the trainable samples, preprocessed so that ε is in the units that the model compares."""
    training = build_training_data(snapshot, config)
    keys, data = training.keys[training.data.weights > 0], training.data.trainable()
    transform = fit_transform(steps, data) if (steps := training.get_preprocessing(config)) else None
    return replace(training, keys=keys, data=transform.transform_data(data) if transform else data), transform


def _has_same_automatic_model(previous: ThresholdTuningState, config: TrainingConfig, rule: EpsilonFitter) -> bool:
    old, new = ((fitter.thresholds, fitter.tune, fitter.pinned_overrides) for fitter in (previous.rule, rule))
    return previous.config.model == config.model and old == new
