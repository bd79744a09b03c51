"""Contract tests for every registered classifier."""

import copy
import json
import pickle
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from gradestudio.core.errors import DataError, ModelError
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskCancelledError, TaskContext
from gradestudio.methods.classifiers.core.predictor import serialize_predictor
from gradestudio.methods.classifiers.deserialization import deserialize_predictor
from gradestudio.methods.classifiers.majority import MajorityPredictor
from gradestudio.methods.classifiers.registry import CLASSIFIERS, RegistryLearner, fit_classifier
from gradestudio.methods.folds import make_folds
from gradestudio.methods.validation import cross_validate

# One-versus-one rules differ only in aggregation, so one rule per base learner is enough.
_ONE_VS_ONE_NAMES = {"ovo-drcw-tree", "ovo-dcs-network", "ovo-vote-svm"}
NAMES = [name for name, spec in CLASSIFIERS.items() if not spec.base or name in _ONE_VS_ONE_NAMES]
pytestmark = pytest.mark.usefixtures("small_candidates")
parametrize_classifiers = pytest.mark.parametrize("name", NAMES)


def fit_ordinal(data, context=DEFAULT_CONTEXT):
    return RegistryLearner("ordinal")(replace(data, ordered=True), context)


def build_fast_learner(name):
    if name == "ordinal":
        return fit_ordinal
    size_settings = {"trees", "epochs"} & CLASSIFIERS[name].resolve_settings({}).keys()
    return RegistryLearner(name, dict.fromkeys(size_settings, 6))


@parametrize_classifiers
def test_probabilities_are_valid_and_survive_serialization(name, make_messy_data):
    model, x = build_fast_learner(name)(make_messy_data(0)), make_messy_data(1).x
    probabilities = model.predict_probabilities(x)
    assert_allclose(probabilities.sum(axis=1), 1)
    assert probabilities.min() >= 0
    assert not probabilities[:, 2].any()
    assert_allclose(model.predict(x).confidence, probabilities.max(axis=1))
    assert_allclose(model.predict_probabilities(x[5:6]), probabilities[5:6])
    assert model.predict_probabilities(x[:0]).shape == (0, 5)
    description, arrays = serialize_predictor(model)
    restored = deserialize_predictor(json.loads(json.dumps(description)), arrays)
    for loaded_model in (restored, pickle.loads(pickle.dumps(model))):
        assert_array_equal(loaded_model.predict_probabilities(x), probabilities)


@parametrize_classifiers
def test_row_order_memory_order_and_cores_change_nothing(name, make_messy_data):
    data = make_messy_data(3)
    rows = np.random.default_rng(0).permutation(len(data))
    shuffled = replace(data.take(rows), x=np.asfortranarray(data.x[rows]))
    first = cross_validate(data, build_fast_learner(name), make_folds(data), TaskContext(max_threads=1))
    second = cross_validate(shuffled, build_fast_learner(name), make_folds(shuffled), TaskContext(max_threads=12))
    assert_array_equal(second.predicted, first.predicted[:, rows])
    assert_array_equal(second.probabilities, first.probabilities[:, rows])


@parametrize_classifiers
def test_block_size_does_not_change_predictions(name, make_messy_data, monkeypatch):
    model, x = build_fast_learner(name)(make_messy_data(0)), make_messy_data(1).x
    expected = model.predict_probabilities(x)
    monkeypatch.setattr(type(model), "block_rows", 17)
    assert_allclose(model.predict_probabilities(x, TaskContext(max_threads=3)), expected)
    assert_array_equal(model.predict(x).grades, model.decide_grades(expected).grades)
    single_predictions = np.hstack([model.predict(sample[None]) for sample in x[:30]])
    assert_allclose(single_predictions, model.decide_grades(expected[:30]))


@parametrize_classifiers
def test_an_unseen_level_counts_as_missing(name, make_messy_data):
    model, x = build_fast_learner(name)(make_messy_data(0)), make_messy_data(1).x
    unseen, missing = x.copy(), x.copy()
    unseen[:, 3], missing[:, 3] = 6, np.nan
    assert_array_equal(model.predict_probabilities(unseen), model.predict_probabilities(missing))


@parametrize_classifiers
def test_untrainable_data_is_rejected(name, make_messy_data):
    data = make_messy_data(0)
    for change, message in [
        ({"y": np.zeros_like(data.y)}, "one grade"),
        ({"weights": (data.y == 1) * 1.0}, "one grade"),
        ({"weights": -data.weights}, "negative"),
        ({"x": np.where(np.arange(7) == 1, -np.inf, data.x)}, "number 2 holds an infinite"),
        ({"x": np.where(np.arange(7) == 1, 1e308, data.x)}, "number 2 holds an infinite"),
        ({"x": np.where(np.isnan(data.x), np.nan, 1)}, "No feature"),
        ({"x": data.x[:, :0], "levels": ()}, "No feature"),
    ]:
        with pytest.raises(DataError, match=message):
            fit_classifier(name, replace(data, **change))
    model = build_fast_learner(name)(data)
    with pytest.raises(DataError, match="infinite"):
        model.predict(np.full((1, 7), np.inf))
    with pytest.raises(DataError, match="7 features"):
        model.predict(np.zeros((1, 6)))


