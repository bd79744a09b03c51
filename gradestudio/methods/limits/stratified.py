"""Checks a limit on a test lot whose grades were fed in other proportions than the incoming mix."""

from math import ceil, nan
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.agreement.verdicts import AcceptanceVerdict
from gradestudio.methods.limits.cutoff_curve import BinTotals
from gradestudio.methods.limits.limit import ROUNDING_TOLERANCE, SIGNIFICANCE_LEVEL, BinLimit

_GROWTH_FACTORS = np.geomspace(1.01, 1e5, 400)


class StratifiedCheck(NamedTuple):
    limit: BinLimit
    verdict: AcceptanceVerdict
    """`PASS`, `FAIL` or `TOO_FEW`; never `PASS` if `missing_grades` is not empty."""
    nonconforming_count: int
    bin_size: int
    """The unweighted numbers of pieces in the bin."""
    share: float
    upper_bound: float
    """The nonconforming share at the mix, and its one-sided 95% upper bound."""
    missing_grades: tuple[int, ...]
    """The limited and nonconforming grades of which no piece was fed."""
    additional_count: int | None
    """Pieces to feed in addition, in the same proportions, that would pass at the same share; None if unknown."""


def check_limit_at_mix(
    limit: BinLimit, bin_counts: Ints, fed_counts: Ints, mix: Floats | None, ordered: bool
) -> StratifiedCheck:
    """Check `limit` on a bin that received `bin_counts` of the `fed_counts` pieces of each true grade.

    Each piece is weighted by its grade's fraction in `mix` over the number fed. If `mix` is None, all weights are 1.
    """
    is_nonconforming = limit.get_nonconforming_mask(len(fed_counts), ordered)
    is_required = is_nonconforming | (np.arange(len(fed_counts)) == limit.grade)
    is_missing = is_required & (fed_counts == 0) & (True if mix is None else mix > 0)
    weights = np.ones(len(fed_counts)) if mix is None else mix / np.maximum(fed_counts, 1)
    sums = [
        np.atleast_1d((bin_counts * weights**power)[mask].sum())
        for mask in (is_nonconforming, ~is_nonconforming)
        for power in (1, 2)
    ]
    extra_unit_weight = np.atleast_1d(weights[is_nonconforming].max(initial=0) or weights.max())
    totals = BinTotals(sums[0], sums[1], sums[2], sums[3], extra_unit_weight)
    share = float(totals.share[0])
    upper_bound = float(totals.compute_upper_bound(SIGNIFICANCE_LEVEL)[0]) if bin_counts.any() else nan
    verdict, additional_count = AcceptanceVerdict.TOO_FEW, None
    # An unfed nonconforming grade could only raise the share, but without the limited grade it is meaningless.
    if share > limit.share + ROUNDING_TOLERANCE and not is_missing[limit.grade]:
        verdict = AcceptanceVerdict.FAIL
    elif not is_missing.any() and upper_bound <= limit.share + ROUNDING_TOLERANCE:
        verdict = AcceptanceVerdict.PASS
    elif not is_missing.any() and bin_counts.any():
        sufficient_factors = _GROWTH_FACTORS[
            totals.compute_p_values(limit.share, _GROWTH_FACTORS) <= SIGNIFICANCE_LEVEL
        ]
        if len(sufficient_factors):
            additional_count = ceil((sufficient_factors[0] - 1) * fed_counts.sum())
    counts = int(bin_counts[is_nonconforming].sum()), int(bin_counts.sum())
    missing_grades = tuple(np.flatnonzero(is_missing).tolist())
    return StratifiedCheck(limit, verdict, *counts, share, upper_bound, missing_grades, additional_count)
