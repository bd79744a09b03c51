"""Prediction of one row through `gradestudio.load_model`, against scikit-learn on the same DataFrame."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

import gradestudio
from tests.benchmarks.harness import BenchmarkResult, get_data_file, measure_best_time

_ROW_COUNT = 50


def measure_row_seconds(predict, rows):
    """Return the mean over `rows` of the best time of `predict` on each."""
    return sum(measure_best_time(partial(predict, row), repeats=5) for row in rows) / len(rows)


def benchmark_single_row():
    table = pd.read_csv(get_data_file("grading/winequality-red.csv"), sep=";")
    features = table.drop(columns="quality")
    rows = [features.iloc[[index]].copy() for index in range(_ROW_COUNT)]
    peers = {  # The tree counts are our defaults, and one thread is the peers' fastest setting for one row.
        "forest": (RandomForestClassifier(100, random_state=0), 20),
        "extra-trees": (ExtraTreesClassifier(200, random_state=0), 20),
        "svm": (make_pipeline(StandardScaler(), SVC()), 2),
    }
    with TemporaryDirectory() as directory:
        model_path = Path(directory, "wine.gmodel")
        with gradestudio.open_project(Path(directory, "wine.gstudio"), create=True) as project:
            project.import_table(table, grade="quality", order=[8, 7, 6, 5, 4, 3])
            for name, (peer, target) in peers.items():
                project.train_model(name).save(model_path)
                model = gradestudio.load_model(model_path)
                peer.fit(features, table["quality"])
                assert pd.concat(map(model.predict, rows)).equals(model.predict(features)[:_ROW_COUNT])
                seconds = (measure_row_seconds(predict, rows) for predict in (model.predict, peer.predict))
                yield BenchmarkResult(f"{name}, predict one row of a DataFrame", *seconds, "scikit-learn", target)
