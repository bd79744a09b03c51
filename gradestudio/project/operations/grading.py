"""Operations that an expert performs while grading. The project's undo skips all of them.

An expert's undo is recorded in the vote log: it retracts their vote and, if that vote was a correction, restores the
previous one as a row that replaces the retraction.
"""

import secrets
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Array, Bools
from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.project.operations.validation import validate_name
from gradestudio.project.operations.votes import VoteSlot, replace_vote
from gradestudio.project.project import Project
from gradestudio.project.records.core import Attribute, Expert
from gradestudio.project.records.rounds import ExpertRemark
from gradestudio.project.snapshot import Snapshot
from gradestudio.project.storage.vote_log import AnswerType, create_retractions, is_live


class WriteResult(NamedTuple):
    """The project's snapshots before and after a write."""

    before: Snapshot
    after: Snapshot


def get_or_create_expert(project: Project, name: str) -> int:
    """Return the key of the expert called `name` (case-insensitive), adding one if needed."""
    with project.begin_change(tr("Add the expert {name}", name=name), undoable=False) as change:
        name = validate_name(name, ())
        matching_experts = (expert for expert in change.before.experts if expert.name.casefold() == name.casefold())
        expert = next(matching_experts, None) or Expert(key=change.allocate_key(), name=name)
        change.put_record(expert)
    return expert.key


def cast_vote(project: Project, slot: VoteSlot, value: float, round_key: int, vote_id: int = 0) -> WriteResult:
    """Make `value` the only live vote in `slot`. NaN means "cannot judge". `vote_id` defaults to a random id."""
    with project.begin_change(tr("Vote"), undoable=False) as change:
        before = change.before
        before.get_record(Expert, slot.expert)
        attribute = before.get_record(Attribute, slot.attribute)
        is_on_scale = attribute.scores is not None or any(grade.key == value for grade in attribute.grades)
        if slot.sample not in before.keys or not (is_on_scale or np.isnan(value)):
            raise ProjectError(tr("That is no longer part of the project."))
        replace_vote(change, slot, value, round_key, vote_id)
    return WriteResult(before, project.snapshot)


def undo_last_vote(project: Project, select_rows: Callable[[Array], Bools], retraction_id: int = 0) -> VoteSlot | None:
    """Undo the latest live vote among the log rows for which `select_rows(log)` is true.

    Return the vote's slot, or None if there is no such vote. `retraction_id` defaults to a random id.
    """
    with project.begin_change(tr("Withdraw a vote"), undoable=False) as change:
        log = change.before.vote_log
        rows = np.flatnonzero(select_rows(log) & is_live(log))
        if not len(rows):
            return None
        row = original_row = -1
        # A restored vote is ordered by its original row, which never follows it. The search can therefore stop at the
        # first candidate that precedes the latest original found.
        for candidate in rows[::-1].tolist():
            if candidate <= original_row:
                break
            if (candidate_original := _find_original_row(log, candidate)) > original_row:
                row, original_row = candidate, candidate_original
        retraction = create_retractions(log[row : row + 1])
        retraction["id"] = retraction_id or retraction["id"]
        previous_vote = log[log["id"] == log["replaces"][original_row]]
        restored_vote = previous_vote.copy()
        restored_vote["id"] = create_retractions(previous_vote)["id"]
        restored_vote["replaces"] = retraction["id"]
        change.add_votes(np.concatenate([retraction, restored_vote]))
    return VoteSlot(*(int(log[field][row]) for field in VoteSlot._fields))


def save_remark(project: Project, remark: ExpertRemark) -> tuple[WriteResult, ExpertRemark]:
    """Store `remark` as its next version; return the write result and the stored remark."""
    remark = replace(remark, id=secrets.randbits(62), version=remark.version + 1)
    with project.begin_change(tr("Note"), undoable=False) as change:
        change.put_record(replace(remark, key=change.allocate_key()))
    return WriteResult(change.before, project.snapshot), remark


def _find_original_row(log: Array, row: int) -> int:
    """Return the log row where the vote at `row` was first cast; `row` unless undo restored it."""
    rows = np.flatnonzero(log["sample"] == log["sample"][row])
    rows_by_id = dict(zip(log["id"][rows].tolist(), rows.tolist(), strict=True))

    def find_replaced_row(replacing_row: int) -> int:
        return rows_by_id.get(int(log["replaces"][replacing_row]), -1) if replacing_row >= 0 else -1

    while (retraction_row := find_replaced_row(row)) >= 0 and log["answer"][retraction_row] == AnswerType.RETRACTED:
        undone_row = find_replaced_row(retraction_row)
        previous_row = find_replaced_row(_find_original_row(log, undone_row)) if 0 <= undone_row < row else -1
        if not 0 <= previous_row < row:
            break
        row = previous_row
    return row
