"""Replacing the live vote of one sample, attribute, expert and trial."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.core.i18n import tr
from gradestudio.project.change import Change
from gradestudio.project.operations.validation import get_sample_row, validate_answer
from gradestudio.project.project import Project, get_login_name
from gradestudio.project.records.consensus import VoteRuling
from gradestudio.project.records.core import Attribute, Expert
from gradestudio.project.snapshot import Snapshot
from gradestudio.project.storage.vote_log import RULING_ROUND, AnswerType, create_retractions, create_votes, is_live


class VoteSlot(NamedTuple):
    """The sample, attribute and expert keys and the trial number that identify one live vote."""

    sample: int
    attribute: int
    expert: int
    trial: int


def set_vote(
    project: Project,
    attribute: int,
    sample: int,
    expert: int,
    value: float | None,
    trial: int = 1,
    author_name: str = "",
    reason: str = "",
) -> VoteRuling | None:
    """Enter a vote for an expert, or overrule one. `value` is a grade key, a score, or None to withdraw the vote.

    Changing an existing vote is a ruling by `author_name` (default: the login name), which is returned.
    """
    name = project.snapshot.get_record(Expert, expert).name
    with project.begin_change(tr("Change a vote of {expert}", expert=name)) as change:
        get_sample_row(change.before, sample)
        validate_answer(change.before.get_record(Attribute, attribute), value)
        rows = replace_vote(change, VoteSlot(sample, attribute, expert, trial), value)
        if not len(rows) or rows["round"][0] != RULING_ROUND:
            return None
        author_name = author_name.strip() or get_login_name()
        ruling = VoteRuling(key=change.allocate_key(), vote=int(rows["id"][0]), who=author_name, why=reason.strip())
        change.put_record(ruling)
    return ruling


def requires_ruling(snapshot: Snapshot, slot: VoteSlot, value: float | None) -> bool:
    """Return whether `set_vote` would store `value` in `slot` as a ruling."""
    live_votes, predecessors = _find_slot_votes(snapshot, slot, None)
    if value is None:
        return len(live_votes) > 0
    return len(predecessors) > 0 and not np.array_equal(live_votes["value"], [value], equal_nan=True)


def replace_vote(
    change: Change, slot: VoteSlot, value: float | None, round_key: int | None = None, vote_id: int = 0
) -> Array:
    """Make `value` the only live vote in `slot`, which also resolves a conflict, and return the appended rows.

    A `value` of NaN means "cannot judge", and None retracts the vote. `round_key` is None for the leader, whose change
    of an existing vote belongs to `RULING_ROUND`. Repeating the live value writes nothing, unless `round_key` differs
    from that vote's round. A `vote_id` of 0 gives the vote a random id.
    """
    live_votes, predecessors = _find_slot_votes(change.before, slot, round_key)
    is_repeated = (
        value is not None and len(live_votes) == 1 and np.array_equal(live_votes["value"], [value], equal_nan=True)
    )
    if is_repeated and round_key in (None, live_votes["round"][0]):
        return live_votes[:0]
    retracted_votes = live_votes if value is None else live_votes[1:]
    rows = create_retractions(retracted_votes) if len(retracted_votes) else retracted_votes.copy()
    if value is not None:
        vote = create_votes(
            slot.attribute,
            slot.sample,
            slot.expert,
            value,
            trials=slot.trial,
            replaces=predecessors["id"][0] if len(predecessors) else 0,
            answers=AnswerType.CANNOT_JUDGE if np.isnan(value) else AnswerType.VALUE,
            round_key=round_key or 0,
        )
        vote["id"] = vote_id or vote["id"]
        rows = np.concatenate([vote, rows]) if len(rows) else vote
    if round_key is None and len(predecessors):
        rows["round"] = RULING_ROUND
    change.add_votes(rows)
    return rows


def _find_slot_votes(snapshot: Snapshot, slot: VoteSlot, round_key: int | None) -> tuple[Array, Array]:
    """Return the live votes in `slot`, and the log rows that a new vote would replace."""
    log, rows = snapshot.vote_log, snapshot.find_expert_log_rows(slot.expert)
    for field in ("sample", "attribute", "trial"):
        rows = rows[log[field][rows] == getattr(slot, field)]
        if not len(rows):
            return log[:0], log[:0]
    history = log[rows]
    # Each practice round has its own slots.
    practice_keys = snapshot.practice_round_keys
    is_practice = round_key in practice_keys
    history = history[history["round"] == round_key if is_practice else ~np.isin(history["round"], practice_keys)]
    live_votes = history[is_live(history)]
    # A vote that follows a withdrawal by ruling continues its chain, so that the blind vote stays the only one.
    predecessors = live_votes if len(live_votes) else history[-1:][history["round"][-1:] == RULING_ROUND]
    return live_votes, predecessors
