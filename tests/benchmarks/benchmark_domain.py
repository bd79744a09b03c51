"""The domain check on public tables: ordinary rows withheld, corrupted rows passed, and its share of a prediction."""

import tempfile
import time
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec
import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier

from gradestudio import load_model
from gradestudio.cli.main import run_command
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.domain.fitting import fit_domain
from tests.benchmarks.harness import BenchmarkResult, get_data_file
from tests.benchmarks.public_tables import TABLES, load_public_table

# Name -> (file, target column, columns that are not features). A numeric target is cut into tertiles.
OTHER_TABLES = {
    "Coffee cupping": ("grading/coffee_cqi_arabica.csv", "Total.Cup.Points", ["id"]),
    "Tecator": ("grading/tecator_meat_nir.csv", "fat", ["id", "water", "protein"]),
    "Meat spectra": ("spectra/fresh_meats_mir.csv", "meat", ["run", "sample", "supplier"]),
    "Puree spectra": ("spectra/fruit_purees_mir.csv", "label", []),
    "Wheat spectra": ("spectra/wheat_kernels_nit.csv", "protein", ["split"]),
    "Music": ("panels/music_genre_items.csv", "truth", ["id", "split"]),
}
FOLD_COUNT = 5
INFLUENTIAL_FEATURE_COUNT = 3
CORRUPTIONS = (lambda values: values * 1000, lambda values: values / 1000, lambda values: np.full_like(values, -9999))


class WithheldFractions(NamedTuple):
    ordinary: float
    corrupted: float


def load_table(name):
    if name in TABLES:
        return load_public_table(name)
    file_name, target_column, ignored_columns = OTHER_TABLES[name]
    frame = pd.read_csv(get_data_file(file_name)).drop(columns=ignored_columns)
    target = frame.pop(target_column)
    y = pd.factorize(pd.qcut(target, 3) if target.dtype == float else target)[0]
    levels = tuple(0 if frame[name].dtype.kind in "if" else frame[name].nunique() for name in frame)
    for column in frame.columns[np.array(levels) > 0]:
        frame[column] = pd.Series(pd.factorize(frame[column])[0]).replace(-1, np.nan)
    return TrainingSet(frame.to_numpy(float), y, np.ones(len(y)), int(y.max()) + 1, levels)


def find_influential_features(data):
    rows = slice(None, None, max(len(data) // 1000, 1))
    forest = RandomForestClassifier(50, random_state=0).fit(data.x[rows], data.y[rows])
    return np.argsort(-forest.feature_importances_ * ~data.is_category)[:INFLUENTIAL_FEATURE_COUNT]


def iter_corrupted_rows(x, features, rng):
    for feature in features:
        for corrupt_values in CORRUPTIONS:
            corrupted_x = x[np.abs(x[:, feature]) > 0]  # Scaling would not change a zero or a gap.
            corrupted_x[:, feature] = corrupt_values(corrupted_x[:, feature])
            yield corrupted_x
    yield np.where(rng.random(x.shape).argsort(axis=1) <= x.shape[1] // 2, np.nan, x)


def measure_withheld_fractions(data):
    """Cross-validate the domain of `data` on its own rows, and on corrupted copies of them."""
    rng, features = np.random.default_rng(0), find_influential_features(data)
    folds, ordinary, corrupted = rng.permutation(len(data)) % FOLD_COUNT, [], []
    for fold in range(FOLD_COUNT):
        training, x = data.take(folds != fold), data.x[folds == fold]
        for feature in np.flatnonzero(data.is_category):
            is_unseen = (x[:, feature] >= 0) & ~np.isin(x[:, feature], training.x[:, feature])
            x[is_unseen, feature] = data.levels[feature]
        domain = fit_domain(training)
        ordinary.append(domain.find_violations(x).causes > 0)
        corrupted += [domain.find_violations(rows).causes > 0 for rows in iter_corrupted_rows(x, features, rng)]
    return WithheldFractions(np.concatenate(ordinary).mean(), np.concatenate(corrupted).mean())


def benchmark_withholding():
    for name in *TABLES, *OTHER_TABLES:
        ordinary, corrupted = measure_withheld_fractions(load_table(name))
        yield BenchmarkResult(f"{name}, ordinary rows withheld", 100 * ordinary, 0.5, "budget", 1, "%")
        yield BenchmarkResult(f"{name}, corrupted rows graded", 100 * (1 - corrupted), 1, "budget", 1, "%")


def measure_cpu_seconds(models, frame, repeats):
    """Return the least CPU time of each model's `predict`, measured alternately."""
    seconds = np.empty((repeats, len(models)))
    for repeat, index in np.ndindex(seconds.shape):
        start = time.process_time()
        models[index].predict(frame)
        seconds[repeat, index] = time.process_time() - start
    return seconds.min(axis=0)


def benchmark_prediction_time():
    beans = pd.read_excel(get_data_file("grading/Dry_Bean_Dataset.xlsx"), engine="calamine")
    with tempfile.TemporaryDirectory() as directory:
        table, project = Path(directory, "beans.csv"), Path(directory, "beans.gstudio")
        beans[::10].to_csv(table, index=False)
        assert run_command(["import", str(table), str(project), "--grade", "Class"]) == 0
        for name in "auto", "epsilon", "lda":
            path = Path(directory, f"{name}.gmodel")
            assert run_command(["train", str(project), str(path), "--model", name]) == 0
            model = load_model(path)
            unchecked_model = replace(model, card=msgspec.structs.replace(model.card, checks_domain=False))
            for frame, repeats in (beans[:1], 100), (beans, 7):
                seconds, unchecked_seconds = measure_cpu_seconds([model, unchecked_model], frame, repeats)
                yield BenchmarkResult(f"{name}, {len(frame):,} rows", seconds, unchecked_seconds, "unchecked", 1 / 1.2)
