"""Loading a snapshot from the database, reusing the data that a change did not modify."""

import sqlite3
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.project.records.core import Column
from gradestudio.project.snapshot import RecordSet, Snapshot
from gradestudio.project.storage.cells import ID_COLUMN, CellPatch, Values, unpack_cells, unpack_ids
from gradestudio.project.storage.integrity import verify_checksum
from gradestudio.project.storage.vote_log import VOTE_DTYPE

_MAX_SAMPLES = 5_000_000
_MAX_CELLS = 100_000_000
_ACTIVE_ROW_CONDITION = "(SELECT state FROM changes WHERE id = change) IN ('done', 'kept')"
_LOG_HEADROOM_BYTES = 4096 * VOTE_DTYPE.itemsize


@dataclass
class ChangeSet:
    """The record kinds, column keys and votes that one change wrote."""

    kinds: set[str] = field(default_factory=set)
    columns: set[int] = field(default_factory=set)
    has_votes: bool = False
    appended_votes: list[Array] = field(default_factory=list)
    """The appended vote batches. If not empty, they are the only modification of the log."""
    new_column_values: dict[int, tuple[Ints, Floats]] = field(default_factory=dict)
    """The sample keys and values of new numeric columns, by column key, to avoid reading them back."""
    kept_revision: int | None = None
    """For a change that undo skips, the resulting revision. Such a change leaves the undo and redo steps unchanged."""


def read_change_set(database: sqlite3.Connection, change_id: int) -> ChangeSet:
    def select_distinct(query: str) -> sqlite3.Cursor:
        return database.execute(f"SELECT DISTINCT {query} WHERE change = ?", (change_id,))

    return ChangeSet(
        kinds={kind for (kind,) in select_distinct("kind FROM records")},
        columns={key for (key,) in select_distinct("column_key FROM cells")},
        has_votes=bool(select_distinct("1 FROM votes").fetchall()),
    )


def load_snapshot(database: sqlite3.Connection, previous: Snapshot | None, change_set: ChangeSet) -> Snapshot:
    """Return the current snapshot, reusing from `previous` whatever is not in `change_set`.

    If `previous` is None, everything is read.
    """
    records = dict(previous.records) if previous else {}
    kinds_query = "SELECT DISTINCT kind FROM records"
    for kind in change_set.kinds if previous else [kind for (kind,) in database.execute(kinds_query)]:
        records[kind] = _read_records(database, kind)

    if previous and ID_COLUMN not in change_set.columns:
        keys, ids = previous.keys, previous.ids
    else:
        keys, ids = unpack_ids(_read_patches(database, ID_COLUMN))
    reusable_cells = previous.cells if previous and np.array_equal(keys, previous.keys) else {}
    columns = records.get(Column.kind, RecordSet({})).decode_records(Column)
    if len(keys) > _MAX_SAMPLES or len(keys) * len(columns) > _MAX_CELLS:
        raise ProjectError(tr("A project holds at most 5 million samples and 100 million cells."))
    cells = {
        key: reusable_cells[key]
        if key in reusable_cells and key not in change_set.columns
        else _read_column(database, column, keys, change_set)
        for key, column in columns.items()
    }

    if previous and not change_set.has_votes:
        log = previous.vote_log
    elif previous and change_set.appended_votes:
        log = _append_to_log(previous.vote_log, [batch.view(np.uint8) for batch in change_set.appended_votes])
    else:
        log = read_votes(database, _ACTIVE_ROW_CONDITION)

    if previous and change_set.kept_revision is not None:
        revision, undo_text, redo_text = change_set.kept_revision, previous.undo_text, previous.redo_text
    else:
        # Undo skips "kept" changes, so identifying a state takes the latest change of both types.
        revision = _find_latest_data_change(database, "done") + (_find_latest_data_change(database, "kept") << 32)
        undo_text, redo_text = find_undo_change(database)[1], find_redo_change(database)[1]
    snapshot = Snapshot(revision, keys, ids, cells, records, log, undo_text, redo_text)
    if previous and (change_set.appended_votes or not change_set.has_votes):
        snapshot.inherit_expert_index(previous)
    return snapshot


