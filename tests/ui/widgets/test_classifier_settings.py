"""Tests of the classifier settings form, and of its effect on training."""

from PySide6.QtCore import QLocale, Qt

from gradestudio.methods.classifiers.registry import CLASSIFIERS
from gradestudio.services.examples.projects import create_example_project
from gradestudio.services.training import runs
from gradestudio.ui.widgets.classifier_settings import ClassifierSettingsForm


def replace_text(qtbot, spin_box, text):
    spin_box.selectAll()
    qtbot.keyClicks(spin_box, text)


def test_form_starts_at_defaults_and_accepts_bounds(qtbot):
    form = ClassifierSettingsForm("majority")
    qtbot.addWidget(form)
    for name, spec in CLASSIFIERS.items():
        form.show_model(name)
        assert (form.settings, form.weighted, form.reset_button.isEnabled()) == ({}, True, False)
        for bound in "minimum", "maximum":
            expected_settings = {
                setting.name: getattr(setting, bound) for setting in spec.settings if hasattr(setting, bound)
            }
            form.show_model(name, expected_settings)
            assert spec.resolve_settings(form.settings) == spec.resolve_settings(expected_settings)


def test_spin_box_uses_locale_notation(qtbot):
    form = ClassifierSettingsForm("svm")
    qtbot.addWidget(form)
    spin_box = form.editors["c"]
    spin_box.setLocale(QLocale(QLocale.Language.Russian))
    replace_text(qtbot, spin_box, "0,1")
    qtbot.keyClick(spin_box, Qt.Key.Key_Down)
    assert (spin_box.text(), form.settings) == ("0,09", {"c": 0.09})
    spin_box.setValue(100)
    assert spin_box.text() == "100"


def test_epsilon_overrides_are_preserved_on_edit(qtbot):
    overrides = [{"feature": 3, "off": True}]
    form = ClassifierSettingsForm("epsilon")
    qtbot.addWidget(form)
    form.show_model("epsilon", {"by_hand": overrides})
    form.editors["tune"].click()
    assert form.settings == {"by_hand": overrides, "tune": True}


def test_settings_are_kept_per_classifier_and_used_in_training(app, tmp_path):
    create_example_project("apples", tmp_path / "apples.gstudio")
    app.drop_file(tmp_path / "apples.gstudio")
    train_bar = app.window.workspace.train_bar
    form = train_bar.settings_button.form
    app.select_option(train_bar.model_combo, "Pairwise trees")
    app.click_widget(train_bar.settings_button)
    replace_text(app.qtbot, form.editors["depth"], "3")
    app.click_checkable(form.weighting_checkbox)
    app.qtbot.keyClick(train_bar.settings_button.popup, Qt.Key.Key_Escape)
    app.select_option(train_bar.rule_combo, "ND")
    app.select_option(train_bar.model_combo, "Linear discriminant")
    assert (train_bar.settings_button.text(), list(form.editors)) == ("Settings", ["shrinkage"])
    app.select_option(train_bar.model_combo, "Pairwise trees")
    assert train_bar.settings_button.text() == "Settings (2)"
    app.click_widget(train_bar.train_button)
    card = runs.load_run_model(app.session.project, app.window.current_page.current_run).card
    assert (card.model, card.settings["depth"], card.weighted) == ("ovo-nd-tree", 3, False)

    app.click_widget(train_bar.settings_button)
    app.click_widget(form.reset_button)
    assert (form.editors["depth"].value(), train_bar.settings_button.text()) == (100, "Settings")
    train_bar.settings_button.popup.close()
