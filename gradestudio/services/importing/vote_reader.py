"""Reading of a table's votes into one flat list, from any of the three table layouts.

The layouts are one grade per sample, one column per expert, and one row per vote.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.services.importing.samples import TableSamples
from gradestudio.tables import Labels, Table, TableColumn, normalize_label
from gradestudio.tables.text import quote_text

DEFAULT_EXPERT_NAME = "imported"
"""The expert of grades that have no expert column. Not translated: later imports match it."""

_MAX_TRIAL = 100_000
_OMITTED_LABEL = ""
BLIND_GRADE_HEADER = "blind_grade"


@dataclass(frozen=True, eq=False)
class TableVotes:
    """The votes in a table, as parallel arrays with one element per vote."""

    sample_indices: Ints
    trials: Ints
    experts: Labels
    grades: Labels
    rows: Ints
    """The table row of each vote; with `columns`, it locates the source cell."""
    columns: Labels
    is_confirmed: Bools
    """Whether the user confirmed the cell's original value."""

    def filter_votes(self, mask: Bools | Ints) -> TableVotes:
        def filter_field(values: Any) -> Any:
            is_labels = isinstance(values, Labels)
            return Labels(values.codes[mask], values.names) if is_labels else values[mask]

        return TableVotes(*(filter_field(getattr(self, field.name)) for field in fields(self)))


def read_table_votes(
    samples: TableSamples, settings: ImportSettings, attribute: str, answers: Mapping[str, Labels]
) -> dict[str, TableVotes]:
    """Return the table's votes by attribute name.

    `attribute` is the name to use if the table does not name the attributes. `answers` has the labels by column name.
    """
    table = samples.table
    columns = settings.list_columns(table, ColumnRole.GRADE, ColumnRole.VOTES, ColumnRole.SCORE)
    if unknown_columns := {name for _, name in settings.scoring.corrections} - {column.name for column in columns}:
        raise TableError(tr("Column {column} holds no votes to correct.", column=quote_text(min(unknown_columns))))
    if attribute_columns := settings.list_attribute_columns(table):
        return {
            column.name: _resolve_trials(samples, settings, _read_vote_columns(samples, settings, [column], answers))
            for column in attribute_columns
        }
    if not columns:
        return {}
    votes = _read_vote_columns(samples, settings, columns, answers)
    votes_by_attribute = {attribute: votes}
    if attribute_column := settings.find_column(table, ColumnRole.ATTRIBUTE):
        attribute_labels = _read_required_labels(samples, attribute_column, votes.rows)
        attribute_masks = ((name, attribute_labels.codes == code) for code, name in enumerate(attribute_labels.names))
        votes_by_attribute = {name: votes.filter_votes(mask) for name, mask in attribute_masks if mask.any()}
    return {
        name: _append_blind_votes(table, settings, _resolve_trials(samples, settings, subset))
        for name, subset in votes_by_attribute.items()
    }


def _append_blind_votes(table: Table, settings: ImportSettings, votes: TableVotes) -> TableVotes:
    """Return `votes` followed by the blind votes that an export lists beside regrades and rulings."""
    if settings.get_role(BLIND_GRADE_HEADER) is not ColumnRole.REVISION:
        return votes
    labels = table.get_column(BLIND_GRADE_HEADER).to_labels(keep_markers=True)
    code_matrix, names = _stack_labels([votes.grades, Labels(labels.codes[votes.rows], labels.names)])
    revised_indices = np.flatnonzero(code_matrix[:, 1] >= 0)
    columns = votes.columns
    return replace(
        votes.filter_votes(np.append(np.arange(len(votes.rows)), revised_indices)),
        grades=Labels(np.append(code_matrix[:, 0], code_matrix[revised_indices, 1]), names),
        columns=Labels(
            np.append(columns.codes, np.full(len(revised_indices), len(columns.names), np.int32)),
            (*columns.names, BLIND_GRADE_HEADER),
        ),
    )


