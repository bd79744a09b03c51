import sqlite3
import sys
from contextlib import closing

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gradestudio.core.directories import get_data_directory
from gradestudio.project import Project
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.operations.votes import set_vote
from gradestudio.project.storage import backups
from gradestudio.ui.shell.recovery.exception_reporter import LOG_NAME
from tests.projects import dump_contents
from tests.ui.driver import WindowDriver, read_table_text


def trigger_menu(app, text):
    app.trigger_action(app.window.menuBar(), text)
    return app.window.current_page


def test_corrupt_project_is_unmodified_and_restored_from_backup(app, project):
    app.open_project(project)
    app.window.workspace.monitor.timer.timeout.emit()
    app.wait_until_idle()
    assert len(backups.list_backups(project.path)) == 1
    trigger_menu(app, "Close the project")
    project.close()
    truncated_bytes = project.path.read_bytes()[:40_000]
    project.path.write_bytes(truncated_bytes)
    app.drop_file(project.path)
    assert "damaged" in app.window.current_page.banner.text
    app.click_widget(app.window.current_page.banner.action_button)
    assert read_table_text(app.window.overlay_page.table)["Project"] == ["graded.gstudio"]
    app.click_widget(app.window.overlay_page.restore_button)
    assert app.session.project.path.name == "graded restored.gstudio"
    assert dump_contents(app.session.snapshot) == dump_contents(project.snapshot)
    assert project.path.read_bytes() == truncated_bytes


def test_history_lists_changes_and_votes(app, project):
    snapshot = project.snapshot
    attribute, expert = snapshot.attributes[0], snapshot.experts[0]
    set_vote(project, attribute.key, snapshot.keys[0], expert.key, attribute.grades[2].key)
    set_rating(project, expert.key, 2)
    project.undo_change()
    app.open_project(project)
    page = trigger_menu(app, "History")
    changes = read_table_text(page.table)
    assert changes["Change"] == ["Rate A", "Change a vote of A", "Build"]
    assert changes["State"] == ["Undone", "", ""]
    app.click_widget(page.view_selector.buttons[1])
    rows = [row[1:] for row in zip(*read_table_text(page.table).values(), strict=True)]
    ruling, original_vote = (row for row in rows if row[:2] == ("A", "s1"))
    assert ruling[2:6] == ("quality", "1", "III", "") and ruling[6].startswith("Ruling by ")
    assert original_vote[2:] == ("quality", "1", "I", "Replaced", "Imported")


def test_second_window_warns_and_both_changes_persist(app, qtbot, project):
    app.open_project(project)
    other_app = WindowDriver(qtbot)
    other_app.open_project(project)
    assert "also open in another window" in other_app.window.current_page.banner.text
    for driver, expert in zip((app, other_app), project.snapshot.experts, strict=False):
        driver.window.current_page.apply_operation(set_rating, expert.key, 2)
        driver.wait_until_idle()
    QApplication.instance().applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    app.wait_until_idle()
    other_app.wait_until_idle()
    other_app.window.close()
    assert [expert.rating for expert in app.session.snapshot.experts] == [2, 2, 1]


def test_read_only_project_rejects_changes_and_can_be_copied(app, project, tmp_path):
    app.open_project(project)
    app.session.project._database.execute("PRAGMA query_only = ON")  # root ignores permissions
    app.window.current_page.apply_operation(set_rating, project.snapshot.experts[0].key, 2)
    app.wait_until_idle()
    assert "read-only" in app.window.current_page.banner.text
    app.dialog_paths += [project.path, tmp_path / "copy.gstudio"]
    assert "already exists" in trigger_menu(app, "Save a copy").banner.text
    trigger_menu(app, "Save a copy")
    with Project.open_file(tmp_path / "copy.gstudio") as copy:
        assert dump_contents(copy.snapshot) == dump_contents(project.snapshot)


def test_newer_format_error_names_the_file(app, project):
    with closing(sqlite3.connect(project.path)) as database:
        database.execute("PRAGMA user_version = 99")
    app.drop_file(project.path)
    assert "graded.gstudio was written by a GradeStudio newer" in app.window.current_page.banner.text


def test_unhandled_exception_is_logged_shown_and_not_fatal(app, project, monkeypatch):
    app.open_project(project)
    monkeypatch.setattr(sys, "excepthook", app.window.error_reporter.report_exception)
    page = app.window.current_page
    page.start_job("fault", lambda context: 1 / 0, print)
    app.wait_until_idle()
    assert "ZeroDivisionError" in page.banner.text
    app.click_widget(page.banner.action_button)
    details = QApplication.clipboard().text()
    assert "Traceback" in details and details in (get_data_directory("logs") / LOG_NAME).read_text("utf-8")
    page.apply_operation(set_rating, project.snapshot.experts[0].key, 2)
    app.wait_until_idle()
    assert app.session.snapshot.experts[0].rating == 2


def test_a_table_is_imported_from_the_clipboard(app, tmp_path):
    QApplication.clipboard().setText("id\tmass\tgrade\r\n007\t1,5\tI\r\n8\t2,25\tII\r\n")
    page = trigger_menu(app, "Import from the clipboard")
    app.click_checkable(page.order_widget.first_best_button)
    app.click_widget(page.import_button)
    snapshot = app.session.snapshot
    assert snapshot.ids.to_pylist() == ["007", "8"]
    assert snapshot.cells[snapshot.features[0].key].tolist() == [1.5, 2.25]
