"""Tunes bin cutoffs on out-of-fold probabilities for maximum yield within the limits."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.methods.intervals import compute_ratio
from gradestudio.methods.limits.bins import WITHHELD, BinRule, apply_bin_rules
from gradestudio.methods.limits.cutoff_curve import BinCandidates, CutoffCurve, compute_cutoff_curve
from gradestudio.methods.limits.limit import SIGNIFICANCE_LEVEL, BinLimit

_PLACEHOLDER_SHARE = 0.1  # Used to plot a bin that has no limit.


@dataclass(frozen=True, eq=False)
class OutOfFoldPredictions:
    """Cross-validated predictions, with the true grade and independent unit of each sample."""

    probabilities: Array
    predicted: Ints
    """Grades predicted by the classifier, or `WITHHELD`."""
    actual: Ints
    units: Ints
    ordered: bool
    mix: Floats | None = None
    """Expected share of each grade in production; None uses the shares in `actual`."""

    @property
    def n_grades(self) -> int:
        return int(self.probabilities.shape[1])

    @cached_property
    def grade_counts(self) -> Ints:
        return np.bincount(self.actual, minlength=self.n_grades)

    @cached_property
    def weights(self) -> Floats:
        """Sample weight per true grade that reweights the samples to `mix`, preserving the total."""
        target_counts = self.grade_counts if self.mix is None else self.mix * len(self.actual)
        return np.nan_to_num(compute_ratio(target_counts, self.grade_counts))

    def compute_outcome(self, bins: Sequence[BinRule]) -> SortingOutcome:
        """Return the result of sorting these samples with the rules `bins`."""
        assigned, n_grades = apply_bin_rules(bins, self.probabilities, self.predicted), self.n_grades
        cells = np.bincount(self.actual * (n_grades + 1) + assigned + 1, minlength=n_grades * (n_grades + 1))
        counts = cells.reshape(n_grades, n_grades + 1) * self.weights[:, None]
        return SortingOutcome(assigned, counts[:, 1:], counts[:, 0], int(cells[:: n_grades + 1].sum()))


@dataclass(frozen=True, eq=False)
class SortingOutcome:
    """Grade assigned to each sample by a set of bin rules, and the weighted confusion matrix."""

    assigned: Ints
    counts: Floats
    """Confusion matrix (actual, assigned), reweighted to the incoming mix."""
    withheld_weights: Floats
    withheld_count: int
    """Unweighted number of withheld samples."""

    @property
    def total(self) -> float:
        return float(self.counts.sum() + self.withheld_weights.sum())

    @property
    def coverage(self) -> float:
        return float(self.counts.sum()) / self.total

    @property
    def accuracy(self) -> float:
        """Accuracy on the samples that are not withheld."""
        return float(compute_ratio(self.counts.trace(), self.counts.sum()))

    @property
    def yields(self) -> Floats:
        """Share of all incoming samples that each bin receives."""
        return np.asarray(self.counts.sum(axis=0) / self.total)


@dataclass(frozen=True, eq=False)
class TunedBin:
    """A bin's rule, with its limits and the curve from which its cutoff was selected."""

    rule: BinRule
    limits: tuple[BinLimit, ...]
    curve: CutoffCurve
    cutoff_index: int | None
    """Index of the selected cutoff in `curve`; None if the bin has no limit or none is proven."""

    def build_rule(self, cutoff_index: int) -> BinRule:
        """Return `rule` with the cutoff at `cutoff_index` of `curve`."""
        return replace(self.rule, cut=float(self.curve.cutoffs[cutoff_index]))


def tune_bins(
    predictions: OutOfFoldPredictions,
    limits: Sequence[BinLimit],
    prices: Floats | None = None,
    preview_grade: int | None = None,
) -> list[TunedBin]:
    """Return the tuned bins of the limited grades and of `preview_grade`, best grade first.

    The significance level is divided equally among the bins. With `prices` (per grade), the cutoffs maximize revenue
    instead of yield.
    """
    limited_grades = {limit.grade for limit in limits}
    assigned, tuned_bins = predictions.predicted, []
    for grade in sorted(limited_grades | ({preview_grade} if preview_grade is not None else set())):
        bin_limits = tuple(limit for limit in limits if limit.grade == grade)
        curve_limits = bin_limits or (BinLimit(grade=grade, share=_PLACEHOLDER_SHARE),)
        masks = [limit.get_nonconforming_mask(predictions.n_grades, predictions.ordered) for limit in curve_limits]
        shares = np.array([limit.share for limit in curve_limits])
        harm = (1 / shares) @ masks
        rule = _build_bin_rule(predictions, grade, harm / harm.max(), limited_grades)
        rows = np.flatnonzero(rule.is_eligible(assigned))
        expected_harm = rule.compute_expected_harm(predictions.probabilities)
        candidates = BinCandidates(
            expected_harm[rows], predictions.probabilities[rows], predictions.actual[rows], predictions.units[rows]
        )
        risk = SIGNIFICANCE_LEVEL / len(limited_grades | {grade})
        curve = compute_cutoff_curve(candidates, masks, shares, predictions.weights, risk)
        tuned_bin = TunedBin(rule, bin_limits, curve, None)
        if bin_limits and len(curve.proven_indices):
            alternative_grades = np.where(assigned[rows] == grade, rule.fallback, assigned[rows])
            gains = None if prices is None else prices[grade] - np.append(prices, 0)[alternative_grades]
            cutoff_index = _select_cutoff_index(curve, candidates, predictions.weights, gains)
            tuned_bin = TunedBin(tuned_bin.build_rule(cutoff_index), bin_limits, curve, cutoff_index)
            assigned = tuned_bin.rule.assign_grades(predictions.probabilities, assigned)
        tuned_bins.append(tuned_bin)
    return tuned_bins


def _build_bin_rule(predictions: OutOfFoldPredictions, grade: int, harm: Floats, limited_grades: set[int]) -> BinRule:
    grades = np.arange(predictions.n_grades)
    is_worse = (grades > grade) if predictions.ordered else (grades != grade)
    claims = grades == grade
    # If a worse grade counted against no limit, maximizing yield would absorb that entire grade.
    if (harm[is_worse] > 0).all():
        claims |= is_worse if predictions.ordered else ~np.isin(grades, list(limited_grades))
    fallback_grades = grades[is_worse & (predictions.grade_counts > 0)]
    return BinRule(
        grade=grade,
        harm=tuple(harm.tolist()),
        cut=1,
        claims=tuple(claims.tolist()),
        fallback=int(fallback_grades[0]) if predictions.ordered and len(fallback_grades) else WITHHELD,
    )


def _select_cutoff_index(curve: CutoffCurve, candidates: BinCandidates, weights: Floats, gains: Floats | None) -> int:
    """Return the index of the proven cutoff with the highest conforming yield, or total `gains`.

    Cutoffs that add only nonconforming samples are never selected.
    """
    proven_indices = curve.proven_indices[: curve.conforming_weight[curve.proven_indices].argmax() + 1]
    if gains is None:
        return int(proven_indices[-1])
    cutoff_indices = np.searchsorted(curve.cutoffs, candidates.harm)
    revenue = np.bincount(cutoff_indices, gains * weights[candidates.actual], len(curve.cutoffs)).cumsum()
    return int(proven_indices[revenue[proven_indices].argmax()])
