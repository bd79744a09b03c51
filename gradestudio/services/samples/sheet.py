"""The sample sheet: ids, grades, votes and stored columns of all samples as one table."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.project import Attribute, Column, Snapshot
from gradestudio.project.storage.cells import Values, decode_names
from gradestudio.project.storage.vote_log import LiveVotes
from gradestudio.services.blocks import group_columns
from gradestudio.services.consensus.labels import compute_pooled_scores, get_target_labels
from gradestudio.services.consensus.revisions import list_revisions

_MAX_VOTE_COLUMNS = 12

type SheetColumnKind = Literal["id", "result", "reference", "vote", "stored"]
"""A `result` column is computed and read-only; a `stored` column is a feature, group or note."""


class VoteCellStatus(IntEnum):
    """The reason why a vote cell has no grade."""

    NONE = 0
    CANNOT_JUDGE = 1
    CONFLICT = 2
    REMOVED_GRADE = 3


def get_status_texts() -> tuple[str, ...]:
    return "", tr("cannot judge"), tr("conflict"), tr("removed grade")


@dataclass(frozen=True, eq=False)
class SheetColumn:
    kind: SheetColumnKind
    name: str
    values: Values
    """By row: numbers, text, or indices into `grade_names`. NaN or null is missing."""
    unit: str = ""
    key: int = 0
    """Key of the stored column, or of the expert for a vote column."""
    trial: int = 0
    grade_names: tuple[str, ...] | None = None
    statuses: Ints | None = None
    tooltip: str = ""
    revision_notes: Mapping[int, str] = field(default_factory=dict)
    """By row, the description of each vote that is a regrade or a ruling."""
    members: tuple[SheetColumn, ...] = ()
    """The channels of a spectrum or the dimensions of an embedding. `values` then count those that are present."""

    @property
    def identity(self) -> tuple[str, int | str, int]:
        """A hashable value that identifies this column across snapshots."""
        return self.kind, self.key or self.name, self.trial

    @property
    def title(self) -> str:
        return format_name_with_unit(self.name, self.unit)

    @property
    def is_numeric(self) -> bool:
        return self.grade_names is None and isinstance(self.values, np.ndarray)

    def get_cell(self, row: int) -> float | str:
        if self.statuses is not None and self.statuses[row]:
            return get_status_texts()[int(self.statuses[row])]
        if not isinstance(self.values, np.ndarray):
            return self.values[row].as_py() or ""
        value = float(self.values[row])
        if self.members:
            return _describe_block_cell(int(value), len(self.members))
        if self.grade_names is None:
            return value
        return self.grade_names[int(value)] if value >= 0 else ""

    def export_values(self, rows: Ints) -> Values:
        """Return the values of `rows` for export, with grades and statuses as text."""
        values = self.values.take(rows)
        if self.grade_names is not None:
            values = decode_names(np.nan_to_num(values, nan=-1).astype(int), self.grade_names)
        if self.statuses is None or not (statuses := self.statuses[rows]).any():
            return values
        texts = pa.array(values, from_pandas=True).cast(pa.string())
        return pc.if_else(statuses > 0, decode_names(statuses, get_status_texts()), texts)


@dataclass(frozen=True, eq=False)
class SampleSheet:
    """The columns that the Samples tab shows for one snapshot and attribute."""

    snapshot: Snapshot
    attribute: Attribute | None
    grades: Ints
    """Grade index by row; -1 for an ungraded sample."""
    columns: tuple[SheetColumn, ...]
    column_indices: dict[object, int]
    """Maps `SheetColumn.identity` to the index in `columns`."""
    sort_cache: dict[object, Ints] = field(default_factory=dict)
    """The most recent sort order, cached so that filtering does not sort again."""

    def is_editable(self, column: SheetColumn) -> bool:
        if column.kind in ("vote", "reference"):
            return self.attribute is not None and not self.attribute.is_derived
        return column.kind != "result" and not column.members


def format_name_with_unit(name: str, unit: str) -> str:
    """Return "name (unit)", or `name` if it already ends with the unit."""
    has_unit = name.rstrip(")]").endswith(tuple(prefix + unit for prefix in "([ "))
    return f"{name} ({unit})" if unit and not has_unit else name


def build_sheet(snapshot: Snapshot, attribute: Attribute | None) -> SampleSheet:
    columns = [SheetColumn("id", "id", snapshot.ids)]
    grades = np.full(snapshot.sample_count, -1)
    if attribute and attribute.is_intensity:
        scores, tooltip = compute_pooled_scores(snapshot, attribute).round(4), tr("The experts' mean or median.")
        columns += [
            SheetColumn("result", tr("Score"), scores, tooltip=tooltip),
            *_iter_vote_columns(snapshot, attribute),
        ]
    elif attribute:
        grades = get_target_labels(snapshot, attribute).grades
        results = list(_iter_grade_columns(snapshot, attribute))
        votes = list(_iter_vote_columns(snapshot, attribute))
        if _is_single_vote_column(votes, results[0]):  # the votes would duplicate the grades
            results[:2] = [replace(votes.pop(), name=tr("Grade"))]
        columns += results + votes
    for role, text in (("feature", tr("Feature")), ("group", tr("Group")), ("note", tr("Note"))):
        columns += _iter_stored_columns(
            snapshot, [item for item in snapshot.list_records(Column) if item.role == role], text
        )
    column_indices: dict[object, int] = {column.identity: i for i, column in enumerate(columns)}
    return SampleSheet(snapshot, attribute, grades, tuple(columns), column_indices)


def _iter_stored_columns(snapshot: Snapshot, stored_columns: list[Column], tooltip: str) -> Iterator[SheetColumn]:
    """Yield one sheet column for each of `stored_columns` and for each block, which has its first member's key."""
    for entry in group_columns(snapshot, stored_columns):
        members = tuple(
            SheetColumn("stored", column.name, snapshot.cells[column.key], column.unit, column.key, tooltip=tooltip)
            for column in map(stored_columns.__getitem__, entry.indices)
        )
        if entry.block is None:
            yield members[0]
            continue
        present_counts = np.zeros(snapshot.sample_count)
        for member in members:
            present_counts += ~np.isnan(member.values)
        yield SheetColumn("stored", entry.title, present_counts, key=members[0].key, tooltip=tooltip, members=members)


