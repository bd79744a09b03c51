"""Shewhart control charts of each expert's figures, period by period."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.intervals import compute_ratio

_TAIL_PROBABILITY = 0.00135
"""The normal tail beyond three standard deviations."""
FALSE_ALARM_RATE = 2 * _TAIL_PROBABILITY


@dataclass(frozen=True, eq=False)
class ControlChart:
    """Arrays of shape (experts, periods); NaN where undefined. `centre` has one element per expert."""

    values: Floats
    sample_counts: Ints
    centre: Floats
    lower: Floats
    upper: Floats

    @property
    def is_out_of_control(self) -> Bools:
        return (self.values < self.lower - 1e-9) | (self.values > self.upper + 1e-9)


def compute_control_chart(
    votes: TrialVotes, periods: Ints, period_count: int, values: Floats, is_proportion: bool
) -> ControlChart:
    """Return the chart of the mean of `values` (one per vote; NaN is skipped) around each expert's own mean.

    A sample's repeats within a period count as one observation. A proportion has exact binomial limits; other values
    have t limits from the pooled within-period standard deviation. Both match the tails of three-sigma limits.
    Periods beyond the limits leave the mean one by one, the worst first, while two or more remain.
    """
    from scipy.special import stdtrit
    from scipy.stats import binom

    is_defined = ~np.isnan(values)
    units, unit_indices = np.unique((votes.slots * period_count + periods)[is_defined], return_inverse=True)
    unit_means = np.bincount(unit_indices, values[is_defined]) / np.bincount(unit_indices)
    cells = votes.experts[votes.slot_starts][units // period_count] * period_count + units % period_count
    shape = votes.n_experts, period_count

    def sum_by_cell(weights: Floats) -> Floats:
        return np.bincount(cells, weights, shape[0] * shape[1]).reshape(shape).astype(float)

    counts, totals = sum_by_cell(np.ones(len(cells))), sum_by_cell(unit_means)
    means, df = compute_ratio(totals, counts), (counts - 1).clip(0).sum(axis=1)
    deviations = np.sqrt(compute_ratio(sum_by_cell((unit_means - means.ravel()[cells]) ** 2).sum(axis=1), df))
    sizes = np.where((counts > 0) & (np.count_nonzero(counts, axis=1) > 1)[:, None], counts, np.nan)
    is_baseline = counts > 0
    while True:
        baseline_counts, baseline_totals = (
            (array * is_baseline).sum(axis=1, keepdims=True) for array in (counts, totals)
        )
        centre = compute_ratio(baseline_totals, baseline_counts)
        if is_proportion:
            # Half a pseudo-count keeps the limits of a flawless expert from flagging a single error.
            share = (baseline_totals + 0.5) / (baseline_counts + 1)
            lower, upper = (
                binom.ppf(tail, sizes, share) / sizes for tail in (_TAIL_PROBABILITY, 1 - _TAIL_PROBABILITY)
            )
        else:
            # The variance of a period's difference from the centre is lower if the period is part of the centre.
            variances = 1 / sizes + compute_ratio(np.where(is_baseline, -1, 1), baseline_counts)
            multiples = stdtrit(np.maximum(df, 1), 1 - _TAIL_PROBABILITY) * deviations
            half_widths = multiples[:, None] * np.sqrt(variances.clip(0))
            lower, upper = centre - half_widths, centre + half_widths
        chart = ControlChart(means, counts.astype(np.int64), centre[:, 0], lower, upper)
        is_removable = chart.is_out_of_control & is_baseline & (is_baseline.sum(axis=1, keepdims=True) > 2)
        if not len(experts := np.flatnonzero(is_removable.any(axis=1))):
            return chart
        distances = np.where(is_removable, np.abs(means - centre) * np.sqrt(counts), -1)
        is_baseline[experts, distances[experts].argmax(axis=1)] = False


def compute_repeat_differences(votes: TrialVotes, values: Floats) -> Floats:
    """Return the absolute difference of each of `values` from the expert's previous trial; NaN for a first trial."""
    differences = np.abs(np.diff(values, prepend=np.nan))
    differences[votes.slot_starts] = np.nan
    return differences
