"""The fallback procedure (Wiens 2003) over a bin's cutoffs, with a risk allocation that reads no true grade.

Each cutoff has a share of the risk. Cutoffs are tested from strict to loose; one that passes hands its level on to the
next, and one that fails forfeits it. The first false pass can only use the shares allocated since the previous cutoff
that violates the limits. Those sums are disjoint, so by the union bound any false pass has probability at most the
total risk, whatever the true share at each cutoff. This requires an allocation that is independent of the true grades.
"""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Bools, Floats
from gradestudio.methods.limits.limit import ROUNDING_TOLERANCE

_HEDGE_FRACTION = 0.1
"""Fraction of the risk that is spread over all bin sizes, in case the forecast is wrong."""
_HEDGE_START_COUNT = 8
_MIN_FORECAST_FRACTION = 1 / 3
"""Lower bound of a forecast share, as a fraction of its limit; the surest predictions tend to be overconfident."""


class BinForecast(NamedTuple):
    """What the classifier's probabilities predict for a bin at each cutoff."""

    shares: Floats
    """Expected nonconforming share, of shape (n_limits, n_cutoffs)."""
    sizes: Floats
    """Effective number of samples, of shape (n_limits, n_cutoffs)."""
    last_likely_index: int
    """Index of the loosest cutoff that admits only samples that are more likely conforming than not."""


def allocate_risk(forecast: BinForecast, limits: Floats, risk: float) -> Floats:
    """Return each cutoff's share of `risk`; most goes to where `forecast` predicts the surest pass.

    A wrong `forecast` reduces the power of the test, never its validity.
    """
    shares, sizes, limits = forecast.shares, forecast.sizes, limits[:, None]
    fractions = np.zeros(shares.shape[1])
    log_pure_p_values = (sizes * np.log1p(-limits)).max(axis=0)
    is_large_enough = log_pure_p_values <= np.log(risk) + ROUNDING_TOLERANCE
    first_index = int(is_large_enough.argmax())
    last_index = forecast.last_likely_index if forecast.last_likely_index >= first_index else len(fractions) - 1
    tested = slice(first_index, last_index + 1)
    shares, start_fraction = shares.clip(_MIN_FORECAST_FRACTION * limits, 1), 1 - _HEDGE_FRACTION
    failure_probabilities = _compute_failure_probability(shares, sizes, limits, risk * start_fraction)
    fractions[first_index + failure_probabilities.sum(axis=0)[tested].argmin()] = start_fraction
    bin_sizes = np.maximum.accumulate(sizes.min(axis=0)[tested]).clip(min=1)
    hedge_sizes = np.geomspace(bin_sizes[0], bin_sizes[-1], _HEDGE_START_COUNT + 1)[1:]
    hedge_indices = np.searchsorted(bin_sizes, hedge_sizes).clip(max=len(bin_sizes) - 1)
    np.add.at(fractions, first_index + hedge_indices, _HEDGE_FRACTION / _HEDGE_START_COUNT)
    # Defer the shares of cutoffs that would fail even without a nonconforming sample.
    cumulative_levels = risk * fractions.cumsum()
    can_pass = np.exp(log_pure_p_values) <= cumulative_levels + ROUNDING_TOLERANCE
    return np.diff(cumulative_levels * np.logical_or.accumulate(can_pass), prepend=0)


def run_fallback_procedure(p_values: Floats, levels: Floats) -> Bools:
    """Return a mask of the cutoffs that pass, given their `p_values` and their allocated `levels`."""
    is_proven, inherited_level = [], 0.0
    for p_value, allocated_level in zip(p_values.tolist(), levels.tolist(), strict=True):
        level = inherited_level + allocated_level
        is_proven.append(level > 0 and p_value <= level + ROUNDING_TOLERANCE)
        inherited_level = level if is_proven[-1] else 0.0
    return np.array(is_proven, bool)


def compute_acceptance_numbers(sizes: Floats, limits: Floats, risk: float) -> Floats:
    """Return the largest count whose binomial CDF is at most `risk`, or 0 if there is none.

    `sizes` may be fractional. A search from the Cornish-Fisher approximation takes about two evaluations of the CDF,
    far fewer than the root finding in `scipy.special.bdtrik`.
    """
    from scipy.special import betainc, ndtri

    def is_accepted(counts: Floats) -> Bools:
        return np.asarray((counts < sizes) & (betainc(sizes - counts, counts + 1, 1 - limits) <= risk))

    z, means = ndtri(risk), sizes * limits
    quantiles = means + z * np.sqrt(means * (1 - limits)) + (z**2 - 1) * (1 - 2 * limits) / 6
    counts: Floats = np.floor(quantiles - 0.5).clip(min=0)
    while (is_too_small := is_accepted(counts + 1)).any():
        counts += is_too_small
    while (is_too_large := (counts > 0) & ~is_accepted(counts)).any():
        counts -= is_too_large
    return counts


def _compute_failure_probability(shares: Floats, sizes: Floats, limits: Floats, risk: float) -> Floats:
    """Return the probability that a bin with these `sizes` and true `shares` fails the test at `risk`."""
    from scipy.special import betainc

    allowed_count = compute_acceptance_numbers(sizes, limits, risk)
    probabilities = np.nan_to_num(betainc(allowed_count + 1, sizes - allowed_count, shares), nan=1)
    return np.where((1 - limits) ** sizes <= risk, probabilities, 1)
