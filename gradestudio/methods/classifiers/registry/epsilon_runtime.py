"""Size limits and runtime estimates of the ε-voting variants with quadratic cost."""

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry.runtime import Settings, TableShape, estimate_preprocessing_seconds
from gradestudio.methods.dataset import TrainingSet


def check_cleaning_size(data: TrainingSet) -> None:
    """Raise `DataError` if `data` is too large for the cleaning stages.

    Stage 1 is quadratic in the features, and stage 2 in the samples.
    """
    operations_per_sample = data.n_features * max(data.n_features, 100) * data.n_grades
    if len(data) > (max_sample_count := min(50_000, 4 * 10**9 // max(operations_per_sample, 1))):
        raise DataError(
            tr(
                "With these features and grades, the two stages take at most {most} samples. "
                "Use the rule without them.",
                most=numerals.format_count(max_sample_count),
            )
        )


def check_support_set_size(data: TrainingSet) -> None:
    """Raise `DataError` if `data` is too large to compare all pairs of samples."""
    if len(data) > (max_sample_count := min(5_000, int(np.sqrt(10**9 / max(data.n_features, 1))))):
        raise DataError(
            tr(
                "With these features, support sets take at most {most} samples, because they "
                "compare all pairs. Choose another rule.",
                most=numerals.format_count(max_sample_count),
            )
        )


def estimate_cleaning_seconds(shape: TableShape, settings: Settings) -> float:
    feature_stage_seconds = 3e-9 * shape.columns**2 * shape.grades * shape.samples
    sample_stage_seconds = 1e-10 * shape.samples**2 * (shape.columns + 3 * shape.grades)
    return estimate_preprocessing_seconds(shape, settings) + feature_stage_seconds + sample_stage_seconds


def estimate_support_set_seconds(shape: TableShape, settings: Settings) -> float:
    return estimate_preprocessing_seconds(shape, settings) + 2e-9 * shape.samples**2 * (shape.columns + 30)
