"""Error rates and verdicts of appraisers at a boundary between accepted and rejected parts."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, NamedTuple

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints, find_run_starts
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.votes import sum_by_group
from gradestudio.methods.intervals import Estimate, compute_ratio, make_undefined_estimate

_TOLERANCE = 1e-12


class AcceptanceVerdict(IntEnum):
    """Ordered by severity: the combined verdict of several is their maximum."""

    PASS = 0
    TOO_FEW = 1
    MARGINAL = 2
    FAIL = 3


class ErrorRateLimit(NamedTuple):
    """The maximum error rates that are acceptable and marginal."""

    acceptable: float
    marginal: float


@dataclass(frozen=True, eq=False)
class ErrorCounts:
    """Arrays of shape (experts, boundaries).

    Repeats of a part are not independent, so confidence bounds use `part_count`.
    """

    error_count: Floats
    decision_count: Floats
    part_count: Floats

    @property
    def rate(self) -> Floats:
        return compute_ratio(self.error_count, self.decision_count)

    @property
    def upper_bound(self) -> Floats:
        """The exact one-sided 95% upper bound of `rate`."""
        return compute_upper_bound(self.rate * self.part_count, self.part_count, 0.95)

    def estimate_accuracy(self, index: int, reason: str) -> Estimate:
        """Return 1 - `rate` of entry `index`, or an undefined estimate with `reason`."""
        total = self.decision_count[index]
        return estimate_match_share(total - self.error_count[index], total, reason, self.part_count[index])

    def compute_verdicts(self, limit: ErrorRateLimit) -> Ints:
        """Return AIAG's verdict on each entry's estimated rate; `TOO_FEW` if it has no parts."""
        return np.select(
            [self.rate > limit.marginal + _TOLERANCE, self.rate > limit.acceptable + _TOLERANCE, self.part_count > 0],
            [AcceptanceVerdict.FAIL, AcceptanceVerdict.MARGINAL, AcceptanceVerdict.PASS],
            AcceptanceVerdict.TOO_FEW,
        )

    def count_required_parts(self, limit: ErrorRateLimit) -> Ints:
        """Return how many more correctly judged parts would prove the rate acceptable."""
        from scipy.special import btdtrib

        errors = np.nan_to_num(self.rate) * self.part_count
        required_count = np.ceil(errors + btdtrib(errors + 1, 0.95, limit.acceptable) - 1e-9)
        additional_counts: Ints = (required_count - self.part_count).clip(0).astype(np.int64)
        return additional_counts

    def select_entries(self, index: Any) -> ErrorCounts:
        return ErrorCounts(self.error_count[index], self.decision_count[index], self.part_count[index])


class DecisionErrors(NamedTuple):
    """Errors of accept/reject decisions. A miss accepts a bad part; a false alarm rejects a good one."""

    by_parts: ErrorCounts
    """Parts with a wrong decision in any trial."""
    misses: ErrorCounts
    false_alarms: ErrorCounts

    @property
    def by_decisions(self) -> ErrorCounts:
        error_count = self.misses.error_count + self.false_alarms.error_count
        decision_count = self.misses.decision_count + self.false_alarms.decision_count
        return ErrorCounts(error_count, decision_count, self.by_parts.part_count)


def compute_upper_bound(count: Array | float, n: Array | float, level: float) -> Floats:
    """Return the Clopper-Pearson upper bound at `level`; `count` may be fractional."""
    from scipy.special import betaincinv

    return np.where(count >= n, 1.0, betaincinv(count + 1, n - count, level))


def estimate_exact_share(count: float, total: float, reason: str, n: float | None = None) -> Estimate:
    """Return `count / total` with its exact interval, based on `n` independent parts if given."""
    if not total:
        return make_undefined_estimate(reason)
    share, n = float(count / total), n or total
    low, high = 1 - compute_upper_bound(n - share * n, n, 0.975), compute_upper_bound(share * n, n, 0.975)
    return Estimate(share, float(low), float(high), int(n))


def estimate_match_share(count: float, total: float, reason: str, n: float | None = None) -> Estimate:
    """Return `estimate_exact_share`, except that at 0% or 100% the interval is one-sided, as Minitab prints it."""
    estimate = estimate_exact_share(count, total, reason, n)
    if not total or _TOLERANCE < estimate.value < 1 - _TOLERANCE:
        return estimate
    bound = float(compute_upper_bound(0, n or total, 0.95))
    return estimate._replace(low=1 - bound) if estimate.value > 0.5 else estimate._replace(high=bound)


def count_decision_errors(votes: TrialVotes, reference: Ints, ordered: bool) -> DecisionErrors:
    """Count each expert's decision errors at each boundary.

    Boundary b accepts grade b and, if `ordered`, every better grade. Every sample in `votes`
    must have a grade in `reference`.
    """
    grade_count, slot_starts = votes.n_grades, votes.slot_starts
    shape = votes.n_experts, grade_count
    voted_grades, true_grades, experts = votes.grades, reference[votes.samples], votes.experts

    def count_accepted(grades: Ints, selection: Array | slice = slice(None)) -> Floats:
        """Return how many of `grades[selection]` each boundary accepts, per expert."""
        cells = experts[selection] * grade_count + grades[selection]
        counts = sum_by_group(cells, np.ones(len(cells)), shape[0] * grade_count).reshape(shape)
        return counts.cumsum(axis=1) if ordered else counts

    good_decisions, good_parts = count_accepted(true_grades), count_accepted(true_grades, slot_starts)
    decision_count = np.bincount(experts, minlength=shape[0])[:, None]
    part_count = np.bincount(experts[slot_starts], minlength=shape[0])[:, None] + np.zeros(shape)
    if ordered:
        correct_acceptances = count_accepted(np.maximum(voted_grades, true_grades))
        best, worst = (extremes[votes.slots] for extremes in votes.slot_extremes)
        misjudged_parts = count_accepted(np.minimum(best, true_grades), slot_starts)
        misjudged_parts -= count_accepted(np.maximum(worst, true_grades), slot_starts)
    else:
        wrong_votes = np.flatnonzero(voted_grades != true_grades)
        correct_acceptances = count_accepted(true_grades, voted_grades == true_grades)
        slots = votes.slots[wrong_votes]
        distinct_errors = np.unique(slots * grade_count + voted_grades[wrong_votes], return_index=True)[1]
        misjudged_parts = count_accepted(true_grades, wrong_votes[find_run_starts(slots)])
        misjudged_parts += count_accepted(voted_grades, wrong_votes[distinct_errors])
    miss_count = count_accepted(voted_grades) - correct_acceptances
    return DecisionErrors(
        ErrorCounts(misjudged_parts, part_count, part_count),
        ErrorCounts(miss_count, decision_count - good_decisions, part_count - good_parts),
        ErrorCounts(good_decisions - correct_acceptances, good_decisions, good_parts),
    )
