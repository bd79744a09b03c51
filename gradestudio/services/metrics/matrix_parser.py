"""Parses a confusion matrix that is typed, or pasted from a spreadsheet, a paper or a console."""

import csv
import re
from collections.abc import Sequence

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_count
from gradestudio.project.records.core import MAX_GRADES
from gradestudio.tables import normalize_label
from gradestudio.tables.text import quote_text

_MAX_TEXT_LENGTH = 2_000_000
_BRACKET_PATTERN = re.compile(r"[(\[{]([^()\[\]{}]*)[)\]}]")
_NUMBER_PATTERN = re.compile(r"[-+−]?[.,]?\d[\d\s.,']*([eE][-+]?\d+)?%?")
# Three zeros after a separator may be a thousands group, so they are not accepted as decimals.
_COUNT_PATTERN = re.compile(r"(\d{1,12}|\d{1,3}(?:[\s']\d{3}){1,3})(?:[.,]0{0,2})?")
_SCIENTIFIC_PATTERN = re.compile(r"\d\.\d+[eE]\+\d+")
_EMPTY_CELLS = ("", "-", "–", "—")
_TOTAL_LABELS = {normalize_label(name) for name in ("total", "totals", "grand total", "sum", "all", "Σ")}
_ROMAN_NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}

type CellRows = list[list[str]]


def parse_matrix_text(text: str) -> tuple[tuple[str, ...], Ints, tuple[str, ...]]:
    """Return the grade names in row order, the counts, and notes on any adjustments made."""
    if len(text) > _MAX_TEXT_LENGTH:
        raise TableError(
            tr(
                "The pasted text has {length} characters, and a matrix can have at most {most}.",
                length=format_count(len(text)),
                most=format_count(_MAX_TEXT_LENGTH),
            )
        )
    row_names, column_names, cells = _split_names(_parse_rows(text))
    counts = np.array([[_parse_count(cell) for cell in row] for row in cells], dtype=np.int64)
    height, width = _get_shape_without_totals(counts, row_names, column_names)
    notes = []
    if (height, width) != counts.shape:
        notes.append(tr("The totals were left out."))
    if any("" in row for row in cells):
        notes.append(tr("Empty cells count as zero."))
    counts, row_names, column_names = counts[:height, :width], row_names[:height], column_names[:width]
    if height != width:
        fields = {"rows": height, "columns": width}
        raise TableError(
            tr("The matrix is {rows} by {columns}, but needs a row and a column for each grade.", **fields)
        )
    if height > MAX_GRADES:
        raise make_grade_count_error()
    if height < 2:
        raise TableError(tr("A matrix needs at least two grades."))
    if not counts.any():
        raise TableError(tr("Every count in the matrix is zero."))

    grades = row_names or column_names or [_format_roman_numeral(number + 1) for number in range(height)]
    index_by_label = build_grade_index(grades)
    if row_names and column_names:
        column_by_label = build_grade_index(column_names)
        for key, index in index_by_label.items():
            if key not in column_by_label:
                name = quote_text(grades[index])
                raise TableError(tr("Grade {grade} has a row but no column of that name.", grade=name))
        counts = counts[:, [column_by_label[key] for key in index_by_label]]
        if list(column_by_label) != list(index_by_label):
            notes.append(tr("The columns were put in the order of the rows."))
    return tuple(grades), counts, tuple(notes)


def build_grade_index(grades: Sequence[str]) -> dict[str, int]:
    """Map the normalized name of each grade to its index; raise `TableError` for a blank or duplicate."""
    index_by_label: dict[str, int] = {}
    for index, grade in enumerate(grades):
        key = normalize_label(grade)
        if not key:
            raise TableError(tr("Grade number {number} has no name.", number=index + 1))
        if index_by_label.setdefault(key, index) != index:
            raise TableError(tr("Grade {grade} is named twice.", grade=quote_text(grade)))
    return index_by_label


def make_grade_count_error() -> TableError:
    return TableError(tr("A matrix can have at most {most} grades.", most=MAX_GRADES))


def _parse_rows(text: str) -> CellRows:
    """Split `text` into cells, omitting empty rows and columns, titles and horizontal rules."""
    text = text.removeprefix("\ufeff")
    groups = _BRACKET_PATTERN.findall(text)
    if groups and not re.search(r"\w", _BRACKET_PATTERN.sub("", text).replace("array", "")):
        text = groups[0] if len(groups) == 1 else "\n".join(" ".join(group.split()) for group in groups)
    lines = [line for line in text.splitlines() if re.search(r"\w", line)]
    if len(lines) == 1:
        lines = lines[0].split(";")
    if not any(";" in line.rstrip("; ") for line in lines):
        lines = [line.rstrip("; ") for line in lines]
    rows = [[cell.strip() for cell in row] for row in _split_cells(lines)]
    rows = [row for row in rows if sum(map(bool, row)) > 1 or _is_number("".join(row))]
    if not rows:
        raise TableError(tr("No matrix was found. Give a row of counts for each true grade, best grade first."))
    used_columns = {index for row in rows for index, cell in enumerate(row) if cell}
    return [[cell for index, cell in enumerate(row) if index in used_columns] for row in rows]


