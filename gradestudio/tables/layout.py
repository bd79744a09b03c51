"""Extraction of a table from a grid: its header, sample rows and columns."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.tables.grid import Grid, format_column_letters, parse_range, take_rows, to_mask
from gradestudio.tables.grid_sample import GridSample
from gradestudio.tables.header import detect_header, make_unique_column_names, parse_unit_row
from gradestudio.tables.header_layers import count_description_rows, is_lower_header_layer, merge_header_layers
from gradestudio.tables.limits import check_table_size
from gradestudio.tables.markers import is_error_value
from gradestudio.tables.non_sample_rows import find_non_sample_rows
from gradestudio.tables.numbers import NumberNotation
from gradestudio.tables.options import NO_HEADER
from gradestudio.tables.ragged_rows import align_header
from gradestudio.tables.spectra.columns import name_spectral_rows
from gradestudio.tables.table import Table, TableColumn
from gradestudio.tables.text import format_name_list, format_row_ranges, quote_text
from gradestudio.tables.transposition import has_expert_corner, has_experts_in_rows, transpose_grid
from gradestudio.tables.units import split_unit

_HEAD_ROWS = 200
_SAMPLED_ROWS = 210
"""Rows that are parsed at once: `_HEAD_ROWS` of the body, and those that usually precede it."""


def extract_table(grid: Grid, context: TaskContext) -> Table:
    """Return the table in `grid`, with a notice for everything that was excluded or renamed."""
    notices = list(grid.notices)
    cell_range = grid.options.cell_range
    row_range = range(grid.row_count)
    if cell_range:
        row_range, column_range = parse_range(cell_range, grid.row_count)
        grid = replace(grid.select_columns(column_range), has_explicit_bounds=True)
    filled_columns = {index: column for index, column in grid.columns.items() if column.null_count < len(column)}
    grid = replace(grid, columns=filled_columns)
    filled_counts = grid.count_filled_cells()
    rows = np.flatnonzero(filled_counts[row_range.start : row_range.stop]) + row_range.start
    if not len(rows):
        raise TableError(
            tr("{file} has nothing in the cells {cells}.", file=grid.name, cells=cell_range)
            if cell_range
            else tr("{file} is empty.", file=grid.name)
        )

    sample = GridSample.from_grid(grid, rows[:_SAMPLED_ROWS])
    header_row, first_row = _locate_header(grid, rows, sample)
    header = grid.get_row(header_row - 1) if header_row else {}
    if not cell_range and (leftmost_columns := _find_leftmost_table(grid, header, first_row, notices)):
        grid = grid.select_columns(leftmost_columns)
        header, filled_counts = grid.get_row(header_row - 1), grid.count_filled_cells()
        rows = np.flatnonzero(filled_counts)
        sample = GridSample.from_grid(grid, rows[:_SAMPLED_ROWS])
    if (
        header_row
        and grid.options.header_row is None
        and _has_lower_header_layer(grid, header, rows, first_row, sample)
    ):
        header_row = first_row = first_row + 1
        header = grid.get_row(header_row - 1)
    names, top_index = merge_header_layers(grid, header_row - 1, row_range.start) if header_row else ({}, first_row)
    if top_index < header_row - 1:
        notices.append(tr("Joined rows {first}–{last} into the columns' names.", first=top_index + 1, last=header_row))
    if len(preamble_rows := rows[rows < top_index]):
        notices.append(_format_preamble_notice(grid, preamble_rows))
    if not header_row and grid.options.header_row is None:
        notices.append(tr("Found no header, so the columns are numbered."))

    body_rows = _select_body_rows(grid, header, rows[rows >= first_row], filled_counts, sample, notices)
    names = align_header(grid, names, header_row - 1, body_rows, notices)
    notices += _describe_hidden_cells(grid, names, body_rows)
    transpose = grid.options.transpose
    spectral_layout = None if transpose is False else name_spectral_rows(grid, names, body_rows)
    if spectral_layout:
        (grid, names), transpose = spectral_layout, True
    if transpose is None:
        transpose = not grid.has_explicit_bounds and has_experts_in_rows(grid, names, body_rows)
    grid = replace(grid, options=replace(grid.options, header_row=header_row, transpose=transpose))
    if not transpose:
        return _build_table(grid, names, body_rows, sample, notices, context)
    notices.append(tr("Read each column of the file as a sample, so rows and columns are swapped."))
    grid = transpose_grid(grid, names, body_rows)
    if grid.row_count < 2:
        raise TableError(tr("{file} has a header but no rows.", file=grid.name))
    body_rows = np.arange(1, grid.row_count)
    sample = GridSample.from_grid(grid, body_rows[:_SAMPLED_ROWS])
    table = _build_table(grid, grid.get_row(0), body_rows, sample, notices, context)
    expert_columns = table.columns[1:] if has_expert_corner(names) else ()
    return replace(
        table, expert_names=tuple(column.name for column in expert_columns), is_spectral=bool(spectral_layout)
    )


def _build_table(
    grid: Grid, names: dict[int, str], body_rows: Ints, sample: GridSample, notices: list[str], context: TaskContext
) -> Table:
    if units := _detect_unit_row(grid, body_rows, sample) if names else {}:
        notices.append(tr("Took row {row} for the columns' units.", row=body_rows[0] + 1))
        body_rows = body_rows[1:]
    head = sample.resample(grid, body_rows[:_HEAD_ROWS])
    if names and not grid.has_explicit_bounds and (count := count_description_rows(head)):
        notices.append(
            trn(
                "Left out {n} row that describes the columns (row {rows}).",
                "Left out {n} rows that describe the columns (rows {rows}).",
                count,
                rows=format_row_ranges(body_rows[:count] + 1),
            )
        )
        body_rows = body_rows[count:]
        head = sample.resample(grid, body_rows[:_HEAD_ROWS])
    check_table_size(grid.name, len(body_rows), len(names))
    options = grid.options
    decimal_marks = head.detect_decimal_marks()
    table_notation = NumberNotation(options.decimal, decimal_marks, options.separator, non_detects=options.non_detects)
    line_numbers = body_rows + 1
    cells = dict(zip(grid.columns, take_rows(list(grid.columns.values()), body_rows), strict=True))
    cells = {index: column for index, column in cells.items() if index in names or column.null_count < len(column)}
    columns = []
    for index, name in zip(cells, make_unique_column_names(names, list(cells), notices), strict=True):
        unit = split_unit(names.get(index, ""))[1] or units.get(index, "")
        texts = _clear_error_values(name, cells[index], line_numbers, notices) if grid.may_have_errors else cells[index]
        notation = replace(
            table_notation, has_typed_cells=index in grid.typed_columns, has_text_dots=index in grid.text_dot_columns
        )
        columns.append(TableColumn(name, unit, texts, line_numbers, notation))
    _parse_columns(columns, context)
    notices += filter(None, (column.describe_censored_cells() for column in columns))
    decimal = options.decimal or (min(decimal_marks) if len(decimal_marks) == 1 else None)
    options = replace(options, decimal=decimal)
    return Table(grid.name, tuple(columns), line_numbers, options, grid.sheets, tuple(notices))


def _has_lower_header_layer(grid: Grid, header: dict[int, str], rows: Ints, row: int, sample: GridSample) -> bool:
    later_rows = rows[np.searchsorted(rows, row, side="right") :][:_HEAD_ROWS]
    if not len(later_rows) or len(set(header.values())) == len(grid.columns):
        return False
    return is_lower_header_layer(header, grid.get_row(row), sample.resample(grid, later_rows))


def _describe_hidden_cells(grid: Grid, names: dict[int, str], body_rows: Ints) -> list[str]:
    notices = []
    if grid.hidden_rows and len(rows := np.intersect1d(grid.hidden_rows, body_rows)):
        notices.append(
            trn(
                "Read {n} row that is hidden in the sheet (row {rows}).",
                "Read {n} rows that are hidden in the sheet (rows {rows}).",
                len(rows),
                rows=format_row_ranges(rows + 1),
            )
        )
    if columns := [index for index in grid.hidden_columns if index in grid.columns]:
        notices.append(
            trn(
                "Read {n} column that is hidden in the sheet: {names}.",
                "Read {n} columns that are hidden in the sheet: {names}.",
                len(columns),
                names=format_name_list([names.get(index, format_column_letters(index)) for index in columns]),
            )
        )
    return notices


def _clear_error_values(name: str, cells: pa.ChunkedArray, line_numbers: Ints, notices: list[str]) -> pa.ChunkedArray:
    """Return `cells` with blanks instead of spreadsheet errors such as #DIV/0!."""
    # The prefix test is faster than the regular expression.
    if not any(pc.any(pc.starts_with(cells, prefix)).as_py() for prefix in ("#", "Err:")):
        return cells
    is_error = is_error_value(cells)
    if not len(rows := np.flatnonzero(to_mask(is_error))):
        return cells
    notices.append(
        trn(
            "Took {n} error in column {column} as missing (row {rows}): {text}.",
            "Took {n} errors in column {column} as missing (rows {rows}), starting with {text}.",
            len(rows),
            column=quote_text(name),
            rows=format_row_ranges(line_numbers[rows]),
            text=quote_text(cells[rows[0]].as_py()),
        )
    )
    return pc.if_else(is_error, None, cells)


