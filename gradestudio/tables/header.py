"""Detection of the header row, the unit row and the column names."""

import re

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.tables.grid_sample import GridSample
from gradestudio.tables.labels import normalize_label
from gradestudio.tables.markers import MISSING_MARKERS
from gradestudio.tables.text import quote_text
from gradestudio.tables.units import is_unit

_PREAMBLE_ROWS = 20
_UNIT_SUFFIX_PATTERN = re.compile(r"\d ?(nm|[µμu]m|cm\W{0,2}1)$")
ID_HEADERS = frozenset(["id", "sample", "item", "name", "part", "no", "no.", "#", "№"])


def detect_header(head: GridSample) -> tuple[int, bool]:
    """Return the index in `head` of the table's first row, and whether that row is a header."""
    filled_mask, is_numeric_column = head.filled_mask, head.numeric_column_mask
    filled_counts = filled_mask.sum(axis=1)
    typical_count = max(int(np.sort(filled_counts)[len(filled_counts) // 2]), min(2, int(filled_counts.max())))
    first_cells = head.text[np.arange(len(filled_counts)), filled_mask.argmax(axis=1)]
    is_caption = np.array([cell.endswith((":", "：")) for cell in first_cells]) & (filled_counts < 5)
    # A header may have a blank corner cell above the row names.
    corner_column = (filled_mask.sum(axis=0) * 2 >= len(filled_counts)).argmax()
    coverage = filled_counts + (~filled_mask[:, corner_column] & (filled_counts >= typical_count - 1))
    text_counts = head.text_mask[:, is_numeric_column].sum(axis=1)
    numeric_counts = head.numeric_mask[:, is_numeric_column].sum(axis=1)

    follows_blank_row = np.diff(head.rows, prepend=0) > 1

    is_numeric_row = numeric_counts >= np.maximum(text_counts, 1)
    data_rows = np.flatnonzero((filled_counts >= typical_count) & is_numeric_row & ~is_caption)
    if not len(data_rows):
        return int(((coverage >= typical_count) & ~is_caption).argmax()), True
    is_candidate = (text_counts > numeric_counts) & (coverage >= min(2, typical_count))
    candidates = np.flatnonzero(is_candidate[: data_rows[0]])
    if len(candidates):
        # Among equally full rows prefer the first, because later ones may be samples with invalid text cells. Rows
        # before a blank row are treated as a preamble.
        block_indices = np.cumsum(follows_blank_row)
        best_row = int(max(candidates, key=lambda row: (~is_caption[row], coverage[row], block_indices[row], -row)))
        if coverage[best_row] >= typical_count:
            return best_row, True
    # A numeric header can also have a blank corner cell, and then resembles a sparse data row.
    start = int(((numeric_counts > 0) & (coverage >= typical_count) & ~is_caption).argmax())
    if not len(candidates):
        if start and coverage[start - 1] >= typical_count and not head.numeric_mask[start - 1].any():
            return start - 1, _is_text_column_header(head, start - 1)
        if _is_numeric_header(head, start):
            return start, True
        # A preamble such as "Lot, 12" resembles data, unless a blank row and a header follow.
        is_text_row = (text_counts > 0) & (numeric_counts == 0) & (coverage >= typical_count)
        is_later_header = (follows_blank_row & is_text_row)[:_PREAMBLE_ROWS]
        return (int(is_later_header.argmax()), True) if is_later_header.any() else (start, False)
    if coverage[best_row] * 2 <= typical_count and _is_monotonic_header(head, start):
        return start, True
    return best_row, True


def _is_text_column_header(head: GridSample, row: int) -> bool:
    """Return whether no text in `row` recurs in its column, which indicates a header."""
    columns = np.flatnonzero(head.filled_mask[row])
    return all(head.text[row, column] not in head.text[row + 1 :, column] for column in columns)


def _is_numeric_header(head: GridSample, row: int) -> bool:
    """Return whether the numeric `row` is a header, e.g. of wavelengths, raters or grades."""
    following_rows = slice(row + 1, None)
    if row + 1 == len(head.rows):
        return False
    if head.text_mask[row, head.numeric_column_mask].any() or _is_monotonic_header(head, row):
        return True
    if _is_axis_header(head, row):
        return True
    corner_column = head.filled_mask[following_rows].any(axis=0).argmax()
    if not head.filled_mask[row, corner_column]:
        return bool(head.filled_mask[following_rows, corner_column].all())
    if head.text[row, corner_column].casefold() in ID_HEADERS:
        return True
    values = head.values[row, head.numeric_mask[row]]
    if head.text_mask[row, corner_column] and values.tolist() == [1, 2]:  # too short for the sequence test
        return True
    if (values % 1 > 0).any() or len(set(values)) < len(values):
        return False
    # Text above a few repeated categories that is not one of them is the column name.
    return any(
        head.text[row, column] not in head.text[following_rows, column]
        and len(set(head.text[following_rows, column])) * 2 <= len(head.rows) - row - 1
        for column in np.flatnonzero(head.text_mask[row])
    )


def _is_axis_header(head: GridSample, row: int) -> bool:
    """Return whether the numbers of `row` end in a unit, as "850 nm" does, and those of the next row do not."""
    cells, next_cells = (head.text[index, head.numeric_mask[index]] for index in (row, row + 1))
    has_units = len(cells) > 1 and all(_UNIT_SUFFIX_PATTERN.search(cell) for cell in cells)
    return has_units and len(next_cells) > 1 and not any(_UNIT_SUFFIX_PATTERN.search(cell) for cell in next_cells)


def _is_monotonic_header(head: GridSample, row: int) -> bool:
    """Return whether `row` is a regular monotonic sequence, unlike most rows below it."""

    def is_regular_sequence(values: Floats) -> bool:
        steps = np.diff(values[~np.isnan(values)])
        if len(steps) < 2 or not ((steps > 0).all() or (steps < 0).all()):
            return False
        return len(steps) >= 20 or bool(np.ptp(steps) <= 1e-6 * abs(steps[0]))

    def is_even_sequence(values: Floats) -> bool:
        steps = np.diff(values[~np.isnan(values)])
        return len(steps) >= 20 and bool(steps[0]) and bool(np.ptp(steps) <= 1e-6 * abs(steps[0]))

    following_rows = head.values[row + 1 : row + 11]
    if len(following_rows) and is_even_sequence(head.values[row]) and not any(map(is_even_sequence, following_rows)):
        return True  # Spectra on a steep baseline are monotonic too.
    following_results = [is_regular_sequence(values) for values in following_rows]
    return is_regular_sequence(head.values[row]) and sum(following_results) * 2 < len(following_results)


def parse_unit_row(row: dict[int, str], numeric_columns: set[int]) -> dict[int, str]:
    """Return the units in `row` by column index, or an empty dict if it is not a unit row."""
    cells = {index: cell for index, cell in row.items() if cell.lower() not in MISSING_MARKERS}
    if row and set(row.values()) <= set("-–—"):  # only dashes: no units, but not a sample either
        return dict.fromkeys(row, "")
    units = {index: re.sub(r"^[(\[](.*)[)\]]$", r"\1", cell) for index, cell in cells.items()}
    if units.keys() & numeric_columns and all(unit != cells[index] or is_unit(unit) for index, unit in units.items()):
        return {index: unit for index, unit in units.items() if unit not in MISSING_MARKERS}
    return {}


def make_unique_column_names(headers: dict[int, str], indices: list[int], notices: list[str]) -> list[str]:
    """Return a unique name for each of the column `indices`; append renamings to `notices`."""
    if re.match(r"\?\w", headers.get(0, "")):  # a byte-order mark corrupted by another program
        headers = {**headers, 0: headers[0][1:]}
        notices.append(tr("Dropped a stray question mark before {name}.", name=quote_text(headers[0])))
    used_keys = {normalize_label(name) for name in headers.values()}
    repeat_counts: dict[str, int] = {}
    names = []
    for index in indices:
        # Not translated: models match features by name in every language.
        stem = name = headers.get(index, f"Column {index + 1}")
        if stem in repeat_counts or (index not in headers and normalize_label(stem) in used_keys):
            while normalize_label(name) in used_keys:
                repeat_counts[stem] = repeat_counts.get(stem, 1) + 1
                name = f"{stem} ({repeat_counts[stem]})"
            notices.append(tr("Renamed a repeated column {old} to {new}.", old=quote_text(stem), new=quote_text(name)))
        elif headers and index not in headers:
            notices.append(tr("Called a column without a header {name}.", name=quote_text(name)))
        repeat_counts.setdefault(stem, 1)
        used_keys.add(normalize_label(name))
        names.append(name)
    return names
