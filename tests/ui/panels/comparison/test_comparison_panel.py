"""UI tests of the Compare tab."""

import copy
import threading

import numpy as np
import pandas as pd
import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt

from gradestudio.methods.classifiers import registry
from gradestudio.project import Grade
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.records.rounds import Round
from gradestudio.project.records.training import TrainingRun
from gradestudio.project.storage.vote_log import create_votes
from gradestudio.services.comparison.plan import compute_config_key, make_default_config
from gradestudio.services.thresholds import edits
from tests.projects import build_project
from tests.ui.driver import read_table_text

GRADE_NAMES = np.array(["I", "II", "III"])


def check_models(app, panel, *models):
    selected_keys = {compute_config_key(make_default_config(model)) for model in models}
    for key, item in panel.setup_form.config_list.items.items():
        item.setCheckState(0, Qt.CheckState.Checked if key in selected_keys else Qt.CheckState.Unchecked)
    panel.setup_form.validation_form.repeats_box.setValue(1)
    app.wait_until_idle()


def run_comparison(app, project, *models):
    panel = app.open_project(project, "compare")
    check_models(app, panel, *models)
    app.click_widget(panel.setup_form.run_button)
    return panel


def read_leaderboard(app):
    return read_table_text(app.show_view("compare", "leaderboard").table)


@pytest.fixture
def fit_log(monkeypatch):
    """Log of the model name of each fit; its `on_fit` hook is called before every fit."""

    class Log(list):
        on_fit = staticmethod(lambda name, context: None)

    log, fit = Log(), registry.fit_classifier

    def fit_and_log(name, data, settings, seed, context):
        log.append(name)
        log.on_fit(name, context)
        return fit(name, data, settings, seed, context)

    monkeypatch.setattr(registry, "fit_classifier", fit_and_log)
    return log


def test_comparison_shows_leaderboard_exports_it_and_trains_selected_model(app, project, fit_log, tmp_path):
    panel = run_comparison(app, project, "lda", "epsilon")
    table = read_leaderboard(app)
    assert table["Grader"][2:] == ["Majority grade", "The panel's consensus", "Average expert", *"ABC"]
    assert table["#"][2:4] == ["3", ""] and table["Features"][2] == "0"
    view = app.show_view("compare", "leaderboard")
    assert "cannot tell it apart" in view.headline_label.text() and "panel's consensus" in view.detail_label.text()
    app.dialog_paths.append(tmp_path / "board.csv")
    app.trigger_action(view.table, "Export table")
    exported = pd.read_csv(tmp_path / "board.csv")
    assert (exported.accuracy_low < exported.accuracy).all()
    assert exported.verdict[2] == "Worse than the leader"

    app.click_widget(view.table.viewport(), view.table.visualRect(view.table.model().index(1, 1)).center())
    second_result = panel.options_bar.selected_model.run
    assert panel.options_bar.model_box.currentText() == table["Grader"][1]
    fit_log.clear()
    app.click_widget(panel.options_bar.train_button)
    matrix = app.window.workspace.current_panel
    assert fit_log == [second_result.config.model]
    assert matrix.current_run.key == second_result.key and matrix.current_run.model


def test_results_are_saved_and_reused(app, project, fit_log):
    run_comparison(app, project, "lda")
    before = read_leaderboard(app)
    app.restart_window()
    panel = app.open_project(project, "compare")
    assert read_leaderboard(app) == before and not panel.setup_form.run_button.isEnabled()
    fit_log.clear()
    check_models(app, panel, "lda", "epsilon")
    app.click_widget(panel.setup_form.run_button)
    assert set(fit_log) == {"epsilon"} and len(panel.leaderboard.models) == 3

    panel.apply_operation(set_rating, project.snapshot.experts[0].key, 5)
    app.wait_until_idle()
    assert "have changed" in panel.stale_banner.text and not panel.leaderboard.expert_entries
    app.click_widget(panel.stale_banner.action_button)
    assert not panel.stale_banner.isVisible() and panel.leaderboard.expert_entries


