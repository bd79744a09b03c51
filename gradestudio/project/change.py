"""The write interface of a project: one transaction and one undo step."""

import hashlib
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import msgspec
import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Array, Ints
from gradestudio.project.loading import ChangeSet
from gradestudio.project.records.core import Column, Record, Role
from gradestudio.project.snapshot import Snapshot
from gradestudio.project.storage.cells import ID_COLUMN, Texts, Values, pack_cells
from gradestudio.project.storage.integrity import compute_checksum

type _Fields = tuple[bytes | memoryview | str | int | None, ...]

_VOTES_PER_ROW = 1 << 14
_BLOB_CHUNK_BYTES = 1 << 22


class Change:
    """Appends rows within an open transaction. Obtain one from `Project.begin_change`."""

    def __init__(self, database: sqlite3.Connection, change_id: int, before: Snapshot) -> None:
        self._database = database
        self._change_id = change_id
        self.before = before
        """The snapshot at the start of the change. It does not reflect this change's writes."""
        self.change_set = ChangeSet()
        self.is_data = False

    @property
    def next_revision(self) -> int:
        """The `Snapshot.revision` after this change, if it is undoable and modifies data."""
        return (self.before.revision >> 32 << 32) + self._change_id

    def allocate_key(self) -> int:
        """Return an unused key for a record or a grade."""
        return self._advance_counter("record", 1)

    def put_record(self, record: Record) -> None:
        """Insert `record`, or replace the record that has its key."""
        if self.before.find_record(type(record), record.key) != record:
            self._write_record(record, msgspec.json.encode(record).decode())

    def remove_record(self, record: Record) -> None:
        self._write_record(record, None)

    def add_samples(self, ids: Texts) -> Ints:
        """Append samples and return their keys. The caller must ensure that `ids` are unused."""
        first_key = self._advance_counter("sample", len(ids))
        keys = np.arange(first_key, first_key + len(ids), dtype=np.int32)
        self.write_ids(keys, ids)
        return keys

    def remove_samples(self, keys: Ints) -> None:
        self.write_ids(keys, pa.nulls(len(keys), pa.string()))

    def write_ids(self, keys: Ints, ids: Texts) -> None:
        self._write_cells(ID_COLUMN, keys, ids, is_text=True)

    def add_column(
        self, name: str, role: Role, keys: Ints, values: Values, *, unit: str = "", attribute: int | None = None
    ) -> Column:
        is_text = not isinstance(values, np.ndarray)
        column = Column(key=self.allocate_key(), name=name, role=role, is_text=is_text, unit=unit, attribute=attribute)
        self.put_record(column)
        self.write_column(column, keys, values)
        return column

    def write_column(self, column: Column, keys: Ints, values: Values) -> None:
        """Set the `values` of `column` for the samples with `keys`."""
        self._write_cells(column.key, keys, values, column.is_text)

    def add_votes(self, votes: Array) -> None:
        """Append log rows built by `create_votes` or `create_retractions`."""
        starts = range(0, len(votes), _VOTES_PER_ROW)
        if batches := [np.ascontiguousarray(votes[start : start + _VOTES_PER_ROW]) for start in starts]:
            self._insert_rows("votes", [(batch.view(np.uint8).data,) for batch in batches])
            self.change_set.appended_votes += batches
            self.change_set.has_votes = self.is_data = True

    def add_blob(self, data: bytes) -> str:
        """Store `data`, deduplicated, and return the SHA-256 digest by which records refer to it."""
        digest = hashlib.sha256(data).hexdigest()
        for start in range(0, len(data) or 1, _BLOB_CHUNK_BYTES):
            self._database.execute(
                "INSERT OR IGNORE INTO blobs VALUES (?, ?, ?)",
                (digest, start // _BLOB_CHUNK_BYTES, memoryview(data)[start : start + _BLOB_CHUNK_BYTES]),
            )
        return digest

    def _advance_counter(self, counter: str, increment: int) -> int:
        """Add `increment` to `counter` and return its previous value."""
        query = "SELECT next FROM counters WHERE name = ?"
        first_key = int(self._database.execute(query, (counter,)).fetchone()[0])
        self._database.execute("UPDATE counters SET next = ? WHERE name = ?", (first_key + increment, counter))
        return first_key

    def _write_record(self, record: Record, body: str | None) -> None:
        self._insert_rows("records", [(record.kind, int(record.key), body)])
        self.change_set.kinds.add(record.kind)
        self.is_data |= record.is_data

    def _write_cells(self, column: int, keys: Ints, values: Values, is_text: bool) -> None:
        if len(keys) != len(values):
            raise ValueError(f"keys and values differ in length: len(keys)={len(keys)}, len(values)={len(values)}")
        is_new_column = column != ID_COLUMN and not self._has_cells(column)
        self.change_set.new_column_values.pop(column, None)
        if is_new_column and not is_text:
            self.change_set.new_column_values[column] = (keys, values)
        if rows := [(int(column), *patch) for patch in pack_cells(np.asarray(keys), values, is_text)]:
            self._insert_rows("cells", rows)
            self.change_set.columns.add(column)
            self.is_data = True

    def _has_cells(self, column: int) -> bool:
        query = "SELECT 1 FROM cells WHERE column_key = ? LIMIT 1"
        return bool(self._database.execute(query, (int(column),)).fetchall())

    def _insert_rows(self, table: str, rows: Sequence[_Fields]) -> None:
        """Insert `rows`, each between the change id and a checksum."""

        def complete_row(fields: _Fields) -> _Fields:
            return self._change_id, *fields, compute_checksum(self._change_id, *fields)

        statement = f"INSERT INTO {table} VALUES ({', '.join('?' * (len(rows[0]) + 2))})"
        if len(rows) == 1:
            self._database.execute(statement, complete_row(rows[0]))
            return
        with ThreadPoolExecutor(1) as pool:  # Both the checksums and the inserts release the GIL.
            for row in pool.map(complete_row, rows):
                self._database.execute(statement, row)
