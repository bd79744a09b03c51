import io
import itertools
import shutil
import sqlite3
import subprocess
from contextlib import closing
from functools import partial

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from gradestudio.project import Column, Project
from gradestudio.project.operations import scales
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.operations.samples import rename_sample
from gradestudio.project.records.rounds import Round
from gradestudio.services.rounds.progress import list_notes
from gradestudio.ui.panels.grading import plan_form
from gradestudio.ui.panels.grading.rounds_page import NOTES_VIEW, PLAN_VIEW
from tests.projects import build_project, set_scale
from tests.ui.driver import LEFT_BUTTON, NO_MODIFIER, read_table_text
from tests.ui.grading_helpers import (
    Key,
    add_pictures,
    build_ungraded_project,
    get_code_key,
    make_photo,
    merge_stations,
    open_rounds_page,
    plan_round,
    press_keys,
    press_undo,
    read_votes,
    select_expert,
    write_stations,
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "p.gstudio"


@pytest.fixture
def stations(app, path, tmp_path):
    with build_ungraded_project(path, 6, "ABC") as project:
        app.open_project(project, "grade")
    open_rounds_page(app).plan_form.review_box.setChecked(True)
    plan_round(app, repeats=1)
    return write_stations(app, tmp_path / "out")


def grade_at_station(app, station, *keys):
    app.drop_file(station)
    press_keys(app, *keys)
    return app.window.current_page.grading_widget


def drop_files(app, page, paths):
    mime_data = QMimeData()
    mime_data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    page.dropEvent(QDropEvent(QPointF(9, 9), Qt.DropAction.CopyAction, mime_data, LEFT_BUTTON, NO_MODIFIER))
    app.wait_until_idle()


def test_station_file_contains_no_unblinding_data(app, path, tmp_path):
    votes = {"Ann": [None] * 8, "Bartholomew": ["III"] * 8}
    with build_project(
        path, {"secretmass": [1234.5] * 8}, votes, reference=["II"] * 8, note={"n": ["secret"] * 8}
    ) as project:
        exif = Image.Exif()
        exif[270] = "secret"
        digests = add_pictures(project, [make_photo(i, exif=exif, comment="secret") for i in range(8)])
        for key in project.snapshot.keys.tolist():
            rename_sample(project, key, f"secret{key}")
        set_rating(project, project.snapshot.experts[0].key, 0.4321)
        scale = project.snapshot.attributes[0]
        grades = [replace(scale.grades[0], picture=digests[0]), *scale.grades[1:]]
        set_scale(project, scale.key, grades, True)
        other_vote_ids = project.snapshot.vote_log["id"]
        app.open_project(project, "grade")
    plan_round(app, max_samples=5, repeats=2, references=2)
    assert "secret1" not in {name for name, _ in get_code_key(app).values()}
    station = write_stations(app, tmp_path / "out")[0]
    file_bytes = station.read_bytes()
    forbidden_strings = [b"secret", b"Bartholomew", b"0.4321", b"Exif", np.float64(1234.5).tobytes()]
    forbidden_strings += [
        *(digest.encode() for digest in digests),
        *(other_vote_id.tobytes() for other_vote_id in other_vote_ids),
    ]
    assert not [forbidden for forbidden in forbidden_strings if forbidden in file_bytes]
    with Project.open_file(station) as station_project:
        snapshot = station_project.snapshot
        (column,) = snapshot.list_records(Column)
        served_digests = snapshot.cells[column.key].to_pylist()
        assert len(set(served_digests)) == 9 and not len(snapshot.vote_log) and not snapshot.list_records(Round)
        assert set(snapshot.ids.to_pylist()) == set(get_code_key(app))
        for code, digest in zip(snapshot.ids.to_pylist(), served_digests, strict=True):
            original = make_photo(int(get_code_key(app)[code][0].removeprefix("secret")) - 1)
            means = [
                np.mean(Image.open(io.BytesIO(picture)), (0, 1))
                for picture in (original, station_project.read_blob(digest))
            ]
            assert np.allclose(*means, atol=3)

    app.dialog_paths.append(station)
    app.trigger_action(app.window.menuBar(), "Open a project")
    panel = app.window.current_page
    assert panel.expert_label.text() == "Ann" and panel.grading_widget.count_label.text() == "0 of 9 done"
    assert panel.grading_widget.answer_selector.grid.buttons[0].picture
    hidden_widgets = (app.window.workspace.tab_bar, panel.rounds_button, panel.change_button)
    assert not any(hidden_widget.isVisible() for hidden_widget in hidden_widgets)


def test_merge_is_commutative_and_idempotent(app, path, stations, tmp_path):
    key, (a, b, _) = get_code_key(app), stations
    grading_widget = grade_at_station(app, a, "123", Key.Key_Left, Key.Key_F2, "first thought\n")
    older_station = shutil.copy(a, tmp_path / "older.gstation")
    press_keys(app, Key.Key_F2, "second thought\n")
    press_undo(app)
    press_keys(app, Key.Key_Home, "3")
    first_code = grading_widget.controller.grading_session.labels[0].as_py()
    grade_at_station(app, b, "2222222")
    assert "Hand this station file back" in app.window.current_page.grading_widget.viewer.text
    results = []
    for index, order in enumerate(itertools.permutations([older_station, a, b])):
        copy = shutil.copy(path, tmp_path / f"{index}.gstudio")
        app.open_project_file(copy, "grade")
        page = merge_stations(app, *order) if index else open_rounds_page(app)
        drop_files(app, page, order)
        assert ("nothing new" in page.banner.text) == bool(index)
        results.append((read_votes(copy), list_notes(app.session.snapshot), read_table_text(page.progress_table)))
    assert results == results[:1] * 6
    votes, remarks, progress = results[0]
    assert progress["Remaining"] == ["5", "0", "7"] and "for: A, C" in page.headline_label.text()
    assert (key[first_code][0], "A", "quality", 1, "III") in votes and len(votes) == 9
    repeated_id = next(name for name, purpose in key.values() if purpose == "Repeat")
    assert [vote[3] for vote in votes if vote[:2] == (repeated_id, "B")] == [1, 2]
    app.click_widget(page.view_selector.buttons[NOTES_VIEW])
    assert read_table_text(page.notes_table)["Note"] == ["second thought"] == [remark.text for remark in remarks]


def test_merge_tracks_renamed_grades_and_prompts_to_map_removed_ones(app, path, stations):
    grade_at_station(app, stations[0], "1233")
    with Project.open_file(path) as project:
        scale = project.snapshot.attributes[0]
        scales.edit_grade(project, scale.key, scale.grades[1].key, name="Good")
        scales.remove_grade(project, scale.key, scale.grades[2].key)
    app.open_project_file(path, "grade")
    page = merge_stations(app, stations[0])
    assert sorted(vote[4] or "" for vote in read_votes(path)) == ["", "", "Good", "I"]
    assert "2 votes are for “III”" in page.unmapped_label.text()
    assert "nothing new" in merge_stations(app, stations[0]).banner.text
    app.select_option(page.successor_combo, "Good")
    app.click_widget(page.map_button)
    assert not page.unmapped_label.isVisible()
    grade_at_station(app, stations[0], Key.Key_Left, "1", "3")
    app.open_project_file(path, "grade")
    merge_stations(app, stations[0])
    assert sorted(vote[4] for vote in read_votes(path)) == ["Good", "Good", "Good", "I", "I"]


def test_second_station_file_has_pending_servings_and_overwrites_nothing(app, path, stations, tmp_path):
    grade_at_station(app, stations[0], "111")
    app.open_project_file(path, "grade")
    merge_stations(app, stations[0])
    new_stations = write_stations(app, tmp_path / "out")
    assert len(new_stations) == 3 and len(read_votes(stations[0])) == 3
    assert grade_at_station(app, new_stations[0], "2222").count_label.text() == "4 of 4 done"
    grade_at_station(app, stations[0], "3")
    app.open_project_file(path, "grade")
    page = merge_stations(app, new_stations[0], stations[0])
    assert (
        "2 votes conflict" in page.details_label.text() and read_table_text(page.progress_table)["Remaining"][0] == "1"
    )
    app.click_widget(page.back_button)
    select_expert(app, "A")
    press_keys(app, "1")
    assert read_table_text(open_rounds_page(app).progress_table)["Remaining"][0] == "0" and len(read_votes(path)) == 7


def make_sql_corruptor(statement):
    def apply_corruption(station):
        with closing(sqlite3.connect(station, isolation_level=None)) as database:
            database.execute(statement)

    return apply_corruption


def change_stored_vote(station):
    with Project.open_file(station) as station_project:
        vote = station_project.snapshot.vote_log[:1].copy()
    original_bytes = vote.tobytes()
    vote["value"] += 1
    station.write_bytes(station.read_bytes().replace(original_bytes, vote.tobytes()))


@pytest.mark.parametrize(
    "apply_corruption",
    [
        lambda station: station.write_bytes(station.read_bytes()[:70_000]),
        change_stored_vote,
        make_sql_corruptor("DELETE FROM changes WHERE id = 2"),
        make_sql_corruptor("UPDATE records SET body = replace(body, '\"II\"', '\"IV\"')"),
        make_sql_corruptor("UPDATE records SET body = '{' WHERE kind = 'station'"),
        make_sql_corruptor("INSERT INTO blobs VALUES ('abc', 0, x'00')"),
    ],
)
def test_corrupt_station_file_aborts_the_merge(app, path, stations, apply_corruption):
    for station in stations[:2]:
        grade_at_station(app, station, "12")
    app.open_project_file(path, "grade")
    apply_corruption(stations[1])
    page = open_rounds_page(app)
    drop_files(app, page, stations)
    assert "Round 1 - B.gstation is damaged" in page.banner.text and not read_votes(path)


def test_station_file_of_another_project_is_rejected(app, stations, tmp_path):
    grade_at_station(app, stations[0], "12")
    with build_ungraded_project(tmp_path / "twin.gstudio", 6, "ABC") as other_project:
        app.open_project(other_project)
    plan_round(app, repeats=1)
    assert "belongs to another project" in merge_stations(app, stations[0]).banner.text
    assert "not a station file" in merge_stations(app, tmp_path / "p.gstudio").banner.text
    assert not read_votes(other_project.path)


def test_round_uses_a_new_trial_and_searches_by_code_only(app, path):
    with build_project(path, {}, {"A": ["I", "I", None]}) as project:
        app.open_project(project, "grade")
    page = plan_round(app)
    key = get_code_key(app)
    app.click_widget(page.back_button)
    panel = select_expert(app, "A")
    assert panel.task_combo.currentText() == "Round 1" and panel.grading_widget.question_label.text() == "quality"
    press_keys(app, "#s1\n")
    assert "none of your samples" in panel.banner.text
    for code in key:
        press_keys(app, f"#{code}\n", "2")
    expected = [("s1", 1, "I"), ("s1", 2, "II"), ("s2", 1, "I"), ("s2", 2, "II"), ("s3", 1, "II")]
    assert [(vote[0], *vote[3:]) for vote in read_votes(path)] == expected
    app.click_widget(open_rounds_page(app).end_button)
    app.click_widget(open_rounds_page(app).back_button)
    assert select_expert(app, "A").task_combo.currentText() == "All samples"


def test_invalid_plans_are_explained_and_an_unused_round_is_deletable(app, path):
    with build_ungraded_project(path, 4, experts="") as project:
        app.open_project(project, "grade")
    assert "at least one expert" in plan_round(app).banner.text
    page = open_rounds_page(app)
    page.plan_form.new_expert_edit.setFocus()
    press_keys(app, "Ann\n")
    assert "Only 4 samples can be repeated" in plan_round(app, repeats=5).banner.text
    assert "have a reference grade" in plan_round(app, repeats=0, references=1).banner.text
    assert read_table_text(plan_round(app, references=0).progress_table)["Assigned"] == ["4"]
    app.click_widget(page.end_button)
    assert not app.session.snapshot.list_records(Round) and page.view_selector.current_index == PLAN_VIEW


@pytest.mark.parametrize("with_stations", [False, True])
def test_adaptive_round_collects_most_votes_on_disputed_samples(app, path, tmp_path, monkeypatch, with_stations):
    monkeypatch.setattr(plan_form, "RoundPlan", partial(plan_form.RoundPlan, seed=0))
    with build_ungraded_project(path, 8, "ABCDE") as project:
        app.open_project(project, "grade")
    page = plan_round(app, "Adaptive", target_confidence=80)
    assert sum(map(int, read_table_text(page.progress_table)["Assigned"])) == 16
    key, counter = get_code_key(app), itertools.count()

    def grade_all(grading_widget):
        while grading_widget.controller.grading_session.current_item is not None:
            number = int(key[grading_widget.code_label.text()][0][1:])
            press_keys(app, str(1 + (next(counter) if number == 1 else number) % 3))

    for _ in range(7):
        vote_count = len(read_votes(path))
        if with_stations:
            station_paths = write_stations(app, tmp_path / "out")
            for station in station_paths:
                grade_all(grade_at_station(app, station))
            app.open_project_file(path, "grade")
            drop_files(app, open_rounds_page(app), station_paths)
            if open_rounds_page(app).wave_button.isEnabled():
                app.click_widget(open_rounds_page(app).wave_button)
        else:
            app.click_widget(open_rounds_page(app).back_button)
            for name in "ABCDE":
                grade_all(select_expert(app, name).grading_widget)
        if len(read_votes(path)) == vote_count or (
            with_stations and not app.window.overlay_page.stations_button.isEnabled()
        ):
            break
    ids = [vote[0] for vote in read_votes(path)]
    counts = [ids.count(f"s{number}") for number in range(1, 9)]
    assert counts[0] > max(counts[1:]) and min(counts) >= 2 and sum(counts) < 8 * 5 * 0.8
    assert {vote[3] for vote in read_votes(path)} == {1}


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="pdftotext is absent")
def test_the_serving_sheet_is_blind_and_the_key_is_not(app, path, tmp_path):
    with build_ungraded_project(path, 150, ["<b>Ann", "Иван"]) as project:
        app.open_project(project, "grade")
    page = plan_round(app, repeats=3)
    app.dialog_paths += [tmp_path / "sheet.pdf", tmp_path / "key.pdf"]
    app.click_widget(page.sheet_button)
    app.click_widget(page.key_button)
    sheet, key = (
        subprocess.check_output(["pdftotext", "-layout", tmp_path / name, "-"]).decode().split()
        for name in ("sheet.pdf", "key.pdf")
    )
    assert {"<b>Ann", "Иван"} <= set(sheet) and not {"s1", "Repeat"} & set(sheet)
    for code, (name, _) in get_code_key(app).items():
        assert sheet.count(code) >= 2 and key[key.index(code) - 1] == name
    assert key.count("Repeat") == 3


def test_round_excludes_the_placeholder_expert_by_default(app, path):
    with build_ungraded_project(path, 6, ["imported", "Ann"]) as project:
        app.open_project(project, "grade")
    assert read_table_text(plan_round(app).progress_table)["Expert"] == ["Ann"]
