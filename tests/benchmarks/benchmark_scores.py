"""Accuracy, interval coverage, speed and memory of the score models, against PLS tuned with scikit-learn."""

import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import partial
from io import StringIO
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.signal import savgol_filter
from sklearn.cross_decomposition import PLSRegression
from sklearn.metrics import cohen_kappa_score
from sklearn.model_selection import GridSearchCV, KFold
from sklearn.preprocessing import scale

import gradestudio
from gradestudio.methods import PlsRegressor, cross_validate, make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner
from tests.benchmarks.harness import BenchmarkResult, get_data_file, measure_command, measure_cpu_time
from tests.benchmarks.public_tables import load_public_table
from tests.methods.classifiers.test_score_models import build_score_data
from tests.score_projects import simulate_spectra

apply_snv = partial(scale, axis=1)
apply_first_derivative = partial(savgol_filter, window_length=11, polyorder=2, deriv=1)
apply_second_derivative = partial(savgol_filter, window_length=15, polyorder=2, deriv=2)
PEER_PREPROCESSING = (
    np.asarray,
    apply_snv,
    apply_first_derivative,
    lambda x: apply_first_derivative(apply_snv(x)),
    apply_second_derivative,
    lambda x: apply_snv(apply_second_derivative(x)),
)


def search_peer(x, y, fold_count=5):
    grid, folds = {"n_components": range(1, 21)}, KFold(fold_count, shuffle=True, random_state=0)
    return GridSearchCV(PLSRegression(scale=False), grid, scoring="neg_mean_squared_error", cv=folds).fit(x, y)


def predict_with_tuned_pls(x, y, new_x):
    searches = {preprocess: search_peer(preprocess(x), y) for preprocess in PEER_PREPROCESSING}
    preprocess = max(searches, key=lambda preprocess: searches[preprocess].best_score_)
    return searches[preprocess].predict(preprocess(new_x))


def iter_calibration_tasks():
    """Yield a title, the spectra, the scores, the test mask, and the RMSE budget if there is one."""
    tecator = pd.read_csv(get_data_file("grading/tecator_meat_nir.csv"))
    for name, budget in ("fat", 0.5), ("water", None), ("protein", None):
        yield f"Tecator {name}", tecator.filter(like="x_"), tecator[name], tecator.index >= 172, budget
    wheat = pd.read_csv(get_data_file("spectra/wheat_kernels_nit.csv"))
    yield "Wheat protein", wheat.iloc[:, 2:], wheat.protein, (wheat.split != "train").to_numpy(), 0.42


