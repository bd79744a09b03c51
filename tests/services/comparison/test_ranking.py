"""Tests that ranks, verdicts and intervals agree, on simulated predictions."""

import numpy as np
import pytest

from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.comparison.leaderboard import build_model_entry
from gradestudio.services.comparison.ranking import rank_models
from gradestudio.services.training.evaluation import Evaluation, EvaluationMetadata


def build_entry(model, actual, predicted, units=None):
    grades, indices = tuple(map(str, range(actual.max() + 1))), np.arange(len(actual))
    metadata = EvaluationMetadata(grades=grades, ordered=True, truth="consensus", folds=5, notes=())
    units = indices if units is None else units
    evaluation = Evaluation(metadata, indices, actual, units, indices[None] % 5, predicted[None], np.empty((1, 0, 0)))
    return build_model_entry(TrainingConfig(attribute=1, model=model), evaluation)


def test_seven_points_on_1359_samples_are_significant_despite_uneven_folds():
    rng, actual = np.random.default_rng(0), np.arange(1359) % 3
    difficulty, gains = rng.random(1359), np.array([0, 0.15, 0.02, 0.14, 0.035])[np.arange(1359) % 5]
    entries = [
        build_entry(model, actual, np.where(difficulty < accuracy, actual, (actual + 1) % 3))
        for model, accuracy in (("forest", 0.584 + gains), ("lda", 0.584))
    ]
    assert rank_models(entries, "accuracy")[0][1].verdict == "Worse than the leader"


@pytest.mark.parametrize("metric", ["accuracy", "balanced_accuracy", "kappa"])
@pytest.mark.parametrize("unit_count", [4, 20, 200])
def test_verdict_agrees_with_intervals(metric, unit_count):
    rng, actual, units = np.random.default_rng(unit_count), np.arange(200) % 3, np.arange(200) % unit_count
    predictions = [
        np.where(rng.random(200) < skill, actual, rng.integers(0, 3, 200)) for skill in np.arange(2, 19) / 20
    ]
    (leader, *others), _, _ = rank_models([build_entry("lda", actual, row, units) for row in predictions], metric)
    assert any(entry.is_tied_with_leader for entry in others)
    for entry in others:
        reaches_leader = entry.compute_paired_interval(metric).high >= leader.metrics[metric].value
        assert reaches_leader == entry.is_tied_with_leader
        assert not entry.is_tied_with_leader or entry.metrics[metric].high >= leader.metrics[metric].low


@pytest.mark.parametrize(("metric", "majority_grade"), [("purity", 0), ("recall", 0), ("recall", 4)])
@pytest.mark.parametrize("skill", [0, 0.2])
def test_pairwise_metric_never_ranks_baseline_first(metric, majority_grade, skill):
    rng = np.random.default_rng(0)
    actual = np.where(rng.random(1000) < 0.3, majority_grade, rng.integers(0, 10, 1000))
    predicted = np.where(rng.random(1000) < skill, actual, rng.integers(0, 10, 1000))
    baseline = build_entry("majority", actual, np.full(1000, majority_grade))
    entries, leader, headline = rank_models([baseline, build_entry("lda", actual, predicted)], metric)
    assert [(entry.kind, entry.rank) for entry in entries] == [("model", 1), ("baseline", None)]
    assert headline.startswith("No classifier") == (skill == 0) and leader is entries[0]
    assert baseline.chance_levels[metric] == pytest.approx(baseline.metrics[metric].value)
