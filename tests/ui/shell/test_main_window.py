import subprocess
import sys
import time

import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView, QComboBox, QLineEdit

from gradestudio.project.records.training import TrainingRun
from gradestudio.services.training import runs
from gradestudio.ui.shell.tabs import list_tabs
from tests.projects import build_project, dump_contents

TAB_NAMES = [tab.name for tab in list_tabs()]


def test_startup_imports_no_numerical_library():
    code = (
        "import sys, gradestudio.__main__, gradestudio.ui.app;"
        "print(*{'numpy', 'pandas', 'pyarrow', 'pyqtgraph', 'sklearn', 'numba'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_opened_example_is_listed_as_recent_after_restart(app):
    app.click_widget(app.window.start_page.example_buttons["wine"])
    assert app.session.snapshot.sample_count == 178
    app.restart_window()
    recent_list = app.window.start_page.recent_list
    app.click_widget(recent_list.viewport(), recent_list.visualItemRect(recent_list.item(0)).center())
    assert app.window.windowTitle() == "wine – GradeStudio"


def test_invalid_project_file_keeps_current_project_open(app, project, tmp_path):
    app.open_project(project)
    (tmp_path / "notes.gstudio").write_text("not a project")
    app.drop_file(tmp_path / "notes.gstudio")
    assert "notes.gstudio is not a GradeStudio project" in app.window.current_page.banner.text
    assert dump_contents(app.session.snapshot) == dump_contents(project.snapshot)


def test_samples_and_votes_export_from_the_menu(app, project, tmp_path):
    app.open_project(project)
    app.dialog_paths += [tmp_path / "samples.csv", tmp_path / "votes.xlsx"]
    app.trigger_action(app.window.menuBar(), "Export samples")
    app.trigger_action(app.window.menuBar(), "Export votes")
    assert list(pd.read_csv(tmp_path / "samples.csv")) == ["id", "mass", "sugar", "colour", "grade"]
    assert pd.read_excel(tmp_path / "votes.xlsx", engine="openpyxl").shape == (270, 10)


def test_training_on_one_grade_shows_error(app, tmp_path):
    with build_project(tmp_path / "p.gstudio", {"mass": [1, 2]}, {"A": ["I", "I"]}) as project:
        app.open_project(project)
    app.click_widget(app.window.workspace.train_bar.train_button)
    assert "at least two grades" in app.window.current_page.banner.text


def test_cancel_in_the_status_bar_stops_training_and_stores_nothing(app, project, monkeypatch):
    def run_until_cancelled(*arguments):
        while True:
            arguments[-1].report_progress(0.5)
            time.sleep(0.001)

    monkeypatch.setattr(runs, "evaluate_and_train", run_until_cancelled)
    app.open_project(project)
    app.window.workspace.train_bar.train_button.click()
    app.qtbot.waitUntil(app.window.progress_widget.isVisible)
    app.click_widget(app.window.progress_widget.cancel_button)
    assert not app.window.progress_widget.isVisible()
    assert not app.session.snapshot.list_records(TrainingRun)


@pytest.mark.parametrize("name", TAB_NAMES)
def test_tab_fits_1366_by_768_and_has_accessible_names(app, project, name):
    panel = app.open_project(project, name)
    minimum_size = app.window.centralWidget().widget().minimumSizeHint()
    assert minimum_size.width() <= 1366 and minimum_size.height() <= 640
    controls = [
        control
        for widget_class in (QComboBox, QLineEdit, QAbstractItemView)
        for control in panel.findChildren(widget_class)
    ]
    unnamed_controls = [
        control
        for control in controls
        if control.isVisible() and not (control.accessibleName() or control.parent().accessibleName())
    ]
    assert not unnamed_controls


@pytest.mark.parametrize("name", [name for name in TAB_NAMES if name != "rig"])  # It needs no data.
def test_tab_of_empty_project_shows_empty_state_action(app, project, name):
    project.undo_change()
    panel = app.open_project(project, name)
    assert panel.empty_state.isVisible() and panel.empty_state.action_button.text()


@pytest.mark.parametrize(
    ("name", "title"),
    [("samples", "The Samples tab"), ("grade", "Grading"), ("experts", "Agreement"), ("rig", "Devices")],
)
def test_f1_opens_manual_page_of_current_tab(app, project, name, title):
    app.open_project(project, name)
    app.qtbot.keyClick(app.window.current_page, Qt.Key.Key_F1)
    manual = app.window.menus.manual_window
    assert manual.isVisible() and manual.browser.toPlainText().startswith(title)
    assert manual.page_list.currentItem().data(Qt.ItemDataRole.UserRole).endswith(".md")
    manual.close()