def test_partial_results_are_shown_and_saved_on_cancel(app, project, fit_log):
    def block_until_cancelled(name, context):
        while name == "forest":
            context.raise_if_cancelled()
            threading.Event().wait(0.005)

    fit_log.on_fit = block_until_cancelled
    panel = app.open_project(project, "compare")
    check_models(app, panel, "forest", "lda")
    panel.setup_form.run_button.click()
    app.qtbot.waitUntil(lambda: panel.leaderboard is not None, timeout=60_000)
    assert panel.setup_form.status_label.text() == "2 of 3 are done."
    app.click_widget(panel.setup_form.run_button)
    assert {run.config.model for run in app.session.snapshot.list_records(TrainingRun)} == {"majority", "lda"}
    assert panel.setup_form.status_label.text().startswith("1 run to make.")


def test_slow_config_is_rejected_and_failure_does_not_stop_others(app, project, fit_log, monkeypatch):
    svm_spec = registry.CLASSIFIERS["svm"]
    monkeypatch.setitem(registry.CLASSIFIERS, "svm", copy.replace(svm_spec, runtime_model=lambda *_: 1e5))
    fit_log.on_fit = lambda name, context: 1 / (name != "tree")
    panel = app.open_project(project, "compare")
    check_models(app, panel, "svm", "tree", "lda")
    assert "Support vector machine is too slow" in panel.warning_banner.text and not fit_log
    app.click_widget(panel.setup_form.run_button)
    assert "Decision tree failed" in panel.warning_banner.text and "svm" not in fit_log
    assert read_leaderboard(app)["Grader"][:2] == ["Linear discriminant", "Majority grade"]


def test_variants_and_tuned_configs_are_listed_with_default_config(app, project):
    mass = project.snapshot.features[0]
    edits.save_edit(project, project.snapshot.attributes[0], edits.set_epsilon(mass, None, 9.0))
    panel = app.open_project(project, "compare")
    check_models(app, panel, "gravity-knn")
    configs = panel.setup_form.config_list
    configs.tree.topLevelItem(0).child(0).setCheckState(0, Qt.CheckState.Checked)
    configs.tree.setCurrentItem(configs.items[compute_config_key(make_default_config("gravity-knn"))])
    app.click_widget(configs.settings_button)
    configs.settings_button.form.editors["k"].setValue(15)
    configs.settings_button.form.weighting_checkbox.setChecked(False)
    app.click_widget(configs.add_button)
    app.click_widget(panel.setup_form.run_button)
    table = read_leaderboard(app)
    ranks = dict(zip(table["Grader"], table["#"], strict=True))
    assert ranks["Nearest neighbours"] and ranks["Nearest neighbours (Neighbours: 15), unweighted"]
    assert ranks["ε-voting, calibrated, tuned by hand"] == ""


def test_few_lots_and_rare_grade_produce_notes(app, tmp_path):
    true_grades = np.append(np.arange(58) % 2, [2, 2])
    note = {"lot": [f"L{i // 20}" for i in range(60)], "site": ["North"] * 60}
    features = {"x": true_grades + np.random.default_rng(0).normal(0, 0.2, 60)}
    with build_project(tmp_path / "p.gstudio", features, {"A": GRADE_NAMES[true_grades]}, note=note) as project:
        panel = app.open_project(project, "compare")
    validation_form = panel.setup_form.validation_form
    check_models(app, panel, "lda")
    assert "Too rare: “III” (2)." in panel.placeholder.text_label.text()
    app.select_option(validation_form.method_box, "Test by lot")
    app.select_option(validation_form.lot_column_box, "Lots are in “site”")
    assert "two lots" in panel.placeholder.text_label.text() and not panel.setup_form.run_button.isEnabled()
    app.select_option(validation_form.lot_column_box, "Lots are in “lot”")
    assert "3 folds were used instead of 5" in panel.placeholder.text_label.text()
    app.click_widget(panel.placeholder.action_button)
    assert "3 folds were used" in app.show_view("compare", "leaderboard").notes_label.text()
    assert not np.ptp(panel.leaderboard.leader.evaluation.assignment.reshape(3, 20), axis=1).any()

    app.select_option(validation_form.method_box, "Test on a locked lot")
    app.select_option(validation_form.lot_box, "L1")
    app.click_widget(validation_form.lock_button)
    app.click_widget(panel.setup_form.run_button)
    assert "20 samples of the locked test lot" in app.show_view("compare", "leaderboard").notes_label.text()
    assert "use up the test lot" in app.show_view("compare", "learning").detail_label.text()
    app.click_widget(validation_form.lock_button)
    assert panel.leaderboard is None and panel.placeholder.isVisible()


