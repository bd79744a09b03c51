"""Reader for Weka's ARFF format."""

import io
import re
from collections.abc import Iterator
from itertools import batched

import pyarrow as pa

from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.tables.grid import Grid, trim_cells
from gradestudio.tables.limits import check_sheet_size
from gradestudio.tables.options import ReadOptions

_START_PATTERN = re.compile(rb"(?:\xef\xbb\xbf)?(?:\s|%[^\r\n]*+)*+@relation\b", re.IGNORECASE)
_QUOTED_PATTERN = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE_PATTERN = re.compile(rf"@attribute\s+({_QUOTED_PATTERN}|[^\s{{]+)", re.IGNORECASE)
_VALUE_PATTERN = re.compile(rf"[ \t]*+({_QUOTED_PATTERN}|[^,\t%]*+) *+([,\t]|%.*|$)")
_ESCAPES = {"n": "\n", "r": "\r", "t": "\t"}
_BATCH_CELLS = 20_000


def is_arff(data: bytes) -> bool:
    return bool(_START_PATTERN.match(data))


def read_arff(file_name: str, data: bytes, context: TaskContext) -> Grid:
    """Parse the UTF-8 ARFF `data` into a grid.

    The attribute names are placed in the row of `@data`, so that grid rows match line numbers.
    """
    stream = io.BytesIO(data)
    text = io.TextIOWrapper(stream, encoding="utf-8-sig")
    lines = enumerate(map(str.strip, text), 1)
    column_names = []
    header_row = 0
    for line_number, line in lines:
        if match := _ATTRIBUTE_PATTERN.match(line):
            column_names.append(_strip_quotes(match[1]))
        elif line.lower().startswith("@data"):
            header_row = line_number
            break
    if not column_names or not header_row:
        raise TableError(tr("{file} lacks the @attribute or @data lines of ARFF.", file=file_name))
    check_sheet_size(file_name, 0, len(column_names))
    chunks = [[pa.nulls(header_row - 1, pa.string()), trim_cells(pa.array([name]))] for name in column_names]
    rows = _iter_data_rows(file_name, lines, len(column_names))
    row_count = 0
    for batch in batched(rows, max(20, _BATCH_CELLS // len(column_names)), strict=False):
        row_count += len(batch)
        check_sheet_size(file_name, row_count, len(column_names))
        context.report_progress(stream.tell() / len(data))
        for column, cells in zip(chunks, zip(*batch, strict=True), strict=True):
            column.append(trim_cells(pa.array(cells, pa.string())))
    columns = {index: pa.chunked_array(column) for index, column in enumerate(chunks)}
    options = ReadOptions(header_row=header_row)
    return Grid(file_name, columns, options, typed_columns=frozenset(columns), has_explicit_bounds=True)


def _iter_data_rows(file_name: str, lines: Iterator[tuple[int, str]], column_count: int) -> Iterator[list[str]]:
    for line_number, line in lines:
        if not line or line.startswith("%"):
            yield [""] * column_count
            continue
        if line.startswith("{"):
            raise TableError(tr("{file} is sparse ARFF. Save it as dense ARFF or CSV.", file=file_name))
        values = _split_values(line)
        if len(values) == column_count + 1 and not values[-1]:
            values.pop()
        if len(values) != column_count:
            raise TableError(
                tr(
                    "{file}, row {row}: the number of values is {found}, not {expected}.",
                    file=file_name,
                    row=line_number,
                    found=len(values),
                    expected=column_count,
                )
            )
        yield values


def _split_values(line: str) -> list[str]:
    values = []
    for value, terminator in _VALUE_PATTERN.findall(line):
        value = value.strip()
        values.append("" if value == "?" else _strip_quotes(value))
        if terminator not in (",", "\t"):
            break
    return values


def _strip_quotes(text: str) -> str:
    if len(text) < 2 or text[0] not in "'\"" or text[-1] != text[0]:
        return text
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), text[1:-1])
