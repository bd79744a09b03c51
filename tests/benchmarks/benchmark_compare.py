"""Benchmarks of model comparison: against scikit-learn's `cross_validate`, and in the UI."""

import tempfile
from functools import partial
from pathlib import Path

import numpy as np

import gradestudio
from gradestudio.core.tasks import CPU_COUNT
from gradestudio.services.comparison.plan import compute_config_key, make_default_config
from tests.benchmarks.benchmark_classifiers import import_samples, simulate_samples
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, measure_best_time, measure_command
from tests.projects import build_project

MODELS = ("majority", "lda", "logistic", "gravity-knn", "tree", "forest")


def build_simulated_project(directory, size):
    x, y = simulate_samples(size)
    grades = tuple(map(str, range(y.max() + 1)))
    features = {f"f{i}": values for i, values in enumerate(x.T)}
    votes = {name: [grades[grade] for grade in y] for name in "AB"}
    return build_project(Path(directory, f"{size}.gstudio"), features, votes, grades), x, y


def create_sklearn_models():
    from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
    from sklearn.dummy import DummyClassifier
    from sklearn.ensemble import RandomForestClassifier
    from sklearn.linear_model import LogisticRegression
    from sklearn.neighbors import KNeighborsClassifier
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import MinMaxScaler, StandardScaler
    from sklearn.tree import DecisionTreeClassifier

    return [
        DummyClassifier(),
        make_pipeline(StandardScaler(), LinearDiscriminantAnalysis(solver="lsqr", shrinkage=0.01)),
        make_pipeline(StandardScaler(), LogisticRegression(alpha=1 / 3, max_iter=1000)),
        make_pipeline(MinMaxScaler(), KNeighborsClassifier()),
        DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2),
        RandomForestClassifier(),
    ]


def compare_with_cross_validate(sample_count, repeats):
    """Both implementations use all cores and compute probabilities. Only the command's time includes its start-up."""
    from sklearn.model_selection import RepeatedStratifiedKFold, cross_validate

    x, y = simulate_samples(sample_count)
    folds = RepeatedStratifiedKFold(n_repeats=repeats, random_state=0)
    scoring, peer_accuracies, tables = ["accuracy", "balanced_accuracy", "neg_log_loss"], [], []

    def run_sklearn(row_count, cv):
        for estimator in create_sklearn_models():
            scores = cross_validate(estimator, x[:row_count], y[:row_count], cv=cv, scoring=scoring, n_jobs=CPU_COUNT)
            peer_accuracies.append(scores["test_accuracy"].mean())

    run_sklearn(100, 2)  # Starts the workers and imports the models.
    peer_seconds = measure_best_time(partial(run_sklearn, sample_count, folds), 1)
    with tempfile.TemporaryDirectory() as directory:
        with gradestudio.open_project(import_samples(Path(directory, "small.gstudio"), x[:100], y[:100])) as project:
            project.compare_models(MODELS, folds=2)  # Loads the kernels.
        path = import_samples(Path(directory, "table.gstudio"), x, y)
        with gradestudio.open_project(path) as project:
            seconds = measure_best_time(lambda: tables.append(project.compare_models(MODELS, repeats=repeats)), 1)
        command_cost = measure_command("compare", path, "--repeats", repeats, *(f"--model={name}" for name in MODELS))
    title = f"six classifiers, {repeats} x 5 folds, {sample_count:,} x 16"
    yield BenchmarkResult(f"{title}, compare_models", seconds, peer_seconds, "cross_validate", 2)
    yield BenchmarkResult(f"{title}, the command", command_cost.seconds, peer_seconds, "cross_validate", 2)
    error, peer_error = (
        100 - 100 * np.mean(values) for values in (tables[0].accuracy, peer_accuracies[-len(MODELS) :])
    )
    yield BenchmarkResult(f"{title}, mean error", error, peer_error + 0.5, "cross_validate + 0.5", 1, "%")


def benchmark_small_table():
    yield from compare_with_cross_validate(2000, repeats=5)


def benchmark_large_table():
    yield from compare_with_cross_validate(20_000, repeats=1)


def benchmark_compare_tab():
    from PySide6.QtCore import Qt

    with open_main_window() as (window, directory):
        project, _, _ = build_simulated_project(directory, 100_000)
        project.close()
        measure_event_loop(window, partial(window.open_file, project.path))
        open_timing = measure_event_loop(window, partial(window.workspace.show_tab, "compare"))
        yield BenchmarkResult("open the Compare tab", open_timing.stall_ms, 100, "budget", 1, "ms")
        panel = window.workspace.get_panel("compare")
        selected_keys = {compute_config_key(make_default_config(name)) for name in ("epsilon", "lda", "nearest-spread")}
        for key, item in panel.setup_form.config_list.items.items():
            item.setCheckState(0, Qt.CheckState.Checked if key in selected_keys else Qt.CheckState.Unchecked)
        measure_event_loop(window, lambda: None)
        run_timing = measure_event_loop(window, panel.setup_form.run_button.click)
        assert len(panel.leaderboard.models) == 4
        yield BenchmarkResult("longest stall, comparing on 100,000", run_timing.stall_ms, 50, "budget", 1, "ms")
        rank_timing = measure_event_loop(window, partial(panel.options_bar.set_ranking_metric, "kappa"))
        yield BenchmarkResult("rank again", rank_timing.seconds, run_timing.seconds, "the comparison", 10)
        for view in "experts", "pair", "curves", "learning", "mislabelled":
            stall_ms = measure_event_loop(window, partial(panel.show_view, view)).stall_ms
            yield BenchmarkResult(f"longest stall, opening the view {view}", stall_ms, 100, "budget", 1, "ms")
