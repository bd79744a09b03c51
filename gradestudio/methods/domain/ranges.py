"""The plausible range of a numeric feature, extrapolated from the tails of its training values."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats

_SMALL_SAMPLE_SIZE = 20
"""At this sample count, the margins are twice as wide as for a large sample."""
_TAIL_COUNT = 20
_MIN_MAGNITUDE_RATIO = 4.0
"""The least ratio between the smallest non-zero training magnitude and the smallest plausible one."""
_ZERO_MARGIN = 0.25
"""The least margin towards and beyond zero, as a fraction of the median magnitude. It tolerates sensor offsets."""
_UNIT_ERROR_FRACTION = 0.0012
"""A little more than the factor 1/1000 of a confused unit prefix."""
_COMMON_ZERO_FRACTION = 0.02
"""Above this fraction of zeros, a feature that is not binary has no least magnitude: noise makes its zeros tiny."""
_OUTLIER_FRACTION = 0.1
_OUTLIER_GAP_RATIO = 30.0
_MIN_DISTINCT_VALUES = 10


class PlausibleRange(NamedTuple):
    lower: float = -np.inf
    upper: float = np.inf
    min_magnitude: float = 0.0
    """A non-zero value with a smaller absolute value is implausible."""
    strict_min_magnitude: float = 0.0
    """A `min_magnitude` that would exclude every training value divided by 1000."""
    strict_rejection_rate: float = 0.0
    """The estimated fraction of ordinary values that `strict_min_magnitude` excludes."""


def estimate_plausible_range(values: Floats, tail_probability: float) -> PlausibleRange:
    """Return a range that an ordinary value exceeds with about `tail_probability`, or less.

    `values` may include NaN. If they do not vary, no classifier uses them, and the range is unbounded.
    """
    values = np.sort(values[~np.isnan(values)])
    if not len(values) or values[0] == values[-1]:
        return PlausibleRange()
    values = _trim_isolated_values(values)
    widening, extrapolation = 1 + _SMALL_SAMPLE_SIZE / len(values), max(1 / (len(values) * tail_probability), 1)
    lower = -_extrapolate_maximum(-values[::-1], widening, extrapolation)
    upper = _extrapolate_maximum(values, widening, extrapolation)
    magnitudes = np.sort(np.abs(values[values != 0]), kind="stable")
    # The reciprocals of the smallest magnitudes are a Pareto tail, with the index 1 if the values reach zero.
    reaches_zero = values[0] <= 0 <= values[-1]
    tail_index = 1.0 if reaches_zero else _estimate_tail_index(magnitudes[0] / magnitudes[_TAIL_COUNT::-1])
    min_magnitude = magnitudes[0] / max(_MIN_MAGNITUDE_RATIO * widening, extrapolation**tail_index)
    strict_min_magnitude = min(_UNIT_ERROR_FRACTION * magnitudes[-1], magnitudes[0] / 2)
    strict_rejection_rate = (strict_min_magnitude / magnitudes[0]) ** (1 / max(tail_index, 0.01)) / len(values)
    if values[0] >= 0:
        lower = max(lower, _limit_sign_change(values, magnitudes, widening, min_magnitude))
    elif values[-1] <= 0:
        upper = min(upper, -_limit_sign_change(-values[::-1], magnitudes, widening, min_magnitude))
    else:  # With both signs, tiny values are ordinary. Exclude them only if that catches most unit errors.
        min_magnitude = 0.0
        if strict_min_magnitude < _UNIT_ERROR_FRACTION * magnitudes[-1] / 2:
            strict_min_magnitude = 0.0
    if len(magnitudes) < (1 - _COMMON_ZERO_FRACTION) * len(values) and magnitudes[0] < magnitudes[-1]:
        min_magnitude = strict_min_magnitude = 0.0
    if lower <= 0 <= upper:  # Values may pass through zero, so exclude no more than a fraction given for a percentage.
        min_magnitude = min(min_magnitude, magnitudes[-1] / 100)
    return PlausibleRange(lower, upper, min_magnitude, strict_min_magnitude, strict_rejection_rate)


def _extrapolate_maximum(values: Floats, widening: float, extrapolation: float) -> float:
    """Return an upper bound for the sorted `values`: at least one span above them, and more if their tail is heavy.

    `extrapolation` is the ratio of the exceedance probabilities of their maximum and of the bound (Weissman 1978).
    """
    median = values[len(values) // 2]
    excesses = values[-min(_TAIL_COUNT, len(values) // 5) - 1 :] - median
    tail_bound = median + (values[-1] - median) * extrapolation ** _estimate_tail_index(excesses[excesses > 0])
    return float(max(values[-1] + widening * (values[-1] - values[0]), tail_bound))


def _estimate_tail_index(tail: Floats) -> float:
    """Return Hill's estimate from the sorted positive `tail`, at most 1; 0 if it has fewer than two values."""
    return min(float(np.mean(np.log(tail[1:]) - np.log(tail[0]))), 1.0) if len(tail) > 1 else 0.0


def _limit_sign_change(values: Floats, magnitudes: Floats, widening: float, min_magnitude: float) -> float:
    """Return a lower bound for the sorted non-negative `values`, which is positive if they stay clear of zero."""
    tail_length = values[min(_TAIL_COUNT, len(values) // 2)] - values[0]
    bound = values[0] - widening * max(tail_length, _ZERO_MARGIN * magnitudes[len(magnitudes) // 2])
    return float(bound if bound <= 0 else min_magnitude)


def _trim_isolated_values(values: Floats) -> Floats:
    """Remove from the sorted `values` the extremes beyond a huge gap, such as the error code -9999."""
    tail_count = max(int(_OUTLIER_FRACTION * len(values)), 1)
    if np.count_nonzero(np.diff(values[tail_count:-tail_count])) < _MIN_DISTINCT_VALUES - 1:
        return values
    start = len(values) - _find_upper_end(-values[::-1], tail_count)
    return values[start : _find_upper_end(values, tail_count)]


def _find_upper_end(values: Floats, tail_count: int) -> int:
    """Return the index after the last value that no huge gap separates from the bulk of the sorted `values`."""
    tail = values[-tail_count - 1 :]
    is_gap = np.diff(tail) > _OUTLIER_GAP_RATIO * (tail[:-1] - values[tail_count])
    return len(values) - tail_count + int(is_gap.argmax()) if is_gap.any() else len(values)
