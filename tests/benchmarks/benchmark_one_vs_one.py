"""One-versus-one: accuracy of each rule and base learner on public tables, and the speed of all 18."""

import tempfile
import warnings
from pathlib import Path

import numpy as np
from joblib import Parallel, delayed
from scipy.stats import rankdata
from sklearn.calibration import CalibratedClassifierCV
from sklearn.model_selection import KFold
from sklearn.multiclass import OneVsOneClassifier
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import minmax_scale
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from gradestudio.core.tasks import CPU_COUNT, TaskContext
from gradestudio.methods import make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.classifiers.registry.one_vs_one import (
    AGGREGATION_RULES,
    BASE_LEARNER_TITLES,
    ONE_VS_ONE_CLASSIFIERS,
    format_one_vs_one_name,
)
from gradestudio.methods.validation import cross_validate_learners
from tests.benchmarks.benchmark_classifiers import import_samples
from tests.benchmarks.harness import BenchmarkResult, measure_best_time, measure_command
from tests.benchmarks.public_tables import load_public_table, print_row

MULTICLASS_TABLES = ("Red wine", "Wheat seeds", "Steel plates", "Dry beans", "Coffee spectra")
PEERS = (
    DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2),
    MLPClassifier((10,), "logistic", solver="lbfgs", max_iter=200, random_state=0),
    CalibratedClassifierCV(SVC(), cv=KFold(5, shuffle=True, random_state=0), ensemble=False),
)


def compute_accuracies(data, names, folds, context):
    results = dict(cross_validate_learners(data, list(map(RegistryLearner, names)), folds, context))
    return [100 * np.mean(results[index].predicted == data.y) for index in range(len(names))]


def benchmark_rules_by_base():
    """Run 5 x 5 folds. The column "alone" is the base learner fitted on all grades at once."""
    names = [
        name
        for base in BASE_LEARNER_TITLES
        for name in (base, *(format_one_vs_one_name(r, base) for r in AGGREGATION_RULES))
    ]
    tables = map(load_public_table, MULTICLASS_TABLES)
    accuracies = [compute_accuracies(data, names, make_folds(data, repeats=5), TaskContext()) for data in tables]
    by_base = np.reshape(accuracies, (len(accuracies), len(BASE_LEARNER_TITLES), -1)).swapaxes(0, 1)
    print("  | | alone |", *(f"{rule.title} |" for rule in AGGREGATION_RULES.values()))
    for base, rows in zip(BASE_LEARNER_TITLES, by_base, strict=True):
        for name, row in zip(MULTICLASS_TABLES, rows, strict=True):
            print_row(f"{base}, {name}", row)
        print_row(f"{base}, mean", rows.mean(axis=0))
        print_row(f"{base}, mean rank", rankdata(-rows.round(6), axis=1).mean(axis=0))
    yield from ()


def fit_and_predict_peer(peer, x, y, test_mask):
    """Predict with scikit-learn's simple vote, which needs no neighbour search, unlike DCS and DRCW."""
    with warnings.catch_warnings(action="ignore"):
        return OneVsOneClassifier(peer).fit(x[~test_mask], y[~test_mask]).predict(x[test_mask])


def benchmark_eighteen_configs():
    data = load_public_table("Steel plates")
    folds, x = make_folds(data), minmax_scale(data.x)
    fits = [(peer, x, data.y, folds.assignment[0] == fold) for peer in PEERS for fold in range(5)]
    with Parallel(CPU_COUNT) as parallel:
        parallel(delayed(fit_and_predict_peer)(*arguments) for arguments in fits[:CPU_COUNT])  # Start the workers.
        peer = measure_best_time(
            lambda: parallel(delayed(fit_and_predict_peer)(*arguments) for arguments in 6 * fits), repeats=1
        )
    with tempfile.TemporaryDirectory() as directory:
        project = import_samples(Path(directory, "plates.gstudio"), data.x, data.y)
        cost = measure_command("compare", project, *(f"--model={name}" for name in ONE_VS_ONE_CLASSIFIERS))
    yield BenchmarkResult("compare, 18 one-versus-one models on steel plates", cost.seconds, peer, "scikit-learn", 5)
