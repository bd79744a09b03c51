"""Recognition of the rows of a table without ids that an earlier import added, as in a log that has grown."""

from functools import cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools, Ints
from gradestudio.project import Snapshot
from gradestudio.project.records.core import ImportSource, find_keys
from gradestudio.project.storage.cells import Values
from gradestudio.tables import Table
from gradestudio.tables.missing_codes import MISSING_CODES

_MIN_OVERLAP_ROWS = 3
_MAX_START_CANDIDATES = 4


def match_imported_prefix(table: Table, snapshot: Snapshot) -> Ints:
    """Return the snapshot row (-1 if deleted) of each leading row that was imported.

    Each `ImportSource` has the fingerprint of an entire table, and the samples that its last rows added. So the
    versions of a growing table form a chain, which does not depend on later edits in the project.
    """
    compute_fingerprint = cache(table.compute_fingerprint)
    rows_by_count: dict[int, Ints] = {0: np.empty(0, np.int64)}
    for source in snapshot.list_records(ImportSource):
        # A source starts a chain, or extends the latest version that matched.
        for start in {0, max(rows_by_count)}:
            end = start + source.count
            if end <= table.row_count and compute_fingerprint(end) == source.fingerprint:
                new_rows = find_keys(snapshot.keys, source.first_sample + np.arange(source.count))
                if ((rows := np.concatenate([rows_by_count[start], new_rows])) >= 0).any():
                    rows_by_count[end] = rows
    return rows_by_count[max(rows_by_count)]


def match_overlapping_rows(table: Table, snapshot: Snapshot) -> Ints:
    """Return the consecutive snapshot rows whose features equal the table's leading rows; empty if there are none.

    This covers an earlier version of an imported table, and a log that drops its oldest rows. The run must reach the
    end of the table or of the project.
    """
    no_rows = np.empty(0, np.int64)
    pairs: list[tuple[Values, Values]] = []
    for feature in snapshot.features:
        column = table.find_column(feature.name)
        if column is None or (not feature.is_text and column.list_number_errors()):
            return no_rows
        pairs.append((column.get_texts() if feature.is_text else column.to_numbers(), snapshot.cells[feature.key]))

    def compare_rows(table_rows: Ints, stored_rows: Ints) -> Bools:
        indices = np.arange(len(table_rows))
        for values, stored_values in pairs:
            indices = indices[
                _compare_values(values.take(table_rows[indices]), stored_values.take(stored_rows[indices]))
            ]
        return np.isin(np.arange(len(table_rows)), indices)

    stored_count = snapshot.sample_count
    starts = np.flatnonzero(compare_rows(np.zeros(stored_count, np.int64), np.arange(stored_count)))
    if not pairs or len(starts) > _MAX_START_CANDIDATES:  # in a coarse table, rows are equal by chance
        return no_rows
    for start in starts.tolist():
        rows = np.arange(start, min(stored_count, start + table.row_count))
        if len(rows) >= _MIN_OVERLAP_ROWS and compare_rows(rows - start, rows).all():
            return rows
    return no_rows


def _compare_values(values: Values, stored_values: Values) -> Bools:
    if isinstance(values, pa.Array):
        return np.asarray(pc.equal(values.fill_null(""), pc.fill_null(stored_values, "")), dtype=bool)
    is_cleared_code = np.isnan(stored_values) & np.isin(values, MISSING_CODES)
    is_equal: Bools = np.isclose(values, stored_values, rtol=1e-14, atol=0, equal_nan=True) | is_cleared_code
    return is_equal
