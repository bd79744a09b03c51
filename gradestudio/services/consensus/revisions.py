"""The regrades and the leader's rulings that stand in place of blind votes."""

import math
from typing import NamedTuple

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Array, Ints
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.consensus import VoteRuling
from gradestudio.project.records.core import find_keys
from gradestudio.project.scope import get_round_names
from gradestudio.project.storage.vote_log import RULING_ROUND, AnswerType, apply_grade_successors, is_live
from gradestudio.project.vote_history import get_vote_history


class VoteRevision(NamedTuple):
    log_row: int
    blind_row: int
    """The log row of the blind vote that it stands in for, or -1."""
    sample_row: int
    expert_index: int
    trial: int
    ruling: VoteRuling | None
    """None for a regrade."""
    round_name: str

    @property
    def description(self) -> str:
        if self.ruling is None:
            return tr("Regraded: {round}", round=self.round_name)
        return ": ".join(filter(None, (tr("Ruling by {who}", who=self.ruling.who), self.ruling.why)))


def list_revisions(snapshot: Snapshot, attribute: Attribute) -> list[VoteRevision]:
    """Return the revisions in force on `attribute`, including withdrawals by ruling, oldest first."""
    return snapshot.get_or_compute(("revisions", attribute), lambda: _find_revisions(snapshot, attribute))


def format_logged_vote(snapshot: Snapshot, attribute: Attribute, log_row: int) -> str:
    """Return the answer in `log_row` as text; a dash for -1."""
    if log_row < 0:
        return numerals.DASH
    if snapshot.vote_log["answer"][log_row] == AnswerType.RETRACTED:
        return tr("Withdrawn")
    values = apply_grade_successors(attribute, snapshot.vote_log["value"][[log_row]])
    if math.isnan(values[0]):
        return tr("cannot judge")
    if attribute.scores:
        return numerals.format_measurement(values[0])
    return (*attribute.grade_names, tr("removed grade"))[int(attribute.to_grade_indices(values)[0])]


def _find_revisions(snapshot: Snapshot, attribute: Attribute) -> list[VoteRevision]:
    log, history = snapshot.vote_log, get_vote_history(snapshot)
    rows = np.flatnonzero(history.is_revision & (log["attribute"] == (attribute.merges or attribute.key)))
    if not len(rows):
        return []
    is_withdrawal = (log["round"][rows] == RULING_ROUND) & (find_keys(log["replaces"][rows], log["id"][rows]) < 0)
    rows = rows[is_live(log[rows]) | is_withdrawal]
    blind_rows = _find_blind_rows(log, np.flatnonzero(~history.is_revision), history.root_ids, rows)
    sample_rows = find_keys(snapshot.keys, log["sample"][rows])
    expert_indices = find_keys([expert.key for expert in snapshot.experts], log["expert"][rows])
    # A vote that an expert's undo restored is a copy of the blind vote.
    is_restored = (blind_rows >= 0) & (log["time"][rows] == log["time"][blind_rows])
    is_restored &= log["round"][rows] == log["round"][blind_rows]
    rulings = {ruling.vote: ruling for ruling in snapshot.list_records(VoteRuling)}
    round_names = get_round_names(snapshot)
    return [
        VoteRevision(
            int(rows[i]),
            int(blind_rows[i]),
            int(sample_rows[i]),
            int(expert_indices[i]),
            int(log["trial"][rows[i]]),
            rulings.get(int(log["id"][rows[i]])),
            round_names.get(int(log["round"][rows[i]]), tr("(removed)")),
        )
        for i in np.flatnonzero((sample_rows >= 0) & (expert_indices >= 0) & ~is_restored)
    ]


def _find_blind_rows(log: Array, candidates: Ints, root_ids: Ints, rows: Ints) -> Ints:
    """Return, for each of `rows`, the live row among `candidates` that has the same root, or -1."""
    candidates = candidates[find_keys(root_ids[rows], root_ids[candidates]) >= 0]
    candidates = candidates[is_live(log[candidates])]
    return np.append(candidates, -1)[find_keys(root_ids[candidates], root_ids[rows])]
