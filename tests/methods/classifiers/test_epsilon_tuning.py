"""Tests of the cleaning stages, support sets, ε sweeps and tuning against naive implementations."""

from dataclasses import replace
from fractions import Fraction
from math import comb

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from gradestudio.core.errors import DataError
from gradestudio.core.tasks import DEFAULT_CONTEXT
from gradestudio.methods.classifiers.epsilon.cleaned import run_cleaning_stages
from gradestudio.methods.classifiers.epsilon.explanation import explain_prediction
from gradestudio.methods.classifiers.epsilon.leave_one_out import EpsilonSweep
from gradestudio.methods.classifiers.registry import RegistryLearner, fit_classifier, get_classifier_spec
from gradestudio.methods.folds import make_folds
from gradestudio.methods.metrics import confusion_matrix
from gradestudio.methods.validation import cross_validate
from gradestudio.services.thresholds.state import TUNABLE_RULES
from tests.methods.training_sets import EXAMPLE, QUERY, build_training_set

MODELS = [*TUNABLE_RULES, "epsilon-cleaned"]


def build_fitter(name, data, **settings):
    return TUNABLE_RULES[name](data=data, seed=0, **get_classifier_spec(name).resolve_settings(settings))


def test_both_stages_of_the_worked_example():
    stages = run_cleaning_stages(build_fitter("epsilon-paper", EXAMPLE))
    assert stages.path.recognised_counts.tolist() == [5, 7, 6]
    assert stages.path.order.tolist() == [2, 1, 0]
    assert stages.path.selected_features.tolist() == [0, 1]
    assert stages.removed_rows.tolist() == [1]
    assert stages.margins[1] == 0
    assert not len(stages.unresolved_rows)
    model = fit_classifier("epsilon-cleaned", EXAMPLE)
    assert_allclose(model.compute_scores(QUERY), [[1 / 2, 2 / 3, 3 / 4]])
    assert model.predict(QUERY).grades.tolist() == [2]


def compute_naive_margins(data, epsilon, features, rows):
    """Return the margins from all pairs, as exact fractions."""
    x, y = data.x[np.ix_(rows, features)], data.y[rows]
    differences = np.abs(x[:, None] - x)
    differences[np.diag_indices(len(x))] = np.nan
    is_unseen = data.is_category[features] & ~(differences == 0).any(axis=1, keepdims=True)
    comparisons = ~np.isnan(differences) & ~is_unseen
    votes = comparisons & (differences <= epsilon[features].T[y] * (1 + 1e-9))
    one_hot_grades = np.eye(data.n_grades, dtype=int)[y]
    margins = []
    for true_grade, *counts in zip(
        y, votes.sum(axis=2) @ one_hot_grades, comparisons.sum(axis=2) @ one_hot_grades, strict=True
    ):
        gamma = [Fraction(int(v), int(m) or 1) for v, m in zip(*counts, strict=True)]
        margins.append(gamma.pop(true_grade) - max(gamma))
    return margins


def run_naive_stages(data, epsilon):
    rows, path = data.order.tolist(), [np.flatnonzero(data.varies).tolist()]

    def score_features(features):
        margins = compute_naive_margins(data, epsilon, features, rows)
        return sum(margin > 0 for margin in margins), sum(margins)

    while len(path[-1]) > 1:
        subsets = [[feature for feature in path[-1] if feature != dropped] for dropped in reversed(path[-1])]
        path.append(max(subsets, key=score_features))
    selected, removed = max(reversed(path), key=lambda features: score_features(features)[0]), []
    while True:
        sizes = np.bincount(data.y[rows])
        margins = zip(compute_naive_margins(data, epsilon, selected, rows), rows, strict=True)
        unrecognised = [(margin, row) for margin, row in margins if margin <= 0]
        removable = [(margin, row) for margin, row in unrecognised if sizes[data.y[row]] > 2]
        if not removable:
            return selected, removed, [row for _, row in unrecognised]
        removed.append(min(removable, key=lambda margin_and_row: margin_and_row[0])[1])
        rows.remove(removed[-1])


@pytest.mark.parametrize("seed", range(12))
def test_updated_counts_equal_recounting_in_exact_fractions(make_messy_data, seed):
    data = make_messy_data(seed, 36)
    stages = run_cleaning_stages(build_fitter("epsilon-paper", data))
    actual = stages.path.selected_features.tolist(), stages.removed_rows.tolist(), stages.unresolved_rows.tolist()
    assert actual == run_naive_stages(data, stages.model.epsilon)
    assert 0 in stages.unresolved_rows  # Row 0 is the only sample of its grade.


@pytest.mark.parametrize("size", [1, 2, 3])
def test_support_sets_cast_a_vote_for_each_matching_set(make_messy_data, size):
    data = make_messy_data(size, 40)
    model = fit_classifier("epsilon-support", data, {"set_size": size})
    is_match = np.abs(data.x[:, None] - data.x) <= model.epsilon.T[data.y] * (1 + 1e-9)
    votes = np.vectorize(comb)((is_match & data.varies).sum(axis=2), size)
    one_hot_grades, sets = np.eye(data.n_grades)[data.y], comb(data.varies.sum(), size)
    assert_allclose(model.compute_scores(data.x) * sets, votes @ one_hot_grades)
    np.fill_diagonal(votes, 0)
    assert_allclose(model.compute_scores(data.x, data.y) * sets, votes @ one_hot_grades)


def test_only_support_sets_learn_feature_interactions():
    x = np.random.default_rng(0).uniform(-1, 1, (200, 2))
    data = build_training_set(x, (x.prod(axis=1) > 0).astype(int))
    assert compute_held_out_accuracy(data, "epsilon-support") > 0.85
    assert compute_held_out_accuracy(data, "epsilon") < 0.65


