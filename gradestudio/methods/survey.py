"""Design-based estimates of proportions from a stratified random sample of a finite population."""

from collections.abc import Sequence

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.methods.agreement.verdicts import estimate_exact_share
from gradestudio.methods.intervals import Estimate, make_undefined_estimate

_TAIL_PROBABILITY = 0.025


def allocate_sample(population_sizes: Sequence[int], sample_size: int, minimum_sizes: Sequence[int]) -> list[int]:
    """Return each stratum's proportional part of `sample_size`, at least its minimum and at most its population."""
    total = max(sum(population_sizes), 1)
    return [
        min(size, max(round(sample_size * size / total), minimum))
        for size, minimum in zip(population_sizes, minimum_sizes, strict=True)
    ]


def compute_design_weights(strata: Ints, population_sizes: Ints) -> Floats:
    """Return the number of population units that each sampled unit represents. `strata` holds its stratum index."""
    weights: Floats = population_sizes[strata] / np.bincount(strata, minlength=len(population_sizes))[strata]
    return weights


def estimate_finite_proportion(count: int, sample_size: int, population_size: int, reason: str) -> Estimate:
    """Return `count / sample_size` with the exact hypergeometric 95% interval, or undefined with `reason`.

    The sample is drawn without replacement, so the interval of a census is a single point.
    """
    from scipy.stats import hypergeom

    if not sample_size:
        return make_undefined_estimate(reason)

    def find_upper_limit(observed_count: int) -> int:
        """Return the largest population count at which `observed_count` is not in the lower tail."""
        low, high = observed_count, population_size - (sample_size - observed_count)
        while low < high:
            middle = (low + high + 1) // 2
            is_plausible = hypergeom.cdf(observed_count, population_size, middle, sample_size) > _TAIL_PROBABILITY
            low, high = (middle, high) if is_plausible else (low, middle - 1)
        return low

    share = count / sample_size
    lower_bound = (population_size - find_upper_limit(sample_size - count)) / population_size
    upper_bound = find_upper_limit(count) / population_size
    return Estimate(share, min(lower_bound, share), max(upper_bound, share), sample_size)


def estimate_domain_proportion(
    is_event: Bools, is_in_domain: Bools, strata: Ints, population_sizes: Ints, reason: str
) -> Estimate:
    """Return the proportion of events in a subpopulation that may cut across strata, or undefined with `reason`.

    The estimate is the ratio of two weighted totals. The interval is Korn and Graubard's: Clopper-Pearson at the
    effective sample size of the linearized variance. That size is capped at Kish's, because a heavily weighted stratum
    without a sampled event contributes no variance. `n` of the result is the number of sampled units in the domain.
    """
    if not is_in_domain.any():
        return make_undefined_estimate(reason)
    weights = compute_design_weights(strata, population_sizes)
    domain_size = float(weights[is_in_domain].sum())
    share = min(float(weights[is_in_domain & is_event].sum()) / domain_size, 1.0)
    variance_factors = weights * (weights - 1) / domain_size**2  # includes the finite population correction
    unit_count = int(is_in_domain.sum())
    if not variance_factors.any():
        return Estimate(share, share, share, unit_count)
    residuals = is_in_domain * (is_event - share)
    variance = sum(
        variance_factors[strata == stratum].sum() * residuals[strata == stratum].var(ddof=1)
        for stratum in np.flatnonzero(np.bincount(strata) > 1)
    )
    kish_factor = float(variance_factors[is_in_domain].sum())
    effective_size = 1 / kish_factor if kish_factor else float(unit_count)
    if variance > 0 and 0 < share < 1:
        effective_size = min(effective_size, share * (1 - share) / variance)
    return estimate_exact_share(share, 1, reason, effective_size)._replace(n=unit_count)
