import pandas as pd
import pytest
from PySide6.QtCore import QPointF, Qt

from gradestudio import load_model
from gradestudio.project.records.training import ValidationConfig
from tests.projects import build_graded_project, build_project
from tests.reports import save_lda_comparison
from tests.score_projects import train_run
from tests.ui.driver import read_table_text


@pytest.fixture
def view(app, tmp_path):
    with build_graded_project(tmp_path / "p.gstudio", 600) as project:
        app.open_project(project, "matrix")
    app.train_model("epsilon")
    return app.show_view("matrix", "limits")


def save_and_load_model(app, path):
    app.dialog_paths.append(path)
    app.click_widget(app.window.current_page.save_button)
    return load_model(path) if path.exists() else None


def type_share(app, box, text):
    box.selectAll()
    app.qtbot.keyClicks(box, text + "\r")
    app.wait_until_idle()


def test_limit_raises_purity_and_is_saved_in_model(app, view, tmp_path):
    app.click_widget(view.form.add_button)
    type_share(app, view.form.limit_rows[0].share_box, "14")
    bin_counts = view.heat_map.grid.values[:, 0]
    assert bin_counts[1:].sum() / bin_counts.sum() < 0.11 and view.form.limit_rows[0].status_label.text().startswith(
        "✓"
    )
    assert f"{bin_counts.sum() / 6:.1f}%" in view.headline_label.text()
    assert save_and_load_model(app, tmp_path / "m.gmodel").card.limits[0].share == 0.14
    app.restart_window()
    app.drop_file(tmp_path / "p.gstudio")
    assert app.show_view("matrix", "limits").form.limit_rows[0].share_box.value() == 14


def test_unproven_limit_reports_shortfall_and_blocks_saving(app, view, tmp_path):
    app.click_widget(view.form.add_button)
    type_share(app, view.form.limit_rows[0].share_box, "14")
    app.click_widget(view.form.add_button)
    assert "At most 1% of “III” in “I”" in view.headline_label.text() and "more graded" in view.headline_label.text()
    assert save_and_load_model(app, tmp_path / "m.gmodel") is None
    assert app.dialog_paths.pop() == tmp_path / "m.gmodel"  # The file dialog never opened.
    assert "more graded" in app.window.current_page.banner.text
    assert view.matrix_heading.text() == "Sorted without the unproven limits"
    app.trigger_action(app.window.menuBar(), "Undo: Change the limits")
    assert len(view.form.limit_rows) == 1 and "takes" in view.headline_label.text()


def test_new_limit_is_for_the_displayed_bin(app, view):
    assert "Better grades" not in view.readout_label.text()
    app.select_option(view.bin_box, "II")
    app.click_widget(view.form.add_button)
    assert view.form.limit_rows[0].bin_box.currentText() == view.bin_box.currentText() == "II"
    assert "Better grades count as pure" in view.readout_label.text()


def test_initial_bin_is_the_best_predicted_grade(app, tmp_path):
    masses, grades = [50.5, 51.5, *range(40), *range(30, 70)], ["I"] * 2 + ["III"] * 40 + ["II"] * 40
    with build_project(tmp_path / "p.gstudio", {"mass": masses}, {"A": grades}) as project:
        app.open_project(project, "matrix")
    app.train_model("lda")
    assert app.show_view("matrix", "limits").bin_box.currentText() == "II"


def test_default_run_has_a_model_and_the_matrix_counts_one_repeat(app, tmp_path):
    with build_graded_project(tmp_path / "p.gstudio", 90) as project:
        model_run = train_run(project, "nearest-spread")
        save_lda_comparison(project, ValidationConfig(folds=3, repeats=2))
        panel = app.open_project(project, "matrix")
    assert panel.current_run.key == model_run.key
    app.select_option(panel.run_box, panel.run_box.itemText(0))
    view = app.show_view("matrix", "limits")
    assert view.heat_map.grid.values.sum() == 90 and "repeats" not in view.notes_label.text()


