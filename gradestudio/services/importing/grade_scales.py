"""Planning of a grade scale from the stored grades, the table's grades and the user's order."""

from collections.abc import Sequence

import numpy as np
import pyarrow.compute as pc

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Grade, Snapshot
from gradestudio.project.operations.scales import replace_grades
from gradestudio.project.records.core import MAX_GRADES
from gradestudio.services.importing.findings import ImportFindings, ValueDifference
from gradestudio.services.importing.roles import ALL_ATTRIBUTES, ColumnRole, ImportSettings
from gradestudio.tables import Labels, Table, TableColumn, normalize_label
from gradestudio.tables.text import format_name_list, quote_text

NEW_KEY = 0
"""The placeholder key of a planned record that is not stored yet."""

BLANK = -1
CANNOT_JUDGE = -2
"""`BLANK` and `CANNOT_JUDGE` are special answer codes; other codes are indices on the scale."""

_MAX_SPELLINGS_PER_GRADE = 16


class GradeOrderRequiredError(TableError):
    """The table adds a grade to an ordered scale, and no new order was specified."""


def read_grade_labels(column: TableColumn) -> Labels:
    """Return `column` as grade labels; raise `TableError` for too many or infinite grades.

    Distinct values are counted first, so that a measurement column is rejected without encoding it.
    """
    spelling_count = pc.count_distinct(column.get_texts()[:100_000]).as_py()
    labels = column.to_labels(keep_markers=True) if spelling_count <= _MAX_SPELLINGS_PER_GRADE * MAX_GRADES else None
    if labels is None or len(exclude_cannot_judge(labels.names)) > MAX_GRADES:
        raise make_too_many_grades_error(column, MAX_GRADES)
    if column.kind == "number" and (infinite_labels := {"inf", "-inf"} & {*map(normalize_label, labels.names)}):
        raise TableError(
            tr(
                "Column {column} holds {value}, which is infinite and no grade.",
                column=quote_text(column.name),
                value=quote_text(min(infinite_labels)),
            )
        )
    return labels


def make_too_many_grades_error(column: TableColumn, limit: int) -> TableError:
    return TableError(
        tr(
            "Column {column} holds more than {limit} different grades, which is the limit. Is it a measurement?",
            column=quote_text(column.name),
            limit=limit,
        )
    )


def exclude_cannot_judge(names: Sequence[str]) -> list[str]:
    return [name for name in names if not _is_cannot_judge(name)]


def _is_cannot_judge(name: str) -> bool:
    return normalize_label(name) in (normalize_label("cannot judge"), normalize_label(tr("cannot judge")))


def encode_grade_names(attribute: Attribute, names: Sequence[str]) -> Ints:
    """Return the code of each of `names`, followed by `BLANK` so that label code -1 maps to it."""
    index_by_key = {normalize_label(grade.name): index for index, grade in enumerate(attribute.grades)}
    codes = [
        CANNOT_JUDGE if _is_cannot_judge(name) else index_by_key.get(normalize_label(name), BLANK) for name in names
    ]
    return np.array([*codes, BLANK], dtype=np.int32)


def resolve_attribute_name(table: Table, settings: ImportSettings, snapshot: Snapshot) -> str:
    """Return the name of the attribute that the grades belong to if no column specifies it."""
    if settings.attribute and settings.attribute.strip():
        return settings.attribute.strip()
    base_attributes = snapshot.base_attributes
    if len(base_attributes) == 1 and not settings.list_attribute_columns(table):
        return base_attributes[0].name
    column = settings.find_column(table, ColumnRole.GRADE) or settings.find_column(table, ColumnRole.SCORE)
    if ALL_ATTRIBUTES in settings.scoring.range_specs and not settings.find_column(table, ColumnRole.VOTES):
        column = column or settings.find_column(table, ColumnRole.REFERENCE)
    return (column and column.name) or "grade"


def resolve_attribute(snapshot: Snapshot, name: str) -> Attribute:
    """Return the stored attribute called `name`, or a new attribute without grades."""
    key = normalize_label(name)
    matches = (attribute for attribute in snapshot.attributes if normalize_label(attribute.name) == key)
    return next(matches, Attribute(key=NEW_KEY, name=name, grades=()))


def merge_grades(attribute: Attribute, names: Sequence[str]) -> dict[str, Grade]:
    """Return the grades of `attribute` and then the new ones in `names`, by normalized label."""
    grades = {normalize_label(grade.name): grade for grade in attribute.grades}
    for name in exclude_cannot_judge(names):
        grades.setdefault(normalize_label(name), Grade(key=NEW_KEY, name=name))
    return grades


def plan_scale(
    old_attribute: Attribute,
    names: Sequence[str],
    order: Sequence[str] | None,
    expert_count: int,
    findings: ImportFindings,
) -> Attribute:
    """Return `old_attribute` extended with the grades in `names`, arranged by `order`.

    A new scale needs two grades, or one if `expert_count` exceeds 1 (a unanimous panel).
    """
    grades = merge_grades(old_attribute, names)
    if order:
        new_attribute = replace_grades(old_attribute, _order_grades(grades, order), ordered=True)
    elif order is None and old_attribute.ordered:
        if new_names := [grade.name for grade in grades.values() if grade.key == NEW_KEY]:
            raise GradeOrderRequiredError(
                tr(
                    "The ordered scale of {attribute} has no place for {grades}. "
                    "Give the order of all grades, best first.",
                    attribute=quote_text(old_attribute.name),
                    grades=format_name_list(new_names),
                )
            )
        return old_attribute
    else:
        new_attribute = replace_grades(old_attribute, list(grades.values()), ordered=False)
    if old_attribute.key == NEW_KEY and len(new_attribute.grades) < (1 if expert_count > 1 else 2):
        raise _make_too_few_grades_error(new_attribute)
    existing_grades = tuple(grade for grade in new_attribute.grades if grade.key != NEW_KEY)
    if old_attribute.ordered and (not new_attribute.ordered or existing_grades != old_attribute.grades):
        findings.add_difference(
            ValueDifference(
                tr("The order of {attribute}", attribute=quote_text(old_attribute.name)),
                format_name_list(old_attribute.grade_names),
                format_name_list(new_attribute.grade_names) if new_attribute.ordered else tr("no order"),
            )
        )
    return new_attribute


def _order_grades(grades: dict[str, Grade], order: Sequence[str]) -> list[Grade]:
    ordered_grades: dict[str, Grade] = {}
    for name in order:
        key = normalize_label(name)
        if key in ordered_grades:
            raise TableError(tr("The order names {grade} twice.", grade=quote_text(name)))
        if not key or _is_cannot_judge(name):
            raise TableError(tr("The order names {grade}, which is no grade.", grade=quote_text(name)))
        ordered_grades[key] = grades.get(key) or Grade(key=NEW_KEY, name=name)
    if missing_names := [grade.name for key, grade in grades.items() if key not in ordered_grades]:
        raise TableError(
            tr("The order leaves out {grades}. Name every grade in it.", grades=format_name_list(missing_names))
        )
    return list(ordered_grades.values())


def _make_too_few_grades_error(attribute: Attribute) -> TableError:
    name = quote_text(attribute.name)
    if not attribute.grades:
        return TableError(tr("The table holds no grade for {attribute}.", attribute=name))
    return TableError(
        tr(
            "{attribute} has only one grade, {grade}, and a scale needs at least two. "
            "Check the column of grades, or name the other grades in the order.",
            attribute=name,
            grade=quote_text(attribute.grades[0].name),
        )
    )
