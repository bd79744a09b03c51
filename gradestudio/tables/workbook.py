"""Reader for one sheet of an xlsx, xls or ods workbook."""

import datetime
import re
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import batched
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    MergedCellsNotSupported,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from gradestudio.core import numerals
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.tables.grid import Grid, parse_column_letters, trim_cells
from gradestudio.tables.labels import normalize_label
from gradestudio.tables.limits import MAX_CELLS, check_file_size, check_sheet_size
from gradestudio.tables.number_formats import NumberFormat
from gradestudio.tables.options import ReadOptions
from gradestudio.tables.sheet_formatting import CellRange, SheetFormatting, read_sheet_formatting
from gradestudio.tables.text import format_name_list, quote_text

WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_BATCH_CELLS = 200_000
# These patterns match non-empty cells in sheet XML: columns after Z, and the last row number.
_MULTI_LETTER_COLUMN_PATTERN = re.compile(rb'c r="([A-Z]{2,9})\d+"[^<>/]*>')
_LAST_ROW_PATTERN = re.compile(rb'.*c r="[A-Z]+(\d{1,12})"[^<>/]*>', re.DOTALL)
_AMBIGUOUS_DOT_PATTERN = r"^(\D{0,3}[1-9]\d{0,2}\.\d{3})(\D*)$"


def read_workbook(path: Path, options: ReadOptions, context: TaskContext) -> Grid:
    with _translate_workbook_errors(path.name):
        if zipfile.is_zipfile(path):
            _check_archive_size(path, context)
        # Open as a stream, so that the format is detected from the content and not the suffix.
        with path.open("rb") as stream:
            workbook = CalamineWorkbook.from_filelike(stream)
        sheets = [metadata for metadata in workbook.sheets_metadata if metadata.typ == SheetTypeEnum.WorkSheet]
        names = [metadata.name for metadata in sheets]
        notices = []
        if options.sheet is None:
            visible_names = [metadata.name for metadata in sheets if metadata.visible == SheetVisibleEnum.Visible]
            sheet = _find_first_table_sheet(workbook, visible_names or names)
            if other_names := [name for name in visible_names if name != sheet.name]:
                sheet_name, others = quote_text(sheet.name), format_name_list(other_names)
                notices.append(tr("Read sheet {sheet}, and not {others}.", sheet=sheet_name, others=others))
        else:
            name = _resolve_sheet_name(path.name, options.sheet, names)
            sheet = _load_sheet(workbook, name)
        shape = (sheet.end[0] + 1, sheet.end[1] + 1) if sheet.end else (0, 0)
        check_sheet_size(path.name, shape[0], sheet.width)
        formatting = read_sheet_formatting(path, sheet.name, shape, context)
        if formatting is None:
            raise TableError(tr("{file} is a binary workbook. Save it as xlsx.", file=path.name))
        sheet_columns = _read_columns(sheet, formatting, context)
        columns = {index: column.to_texts() for index, column in sheet_columns.items()}
        merged_ranges = formatting.merged_ranges
        with suppress(MergedCellsNotSupported):
            merged_ranges = sheet.merged_cell_ranges
        if merged_count := _fill_merged_rows(columns, merged_ranges):
            notices.append(
                trn(
                    "Repeated {n} merged cell in each of the rows that it spans.",
                    "Repeated {n} merged cells in each of the rows that they span.",
                    merged_count,
                )
            )
    return Grid(
        path.name,
        columns,
        replace(options, sheet=sheet.name),
        typed_columns=frozenset(index for index, column in sheet_columns.items() if column.has_fractions),
        text_dot_columns=frozenset(index for index, column in sheet_columns.items() if column.text_dot_rows),
        merged_column_ends={start: end[1] for start, end in merged_ranges if end[1] > start[1]},
        hidden_rows=tuple(formatting.hidden_rows),
        hidden_columns=tuple(formatting.hidden_columns),
        sheets=tuple(names),
        notices=tuple(notices),
    )


@contextmanager
def _translate_workbook_errors(file_name: str) -> Iterator[None]:
    try:
        yield
    except TableError, TaskCancelledError, MemoryError, KeyboardInterrupt, SystemExit:
        raise
    except PasswordError as error:
        raise TableError(tr("{file} has a password. Save a copy without it.", file=file_name)) from error
    except BaseException as error:  # a Rust panic in calamine is not an Exception
        # Calamine rejects an oversized ods file with the same error as a corrupt one.
        raise TableError(
            tr(
                "{file} is damaged, is not a workbook, or spans more than {limit} cells.",
                file=file_name,
                limit=numerals.format_count(MAX_CELLS),
            )
        ) from error


