import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_array_equal
from sklearn.utils.estimator_checks import parametrize_with_checks

from gradestudio import methods
from gradestudio.methods.classifiers.registry import CLASSIFIERS

ESTIMATORS = [
    methods.EpsilonVotingClassifier(),
    methods.PaperEpsilonClassifier(),
    methods.ForestClassifier(trees=3),
    methods.GravityNeighboursClassifier(),
    methods.NearestSpreadClassifier(),
    methods.MajorityClassifier(),
    methods.CleanedEpsilonClassifier(),
    methods.SupportSetClassifier(),
    methods.AutoClassifier(),
    methods.PotentialsClassifier(),
    methods.TreeClassifier(),
    methods.ExtraTreesClassifier(trees=3),
    methods.BoostingClassifier(trees=5),
    methods.NetworkClassifier(epochs=20),
    methods.SupportVectorClassifier(),
    methods.LogisticClassifier(),
    methods.DiscriminantClassifier(),
    methods.OneVersusOneClassifier(),
    methods.KernelRidgeClassifier(),
    methods.KernelRidgeRegressor(),
    methods.OrdinalClassifier(),
    methods.PlsClassifier(),
    methods.PlsRegressor(),
]
pytestmark = pytest.mark.usefixtures("small_candidates")
EXPECTED_FAILED_CHECKS = {"check_sample_weight_equivalence_on_dense_data": "weights are confidences"}


@parametrize_with_checks(ESTIMATORS)
def test_scikit_learn_estimator_checks(estimator, check):
    # scikit-learn's `expected_failed_checks` would run this slow check, and then ignore its outcome.
    if reason := EXPECTED_FAILED_CHECKS.get(check.func.__name__):
        pytest.xfail(reason)
    check(estimator)


@pytest.mark.parametrize("estimator", ESTIMATORS, ids=repr)
def test_defaults_match_the_registry(estimator):
    name, settings = type(estimator)()._get_name_and_settings()
    defaults = CLASSIFIERS[name].resolve_settings({})
    assert settings == ({"scaling": defaults["scaling"]} if CLASSIFIERS[name].base else defaults)


@pytest.mark.parametrize("dtype", ["category", "str", object])
@pytest.mark.parametrize("estimator", ESTIMATORS[:3], ids=repr)
def test_frames_with_text_and_missing_values(estimator, dtype):
    frame = pd.DataFrame(
        {
            "colour": pd.Series(["red", "green", "brown"] * 20 + [None], dtype=dtype),
            "mass": pd.array([1.0, None] * 30 + [2.0], dtype="Float64"),
        }
    )
    original_frame = frame.copy()
    estimator.fit(frame, ["I", "II", "III"] * 20 + ["I"])
    pd.testing.assert_frame_equal(frame, original_frame)
    new_frame = pd.DataFrame({"colour": ["brown", "red", "blue", None], "mass": np.nan})
    assert estimator.predict(new_frame)[:2].tolist() == ["III", "I"]
    assert_array_equal(*estimator.predict_proba(new_frame)[2:])
    with pytest.raises(ValueError, match="feature names"):
        estimator.predict(new_frame[["mass", "colour"]])


def test_every_export_is_listed_and_loads():
    for name in methods.__all__:
        assert name in dir(methods)
        assert getattr(methods, name).__name__ == name
    assert not hasattr(methods, "NoSuchClassifier")
