import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QLineEdit

from gradestudio.project.operations.samples import set_cell
from gradestudio.ui.panels.samples.ruling_prompt import RulingDialog
from tests.projects import build_project
from tests.ui.driver import LEFT_BUTTON, NO_MODIFIER, read_table_text

ID, GRADE, CONFIDENCE, REFERENCE, A, B, MASS, COLOUR = range(8)


@pytest.fixture
def panel(app, tmp_path):
    features = {"mass": [160, 120, None, 200], "colour": ["red", "<b>green", "red", None]}
    votes = {"A": ["I", "II", None, "III"], "B": ["I", "III", None, "III"]}
    reference = ["I", None, None, "II"]
    with build_project(tmp_path / "p.gstudio", features, votes, reference=reference) as project:
        return app.open_project(project, "samples")


def get_visible_ids(panel):
    return read_table_text(panel.table)["id"]


def click_header(app, table, column):
    header = table.horizontalHeader()
    point = header.rect().center()
    point.setX(header.sectionViewportPosition(column) + 15)
    app.click_widget(header.viewport(), point)


def click_cell(app, table, row, column):
    index = table.model().index(row, column)
    table.scrollTo(index)
    app.click_widget(table.viewport(), table.visualRect(index).center())


def apply_filter(app, panel, text):
    panel.filter_bar.query_edit.setText(text)
    app.qtbot.keyClick(panel.filter_bar.query_edit, Qt.Key.Key_Return)
    app.wait_until_idle()


def to_viewport_point(plot, x, y):
    return plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(x, y)))


def test_table_shows_grades_votes_and_features(panel):
    assert read_table_text(panel.table) == {
        "id": ["s1", "s2", "s3", "s4"],
        "Grade": ["I", "III", "", "III"],
        "Confidence (%)": ["100", "50", "", "100"],
        "Reference": ["I", "", "", "II"],
        "A": ["I", "II", "", "III"],
        "B": ["I", "III", "", "III"],
        "mass": ["160", "120", "", "200"],
        "colour": ["red", "<b>green", "red", ""],
    }
    assert panel.lead_label.text() == "3 samples are graded, most often “III” (67%). 1 has no grade."
    assert "2 samples lack" in panel.scatter_view.note_label.text()
    assert panel.histogram_view.note_label.text() == "1 value is missing."


def test_header_click_cycles_sort_order(app, panel):
    for expected in ("s2 s1 s4 s3", "s4 s1 s2 s3", "s1 s2 s3 s4"):
        click_header(app, panel.table, MASS)
        assert get_visible_ids(panel) == expected.split()
    assert len(app.session.selection.keys) == 0


def test_filters_combine_and_apply_to_export(app, panel, tmp_path):
    apply_filter(app, panel, "mas > 150")
    assert "no column “mas”" in panel.filter_error.text
    for condition in "mass >", "mass <=":
        apply_filter(app, panel, condition)
        assert panel.filter_error.text == f"Type a number after “{condition}”."
    apply_filter(app, panel, "> 150")
    assert panel.filter_error.text == "Type a column name before “> 150”."
    apply_filter(app, panel, "mass > 150")
    assert (get_visible_ids(panel), panel.filter_error.text) == (["s1", "s4"], "")
    app.qtbot.keyClicks(panel.filter_bar.grade_box, "III")
    app.wait_until_idle()
    app.dialog_paths.append(tmp_path / "out.csv")
    app.trigger_action(panel.table, "Export table")
    assert pd.read_csv(tmp_path / "out.csv")[["id", "Grade", "mass"]].values.tolist() == [["s4", "III", 200]]


@pytest.mark.parametrize(
    ("column", "text", "title", "expected"),
    [
        (ID, "007", "id", "007"),
        (MASS, "1,5", "mass", "1.5"),
        (COLOUR, "", "colour", ""),
        (REFERENCE, "ii", "Reference", "II"),
        (B, "II", "Grade", "II"),
        (B, "", "B", ""),
    ],
)
def test_cell_edit_is_saved_and_undone(app, panel, column, text, title, expected):
    before = read_table_text(panel.table)
    app.type_in_cell(panel.table, 1, column, text)
    if column == B:
        dialog = panel.findChild(RulingDialog)
        dialog.reason_edit.setText("wrong cup")
        app.click_widget(dialog.ruling_button)
    assert read_table_text(panel.table)[title][1] == expected
    app.trigger_action(app.window.menuBar(), "Undo")
    assert read_table_text(panel.table) == before


def test_invalid_edits_show_inline_error(app, panel):
    before = read_table_text(panel.table)
    for column, text, message in ((ID, "s1", "already"), (MASS, "inf", "finite"), (A, "IV", "I, II")):
        app.type_in_cell(panel.table, 1, column, text)
        assert message in panel.banner.text
    assert read_table_text(panel.table) == before


def test_rows_do_not_move_under_an_open_editor(app, panel):
    click_header(app, panel.table, MASS)
    click_cell(app, panel.table, 0, MASS)
    app.qtbot.keyClick(panel.table, Qt.Key.Key_7)
    panel.apply_operation(set_cell, 4, app.session.snapshot.features[0].key, 1.0)
    app.wait_until_idle()
    app.qtbot.keyClick(panel.table.findChild(QLineEdit), Qt.Key.Key_Return)
    app.wait_until_idle()
    assert (get_visible_ids(panel), read_table_text(panel.table)["mass"]) == (
        ["s4", "s2", "s1", "s3"],
        ["1", "7", "160", ""],
    )


