from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.ensemble import ExtraTreesClassifier, RandomForestClassifier
from sklearn.tree import DecisionTreeClassifier

from gradestudio.core.errors import ModelError
from gradestudio.methods.classifiers.core.predictor import serialize_predictor
from gradestudio.methods.classifiers.core.preprocessing import MAX_LEVELS, Preprocessor, fit_range_scaling
from gradestudio.methods.classifiers.deserialization import deserialize_predictor
from gradestudio.methods.classifiers.registry import fit_classifier
from gradestudio.methods.dataset import TrainingSet


@pytest.mark.parametrize(("leaf_samples", "weighted"), [(1, False), (1, True), (4, True)])
@pytest.mark.parametrize(
    ("name", "make_peer"), [("forest", RandomForestClassifier), ("extra-trees", ExtraTreesClassifier)]
)
def test_probabilities_match_scikit_learn(make_messy_data, name, make_peer, leaf_samples, weighted):
    data = make_messy_data(leaf_samples, 300)
    data = data if weighted else replace(data, weights=np.ones(300))
    model = fit_classifier(name, data, {"trees": 9, "leaf_samples": leaf_samples}, seed=3)
    data, preprocess = data.take(data.order), model.preprocessor.transform
    peer = make_peer(9, min_samples_leaf=leaf_samples, random_state=3)
    peer.fit(preprocess(data.x), data.y, data.weights if weighted else None)
    x = make_messy_data(9, 1000).x + np.array([0.05, 0.05, 0, 0, 0, 0, 0])  # On split thresholds.
    assert_allclose(model.predict_probabilities(x)[:, peer.classes_], peer.predict_proba(preprocess(x)))


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", ["forest", "extra-trees"])
def test_forest_matches_scikit_learn_with_duplicates_and_locally_constant_columns(name, seed):
    rng = np.random.default_rng(seed)
    row_count, column_count = (5000 if seed == 0 else rng.integers(30, 200)), rng.integers(1, 20)
    x = (rng.normal(size=(row_count, column_count)) * rng.choice([0.4, 2, 100], column_count)).round()
    data = TrainingSet(x, rng.integers(4, size=row_count), np.ones(row_count), 4, (0,) * column_count)
    settings = {"trees": 3, "leaf_samples": 1 + seed % 3, "tree_samples": row_count // (1 + seed % 2)}
    model = fit_classifier(name, data, settings, seed=seed)
    preprocess = model.preprocessor.transform
    peer = (RandomForestClassifier if name == "forest" else ExtraTreesClassifier)(3, random_state=seed)
    peer.set_params(min_samples_leaf=settings["leaf_samples"])
    if settings["tree_samples"] < row_count:
        peer.set_params(bootstrap=True, max_samples=settings["tree_samples"])
    peer.fit(preprocess(x[data.order]), data.y[data.order])
    assert_allclose(model.predict_probabilities(x + 0.5), peer.predict_proba(preprocess(x + 0.5)))


@pytest.mark.parametrize(
    ("leaf_samples", "depth", "is_weighted"), [(1, 100, False), (2, 100, False), (2, 3, False), (30, 100, True)]
)
def test_entropy_tree_matches_scikit_learn(leaf_samples, depth, is_weighted):
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(400, 5)).round(1), rng.integers(3, size=400)
    weights = rng.uniform(0.2, 1, 400) if is_weighted else np.ones(400)
    data = TrainingSet(x, y, weights / weights.mean(), 3, (0,) * 5)
    model = fit_classifier("tree", data, {"leaf_samples": leaf_samples, "depth": depth}, seed=3)
    peer = DecisionTreeClassifier(criterion="entropy", min_samples_leaf=leaf_samples, max_depth=depth, random_state=3)
    peer.fit(model.preprocessor.transform(x), y, data.weights)
    columns = model.preprocessor.transform(rng.normal(size=(500, 5)))
    leaf_counts = peer.predict_proba(columns) * peer.tree_.weighted_n_node_samples[peer.apply(columns), None]
    assert_allclose(model.scorer.compute_scores(columns), np.log1p(leaf_counts))


@pytest.mark.parametrize(("offset", "step", "last"), [(1e9, 0.01, 2e9), (0, 1e-12, 1), (0, 1, 1e99)])
def test_offsets_tiny_units_and_outliers_do_not_hide_a_feature(offset, step, last):
    x = np.append(offset + step * np.arange(99), last)[:, None]
    y = (np.arange(100) >= 30).astype(int)
    model = fit_classifier("forest", TrainingSet(x, y, np.ones(100), 2, (0,)), {"trees": 9})
    assert np.mean(model.predict(x).grades == y) > 0.97


def test_tree_with_a_cycle_is_rejected(make_messy_data):
    model = fit_classifier("forest", make_messy_data(0), {"trees": 2})
    children = model.trees.children.copy()
    children[1] = 0
    with pytest.raises(ModelError):
        deserialize_predictor(*serialize_predictor(replace(model, trees=replace(model.trees, children=children))))


def test_preprocessor_imputes_scales_encodes_and_drops():
    nan = np.nan
    x = np.array([[2, 1, 5, nan], [0, 2, 5, nan], [nan, 5, 5, nan], [2, nan, nan, nan]])
    preprocessor = Preprocessor.fit(TrainingSet(x, np.arange(4), np.ones(4), 4, (3, 0, 0, 0)), fit_range_scaling)
    new_x = np.array([[0, nan, 1, 1], [2, 9, 1, 1], [1, 1, 1, 1], [nan, 5, 1, 1]])
    assert preprocessor.transform(new_x).tolist() == [[0.25, 1, 0], [2, 0, 1], [0, 0, 0], [1, 0, 0]]


def test_one_hot_encoding_is_limited_to_max_levels():
    data = TrainingSet(np.arange(500.0)[:, None], np.arange(500) % 2, np.ones(500), 2, (500,))
    assert Preprocessor.fit(data, fit_range_scaling).n_columns == MAX_LEVELS
