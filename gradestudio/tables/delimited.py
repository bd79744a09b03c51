"""Reader for CSV, TSV and other delimited text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.tables.formulas import unescape_formulas
from gradestudio.tables.grid import Grid, take_rows, trim_cells
from gradestudio.tables.limits import check_sheet_size
from gradestudio.tables.options import ReadOptions

SEPARATORS = (",", ";", "\t", "|", " ")

_BLOCK_BYTES = 2**22
_SAMPLE_LINES = 100
_SAMPLE_CHARACTERS = 16_000
_QUOTED_PATTERN = re.compile(r'"[^"]*"')
_TOKEN_PATTERN = re.compile(r'(?:"[^"]*")+|[^ \t\r\n]+')


def read_delimited(file_name: str, data: bytes, options: ReadOptions, context: TaskContext) -> Grid:
    """Parse the UTF-8 `data` into a grid, detecting the separator unless `options` sets it."""
    separator = options.separator or _detect_separator(data)
    if len(separator) != 1 or not separator.isascii() or separator in '"\r\n\0':
        raise TableError(tr("The separator must be one character, such as a comma or a tab."))
    options = replace(options, separator=separator)
    if separator == " ":
        data, separator = _convert_whitespace_to_tabs(data, context), "\t"

    column_count = _infer_column_count(file_name, data, separator)
    check_sheet_size(file_name, 0, column_count)
    block_size = _compute_block_size(column_count)
    try:
        rows = _parse_blocks(file_name, _split_into_blocks(data, block_size), separator, column_count, context)
        last_line = data[-_SAMPLE_CHARACTERS:].splitlines()[-1]
        if rows.has_multiline_cells or last_line.count(b'"') % 2:
            _check_quotes(file_name, data, separator, context)
        if rows.has_multiline_cells and len(data) > block_size:
            del rows  # a block boundary may have split a multiline cell
            rows = _parse_blocks(file_name, [pa.py_buffer(data)], separator, column_count, context)
    except pa.ArrowInvalid as error:
        _check_quotes(file_name, data, separator, context)
        raise TableError(tr("{file} has a row that is too long to read.", file=file_name)) from error
    columns = [pa.chunked_array(chunks, pa.string()) for chunks in rows.columns]
    widths: dict[int, int] = {}
    if rows.irregular_rows:
        columns, widths = _merge_irregular_rows(file_name, columns, rows.irregular_rows, separator)
    return Grid(
        file_name,
        dict(enumerate(columns)),
        options,
        may_have_errors=b"#" in data or (b":" in data and b"Err:" in data),
        regular_width=column_count,
        irregular_widths=widths,
    )


def _iter_lines(data: bytes) -> Iterator[str]:
    return io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", newline="")


def _detect_separator(data: bytes) -> str:
    rows = (line.rstrip("\r\n") for line in _iter_lines(data) if not line.startswith("# "))
    lines = list(islice(filter(None, rows), _SAMPLE_LINES))
    if separator := _find_unambiguous_separator(lines):
        return separator
    import clevercsv  # slow to import, and slow on wide tables

    # Use complete lines from the end of the sample, which are less likely to be titles.
    line_count = max(3, _SAMPLE_CHARACTERS // max(map(len, lines), default=1))
    sample = "\n".join(line[:_SAMPLE_CHARACTERS] for line in lines[-line_count:])
    dialect = clevercsv.Detector().detect(sample, delimiters=SEPARATORS)
    return (dialect and dialect.delimiter) or ","


def _find_unambiguous_separator(lines: list[str]) -> str | None:
    """Return the only separator that occurs in all `lines`, if it occurs equally often in each; else None.

    Quoted text is ignored. Spaces compete only if they could separate as many cells, as in "1,5 2,5".
    """
    lines = [_QUOTED_PATTERN.sub("_", line) for line in lines]
    counts = {separator: {line.count(separator) for line in lines} for separator in SEPARATORS if separator != " "}
    candidates = [separator for separator in counts if min(counts[separator], default=0)]
    if len(candidates) != 1 or len(counts[separator := candidates[0]]) != 1:
        return None
    space_count = min(len(re.findall(" +", line.strip())) for line in lines)
    return separator if space_count < max(1, min(counts[separator]) - 1) else None


def _convert_whitespace_to_tabs(data: bytes, context: TaskContext) -> bytes:
    output = io.BytesIO()
    for line in _iter_lines(data):
        context.raise_if_cancelled()
        output.write("\t".join(_TOKEN_PATTERN.findall(line)).encode() + b"\n")
    return output.getvalue()


def _iter_records(file_name: str, data: bytes, separator: str, strict: bool) -> Iterator[list[str]]:
    record_count = 0
    try:
        for record in csv.reader(_iter_lines(data), delimiter=separator, strict=strict):
            record_count += 1
            yield record
    except csv.Error as error:
        raise TableError(
            tr(
                "{file}, row {row}: a quotation mark is not closed, or a cell is far too long.",
                file=file_name,
                row=record_count + 1,
            )
        ) from error


def _check_quotes(file_name: str, data: bytes, separator: str, context: TaskContext) -> None:
    """Raise `TableError` for an unclosed quote, at which Arrow silently merges the later rows."""
    for _ in _iter_records(file_name, data, separator, strict=True):
        context.raise_if_cancelled()


def _infer_column_count(file_name: str, data: bytes, separator: str) -> int:
    """Return the most frequent number of cells in the first records."""
    records = islice(filter(any, _iter_records(file_name, data, separator, strict=False)), _SAMPLE_LINES)
    widths = Counter(map(len, records))
    if len(widths) > 1:
        del widths[1]  # single-cell rows are titles or comments, however frequent
    return max(widths, key=lambda column_count: (widths[column_count], column_count), default=1)


@dataclass
class _ParsedRows:
    """The result of parsing text with Arrow."""

    columns: list[list[pa.Array]]
    """The chunks of each column, for the rows that have the expected number of cells."""
    irregular_rows: dict[int, str] = field(default_factory=dict)
    """The raw text of the other rows, by row index."""
    row_count: int = 0
    has_multiline_cells: bool = False


def _split_into_blocks(data: bytes, block_size: int) -> list[pa.Buffer]:
    """Split `data` at line ends into blocks of at least `block_size` bytes, without copying."""
    buffer, start, blocks = pa.py_buffer(data), 0, []
    while start < len(data):
        end = data.find(b"\n", start + block_size) + 1 or len(data)
        blocks.append(buffer[start:end])
        start = end
    return blocks


def _parse_blocks(
    file_name: str, blocks: list[pa.Buffer], separator: str, column_count: int, context: TaskContext
) -> _ParsedRows:
    """Parse `blocks` in a thread pool and concatenate the results.

    Arrow's own threads are not used, because with them it does not number the invalid rows.
    """
    rows = _ParsedRows([[] for _ in range(column_count)])
    parse_block = partial(_parse_block, file_name, separator=separator, column_count=column_count, context=context)
    with ThreadPoolExecutor(context.max_threads) as pool:
        for completed_count, block in enumerate(pool.map(parse_block, blocks), 1):
            for column, chunks in zip(rows.columns, block.columns, strict=True):
                column.extend(chunks)
            rows.irregular_rows.update((rows.row_count + row, text) for row, text in block.irregular_rows.items())
            rows.row_count += block.row_count
            rows.has_multiline_cells |= block.has_multiline_cells
            if not rows.has_multiline_cells:
                check_sheet_size(file_name, rows.row_count, column_count)
            context.report_progress(completed_count / len(blocks))
    return rows


def _parse_block(
    file_name: str, block: pa.Buffer, separator: str, column_count: int, context: TaskContext
) -> _ParsedRows:
    rows = _ParsedRows([[] for _ in range(column_count)])

    def on_invalid_row(row: arrow_csv.InvalidRow) -> str:
        rows.irregular_rows[row.number - 1] = row.text
        rows.has_multiline_cells |= "\n" in row.text or "\r" in row.text or row.text.count('"') % 2 == 1
        return "skip"

    column_names = [str(index) for index in range(column_count)]
    block_size = 2 * _compute_block_size(column_count)
    reader = arrow_csv.open_csv(
        pa.BufferReader(block),
        arrow_csv.ReadOptions(column_names=column_names, use_threads=False, block_size=block_size),
        arrow_csv.ParseOptions(
            delimiter=separator,
            newlines_in_values=block.size > block_size,
            ignore_empty_lines=False,
            invalid_row_handler=on_invalid_row,
        ),
        arrow_csv.ConvertOptions(
            column_types=dict.fromkeys(column_names, pa.string()),
            null_values=[""],
            strings_can_be_null=True,
            check_utf8=False,
        ),
    )
    with reader:
        for batch in reader:
            context.raise_if_cancelled()
            rows.row_count += batch.num_rows
            check_sheet_size(file_name, rows.row_count, column_count)
            for column, cells in zip(rows.columns, batch.columns, strict=True):
                characters = np.frombuffer(cells.buffers()[2] or b"", dtype=np.int8)
                # Spaces, quotes and (as signed bytes) all non-ASCII characters are <= ord("'").
                if characters.min(initial=127) <= ord("'"):
                    rows.has_multiline_cells |= bool(((characters == 10) | (characters == 13)).any())
                    cells = _clean_cells(cells)
                column.append(cells)
    rows.row_count += len(rows.irregular_rows)
    return rows


def _compute_block_size(column_count: int) -> int:
    """Return a block size in bytes at which the per-column Python overhead is negligible."""
    return min(max(_BLOCK_BYTES, column_count * _BLOCK_BYTES // 256), 2**25)


def _clean_cells(cells: pa.Array) -> pa.Array:
    characters = np.frombuffer(cells.buffers()[2] or b"", dtype=np.uint8)
    if (characters == ord('"')).any():
        # Strip quotes that follow a space, and the ="007" form that preserves leading zeros.
        cells = pc.replace_substring_regex(cells, r'^(?: +|=)"([^"]*)" *$', r"\1")
    if (characters == ord("'")).any():
        cells = unescape_formulas(cells)
    return trim_cells(cells)


def _merge_irregular_rows(
    file_name: str, columns: list[pa.ChunkedArray], irregular_rows: dict[int, str], separator: str
) -> tuple[list[pa.ChunkedArray], dict[int, int]]:
    """Insert `irregular_rows` into `columns` at their row indices.

    Return the merged columns and the number of cells in each irregular row.
    """
    regular_count = len(columns[0])
    row_count = regular_count + len(irregular_rows)
    widths: dict[int, int] = {}
    records = []
    for row, text in irregular_rows.items():
        record = next(_iter_records(file_name, text.encode(), separator, strict=False), [])
        widths[row] = len(record)
        while record and not record[-1].strip():
            record.pop()
        records.append(record)
    column_count = max(len(columns), *map(len, records))
    check_sheet_size(file_name, row_count, column_count)
    columns = columns + [pa.chunked_array([pa.nulls(regular_count, pa.string())])] * (column_count - len(columns))
    merged_columns = []
    for index, column in enumerate(columns):
        cells = [record[index] if index < len(record) else "" for record in records]
        merged_columns.append(pa.chunked_array([*column.chunks, _clean_cells(pa.array(cells, pa.string()))]))
    is_irregular = np.zeros(row_count, dtype=bool)
    is_irregular[list(irregular_rows)] = True
    order = np.where(is_irregular, regular_count + np.cumsum(is_irregular), np.cumsum(~is_irregular)) - 1
    return take_rows(merged_columns, order), widths
