"""Feature preprocessing: imputation, scaling and one-hot encoding."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.core.serialization import (
    Serializable,
    require_array,
    require_indices,
    require_valid,
)
from gradestudio.methods.dataset import TrainingSet

# Rarer levels are treated as unseen; otherwise a column of IDs would square the table size.
MAX_LEVELS = 100
MAX_MAGNITUDE = 1e100
_SORT_BLOCK_CELLS = 2**18

type Scaling = Callable[[Floats], tuple[float, float]]
"""Maps the sorted training values of a feature to `(origin, span)`, for `(value - origin) / span`."""


def fit_range_scaling(sorted_values: Floats) -> tuple[float, float]:
    """Scale the training values to [0, 1]. New values are not clipped."""
    return float(sorted_values[0]), float(sorted_values[-1] - sorted_values[0])


def fit_identity_scaling(sorted_values: Floats) -> tuple[float, float]:
    return 0.0, 1.0


SCALINGS: dict[str, Scaling] = {"range": fit_range_scaling, "none": fit_identity_scaling}
"""Keyed by the value of the `scaling` setting."""


def fit_robust_scaling(sorted_values: Floats) -> tuple[float, float]:
    """Return the median and the median non-zero absolute deviation, which resist outliers."""
    median = _compute_median(sorted_values)
    return median, _compute_median(np.sort(np.abs(sorted_values[sorted_values != median] - median)))


def fit_standard_scaling(sorted_values: Floats) -> tuple[float, float]:
    """Return the mean and standard deviation, after clipping extreme outliers."""
    tail_count = 1 + len(sorted_values) // 200
    low, high = sorted_values[tail_count], sorted_values[-1 - tail_count]
    if high > low:
        sorted_values = sorted_values.clip(low - 5 * (high - low), high + 5 * (high - low))
    span = np.ptp(sorted_values)  # Dividing by the span first prevents the squares from underflowing.
    return float(sorted_values.mean()), float(((sorted_values - sorted_values[0]) / span).std() * span or span)


@dataclass(frozen=True, eq=False)
class Preprocessor(Serializable):
    """Maps features to model columns: numeric features first, then one-hot category levels.

    A missing number becomes the training median, and a missing or unseen level sets no column. Features that were
    constant in training are dropped.
    """

    kind = "preparation"

    sources: Ints
    """The feature index of each column."""
    medians: Floats
    origins: Floats
    spans: Floats
    codes: Floats
    """The level code of each one-hot column."""

    @classmethod
    def fit(cls, data: TrainingSet, scaling: Scaling, context: TaskContext = DEFAULT_CONTEXT) -> Preprocessor:
        sources = np.flatnonzero(data.varies & ~data.is_category).tolist()
        statistics = np.empty((3, len(sources)))
        block_size = max(1, _SORT_BLOCK_CELLS // max(len(data), 1))
        for start in range(0, len(sources), block_size):
            context.raise_if_cancelled()
            block = np.ascontiguousarray(data.x[:, sources[start : start + block_size]].T)
            block.sort(axis=1)  # NaN sorts last.
            value_counts = (len(data) - np.count_nonzero(np.isnan(block), axis=1)).tolist()
            columns = (column[:count] for column, count in zip(block, value_counts, strict=True))
            block_statistics = [(_compute_median(values), *scaling(values)) for values in columns]
            statistics.T[start : start + block_size] = block_statistics
        codes: list[float] = []
        for feature in np.flatnonzero(data.varies & data.is_category).tolist():
            context.raise_if_cancelled()
            levels, counts = np.unique(_drop_missing(data.x[:, feature]), return_counts=True)
            frequent_levels = np.sort(levels[np.argsort(-counts, kind="stable")[:MAX_LEVELS]])
            codes.extend(frequent_levels)
            sources.extend([feature] * len(frequent_levels))
        medians, origins, spans = statistics
        return cls(np.array(sources, np.int64), medians, origins, spans, np.array(codes, np.float64))

    @property
    def n_columns(self) -> int:
        return len(self.sources)

    def transform(self, x: Floats) -> Floats:
        """Return the columns for `x`, shape (samples, columns), in C order."""
        columns = np.ascontiguousarray(x, dtype=np.float64).take(self.sources, axis=1)
        numbers, levels = columns[:, : len(self.medians)], columns[:, len(self.medians) :]
        np.copyto(numbers, self.medians, where=np.isnan(numbers))
        numbers -= self.origins
        with np.errstate(over="ignore"):
            numbers /= self.spans
        if len(self.codes):
            levels[:] = levels == self.codes
        return columns

    def transform_clipped(self, x: Floats, clip_limit: float = MAX_MAGNITUDE) -> Floats:
        """Return `transform(x)` clipped to ±`clip_limit`. The default keeps squared distances finite."""
        columns = self.transform(x)
        return columns.clip(-clip_limit, clip_limit, out=columns)

    def validate(self) -> None:
        require_array("medians", self.medians, np.float64, None)
        require_array("origins", self.origins, np.float64, len(self.medians))
        require_array("spans", self.spans, np.float64, len(self.medians))
        require_array("codes", self.codes, np.float64, None)
        require_array("sources", self.sources, np.int64, len(self.medians) + len(self.codes))
        require_valid("sources", self.n_columns)
        require_valid("spans", (self.spans > 0).all())


@dataclass(frozen=True, eq=False)
class PreprocessingPredictor(Predictor):
    """A predictor that operates on preprocessed columns."""

    preprocessor: Preprocessor = field(metadata={"stored_name": "preparation"})

    @property
    def required_feature_count(self) -> int:
        return len(set(self.preprocessor.sources.tolist()))

    @property
    def block_rows(self) -> int:
        return max(1, min(super().block_rows, 2**21 // self.preprocessor.n_columns))

    def validate(self) -> None:
        super().validate()
        require_valid("preprocessor", isinstance(self.preprocessor, Preprocessor))
        require_indices("preprocessor.sources", self.preprocessor.sources, self.n_features)


def _compute_median(sorted_values: Floats) -> float:
    count = len(sorted_values)
    return (float(sorted_values[(count - 1) // 2]) + float(sorted_values[count // 2])) / 2


def _drop_missing(column: Floats) -> Floats:
    return column[~np.isnan(column)]