def _locate_header(grid: Grid, rows: Ints, sample: GridSample) -> tuple[int, int]:
    """Return the one-based header row number (or `NO_HEADER`) and the first data row's index."""
    requested_row = grid.options.header_row
    if requested_row == NO_HEADER:
        return NO_HEADER, int(rows[0])
    if requested_row is not None:
        if not 0 < requested_row <= grid.row_count or not grid.get_row(requested_row - 1):
            raise TableError(tr("{file} has no header in row {row}: it is blank.", file=grid.name, row=requested_row))
        return requested_row, requested_row
    index, is_header = detect_header(sample.resample(grid, rows[:_HEAD_ROWS]))
    row = int(rows[index])
    # One name above rows of two cells is a single column that was split at "1,5" or "Class I", not a title.
    may_be_split = not is_header or grid.options.separator == " "
    if may_be_split and grid.regular_width == 2 and index == 1 and grid.irregular_widths.get(row - 1) == 1:
        return row, row
    return (row + 1, row + 1) if is_header else (NO_HEADER, row)


def _find_leftmost_table(grid: Grid, header: dict[int, str], first_row: int, notices: list[str]) -> range | None:
    """Return the first table's column range if a second table is beside it, else None.

    A second table starts after an empty column and repeats the first column's header.
    """
    if not header:
        return None
    first_index = min(header)
    for index, name in header.items():
        if index > first_index and name == header[first_index] and index - 1 not in grid.columns:
            last_letters = format_column_letters(max(grid.columns))
            notices.append(
                tr(
                    "Left out a second table in {cells}. Pick that range to read it.",
                    cells=f"{format_column_letters(index)}{first_row}:{last_letters}{grid.row_count}",
                )
            )
            return range(index)
    return None


