import threading

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QPoint, Qt

from gradestudio.methods.classifiers.epsilon.fitting import EpsilonFitter
from gradestudio.project.records.rounds import Round
from gradestudio.project.records.training import LotSelector, TrainingRun
from gradestudio.services.comparison.lots import lock_lot
from gradestudio.services.comparison.plan import list_custom_configs
from gradestudio.services.thresholds import sweep
from gradestudio.services.training import runs
from gradestudio.ui.core import theme
from tests.methods.training_sets import EXAMPLE, QUERY
from tests.projects import build_project
from tests.ui.driver import LEFT_BUTTON, read_table_text

Key = Qt.Key


def open_table(app, path, features, grades):
    with build_project(path / "table.gstudio", features, {"A": grades}) as project:
        return app.open_project(project, "thresholds")


@pytest.fixture
def tab(app, project):
    return app.open_project(project, "thresholds")


@pytest.fixture
def tune_view(app, tab):
    view = app.show_view("thresholds", "tune")
    select_feature(app, view, 0)
    return view


@pytest.fixture
def example_tab(app, tmp_path):
    """The worked example under the published rule; its query is the ungraded sample s9."""
    features = dict(zip("abc", np.vstack([EXAMPLE.x, QUERY]).T, strict=True))
    tab = open_table(app, tmp_path, features, [*(["I", "II", "III"][y] for y in EXAMPLE.y), None])
    app.select_option(tab.rule_box, "ε-voting, as published")
    return tab


def click_row(app, table, row, x):
    app.click_widget(table.viewport(), QPoint(x, table.rowViewportPosition(row) + 12))


def select_feature(app, view, row):
    click_row(app, view.feature_table, row, 70)


def toggle_feature(app, view, row):
    click_row(app, view.feature_table, row, 10)


def enter_text(app, line_edit, text):
    line_edit.selectAll()
    app.qtbot.keyClicks(line_edit, text)
    app.qtbot.keyClick(line_edit, Key.Key_Return)
    app.wait_until_idle()


def drag_band(app, bands, grade, *shifts):
    """Press on the band edge of `grade` and move by each of `shifts`, without releasing."""
    start = bands.get_handle_position(grade).toPoint()
    app.qtbot.mousePress(bands, LEFT_BUTTON, pos=start)
    for shift in shifts:
        app.qtbot.mouseMove(bands, start + QPoint(shift, 0))


def release_mouse(app, canvas):
    app.qtbot.mouseRelease(canvas, LEFT_BUTTON)
    app.wait_until_idle()


def get_confusion(view):
    return view.confusion_widget.matrix.grid.values


def test_drag_updates_metrics_and_is_one_undo_step(app, tab, tune_view):
    app.select_option(tab.rule_box, "ε-voting, as published")
    app.select_option(tune_view.formula_box, "Pooled")
    before, start, edge = (
        get_confusion(tune_view),
        tune_view.editor.epsilon[0],
        tune_view.editor.bands_plot.get_handle_position(1).x(),
    )
    purities = read_table_text(tune_view.confusion_widget.purity_table)
    drag_band(app, tune_view.editor.bands_plot, 1, 50, 150, 250)
    during = get_confusion(tune_view)
    assert tune_view.editor.bands_plot.get_handle_position(1).x() == pytest.approx(edge + 250, abs=3)
    assert during.trace() < before.trace()
    assert tune_view.editor.accuracy_plot.accuracy == during.trace() / 90
    assert read_table_text(tune_view.confusion_widget.purity_table)["Purity"] != purities["Purity"]
    assert any(read_table_text(tune_view.confusion_widget.purity_table)["Δ"])
    assert tab.headline.leave_one_out_tile.title_label.text() == "Tuned by hand, optimistic"
    assert not tab.controller.tuning.overrides
    release_mouse(app, tune_view.editor.bands_plot)
    assert_array_equal(get_confusion(tune_view), during)
    assert tab.controller.state.model.epsilon[0].tolist() == [float(tune_view.editor.epsilon_edit.text())] * 3
    app.click_widget(tab.undo_button)
    assert_array_equal(get_confusion(tune_view), before)
    assert tune_view.editor.epsilon[0] == start
    assert tab.headline.leave_one_out_tile.title_label.text() == "Leave-one-out, optimistic"


def test_click_or_cancelled_drag_changes_nothing(app, tab, tune_view):
    before, bands = get_confusion(tune_view), tune_view.editor.bands_plot
    app.click_widget(bands)
    drag_band(app, bands, 0, 200)
    app.qtbot.keyClick(bands, Key.Key_Escape)
    release_mouse(app, bands)
    assert_array_equal(get_confusion(tune_view), before)
    assert not tab.controller.tuning.overrides
    assert not tab.undo_button.isEnabled()  # it would undo the import


