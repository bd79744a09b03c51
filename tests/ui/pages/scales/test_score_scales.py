"""Score scales, totals and merged grades, from import to the confusion matrix."""

import shutil

import msgspec
import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPointF, Qt

from gradestudio.project.records.core import Attribute, ScoreRange
from gradestudio.services.importing import ColumnRole
from tests.ui.driver import LEFT_BUTTON, NO_MODIFIER, read_table_text
from tests.ui.grading_helpers import press_keys, select_expert
from tests.ui.test_main_workflow import open_import_preview, train_model

GLOSS_CSV = "id,mass,expert A,expert B\na,1,3.5,4\nb,2,4,4.5\nc,3,4.5,4.5\nd,4,5,5\n"


def drop_text(app, tmp_path, text):
    (tmp_path / "t.csv").write_text(text)
    app.drop_file(tmp_path / "t.csv")
    return app.window.overlay_page


def enter_text(app, line_edit, text):
    line_edit.selectAll()
    app.qtbot.keyClicks(line_edit, text)
    app.qtbot.keyClick(line_edit, Qt.Key.Key_Return)
    app.wait_until_idle()


def visit_all_views(app):
    """Open the Samples, Grade and Matrix tabs and each Experts view; assert that no error shows."""
    for name in ("samples", "grade", "matrix"):
        assert app.show_tab(name).banner.text == ""
    for view_button in app.show_tab("experts").view_selector.buttons:
        if view_button.isVisible():
            app.click_widget(view_button)
        assert app.window.current_page.banner.text == ""


@pytest.fixture
def scale_page(app, tmp_path):
    page = drop_text(app, tmp_path, GLOSS_CSV)
    assert page.score_form.scores_checkbox.isChecked() and not page.import_button.isEnabled()
    app.click_checkable(page.score_form.highest_button)
    app.click_widget(page.import_button)
    app.click_widget(app.show_tab("samples").scale_button)
    return app.window.overlay_page


@pytest.mark.exhaustive
def test_wine_scores_with_two_typos_import_and_train(app, data_directory, tmp_path):
    source = data_directory / "panels/wine_cumcm2012_scores.csv"
    page, roles = open_import_preview(app, source, tmp_path)
    assert list(roles.values())[3:] == [ColumnRole.EXPERT, *[ColumnRole.SCORE] * 11]
    typos = read_table_text(page.typos_form.table)
    assert (typos["Value"], typos["Column"]) == (["77", "16"], ["persistence"] * 2)
    assert (typos["Row"], typos["Sample"]) == (["588", "690"], ["white03", "white08"])
    app.click_checkable(page.score_form.highest_button)
    app.type_in_cell(page.typos_form.table, 0, 5, "7")
    assert not page.import_button.isEnabled()
    app.type_in_cell(page.typos_form.table, 1, 5, "6")
    app.click_widget(page.import_button)
    app.drop_file(shutil.copy(data_directory / "panels/wine_cumcm2012_chemistry.csv", tmp_path))
    app.click_widget(app.window.overlay_page.import_button)

    app.select_option(app.window.workspace.attribute_combo, "total")
    scores = pd.read_csv(source).replace({"persistence": {77: 7, 16: 6}})
    totals = scores.loc[:, "clarity":"overall"].sum(axis=1, skipna=False)
    table = read_table_text(app.show_tab("samples").table)
    expected = totals.groupby(scores.id).mean()[table["id"]]
    assert list(map(float, table["Score"])) == pytest.approx(expected.tolist(), abs=1e-3)
    app.click_widget(app.window.current_page.scale_button)
    app.trigger_action(app.window.overlay_page.scores_editor.binning_button.menu(), "Into 3")
    app.click_widget(app.window.overlay_page.done_button)
    visit_all_views(app)
    counts = train_model(app, "ε-voting, calibrated").heat_map.grid.values
    assert counts.sum() == 55 and np.ptp(counts.sum(axis=1)) <= 2
    assert len(select_expert(app, "P1T01").grading_widget.attribute_grid.buttons) == 10


