"""Registry entries of the general-purpose classifiers."""

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import runtime
from gradestudio.methods.classifiers.registry.settings import (
    ChoiceSetting,
    FloatSetting,
    IntegerSetting,
    LazyText,
    Setting,
)
from gradestudio.methods.classifiers.registry.spec import ClassifierSpec

SCALING_SETTING = ChoiceSetting(
    "scaling",
    lambda: tr("Scaling"),
    "range",
    {"range": lambda: tr("Each feature from 0 to 1"), "none": lambda: tr("As measured")},
)


def _get_overfitting_hint() -> str:
    return tr("A larger value follows the training samples more closely, mistakes included.")


def _get_regularization_hint() -> str:
    return tr("A larger value gives a simpler model, which noise sways less.")


def _build_trees_setting(default: int) -> IntegerSetting:
    return IntegerSetting("trees", lambda: tr("Trees"), default, 1, 2000)


def _build_leaf_samples_setting(default: int) -> IntegerSetting:
    return IntegerSetting(
        "leaf_samples", lambda: tr("Minimum samples per leaf"), default, 1, 10_000, _get_regularization_hint
    )


def _build_depth_setting(default: int, maximum: int) -> IntegerSetting:
    return IntegerSetting("depth", lambda: tr("Maximum depth"), default, 1, maximum, _get_overfitting_hint)


def _build_general_spec(
    title: LazyText, summary: LazyText, runtime_model: runtime.RuntimeModel, *settings: Setting
) -> ClassifierSpec:
    return ClassifierSpec(title, summary, settings, "general", runtime_model=runtime_model)


_TREE_SAMPLES_SETTING = IntegerSetting(
    "tree_samples",
    lambda: tr("Maximum samples per tree"),
    50_000,
    10,
    10**6,
    lambda: tr("On a large table, this bounds the time and the size of the model."),
)
_C_SETTING = FloatSetting("c", lambda: tr("Cost of an error (C)"), 1.0, 0.001, 10_000.0, _get_overfitting_hint)

GENERAL_CLASSIFIERS = {
    "tree": _build_general_spec(
        lambda: tr("Decision tree"),
        lambda: tr("A chain of yes-or-no questions, each about one feature."),
        runtime.add_calibration_time(runtime.estimate_tree_seconds),
        _build_leaf_samples_setting(2),
        _build_depth_setting(100, 1000),
    ),
    "forest": _build_general_spec(
        lambda: tr("Random forest"),
        lambda: tr("Many decision trees vote. It finds features that only matter together."),
        runtime.estimate_forest_seconds,
        _build_trees_setting(100),
        _build_leaf_samples_setting(1),
        _TREE_SAMPLES_SETTING,
    ),
    "extra-trees": _build_general_spec(
        lambda: tr("Extra trees"),
        lambda: tr("A forest whose trees split at random thresholds, which smooths its boundaries."),
        runtime.estimate_forest_seconds,
        _build_trees_setting(200),
        _build_leaf_samples_setting(1),
        _TREE_SAMPLES_SETTING,
    ),
    "boosting": _build_general_spec(
        lambda: tr("Boosted trees"),
        lambda: tr("Small trees, each correcting those before it. Strong on large tables."),
        runtime.add_calibration_time(runtime.estimate_boosting_seconds),
        _build_trees_setting(200),
        FloatSetting("rate", lambda: tr("Learning rate"), 0.1, 0.001, 1.0, _get_overfitting_hint),
        _build_depth_setting(6, 16),
        _build_leaf_samples_setting(10),
    ),
    "network": _build_general_spec(
        lambda: tr("Neural network"),
        lambda: tr("One hidden layer of units learns curved boundaries between the grades."),
        runtime.add_calibration_time(runtime.estimate_mlp_seconds),
        IntegerSetting("units", lambda: tr("Hidden units"), 10, 1, 500, _get_overfitting_hint),
        IntegerSetting("epochs", lambda: tr("Epochs"), 200, 1, 10_000, _get_overfitting_hint),
        FloatSetting("penalty", lambda: tr("L2 penalty"), 0.3, 0.0, 1000.0, _get_regularization_hint),
    ),
    "svm": _build_general_spec(
        lambda: tr("Support vector machine"),
        lambda: tr("Smooth boundaries, as far from the samples as can be. Slow on large tables."),
        runtime.add_calibration_time(runtime.estimate_svm_seconds),
        _C_SETTING,
        FloatSetting("narrowness", lambda: tr("Kernel coefficient (γ)"), 1.0, 0.001, 1000.0, _get_overfitting_hint),
    ),
    "logistic": _build_general_spec(
        lambda: tr("Logistic regression"),
        lambda: tr("Linear boundaries: each grade's score is a weighted sum of the features."),
        runtime.add_calibration_time(runtime.estimate_logistic_seconds),
        _C_SETTING,
    ),
    "lda": _build_general_spec(
        lambda: tr("Linear discriminant"),
        lambda: tr("Linear boundaries that allow for correlated features. Good on spectra."),
        runtime.add_calibration_time(runtime.estimate_lda_seconds),
        FloatSetting("shrinkage", lambda: tr("Shrinkage"), 0.01, 0.000001, 1.0, _get_regularization_hint),
    ),
}
