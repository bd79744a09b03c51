"""Line scales, the rinse timer, corrections, practice, qualification and cup labels, through the window."""

import shutil
import subprocess
from datetime import date

import pytest
from PySide6.QtCore import QPoint

from gradestudio.core.errors import UserError
from gradestudio.project.operations.score_scales import add_score_attribute, edit_score_range
from gradestudio.project.records.rounds import Round
from gradestudio.services.rounds import qualification
from gradestudio.services.rounds.planning import plan_regrading
from gradestudio.services.scales.line_scales import format_anchors, set_anchors_from_text
from gradestudio.ui.pages.scales.page import ScalePage
from gradestudio.ui.panels.grading.rounds_page import PLAN_VIEW
from gradestudio.ui.widgets import dialogs
from tests.projects import build_scored_project
from tests.ui.driver import read_table_text
from tests.ui.grading_helpers import (
    Key,
    Modifier,
    build_ungraded_project,
    get_code_key,
    merge_stations,
    open_rounds_page,
    plan_round,
    press_keys,
    press_undo,
    read_votes,
    select_expert,
    send_key,
    write_stations,
)


@pytest.fixture
def path(app, tmp_path):
    with build_ungraded_project(tmp_path / "p.gstudio", 6, reference=["I", "II", "III"] * 2) as project:
        app.open_project(project, "grade")
    return project.path


def start_grading(app):
    app.click_widget(open_rounds_page(app).back_button)
    return select_expert(app, "A").grading_widget


def get_reference_digit(app, widget):
    sample_id, _ = get_code_key(app)[widget.code_label.text()]
    return str((int(sample_id[1:]) - 1) % 3 + 1)


@pytest.mark.parametrize("at_station", [False, True])
def test_only_the_last_answer_is_correctable_with_hidden_repeats(app, path, tmp_path, at_station):
    plan_round(app, repeats=2)
    if at_station:
        app.drop_file(path := write_stations(app, tmp_path / "out")[0])
    widget = app.window.current_page.grading_widget if at_station else start_grading(app)
    codes = widget.controller.grading_session.labels.to_pylist()
    press_keys(app, "123", Key.Key_Left, Key.Key_Left, Key.Key_Home)
    assert widget.code_label.text() == codes[2] and not widget.back_button.isEnabled()
    press_keys(app, f"#{codes[0]}\n")
    assert "can no longer be changed" in app.window.current_page.banner.text
    press_keys(app, "1")
    for _ in range(4):
        press_undo(app)
    assert sorted(vote[4] for vote in read_votes(path)) == ["I", "II"]
    assert widget.code_label.text() == codes[2] and not widget.back_button.isEnabled()


def test_leader_can_allow_going_back(app, path):
    open_rounds_page(app).plan_form.review_box.setChecked(True)
    assert read_table_text(plan_round(app, trials=3).progress_table)["Assigned"] == ["18", "18"]
    widget = start_grading(app)
    press_keys(app, "123", Key.Key_Home)
    assert widget.question_label.text() == "quality: you said I"


def test_rinse_timer_hides_the_next_sample_and_rejects_answers(app, path):
    plan_round(app, rinse_seconds=600)
    widget = start_grading(app)
    press_keys(app, "12")
    assert widget.viewer.text.startswith("Rinse and wait") and len(read_votes(path)) == 1
    press_keys(app, Key.Key_Left, "3")
    assert [vote[4] for vote in read_votes(path)] == ["III"] and widget.code_label.text() == "Rinse"
    widget.controller._rinse_deadline = 0
    app.qtbot.waitUntil(lambda: widget.code_label.text().isdigit())
    press_keys(app, "2")
    assert len(read_votes(path)) == 2


def test_practice_shows_the_reference_after_the_answer(app, path):
    plan_round(app, "Practice")
    widget = start_grading(app)
    code, digit = widget.code_label.text(), get_reference_digit(app, widget)
    assert not widget.feedback_pane.isVisible()
    press_keys(app, "2" if digit == "1" else "1", digit)
    (answer,) = widget.controller.feedback.answers
    assert answer.format_message().endswith(f"but the reference is {'I' * int(digit)}.")
    assert widget.feedback_pane.isVisible() and widget.code_label.text() == code
    press_keys(app, "\n", Key.Key_Left)
    assert widget.code_label.text() != code and not widget.undo_button.isEnabled()
    press_keys(app, get_reference_digit(app, widget))
    app.click_widget(widget.feedback_pane.continue_button)
    assert read_table_text(open_rounds_page(app).progress_table)["Correct"] == ["50.0%", ""] and not read_votes(path)


def test_passed_test_is_shown_wherever_experts_are_listed(app, path, tmp_path):
    plan_round(app, "Qualification")
    widget = start_grading(app)
    press_keys(app, Key.Key_Delete)
    for _ in range(5):
        press_keys(app, get_reference_digit(app, widget))
        assert not widget.feedback_pane.isVisible()
    assert not widget.back_button.isEnabled() and not widget.undo_button.isEnabled()
    panel = app.window.current_page
    app.click_widget(panel.change_button)
    assert panel.expert_list.item(0).text().startswith("A — Qualified until")
    assert read_table_text(app.show_view("experts", "ratings").table)["Qualification"][1] == "Not tested"
    page = open_rounds_page(app)
    assert read_table_text(page.progress_table)["Verdict"][0].startswith("Passed, valid until")
    app.dialog_paths.append(tmp_path / "report.html")
    app.click_widget(page.report_button)
    assert "83.3% of the answers agree" in (tmp_path / "report.html").read_text("utf-8")
    app.click_widget(page.view_selector.buttons[PLAN_VIEW])
    assert page.plan_form.expert_list.item(0).text().startswith("A — Qualified until")
    assert read_table_text(plan_round(app).progress_table)["Qualification"][1] == "Not tested"


