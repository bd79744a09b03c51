"""`pls`, `kernel-ridge`, `ordinal`, and `auto` on scores, ranks and feature blocks. All data are simulated."""

import json
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import minimize
from scipy.special import expit
from sklearn.cross_decomposition import PLSRegression
from sklearn.metrics.pairwise import rbf_kernel

from gradestudio.core.errors import DataError
from gradestudio.methods import OrdinalClassifier, PlsRegressor
from gradestudio.methods.classifiers.core.predictor import serialize_predictor
from gradestudio.methods.classifiers.deserialization import deserialize_predictor
from gradestudio.methods.classifiers.ensemble.score_blend import compute_distance_penalties
from gradestudio.methods.classifiers.linear.pls import fit_pls
from gradestudio.methods.classifiers.registry import RegistryLearner, describe_model_weights, fit_classifier
from gradestudio.methods.classifiers.regression.cumulative_logit import fit_cumulative_logit
from gradestudio.methods.classifiers.regression.problem import RegressionProblem
from gradestudio.methods.classifiers.regression.ridge import RidgeSolver
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.feature_blocks import FeatureBlock
from gradestudio.methods.folds import make_folds
from gradestudio.methods.score_scale import ScoreScale
from gradestudio.methods.spectra.predictor import fit_preprocessed
from gradestudio.methods.validation import cross_validate
from tests.score_projects import simulate_spectra

pytestmark = pytest.mark.usefixtures("small_candidates")
NAMES = ["pls", "kernel-ridge", "ordinal", "auto"]


def build_score_data(x, scores, edges=(-1, 1), block_kind=None, groups=None):
    scale, features = ScoreScale(np.array(edges, float), True), np.arange(x.shape[1])
    blocks = (FeatureBlock(block_kind, features, features * 2.0),) if block_kind else ()
    grades, levels = scale.assign_grades(scores), (0,) * x.shape[1]
    return TrainingSet(x, grades, np.ones(len(x)), scale.n_grades, levels, groups, True, blocks, scores, scale)


def simulate_linear_data(row_count, column_count=4, seed=0):
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(row_count, column_count))
    return build_score_data(x, x[:, 0] + x[:, 1] + rng.normal(0, 0.3, row_count))


def simulate_scattered_spectra(row_count, seed=0):
    x, fat = simulate_spectra(row_count, 30, seed)
    gains = np.random.default_rng(seed + 100).uniform(0.6, 1.4, (row_count, 1))
    return build_score_data(x * gains, fat, (10, 20, 30), "spectrum")


def reload_predictor(predictor):
    description, arrays = serialize_predictor(predictor)
    return deserialize_predictor(json.loads(json.dumps(description)), arrays)


def compute_rmse(predictor, data):
    return np.sqrt(np.mean((predictor.predict_values(data.x).value - data.scores) ** 2))


@pytest.mark.parametrize(("column_count", "target_count"), [(12, 1), (80, 1), (12, 3)])
def test_pls_equals_scikit_learn_and_weights_act_as_repeats(column_count, target_count):
    rng = np.random.default_rng(0)
    x, y, counts = rng.normal(size=(30, column_count)), rng.normal(size=(30, target_count)), rng.integers(1, 4, 30)
    path = fit_pls(x, y, 8, counts.astype(float)).predict_path(x, 8)
    for count in 1, 8:
        peer = PLSRegression(count, scale=False, tol=1e-22, max_iter=5000).fit(x.repeat(counts, 0), y.repeat(counts, 0))
        assert_allclose(path[count - 1], peer.predict(x), atol=1e-8)


def test_pls_estimator_equals_scikit_learn_with_and_without_scaling():
    x, fat = simulate_spectra(50, 30)
    for is_spectrum in False, True:
        estimator = PlsRegressor(5, is_spectrum, choose_preprocessing=False).fit(x, fat)
        assert_allclose(estimator.predict(x), PLSRegression(5, scale=not is_spectrum).fit(x, fat).predict(x), atol=1e-8)
        assert_allclose(estimator.predict_interval(x).mean(axis=1), estimator.predict(x))


def test_pls_stops_at_the_rank_of_the_features():
    x = np.random.default_rng(0).normal(size=(20, 2))
    assert fit_pls(np.tile(x, 3), x[:, 0] ** 2, 6).n_components == 2


