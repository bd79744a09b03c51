"""Yield and nonconforming share of a bin at each cutoff, and the cutoffs that provably meet its limits.

Testing every cutoff and selecting the best would accept a bin just above its limit about one time in four. The cutoffs
are therefore tested by the procedure in `fallback`.
"""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints, find_unique_values
from gradestudio.methods.classifiers.core.softmax import compute_softmax, fit_softmax
from gradestudio.methods.intervals import compute_ratio
from gradestudio.methods.limits.fallback import BinForecast, allocate_risk, run_fallback_procedure

_MAX_CUTOFFS = 3000
_TIE_TOLERANCE = 1e-5  # Relative; probabilities are stored in single precision.
_HARM_CLIP_MARGIN = 5e-3
_GROWTH_FACTORS: list[float] = np.geomspace(1.1, 1e5, 800).tolist()


class BinCandidates(NamedTuple):
    """Expected harm, probabilities, true grade and independent unit of each sample that is eligible for a bin."""

    harm: Floats
    probabilities: Array
    actual: Ints
    units: Ints


class BinTotals(NamedTuple):
    """Cumulative weights in a bin at each cutoff, and their sums of squares by unit."""

    nonconforming: Floats
    nonconforming_squares: Floats
    conforming: Floats
    conforming_squares: Floats
    extra_unit_weight: Floats
    """Weight of one additional nonconforming unit."""

    @property
    def share(self) -> Floats:
        return compute_ratio(self.nonconforming, self.nonconforming + self.conforming)

    def compute_upper_bound(self, risk: float) -> Floats:
        """Return the upper confidence bound of `share`.

        Both totals are modelled as gamma variables with matching mean and variance, with one unit added to the
        nonconforming total (Fay and Feuer). With equal units and weights this is the Clopper-Pearson bound.
        """
        from scipy.special import betaincinv

        shapes, nonconforming_scale, conforming_scale = self._match_moments(1)
        beta_quantile = betaincinv(*shapes, 1 - risk)
        scaled_quantile = beta_quantile * nonconforming_scale
        bound = scaled_quantile / (scaled_quantile + (1 - beta_quantile) * conforming_scale)
        return np.asarray(np.nan_to_num(bound, nan=1))

    def compute_p_values(self, limit: float, growth_factor: Floats | float = 1) -> Floats:
        """Return the smallest risk at which the bound is at most `limit`, for `growth_factor` times as many samples."""
        from scipy.special import betainc

        shapes, nonconforming_scale, conforming_scale = self._match_moments(growth_factor)
        odds = limit / (1 - limit) * conforming_scale / nonconforming_scale
        return np.asarray(np.nan_to_num(betainc(*shapes[::-1], 1 / (1 + odds)), nan=1))

    def _match_moments(self, growth_factor: Floats | float) -> tuple[tuple[Floats, Floats], Floats, Floats]:
        """Return the gamma shapes of the nonconforming and conforming totals, and the scale of each."""
        nonconforming = growth_factor * self.nonconforming + self.extra_unit_weight
        nonconforming_scale = (growth_factor * self.nonconforming_squares + self.extra_unit_weight**2) / nonconforming
        conforming_scale = compute_ratio(self.conforming_squares, self.conforming)
        shapes = nonconforming / nonconforming_scale, growth_factor * self.conforming / conforming_scale
        return shapes, nonconforming_scale, conforming_scale


class EvidenceShortfall(NamedTuple):
    """Diagnosis of a bin for which no cutoff is proven to meet the limits."""

    limit_index: int
    """Index of the bin's limit that is hardest to prove."""
    share: float
    """Nonconforming share for that limit at the most favourable cutoff."""
    growth_factor: float | None
    """Multiple of the sample size that would prove the limit; None if no size is likely to."""


@dataclass(frozen=True, eq=False)
class CutoffCurve:
    """Statistics of a bin at each cutoff, from strict to loose.

    `shares` and `upper_bounds` have shape (n_limits, n_cutoffs). `proven_indices` lists the cutoffs that
    provably meet all limits; if it is empty, `shortfall` is set.
    """

    cutoffs: Floats
    accepted_weight: Floats
    """Total weight of the samples in the bin."""
    conforming_weight: Floats
    """Weight of the samples in the bin that count against no limit."""
    shares: Floats
    upper_bounds: Floats
    proven_indices: Ints
    shortfall: EvidenceShortfall | None


