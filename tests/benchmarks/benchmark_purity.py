"""Benchmark of how often a tuned bin violates its limit, and of the yield lost to the proof."""

import numpy as np
import pandas as pd
from scipy.stats import binom

from gradestudio.methods.classifiers.registry import RegistryLearner, get_classifier_spec
from gradestudio.methods.folds import make_folds
from gradestudio.methods.limits import tuning
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.validation import cross_validate
from tests.benchmarks.harness import BenchmarkResult, get_data_file
from tests.methods.training_sets import build_training_set

RESAMPLE_COUNT = 300
FALSE_PASS_TRIAL_COUNT = 10_000
# The raisin data set encodes varieties as numbers; Kecimen is the smaller fruit.
RAISIN_VARIETIES = {0: "Kecimen", 1: "Besni"}


def benchmark_false_pass_rate():
    """The worst case: the true share is 10.01% at every cutoff, so every pass of a 10% limit is false."""
    rng, limits = np.random.default_rng(0), [BinLimit(grade=0, share=0.1)]
    sizes = np.arange(1, 1001)
    max_counts = binom.ppf(0.05, sizes, 0.1) - 1
    for description, draw_scores in (
        ("uniform scores", lambda: rng.random(1000)),
        ("confident scores", lambda: rng.random(1000) / 50),
    ):
        pass_count = 0
        for _ in range(FALSE_PASS_TRIAL_COUNT):
            scores, actual = draw_scores(), (rng.random(1000) < 0.1001).astype(int)
            if (actual[scores.argsort()].cumsum() > max_counts).all():
                continue  # No cutoff has a 95% bound within the limit, so tuning can only refuse.
            probabilities = np.c_[1 - scores, scores]
            sample = probabilities, probabilities.argmax(axis=1), actual, np.arange(1000)
            (tuned_bin,) = tuning.tune_bins(tuning.OutOfFoldPredictions(*sample, ordered=True), limits)
            pass_count += tuned_bin.cutoff_index is not None
        rate = 100 * pass_count / FALSE_PASS_TRIAL_COUNT
        yield BenchmarkResult(f"false passes, {description}", rate, 5, "allowed", 1, "%")


def benchmark_coverage():
    for file, share in ("Dry_Bean_Dataset.xlsx", 0.02), ("Raisin_Dataset.xlsx", 0.1):
        table = pd.read_excel(get_data_file(f"grading/{file}"), engine="calamine")
        names, actual = np.unique(table.pop("Class"), return_inverse=True)
        data = build_training_set(table, actual)
        learner = RegistryLearner("auto", get_classifier_spec("auto").resolve_settings({}), 0, True)
        probabilities = cross_validate(data, learner, make_folds(data)).probabilities[0]
        for grade, name in enumerate(names):
            limit = BinLimit(grade=grade, share=share)
            violation_rate, rejection_rate, relative_yield = bootstrap_tuning(probabilities, actual, limit)
            description = f"{RAISIN_VARIETIES.get(name, name)} at {share:.0%}, refused in {rejection_rate:.0%}"
            yield BenchmarkResult(f"{description}: limit broken", 100 * violation_rate, 5, "allowed", 1, "%")
            loss, allowed_loss = 100 * (1 - relative_yield), 10 if name == "DERMASON" else 15
            yield BenchmarkResult(f"{description}: yield given up", loss, allowed_loss, "allowed", 1, "%")


def bootstrap_tuning(probabilities, actual, limit):
    """Tune on half-size bootstrap samples and evaluate on all samples; an unproven bin yields 0."""
    rng, size = np.random.default_rng(0), len(actual)
    predicted, trials = probabilities.argmax(axis=1), []
    for _ in range(RESAMPLE_COUNT):
        rows = rng.integers(0, size, size // 2)
        subsample = probabilities[rows], predicted[rows], actual[rows], np.arange(len(rows))
        (tuned_bin,) = tuning.tune_bins(tuning.OutOfFoldPredictions(*subsample, ordered=False), [limit])
        naive_indices = np.flatnonzero(tuned_bin.curve.shares[0] <= limit.share)
        proven, naive = (
            actual[:0]
            if cutoff_index is None
            else actual[tuned_bin.build_rule(cutoff_index).assign_grades(probabilities, predicted) == limit.grade]
            for cutoff_index in (tuned_bin.cutoff_index, naive_indices[-1] if len(naive_indices) else None)
        )
        is_violated = (proven != limit.grade).sum() > limit.share * len(proven)
        trials.append((is_violated, tuned_bin.cutoff_index is None, len(proven), len(naive)))
    violation_rate, rejection_rate, proven, naive = np.mean(trials, axis=0)
    return violation_rate, rejection_rate, proven / naive
