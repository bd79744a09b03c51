from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from gradestudio.methods.classifiers.core.softmax import fit_softmax
from gradestudio.methods.classifiers.epsilon import references
from gradestudio.methods.classifiers.registry import fit_classifier
from gradestudio.methods.dataset import TrainingSet

X = [[1, 4, 4], [2, 3, 1], [1, 1, 1], [4, 6, 5], [5, 5, 6], [3, 4, 4], [5, 2, 6], [6, 3, 4]]
EXAMPLE = TrainingSet(np.array(X, float), np.repeat([0, 1, 2], [3, 3, 2]), np.ones(8), 3, (0, 0, 0))
QUERY = np.array([[4.0, 3, 5]])


def test_worked_example():
    model = fit_classifier("epsilon-paper", EXAMPLE)
    assert_allclose(model.epsilon.T, [[2 / 3, 2, 2], [4 / 3] * 3, [1, 1, 2]])
    assert_allclose(model.compute_scores(QUERY), [[4 / 9, 7 / 9, 5 / 6]])
    assert model.predict(QUERY).grades.tolist() == [2]


def test_other_thresholds_of_the_worked_example():
    consecutive = fit_classifier("epsilon-paper", EXAMPLE, {"thresholds": "consecutive"})
    assert_allclose(consecutive.epsilon.T, [[1, 1.5, 1.5], [1.5, 1, 1.5], [1, 1, 2]])
    pooled = fit_classifier("epsilon-paper", EXAMPLE, {"thresholds": "pooled"})
    assert_allclose(pooled.epsilon.T, [[1, 13 / 9, 16 / 9]] * 3)


@pytest.mark.parametrize(("feature_weights", "expected_count"), [([1, 1, 1], 5), ([1, 1, 0], 7), ([1, 0, 0], 6)])
def test_leave_one_out_matches_worked_example_with_disabled_features(feature_weights, expected_count):
    model = replace(fit_classifier("epsilon-paper", EXAMPLE), feature_weights=np.array(feature_weights, float))
    scores = model.compute_scores(EXAMPLE.x, EXAMPLE.y)
    is_true_grade = EXAMPLE.y[:, None] == np.arange(3)
    assert np.sum(scores[is_true_grade] > np.where(is_true_grade, 0, scores).max(axis=1)) == expected_count


def compute_naive_epsilon(data):
    epsilon = np.full((data.n_features, data.n_grades), np.nan)
    for feature in np.flatnonzero(data.varies & ~data.is_category):
        for grade in range(data.n_grades):
            values = [v for v in data.x[data.y == grade, feature] if not np.isnan(v)]
            if len(values) > 1:
                epsilon[feature, grade] = np.mean([abs(s - t) for s, t in combinations(values, 2)])
        epsilon[feature, np.isnan(epsilon[feature])] = np.nanmean(epsilon[feature])
    return np.nan_to_num(epsilon)


def count_naive_votes(data, epsilon, x, leave_out):
    """Return votes and comparisons, shape (samples, features, grades), from all pairs."""
    differences = np.abs(x[:, None] - data.x)
    if leave_out:
        differences[np.diag_indices(len(x))] = np.nan
    is_unseen = data.is_category & ~(differences == 0).any(axis=1, keepdims=True)
    comparisons = ~np.isnan(differences) & data.varies & ~is_unseen
    votes = comparisons & (differences <= epsilon.T[data.y] * (1 + 1e-9))
    one_hot_grades = np.eye(data.n_grades)[data.y]
    return np.einsum("qtf,tg->qfg", votes, one_hot_grades), np.einsum("qtf,tg->qfg", comparisons, one_hot_grades)


@pytest.mark.parametrize(("size", "max_scalar_searches"), [(30, 0), (30, 10**6), (400, 0)])  # 400 covers the sweep.
@pytest.mark.parametrize("seed", range(5))
def test_votes_equal_those_of_all_pairs(make_messy_data, monkeypatch, seed, size, max_scalar_searches):
    monkeypatch.setattr(references, "_MAX_SCALAR_SEARCHES", max_scalar_searches)
    data = make_messy_data(seed, size)
    model = fit_classifier("epsilon-paper", data)
    assert_allclose(model.epsilon, compute_naive_epsilon(data))
    new_x = make_messy_data(seed + 100, size).x
    new_x[3, 3] = 6
    for epsilon in (model.epsilon, np.round(model.epsilon, 1)):
        for x, own_grades in ((data.x, data.y), (new_x, None), (new_x[3:4], None), (new_x[:150], None)):
            votes, comparisons = count_naive_votes(data, epsilon, x, own_grades is not None)
            counts = replace(model, epsilon=epsilon).count_votes_and_comparisons(x, own_grades)
            assert_array_equal(counts, (votes.sum(axis=1), comparisons.sum(axis=1)))


