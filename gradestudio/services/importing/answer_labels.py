"""Reading of the columns that hold grades or scores, with one interpretation of the labels per attribute."""

from collections import defaultdict

import pyarrow.compute as pc

from gradestudio.project import Snapshot
from gradestudio.services.importing.grade_scales import (
    make_too_many_grades_error,
    read_grade_labels,
    resolve_attribute,
    resolve_attribute_name,
)
from gradestudio.services.importing.roles import GRADE_ROLES, ColumnRole, ImportSettings
from gradestudio.tables import Labels, Table, TableColumn
from gradestudio.tables.grade_labels import clear_missing_grades, resolve_grade_spellings

_MAX_DISTINCT_SCORES = 20_000


def read_answer_labels(
    table: Table, settings: ImportSettings, snapshot: Snapshot, notices: list[str]
) -> dict[str, Labels]:
    """Return the labels of every vote, score and reference column, by column name.

    Missing-value markers are blank unless the scale names them. Raise `AmbiguousTableError` for grades such as 1.1 and
    1.10.
    """
    default_name = resolve_attribute_name(table, settings, snapshot)
    attribute_columns = settings.list_attribute_columns(table)
    columns_by_attribute = defaultdict(list)
    for column in settings.list_columns(table, *GRADE_ROLES):
        columns_by_attribute[column.name if column in attribute_columns else default_name].append(column)
    order = settings.order or ()
    labels_by_column: dict[str, Labels] = {}
    for name, columns in columns_by_attribute.items():
        has_attribute_column = settings.find_column(table, ColumnRole.ATTRIBUTE)
        attributes = snapshot.attributes if has_attribute_column else [resolve_attribute(snapshot, name)]
        stored_names = [grade for attribute in attributes if not attribute.scores for grade in attribute.grade_names]
        may_be_scores = settings.scoring.find_range_spec(name) or any(attribute.scores for attribute in attributes)
        are_scores = any(
            settings.get_role(column.name) is ColumnRole.SCORE or (may_be_scores and column.kind == "number")
            for column in columns
        )
        read_labels = _read_score_labels if are_scores else read_grade_labels
        label_sets = clear_missing_grades(list(map(read_labels, columns)), [*stored_names, *order], notices)
        trailing_zeros = table.options.trailing_zeros
        if are_scores and not stored_names:
            trailing_zeros = "ignore"
        label_sets = resolve_grade_spellings(label_sets, stored_names, order, trailing_zeros)
        labels_by_column.update(zip((column.name for column in columns), label_sets, strict=True))
    return labels_by_column


def _read_score_labels(column: TableColumn) -> Labels:
    if pc.count_distinct(column.get_texts()).as_py() > _MAX_DISTINCT_SCORES:
        raise make_too_many_grades_error(column, _MAX_DISTINCT_SCORES)
    return column.to_labels(keep_markers=True)
