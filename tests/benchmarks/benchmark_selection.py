"""Benchmarks of feature searches against scikit-learn and mlxtend. The wide table is simulated.

Both sides select the same number of features, score with 5 folds and run on one core. The peers receive prescaled
features, whereas GradeStudio scales inside each fold.
"""

import tempfile
from functools import partial
from io import StringIO
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.preprocessing import minmax_scale
from threadpoolctl import threadpool_limits

from gradestudio.methods import ForwardSelector, GravityNeighboursClassifier
from tests.benchmarks.benchmark_classifiers import import_samples, load_dry_beans
from tests.benchmarks.benchmark_scores import run_cli
from tests.benchmarks.gui_harness import measure_event_loop, open_main_window
from tests.benchmarks.harness import BenchmarkResult, import_peer, measure_command, measure_cpu_time
from tests.projects import build_project

CENTROID = {"model": "nearest-spread", "settings": {"rule": "centroid"}}
NEIGHBOURS = {"model": "gravity-knn"}


def make_splitter(seed):
    return StratifiedKFold(5, shuffle=True, random_state=seed)


def make_wide_table(sample_count=2000, feature_count=100):
    """Return samples in three grades, with 12 unequally informative features."""
    rng = np.random.default_rng(0)
    y = rng.integers(0, 3, sample_count)
    x = rng.normal(size=(sample_count, feature_count))
    x[:, rng.choice(feature_count, 12, replace=False)] += rng.normal(scale=0.6, size=(3, 12))[y]
    return x, y


def compare_with_peers(title, x, y, feature_count, selector_options, classifier, target):
    mlxtend = import_peer("mlxtend.feature_selection").SequentialFeatureSelector
    scaled = minmax_scale(x)

    def compute_error_percent(features):
        """Return the error rate on folds that neither selector used."""
        return 100 - 100 * cross_val_score(classifier, scaled[:, features], y, cv=make_splitter(1)).mean()

    peers = [
        ("scikit-learn", False, SequentialFeatureSelector(classifier, n_features_to_select=feature_count)),
        ("mlxtend", False, mlxtend(classifier, feature_count)),
        ("mlxtend floating", True, mlxtend(classifier, feature_count, floating=True)),
    ]
    for name, floating, peer in peers:
        selector = ForwardSelector(feature_count, floating=floating, **selector_options)
        peer.cv = make_splitter(0)
        with threadpool_limits(1):
            time = measure_cpu_time(partial(selector.fit, x, y))
            peer_time = measure_cpu_time(partial(peer.fit, scaled, y), repeats=1)
        yield BenchmarkResult(f"{title}, {feature_count} features", time, peer_time, name, target)
        peer_features = list(peer.k_feature_idx_) if "mlxtend" in name else peer.support_
        error_limit = compute_error_percent(peer_features) + 0.5
        yield BenchmarkResult(
            f"{title}, errors", compute_error_percent(selector.support_), error_limit, f"{name} + 0.5", 1, "%"
        )


def benchmark_forward_centroid():
    yield from compare_with_peers("centroid, dry beans", *load_dry_beans(), 8, CENTROID, NearestCentroid(), 30)
    yield from compare_with_peers("centroid, 2,000 x 100", *make_wide_table(), 8, CENTROID, NearestCentroid(), 30)


def benchmark_forward_neighbours():
    yield from compare_with_peers("5-NN, dry beans", *load_dry_beans(), 8, NEIGHBOURS, KNeighborsClassifier(), 3)
    yield from compare_with_peers("5-NN, 2,000 x 100", *make_wide_table(), 6, NEIGHBOURS, KNeighborsClassifier(), 3)


def benchmark_dry_beans_subset_size():
    with tempfile.TemporaryDirectory() as directory:
        project = import_samples(Path(directory, "beans.gstudio"), *load_dry_beans())
        table = pd.read_csv(StringIO(run_cli("select", project, "--method", "forward", "--model", "gravity-knn")))
    recommended = table[table.recommended].iloc[0]
    yield BenchmarkResult("5-NN, dry beans, recommended", recommended["size"], 8, "budget", 1, "features")
    error, full_error = 100 - 100 * recommended.accuracy, 100 - 100 * table.accuracy.iloc[-1]
    yield BenchmarkResult("5-NN, dry beans, errors", error, full_error + 1, "all 16 + 1", 1, "%")


def benchmark_features_tab():
    x, y = make_wide_table()
    features = {f"f{index}": values for index, values in enumerate(x.T)}
    votes = {"A": np.array(["I", "II", "III"], object)[y]}
    with open_main_window() as (window, directory):
        build_project(directory / "wide.gstudio", features, votes).close()
        measure_event_loop(window, partial(window.open_file, directory / "wide.gstudio"))
        opening = measure_event_loop(window, partial(window.workspace.show_tab, "features"))
        yield BenchmarkResult("open the Features tab", opening.seconds, 0.1, "budget", 1)
        panel = window.workspace.current_panel
        for method in ("forward", "exact"):
            panel.options_bar.method_box.setCurrentIndex(panel.options_bar.method_box.findData(method))
            stall = measure_event_loop(window, panel.search_button.click).stall_ms
            yield BenchmarkResult(f"longest stall in {method} search", stall, 50, "budget", 1, "ms")
        stall = measure_event_loop(window, panel.size_box.stepUp).stall_ms
        yield BenchmarkResult("pick another size", stall, 50, "budget", 1, "ms")


def benchmark_feature_scaling():
    """Time `select` with its defaults, which find and validate the best subset of every size."""
    with tempfile.TemporaryDirectory() as directory:
        paths = [
            import_samples(Path(directory, f"{count}.gstudio"), *make_wide_table(1000, count)) for count in (200, 2000)
        ]
        narrow, wide = (measure_command("select", path).seconds for path in paths)
    yield BenchmarkResult("select on 1,000 x 2,000", wide, 12 * narrow, "12 times 1,000 x 200", 1)


def benchmark_neighbours():
    def train_and_grade(model, x, y):
        model.fit(x[::2], y[::2]).predict(x[1::2])

    for name, (x, y) in {"dry beans": load_dry_beans(), "2,000 x 100": make_wide_table()}.items():
        times = (
            measure_cpu_time(partial(train_and_grade, model, minmax_scale(x), y))
            for model in (GravityNeighboursClassifier(), KNeighborsClassifier())
        )
        yield BenchmarkResult(f"5-NN, train and grade {name}", *times, "scikit-learn", 1)
