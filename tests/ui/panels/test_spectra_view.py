"""Spectra in the window: import, the plot, the preprocessing editor, and lists with one entry a spectrum."""

from copy import replace

import numpy as np
import pytest
from PySide6.QtCore import QPointF

from gradestudio.methods.spectra.rendering import render_spectra
from gradestudio.project import Project
from gradestudio.project.records.training import SelectionConfig, TrainingConfig
from gradestudio.services.blocks import list_spectra
from gradestudio.services.identifiers.stored import list_banned_keys
from gradestudio.services.importing import ColumnRole, ImportSettings, import_table
from gradestudio.services.models.model import load_model
from gradestudio.services.spectra import get_preprocessing
from gradestudio.services.training.fitting import build_training_data, train_model
from gradestudio.tables import read_table
from gradestudio.ui.panels.features.feature_list import FeatureConstraintsWidget
from gradestudio.ui.panels.thresholds.feature_table import EpsilonFeatureTable
from tests.spectra import simulate_spectra, write_spectrum_directory
from tests.ui.driver import read_table_text

TITLE = "Spectrum 900–1026 (64 channels)"


@pytest.fixture
def spectral_project(tmp_path):
    simulate_spectra().to_csv(tmp_path / "t.csv", index=False)
    settings = ImportSettings({"id": ColumnRole.ID, "grade": ColumnRole.GRADE})
    import_table(tmp_path / "s.gstudio", read_table(tmp_path / "t.csv"), settings)
    with Project.open_file(tmp_path / "s.gstudio") as project:
        yield project


def test_import_page_shows_one_column_and_can_overrule(app, tmp_path):
    app.dialog_paths.append(write_spectrum_directory(tmp_path / "scans", simulate_spectra(5)))
    app.trigger_action(app.window.menuBar(), "Import a folder of spectra")
    app.wait_until_idle()
    page = app.window.current_page
    assert page.role_table.horizontalHeader().hiddenSectionCount() == 63
    page.role_table.selectColumn(1)
    assert len(page.role_table.get_selected_headings()) == 64
    app.click_checkable(page.spectrum_form.spectrum_checkbox)
    assert page.role_table.horizontalHeader().hiddenSectionCount() == 0


def test_editor_previews_steps_and_stores_them_on_request(app, spectral_project):
    view = app.open_project(spectral_project, "samples").spectra_view
    app.click_widget(view.edit_button)
    for text in ("SNV", "First derivative"):
        app.trigger_action(view.editor.add_menu, text)
    view.editor.parameter_spins[2].setValue(3)
    app.wait_until_idle()
    assert view.spectra.steps == ("snv", "savgol:11:3:3") and get_preprocessing(app.session.snapshot) == ()
    app.click_widget(view.editor.remove_button)
    np.testing.assert_allclose(view.spectra.channels.std(axis=0, ddof=1), 1, rtol=1e-5)
    app.click_widget(view.apply_button)
    assert get_preprocessing(app.session.snapshot) == ("snv",)
    app.trigger_action(view.editor.add_menu, "Absorbance")
    app.click_widget(
        view.editor.step_list.viewport(), view.editor.step_list.visualItemRect(view.editor.step_list.item(1)).center()
    )
    app.click_widget(view.editor.up_button)
    assert view.error_banner.isVisible() and not view.apply_button.isEnabled()
    app.click_widget(view.revert_button)
    assert view.spectra.steps == ("snv",)
    app.show_tab("thresholds")
    table = app.window.current_page.findChild(EpsilonFeatureTable)
    assert table.verticalHeader().hiddenSectionCount() == 63
    app.trigger_action(table, "List each channel")
    assert table.verticalHeader().hiddenSectionCount() == 0


def test_selection_is_shared(app, spectral_project):
    view = app.open_project(spectral_project, "samples").spectra_view
    row = int(view.spectra.channels[30].argmax())
    point = view.plot.view_box.mapViewToScene(QPointF(view.spectra.positions[30], view.spectra.channels[30, row]))
    app.click_widget(view.plot.viewport(), view.plot.mapFromScene(point))
    assert app.session.selection.keys.tolist() == [app.session.snapshot.keys[row]]
    app.session.select_samples(app.session.snapshot.keys[3:4])
    app.wait_until_idle()
    np.testing.assert_array_equal(view.outline.getData()[1][:-1], view.spectra.channels[:, 3])


def test_spectrum_is_one_entry_until_it_is_split(app, spectral_project):
    panel = app.open_project(spectral_project, "samples")
    assert list(read_table_text(panel.table))[-1] == TITLE and panel.histogram_view.feature_box.count() == 1
    for action_text, column_count, spectrum_count in (("Treat as separate", 66, 0), ("Treat as a spectrum", 3, 1)):
        panel.table.setCurrentIndex(panel.table.model().index(0, 2))
        app.trigger_action(panel.table, action_text)
        app.wait_until_idle()
        assert panel.table.model().columnCount() == column_count
        assert len(list_spectra(app.session.snapshot)) == spectrum_count
    features = app.show_tab("features").findChild(FeatureConstraintsWidget)
    assert read_table_text(features.table)["Feature"] == [TITLE]
    app.click_checkable(features.expand_checkbox)
    features.table.selectRow(0)
    app.click_widget(features.buttons["banned"])
    app.click_checkable(features.expand_checkbox)
    assert read_table_text(features.table)["Use"] == ["Mixed"] and len(list_banned_keys(app.session.snapshot)) == 1


@pytest.mark.parametrize(("steps", "feature_count"), [((), 8), (("snv",), 64)])
def test_model_of_bands_requires_only_the_channels_that_it_reads(spectral_project, tmp_path, steps, feature_count):
    snapshot = spectral_project.snapshot
    config = TrainingConfig(attribute=snapshot.attributes[0].key, model="lda", preprocessing=steps)
    config = replace(config, selection_config=SelectionConfig(size=2))
    model = train_model(build_training_data(snapshot, config), config)
    model.save(tmp_path / "m.gmodel")
    assert len(load_model(tmp_path / "m.gmodel").card.features) == feature_count
    assert load_model(tmp_path / "m.gmodel").grade(simulate_spectra(seed=1)).best_guess.notna().all()


def test_image_keeps_a_spike_narrower_than_a_pixel():
    channels = np.full((1000, 2), [0.15, 0.35], np.float32)
    channels[505, 1] = 0.95
    palette = np.array([[255, 0, 0], [0, 0, 255]], np.uint8)
    image = render_spectra(channels, np.arange(1000.0), (0, 1000, 0, 1), (10, 10), np.arange(2), palette)
    assert np.flatnonzero(image[5, :, 3]).tolist() == [1, *range(3, 10)]
    assert np.flatnonzero(image[4, :, 3]).tolist() == [1, 3]
    assert image[4, [1, 3], :3].tolist() == palette.tolist()
