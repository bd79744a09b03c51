"""Parsing of numbers with decimal commas, thousands separators, units and detection limits."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Array, Bools, Floats
from gradestudio.tables.grid import to_mask
from gradestudio.tables.markers import NON_DETECT_PATTERN, WHITESPACE, is_missing_marker
from gradestudio.tables.units import CURRENCIES, is_unit

_NUMBER_PATTERN = (
    rf"^(?P<bound>[<>]=?|[≤≥⩽⩾]|) ?(?P<lead>[+-]?[{CURRENCIES}]?|[{CURRENCIES}] ?-) ?"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*\d)?[.,]?(?:[eE][+-]?\d+)?) ?(?P<unit>.*)$"
)
_UNSIGNED_NUMBER_PATTERN = r"^\d+([.,]\d+)?$"
_AMBIGUOUS_PATTERN = r"^\s*[+-]?[1-9]\d{0,2}[.,]\d{3}\s*$"
_CHARACTER_REPLACEMENTS = [(f"[{WHITESPACE}]+", " "), (r"^[−–] ?(\d)", r"-\1"), ("’", "'")]
_FULL_WIDTH = "０１２３４５６７８９．，＋－％＜＞"
_PROBE_CELLS = 16
_MIN_CHUNK_CELLS = 5000
"""Smaller chunks, as in a wide table, cost more in call overhead than copying them into one does."""


class CellErrorCode(IntEnum):
    """The reason why a cell cannot be used as a number."""

    NONE = 0
    NOT_A_NUMBER = 1
    INFINITE = 2
    AMBIGUOUS = 3
    UNIT_MISMATCH = 4
    NON_DETECT = 5


@dataclass(frozen=True)
class NumberNotation:
    """File-level evidence for interpreting an ambiguous cell such as 1,234 or 1.234."""

    decimal_mark: str | None = None
    """The decimal mark that the user selected, which takes precedence."""
    table_marks: frozenset[str] = frozenset()
    """The decimal marks that occur in unambiguous cells anywhere in the table."""
    separator: str | None = None
    has_typed_cells: bool = False
    """Whether the column stores native fractions, which the reader formatted with a dot."""
    has_text_dots: bool = False
    """Whether the column's cells such as 1.234 are stored as text, even if `has_typed_cells`."""
    non_detects: str | None = None
    """The value of `ReadOptions.non_detects`."""

    def is_decimal_mark(self, mark: str, column_marks: frozenset[str], may_be_grouped: bool = False) -> bool | None:
        """Return whether `mark` is the decimal mark, or None if that is undecidable.

        `column_marks` are the decimal marks in the column's unambiguous cells. `may_be_grouped` is whether its other
        cells suggest thousands groups, as 987 does beside 1.234.
        """
        if self.has_typed_cells and mark == "." and not self.has_text_dots:
            return True
        if self.decimal_mark:
            return mark == self.decimal_mark
        if self.has_typed_cells:
            has_decimal_commas = "," in (column_marks | self.table_marks)
            return True if has_decimal_commas == (mark == ",") else None
        if column_marks:
            return mark in column_marks if len(column_marks) == 1 else None
        if mark == ".":
            if self.table_marks:
                return True if self.table_marks == {"."} else None
            # Spreadsheets separate by semicolons where the decimal mark is a comma.
            return None if may_be_grouped or self.separator == ";" else True
        if self.table_marks == {"."} and self.separator == ",":
            return False
        return True if self.table_marks == {","} else None


@dataclass(frozen=True)
class ParsedNumbers:
    values: Floats
    """NaN for missing and invalid cells."""
    error_codes: Array
    """The `CellErrorCode` of each cell."""
    censored_mask: Bools
    """Mask of the cells that state a bound or a non-detect instead of a value."""
    unit: str = ""
    decimal_marks: frozenset[str] = frozenset()
    """The decimal marks that occur in unambiguous cells."""

    @property
    def numeric_mask(self) -> Bools:
        """Mask of the cells that are numbers, including infinite, ambiguous and wrong-unit ones."""
        mask: Bools = ~np.isnan(self.values) | (self.error_codes > CellErrorCode.NOT_A_NUMBER.value)
        return mask

    @property
    def text_mask(self) -> Bools:
        mask: Bools = self.error_codes == CellErrorCode.NOT_A_NUMBER.value
        return mask


def parse_numbers(cells: pa.ChunkedArray, notation: NumberNotation, header_unit: str = "") -> ParsedNumbers:
    return _parse_simple_numbers(cells, notation) or _parse_formatted_numbers(cells, notation, header_unit)


