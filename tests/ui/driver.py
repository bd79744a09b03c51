"""`WindowDriver`, which operates the main window in tests through simulated user input."""

import time
from unittest import mock

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.ui.shell.main_window import MainWindow
from gradestudio.ui.shell.workspace import Workspace

LEFT_BUTTON = Qt.MouseButton.LeftButton
NO_MODIFIER = Qt.KeyboardModifier.NoModifier
_IDLE_TIMEOUT_SECONDS = 120
_JOB_POLL_MS = 100


class WindowDriver:
    def __init__(self, qtbot):
        self.qtbot = qtbot
        self.dialog_paths = []
        """Queue of the paths that the next file dialogs return."""
        self.restart_window()

    def restart_window(self):
        if hasattr(self, "window"):
            self.window.close()
            self.window.deleteLater()
        self.window = MainWindow()
        # Starting worker processes for every test would dominate the suite's run time.
        self.window.jobs.worker_pool = None
        self.window.setWindowState(Qt.WindowState.WindowNoState)  # It starts maximized on the small offscreen display.
        self.window.resize(1366, 768)
        with self.qtbot.waitActive(self.window):
            self.window.show()

    @property
    def session(self):
        return self.window.workspace.session

    def wait_until_idle(self):
        """Wait until all jobs have ended and the resulting events have been processed."""
        deadline = time.monotonic() + _IDLE_TIMEOUT_SECONDS
        while True:
            self._finish_jobs(deadline)
            QApplication.processEvents()
            QApplication.processEvents()  # the events that the first pass posted
            if self.window.jobs.is_idle:
                return

    def _finish_jobs(self, deadline):
        """Deliver job results until no job is active, without painting the states between short jobs."""
        while active_jobs := self.window.jobs.active_jobs:
            assert time.monotonic() < deadline, f"jobs still active after {_IDLE_TIMEOUT_SECONDS} s: {active_jobs}"
            if not active_jobs[0].wait(_JOB_POLL_MS):
                QApplication.processEvents()
            for event_type in QEvent.Type.LayoutRequest, QEvent.Type.MetaCall, QEvent.Type.DeferredDelete:
                QApplication.sendPostedEvents(None, event_type)

    def drop_file(self, path):
        mime_data = QMimeData()
        mime_data.setUrls([QUrl.fromLocalFile(path)])
        event_arguments = Qt.DropAction.CopyAction, mime_data, LEFT_BUTTON, NO_MODIFIER
        QApplication.sendEvent(self.window, QDragEnterEvent(QPointF(9, 9), *event_arguments))
        QApplication.sendEvent(self.window, QDropEvent(QPointF(9, 9), *event_arguments))
        self.wait_until_idle()

    def open_project(self, project, tab=None):
        """Open `project`. With `tab`, return that tab's panel, and build no other."""
        self.open_project_file(project.path, tab)
        return self.show_tab(tab) if tab else None

    def open_project_file(self, path, tab=None):
        """Open the project at `path` in `tab`, or in its default tab if that is None."""
        show_tab = Workspace.show_tab
        with mock.patch.object(Workspace, "show_tab", lambda workspace, name: show_tab(workspace, tab or name)):
            self.drop_file(path)

    def show_tab(self, name):
        panel = self.window.workspace.show_tab(name)
        self.wait_until_idle()
        return panel

    def show_view(self, tab, name):
        """Show and return the view `name` of the tab `tab`."""
        view = self.show_tab(tab).show_view(name)
        self.wait_until_idle()
        return view

    def click_widget(self, widget, position=None):
        assert widget.isVisible() and widget.isEnabled()
        self.qtbot.mouseClick(widget, LEFT_BUTTON, NO_MODIFIER, position or widget.rect().center())
        self.wait_until_idle()

    def drag_mouse(self, widget, start, end):
        """Drag from `start` to `end`, with pauses: pyqtgraph drops moves less than 10 ms apart."""
        self.qtbot.wait(20)
        self.qtbot.mouseMove(widget, start)
        self.qtbot.mousePress(widget, LEFT_BUTTON, NO_MODIFIER, start)
        for position in (start + end) / 2, end:
            self.qtbot.wait(20)
            self.qtbot.mouseMove(widget, position)
        self.qtbot.mouseRelease(widget, LEFT_BUTTON, NO_MODIFIER, end)
        self.wait_until_idle()

    def train_model(self, model):
        self.select_option(self.window.workspace.train_bar.model_combo, get_classifier_spec(model).title())
        self.click_widget(self.window.workspace.train_bar.train_button)

    def click_checkable(self, button):
        """Click the indicator of a radio button or check box, whose centre may not be clickable."""
        self.click_widget(button, QPoint(8, button.height() // 2))

    def select_option(self, combo_box, text):
        """Select the first option of `combo_box` that starts with `text`."""
        index = combo_box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0 and combo_box.isEnabled()
        combo_box.setCurrentIndex(index)
        combo_box.activated.emit(index)
        self.wait_until_idle()

    def trigger_action(self, widget, text):
        """Trigger the first action that starts with `text` in a context menu or the menu bar."""
        menus = [action.menu() for action in widget.actions() if action.menu()]
        actions = [*widget.actions(), *(candidate for menu in menus for candidate in menu.actions())]
        action = next(candidate for candidate in actions if candidate.text().replace("&", "").startswith(text))
        assert action.isEnabled()
        action.trigger()
        self.wait_until_idle()

    def type_in_cell(self, view, row, column, text):
        index = view.model().index(row, column)
        view.setCurrentIndex(index)
        view.edit(index)
        editor = next(line_edit for line_edit in view.findChildren(QLineEdit) if line_edit.isVisible())
        editor.setText(text)
        self.qtbot.keyClick(editor, Qt.Key.Key_Return)
        self.wait_until_idle()


def read_table_text(view):
    """Return the displayed text of the table `view` as `{column title: cells}`."""
    model = view.model()
    return {
        model.headerData(column, Qt.Orientation.Horizontal): [
            model.index(row, column).data() for row in range(model.rowCount())
        ]
        for column in range(model.columnCount())
    }
