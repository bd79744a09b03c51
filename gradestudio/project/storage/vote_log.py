"""The append-only vote log. A correction is a new row that refers to the vote it replaces."""

import secrets
import time
from dataclasses import dataclass, fields
from enum import IntEnum
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.project.records.core import Attribute, find_keys


class AnswerType(IntEnum):
    VALUE = 0
    CANNOT_JUDGE = 1
    RETRACTED = 2


NO_ROUND = -1
"""The `round` of a vote cast outside any round. 0 marks a vote imported or entered by the leader."""

RULING_ROUND = -2
"""The `round` of a row by which the leader overrules or withdraws an expert's vote."""

VOTE_DTYPE = np.dtype(
    [
        ("id", "<i8"),  # random, so that two files' logs merge by set union
        ("replaces", "<i8"),  # a vote's id, or 0
        ("value", "<f8"),  # a grade key or a score; NaN unless the answer is VALUE
        ("time", "<f8"),  # Unix time; displayed, but never used to resolve conflicts
        ("sample", "<i4"),
        ("attribute", "<i4"),
        ("expert", "<i4"),
        ("trial", "<i4"),
        ("round", "<i4"),  # the key of the vote's round, NO_ROUND, RULING_ROUND, or 0
        ("answer", "<i4"),
    ]
)


def create_votes(
    attribute: int,
    samples: ArrayLike,
    experts: ArrayLike,
    values: ArrayLike,
    *,
    trials: ArrayLike = 1,
    replaces: ArrayLike = 0,
    answers: ArrayLike = AnswerType.VALUE,
    round_key: int = 0,
) -> Array:
    """Return one new log row for each of `samples`. `samples` and `experts` hold keys."""
    votes = np.zeros(np.size(samples), VOTE_DTYPE)
    votes["id"] = np.maximum(np.frombuffer(secrets.token_bytes(8 * len(votes)), np.uint64) >> 1, 1)
    votes["replaces"] = replaces
    votes["value"] = values
    votes["time"] = time.time()
    votes["sample"] = samples
    votes["attribute"] = attribute
    votes["expert"] = experts
    votes["trial"] = trials
    votes["round"] = round_key
    votes["answer"] = answers
    return votes


def create_retractions(votes: Array) -> Array:
    """Return log rows that retract `votes`."""
    retractions = create_votes(0, votes["sample"], votes["expert"], np.nan, answers=AnswerType.RETRACTED)
    for field in ("attribute", "trial", "round"):
        retractions[field] = votes[field]
    retractions["replaces"] = votes["id"]
    return retractions


def is_live(log: Array) -> Bools:
    """Return a mask of the rows of `log` that are neither retractions nor replaced."""
    replaced_ids = log["replaces"][log["replaces"] != 0]
    mask: Bools = (log["answer"] != AnswerType.RETRACTED) & (find_keys(replaced_ids, log["id"]) < 0)
    return mask


@dataclass(frozen=True)
class LiveVotes:
    """One attribute's live votes, oldest first, as parallel arrays."""

    log_rows: Ints
    """Indices into `Snapshot.vote_log`."""
    samples: Ints
    """Sample rows of the snapshot."""
    experts: Ints
    """Indices into `Snapshot.experts`."""
    trials: Ints
    values: Floats
    grades: Ints
    """Grade indices; -1 for "cannot judge" or a removed grade."""
    in_conflict: Bools
    """Whether another live vote has the same expert, sample and trial."""

    def __len__(self) -> int:
        return len(self.log_rows)

    def select_rows(self, mask: Bools) -> Self:
        return type(self)(*(getattr(self, field.name)[mask] for field in fields(self)))

    def select_countable(self) -> Self:
        """Return the votes that a consensus may count: those with a grade and no conflict."""
        is_countable = (self.grades >= 0) & ~self.in_conflict
        return self if is_countable.all() else self.select_rows(is_countable)


def apply_grade_successors(attribute: Attribute, values: Floats) -> Floats:
    """Return `values` with the keys of removed grades replaced by their successors' keys."""
    for removed_key, successor_key in attribute.successors:
        values = np.where(values == removed_key, successor_key, values)
    return values


def extract_live_votes(
    log: Array, attribute: Attribute, samples: Ints, experts: list[int], row_mask: Bools | None = None
) -> LiveVotes:
    """Return the live votes on `attribute` for the given sample and expert keys, among the rows in `row_mask`."""
    sample_rows = find_keys(samples, np.ascontiguousarray(log["sample"]))
    expert_rows = find_keys(experts, np.ascontiguousarray(log["expert"]))
    is_relevant = (log["attribute"] == attribute.key) & (sample_rows >= 0) & (expert_rows >= 0)
    if row_mask is not None:
        is_relevant &= row_mask
    rows = np.flatnonzero(is_relevant & is_live(log))
    sample_rows, expert_rows = sample_rows[rows], expert_rows[rows]
    trials, values = log["trial"][rows], apply_grade_successors(attribute, log["value"][rows])
    slots = (sample_rows * len(experts) + expert_rows) * (int(trials.max(initial=0)) + 1) + trials
    sorted_slots = np.sort(slots)
    duplicate_slots = sorted_slots[1:][sorted_slots[1:] == sorted_slots[:-1]]
    in_conflict = find_keys(duplicate_slots, slots) >= 0
    grades = attribute.to_grade_indices(values)
    return LiveVotes(rows, sample_rows, expert_rows, trials, values, grades, in_conflict)