def _split_cells(lines: list[str]) -> CellRows:
    for separator in "\t|;,":
        if any(separator in line.strip() for line in lines[-2:]):
            try:
                return list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
            except csv.Error as error:
                raise TableError(tr("The text cannot be read as a matrix.")) from error
    # If columns are aligned with multiple spaces, names may contain single spaces.
    aligned_rows = [re.split(r"\s{2,}", line.strip()) for line in lines]
    if all(len(row) > 1 for row in aligned_rows) and all(
        _is_name(row[0]) and all(" " not in cell for cell in row[1:]) for row in aligned_rows[1:]
    ):
        return aligned_rows
    return [line.split() for line in lines]


def _split_names(rows: CellRows) -> tuple[list[str], list[str], CellRows]:
    """Return the row names, the column names (each empty if absent) and the count cells."""
    first_row, other_rows = rows[0], rows[1:]
    lacks_corner = bool(other_rows) and len(first_row) == len(other_rows[0]) - 1
    header_cells = first_row if lacks_corner else first_row[1:]
    first_column = [row[0] for row in other_rows]
    # Numbers are names only if they head both rows and columns and the corner cell is not a number.
    has_numeric_names = (
        len(header_cells) > 1
        and (lacks_corner or not _is_number(first_row[0]))
        and len({*map(normalize_label, header_cells)} & {*map(normalize_label, first_column)} - {""})
        >= max(2, min(len(header_cells), len(first_column)) - 1)
    )
    # A single word among counts is a typo, unless the shape has an extra row or column for names.
    has_extra_row, has_extra_column = len(rows) > len(rows[-1]), len(rows) < len(rows[-1])
    has_header = bool(other_rows) and (
        has_numeric_names
        or (bool(header_cells) and all(map(_is_name, header_cells)))
        or (has_extra_row and any(map(_is_name, first_row)) and not any(map(_is_name, first_column)))
    )
    body = other_rows if has_header else rows
    for number, row in enumerate(body, 1):
        if len(row) != len(body[0]):
            fields = {"first": len(body[0]), "row": number, "found": len(row)}
            raise TableError(tr("The rows differ in length: row 1 has {first} cells, row {row} has {found}.", **fields))
    name_flags = [_is_name(row[0]) for row in body]
    has_names = has_numeric_names or all(name_flags) or (any(name_flags) and (has_extra_column or has_header))
    cells = [row[1:] for row in body] if has_names else body
    column_names = (header_cells if has_names else first_row) if has_header else []
    if has_header and len(column_names) != len(cells[0]):
        raise TableError(tr("The column names do not line up with the counts. Separate the cells with tabs."))
    return [row[0] for row in body] if has_names else [], column_names, cells


def _is_number(cell: str) -> bool:
    return bool(_NUMBER_PATTERN.fullmatch(cell))


def _is_name(cell: str) -> bool:
    return cell not in _EMPTY_CELLS and not _is_number(cell)


def _parse_count(cell: str) -> int:
    if cell in _EMPTY_CELLS:  # Pivot tables show zero as an empty cell.
        return 0
    if match := _COUNT_PATTERN.fullmatch(cell):
        return int(re.sub(r"\D", "", match[1]))
    if _SCIENTIFIC_PATTERN.fullmatch(cell) and float(cell).is_integer() and float(cell) < 1e12:
        return int(float(cell))
    value = quote_text(cell)
    if not _is_number(cell):
        raise TableError(tr("{value} in the matrix is not a count.", value=value))
    if cell[0] in "-−":
        raise TableError(tr("{value} is negative, but a matrix counts samples.", value=value))
    if cell.isdecimal():
        raise TableError(tr("{value} is too large for a count of samples.", value=value))
    raise TableError(
        tr(
            "{value} is not a whole count. Give numbers of samples, not shares, and without thousands marks.",
            value=value,
        )
    )


def _get_shape_without_totals(counts: Ints, row_names: list[str], column_names: list[str]) -> tuple[int, int]:
    """Return the shape of `counts`, excluding a last row or column of totals."""
    height, width = counts.shape
    has_total_row = height > 2 and np.array_equal(counts[-1], counts[:-1].sum(axis=0))
    has_total_column = width > 2 and np.array_equal(counts[:, -1], counts[:, :-1].sum(axis=1))
    for names, is_total in (row_names, has_total_row), (column_names, has_total_column):
        if len(names) > 2 and normalize_label(names[-1]) in _TOTAL_LABELS and not is_total:
            raise TableError(tr("The counts under {name} are not the sums of the others.", name=quote_text(names[-1])))
    if height == width:
        return (height - 1, width - 1) if has_total_row and has_total_column else (height, width)
    if height == width + 1 and has_total_row:
        return width, width
    if width == height + 1 and has_total_column:
        return height, height
    return height, width


def _format_roman_numeral(number: int) -> str:
    text = ""
    for numeral, value in _ROMAN_NUMERALS.items():
        repeat_count, number = divmod(number, value)
        text += numeral * repeat_count
    return text
