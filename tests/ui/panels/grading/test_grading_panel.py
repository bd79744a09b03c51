import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import numpy as np
import pytest
from msgspec.structs import replace
from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from gradestudio.project import Attribute, Grade
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.operations.samples import rename_sample
from gradestudio.project.records.core import ScoreRange, TotalTerm
from gradestudio.services.rounds import controller
from gradestudio.services.rounds.progress import list_notes
from tests.projects import build_project, set_scale
from tests.ui.driver import LEFT_BUTTON
from tests.ui.grading_helpers import (
    Key,
    Modifier,
    add_pictures,
    build_ungraded_project,
    make_photo,
    plan_round,
    press_keys,
    press_undo,
    read_grades,
    read_votes,
    select_expert,
    send_key,
)

GRADES_BY_KEY = {"1": "I", "2": "II", "3": "III"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "p.gstudio"


@pytest.fixture
def panel(app, path):
    with build_ungraded_project(path, 60) as project:
        app.open_project(project, "grade")
    return select_expert(app, "A")


def restart_with_project(app, path, name="A"):
    app.restart_window()
    app.drop_file(path)
    return select_expert(app, name)


def capture_visible_content(widget):
    """Return the texts that a user or screen reader can get from `widget`, and its screenshot."""
    texts = [
        getattr(child, name)()
        for child in widget.findChildren(QWidget)
        for name in ("text", "toolTip", "accessibleName", "accessibleDescription", "currentText")
        if child.isVisible() and callable(getattr(child, name, None))
    ]
    return texts, widget.grab().toImage()


def test_rapid_key_presses_grade_consecutive_samples(app, panel, path):
    keys = "".join(np.random.default_rng(0).choice(list("123"), 50))
    press_keys(app, keys)
    assert read_grades(path) == {f"s{i + 1}": GRADES_BY_KEY[key] for i, key in enumerate(keys)}
    assert (panel.grading_widget.code_label.text(), panel.grading_widget.count_label.text()) == ("s51", "50 of 60 done")


def test_keypad_held_keys_notes_and_other_layouts(app, panel, path):
    send_key(Key.Key_1, "1", Modifier.KeypadModifier)
    send_key(Key.Key_PageDown, "", Modifier.KeypadModifier)  # 3 without Num Lock
    for is_auto_repeat in [False] + 20 * [True]:
        send_key(Key.Key_2, "2", is_auto_repeat=is_auto_repeat)
    send_key(Key.Key_1, "1", Modifier.ControlModifier)
    press_keys(app, "7", Key.Key_F2, "3 spots\n")
    assert read_grades(path) == {"s1": "I", "s2": "III", "s3": "II"}
    assert list_notes(app.session.snapshot) == [("s4", "A", "", "3 spots")]
    if sys.platform == "linux":  # as X11 reports Russian and French keyboards
        for is_auto_repeat in (False, True):
            send_key(ord("Я"), "я", Modifier.ControlModifier, is_auto_repeat, scan_code=52)
        send_key(Key.Key_Ampersand, "&", scan_code=10)
        app.wait_until_idle()
        assert read_grades(path) == {"s1": "I", "s2": "III", "s3": "I"}


def test_deferrals_cannot_judge_and_notes_persist_across_restart(app, panel, path):
    press_keys(app, Key.Key_F2, "bruised\n", Key.Key_Space, Key.Key_Delete, "1", Key.Key_F2, "half a no")
    assert read_grades(path) == {"s2": "cannot judge", "s3": "I"}
    panel = restart_with_project(app, path)
    assert (panel.grading_widget.code_label.text(), panel.grading_widget.note_edit.text()) == ("s4", "half a no")
    press_keys(app, "2" * 57)
    assert (panel.grading_widget.code_label.text(), panel.grading_widget.note_edit.text()) == ("s1", "bruised")
    press_keys(app, "33")
    assert "Nothing is left" in panel.grading_widget.viewer.text and len(read_votes(path)) == 60
    press_keys(app, Key.Key_Left, "1")
    assert read_grades(path)["s1"] == "I"


def test_a_click_keeps_the_note_with_its_sample_and_a_double_click_votes_once(app, panel, path):
    press_keys(app, Key.Key_F2, "soft")
    button = panel.grading_widget.answer_selector.grid.buttons[1]
    app.click_widget(button)
    app.qtbot.mouseDClick(button, LEFT_BUTTON)
    app.wait_until_idle()
    assert read_grades(path) == {"s1": "II"}
    assert list_notes(app.session.snapshot) == [("s1", "A", "", "soft")] and not panel.grading_widget.note_edit.text()


def test_notes_are_separate_for_each_expert(app, panel):
    press_keys(app, Key.Key_F2, "of A\n")
    assert not select_expert(app, "B").grading_widget.note_edit.text()
    press_keys(app, Key.Key_F2, "of B")
    assert select_expert(app, "A").grading_widget.note_edit.text() == "of A"
    press_keys(app, "1")
    assert [note.text for note in list_notes(app.session.snapshot)] == ["of A", "of B"]


def test_correction_after_restart_replaces_the_vote_and_is_undoable(app, panel, path):
    press_keys(app, "1" * 30)
    panel = restart_with_project(app, path)
    press_keys(app, Key.Key_Home, Key.Key_Right)
    assert panel.grading_widget.question_label.text() == "quality: you said I"
    press_keys(app, "3")
    assert panel.grading_widget.code_label.text() == "s31"
    votes = read_votes(path)
    assert len(votes) == 30 and {vote[3] for vote in votes} == {1} and read_grades(path)["s2"] == "III"
    assert len(app.session.snapshot.vote_log) == 31
    panel = restart_with_project(app, path)
    press_undo(app)
    assert (panel.grading_widget.code_label.text(), read_grades(path)["s2"]) == ("s2", "I")
    app.trigger_action(app.window.menuBar(), "Undo: Your last answer")
    assert (panel.grading_widget.code_label.text(), len(read_votes(path))) == ("s30", 29)


def test_undo_does_not_affect_other_experts_votes(app, path):
    with build_project(path, {}, {"A": [None] * 3, "B": ["III", None, None]}) as project:
        set_rating(project, project.snapshot.experts[0].key, 2)
        app.open_project(project, "grade")
    select_expert(app, "B")
    press_keys(app, "2", Key.Key_Home, "1")
    select_expert(app, "A")
    press_keys(app, "11")
    select_expert(app, "B")
    for _ in range(4):
        press_undo(app)
    expected = [("s1", "A", "I"), ("s1", "B", "III"), ("s2", "A", "I")]
    assert [(vote[0], vote[1], vote[4]) for vote in read_votes(path)] == expected
    assert not app.window.menus.undo_action.isEnabled()
    experts = app.show_tab("experts")
    app.trigger_action(app.window.menuBar(), "Undo: Rate A")
    app.trigger_action(app.window.menuBar(), "Undo: Build")
    assert "would lose votes" in experts.banner.text
    assert [(vote[0], vote[1], vote[4]) for vote in read_votes(path)] == expected


def test_display_is_independent_of_other_votes_and_references(app, tmp_path):
    def capture_views(directory, key, reference):
        directory.mkdir()
        with build_ungraded_project(directory / "p.gstudio", 3, reference=[reference] * 3) as project:
            add_pictures(project, map(make_photo, range(3)))
            app.open_project(project, "grade")
        select_expert(app, "A")
        press_keys(app, key * 3, Key.Key_Home, Key.Key_F2, f"surely {key}\n")
        panel = select_expert(app, "B")
        assert not any(button.is_selected for button in panel.grading_widget.answer_selector.grid.buttons)
        assert panel.grading_widget.code_label.text().startswith("X")
        views = [capture_visible_content(app.window.workspace)]
        app.session.request_regrading(app.session.snapshot.keys, f"{reference} graded as {key}")
        app.wait_until_idle()
        return [*views, capture_visible_content(app.window.workspace)]

    assert capture_views(tmp_path / "a", "1", "I") == capture_views(tmp_path / "b", "3", "II")


@pytest.mark.parametrize("failure_mode", ["locked", "read-only"])
def test_a_failed_write_is_shown_and_the_sample_stays(app, panel, path, failure_mode):
    database = app.session.project._database
    database.execute("PRAGMA busy_timeout = 20")
    press_keys(app, "1")
    app.click_widget(panel.booth_button)
    with closing(sqlite3.connect(path, isolation_level=None)) as other_connection:
        if failure_mode == "locked":
            other_connection.execute("BEGIN EXCLUSIVE")
        else:  # simulates a read-only file; permissions do not apply to root
            database.execute("PRAGMA query_only = ON")
        press_keys(app, "222")
    assert panel.banner.isVisible() and panel.banner.window() is panel.booth
    assert {"locked": "another program"}.get(failure_mode, failure_mode) in panel.banner.text
    assert (panel.grading_widget.code_label.text(), read_grades(path)) == ("s2", {"s1": "I"})
    database.execute("PRAGMA query_only = OFF")
    press_keys(app, "3")
    assert read_grades(path) == {"s1": "I", "s2": "III"} and not panel.banner.isVisible()


def test_key_press_during_a_slow_write_is_rejected(app, panel, path, monkeypatch):
    monkeypatch.setattr(controller, "_BUSY_TIMEOUT_SECONDS", 0.02)
    with app.session.project._lock:
        send_key(Key.Key_2, "2")
        time.sleep(0.03)
        send_key(Key.Key_2, "2")
    app.wait_until_idle()
    assert read_grades(path) == {"s1": "II"}


_GRADE_AND_KILL_SCRIPT = """
import os, signal, sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from gradestudio.project import Project
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.grading.panel import GradingPanel
app, saved = QApplication([]), []
panel = GradingPanel(ProjectSession(Project.open_file(Path(sys.argv[1])), JobRunner()))
panel.controller.start_session(panel.session.snapshot.experts[0].key)
while panel.controller.grading_session is None:
    app.processEvents()
def count_vote():
    saved.append(1)
    if len(saved) == 21:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
panel.host.vote_saved.connect(count_vote)
for _ in range(20):
    panel.grading_widget.submit_digit("1")
panel.grading_widget.move_by_items(-1)
for _ in range(5):
    panel.grading_widget.submit_digit("3")
app.exec()
"""


def test_killing_the_process_loses_no_acknowledged_vote(path):
    build_ungraded_project(path).close()
    process = subprocess.run([sys.executable, "-c", _GRADE_AND_KILL_SCRIPT, path], timeout=100)
    assert os.name == "nt" or process.returncode == -signal.SIGKILL
    assert read_grades(path) == {f"s{i}": "I" if i < 20 else "III" for i in range(1, 21)}


@pytest.mark.parametrize("scan", [("#123-321\n",), (Key.Key_F9, "123'321\t"), ("№123321\n\n",), ("123-321\n",)])
def test_scan_selects_the_sample_without_voting(app, panel, path, scan):
    app.session.enqueue_write(lambda project, context: rename_sample(project, 40, "123-321"))
    app.wait_until_idle()
    press_keys(app, *scan)
    assert (panel.grading_widget.code_label.text(), read_votes(path)) == ("123-321", [])
    press_keys(app, "2")
    assert (panel.grading_widget.code_label.text(), read_grades(path)) == ("s1", {"123-321": "II"})


def test_scans_without_prefix_in_another_layout_and_of_unknown_codes(app, panel, path):
    app.session.enqueue_write(lambda project, context: rename_sample(project, 9, "2131"))
    app.wait_until_idle()
    for scan, code in (("s12\n", "s12"), ("Ы31\n", "s31"), ("2131\n", "2131"), ("#s99\n", "2131")):
        press_keys(app, scan)
        assert (panel.grading_widget.code_label.text(), read_votes(path)) == (code, [])
    assert "“s99” is none of your samples" in panel.banner.text


@pytest.mark.parametrize(("code", "grade_count"), [("2", 3), ("12", 20)])
def test_scanned_code_that_is_a_valid_answer_gives_no_vote(app, path, code, grade_count):
    with build_ungraded_project(path, 9, grades=[str(n + 1) for n in range(grade_count)]) as project:
        rename_sample(project, 5, code)
        app.open_project(project, "grade")
    grading_widget = select_expert(app, "A").grading_widget

    def type_code(start_time, gap):
        for index, char in enumerate(f"{code}\n"):
            event = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return if char == "\n" else ord(char), Modifier(0), char)
            event.setTimestamp(start_time + index * gap)
            QApplication.sendEvent(QApplication.focusWidget(), event)
        app.wait_until_idle()

    type_code(1000, gap=8)
    assert (grading_widget.code_label.text(), read_votes(path)) == (code, [])
    type_code(5000, gap=120)
    assert read_grades(path) == {code: code}