def test_suspected_typo_can_be_excluded(app, tmp_path):
    rows = "".join(f"s{n},{4 + n % 2}.5,{'45' if n == 3 else '4'}\n" for n in range(9))
    page = drop_text(app, tmp_path, "id,expert A,expert B\n" + rows)
    app.click_checkable(page.score_form.lowest_button)
    assert not page.import_button.isEnabled()
    app.click_checkable(page.typos_form.skip_checkbox)
    app.click_widget(page.import_button)
    assert len(app.session.snapshot.vote_log) == 17
    assert app.session.attribute.grade_names[0] == "4 to 4.75"


def test_typing_dragging_and_undoing_edges_modifies_no_vote(app, scale_page):
    editor, log = scale_page.scores_editor, app.session.snapshot.vote_log.tobytes()
    assert editor.edges_edit.text() == "4.25; 4.75"
    assert read_table_text(scale_page.grades_editor.table)["Samples"] == ["1", "1", "2"]
    enter_text(app, editor.edges_edit, "4,4")
    assert read_table_text(scale_page.grades_editor.table)["Samples"] == ["2", "2"]
    plot, box = editor.plot, editor.plot.getViewBox()
    start, end = (plot.mapFromScene(box.mapViewToScene(QPointF(x, 1))) for x in (4.4, 4.0))
    app.qtbot.mouseMove(plot.viewport(), start)
    app.qtbot.mousePress(plot.viewport(), LEFT_BUTTON, NO_MODIFIER, start)
    for point in ((start + end) / 2, end):
        app.qtbot.wait(20)
        app.qtbot.mouseMove(plot.viewport(), point)
    app.qtbot.mouseRelease(plot.viewport(), LEFT_BUTTON, NO_MODIFIER, end)
    app.wait_until_idle()
    assert app.session.attribute.scores.edges == (4.0,)
    app.trigger_action(app.window.menuBar(), "Undo")
    assert editor.edges_edit.text() == "4.4"
    for line_edit, text, expected_error in (
        (editor.edges_edit, "9", "between 3.5 and 5"),
        (editor.range_edits["low"], "4", "has the score 3.5"),
        (editor.range_edits["step"], "0", "step must fit"),
        (editor.range_edits["high"], "x", "not a finite number"),
    ):
        before = line_edit.text()
        enter_text(app, line_edit, text)
        assert expected_error in scale_page.banner.text and line_edit.text() == before
    assert app.session.snapshot.vote_log.tobytes() == log


def test_a_second_score_and_a_weighted_total_are_added_and_graded(app, scale_page):
    app.trigger_action(scale_page.add_menu, "An attribute with scores")
    enter_text(app, scale_page.scores_editor.range_edits["low"], "3")
    enter_text(app, scale_page.scores_editor.range_edits["step"], "0.5")
    assert app.session.attribute.grade_names == ("5", "4.5", "4", "3.5", "3")
    app.trigger_action(scale_page.add_menu, "A total")
    app.type_in_cell(scale_page.scores_editor.weights_table, 1, 1, "2")
    assert (
        scale_page.scores_editor.range_edits["low"].text(),
        scale_page.scores_editor.range_edits["high"].text(),
    ) == ("9.5", "15")
    app.click_widget(scale_page.done_button)
    select_expert(app, "expert A")
    press_keys(app, "4.5\n")
    assert read_table_text(app.show_tab("samples").table)["Score"] == ["12.5", "", "", ""]
    visit_all_views(app)


