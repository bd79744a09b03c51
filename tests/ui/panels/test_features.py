"""UI tests of the Features tab."""

import threading
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QLineEdit

import gradestudio
from gradestudio.methods.selection import curve
from gradestudio.project.operations.samples import delete_samples
from gradestudio.project.records.training import SelectionRun, TrainingRun
from gradestudio.services.selection import search
from gradestudio.services.training import runs
from gradestudio.ui.core import formats, theme
from tests.projects import build_project
from tests.ui.driver import read_table_text

GRADES = np.array(["I", "II", "III", "IV"], object)


def build_graded_project(path, features, grades):
    return build_project(path, features, {"A": GRADES[grades]}, grades=tuple(GRADES))


@pytest.fixture
def sensors(tmp_path):
    """A project in which mass and colour determine the grade, and scanner duplicates mass."""
    rng, y = np.random.default_rng(0), np.arange(120) % 4
    mass = 9 * (y % 2) + rng.normal(size=120)
    features = {
        "noise": rng.normal(size=120),
        "scanner": mass + rng.normal(size=120) / 100,
        "mass": mass,
        "<b>colour": 8 * (y // 2) + rng.normal(size=120),
        "hum": rng.normal(size=120),
        "flat": np.ones(120),
        "blank": np.full(120, np.nan),
    }
    with build_graded_project(tmp_path / "sensors.gstudio", features, y) as project:
        yield project


def run_search(app, panel, method="Forward"):
    app.select_option(panel.options_bar.method_box, method)
    app.click_widget(panel.search_button)
    return panel.view_state


def open_view(app, panel, title):
    app.click_widget(next(button for button in panel.details.view_switch.buttons if button.text() == title))
    return panel.details.current_view


def get_subset_names(panel):
    return panel.view_state.result.get_feature_names(panel.view_state.size)


def set_constraint(app, panel, row, constraint):
    panel.feature_list.table.selectRow(row)
    app.click_widget(panel.feature_list.buttons[constraint])


def test_trained_model_has_subset_features_and_search_accuracy(app, sensors, tmp_path):
    panel = app.open_project(sensors, "features")
    assert "separates the grades best" in panel.headline.lead_label.text()
    assert read_table_text(panel.feature_list.table)["Use"][-2:] == ["Constant", "Empty"]
    run_search(app, panel)
    assert panel.headline.lead_label.text().startswith("2 features are enough: 100.0% right")
    assert panel.headline.names_label.text() == "Subset: scanner, <b>colour"
    assert "Left out as constant or empty: flat, blank." in panel.notes_label.text()
    assert "2 features of these 2 were chosen in all 5" in open_view(app, panel, "Folds").summary_label.text()

    panel.size_box.setValue(1)
    assert "a little optimistic" in panel.headline.detail_label.text()
    names, score = get_subset_names(panel), panel.view_state.curve.get_reported_accuracy(1).value
    app.click_widget(panel.train_button)
    (run,) = app.session.snapshot.list_records(TrainingRun)
    evaluation = runs.load_evaluation(app.session.project, run)
    assert np.mean(evaluation.predicted == evaluation.actual) == score < 0.7
    assert runs.is_manually_tuned(run.config) and evaluation.metadata.features == 1
    assert [feature.name for feature in runs.load_run_model(app.session.project, run).card.features] == names

    app.show_tab("features")
    app.click_widget(panel.recommend_button)
    app.click_widget(panel.train_button)
    app.dialog_paths.append(tmp_path / "two.gmodel")
    app.click_widget(app.window.workspace.current_panel.save_button)
    new_samples = pd.DataFrame({"scanner": [0, 9], "<b>colour": [0, 8]})
    assert gradestudio.load_model(tmp_path / "two.gmodel").predict(new_samples).tolist() == ["I", "IV"]


def test_each_view_selects_subset_size(app, sensors, tmp_path):
    panel = app.open_project(sensors, "features")
    run_search(app, panel)
    plot = panel.curves_view.accuracy_plot
    app.click_widget(plot.viewport(), plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(4, 80))))
    assert panel.size_box.value() == len(get_subset_names(panel)) == 4
    for _ in range(3):
        app.qtbot.keyClick(plot, Qt.Key.Key_Right)
    assert panel.view_state.size == 5
    heatmap = open_view(app, panel, "Inclusion").heatmap
    assert heatmap.grid.values.sum(axis=0).tolist() == [1, 2, 3, 4, 5]
    app.click_widget(heatmap.viewport(), heatmap.get_cell_centre(0, 2))
    assert panel.headline.lead_label.text().startswith("With 3 features")
    table = open_view(app, panel, "Table").table
    assert table.currentIndex().row() == 2
    app.qtbot.keyClick(table, Qt.Key.Key_Up)
    assert panel.view_state.size == 2 and not panel.recommend_button.isVisible()
    app.dialog_paths.append(tmp_path / "sizes.csv")
    app.trigger_action(table, "Export")
    assert pd.read_csv(tmp_path / "sizes.csv")["features"][1] == "scanner;<b>colour"


