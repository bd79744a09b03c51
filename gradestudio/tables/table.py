"""A parsed table: the text of its cells, and their conversion to numbers or labels."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.tables.labels import (
    Labels,
    encode_labels,
    merge_punctuated_labels,
    normalize_column_name,
    normalize_label,
)
from gradestudio.tables.markers import NON_WORD_MARKERS, is_missing_marker
from gradestudio.tables.numbers import CellErrorCode, NumberNotation, ParsedNumbers, parse_numbers
from gradestudio.tables.options import ReadOptions
from gradestudio.tables.questions import make_question_error
from gradestudio.tables.text import format_name_list, quote_text
from gradestudio.tables.units import is_unit, split_unit

type ColumnKind = Literal["number", "text", "empty"]

_MAX_ERROR_MESSAGES = 100
_SAMPLE_SIZE = 1000
_DIGEST_BLOCK_SIZE = 2**17
_MIN_DISTINCT_MEASUREMENTS = 10
_MAX_STATUS_WORDS = 3
_OPTION_BY_ERROR_CODE = {CellErrorCode.AMBIGUOUS: "decimal", CellErrorCode.NON_DETECT: "non_detects"}


def _has_only_status_words(cells: pa.ChunkedArray, numbers: ParsedNumbers) -> bool:
    """Return whether `cells` hold many distinct numbers, and otherwise only a few distinct words such as "ERR"."""
    if len(np.unique(numbers.values[~np.isnan(numbers.values)])) < _MIN_DISTINCT_MEASUREMENTS:
        return False
    return bool(pc.count_distinct(cells.filter(pa.array(numbers.text_mask))).as_py() <= _MAX_STATUS_WORDS)


@dataclass(frozen=True, eq=False)
class TableColumn:
    """A named column of text cells that are parsed on demand."""

    name: str
    _header_unit: str = field(repr=False)
    _cells: pa.ChunkedArray = field(repr=False)
    _line_numbers: Ints = field(repr=False)
    _notation: NumberNotation = field(repr=False)

    @classmethod
    def from_numbers(cls, name: str, unit: str, values: Floats) -> TableColumn:
        """Build a column from `values`, with NaN for a blank cell."""
        values = np.array(values, dtype=np.float64)
        values.flags.writeable = False
        cells = pa.chunked_array([pa.array(values, from_pandas=True).cast(pa.string())])
        column = cls(name, unit, cells, np.arange(1, len(values) + 1, dtype=np.int32), NumberNotation("."))
        no_errors = np.zeros(len(values), dtype=np.int8)
        vars(column)["_parsed_numbers"] = ParsedNumbers(values, no_errors, no_errors.view(bool))
        return column

    @cached_property
    def kind(self) -> ColumnKind:
        """The content type: "number" unless varied words outnumber the numbers; "empty" if all cells are missing."""
        if self._cells.null_count == len(self._cells):
            return "empty"
        if len(self._cells) > 10 * _SAMPLE_SIZE:
            # Test a sample first, to avoid parsing a large column of ids as numbers.
            stride = len(self._cells) // 20
            runs = [self._cells.slice(run * stride, _SAMPLE_SIZE // 20) for run in range(20)]
            sample = pa.chunked_array([run.combine_chunks() for run in runs])
            sample_numbers = self._parse_cells(sample)
            if sample_numbers.text_mask.mean() > 0.75 and not _has_only_status_words(sample, sample_numbers):
                return "text"
        numbers = self._parsed_numbers
        if not np.isnan(numbers.values[0]) and not numbers.error_codes.any():
            return "number"
        numeric_count, text_count = np.count_nonzero(numbers.numeric_mask), np.count_nonzero(numbers.text_mask)
        censored_count = np.count_nonzero(numbers.censored_mask)
        if numeric_count or censored_count:
            # Bounds among words and without any plain number are class names: <5, 5-10, >10.
            is_classes = text_count and not (numbers.numeric_mask & ~numbers.censored_mask).any()
            is_mostly_text = max(numeric_count, censored_count) < text_count
            is_text = is_classes or (is_mostly_text and not _has_only_status_words(self._cells, numbers))
            return "text" if is_text else "number"
        is_missing = not text_count and pc.all(is_missing_marker(self._cells.drop_null(), NON_WORD_MARKERS)).as_py()
        return "empty" if is_missing else "text"

    @property
    def unit(self) -> str:
        return (self._parsed_numbers.unit if self.kind == "number" else "") or self._header_unit

    @cached_property
    def numeric_code(self) -> str | None:
        """The first cell of a column of integers that a float would alter, such as 007 or 20 digits; else None."""
        if self.kind != "number":
            return None
        values = self._parsed_numbers.values
        if any((part > np.floor(part)).any() for part in (values[:_SAMPLE_SIZE], values)):
            return None
        # The regular expression is slow, so apply it only to long cells and those that sort before "1".
        lengths = pc.binary_length(self._cells)
        may_have_padding = pc.and_(pc.greater(lengths, 1), pc.less(self._cells, "1"))
        cells = self._cells.filter(pc.or_(may_have_padding, pc.greater_equal(lengths, 16)))
        codes = cells.filter(pc.match_substring_regex(cells, r"^\s*(0\d+|\d{16,})\s*$"))
        return codes[0].as_py() if len(codes) else None

    def get_texts(self) -> pa.Array:
        """Return the cells' text without surrounding whitespace, with null for blank cells."""
        return self._cells.combine_chunks()

    def to_numbers(self) -> Floats:
        """Return the values as a read-only array, with NaN for missing values.

        A result below a limit, such as <0.5, is half of the limit; one above a limit is the limit. Raise `TableError`
        for the first cell that is not a valid number.
        """
        invalid_rows = np.flatnonzero(self._parsed_numbers.error_codes)
        if len(invalid_rows):
            message = self._format_cell_error(invalid_rows[0])
            option = _OPTION_BY_ERROR_CODE.get(self._parsed_numbers.error_codes[invalid_rows[0]])
            raise make_question_error(message, option) if option else TableError(message)
        return self._parsed_numbers.values

    def get_valid_numbers(self) -> Floats:
        """Like `to_numbers`, but return NaN for an invalid cell."""
        return self._parsed_numbers.values

    def to_labels(self, keep_markers: bool = False) -> Labels:
        """Return the cells as labels. Among numbers, a marker such as NA is blank unless `keep_markers`."""
        if not keep_markers and self.kind == "number" and np.isnan(self._parsed_numbers.values).any():
            return encode_labels(pc.if_else(is_missing_marker(self._cells), None, self._cells))
        labels = encode_labels(self._cells)
        return merge_punctuated_labels(labels, labels.names)

    def list_number_errors(self) -> list[str]:
        """Return a message for each of the first invalid numbers, and one that counts the others."""
        invalid_rows = np.flatnonzero(self._parsed_numbers.error_codes)
        messages = [self._format_cell_error(row) for row in invalid_rows[:_MAX_ERROR_MESSAGES]]
        if remaining_count := len(invalid_rows) - len(messages):
            messages.append(
                trn(
                    "Column {column} has {n} more such cell.",
                    "Column {column} has {n} more such cells.",
                    remaining_count,
                    column=quote_text(self.name),
                )
            )
        return messages

    def describe_censored_cells(self) -> str | None:
        """Return a notice on the values that replace results such as <0.5, or None if there are none."""
        if self.kind != "number" or not self._parsed_numbers.censored_mask.any():
            return None
        values = self._parsed_numbers.values
        rows = np.flatnonzero(self._parsed_numbers.censored_mask & ~np.isnan(values))
        if not len(rows):
            return None
        return trn(
            "Column {column} has {n} result beyond a detection limit: {cell} counts as {value}.",
            "Column {column} has {n} results beyond a detection limit. For example, {cell} counts as {value}.",
            len(rows),
            column=quote_text(self.name),
            cell=quote_text(self._cells[rows[0]].as_py()),
            value=f"{values[rows[0]]:.15g}",
        )

    def compute_digest(self) -> bytes:
        """Return a hash of the column's name, unit and values that ignores their formatting."""
        name = normalize_column_name(split_unit(self.name)[0])
        digest = hashlib.sha256(repr((name, normalize_label(self.unit), self.kind)).encode())
        if self.kind == "number" and not self._parsed_numbers.error_codes.any() and not self.numeric_code:
            values = self._parsed_numbers.values
            for start in range(0, len(values), _DIGEST_BLOCK_SIZE):
                block = values[start : start + _DIGEST_BLOCK_SIZE] + 0.0  # turns -0.0 into 0.0
                block[np.isnan(block)] = np.nan
                digest.update(block.data)
        elif self.kind != "empty":
            text = self.get_texts().fill_null("")
            joined_text = pc.binary_join(pa.ListArray.from_arrays([0, len(text)], text), "\0")
            digest.update(joined_text[0].as_buffer())
        return digest.digest()

    @cached_property
    def _parsed_numbers(self) -> ParsedNumbers:
        numbers = self._parse_cells(self._cells)
        numbers.values.flags.writeable = False
        return numbers

    def _parse_cells(self, cells: pa.ChunkedArray) -> ParsedNumbers:
        return parse_numbers(cells, self._notation, self._header_unit)

    def _format_cell_error(self, row: int) -> str:
        placeholders = {
            "row": self._line_numbers[row],
            "column": quote_text(self.name),
            "value": quote_text(self._cells[row].as_py()),
        }
        match self._parsed_numbers.error_codes[row]:
            case CellErrorCode.INFINITE:
                return tr("Row {row}, column {column}: {value} is infinite. Correct or clear the cell.", **placeholders)
            case CellErrorCode.AMBIGUOUS:
                return tr(
                    "Row {row}, column {column}: {value} is ambiguous, as its mark may set off "
                    "decimals or thousands. Which decimal mark does the table use?",
                    **placeholders,
                )
            case CellErrorCode.NON_DETECT:
                return tr(
                    "Row {row}, column {column}: {value} states no detection limit. "
                    "Do such results count as zero, or as missing?",
                    **placeholders,
                )
            case CellErrorCode.UNIT_MISMATCH:
                return tr(
                    "Row {row}, column {column}: {value} is not in the unit of the other cells. "
                    "Use one unit in a column.",
                    **placeholders,
                )
        return tr("Row {row}, column {column}: {value} is not a number. Correct or clear the cell.", **placeholders)


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[TableColumn, ...]
    _line_numbers: Ints = field(repr=False)
    options: ReadOptions
    """The requested options, completed with the detected values."""
    sheets: tuple[str, ...]
    notices: tuple[str, ...]
    """A user-facing message for everything that the reader excluded or changed."""
    expert_names: tuple[str, ...] = ()
    """In a transposed table whose file listed experts in its first column, the names of their columns."""
    is_spectral: bool = False
    """Whether the format or the layout of the file shows that its numbered columns are a spectrum."""

    @classmethod
    def from_texts(cls, name: str, texts: Mapping[str, Sequence[str | None]]) -> Table:
        """Build a table from equally long in-memory columns, keyed by name in `texts`."""
        cells = {title: pa.chunked_array([values], pa.string()) for title, values in texts.items()}
        line_numbers = np.arange(1, max(map(len, cells.values())) + 1)
        columns = (TableColumn(title, "", values, line_numbers, NumberNotation()) for title, values in cells.items())
        return cls(name, tuple(columns), line_numbers, ReadOptions(), (), ())

    @property
    def row_count(self) -> int:
        return len(self._line_numbers)

    def get_line_number(self, row: int) -> int:
        """Return the one-based row number in the file of the zero-based table `row`."""
        return int(self._line_numbers[row])

    def find_column(self, name: str) -> TableColumn | None:
        """Return the only column that matches `name`, or None.

        Matching is exact first, then ignores case and spaces, then also ignores the unit.
        """
        matches = self._find_matching_columns(name)
        return matches[0] if len(matches) == 1 else None

    def find_unitless_column(self, name: str) -> TableColumn | None:
        """Like `find_column`, but return None for a measurement: "ID (mm)" is an inner diameter, not an id."""
        column = self.find_column(name)
        return None if column is None or is_unit(split_unit(column.name)[1]) else column

    def get_column(self, name: str) -> TableColumn:
        """Like `find_column`, but raise `TableError` unless exactly one column matches."""
        matches = self._find_matching_columns(name)
        if len(matches) == 1:
            return matches[0]
        names = format_name_list([column.name for column in matches or self.columns])
        placeholders = {"file": self.name, "column": quote_text(name), "names": names}
        if matches:
            raise TableError(tr("In {file}, {column} may mean any of {names}.", **placeholders))
        raise TableError(tr("{file} has no column {column}. Its columns are {names}.", **placeholders))

    def rename_columns(self, new_names: Mapping[str, str]) -> Table:
        """Return a copy with the columns in `new_names` renamed, and their units taken from the new names."""
        columns = (
            replace(column, name=name, _header_unit=split_unit(name)[1])
            if (name := new_names.get(column.name))
            else column
            for column in self.columns
        )
        return replace(self, columns=tuple(columns))

    def take_rows(self, rows: Ints) -> Table:
        """Return a copy with only `rows`, which keep their row numbers in the file."""
        numbers = self._line_numbers[rows]
        columns = (replace(column, _cells=column._cells.take(rows), _line_numbers=numbers) for column in self.columns)
        return replace(self, columns=tuple(columns), _line_numbers=numbers)

    def compute_fingerprint(self, row_count: int | None = None) -> str:
        """Return a hash of the first `row_count` rows (default: all), independent of file format and column order."""
        columns = self.columns
        if row_count is not None and row_count < self.row_count:
            columns = tuple(replace(column, _cells=column._cells[:row_count]) for column in columns)
        digests = sorted(column.compute_digest() for column in columns if column.kind != "empty")
        return hashlib.sha256(b"".join(digests)).hexdigest()

    def _find_matching_columns(self, name: str) -> list[TableColumn]:
        by_name, by_key, by_stem = self._name_indexes
        stem, unit = split_unit(name)
        # A unit is ignored only if one side lacks it: "mass (g)" must not match "mass (kg)".
        return (
            by_name.get(name)
            or by_key.get(normalize_column_name(name))
            or [
                column
                for column in by_stem.get(normalize_column_name(stem), [])
                if not unit or normalize_label(column.unit) in ("", normalize_label(unit))
            ]
        )

    @cached_property
    def _name_indexes(self) -> list[dict[str, list[TableColumn]]]:
        indexes: list[dict[str, list[TableColumn]]] = [{}, {}, {}]
        for column in self.columns:
            keys = column.name, normalize_column_name(column.name), normalize_column_name(split_unit(column.name)[0])
            for index, key in zip(indexes, keys, strict=True):
                index.setdefault(key, []).append(column)
        return indexes
