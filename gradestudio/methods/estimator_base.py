"""Base classes of the scikit-learn estimators.

They accept missing values, and pandas frames with categorical or text columns. A sample weight is the confidence in the
sample's grade, not a repeat count.
"""

from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_array, check_consistent_length, check_random_state, column_or_1d
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from gradestudio.core.arrays import Array, Floats
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import fit_classifier
from gradestudio.methods.dataset import TrainingSet


class TableEstimator(BaseEstimator):  # type: ignore[misc]
    """Base class of the classifiers and selectors: converts scikit-learn arguments to arrays."""

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        return tags

    def _build_training_set(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None) -> TrainingSet:
        validate_data(self, X, y, skip_check_array=True)
        self.categories_ = _find_category_levels(X)
        x = self._encode_features(X)
        labels = column_or_1d(check_array(y, ensure_2d=False, dtype=None, input_name="y"), warn=True)
        check_classification_targets(labels)
        weights = np.ones(len(x)) if sample_weight is None else np.asarray(sample_weight, float)
        if weights.ndim != 1:
            raise DataError(tr("There must be one weight for each sample."))
        check_consistent_length(x, labels, weights)
        self.classes_, grades = np.unique(labels, return_inverse=True)
        levels = tuple(len(self.categories_.get(index, ())) for index in range(x.shape[1]))
        return TrainingSet(x, grades, weights, len(self.classes_), levels)

    def _get_seed(self) -> int:
        seed = getattr(self, "random_state", 0)
        return seed if isinstance(seed, int) else int(check_random_state(seed).randint(2**31 - 1))

    def _encode_features(self, X: Any) -> Floats:
        if self.categories_:
            X = pd.DataFrame(X).copy(deep=False)
            for index, levels in self.categories_.items():
                codes = levels.get_indexer(X.iloc[:, index].astype(object))
                X.isetitem(index, np.where(codes < 0, np.nan, codes))
        return np.asarray(check_array(X, dtype=np.float64, ensure_all_finite="allow-nan", estimator=self))


class RegistryEstimator(TableEstimator):
    """A registered model as an estimator. Its parameters are the settings of `_model_name`."""

    _model_name: ClassVar[str]

    def _get_name_and_settings(self) -> tuple[str, dict[str, Any]]:
        settings = self.get_params()
        settings.pop("random_state", None)
        return self._model_name, settings

    def _validate_features(self, X: Any) -> Floats:
        check_is_fitted(self, "predictor_")
        if not self.categories_ and not isinstance(X, pd.DataFrame):
            X = self._encode_features(X)
        validate_data(self, X, reset=False, skip_check_array=True)
        return self._encode_features(X)


class RegistryClassifier(ClassifierMixin, RegistryEstimator):  # type: ignore[misc]
    """A registered model as a classifier."""

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Fit the classifier.

        Parameters
        ----------
        X : array-like or DataFrame of shape (n_samples, n_features)
            Feature values. NaN is a missing value; text and category columns are categorical.
        y : array-like of shape (n_samples,)
            Grade labels.
        sample_weight : array-like of shape (n_samples,), optional
            Confidence in each label.

        Returns
        -------
        self
        """
        data = self._build_training_set(X, y, sample_weight)
        name, settings = self._get_name_and_settings()
        self.predictor_ = fit_classifier(name, data, settings, self._get_seed())
        return self

    def predict(self, X: Any) -> Array:
        """Predict the grade of each row.

        Parameters
        ----------
        X : array-like or DataFrame of shape (n_samples, n_features)
            The same features as in `fit`.

        Returns
        -------
        ndarray of shape (n_samples,)
            Labels from `classes_`.
        """
        x = self._validate_features(X)
        return np.asarray(self.classes_[self.predictor_.predict(x).grades])

    def predict_proba(self, X: Any) -> Floats:
        """Predict the probability of each grade.

        Parameters
        ----------
        X : array-like or DataFrame of shape (n_samples, n_features)
            The same features as in `fit`.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            Probabilities in the order of `classes_`. Each row sums to 1.
        """
        x = self._validate_features(X)
        return self.predictor_.predict_probabilities(x)


def _find_category_levels(X: Any) -> dict[int, pd.Index[Any]]:
    """Return the levels of each categorical or text column, keyed by column index."""
    if not isinstance(X, pd.DataFrame):
        return {}
    return {
        index: pd.Index(sorted(column.dropna().unique(), key=str), dtype=object)
        for index, (_, column) in enumerate(X.infer_objects().items())
        if column.dtype.kind == "O"
    }
