"""The booth servers of an open project. They run until stopped or the project closes, whatever is displayed."""

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QTextEdit

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project
from gradestudio.services.booths.network import CLOSING_DELAY_SECONDS, ServerOptions
from gradestudio.ui.core.jobs import Job
from gradestudio.ui.core.session import ProjectSession

if TYPE_CHECKING:
    from gradestudio.services.booths.server import BoothServer

_STATUS_INTERVAL_MS = 500
_SNAPSHOT_INTERVAL_SECONDS = 2.0
# A panel's refresh takes longer as the vote log grows. The interval grows with it, so that votes do not queue.
_MAX_REFRESH_DUTY_CYCLE = 0.05
_MAX_INTERVAL_FACTOR = 5


class BoothManager(QObject):
    status_changed = Signal()
    """Emitted when a server starts or stops, and periodically while any runs."""

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._session = session
        self.servers: dict[int, BoothServer] = {}
        """By round key."""
        self._stop_deadlines: dict[int, float] = {}
        self._last_sync_time = self._refresh_seconds = 0.0
        self._is_refreshing = False
        self._error_text = ""
        self._timer = QTimer(self, interval=_STATUS_INTERVAL_MS)
        self._timer.timeout.connect(self._poll_servers)
        session.jobs.busy_changed.connect(self._record_refresh_duration)
        session.closing.connect(self._stop_all_servers)
        session.jobs.add_close_guard(self, self._describe_open_booths)

    def start_server(self, round_key: int, options: ServerOptions) -> Job:
        def create_server(project: Project, context: TaskContext) -> BoothServer:
            from gradestudio.services.booths.server import BoothServer

            return BoothServer(project, round_key, options)

        def register_server(server: BoothServer) -> None:
            self.servers[round_key] = server
            self._update_activity()

        self.stop_server(round_key)
        job = self._session.enqueue_write(create_server)  # a write job's result is never discarded
        job.succeeded.connect(register_server)
        return job

    def stop_server(self, round_key: int) -> None:
        self._stop_deadlines.pop(round_key, None)
        if server := self.servers.pop(round_key, None):
            server.stop()
            self._update_activity()
            self._session.sync_snapshot()

    def _stop_all_servers(self) -> None:
        self._timer.stop()
        while self.servers:
            self.servers.popitem()[1].stop()
        self._session.jobs.set_threads_running(self, False)

    def _update_activity(self) -> None:
        self._session.jobs.set_threads_running(self, bool(self.servers))
        if self.servers:
            self._timer.start()
        else:
            self._timer.stop()
        self._publish_status()

    def _publish_status(self) -> None:
        error_text = "\n".join(
            tr("The booths of “{round}” report: {cause}", round=server.round_name, cause=server.error_message)
            for server in self.servers.values()
            if server.error_message
        )
        if error_text != self._error_text:
            self._error_text = error_text
            self._session.background_error_changed.emit(error_text)
        self.status_changed.emit()

    def _poll_servers(self) -> None:
        now = time.monotonic()
        for key, server in list(self.servers.items()):
            if server.is_closed and now > self._stop_deadlines.setdefault(key, now + CLOSING_DELAY_SECONDS):
                self.stop_server(key)
        self._publish_status()
        # A new snapshot refreshes the current panel, which would restart its jobs and interrupt the user's input.
        interval = max(_SNAPSHOT_INTERVAL_SECONDS, self._refresh_seconds / _MAX_REFRESH_DUTY_CYCLE)
        is_due = now - self._last_sync_time >= min(interval, _MAX_INTERVAL_FACTOR * _SNAPSHOT_INTERVAL_SECONDS)
        if is_due and self._session.jobs.is_idle and not _is_user_editing():
            self._session.sync_snapshot()
            self._last_sync_time, self._is_refreshing = now, True
            self._record_refresh_duration()

    def _record_refresh_duration(self) -> None:
        """Store the time from the last `sync_snapshot` to the end of the jobs that it started."""
        if self._is_refreshing and self._session.jobs.is_idle:
            self._is_refreshing, self._refresh_seconds = False, time.monotonic() - self._last_sync_time

    def _describe_open_booths(self) -> str:
        names = ", ".join(server.round_name for server in self.servers.values() if not server.is_closed)
        return tr("The booths of “{round}” are open.", round=names) if names else ""


def get_booth_manager(session: ProjectSession) -> BoothManager:
    """Return the manager of `session`, creating it on first use."""
    return session.findChild(BoothManager) or BoothManager(session)


def _is_user_editing() -> bool:
    is_typing = isinstance(QApplication.focusWidget(), QLineEdit | QAbstractSpinBox | QPlainTextEdit | QTextEdit)
    return is_typing or QApplication.activePopupWidget() is not None
