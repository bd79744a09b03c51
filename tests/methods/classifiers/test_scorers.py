"""Tests of the potential and general-purpose classifiers against worked examples and scikit-learn."""

import warnings
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import softmax
from sklearn.datasets import load_wine, make_classification, make_moons
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from threadpoolctl import threadpool_limits

from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.ensemble.auto import compute_blend_weights
from gradestudio.methods.classifiers.kernels import svm
from gradestudio.methods.classifiers.registry import CLASSIFIERS, RegistryLearner, fit_classifier
from gradestudio.methods.classifiers.registry.auto import list_candidates
from gradestudio.methods.classifiers.registry.runtime import TableShape
from tests.methods.training_sets import EXAMPLE, QUERY, build_training_set

SOFTMAX_MODELS = ["auto", "potentials", "tree", "boosting", "network", "svm", "logistic", "lda"]
ONE_VS_ONE_MODELS = ["ovo-wv-tree", "ovo-wv-network", "ovo-wv-svm"]


def make_overlapping_samples(size, grades):
    return make_classification(size, 8, n_informative=5, n_classes=grades, random_state=0)


@pytest.mark.parametrize(
    ("charges", "sums"), [("plain", [0.1364, 0.3540, 0.3804]), ("correcting", [0.0833, 0.2429, 0.2500])]
)
def test_potentials_worked_example(charges, sums):
    alpha_of_one = EXAMPLE.x.var(axis=0).sum()
    settings = {"charges": charges, "narrowness": alpha_of_one, "scaling": "none"}
    model = fit_classifier("potentials", EXAMPLE, settings)
    assert_allclose(model.scorer.sum_potentials(QUERY)[0], sums, atol=5e-5)
    assert model.predict(QUERY).grades.tolist() == [2]
    if charges == "correcting":
        assert_array_equal(model.scorer.columns.T, EXAMPLE.x[[0, 3, 5, 6]])
        assert model.scorer.charges.tolist() == [1] * 4


@pytest.mark.parametrize("grades", [2, 5])
def test_svm_matches_scikit_learn(grades):
    x, y = make_overlapping_samples(2000, grades)
    data = build_training_set(x[:700], y[:700], np.resize([0.5, 1.5], 700))
    model, data = fit_classifier("svm", data, {"c": 3}), data.take(data.order)
    preprocess = model.preprocessor.transform
    assert_allclose(preprocess(x), StandardScaler().fit(data.x).transform(x), atol=1e-12)
    peer = SVC(C=3, decision_function_shape="ovo").fit(preprocess(data.x), data.y, data.weights)
    assert_array_equal(model.predict(x).grades, peer.predict(preprocess(x)))
    decisions = model.scorer.pairs.compute_scores(preprocess(x)).squeeze() * (-1 if grades == 2 else 1)
    assert_allclose(decisions, peer.decision_function(preprocess(x)), atol=1e-7)


@pytest.mark.parametrize(
    ("name", "settings", "peer"),
    [
        ("logistic", {"c": 0.1}, LogisticRegression(alpha=10, tol=1e-8)),
        ("lda", {"shrinkage": 0.2}, LinearDiscriminantAnalysis("lsqr", shrinkage=0.2)),
    ],
)
@pytest.mark.parametrize("step", [1, 16], ids=["tall", "wide"])
def test_linear_models_equal_scikit_learns(name, settings, peer, step):
    x, y = load_wine(return_X_y=True)
    model = fit_classifier(name, build_training_set(x[::step], y[::step]), settings)
    x = model.preprocessor.transform(x)
    expected = peer.fit(x[::step], y[::step]).predict_proba(x)
    assert_allclose(softmax(model.scorer.compute_scores(x), axis=1), expected, atol=2e-3)


def test_boosting_is_as_accurate_as_scikit_learn():
    x, y = make_overlapping_samples(4000, 3)
    predicted = fit_classifier("boosting", build_training_set(x[:1000], y[:1000])).predict(x[1000:]).grades
    with threadpool_limits(1):
        peer = HistGradientBoostingClassifier(max_iter=40).fit(x[:1000], y[:1000])
        assert np.mean(predicted == y[1000:]) > peer.score(x[1000:], y[1000:]) - 0.01


@pytest.mark.parametrize("name", [*SOFTMAX_MODELS[:6], *ONE_VS_ONE_MODELS])
def test_nonlinear_boundary_is_learned_with_calibrated_confidence(name):
    x, y = make_moons(3400, noise=0.3, random_state=0)
    grades, confidence = fit_classifier(name, build_training_set(x[:400], y[:400])).predict(x[400:])
    accuracy = np.mean(grades == y[400:])
    assert accuracy > 0.86
    assert abs(confidence.mean() - accuracy) < 0.06


