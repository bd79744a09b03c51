"""Operations on attributes and their grades. Each is one undo step and modifies no vote."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.core.names import make_unique_name
from gradestudio.project.change import Change
from gradestudio.project.operations.validation import validate_name
from gradestudio.project.project import Project
from gradestudio.project.records.core import MAX_GRADES, Attribute, Grade
from gradestudio.project.snapshot import Snapshot


def add_attribute(project: Project, name: str, grades: Sequence[str], ordered: bool) -> int:
    with project.begin_change(tr("Add the attribute {name}", name=name)) as change:
        attribute = create_attribute(change, name)
        scale = [Grade(key=change.allocate_key(), name=grade) for grade in grades]
        change.put_record(replace_grades(attribute, scale, ordered))
        return attribute.key


def add_default_attribute(project: Project) -> int:
    """Add an attribute with three ordered placeholder grades, and return its key."""
    name = generate_attribute_name(project.snapshot, tr("Quality"))
    return add_attribute(project, name, ("I", "II", "III"), ordered=True)


def create_attribute(change: Change, name: str) -> Attribute:
    """Return an attribute with a new key, a validated `name` and no grades. It is not stored."""
    name = validate_name(name, (attribute.name for attribute in change.before.attributes))
    return Attribute(key=change.allocate_key(), name=name, grades=())


def rename_attribute(project: Project, key: int, name: str) -> None:
    with project.begin_change(tr("Rename an attribute to {name}", name=name)) as change:
        other_names = (attribute.name for attribute in change.before.attributes if attribute.key != key)
        change.put_record(replace(change.before.get_record(Attribute, key), name=validate_name(name, other_names)))


def remove_attribute(project: Project, key: int) -> None:
    """Remove an attribute. Its votes stay in the file, and count again after an undo."""
    name = project.snapshot.get_record(Attribute, key).name
    with project.begin_change(tr("Remove the attribute {name}", name=name)) as change:
        attribute = change.before.get_record(Attribute, key)
        for other in change.before.attributes:
            if key in other.source_keys:
                raise ProjectError(tr("“{other}” follows from “{name}”. Remove it first.", other=other.name, name=name))
        if not attribute.is_derived and (column := change.before.find_reference_column(attribute)):
            change.remove_record(column)
        change.remove_record(attribute)


def add_grade(project: Project, attribute: int) -> None:
    def append_grade(change: Change, grades: list[Grade]) -> list[Grade]:
        name = generate_unique_name(tr("New grade"), (grade.name for grade in grades))
        return [*grades, Grade(key=change.allocate_key(), name=name)]

    _edit_grades(project, attribute, append_grade)


def edit_grade(project: Project, attribute: int, key: int, /, **fields: str) -> None:
    """Set a grade's `name`, `definition` or `picture`."""
    _edit_grades(project, attribute, lambda change, grades: _set_fields(grades, key, **fields))


def set_example_picture(project: Project, attribute: int, key: int, picture: bytes) -> None:
    _edit_grades(project, attribute, lambda change, grades: _set_fields(grades, key, picture=change.add_blob(picture)))


def move_grade(project: Project, attribute: int, key: int, offset: int) -> None:
    """Move a grade `offset` positions towards the worst; a negative `offset` moves it up."""

    def reorder_grades(change: Change, grades: list[Grade]) -> list[Grade]:
        index = _get_grade_index(grades, key)
        grades.insert(max(0, index + offset), grades.pop(index))
        return grades

    _edit_grades(project, attribute, reorder_grades)


def reverse_grades(project: Project, attribute: int) -> None:
    _edit_grades(project, attribute, lambda change, grades: grades[::-1])


def set_ordered(project: Project, key: int, ordered: bool) -> None:
    with project.begin_change(tr("Change the scale")) as change:
        attribute = change.before.get_record(Attribute, key)
        put_attribute(change, replace_grades(attribute, attribute.grades, ordered))


def remove_grade(project: Project, attribute_key: int, key: int, successor_key: int | None = None) -> None:
    """Remove a grade, and count its votes and references as the grade `successor_key`.

    If `successor_key` is None, they stay in the file but are not counted.
    """
    with project.begin_change(tr("Change the scale")) as change:
        attribute = change.before.get_record(Attribute, attribute_key)
        grades = list(attribute.grades)
        del grades[_get_grade_index(grades, key)]
        if len(grades) < 2:
            raise ProjectError(tr("A scale needs at least two grades."))
        if successor_key is not None:
            successor_pair = key, grades[_get_grade_index(grades, successor_key)].key
            attribute = replace(attribute, successors=(*attribute.successors, successor_pair))
        put_attribute(change, replace(attribute, grades=tuple(grades)))