def _parse_simple_numbers(cells: pa.ChunkedArray, notation: NumberNotation) -> ParsedNumbers | None:
    """Fast path for a column with one decimal mark and no other formatting; else return None."""
    first_cells = cells[: _PROBE_CELLS * 4].to_pylist()
    mark = "," if any(cell and "," in cell for cell in first_cells) else "."
    column_marks = frozenset(mark if _has_unambiguous_decimal(mark, first_cells) else "")
    is_decimal = notation.is_decimal_mark(mark, column_marks, may_be_grouped=True)
    values = np.empty(len(cells))
    is_fragmented = len(cells) < _MIN_CHUNK_CELLS * cells.num_chunks
    start, is_cast_likely = 0, False
    for chunk in [cells.combine_chunks()] if is_fragmented else cells.chunks:
        if not is_decimal and _contains_character(chunk, mark):
            return None
        if mark == ",":
            if _contains_character(chunk, "."):
                return None
            chunk = _replace_commas_with_dots(chunk)
        floats = _try_cast_to_float(chunk, is_cast_likely)
        is_cast_likely = floats is not None
        if floats is None:
            floats = _try_cast_to_float(pc.if_else(is_missing_marker(chunk), None, pc.utf8_trim(chunk, WHITESPACE)))
        if floats is None:
            return None
        values[start : start + len(chunk)] = floats.to_numpy(zero_copy_only=False)
        start += len(chunk)
    error_codes = np.zeros(len(cells), dtype=np.int8)
    infinite_rows = np.flatnonzero(np.isinf(values))
    values[infinite_rows], error_codes[infinite_rows] = np.nan, CellErrorCode.INFINITE
    return ParsedNumbers(values, error_codes, np.zeros(len(cells), dtype=bool), decimal_marks=column_marks)


def _contains_character(cells: pa.Array, character: str) -> bool:
    # Searching the buffer is far faster, but that of a slice also holds other cells, such as the header.
    is_in_buffer = (np.frombuffer(cells.buffers()[2] or b"", dtype=np.uint8) == ord(character)).any()
    return bool(is_in_buffer and pc.any(pc.match_substring(cells, character)).as_py())


def _replace_commas_with_dots(cells: pa.Array) -> pa.Array:
    """Replace the bytes in a copy of the buffer, which is several times faster than `pc.replace_substring`."""
    validity, offsets, data = cells.buffers()
    characters = np.frombuffer(data or b"", dtype=np.uint8)
    if 2 * cells.nbytes < len(characters):  # a small slice of a large array
        return pc.replace_substring(cells, ",", ".")
    replaced_characters = (characters == ord(",")).view(np.uint8)
    replaced_characters *= ord(".") - ord(",")
    replaced_characters += characters
    buffers = [validity, offsets, pa.py_buffer(replaced_characters)]
    return pa.Array.from_buffers(cells.type, len(cells), buffers, offset=cells.offset)


def _has_unambiguous_decimal(mark: str, cells: Iterable[str | None]) -> bool:
    return any(
        cell and mark in cell and cell.strip()[-1].isdigit() and not re.match(_AMBIGUOUS_PATTERN, cell)
        for cell in cells
    )


def _try_cast_to_float(chunk: pa.Array, is_cast_likely: bool = False) -> pa.Array | None:
    try:
        if not is_cast_likely:  # A failing cast is slow, so try the first cells before the entire chunk.
            chunk[:_PROBE_CELLS].cast(pa.float64())
        return chunk.cast(pa.float64())
    except pa.ArrowInvalid:
        return None


