"""Mapping of a table's rows to samples, and of those samples to the project's rows."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.project import Snapshot
from gradestudio.project.records.core import ImportSource
from gradestudio.project.storage.cells import Texts, Values
from gradestudio.services.importing.findings import ImportFindings
from gradestudio.services.importing.repeated_rows import match_imported_prefix, match_overlapping_rows
from gradestudio.tables import Table, TableColumn
from gradestudio.tables.spectra.files import SPECTRUM_SUFFIXES, TEXT_SPECTRUM_SUFFIXES
from gradestudio.tables.text import quote_text


class InconsistentSampleError(TableError):
    """Two rows of the same sample have different values in one column."""

    def __init__(self, location: str) -> None:
        advice = tr("Give each sample its own id or, if each row is a vote, name the experts.")
        super().__init__(f"{location} {advice}")
        self.location = location


@dataclass(frozen=True, eq=False)
class TableSamples:
    """A table's distinct samples in order of first appearance. Sample indices use this order."""

    table: Table
    ids: Texts
    project_rows: Ints
    """Each sample's row in the snapshot, or -1 if the sample is new."""
    sample_indices: Ints
    """Each table row's sample index, or -1 if the row is skipped."""
    fingerprint: Future[str] | None = None
    """The content hash of a new or extended table without ids, stored to recognize a repeated import."""
    has_repeat_scans: bool = False
    """Whether the rows of a sample are scans whose spectra were averaged."""

    def __len__(self) -> int:
        return len(self.ids)

    @cached_property
    def all_indices(self) -> Ints:
        return np.arange(len(self), dtype=np.int32)

    @cached_property
    def matched_indices(self) -> Ints:
        """The indices of the samples that are already in the project."""
        return np.flatnonzero(self.project_rows >= 0)

    def format_id(self, sample_index: int) -> str:
        return quote_text(self.ids[sample_index].as_py())

    def reduce_to_samples(self, column: TableColumn, values: Values) -> Values:
        """Reduce `values` from one per table row to one per sample, ignoring blank cells.

        Raise `InconsistentSampleError` if the rows of a sample differ.
        """
        if len(self) == len(self.sample_indices):
            return values
        if isinstance(values, np.ndarray):
            return np.append(values, np.nan)[self._find_first_filled_rows(column, values)]
        rows = self._find_first_filled_rows(column, encode_texts(values)[0])
        return values.take(pa.array(rows, mask=rows < 0))

    def take_stored_values(self, values: Values) -> Values:
        """Map `values` from one per snapshot row to one per sample; new samples get a blank."""
        if isinstance(values, np.ndarray):
            return np.append(values, np.nan)[self.project_rows]
        return values.take(pa.array(self.project_rows, mask=self.project_rows < 0))

    def _find_first_filled_rows(self, column: TableColumn, values: Floats) -> Ints:
        rows = np.flatnonzero(~np.isnan(values) & (self.sample_indices >= 0))
        first_rows = np.full(len(self), len(values))
        np.minimum.at(first_rows, self.sample_indices[rows], rows)
        conflicting_rows = rows[values[rows] != values[first_rows[self.sample_indices[rows]]]]
        if len(conflicting_rows):
            sample_index = self.sample_indices[conflicting_rows[0]]
            raise InconsistentSampleError(
                tr(
                    "Rows {first} and {second} both have the id {id}, but differ in {column}.",
                    first=self.table.get_line_number(first_rows[sample_index]),
                    second=self.table.get_line_number(conflicting_rows[0]),
                    id=self.format_id(sample_index),
                    column=quote_text(column.name),
                )
            )
        return np.where(first_rows < len(values), first_rows, -1)


def encode_texts(texts: Texts) -> tuple[Floats, Texts]:
    """Return `texts` as float indices (NaN for blank) and the distinct values that they index."""
    dictionary_array = pc.dictionary_encode(texts)
    return dictionary_array.indices.cast(pa.float64()).to_numpy(zero_copy_only=False), dictionary_array.dictionary


def is_present(values: Values) -> Bools:
    if isinstance(values, np.ndarray):
        return ~np.isnan(values)
    return np.asarray(values.is_valid(), dtype=bool)


