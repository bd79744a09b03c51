"""Validation of the rows of a text file that have more or fewer cells than the header."""

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.tables.grid import Grid, is_filled, take_rows
from gradestudio.tables.questions import make_question_error
from gradestudio.tables.text import format_row_ranges

_MIN_BLANK_SHARE = 0.25


def align_header(
    grid: Grid, header: dict[int, str], header_index: int, body_rows: Ints, notices: list[str]
) -> dict[int, str]:
    """Return `header`, shifted by one column if the row names have no header cell.

    Raise `TableError` for ragged rows, whose cells may be in the wrong columns.
    """
    if not grid.irregular_widths:
        return header
    widths = np.full(grid.row_count, grid.regular_width)
    widths[list(grid.irregular_widths)] = list(grid.irregular_widths.values())
    expected_width = widths[header_index if header else body_rows[0]]
    used_widths = np.zeros(grid.row_count, dtype=int)
    for index, column in grid.columns.items():
        used_widths[is_filled(column)] = index + 1

    def describe_row(row: int) -> str:
        fields = {"file": grid.name, "row": row + 1, "found": widths[row], "expected": expected_width}
        return tr("{file}, row {row}: the number of cells is {found}, not {expected}.", **fields)

    # R writes no header cell for the row names.
    is_header_one_short = len(header) > 1 and (widths[body_rows] == expected_width + 1).all()
    if is_header_one_short and not grid.options.cell_range and (used_widths[body_rows] > expected_width).any():
        row_names = take_rows([grid.columns[min(grid.columns)]], body_rows)[0]
        if len(row_names.unique().drop_null()) == len(body_rows) and max(header) + 1 in grid.columns:
            notices.append(tr("The header is one cell short, so the first column has no name."))
            return {index + 1: name for index, name in header.items()}
    if len(long_rows := body_rows[used_widths[body_rows] > expected_width]):
        advice = tr("Quote the cells that hold the separator, or choose another separator.")
        raise TableError(f"{describe_row(long_rows[0])} {advice}")
    min_width = max(header) + 1 if header else used_widths[body_rows[0]]
    if len(short_rows := body_rows[widths[body_rows] < min_width]):
        if not grid.options.short_rows and len(rows := _find_suspect_rows(grid, short_rows, widths, body_rows)):
            question = tr("Are its last cells empty? If it is cut off or lacks another cell, correct the file.")
            raise make_question_error(f"{describe_row(rows[0])} {question}", "short_rows")
        notices.append(
            trn(
                "Took the last cells of {n} short row as empty (row {rows}).",
                "Took the last cells of {n} short rows as empty (rows {rows}).",
                len(short_rows),
                rows=format_row_ranges(short_rows + 1),
            )
        )
    return header


def _find_suspect_rows(grid: Grid, short_rows: Ints, widths: Ints, body_rows: Ints) -> Ints:
    """Return the `short_rows` that may be truncated or shifted, because they omit a column that is usually filled."""
    if grid.options.separator == " ":  # a blank cell leaves no trace in any column
        return short_rows
    unusual_widths = []
    for width in np.unique(widths[short_rows]).tolist():
        blank_count = (~is_filled(grid.columns[width])[body_rows]).sum() if width in grid.columns else len(body_rows)
        if width < 2 or blank_count < min(len(body_rows), max(2, _MIN_BLANK_SHARE * len(body_rows))):
            unusual_widths.append(width)
    return short_rows[np.isin(widths[short_rows], unusual_widths)]