def test_median_pooling_ignores_an_outlier(app, tmp_path):
    page = drop_text(app, tmp_path, "id,expert A,expert B,expert C\na,1,1,5\nb,4,5,5\nc,3,3,3\n")
    app.click_checkable(page.score_form.scores_checkbox)
    app.click_checkable(page.score_form.highest_button)
    app.click_widget(page.import_button)
    assert read_table_text(app.show_tab("samples").table)["Grade"] == ["1 to 2.5", "5", "3"]
    app.click_widget(app.window.current_page.scale_button)
    app.select_option(app.window.overlay_page.scores_editor.pooling_combo, "Median")
    app.click_widget(app.window.overlay_page.done_button)
    assert read_table_text(app.show_tab("samples").table)["Score"] == ["1", "5", "3"]


def test_training_uses_merged_grades(app, project):
    app.click_widget(app.open_project(project, "samples").scale_button)
    table = app.window.overlay_page.grades_editor.table
    table.selectRow(1)
    app.qtbot.keyClick(table, Qt.Key.Key_Down, Qt.KeyboardModifier.ShiftModifier)
    app.click_widget(app.window.overlay_page.grades_editor.merge_button)
    app.click_widget(app.window.overlay_page.done_button)
    visit_all_views(app)
    counts = train_model(app, "ε-voting, calibrated").heat_map.grid.values
    assert counts.shape == (2, 2) and counts.sum() == 90


def test_a_panel_may_agree_on_one_grade_for_all(app, tmp_path):
    header = ",".join(f"expert {n}" for n in range(7))
    page = drop_text(app, tmp_path, f"id,{header}\n" + "".join(i + ",good" * 7 + "\n" for i in "ab"))
    app.click_widget(page.import_button)
    assert read_table_text(app.show_tab("samples").table)["Grade"] == ["good", "good"]
    visit_all_views(app)


def test_components_of_the_total_score_are_not_imported_as_features(app, data_directory, tmp_path):
    page, roles = open_import_preview(app, data_directory / "grading/coffee_cqi_arabica.csv", tmp_path)
    assert roles["Total.Cup.Points"] is ColumnRole.SCORE
    assert sum("add up to the score" in message for message in page.findings_list.messages) == 10
    app.click_checkable(page.score_form.highest_button)
    app.click_checkable(page.typos_form.skip_checkbox)
    app.click_widget(page.import_button)
    assert [feature.name for feature in app.session.snapshot.features][-1] == "Quakers"


def test_fractional_column_with_the_grade_role_is_imported_as_scores(app, tmp_path):
    page = drop_text(app, tmp_path, "sample,mass,fat\na,110,3.7\na,120,4.1\nb,130,9.3\nb,140,5\n")
    assert ColumnRole.GRADE not in [heading.role for heading in page.role_table.headings]
    page.role_table.selectColumn(2)
    app.select_option(page.role_combo, "Grade")
    assert page.score_form.scores_checkbox.isChecked()


@pytest.mark.parametrize(
    ("direction", "expected_grades"),
    [
        ("highest_button", ["< 4.25", "≥ 4.25 to < 5", "≥ 4.25 to < 5", "≥ 5"]),
        ("lowest_button", ["≤ 4.25", "≤ 4.25", "> 4.25 to ≤ 5", "> 4.25 to ≤ 5"]),
    ],
)
def test_score_on_typed_edge_gets_better_grade(app, tmp_path, direction, expected_grades):
    page = drop_text(app, tmp_path, GLOSS_CSV)
    app.click_checkable(getattr(page.score_form, direction))
    app.click_widget(page.import_button)
    app.click_widget(app.show_tab("samples").scale_button)
    enter_text(app, app.window.overlay_page.scores_editor.edges_edit, "4.25; 5")
    app.click_widget(app.window.overlay_page.done_button)
    assert read_table_text(app.show_tab("samples").table)["Grade"] == expected_grades


def test_stored_scale_without_edge_rule_keeps_score_below_edge():
    scores = msgspec.json.decode('{"low": 0, "high": 100, "step": 0.01, "edges": [80, 85]}', type=ScoreRange)
    attribute = Attribute(key=1, name="cup", grades=(), scores=scores)
    assert attribute.to_grade_indices(np.array([80, 80.01, 85, 85.01])).tolist() == [2, 1, 1, 0]