def test_large_table_recomputes_in_background_for_last_position(app, tab, tune_view, monkeypatch):
    monkeypatch.setattr(sweep, "_MAX_SYNCHRONOUS_CELLS", 0)
    drag_band(app, tune_view.editor.bands_plot, 0, 10, 20, 30, 300)
    assert len(app.window.jobs.active_jobs) == 1
    app.wait_until_idle()
    assert_array_equal(
        get_confusion(tune_view),
        tune_view.editor.active_feature.sweep.compute_confusion_matrix(tune_view.editor.epsilon),
    )
    assert (get_confusion(tune_view) != tab.controller.state.confusion).any()
    release_mouse(app, tune_view.editor.bands_plot)


def test_grade_epsilon_is_set_by_text_keys_and_curve(app, tab, tune_view):
    start, editor = tune_view.editor.epsilon[0], tune_view.editor
    app.click_widget(editor.bands_plot, QPoint(4, int(editor.bands_plot.get_handle_position(1).y())))
    assert editor.grade_box.currentText() == "II"
    enter_text(app, editor.epsilon_edit, "20,0")
    for _ in range(2):  # the second key press precedes the first write
        app.qtbot.keyClick(editor.bands_plot, Key.Key_PageUp)
    app.wait_until_idle()
    assert tab.controller.state.model.epsilon[0].tolist() == [start, 45, start]
    best_epsilon = editor.accuracy_plot.best_epsilon
    app.click_widget(
        editor.accuracy_plot,
        editor.accuracy_plot.to_pixel_position(best_epsilon, editor.accuracy_plot.points[best_epsilon]).toPoint(),
    )
    assert editor.epsilon.tolist() == [start, best_epsilon, start]
    app.click_widget(editor.reset_button)
    assert editor.epsilon.tolist() == [start] * 3


@pytest.mark.parametrize("text", ["-1", "wide", "1e200", "nan", " "])
def test_invalid_epsilon_shows_inline_error(app, tab, tune_view, text):
    before = tune_view.editor.epsilon_edit.text()
    enter_text(app, tune_view.editor.epsilon_edit, text)
    assert tab.banner.isVisible()
    assert tune_view.editor.epsilon_edit.text() == before
    assert not tab.controller.tuning.overrides


def test_tuning_and_reset_skip_locked_feature(app, tab, tune_view):
    start = tab.controller.state.model.epsilon
    enter_text(app, tune_view.editor.epsilon_edit, "3")
    app.click_checkable(tune_view.editor.lock_checkbox)
    drag_band(app, tune_view.editor.bands_plot, 0, 80)
    release_mouse(app, tune_view.editor.bands_plot)
    assert not tune_view.editor.epsilon_edit.isEnabled()
    app.click_widget(tune_view.tune_all_button)
    tuned = tab.controller.state.model.epsilon
    assert tuned[0, 0] == 3
    assert tuned[1, 0] != start[1, 0]
    assert tab.banner.text.startswith("Tuning took")
    app.click_widget(tune_view.reset_all_button)
    assert tab.controller.state.model.epsilon[:2, 0].tolist() == [3, start[1, 0]]
    app.click_checkable(tune_view.editor.lock_checkbox)
    app.click_widget(tune_view.reset_all_button)
    assert_array_equal(tab.controller.state.model.epsilon, start)


def test_cancelled_tuning_changes_nothing(app, tab, tune_view, monkeypatch):
    def run_until_cancelled(rule, context):
        while True:
            context.raise_if_cancelled()
            threading.Event().wait(0.005)

    monkeypatch.setattr(EpsilonFitter, "fit_automatic", run_until_cancelled)
    tune_view.tune_all_button.click()
    app.qtbot.waitUntil(app.window.progress_widget.cancel_button.isVisible)
    app.click_widget(app.window.progress_widget.cancel_button)
    assert not tab.controller.tuning.tune
    assert tune_view.isVisible()


def test_cross_validated_accuracy_excludes_overrides(app, tab, tune_view):
    tile = tab.headline.cross_validation_tile
    baseline_text = tile.value_label.text()
    assert tile.value_label.isVisible() and not app.session.snapshot.list_records(TrainingRun)
    app.click_widget(tile.start_button)
    assert tile.value_label.text() == baseline_text
    toggle_feature(app, tune_view, 0)
    assert "switched off" in tune_view.editor.note_label.text()
    assert tile.start_button.isVisible()
    app.click_widget(tile.start_button)
    assert tile.title_label.text() == "Cross-validated, without your values"
    assert tile.value_label.text() == baseline_text
    assert "optimistic" in tile.interval_label.text()
    assert baseline_text not in tile.interval_label.text().splitlines()[1]
    titles = [runs.format_config_title(run.config) for run in app.session.snapshot.list_records(TrainingRun)]
    assert titles == ["ε-voting, calibrated", "ε-voting, calibrated, tuned by hand"]


