"""Votes and references of derived attributes (totals and merged scales)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.project.records.core import Attribute, find_keys
from gradestudio.project.storage.vote_log import LiveVotes

_DECIMALS = 10  # rounding makes 0.1 + 0.2 and 0.3 the same total


def map_to_merged_keys(merged_attribute: Attribute, source: Attribute, values: Floats) -> Floats:
    """Map the grade keys `values` of `source` to merged grade keys; 0 if a grade is unmapped."""
    merged_keys = {member: grade.key for grade in merged_attribute.grades for member in grade.members}
    keys = np.array([*(merged_keys.get(grade.key, 0) for grade in source.grades), 0], float)
    return np.where(np.isnan(values), np.nan, keys[source.to_grade_indices(values)])


def derive_merged_votes(merged_attribute: Attribute, source: Attribute, votes: LiveVotes) -> LiveVotes:
    values = map_to_merged_keys(merged_attribute, source, votes.values)
    return replace(votes, values=values, grades=merged_attribute.to_grade_indices(values))


def compute_weighted_total(total: Attribute, term_values: Sequence[Floats]) -> Floats:
    """Return the weighted sum of `term_values`, NaN wherever any term is NaN."""
    weighted_values = (term.weight * values for term, values in zip(total.terms, term_values, strict=True))
    return np.round(sum(weighted_values, start=np.zeros(len(term_values[0]))), _DECIMALS)


def derive_total_votes(total: Attribute, term_votes: Sequence[LiveVotes]) -> LiveVotes:
    """Return one vote for each sample, expert and trial that has a valid score for every term.

    Incomplete sets are dropped, because a partial sum is indistinguishable from a low score.
    """
    term_votes = [votes.select_countable() for votes in term_votes]
    expert_count = max(int(votes.experts.max(initial=0)) for votes in term_votes) + 1
    trial_count = max(int(votes.trials.max(initial=0)) for votes in term_votes) + 1
    slots = [(votes.samples * expert_count + votes.experts) * trial_count + votes.trials for votes in term_votes]
    scores = [
        np.append(votes.values, np.nan)[find_keys(term_slots, slots[0])]
        for votes, term_slots in zip(term_votes, slots, strict=True)
    ]
    values = compute_weighted_total(total, scores)
    return replace(term_votes[0], values=values, grades=total.to_grade_indices(values)).select_rows(~np.isnan(values))
