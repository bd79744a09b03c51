"""Models that are ready to be saved or deployed: validated, with the project's requirements applied."""

from dataclasses import replace
from typing import NamedTuple

import msgspec
import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_count
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.registry import describe_model_weights
from gradestudio.methods.domain.mix_shift import encode_outcomes
from gradestudio.methods.intervals import compute_ratio, estimate_proportion
from gradestudio.methods.limits.bins import WITHHELD
from gradestudio.methods.limits.transfer import tighten_bin_rules
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.requirements import SortingRequirements
from gradestudio.project.records.training import TrainingConfig, TrainingRun, ValidationConfig
from gradestudio.services.limits.requirements import get_requirements, resolve_incoming_mix, resolve_limits
from gradestudio.services.limits.tuning import LimitTuning, tune_to_requirements
from gradestudio.services.models.card import ValidationFigures
from gradestudio.services.models.model import Model
from gradestudio.services.models.validation_text import format_accuracy, list_model_warnings
from gradestudio.services.training import runs
from gradestudio.services.training.evaluation import Evaluation, evaluate_config
from gradestudio.services.training.fitting import TrainingData, build_training_data, train_model
from gradestudio.services.training.splits import ValidationSplit, build_validation_split

MAX_CROSS_VALIDATED_SAMPLES = 100_000
"""A larger table without requirements is validated on its first fold alone."""


class TrainingResult(NamedTuple):
    model: Model
    messages: list[str]
    """The validation figures, their caveats, and the proof of each limit."""


def load_deployable_model(
    project: Project, snapshot: Snapshot, run: TrainingRun, context: TaskContext = DEFAULT_CONTEXT
) -> Model:
    """Return the model of `run` with its validation figures and the project's requirements.

    All code that saves or deploys a run's model must use this function.
    """
    model = runs.load_run_model(project, run)
    requirements = get_requirements(snapshot, snapshot.get_record(Attribute, run.config.attribute))
    evaluation = runs.load_evaluation(project, run, probabilities=requirements.affects_predictions)
    tuning = _tune_bins(snapshot, run.config, evaluation, requirements, context)
    model = _finalize_model(model, requirements, evaluation, tuning)
    if tuning and tuning.limits and not runs.is_stale(snapshot, run):
        return _transfer_cutoffs(model, build_training_data(snapshot, run.config), tuning, context)
    return model


def train_deployable_model(
    snapshot: Snapshot,
    config: TrainingConfig,
    requirements: SortingRequirements,
    context: TaskContext = DEFAULT_CONTEXT,
    validation_config: ValidationConfig | None = None,
) -> TrainingResult:
    """Validate `config`, then train a model that meets `requirements`.

    Unproven limits raise `DataError` before the final model is trained. Without requirements, samples that cannot be
    split into folds give a model without figures.
    """
    resolve_limits(requirements, snapshot.get_record(Attribute, config.attribute))
    context.report_progress(0, tr("Cross-validating"))
    evaluation, tuning, messages = None, None, []
    try:
        split = build_validation_split(snapshot, config, validation_config or ValidationConfig(seed=config.seed))
    except DataError as error:
        if requirements.affects_predictions:
            raise
        messages.append(tr("The model could not be validated. {reason}", reason=error))
    else:
        evaluation = _evaluate_split(split, config, requirements, context.create_subtask(0, 0.75))
        del split  # Frees the feature matrix before the next one is built.
        tuning = _tune_bins(snapshot, config, evaluation, requirements, context.create_subtask(0.75, 0.8))
    context.report_progress(0.8, tr("Training on all samples"))
    training = build_training_data(snapshot, config)
    model = train_model(training, config, context.create_subtask(0.8, 0.95))
    model = _finalize_model(model, requirements, evaluation, tuning)
    if tuning and tuning.limits:
        model = _transfer_cutoffs(model, training, tuning, context.create_subtask(0.95, 1))
    if evaluation:
        messages += [format_accuracy(model.card), *evaluation.metadata.notes]
    messages += list_model_warnings(model.card)
    if tuning:
        messages += tuning.format_findings()
    if model.card.model_weights:
        messages.append(describe_model_weights(model.card.model_weights))
    return TrainingResult(model, messages)


