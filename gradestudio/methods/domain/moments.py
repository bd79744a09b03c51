"""Domain checks that need only each feature's mean and standard deviation, which is all that format 1 stores."""

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.domain.applicability import ApplicabilityDomain
from gradestudio.methods.domain.violations import Violations, WithholdingCause

_MAX_Z_SCORE = 15.0
"""By Chebyshev's inequality, less than 0.5% of any distribution is further from its mean."""
_MIN_MEAN_TO_SPREAD_RATIO = 1.5
"""Below this ratio, values near zero may be common. It is 1.73 for a uniform distribution that starts at zero."""
_MIN_MAGNITUDE_FRACTION = 0.002
_MIN_SAMPLES_PER_LEVEL = 10
_ASSUMED_MISSING_FRACTION = 0.05
"""Format 1 does not store gaps. With this, occasional ones are graded as before, but a dead sensor is not."""
_MIN_SCALE_ERROR_COUNT = 10
_SCALE_ERROR_FRACTION = 0.05


def estimate_domain(means: Floats, spreads: Floats, level_counts: Ints, sample_count: int) -> ApplicabilityDomain:
    """Return a domain without a novelty bound. `means` and `spreads` are NaN where they are unknown."""
    is_category = level_counts > 0
    has_range = ~is_category & np.isfinite(means) & (spreads > 0)
    has_all_levels = is_category & (level_counts * _MIN_SAMPLES_PER_LEVEL <= sample_count)
    upper = np.where(has_range, means + _MAX_Z_SCORE * spreads, np.inf)
    is_far_from_zero = has_range & (np.abs(means) > _MIN_MEAN_TO_SPREAD_RATIO * spreads)
    return ApplicabilityDomain(
        lower=np.where(has_range, means - _MAX_Z_SCORE * spreads, -np.inf),
        upper=np.where(has_all_levels, level_counts - 1, upper),
        min_magnitudes=np.where(is_far_from_zero, _MIN_MAGNITUDE_FRACTION * np.abs(means), 0.0),
        is_category=is_category,
        missing_fractions=np.full(len(means), _ASSUMED_MISSING_FRACTION),
        max_missing_count=len(means) // 2,
        sample_count=max(sample_count, 1),
    )


def record_scale_errors(x: Floats, means: Floats, spreads: Floats, violations: Violations) -> None:
    """Record the columns of `x` whose values are all tiny, such as fractions given for percentages.

    Each such value may be plausible alone, so this needs at least `_MIN_SCALE_ERROR_COUNT` non-zero ones.
    """
    if len(x) < _MIN_SCALE_ERROR_COUNT:
        return
    thresholds = _SCALE_ERROR_FRACTION * np.abs(means)
    is_candidate = np.abs(means) > _MIN_MEAN_TO_SPREAD_RATIO * spreads
    is_candidate &= (spreads > 0) & ~(np.abs(x[:_MIN_SCALE_ERROR_COUNT]) > thresholds).any(axis=0)
    for index in np.flatnonzero(is_candidate):
        magnitudes = np.abs(x[:, index])
        rows = np.flatnonzero(magnitudes > 0)
        if len(rows) >= _MIN_SCALE_ERROR_COUNT and magnitudes[rows].max() <= thresholds[index]:
            violations.record_cause(rows, WithholdingCause.OUT_OF_RANGE, int(index))
