import csv

import numpy as np
import pytest
from PySide6.QtCore import Qt

from gradestudio import load_model
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.records.training import TrainingConfig, ValidationConfig
from gradestudio.services.consensus.labels import get_target_labels
from gradestudio.services.training import runs
from tests.ui.driver import read_table_text

NEW_LOT_CSV = "id,colour,mass,sugar\n007,red,205,14\n008,green,138,12\n009,,,\n010,red,199,15\n"


@pytest.fixture
def panel(app, project):
    project.close()
    matrix_panel = app.open_project(project, "matrix")
    app.select_option(app.window.workspace.train_bar.model_combo, "ε-voting, calibrated")
    app.click_widget(matrix_panel.empty_state.action_button)
    return matrix_panel


@pytest.fixture
def model_file(app, panel, tmp_path):
    app.dialog_paths.append(tmp_path / "m.gmodel")
    app.click_widget(panel.save_button)
    return tmp_path / "m.gmodel"


def get_matrix_widget(panel):
    return panel.current_view.matrix_widget


def train_model(app, model, **validation_options):
    config = TrainingConfig(attribute=app.session.attribute.key, model=model)
    app.session.training_requested.emit(config, ValidationConfig(**validation_options))
    app.wait_until_idle()


def test_cell_and_arc_select_their_samples(app, panel):
    session, heat_map, diagram = (app.session, get_matrix_widget(panel).heat_map, get_matrix_widget(panel).diagram)
    session.samples_requested.disconnect()  # Prevents switching to the Samples tab.
    assert heat_map.grid.values.sum() == 90 and "5 folds" in get_matrix_widget(panel).notes_label.text()
    app.click_widget(heat_map.viewport(), heat_map.get_cell_centre(1, 1))
    truth = get_target_labels(session.snapshot, session.attribute).grades
    assert truth[session.selection.find_rows(session.snapshot)].tolist() == [1] * heat_map.grid.values[1, 1]
    assert session.selection.description == "“II” predicted as “II”"
    app.click_widget(diagram, diagram.arcs[0].apex.toPoint())
    assert len(session.selection.keys) == diagram.arcs[0].misclassification.sample_count
    for key in Qt.Key.Key_Right, Qt.Key.Key_Return:
        app.qtbot.keyClick(diagram, key)
    assert diagram.describe_error(diagram.arcs[1].misclassification).startswith(session.selection.description)


def test_a_changed_rating_makes_the_run_stale_until_it_is_trained_again(app, panel):
    assert not panel.stale_banner.isVisible()
    panel.apply_operation(set_rating, app.session.snapshot.experts[2].key, 9)
    app.wait_until_idle()
    before = get_matrix_widget(panel).heat_map.grid.values
    assert panel.stale_banner.isVisible() and "out of date" in panel.run_box.currentText()
    app.click_widget(panel.stale_banner.action_button)
    assert not panel.stale_banner.isVisible() and panel.run_box.count() == 1
    assert not np.array_equal(get_matrix_widget(panel).heat_map.grid.values, before)


def test_runs_can_be_selected_deleted_and_restored(app, panel):
    first_headline = get_matrix_widget(panel).headline_label.text()
    train_model(app, "majority", repeats=2)
    assert "no better than always" in get_matrix_widget(panel).headline_label.text()
    assert "5 folds × 2" in panel.run_box.currentText()
    assert panel.run_box.currentText().startswith(f"Run {panel.current_run.key} ")
    assert "2 repeats" in get_matrix_widget(panel).notes_label.text()
    assert get_matrix_widget(panel).key_metrics_bar.tiles["accuracy"].interval_label.text().endswith("n = 90")
    app.qtbot.keyClick(panel.run_box, Qt.Key.Key_Down)
    app.wait_until_idle()
    assert get_matrix_widget(panel).headline_label.text() == first_headline
    app.click_widget(panel.delete_button)
    assert panel.run_box.count() == 1 and "no better" in get_matrix_widget(panel).headline_label.text()
    app.click_widget(panel.delete_button)
    assert panel.empty_state.isVisible()
    for _ in range(2):
        app.trigger_action(app.window.menuBar(), "Undo: Delete a run")
    assert get_matrix_widget(panel).headline_label.text() == first_headline and not panel.stale_banner.isVisible()


def test_a_run_that_was_only_tested_offers_to_train_its_model(app, panel):
    run, project = panel.current_run, app.session.project
    unsaved_run = runs.UnsavedRun(run.config, run.validation_config, run.revision, project.read_blob(run.evaluation))
    panel.apply_operation(runs.save_run, unsaved_run)
    app.wait_until_idle()
    app.click_widget(panel.save_button)
    app.click_widget(panel.banner.action_button)
    assert panel.current_run.model and not panel.banner.isVisible()


def test_the_runs_model_grades_a_table_and_exports_it(app, panel, tmp_path):
    (tmp_path / "lot.csv").write_text(NEW_LOT_CSV)
    app.click_widget(panel.grade_button)
    page = app.window.overlay_page
    app.dialog_paths += [tmp_path / "lot.csv", tmp_path / "out.csv"]
    app.click_widget(page.placeholder.action_button)
    assert read_table_text(page.samples_table)["Grade"] == ["I", "III", "", "I"]
    assert read_table_text(page.counts_table)["Samples"] == ["2", "0", "1"]
    assert page.headline_label.text().endswith("“I”, with 2 of 4 samples. 1 sample got no grade.")
    app.click_widget(page.export_button)
    reader = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert [row["id"] + row["grade"] for row in reader] == ["007I", "008III", "009", "010I"]


def test_dropped_model_grades_without_project_and_rejects_mismatched_table(app, model_file, tmp_path):
    assert load_model(model_file).card.samples == 90
    app.window.close_project()
    app.drop_file(model_file)
    page = app.window.overlay_page
    for text in NEW_LOT_CSV, NEW_LOT_CSV.replace("sugar", "salt"), NEW_LOT_CSV:
        (tmp_path / "lot.csv").write_text(text)
        app.drop_file(tmp_path / "lot.csv")
        assert page.result_widget.isVisible() == ("sugar" in text) != ("sugar" in page.banner.text)
    assert read_table_text(page.samples_table)["Id"] == ["007", "008", "009", "010"]


def test_invalid_model_file_is_rejected(app, tmp_path):
    (tmp_path / "m.gmodel").write_text("no model")
    app.drop_file(tmp_path / "m.gmodel")
    assert "not a GradeStudio model" in app.window.start_page.banner.text
