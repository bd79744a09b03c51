"""Conversion of the features that leak the grade into note columns."""

from collections.abc import Collection
from copy import replace

import numpy as np
import pyarrow as pa

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_fixed
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.storage.cells import Values
from gradestudio.services.blocks import get_block_members, list_spectra
from gradestudio.services.importing.attributes import PlannedGrading
from gradestudio.services.importing.columns import ParsedColumn
from gradestudio.services.importing.findings import ExcludedColumn, ImportFindings
from gradestudio.services.importing.grade_scales import NEW_KEY
from gradestudio.services.importing.laboratory import explain_assays
from gradestudio.services.importing.leakage import LeakageTarget, detect_target_leakage, find_score_correlates
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.services.importing.samples import TableSamples
from gradestudio.tables.labels import normalize_column_name
from gradestudio.tables.text import quote_text


def convert_leaking_features_to_notes(
    columns: list[ParsedColumn],
    grading: PlannedGrading,
    samples: TableSamples,
    settings: ImportSettings,
    snapshot: Snapshot,
    findings: ImportFindings,
    channel_headers: Collection[str],
) -> list[ParsedColumn]:
    """Return `columns` with leaking features as notes, plus any stored features that leak.

    A stored feature has already passed the check or was forced by the user, so it is checked again only if the table
    adds a new attribute or the first spectrum. The channels of a spectrum, here `channel_headers`, are measurements and
    are not checked.
    """
    adds_attribute = any(planned.attribute.key == NEW_KEY for planned in grading.attributes)
    stored_columns = _read_stored_features(columns, samples, snapshot) if adds_attribute else []
    if not adds_attribute and channel_headers and not list_spectra(snapshot):
        stored_columns = _read_stored_features(columns, samples, snapshot)
        stored_columns = [column for column in stored_columns if column.record.role_origin != "user"]
    candidates = {
        column.header: column
        for column in (*columns, *stored_columns)
        if column.record.role == "feature"
        and column.header not in settings.forced_features
        and column.header not in channel_headers
        and (adds_attribute or column.record.key == NEW_KEY or column in stored_columns)
    }
    if not candidates:
        return columns
    values = {
        column.header: column.values
        for column in (*columns, *stored_columns)
        if column.header in candidates or not (column.record.is_text or column.header in channel_headers)
    }
    reasons = detect_target_leakage(values, grading.leakage_targets)
    new_names = {name for name, column in candidates.items() if column.record.key == NEW_KEY}
    if new_names and len(samples.matched_indices):
        targets = list_stored_targets(samples, snapshot)
        stored_reasons = detect_target_leakage(values, targets) | _detect_expert_columns(columns, snapshot)
        reasons = {name: reason for name, reason in stored_reasons.items() if name in new_names} | reasons

    assay_reasons = {}
    if (channel_headers or list_spectra(snapshot)) and (
        references := _list_reference_scores(grading, samples, settings, snapshot)
    ):
        assay_reasons = explain_assays({name: values[name] for name in candidates if name not in reasons}, references)

    def convert_to_note(column: ParsedColumn) -> ParsedColumn:
        reason = assay_reasons.get(column.header) or tr(
            "{column} is a note, not a feature, as it leaks the grade: {how}.",
            column=quote_text(column.header),
            how=reasons[column.header],
        )
        findings.excluded_columns.append(ExcludedColumn(column.header, reason, True, column in columns))
        return replace(column, record=replace(column.record, role="note"))

    leaking_names = (reasons.keys() & candidates.keys()) | assay_reasons.keys()
    remaining_values = {name: values[name] for name in candidates if name not in leaking_names}
    for name, correlation in find_score_correlates(remaining_values, grading.leakage_targets).items():
        findings.suspected_features[name] = tr(
            "{column} follows the score almost exactly (r = {correlation}). If it comes from the same analysis, and "
            "new samples will lack it, make it a note or ban it.",
            column=quote_text(name),
            correlation=format_fixed(correlation, 2),
        )
    all_columns = [*columns, *(column for column in stored_columns if column.header in leaking_names)]
    return [convert_to_note(column) if column.header in leaking_names else column for column in all_columns]


def _list_reference_scores(
    grading: PlannedGrading, samples: TableSamples, settings: ImportSettings, snapshot: Snapshot
) -> list[Floats]:
    """Return the new and the stored reference values of the score attributes, with one value for each of `samples`.

    The scores of a grade column that names no expert count as references here.
    """
    references = []
    grade_column = None if settings.has_row_per_vote else settings.find_column(samples.table, ColumnRole.GRADE)
    if grade_column and all(planned.attribute.scores for planned in grading.attributes):
        rows = np.flatnonzero(samples.sample_indices >= 0)
        references.append(np.full(len(samples), np.nan))
        references[-1][samples.sample_indices[rows]] = grade_column.get_valid_numbers()[rows]
    for planned in grading.attributes:
        if planned.reference and planned.encoding.scores is not None:
            references.append(np.full(len(samples), np.nan))
            references[-1][planned.reference.sample_indices] = planned.encoding.scores[planned.reference.codes]
    return references + [
        samples.take_stored_values(snapshot.get_reference_values(attribute))
        for attribute in snapshot.attributes
        if attribute.scores and snapshot.find_reference_column(attribute)
    ]


def _read_stored_features(columns: list[ParsedColumn], samples: TableSamples, snapshot: Snapshot) -> list[ParsedColumn]:
    if not len(samples.matched_indices):
        return []
    skipped_keys = {*(column.record.key for column in columns), *get_block_members(snapshot)}
    return [
        ParsedColumn(feature.name, feature, samples.take_stored_values(snapshot.cells[feature.key]))
        for feature in snapshot.features
        if feature.key not in skipped_keys
    ]


def list_stored_targets(samples: TableSamples, snapshot: Snapshot) -> list[LeakageTarget]:
    """Return the grades that `snapshot` has for `samples`."""
    attributes = snapshot.attributes if len(samples.matched_indices) else ()
    return [target for attribute in attributes for target in _build_stored_targets(attribute, samples, snapshot)]


def _build_stored_targets(attribute: Attribute, samples: TableSamples, snapshot: Snapshot) -> list[LeakageTarget]:
    """Return the stored votes and references of `attribute`, indexed by the table's samples."""
    sample_indices = np.full(snapshot.sample_count, -1)
    sample_indices[samples.project_rows[samples.matched_indices]] = samples.matched_indices
    votes = snapshot.get_votes(attribute).select_countable()
    return [
        LeakageTarget(attribute.grade_names, sample_indices[votes.samples], votes.grades),
        LeakageTarget(attribute.grade_names, sample_indices, snapshot.get_reference_grades(attribute)),
    ]


def _detect_expert_columns(columns: list[ParsedColumn], snapshot: Snapshot) -> dict[str, str]:
    """Return a reason for each column that has an expert's name and contains only grades.

    Such columns occur when a table is imported again without its roles.
    """
    experts = {normalize_column_name(expert.name) for expert in snapshot.experts}
    grades = {normalize_column_name(name) for attribute in snapshot.attributes for name in attribute.grade_names}

    def contains_only_grades(values: Values) -> bool:
        distinct_values = pa.array(values, from_pandas=True).drop_null().unique()[: len(grades) + 1]
        return {normalize_column_name(str(value)) for value in distinct_values.to_pylist()} <= grades

    return {
        column.header: tr("it holds an expert's votes")
        for column in columns
        if normalize_column_name(column.header) in experts and contains_only_grades(column.values)
    }