def test_searches_are_overlaid_persisted_and_deleted_with_undo(app, sensors):
    panel = app.open_project(sensors, "features")
    app.select_option(panel.options_bar.classifier.model_combo, "Nearest grade mean")
    app.click_widget(panel.options_bar.options_button)
    app.select_option(panel.options_bar.settings.editors["rule"], "Distance alone")
    panel.options_bar.max_size_box.setValue(3)
    panel.options_bar.options_popup.hide()
    run_search(app, panel, "All five")
    search_rows = read_table_text(panel.search_list)
    assert search_rows["Search"][1] == "Exact (A2) · Nearest grade mean · Distance alone"
    assert len(search_rows["Size"]) == 5 and "Training&nbsp;accuracy" in panel.curves_view.legend_label.text()
    panel.search_list.selectRow(1)
    columns = read_table_text(open_view(app, panel, "Table").table)
    assert columns["Size"] == ["1", "2", "3"] and columns["Training accuracy"][2] == "100.0%"
    app.trigger_action(panel.search_list, "Delete")
    assert len(panel.view_state.entries) == 4
    app.click_widget(panel.banner.action_button)

    app.restart_window()
    panel = app.open_project(sensors, "features")
    assert read_table_text(panel.search_list) == search_rows
    assert panel.options_bar.settings.settings == {"rule": "centroid"}
    stored_runs = app.session.snapshot.list_records(SelectionRun)
    app.click_widget(panel.search_button)  # An up-to-date result exists, so no search runs.
    assert app.session.snapshot.list_records(SelectionRun) == stored_runs


def test_search_respects_forced_and_banned_features(app, sensors):
    panel = app.open_project(sensors, "features")
    run_search(app, panel)
    set_constraint(app, panel, 1, "banned")
    set_constraint(app, panel, 0, "forced")
    assert read_table_text(panel.feature_list.table)["Use"][:2] == ["Forced in", "Banned"]
    app.click_widget(panel.stale_banner.action_button)
    assert get_subset_names(panel) == ["noise", "mass", "<b>colour"] and not panel.stale_banner.isVisible()
    panel.feature_list.table.selectAll()
    app.click_widget(panel.feature_list.buttons["banned"])
    app.click_widget(panel.search_button)
    assert "Every usable feature is banned" in panel.banner.text
    assert panel.search_button.text() == "Search" and len(get_subset_names(panel)) == 3


def test_ban_is_stored_in_the_project_and_holds_for_the_train_button(app, sensors):
    panel = app.open_project(sensors, "features")
    set_constraint(app, panel, 1, "banned")
    app.train_model("lda")
    (run,) = app.session.snapshot.list_records(TrainingRun)
    names = [feature.name for feature in runs.load_run_model(app.session.project, run).card.features]
    assert "mass" in names and "scanner" not in names


