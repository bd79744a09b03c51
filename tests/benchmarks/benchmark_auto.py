"""Accuracy and speed of `auto` and its candidates against six scikit-learn models."""

import sys
from functools import partial

import numpy as np
from sklearn.datasets import make_classification
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import ExtraTreesClassifier, HistGradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

from gradestudio import methods
from gradestudio.core.tasks import CPU_COUNT
from gradestudio.methods import cross_validate, make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner, fit_classifier
from tests.benchmarks.benchmark_classifiers import build_training_set, simulate_samples
from tests.benchmarks.harness import BenchmarkResult, measure_best_time, measure_cpu_time, measure_process
from tests.benchmarks.public_tables import TABLES, load_public_table, print_row

MODEL_NAMES = ("tree", "forest", "extra-trees", "boosting", "network", "svm", "logistic", "lda", "auto")
PEER_MODELS = (
    RandomForestClassifier(random_state=0),
    HistGradientBoostingClassifier(random_state=0),
    ExtraTreesClassifier(200, random_state=0),
    make_pipeline(StandardScaler(), SVC(C=3)),
    make_pipeline(StandardScaler(), LogisticRegression(alpha=1 / 3, max_iter=2000)),
    make_pipeline(StandardScaler(), LinearDiscriminantAnalysis("lsqr", shrinkage=0.01)),
)


def predict_with_peers(data, folds):
    split = PredefinedSplit(folds.assignment[0])
    return [cross_val_predict(peer, data.x, data.y, cv=split, n_jobs=CPU_COUNT) for peer in PEER_MODELS]


def benchmark_accuracy():
    print("  | Table |", *(f"{name} |" for name in MODEL_NAMES), "best of six |")
    rows = []
    for name in TABLES:
        data = load_public_table(name)
        folds = make_folds(data)
        predictions = [cross_validate(data, RegistryLearner(model), folds).predicted for model in MODEL_NAMES]
        best_peer_accuracy = max(np.mean(predicted == data.y) for predicted in predict_with_peers(data, folds))
        rows.append(100 * np.array([*(np.mean(predicted == data.y) for predicted in predictions), best_peer_accuracy]))
        print_row(name, rows[-1])
    means = np.mean(rows, axis=0)
    print_row("Mean", means)
    errors = 100 - means[-2:]
    yield BenchmarkResult("auto, mean error", errors[0], errors[1] + 0.5, "best of six + 0.5", 1, "%")


def benchmark_training_time():
    data = build_training_set(*make_classification(5000, 30, n_informative=12, n_classes=4, random_state=0))
    seconds = measure_best_time(partial(methods.AutoClassifier().fit, data.x, data.y), repeats=2)
    peer_seconds = measure_best_time(partial(predict_with_peers, data, make_folds(data)), repeats=1)
    yield BenchmarkResult("auto, train on simulated 5,000 x 30", seconds, peer_seconds, "5 folds of the six", 1)


def benchmark_grading():
    """Compare the CPU time of the estimators' `predict`, which includes the validation and scaling of the input."""
    data = load_public_table("Dry beans")
    batch = data.x[np.random.default_rng(0).integers(0, len(data), 100_000)] * 1.001
    for name, model, peer in [
        ("svm", methods.SupportVectorClassifier(), make_pipeline(StandardScaler(), SVC())),
        ("forest", methods.ForestClassifier(), RandomForestClassifier(random_state=0)),
        ("extra-trees", methods.ExtraTreesClassifier(), ExtraTreesClassifier(200, random_state=0)),
    ]:
        seconds = measure_cpu_time(partial(model.fit(data.x, data.y).predict, batch), repeats=2)
        peer_seconds = measure_cpu_time(partial(peer.fit(data.x, data.y).predict, batch), repeats=1)
        assert np.mean(model.predict(batch[:2000]) == peer.predict(batch[:2000])) > 0.99
        yield BenchmarkResult(f"{name}, predict 100,000 samples", seconds, peer_seconds, "scikit-learn", 2)


def benchmark_forest_training():
    x, y = simulate_samples(5000)
    for name, model, peer in [
        ("forest", methods.ForestClassifier(), RandomForestClassifier()),
        ("extra-trees", methods.ExtraTreesClassifier(), ExtraTreesClassifier(200)),
    ]:
        seconds, peer_seconds = (measure_cpu_time(partial(estimator.fit, x, y), 2) for estimator in (model, peer))
        yield BenchmarkResult(f"{name}, fit 5,000 x 16", seconds, peer_seconds, "scikit-learn", 2)


def train_and_grade(size):
    x, y = simulate_samples(size)
    fit_classifier("auto", build_training_set(x, y)).predict(x[: size // 5])


def benchmark_million_samples():
    script = f"import {__name__} as b; b.train_and_grade(10**6)"
    cost = measure_process(sys.executable, "-c", script)
    label = "auto, train on 1,000,000 x 16 and grade a fifth"
    yield BenchmarkResult(label, cost.seconds, 60, "budget", 1)
    yield BenchmarkResult(label, cost.megabytes, 2048, "budget", 1, "MB")
