"""Detection of rows below the header that are not samples: totals, notes, repeated headers."""

import re
from itertools import compress

import numpy as np
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools, Ints
from gradestudio.tables.grid import Grid, is_filled, to_mask
from gradestudio.tables.grid_sample import GridSample
from gradestudio.tables.numbers import NumberNotation, parse_numbers

_TAIL_ROWS = 30
_SUBTOTAL_PATTERN = r"sub-? ?totals?|sous-total|小计"
_TOTAL_PATTERN = (
    rf"{_SUBTOTAL_PATTERN}|(grand )?totals?|totaux|sum|somme|summe|gesamt|итого?|всего|сумма|общо|合计|总计"
)
# These words can also be grades or expert names, so a match alone is not sufficient.
_STATISTIC_PATTERN = (
    r"averages?|avg|mean|median|min(imum)?|max(imum)?|count|sd|st(d|andard)?\.? ?(dev(iation)?)?"
    r"|summary|moyenne|[ée]cart[- ]type|mittelwert|средн[ео]е?|平均值?|均值|标准差"
)
_SUMMARY_PATTERN = re.compile(
    rf"(?:(?P<total>{_TOTAL_PATTERN})|{_STATISTIC_PATTERN})\.?(?:\s*[:：(].*| \d+ \w+)?", re.I
)


def find_non_sample_rows(
    grid: Grid, header: dict[int, str], body_rows: Ints, filled_counts: Ints, head: GridSample
) -> Bools:
    """Return a mask over `body_rows` of the rows to exclude.

    `header` maps column indices to names, `filled_counts` has the number of non-blank cells in each grid row, and
    `head` is a sample of the first `body_rows`.
    """
    is_excluded = np.zeros(grid.row_count, dtype=bool)
    is_mostly_filled = head.filled_mask.mean(axis=0) >= 0.5
    column_index = head.column_indices[is_mostly_filled.argmax()]
    first_column = grid.columns[column_index]
    label_columns = set(compress(head.column_indices, is_mostly_filled & ~head.numeric_column_mask))

    if len(header) > 1:
        is_excluded |= _find_repeated_headers(grid, header)
    if np.median(head.filled_mask.sum(axis=1)) > 1:
        # Require the space: "#12" is an id, whereas "# checked" is a comment.
        if (is_single_cell := filled_counts == 1).any():
            is_excluded |= is_single_cell & to_mask(pc.match_substring_regex(first_column, "^(# |//|```)"))
        other_label_cells = [grid.columns[index] for index in label_columns - {column_index}]
        is_unlabelled = np.ones(grid.row_count, dtype=bool)
        for column in other_label_cells:
            is_unlabelled &= ~is_filled(column)
        # The comparison spares a column of numbers the slow regular expression: digits and signs sort before letters.
        if is_unlabelled.any() and pc.any(pc.greater_equal(first_column, "A")).as_py():
            pattern = _TOTAL_PATTERN if other_label_cells else _SUBTOTAL_PATTERN
            is_total = pc.match_substring_regex(first_column, rf"^({pattern})([ :].*)?$", ignore_case=True)
            is_excluded |= is_unlabelled & to_mask(is_total)
        remaining_rows = body_rows[~is_excluded[body_rows]]
        if len(remaining_rows) > 1:
            is_excluded[_find_footer_rows(grid, remaining_rows, label_columns, head)] = True
    return is_excluded[body_rows]


def _find_repeated_headers(grid: Grid, header: dict[int, str]) -> Bools:
    matches_header = np.ones(grid.row_count, dtype=bool)
    for column_index, name in header.items():
        matches_header &= to_mask(pc.equal(grid.columns[column_index], name))
        if matches_header.sum() < 2:
            break
    # If the header is entirely numeric, an identical row is a sample.
    return matches_header & any(re.search(r"[^\W\d]", name) for name in header.values())


def _find_footer_rows(grid: Grid, body_rows: Ints, label_columns: set[int], head: GridSample) -> Ints:
    """Return the trailing run of `body_rows` in which every row is a summary or a note."""
    tail = head.resample(grid, body_rows[-2 * _TAIL_ROWS :])
    start = len(tail.rows)
    while start > max(1, len(tail.rows) - _TAIL_ROWS):
        preceding_rows = body_rows[: len(body_rows) - len(tail.rows) + start - 1]
        if not _is_footer_row(grid, tail, start - 1, preceding_rows, label_columns):
            break
        start -= 1
    return tail.rows[start:]


def _is_footer_row(grid: Grid, tail: GridSample, row: int, preceding_rows: Ints, label_columns: set[int]) -> bool:
    filled_mask = tail.filled_mask[row]
    if not filled_mask.any():
        return False
    column = int(filled_mask.argmax())
    column_index, cell = tail.column_indices[column], tail.text[row, column]
    preceding_slice = slice(0, row)
    row_gaps = np.diff(tail.rows[: row + 1])
    follows_blank_row = row_gaps[-1] > 1 and (row_gaps > 1).sum() <= max(1, len(row_gaps) // 4)
    is_text_in_numeric_column = tail.numeric_column_mask[column] and tail.text_mask[row, column]
    is_label = np.isin(tail.column_indices, list(label_columns))

    if summary_match := _SUMMARY_PATTERN.fullmatch(cell):
        is_other_label = is_label & (np.arange(len(is_label)) != column)
        occurs_earlier = to_mask(pc.equal(grid.columns[column_index], cell))[preceding_rows].any()
        if occurs_earlier or tail.text_mask[row, is_other_label].any():
            return False
        neighbours = tail.text[row - 1 : row + 2, column]
        return bool(
            summary_match["total"]
            or follows_blank_row
            or is_text_in_numeric_column
            or is_other_label.any()
            or sum(bool(_SUMMARY_PATTERN.fullmatch(text)) for text in neighbours) > 1
            or _contains_column_means(grid, tail, row, preceding_rows)
        )
    if filled_mask.sum() == 1 and tail.text_mask[row, column]:
        sample_cells = tail.text[preceding_slice, column][tail.filled_mask[preceding_slice].sum(axis=1) > 1]
        is_sentence = " " in cell and not any(" " in text for text in sample_cells)
        is_long = len(cell) > 2 * max(map(len, sample_cells), default=len(cell)) + 4
        is_single_cell_row = is_text_in_numeric_column and grid.irregular_widths.get(int(tail.rows[row])) == 1
        may_be_sample = cell in sample_cells or re.fullmatch(r"\S*\d\S*", cell)
        return bool(is_sentence or is_long or ((follows_blank_row or is_single_cell_row) and not may_be_sample))
    # A row without an id is a footer if it has computed numbers in text columns, or captions for such numbers.
    numeric_label_count = tail.numeric_mask[row, is_label].sum()
    is_sparse = filled_mask.sum() * 2 < np.median(tail.filled_mask[preceding_slice].sum(axis=1))
    has_id = filled_mask[tail.filled_mask[preceding_slice].any(axis=0).argmax()]
    has_numeric_labels = numeric_label_count * 2 > filled_mask[is_label].sum()
    return bool(not has_id and (has_numeric_labels or (follows_blank_row and is_sparse)))


def _contains_column_means(grid: Grid, tail: GridSample, row: int, preceding_rows: Ints) -> bool:
    columns = np.flatnonzero(~np.isnan(tail.values[row]))[:5]
    for column in columns:
        values = parse_numbers(grid.columns[tail.column_indices[column]], NumberNotation()).values[preceding_rows]
        values = values[~np.isnan(values)]
        if not len(values) or not np.isclose(values.mean(), tail.values[row, column], rtol=0.01):
            return False
    return len(columns) > 0
