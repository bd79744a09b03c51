"""GUI start-up. The window is shown before NumPy and other slow imports are loaded."""

import sys
from pathlib import Path

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gradestudio.core.version import VERSION
from gradestudio.ui.core import theme
from gradestudio.ui.core.language import APPLICATION_NAME, install_language, load_language_setting
from gradestudio.ui.shell.main_window import MainWindow


def configure_application(app: QApplication) -> None:
    app.setOrganizationName(APPLICATION_NAME)
    app.setApplicationName(APPLICATION_NAME)
    app.setApplicationVersion(VERSION)
    app.setDesktopFileName("gradestudio")  # Wayland takes the icon from the desktop entry
    theme.apply_system_theme(app)
    app.setWindowIcon(theme.load_app_icon())
    # One repaint acquires the GIL hundreds of times. With the default switch interval of 5 ms, a CPU-bound job thread
    # would delay it by seconds.
    sys.setswitchinterval(0.0001)
    # PySide creates each class on first access, and can crash if two threads do so concurrently. pyqtgraph accesses all
    # of them and is imported on a job thread, so create them now.
    for module in QtCore, QtGui, QtWidgets:
        for name in dir(module):
            getattr(module, name)


class FileOpenEventFilter(QObject):
    """Opens files from the macOS Finder or Dock, which arrive as events, not as arguments."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # macOS also sends this event for the script that Python was started with.
        if isinstance(event, QFileOpenEvent) and event.file() not in ("", *sys.argv):
            self._window.open_file(Path(event.file()))
            return True
        return False


def run_application(path: Path | None) -> int:
    """Run the GUI, opening `path` if it is not None, and return the exit status."""
    app = QApplication(sys.argv[:1])
    configure_application(app)
    while True:  # a language change recreates the window, as widgets are not retranslated
        window = _show_main_window(app, path)
        status = app.exec()
        if not window.should_restart:
            return status
        path = window.restart_project_path
        window.deleteLater()


def _show_main_window(app: QApplication, path: Path | None) -> MainWindow:
    install_language(load_language_setting())
    window = MainWindow()
    window.error_reporter.install_hooks()
    if sys.platform == "darwin":  # a filter slows every event, so install it only on macOS
        app.installEventFilter(FileOpenEventFilter(window))
    window.show()
    QTimer.singleShot(0, lambda: window.open_file(path) if path else window.start_preload())
    return window
