"""The gain from weighting samples by the experts' agreement, on simulated and public panels."""

from dataclasses import replace

import numpy as np
import pandas as pd
from scipy.stats import norm

from gradestudio.core.tasks import TaskContext
from gradestudio.methods import make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.validation import cross_validate
from tests.benchmarks.benchmark_classifiers import build_training_set
from tests.benchmarks.harness import get_data_file

EXPERTS, RUNS, TEST_SIZE = 11, 50, 200
CLASSIFIERS = {
    "1-NN": ("gravity-knn", {"k": 1}),
    "5-NN": ("gravity-knn", {"k": 5}),
    "Potentials": ("potentials", {}),
    "Error-correcting": ("potentials", {"charges": "correcting"}),
}


def simulate_weighted_data(size, overlap, rng):
    """Return two normal classes, weighted from a bare majority at the boundary up to unanimity."""
    y = rng.permutation(size) % 2
    x = rng.normal(size=(size, 2))
    x[:, 0] -= (2 * y - 1) * norm.ppf(overlap / 2)
    depth, majority = np.maximum((2 * y - 1) * x[:, 0], 0), EXPERTS // 2 + 1
    agreeing_counts = majority + np.floor((EXPERTS - majority) * depth / depth.max() + 0.5)
    return replace(build_training_set(x, y), weights=agreeing_counts / EXPERTS)


def create_learner_pair(name, settings):
    return [RegistryLearner(name, settings, weighted=is_weighted) for is_weighted in (False, True)]


def print_errors(title, errors):
    """Print the means of `errors`, of shape (runs, classifiers, 2: unweighted and weighted)."""
    cells = (f"{unweighted:.1f} → {weighted:.1f} |" for unweighted, weighted in 100 * np.mean(errors, axis=0))
    print(f"  | {title} |", *cells, flush=True)


def benchmark_simulated_panels():
    print("  | Overlap, samples |", *(f"{title} |" for title in CLASSIFIERS))
    pairs = [create_learner_pair(name, settings | {"scaling": "none"}) for name, settings in CLASSIFIERS.values()]
    overlaps = [(overlap, 600) for overlap in (0.1, 0.2, 0.3, 0.4, 0.5)]
    for overlap, size in [*overlaps, *((0.2, size) for size in (200, 400, 800, 1000))]:
        rng, errors = np.random.default_rng(0), []
        for _ in range(RUNS):
            data, test = (simulate_weighted_data(sample_count, overlap, rng) for sample_count in (size, TEST_SIZE))
            models = [[learn(data, TaskContext(max_threads=1)) for learn in pair] for pair in pairs]
            errors.append([[np.mean(m.predict(test.x).grades != test.y) for m in p] for p in models])
        print_errors(f"{overlap:.0%}, {size}", errors)
    yield from ()


def iter_public_panels():
    """Yield each panel's title, features, vote counts and ground truth (hidden from its experts)."""
    items = pd.read_csv(get_data_file("panels/music_genre_items.csv"), index_col="id")
    votes = pd.read_csv(get_data_file("panels/music_genre_votes.csv"))
    counts = pd.crosstab(votes["id"], votes["grade"])
    items = items.loc[counts.index]
    yield "Music genres", items.drop(columns=["truth", "split"]), counts, items["truth"]
    lesions = pd.read_csv(get_data_file("panels/gastro_lesions.csv"))
    votes = lesions.filter(regex="^expert|^beginner").stack()
    counts = pd.crosstab(votes.index.get_level_values(0), votes.to_numpy())
    yield "Lesions", lesions.filter(regex=r"^f\d"), counts, lesions["truth"]


def benchmark_real_panels():
    """Train on the majority grade and score against the ground truth, in 5 × 5 folds."""
    classifiers = [*CLASSIFIERS.values(), ("svm", {}), ("extra-trees", {})]
    print("  | Panel |", *(f"{title} |" for title in (*CLASSIFIERS, "svm", "extra-trees")))
    for title, features, counts, truth in iter_public_panels():
        shares = counts.to_numpy() / counts.to_numpy().sum(axis=1, keepdims=True)
        data = build_training_set(features.to_numpy(float), shares.argmax(axis=1))
        data, true_grades = replace(data, weights=shares.max(axis=1)), counts.columns.get_indexer(truth)
        folds = make_folds(data, repeats=5)
        errors = [
            [np.mean(cross_validate(data, learn, folds).predicted != true_grades) for learn in pair]
            for pair in (create_learner_pair(*classifier) for classifier in classifiers)
        ]
        print_errors(title, [errors])
    yield from ()