def test_views_show_results_and_open_their_samples(app, project):
    panel = run_comparison(app, project, "lda", "nearest-spread")
    app.select_option(panel.options_bar.metric_box, "Weighted kappa")
    learning = app.show_view("compare", "learning")
    assert read_table_text(learning.table)["Weighted kappa"][-1] == read_leaderboard(app)["Weighted\nkappa"][0]

    curves = app.show_view("compare", "curves")
    app.select_option(curves.other_grade_box, "III")
    assert "“I” above one of “III”" in curves.headline_label.text()
    assert len(read_table_text(curves.table)["AUC"]) == 2
    endpoints = []
    for curve_button in curves.curve_selector.buttons:
        app.click_widget(curve_button)
        endpoints.append([values[-1] for values in curves.plot.listDataItems()[1].getData()])
    assert endpoints[:3] == [[100, 100], [100, 50], [100, 1]] and endpoints[3][1] == 100

    pair = app.show_view("compare", "pair")
    app.select_option(pair.second_box, "C")
    first, second_result = (confusion_map.grid.values for confusion_map in pair.confusion_maps)
    assert (pair.difference_map.grid.values == first - second_result).all() and second_result.sum() == 90
    app.click_widget(pair.table.open_button)
    assert len(app.session.selection.keys) == len(read_table_text(pair.table)["Sample"]) > 10

    experts = app.show_view("compare", "experts")
    app.click_widget(experts.heat_map.viewport(), experts.heat_map.get_cell_centre(2, 0))
    assert app.session.selection.description == "“A” was right and the model wrong"


def test_regrade_button_creates_round_for_mislabelled_sample(app, tmp_path):
    true_grades = np.arange(90) % 3
    labels = np.where(np.arange(90) == 9, 2, true_grades)
    features = {"x": true_grades + np.random.default_rng(0).normal(0, 0.1, 90)}
    with build_project(tmp_path / "p.gstudio", features, {"A": GRADE_NAMES[labels]}) as project:
        run_comparison(app, project, "lda")
    view = app.show_view("compare", "mislabelled")
    table = read_table_text(view.table)
    assert (table["Sample"], table["Current grade"], table["Predicted"]) == (["s10"], ["III"], ["I"])
    app.click_widget(view.regrade_button)
    assert [record.mode for record in app.session.snapshot.list_records(Round)] == ["regrading"]
    assert app.window.workspace.current_panel is app.window.workspace.get_panel("grade")


def test_several_attributes_give_a_table_of_ranks(app, project):
    with project.begin_change("Add") as change:
        before = change.before
        grades = tuple(Grade(key=change.allocate_key(), name=name) for name in "ab")
        size = replace(before.attributes[0], key=change.allocate_key(), name="size", grades=grades)
        change.put_record(size)
        values = size.grade_keys[(before.cells[before.features[0].key] < 170) * 1]
        change.add_votes(create_votes(size.key, before.keys, before.experts[0].key, values))
    panel = run_comparison(app, project, "lda", "tree")
    assert "For all attributes" in app.show_view("compare", "ranks").detail_label.text()
    app.click_checkable(panel.setup_form.validation_form.all_attributes_box)
    app.click_widget(panel.setup_form.run_button)
    view = app.show_view("compare", "ranks")
    grid = view.heat_map.grid
    assert list(grid.column_names) == ["quality", "size"] and grid.row_names[-1] == "Majority grade"
    assert grid.right_margin.texts[-1] == "3.0" and "Friedman" in view.detail_label.text()
