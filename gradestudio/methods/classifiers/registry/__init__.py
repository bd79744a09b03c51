"""The registry of classifiers by model name. An implementation is imported only when fitted."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.registry import epsilon_runtime, runtime
from gradestudio.methods.classifiers.registry.auto import AUTO_SPEC
from gradestudio.methods.classifiers.registry.general import GENERAL_CLASSIFIERS, SCALING_SETTING
from gradestudio.methods.classifiers.registry.loading import load_fit_function
from gradestudio.methods.classifiers.registry.one_vs_one import ONE_VS_ONE_CLASSIFIERS
from gradestudio.methods.classifiers.registry.regression import SCORE_MODELS
from gradestudio.methods.classifiers.registry.settings import (
    BooleanSetting,
    ChoiceSetting,
    FloatSetting,
    IntegerSetting,
    OverridesSetting,
    Setting,
)
from gradestudio.methods.classifiers.registry.spec import GROUP_TITLES, ClassifierSpec
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.spectra.steps import describe_steps

_MAX_DESCRIBED_PIPELINES = 2


def _build_epsilon_settings(default_formula: str) -> tuple[Setting, ...]:
    formulas = {
        "pairwise": lambda: tr("Pairwise: all pairs in a grade"),
        "pooled": lambda: tr("Pooled: the same for all grades"),
        "consecutive": lambda: tr("Consecutive: depends on row order"),
    }
    return (
        ChoiceSetting("thresholds", lambda: tr("Thresholds"), default_formula, formulas),
        BooleanSetting("tune", lambda: tr("Tune all ε")),
        OverridesSetting("by_hand", lambda: tr("Set by hand")),
    )


CLASSIFIERS: dict[str, ClassifierSpec] = {
    "auto": AUTO_SPEC,
    "epsilon": ClassifierSpec(
        lambda: tr("ε-voting, calibrated"),
        lambda: tr("Graded samples vote on each feature; the data decides what each is worth."),
        (
            FloatSetting("penalty", lambda: tr("L2 penalty on feature weights"), 1.0, 0.001, 1000.0),
            *_build_epsilon_settings("pooled"),
        ),
    ),
    "epsilon-paper": ClassifierSpec(
        lambda: tr("ε-voting, as published"),
        lambda: tr("Graded samples vote on each feature; the largest mean vote wins."),
        _build_epsilon_settings("pairwise"),
        uses_weights=False,
    ),
    "epsilon-cleaned": ClassifierSpec(
        lambda: tr("ε-voting, cleaned"),
        lambda: tr("As published, after dropping the features and samples that mislead it."),
        _build_epsilon_settings("pairwise"),
        uses_weights=False,
        runtime_model=epsilon_runtime.estimate_cleaning_seconds,
        check_size=epsilon_runtime.check_cleaning_size,
    ),
    "epsilon-support": ClassifierSpec(
        lambda: tr("ε-voting, support sets"),
        lambda: tr("Graded samples vote on sets of features at once. For small tables."),
        (
            IntegerSetting("set_size", lambda: tr("Features in a set (0 finds the best)"), 0, 0, 64),
            *_build_epsilon_settings("pooled"),
        ),
        uses_weights=False,
        runtime_model=epsilon_runtime.estimate_support_set_seconds,
        check_size=epsilon_runtime.check_support_set_size,
    ),
    "gravity-knn": ClassifierSpec(
        lambda: tr("Nearest neighbours"),
        lambda: tr("The most alike samples vote; one with a surer grade attracts from farther."),
        (IntegerSetting("k", lambda: tr("Neighbours"), 5, 1, 1000), SCALING_SETTING),
        runtime_model=runtime.estimate_knn_seconds,
    ),
    "potentials": ClassifierSpec(
        lambda: tr("Potential functions"),
        lambda: tr("Every sample pulls towards its own grade: the nearer and surer, the harder."),
        (
            ChoiceSetting(
                "charges",
                lambda: tr("Charges"),
                "plain",
                {
                    "plain": lambda: tr("The same for every sample"),
                    "correcting": lambda: tr("Error-correcting (depends on row order)"),
                },
            ),
            FloatSetting(
                "narrowness",
                lambda: tr("Decay rate of a potential"),
                100.0,
                0.01,
                1e6,
                lambda: tr("The larger it is, the more the nearest samples alone decide."),
            ),
            SCALING_SETTING,
        ),
        runtime_model=runtime.add_calibration_time(runtime.estimate_potentials_seconds),
    ),
    "nearest-spread": ClassifierSpec(
        lambda: tr("Nearest grade mean"),
        lambda: tr("The grade whose mean is nearest, allowing for its spread. Simple and fast."),
        (
            ChoiceSetting(
                "rule",
                lambda: tr("Rule"),
                "spread",
                {
                    "spread": lambda: tr("Distance over the grade's spread"),
                    "centroid": lambda: tr("Distance alone"),
                    "rms": lambda: tr("Root-mean-square distance to the members"),
                },
            ),
            SCALING_SETTING,
        ),
        uses_weights=False,
    ),
    **GENERAL_CLASSIFIERS,
    **SCORE_MODELS,
    **ONE_VS_ONE_CLASSIFIERS,
    "majority": ClassifierSpec(
        lambda: tr("Majority grade"),
        lambda: tr("Always predicts the majority grade: the baseline that a model must beat."),
        group="baseline",
        uses_weights=False,
    ),
}


def get_classifier_spec(name: str) -> ClassifierSpec:
    """Return the spec registered as `name`, or raise `DataError`."""
    if name not in CLASSIFIERS:
        raise DataError(
            tr("There is no model named {name}. Choose from: {names}.", name=name, names=", ".join(CLASSIFIERS))
        )
    return CLASSIFIERS[name]


def get_default_settings(name: str) -> dict[str, Any]:
    return {setting.name: setting.default for setting in CLASSIFIERS[name].settings}


def group_classifier_names() -> dict[str, list[str]]:
    """Return the model names for each non-empty key of `GROUP_TITLES`."""
    names = {key: [name for name, spec in CLASSIFIERS.items() if spec.group == key] for key in GROUP_TITLES}
    return {key: members for key, members in names.items() if members}


def describe_model_weights(model_weights: Mapping[str, float]) -> str:
    """Return sentences that name the selected models and their preprocessing; empty if `model_weights` is.

    A key of `model_weights` is a model name, optionally followed by a space and comma-separated preprocessing steps.
    """
    weights_by_title: defaultdict[str, float] = defaultdict(float)
    weights_by_steps: defaultdict[str, float] = defaultdict(float)
    for key, weight in sorted(model_weights.items()):
        name, _, steps = key.partition(" ")
        if name in CLASSIFIERS:
            weights_by_title[CLASSIFIERS[name].title()] += weight
            weights_by_steps[steps] += weight
    if len(weights_by_title) < 2:
        text = tr("Chosen automatically: {model}.", model=min(weights_by_title)) if weights_by_title else ""
    else:
        models = ", ".join(f"{title} ({weight:.0%})" for title, weight in _sort_by_weight(weights_by_title))
        text = tr("Blended automatically: {models}.", models=models)
    if not any(weights_by_steps):
        return text
    descriptions = [
        describe_steps(filter(None, steps.split(","))) + (f": {weight:.0%}" if len(weights_by_steps) > 1 else "")
        for steps, weight in _sort_by_weight(weights_by_steps)[:_MAX_DESCRIBED_PIPELINES]
    ]
    return f"{text} " + tr("Preprocessing: {steps}.", steps="; ".join(descriptions))


def _sort_by_weight(weights: Mapping[str, float]) -> list[tuple[str, float]]:
    return sorted(weights.items(), key=lambda item: -item[1])


def fit_classifier(
    name: str,
    data: TrainingSet,
    settings: Mapping[str, object] | None = None,
    seed: int = 0,
    context: TaskContext = DEFAULT_CONTEXT,
) -> Predictor:
    """Fit the classifier `name` on `data`. Missing `settings` take their defaults."""
    spec = get_classifier_spec(name)
    resolved_settings = spec.resolve_settings(settings or {})
    if spec.base:
        resolved_settings |= {"rule": spec.rule, "base": spec.base}
    context.raise_if_cancelled()
    return load_fit_function(name)(data.trainable(), seed % 2**32, context, **resolved_settings)


@dataclass(frozen=True)
class RegistryLearner:
    """A picklable call of `fit_classifier` with bound settings, as `cross_validate` takes it."""

    name: str
    settings: Mapping[str, object] | None = None
    seed: int = 0
    weighted: bool = True
    """If false, every sample with a positive weight has weight 1."""

    @property
    def rule(self) -> str:
        return get_classifier_spec(self.name).rule

    def has_same_base_learners(self, other: object) -> bool:
        """Return whether both are one-versus-one learners that differ at most in their rule."""
        return (
            isinstance(other, RegistryLearner)
            and get_classifier_spec(self.name).base == get_classifier_spec(other.name).base != ""
            and replace(other, name=self.name) == self
        )

    def __call__(self, data: TrainingSet, context: TaskContext = DEFAULT_CONTEXT) -> Predictor:
        if not self.weighted:
            data = data.unweighted()
        return fit_classifier(self.name, data, self.settings, self.seed, context)