def compute_cutoff_curve(
    candidates: BinCandidates, nonconforming_masks: Sequence[Bools], limits: Floats, weights: Floats, risk: float
) -> CutoffCurve:
    """Return the cutoff curve of a bin, tested at the significance level `risk`.

    For each maximum share in `limits`, `nonconforming_masks` marks the true grades that count against it. `weights`
    holds one sample weight per true grade.
    """
    order = np.argsort(candidates.harm, kind="stable")
    harm, actual, units = candidates.harm[order], candidates.actual[order], candidates.units[order]
    if not len(harm):
        empty, empty_rows = np.empty(0), np.empty((len(limits), 0))
        return CutoffCurve(empty, empty, empty, empty_rows, empty_rows, order, EvidenceShortfall(0, np.nan, None))
    end_indices = _find_cutoff_indices(harm)
    accumulator = _UnitSquareAccumulator(units)
    unit_size = accumulator.accumulate_squares(np.ones(len(harm)))[end_indices] / (end_indices + 1)
    limit_totals = []
    for is_nonconforming in nonconforming_masks:
        nonconforming, conforming = (weights * is_nonconforming)[actual], (weights * ~is_nonconforming)[actual]
        sums = [
            totals[end_indices]
            for class_weights in (nonconforming, conforming)
            for totals in (class_weights.cumsum(), accumulator.accumulate_squares(class_weights))
        ]
        extra_unit_weight = (weights[is_nonconforming].max() or 1) * unit_size
        limit_totals.append(BinTotals(sums[0], sums[1], sums[2], sums[3], extra_unit_weight))
    shares = np.array([totals.share for totals in limit_totals])
    bounds = np.array([totals.compute_upper_bound(risk) for totals in limit_totals])
    extra_unit_weights = np.array([totals.extra_unit_weight for totals in limit_totals])
    forecast = _forecast_bin(
        candidates.probabilities[order], nonconforming_masks, weights, end_indices, extra_unit_weights
    )
    p_values = [totals.compute_p_values(limit) for totals, limit in zip(limit_totals, limits, strict=True)]
    # A cutoff must meet all limits, so its p-value is their maximum (an intersection-union test).
    is_proven = run_fallback_procedure(np.max(p_values, axis=0), allocate_risk(forecast, limits, risk))
    shortfall = None
    if not is_proven.any():
        fitted_shares = np.array([_fit_nonconforming_share(totals, harm[end_indices]) for totals in limit_totals])
        sizes = weights[actual].cumsum()[end_indices] / extra_unit_weights
        margins = (limits[:, None] - np.fmax(fitted_shares, shares)) * np.sqrt(sizes / limits[:, None])
        best_index = int(np.nan_to_num(margins, nan=-np.inf).min(axis=0).argmax())
        shortfall = _compute_shortfall(limit_totals, best_index, limits, risk)
    next_harm = np.append(harm, 2 - harm[-1])[end_indices + 1]
    return CutoffCurve(
        cutoffs=(harm[end_indices] + next_harm) / 2,
        accepted_weight=weights[actual].cumsum()[end_indices],
        conforming_weight=(weights * ~np.any(nonconforming_masks, axis=0))[actual].cumsum()[end_indices],
        shares=shares,
        upper_bounds=bounds,
        proven_indices=np.flatnonzero(is_proven),
        shortfall=shortfall,
    )


