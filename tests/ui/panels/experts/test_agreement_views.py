"""The Agreement, Ratings and Study views, tested on imported tables."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from gradestudio.cli.main import run_command
from gradestudio.project import Project
from gradestudio.project.storage.vote_log import NO_ROUND, create_votes
from tests.projects import build_project, build_scored_project
from tests.ui.driver import read_table_text

TOOLTIP_ROLE = Qt.ItemDataRole.ToolTipRole
LONG_FORMAT_OPTIONS = "--expert", "who", "--grade", "vote"


@pytest.fixture
def open_imported_view(app, tmp_path):
    """A function that imports `header` and `rows`, opens the project and returns a view."""

    def import_and_open(name, header, rows, *options):
        table, path = tmp_path / "votes.csv", tmp_path / "votes.gstudio"
        table.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]))
        assert run_command(["import", str(table), str(path), *options]) == 0
        app.open_project_file(path, "experts")
        return app.show_view("experts", name)

    return import_and_open


def get_row_cells(table, index):
    """Return the cells of row `index` by position, since column titles may repeat."""
    model = table.model()
    return [model.index(index, column).data() for column in range(model.columnCount())]


def enter_text(app, line_edit, text):
    line_edit.selectAll()
    app.qtbot.keyClicks(line_edit, text)
    app.qtbot.keyClick(line_edit, Qt.Key.Key_Return)
    app.wait_until_idle()


def get_requested_ids(app):
    """Return the sample ids last sent to the Samples tab."""
    return app.session.snapshot.ids.take(app.session.selection.find_rows(app.session.snapshot)).to_pylist()


def test_blanks_are_ignored_and_pair_shows_differing_samples(app, open_imported_view):
    votes = ([cell.strip("-") for cell in expert_votes] for expert_votes in ("AABBAB-A", "AABBBBA-"))
    rows = zip(range(1, 9), *votes, strict=True)
    panel = open_imported_view("agreement", "id,Ann,<b>Bo", rows, "--votes", "Ann,<b>Bo")
    assert panel.summary_label.text().startswith("Cohen's kappa: 0.67")
    assert "on 6 samples" in panel.summary_label.text() and "83%" in panel.summary_label.text()
    assert get_row_cells(panel.table, 0)[1::2] == ["0.667", "6"]
    assert panel.heatmap.grid.values[0, 1] == pytest.approx(2 / 3)
    app.click_widget(panel.statistic_switch.buttons[1])
    assert panel.heatmap.grid.get_text(1, 0) == "83%"
    app.click_widget(panel.heatmap.viewport(), panel.heatmap.get_cell_centre(0, 1))
    assert panel.pair_label.text().startswith("Ann and <b>Bo vote alike on 83%")
    app.session.samples_requested.disconnect()
    app.click_widget(panel.differences_button)
    assert get_requested_ids(app) == ["5"]


def test_single_grade_gives_undefined_statistics(app, open_imported_view):
    order = "--order", "good,bad"
    rows = [(sample, expert, "good", "good") for sample in (1, 2) for expert in "ABCDEFG"]
    panel = open_imported_view(
        "agreement", "id,who,vote,truth", rows, *LONG_FORMAT_OPTIONS, "--reference", "truth", *order
    )
    assert "undefined" in panel.summary_label.text() and "100%" in panel.summary_label.text()
    assert "Only one grade" in panel.note_label.text()
    assert read_table_text(panel.table)["Value"][:2] == ["–", "1.000"]
    ratings = app.show_view("experts", "ratings")
    assert set(read_table_text(ratings.table)["Suggested"]) == {"–"} and not ratings.adopt_button.isVisible()
    assert set(read_table_text(ratings.table)["Confirmed"]) == {"100%"}
    assert set(read_table_text(app.show_view("experts", "study").verdict_table)["Verdict"]) == {"No verdict"}


def test_weights_and_matrices_follow_the_scale(app, open_imported_view):
    names = {"L": "Low", "M": "Mid", "H": "High"}
    rows = [(i, names[a], names[b]) for i, (a, b) in enumerate(zip("LLMMHH", "LMMHHH", strict=True))]
    panel = open_imported_view("agreement", "id,A,B", rows, "--votes", "A,B", "--order", "Low,Mid,High")
    assert panel.summary_label.text().startswith("Cohen's kappa, quadratic: 0.75")
    assert read_table_text(panel.grade_table)["Grade"] == ["Low", "Mid", "High"]
    matrix = app.show_view("experts", "ratings").profile.matrix.grid
    assert list(matrix.row_names) == ["Low", "Mid", "High"]
    assert matrix.values.tolist() == [[1, 0, 0], [1, 1, 0], [0, 1, 2]]


def test_score_scale_shows_icc_first_and_can_switch_to_grades(app, tmp_path):
    scores = {"A": [9, 6, 8, 7, 10, 6], "B": [2, 1, 4, 1, 5, 2], "C": [5, 3, 6, 2, 6, 4]}
    with build_scored_project(tmp_path / "p.gstudio", scores) as project:
        app.open_project(project, "experts")
    panel = app.show_view("experts", "agreement")
    assert panel.summary_label.text().startswith("ICC(2,1)") and not panel.grade_table.isVisible()
    app.click_widget(panel.scale_switch.buttons[1])
    assert panel.summary_label.text().startswith("Krippendorff's alpha, ordinal")
    assert app.show_view("experts", "ratings").profile.bias_label.text().startswith("More lenient by 4.25")


def test_one_vote_per_sample_shows_empty_state(app, open_imported_view):
    panel = open_imported_view("agreement", "id,vote", [(1, "a"), (2, "b")], "--grade", "vote")
    assert panel.empty_state.isVisible() and "two experts" in panel.empty_state.title_label.text()
    assert app.show_view("experts", "study").empty_state.isVisible()
    assert "No reference, other expert or repeat" in app.show_view("experts", "ratings").summary_label.text()


def test_earned_ratings_are_adopted_and_undone_in_one_step(app, project):
    app.open_project(project, "experts")
    panel = app.show_view("experts", "ratings")
    app.click_widget(panel.adopt_button)
    ratings = [expert.rating for expert in app.session.snapshot.experts]
    assert ratings == [float(text) for text in read_table_text(panel.table)["Suggested"]]
    assert ratings[0] > ratings[1] > ratings[2] and not panel.adopt_button.isEnabled()
    app.trigger_action(app.window.menuBar(), "Undo: Use the suggested ratings")
    assert read_table_text(panel.table)["Rating"] == ["1", "1", "1"]
    app.type_in_cell(panel.table, 2, 2, "0")
    app.click_widget(panel.adopt_button)
    assert read_table_text(panel.table)["Rating"][2] == "0"
    app.type_in_cell(panel.table, 0, 2, "-1")
    assert "0 or more" in panel.banner.text


def test_experts_are_added_sorted_renamed_and_removed(app, project):
    app.open_project(project, "experts")
    panel = app.show_view("experts", "ratings")
    enter_text(app, panel.name_edit, "a")
    assert "already in use" in panel.banner.text
    enter_text(app, panel.name_edit, "Dee")
    assert get_row_cells(panel.table, 3)[:4] == ["Dee", "0", "1", "–"] and not panel.name_edit.text()
    panel.table.setCurrentIndex(panel.table.model().index(0, 3))
    app.trigger_action(panel.table, "Sort by this column")
    assert read_table_text(panel.table)["Expert"] == ["C", "B", "A", "Dee"]
    assert panel.profile.name_label.text() == "A"
    app.type_in_cell(panel.table, 0, 0, "Cy")
    app.click_widget(panel.remove_button)
    assert read_table_text(panel.table)["Expert"] == ["B", "A", "Dee"]
    assert "Cy and their votes are removed" in panel.banner.text
    app.trigger_action(app.window.menuBar(), "Undo: Remove the expert Cy")
    assert get_row_cells(panel.table, 0)[:2] == ["Cy", "90"]


def test_drift_needs_the_time_of_grading(app, tmp_path):
    truth = ["I", "II"] * 40
    with build_project(tmp_path / "p.gstudio", {}, {"A": truth, "B": [None] * 80}, reference=truth) as project:
        before = project.snapshot
        keys = before.attributes[0].grade_keys
        voted_keys = keys[np.arange(80) % 2 + (np.arange(80) >= 50)]
        expert = before.experts[1].key
        votes = create_votes(before.attributes[0].key, before.keys, expert, voted_keys, round_key=NO_ROUND)
        votes["time"] += np.arange(80) * 60
        with project.begin_change("Grade") as change:
            change.add_votes(votes[::-1])
        app.open_project(project, "experts")
    panel = app.show_view("experts", "ratings")
    assert "imported votes" in panel.profile.trend_label.text() and not panel.profile.plot.isVisible()
    app.qtbot.keyClick(panel.table, Qt.Key.Key_Down)
    app.wait_until_idle()
    assert "confirmed less often" in panel.profile.trend_label.text()
    assert "stricter" in panel.profile.trend_label.text() and panel.profile.plot.isVisible()
    assert panel.profile.bias_label.text().startswith("Stricter by 0.38")
    app.session.samples_requested.disconnect()
    app.click_widget(panel.profile.matrix.viewport(), panel.profile.matrix.get_cell_centre(1, 2))
    assert get_requested_ids(app) == [f"s{number}" for number in range(52, 81, 2)]


def make_two_trial_rows():
    wrong_votes = {(1, "A", 1), (2, "B", 0), (2, "B", 1)}
    return [
        (part, expert, "bad" if (part, expert, trial) in wrong_votes else "good", "good")
        for part in range(1, 11)
        for expert in "ABC"
        for trial in (0, 1)
    ]


def test_a_study_without_a_reference_has_within_and_between_tables(open_imported_view):
    panel = open_imported_view("study", "id,who,vote", [row[:3] for row in make_two_trial_rows()], *LONG_FORMAT_OPTIONS)
    table = read_table_text(panel.match_table)
    assert table["Agreement"] == ["Between appraisers", *["Within appraiser"] * 3]
    assert table["Matched"] == ["8", "9", "10", "10"]
    assert "needs reference grades" in panel.summary_label.text() and not panel.verdict_table.isVisible()


def test_without_bad_parts_the_miss_rate_is_not_measurable(app, open_imported_view):
    panel = open_imported_view(
        "study", "id,who,vote,truth", make_two_trial_rows(), *LONG_FORMAT_OPTIONS, "--reference", "truth"
    )
    assert panel.summary_label.text().startswith("Choose the accepted grade")
    app.qtbot.keyClicks(panel.boundary_combo, "g")
    app.wait_until_idle()
    assert get_row_cells(panel.verdict_table, 0)[2:8] == ["95.0%", "90.0%", "–", "not measurable", "–", "5.00%"]
    assert "no reference part is bad" in panel.verdict_table.model().index(0, 4).data(TOOLTIP_ROLE)
    assert read_table_text(panel.verdict_table)["Verdict"] == ["No verdict", "Marginal", "No verdict"]
    assert read_table_text(panel.verdict_table)["Further parts needed"][2] == "149 bad, 49 good"


def test_miss_rate_uses_bad_parts_and_guide_values_are_saved(app, open_imported_view, tmp_path):
    truth = ["bad"] * 48 + ["good"] * 102
    rows = [(i, "good" if i < 3 else grade, grade, grade) for i, grade in enumerate(truth)]
    options = "--votes", "A,B", "--reference", "truth", "--order", "good,bad"
    panel = open_imported_view("study", "id,A,B,truth", rows, *options)
    assert panel.summary_label.text().startswith("Fail: 1 of 2")
    assert get_row_cells(panel.verdict_table, 0)[4:6] == ["6.25%", "3 of 48"]
    assert get_row_cells(panel.verdict_table, 1)[4:7] == ["0.00%", "0 of 48", "6.1%"]
    assert read_table_text(panel.verdict_table)["Further parts needed"] == ["", "101 bad"]
    app.click_widget(panel.guide_section.toggle_button)
    acceptable, marginal = panel.guide_form.line_edits["misses"]
    for text, message in ("20", "cannot be stricter"), ("0", "between"), ("x", "not a finite"):
        enter_text(app, acceptable, text)
        assert message in panel.banner.text and acceptable.text() == "2"
    enter_text(app, marginal, "25")
    assert panel.summary_label.text().startswith("Marginal")
    enter_text(app, acceptable, "7,5%")
    assert panel.summary_label.text().startswith("Pass")
    assert read_table_text(panel.verdict_table)["Further parts needed"][0] == "53 bad"
    enter_text(app, acceptable, "20")
    assert panel.summary_label.text().startswith("Pass")
    app.click_widget(panel.grouping_switch.buttons[1])
    assert get_row_cells(panel.verdict_table, 0)[:2] == ["good", "Pass"]
    with Project.open_file(tmp_path / "votes.gstudio") as project:
        assert project.snapshot.undo_text == "Change the agreement study"


@pytest.mark.exhaustive
def test_every_view_handles_small_and_degenerate_panels(app, tmp_path):
    rng = np.random.default_rng(0)
    for case in range(14):
        size, cells = 1 + case % 4, np.array(["I", "II", "III", None, None], object)
        votes = {name: rng.choice(cells, size) for name in "ABC"[: case % 7]}
        reference_option = {"reference": rng.choice(cells, size)} if case % 3 else {}
        path, mass = tmp_path / f"{case}.gstudio", {"mass": [1] * size}
        with build_project(path, mass, votes, ordered=case % 2 == 0, **reference_option) as project:
            app.open_project(project)
        for name in "agreement", "ratings", "study", "trends":
            panel = app.show_view("experts", name)
            assert not panel.banner.text, (case, name)
            assert panel.empty_state.title_label.text() or panel.summary_label.text(), (case, name)
