"""scikit-learn estimators for the general-purpose and one-versus-one classifiers."""

from typing import Any

from gradestudio.methods.classifiers.core.predictor import get_model_weights
from gradestudio.methods.classifiers.registry import get_default_settings
from gradestudio.methods.classifiers.registry.general import SCALING_SETTING
from gradestudio.methods.classifiers.registry.one_vs_one import format_one_vs_one_name
from gradestudio.methods.estimator_base import RegistryClassifier


class AutoClassifier(RegistryClassifier):
    """Evaluates several classifiers by inner cross-validation, and blends or selects the best.

    Parameters
    ----------
    blend : bool, default=True
        Whether to average several classifiers instead of selecting one.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    chosen_ : dict of str to float
        The weight of each model name in the blend.
    """

    _model_name = "auto"
    _defaults = get_default_settings(_model_name)

    def __init__(self, blend: bool = _defaults["blend"], random_state: Any = 0) -> None:
        self.blend = blend
        self.random_state = random_state

    @property
    def chosen_(self) -> dict[str, float]:
        """The weight of each model name in the blend."""
        return get_model_weights(self.predictor_)


class TreeClassifier(RegistryClassifier):
    """A decision tree with entropy splits and calibrated probabilities.

    Parameters
    ----------
    leaf_samples : int, default=2
        Minimum number of samples in a leaf.
    depth : int, default=100
        Maximum depth of the tree.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "tree"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self, leaf_samples: int = _defaults["leaf_samples"], depth: int = _defaults["depth"], random_state: Any = 0
    ) -> None:
        self.leaf_samples = leaf_samples
        self.depth = depth
        self.random_state = random_state


class ForestClassifier(RegistryClassifier):
    """A random forest whose predictions do not depend on the order of the training rows.

    Parameters
    ----------
    trees : int, default=100
        Number of trees.
    leaf_samples : int, default=1
        Minimum number of samples in a leaf.
    tree_samples : int, default=50_000
        Maximum number of samples drawn for one tree.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "forest"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        trees: int = _defaults["trees"],
        leaf_samples: int = _defaults["leaf_samples"],
        tree_samples: int = _defaults["tree_samples"],
        random_state: Any = 0,
    ) -> None:
        self.trees = trees
        self.leaf_samples = leaf_samples
        self.tree_samples = tree_samples
        self.random_state = random_state


class ExtraTreesClassifier(RegistryClassifier):
    """Extremely randomised trees.

    Parameters
    ----------
    trees : int, default=200
        Number of trees.
    leaf_samples : int, default=1
        Minimum number of samples in a leaf.
    tree_samples : int, default=50_000
        Maximum number of samples drawn for one tree.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "extra-trees"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        trees: int = _defaults["trees"],
        leaf_samples: int = _defaults["leaf_samples"],
        tree_samples: int = _defaults["tree_samples"],
        random_state: Any = 0,
    ) -> None:
        self.trees = trees
        self.leaf_samples = leaf_samples
        self.tree_samples = tree_samples
        self.random_state = random_state


class BoostingClassifier(RegistryClassifier):
    """Gradient boosting of small trees on binned features.

    Parameters
    ----------
    trees : int, default=200
        Number of boosting iterations.
    rate : float, default=0.1
        Learning rate.
    depth : int, default=6
        Maximum depth of a tree.
    leaf_samples : int, default=10
        Minimum number of samples in a leaf.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "boosting"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        trees: int = _defaults["trees"],
        rate: float = _defaults["rate"],
        depth: int = _defaults["depth"],
        leaf_samples: int = _defaults["leaf_samples"],
        random_state: Any = 0,
    ) -> None:
        self.trees = trees
        self.rate = rate
        self.depth = depth
        self.leaf_samples = leaf_samples
        self.random_state = random_state


class NetworkClassifier(RegistryClassifier):
    """A perceptron with one logistic hidden layer, trained by resilient backpropagation.

    Parameters
    ----------
    units : int, default=10
        Number of hidden units.
    epochs : int, default=200
        Number of passes over the training samples.
    penalty : float, default=0.3
        Ridge penalty on the weights.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "network"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self,
        units: int = _defaults["units"],
        epochs: int = _defaults["epochs"],
        penalty: float = _defaults["penalty"],
        random_state: Any = 0,
    ) -> None:
        self.units = units
        self.epochs = epochs
        self.penalty = penalty
        self.random_state = random_state


class SupportVectorClassifier(RegistryClassifier):
    """A support vector machine with a Gaussian kernel on standardized features.

    Parameters
    ----------
    c : float, default=1.0
        Cost of a margin violation: the inverse regularization strength.
    narrowness : float, default=1.0
        Factor on the default kernel coefficient γ = 1 / (n_columns * variance).
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "svm"
    _defaults = get_default_settings(_model_name)

    def __init__(
        self, c: float = _defaults["c"], narrowness: float = _defaults["narrowness"], random_state: Any = 0
    ) -> None:
        self.c = c
        self.narrowness = narrowness
        self.random_state = random_state


class LogisticClassifier(RegistryClassifier):
    """Multinomial logistic regression on standardized features.

    Parameters
    ----------
    c : float, default=1.0
        Inverse strength of the ridge penalty.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "logistic"
    _defaults = get_default_settings(_model_name)

    def __init__(self, c: float = _defaults["c"], random_state: Any = 0) -> None:
        self.c = c
        self.random_state = random_state


class DiscriminantClassifier(RegistryClassifier):
    """Fisher's linear discriminant with covariance shrinkage.

    Parameters
    ----------
    shrinkage : float, default=0.01
        Weight of the scaled identity matrix in the pooled covariance, up to 1.
    random_state : int, RandomState or None, default=0
        Seed for all random choices during fitting.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The sorted grade labels.
    predictor_ : Predictor
        The fitted model.
    """

    _model_name = "lda"
    _defaults = get_default_settings(_model_name)

    def __init__(self, shrinkage: float = _defaults["shrinkage"], random_state: Any = 0) -> None:
        self.shrinkage = shrinkage
        self.random_state = random_state


class OneVersusOneClassifier(RegistryClassifier):
    """One binary classifier per pair of grades, combined by an aggregation rule.

    Parameters
    ----------
    rule : {"vote", "wv", "lvpc", "nd", "dcs", "drcw"}, default="drcw"
        The aggregation rule.
    base : {"tree", "network", "svm"}, default="svm"
        The binary classifier.
    base_settings : dict, optional
        Settings of the binary classifier, such as ``{"c": 3.0}``.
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

    def __init__(
        self,
        rule: str = "drcw",
        base: str = "svm",
        base_settings: dict[str, Any] | None = None,
        scaling: str = SCALING_SETTING.default,
        random_state: Any = 0,
    ) -> None:
        self.rule = rule
        self.base = base
        self.base_settings = base_settings
        self.scaling = scaling
        self.random_state = random_state

    def _get_name_and_settings(self) -> tuple[str, dict[str, Any]]:
        settings = {**(self.base_settings or {}), "scaling": self.scaling}
        return format_one_vs_one_name(self.rule, self.base), settings
