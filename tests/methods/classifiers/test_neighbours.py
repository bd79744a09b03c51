"""Tests of the distance-based classifiers `nearest-spread` and `gravity-knn`."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler

from gradestudio.methods import GravityNeighboursClassifier, NearestSpreadClassifier
from gradestudio.methods.classifiers.neighbours.search import NeighbourTree
from gradestudio.methods.classifiers.registry import fit_classifier
from tests.methods.training_sets import EXAMPLE, QUERY, build_training_set

UNSCALED = {"scaling": "none"}


@pytest.mark.parametrize(
    ("rule", "scores", "grade"),
    [("spread", [2.0156, 1.7321, 2.2361], 1), ("centroid", [2.6874, 2, 1.5811], 2), ("rms", [3, 2.3094, 1.7321], 2)],
)
def test_nearest_centroid_matches_worked_example(rule, scores, grade):
    model = fit_classifier("nearest-spread", EXAMPLE.with_features([0, 1]), UNSCALED | {"rule": rule})
    assert_allclose(model.compute_scores(QUERY[:, :2]), [scores], atol=5e-5)
    assert model.predict(QUERY[:, :2]).grades == [grade]


@pytest.mark.parametrize(("features", "expected_accuracy"), [([0], 0.875), ([0, 2], 0.875), ([0, 1], 1)])
def test_reliability_is_training_accuracy(features, expected_accuracy):
    assert fit_classifier("nearest-spread", EXAMPLE.with_features(features), UNSCALED).reliability == expected_accuracy


def test_a_grade_without_spread_takes_the_mean_of_the_others():
    data = build_training_set([[-1], [1], [7], [13], [20]], [0, 0, 1, 1, 2])
    assert_allclose(fit_classifier("nearest-spread", data, UNSCALED).compute_scores([[16]]), [[16, 2, 2]])
    points = build_training_set([[0], [0], [4]], [0, 0, 1])
    assert_allclose(fit_classifier("nearest-spread", points, UNSCALED).compute_scores([[1]]), [[1, 3]])


def test_gravity_knn_matches_worked_example():
    rows, distances = fit_classifier("gravity-knn", EXAMPLE, UNSCALED | {"k": 99}).find_neighbours(QUERY)
    original_rows = EXAMPLE.order[rows[0]]
    forces = np.array([0.0909, 0.0375, 0.0172, 0.1111, 0.1250, 0.1667, 0.3333, 0.1500])
    assert_allclose(1 / distances[0], forces[original_rows], atol=5e-5)
    assert (original_rows[:3] + 1).tolist() == [7, 6, 8]
    unweighted = replace(EXAMPLE, weights=np.ones(8))
    for data, k, grade in [(EXAMPLE, 3, 2), (EXAMPLE, 1, 2), (unweighted, 1, 1)]:
        assert fit_classifier("gravity-knn", data, UNSCALED | {"k": k}).predict(QUERY).grades == [grade]


def test_equal_counts_go_to_the_larger_attraction_then_to_the_larger_grade():
    model = fit_classifier("gravity-knn", build_training_set([[0.1], [0.3], [9]], [0, 1, 1]), {"k": 2})
    assert model.predict([[0.19], [0.2], [0.21]]).grades.tolist() == [0, 1, 1]


def test_predictions_match_scikit_learn():
    rng = np.random.default_rng(0)
    y = rng.integers(0, 2, 900)
    x = (rng.normal(size=(900, 5)) + y[:, None]) * [1, 10, 100, 1, 1]
    for estimator, peer_estimator in [
        (NearestSpreadClassifier(rule="centroid"), NearestCentroid()),
        (GravityNeighboursClassifier(), KNeighborsClassifier(5)),
    ]:
        peer = make_pipeline(MinMaxScaler(), peer_estimator).fit(x[:600], y[:600])
        assert_array_equal(estimator.fit(x[:600], y[:600]).predict(x[600:]), peer.predict(x[600:]))
    assert_allclose(estimator.predict_proba(x[600:]), peer.predict_proba(x[600:]))


@pytest.mark.parametrize("size", [1, 3, 65, 700])
def test_tree_search_matches_exact_integer_search_including_ties(size):
    rng = np.random.default_rng(size)
    points, queries = rng.integers(0, 6, (size, 4)), rng.integers(-1, 7, (40, 4))
    inverse_weights = rng.choice([1, 2, 4], size)
    tree = NeighbourTree(points / 7, 1 / inverse_weights, n_distance_columns=3)

    def search_brute_force(columns):
        squares = ((queries[:, None, columns] - points[:, columns]) ** 2).sum(axis=2)
        return np.argsort(np.maximum(squares, 1e-9) * inverse_weights, axis=1, kind="stable")[:, :5]

    assert_array_equal(tree.find_nearest(queries / 7, 5).rows, search_brute_force([0, 1, 2]))
    added = tree.find_nearest_variants(queries / 7, 5, np.array([3]), 1).rows
    assert_array_equal(added[:, 0], search_brute_force([0, 1, 2, 3]))
    dropped = tree.find_nearest_variants(queries / 7, 5, np.array([0, 2]), -1).rows
    assert_array_equal(dropped, np.stack([search_brute_force([1, 2]), search_brute_force([0, 1])], axis=1))