def read_votes(database: sqlite3.Connection, condition: str, *parameters: int) -> Array:
    """Return the votes that match the SQL `condition`; raise `ValueError` on a bad checksum."""
    rows = _iter_verified_rows(database, "votes", condition, *parameters)
    batches = [np.frombuffer(data, np.uint8) for (data,) in rows]
    return _append_to_log(np.empty(0, VOTE_DTYPE), [np.empty(0, np.uint8), *batches])


def _append_to_log(log: Array, batches: list[Array]) -> Array:
    """Return a read-only array of `log` extended by the raw `batches`.

    A log is a prefix of a larger buffer, so appending one vote does not copy the others. The views of older snapshots
    end earlier and never see the appended rows.
    """
    end = log.nbytes + sum(map(len, batches))
    buffer, start = log.base, log.nbytes
    if not isinstance(buffer, np.ndarray) or len(buffer) < end:
        buffer = np.empty(end + _LOG_HEADROOM_BYTES, np.uint8)
        # NumPy releases the GIL to copy plain bytes, but not to copy structured rows.
        buffer[:start] = log.view(np.uint8)
    np.concatenate(batches, out=buffer[start:end])
    extended_log: Array = buffer[:end].view(VOTE_DTYPE)
    extended_log.flags.writeable = False
    return extended_log


def _find_latest_data_change(database: sqlite3.Connection, state: str) -> int:
    query = "SELECT id FROM changes WHERE state = ? AND is_data ORDER BY id DESC LIMIT 1"
    return int((database.execute(query, (state,)).fetchone() or (0,))[0])


def find_undo_change(database: sqlite3.Connection) -> tuple[int, str]:
    """Return the id and description of the change to undo, or `(0, "")`."""
    query = "SELECT id, description FROM changes WHERE state = 'done' ORDER BY id DESC LIMIT 1"
    return database.execute(query).fetchone() or (0, "")


def find_redo_change(database: sqlite3.Connection) -> tuple[int, str]:
    """Return the id and description of the change to redo, or `(0, "")`."""
    query = "SELECT id, description FROM changes WHERE state = 'undone' ORDER BY id LIMIT 1"
    return database.execute(query).fetchone() or (0, "")


def _read_records(database: sqlite3.Connection, kind: str) -> RecordSet:
    rows = _iter_verified_rows(database, "records", f"kind = ? AND {_ACTIVE_ROW_CONDITION}", kind)
    latest_bodies = {key: body for _, key, body in rows}
    return RecordSet({key: body for key, body in latest_bodies.items() if body is not None})


def _read_column(database: sqlite3.Connection, column: Column, keys: Ints, change_set: ChangeSet) -> Values:
    written_keys, values = change_set.new_column_values.get(column.key, (None, None))
    if written_keys is not None and np.array_equal(written_keys, keys):
        is_immutable = isinstance(values, np.ndarray) and values.flags.owndata and not values.flags.writeable
        numbers = np.array(values, np.float64, copy=None if is_immutable else True)
        numbers.flags.writeable = False
        return numbers
    return unpack_cells(_read_patches(database, column.key), keys, column.is_text)


def _read_patches(database: sqlite3.Connection, column_key: int) -> list[CellPatch]:
    rows = _iter_verified_rows(database, "cells", f"column_key = ? AND {_ACTIVE_ROW_CONDITION}", column_key)
    return [CellPatch(*row[1:]) for row in rows]


def _iter_verified_rows(
    database: sqlite3.Connection, table: str, condition: str, *parameters: int | str
) -> Iterator[tuple[Any, ...]]:
    """Yield each matching row without its change id and checksum, after verifying the checksum."""
    for row in database.execute(f"SELECT * FROM {table} WHERE {condition} ORDER BY rowid", parameters):
        verify_checksum(row)
        yield row[1:-1]
