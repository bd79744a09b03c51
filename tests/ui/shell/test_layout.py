"""The layout of the main window at 1366x768."""

import numpy as np
import pytest

from gradestudio.services.metrics.scoring import LabelledMatrix
from gradestudio.ui.core.language import install_language
from tests.projects import build_graded_project
from tests.score_projects import train_run
from tests.ui.layout_checks import find_layout_defects, iter_tab_views, list_primary_texts


@pytest.fixture
def trained_project(tmp_path):
    with build_graded_project(tmp_path / "p.gstudio", 45) as project:
        train_run(project, "lda")
    return project


@pytest.fixture
def russian_app(app):
    """The window in Russian, which has the longest texts."""
    install_language("ru")
    app.restart_window()
    yield app
    install_language("en")


def test_every_view_fits_in_russian(russian_app, trained_project):
    app = russian_app
    app.open_project(trained_project)
    defects = {name: find_layout_defects(app.window) for name in iter_tab_views(app.window, app.wait_until_idle)}
    assert len(defects) > 25
    assert {name: view_defects for name, view_defects in defects.items() if view_defects} == {}
    assert app.window.size().toTuple() == (1366, 768)


def test_each_tab_emphasizes_only_its_own_action(app, trained_project):
    app.open_project(trained_project)
    for tab_name, expected_texts in ("samples", ["Add"]), ("grade", []), ("matrix", ["Save model…"]):
        app.show_tab(tab_name)
        assert list_primary_texts(app.window) == expected_texts


def test_metrics_of_up_to_seven_grades_need_no_scrolling(app, trained_project):
    widget = app.open_project(trained_project, "matrix").current_view.matrix_widget
    table = widget.metrics_table
    for grade_count in 3, 4, 5, 6, 7:
        counts = 30 * np.eye(grade_count, dtype=int) + 2
        widget.show_matrix(LabelledMatrix(counts=counts, grades=tuple("ABCDEFG"[:grade_count]), ordered=True), "Note.")
        for button in widget.metrics_selector.buttons[:2]:
            app.wait_until_idle()
            app.click_widget(button)
            assert table.verticalScrollBar().maximum() == table.horizontalScrollBar().maximum() == 0, grade_count
        spare_height = table.viewport().height() - table.verticalHeader().length()
        assert spare_height < table.model().rowCount() or table.rowHeight(0) > 2 * table.fontMetrics().height()
        assert table.model().rowCount() == grade_count * (grade_count - 1) // 2 + 4
        assert bool(table.get_interval_text(0, 1)) == (grade_count <= 5)
    app.click_checkable(widget.intervals_checkbox)
    app.click_widget(widget.picture_selector.buttons[1])
    assert table.get_interval_text(0, 1) and widget.diagram.isVisible() and not widget.heat_map.isVisible()
