"""Match statistics of an attribute agreement study. As in AIAG's manual, a sample is a "part"."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Ints, find_run_starts
from gradestudio.core.i18n import tr
from gradestudio.methods.agreement.coefficients import fleiss_kappa
from gradestudio.methods.agreement.ratings import describe_no_repeats
from gradestudio.methods.agreement.result import make_no_pairs_result
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.verdicts import estimate_match_share
from gradestudio.methods.agreement.votes import VoteTable, compress_indices
from gradestudio.methods.intervals import Estimate, make_undefined_estimate
from gradestudio.methods.kappa import estimate_kappa
from gradestudio.methods.metrics import confusion_matrix


@dataclass(frozen=True)
class MatchStatistics:
    """The parts on which all votes match, as a count and a share, with a kappa."""

    matched_count: int
    share: Estimate
    """Matched parts over inspected parts; `share.n` is the number inspected."""
    kappa: Estimate


def match_within_experts(votes: TrialVotes) -> list[MatchStatistics]:
    """Return each expert's matches on parts that they graded repeatedly, with Fleiss's kappa."""
    best, worst = votes.slot_extremes
    statistics = []
    for rows in _group_by_expert(votes, np.flatnonzero((votes.slot_lengths > 1)[votes.slots])):
        slots = np.unique(votes.slots[rows])
        matched_count = int(np.count_nonzero(best[slots] == worst[slots]))
        kappa = _estimate_fleiss_kappa(votes, rows) if len(rows) else make_undefined_estimate(describe_no_repeats())
        share = estimate_match_share(matched_count, len(slots), describe_no_repeats())
        statistics.append(MatchStatistics(matched_count, share, kappa))
    return statistics


def match_between_experts(votes: TrialVotes) -> MatchStatistics:
    """Return the matches on parts with two or more experts, with Fleiss's kappa of all trials."""
    is_shared = np.bincount(votes.samples[votes.slot_starts]) > 1
    starts = find_run_starts(votes.samples)
    is_unanimous = np.minimum.reduceat(votes.grades, starts) == np.maximum.reduceat(votes.grades, starts)
    matched_count = int(np.count_nonzero(is_unanimous & is_shared[votes.samples[starts]]))
    share = estimate_match_share(matched_count, int(is_shared.sum()), make_no_pairs_result().reason)
    return MatchStatistics(matched_count, share, _estimate_fleiss_kappa(votes, np.flatnonzero(votes.is_shared)))


def match_against_reference(votes: TrialVotes, reference: Ints) -> list[MatchStatistics]:
    """Return each expert's parts correct in every trial, with Cohen's kappa of all decisions.

    Every sample in `votes` must have a grade in `reference`.
    """
    true_grades = reference[votes.samples]
    statistics = []
    for rows in _group_by_expert(votes, np.arange(len(true_grades))):
        slots = votes.slots[rows]
        part_count = len(find_run_starts(slots))
        matched_count = part_count - len(find_run_starts(slots[votes.grades[rows] != true_grades[rows]]))
        counts = confusion_matrix(true_grades[rows], votes.grades[rows], votes.n_grades).astype(float)
        share = estimate_match_share(matched_count, part_count, describe_no_reference())
        kappa = estimate_kappa(counts, effective_weight=part_count / len(rows)) if part_count else share
        statistics.append(MatchStatistics(matched_count, share, kappa))
    return statistics


def describe_no_reference() -> str:
    return tr("No graded sample has a reference.")


def _group_by_expert(votes: TrialVotes, rows: Ints) -> list[Ints]:
    experts = votes.experts[rows]
    ends = np.bincount(experts, minlength=votes.n_experts).cumsum()
    return np.split(rows[np.argsort(experts, kind="stable")], ends)[:-1]


def _estimate_fleiss_kappa(votes: TrialVotes, rows: Ints) -> Estimate:
    points = np.arange(float(votes.n_grades))
    table = VoteTable(compress_indices(votes.samples[rows]), None, votes.grades[rows], points, False)
    return fleiss_kappa(table).estimate
