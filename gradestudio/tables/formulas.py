"""Escaping of text that a spreadsheet would evaluate as a formula, by a leading apostrophe."""

import re

import pyarrow as pa
import pyarrow.compute as pc

# Text that is already escaped gets another apostrophe, so that unescaping restores it.
_FORMULA_PATTERN = r"'*\s*[=+\-@]"
_SAFE_PATTERN = r"^([+-]?[\d.,]+([eE][+-]?\d+)? ?%?|[+-]+)$"


def escape_formulas(cells: pa.Array) -> pa.Array:
    needs_escape = pc.match_substring_regex(cells, f"^{_FORMULA_PATTERN}")
    if not pc.any(needs_escape).as_py():
        return cells
    needs_escape = pc.and_not(needs_escape, pc.match_substring_regex(cells, _SAFE_PATTERN))
    return pc.if_else(needs_escape, pc.binary_join_element_wise("'", cells, ""), cells)


def escape_formula(text: str) -> str:
    """Apply `escape_formulas` to one cell, without the overhead of an array."""
    needs_escape = re.match(_FORMULA_PATTERN, text, re.ASCII) and not re.fullmatch(_SAFE_PATTERN, text, re.ASCII)
    return f"'{text}" if needs_escape else text


def unescape_formulas(cells: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.replace_substring_regex(cells, f"^'({_FORMULA_PATTERN})", r"\1")
