"""Point estimates with 95% confidence intervals."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Floats, Ints

Z_95 = 1.959963984540054


class Estimate(NamedTuple):
    """A value, its 95% confidence interval and the number of independent samples `n`.

    If the value is undefined, `value`, `low` and `high` are NaN and `reason` is a translated explanation.
    """

    value: float
    low: float
    high: float
    n: int
    reason: str = ""

    @property
    def defined(self) -> bool:
        return not np.isnan(self.value)


def make_undefined_estimate(reason: str) -> Estimate:
    return Estimate(np.nan, np.nan, np.nan, 0, reason)


def compute_ratio(numerator: ArrayLike, denominator: ArrayLike) -> Floats:
    """Return `numerator / denominator`, with NaN where `denominator` is zero."""
    quotient: Floats = np.true_divide(numerator, np.where(np.equal(denominator, 0), np.nan, denominator))
    return quotient


def wilson_interval(share: ArrayLike, n: ArrayLike) -> tuple[Floats, Floats]:
    """Return the 95% Wilson score interval of a binomial proportion.

    Parameters
    ----------
    share : array-like of float
        Observed proportion, from 0 to 1.
    n : array-like of float
        Number of independent samples; may be fractional. Broadcast against `share`.

    Returns
    -------
    low, high : ndarray of float
        Lower and upper confidence limits; NaN where `n` is zero.
    """
    p = np.asarray(share, dtype=np.float64)
    z_squared_over_n = compute_ratio(Z_95**2, n)
    centre = (p + z_squared_over_n / 2) / (1 + z_squared_over_n)
    half_width = np.sqrt(z_squared_over_n * p * (1 - p) + z_squared_over_n**2 / 4) / (1 + z_squared_over_n)
    # Clip so that rounding error cannot exclude a proportion of 0 or 1 from its interval.
    return np.clip(centre - half_width, 0, p), np.clip(centre + half_width, p, 1)


def estimate_proportion(count: float, total: float, reason: str, count_weight: float = 1.0) -> Estimate:
    """Return `count / total` with its Wilson interval, or undefined with `reason` if `total` is 0.

    Each count represents `count_weight` independent samples.
    """
    if total == 0:
        return make_undefined_estimate(reason)
    share = float(count / total)
    low, high = wilson_interval(share, total * count_weight)
    return Estimate(share, float(low), float(high), int(round_sample_size(total * count_weight)))


def compute_effective_size(share: ArrayLike, variance: ArrayLike) -> Floats:
    """Return the sample size at which a binomial proportion `share` has this `variance`.

    A Wilson interval at that size extends its good coverage near 0 and 1 to metrics that are not binomial proportions.
    """
    p = np.asarray(share, dtype=np.float64)
    return compute_ratio(p * (1 - p), variance)


def round_sample_size(n: ArrayLike) -> Ints:
    """Round the sample size `n` for display; a positive size is never rounded to zero."""
    rounded_size: Ints = np.maximum(np.rint(n), np.greater(n, 0)).astype(np.int64)
    return rounded_size
