"""Tests of one-versus-one against the worked example and scikit-learn."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import expit, logit
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier

from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.linear.layers import DenseLayers
from gradestudio.methods.classifiers.one_vs_one import aggregation, base_learners
from gradestudio.methods.classifiers.registry import RegistryLearner, fit_classifier
from gradestudio.methods.classifiers.registry.one_vs_one import (
    AGGREGATION_RULES,
    BASE_LEARNER_TITLES,
    format_one_vs_one_name,
)
from gradestudio.methods.folds import make_folds
from gradestudio.methods.validation import cross_validate, cross_validate_learners
from tests.methods.training_sets import EXAMPLE, QUERY, build_training_set


def build_model_with_confidences(rule, *confidences):
    model = fit_classifier(format_one_vs_one_name(rule, "tree"), EXAMPLE, {"scaling": "none"})
    return replace(model, pairs=DenseLayers((np.zeros((3, 3)),), (logit(confidences),)))


@pytest.mark.parametrize(
    ("rule", "scores", "winner"),
    [
        ("vote", [2, 1, 0], 0),
        ("wv", [1.15, 1.15, 0.7], 0),
        ("lvpc", [1.19, 1.18, 0.63], 0),
        ("nd", [1, 0.9, 0.6], 0),
        ("dcs", [1.15, 1.15, 0.7], 0),
        ("drcw", [0.2277, 0.6320, 0.5100], 1),
    ],
)
def test_the_worked_example(rule, scores, winner):
    model = build_model_with_confidences(rule, 0.55, 0.6, 0.7)
    matrix = model.compute_score_matrix(QUERY[0])
    assert_allclose(matrix.confidences[1], [0.45, np.nan, 0.7])
    assert_allclose(matrix.scores[rule], scores, atol=5e-5)
    assert matrix.winners[rule] == model.predict(QUERY).grades[0] == winner


def test_dcs_leaves_out_the_grades_that_are_not_near():
    matrix = np.nan_to_num(
        build_model_with_confidences("dcs", 0.55, 0.6, 0.7).compute_score_matrix(QUERY[0]).confidences
    )
    three_nearest = EXAMPLE.y[np.argsort(((EXAMPLE.x - QUERY) ** 2).sum(axis=1))[:3]]
    is_nearby = aggregation.find_nearby_grades(three_nearest[None], 3)
    assert_allclose(aggregation.aggregate_nearby_votes(matrix[None], is_nearby), [[np.nan, 0.7, 0.3]])
    neighbours = np.array([[0] * 6 + [1] * 6, [0] * 12])
    assert aggregation.find_nearby_grades(neighbours, 2).tolist() == [[True, True], [True, False]]


def test_tied_pair_gives_no_vote():
    matrix = build_model_with_confidences("vote", 0.5, 0.5, 0.4).compute_score_matrix(QUERY[0])
    assert (matrix.scores["vote"].tolist(), matrix.winners["vote"]) == ([0, 0, 1], 2)


def test_pair_tree_uses_laplace_smoothing():
    rng = np.random.default_rng(0)
    y = np.arange(150) % 3
    data = build_training_set(rng.normal(size=(150, 1)) + y[:, None], y)
    model, x = fit_classifier("ovo-wv-tree", data), rng.normal(size=(20, 1))
    confidences = np.array([model.compute_score_matrix(sample).confidences for sample in x])
    for first, second in combinations(range(3), 2):
        rows = np.isin(y, [first, second])
        peer = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=2)
        sizes = peer.fit(data.x[rows], y[rows]).tree_.n_node_samples[peer.apply(x)]
        assert_allclose(confidences[:, first, second], (peer.predict_proba(x)[:, 0] * sizes + 1) / (sizes + 2))


def test_platt_sigmoid_matches_logistic_regression():
    rng = np.random.default_rng(0)
    decisions = rng.normal(size=4000)
    is_first = rng.random(4000) < expit(2 * decisions - 1)
    peer = LogisticRegression(alpha=1e-6).fit(decisions[:, None], is_first)
    expected = [peer.coef_.item(), peer.intercept_.item()]
    assert_allclose(base_learners.fit_platt_sigmoid(decisions, is_first), expected, rtol=0.02)


@pytest.mark.parametrize("base", BASE_LEARNER_TITLES)
def test_rules_share_one_fit_and_match_separate_fits(base, make_messy_data, monkeypatch):
    data, calls, original_fit = make_messy_data(0), [], base_learners.fit_pairwise_scorer
    folds = make_folds(data, folds=2)
    learners = [RegistryLearner(format_one_vs_one_name(rule, base)) for rule in AGGREGATION_RULES]
    monkeypatch.setattr(base_learners, "fit_pairwise_scorer", lambda *a, **k: calls.append(1) or original_fit(*a, **k))
    shared_results = dict(cross_validate_learners(data, learners, folds, TaskContext(max_threads=1)))
    assert len(calls) == 2
    for index, learner in enumerate(learners):
        separate_result = cross_validate(data, learner, folds, TaskContext(max_threads=1))
        assert_array_equal(shared_results[index].probabilities, separate_result.probabilities)
        model = learner(data)
        winners = [model.compute_score_matrix(sample).winners[learner.rule] for sample in data.x[:15]]
        assert model.predict(data.x[:15]).grades.tolist() == winners
