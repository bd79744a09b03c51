"""Qt adapter of `TuningStateMachine`: runs its tasks and writes as jobs, and emits its status as signals."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Project
from gradestudio.project.records.training import TrainingConfig
from gradestudio.project.records.tuning import TuningConfig
from gradestudio.services.thresholds import edits, results
from gradestudio.services.thresholds.edits import TuningEdit
from gradestudio.services.thresholds.stages import StagesReport
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.thresholds.state_machine import TuningStateMachine
from gradestudio.ui.core.jobs import Job
from gradestudio.ui.core.panel import Panel


class ThresholdsController(QObject):
    """The tuning state and the edit operations that the views of the Thresholds tab share."""

    state_ready = Signal()
    """Emitted when `state` matches the stored settings."""
    loading_started = Signal()
    """Emitted when there is no state for the current data yet."""
    loading_failed = Signal(str)
    """Emitted with the reason why no state could be computed; empty if the user cancelled."""

    def __init__(self, panel: Panel) -> None:
        super().__init__(panel)
        self.panel, self.session = panel, panel.session
        self._machine = TuningStateMachine()
        self._last_saved_result: ThresholdTuningState | StagesReport | None = None

    @property
    def state(self) -> ThresholdTuningState | None:
        return self._machine.state

    @property
    def attribute(self) -> Attribute:
        assert self.session.attribute, "session.attribute is None, so the tab must show its empty state"
        return self.session.attribute

    @property
    def tuning(self) -> TuningConfig:
        return edits.get_tuning(self.session.snapshot, self.attribute)

    def build_config(self, model: str = "") -> TrainingConfig:
        return edits.build_tuning_config(self.session.snapshot, self.tuning, model)

    @property
    def is_up_to_date(self) -> bool:
        attribute = self.session.attribute
        return attribute is not None and self._machine.is_up_to_date(self.session.snapshot, attribute)

    def sync_with_project(self) -> None:
        """Bring `state` up to date with the project, in a background job if necessary."""
        status, task = self._machine.sync_state(self.session.snapshot, self.attribute)
        if status == "ready":
            self.panel.jobs.discard_read((self.panel, "state"))
            self.state_ready.emit()
            if self.state and self.tuning.key:  # Merely opening the tab does not modify the project.
                self.save_result(self.state)
        elif status == "loading":
            self.loading_started.emit()
        if task:
            job = self.panel.start_job("state", task, self._on_state_computed, tr("Counting the votes"))
            job.failed.connect(self._on_computation_failed)
            job.cancelled.connect(partial(self._on_computation_failed, ""))

    def save_result(self, result: ThresholdTuningState | StagesReport) -> None:
        """Store `result` for reports, unless it is stored. A failed write is not reported: it loses no input."""
        is_stored = results.is_result_stored(self.session.snapshot, result.config, result.revision)
        if not is_stored and result is not self._last_saved_result:
            self._last_saved_result = result
            self.session.enqueue_write(lambda project, context: results.save_threshold_result(project, result))

    def apply_edit(self, edit: TuningEdit) -> None:
        """Save `edit` immediately; `state` is recomputed afterwards."""
        self._save_edit(self.attribute, edit)

    def try_edit(self, edit: TuningEdit, on_saved: Callable[[ThresholdTuningState], object] | None = None) -> None:
        """Compute the state for `edit`, then save it; failure or cancellation changes nothing."""
        attribute = self.attribute

        def save_with_state(state: ThresholdTuningState) -> None:
            write_job = self._save_edit(attribute, edit, state)
            if on_saved:
                write_job.succeeded.connect(lambda: on_saved(state))

        task = self._machine.create_preview_task(self.session.snapshot, attribute, edit)
        job = self.panel.start_job("preview", task, save_with_state, edit.description)
        for signal in job.failed, job.cancelled:
            signal.connect(self.panel.invalidate_view)

    def _save_edit(self, attribute: Attribute, edit: TuningEdit, state: ThresholdTuningState | None = None) -> Job:
        def save_edit_and_state(project: Project) -> None:
            edits.save_edit(project, attribute, edit)
            if state:  # In the same job, because a later write would clear the banner's message on this edit.
                results.save_threshold_result(project, state)

        self._machine.begin_write(state)
        job = self.panel.apply_operation(save_edit_and_state)
        for signal in job.succeeded, job.failed, job.cancelled:
            signal.connect(self._on_write_finished)
        return job

    def _on_write_finished(self) -> None:
        self._machine.end_write()
        self.panel.invalidate_view()

    def _on_state_computed(self, state: ThresholdTuningState) -> None:
        self._machine.finish_task(state)
        self.panel.invalidate_view()

    def _on_computation_failed(self, reason: str) -> None:
        self._machine.finish_task(None)
        self.panel.banner.clear_message("state")
        self.loading_failed.emit(reason)