def test_headline_names_no_banned_feature(app, sensors):
    panel = app.open_project(sensors, "features")
    for row in (1, 2, 3):
        set_constraint(app, panel, row, "banned")
    assert any(name in panel.headline.lead_label.text() for name in ("noise", "hum"))


def test_cost_view_lists_pareto_front(app, sensors):
    panel = app.open_project(sensors, "features")
    run_search(app, panel, "Forward, by cost")
    assert "give each feature a cost" in panel.banner.text
    run_search(app, panel)
    costs, table = open_view(app, panel, "Cost"), panel.feature_list.table
    table.selectAll()
    app.click_widget(costs.empty_state.action_button)
    editor = next(line_edit for line_edit in table.findChildren(QLineEdit) if line_edit.isVisible())
    app.qtbot.keyClicks(editor, "2,5\r")
    app.wait_until_idle()
    table.clearSelection()
    for text, message in (("-1", "A cost must be"), ("dear", "not a finite number")):
        app.type_in_cell(table, 1, 3, text)
        assert message in panel.banner.text
    app.type_in_cell(table, 1, 3, "900")
    assert read_table_text(table)["Cost"] == ["2.5", "900", *["2.5"] * 5]
    assert not panel.stale_banner.isVisible() and "902.5" in costs.summary_label.text()
    app.click_widget(costs.search_button)
    assert costs.summary_label.text() == "The best subset costs 5 and gives 100.0%."
    assert read_table_text(costs.table)["Features"][-1] == "mass, <b>colour"
    costs.table.selectRow(0)
    assert panel.view_state.size == 1

    table.horizontalHeader().setSortIndicator(3, Qt.SortOrder.DescendingOrder)
    set_constraint(app, panel, 0, "banned")
    assert panel.feature_list.get_constrained_keys("banned") == (app.session.snapshot.features[1].key,)


@pytest.fixture
def paused_search(monkeypatch):
    """Block every search after its second size until it is cancelled."""

    def compute_curve_with_pause(data, spec, folds, context):
        def publish_and_pause(partial_curve):
            context.publish_partial_result(partial_curve)
            while len(partial_curve.sizes) == 2:
                context.raise_if_cancelled()
                threading.Event().wait(0.005)

        return curve.compute_selection_curve(data, spec, folds, replace(context, on_partial_result=publish_and_pause))

    monkeypatch.setattr(curve, "_TARGET_BATCH_SECONDS", 0)
    monkeypatch.setattr(search, "compute_selection_curve", compute_curve_with_pause)


def start_paused_search(app, panel):
    panel.search_button.click()
    app.qtbot.waitUntil(lambda: bool(panel.view_state) and len(panel.view_state.curve.sizes) == 2)


def test_cancel_saves_partial_result_and_data_change_marks_it_stale(app, sensors, paused_search, monkeypatch):
    panel = app.open_project(sensors, "features")
    app.select_option(panel.options_bar.method_box, "All five")
    start_paused_search(app, panel)
    assert "best so far" in panel.headline.lead_label.text() and not panel.train_button.isEnabled()
    panel.apply_operation(delete_samples, app.session.snapshot.keys[:1])
    app.qtbot.waitUntil(panel.stale_banner.isVisible)
    assert panel.search_button.text() == "Cancel"
    app.click_widget(panel.search_button)
    (title,) = read_table_text(panel.search_list)["Search"]
    assert title.endswith("stopped early · out of date") and not panel.train_button.isEnabled()
    monkeypatch.setattr(search, "compute_selection_curve", curve.compute_selection_curve)
    app.click_widget(panel.stale_banner.action_button)
    assert len(panel.view_state.curve.sizes) == 5 and not panel.stale_banner.isVisible()