def _evaluate_split(
    split: ValidationSplit, config: TrainingConfig, requirements: SortingRequirements, context: TaskContext
) -> Evaluation:
    if requirements.affects_predictions:
        resolve_incoming_mix(requirements, split.training.attribute, split.training.data.grade_counts)
    # With few groups, one fold would be too few independent samples however many rows it has.
    if requirements.affects_predictions or split.folds.units.max() < MAX_CROSS_VALIDATED_SAMPLES:
        return evaluate_config(split, config, context)
    is_tested = split.folds.assignment == 0
    note = tr("The table is large, so one fold of {size} samples was tested.", size=format_count(int(is_tested.sum())))
    folds = replace(split.folds, assignment=np.where(is_tested, 0, -1), n_folds=1)
    evaluation = evaluate_config(replace(split, folds=folds, notes=(*split.notes, note)), config, context)
    rows = np.flatnonzero(evaluation.assignment[0] == 0)
    return evaluation.select_samples(rows, evaluation.actual[rows])


def _tune_bins(
    snapshot: Snapshot,
    config: TrainingConfig,
    evaluation: Evaluation,
    requirements: SortingRequirements,
    context: TaskContext,
) -> LimitTuning | None:
    if not requirements.affects_predictions:
        return None
    tuning = tune_to_requirements(snapshot, config, evaluation, requirements, context=context)
    tuning.require_proven_limits()
    return tuning


def _finalize_model(
    model: Model, requirements: SortingRequirements, evaluation: Evaluation | None, tuning: LimitTuning | None
) -> Model:
    model = tuning.apply_to_model(model) if tuning else model
    figures = _compute_figures(evaluation, tuning) if evaluation else None
    card = msgspec.structs.replace(model.card, validation=figures, checks_domain=requirements.checks_domain)
    return replace(model, card=card)


def _transfer_cutoffs(model: Model, training: TrainingData, tuning: LimitTuning, context: TaskContext) -> Model:
    """Return `model` with cutoffs that admit no more nonconforming training samples than `tuning` did."""
    if not np.array_equal(training.keys, tuning.keys):
        return model
    names = [feature.name for feature in training.features]
    x = training.data.x[:, [names.index(feature.name) for feature in model.card.features]]
    probabilities = model.predictor.predict_probabilities(x, context)
    grades, confidence = model.predictor.decide_grades(probabilities)
    predicted = np.where(confidence < model.card.min_confidence, WITHHELD, grades)
    limited_grades = {limit.grade for limit in tuning.limits}
    bins = tighten_bin_rules(
        model.card.bins, limited_grades, probabilities, predicted, training.data.y, tuning.outcome.assigned
    )
    return replace(model, card=msgspec.structs.replace(model.card, bins=bins))


def _compute_figures(evaluation: Evaluation, tuning: LimitTuning | None) -> ValidationFigures:
    matrix, n_grades = evaluation.matrix, len(evaluation.metadata.grades)
    grade_counts, total = matrix.counts.sum(axis=1), int(matrix.counts.sum())
    accuracy = estimate_proportion(matrix.counts.trace(), total, "", min((matrix.effective_n or total) / total, 1.0))
    baseline_accuracy = float(grade_counts.max() / total)
    recalls = compute_ratio(matrix.counts.diagonal(), grade_counts).tolist()
    assigned = tuning.outcome.assigned if tuning else evaluation.predicted[0]
    outcomes = encode_outcomes(evaluation.predicted[0], assigned)

    regression = None if np.isnan(evaluation.rmse) else evaluation.regression_metrics

    def count_by_grade(columns: Ints, column_count: int) -> tuple[tuple[int, ...], ...]:
        cells = evaluation.actual.astype(np.int64) * column_count + columns
        return tuple(map(tuple, np.bincount(cells, minlength=n_grades * column_count).reshape(n_grades, -1).tolist()))

    return ValidationFigures(
        folds=evaluation.metadata.folds,
        accuracy=float(accuracy.value),
        accuracy_low=float(accuracy.low),
        accuracy_high=float(accuracy.high),
        baseline_accuracy=baseline_accuracy,
        beats_baseline=bool(accuracy.low > baseline_accuracy),
        recalls=tuple(None if np.isnan(recall) else recall for recall in recalls),
        counts=count_by_grade(np.where(assigned == WITHHELD, n_grades, assigned), n_grades + 1),
        outcome_counts=count_by_grade(outcomes, 2 * n_grades) if tuning and tuning.limits else (),
        notes=evaluation.metadata.notes,
        rmse=regression.rmse if regression else None,
        interval_coverage=regression.coverage if regression else None,
    )
