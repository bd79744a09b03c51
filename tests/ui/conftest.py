import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication

from gradestudio.core.tasks import CPU_COUNT, TaskContext
from gradestudio.ui.app import configure_application
from gradestudio.ui.core import jobs, recent
from gradestudio.ui.widgets import dialogs
from tests.ui.driver import WindowDriver


@pytest.fixture(scope="session")
def configured_application(qapp):
    configure_application(qapp)


@pytest.fixture(autouse=True)
def isolated_settings(configured_application, tmp_path, monkeypatch):
    """Redirect the settings and the documents directory to `tmp_path`."""
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path))
    monkeypatch.setattr(recent, "get_documents_directory", lambda: tmp_path / "Documents")


def create_job_context(*callbacks, executor):
    """Return the `TaskContext` of a job, limited to one thread if `executor` is None."""
    return TaskContext(*callbacks, executor=executor, max_threads=CPU_COUNT if executor else 1)


@pytest.fixture
def app(qtbot, monkeypatch):
    """A `WindowDriver` for a visible main window."""
    driver = WindowDriver(qtbot)
    # The driver has no worker processes, and parallel tasks on threads would only contend for the GIL.
    monkeypatch.setattr(jobs, "TaskContext", create_job_context)
    monkeypatch.setattr(dialogs, "_run_dialog", lambda dialog: driver.dialog_paths.pop(0))
    yield driver
    monkeypatch.setattr(dialogs, "confirm_close", lambda parent, warnings: True)
    driver.window.close()
    assert driver.window.jobs.is_idle
    driver.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