def test_closing_during_search_saves_partial_result(app, sensors, paused_search):
    start_paused_search(app, app.open_project(sensors, "features"))
    app.restart_window()
    panel = app.open_project(sensors, "features")
    assert read_table_text(panel.search_list)["Search"][0].endswith("stopped early")
    app.click_widget(panel.train_button)
    (run,) = app.session.snapshot.list_records(TrainingRun)
    assert run.config.selection_config.max_size == 2


@pytest.mark.exhaustive
def test_spectrum_view_handles_wide_table_with_singleton_grade(app, tmp_path):
    rng, y = np.random.default_rng(0), np.append(np.arange(30) % 2, 2)
    peak = np.exp(-(((np.arange(80) - 50) / 3) ** 2))
    x = rng.normal(size=(31, 1)) + rng.normal(size=(31, 80)) / 50 + 9 * y[:, None] * peak
    channels = {f"{900 + 2 * index} nm": x[:, index] / 100 for index in range(80)}
    with build_graded_project(tmp_path / "nir.gstudio", channels, y) as project:
        panel = app.open_project(project, "features")
    spectrum = panel.details.current_view
    assert spectrum.plot.isVisible() and not len(spectrum.selected_positions)
    app.click_checkable(panel.feature_list.expand_checkbox)
    set_constraint(app, panel, 50, "banned")
    assert "banned" in spectrum.note_label.text()
    run_search(app, panel, "Exact")
    assert len(spectrum.selected_positions) == 4 and 0 < np.abs(spectrum.selected_positions - 1000).min() <= 4
    assert panel.view_state.result.metadata.config.settings == {"shrinkage": 0.0001}
    assert "“III” (1)" in panel.notes_label.text()
    app.click_checkable(spectrum.centre_checkbox)
    theme.apply_theme(QApplication.instance(), theme.LIGHT_SCHEME)
    assert spectrum.plot.getAxis("left").autoSIPrefixScale == 1
    panel.size_box.setValue(15)
    assert len(spectrum.selected_positions) == 59  # The 79 allowed channels end in a band of 3.
    assert "15" in open_view(app, panel, "Inclusion").heatmap.grid.column_names


def test_headline_reports_chance_level_for_noise(app, tmp_path):
    x = np.random.default_rng(0).normal(size=(500, 60))
    features = {f"f{index}": values for index, values in enumerate(x)}
    with build_graded_project(tmp_path / "noise.gstudio", features, np.arange(60) % 2) as project:
        panel = app.open_project(project, "features")
    panel.options_bar.max_size_box.setValue(6)
    result_curve = run_search(app, panel).curve
    assert result_curve.criterion.max() > 0.8 > 0.65 > result_curve.recommended_accuracy.value > 0.35
    assert "nothing clearly better than guessing" in panel.headline.lead_label.text()
    assert formats.format_proportion(result_curve.recommended_accuracy.value) in panel.headline.lead_label.text()
    assert not panel.details.view_switch.buttons[0].isVisible()


def test_perfectly_separating_feature_is_flagged(app, tmp_path):
    y = np.arange(12) % 2
    with build_graded_project(tmp_path / "p.gstudio", {"a": np.arange(12.0), "code": y * 1.0}, y) as project:
        panel = app.open_project(project, "features")
    columns = read_table_text(panel.feature_list.table)
    assert (columns["Use"][1], columns["Φ"][1]) == ("Perfect", "∞")
    assert run_search(app, panel, "Exact").size == 1 and get_subset_names(panel) == ["code"]


@pytest.mark.parametrize(
    ("features", "grades", "message"),
    [
        ({}, [0, 1], "no features"),
        ({"a": [1, 1]}, [0, 1], "No feature can be used"),
        ({"a": [1, 2]}, [0, 0], "at least two grades"),
    ],
)
def test_empty_state_names_missing_data(app, tmp_path, features, grades, message):
    with build_graded_project(tmp_path / "p.gstudio", features, grades) as project:
        panel = app.open_project(project, "features")
    assert panel.empty_state.isVisible() and message in panel.empty_state.text_label.text()