def test_back_button_returns_to_originating_tab(app, panel):
    apply_filter(app, panel, "s1")
    previous_tab = app.show_tab("experts")
    app.session.show_samples(np.array([2, 4]), "Tied votes")
    app.wait_until_idle()
    assert (get_visible_ids(panel), panel.scope_note.text) == (["s2", "s4"], "Tied votes: 2 samples")
    assert read_table_text(panel.sample_details.votes_table)["Vote"] == ["II", "III"]
    app.trigger_action(panel.table, "Copy")
    assert len(QApplication.clipboard().text().splitlines()) == 3
    click_cell(app, panel.table, 1, ID)
    assert (get_visible_ids(panel), app.session.selection.keys.tolist()) == (["s2", "s4"], [4])
    assert panel.sample_details.title_label.text() == "s4"
    app.click_widget(panel.back_button)
    assert previous_tab.isVisible()
    app.show_tab("samples")
    assert len(get_visible_ids(panel)) == 4


def test_delete_skips_selected_samples_hidden_by_filter(app, panel):
    app.session.select_samples(np.array([1, 2]))
    apply_filter(app, panel, "colour = red")
    app.trigger_action(panel.table, "Delete the selected samples")
    assert app.session.snapshot.ids.to_pylist() == ["s2", "s3", "s4"]
    app.click_widget(panel.banner.action_button)
    assert (get_visible_ids(panel), panel.banner.text) == (["s1", "s3"], "")


def test_columns_are_changed_deleted_and_added(app, panel):
    click_cell(app, panel.table, 0, MASS)
    app.trigger_action(panel.table, "Change this column")
    panel.column_form.name_edit.setText("colour")
    app.click_widget(panel.column_form.apply_button)
    assert "already in use" in panel.banner.text
    panel.column_form.name_edit.setText("weight")
    panel.column_form.unit_edit.setText("g")
    app.qtbot.keyClicks(panel.column_form.role_box, "Note")
    app.click_widget(panel.column_form.apply_button)
    assert list(read_table_text(panel.table))[-2:] == ["colour", "weight (g)"]
    app.trigger_action(panel.table, "Delete this column")
    app.trigger_action(panel.add_button.menu(), "Add a column")
    panel.column_form.name_edit.setText("firmness")
    app.qtbot.keyClick(panel.column_form.name_edit, Qt.Key.Key_Return)
    app.wait_until_idle()
    app.trigger_action(panel.add_button.menu(), "Add a sample")
    assert (get_visible_ids(panel)[-1], panel.table.currentIndex().row()) == ("s5", 4)
    app.type_in_cell(panel.table, 4, 7, "3")
    assert read_table_text(panel.table)["firmness"] == ["", "", "", "", "3"]
    assert [feature.name for feature in app.session.snapshot.features] == ["colour", "firmness"]


def test_scatter_plot_and_histogram_share_selection(app, panel):
    plot = panel.scatter_view.plot
    start, end = to_viewport_point(plot, 161, plot.visible_bounds.bottom + 0.02), to_viewport_point(plot, 119, 1.3)
    app.qtbot.mousePress(plot.viewport(), LEFT_BUTTON, NO_MODIFIER, start)
    for point in ((start + end) / 2, end):
        app.qtbot.wait(20)
        app.qtbot.mouseMove(plot.viewport(), point)
    app.qtbot.mouseRelease(plot.viewport(), LEFT_BUTTON, NO_MODIFIER, end)
    app.wait_until_idle()
    assert panel.table.get_selected_keys().tolist() == [1, 2]
    click_cell(app, panel.table, 0, ID)
    assert plot.rings.getData()[0].tolist() == [160]
    app.click_widget(panel.histogram_view.plot.viewport(), to_viewport_point(panel.histogram_view.plot, 121, 0.4))
    assert panel.sample_details.title_label.text() == "s2"


def test_many_samples_are_drawn_as_density_until_zoomed_in(app, tmp_path):
    x, y = np.random.default_rng(0).random((2, 6000))
    with build_project(tmp_path / "many.gstudio", {"x": x, "y": y}) as project:
        panel = app.open_project(project, "samples")
    plot = panel.scatter_view.plot
    assert plot.density.isVisible() and not plot.markers
    for _ in range(3):
        app.qtbot.keyClick(plot, Qt.Key.Key_Plus)
    app.qtbot.waitUntil(lambda: not plot.density.isVisible())
    left, right, bottom, top = plot.visible_bounds
    assert len(plot.markers[0].data) == ((x > left) & (x < right) & (y > bottom) & (y < top)).sum()
    panel.table.selectAll()
    app.wait_until_idle()
    assert len(app.session.selection.keys) == 6000


def test_the_names_of_many_levels_stay_readable(app, tmp_path):
    origins = ["Brazil", "China", "Colombia", "Ethiopia", "Guatemala", "Honduras", "Kenya", "Peru"]
    with build_project(tmp_path / "p.gstudio", {"origin": origins}, {"A": ["I", "II"] * 4}) as project:
        panel = app.open_project(project, "samples")
    (ticks,) = panel.histogram_view.plot.getAxis("bottom")._tickLevels
    assert [name.strip() for _, name in ticks] == origins