def test_a_grade_named_by_a_digit_has_that_key(app, path):
    with build_ungraded_project(path, 3, grades=[str(n) for n in range(10, 2, -1)]) as project:
        app.open_project(project, "grade")
    select_expert(app, "A")
    press_keys(app, "381")
    assert read_grades(path) == {"s1": "3", "s2": "8", "s3": "10"}


def test_long_grade_list_supports_type_ahead(app, path):
    grades = [f"{a}{n}{c}" for a in "BCXП" for n in range(1, 7) for c in ("FR", "F", "KM", *"LRGV")]
    with build_ungraded_project(path, 9, grades=grades) as project:
        app.open_project(project, "grade")
    grading_widget = select_expert(app, "A").grading_widget
    press_keys(app, "c3k")
    assert (
        grading_widget.answer_selector.option_list.count() == 1
        and grading_widget.answer_selector.highlighted_option.name == "C3KM"
    )
    press_keys(app, "\n", "x2f\n", "п6", Key.Key_Down, "\n\n", "s8\n", "b1l\n")
    assert read_grades(path) == {"s1": "C3KM", "s2": "X2F", "s3": "П6F", "s8": "B1L"}
    press_keys(app, "zz\n")
    assert "No grade matches “zz”" in app.window.current_page.banner.text and len(read_votes(path)) == 4