def test_handle_previews_matrix_and_can_be_applied_as_limit(app, view):
    plot, initial_count = view.plot, view.heat_map.grid.values[:, 0].sum()

    def map_yield_to_point(share):
        height = sum(plot.viewRange()[1]) / 2
        return plot.mapFromScene(plot.plotItem.vb.mapViewToScene(QPointF(share, height)))

    start = plot.handle.value()
    app.drag_mouse(plot.viewport(), map_yield_to_point(start), map_yield_to_point(22))
    assert view.heat_map.grid.values[:, 0].sum() == pytest.approx(0.22 * 600, abs=3)
    app.qtbot.keyClick(plot, Qt.Key.Key_Right)
    app.wait_until_idle()
    preview_count = view.heat_map.grid.values[:, 0].sum()
    assert 0.22 * 600 < preview_count < initial_count
    app.click_widget(view.apply_button)
    assert view.heat_map.grid.values[:, 0].sum() >= preview_count and len(view.form.limit_rows) == 1


def test_every_limit_that_the_handle_offers_is_proven(app, view):
    for yield_percent in 0.5, 3, 12, 30, 36:
        view.plot.move_to_yield(yield_percent)
        app.wait_until_idle()
        offer_text = view.offer_label.text()
        assert view.matrix_heading.text() == "Sorted at this cutoff"
        app.click_widget(view.apply_button)
        assert view.matrix_heading.text() == "Sorted within the limits"
        assert f"{100 * view.outcome.yields[0]:.1f}% yield" in offer_text


def test_handle_offers_nothing_while_another_limit_of_the_bin_is_unprovable(app, view):
    for _ in range(2):
        app.click_widget(view.form.add_button)
    view.plot.move_to_yield(15)
    app.wait_until_idle()
    assert not view.apply_button.isEnabled() and "cannot prove" in view.offer_label.text()


def test_withheld_samples_reduce_coverage_and_get_no_grade(app, view, tmp_path):
    app.click_checkable(view.form.low_confidence_box)
    graded_count = view.heat_map.grid.values.sum()
    assert f"on the {graded_count / 6:.1f}% of samples" in view.summary_label.text()
    model = save_and_load_model(app, tmp_path / "m.gmodel")
    lot = {"mass": [210, 185, 900], "sugar": [14.5, 13.5, 14], "colour": ["red", None, "red"]}
    assert model.predict(pd.DataFrame(lot)).isna().tolist() == [False, True, True]
    app.click_widget(view.withheld_button)
    assert len(app.session.selection.keys) == 600 - graded_count


def test_mix_and_prices_are_editable_and_invalid_mix_shows_error(app, view):
    mix_table, page = view.form.mix_table, app.window.current_page
    app.click_widget(view.form.mix_section.toggle_button)
    app.type_in_cell(mix_table, 0, 1, "60")
    assert view.heat_map.grid.values[0].sum() == pytest.approx(360)
    for row, price in enumerate(["3", "2", "0,5"]):
        app.type_in_cell(mix_table, row, 2, price)
    revenue = view.heat_map.grid.values.sum(axis=0) @ [3, 2, 0.5] / 600
    assert f"{revenue:.4g} on average" in view.summary_label.text()
    app.type_in_cell(mix_table, 1, 1, "70%")
    assert "130%" in page.banner.text and not view.heat_map.isVisible()
    app.type_in_cell(mix_table, 1, 1, "")
    assert not page.banner.text and view.heat_map.isVisible()


def test_domain_check_is_on_by_default_and_the_saved_model_records_the_opt_out(app, view, tmp_path):
    sample = pd.DataFrame({"mass": [900], "sugar": 14, "colour": "red"})
    assert view.form.domain_box.isChecked()
    model = save_and_load_model(app, tmp_path / "checked.gmodel")
    assert model.predict(sample).isna().all() and model.card.validation.beats_baseline
    app.click_checkable(view.form.domain_box)
    model = save_and_load_model(app, tmp_path / "unchecked.gmodel")
    assert not model.card.checks_domain and model.predict(sample).notna().all()


def test_prediction_page_shows_reason_and_best_guess(app, view, tmp_path):
    (tmp_path / "lot.csv").write_text("mass,sugar,colour\n205,14,red\n900,14,red\n")
    app.click_widget(app.window.current_page.grade_button)
    app.drop_file(tmp_path / "lot.csv")
    page = app.window.overlay_page
    columns = read_table_text(page.samples_table)
    assert (columns["Grade"], columns["Best guess"]) == (["I", ""], ["", "I"])
    assert "“mass” is 900" in columns["Reason"][1] and "1 sample is withheld" in page.banner.text
