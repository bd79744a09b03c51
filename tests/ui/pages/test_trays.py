import numpy as np
import pytest

from gradestudio.project.records.pictures import get_picture_settings
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.training.fitting import build_training_data, train_model
from gradestudio.ui.widgets.plot import ThemedPlot
from tests.projects import build_project
from tests.trays import write_graded_trays, write_tray
from tests.ui.driver import read_table_text


def test_trays_are_imported_browsed_masked_and_graded(app, tmp_path):
    app.drop_file(write_graded_trays(tmp_path / "trays"))
    page = app.window.overlay_page
    assert page.labels_widget.grade_combo.currentText() == "grade" and page.measure_checkbox.isChecked()
    assert read_table_text(page.files_table)["Grade"] == ["red", "tan"] * 3
    app.click_checkable(page.split_checkbox)
    assert page.tray_label.text().startswith("t0.png shows 12 objects.")
    app.click_checkable(page.order_widget.manual_order_button)
    app.click_widget(page.import_button)

    panel = app.show_tab("samples")
    app.click_widget(panel.view_control.buttons[1])
    gallery, view, keys = panel.gallery, panel.gallery.view, app.session.snapshot.keys
    assert view.sheet.grades[view.rows].tolist() == [0] * 36 + [1] * 36
    app.click_widget(view.viewport(), view.visualRect(view.model().index(12)).center())
    assert app.session.selection.keys.tolist() == [keys[24]] and panel.sample_details.title_label.text() == "t2-001"
    assert 0 < len(view.thumbnails) < 72
    app.session.select_samples(keys[[12, 13]])
    app.wait_until_idle()
    assert sorted(index.data() for index in view.selectedIndexes()) == ["t1-001", "t1-002"]

    lightness_key = app.session.snapshot.features[0].key
    previous_lightness = app.session.snapshot.cells[lightness_key]
    app.click_checkable(gallery.mask_checkbox)
    gallery.trim_slider.setValue(20)
    app.qtbot.waitUntil(lambda: next(reversed(view.thumbnails.values()))[0] == view.mask_settings)
    app.click_widget(gallery.apply_button)
    assert get_picture_settings(app.session.snapshot).processing.mask.trim_percent == 20
    assert np.mean(app.session.snapshot.cells[lightness_key] > previous_lightness) > 0.9  # the rims are shaded
    app.trigger_action(app.window.menuBar(), "Undo: Adjust the mask")
    assert gallery.trim_slider.value() == 0

    app.train_model("lda")
    app.dialog_paths.append(tmp_path / "beans.gmodel")
    app.click_widget(app.window.current_page.save_button)
    app.drop_file(tmp_path / "beans.gmodel")
    tray = write_tray(tmp_path / "mixed.png", 9, 20, colour_indices=[0, 1])
    app.drop_file(tmp_path / "mixed.png")
    results = app.window.overlay_page.tray_results
    overlay, shares = results.overlay, read_table_text(results.shares_table)
    assert shares["Grade"] == ["red", "tan", "No grade"] and not overlay.image.isNull()
    assert [*map(int, shares["Objects"][:2])] == pytest.approx(np.bincount(tray.colour_indices), abs=2)
    app.click_widget(overlay, overlay.get_transform().map(overlay.polygons[7].boundingRect().center()).toPoint())
    assert results.objects_table.currentIndex().row() == overlay.current_index == 7


def test_tray_given_to_a_model_of_single_objects_offers_to_split(app, tmp_path):
    features = {"picture_redness": np.linspace(0, 60, 12)}
    with build_project(tmp_path / "p.gstudio", features, {"A": ["I"] * 6 + ["II"] * 6}) as project:
        config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model="lda")
        train_model(build_training_data(project.snapshot, config), config).save(tmp_path / "m.gmodel")
    app.drop_file(tmp_path / "m.gmodel")
    write_tray(tmp_path / "tray.png", 0, 6)
    app.drop_file(tmp_path / "tray.png")
    page = app.window.overlay_page
    assert page.predictions.grades.tolist() == [-1] and "shows several objects" in page.banner.text
    app.click_widget(page.banner.action_button)
    assert page.split_checkbox.isChecked() and len(page.predictions.grades) == 6
    assert "several objects" not in page.banner.text


def test_samples_tab_builds_only_the_plots_that_it_shows(app, tmp_path):
    with build_project(tmp_path / "p.gstudio", {}, {"A": ["I", "II"]}) as project:
        panel = app.open_project(project, "samples")
    assert not panel.findChildren(ThemedPlot)