def test_trained_model_equals_displayed_model_after_restart(app, project, tab, tune_view):
    app.click_widget(tune_view.tune_all_button)
    enter_text(app, tune_view.editor.epsilon_edit, "7.5")
    tuned = tab.controller.state.model
    assert list_custom_configs(app.session.snapshot, app.session.attribute) == [tab.controller.state.config]
    app.restart_window()
    tab = app.open_project(project, "thresholds")
    assert not app.window.workspace.train_bar.isVisible()
    app.click_widget(tab.train_button)
    model = runs.load_run_model(app.session.project, app.window.workspace.current_panel.current_run)
    assert app.window.workspace.train_bar.isVisible()
    assert_array_equal(model.predictor.epsilon, tuned.epsilon)
    assert_array_equal(model.predictor.feature_weights, tuned.feature_weights)


def test_matrix_cell_selects_samples_for_explanation(app, tab, tune_view):
    cells = tune_view.confusion_widget.matrix
    app.click_widget(cells.viewport(), cells.get_cell_centre(1, 1))
    assert len(app.session.selection.keys) == get_confusion(tune_view)[1, 1]
    explanation_view = app.show_view("thresholds", "why")
    assert explanation_view.source_box.currentText() == "Selected samples"
    assert tab.headline.lead_label.text().endswith("gets its own grade, “II”.")
    app.select_option(explanation_view.source_box, "Samples that get a wrong")
    app.click_widget(explanation_view.previous_button)
    error_count = 90 - get_confusion(tune_view).trace()
    assert explanation_view.position_label.text() == f"{error_count} of {error_count}"
    assert "not its own" in tab.headline.lead_label.text()


