"""Writing of tables to files, binary streams and the clipboard."""

import codecs
import csv
import io
import math
import re
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core import numerals
from gradestudio.core.arrays import Array
from gradestudio.core.errors import TableError
from gradestudio.core.files import write_atomically
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.tables.formulas import escape_formula, escape_formulas

type ColumnMapping = Mapping[str, Array | pa.Array | Sequence[Any]]

MAX_EXCEL_ROWS = 1_048_576
MAX_EXCEL_COLUMNS = 16_384
MAX_EXCEL_CHARACTERS = 32_767
_MIN_PARALLEL_ROWS = 10_000
_BATCH_CELLS = 500_000
# Includes semicolons and tabs, which some spreadsheets treat as separators.
_NEEDS_QUOTES_PATTERN = r'[",\r\n;\t]'


def write_table(
    path: Path | str, columns: ColumnMapping, context: TaskContext = DEFAULT_CONTEXT, *, replace: bool = True
) -> None:
    """Write `columns` atomically to a .csv or .xlsx file. NaN and None become empty cells."""
    path = Path(path)
    suffix = path.suffix.lower()
    if suffix not in (".csv", ".xlsx"):
        raise TableError(tr("Cannot write {file}: name it .csv or .xlsx.", file=path.name))
    table = _to_arrow_table(columns)
    if suffix == ".xlsx":
        _check_excel_limits(table)
    with write_atomically(path, replace=replace) as temporary_path:
        if suffix == ".xlsx":
            # XlsxWriter does not delete its buffer files after an error or a cancellation.
            with TemporaryDirectory(ignore_cleanup_errors=True) as buffer_directory:
                context.run_task(partial(_write_workbook, temporary_path, buffer_directory, table))
        else:
            with temporary_path.open("wb") as stream:
                stream.write(codecs.BOM_UTF8)  # otherwise Excel assumes a legacy encoding
                _write_rows(stream, table, context)


def write_csv(stream: IO[bytes], columns: ColumnMapping) -> None:
    """Write `columns` to `stream` exactly as `write_table` writes a .csv file, except for the BOM."""
    _write_rows(stream, _to_arrow_table(columns), DEFAULT_CONTEXT)


def format_csv_row(cells: Iterable[object]) -> bytes:
    """Return one CSV line, escaped and quoted as by `write_csv`, for output that is streamed row by row."""
    texts = (escape_formula(_format_cell(value)) for value in cells)
    fields = ('"' + text.replace('"', '""') + '"' if re.search(_NEEDS_QUOTES_PATTERN, text) else text for text in texts)
    return (",".join(fields) or '""').encode() + b"\n"


def format_clipboard_text(rows: Iterable[Iterable[object]]) -> str:
    """Return `rows` as tab-separated text for pasting into a spreadsheet."""
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    writer.writerows([escape_formula(_format_cell(value)) for value in row] for row in rows)
    return text.getvalue()


def _format_cell(value: object) -> str:
    if value is None or (isinstance(value, float | np.floating) and math.isnan(value)):
        return ""
    return str(value).lower() if isinstance(value, bool | np.bool_) else str(value)


def _to_arrow_table(columns: ColumnMapping) -> pa.Table:
    return pa.table({name: _to_arrow_array(values) for name, values in columns.items()})


def _to_arrow_array(values: Any) -> pa.Array:
    if not isinstance(values, pa.Array | pa.ChunkedArray):
        try:
            values = pa.array(values, from_pandas=True)
        except pa.ArrowInvalid, pa.ArrowTypeError, OverflowError:  # mixed types
            values = pa.array([_format_cell(value) for value in values])
    if pa.types.is_floating(values.type):
        return pc.if_else(pc.is_nan(values), None, values)
    if pa.types.is_integer(values.type) or pa.types.is_boolean(values.type):
        return values
    return values.cast(pa.string())


