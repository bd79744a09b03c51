"""History tables of a project: its changes and every vote ever entered."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.i18n import tr
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.consensus import VoteRuling
from gradestudio.project.records.core import find_keys
from gradestudio.project.scope import get_round_names
from gradestudio.project.storage.cells import decode_names
from gradestudio.project.storage.vote_log import RULING_ROUND, AnswerType, is_live

_MAX_ROWS = 100_000


@dataclass(frozen=True)
class HistoryTable:
    """At most `_MAX_ROWS` of `total_count` history rows, newest first, by column title."""

    total_count: int
    times: list[float]
    columns: dict[str, list[str]]


def build_change_history(project: Project) -> HistoryTable:
    steps = project.read_history()
    recent_steps, undone_text = steps[:_MAX_ROWS], tr("Undone")
    columns = {
        tr("Who"): [step.author for step in recent_steps],
        tr("Change"): [step.description for step in recent_steps],
        tr("State"): [undone_text if step.state in ("undone", "abandoned") else "" for step in recent_steps],
    }
    return HistoryTable(len(steps), [step.time for step in recent_steps], columns)


def build_vote_history(snapshot: Snapshot) -> HistoryTable:
    """Return the vote log as a table, including replaced and retracted votes."""
    log = snapshot.vote_log
    newest_first = np.argsort(log["time"], kind="stable")[::-1][:_MAX_ROWS]
    votes, live_mask = log[newest_first], is_live(log)[newest_first]
    experts = {expert.key: expert.name for expert in snapshot.experts}
    attributes = {attribute.key: attribute for attribute in snapshot.attributes}
    grades = {grade.key: grade.name for attribute in attributes.values() for grade in attribute.grades}
    removed_text, replaced_text = tr("(removed)"), tr("Replaced")
    other_answers = {AnswerType.CANNOT_JUDGE: tr("cannot judge"), AnswerType.RETRACTED: tr("Withdrawn")}

    def format_answer(attribute: int, answer: AnswerType, value: float) -> str:
        if answer in other_answers:
            return other_answers[answer]
        is_score = attribute in attributes and attributes[attribute].scores
        return numerals.format_measurement(value) if is_score else grades.get(int(value), removed_text)

    rows = find_keys(snapshot.keys, votes["sample"])
    names = tuple(attribute.name for attribute in attributes.values())
    attribute_names = decode_names(find_keys(list(attributes), votes["attribute"]), names)
    ids = snapshot.ids.take(np.ma.masked_less(rows, 0))
    is_replaced = ~live_mask & (votes["answer"] != AnswerType.RETRACTED)
    authors = {ruling.vote: ruling.who for ruling in snapshot.list_records(VoteRuling)}
    round_names = get_round_names(snapshot) | dict.fromkeys(snapshot.practice_round_keys, tr("Practice"))
    origins = [
        tr("Ruling by {who}", who=authors.get(vote_id, removed_text))
        if key == RULING_ROUND
        else round_names.get(key, "")
        for vote_id, key in votes[["id", "round"]].tolist()
    ]
    columns = {
        tr("Expert"): [experts.get(key, removed_text) for key in votes["expert"].tolist()],
        tr("Sample"): ids.fill_null(removed_text).to_pylist(),
        tr("Attribute"): attribute_names.fill_null(removed_text).to_pylist(),
        tr("Trial"): [str(trial) for trial in votes["trial"].tolist()],
        tr("Vote"): [format_answer(*vote) for vote in votes[["attribute", "answer", "value"]].tolist()],
        tr("State"): [replaced_text if replaced else "" for replaced in is_replaced.tolist()],
        tr("Origin"): origins,
    }
    return HistoryTable(len(log), votes["time"].tolist(), columns)
