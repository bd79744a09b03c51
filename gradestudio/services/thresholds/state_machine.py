"""The state machine that keeps a `ThresholdTuningState` consistent with a project's stored tuning settings.

It has no threads and does not depend on Qt: it returns tasks, and the caller runs them and reports their results.
"""

from collections.abc import Callable
from functools import partial
from typing import Literal

from gradestudio.core.tasks import TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.thresholds.edits import TuningEdit, build_tuning_config, get_tuning
from gradestudio.services.thresholds.state import ThresholdTuningState, build_tuning_state

type TuningStatus = Literal["ready", "updating", "loading"]
"""`ready`: the state matches the project. `updating`: an edit is pending. `loading`: the data have no state yet."""
type TuningTask = Callable[[TaskContext], ThresholdTuningState]


class TuningStateMachine:
    """Decides when `state` must be recomputed, and which earlier state the computation can reuse."""

    def __init__(self) -> None:
        self.state: ThresholdTuningState | None = None
        self._precomputed_state: ThresholdTuningState | None = None
        self._requested_key: tuple[int, TrainingConfig] | None = None
        self._pending_write_count = 0

    def is_up_to_date(self, snapshot: Snapshot, attribute: Attribute) -> bool:
        """Return whether no write is pending and `state` matches the settings of `attribute` in `snapshot`."""
        if self._pending_write_count or self.state is None:
            return False
        return self.state.is_current(snapshot, build_tuning_config(snapshot, get_tuning(snapshot, attribute)))

    def sync_state(self, snapshot: Snapshot, attribute: Attribute) -> tuple[TuningStatus, TuningTask | None]:
        """Return the status for `snapshot`, and the task to start if one is needed and not running yet.

        Pass the task's outcome to `finish_task`.
        """
        if self._pending_write_count:
            return "updating", None
        config = build_tuning_config(snapshot, get_tuning(snapshot, attribute))
        if self._precomputed_state and self._precomputed_state.is_current(snapshot, config):
            self.state, self._precomputed_state = self._precomputed_state, None
        if self.state and self.state.is_current(snapshot, config):
            self._requested_key = None
            return "ready", None
        if not (self.state and self.state.has_same_data(snapshot, config)):
            self.state = self._precomputed_state = None
        status: TuningStatus = "updating" if self.state else "loading"
        if self._requested_key == (snapshot.revision, config):
            return status, None
        self._requested_key = snapshot.revision, config
        previous, self._precomputed_state = self._precomputed_state or self.state, None
        return status, partial(build_tuning_state, snapshot, config, previous)

    def finish_task(self, state: ThresholdTuningState | None) -> None:
        """Record the result of the task from `sync_state`; `state` is None if it failed or was cancelled."""
        self.state, self._requested_key = state, None

    def create_preview_task(self, snapshot: Snapshot, attribute: Attribute, edit: TuningEdit) -> TuningTask:
        """Return a task that computes the state after `edit`, without saving the edit."""
        config = build_tuning_config(snapshot, edit.apply(get_tuning(snapshot, attribute)))
        return partial(build_tuning_state, snapshot, config, self.state)

    def begin_write(self, precomputed_state: ThresholdTuningState | None = None) -> None:
        """Suspend `sync_state` until `end_write`. `precomputed_state` is the result of the edit's preview task."""
        self._precomputed_state = precomputed_state or self._precomputed_state
        self._pending_write_count += 1

    def end_write(self) -> None:
        self._pending_write_count -= 1
