"""Finds the limit that the yield plot's handle offers: the strictest provable one at its yield."""

from dataclasses import replace
from math import ceil
from typing import NamedTuple

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_exact_percent, format_proportion
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.limits.limit import ROUNDING_TOLERANCE, BinLimit
from gradestudio.methods.limits.tuning import tune_bins
from gradestudio.project import Attribute
from gradestudio.services.limits.tuning import LimitTuning

_STEP_COUNT = 1000  # Limits are offered in steps of 0.1%.
_MAX_STEP = 990
_STEP_OFFSETS = (0, 1, 2, 3, 5, 8, 12, 18, 27, 40, 60, 90, 135, 200, 300)
"""Steps above the pointwise bound that are tried; each trial tunes all bins."""


class LimitOffer(NamedTuple):
    limit: BinLimit
    """Identifies grades by index."""
    yield_share: float

    def build_stored_limit(self, attribute: Attribute) -> BinLimit:
        """Return `limit` with the grade keys of `attribute` instead of indices."""
        keys, worse = [grade.key for grade in attribute.grades], self.limit.worse
        return replace(self.limit, grade=keys[self.limit.grade], worse=None if worse is None else keys[worse])


def find_limit_offer(
    tuning: LimitTuning, grade: int, limit_index: int, cutoff_index: int, context: TaskContext = DEFAULT_CONTEXT
) -> LimitOffer | None:
    """Return the strictest limit tried that proves the conforming yield at `cutoff_index`, or None.

    It replaces the limit at `limit_index` of the bin of `grade`, and leaves every proven bin proven.
    """
    tuned_bin = tuning.get_tuned_bin(grade)
    old_limit = tuned_bin.limits[limit_index] if tuned_bin.limits else BinLimit(grade=grade, share=1)
    other_limits = [limit for limit in tuning.limits if limit != old_limit]
    required_grades = {grade, *(rule.grade for rule in tuning.bin_rules)}
    required_weight = tuned_bin.curve.conforming_weight[cutoff_index] * (1 - ROUNDING_TOLERANCE)
    is_sufficient = tuned_bin.curve.conforming_weight >= required_weight
    first_step = ceil(_STEP_COUNT * tuned_bin.curve.upper_bounds[limit_index, is_sufficient].min())
    for step in (first_step + offset for offset in _STEP_OFFSETS if first_step + offset <= _MAX_STEP):
        context.raise_if_cancelled()
        limit = replace(old_limit, share=step / _STEP_COUNT)
        limits = (*other_limits, limit)
        trial = replace(tuning, limits=limits, tuned_bins=tune_bins(tuning.predictions, limits, tuning.prices))
        curve = trial.get_tuned_bin(grade).curve
        is_proven = required_grades <= {rule.grade for rule in trial.bin_rules}
        if is_proven and curve.conforming_weight[curve.proven_indices[-1]] >= required_weight:
            return LimitOffer(limit, float(trial.outcome.yields[grade]))
    return None


def format_offer(offer: LimitOffer | None) -> str:
    if offer is None:
        return tr("These data cannot prove a limit with this yield and keep all other limits.")
    return tr(
        "Provable: a limit of {share}, with {part} yield.",
        share=format_exact_percent(offer.limit.share),
        part=format_proportion(offer.yield_share),
    )
