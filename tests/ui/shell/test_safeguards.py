"""The main window's protection against a stray shortcut, wheel movement or drop, and against a small screen."""

import threading
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, QPoint, QPointF, QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QMessageBox,
    QScrollArea,
    QSlider,
    QSpinBox,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from gradestudio.services.reports.request import ReportRequest
from gradestudio.ui.reports.actions import export_report
from gradestudio.ui.shell.geometry import restore_window_geometry


@pytest.fixture
def dialog(monkeypatch):
    """Answers each message box with the button whose text is `answer`, and records its text in `texts`."""
    state = SimpleNamespace(answer="Keep open", texts=[])

    def click_button(message_box):
        state.texts.append(message_box.text())
        next(button for button in message_box.buttons() if button.text() == state.answer).click()

    monkeypatch.setattr(QMessageBox, "exec", click_button)
    return state


@pytest.fixture
def start_slow_report(app, project, tmp_path, monkeypatch):
    """A function that starts writing `report.html`, and returns the event that lets it finish."""
    may_finish = threading.Event()

    def write_report(project, snapshot, request, path, render, context):
        while not may_finish.wait(0.01):
            context.raise_if_cancelled()
        path.write_text("report")

    def start_report():
        app.dialog_paths.append(tmp_path / "report.html")
        export_report(app.window.current_page, app.session, ReportRequest())
        return may_finish

    monkeypatch.setattr("gradestudio.services.reports.writer.write_report", write_report)
    app.open_project(project)
    return start_report


def test_closing_during_a_report_asks(app, start_slow_report, dialog, tmp_path):
    may_finish = start_slow_report()
    app.qtbot.keyClick(app.window, Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert not app.window.close()
    assert dialog.texts == ["“Writing report.html” has not finished."] * 2 and app.window.workspace
    may_finish.set()
    app.wait_until_idle()
    app.qtbot.keyClick(app.window, Qt.Key.Key_W, Qt.KeyboardModifier.ControlModifier)
    assert (tmp_path / "report.html").exists() and len(dialog.texts) == 2 and app.window.workspace is None


def test_confirmed_close_cancels_the_report(app, start_slow_report, dialog, tmp_path):
    start_slow_report()
    dialog.answer = "Stop and close"
    assert app.window.close() and not (tmp_path / "report.html").exists()


def test_report_outlives_the_page_that_started_it(app, start_slow_report, tmp_path):
    app.trigger_action(app.window.menuBar(), "History")
    may_finish = start_slow_report()
    app.window.overlay_page.dismissed.emit()
    may_finish.set()
    app.wait_until_idle()
    assert (tmp_path / "report.html").exists()


def test_close_guard_applies_to_opening_another_project(app, project, dialog):
    app.open_project(project)
    workspace, owner = app.window.workspace, QObject()
    app.window.jobs.add_close_guard(owner, lambda: "A lot is running.")
    app.open_project(project)
    assert dialog.texts == ["A lot is running."] and app.window.workspace is workspace
    del owner
    assert app.window.jobs.list_close_warnings() == []


def test_dropped_station_file_is_not_read_as_a_table(app, project):
    station_path = project.path.with_suffix(".gstation")
    project.copy_to(station_path)
    app.window.show_scoring_page()
    app.wait_until_idle()
    app.drop_file(station_path)
    assert app.session.project.path == station_path


@pytest.mark.parametrize("control_type", [QComboBox, QSpinBox, QSlider, QTabBar])
def test_wheel_changes_only_a_focused_control(qtbot, control_type):
    area, content, line_edit, control = QScrollArea(), QWidget(), QLineEdit(), control_type()
    get_value = getattr(control, "currentIndex", None) or control.value
    if control_type in (QSpinBox, QSlider):
        control.setValue(50)
    else:
        for text in "ab":
            (control.addTab if control_type is QTabBar else control.addItem)(text)
    layout = QVBoxLayout(content)
    layout.addWidget(line_edit)
    layout.addWidget(control)
    layout.addSpacing(2000)
    area.setWidget(content)
    qtbot.addWidget(area)
    with qtbot.waitActive(area):
        area.show()
    line_edit.setFocus()
    initial_value = get_value()

    def turn_wheel():
        area.verticalScrollBar().setValue(0)
        QTest.wheelEvent(area.windowHandle(), QPointF(control.mapTo(area, control.rect().center())), QPoint(0, -120))

    turn_wheel()
    assert get_value() == initial_value and line_edit.hasFocus() and area.verticalScrollBar().value() > 0
    control.setFocus()
    turn_wheel()
    assert get_value() != initial_value


@pytest.mark.parametrize(("width", "height", "is_maximized"), [(1366, 728, True), (1920, 1040, False)])
def test_window_leaves_room_for_its_title_bar(qtbot, width, height, is_maximized):
    window = QWidget()
    qtbot.addWidget(window)
    window.screen = lambda: SimpleNamespace(availableGeometry=lambda: QRect(0, 0, width, height))
    restore_window_geometry(window)
    assert window.height() + 40 <= height and window.width() <= width and window.isMaximized() == is_maximized


def test_tall_page_scrolls_and_keeps_the_status_bar_on_screen(app):
    window, scroll_bar = app.window, app.window.centralWidget().verticalScrollBar()
    window.resize(1366, 690)
    app.wait_until_idle()
    assert not scroll_bar.isVisible() and window.start_page.size() == window.centralWidget().size()
    window.start_page.setMinimumHeight(900)
    app.qtbot.waitUntil(scroll_bar.isVisible)
    assert window.height() == 690 and window.rect().contains(window.statusBar().geometry())
    window.show_scoring_page()
    app.wait_until_idle()
    app.qtbot.waitUntil(lambda: not scroll_bar.isVisible())
