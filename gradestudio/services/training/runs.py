"""Creation, storage and loading of a project's training runs."""

import time
from dataclasses import dataclass, field, replace
from typing import Self

import msgspec

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.methods.classifiers.registry.settings import BooleanSetting, ChoiceSetting
from gradestudio.methods.selection.spec import METHOD_TITLES
from gradestudio.methods.spectra.steps import describe_steps
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.training import (
    HoldoutEvaluation,
    LotSelector,
    TrainingConfig,
    TrainingRun,
    ValidationConfig,
)
from gradestudio.project.storage.schema import make_corruption_error
from gradestudio.services.models.model import Model, deserialize_model
from gradestudio.services.training.evaluation import Evaluation, evaluate_config
from gradestudio.services.training.fitting import build_training_data, train_model
from gradestudio.services.training.splits import build_validation_split

BASELINE_MODEL = "majority"


@dataclass(frozen=True, eq=False)
class UnsavedRun:
    """A run that has been computed but not saved."""

    config: TrainingConfig
    validation_config: ValidationConfig
    revision: int
    evaluation: bytes
    model: bytes | None = None
    model_weights: dict[str, float] = field(default_factory=dict)
    lot: LotSelector | None = None
    """The holdout lot, if the run was evaluated on it."""

    def attach_model(self, model: Model) -> Self:
        return replace(self, model=model.to_bytes(), model_weights=model.card.model_weights)


@dataclass(frozen=True, eq=False)
class UnsavedModel:
    """The model of a saved run, before the model itself is saved."""

    run: TrainingRun
    model: bytes
    model_weights: dict[str, float]


def evaluate_and_train(
    snapshot: Snapshot,
    config: TrainingConfig,
    validation_config: ValidationConfig,
    context: TaskContext = DEFAULT_CONTEXT,
) -> UnsavedRun:
    """Cross-validate `config` for unbiased metrics, then fit the final model on all samples."""
    context.report_progress(0, tr("Making folds"))
    split = build_validation_split(snapshot, config, validation_config)
    context.report_progress(0.05, tr("Cross-validating"))
    evaluation = evaluate_config(split, config, context.create_subtask(0.05, 0.75))
    context.report_progress(0.75, tr("Training on all samples"))
    lot = split.lot
    del split
    model = train_model(build_training_data(snapshot, config), config, context.create_subtask(0.75, 0.95))
    context.report_progress(0.95, tr("Storing"))
    unsaved_run = UnsavedRun(config, validation_config, snapshot.revision, evaluation.to_bytes(), lot=lot)
    return unsaved_run.attach_model(model)


def save_run(project: Project, unsaved_run: UnsavedRun) -> TrainingRun:
    """Save `unsaved_run`, replacing any run with the same training and validation configs."""
    description = tr("Train {model}", model=format_config_title(unsaved_run.config))
    with project.begin_change(description, undoable=False) as change:
        existing_run = find_run(change.before, unsaved_run.config, unsaved_run.validation_config)
        run = TrainingRun(
            key=existing_run.key if existing_run else change.allocate_key(),
            config=unsaved_run.config,
            validation_config=unsaved_run.validation_config,
            revision=unsaved_run.revision,
            time=time.time(),
            evaluation=change.add_blob(unsaved_run.evaluation),
            model=change.add_blob(unsaved_run.model) if unsaved_run.model else "",
            auto_weights=unsaved_run.model_weights,
        )
        change.put_record(run)
        if unsaved_run.lot and unsaved_run.config.model != BASELINE_MODEL:
            model = unsaved_run.config.model
            change.put_record(
                HoldoutEvaluation(key=change.allocate_key(), lot=unsaved_run.lot, model=model, time=run.time)
            )
    return run


def train_run_model(snapshot: Snapshot, run: TrainingRun, context: TaskContext = DEFAULT_CONTEXT) -> UnsavedModel:
    """Fit the model of a run that has none. This does not count as a holdout evaluation."""
    if is_stale(snapshot, run):
        raise DataError(tr("The data have changed since this run was trained."))
    context.report_progress(0, tr("Training on all samples"))
    model = train_model(build_training_data(snapshot, run.config), run.config, context)
    return UnsavedModel(run, model.to_bytes(), model.card.model_weights)


def save_run_model(project: Project, unsaved_model: UnsavedModel) -> TrainingRun:
    description = tr("Train {model}", model=format_config_title(unsaved_model.run.config))
    with project.begin_change(description, undoable=False) as change:
        if change.before.get_record(TrainingRun, unsaved_model.run.key).revision != unsaved_model.run.revision:
            raise DataError(tr("The data have changed since this run was trained."))
        model = change.add_blob(unsaved_model.model)
        run = msgspec.structs.replace(unsaved_model.run, model=model, auto_weights=unsaved_model.model_weights)
        change.put_record(run)
    return run