@pytest.mark.usefixtures("small_candidates")
@pytest.mark.parametrize("name", [*SOFTMAX_MODELS, *ONE_VS_ONE_MODELS, "forest", "extra-trees"])
def test_sample_weights_apply_unless_disabled(name):
    # At x = 0, 12 samples of weight 1 conflict with 18 of weight 0.1.
    x, y = np.repeat([0, 0, 1, 2], [12, 18, 15, 15]), np.repeat([0, 1, 0, 1], [12, 18, 15, 15])
    weights = np.repeat([1, 0.1, 1, 1], [12, 18, 15, 15])
    data = build_training_set(np.eye(3)[x] * 10, y, weights)
    query = data.x[:1] + 0.5 * (name == "potentials")  # Weights have no effect at distance 0.
    weighted, unweighted = (RegistryLearner(name, weighted=use_weights)(data) for use_weights in (True, False))
    assert weighted.predict_probabilities(query)[0, 0] > unweighted.predict_probabilities(query)[0, 0]
    assert weighted.predict(query).grades[0] == 0
    uniform = RegistryLearner(name)(replace(data, weights=np.ones(60)))
    assert_array_equal(unweighted.predict_probabilities(query), uniform.predict_probabilities(query))


@pytest.mark.usefixtures("small_candidates")
@pytest.mark.parametrize("name", [*SOFTMAX_MODELS, *ONE_VS_ONE_MODELS, "forest", "extra-trees"])
def test_degenerate_tables_give_probabilities_without_warnings(name):
    rng = np.random.default_rng(0)
    tables = [
        build_training_set([[0], [1]], [0, 1]),
        build_training_set([[0], [1], [2]], [0, 1, 2]),
        build_training_set([[0], [0], [1], [1]], [0, 1, 0, 1]),
        build_training_set(np.repeat([[0], [1]], 10, axis=0), np.repeat([0, 1], 10)),
        build_training_set(np.eye(30)[:, :1], np.arange(30) % 2),
        build_training_set(rng.normal(size=(24, 3)) * [1e-200, 1, 1e140], np.arange(24) % 14),
        build_training_set(rng.normal(size=(20, 2)), np.arange(20) % 2, np.resize([1e-200, 1], 20)),
        replace(build_training_set(rng.normal(size=(20, 50)), np.arange(20) % 2), groups=np.arange(20) % 2),
    ]
    for data in tables:
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            model = fit_classifier(name, data, context=TaskContext(max_threads=1))
            x = np.vstack([data.x, np.full(data.n_features, -1e149)])
            assert_allclose(model.predict_probabilities(x).sum(axis=1), 1)


def test_padding_for_small_grades_changes_neither_the_fit_nor_the_warning_filters(monkeypatch):
    rng = np.random.default_rng(0)
    data = build_training_set(rng.normal(size=(24, 3)), np.arange(24) % 14, rng.uniform(0.5, 1, 24))
    x = rng.normal(size=(50, 3))
    fit_classifier("svm", data)  # Importing scikit-learn adds filters.
    filters = list(warnings.filters)
    padded = fit_classifier("svm", data).predict_probabilities(x)
    assert warnings.filters == filters
    monkeypatch.setattr(svm, "pad_for_sklearn", lambda x, y, weights, n_grades: (x, y, weights))
    with warnings.catch_warnings(action="ignore"):
        assert_array_equal(padded, fit_classifier("svm", data).predict_probabilities(x))


@pytest.mark.parametrize("name", ["auto", "svm", "logistic", "network"])
def test_one_mistyped_value_does_not_hide_a_feature(name):
    x, y = np.append(np.arange(99.0), 9e9)[:, None], (np.arange(100) >= 40).astype(int)
    assert np.mean(fit_classifier(name, build_training_set(x, y)).predict(x).grades == y) > 0.93


def test_auto_selects_the_classifier_that_suits_the_table():
    rng = np.random.default_rng(0)
    x = rng.normal(size=(400, 12))
    rules = build_training_set(x, (x[:, 0] > 0.3) * 1 + (abs(x[:, 1]) < 0.6))
    assert fit_classifier("auto", rules, {"blend": False}).model_weights == {"boosting": 1}
    y = np.arange(90) % 3
    baselines = rng.normal(size=(90, 3)) @ rng.normal(size=(3, 200))
    spectra = 20 * baselines + rng.normal(size=(3, 200))[y] + rng.normal(size=(90, 200))
    model_weights = fit_classifier("auto", build_training_set(spectra, y)).model_weights
    assert model_weights["lda"] > 0.5 and sum(model_weights.values()) == pytest.approx(1)


def test_blend_weights_minimize_error_and_drop_redundant_members():
    noise = np.random.default_rng(0).normal(size=(3, 5000))
    errors = np.array([noise[0], 2 * noise[1], 2 * noise[0] + noise[2]])
    assert_allclose(compute_blend_weights(errors), [0.8, 0.2, 0], atol=0.02)


@pytest.mark.parametrize("shape", [(10**6, 16, 5), (10**6, 100, 50), (20_000, 5000, 10), (2, 1, 2)])
def test_auto_is_never_too_slow_for_a_table(shape):
    assert CLASSIFIERS["auto"].estimate_seconds(TableShape(*shape)) < 120
    assert all(
        candidate.shrink_shape(TableShape(*shape)).samples > 1 for candidate in list_candidates(TableShape(*shape))
    )
