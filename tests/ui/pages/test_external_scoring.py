import csv

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QPushButton

from tests.ui.driver import read_table_text

PUBLISHED_MATRIX = "(80, 18, 2), (20, 60, 10), (3, 25, 50)"
ONE_VS_REST, PAIRWISE, OVERALL = range(3)


@pytest.fixture
def page(app):
    buttons = app.window.start_page.findChildren(QPushButton)
    app.click_widget(next(button for button in buttons if button.text().startswith("Score another")))
    return app.window.overlay_page


def submit_order(app, form, order_button_name):
    assert not form.score_button.isEnabled()
    getattr(form.order_chooser, order_button_name).click()
    app.click_widget(form.score_button)


def paste_matrix(app, page, text, order_button_name="first_best_button"):
    QGuiApplication.clipboard().setText(text)
    app.qtbot.keyClick(page.pasted_form.text_edit, Qt.Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    app.wait_until_idle()
    if order_button_name:
        submit_order(app, page.pasted_form, order_button_name)
    return page.matrix_widget


def read_metric_rows(app, matrix_widget, selector_index, *titles):
    app.click_widget(matrix_widget.metrics_selector.buttons[selector_index])
    table = read_table_text(matrix_widget.metrics_table)
    names = next(iter(table.values()))
    return {name: " ".join(table[title][i] for title in titles) for i, name in enumerate(names)}


def get_tooltip(view, row, column):
    return view.model().index(row, column).data(Qt.ItemDataRole.ToolTipRole)


def test_published_matrix_shows_published_metrics(app, page):
    matrix_widget = paste_matrix(app, page, PUBLISHED_MATRIX)
    titles = ("TP", "FP", "TN", "FN", "Precision", "Recall", "F1")
    assert read_metric_rows(app, matrix_widget, ONE_VS_REST, *titles) == {
        "I / rest": "80 23 145 20 0.7767 0.8000 0.7882",
        "II / rest": "60 43 135 30 0.5825 0.6667 0.6218",
        "III / rest": "50 12 178 28 0.8065 0.6410 0.7143",
        "Micro average": "190 78 458 78 0.7090 0.7090 0.7090",
        "Macro average": "    0.7219 0.7026 0.7081",
    }
    assert read_metric_rows(app, matrix_widget, PAIRWISE, *titles) == {
        "I / II": "80 20 60 18 0.8000 0.8163 0.8081",
        "I / III": "80 3 50 2 0.9639 0.9756 0.9697",
        "II / III": "60 25 50 10 0.7059 0.8571 0.7742",
        "Pairwise micro": "220 48 160 30 0.8209 0.8800 0.8494",
        "Pairwise macro": "    0.8232 0.8830 0.8507",
        "Micro by chance": "    0.5410 0.5750 0.5575",
        "Macro by chance": "    0.5413 0.5828 0.5603",
    }
    assert read_table_text(matrix_widget.metrics_table)["Comparison"] == [
        *("II / III", "I / II", "I / III", "Pairwise micro", "Micro by chance", "Pairwise macro", "Macro by chance")
    ]
    expected_text = f"{np.sqrt(0.8 * 80 / 98):.4f} {20 / 80:.4f} {18 / 98:.4f}"
    assert (
        read_metric_rows(app, matrix_widget, PAIRWISE, "G", "Type I error", "Type II error")["I / II"] == expected_text
    )
    assert matrix_widget.metrics_table.get_interval_text(1, 1) == "0.711–0.867"  # Wilson interval of 80/100
    assert "effective n = 100" in get_tooltip(matrix_widget.metrics_table, 1, 1) and "TP + FP" in get_tooltip(
        matrix_widget.metrics_table, 1, 1
    )
    overall = read_metric_rows(app, matrix_widget, OVERALL, "Value", "n")
    assert overall["Kappa"] == "0.5592 268"
    assert overall["Contamination"] == f"{48 / 268:.4f} 268"
    assert overall["Baseline: always “I”"] == f"{100 / 268:.4f} 268"
    assert matrix_widget.headline_label.text() == "“I” is 78% pure (n = 103); most errors come from “II”."
    assert matrix_widget.key_metrics_bar.tiles["lowest_recall"].value_label.text() == "64.1%"
    assert [matrix_widget.key_metrics_bar.tiles[name].isVisible() for name in ("kappa", "quadratic_kappa")] == [0, 1]


def test_beta_normalization_sorting_and_export(app, page, tmp_path):
    matrix_widget = paste_matrix(app, page, PUBLISHED_MATRIX)
    matrix_widget.beta_box.selectAll()
    app.qtbot.keyClicks(matrix_widget.beta_box, "2\r")
    app.wait_until_idle()
    assert read_metric_rows(app, matrix_widget, PAIRWISE, "F2")["I / II"] == f"{400 / (400 + 72 + 20):.4f}"
    for index, text in enumerate(("20", "22.2%", "19.4%")):
        app.click_widget(matrix_widget.normalization_selector.buttons[index])
        assert matrix_widget.heat_map.grid.get_text(1, 0) == text
    matrix_widget.metrics_table.setCurrentIndex(matrix_widget.metrics_table.model().index(0, 1))
    app.trigger_action(matrix_widget.metrics_table, "Sort")
    assert read_table_text(matrix_widget.metrics_table)["Comparison"][:3] == ["II / III", "I / II", "I / III"]
    assert matrix_widget.metrics_table.get_interval_text(1, 1) == "0.711–0.867"
    app.dialog_paths.append(tmp_path / "figures.csv")
    app.trigger_action(matrix_widget.metrics_table, "Export")
    first = next(csv.DictReader((tmp_path / "figures.csv").read_text("utf-8-sig").splitlines()))
    assert (first["comparison"], float(first["f"])) == ("I/II", pytest.approx(400 / 492))


def test_pasted_matrix_uses_selected_orientation_and_order(app, page):
    app.click_widget(page.pasted_form.orientation_selector.buttons[1])
    grid = paste_matrix(app, page, PUBLISHED_MATRIX, "last_best_button").heat_map.grid
    assert grid.row_names == ("III", "II", "I")
    assert grid.values.tolist() == [[50, 10, 2], [25, 60, 18], [3, 20, 80]]


def test_undefined_metrics_show_dash_and_reason(app, page):
    matrix_widget = paste_matrix(app, page, "5 0\n3 0", "unordered_button")
    assert read_metric_rows(app, matrix_widget, ONE_VS_REST, "Precision")["II / rest"] == "–"
    assert "is predicted as the grade" in get_tooltip(matrix_widget.metrics_table, 1, 1)
    overall_rows = read_metric_rows(app, matrix_widget, OVERALL, "Value", "n", "Remark")
    assert overall_rows["Quadratic kappa"] == "– – The grades have no order."
    assert not matrix_widget.key_metrics_bar.tiles["contamination"].isVisible()


def test_invalid_matrix_shows_inline_error(app, page):
    paste_matrix(app, page, "1 2 3\n4 5 6", None)
    assert "2 by 3" in page.pasted_form.error_banner.text and not page.pasted_form.score_button.isEnabled()


def test_a_dropped_table_is_scored_in_the_order_given_and_a_cell_lists_its_rows(app, page, tmp_path):
    lines = zip("abcdef", "LLMMHH", "LMMHHH", strict=True)
    (tmp_path / "t.csv").write_text("id,truth,said\n" + "\n".join(map(",".join, lines)))
    app.drop_file(tmp_path / "t.csv")
    form = page.predictions_form
    assert form.actual_box.currentData() is None and not form.score_button.isEnabled()
    form.actual_box.setCurrentText("truth")
    form.predicted_box.setCurrentText("said")
    app.wait_until_idle()
    assert not form.score_button.isEnabled()
    form.order_chooser.manual_order_button.click()
    form.order_chooser.grade_list.setCurrentRow(1)
    app.click_widget(form.order_chooser.down_button)
    app.click_widget(form.score_button)
    heat_map = page.matrix_widget.heat_map
    assert heat_map.grid.row_names == ("H", "M", "L")
    assert read_metric_rows(app, page.matrix_widget, OVERALL, "Value")["Quadratic kappa"] == "0.7500"
    app.click_widget(heat_map.viewport(), heat_map.get_cell_centre(1, 0))
    assert read_table_text(page.rows_table) == {"id": ["d"], "truth": ["M"], "said": ["H"]}
    app.click_widget(page.back_button)
    assert heat_map.isVisible()
    app.click_widget(page.close_button)
    assert app.window.current_page is app.window.start_page


@pytest.mark.parametrize("size", [2, 9, 150])
def test_arcs_point_from_true_to_predicted_grade(app, page, size):
    counts = np.random.default_rng(size).integers(1, 500, (size, size))
    paste_matrix(app, page, "\n".join(" ".join(map(str, r)) for r in counts), None)
    submit_order(app, page.pasted_form, "manual_order_button")
    diagram = page.matrix_widget.diagram
    arc_counts = [arc.misclassification.sample_count for arc in diagram.arcs]
    assert arc_counts and arc_counts == sorted(counts[~np.eye(size, dtype=bool)])[::-1][: len(arc_counts)]
    for arc in diagram.arcs:
        actual, predicted, sample_count = arc.misclassification
        assert counts[actual, predicted] == sample_count
        assert (arc.apex.y() < diagram.height() / 2) == (predicted < actual)
        assert diagram.rect().contains(arc.shape.boundingRect().toRect())
