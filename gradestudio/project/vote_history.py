"""Classification of the vote log into blind votes and revisions (regrades and the leader's rulings on votes)."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.project.records.core import Attribute, find_keys
from gradestudio.project.records.rounds import ImportedRound, Round
from gradestudio.project.snapshot import Snapshot
from gradestudio.project.storage.vote_log import RULING_ROUND, LiveVotes

_CACHE_KEY = "vote_history"


class VoteHistory(NamedTuple):
    """Arrays with one element per row of the vote log."""

    is_revision: Bools
    """Whether the row is a regrade or a ruling, or descends from one."""
    root_ids: Ints
    """The id of the first vote in the row's chain of replacements."""
    effective_times: Floats
    """The latest time in the chain up to this row. A vote that undo restores keeps its original `time`."""


def list_regrading_keys(snapshot: Snapshot) -> list[int]:
    return [
        *(round_.key for round_ in snapshot.list_records(Round) if round_.mode == "regrading"),
        *(round_.key for round_ in snapshot.list_records(ImportedRound) if round_.is_regrading),
    ]


def list_import_keys(snapshot: Snapshot) -> list[int]:
    """Return the values of `round` that imported votes have."""
    return [0, *(round_.key for round_ in snapshot.list_records(ImportedRound))]


def get_vote_history(snapshot: Snapshot) -> VoteHistory:
    return snapshot.get_or_compute(_CACHE_KEY, lambda: _compute_vote_history(snapshot))


def select_log_rows(snapshot: Snapshot, mask: Bools, history: VoteHistory | None = None) -> Snapshot:
    """Return `snapshot` with only the log rows in `mask`, which keep their classification in `history`."""
    is_revision, root_ids, effective_times = history or get_vote_history(snapshot)
    subset = replace(snapshot, vote_log=snapshot.vote_log[mask])
    subset.get_or_compute(_CACHE_KEY, lambda: VoteHistory(is_revision[mask], root_ids[mask], effective_times[mask]))
    return subset


def get_blind_snapshot(snapshot: Snapshot) -> Snapshot:
    """Return `snapshot` without revisions, so that the votes that they replaced are live again."""
    is_revision = get_vote_history(snapshot).is_revision
    if not is_revision.any():
        return snapshot
    return snapshot.get_or_compute("blind_snapshot", lambda: select_log_rows(snapshot, ~is_revision))


def get_blind_votes(snapshot: Snapshot, attribute: Attribute) -> LiveVotes:
    """Return the countable blind votes of all trials. `log_rows` index the log of `get_blind_snapshot(snapshot)`."""
    return get_blind_snapshot(snapshot).get_votes(attribute).select_countable()


def _compute_vote_history(snapshot: Snapshot) -> VoteHistory:
    log = snapshot.vote_log
    rounds = np.ascontiguousarray(log["round"])
    is_revision = np.isin(rounds, [RULING_ROUND, *list_regrading_keys(snapshot)])
    times = log["time"].copy()
    children = np.flatnonzero(log["replaces"])
    if not len(children):
        return VoteHistory(is_revision, log["id"], times)
    ancestors = np.arange(len(log))
    parents = find_keys(log["id"], log["replaces"][children])
    children, parents = children[parents >= 0], parents[parents >= 0]
    ancestors[children] = parents
    # A replacement from another round is not blind, except that an import may correct an earlier import.
    is_imported = np.isin(rounds, list_import_keys(snapshot))
    is_revision[children] |= (rounds[children] != rounds[parents]) & ~(is_imported[children] & is_imported[parents])
    for _ in range(len(children).bit_length()):  # pointer jumping: each pass doubles the distance covered
        is_revision[children] |= is_revision[ancestors[children]]
        times[children] = np.maximum(times[children], times[ancestors[children]])
        ancestors[children] = ancestors[ancestors[children]]
    return VoteHistory(is_revision, log["id"][ancestors], times)
