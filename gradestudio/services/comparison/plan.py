"""Selects the training configurations to compare, estimates their runtime and runs them.

`ComparisonRunner` is the one pipeline behind the Compare tab, the `compare` command and the comparison report.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

import msgspec
from msgspec.structs import replace

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import CPU_COUNT, DEFAULT_CONTEXT, TaskCancelledError, TaskContext
from gradestudio.methods.classifiers.registry import CLASSIFIERS, get_classifier_spec
from gradestudio.project import Attribute, Column, Project, Snapshot
from gradestudio.project.records.training import (
    ComparisonConfig,
    SelectionRun,
    TrainingConfig,
    TrainingRun,
    ValidationConfig,
)
from gradestudio.services.thresholds.edits import build_tuning_config, get_tuning
from gradestudio.services.training import batch_evaluation, fitting, runs
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.splits import ValidationSplit, build_validation_split

ANY_ATTRIBUTE = 0
_MAX_SAMPLES_FOR_REPEATS = 20_000
"""Above this sample count, repeated cross-validation costs time and adds little precision."""


class RunFailure(NamedTuple):
    config: TrainingConfig
    reason: str


def make_default_config(model: str) -> TrainingConfig:
    """Return a configuration of `model` with default settings, for any attribute."""
    return TrainingConfig(attribute=ANY_ATTRIBUTE, model=model)


def normalize_config(config: TrainingConfig) -> TrainingConfig:
    """Return `config` without its label source and, unless it was tuned manually, without its attribute."""
    attribute_key = config.attribute if runs.is_manually_tuned(config) else ANY_ATTRIBUTE
    return replace(config, attribute=attribute_key, label_source=None)


def is_applicable(config: TrainingConfig, attribute_key: int) -> bool:
    return config.attribute in (ANY_ATTRIBUTE, attribute_key)


def compute_config_key(config: TrainingConfig) -> bytes:
    """Return a key that is equal for configurations with equal `normalize_config` results."""
    return msgspec.json.encode(normalize_config(config), order="sorted")


def get_comparison_config(snapshot: Snapshot) -> ComparisonConfig:
    """Return the saved comparison configuration, without a deleted lot column, or the default."""
    for saved_config in snapshot.list_records(ComparisonConfig):
        lots = saved_config.validation_config.lots
        if lots is not None and not snapshot.find_record(Column, lots):
            return replace(saved_config, validation_config=replace(saved_config.validation_config, lots=None))
        return saved_config
    validation_config = ValidationConfig(repeats=5 if snapshot.sample_count <= _MAX_SAMPLES_FOR_REPEATS else 1)
    configs = tuple(map(make_default_config, batch_evaluation.DEFAULT_COMPARED_MODELS))
    return ComparisonConfig(key=0, configs=configs, validation_config=validation_config)


def save_comparison_config(project: Project, comparison_config: ComparisonConfig) -> None:
    with project.begin_change(tr("Compare classifiers"), undoable=False) as change:
        key = get_comparison_config(change.before).key or change.allocate_key()
        change.put_record(replace(comparison_config, key=key))


def list_custom_configs(snapshot: Snapshot, attribute: Attribute) -> list[TrainingConfig]:
    """Return the non-default configurations in the project's thresholds, selections and runs."""
    all_configs = [
        build_tuning_config(snapshot, get_tuning(snapshot, attribute)),
        *(search.config for search in snapshot.list_records(SelectionRun)),
        *(run.config for run in snapshot.list_records(TrainingRun)),
    ]
    normalized_configs = [normalize_config(config) for config in all_configs if config.attribute == attribute.key]
    configs = _drop_duplicates(normalized_configs)
    return [config for config in configs if config.model in CLASSIFIERS and config != make_default_config(config.model)]


def list_compared_configs(comparison_config: ComparisonConfig, attribute: Attribute) -> list[TrainingConfig]:
    """Return the baseline, then the configurations in `comparison_config` that apply to `attribute`."""
    return [
        replace(config, attribute=attribute.key, label_source=comparison_config.label_source)
        for config in _drop_duplicates([make_default_config(runs.BASELINE_MODEL), *comparison_config.configs])
        if is_applicable(config, attribute.key)
    ]


def _drop_duplicates(configs: Iterable[TrainingConfig]) -> Iterable[TrainingConfig]:
    return {compute_config_key(config): config for config in configs}.values()


def list_pending_configs(
    snapshot: Snapshot, comparison_config: ComparisonConfig, attribute: Attribute
) -> list[TrainingConfig]:
    """Return the compared configurations that have no run on the current data."""
    return [
        config
        for config in list_compared_configs(comparison_config, attribute)
        if not (run := runs.find_run(snapshot, config, comparison_config.validation_config))
        or runs.is_stale(snapshot, run)
    ]