def _format_preamble_notice(grid: Grid, rows: Ints) -> str:
    return trn(
        "Left out {n} row above the table (row {rows}): {text}.",
        "Left out {n} rows above the table (rows {rows}), starting with {text}.",
        len(rows),
        rows=format_row_ranges(rows + 1),
        text=quote_text(" ".join(grid.get_row(rows[0]).values())),
    )


def _select_body_rows(
    grid: Grid, header: dict[int, str], rows: Ints, filled_counts: Ints, sample: GridSample, notices: list[str]
) -> Ints:
    if len(rows) and len(blank_rows := rows[0] + np.flatnonzero(filled_counts[rows[0] : rows[-1]] == 0)):
        notices.append(
            trn(
                "Left out {n} blank row (row {rows}).",
                "Left out {n} blank rows (rows {rows}).",
                len(blank_rows),
                rows=format_row_ranges(blank_rows + 1),
            )
        )
    if len(rows) and not grid.has_explicit_bounds:
        head = sample.resample(grid, rows[:_HEAD_ROWS])
        is_excluded = find_non_sample_rows(grid, header, rows, filled_counts, head)
        if is_excluded.any():
            notices.append(
                trn(
                    "Left out {n} summary, note or repeated header (row {rows}): {text}.",
                    "Left out {n} summaries, notes or repeated headers (rows {rows}), starting with {text}.",
                    int(is_excluded.sum()),
                    rows=format_row_ranges(rows[is_excluded] + 1),
                    text=quote_text(" ".join(grid.get_row(rows[is_excluded][0]).values())),
                )
            )
            rows = rows[~is_excluded]
    if not len(rows):
        raise TableError(tr("{file} has a header but no rows.", file=grid.name))
    return rows


def _detect_unit_row(grid: Grid, body_rows: Ints, sample: GridSample) -> dict[int, str]:
    if len(body_rows) < 2:
        return {}
    return parse_unit_row(grid.get_row(body_rows[0]), sample.resample(grid, body_rows[1:_HEAD_ROWS]).numeric_columns)


def _parse_columns(columns: list[TableColumn], context: TaskContext) -> None:
    """Parse and cache `columns` in parallel, so that displaying the table does not block."""

    def parse_column(column: TableColumn) -> str:
        context.raise_if_cancelled()
        return column.kind

    with ThreadPoolExecutor(context.max_threads) as pool:
        for completed_count, _ in enumerate(pool.map(parse_column, columns), 1):
            context.report_progress(completed_count / len(columns))
