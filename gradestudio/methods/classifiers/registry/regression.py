"""Registry entries, size limits and runtime estimates of the score models."""

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import runtime
from gradestudio.methods.classifiers.registry.runtime import Settings, TableShape
from gradestudio.methods.classifiers.registry.settings import BooleanSetting, IntegerSetting
from gradestudio.methods.classifiers.registry.spec import ClassifierSpec

MAX_COMPONENTS = 20
MAX_LANDMARKS = 1000
MAX_ORDINAL_AXES = 100
MAX_KERNEL_SAMPLES = 20_000
MAX_LINEAR_SAMPLES = 200_000
"""Approximate upper bound on the samples of a PLS fit."""

_MAX_DECOMPOSITION_OPERATIONS = 2e10
_MAX_SEARCH_SAMPLES = 600
_TYPICAL_PREPROCESSING_COUNT = 9


def count_kernel_samples(column_count: int) -> int:
    """Return the sample limit of a ridge or ordinal fit, whose cost is samples × min(samples, `column_count`)²."""
    budget = _MAX_DECOMPOSITION_OPERATIONS
    return int(min(MAX_KERNEL_SAMPLES, max(budget / max(column_count, 1) ** 2, budget ** (1 / 3))))


def count_search_samples(max_landmarks: int) -> int:
    """Return the size of the subsample on which candidates are compared; `max_landmarks` is 0 without kernels."""
    return min(_MAX_SEARCH_SAMPLES, max(300, 3 * max_landmarks // 5)) if max_landmarks else 2000


def _count_searches(shape: TableShape) -> int:
    return _TYPICAL_PREPROCESSING_COUNT if shape.has_spectrum else 1


def estimate_pls_seconds(shape: TableShape, settings: Settings) -> float:
    searched_samples = _count_searches(shape) * min(shape.samples, count_search_samples(0))
    samples = searched_samples + min(shape.samples, MAX_LINEAR_SAMPLES)
    return 5e-3 * _count_searches(shape) + 2e-7 * samples * (shape.columns + 2 * shape.grades)


def estimate_kernel_ridge_seconds(shape: TableShape, settings: Settings) -> float:
    search_count = min(shape.samples, count_search_samples(settings["landmarks"]))
    search_seconds = 5e-3 + 2e-10 * search_count**2 * (6 * search_count + shape.columns)
    samples = min(shape.samples, count_kernel_samples(shape.columns))
    width = min(samples, settings["landmarks"] + shape.columns)
    refit_seconds = (samples > search_count) * 3e-10 * samples * width**2 * (3 if shape.has_spectrum else 1)
    return float(
        runtime.estimate_preprocessing_seconds(shape, settings)
        + _count_searches(shape) * search_seconds
        + refit_seconds
    )


def _estimate_ordinal_seconds(shape: TableShape, settings: Settings) -> float:
    samples = min(shape.samples, count_kernel_samples(shape.columns))
    width = min(shape.columns, MAX_ORDINAL_AXES) + shape.grades
    step_seconds = 2e-4 + samples * width * (1e-8 + 2e-10 * width)
    return (
        2 * _count_searches(shape) * runtime.estimate_lda_seconds(shape._replace(samples=samples), settings)
        + 250 * step_seconds
    )


_PREPROCESSING_SETTING = BooleanSetting("choose_preprocessing", lambda: tr("Choose the preprocessing of spectra"), True)

SCORE_MODELS = {
    "pls": ClassifierSpec(
        lambda: tr("PLS"),
        lambda: tr("Partial least squares: regression on scores and ranks, PLS-DA on unordered grades."),
        (IntegerSetting("components", lambda: tr("Components (0 finds the best)"), 0, 0, 100), _PREPROCESSING_SETTING),
        "scores",
        runtime_model=estimate_pls_seconds,
    ),
    "kernel-ridge": ClassifierSpec(
        lambda: tr("Kernel ridge regression"),
        lambda: tr("A smooth, possibly curved fit of the score or rank. Strong on spectra."),
        (
            IntegerSetting(
                "landmarks",
                lambda: tr("Maximum samples stored in the model"),
                MAX_LANDMARKS,
                10,
                5000,
                lambda: tr("On a large table, this bounds the time and the size of the model."),
            ),
            _PREPROCESSING_SETTING,
        ),
        "scores",
        runtime_model=estimate_kernel_ridge_seconds,
    ),
    "ordinal": ClassifierSpec(
        lambda: tr("Ordinal regression"),
        lambda: tr("One weighted sum of the features, cut by a threshold between neighbouring grades."),
        (_PREPROCESSING_SETTING,),
        "scores",
        runtime_model=_estimate_ordinal_seconds,
    ),
}
