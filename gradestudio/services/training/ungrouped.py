"""A cheap estimate of the accuracy that cross-validation would claim if it ignored the groups."""

from dataclasses import replace
from math import ceil

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_percent
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.methods.folds import make_ungrouped_folds
from gradestudio.methods.validation import OutOfFold, cross_validate_learners
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.training.fitting import build_learner, estimate_training_seconds
from gradestudio.services.training.splits import ValidationSplit

_FOLD_COUNT = 5
_MIN_GROUPED_FRACTION = 0.05
_MAX_ROWS = 20_000
_TARGET_TEST_COUNT = 600
_TIME_BUDGET_SECONDS = 2
"""After the first fold, further folds are fitted only within this estimated time."""


def estimate_ungrouped_accuracy(split: ValidationSplit, config: TrainingConfig, context: TaskContext) -> float | None:
    """Return the accuracy of `config` on some folds that ignore groups, or None if too few samples are grouped."""
    units = split.folds.units
    if split.lot or config.model == "majority" or np.mean(np.bincount(units)[units] > 1) < _MIN_GROUPED_FRACTION:
        return None
    training = split.select_features(config)
    data = training.data if len(units) <= _MAX_ROWS else training.data.take(_subsample_rows(units))
    training = replace(training, data=replace(data, groups=None))
    affordable_count = int(_TIME_BUDGET_SECONDS / max(estimate_training_seconds(training, config), 1e-3))
    fold_count = min(
        _FOLD_COUNT, len(data), ceil(_FOLD_COUNT * _TARGET_TEST_COUNT / len(data)), max(1, affordable_count)
    )
    assignment = make_ungrouped_folds(data, _FOLD_COUNT, config.seed)
    folds = replace(split.folds, assignment=assignment[None], n_folds=fold_count)
    ((_, result),) = cross_validate_learners(training.data, [build_learner(training, config)], folds, context)
    if not isinstance(result, OutOfFold):  # The estimate is optional, so its failure must not fail the run.
        return None
    return float(np.mean((result.predicted[0] == data.y)[assignment < fold_count]))


def describe_ungrouped_accuracy(config: TrainingConfig, ungrouped_accuracy: float, accuracy: float) -> str:
    if round(ungrouped_accuracy, 2) <= round(accuracy, 2):
        return tr("Folds that ignore this dependence give no higher accuracy.")
    return tr(
        "With folds that ignore this dependence, {model} would have claimed about {claimed} instead of {actual}.",
        model=get_classifier_spec(config.model).title(),
        claimed=format_percent(ungrouped_accuracy, 0),
        actual=format_percent(accuracy, 0),
    )


def _subsample_rows(units: Ints) -> Ints:
    """Return about `_MAX_ROWS` rows: whole units if they are small, so that repeated scans stay together."""
    rng, fraction = np.random.default_rng(0), _MAX_ROWS / len(units)
    sizes = np.bincount(units)
    is_large = sizes[units] > _MAX_ROWS // 100
    return np.flatnonzero(np.where(is_large, rng.random(len(units)), rng.random(len(sizes))[units]) < fraction)
