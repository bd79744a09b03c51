import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage

from gradestudio.ui.core.page import Page
from gradestudio.ui.widgets.basics import create_column
from gradestudio.ui.widgets.confusion_matrix import ConfusionMatrixWidget
from gradestudio.ui.widgets.heatmap_grids import build_expert_pairs_grid

PUBLISHED_COUNTS = np.array([[80, 18, 2], [20, 60, 10], [3, 25, 50]])


@pytest.fixture
def heat_map(app):
    page, widget = Page(app.window.jobs), ConfusionMatrixWidget("Matrix", "Open")
    create_column(widget, parent=page.body)
    app.window.set_overlay_page(page)
    widget.show_matrix(PUBLISHED_COUNTS, ("I", "II", "=III"), True)
    widget.opened = []
    widget.cell_activated.connect(lambda *cell: widget.opened.append(cell))
    widget.setFocus()
    app.wait_until_idle()
    return widget


def test_mouse_and_keyboard_activate_cells(app, heat_map):
    app.click_widget(heat_map.viewport(), heat_map.get_cell_centre(1, 0))
    for key in ("Down", "Down", "End", "Left", "Return"):
        app.qtbot.keyClick(heat_map, getattr(Qt.Key, f"Key_{key}"))
    app.click_widget(heat_map.viewport(), QPoint(1, 1))
    assert heat_map.opened == [(1, 0), (2, 1)]
    assert "25 (32.1% of the row, 24.3% of the column)" in heat_map.accessibleDescription()


def test_only_an_ordered_scale_has_contamination(heat_map):
    assert (heat_map.grid.hatched_mask == np.tri(3, k=-1)).all()
    assert "Contamination" in heat_map.grid.get_tooltip(1, 0) and "Downgrading" in heat_map.grid.get_tooltip(0, 1)
    heat_map.show_matrix(PUBLISHED_COUNTS, "abc", False)
    assert not heat_map.grid.hatched_mask.any() and "Contamination" not in heat_map.grid.get_tooltip(1, 0)


def test_percentages_are_dashes_if_undefined_and_never_round_to_0_or_100(heat_map):
    heat_map.show_matrix(np.array([[99_999, 1], [0, 0]]), "ab", True, "rows")
    texts = [heat_map.grid.get_text(row, column) for row in (0, 1) for column in (0, 1)]
    assert texts == [">99.9%", "<0.1%", "–", "–"]


def test_values_and_image_can_be_copied_and_exported(app, heat_map, tmp_path):
    app.trigger_action(heat_map, "Copy")
    assert QGuiApplication.clipboard().text().splitlines()[1] == "I\t80\t18\t2"
    app.dialog_paths += [tmp_path / name for name in ("m.csv", "m.png", "m.svg")]
    for action in ("Export table", "Save picture", "Save picture"):
        app.trigger_action(heat_map, action)
    assert (tmp_path / "m.csv").read_text("utf-8-sig").splitlines()[3] == "'=III,3,25,50"
    assert QImage(str(tmp_path / "m.png")).size() == heat_map.size() * 2
    assert ">80<" in (tmp_path / "m.svg").read_text()


def test_all_cells_of_256_grade_matrix_are_reachable(app, heat_map):
    names = [f"A very long name of a grade, number {i}" for i in range(256)]
    heat_map.show_matrix(np.eye(256, dtype=int), names, True)
    assert heat_map.viewport().rect().contains(heat_map.get_cell_centre(255, 255))
    for _ in range(12):
        app.qtbot.keyClick(heat_map, Qt.Key.Key_Plus)
    for key in [Qt.Key.Key_End] + [Qt.Key.Key_PageDown] * 26:
        app.qtbot.keyClick(heat_map, key)
    assert heat_map.get_cell_centre(1, 1).y() - heat_map.get_cell_centre(0, 0).y() > 30
    app.click_widget(heat_map.viewport(), heat_map.get_cell_centre(255, 254))
    assert heat_map.opened == [(255, 254)]
    assert heat_map.get_tooltip_at(QPoint(5, heat_map.get_cell_centre(255, 0).y())) == names[255]


def test_text_is_muted_only_on_a_weak_tint():
    values = np.array([[np.nan, -0.93], [0.1, np.nan]])
    grid = build_expert_pairs_grid(("A", "B"), values, np.full((2, 2), 8), str, lambda first, second: "")
    assert grid.muted_mask.tolist() == [[True, False], [True, True]]
