"""Periodic backups of an open project, and detection of other processes that use its file."""

from contextlib import suppress

from PySide6.QtCore import QLockFile, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.project.storage import backups
from gradestudio.ui.core.session import ProjectSession

_CHECK_INTERVAL_SECONDS = 60
_MAX_BACKUP_ON_CLOSE_BYTES = 50 * 10**6


class ProjectMonitor(QObject):
    warning_raised = Signal(str)

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._session = session
        self._has_warned = False
        path = session.project.path
        # The lock is advisory: two windows may both write, because SQLite serializes transactions.
        self._lock = QLockFile(str(path.with_name(f".{path.name}.lock")))
        self._lock.setStaleLockTime(0)
        self.timer = QTimer(self, interval=1000 * _CHECK_INTERVAL_SECONDS)
        self.timer.timeout.connect(self._start_backup_if_due)

    def start_monitoring(self) -> None:
        self.timer.start()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.applicationStateChanged.connect(self._reload_on_activation)
        if not self._lock.tryLock(0) and self._lock.error() == QLockFile.LockError.LockFailedError:
            name = self._session.project.path.name
            message = tr("{file} is also open in another window. Changes made in either are kept.", file=name)
            self.warning_raised.emit(message)

    def stop_monitoring(self) -> None:
        """Release the lock and take a final backup. Call this after all jobs have finished.

        The backup of a large project is deferred until it is next open.
        """
        self._session.closing.emit()  # the backup must include the last booth votes
        self.timer.stop()
        self._lock.unlock()
        project = self._session.project
        with suppress(UserError, OSError):
            if project.path.stat().st_size < _MAX_BACKUP_ON_CLOSE_BYTES:
                project.create_backup(interval=0)

    def _start_backup_if_due(self) -> None:
        session = self._session
        if not session.jobs.is_running(self) and backups.is_backup_due(session.project.path):
            job = session.jobs.start_read(self, lambda context: session.project.create_backup(context=context))
            job.failed.connect(self._warn_once)

    def _warn_once(self, cause: str) -> None:
        if not self._has_warned:
            self.warning_raised.emit(tr("No backup was made. {cause}", cause=cause))
        self._has_warned = True

    def _reload_on_activation(self, state: Qt.ApplicationState) -> None:
        if state == Qt.ApplicationState.ApplicationActive and self.timer.isActive():
            self._session.enqueue_write(lambda project, context: project.reload_if_modified())
