"""The Consensus and Disputes views."""

import pandas as pd
import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from gradestudio.project import Project
from gradestudio.project.records.rounds import Round
from gradestudio.project.rounds import read_portions
from gradestudio.services.consensus.labels import get_target_labels
from tests.projects import add_conflict, build_project, build_scored_project
from tests.ui.driver import LEFT_BUTTON, read_table_text
from tests.ui.grading_helpers import add_pictures, make_photo

VOTES = {"A": ["I", "I", "I", "I", "I"], "B": ["I", "I", "I", "II", "II"], "C": ["I", "II", "III", None, "III"]}


@pytest.fixture
def small_project(tmp_path):
    with build_project(tmp_path / "p.gstudio", {"mass": [1] * 5}, VOTES) as project:
        yield project


def open_view(app, project, name):
    app.open_project(project, "experts")
    return app.show_view("experts", name)


def click_row(app, table, row):
    app.click_widget(table.viewport(), table.visualRect(table.model().index(row, 0)).center())


def select_rule(app, view, title):
    click_row(app, view.rule_table, read_table_text(view.rule_table)["Method"].index(title))


def get_target_grades(app):
    return get_target_labels(app.session.snapshot, app.session.attribute).grades.tolist()


def test_selected_rule_previews_changes_until_adopted(app, small_project, tmp_path):
    view = open_view(app, small_project, "consensus")
    assert view.summary_label.text() == "“Rated” gives 5 of 5 samples a grade; 2 are ties."
    assert app.window.current_page.manual_page == "consensus" and not view.adopt_button.isVisible()
    assert read_table_text(view.sample_table)["Sample"] == ["s5", "s4", "s2", "s3", "s1"]
    select_rule(app, view, "Mean")
    assert "2 of 5 samples, 1 for the worse" in view.summary_label.text()
    changed_columns = read_table_text(view.sample_table)
    assert (changed_columns["Now"], changed_columns["Would be"]) == (["I", "III"], ["II", "II"])
    assert changed_columns["Votes"] == ["I ×2, III ×1", "I ×1, II ×1, III ×1"]
    assert get_target_grades(app) == [0, 0, 0, 1, 2]

    app.dialog_paths.append(tmp_path / "changed.csv")
    app.trigger_action(view.sample_table, "Export table")
    assert pd.read_csv(tmp_path / "changed.csv").Sample.tolist() == ["s3", "s5"]
    app.click_widget(view.sample_table.open_button)
    assert app.session.selection.find_rows(app.session.snapshot).tolist() == [2, 4]

    app.show_tab("experts")
    app.click_widget(view.adopt_button)
    assert get_target_grades(app) == [0, 0, 1, 1, 1] and "Mean (in use)" in read_table_text(view.rule_table)["Method"]
    app.trigger_action(app.window.menuBar(), "Undo: Change the consensus")
    assert get_target_grades(app) == [0, 0, 0, 1, 2] and view.adopt_button.isVisible()


def test_rule_with_features_can_be_previewed_but_not_adopted(app, project):
    view = open_view(app, project, "consensus")
    assert read_table_text(view.rule_table)["Changes"][4] == "–"
    select_rule(app, view, "Learned, with features")
    rules = read_table_text(view.rule_table)
    assert int(rules["Changes"][4]) == len(read_table_text(view.sample_table)["Now"]) > 0
    assert rules["Accuracy"][4].endswith("%")
    assert not view.adopt_button.isVisible() and "votes alone" in view.description_label.text()
    app.click_widget(view.scope_switch.buttons[1])
    assert len(read_table_text(view.sample_table)["Grade"]) == 90


def test_failed_preview_shows_error_and_restores_previous_rule(app, small_project):
    view = open_view(app, small_project, "consensus")
    select_rule(app, view, "Learned, with features")
    assert "No feature can be used" in view.banner.text
    assert view.rule_table.currentIndex().row() == 0 and "Rated" in view.summary_label.text()


def test_edited_rating_breaks_tie_and_undo_restores_it(app, small_project):
    ratings = open_view(app, small_project, "ratings")
    for text, message in (("-1", "0 or more"), ("high", "not a finite"), ("2,5", "")):
        app.type_in_cell(ratings.table, 0, 2, text)
        assert message in ratings.banner.text
    assert read_table_text(ratings.table)["Rating"] == ["2.5", "1", "1"]
    view = app.show_view("experts", "consensus")
    assert "0 are ties" in view.summary_label.text()
    app.trigger_action(app.window.menuBar(), "Undo: Rate A")
    assert "2 are ties" in view.summary_label.text()


@pytest.mark.parametrize(("name", "title"), [("consensus", "No votes"), ("disputes", "No disputes")])
def test_view_without_votes_shows_empty_state(app, tmp_path, name, title):
    with build_project(tmp_path / "p.gstudio", {"mass": [1, 2]}) as project:
        view = open_view(app, project, name)
    assert view.empty_state.isVisible() and title in view.empty_state.title_label.text()


