"""UI tests of laboratory values, from the import to the diagnostics and the slope-and-bias correction."""

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLabel

from gradestudio import load_model
from gradestudio.project import Project
from gradestudio.services.importing import ColumnRole, ImportSettings, import_table
from gradestudio.services.importing.roles import ScoreImportOptions
from gradestudio.services.training import runs
from gradestudio.tables import read_table
from tests.score_projects import create_score_project, measure_on_second_instrument, simulate_table
from tests.ui.driver import read_table_text


@pytest.fixture
def view(app, tmp_path):
    frame = simulate_table(60)
    frame.iloc[7, 20] += 0.1
    project, _ = create_score_project(tmp_path / "p.gstudio", frame)
    project.close()
    app.open_project(project, "matrix")
    return app.show_view("matrix", "diagnostics")


def test_outlier_is_selected_excluded_and_included(app, view):
    assert view.headline_label.text().startswith("RMSE")
    for button in view.plot_selector.buttons[1:]:
        app.click_widget(button)
        assert view.headline_label.text() and not app.window.current_page.banner.text
    assert read_table_text(view.samples_table)["Sample"][0] == "0-7"
    plot = view.plot_stack.currentWidget().plot
    app.qtbot.wait(30)
    app.click_widget(plot.viewport(), plot.mapFromScene(plot.view_box.mapViewToScene(QPointF(*plot.points[7]))))
    assert app.session.selection.keys.tolist() == view.samples_table.selected_keys.tolist() == [plot.keys[7]]
    app.click_widget(view.exclude_button)
    app.wait_until_idle()
    assert read_table_text(view.samples_table)["Status"][0] == "Excluded"
    assert runs.is_stale(app.session.snapshot, app.window.current_page.current_run)
    app.click_widget(view.include_button)
    app.wait_until_idle()
    assert "Excluded" not in read_table_text(view.samples_table)["Status"]
    app.trigger_action(app.window.menuBar(), "Undo")
    app.wait_until_idle()
    assert "1 sample is excluded" in view.headline_label.text()
    view.samples_table.selectRow(3)
    assert app.session.selection.keys.tolist() == [view.samples_table.keys[3]] and len(plot.rings.data) == 1


def test_model_is_corrected_saved_and_predicts_values(app, view, tmp_path):
    measure_on_second_instrument(simulate_table(8, seed=1)).to_csv(tmp_path / "standards.csv", index=False)
    app.click_widget(view.correct_button)
    app.drop_file(tmp_path / "standards.csv")
    page = app.window.overlay_page
    app.qtbot.waitUntil(lambda: page.correction is not None)
    assert len(read_table_text(page.table)["Corrected"]) == 8
    app.dialog_paths.append(path := tmp_path / "b.gmodel")
    app.click_widget(page.save_button)
    assert load_model(path).card.correction.standard_count == 8
    page.dismissed.emit()
    app.drop_file(path)
    app.drop_file(tmp_path / "standards.csv")
    app.qtbot.waitUntil(lambda: app.window.overlay_page.predictions is not None)
    values = read_table_text(app.window.overlay_page.samples_table)["Predicted"]
    assert list(map(float, values)) == pytest.approx(simulate_table(8, seed=1).fat.tolist(), abs=2)
    app.click_widget(app.window.overlay_page.correct_button)
    assert isinstance(app.window.overlay_page, type(page))


def test_moved_edges_keep_the_run_current(app, view):
    app.click_widget(app.show_tab("samples").scale_button)
    editor = app.window.overlay_page.scores_editor
    editor.edges_edit.selectAll()
    app.qtbot.keyClicks(editor.edges_edit, "25\r")
    app.wait_until_idle()
    app.click_widget(app.window.overlay_page.done_button)
    panel = app.show_tab("matrix")
    assert not panel.stale_banner.isVisible()
    assert runs.load_evaluation(app.session.project, panel.current_run).metadata.grades == ("≥ 25", "< 25")


def test_import_page_cuts_a_laboratory_value_at_typed_edges(app, tmp_path):
    simulate_table(30).rename(columns={"fat": "score"}).to_csv(tmp_path / "t.csv", index=False)
    app.drop_file(tmp_path / "t.csv")
    page = app.window.overlay_page
    app.click_checkable(page.score_form.lowest_button)
    page.score_form.edges_edit.setText("10; x")
    assert not page.import_button.isEnabled()
    page.score_form.edges_edit.setText("10; 20,5")
    app.wait_until_idle()
    app.click_widget(page.import_button)
    assert app.session.attribute.grade_names == ("≤ 10", "> 10 to ≤ 20.5", "> 20.5")
    assert not app.session.snapshot.experts


def test_train_asks_for_the_best_end_of_an_intensity(app, tmp_path):
    simulate_table(40, 16).to_csv(tmp_path / "t.csv", index=False)
    settings = ImportSettings(
        {"id": ColumnRole.ID, "fat": ColumnRole.SCORE}, scoring=ScoreImportOptions(is_intensity=True)
    )
    import_table(tmp_path / "p.gstudio", read_table(tmp_path / "t.csv"), settings)
    with Project.open_file(tmp_path / "p.gstudio") as project:
        assert project.snapshot.attributes[0].is_intensity
    app.open_project(project)
    train_bar = app.window.workspace.train_bar
    app.click_widget(train_bar.train_button)
    assert train_bar.direction_menu.isVisible()
    train_bar.direction_menu.close()
    train_bar.direction_menu.actions()[1].trigger()
    app.qtbot.waitUntil(lambda: app.window.workspace.current_tab_name == "matrix", timeout=60_000)
    app.wait_until_idle()
    assert not app.session.attribute.scores.high_is_best
    assert any(label.text().startswith("RMSE") for label in app.window.current_page.findChildren(QLabel))
