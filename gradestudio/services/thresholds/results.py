"""The stored results of the Thresholds tab, which a report prints without fitting or searching again."""

import time

import msgspec
import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.training import TrainingConfig
from gradestudio.project.records.tuning import ThresholdRun
from gradestudio.project.storage.schema import make_corruption_error
from gradestudio.services.samples.sheet import format_name_with_unit
from gradestudio.services.thresholds.edits import STAGES_MODEL
from gradestudio.services.thresholds.stages import StagesReport, StagesSummary
from gradestudio.services.thresholds.state import ThresholdTuningState


class EpsilonSummary(msgspec.Struct, frozen=True, kw_only=True):
    """The ε values of a `ThresholdTuningState`, with the names that applied when it was computed."""

    grades: tuple[str, ...]
    ordered: bool
    trained_grades: tuple[int, ...]
    """The indices of the grades that have samples."""
    feature_keys: tuple[int, ...]
    feature_names: tuple[str, ...]
    epsilon: tuple[tuple[float | None, ...], ...]
    """By feature and trained grade; None for a disabled, constant or categorical feature."""
    weights: tuple[float, ...]
    """By feature; empty if the rule learns no weights."""
    confusion: tuple[tuple[int, ...], ...]
    """The leave-one-out confusion matrix."""


def summarize_epsilon(state: ThresholdTuningState) -> EpsilonSummary:
    attribute, columns = state.training.attribute, state.training.columns
    trained_grades = sorted(state.model.precedence.tolist())
    epsilon = np.where(np.isnan(state.compute_relative_epsilon()), np.nan, state.model.epsilon)[:, trained_grades]
    return EpsilonSummary(
        grades=attribute.grade_names,
        ordered=attribute.ordered,
        trained_grades=tuple(trained_grades),
        feature_keys=tuple(column.key for column in columns),
        feature_names=tuple(format_name_with_unit(column.name, column.unit) for column in columns),
        epsilon=tuple(tuple(None if np.isnan(value) else value for value in row) for row in epsilon.tolist()),
        weights=tuple(state.model.feature_weights.tolist()) if state.has_weights else (),
        confusion=tuple(map(tuple, state.confusion.tolist())),
    )


def find_threshold_run(snapshot: Snapshot, attribute: Attribute, *, is_stages: bool) -> ThresholdRun | None:
    """Return the stored two stages of `attribute` if `is_stages`, otherwise its stored ε values."""
    runs = (run for run in snapshot.list_records(ThresholdRun) if run.config.attribute == attribute.key)
    return next((run for run in runs if (run.config.model == STAGES_MODEL) == is_stages), None)


def is_result_stored(snapshot: Snapshot, config: TrainingConfig, revision: int) -> bool:
    return any((run.config, run.revision) == (config, revision) for run in snapshot.list_records(ThresholdRun))


def save_threshold_result(project: Project, result: ThresholdTuningState | StagesReport) -> None:
    """Store `result`, replacing the attribute's previous one of its type. It cannot be undone."""
    is_stages = isinstance(result, StagesReport)
    summary = result.summary if isinstance(result, StagesReport) else summarize_epsilon(result)
    with project.begin_change(tr("Two stages") if is_stages else tr("Compute ε"), undoable=False) as change:
        previous_run = find_threshold_run(change.before, result.training.attribute, is_stages=is_stages)
        run = ThresholdRun(
            key=previous_run.key if previous_run else change.allocate_key(),
            config=result.config,
            revision=result.revision,
            time=time.time(),
            result_digest=change.add_blob(msgspec.json.encode(summary)),
        )
        change.put_record(run)


def load_threshold_summary[T: (EpsilonSummary, StagesSummary)](
    project: Project, run: ThresholdRun, summary_type: type[T]
) -> T:
    try:
        return msgspec.json.decode(project.read_blob(run.result_digest), type=summary_type)
    except msgspec.DecodeError as error:
        raise make_corruption_error(project.path) from error