@dataclass(frozen=True, eq=False)
class RuntimeEstimate:
    """Estimated seconds, or the reason for rejection, by `compute_config_key` of each configuration."""

    notes: tuple[str, ...]
    seconds: dict[bytes, float]
    rejections: dict[bytes, str]

    def get_seconds(self, config: TrainingConfig) -> float:
        return self.seconds.get(compute_config_key(config), 0)

    def compute_total_seconds(self, configs: Iterable[TrainingConfig]) -> float:
        """Return the runtime of `configs`; one-vs-one rules with one base learner share their training."""
        seconds_by_group: dict[bytes, float] = {}
        for config in configs:
            base = get_classifier_spec(config.model).base
            group_key = compute_config_key(replace(config, model=f"pairs of {base}") if base else config)
            seconds_by_group[group_key] = max(seconds_by_group.get(group_key, 0), self.get_seconds(config))
        return sum(seconds_by_group.values())


@dataclass(frozen=True, eq=False)
class ComparisonRunner:
    """Evaluates training configurations on one shared validation split."""

    split: ValidationSplit
    runtime_estimate: RuntimeEstimate

    @classmethod
    def from_config(
        cls, snapshot: Snapshot, attribute_key: int, comparison_config: ComparisonConfig, context: TaskContext
    ) -> Self:
        """Build the folds for an attribute and estimate the runtime of `comparison_config.configs`."""
        labels_config = TrainingConfig(attribute=attribute_key, model="", label_source=comparison_config.label_source)
        split = build_validation_split(snapshot, labels_config, comparison_config.validation_config)
        split.training.data.trainable()
        fit_count = split.folds.n_folds * len(split.folds.assignment)
        seconds, rejections = {}, {}
        for config in comparison_config.configs:
            context.raise_if_cancelled()
            try:
                training_data = split.select_features(config)
                fitting.check_runtime_limit(training_data, config)
            except UserError as error:
                rejections[compute_config_key(config)] = str(error)
            else:
                fit_seconds = fitting.estimate_training_seconds(training_data, config)
                seconds[compute_config_key(config)] = fit_seconds * fit_count / min(CPU_COUNT, fit_count)
        return cls(split, RuntimeEstimate(split.notes, seconds, rejections))

    def run(
        self, configs: Sequence[TrainingConfig], context: TaskContext
    ) -> Iterator[tuple[TrainingConfig, Evaluation | UserError]]:
        """Start `configs` in order, and yield each with its evaluation or error as it finishes."""
        for index, result in batch_evaluation.evaluate_configs(self.split, configs, context):
            yield configs[index], result


def run_comparison(
    snapshot: Snapshot,
    comparison_config: ComparisonConfig,
    attributes: Sequence[Attribute],
    context: TaskContext = DEFAULT_CONTEXT,
) -> None:
    """Evaluate the pending configurations, fastest first, for each of `attributes`.

    An `UnsavedRun` or a `RunFailure` is published to `context` as each evaluation finishes.
    """
    for attribute_index, attribute in enumerate(attributes):
        if not (configs := list_pending_configs(snapshot, comparison_config, attribute)):
            continue
        context.report_progress(attribute_index / len(attributes), tr("Making folds"))
        try:
            pending_config = replace(comparison_config, configs=tuple(configs))
            runner = ComparisonRunner.from_config(snapshot, attribute.key, pending_config, context)
        except UserError as error:
            for config in configs:
                context.publish_partial_result(RunFailure(config, str(error)))
            continue
        configs.sort(key=runner.runtime_estimate.get_seconds)
        subtask = context.create_subtask(attribute_index / len(attributes), (attribute_index + 1) / len(attributes))
        for config, result in runner.run(configs, subtask):
            if isinstance(result, UserError):
                context.publish_partial_result(RunFailure(config, str(result)))
                continue
            unsaved_run = runs.UnsavedRun(
                config, comparison_config.validation_config, snapshot.revision, result.to_bytes(), lot=runner.split.lot
            )
            context.publish_partial_result(_refit_existing_model(snapshot, unsaved_run, context))


def _refit_existing_model(
    snapshot: Snapshot, unsaved_run: runs.UnsavedRun, context: TaskContext
) -> runs.UnsavedRun | RunFailure:
    """Add a final model to `unsaved_run` if it replaces a run that has one, so that none is lost."""
    config = unsaved_run.config
    existing_run = runs.find_run(snapshot, config, unsaved_run.validation_config)
    if not (existing_run and existing_run.model):
        return unsaved_run
    silent_context = TaskContext(is_cancelled=context.is_cancelled, executor=context.executor)
    try:
        model = fitting.train_model(fitting.build_training_data(snapshot, config), config, silent_context)
    except TaskCancelledError:
        raise
    except Exception as error:  # As in a fold, an error must not stop the other configurations.
        return RunFailure(config, str(batch_evaluation.make_training_error(config, error)))
    return unsaved_run.attach_model(model)
