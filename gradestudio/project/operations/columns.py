"""Operations on columns. Each is one undo step."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.project.operations.validation import validate_answer, validate_name
from gradestudio.project.project import Project
from gradestudio.project.records.core import Attribute, Column
from gradestudio.project.snapshot import Snapshot

type EditableRole = Literal["feature", "note", "group"]
"""The roles between which the user can switch a column."""


def add_column(project: Project, name: str, unit: str, role: EditableRole, is_text: bool) -> None:
    with project.begin_change(tr("Add the column {column}", column=name)) as change:
        name = _validate_column_name(change.before, name)
        no_values = pa.array([], pa.string()) if is_text else np.empty(0)
        change.add_column(name, role, np.empty(0, int), no_values, unit=unit.strip())


def add_reference(project: Project, attribute_key: int) -> None:
    """Add an empty reference column to the attribute, unless it has one."""
    with project.begin_change(tr("Change a reference")) as change:
        attribute = change.before.get_record(Attribute, attribute_key)
        validate_answer(attribute, None)
        if not change.before.find_reference_column(attribute):
            no_keys = np.empty(0, int)
            change.add_column("reference", "reference", no_keys, np.empty(0), attribute=attribute.key)


def edit_column(
    project: Project, key: int, *, name: str | None = None, unit: str | None = None, role: EditableRole | None = None
) -> None:
    old_name = project.snapshot.get_record(Column, key).name
    with project.begin_change(tr("Change the column {column}", column=old_name)) as change:
        column = change.before.get_record(Column, key)
        if name is not None:
            column = replace(column, name=_validate_column_name(change.before, name, key))
        if unit is not None:
            column = replace(column, unit=unit.strip())
        if role and (role != column.role or role == "feature"):
            column = replace(column, role=role, role_origin="user")
        change.put_record(column)


def set_banned(project: Project, keys: Sequence[int], is_banned: bool) -> None:
    """Exclude the features with `keys` from all learning, or allow them again."""
    with project.begin_change(tr("Ban features") if is_banned else tr("Allow features")) as change:
        for key in keys:
            change.put_record(replace(change.before.get_record(Column, key), is_banned=is_banned))


def set_cost(project: Project, keys: Sequence[int], cost: float | None) -> None:
    """Set the measurement `cost` of the features with `keys`; None means unknown."""
    if cost is not None and not 0 <= cost <= 1e15:
        raise ProjectError(tr("A cost must be from 0 to 1e15."))
    with project.begin_change(tr("Change a cost")) as change:
        for key in keys:
            change.put_record(replace(change.before.get_record(Column, key), cost=cost))
        change.is_data = False  # No metric depends on costs, so runs do not become stale.


def delete_column(project: Project, key: int) -> None:
    name = project.snapshot.get_record(Column, key).name
    with project.begin_change(tr("Delete the column {column}", column=name)) as change:
        change.remove_record(change.before.get_record(Column, key))


def _validate_column_name(snapshot: Snapshot, name: str, excluded_key: int = 0) -> str:
    other_names = (column.name for column in snapshot.list_records(Column) if column.key != excluded_key)
    return validate_name(name, [*other_names, "id"])