def test_multiple_scores_per_sample_reject_typos(app, path):
    with build_ungraded_project(path, 2) as project:
        with project.begin_change("Scores") as change:
            change.remove_record(project.snapshot.attributes[0])
            sources = []
            for name, low, high, step in (("hue", 2, 10, 2), ("body", 3, 5, 0.5), ("length", 4, 8, 1)):
                scores = ScoreRange(low=low, high=high, step=step, edges=())
                grades = (Grade(key=change.allocate_key(), name="any"),)
                sources.append(Attribute(key=change.allocate_key(), name=name, grades=grades, scores=scores))
                change.put_record(sources[-1])
            terms = tuple(TotalTerm(attribute=source.key) for source in sources)
            change.put_record(replace(sources[0], key=change.allocate_key(), name="total", terms=terms))
        app.open_project(project, "grade")
    panel = select_expert(app, "A")
    assert [button.name for button in panel.grading_widget.attribute_grid.buttons] == ["hue", "body", "length"]
    press_keys(app, "10\n4,5\n77\n")
    assert "77 is not on the scale: 4 to 8" in panel.banner.text
    press_keys(app, "7\n", Key.Key_Down, "3\n", Key.Key_Delete)
    assert panel.grading_widget.count_label.text() == "1 of 2 done"
    app.click_widget(panel.grading_widget.answer_selector.grid.buttons[1])
    assert [(vote[0], vote[2], vote[4]) for vote in read_votes(path) if vote[2] != "total"] == [
        *(("s1", "body", "4.5"), ("s1", "hue", "10"), ("s1", "length", "7")),
        *(("s2", "body", "3"), ("s2", "hue", "4"), ("s2", "length", "cannot judge")),
    ]


