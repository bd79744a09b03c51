"""Numbers that stand for a missing value, such as -9999."""

import numpy as np

from gradestudio.core.arrays import Floats

MISSING_CODES = (
    *(-99, -99.9, -99.99, -999, -999.25, -999.9, -999.99, -9999, -9999.9, -9999.99, -32768, -99999, -999999),
    *(9999, 9999.9, 9999.99, 99999, 999999),
)
_MIN_GAP_RATIO = 3.0
"""A negative code lies at least this many ranges of the other values below them, unless none of them is negative."""
_MIN_MAGNITUDE_RATIO = 10.0
"""A positive code is at least this many times the largest magnitude of the other values."""
_MIN_DISTINCT_VALUES = 3


def find_missing_codes(values: Floats) -> list[float]:
    """Return the `MISSING_CODES` among `values` that lie too far from the other values to be measurements."""
    if (
        np.fmin.reduce(values, initial=0) not in MISSING_CODES
        and np.fmax.reduce(values, initial=0) not in MISSING_CODES
    ):
        return []
    levels = np.unique(values[~np.isnan(values)])
    is_code = np.isin(levels, MISSING_CODES)
    if not len(others := levels[~is_code]):
        return []
    low, high = others[0], others[-1]

    def is_isolated(code: float) -> bool:
        if code > 0:
            return len(others) >= _MIN_DISTINCT_VALUES and bool(code >= _MIN_MAGNITUDE_RATIO * max(-low, high))
        return bool(low >= 0 or low - code > max(_MIN_GAP_RATIO * (high - low), -0.9 * code))

    return list(filter(is_isolated, levels[is_code].tolist()))
