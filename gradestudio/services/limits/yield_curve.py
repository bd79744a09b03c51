"""Plot data for the purity of a bin against its yield."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.methods.limits.tuning import TunedBin


class YieldCurve(NamedTuple):
    """Purity and yield at each cutoff, with axis ranges; all values are percentages."""

    yields: Floats
    purities: Floats
    purity_bounds: Floats
    """Lower confidence bounds of `purities`."""
    required_purity: float
    x_range: tuple[float, float] = (0, 100)
    y_range: tuple[float, float] = (0, 100)


def build_yield_curve(tuned_bin: TunedBin, limit_index: int, total_weight: float, cutoff_index: int) -> YieldCurve:
    """Return the curve for the bin's limit at `limit_index`; the ranges include `cutoff_index`."""
    curve = tuned_bin.curve
    yields, purities = 100 * curve.accepted_weight / total_weight, 100 * (1 - curve.shares[limit_index])
    purity_bounds = 100 * (1 - curve.upper_bounds[limit_index])
    required_purity = 100 * (1 - tuned_bin.limits[limit_index].share) if tuned_bin.limits else 100
    if not len(purity_bounds):
        return YieldCurve(yields, purities, purity_bounds, required_purity)
    # Crop the x axis: once all conforming samples are accepted, purity only decreases.
    x_max = min(yields[-1], 1.25 * max(100 * curve.conforming_weight[-1] / total_weight, 0.1))
    x_max = max(x_max, 1.05 * yields[cutoff_index])
    last_index = min(int(np.searchsorted(yields, x_max)), len(purity_bounds) - 1)
    y_min = min(np.nan_to_num(purities[last_index]), purity_bounds[cutoff_index], 2 * required_purity - 100, 98)
    return YieldCurve(yields, purities, purity_bounds, required_purity, (0, x_max), (max(y_min, 0), 100))