@pytest.mark.parametrize("leave_out", [False, True])
def test_calibrated_scores_follow_their_formula(make_messy_data, leave_out):
    data = make_messy_data(0)
    model = replace(fit_classifier("epsilon", data), feature_weights=np.arange(1.0, 8))
    votes, comparisons = count_naive_votes(data, model.epsilon, data.x, leave_out)
    overall = (votes.sum(axis=2, keepdims=True) + 0.5) / (comparisons.sum(axis=2, keepdims=True) + 1)
    terms = np.log(np.where(comparisons > 0, (votes + 0.5) / (comparisons + 1), overall))
    terms *= comparisons.any(axis=2, keepdims=True)
    expected = model.biases + np.einsum("f,qfg->qg", model.feature_weights, terms)
    expected[:, 2] = -np.inf
    assert_allclose(model.compute_scores(data.x, data.y if leave_out else None), expected)


@pytest.mark.parametrize("seed", range(8))
def test_softmax_fit_matches_scipy_optimum(seed):
    from scipy.optimize import minimize
    from scipy.special import log_softmax

    rng = np.random.default_rng(seed)
    sources = [3, 20, 60, 150][seed % 4]
    y, weights = rng.integers(0, 3, 60), rng.uniform(0.2, 1, 60)
    shared = rng.normal(size=(3, 60)) + np.eye(3)[y].T
    terms = shared + rng.normal(size=(sources, 3, 60)) * (0.1 if seed < 4 else 2)

    def compute_loss(parameters):
        w, b = parameters[:sources], parameters[sources:]
        logs = log_softmax(np.tensordot(w, terms, 1) + b[:, None], axis=0)
        return -weights @ logs[y, np.arange(60)] + w @ w / 2 + 1e-3 * b @ b / 2

    softmax_fit = fit_softmax(terms, y, weights, 1.0)
    parameters = np.append(softmax_fit.weights, softmax_fit.biases)
    scipy_result = minimize(compute_loss, parameters, bounds=[(0, None)] * sources + [(None, None)] * 3)
    assert softmax_fit.weights.min() >= 0
    assert softmax_fit.loss == pytest.approx(compute_loss(parameters))
    assert softmax_fit.loss == pytest.approx(scipy_result.fun, rel=1e-5)


def test_sample_weights_shift_probabilities():
    x = np.tile([0.0, 1], 40)[:, None]
    y = np.repeat([0, 1], 40)
    for heavy_grade in (0, 1):
        data = TrainingSet(x, y, np.where(y == heavy_grade, 1, 0.25), 2, (0,))
        assert fit_classifier("epsilon", data).predict_probabilities(x[:1])[0, heavy_grade] == pytest.approx(
            0.8, abs=0.01
        )


def test_subsampling_preserves_the_prior_of_a_rare_grade():
    rng = np.random.default_rng(0)
    y = (rng.random(40_000) < 0.01).astype(int)
    data = TrainingSet(rng.normal(size=(40_000, 2)) + y[:, None], y, np.ones(40_000), 2, (0, 0))
    model = fit_classifier("epsilon", data)
    assert model.predict_probabilities(data.x)[:, 1].mean() == pytest.approx(y.mean(), rel=0.1)
    shuffled = fit_classifier("epsilon", data.take(rng.permutation(40_000)))
    assert_array_equal(shuffled.feature_weights, model.feature_weights)


def test_a_sample_without_votes_takes_the_largest_grade():
    model = fit_classifier("epsilon-paper", EXAMPLE.take(np.arange(1, 8)))
    grades, confidence = model.predict(np.array([[99.0] * 3, [np.nan] * 3]))
    assert grades.tolist() == [1, 1]
    assert_allclose(confidence, 1 / 3)
