"""The raw cells of a file, before the header and the bounds of the table are detected."""

import re
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.tables.markers import WHITESPACE
from gradestudio.tables.options import ReadOptions
from gradestudio.tables.text import quote_text

_RANGE_PATTERN = re.compile(r"([A-Z]{1,4})([1-9][0-9]{0,8})?:([A-Z]{1,4})([1-9][0-9]{0,8})?")
_MAX_SLICES = 200


@dataclass(frozen=True)
class Grid:
    """The cells of a sheet or text file. Row index `i` is row number `i + 1` for the user."""

    name: str
    columns: dict[int, pa.ChunkedArray]
    """Trimmed text with null for blank cells, by zero-based column index."""
    options: ReadOptions
    typed_columns: frozenset[int] = frozenset()
    """The columns that store native fractions, which the reader formatted with a dot."""
    text_dot_columns: frozenset[int] = frozenset()
    """The columns in which every cell such as 1.234 is stored as text, so that the dot may group thousands."""
    may_have_errors: bool = True
    """False if no cell is a spreadsheet error value, so that the search for them is skipped."""
    has_explicit_bounds: bool = False
    """Whether the format or the user defines the table's bounds, so footer detection is skipped."""
    regular_width: int = 0
    """The most frequent number of cells per row in a text file."""
    irregular_widths: dict[int, int] = field(default_factory=dict)
    """The number of cells in each row that differs from `regular_width`, by row index."""
    merged_column_ends: dict[tuple[int, int], int] = field(default_factory=dict)
    """The last column index of each horizontally merged cell, by its first row and column index."""
    hidden_rows: tuple[int, ...] = ()
    hidden_columns: tuple[int, ...] = ()
    sheets: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()

    @property
    def row_count(self) -> int:
        return max(map(len, self.columns.values()), default=0)

    def get_row(self, row: int) -> dict[int, str]:
        """Return the non-blank cells of `row`, by column index."""
        cells = ((index, column[row].as_py()) for index, column in self.columns.items())
        return {index: cell for index, cell in cells if cell}

    def count_filled_cells(self) -> Ints:
        """Return the number of non-blank cells in each row."""
        sparse_columns = [column for column in self.columns.values() if column.null_count]
        counts = np.full(self.row_count, len(self.columns) - len(sparse_columns), dtype=np.int32)
        for column in sparse_columns:
            counts += is_filled(column)
        return counts

    def select_columns(self, indices: range) -> Grid:
        return replace(self, columns={index: column for index, column in self.columns.items() if index in indices})


def is_filled(cells: pa.ChunkedArray) -> Bools:
    return to_mask(cells.is_valid())


def to_mask(flags: pa.Array | pa.ChunkedArray) -> Bools:
    """Return the boolean `flags` as a NumPy mask, with False for null."""
    return np.array(flags.fill_null(False), dtype=bool)


def trim_cells(cells: pa.Array) -> pa.Array:
    """Strip whitespace from `cells`, and replace empty strings with null."""
    cells = pc.utf8_trim(cells, WHITESPACE)
    return pc.if_else(pc.equal(cells, ""), None, cells)


def take_rows(columns: list[pa.ChunkedArray], rows: Ints) -> list[pa.ChunkedArray]:
    """Return `rows` of each column, without copying if `rows` has few contiguous runs."""
    if not len(rows):
        return [column[:0] for column in columns]
    starts = np.flatnonzero(np.diff(rows, prepend=-2) != 1)
    if len(starts) > _MAX_SLICES or len(starts) * len(columns) > 100 * _MAX_SLICES > len(rows):
        return [column.take(rows) for column in columns]
    runs = list(zip(rows[starts].tolist(), np.diff(starts, append=len(rows)).tolist(), strict=True))
    return [pa.chunked_array([chunk for run in runs for chunk in column.slice(*run).chunks]) for column in columns]


def parse_range(text: str, row_count: int) -> tuple[range, range]:
    """Return the zero-based row and column ranges of `text`: "A3:I79", "A3:I" or "A:I"."""
    match = _RANGE_PATTERN.fullmatch(re.sub(r"[\s$]", "", text).upper())
    if not match:
        raise TableError(tr("{text} is not a range of cells such as A3:I79.", text=quote_text(text)))
    left, right = sorted((parse_column_letters(match[1]), parse_column_letters(match[3])))
    top, bottom = sorted((int(match[2] or 1), int(match[4] or 10**9)))
    return range(top - 1, min(bottom, row_count)), range(left, right + 1)


def parse_column_letters(letters: str) -> int:
    """Return the zero-based index of a spreadsheet column such as "AB"."""
    number = 0
    for letter in letters:
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def format_column_letters(index: int) -> str:
    """Return the spreadsheet letters of the zero-based column `index`."""
    quotient, remainder = divmod(index, 26)
    return (format_column_letters(quotient - 1) if quotient else "") + chr(ord("A") + remainder)