@pytest.mark.parametrize("gamma", [0, 0.3])
@pytest.mark.parametrize("group_count", [40, 15, 3])
def test_ridge_equals_refitting_without_each_group(gamma, group_count):
    rng = np.random.default_rng(0)
    data = replace(simulate_linear_data(40), groups=np.arange(40) % group_count, weights=rng.uniform(0.2, 1, 40))
    problem = RegressionProblem.from_data(data, 100, 0)
    x, y, weights = problem.data.x, problem.targets[:, 0], problem.weights
    variance = np.cov(x.T, aweights=weights, ddof=0).trace()
    kernel = rbf_kernel(x, gamma=gamma / variance) / (2 * gamma) if gamma else x @ x.T / variance

    def predict_from_rows(rows):
        system = np.pad(kernel[np.ix_(rows, rows)] + np.diag(0.1 / weights[rows]), (0, 1), constant_values=1)
        system[-1, -1] = 0
        solution = np.linalg.solve(system, np.append(y[rows], 0))
        return kernel[:, rows] @ solution[:-1] + solution[-1]

    solver, penalties = RidgeSolver(problem, x), np.array([0.1])
    _, fit = solver.fit_gaussian(gamma, penalties, 40) if gamma else solver.fit_linear(penalties)
    assert_allclose(fit.scorer.compute_scores(x)[:, 0], predict_from_rows(np.arange(40)), atol=1e-8)
    for group in range(group_count):
        is_test = problem.data.groups == group
        assert_allclose(fit.held_out[is_test, 0], predict_from_rows(np.flatnonzero(~is_test))[is_test], atol=1e-8)


def test_kernel_ridge_fits_a_curve_with_few_landmarks():
    x = np.random.default_rng(0).uniform(-2, 2, (1500, 2))
    data = build_score_data(x, np.sin(2 * x[:, 0]) + x[:, 1] ** 2)
    predictor = fit_classifier("kernel-ridge", data.take(np.arange(1000)), {"landmarks": 60})
    assert len(predictor.ensemble.members[0].scorer.landmarks) == 60
    assert compute_rmse(predictor, data.take(np.arange(1000, 1500))) < 0.05


def test_cumulative_logit_equals_a_generic_optimizer():
    data, weights = simulate_linear_data(80, 2), np.linspace(0.5, 1.5, 80)

    def compute_loss(parameters):
        logits = np.array([-np.inf, *parameters[2:], np.inf]) - (data.x @ parameters[:2])[:, None]
        probabilities = np.diff(expit(logits))[np.arange(80), data.y]
        return parameters[:2] @ parameters[:2] - weights @ np.log(np.maximum(probabilities, 1e-300))

    expected = minimize(compute_loss, [0, 0, -1, 1]).x
    assert_allclose(np.concatenate(fit_cumulative_logit(data.x, data.y, weights, 2.0)), expected, atol=1e-3)


def test_ordinal_needs_the_order_of_the_grades():
    data = replace(simulate_linear_data(90), scores=None, score_scale=None)
    with pytest.raises(DataError, match="needs ordered grades"):
        fit_classifier("ordinal", replace(data, ordered=False))
    labels = np.array(["high", "mid", "low"])[data.y]
    estimator = OrdinalClassifier(["high", "mid", "low"]).fit(data.x, labels)
    assert estimator.classes_.tolist() == ["high", "mid", "low"] and estimator.score(data.x, labels) > 0.8
    with pytest.raises(DataError, match="“mid” is missing"):
        OrdinalClassifier(["high", "low"]).fit(data.x, labels)


@pytest.mark.parametrize("name", NAMES[:3])
def test_intervals_cover_held_out_groups_of_repeated_scans(name):
    objects, rng = simulate_linear_data(150, 30), np.random.default_rng(1)
    x, groups = objects.x.repeat(2, 0) + rng.normal(0, 0.01, (300, 30)), np.arange(300) // 2
    data = build_score_data(x, objects.scores.repeat(2), groups=groups)
    _, low, high = cross_validate(data, RegistryLearner(name), make_folds(data, 3)).values[0].T
    assert 0.9 <= np.mean((low <= data.scores) & (data.scores <= high)) <= 0.98