def merge_grades(project: Project, attribute_key: int, keys: Sequence[int]) -> int:
    """Merge the adjacent grades `keys` into one, and return the merged attribute's key.

    A new derived attribute is created, unless `attribute_key` is already a merged scale.
    """
    with project.begin_change(tr("Merge grades")) as change:
        attribute = change.before.get_record(Attribute, attribute_key)
        indices = sorted({_get_grade_index(attribute.grades, key) for key in keys})
        if len(indices) < 2 or (attribute.ordered and indices[-1] - indices[0] >= len(indices)):
            raise ProjectError(tr("Select two or more neighbouring grades to merge."))
        if len(indices) == len(attribute.grades):
            raise ProjectError(tr("A scale needs at least two grades."))
        merged_attribute = attribute if attribute.merges else _create_merged_attribute(change, attribute)
        grades = [grade for index, grade in enumerate(merged_attribute.grades) if index not in indices]
        selected_grades = [merged_attribute.grades[index] for index in indices]
        merged_grade = Grade(
            key=change.allocate_key(),
            name=" + ".join(grade.name for grade in selected_grades),
            members=tuple(member for grade in selected_grades for member in grade.members),
        )
        grades.insert(indices[0], merged_grade)
        change.put_record(replace_grades(merged_attribute, grades, merged_attribute.ordered))
        return merged_attribute.key


def split_grade(project: Project, attribute_key: int, key: int) -> None:
    """Split the merged grade `key` into its source grades."""
    with project.begin_change(tr("Split a merged grade")) as change:
        merged_attribute = change.before.get_record(Attribute, attribute_key)
        remaining_grades = tuple(grade for grade in merged_attribute.grades if grade.key != key)
        (source,) = change.before.get_source_attributes(merged_attribute)
        change.put_record(sync_merged_scale(change, replace(merged_attribute, grades=remaining_grades), source))


def replace_grades(attribute: Attribute, grades: Sequence[Grade], ordered: bool) -> Attribute:
    """Return `attribute` with the validated `grades`, sorted by code point unless `ordered`."""
    if len(grades) > MAX_GRADES:
        raise ProjectError(
            tr(
                "{name} has {count} grades; a scale holds at most {limit}.",
                name=attribute.name,
                count=len(grades),
                limit=MAX_GRADES,
            )
        )
    validated_grades: list[Grade] = []
    for grade in grades:
        name = validate_name(grade.name, (previous.name for previous in validated_grades))
        validated_grades.append(replace(grade, name=name))
    if not ordered:
        validated_grades.sort(key=lambda grade: grade.name)
    return replace(attribute, grades=tuple(validated_grades), ordered=ordered)


def put_attribute(change: Change, attribute: Attribute) -> None:
    """Store `attribute` and update the merged scales that are derived from it."""
    change.put_record(attribute)
    for other in change.before.attributes:
        if other.merges == attribute.key:
            change.put_record(sync_merged_scale(change, other, attribute))


def sync_merged_scale(change: Change, merged_attribute: Attribute, source: Attribute) -> Attribute:
    """Return `merged_attribute` in the order of `source`, covering each source grade once."""
    merged_grades = {member: grade for grade in merged_attribute.grades for member in grade.members}
    names = {grade.name.casefold() for grade in merged_attribute.grades}
    grades: dict[int, Grade] = {}
    for grade in source.grades:
        merged_grade = merged_grades.get(grade.key)
        if merged_grade is None:
            name = grade.name
            while name.casefold() in names:
                name += "′"
            merged_grade = replace(grade, key=change.allocate_key(), name=name)
        members = grades[merged_grade.key].members if merged_grade.key in grades else ()
        grades[merged_grade.key] = replace(merged_grade, members=(*members, grade.key))
    return replace_grades(merged_attribute, list(grades.values()), source.ordered)


def _create_merged_attribute(change: Change, source: Attribute) -> Attribute:
    name = generate_attribute_name(change.before, tr("{name} (merged)", name=source.name))
    return sync_merged_scale(change, replace(create_attribute(change, name), merges=source.key), source)


def generate_attribute_name(snapshot: Snapshot, base_name: str) -> str:
    return generate_unique_name(base_name, (attribute.name for attribute in snapshot.attributes))


def generate_unique_name(base_name: str, used_names: Iterable[str]) -> str:
    """Return `base_name`, with a numeric suffix if it is in `used_names` (case-insensitive)."""
    folded_names = {name.casefold() for name in used_names}
    return make_unique_name(base_name, lambda name: name.casefold() in folded_names)


def _edit_grades(project: Project, key: int, edit: Callable[[Change, list[Grade]], list[Grade]]) -> None:
    with project.begin_change(tr("Change the scale")) as change:
        attribute = change.before.get_record(Attribute, key)
        grades = edit(change, list(attribute.grades))
        put_attribute(change, replace_grades(attribute, grades, attribute.ordered))


def _set_fields(grades: list[Grade], key: int, **fields: str) -> list[Grade]:
    index = _get_grade_index(grades, key)
    grades[index] = replace(grades[index], **fields)
    return grades


def _get_grade_index(grades: Sequence[Grade], key: int) -> int:
    for index, grade in enumerate(grades):
        if grade.key == key:
            return index
    raise ProjectError(tr("That is no longer part of the project."))
