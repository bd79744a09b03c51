"""Feature searches as scikit-learn selectors. A categorical column is kept or dropped as a unit."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Self

from numpy.typing import ArrayLike
from sklearn.feature_selection import SelectorMixin
from sklearn.utils.validation import check_is_fitted

from gradestudio.core.arrays import Bools
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.estimator_base import TableEstimator
from gradestudio.methods.selection.spec import DEFAULT_SELECTION_MODEL, SearchMethod, SearchSpec
from gradestudio.methods.selection.subset_search import select_subset

type FeatureIdentifiers = Sequence[int | str]


class _Selector(SelectorMixin, TableEstimator):  # type: ignore[misc]
    """Base class of the selectors; a subclass sets `_method`."""

    _method: ClassVar[SearchMethod]

    def __init__(
        self,
        n_features: int | None = None,
        *,
        model: str = DEFAULT_SELECTION_MODEL,
        settings: Mapping[str, object] | None = None,
        forced: FeatureIdentifiers = (),
        banned: FeatureIdentifiers = (),
        random_state: Any = 0,
    ) -> None:
        self.n_features = n_features
        self.model = model
        self.settings = settings
        self.forced = forced
        self.banned = banned
        self.random_state = random_state

    def fit(self, X: Any, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        """Select features and return the fitted selector.

        Parameters
        ----------
        X : array-like or DataFrame of shape (n_samples, n_features)
            Feature values; NaN is missing.
        y : array-like of shape (n_samples,)
            Grade of each sample.
        sample_weight : array-like of shape (n_samples,), optional
            Confidence in each sample's grade.

        Returns
        -------
        self
        """
        data = self._build_training_set(X, y, sample_weight)
        search = SearchSpec(
            method=self._method,
            learner=RegistryLearner(self.model, self.settings, self._get_seed()),
            forced=self._resolve_indices(self.forced),
            banned=self._resolve_indices(self.banned),
            floating=getattr(self, "floating", False),
        )
        if self.n_features is not None:
            search = replace(search, min_size=self.n_features, max_size=self.n_features)
        self.support_, self.criterion_ = select_subset(data, search, self.n_features)
        return self

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags

    def _get_support_mask(self) -> Bools:
        check_is_fitted(self, "support_")
        return self.support_

    def _resolve_indices(self, features: FeatureIdentifiers) -> tuple[int, ...]:
        """Convert column names to indices; an unknown name becomes -1, which `fit` rejects."""
        index_by_name = {name: index for index, name in enumerate(getattr(self, "feature_names_in_", ()))}
        return tuple(index_by_name.get(feature, -1) if isinstance(feature, str) else feature for feature in features)


class RankingSelector(_Selector):
    """Select the features with the largest individual separation Φ (algorithm A1).

    Parameters
    ----------
    n_features : int, optional
        Number of features to keep. By default, the smallest number whose cross-validated accuracy
        is within one standard error of the best.
    model : str, default="nearest-spread"
        Name of the classifier that scores the subset sizes.
    settings : mapping, optional
        Settings of that classifier.
    forced, banned : sequence of int or str, default=()
        Features that are always or never selected, as indices or DataFrame column names.
    random_state : int, RandomState or None, default=0
        Seed of the folds and of all other random choices.

    Attributes
    ----------
    support_ : ndarray of shape (n_features_in_,)
        Boolean mask of the selected features.
    criterion_ : float
        Φ of the subset: its between-grade scatter divided by its within-grade scatter.
    """

    _method = "ranking"


class ExactSelector(_Selector):
    """Select the subset with the largest separation Φ exactly (algorithm A2).

    Parameters
    ----------
    n_features : int, optional
        Number of features to keep. By default, the smallest number whose cross-validated accuracy
        is within one standard error of the best.
    model : str, default="nearest-spread"
        Name of the classifier that scores the subset sizes.
    settings : mapping, optional
        Settings of that classifier.
    forced, banned : sequence of int or str, default=()
        Features that are always or never selected, as indices or DataFrame column names.
    random_state : int, RandomState or None, default=0
        Seed of the folds and of all other random choices.

    Attributes
    ----------
    support_ : ndarray of shape (n_features_in_,)
        Boolean mask of the selected features.
    criterion_ : float
        Φ of the subset: its between-grade scatter divided by its within-grade scatter.
    """

    _method = "exact"


class RandomSearchSelector(_Selector):
    """Maximize the separation Φ by random search with adaptation (algorithm A3).

    Parameters
    ----------
    n_features : int, optional
        Number of features to keep. By default, the smallest number whose cross-validated accuracy
        is within one standard error of the best.
    model : str, default="nearest-spread"
        Name of the classifier that scores the subset sizes.
    settings : mapping, optional
        Settings of that classifier.
    forced, banned : sequence of int or str, default=()
        Features that are always or never selected, as indices or DataFrame column names.
    random_state : int, RandomState or None, default=0
        Seed of the folds and of all other random choices.

    Attributes
    ----------
    support_ : ndarray of shape (n_features_in_,)
        Boolean mask of the selected features.
    criterion_ : float
        Φ of the subset: its between-grade scatter divided by its within-grade scatter.
    """

    _method = "random"


class _SequentialSelector(_Selector):
    def __init__(
        self,
        n_features: int | None = None,
        *,
        floating: bool = True,
        model: str = DEFAULT_SELECTION_MODEL,
        settings: Mapping[str, object] | None = None,
        forced: FeatureIdentifiers = (),
        banned: FeatureIdentifiers = (),
        random_state: Any = 0,
    ) -> None:
        super().__init__(
            n_features, model=model, settings=settings, forced=forced, banned=banned, random_state=random_state
        )
        self.floating = floating


class ForwardSelector(_SequentialSelector):
    """Repeatedly add the feature that raises cross-validated accuracy most.

    Parameters
    ----------
    n_features : int, optional
        Number of features to keep. By default, the smallest number whose cross-validated accuracy
        is within one standard error of the best.
    floating : bool, default=True
        Whether the search may revert earlier steps (Pudil et al. 1994).
    model : str, default="nearest-spread"
        Name of the classifier that scores subsets and sizes.
    settings : mapping, optional
        Settings of that classifier.
    forced, banned : sequence of int or str, default=()
        Features that are always or never selected, as indices or DataFrame column names.
    random_state : int, RandomState or None, default=0
        Seed of the folds and of all other random choices.

    Attributes
    ----------
    support_ : ndarray of shape (n_features_in_,)
        Boolean mask of the selected features.
    criterion_ : float
        Inner cross-validated accuracy of the subset, which is optimistic.
    """

    _method = "forward"


class BackwardSelector(_SequentialSelector):
    """Repeatedly remove the feature whose removal lowers cross-validated accuracy least.

    Parameters
    ----------
    n_features : int, optional
        Number of features to keep. By default, the smallest number whose cross-validated accuracy
        is within one standard error of the best.
    floating : bool, default=True
        Whether the search may revert earlier steps (Pudil et al. 1994).
    model : str, default="nearest-spread"
        Name of the classifier that scores subsets and sizes.
    settings : mapping, optional
        Settings of that classifier.
    forced, banned : sequence of int or str, default=()
        Features that are always or never selected, as indices or DataFrame column names.
    random_state : int, RandomState or None, default=0
        Seed of the folds and of all other random choices.

    Attributes
    ----------
    support_ : ndarray of shape (n_features_in_,)
        Boolean mask of the selected features.
    criterion_ : float
        Inner cross-validated accuracy of the subset, which is optimistic.
    """

    _method = "backward"