def test_a_new_expert_grades_pictures_in_the_booth(app, path):
    with build_ungraded_project(path, 4, experts="") as project:
        digests = add_pictures(project, [*map(make_photo, range(3)), b"no picture"])
        scale = project.snapshot.attributes[0]
        first_grade = replace(scale.grades[0], definition="<b>Flawless", picture=digests[0])
        set_scale(project, scale.key, [first_grade, *scale.grades[1:]], True)
        panel = app.open_project(project, "grade")
    panel.new_expert_edit.setFocus()
    press_keys(app, "Ann\n")
    grading_widget = panel.grading_widget
    assert (
        grading_widget.count_label.text() == "0 of 3 done" and "example picture" in grading_widget.status_label.text()
    )
    button = grading_widget.answer_selector.grid.buttons[0]
    assert button.picture and "&lt;b&gt;Flawless" in button.toolTip()
    app.click_widget(panel.booth_button)
    assert panel.booth.isFullScreen() and QApplication.focusWidget() is grading_widget
    expected_grades = {}
    for key in "123":
        digest = grading_widget.viewer.digest
        expected_grades[f"s{digests.index(digest) + 1}"] = GRADES_BY_KEY[key]
        assert grading_widget.viewer.zoom == 1
        press_keys(app, "+")
        if digest == digests[3]:
            assert "damaged" in grading_widget.viewer.picture_cache.failures[digest]
        else:
            assert (
                grading_widget.viewer.zoom > 1 and grading_widget.viewer.picture_cache.get_image(digest).width() == 160
            )
        press_keys(app, key)
    assert read_grades(path, "Ann") == expected_grades
    press_keys(app, Key.Key_Escape)
    assert panel.booth is None and grading_widget.isVisible() and grading_widget.window() is app.window


