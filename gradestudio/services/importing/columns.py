"""Planning of the feature, note and group columns that an import writes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from msgspec.structs import replace

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Column, Snapshot
from gradestudio.project.storage.cells import Texts, Values
from gradestudio.services.importing.column_names import make_unique_column_name
from gradestudio.services.importing.findings import ExcludedColumn, ImportFindings, ValueDifference
from gradestudio.services.importing.grade_scales import NEW_KEY
from gradestudio.services.importing.roles import FEATURE_ROLES, ColumnRole, ImportSettings
from gradestudio.services.importing.samples import InconsistentSampleError, TableSamples, is_present
from gradestudio.tables import TableColumn, normalize_label
from gradestudio.tables.labels import match_labels, normalize_column_name
from gradestudio.tables.text import quote_text
from gradestudio.tables.units import split_unit

_MAX_CATEGORY_LEVELS = 1000
_MIN_IDENTIFIER_COUNT = 8
_MAX_EXACT_DIGITS = 15
_RELATIVE_TOLERANCE = 1e-14
"""Spreadsheets keep 15 digits, so values that differ by less than this are treated as equal."""


@dataclass(frozen=True, eq=False)
class ParsedColumn:
    """A table column's values, and the new or stored project column (`record`) they belong to."""

    header: str
    record: Column
    values: Values
    """One value per sample of the table."""


@dataclass(frozen=True, eq=False)
class PlannedColumn:
    """The cells of one project column that an import will write."""

    record: Column
    sample_indices: Ints
    values: Values
    """One value per element of `sample_indices`."""


def read_columns(
    samples: TableSamples, settings: ImportSettings, snapshot: Snapshot, findings: ImportFindings, context: TaskContext
) -> list[ParsedColumn]:
    """Return the feature, note and group columns, and record the excluded ones in `findings`."""
    sources = settings.list_columns(samples.table, *FEATURE_ROLES, ColumnRole.NOTE, ColumnRole.GROUP)
    stored_by_header = match_stored_columns(sources, snapshot)
    columns = []
    for index, source in enumerate(sources):
        context.report_progress(index / len(sources))
        name = quote_text(source.name)
        stored_column = stored_by_header.get(source.name)
        if source.kind == "empty" and not (stored_column and _has_stored_level(source, stored_column, snapshot)):
            reason = tr("{column} is left out: it is empty.", column=name)
            findings.excluded_columns.append(ExcludedColumn(source.name, reason, is_note=False, can_keep=False))
            continue
        try:
            columns.append(_read_column(source, stored_column, samples, settings, snapshot, findings))
        except InconsistentSampleError as error:
            if not (settings.has_row_per_vote or samples.has_repeat_scans):
                raise
            if settings.get_role(source.name) is ColumnRole.GROUP:
                raise TableError(tr("{where} A sample belongs to only one group.", where=error.location)) from error
            reason = tr("{column} is left out: it varies between the rows of a sample.", column=name)
            findings.excluded_columns.append(ExcludedColumn(source.name, reason, is_note=False, can_keep=False))
    return columns


def is_category_column(source: TableColumn, settings: ImportSettings) -> bool:
    """Return whether the new feature `source` is text. Zero-padded integers are, unless the user forces numbers."""
    if code := source.numeric_code:
        return len(code) > _MAX_EXACT_DIGITS or not (source.unit or source.name in settings.forced_features)
    return source.kind == "text"


def _has_stored_level(source: TableColumn, stored_column: Column, snapshot: Snapshot) -> bool:
    """Return whether `source` holds a level of `stored_column`, which may look like a missing value: NA."""
    levels = snapshot.encode_column(stored_column)[1] if stored_column.is_text else ()
    return max(match_labels(source.to_labels().names, levels), default=-1) >= 0


def match_stored_columns(sources: Sequence[TableColumn], snapshot: Snapshot) -> dict[str, Column]:
    """Map each header to its stored column, matching by name and then by name without unit."""
    stored_columns = [column for column in snapshot.list_records(Column) if column.role in ("feature", "note", "group")]
    matches: dict[str, Column] = {}
    for make_key in (str, normalize_column_name, lambda name: normalize_column_name(split_unit(name)[0])):
        matched_keys = {column.key for column in matches.values()}
        unmatched_columns = [column for column in stored_columns if column.key not in matched_keys]
        if not unmatched_columns:
            break
        headers = [source.name for source in sources if source.name not in matches]
        key_counts = Counter(make_key(name) for name in (*headers, *(column.name for column in unmatched_columns)))
        by_key = {make_key(column.name): column for column in unmatched_columns}
        for header in headers:
            if key_counts[key := make_key(header)] == 2 and key in by_key:
                matches[header] = by_key[key]
    return matches


