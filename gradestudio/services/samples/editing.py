"""Conversion of text typed into the sample sheet to project operations."""

import math
from typing import NamedTuple

from gradestudio.project import Attribute, Project
from gradestudio.project.operations.samples import rename_sample, set_cell, set_reference
from gradestudio.project.operations.validation import validate_answer
from gradestudio.project.operations.votes import VoteSlot, requires_ruling, set_vote
from gradestudio.services.parsing import parse_number
from gradestudio.services.samples.query import parse_grade_index
from gradestudio.services.samples.sheet import SheetColumn


class PendingRuling(NamedTuple):
    """A change of an existing vote, which `store_ruling` stores once it has an author and a reason."""

    slot: VoteSlot
    value: float | None
    text: str


def edit_cell(
    project: Project, attribute: Attribute | None, column: SheetColumn, sample: int, text: str
) -> PendingRuling | None:
    """Parse `text` and store it in `column` for the sample with key `sample`. For a vote, see `edit_vote`."""
    if column.kind == "id":
        rename_sample(project, sample, text.strip())
    elif column.kind == "stored":
        value = parse_number(text) if column.is_numeric else text.strip()
        set_cell(project, sample, column.key, value)
    elif attribute and column.kind == "reference":
        set_reference(project, attribute.key, sample, _parse_vote(attribute, text))
    elif attribute and column.kind == "vote":
        return edit_vote(project, attribute, sample, column.key, column.trial, text)
    return None


def edit_vote(
    project: Project, attribute: Attribute, sample: int, expert: int, trial: int, text: str
) -> PendingRuling | None:
    """Parse `text` and store it as the vote of `expert`. A change of an existing vote is returned, not stored."""
    slot, value = VoteSlot(sample, attribute.key, expert, trial), _parse_vote(attribute, text)
    validate_answer(attribute, value)
    if requires_ruling(project.snapshot, slot, value):
        return PendingRuling(slot, value, text.strip())
    set_vote(project, attribute.key, sample, expert, value, trial)
    return None


def store_ruling(project: Project, ruling: PendingRuling, author_name: str, reason: str) -> None:
    slot = ruling.slot
    set_vote(project, slot.attribute, slot.sample, slot.expert, ruling.value, slot.trial, author_name, reason)


def _parse_vote(attribute: Attribute, text: str) -> float | None:
    """Return the grade key or the score that `text` denotes, or None if it is blank."""
    if attribute.scores:
        score = parse_number(text)
        return None if math.isnan(score) else score
    if not text.strip():
        return None
    return attribute.grades[parse_grade_index(attribute.grade_names, text.strip())].key
