"""Filtering, sorting and selection of the rows of the sample sheet."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Snapshot
from gradestudio.project.storage.cells import Texts
from gradestudio.services.parsing import parse_number
from gradestudio.services.samples.sheet import SampleSheet, SheetColumn, get_status_texts
from gradestudio.tables import normalize_label
from gradestudio.tables.grid import to_mask

_OPERATOR = re.compile(r"<=|>=|!=|<>|==|[=<>≤≥≠]")
_AND = re.compile(r"\s(?:and|&&?)\s", re.IGNORECASE)
_OPERATOR_ALIASES = {"==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">="}
_INEQUALITIES = {"<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal}
_DISPLAY_TOLERANCE = 5e-8  # matches a value typed with the 8 digits that the table shows


@dataclass(frozen=True, eq=False)
class SheetQuery:
    """The filter and the sort order of the sample sheet."""

    text: str = ""
    """Search terms and conditions such as `mass > 150`, joined by `;` or `and`."""
    grade: int | None = None
    """A grade index, or -1 for ungraded samples."""
    sample_keys: Ints | None = None
    """If set, only samples with these keys match."""
    sort_by: object = None
    """The `SheetColumn.identity` of the sort column."""
    descending: bool = False


def query_rows(sheet: SampleSheet, query: SheetQuery, context: TaskContext = DEFAULT_CONTEXT) -> Ints:
    """Return the snapshot rows that match `query`, in its sort order."""
    mask = np.ones(sheet.snapshot.sample_count, bool)
    if query.sample_keys is not None:
        mask &= build_row_mask(sheet.snapshot, query.sample_keys)
    if query.grade is not None:
        mask &= sheet.grades == query.grade
    for term in _split_terms(query.text):
        context.raise_if_cancelled()
        mask &= _match_term(sheet, term, context)
    column_index = sheet.column_indices.get(query.sort_by)
    if column_index is None:
        return np.flatnonzero(mask)
    order = sheet.sort_cache.get((column_index, query.descending))
    if order is None:
        order = _sort_rows(sheet.columns[column_index], query.descending)
        sheet.sort_cache.clear()
        sheet.sort_cache[column_index, query.descending] = order
    return order[mask[order]]


@dataclass(frozen=True, eq=False)
class SheetSelection:
    """The selected rows of a sheet."""

    sheet: SampleSheet
    is_selected: Bools
    selected_rows: Ints
    """The indices at which `is_selected` is true."""
    is_highlighted: Bools
    """Rows that plots emphasize: the selection if it has several rows, else all visible rows."""


def build_sheet_selection(sheet: SampleSheet, visible_rows: Ints, keys: Ints) -> SheetSelection:
    is_selected = build_row_mask(sheet.snapshot, keys)
    rows, is_highlighted = np.flatnonzero(is_selected), is_selected
    if len(rows) < 2:
        is_highlighted = np.zeros(len(is_selected), bool)
        is_highlighted[visible_rows] = True
    return SheetSelection(sheet, is_selected, rows, is_highlighted)


def build_row_mask(snapshot: Snapshot, keys: Ints) -> Bools:
    """Return the mask of the rows whose sample key is in `keys`."""
    return np.isin(snapshot.keys, keys)


def _split_terms(text: str) -> list[str]:
    terms: list[str] = []
    for clause in re.split("[;；]", text):
        conditions = _AND.split(clause)
        # Split on "and" only between conditions: "salt and pepper" is a phrase or a column name.
        terms += conditions if all(map(_OPERATOR.search, conditions)) else [clause]
    return [term.strip() for term in terms if term.strip()]


def _match_term(sheet: SampleSheet, term: str, context: TaskContext) -> Bools:
    """Return the mask of rows that satisfy `term`, a condition or else a substring."""
    operators = [match for match in _OPERATOR.finditer(term) if match.start()]
    # A column name may contain an operator, so try the longest name first.
    for match in reversed(operators):
        if column := _find_column(sheet, term[: match.start()].strip()):
            operator = _OPERATOR_ALIASES.get(match[0], match[0])
            return _match_condition(column, operator, term[match.end() :].strip())
    mask = np.zeros(sheet.snapshot.sample_count, bool)
    for column in sheet.columns:
        context.raise_if_cancelled()
        if not column.is_numeric or column.statuses is not None:
            mask |= _match_substring(column, term)
    if _OPERATOR.match(term) and not mask.any():
        raise DataError(tr("Type a column name before “{condition}”.", condition=term))
    if operators and not mask.any():
        name = term[: operators[0].start()].strip()
        raise DataError(tr("The table has no column “{name}”.", name=name))
    return mask


def _find_column(sheet: SampleSheet, name: str) -> SheetColumn | None:
    columns = [member for column in sheet.columns for member in column.members or [column]]
    if exact_match := next((column for column in columns if name in (column.name, column.title)), None):
        return exact_match
    key = normalize_label(name)
    return next((column for column in columns if normalize_label(column.name) == key), None)


def _match_substring(column: SheetColumn, text: str) -> Bools:
    if not isinstance(column.values, np.ndarray):
        return to_mask(pc.match_substring(_to_lowercase(column.values), _to_lowercase(text).as_py()))
    mask = np.zeros(len(column.values), bool)
    for codes, names in ((column.values, column.grade_names or ()), (column.statuses, get_status_texts())):
        matching_codes = [i for i, name in enumerate(names) if text.casefold() in name.casefold()]
        if matching_codes and codes is not None:
            mask |= np.isin(codes, matching_codes)
    return mask


def _match_condition(column: SheetColumn, operator: str, text: str) -> Bools:
    """Return the mask of rows for which `column operator text` holds.

    `=` with empty `text` matches missing values; they match no other condition.
    """
    values = column.values
    is_missing = np.isnan(values) if isinstance(values, np.ndarray) else to_mask(values.is_null())
    if not text and operator in _INEQUALITIES:
        raise DataError(tr("Type a number after “{condition}”.", condition=f"{column.name} {operator}"))
    if not text:
        return is_missing if operator == "=" else ~is_missing
    if operator in _INEQUALITIES:
        limit = parse_number(text.removesuffix(column.unit))
        mask: Bools = _INEQUALITIES[operator](_to_numbers(column), limit)
        return mask
    if column.grade_names is not None:
        is_equal: Bools = values == parse_grade_index(column.grade_names, text)
    elif column.is_numeric:
        number = parse_number(text.removesuffix(column.unit))
        is_equal = np.isclose(values, number, rtol=0 if number % 1 == 0 else _DISPLAY_TOLERANCE, atol=0)
    else:
        is_equal = to_mask(pc.equal(_to_lowercase(values), _to_lowercase(text)))
    return is_equal if operator == "=" else ~is_equal & ~is_missing


def parse_grade_index(names: tuple[str, ...], text: str) -> int:
    """Return the index in `names` of the grade typed as `text`, or raise `DataError`."""
    keys = [normalize_label(name) for name in names]
    if text in names:
        return names.index(text)
    if normalize_label(text) in keys:
        return keys.index(normalize_label(text))
    names_text = ", ".join(names[:12]) + ("…" if len(names) > 12 else "")
    raise DataError(tr("“{text}” is not one of the grades: {names}.", text=text, names=names_text))


def _to_numbers(column: SheetColumn) -> Array:
    """Return `column` as numbers, parsing ids and numeric grade names such as "3" to "8"."""
    if column.is_numeric:
        return column.values
    try:
        texts: Texts = column.export_values(np.arange(len(column.values)))
        numbers: Floats = texts.cast(pa.float64()).to_numpy(zero_copy_only=False)
    except pa.ArrowInvalid as error:
        raise DataError(tr("“{name}” holds text. Compare it with = or !=.", name=column.name)) from error
    return numbers


def _sort_rows(column: SheetColumn, descending: bool) -> Ints:
    """Return a stable sort order of `column`, with missing values last in both directions."""
    values = column.values
    if isinstance(values, np.ndarray):
        return np.argsort(-values if descending else values, kind="stable")
    # Sort by stem and then by length, so that s2 precedes s10.
    lower = _to_lowercase(values)
    sort_columns = {"stem": pc.utf8_rtrim(lower, "0123456789"), "size": pc.binary_length(lower)}
    table = pa.table({**sort_columns, "text": lower})
    direction = "descending" if descending else "ascending"
    order: Ints = pc.sort_indices(table, [(name, direction) for name in table.column_names]).to_numpy()
    return order.astype(np.intp)


def _to_lowercase(texts: Texts | str) -> Texts:
    return pc.utf8_lower(texts)