def test_expired_qualification_needs_confirmation(app, path, monkeypatch):
    plan_round(app, "Qualification")
    widget = start_grading(app)
    for _ in range(6):
        press_keys(app, get_reference_digit(app, widget))
    monkeypatch.setattr(qualification.PracticeResult, "expiry_date", date(2020, 1, 31))
    prompts, answers = [], [False, True]

    def confirm_action(parent, warnings, accept_text, reject_text):
        prompts.append(warnings[1:])
        return answers.pop(0)

    monkeypatch.setattr(dialogs, "confirm_action", confirm_action)
    page = open_rounds_page(app)
    app.click_widget(page.view_selector.buttons[PLAN_VIEW])
    for expected_round_count in 1, 2:
        app.click_widget(page.plan_form.plan_button)
        assert len(app.session.snapshot.list_records(Round)) == expected_round_count
    assert prompts == [["A — Expired on 2020-01-31"]] * 2


def test_line_scale_takes_mouse_and_keyboard_and_has_no_preset(app, tmp_path):
    with build_ungraded_project(tmp_path / "p.gstudio", 4, grades=()) as project:
        key = add_score_attribute(project, "bitter", 0, 10, 0.1)
        edit_score_range(project, key, is_line=True)
        set_anchors_from_text(project, key, "10 = very strong; 0 = none; 5 = like the 0.05% caffeine solution")
        app.open_project(project, "grade")
    plan_round(app)
    app.drop_file(write_stations(app, tmp_path / "out")[0])
    widget = app.window.current_page.grading_widget
    line, session = widget.answer_selector.line_scale, widget.controller.grading_session
    assert line.scores.anchors[0].label == "none"
    press_keys(app, "\n")
    assert line.score is None and not widget.answer_selector.confirm_button.isEnabled() and not session.answered.any()
    press_keys(app, "2")
    app.click_widget(line, QPoint(round(line.get_x(7.3)), 20))
    press_keys(app, "\n\n")
    assert line.score is None
    press_keys(app, Key.Key_Right, Key.Key_PageUp, Key.Key_PageUp, Key.Key_Left)
    app.click_widget(widget.answer_selector.confirm_button)
    press_keys(app, "4.5\n")
    assert widget.controller.grading_session.values[:3, 0].tolist() == [7.3, 1.9, 4.5] and line.score is None
    send_key(Key.Key_Left, modifiers=Modifier.AltModifier)
    app.wait_until_idle()
    assert line.score == 4.5


def test_scale_editor_sets_anchors_and_they_follow_the_range(app, tmp_path):
    with build_scored_project(tmp_path / "p.gstudio", {"A": [1.0, 5.0]}) as project:
        add_score_attribute(project, "sweet", 0, 10, 1)
        app.open_project(project, "grade")
    app.session.page_requested.emit(page := ScalePage(app.session))
    app.wait_until_idle()
    editor = page.scores_editor
    app.click_checkable(editor.line_box)
    editor.anchors_edit.setFocus()
    press_keys(app, "0 = none; 8 = <b>; 10 = strong\n")
    app.click_widget(editor.copy_line_button)
    project, key = app.session.project, app.session.snapshot.attributes[1].key
    edit_score_range(project, key, high=15)
    assert format_anchors(project.snapshot.attributes[1].scores) == "0 = none; 8 = <b>; 15 = strong"
    for text, message in ("none", "score = label"), ("1=a;1=b", "two anchors"), ("16=a", "does not fit"):
        with pytest.raises(UserError, match=message):
            set_anchors_from_text(project, key, text)


def test_score_buttons_have_no_colours(app, tmp_path):
    with build_scored_project(tmp_path / "p.gstudio", {"A": [1.0, 5.0, 9.0]}) as project:
        app.open_project(project, "grade")
    plan_round(app)
    app.drop_file(write_stations(app, tmp_path / "out")[0])
    buttons = app.window.current_page.grading_widget.answer_selector.grid.buttons
    assert [button.colour for button in buttons] == [None] * 11


def test_regrading_round_offers_station_files(app, tmp_path):
    with build_scored_project(tmp_path / "p.gstudio", {"A": [1.0, 5.0]}) as project:
        plan_regrading(project, project.snapshot.keys[:1], project.snapshot.attributes[0], "")
        app.open_project(project, "grade")
    (station,) = write_stations(app, tmp_path / "out")
    assert open_rounds_page(app).key_button.isVisible()
    app.drop_file(station)
    press_keys(app, "8\n")
    app.drop_file(project.path)
    assert "This round is complete" in merge_stations(app, station).headline_label.text()
    assert sorted(app.session.snapshot.get_votes(app.session.snapshot.attributes[0]).values) == [5, 8]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is absent")
def test_cup_labels_hold_each_code_once_for_each_expert(app, path, tmp_path):
    page = plan_round(app, trials=2)
    app.dialog_paths.append(tmp_path / "labels.pdf")
    app.click_widget(page.labels_button)
    words = subprocess.check_output(["pdftotext", tmp_path / "labels.pdf", "-"]).decode().split()
    assert [words.count(code) for code in get_code_key(app)] == [2] * 12 and "s1" not in words
    assert sorted({purpose for _, purpose in get_code_key(app).values()}) == ["", "Trial 2"]