def match_samples(
    table: Table, id_column: TableColumn | None, snapshot: Snapshot, findings: ImportFindings
) -> TableSamples:
    """Return the samples of `table`, matched with `snapshot` by id or, without `id_column`, by content."""
    if id_column is None:
        return _match_by_content(table, snapshot, findings)
    id_texts = id_column.get_texts()
    if id_texts.null_count:
        raise TableError(
            tr(
                "Row {row} has no id in column {column}. Fill it in, or remove the row.",
                row=table.get_line_number(int(np.argmin(is_present(id_texts)))),
                column=quote_text(id_column.name),
            )
        )
    dictionary_array = pc.dictionary_encode(id_texts)
    ids = dictionary_array.dictionary
    rows = snapshot.find_rows(ids) if snapshot.sample_count else np.full(len(ids), -1)
    if snapshot.sample_count and (rows < 0).all():
        rows = _match_file_stems(ids, snapshot.ids)
    if snapshot.sample_count and (rows < 0).all():
        findings.notices.append(
            tr(
                "No id of the table is in the project, so all its samples are new. "
                "The table's first is {new}; the project's is {old}.",
                new=quote_text(ids[0].as_py()),
                old=quote_text(snapshot.ids[0].as_py()),
            )
        )
    return TableSamples(table, ids, rows, dictionary_array.indices.to_numpy())


def _match_file_stems(ids: Texts, stored_ids: Texts) -> Ints:
    """Return the row in `stored_ids` of each of `ids` (or -1), ignoring suffixes such as ".jdx" if unambiguous."""
    pattern = "(?i)(" + "|".join(map(re.escape, (*SPECTRUM_SUFFIXES, *TEXT_SPECTRUM_SUFFIXES))) + ")$"
    stems, stored_stems = (pc.replace_substring_regex(texts, pattern, "") for texts in (ids, stored_ids))
    rows: Ints = pc.index_in(stems, value_set=stored_stems).fill_null(-1).to_numpy()
    is_unique = (rows >= 0).any() and all(len(texts.unique()) == len(texts) for texts in (stems, stored_stems))
    return rows if is_unique else np.full(len(ids), -1)


def _match_by_content(table: Table, snapshot: Snapshot, findings: ImportFindings) -> TableSamples:
    """Match the leading rows with earlier imports of the same table, and generate ids for the others."""
    rows, needs_fingerprint = match_imported_prefix(table, snapshot), True
    if len(rows) < table.row_count and snapshot.list_records(ImportSource):
        overlapping_rows = match_overlapping_rows(table, snapshot)
        if len(overlapping_rows) > len(rows):
            rows, needs_fingerprint = overlapping_rows, False  # these rows are not part of a chain of sources
    new_count = table.row_count - len(rows)
    if len(rows) and new_count:
        findings.notices.append(
            trn(
                "{n} leading row of the table is already in the project, and is not added again.",
                "{n} leading rows of the table are already in the project, and are not added again.",
                len(rows),
            )
        )
    if deleted_count := int(np.count_nonzero(rows < 0)):
        findings.notices.append(
            trn(
                "{n} row was deleted from the project since it was imported, and stays out.",
                "{n} rows were deleted from the project since they were imported, and stay out.",
                deleted_count,
            )
        )
    is_included = np.append(rows >= 0, np.ones(new_count, bool))
    rows = rows[rows >= 0]
    return TableSamples(
        table,
        pa.concat_arrays([snapshot.ids.take(rows), _generate_ids(snapshot.ids, new_count)]),
        np.append(rows, np.full(new_count, -1)),
        np.where(is_included, np.cumsum(is_included) - 1, -1),
        _start_fingerprinting(table) if needs_fingerprint and new_count else None,
    )


def _start_fingerprinting(table: Table) -> Future[str]:
    """Hash `table` on another thread. That releases the GIL, so it overlaps with planning and writing."""
    pool = ThreadPoolExecutor(1)
    fingerprint = pool.submit(table.compute_fingerprint)
    pool.shutdown(wait=False)
    return fingerprint


def _generate_ids(existing_ids: Texts, count: int) -> Texts:
    # Ids with more digits are barcodes, which the generated sequence never reaches.
    numeric_ids = existing_ids.filter(pc.match_substring_regex(existing_ids, r"^[0-9]{1,18}$"))
    first_id = (pc.max(numeric_ids.cast(pa.int64())).as_py() or 0) + 1
    candidates = pa.array(np.arange(first_id, first_id + count + len(existing_ids))).cast(pa.string())
    if len(existing_ids):
        candidates = candidates.filter(pc.invert(pc.is_in(candidates, value_set=existing_ids)))
    return candidates[:count]