def _parse_formatted_numbers(cells: pa.ChunkedArray, notation: NumberNotation, header_unit: str) -> ParsedNumbers:
    """Parse each distinct text with both decimal marks, and select the valid interpretation."""
    dictionary_array = pc.dictionary_encode(cells.fill_null("").combine_chunks())
    text, rows = dictionary_array.dictionary, dictionary_array.indices.to_numpy()
    for pattern, replacement in _CHARACTER_REPLACEMENTS:
        if pc.any(pc.match_substring_regex(text, pattern)).as_py():  # far faster than replacing nothing
            text = pc.replace_substring_regex(text, pattern, replacement)
    if pc.any(pc.match_substring_regex(text, f"[{_FULL_WIDTH}]")).as_py():
        for character in _FULL_WIDTH:
            text = pc.replace_substring(text, character, unicodedata.normalize("NFKC", character))
    text = pc.utf8_trim(text, " ")
    # Extracting groups is slow, so skip the texts that have only the group `digits`.
    is_plain = pc.match_substring_regex(text, _UNSIGNED_NUMBER_PATTERN)
    groups = pc.extract_regex(pc.if_else(is_plain, None, text), _NUMBER_PATTERN)
    bound, prefix, digits, unit = (group.fill_null("") for group in groups.flatten())
    digits = pc.if_else(is_plain, text, digits)
    units = pc.binary_join_element_wise(pc.utf8_trim(prefix, "+- "), unit, "")
    valid_units = [name for name in pc.unique(units).to_pylist() if name in ("", header_unit) or is_unit(name)]
    digits = pc.if_else(pc.is_in(units, value_set=pa.array(valid_units, pa.string())), digits, "")

    dot_values, comma_values = _parse_digits(digits, ".", ","), _parse_digits(digits, ",", ".")
    is_dot_valid, is_comma_valid = ~np.isnan(dot_values), ~np.isnan(comma_values)
    exclusive_masks = {".": is_dot_valid & ~is_comma_valid, ",": is_comma_valid & ~is_dot_valid}
    column_marks = frozenset(mark for mark in exclusive_masks if exclusive_masks[mark].any())
    values = np.where(is_dot_valid, dot_values, comma_values)
    is_text = np.isnan(values) & ~to_mask(is_missing_marker(text))
    error_codes = np.where(is_text, CellErrorCode.NOT_A_NUMBER, CellErrorCode.NONE)
    integers = dot_values[to_mask(pc.utf8_is_decimal(digits)) & ~to_mask(pc.match_substring(prefix, "-"))]
    may_be_grouped = bool(10 <= integers.max(initial=0) < 1000)
    for mark in ".,":
        is_ambiguous = is_dot_valid & is_comma_valid & to_mask(pc.match_substring(digits, mark))
        is_decimal = notation.is_decimal_mark(mark, column_marks, may_be_grouped)
        if is_decimal is None:
            error_codes[is_ambiguous] = CellErrorCode.AMBIGUOUS
        elif is_decimal == (mark == ","):
            values[is_ambiguous] = comma_values[is_ambiguous]
    values[to_mask(pc.match_substring(prefix, "-"))] *= -1
    is_censored = ~np.isnan(values) & to_mask(pc.not_equal(bound, ""))
    is_below_limit = (values > 0) & to_mask(pc.match_substring_regex(bound, "[<≤⩽]"))
    values[is_below_limit] /= 2

    column_unit, has_other_unit = _infer_column_unit(units, ~np.isnan(values), rows, header_unit)
    error_codes[has_other_unit] = CellErrorCode.UNIT_MISMATCH
    is_infinite = pc.match_substring_regex(text, r"^[+-]?(inf|infinity|∞)$", ignore_case=True)
    error_codes[np.isinf(values) | to_mask(is_infinite)] = CellErrorCode.INFINITE
    is_non_detect = to_mask(pc.match_substring_regex(text, NON_DETECT_PATTERN, ignore_case=True))
    error_codes[is_non_detect] = CellErrorCode.NONE
    if notation.non_detects:
        values[is_non_detect] = 0 if notation.non_detects == "zero" else np.nan
    elif is_below_limit.any():  # the lowest limit that the column states
        values[is_non_detect] = values[is_below_limit].min()
    else:
        error_codes[is_non_detect] = CellErrorCode.NON_DETECT
    values[error_codes != CellErrorCode.NONE] = np.nan
    censored_mask = (is_censored | is_non_detect)[rows]
    return ParsedNumbers(values[rows], error_codes.astype(np.int8)[rows], censored_mask, column_unit, column_marks)


def _parse_digits(digits: pa.Array, decimal: str, thousands: str) -> Floats:
    integer_pattern = rf"\d*|[1-9]\d{{0,2}}(?:[{thousands}' ]\d{{3}})+"
    is_valid = pc.match_substring_regex(digits, rf"^(?:{integer_pattern})(?:[{decimal}]\d*)?(?:[eE].*)?$")
    normalized_digits = pc.if_else(pc.and_(is_valid, pc.not_equal(digits, "")), digits, None)
    for old, new in ((thousands, ""), ("'", ""), (" ", ""), (",", ".")):
        normalized_digits = pc.replace_substring(normalized_digits, old, new)
    return np.array(normalized_digits.cast(pa.float64()), dtype=np.float64)


def _infer_column_unit(units: pa.Array, is_number: Bools, rows: Array, header_unit: str) -> tuple[str, Bools]:
    """Return the column's unit, and a mask of the distinct texts that have a different unit."""
    dictionary_array = pc.dictionary_encode(units)
    names, codes = dictionary_array.dictionary.to_pylist(), dictionary_array.indices.to_numpy()
    counts = np.bincount(codes[rows[is_number[rows]]], minlength=len(names))
    unit_counts = Counter({name: n for name, n in zip(names, counts, strict=True) if n and name})
    unitless_count = counts.sum() - unit_counts.total()
    if unit_counts and header_unit not in unit_counts and not is_unit(header_unit):
        header_unit = ""  # a remark in brackets, as in "moisture (wet basis)"
    unit = header_unit or max(sorted(unit_counts), key=unit_counts.__getitem__, default="")
    if not header_unit and unitless_count > unit_counts.total():
        unit = ""
    # In a column of percentages, a unitless 0.5 could mean 50% or 0.5%.
    allowed_units = {unit} if unit == "%" and not header_unit else {unit, ""}
    is_allowed = np.array([name in allowed_units for name in names], dtype=bool)
    return unit, is_number & ~is_allowed[codes]
