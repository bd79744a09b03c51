"""scikit-learn estimators for ε-voting, the distance-based classifiers and the baseline."""

from typing import Any

from gradestudio.methods.classifiers.registry import get_default_settings
from gradestudio.methods.estimator_base import RegistryClassifier


class EpsilonVotingClassifier(RegistryClassifier):
    """Calibrated ε-voting: per-feature votes combined with fitted weights.

    Parameters
    ----------
    penalty : float, default=1.0
        Ridge penalty on the feature weights.
    thresholds : {"pairwise", "pooled", "consecutive"}, default="pooled"
        The initial ε: the mean absolute difference over all pairs within a grade, its mean over
        the grades, or the mean absolute difference of successive rows.
    tune : bool, default=False
        Whether to tune ε by leave-one-out search.
    by_hand : sequence of dict, default=()
        Per-feature overrides, with the keys "feature", "epsilon", "by_grade", "off" and "held".
    random_state : int, RandomState or None, default=0
        Seed for subsampling, which only large tables need.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "epsilon"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        penalty: float = _defaults["penalty"],
        thresholds: str = _defaults["thresholds"],
        tune: bool = _defaults["tune"],
        by_hand: Any = _defaults["by_hand"],
        random_state: Any = 0,
    ) -> None:
        self.penalty = penalty
        self.thresholds = thresholds
        self.tune = tune
        self.by_hand = by_hand
        self.random_state = random_state


class PaperEpsilonClassifier(RegistryClassifier):
    """ε-voting as published: the grade with the largest mean vote is predicted.

    Parameters
    ----------
    thresholds : {"pairwise", "pooled", "consecutive"}, default="pairwise"
        The initial ε: the mean absolute difference over all pairs within a grade, its mean over
        the grades, or the mean absolute difference of successive rows.
    tune : bool, default=False
        Whether to tune ε by leave-one-out search.
    by_hand : sequence of dict, default=()
        Per-feature overrides, with the keys "feature", "epsilon", "by_grade", "off" and "held".

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "epsilon-paper"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        thresholds: str = _defaults["thresholds"],
        tune: bool = _defaults["tune"],
        by_hand: Any = _defaults["by_hand"],
    ) -> None:
        self.thresholds = thresholds
        self.tune = tune
        self.by_hand = by_hand


class CleanedEpsilonClassifier(PaperEpsilonClassifier):
    """Published ε-voting after eliminating first features and then misclassified samples.

    Parameters
    ----------
    thresholds : {"pairwise", "pooled", "consecutive"}, default="pairwise"
        The initial ε: the mean absolute difference over all pairs within a grade, its mean over
        the grades, or the mean absolute difference of successive rows.
    tune : bool, default=False
        Whether to tune ε by leave-one-out search.
    by_hand : sequence of dict, default=()
        Per-feature overrides, with the keys "feature", "epsilon", "by_grade", "off" and "held".

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "epsilon-cleaned"


class SupportSetClassifier(RegistryClassifier):
    """ε-voting on all sets of `set_size` features. It compares all pairs, so it suits small tables.

    Parameters
    ----------
    set_size : int, default=0
        Features per support set; 0 selects the size by leave-one-out error.
    thresholds : {"pairwise", "pooled", "consecutive"}, default="pooled"
        The initial ε: the mean absolute difference over all pairs within a grade, its mean over
        the grades, or the mean absolute difference of successive rows.
    tune : bool, default=False
        Whether to tune ε by leave-one-out search.
    by_hand : sequence of dict, default=()
        Per-feature overrides, with the keys "feature", "epsilon", "by_grade", "off" and "held".

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "epsilon-support"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        set_size: int = _defaults["set_size"],
        thresholds: str = _defaults["thresholds"],
        tune: bool = _defaults["tune"],
        by_hand: Any = _defaults["by_hand"],
    ) -> None:
        self.set_size = set_size
        self.thresholds = thresholds
        self.tune = tune
        self.by_hand = by_hand


class GravityNeighboursClassifier(RegistryClassifier):
    """k-nearest neighbours, ranked by sample weight divided by squared distance.

    Without sample weights this is ordinary k-NN.

    Parameters
    ----------
    k : int, default=5
        Number of neighbours that vote.
    scaling : {"range", "none"}, default="range"
        Whether to scale each feature to [0, 1].

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "gravity-knn"
    _defaults = get_default_settings(_model_name)

    def __init__(self, k: int = _defaults["k"], scaling: str = _defaults["scaling"]) -> None:
        self.k = k
        self.scaling = scaling


class NearestSpreadClassifier(RegistryClassifier):
    """Nearest-centroid classifier.

    Parameters
    ----------
    rule : {"spread", "centroid", "rms"}, default="spread"
        The score to minimize: distance to the grade's mean divided by the grade's spread,
        distance to the mean, or root-mean-square distance to the grade's samples.
    scaling : {"range", "none"}, default="range"
        Whether to scale each feature to [0, 1].

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    reliability_ : float
        Accuracy on the training samples.
    """

    _model_name = "nearest-spread"
    _defaults = get_default_settings(_model_name)

    def __init__(self, rule: str = _defaults["rule"], scaling: str = _defaults["scaling"]) -> None:
        self.rule = rule
        self.scaling = scaling

    @property
    def reliability_(self) -> float:
        """The accuracy on the training samples, which is optimistic."""
        return float(vars(self.predictor_)["reliability"])


class PotentialsClassifier(RegistryClassifier):
    """The method of potential functions: the grade with the largest summed potential is predicted.

    Parameters
    ----------
    charges : {"plain", "correcting"}, default="plain"
        Equal charges, or error-correcting charges, which depend on the row order.
    narrowness : float, default=100.0
        Decay rate of a potential. Larger values give the nearest samples more influence.
    scaling : {"range", "none"}, default="range"
        Whether to scale each feature to [0, 1].
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "potentials"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        charges: str = _defaults["charges"],
        narrowness: float = _defaults["narrowness"],
        scaling: str = _defaults["scaling"],
        random_state: Any = 0,
    ) -> None:
        self.charges = charges
        self.narrowness = narrowness
        self.scaling = scaling
        self.random_state = random_state


class MajorityClassifier(RegistryClassifier):
    """Baseline that always predicts the most frequent grade.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "majority"

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.poor_score = True
        return tags