def estimate_additional_samples(shortfall: EvidenceShortfall, sample_count: int) -> int | None:
    """Return the number of samples needed beyond `sample_count`, or None if none would suffice.

    The result is an estimate and is rounded up to two significant digits.
    """
    if shortfall.growth_factor is None:
        return None
    additional_count = ceil(sample_count * (shortfall.growth_factor - 1))
    step = 10 ** max(len(str(additional_count)) - 2, 0)
    return int(-(-additional_count // step) * step)


def _find_cutoff_indices(harm: Floats) -> Ints:
    """Return the index of the last sample before each cutoff; tied values are never separated."""
    end_indices = np.flatnonzero(np.append(np.diff(harm) > _TIE_TOLERANCE * harm[1:], True))
    if len(end_indices) > _MAX_CUTOFFS:
        target_indices = np.linspace(0, 1, _MAX_CUTOFFS) ** 2 * end_indices[-1]
        return end_indices[find_unique_values(np.searchsorted(end_indices, target_indices))]
    return end_indices


class _UnitSquareAccumulator:
    """Computes the cumulative sum of squared per-unit totals as samples are added in order."""

    def __init__(self, units: Ints) -> None:
        self._order = np.argsort(units, kind="stable")
        is_first = np.diff(units[self._order], prepend=-1) != 0
        self._unit_starts = np.flatnonzero(is_first)[is_first.cumsum() - 1]

    def accumulate_squares(self, weights: Floats) -> Floats:
        sorted_weights = weights[self._order]
        preceding_sums = sorted_weights.cumsum() - sorted_weights
        increments = np.empty(len(sorted_weights))
        preceding_unit_sums = preceding_sums - preceding_sums[self._unit_starts]
        increments[self._order] = sorted_weights * (sorted_weights + 2 * preceding_unit_sums)
        return increments.cumsum()


def _fit_nonconforming_share(totals: BinTotals, harm: Floats) -> Floats:
    """Return the nonconforming share at each cutoff, smoothed by logistic regression.

    The model has only two parameters, so it cannot overfit.
    """
    harm = np.clip(harm, _HARM_CLIP_MARGIN, 1 - _HARM_CLIP_MARGIN)
    terms = np.stack([np.log(1 - harm), np.log(harm)])[None]
    conforming, nonconforming = np.diff(totals.conforming, prepend=0), np.diff(totals.nonconforming, prepend=0)
    classes = np.repeat([0, 1], len(harm))
    fit = fit_softmax(np.tile(terms, 2), classes, np.append(conforming, nonconforming), penalty=0.1)
    nonconforming_probability = compute_softmax(fit.weights[0] * terms[0] + fit.biases[:, None])[1]
    expected_nonconforming = (nonconforming_probability * (conforming + nonconforming)).cumsum()
    return compute_ratio(expected_nonconforming, totals.conforming + totals.nonconforming)


def _forecast_bin(
    probabilities: Array, masks: Sequence[Bools], weights: Floats, end_indices: Ints, extra_unit_weights: Floats
) -> BinForecast:
    """Return the forecast from `probabilities`, sorted by expected harm; it must not depend on true grades."""
    totals = (probabilities @ weights).cumsum()[end_indices]
    nonconforming = np.array([(probabilities @ (weights * mask)).cumsum()[end_indices] for mask in masks])
    likely_count = np.count_nonzero(probabilities @ np.any(masks, axis=0) <= 0.5)
    last_likely_index = int(np.searchsorted(end_indices, likely_count)) - 1
    # Rounded because single-precision probabilities do not sum to exactly 1.
    sizes = (totals / extra_unit_weights).round(3)
    return BinForecast(np.nan_to_num(compute_ratio(nonconforming, totals), nan=1), sizes, last_likely_index)


def _compute_shortfall(limit_totals: Sequence[BinTotals], index: int, limits: Floats, risk: float) -> EvidenceShortfall:
    """Return the limit that needs the most samples at the cutoff `index`, and how many times more it needs."""
    cutoff_totals = [BinTotals(*(values[index : index + 1] for values in totals)) for totals in limit_totals]
    factor_indices = [
        _find_growth_factor_index(totals, limit, risk) for totals, limit in zip(cutoff_totals, limits, strict=True)
    ]
    limit_index, factor_index = int(np.argmax(factor_indices)), max(factor_indices)
    growth_factor = _GROWTH_FACTORS[factor_index] if factor_index < len(_GROWTH_FACTORS) else None
    return EvidenceShortfall(limit_index, float(cutoff_totals[limit_index].share[0]), growth_factor)


def _find_growth_factor_index(totals: BinTotals, limit: float, risk: float) -> int:
    """Return the index of the first growth factor that proves `limit` at one cutoff, or the number of factors."""
    return bisect_left(_GROWTH_FACTORS, True, key=lambda factor: bool(totals.compute_p_values(limit, factor) <= risk))
