"""Assignment of the roles Group and Note to a table's identifier columns, or of a question where that is unclear."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr, trn
from gradestudio.methods import dependence
from gradestudio.project.storage.cells import Values
from gradestudio.services.identifiers.detection import Identifier, detect_identifier
from gradestudio.services.identifiers.names import match_identifier_name
from gradestudio.services.importing.findings import ColumnQuestion, ExcludedColumn, ImportFindings
from gradestudio.services.importing.leakage import LeakageTarget, detect_target_leakage, list_sample_grades
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.services.importing.samples import InconsistentSampleError, TableSamples
from gradestudio.tables import TableColumn
from gradestudio.tables.text import quote_text


def assign_identifier_roles(
    samples: TableSamples,
    settings: ImportSettings,
    exempt_headers: Collection[str],
    targets: Sequence[LeakageTarget],
    findings: ImportFindings,
) -> ImportSettings:
    """Return `settings` with a role for each new identifier column that has none, and record why in `findings`.

    A column that needs the user's answer is provisionally a note.
    """
    grade_sets = list_sample_grades(targets, len(samples))
    identifiers = {}
    for column in samples.table.columns:
        if column.name in settings.columns or column.name in settings.forced_features or column.name in exempt_headers:
            continue
        values = _read_sample_values(column, samples)
        identifier = None if values is None else detect_identifier(column.name, column.unit, values, grade_sets)
        # A row counter in a sorted file needs no question: the check for target leakage excludes it.
        if identifier and (identifier.is_certain or not detect_target_leakage({column.name: values}, targets)):
            identifiers[column.name] = identifier
    for name, identifier in identifiers.items():
        is_confounded = identifier.grade_dependence.is_significant and any(
            dependence.is_confounded_with_grade(identifier.groups, grades) for grades in grade_sets
        )
        findings.detected_roles[name] = _select_role(name, identifier, is_confounded, findings)
    return replace(settings, columns={**settings.columns, **findings.detected_roles})


def _read_sample_values(column: TableColumn, samples: TableSamples) -> Values | None:
    """Return one value per sample, or None if `column` is empty or varies within a sample."""
    if column.kind == "empty":
        return None
    values = column.get_texts() if column.kind == "text" or (column.numeric_code and not column.unit) else None
    if values is None:
        try:
            values = column.to_numbers()
        except TableError:  # Lots such as 7, 8 and 8b are text. In a measurement, `read_columns` reports the cell.
            if match_identifier_name(column.name) is None:
                return None
            values = column.get_texts()
    with suppress(InconsistentSampleError):
        return samples.reduce_to_samples(column, values)
    return None


def _select_role(name: str, identifier: Identifier, is_confounded: bool, findings: ImportFindings) -> ColumnRole:
    column, description = quote_text(name), identifier.kind.description
    group_count = len(np.unique(identifier.groups[~np.isnan(identifier.groups)]))
    can_group = identifier.is_repeated and not is_confounded and dependence.has_enough_groups(identifier.groups)
    roles = (ColumnRole.GROUP, ColumnRole.FEATURE, ColumnRole.NOTE)
    if not identifier.is_certain and not identifier.is_repeated:
        text = tr("{column} looks like a serial number, yet it predicts the grade. Is it a measurement?", column=column)
        findings.questions.append(ColumnQuestion(name, text, roles[1:]))
    elif not identifier.is_certain:
        text = tr(
            "Samples with the same {column} mostly have the same grade. If it names a lot or an object, it is a "
            "group; if new samples will have the same values, it is a feature.",
            column=column,
        )
        findings.questions.append(ColumnQuestion(name, text, roles))
    elif can_group:
        reason = trn(
            "{column} is a group, not a feature, as {how}: its {n} group is never split in testing.",
            "{column} is a group, not a feature, as {how}: its {n} groups are never split in testing.",
            group_count,
            column=column,
            how=description,
        )
        findings.excluded_columns.append(ExcludedColumn(name, reason, is_note=False, can_keep=True))
        return ColumnRole.GROUP
    elif identifier.is_repeated and identifier.grade_dependence.is_significant:
        text = tr(
            "The grade depends on {column}, which has too few values to tell its effect from that of the grades. "
            "As a group it gives cautious figures; as a note or a feature, figures that hold only for these values.",
            column=column,
        )
        findings.questions.append(ColumnQuestion(name, text, roles))
    else:
        reason = tr("{column} is a note, not a feature, as {how}.", column=column, how=description)
        findings.excluded_columns.append(ExcludedColumn(name, reason, is_note=True, can_keep=True))
    return ColumnRole.NOTE
