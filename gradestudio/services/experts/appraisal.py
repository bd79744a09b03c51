"""Attribute agreement study (AIAG): within appraisers, between them, and against the reference."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.agreement import matching
from gradestudio.methods.agreement.matching import MatchStatistics
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.verdicts import (
    AcceptanceVerdict,
    DecisionErrors,
    ErrorRateLimit,
    count_decision_errors,
)
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.operations.experts import get_acceptance_criteria
from gradestudio.project.records.experts import AcceptanceCriteria
from gradestudio.services.experts.agreement import get_trial_votes


@dataclass(frozen=True, eq=False)
class VerdictTable:
    """Decision errors and verdicts, with one entry per appraiser or per boundary."""

    errors: DecisionErrors
    verdicts: Ints
    required_bad_parts: Ints
    """Additional parts that would prove the rates acceptable with 95% confidence; 0 if a rate falls short."""
    required_good_parts: Ints


@dataclass(frozen=True, eq=False)
class Appraisal:
    """The results of an attribute agreement study."""

    snapshot: Snapshot
    trials: TrialVotes
    voters: list[int]
    """The expert index of each of `names`."""
    attribute: Attribute
    criteria: AcceptanceCriteria
    names: list[str]
    """The appraisers (experts who voted), in the order of the other lists."""
    within: list[MatchStatistics]
    between: MatchStatistics
    against_reference: list[MatchStatistics]
    all_against_reference: MatchStatistics
    boundary: int | None
    """Index of the accepted grade, or of the worst accepted one. None on an unordered scale until selected."""
    by_appraiser: VerdictTable | None
    """Each appraiser's verdict at `boundary`."""
    by_boundary: VerdictTable
    """All decisions pooled, with the worst appraiser's verdict at each boundary."""

    @property
    def has_reference(self) -> bool:
        return self.all_against_reference.share.defined


def compute_appraisal(snapshot: Snapshot, attribute: Attribute, context: TaskContext = DEFAULT_CONTEXT) -> Appraisal:
    trials, reference = get_trial_votes(snapshot, attribute), snapshot.get_reference_grades(attribute)
    criteria = get_acceptance_criteria(snapshot, attribute.key)
    voters = np.flatnonzero(np.bincount(trials.experts))
    referenced_trials = trials.select_votes(reference[trials.samples] >= 0)
    pooled_trials = referenced_trials.pool_experts()
    context.report_progress(0.2)
    within = matching.match_within_experts(trials)
    against_reference = matching.match_against_reference(referenced_trials, reference)
    context.report_progress(0.6)

    # On an ordered scale the last grade is no boundary: accepting it would reject nothing.
    boundary_count = max(1, len(attribute.grades) - attribute.ordered)
    errors = count_decision_errors(referenced_trials, reference, attribute.ordered)
    appraiser_errors = _select_errors(errors, np.ix_(voters, np.arange(boundary_count)))
    verdicts, required_bad, required_good = _compute_verdicts(appraiser_errors, criteria)
    # An appraiser who graded no reference sample is excluded from the verdict.
    has_participated = (appraiser_errors.by_parts.part_count > 0) | (not len(referenced_trials.samples))
    worst_verdicts = verdicts.max(axis=0, initial=AcceptanceVerdict.PASS, where=has_participated)
    bad_counts, good_counts = (
        required_counts.max(axis=0, initial=0, where=has_participated) * (worst_verdicts <= AcceptanceVerdict.TOO_FEW)
        for required_counts in (required_bad, required_good)
    )
    errors = count_decision_errors(pooled_trials, reference, attribute.ordered)
    pooled_errors = _select_errors(errors, np.s_[0, :boundary_count])

    keys = [grade.key for grade in attribute.grades[:boundary_count]]
    is_measurable = (pooled_errors.misses.part_count > 0) & (pooled_errors.false_alarms.part_count > 0)
    default = int(is_measurable.argmax()) if attribute.ordered else None
    boundary = keys.index(criteria.accepted) if criteria.accepted in keys else default
    by_appraiser = None
    if boundary is not None:
        errors = _select_errors(appraiser_errors, column := np.s_[:, boundary])
        by_appraiser = VerdictTable(errors, verdicts[column], required_bad[column], required_good[column])
    return Appraisal(
        snapshot,
        trials,
        voters.tolist(),
        attribute,
        criteria,
        [snapshot.experts[index].name for index in voters],
        [within[index] for index in voters],
        matching.match_between_experts(trials),
        [against_reference[index] for index in voters],
        matching.match_against_reference(pooled_trials, reference)[0],
        boundary,
        by_appraiser,
        VerdictTable(pooled_errors, worst_verdicts, bad_counts, good_counts),
    )


def _compute_verdicts(errors: DecisionErrors, criteria: AcceptanceCriteria) -> tuple[Ints, Ints, Ints]:
    """Return the verdicts, and the additional bad and good parts that would prove a pass."""
    part_error_limit = ErrorRateLimit(1 - criteria.effectiveness[0], 1 - criteria.effectiveness[1])
    limits = part_error_limit, ErrorRateLimit(*criteria.misses), ErrorRateLimit(*criteria.false_alarms)
    pairs = list(zip(errors, limits, strict=True))
    verdicts = np.stack([counts.compute_verdicts(limit) for counts, limit in pairs]).max(axis=0)
    total_counts, bad_counts, good_counts = (
        counts.count_required_parts(limit) * (verdicts <= AcceptanceVerdict.TOO_FEW) for counts, limit in pairs
    )
    # Effectiveness counts parts of either kind; ask for good ones, which are easier to obtain.
    return verdicts, bad_counts, np.maximum(good_counts, total_counts - bad_counts)


def _select_errors(errors: DecisionErrors, index: tuple[object, ...]) -> DecisionErrors:
    return DecisionErrors(*(counts.select_entries(index) for counts in errors))
