"""Spectral preprocessing against SciPy and plain least squares."""

import pickle

import numpy as np
import pytest
from scipy import signal, stats

from gradestudio.core.errors import DataError, ModelError
from gradestudio.methods.classifiers.core.predictor import serialize_predictor
from gradestudio.methods.classifiers.deserialization import deserialize_predictor
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.feature_blocks import FeatureBlock
from gradestudio.methods.spectra.predictor import fit_preprocessed
from gradestudio.methods.spectra.preprocessing import fit_pipeline

POSITIONS = np.arange(850.0, 1150, 2)
RNG = np.random.default_rng(0)
X = np.sin(POSITIONS / 20) * RNG.uniform(1, 2, (30, 1)) + RNG.normal(4, 0.1, (30, len(POSITIONS)))


def preprocess(steps, x=X, positions=POSITIONS):
    return fit_pipeline(steps, x, positions).transform(x)


@pytest.mark.parametrize("parameters", [(3, 1, 0), (11, 2, 1), (15, 2, 2), (21, 5, 3), (149, 3, 1)])
def test_savgol_equals_scipy(parameters):
    result = preprocess(["savgol:{}:{}:{}".format(*parameters)])
    np.testing.assert_allclose(result, signal.savgol_filter(X, *parameters), atol=1e-9)


def test_snv_detrend_and_absorbance_equal_scipy():
    np.testing.assert_allclose(preprocess(["snv"]), stats.zscore(X, axis=1, ddof=1), atol=1e-12)
    np.testing.assert_allclose(preprocess(["detrend"]), signal.detrend(X), atol=1e-12)
    np.testing.assert_allclose(preprocess(["absorbance"]), np.log10(1 / X), atol=1e-12)


@pytest.mark.parametrize(("step", "order"), [("msc", 0), ("emsc", 2)])
def test_scatter_correction_uses_the_training_mean(step, order):
    baseline = np.vander(np.linspace(-1, 1, len(POSITIONS)), order + 1)
    coefficients = np.linalg.lstsq(np.column_stack([X[:20].mean(axis=0), baseline]), X[20:].T)[0]
    expected = (X[20:].T - baseline @ coefficients[1:]) / coefficients[0]
    np.testing.assert_allclose(fit_pipeline([step], X[:20], POSITIONS).transform(X[20:]), expected.T, atol=1e-10)


def test_derivative_is_exact_on_uneven_and_descending_axes():
    positions = np.cumsum(RNG.uniform(1, 2, 90))
    expected = 2 * positions * np.median(np.diff(positions))
    for order in (slice(None), slice(None, None, -1)):
        result = preprocess(["savgol:7:2:1"], positions[None, order] ** 2, positions[order])
        np.testing.assert_allclose(result[0], expected[order], rtol=1e-8)


def test_filter_does_not_cross_an_excluded_interval():
    result = preprocess(["range:850:900:1100:1000", "savgol:7:2:1"])
    expected = [signal.savgol_filter(X[:, channels], 7, 2, 1) for channels in (slice(26), slice(75, 126))]
    np.testing.assert_allclose(result, np.hstack(expected), atol=1e-10)


def test_missing_and_flat_spectra():
    x = X[:3].copy()
    x[0, 5], x[1], x[2] = np.nan, np.nan, 0.1
    assert preprocess([], x)[0, 5] == pytest.approx(x[0, [4, 6]].mean())
    for step in ("snv", "emsc"):
        assert np.isfinite(preprocess([step], x)).all(axis=1).tolist() == [True, False, True]


@pytest.mark.parametrize(
    ("steps", "message"),
    [
        (["svn"], "not a preprocessing step"),
        (["snv:2"], "Write the step"),
        (["range:900"], "Write the step"),
        (["savgol:inf"], "Write the step"),
        (["savgol:10"], "odd number"),
        (["savgol:5:2:3"], "derivative cannot exceed"),
        (["detrend:40"], "at most 6"),
        (["range:1:2"], "runs from 850 to 1148"),
        (["range:850:856", "savgol"], "at least 11 channels"),
        (["snv", "absorbance"], "zero or negative"),
    ],
)
def test_invalid_steps_are_named(steps, message):
    with pytest.raises(DataError, match=message):
        fit_pipeline(steps, X, POSITIONS)


def test_preprocessed_predictor_round_trip():
    block = FeatureBlock("spectrum", np.arange(len(POSITIONS)), POSITIONS)
    data = TrainingSet(X, np.arange(30) % 2, np.ones(30), 2, (0,) * len(POSITIONS), blocks=(block,))
    predictor = fit_preprocessed(["msc", "range:900:920", "savgol:5:2:1"], RegistryLearner("lda"), data)
    expected = predictor.predict_probabilities(X)
    description, arrays = serialize_predictor(predictor)
    for restored in (deserialize_predictor(description, arrays), pickle.loads(pickle.dumps(predictor))):
        np.testing.assert_array_equal(restored.predict_probabilities(X), expected)
    description["transform"]["pipelines"][0]["steps"][2] = "savgol:99:2:1"
    with pytest.raises(ModelError):
        deserialize_predictor(description, arrays)