@pytest.mark.parametrize("name", NAMES)
def test_edges_move_without_changing_the_values(name):
    data = simulate_linear_data(80)
    predictor, scale = fit_classifier(name, data), ScoreScale(np.array([-2.0, 0, 2, 50]), False)
    moved = reload_predictor(reload_predictor(predictor).with_score_scale(scale))
    values = predictor.predict_values(data.x)
    assert_array_equal(moved.predict_values(data.x), values)
    assert_allclose(moved.predict_probabilities(data.x), scale.compute_probabilities(values))
    assert np.mean(moved.predict(data.x).grades == scale.assign_grades(data.scores)) > 0.75


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("target", ["score", "rank"])
def test_messy_and_tiny_tables_give_valid_predictions(name, target, make_messy_data):
    data = replace(make_messy_data(0), ordered=True)
    if target == "score":
        data = replace(data, scores=data.y + 1.0, score_scale=ScoreScale(np.arange(1.5, 5), False))
    for subset in data, replace(data, groups=data.y), data.take(np.array([0, 1])), data.take(np.arange(5)):
        predictor = reload_predictor(fit_classifier(name, subset))
        probabilities = predictor.predict_probabilities(data.x)
        assert probabilities.min() >= 0
        assert_allclose(probabilities.sum(axis=1), 1)
        assert target == "score" or not probabilities[:, subset.grade_counts == 0].any()
        assert (name, target) == ("auto", "rank") or np.isfinite(predictor.predict_values(data.x)).all()


@pytest.mark.parametrize("name", NAMES[:3])
def test_low_weight_limits_the_effect_of_wrong_scores(name):
    data = simulate_linear_data(100)
    is_wrong = np.arange(100) < 30
    corrupted = build_score_data(data.x, np.where(is_wrong, -data.scores, data.scores))
    weighted = replace(corrupted, weights=np.where(is_wrong, 0.001, 1))
    assert (
        compute_rmse(fit_classifier(name, weighted), data) < 0.5 < compute_rmse(fit_classifier(name, corrupted), data)
    )


def test_auto_corrects_scatter_and_reports_the_preprocessing():
    data, new_data = simulate_scattered_spectra(80), simulate_scattered_spectra(100, seed=1)
    data.x[3, 5:8] = np.nan
    predictor = reload_predictor(fit_classifier("auto", data))
    raw_predictor = fit_classifier("pls", data, {"choose_preprocessing": False})
    assert compute_rmse(predictor, new_data) < 0.7 * compute_rmse(raw_predictor, new_data)
    assert sum(predictor.model_weights.values()) == pytest.approx(1)
    assert "Preprocessing: " in describe_model_weights(predictor.model_weights)
    assert fit_preprocessed(["snv"], RegistryLearner("pls"), data).model_weights == {"pls": 1}
    shuffled = fit_classifier("auto", data.take(np.random.default_rng(0).permutation(80)))
    assert_array_equal(shuffled.predict_values(new_data.x), predictor.predict_values(new_data.x))


@pytest.mark.parametrize("ordered", [False, True])
def test_auto_grades_spectra_without_scores(ordered):
    data = replace(simulate_scattered_spectra(90), scores=None, score_scale=None, ordered=ordered)
    predictor, new_data = reload_predictor(fit_classifier("auto", data)), simulate_scattered_spectra(100, seed=1)
    assert np.mean(predictor.predict(new_data.x).grades == new_data.y) > 0.8
    assert sum(predictor.model_weights.values()) == pytest.approx(1)


def test_auto_gives_trees_only_the_features_outside_an_embedding():
    x = np.random.default_rng(0).normal(size=(200, 42))
    grades, block = (x[:, 40] > 0.3).astype(int), FeatureBlock("embedding", np.arange(40), np.arange(40.0))
    predictor = reload_predictor(
        fit_classifier("auto", TrainingSet(x, grades, np.ones(200), 2, (0,) * 42, blocks=(block,)))
    )
    assert getattr(predictor, "classifier", predictor).scorer.members[0].indices.tolist() == [40, 41]
    assert np.mean(predictor.predict(x).grades == grades) > 0.95


def test_near_miss_penalty_decides_close_calls_only():
    probabilities = np.array([[0.31, 0.02, 0.07, 0.3, 0.3], [0.6, 0, 0, 0.2, 0.2]]).T
    penalties = compute_distance_penalties(probabilities, np.arange(5), np.full(5, 10))
    assert (probabilities * np.exp(-penalties)).argmax(axis=0).tolist() == [3, 0]


def test_edges_of_discrete_scores_lie_between_them():
    scores = np.arange(3.0, 9)
    assert ScoreScale.from_edges((5, 6.5), True, True, scores).edges.tolist() == [4.5, 6.5]
    assert ScoreScale.from_edges((5, 6.5), True, False, scores).edges.tolist() == [5.5, 6.5]
    assert_allclose(ScoreScale.from_edges((5, 6.5), True, True, scores + 0.13).edges, [5, 6.5])


def test_description_names_models_and_preprocessing():
    assert describe_model_weights({"pls snv": 0.5, "pls": 0.2, "lda snv": 0.3}) == (
        "Blended automatically: PLS (70%), Linear discriminant (30%). Preprocessing: SNV: 80%; No preprocessing: 20%."
    )