@pytest.mark.parametrize("name", sorted(set(NAMES) - {"majority"}))
def test_cancellation_is_checked_during_training(name, make_messy_data):
    fractions = []
    context = TaskContext(lambda fraction, text: fractions.append(fraction), is_cancelled=lambda: len(fractions) > 0)
    with pytest.raises(TaskCancelledError):
        cross_validate(make_messy_data(0), build_fast_learner(name), make_folds(make_messy_data(0)), context)


def iter_damaged_arrays(array):
    yield from (array[:-1], array[:0], array[None], array[::-1], array.astype("U3"), array * 0)
    for value in (-1, 0, 1, 2**30, np.nan, 1e300) if array.dtype.kind == "f" else (-1, 0, 2**30):
        for index in {0, array.size // 2, array.size - 1} if array.size else ():
            changed = array.copy()
            with np.errstate(over="ignore"):
                changed.flat[index] = value
            yield changed


def iter_damaged_descriptions(description):
    for key, value in description.items():
        yield {other_key: other_value for other_key, other_value in description.items() if other_key != key}
        for invalid in (None, -1, 3, "majority", "trees", [], {}, [[1]], copy.deepcopy(description)):
            yield description | {key: invalid}
        if isinstance(value, dict):
            yield from (description | {key: inner} for inner in iter_damaged_descriptions(value))


@parametrize_classifiers
def test_damaged_model_is_rejected_or_safe_to_use(name, make_messy_data):
    data = make_messy_data(0)
    description, arrays = serialize_predictor(build_fast_learner(name)(data))
    cases = [(invalid, arrays) for invalid in [None, [], *iter_damaged_descriptions(description)]]
    for key, array in arrays.items():
        cases += [(description, arrays | {key: invalid}) for invalid in iter_damaged_arrays(array)]
    rejected_count = 0
    for case in cases:
        try:
            model = deserialize_predictor(*case)
        except ModelError:
            rejected_count += 1
        else:
            x = np.resize(data.x, (9, model.n_features))
            assert_allclose(model.predict_probabilities(x).sum(axis=1), 1)
            assert model.grade_counts[model.predict(x[:1]).grades]
    assert rejected_count > len(cases) / 2


def test_damaged_field_is_named_in_the_error_notes(make_messy_data):
    description, arrays = serialize_predictor(build_fast_learner("lda")(make_messy_data(0)))
    arrays["predictor.preparation.spans"] = np.ones(1)
    with pytest.raises(ModelError) as error:
        deserialize_predictor(description, arrays)
    assert error.value.__notes__[0].startswith("invalid field: spans is float64 (1,)")
    assert error.value.__notes__[1:] == ["in Preprocessor", "in SoftmaxPredictor"]


def test_ties_go_to_the_larger_grade_then_the_earlier():
    model = MajorityPredictor(1, np.array([2, 5, 5, 0]))
    probabilities = [[0.5 + 1e-12, 0, 0.5, 0], [0.2, 0.4, 0.4, 0], [0.5 + 1e-6, 0.5, 0, 0], [0] * 4]
    assert model.decide_grades(np.array(probabilities)).grades.tolist() == [2, 1, 0, 1]


@pytest.mark.parametrize(
    ("name", "settings", "message"),
    [
        ("oracle", {}, "no model named oracle"),
        ("forest", {"tres": 5}, "no setting tres"),
        ("forest", {"trees": 2.5}, "whole number from 1"),
        ("epsilon", {"penalty": float("nan")}, "number from"),
        ("epsilon-paper", {"thresholds": "wide"}, "pairwise, pooled"),
    ],
)
def test_invalid_settings_are_named_in_the_error(make_messy_data, name, settings, message):
    with pytest.raises(DataError, match=message):
        fit_classifier(name, make_messy_data(0), settings)


def test_heavy_libraries_load_only_when_needed(make_messy_data):
    script = """
import pickle, sys
from gradestudio.methods import cross_validate, make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner
data, forest = pickle.load(sys.stdin.buffer)
for name in ("epsilon", "epsilon-paper", "majority"):
    cross_validate(data, RegistryLearner(name), make_folds(data))
assert not {"numba", "pandas", "scipy", "sklearn"} & sys.modules.keys()
pickle.loads(forest).predict(data.x)
assert "sklearn" not in sys.modules
"""
    payload = pickle.dumps((make_messy_data(0), pickle.dumps(build_fast_learner("forest")(make_messy_data(0)))))
    subprocess.run([sys.executable, "-c", script], input=payload, check=True)