def run_cli(*arguments):
    command = [sys.executable, "-m", "gradestudio", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stderr
    return result.stdout


def train_and_predict(frame, is_test, *import_options):
    """Return the output of `predict` for the rows `is_test`, after `import` and `train` with defaults on the others."""
    with tempfile.TemporaryDirectory() as directory:
        table, project, model = (Path(directory, name) for name in ("t.csv", "p.gstudio", "m.gmodel"))
        frame[~is_test].to_csv(table, index=False)
        run_cli("import", table, project, *import_options)
        run_cli("train", project, model)
        frame[is_test].to_csv(table, index=False)
        return pd.read_csv(StringIO(run_cli("predict", model, table)))


def compute_rmse(values, scores):
    return float(np.sqrt(np.mean((np.asarray(values) - np.asarray(scores)) ** 2)))


def benchmark_calibration():
    for title, spectra, scores, is_test, budget in iter_calibration_tasks():
        edges = ",".join(f"{edge:.1f}" for edge in scores[~is_test].quantile([0.33, 0.67]))
        table = train_and_predict(spectra.join(scores.rename("target")), is_test, "--score", "target", "--edges", edges)
        x, y, has_value = spectra.to_numpy(), scores.to_numpy(), table.value.notna().to_numpy()
        is_covered = (table.value_low <= y[is_test]) & (y[is_test] <= table.value_high)
        print(f"  {title}: {table.grade.isna().mean():.1%} withheld, {is_covered[has_value].mean():.1%} covered")
        rmse = compute_rmse(table.value[has_value], y[is_test][has_value])
        peer_values = predict_with_tuned_pls(x[~is_test], y[~is_test], x[is_test])
        peer_rmse = compute_rmse(peer_values[has_value], y[is_test][has_value])
        yield BenchmarkResult(title, rmse, budget or peer_rmse, "budget" if budget else "tuned PLS", 1, "RMSE")
        print(f"  {title}: tuned PLS has RMSE {peer_rmse:.3f}")


def benchmark_coverage():
    for title, spectra, scores, _, _ in iter_calibration_tasks():
        data = build_score_data(spectra.to_numpy(), scores.to_numpy(), [scores.median()], "spectrum")
        for name in "pls", "kernel-ridge", "ordinal", "auto":
            _, low, high = cross_validate(data, RegistryLearner(name), make_folds(data)).values[0].T
            coverage = 100 * np.mean((low <= data.scores) & (data.scores <= high))
            label = f"{title}, {name}, distance of the coverage {coverage:.1f}% from 94%"
            yield BenchmarkResult(label, abs(coverage - 94), 4, "budget", 1, "points")


def benchmark_purees():
    with tempfile.TemporaryDirectory() as directory:
        project = Path(directory, "p.gstudio")
        run_cli("import", get_data_file("spectra/fruit_purees_mir.csv"), project, "--grade", "label")
        table = pd.read_csv(StringIO(run_cli("compare", project, "--model", "auto")), index_col="model")
    yield BenchmarkResult("auto, error on purees", 100 - 100 * table.accuracy["auto"], 2, "budget", 1, "%")


def benchmark_near_misses():
    data = load_public_table("Red wine")
    folds, errors = make_folds(data), []
    for ordered in True, False:
        predicted = cross_validate(replace(data, ordered=ordered), RegistryLearner("auto"), folds).predicted[0]
        errors.append(
            (1 - cohen_kappa_score(data.y, predicted, weights="quadratic"), 100 * np.mean(predicted != data.y))
        )
    yield BenchmarkResult("red wine, 1 - weighted kappa", errors[0][0], errors[1][0], "without order", 1, "")
    yield BenchmarkResult("red wine, error", errors[0][1], errors[1][1] + 0.5, "without order + 0.5", 1, "%")


def benchmark_pls_search():
    for title, spectra, scores, is_test, budget in iter_calibration_tasks():
        if budget:
            x, y = spectra.to_numpy()[~is_test], scores.to_numpy()[~is_test]
            seconds = measure_cpu_time(partial(PlsRegressor(spectrum=True, choose_preprocessing=False).fit, x, y))
            peer_seconds = measure_cpu_time(partial(search_peer, x, y, 10), repeats=1)
            yield BenchmarkResult(f"pls, 20 components in 10 folds, {title}", seconds, peer_seconds, "GridSearchCV", 10)


def measure_training(row_count, has_scores):
    """Return the cost of `train`, with `auto` and its validation, on simulated spectra of 1,000 channels."""
    spectra, scores = simulate_spectra(row_count, 1000)
    frame = pd.DataFrame(spectra, columns=[str(1000 + channel) for channel in range(1000)])
    with tempfile.TemporaryDirectory() as directory:
        path = Path(directory, "p.gstudio")
        with gradestudio.open_project(path, create=True) as project:
            if has_scores:
                project.import_table(frame.assign(fat=scores), score="fat", edges=[10, 20, 30])
            else:
                project.import_table(
                    frame.assign(fat=np.array(list("KLMN"))[np.digitize(scores, [10, 20, 30])]), grade="fat"
                )
        return measure_command("train", path, Path(directory, "m.gmodel"))


def benchmark_large_spectra():
    for has_scores in True, False:
        label = f"train on {'scores' if has_scores else 'grades'} of 10,000 x 1,000"
        small_cost, cost = (measure_training(count, has_scores) for count in (1000, 10_000))
        yield BenchmarkResult(label, cost.megabytes, 3072, "budget", 1, "MB")
        yield BenchmarkResult(label, cost.seconds, 15 * small_cost.seconds, "15 times 1,000 rows", 1)
