"""UI tests of the one-vs-one score matrix and of the model that `auto` reports."""

import numpy as np
import pytest
from PySide6.QtCore import Qt

from gradestudio.project.operations.experts import set_rating
from gradestudio.services.training import runs
from tests.ui.driver import read_table_text


def train_model(app, model):
    train_bar = app.window.workspace.train_bar
    app.select_option(train_bar.model_combo, model)
    app.click_widget(train_bar.train_button)
    return app.window.current_page


@pytest.fixture
def panel(app, project):
    project.close()
    app.open_project(project, "matrix")
    matrix_panel = train_model(app, "Pairwise trees")
    app.click_widget(matrix_panel.view_selector.buttons[2])
    return matrix_panel


def test_score_matrix_matches_predicted_grade(app, panel):
    view = panel.current_view
    app.click_widget(view.filter_selector.buttons[1])
    sample_columns = read_table_text(view.samples_table)
    counts = runs.load_evaluation(app.session.project, panel.current_run).matrix.counts
    assert len(sample_columns["Sample"]) == counts.sum() - np.trace(counts) > 2
    for _ in sample_columns["Sample"]:
        app.qtbot.keyClick(view.samples_table, Qt.Key.Key_Up)
    for name, actual, predicted in zip(*sample_columns.values(), strict=True):
        app.wait_until_idle()
        expected_text = f"DRCW grades sample {name} as “{predicted}”; its true grade is “{actual}”."
        assert view.headline_label.text().startswith(expected_text)
        rules, matrix = read_table_text(view.score_widget.rules_table), view.score_widget.heat_map.grid.values
        assert (rules["Rule"][-1], rules["Predicted grade"][-1]) == ("DRCW (this run)", predicted)
        assert rules["I"][1] == f"{np.nansum(matrix[0]):.3f}"
        assert matrix[0, 1] + matrix[1, 0] == pytest.approx(1)
        app.qtbot.keyClick(view.samples_table, Qt.Key.Key_Down)


def test_selection_is_listed_and_stale_run_shows_no_scores(app, panel):
    view, snapshot = panel.current_view, app.session.snapshot
    app.click_widget(view.filter_selector.buttons[2])
    assert view.headline_label.text() == "No sample is in this list." and not view.score_widget.isVisible()
    app.session.select_samples(snapshot.keys[7:9])
    app.wait_until_idle()
    assert read_table_text(view.samples_table)["Sample"] == snapshot.ids[7:9].to_pylist()
    assert view.score_widget.isVisible()
    panel.apply_operation(set_rating, snapshot.experts[2].key, 9)
    app.wait_until_idle()
    assert view.headline_label.text().startswith("Train again") and not view.score_widget.isVisible()
    app.click_widget(panel.stale_banner.action_button)
    assert view.score_widget.isVisible()


@pytest.mark.exhaustive
def test_auto_is_default_reports_selected_model_and_hides_pairs_view(app, project, panel):
    app.restart_window()
    app.open_project(project, "matrix")
    train_bar, panel = app.window.workspace.train_bar, app.window.current_page
    app.click_widget(panel.view_selector.buttons[2])
    app.click_widget(train_bar.train_button)
    run, matrix_widget = panel.current_run, panel.current_view.matrix_widget
    assert run.config.model == "auto" and sum(run.auto_weights.values()) == pytest.approx(1)
    assert runs.load_run_model(app.session.project, run).card.model_weights == run.auto_weights
    assert matrix_widget.isVisible() and "automatically: " in matrix_widget.notes_label.text()
    assert not panel.view_selector.buttons[2].isVisible()