def test_disputes_are_sorted_by_severity_and_ruling_can_be_withdrawn(app, small_project):
    add_pictures(small_project, [make_photo(seed) for seed in range(5)])
    view = open_view(app, small_project, "disputes")
    case, log = view.case_widget, small_project.snapshot.vote_log.tobytes()
    assert view.summary_label.text().startswith("The votes are split on 4 samples. 2 are ties. A tie goes to")
    assert read_table_text(view.sample_table)["Sample"] == ["s5", "s4", "s3", "s2"]
    assert read_table_text(case.vote_table) == {"Expert": ["A", "B", "C"], "Vote": ["I", "II", "III"]}
    assert not case.thumbnail.image.isNull()
    app.select_option(case.grade_combo, "II")
    case.author_edit.setText("Leader")
    case.reason_edit.setText("<b>bruise</b>")
    app.click_widget(case.ruling_button)
    assert (case.title_label.text(), case.reason_edit.text(), get_target_grades(app)[4]) == ("s4", "", 1)

    app.restart_window()
    view = open_view(app, small_project, "disputes")
    assert app.session.snapshot.vote_log.tobytes() == log
    app.click_widget(view.queue_switch.buttons[1])
    ruled_row = [cells[0] for cells in read_table_text(view.sample_table).values()]
    assert ruled_row[:5] == ["s5", "II", "III", "Leader", "<b>bruise</b>"]
    app.click_widget(view.case_widget.withdraw_button)
    assert get_target_grades(app)[4] == 2 and view.queue_switch.buttons[0].text() == "Open (4)"


def test_auto_repeat_and_double_click_give_one_ruling(app, small_project):
    view = open_view(app, small_project, "disputes")
    view.sample_table.setFocus()
    app.qtbot.keyClick(view.sample_table, Qt.Key.Key_Return)
    assert view.case_widget.grade_combo.hasFocus()
    app.qtbot.keyClick(view.case_widget.grade_combo, Qt.Key.Key_Home)
    for is_auto_repeat in (False, True, True):
        no_modifier = Qt.KeyboardModifier.NoModifier
        event = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, no_modifier, "\r", is_auto_repeat)
        QApplication.sendEvent(view.case_widget.grade_combo, event)
        app.wait_until_idle()
    assert get_target_grades(app)[4] == 0 and view.queue_switch.buttons[1].text() == "Ruled (1)"
    app.click_widget(view.case_widget.ruling_button)
    app.qtbot.mouseDClick(view.case_widget.ruling_button, LEFT_BUTTON)
    app.qtbot.mouseRelease(view.case_widget.ruling_button, LEFT_BUTTON)
    app.wait_until_idle()
    assert view.queue_switch.buttons[1].text() == "Ruled (2)"


def test_conflicting_vote_counts_after_resolution(app, small_project):
    add_conflict(small_project, row=3, expert=1, grade=2)
    view = open_view(app, small_project, "disputes")
    assert "1 sample has votes in conflict" in view.summary_label.text() and get_target_grades(app)[3] == 0
    app.click_widget(view.queue_switch.buttons[2])
    votes = read_table_text(view.case_widget.vote_table)
    assert (votes["Vote"], votes["State"]) == (["II", "III", "I"], ["conflict", "conflict", ""])
    click_row(app, view.case_widget.vote_table, 2)
    assert not view.case_widget.keep_button.isEnabled()
    click_row(app, view.case_widget.vote_table, 1)
    app.click_widget(view.case_widget.keep_button)
    assert get_target_grades(app)[3] == 2 and view.queue_switch.buttons[2].text() == "Conflicts (0)"
    app.trigger_action(app.window.menuBar(), "Undo: Settle a conflict")
    assert read_table_text(view.sample_table)["Sample"] == ["s4"]


def test_selected_disputes_go_to_regrading(app, small_project):
    view = open_view(app, small_project, "disputes")
    app.qtbot.keyClick(view.sample_table, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    app.click_widget(view.sample_table.regrade_button)
    assert app.window.current_page is app.window.workspace.get_panel("grade")
    with Project.open_file(small_project.path) as project:
        (round_,) = project.snapshot.list_records(Round)
        assert read_portions(project, round_)["sample"].tolist() == project.snapshot.keys[3:].tolist()


def test_scores_are_disputed_where_they_fall_in_other_grades(app, tmp_path):
    with build_scored_project(tmp_path / "p.gstudio", {"A": [7.0, 1.0], "B": [9.0, 8.0]}) as project:
        view = open_view(app, project, "disputes")
    assert read_table_text(view.sample_table)["Sample"] == ["s2"]
    assert read_table_text(view.case_widget.vote_table)["Vote"] == ["1", "8"]
    assert "Mean (in use)" in read_table_text(app.show_view("experts", "consensus").rule_table)["Method"]
