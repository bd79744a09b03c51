"""A subset of a grid's rows with each cell classified as number or text, for layout detection."""

from dataclasses import dataclass
from itertools import compress, islice

import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.tables.grid import Grid, take_rows, to_mask
from gradestudio.tables.markers import is_error_value
from gradestudio.tables.numbers import NumberNotation, parse_numbers

_MAX_COLUMNS = 200


@dataclass(frozen=True)
class GridSample:
    """Selected ascending `rows` of a grid. The cell arrays have shape (rows, columns)."""

    rows: Ints
    column_indices: list[int]
    text: Array
    values: Floats
    numeric_mask: Bools
    text_mask: Bools

    @classmethod
    def from_grid(cls, grid: Grid, rows: Ints) -> GridSample:
        column_indices = list(islice(grid.columns, _MAX_COLUMNS))
        columns = take_rows([grid.columns[index] for index in column_indices], rows)
        cells = pa.concat_arrays([chunk for column in columns for chunk in column.chunks])
        numbers = parse_numbers(pa.chunked_array([cells]), NumberNotation(decimal_mark="."))
        text = np.array(cells.fill_null(""))
        # Error values and censored results are neither numbers nor text: "<2 mm" may also be a header.
        text_mask = numbers.text_mask & ~to_mask(is_error_value(cells))
        values = np.where(numbers.censored_mask, np.nan, numbers.values)
        flat_arrays: list[Array] = [text, values, numbers.numeric_mask & ~numbers.censored_mask, text_mask]
        return cls(rows, column_indices, *(array.reshape(len(column_indices), len(rows)).T for array in flat_arrays))

    def resample(self, grid: Grid, rows: Ints) -> GridSample:
        """Return `from_grid(grid, rows)`, without parsing again if possible. `grid` must have this sample's cells."""
        if not np.isin(rows, self.rows).all():
            return self.from_grid(grid, rows)
        indices = np.searchsorted(self.rows, rows)
        arrays: list[Array] = [self.text, self.values, self.numeric_mask, self.text_mask]
        return GridSample(rows, self.column_indices, *(array[indices] for array in arrays))

    @property
    def filled_mask(self) -> Bools:
        mask: Bools = self.text != ""
        return mask

    @property
    def numeric_column_mask(self) -> Bools:
        mask: Bools = self.numeric_mask.sum(axis=0) >= np.maximum(self.text_mask.sum(axis=0), 1)
        return mask

    @property
    def numeric_columns(self) -> set[int]:
        return set(compress(self.column_indices, self.numeric_column_mask))

    def detect_decimal_marks(self) -> frozenset[str]:
        cells = self.text[self.numeric_mask & self.numeric_column_mask]
        return parse_numbers(pa.chunked_array([cells], pa.string()), NumberNotation()).decimal_marks
