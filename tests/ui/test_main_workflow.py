"""End-to-end GUI tests, from a real table to the pairwise confusion matrix."""

import shutil

import numpy as np
import pytest

from gradestudio.core.workers import WorkerPool
from gradestudio.services.importing import ColumnRole
from tests.projects import dump_contents
from tests.ui.driver import read_table_text


def open_import_preview(app, table, directory):
    app.drop_file(shutil.copy(table, directory))
    page = app.window.overlay_page
    return page, {heading.name: heading.role for heading in page.role_table.headings}


def train_model(app, model):
    train_bar = app.window.workspace.train_bar
    app.select_option(train_bar.model_combo, model)
    app.click_widget(train_bar.train_button)
    return app.window.current_page.current_view.matrix_widget


def reload_project(app):
    expected_contents = dump_contents(app.session.snapshot)
    app.restart_window()
    recent_list = app.window.start_page.recent_list
    app.click_widget(recent_list.viewport(), recent_list.visualItemRect(recent_list.item(0)).center())
    assert dump_contents(app.session.snapshot) == expected_contents
    return app.show_tab("matrix").current_view.matrix_widget


def test_red_wine_is_imported_trained_and_reopened(app, data_directory, tmp_path):
    app.window.jobs.worker_pool = WorkerPool()
    page, roles = open_import_preview(app, data_directory / "grading/winequality-red.csv", tmp_path)
    assert list(roles.values()) == [ColumnRole.FEATURE] * 11 + [ColumnRole.GRADE]
    assert page.order_widget.last_best_button.text() == "8 is best"
    app.click_checkable(page.order_widget.last_best_button)
    app.click_widget(page.import_button)
    scores = train_model(app, "ε-voting, calibrated")
    counts = scores.heat_map.grid.values
    assert counts.sum(axis=1).tolist() == [18, 199, 638, 681, 53, 10]
    assert 0.58 < np.trace(counts) / 1599 < 0.63
    table = read_table_text(scores.metrics_table)
    precision = table["Precision"][table["Comparison"].index("7 / 6")]
    assert precision.startswith(f"{counts[1, 1] / (counts[1, 1] + counts[2, 1]):.4f}")

    app.click_widget(scores.heat_map.viewport(), scores.heat_map.get_cell_centre(2, 1))
    assert read_table_text(app.window.current_page.table)["Grade"] == ["6"] * int(counts[2, 1])
    assert np.array_equal(reload_project(app).heat_map.grid.values, counts)


@pytest.mark.exhaustive
def test_lesion_votes_are_imported_trained_and_reopened(app, data_directory, tmp_path):
    page, roles = open_import_preview(app, data_directory / "panels/gastro_lesions.csv", tmp_path)
    assert list(roles.values())[:10] == [
        ColumnRole.ID,
        ColumnRole.REFERENCE,
        *[ColumnRole.VOTES] * 7,
        ColumnRole.FEATURE,
    ]
    app.click_checkable(page.order_widget.unordered_button)
    app.click_widget(page.import_button)
    assert len(app.session.snapshot.vote_log) == 7 * 76
    counts = train_model(app, "ε-voting, calibrated").heat_map.grid.values
    assert counts.shape == (3, 3) and counts.sum() == 76
    assert np.array_equal(reload_project(app).heat_map.grid.values, counts)
