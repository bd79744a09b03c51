"""The grade that each vote is scored against: the reference, or else the other experts' consensus."""

import numpy as np

from gradestudio.core.arrays import Floats, Ints, find_run_starts
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.votes import compress_indices, sum_by_group

_EM_ITERATIONS = 12
_PSEUDO_VOTES = 4.0
_TIE_TOLERANCE = 1e-9


def compute_comparison_grades(votes: TrialVotes, reference: Ints, context: TaskContext = DEFAULT_CONTEXT) -> Ints:
    """Return each vote's comparison grade; -1 without a reference or another expert's vote."""
    vote_references = reference[votes.samples]
    if (vote_references >= 0).all():
        return vote_references
    leave_one_out_grades = _compute_leave_one_out_grades(votes, reference, context)
    return np.where(vote_references >= 0, vote_references, leave_one_out_grades[votes.slots])


def _compute_leave_one_out_grades(votes: TrialVotes, reference: Ints, context: TaskContext) -> Ints:
    """Return, per slot, the grade with the most evidence once the slot's own vote is excluded.

    An expert's vote is their most frequent grade over the trials, and a tie goes to the later grade.
    A *cell* is a (sample, grade) pair with votes.
    """
    samples, experts, grades = votes.samples[votes.slot_starts], votes.experts[votes.slot_starts], _find_modes(votes)
    grade_count = votes.n_grades
    cells, vote_cells, cell_vote_counts = np.unique(
        samples * grade_count + grades, return_inverse=True, return_counts=True
    )
    cell_grades, cell_samples = cells % grade_count, compress_indices(cells // grade_count)
    starts = find_run_starts(cell_samples)
    cell_references = np.empty(len(cells), np.intp)
    cell_references[vote_cells] = reference[samples]
    sizes = np.add.reduceat(cell_vote_counts, starts)[cell_samples]
    # A sample's only vote trivially agrees with itself, so it is no evidence about its expert.
    is_informative = (sizes > 1) | (cell_references >= 0)
    expert_grade_cells, is_counted = experts * grade_count + grades, is_informative[vote_cells]
    shape = votes.n_experts, grade_count
    vote_totals = sum_by_group(expert_grade_cells, is_counted, shape[0] * grade_count).reshape(shape)

    posterior = cell_vote_counts / sizes
    for iteration in range(_EM_ITERATIONS):
        context.report_progress(iteration / _EM_ITERATIONS)
        posterior = np.where(cell_references >= 0, cell_grades == cell_references, posterior) * is_informative
        correct_totals = sum_by_group(expert_grade_cells, posterior[vote_cells], vote_totals.size).reshape(shape)
        grade_totals = sum_by_group(cell_grades, posterior * sizes, grade_count) + 1 / grade_count
        shares = grade_totals / (grade_totals.sum() + 1)
        vote_evidence = _compute_vote_evidence(correct_totals, vote_totals, shares).ravel()[expert_grade_cells]
        scores = np.log(shares)[cell_grades] + sum_by_group(vote_cells, vote_evidence, len(cells))
        odds = np.exp(scores - np.maximum.reduceat(scores, starts)[cell_samples])
        posterior = odds / np.add.reduceat(odds, starts)[cell_samples]

    best = _find_best_cells(scores, starts, cell_samples)
    remaining_scores = scores.copy()
    remaining_scores[best] = -np.inf
    runner_up = _find_best_cells(remaining_scores, starts, cell_samples)
    sample = cell_samples[vote_cells]
    competitor = np.where(best[sample] == vote_cells, runner_up[sample], best[sample])
    margin = scores[vote_cells] - vote_evidence - scores[competitor]
    wins_tie = (margin >= -_TIE_TOLERANCE) & (vote_cells > competitor)
    is_winner = (margin > _TIE_TOLERANCE) | wins_tie | (competitor == vote_cells)
    winning_grades = np.where(is_winner & (cell_vote_counts[vote_cells] > 1), grades, cell_grades[competitor])
    return np.where(sizes[vote_cells] > 1, winning_grades, -1)


def _find_modes(votes: TrialVotes) -> Ints:
    """Return each slot's most frequent grade; of tied grades, the one given first."""
    if len(votes.slot_starts) == len(votes.grades):
        return votes.grades
    _, cells, counts = np.unique(votes.slots * votes.n_grades + votes.grades, return_inverse=True, return_counts=True)
    return votes.grades[np.lexsort((-counts[cells], votes.slots))[votes.slot_starts]]


def _compute_vote_evidence(correct_totals: Floats, vote_totals: Floats, shares: Floats) -> Floats:
    """Return (experts, grades): the increase in a grade's log odds when an expert votes for it."""
    from scipy.special import logit

    # Small counts are shrunk to the expert's overall skill, and that to the panel's skill.
    hits, chance_hits, vote_counts = correct_totals.sum(axis=1), vote_totals @ shares, vote_totals.sum(axis=1)
    panel_skill = (hits.sum() - chance_hits.sum() + 1) / (vote_counts.sum() - chance_hits.sum() + 2)
    skill = (hits - chance_hits + _PSEUDO_VOTES * panel_skill) / (vote_counts - chance_hits + _PSEUDO_VOTES)
    expected = shares + skill.clip(0)[:, None] * (1 - shares)
    precision = (correct_totals + _PSEUDO_VOTES * expected) / (vote_totals + _PSEUDO_VOTES)
    evidence: Floats = logit(precision) - logit(shares)
    return evidence


def _find_best_cells(scores: Floats, starts: Ints, samples: Ints) -> Ints:
    """Return the index of each sample's last cell with the highest score."""
    is_best = scores >= np.maximum.reduceat(scores, starts)[samples] - _TIE_TOLERANCE
    return np.maximum.reduceat(is_best * np.arange(len(scores)), starts)