def _read_column(
    source: TableColumn,
    stored_column: Column | None,
    samples: TableSamples,
    settings: ImportSettings,
    snapshot: Snapshot,
    findings: ImportFindings,
) -> ParsedColumn:
    role, is_forced_feature = settings.get_role(source.name), source.name in settings.forced_features
    if stored_column:
        _check_compatible(source, stored_column, role)
        record = replace(stored_column, unit=stored_column.unit or ("" if stored_column.is_text else source.unit))
    else:
        is_text = role is not ColumnRole.FEATURE or is_category_column(source, settings)
        if is_text and role is ColumnRole.FEATURE and source.numeric_code:
            fields = {"column": quote_text(source.name), "code": quote_text(source.numeric_code)}
            findings.notices.append(tr("{column} holds codes such as {code}, which stay text.", **fields))
        # Exports reserve the name "id" for the sample ids.
        name = make_unique_column_name(source.name, ["id"])
        unit = "" if is_text else source.unit
        record = Column(key=NEW_KEY, name=name, role="feature", is_text=is_text, unit=unit)
    if role in (ColumnRole.NOTE, ColumnRole.GROUP):
        record = replace(record, role="note" if role is ColumnRole.NOTE else "group")
        if source.name in findings.detected_roles or role is ColumnRole.GROUP:
            record = replace(record, role_origin="detected" if source.name in findings.detected_roles else "default")
    elif is_forced_feature:
        record = replace(record, role="feature", role_origin="user")
    elif role is ColumnRole.CATEGORY and record.role == "feature":
        record = replace(record, role_origin="user")

    if not record.is_text:
        return ParsedColumn(source.name, record, samples.reduce_to_samples(source, source.to_numbers()))
    if record.role == "feature" and not (stored_column or is_forced_feature) and _is_identifier_like(source, samples):
        reason = tr(
            "{column} is a note, not a feature: it has too many different values for a category.",
            column=quote_text(source.name),
        )
        record = replace(record, role="note")
        values = samples.reduce_to_samples(source, source.get_texts())
        findings.excluded_columns.append(ExcludedColumn(source.name, reason, is_note=True, can_keep=True))
        return ParsedColumn(source.name, record, values)
    # Also normalize a stored category whose role has changed to note or group.
    if record.role == "feature" or (stored_column and not _is_identifier_like(source, samples)):
        texts = _normalize_levels(source, snapshot.encode_column(stored_column)[1] if stored_column else ())
    else:
        texts = source.get_texts()
    return ParsedColumn(source.name, record, samples.reduce_to_samples(source, texts))


def _check_compatible(source: TableColumn, stored_column: Column, role: ColumnRole) -> None:
    """Raise `TableError` if the unit or type of `source` conflicts with `stored_column`."""
    if source.unit and stored_column.unit and normalize_label(source.unit) != normalize_label(stored_column.unit):
        raise TableError(
            tr(
                "Column {column} is in {unit}, but the project has {stored} in {stored_unit}. "
                "Convert the values, or rename the column.",
                column=quote_text(source.name),
                unit=source.unit,
                stored=quote_text(stored_column.name),
                stored_unit=stored_column.unit,
            )
        )
    if role is ColumnRole.CATEGORY and not stored_column.is_text:
        raise TableError(
            tr(
                "The project has {column} as a number. Delete it there to import it as a category.",
                column=quote_text(stored_column.name),
            )
        )


def _is_identifier_like(source: TableColumn, samples: TableSamples) -> bool:
    """Return whether `source` has too many distinct values to be a category."""
    texts = source.get_texts()
    distinct_count: int = pc.count_distinct(texts).as_py()
    filled_count: int = min(len(samples), len(texts) - texts.null_count)
    return distinct_count > _MAX_CATEGORY_LEVELS or distinct_count >= max(_MIN_IDENTIFIER_COUNT, 0.9 * filled_count)


def _normalize_levels(source: TableColumn, stored_levels: Sequence[str]) -> Texts:
    """Return the category values of `source`, using the spellings in `stored_levels`."""
    codes, names = source.to_labels()
    matches = zip(names, match_labels(names, stored_levels), strict=True)
    levels = pa.array([stored_levels[index] if index >= 0 else name for name, index in matches], pa.string())
    normalized_texts = levels.take(pa.array(codes, mask=codes < 0))
    if not stored_levels:
        return normalized_texts
    original_texts = source.get_texts()
    is_stored = pc.is_in(original_texts, value_set=pa.array(stored_levels, pa.string()))
    return pc.if_else(is_stored, original_texts, normalized_texts)


def plan_column(
    column: ParsedColumn, samples: TableSamples, snapshot: Snapshot, findings: ImportFindings
) -> PlannedColumn:
    """Return the cells of `column` that are new or changed, and record changes in `findings`.

    A blank cell never erases a stored value.
    """
    record, values = column.record, column.values
    if record.key == NEW_KEY or not len(samples.matched_indices):
        return PlannedColumn(record, samples.all_indices, values)
    old_values = samples.take_stored_values(snapshot.cells[record.key])
    if record.is_text:
        is_equal = np.asarray(pc.equal(values, old_values).fill_null(False), dtype=bool)
    else:
        is_equal = np.isclose(values, old_values, rtol=_RELATIVE_TOLERANCE, atol=0)
    needs_write = is_present(values) & ~is_equal

    def format_value(cells: Values, index: int) -> str:
        return quote_text(cells[index].as_py()) if record.is_text else f"{cells[index]:.15g}"

    findings.add_differences(
        np.flatnonzero(needs_write & is_present(old_values)),
        lambda index: ValueDifference(
            tr("{column} of sample {id}", column=quote_text(record.name), id=samples.format_id(index)),
            format_value(old_values, index),
            format_value(values, index),
        ),
    )
    sample_indices = np.flatnonzero(needs_write)
    return PlannedColumn(record, sample_indices, values.take(sample_indices))