def test_completion_message_names_another_unfinished_round(app, path):
    with build_ungraded_project(path, 1) as project:
        app.open_project(project, "grade")
    for _ in range(2):
        page = plan_round(app)
    page.dismissed.emit()
    panel = select_expert(app, "A")
    press_keys(app, "1")
    assert panel.grading_widget.viewer.text == "Done here. You still have samples to grade in “Round 1”."
    app.select_option(panel.task_combo, "Round 1")
    press_keys(app, "1")
    assert panel.grading_widget.viewer.text == "Nothing is left for you to grade here."


def test_regrading_hides_and_replaces_the_old_vote_and_resumes(app, path):
    with build_project(path, {}, {"A": ["I"] * 5, "B": ["II"] * 5}) as project:
        app.open_project(project, "experts")
    revision = app.session.snapshot.revision
    app.session.request_regrading(np.array([2, 4, 5]), "II graded as I")
    app.wait_until_idle()
    assert app.session.snapshot.revision == revision
    grading_widget = select_expert(app, "A").grading_widget
    assert (grading_widget.code_label.text(), grading_widget.question_label.text()) == ("s2", "quality")
    press_keys(app, "13")
    assert app.session.snapshot.revision != revision
    grading_widget = restart_with_project(app, path).grading_widget
    assert (grading_widget.code_label.text(), grading_widget.count_label.text()) == ("s5", "2 of 3 done")
    assert len(read_votes(path)) == 10 and read_grades(path)["s4"] == "III"
    press_undo(app)
    assert (grading_widget.code_label.text(), grading_widget.question_label.text(), read_grades(path)["s4"]) == (
        "s4",
        "quality",
        "I",
    )