def delete_run(project: Project, key: int) -> None:
    with project.begin_change(tr("Delete a run")) as change:
        change.remove_record(change.before.get_record(TrainingRun, key))


def is_manually_tuned(config: TrainingConfig) -> bool:
    """Return whether a user who saw all samples tuned `config`, which biases its cross-validation."""
    return bool(config.settings.get("by_hand") or (config.selection_config and config.selection_config.size))


def format_config_title(config: TrainingConfig) -> str:
    name = get_classifier_spec(config.model).title()
    if changed_settings := _describe_changed_settings(config):
        name = f"{name} ({'; '.join(changed_settings)})"
    if config.preprocessing:
        name = f"{name} [{describe_steps(config.preprocessing)}]"
    if config.settings.get("by_hand"):
        name = tr("{model}, tuned by hand", model=name)
    elif config.settings.get("tune"):
        name = tr("{model}, all ε tuned", model=name)
    if selection := config.selection_config:
        method = METHOD_TITLES[selection.method]()
        if selection.size is None:
            name = tr("{model}, features by {method}", model=name, method=method)
        else:
            name = tr(
                "{model}, features by {method}, size {size} picked by hand",
                model=name,
                method=method,
                size=selection.size,
            )
    return name if config.weighted else tr("{model}, unweighted", model=name)


def _describe_changed_settings(config: TrainingConfig) -> list[str]:
    """Return a text for each non-default setting, except the tuning ones, which the caller formats."""
    changed_settings = []
    for setting in get_classifier_spec(config.model).settings:
        value = config.settings.get(setting.name, setting.default)
        if value == setting.default or setting.name in ("by_hand", "tune"):
            continue
        if isinstance(setting, ChoiceSetting) and value in setting.choices:
            value = setting.choices[value]()
        elif isinstance(setting, BooleanSetting):
            value = tr("Yes") if value else tr("No")
        changed_settings.append(f"{setting.label()}: {value}")
    return changed_settings


def format_validation_name(validation_config: ValidationConfig) -> str:
    if validation_config.locked:
        return tr("locked test lot")
    if validation_config.lots is None:
        name = trn("{n} fold", "{n} folds", validation_config.folds)
    else:
        name = trn("{n} fold by lot", "{n} folds by lot", validation_config.folds)
    return f"{name} × {validation_config.repeats}" if validation_config.repeats > 1 else name


def list_runs(snapshot: Snapshot, attribute: Attribute) -> list[TrainingRun]:
    """Return the runs of `attribute`, newest first."""
    runs = (run for run in snapshot.list_records(TrainingRun) if run.config.attribute == attribute.key)
    return sorted(runs, key=lambda run: run.time, reverse=True)


def find_current_model_run(snapshot: Snapshot, attribute: Attribute) -> TrainingRun | None:
    """Return the newest run of `attribute` that has a model and is not stale, or None."""
    return next((run for run in list_runs(snapshot, attribute) if run.model and not is_stale(snapshot, run)), None)


def get_run(snapshot: Snapshot, run_id: int) -> TrainingRun:
    if run := snapshot.find_record(TrainingRun, run_id):
        return run
    if not (ids := [str(run.key) for run in snapshot.list_records(TrainingRun)]):
        raise DataError(tr("The project has no runs. Train a classifier in the window first."))
    raise DataError(tr("There is no run {id}. The runs are {ids}.", id=run_id, ids=", ".join(ids)))


def find_run(snapshot: Snapshot, config: TrainingConfig, validation_config: ValidationConfig) -> TrainingRun | None:
    runs = snapshot.list_records(TrainingRun)
    return next((run for run in runs if (run.config, run.validation_config) == (config, validation_config)), None)


def is_stale(snapshot: Snapshot, run: TrainingRun) -> bool:
    return run.revision != snapshot.revision


def load_evaluation(project: Project, run: TrainingRun, probabilities: bool = True) -> Evaluation:
    try:
        return Evaluation.from_bytes(project.read_blob(run.evaluation), probabilities)
    except (ValueError, TypeError, KeyError, msgspec.DecodeError) as error:
        raise make_corruption_error(project.path) from error


def load_run_model(project: Project, run: TrainingRun) -> Model:
    return deserialize_model(project.read_blob(run.model), project.path.name)