def _check_archive_size(path: Path, context: TaskContext) -> None:
    """Raise `TableError` if the archive at `path` or one of its sheets exceeds the size limits.

    Calamine allocates a sheet's full bounding rectangle, and aborts the process if that fails.
    """
    with zipfile.ZipFile(path) as archive:
        check_file_size(path.name, sum(member.file_size for member in archive.infolist()))
        for member in archive.namelist():
            if "worksheets/" not in member or not member.endswith(".xml"):
                continue
            row_count, column_count, overlap = 0, 0, b""
            with archive.open(member) as stream:
                while block := stream.read(2**22):
                    context.raise_if_cancelled()
                    block = overlap + block
                    for letters in set(_MULTI_LETTER_COLUMN_PATTERN.findall(block)):
                        column_count = max(column_count, parse_column_letters(letters.decode()) + 1)
                    if match := _LAST_ROW_PATTERN.match(block):
                        row_count = max(row_count, int(match[1]))
                    check_sheet_size(path.name, row_count, column_count)
                    overlap = block[-200:]


def _load_sheet(workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return workbook.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:  # ods files
        return workbook.get_sheet_by_name(name, load_merged_cells=False)


def _find_first_table_sheet(workbook: CalamineWorkbook, names: list[str]) -> CalamineSheet:
    """Return the first sheet with several rows and columns, else the one with the most rows.

    This skips empty sheets and single-column cover sheets.
    """
    longest_sheet = None
    for name in names:
        sheet = _load_sheet(workbook, name)
        if sheet.height > 1 and sheet.width > 1:
            return sheet
        if longest_sheet is None or sheet.height > longest_sheet.height:
            longest_sheet = sheet
    return longest_sheet or _load_sheet(workbook, workbook.sheet_names[0])


def _resolve_sheet_name(file_name: str, requested_name: str, names: list[str]) -> str:
    for name in sorted(names, key=lambda name: name != requested_name):
        if normalize_label(name) == normalize_label(requested_name):
            return name
    raise TableError(
        tr(
            "{file} has no sheet {sheet}. Its sheets are {names}.",
            file=file_name,
            sheet=quote_text(requested_name),
            names=format_name_list(names),
        )
    )


@dataclass
class _SheetColumn:
    """Accumulates the text of one column, and which of its dots come from native numbers."""

    number_formats: dict[int, NumberFormat]
    error_values: dict[int, str]
    chunks: list[pa.Array] = field(default_factory=list)
    has_fractions: bool = False
    text_dot_rows: list[int] = field(default_factory=list)
    """The rows in which a number such as 1.234 is stored as text."""

    def append_values(self, values: Sequence[object], first_row: int) -> None:
        if self.error_values:
            values = [self.error_values.get(row, value) for row, value in enumerate(values, first_row)]
        number_formats = map(self.number_formats.get, range(first_row, first_row + len(values)))
        texts = trim_cells(
            pa.array(map(_format_cell, values, number_formats, strict=True), pa.string(), size=len(values))
        )
        self.chunks.append(texts)
        if not self.has_fractions:
            dot_indices = pc.indices_nonzero(pc.match_substring(texts, ".")).to_pylist()
            self.has_fractions = any(not isinstance(values[index], str) for index in dot_indices)
        indices = pc.indices_nonzero(pc.match_substring_regex(texts, _AMBIGUOUS_DOT_PATTERN)).to_pylist()
        self.text_dot_rows += [first_row + index for index in indices if isinstance(values[index], str)]

    def to_texts(self) -> pa.ChunkedArray:
        texts = pa.chunked_array(self.chunks)
        if not (self.has_fractions and self.text_dot_rows):
            return texts
        # A fourth decimal distinguishes the native 1.234 from the ambiguous text.
        padded_texts = pc.replace_substring_regex(texts, _AMBIGUOUS_DOT_PATTERN, r"\10\2")
        return pc.if_else(np.isin(np.arange(len(texts)), self.text_dot_rows), texts, padded_texts)


def _read_columns(sheet: CalamineSheet, formatting: SheetFormatting, context: TaskContext) -> dict[int, _SheetColumn]:
    if sheet.start is None or sheet.end is None:
        return {}
    columns = {
        index: _SheetColumn(formatting.number_formats[index], formatting.error_values[index])
        for index in range(sheet.start[1], sheet.end[1] + 1)
    }
    first_row = 0
    for batch in batched(sheet.iter_rows(preserve_errors=True), max(100, _BATCH_CELLS // len(columns)), strict=False):
        context.report_progress(first_row / (sheet.end[0] + 1))
        for column, values in zip(columns.values(), zip(*batch, strict=True), strict=True):
            column.append_values(values, first_row)
        first_row += len(batch)
    return columns


def _format_cell(value: object, number_format: NumberFormat | None) -> str:
    if number_format and isinstance(value, float | int) and not isinstance(value, bool):
        return number_format.format_number(value)
    if isinstance(value, float):
        return repr(value).removesuffix(".0")
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, CellError):
        return value.value
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00")
    return str(value)


def _fill_merged_rows(columns: dict[int, pa.ChunkedArray], merged_ranges: list[CellRange]) -> int:
    """Copy each vertically merged cell into all of its rows; return the number of such cells."""
    source_rows = {}
    count = 0
    for (top, index), (bottom, right) in merged_ranges:
        if bottom > top and right == index and index in columns and top < len(columns[index]):
            if index not in source_rows:
                source_rows[index] = np.arange(len(columns[index]))
            source_rows[index][top : bottom + 1] = top
            count += 1
    for index, rows in source_rows.items():
        columns[index] = columns[index].take(rows)
    return count