def _read_vote_columns(
    samples: TableSamples, settings: ImportSettings, columns: list[TableColumn], answers: Mapping[str, Labels]
) -> TableVotes:
    table = samples.table
    correction_results = [_apply_corrections(table, column.name, answers[column.name], settings) for column in columns]
    labels, confirmed_masks = zip(*correction_results, strict=True)
    code_matrix, grade_names = _stack_labels(labels)
    if not settings.has_row_per_vote and len(samples) < table.row_count:
        for index, column in enumerate(columns):  # later rows of a sample must repeat its grade
            reduce_labels_to_samples(samples, column, labels[index])
            filled_rows = np.flatnonzero((code_matrix[:, index] >= 0) & (samples.sample_indices >= 0))
            first_rows = filled_rows[np.unique(samples.sample_indices[filled_rows], return_index=True)[1]]
            code_matrix[np.isin(np.arange(len(code_matrix)), first_rows, invert=True), index] = -1
    cells = np.flatnonzero(code_matrix.ravel() >= 0)
    rows, column_indices = np.divmod(cells, len(columns))
    headers = Labels(column_indices.astype(np.int32), tuple(column.name for column in columns))
    if expert_column := settings.find_column(table, ColumnRole.EXPERT):
        experts = _read_required_labels(samples, expert_column, rows, answers.get(expert_column.name))
    elif settings.find_column(table, ColumnRole.VOTES):
        experts = headers
    else:
        experts = Labels(headers.codes, (DEFAULT_EXPERT_NAME,))
    trial_column = settings.find_column(table, ColumnRole.TRIAL)
    return TableVotes(
        sample_indices=samples.sample_indices[rows],
        trials=_read_trials(samples, trial_column, rows) if trial_column else np.ones(len(rows), np.int32),
        experts=experts,
        grades=Labels(code_matrix.ravel()[cells], grade_names),
        rows=rows,
        columns=headers,
        is_confirmed=np.column_stack(confirmed_masks).ravel()[cells],
    )


def _apply_corrections(
    table: Table, column_name: str, labels: Labels, settings: ImportSettings
) -> tuple[Labels, Bools]:
    """Return `labels` with the user's corrections, and a mask of the rows confirmed unchanged.

    An omitted cell becomes `_OMITTED_LABEL`, so that later trials keep their numbers.
    """
    codes, names, is_confirmed = labels.codes.copy(), list(labels.names), np.zeros(table.row_count, bool)
    for (line_number, name), text in settings.scoring.corrections.items():
        if name != column_name:
            continue
        row = bisect_left(range(table.row_count), line_number, key=table.get_line_number)
        if row == table.row_count or table.get_line_number(row) != line_number:
            raise TableError(tr("The table has no row {row} to correct.", row=line_number))
        is_confirmed[row] = codes[row] >= 0 and normalize_label(names[codes[row]]) == normalize_label(text)
        codes[row] = len(names)
        names.append(text.strip() or _OMITTED_LABEL)
    return Labels(codes, tuple(names)), is_confirmed


def _resolve_trials(samples: TableSamples, settings: ImportSettings, votes: TableVotes) -> TableVotes:
    has_trials = settings.find_column(samples.table, ColumnRole.TRIAL)
    if settings.has_row_per_vote and not has_trials:
        votes = _assign_trial_numbers(votes)
    if _OMITTED_LABEL in votes.grades.names:
        votes = votes.filter_votes(votes.grades.codes != votes.grades.names.index(_OMITTED_LABEL))
    return _remove_duplicate_votes(samples, votes) if has_trials else votes


def reduce_labels_to_samples(samples: TableSamples, column: TableColumn, labels: Labels) -> Labels:
    """Reduce `labels` from one per table row to one per sample."""
    if len(samples) == len(labels.codes):
        return labels
    codes = samples.reduce_to_samples(column, np.where(labels.codes < 0, np.nan, labels.codes))
    return Labels(np.nan_to_num(codes, nan=-1).astype(np.int32), labels.names)


def list_used_names(labels: Labels) -> list[str]:
    counts = np.bincount(labels.codes + 1, minlength=len(labels.names) + 1)[1:]
    return [name for name, count in zip(labels.names, counts, strict=True) if count]