def _write_rows(stream: IO[bytes], table: pa.Table, context: TaskContext) -> None:
    if not table.num_columns:
        return

    def format_fields(values: pa.Array) -> pa.Array:
        if not pa.types.is_string(values.type):
            return values.cast(pa.string()).fill_null("")
        text = escape_formulas(values).fill_null("")
        needs_quotes = pc.match_substring_regex(text, _NEEDS_QUOTES_PATTERN)
        if not pc.any(needs_quotes).as_py():
            return text
        quoted_text = pc.binary_join_element_wise('"', pc.replace_substring(text, '"', '""'), '"', "")
        return pc.if_else(needs_quotes, quoted_text, text)

    stream.write(format_csv_row(table.column_names))
    written_count = 0
    for batch in table.to_batches(max(1, _BATCH_CELLS // table.num_columns)):
        if not batch.num_rows:
            continue
        context.report_progress(written_count / table.num_rows)
        if batch.num_rows < _MIN_PARALLEL_ROWS:
            fields = list(map(format_fields, batch.columns))
        else:
            with ThreadPoolExecutor(context.max_threads) as pool:
                fields = list(pool.map(format_fields, batch.columns))
        rows = pc.binary_join_element_wise(*fields, ",")
        rows = pc.if_else(pc.equal(rows, ""), '""', rows)  # readers skip empty lines
        joined_rows = pc.binary_join(pa.ListArray.from_arrays([0, len(rows)], rows), "\n")
        stream.write(joined_rows[0].as_buffer())
        stream.write(b"\n")
        written_count += batch.num_rows


def _check_excel_limits(table: pa.Table) -> None:
    texts = [column for column in table.columns if pa.types.is_string(column.type)]
    texts.append(pa.array(table.column_names, pa.string()))
    max_length = max(pc.max(pc.utf8_length(text)).as_py() or 0 for text in texts)
    if table.num_rows >= MAX_EXCEL_ROWS or table.num_columns > MAX_EXCEL_COLUMNS or max_length > MAX_EXCEL_CHARACTERS:
        raise TableError(
            tr(
                "An Excel sheet holds at most {rows} rows, {columns} columns and {characters} "
                "characters in a cell. Save this table as .csv.",
                rows=numerals.format_count(MAX_EXCEL_ROWS),
                columns=numerals.format_count(MAX_EXCEL_COLUMNS),
                characters=numerals.format_count(MAX_EXCEL_CHARACTERS),
            )
        )


class _ExactFloat(float):
    """A float that formats with full precision; XlsxWriter's 16 digits are one too few."""

    def __format__(self, specification: str) -> str:
        return repr(self).removesuffix(".0").upper()


def _write_workbook(path: Path, buffer_directory: str, table: pa.Table, context: TaskContext) -> None:
    import xlsxwriter

    workbook = xlsxwriter.Workbook(path, {"constant_memory": True, "use_zip64": True, "tmpdir": buffer_directory})
    sheet = workbook.add_worksheet()
    sheet.freeze_panes(1, 0)
    header_format = workbook.add_format({"bold": True})

    def write_text(row: int, column: int, text: str, *style: object) -> None:
        if text.startswith("<r>") and text.endswith("</r>"):
            # XlsxWriter would treat this as rich-text markup and write it unescaped.
            sheet.write_rich_string(row, column, text[0], text[1], text[2:], *style)
        else:
            sheet.write_string(row, column, text, *style)

    for column, name in enumerate(table.column_names):
        sheet.set_column(column, column, min(max(len(name) + 2, 12), 40))
        write_text(0, column, name, header_format)
    row = 0
    for batch in table.to_batches(max(1, 20_000 // max(1, table.num_columns))):
        context.report_progress(row / max(1, table.num_rows))
        for values in zip(*(column.to_pylist() for column in batch.columns), strict=True):
            row += 1
            for column, value in enumerate(values):
                if value is None or value == "":
                    continue
                if isinstance(value, bool):
                    sheet.write_boolean(row, column, value)
                elif isinstance(value, float) and math.isfinite(value):
                    sheet.write_number(row, column, _ExactFloat(value))
                elif isinstance(value, int) and abs(value) < 10**15:
                    sheet.write_number(row, column, value)
                else:
                    write_text(row, column, str(value))
    try:
        workbook.close()
    except xlsxwriter.exceptions.FileCreateError as error:
        raise error.args[0] from error  # the OSError, which `write_atomically` translates
