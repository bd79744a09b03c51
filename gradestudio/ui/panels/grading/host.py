"""The adapter between the Qt-free `GradingController` and Qt's jobs and signals."""

from PySide6.QtCore import QObject, Signal

from gradestudio.project import Snapshot
from gradestudio.services.rounds.controller import GradingCallbacks, GradingController, GradingJob
from gradestudio.ui.core.session import ProjectSession


class QtGradingHost(QObject):
    """Owns a `controller`, runs its jobs on the session's job runner, and emits its callbacks as signals."""

    state_changed = Signal()
    """Emitted when the grading session or the position in it changes."""
    vote_saved = Signal(int, int)
    """Emitted with the item and the attribute index once their vote is committed."""
    status_changed = Signal(str)
    command_failed = Signal(str)
    command_succeeded = Signal()

    def __init__(self, session: ProjectSession, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        callbacks = GradingCallbacks(
            on_state_changed=self.state_changed.emit,
            on_vote_saved=self.vote_saved.emit,
            on_status_changed=self.status_changed.emit,
            on_command_failed=self.command_failed.emit,
            on_command_succeeded=self.command_succeeded.emit,
        )
        self.controller = GradingController(session.project, self, callbacks)

    @property
    def snapshot(self) -> Snapshot:
        return self._session.snapshot

    def start_job(self, job: GradingJob) -> None:
        if job.is_write:
            thread = self._session.enqueue_write(lambda project, context: job.function(), job.label)
        else:
            thread = self._session.jobs.start_read(self, lambda context: job.function(), job.label)
        thread.succeeded.connect(job.on_success)
        thread.failed.connect(job.on_failure)
        thread.cancelled.connect(job.on_cancel)

    def discard_read_job(self) -> None:
        self._session.jobs.discard_read(self)