def _stack_labels(columns: Sequence[Labels]) -> tuple[Ints, tuple[str, ...]]:
    """Return a (rows, columns) matrix of codes, and the shared names that the codes index."""
    names: dict[str, str] = {}
    for labels in columns:
        for name in labels.names:
            names.setdefault(normalize_label(name), name)
    code_by_key = {key: code for code, key in enumerate(names)}
    shared_codes = [
        np.array([*(code_by_key[normalize_label(name)] for name in labels.names), -1], np.int32)[labels.codes]
        for labels in columns
    ]
    return np.column_stack(shared_codes), tuple(names.values())


def _read_required_labels(
    samples: TableSamples, column: TableColumn, rows: Ints, labels: Labels | None = None
) -> Labels:
    labels = labels or column.to_labels()
    codes = labels.codes[rows]
    if (codes < 0).any():
        raise TableError(
            tr(
                "Row {row} has a grade, but column {column} is blank. Fill it in.",
                row=samples.table.get_line_number(rows[np.argmax(codes < 0)]),
                column=quote_text(column.name),
            )
        )
    return Labels(codes, labels.names)


def _read_trials(samples: TableSamples, column: TableColumn, rows: Ints) -> Ints:
    trials = np.nan_to_num(column.to_numbers()[rows], nan=1)
    is_invalid = (trials != np.floor(trials)) | (trials < 0) | (trials > _MAX_TRIAL)
    if is_invalid.any():
        raise TableError(
            tr(
                "Row {row}, column {column}: number the trials 1, 2, 3 and so on.",
                row=samples.table.get_line_number(rows[np.argmax(is_invalid)]),
                column=quote_text(column.name),
            )
        )
    return trials.astype(np.int32)


def _group_equal_keys(keys: Ints) -> tuple[Ints, Ints] | None:
    """Return the stable sort order of `keys` and, per sorted element, the start of its group.

    Return None if all keys are distinct.
    """
    sorted_keys = np.sort(keys)
    is_group_start = np.append(True, sorted_keys[1:] != sorted_keys[:-1])
    if is_group_start.all():
        return None
    return np.argsort(keys, kind="stable"), np.flatnonzero(is_group_start)[np.cumsum(is_group_start) - 1]


def _compute_sample_expert_keys(votes: TableVotes) -> Ints:
    return votes.sample_indices.astype(np.int64) * len(votes.experts.names) + votes.experts.codes


def _assign_trial_numbers(votes: TableVotes) -> TableVotes:
    """Number an expert's repeated rows for one sample as trials 1, 2, 3 and so on."""
    if (groups := _group_equal_keys(_compute_sample_expert_keys(votes))) is None:
        return votes
    order, group_starts = groups
    trials = np.empty(len(order), np.int32)
    trials[order] = np.arange(len(order)) - group_starts + 1
    return replace(votes, trials=trials)


def _remove_duplicate_votes(samples: TableSamples, votes: TableVotes) -> TableVotes:
    """Drop duplicate votes; raise `TableError` if two votes for the same trial differ."""
    if (groups := _group_equal_keys(_compute_sample_expert_keys(votes) * (_MAX_TRIAL + 1) + votes.trials)) is None:
        return votes
    order, group_starts = groups
    first_occurrences = np.empty_like(order)
    first_occurrences[order] = order[group_starts]
    has_conflict = votes.grades.codes != votes.grades.codes[first_occurrences]
    if has_conflict.any():
        vote_index = int(np.argmax(has_conflict))
        raise TableError(
            tr(
                "Rows {first} and {second} hold different votes of {expert} for sample {id} "
                "in trial {trial}. Remove one, or give it another trial.",
                first=samples.table.get_line_number(votes.rows[first_occurrences[vote_index]]),
                second=samples.table.get_line_number(votes.rows[vote_index]),
                expert=quote_text(votes.experts.names[votes.experts.codes[vote_index]]),
                id=samples.format_id(votes.sample_indices[vote_index]),
                trial=votes.trials[vote_index],
            )
        )
    return votes.filter_votes(first_occurrences == np.arange(len(first_occurrences)))