def _describe_block_cell(present_count: int, member_count: int) -> str:
    if present_count == member_count:
        return trn("{n} value", "{n} values", member_count)
    return tr("{count} of {total} values", count=present_count, total=member_count) if present_count else ""


def _is_single_vote_column(votes: list[SheetColumn], grades: SheetColumn) -> bool:
    """Return whether there is exactly one vote column and it equals the computed grades."""
    return (
        len(votes) == 1
        and grades.kind == "result"
        and votes[0].grade_names is not None
        and np.array_equal(votes[0].values, grades.values, equal_nan=True)
    )


def _iter_grade_columns(snapshot: Snapshot, attribute: Attribute) -> Iterator[SheetColumn]:
    labels, names = get_target_labels(snapshot, attribute), attribute.grade_names
    has_votes = len(snapshot.get_votes(attribute).select_countable()) > 0
    grades = _to_cell_values(labels.grades)
    if not has_votes and not attribute.scores:
        yield SheetColumn("reference", tr("Grade"), grades, grade_names=names)
        return
    tooltip = tr("It follows from the votes. Change a vote to change it.") if has_votes else ""
    yield SheetColumn("result", tr("Grade"), grades, grade_names=names, tooltip=tooltip)
    if has_votes and attribute.scores:
        tooltip = tr("The experts' mean or median, which is cut into the grade.")
        yield SheetColumn("result", tr("Score"), compute_pooled_scores(snapshot, attribute).round(4), tooltip=tooltip)
    if has_votes:
        tooltip = tr("How strongly the votes back the grade. It is the sample's weight in training.")
        yield SheetColumn("result", tr("Confidence"), 100 * labels.confidence, "%", tooltip=tooltip)
    tooltip = tr("The known true grade.")
    if attribute.scores:
        if snapshot.find_reference_column(attribute) or not has_votes:
            scores = snapshot.get_reference_values(attribute)
            yield SheetColumn("reference", tr("Reference"), scores, tooltip=tooltip)
    elif snapshot.find_reference_column(attribute):
        reference_grades = _to_cell_values(snapshot.get_reference_grades(attribute))
        yield SheetColumn("reference", tr("Reference"), reference_grades, grade_names=names, tooltip=tooltip)


def _iter_vote_columns(snapshot: Snapshot, attribute: Attribute) -> Iterator[SheetColumn]:
    """Yield one column per expert and trial, or none if there would be too many."""
    votes, experts = snapshot.get_votes(attribute), snapshot.experts
    # A column code is expert index * `trial_stride` + trial.
    trial_stride = int(votes.trials.max(initial=1)) + 1
    column_codes = votes.experts * trial_stride + votes.trials
    unique_codes, vote_counts = np.unique(column_codes, return_counts=True)
    # Omit a repeat trial that covers few samples, because its column would be mostly empty.
    is_listed = (unique_codes % trial_stride == 1) | (2 * vote_counts >= vote_counts.max(initial=0))
    used_codes = set(unique_codes[is_listed].tolist())
    all_expert_codes = used_codes | {expert * trial_stride + 1 for expert in range(len(experts))}
    listed_codes = all_expert_codes if len(all_expert_codes) <= _MAX_VOTE_COLUMNS else used_codes
    if len(listed_codes) > _MAX_VOTE_COLUMNS:
        return
    for column_code in sorted(listed_codes):
        expert, trial = experts[column_code // trial_stride], column_code % trial_stride
        column_votes = votes.select_rows(column_codes == column_code)
        values, statuses = np.full(snapshot.sample_count, np.nan), np.zeros(snapshot.sample_count, np.int8)
        values[column_votes.samples], statuses[column_votes.samples] = build_vote_cells(column_votes, attribute)
        yield SheetColumn(
            "vote",
            expert.name if trial == 1 else f"{expert.name} #{trial}",
            values,
            key=expert.key,
            trial=trial,
            grade_names=None if attribute.scores else attribute.grade_names,
            statuses=statuses,
            revision_notes={
                revision.sample_row: revision.description
                for revision in list_revisions(snapshot, attribute)
                if (revision.expert_index, revision.trial) == (column_code // trial_stride, trial)
            },
            tooltip=tr("The vote of {expert} in trial {trial}.", expert=expert.name, trial=trial),
        )


def build_vote_cells(votes: LiveVotes, attribute: Attribute) -> tuple[Floats, Ints]:
    """Return the score or grade index of each vote, and its `VoteCellStatus`."""
    statuses = np.select(
        [votes.in_conflict, np.isnan(votes.values), votes.grades < 0],
        [VoteCellStatus.CONFLICT, VoteCellStatus.CANNOT_JUDGE, VoteCellStatus.REMOVED_GRADE],
    )
    return np.where(statuses, np.nan, votes.values if attribute.scores else votes.grades), statuses


def _to_cell_values(grade_indices: Ints) -> Floats:
    return np.where(grade_indices < 0, np.nan, grade_indices)
