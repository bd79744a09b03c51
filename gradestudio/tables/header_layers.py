"""Headers of several rows: group names above the column names, and descriptions below them."""

import re
from collections import Counter
from itertools import compress

import numpy as np

from gradestudio.tables.grid import Grid
from gradestudio.tables.grid_sample import GridSample
from gradestudio.tables.header import parse_unit_row

_MAX_EXTRA_ROWS = 3
_SURVEY_METADATA_PREFIX = '{"ImportId"'


def is_lower_header_layer(header: dict[int, str], row: dict[int, str], body: GridSample) -> bool:
    """Return whether `row`, between `header` and `body`, names the columns that `header` leaves blank or repeats."""
    corner, *other_columns = body.column_indices
    name_counts = Counter(header.values())
    filled_columns = set(compress(body.column_indices, body.filled_mask.any(axis=0)))
    unnamed_columns = {index for index in filled_columns - {corner} if name_counts[header.get(index, "")] != 1}
    if not unnamed_columns or not unnamed_columns <= row.keys() or parse_unit_row(row, set(other_columns)):
        return False
    if corner in header and row.get(corner) in (None, header[corner]) and body.filled_mask[:, 0].all():
        return True
    numeric_columns = body.numeric_columns & row.keys()
    return (
        len(numeric_columns) > 1
        and all(re.match(r"[^\W\d]{2}", row[index]) for index in numeric_columns)
        and (len({row[index] for index in numeric_columns}) > 1)
    )


def merge_header_layers(grid: Grid, header_index: int, first_index: int) -> tuple[dict[int, str], int]:
    """Return the column names in row `header_index`, and the index of the header's top row.

    While names are blank or repeated, the rows above, from `first_index` on, are prefixed: "Length min".
    """
    names, top_index = grid.get_row(header_index), header_index
    while top_index > max(first_index, header_index - _MAX_EXTRA_ROWS):
        groups = grid.get_row(top_index - 1)
        if len(groups) < 2 or any(cell.endswith((":", "：")) for cell in groups.values()):
            break
        merged_names = _add_group_prefixes(grid, names, groups, top_index - 1)
        if len(set(merged_names.values())) <= len(set(names.values())):
            break
        names, top_index = merged_names, top_index - 1
    return names, top_index


def _add_group_prefixes(grid: Grid, names: dict[int, str], groups: dict[int, str], row: int) -> dict[int, str]:
    """Return `names` with the prefixes `groups`, which are the cells of `row`."""
    name_counts, last_group_index = Counter(names.values()), max(groups)
    merged_names = {}
    group, group_end = "", None
    for index in grid.columns:
        name = names.get(index, "")
        if index in groups:
            group, group_end = groups[index], grid.merged_column_ends.get((row, index))
            if not name or name == group:  # the name of one column, not of a group
                merged_names[index], group = group, ""
                continue
        # Without a merged range, the extent of the last group is unknown.
        may_be_in_group = index <= last_group_index or name_counts[name] > 1
        is_in_group = may_be_in_group if group_end is None else index <= group_end
        if name:
            merged_names[index] = f"{group} {name}" if group and is_in_group else name
    return merged_names


def count_description_rows(sample: GridSample) -> int:
    """Return how many of the first rows below the header, in `sample`, describe the columns, as in a survey export."""
    rows = sample.rows
    for count in range(min(_MAX_EXTRA_ROWS, len(rows) - 1), 0, -1):
        if sample.text[count - 1, 0].startswith(_SURVEY_METADATA_PREFIX):
            return count
    count = 0
    while count < min(_MAX_EXTRA_ROWS, len(rows) - 2) and _is_description_row(sample, count):
        count += 1
    return count


def _is_description_row(sample: GridSample, row: int) -> bool:
    """Return whether `row` holds only distinct texts, above numbers or (as phrases) above repeated labels."""
    columns = np.flatnonzero(sample.filled_mask[row])
    cells, later_cells = sample.text[row, columns], sample.text[row + 1 :, columns]
    if not sample.text_mask[row, columns].all() or len(set(cells)) < max(2, len(cells)):
        return False
    if (later_cells == cells).any() or re.fullmatch(r"\S*\d\S*", cells[0]):  # a recurring value, or a sample id
        return False
    is_numeric = sample.numeric_column_mask[columns]
    is_phrase_above_labels = [
        len(cell.split()) > max(2, *(len(text.split()) for text in column)) and 2 * len(set(column)) <= len(column)
        for cell, column in zip(cells, later_cells.T, strict=True)
    ]
    evidence_count = int((is_numeric | is_phrase_above_labels).sum())
    return evidence_count >= max(2, len(cells) // 2)