@pytest.mark.parametrize("name", TUNABLE_RULES)
@pytest.mark.parametrize("seed", range(3))
def test_epsilon_sweep_equals_full_recount(make_messy_data, name, seed):
    data, rng = make_messy_data(seed), np.random.default_rng(seed)
    fitter = build_fitter(name, data)
    model = fitter.fit(DEFAULT_CONTEXT)
    leave_one_out = fitter.score_leave_one_out(model, data, DEFAULT_CONTEXT)
    for feature in (0, 6, 1):
        sweep, epsilon = EpsilonSweep(leave_one_out, feature), model.epsilon.copy()
        epsilon[feature] = rng.integers(0, 20, data.n_grades) / 10
        model = replace(model, epsilon=epsilon)
        predicted = model.decide_grades(model.normalize_scores(model.compute_scores(data.x, data.y))).grades
        assert_array_equal(sweep.compute_confusion_matrix(epsilon[feature]), confusion_matrix(data.y, predicted, 5))
        leave_one_out = sweep.apply_epsilon(epsilon[feature])


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize("tune", [False, True])
def test_shuffling_the_rows_changes_nothing(make_messy_data, name, tune):
    data = make_messy_data(4)
    shuffled = data.take(np.random.default_rng(0).permutation(len(data)))
    first, second = (fit_classifier(name, table, {"tune": tune}) for table in (data, shuffled))
    assert_array_equal(first.epsilon, second.epsilon)
    assert_array_equal(first.predict_probabilities(data.x), second.predict_probabilities(data.x))


def compute_held_out_accuracy(data, name, **settings):
    result = cross_validate(data, RegistryLearner(name, settings), make_folds(data))
    return (result.predicted == data.y).mean()


@pytest.mark.exhaustive
def test_tuning_on_noise_overfits_leave_one_out_but_not_cross_validation():
    data = build_training_set(np.random.default_rng(0).normal(size=(60, 500)), np.arange(60) % 2)
    fitter = build_fitter("epsilon", data, tune=True)
    assert (
        fitter.score_leave_one_out(fitter.fit(DEFAULT_CONTEXT), data, DEFAULT_CONTEXT).predict_grades() == data.y
    ).mean() > 0.9
    assert compute_held_out_accuracy(data, "epsilon", tune=True) == pytest.approx(0.5, abs=0.15)
    assert compute_held_out_accuracy(data, "epsilon-cleaned") == pytest.approx(0.5, abs=0.15)


def test_tuning_improves_accuracy_for_nested_grades():
    y = np.arange(300) % 2
    data = build_training_set(np.random.default_rng(0).normal(size=(300, 3)) * (1 + 4 * y[:, None]), y)
    untuned_accuracy = compute_held_out_accuracy(data, "epsilon-paper")
    assert compute_held_out_accuracy(data, "epsilon-paper", tune=True) > untuned_accuracy + 0.1


@pytest.mark.parametrize("name", MODELS)
def test_overrides_are_preserved_by_tuning(make_messy_data, name):
    by_hand = [{"feature": 0, "epsilon": 0.7, "by_grade": {1: 0.2}, "held": True}, {"feature": 1, "off": True}]
    model = fit_classifier(name, make_messy_data(0), {"tune": True, "by_hand": by_hand})
    assert model.epsilon[0].tolist() == [0.7, 0.2, 0.7, 0.7, 0.7]
    assert 1 not in model.active_features


@pytest.mark.parametrize("name", MODELS)
@pytest.mark.parametrize(
    ("by_hand", "message"),
    [
        ([{"feature": 3, "epsilon": 1}], "do not fit"),
        ([{"feature": 0, "by_grade": {3: 1}}], "do not fit"),
        ([{"feature": 0, "epsilon": -1}], "by_hand is wrong"),
        ([{"feature": index, "off": True} for index in range(3)], "switched off"),
    ],
)
def test_invalid_overrides_are_rejected(name, by_hand, message):
    with pytest.raises(DataError, match=message):
        fit_classifier(name, EXAMPLE, {"by_hand": by_hand})


def test_explanation_matches_worked_example():
    explanation = explain_prediction(fit_classifier("epsilon-paper", EXAMPLE), EXAMPLE, QUERY[0], None)
    assert (explanation.predicted_grade, explanation.rival_grade) == (2, 1)
    assert explanation.votes.T.tolist() == [[0, 3, 1], [3, 1, 3], [1, 2, 2]]
    assert explanation.feature_margins.sum() == pytest.approx(5 / 6 - 7 / 9)
    assert sorted(explanation.similar_rows[explanation.match_counts == 3]) == [5, 6]


@pytest.mark.parametrize("name", TUNABLE_RULES)
def test_explanation_matches_leave_one_out_scores(make_messy_data, name):
    data = make_messy_data(1, 40)
    fitter = build_fitter(name, data)
    model = fitter.fit(DEFAULT_CONTEXT)
    predicted = fitter.score_leave_one_out(model, data, DEFAULT_CONTEXT).predict_grades()
    scores = np.nan_to_num(model.compute_scores(data.x, data.y)) - getattr(model, "biases", 0)
    for row in range(len(data)):
        explanation = explain_prediction(model, data, data.x[row], row)
        assert explanation.predicted_grade == predicted[row]
        margin = scores[row, explanation.predicted_grade] - scores[row, explanation.rival_grade]
        assert explanation.feature_margins.sum() == pytest.approx(margin, abs=1e-9)
        assert row not in explanation.similar_rows
