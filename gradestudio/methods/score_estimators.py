"""scikit-learn estimators for the score models."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import RegressorMixin
from sklearn.utils import check_array, check_consistent_length, column_or_1d

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import fit_classifier, get_default_settings
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.estimator_base import RegistryClassifier, RegistryEstimator
from gradestudio.methods.feature_blocks import FeatureBlock
from gradestudio.methods.score_scale import ScoreScale, ValuePrediction

_PLS_DEFAULTS = get_default_settings("pls")
_KERNEL_RIDGE_DEFAULTS = get_default_settings("kernel-ridge")


class _ScoreEstimator(RegistryEstimator):
    """Adds the parameter `spectrum`, which describes the data and is no setting of the model."""

    spectrum: bool

    def _build_training_set(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None) -> TrainingSet:
        data = super()._build_training_set(X, y, sample_weight)
        if not self.spectrum:
            return data
        channels = np.flatnonzero(~data.is_category)
        return replace(data, blocks=(FeatureBlock("spectrum", channels, channels.astype(np.float64)),))

    def _get_name_and_settings(self) -> tuple[str, dict[str, Any]]:
        name, settings = super()._get_name_and_settings()
        return name, {key: settings[key] for key in get_default_settings(name)}


class ScoreRegressor(RegressorMixin, _ScoreEstimator):  # type: ignore[misc]
    """A score model as a regressor."""

    def fit(
        self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None, groups: ArrayLike | None = None
    ) -> Self:
        """Fit the regression.

        Parameters
        ----------
        X : array-like or DataFrame of shape (n_samples, n_features)
            Feature values. NaN is a missing value; text and category columns are categorical.
        y : array-like of shape (n_samples,)
            Scores.
        sample_weight : array-like of shape (n_samples,), optional
            Confidence in each score.
        groups : array-like of shape (n_samples,), optional
            Samples with the same label, such as scans of one object, are held out together.

        Returns
        -------
        self
        """
        if y is None:
            raise ValueError(f"{type(self).__name__} requires y to be passed, but the target y is None")
        scores = column_or_1d(check_array(y, ensure_2d=False, dtype=np.float64, input_name="y"), warn=True)
        if len(distinct_scores := np.unique(scores)) < 2:
            raise DataError(tr("Training needs more than one sample, and at least two different scores."))
        # The two grades only stratify the inner folds.
        scale = ScoreScale(distinct_scores[[(len(distinct_scores) - 1) // 2]], False)
        data = self._build_training_set(X, scale.assign_grades(scores), sample_weight)
        del self.classes_
        data = replace(data, ordered=True, scores=scores, score_scale=scale)
        if groups is not None:
            check_consistent_length(scores, groups)
            data = replace(data, groups=np.unique(column_or_1d(groups), return_inverse=True)[1])
        name, settings = self._get_name_and_settings()
        self.predictor_ = fit_classifier(name, data, settings, self._get_seed())
        return self

    def predict(self, X: Any) -> Floats:
        """Predict the score of each row.

        Parameters
        ----------
        X : array-like or DataFrame of shape (n_samples, n_features)
            The same features as in `fit`.

        Returns
        -------
        ndarray of shape (n_samples,)
            The predicted scores.
        """
        return self._predict_values(X).value

    def predict_interval(self, X: Any) -> Floats:
        """Predict the interval that holds the score of each row with a probability of 95%.

        Parameters
        ----------
        X : array-like or DataFrame of shape (n_samples, n_features)
            The same features as in `fit`.

        Returns
        -------
        ndarray of shape (n_samples, 2)
            The lower and upper bounds.
        """
        return np.column_stack(self._predict_values(X)[1:])

    def _predict_values(self, X: Any) -> ValuePrediction:
        x = self._validate_features(X)
        prediction = self.predictor_.predict_values(x)
        assert prediction is not None, f"{self._model_name!r} is not a score model"
        return prediction


class _PlsParameters(_ScoreEstimator):
    _model_name = "pls"

    def __init__(
        self,
        components: int = _PLS_DEFAULTS["components"],
        spectrum: bool = False,
        choose_preprocessing: bool = _PLS_DEFAULTS["choose_preprocessing"],
        random_state: Any = 0,
    ) -> None:
        self.components = components
        self.spectrum = spectrum
        self.choose_preprocessing = choose_preprocessing
        self.random_state = random_state


class _KernelRidgeParameters(_ScoreEstimator):
    _model_name = "kernel-ridge"

    def __init__(
        self,
        landmarks: int = _KERNEL_RIDGE_DEFAULTS["landmarks"],
        spectrum: bool = False,
        choose_preprocessing: bool = _KERNEL_RIDGE_DEFAULTS["choose_preprocessing"],
        random_state: Any = 0,
    ) -> None:
        self.landmarks = landmarks
        self.spectrum = spectrum
        self.choose_preprocessing = choose_preprocessing
        self.random_state = random_state


class PlsRegressor(ScoreRegressor, _PlsParameters):
    """Partial least squares regression with a prediction interval.

    Parameters
    ----------
    components : int, default=0
        Number of components; 0 selects up to 20 by cross-validation.
    spectrum : bool, default=False
        Whether the numeric features are the channels of one evenly spaced spectrum. Otherwise each is standardized.
    choose_preprocessing : bool, default=True
        Whether to try scatter corrections and derivatives on a spectrum.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    predictor_ : Predictor
        The fitted model.
    """


class PlsClassifier(RegistryClassifier, _PlsParameters):
    """Partial least squares discriminant analysis (PLS-DA) with calibrated probabilities.

    Parameters
    ----------
    components : int, default=0
        Number of components; 0 selects up to 20 by cross-validation.
    spectrum : bool, default=False
        Whether the numeric features are the channels of one evenly spaced spectrum. Otherwise each is standardized.
    choose_preprocessing : bool, default=True
        Whether to try scatter corrections and derivatives on a spectrum.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """


class KernelRidgeRegressor(ScoreRegressor, _KernelRidgeParameters):
    """An average of cross-validated linear and Gaussian-kernel ridge regressions, with a prediction interval.

    Parameters
    ----------
    landmarks : int, default=1000
        Maximum number of samples that the kernel stores.
    spectrum : bool, default=False
        Whether the numeric features are the channels of one evenly spaced spectrum. Otherwise each is standardized.
    choose_preprocessing : bool, default=True
        Whether to try scatter corrections and derivatives on a spectrum.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    predictor_ : Predictor
        The fitted model.
    """


class KernelRidgeClassifier(RegistryClassifier, _KernelRidgeParameters):
    """Kernel ridge regression on grade indicators, with calibrated probabilities.

    Parameters
    ----------
    landmarks : int, default=1000
        Maximum number of samples that the kernel stores.
    spectrum : bool, default=False
        Whether the numeric features are the channels of one evenly spaced spectrum. Otherwise each is standardized.
    choose_preprocessing : bool, default=True
        Whether to try scatter corrections and derivatives on a spectrum.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """


class OrdinalClassifier(RegistryClassifier, _ScoreEstimator):
    """Proportional-odds logistic regression.

    Parameters
    ----------
    order : sequence, optional
        The labels in the order of the scale, which `classes_` then follows. By default they are sorted.
    spectrum : bool, default=False
        Whether the numeric features are the channels of one evenly spaced spectrum. Otherwise each is standardized.
    choose_preprocessing : bool, default=True
        Whether to try scatter corrections and derivatives on a spectrum.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "ordinal"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        order: Sequence[Any] | None = None,
        spectrum: bool = False,
        choose_preprocessing: bool = _defaults["choose_preprocessing"],
        random_state: Any = 0,
    ) -> None:
        self.order = order
        self.spectrum = spectrum
        self.choose_preprocessing = choose_preprocessing
        self.random_state = random_state

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True  # scikit-learn's test classes have no order.
        return tags

    def _build_training_set(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None) -> TrainingSet:
        data = replace(super()._build_training_set(X, y, sample_weight), ordered=True)
        if self.order is None:
            return data
        ranks = {label: rank for rank, label in enumerate(self.order)}
        if unknown_labels := [label for label in self.classes_ if label not in ranks]:
            raise DataError(tr("The grade “{grade}” is missing from the order.", grade=unknown_labels[0]))
        permutation = np.argsort([ranks[label] for label in self.classes_])
        self.classes_ = self.classes_[permutation]
        return replace(data, y=np.argsort(permutation)[data.y])
