"""Compiled loops of the domain check. Inner loops run over samples, so that they vectorize."""

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.methods.classifiers.core.jit import TILE_SIZE, compile_kernel
from gradestudio.methods.domain.violations import WithholdingCause

_OUT_OF_RANGE = WithholdingCause.OUT_OF_RANGE.value
_UNSEEN_LEVEL = WithholdingCause.UNSEEN_LEVEL.value
_MOSTLY_MISSING = WithholdingCause.MOSTLY_MISSING.value
_MAX_Z_SCORE = 1e6
"""Standardized values are clipped to this, so that their products are finite in float32."""


@compile_kernel
def _is_plausible(value: float, lower: float, upper: float, min_magnitude: float) -> bool:
    return (value >= lower) & (value <= upper) & ((abs(value) >= min_magnitude) | (value == 0))


@compile_kernel
def record_cell_violations(
    x: Floats,
    lower: Floats,
    upper: Floats,
    min_magnitudes: Floats,
    is_category: Bools,
    max_missing_count: int,
    causes: Ints,
    features: Ints,
) -> None:
    """Set `causes` and `features` for the rows of `x` that have an implausible value or too many missing ones."""
    plausible_counts = np.empty(min(len(x), TILE_SIZE), np.int64)
    for start in range(0, len(x), TILE_SIZE):
        size, offset = np.uint64(min(TILE_SIZE, len(x) - start)), np.uint64(start)
        plausible_counts[:] = 0
        for feature in range(x.shape[1]):
            low, high, min_magnitude = lower[feature], upper[feature], min_magnitudes[feature]
            for i in range(size):
                plausible_counts[i] += _is_plausible(x[offset + np.uint64(i), feature], low, high, min_magnitude)
        for row in range(start, start + int(size)):
            if plausible_counts[row - start] == x.shape[1]:
                continue
            if x.shape[1] - plausible_counts[row - start] > max_missing_count:
                causes[row] = _MOSTLY_MISSING
            for feature in range(x.shape[1]):
                value = x[row, feature]
                if np.isnan(value):
                    if causes[row] and features[row] < 0:
                        features[row] = feature
                elif not _is_plausible(value, lower[feature], upper[feature], min_magnitudes[feature]):
                    causes[row], features[row] = _UNSEEN_LEVEL if is_category[feature] else _OUT_OF_RANGE, feature
                    break


@compile_kernel
def standardize_rows(
    x: Floats, start: int, stop: int, columns: Ints, log_offsets: Floats, means: Floats, scales: Floats
) -> Array:
    """Return the standardized `columns` of `x[start:stop]`, transposed and in float32. NaN is preserved."""
    size, offset = np.uint64(stop - start), np.uint64(start)
    z = np.empty((len(columns), stop - start), np.float32)
    for index, column in enumerate(columns):
        log_offset, mean, factor = log_offsets[index], means[index], 1 / scales[index]
        if log_offset:
            for i in range(size):
                value = x[offset + np.uint64(i), column]
                z[index, i] = (np.log((0.0 if value < 0 else value) + log_offset) - mean) * factor
        else:
            for i in range(size):
                value = (x[offset + np.uint64(i), column] - mean) * factor
                z[index, i] = _MAX_Z_SCORE if abs(value) > _MAX_Z_SCORE else value
    return z


@compile_kernel
def flag_exceedances(
    z: Array, gradients: Array, max_gradients: Array, max_squared_distance: float, is_novel: Bools
) -> None:
    """Set `is_novel` for the columns of `z` whose squared distance, or one of whose `gradients`, is too large."""
    distances, exceedance_counts = np.zeros(z.shape[1], np.float32), np.zeros(z.shape[1], np.int32)
    for index in range(len(z)):
        max_gradient = max_gradients[index]
        for i in range(z.shape[1]):
            distances[i] += z[index, i] * gradients[index, i]
            exceedance_counts[i] += abs(gradients[index, i]) > max_gradient
    for i in range(z.shape[1]):
        is_novel[i] = (distances[i] > max_squared_distance) | (exceedance_counts[i] > 0)
