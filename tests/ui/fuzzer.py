"""`GuiFuzzer`, which performs random user actions on the main window."""

import random

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QWidget,
)

from gradestudio.project import Project
from tests.ui.driver import LEFT_BUTTON, NO_MODIFIER

Key = Qt.Key
TEXTS = ("", "0", "1", "2", "3", "0,5", "-4", "1e999", "12%", "I", "II", "A", "mass", "Ж{x}<b>&", "=1")
JOB_TIMEOUT_MS = 700
KEYS = (
    *(Key.Key_1, Key.Key_2, Key.Key_3, Key.Key_0, Key.Key_Space, Key.Key_Return, Key.Key_Escape),
    *(Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Delete, Key.Key_F2),
)
# These would end the test or switch to another project.
EXCLUDED_MENU_ACTIONS = ("New project", "Open a project", "Restore a backup", "Close the project", "Quit")


class GuiFuzzer:
    def __init__(self, window, seed, output_directory, input_files):
        """File dialogs return a new path in `output_directory`, one of `input_files`, or None."""
        self.window, self.random = window, random.Random(seed)
        self.output_directory, self.input_files = output_directory, input_files
        self.action_log, self._project_path = [], window.workspace.session.project.path

    def choose_dialog_path(self, dialog):
        path = self.output_directory / str(len(self.action_log))
        if self.random.random() < 0.2:
            return None
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            return path.with_suffix("." + dialog.defaultSuffix())
        if dialog.fileMode() == QFileDialog.FileMode.Directory:
            path.mkdir(exist_ok=True)
            return path
        return self.random.choice([*self.input_files, *sorted(self.output_directory.glob("*/*.gstation"))])

    def perform_action(self, tab_names):
        """Perform one random action in one of the tabs `tab_names`."""
        self._finish_random_jobs()
        self.restore_project()
        workspace, random_value = self.window.workspace, self.random.random()
        is_on_excluded_tab = not self.window.overlay_page and workspace.current_tab_name not in tab_names
        if random_value < 0.04 or is_on_excluded_tab:
            self._close_other_windows()
            self.window.set_overlay_page(None)
            self._log_action("tab", name := self.random.choice(tab_names))
            workspace.show_tab(name)
        elif random_value < 0.08:
            self._trigger_random_action(self._list_menu_actions())
        elif random_value < 0.1:
            self._trigger_random_action([self.window.menus.undo_action, self.window.menus.redo_action])
        else:
            self._use_widget(self.random.choice(self._list_controls()))
        QApplication.processEvents()

    def restore_project(self):
        """Reopen the original project, if an import or a station file opened another."""
        workspace = self.window.workspace
        if not workspace or workspace.session.project.path != self._project_path:
            self.window.jobs.cancel_reads_and_wait()
            self.window._attach_project(Project.open_file(self._project_path))

    def _finish_random_jobs(self):
        """Finish a random subset of the jobs, so that the seed, not timing, orders their results."""
        jobs = self.window.jobs
        while jobs.active_jobs and self.random.random() < 0.75:
            job = self.random.choice(
                [candidate for candidate in jobs.active_jobs if candidate not in jobs.pending_writes[1:]]
            )
            if job.label and not job.is_write and not job.wait(JOB_TIMEOUT_MS):
                job.request_cancel()
            job.wait()
            QApplication.processEvents()
            if job in jobs.active_jobs:
                jobs._finish_job(job)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def _list_controls(self):
        top_widget = QApplication.activePopupWidget() or QApplication.activeWindow() or self.window
        roots = [top_widget]
        if top_widget is self.window:
            roots = [self.window.current_page, self.window.progress_widget]
            roots += [self.window.workspace.train_bar] * (self.random.random() < 0.2)
        controls = [widget for root in roots for widget in root.findChildren(QWidget) if _is_usable(widget)]
        return controls or [top_widget]

    def _list_menu_actions(self):
        menus = [action.menu() for action in self.window.menuBar().actions() if action.text() != "&Settings"]
        return [
            action
            for menu in menus
            for action in menu.actions()
            if not action.text().replace("&", "").startswith(EXCLUDED_MENU_ACTIONS)
        ]

    def _trigger_random_action(self, actions):
        if enabled_actions := [candidate for candidate in actions if candidate.isEnabled() and not candidate.menu()]:
            action = self.random.choice(enabled_actions)
            self._log_action("action", action.text())
            action.trigger()

    def _use_widget(self, widget):
        choose = self.random.choice
        self._log_action(type(widget).__name__, widget.accessibleName() or widget.property("text"))
        if isinstance(widget, QAbstractButton):
            menu = getattr(widget, "menu", lambda: None)()
            self._trigger_random_action(menu.actions()) if menu else widget.click()
        elif isinstance(widget, QComboBox):
            flags = [widget.model().index(row, 0).flags() for row in range(widget.count())]
            if enabled_rows := [row for row, item_flags in enumerate(flags) if item_flags & Qt.ItemFlag.ItemIsEnabled]:
                widget.setCurrentIndex(index := choose(enabled_rows))
                widget.activated.emit(index)
        elif isinstance(widget, QAbstractSpinBox):
            widget.stepBy(choose((-3, -1, 1, 3)))
        elif isinstance(widget, QLineEdit):
            widget.setFocus()
            widget.selectAll()
            widget.insert(choose(TEXTS))
            QTest.keyClick(widget, Key.Key_Return)
        elif isinstance(widget, QPlainTextEdit):
            widget.setPlainText(choose((*TEXTS, "5 1\n2 7")))
        elif widget.actions() and self.random.random() < 0.25:
            self._trigger_random_action(widget.actions())
        else:
            self._send_random_input(widget)

    def _send_random_input(self, widget):
        """Send a random click, drag or key press to a table, a plot or another custom widget."""
        target = widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget
        start, end = (
            QPoint(self.random.randint(0, target.width()), self.random.randint(0, target.height())) for _ in range(2)
        )
        if isinstance(widget, QAbstractItemView) and not widget.indexAt(start).isValid():
            start.setY(self.random.randint(0, 70))
        match self.random.randrange(4):
            case 0:
                QTest.mouseClick(target, LEFT_BUTTON, NO_MODIFIER, start)
            case 1:
                QTest.mouseClick(target, LEFT_BUTTON, NO_MODIFIER, start)
                QTest.mouseDClick(target, LEFT_BUTTON, NO_MODIFIER, start)
            case 2:
                QTest.mousePress(target, LEFT_BUTTON, NO_MODIFIER, start)
                QTest.mouseMove(target, end)
                QTest.mouseRelease(target, LEFT_BUTTON, NO_MODIFIER, end)
            case 3:
                widget.setFocus()
                QTest.keyClick(widget, self.random.choice(KEYS))

    def _close_other_windows(self):
        for top_widget in QApplication.topLevelWidgets():
            if top_widget is not self.window and top_widget.isVisible():
                top_widget.close()
        self.window.activateWindow()

    def _log_action(self, *details):
        self.action_log.append(details)


def _is_usable(widget):
    is_control = isinstance(widget, QAbstractButton | QHeaderView | QAbstractSlider)
    accepts_input = is_control or widget.focusPolicy() != Qt.FocusPolicy.NoFocus
    is_frame = isinstance(widget, QScrollBar | QScrollArea)
    return accepts_input and not is_frame and widget.isVisible() and widget.isEnabled()