def test_overview_matches_worked_example(app, example_tab):
    overview = app.show_view("thresholds", "overview")
    assert read_table_text(overview.table)["I"] == ["0.667", "2", "2"]
    app.type_in_cell(overview.table, 2, 3, "0.5")
    assert read_table_text(overview.table)["III"] == ["1", "1", "0.5"]
    plot = overview.plot
    app.click_widget(plot.viewport(), QPoint(plot.width() * 5 // 6, plot.height() // 2))
    tune = app.show_view("thresholds", "tune")
    assert tune.editor.name_label.text() == "c"
    app.select_option(tune.formula_box, "Consecutive")
    assert tune.warning_label.isVisible()
    assert_allclose(tune.editor.epsilon, [1.5, 1.5, 0.5])


def test_stages_match_worked_example_and_regrade_suspect(app, example_tab):
    stages = app.show_view("thresholds", "stages")
    assert read_table_text(stages.elimination_table)["Recognised"] == ["5", "7", "6"]
    assert read_table_text(stages.elimination_table)["Outcome"] == ["Dropped", "Kept", "Kept"]
    counts = read_table_text(stages.grades_table)
    assert [counts[title][0] for title in ("Before", "Recognised", "Removed")] == ["3", "2", "1"]
    assert read_table_text(stages.suspects_table)["Sample"] == ["s2"]
    app.click_widget(example_tab.headline.cross_validation_tile.start_button)
    assert [run.config.model for run in app.session.snapshot.list_records(TrainingRun)] == ["epsilon-cleaned"]
    app.click_widget(stages.regrade_button)
    assert app.session.selection.find_rows(app.session.snapshot).tolist() == [1]
    assert len(app.session.snapshot.list_records(Round)) == 1
    assert app.session.snapshot.sample_count == 9


def test_explanation_matches_worked_example(app, example_tab):
    explanation_view = app.show_view("thresholds", "why")
    enter_text(app, explanation_view.id_edit, "s9")
    assert example_tab.headline.lead_label.text() == "Sample s9 gets “III”."
    votes = read_table_text(explanation_view.votes_table)
    assert (votes["Feature"], votes["II"]) == (["b", "c", "a"], ["33%", "100%", "100%"])
    assert set(read_table_text(explanation_view.similar_table)["Sample"][:2]) == {"s6", "s7"}
    enter_text(app, explanation_view.id_edit, "s99")
    assert "no sample with the id" in example_tab.banner.text


@pytest.mark.parametrize("rule", ["calibrated", "as published", "support sets"])
def test_degenerate_features_and_singleton_grade_have_notes(app, tmp_path, rule):
    noise = np.random.default_rng(0).normal(size=(5, 7))  # still more features than samples
    features = {"flat": [4] * 7, "<b>empty": [np.nan] * 7, "kind": list("aabbabc")}
    features |= {f"f{index}": values for index, values in enumerate(noise)}
    grades = ["I"] * 3 + ["II"] * 3 + ["III"]
    tab = open_table(app, tmp_path, features, grades)
    app.select_option(tab.rule_box, f"ε-voting, {rule}")
    tune = app.show_view("thresholds", "tune")
    for row, expected_note in enumerate(["the same in all", "No graded sample", "category", "single value"]):
        select_feature(app, tune, row)
        assert expected_note in tune.editor.note_label.text()
        assert tune.editor.epsilon_edit.isEnabled() == (row == 3)
        tune.grab()
    app.click_widget(tune.tune_all_button)
    assert read_table_text(app.show_view("thresholds", "stages").grades_table)["Unresolved"][2] == "1"
    for name in "overview", "why":
        assert app.show_view("thresholds", name).isVisible()
    assert "wrong" not in tab.banner.text


@pytest.mark.parametrize("rule", ["calibrated", "as published", "support sets"])
def test_all_features_disabled_predicts_majority_grade(app, tab, tune_view, rule):
    app.select_option(tab.rule_box, f"ε-voting, {rule}")
    for row in range(3):
        toggle_feature(app, tune_view, row)
    assert np.count_nonzero(get_confusion(tune_view).sum(axis=0)) == 1
    assert "switched off" in app.show_view("thresholds", "stages").notice.text_label.text()
    app.show_view("thresholds", "overview")
    app.show_view("thresholds", "why")
    assert "unsupported" in tab.headline.detail_label.text()
    app.click_widget(tab.train_button)
    assert "switched off" in tab.banner.text


def test_support_sets_are_rejected_on_large_table(app, tmp_path):
    tab = open_table(app, tmp_path, {"x": np.arange(5002.0)}, ["I", "II"] * 2501)
    app.select_option(tab.rule_box, "ε-voting, support sets")
    assert "at most 5,000 samples" in tab.banner.text
    assert tab.rule_box.currentData() == tab.controller.tuning.model == "epsilon"


def test_single_grade_project_shows_requirement(app, tmp_path):
    tab = open_table(app, tmp_path, {"x": [1, 2]}, ["I", "I"])
    assert "at least two grades" in tab.notice.text_label.text()
    assert tab.notice.action_button.isVisible()
    assert not tab.train_button.isEnabled()


@pytest.mark.exhaustive
def test_the_plots_save_and_follow_the_theme(app, tmp_path, qapp, tab, tune_view):
    for plot in tune_view.editor.bands_plot, tune_view.editor.accuracy_plot:
        app.dialog_paths.append(tmp_path / "plot.svg")
        app.trigger_action(plot, "Save picture")
        assert "<text" in (tmp_path / "plot.svg").read_text("utf-8")
    theme.apply_theme(qapp, theme.DARK_SCHEME)
    app.wait_until_idle()
    corner = tune_view.editor.bands_plot.grab().toImage().pixelColor(2, 2).name()
    theme.apply_theme(qapp, theme.LIGHT_SCHEME)
    assert corner == theme.DARK_SCHEME.surface


def test_closing_commits_drag_in_progress(app, project, tab, tune_view):
    drag_band(app, tune_view.editor.bands_plot, 0, 40)
    dragged = tune_view.editor.drag_value
    app.restart_window()
    app.qtbot.mouseRelease(app.window, LEFT_BUTTON)
    assert app.open_project(project, "thresholds").controller.state.model.epsilon[0, 0] == dragged


def test_results_computed_while_tab_is_hidden_are_shown(app, tab):
    stages = tab.show_view("stages")
    app.show_tab("samples")
    app.show_tab("thresholds")
    assert stages.suspects_table.isVisible()
    explanation_view = app.show_view("thresholds", "why")
    app.click_widget(explanation_view.next_button)
    app.click_widget(explanation_view.show_sample_button)
    app.show_tab("thresholds")
    assert explanation_view.position_label.text().startswith("2 of")
    app.show_tab("samples").session.select_samples(app.session.snapshot.keys[5:7])
    app.show_tab("thresholds")
    assert (explanation_view.id_edit.text(), explanation_view.position_label.text()) == ("s6", "1 of 2")


def test_holdout_lot_is_neither_counted_nor_explained(app, tmp_path):
    features, votes = {"x": np.arange(20.0)}, {"A": ["I", "II"] * 10}
    lots = {"lot": ["a"] * 14 + ["b"] * 6}
    with build_project(tmp_path / "lots.gstudio", features, votes, note=lots) as project:
        lock_lot(project, LotSelector(project.snapshot.list_columns("note")[0].key, "b"))
        tab = app.open_project(project, "thresholds")
    assert "of 14 samples" in tab.headline.lead_label.text()
    explanation_view = app.show_view("thresholds", "why")
    enter_text(app, explanation_view.id_edit, "s20")
    assert "locked away" in tab.headline.lead_label.text()
    assert not explanation_view.votes_table.isVisible()
