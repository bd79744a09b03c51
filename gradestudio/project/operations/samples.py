"""Operations on samples and their cells. Each is one undo step."""

from itertools import count, islice

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr, trn
from gradestudio.project.operations.validation import get_sample_row, validate_answer
from gradestudio.project.project import Project
from gradestudio.project.records.core import Attribute, Column
from gradestudio.project.snapshot import Snapshot


def set_cell(project: Project, sample: int, column_key: int, value: float | str | None) -> None:
    """Set one sample's feature, note, group or reference to `value`; None means missing."""
    name = project.snapshot.get_record(Column, column_key).name
    with project.begin_change(tr("Edit {column}", column=name)) as change:
        column = change.before.get_record(Column, column_key)
        row = get_sample_row(change.before, sample)
        old_values = change.before.cells[column_key][row : row + 1]
        if column.is_text:
            new_values = pa.array([value or None], pa.string())
            is_unchanged = new_values.equals(old_values)
        else:
            new_values = np.array([value], dtype=float)
            if np.isinf(new_values[0]):
                raise ProjectError(tr("{column} cannot be infinite.", column=name))
            is_unchanged = np.array_equal(new_values, old_values, equal_nan=True)
        if not is_unchanged:
            change.write_column(column, np.array([sample]), new_values)


def set_reference(project: Project, attribute_key: int, sample: int, value: float | None) -> None:
    """Set a sample's reference to `value`: a grade key, a score, or None for missing."""
    with project.begin_change(tr("Change a reference")) as change:
        attribute = change.before.get_record(Attribute, attribute_key)
        validate_answer(attribute, value)
        new_values, keys = np.array([value], float), np.array([sample])
        old_values = change.before.get_reference_values(attribute)[[get_sample_row(change.before, sample)]]
        if np.array_equal(new_values, old_values, equal_nan=True):
            return
        if column := change.before.find_reference_column(attribute):
            change.write_column(column, keys, new_values)
        else:
            change.add_column("reference", "reference", keys, new_values, attribute=attribute.key)


def add_sample(project: Project) -> int:
    """Append a sample, and return its key."""
    with project.begin_change(tr("Add a sample")) as change:
        return int(change.add_samples(pa.array(generate_sample_ids(change.before, 1)))[0])


def generate_sample_ids(snapshot: Snapshot, id_count: int) -> list[str]:
    """Return `id_count` unused ids that continue the last sample's numbering: A-07, A-08."""
    ids = snapshot.ids
    last_id = ids[-1].as_py() if len(ids) else ""
    prefix = last_id.rstrip("0123456789")
    digits = last_id[len(prefix) :]
    if not 0 < len(digits) < 19:
        prefix, digits = "", str(len(ids))
    used_ids = set(ids.filter(pc.starts_with(ids, prefix)).to_pylist())
    candidate_ids = (f"{prefix}{number:0{len(digits)}}" for number in count(int(digits) + 1))
    return list(islice((sample_id for sample_id in candidate_ids if sample_id not in used_ids), id_count))


def rename_sample(project: Project, sample: int, new_id: str) -> None:
    with project.begin_change(tr("Rename a sample to {id}", id=new_id)) as change:
        if not new_id.strip():
            raise ProjectError(tr("A sample needs an id."))
        ids = pa.array([new_id], pa.string())
        existing_row = change.before.find_rows(ids)[0]
        if existing_row < 0:
            change.write_ids(np.array([sample]), ids)
        elif existing_row != get_sample_row(change.before, sample):
            raise ProjectError(tr("Another sample already has the id {id}.", id=new_id))


def delete_samples(project: Project, samples: Ints) -> None:
    """Delete `samples` by key. Their votes stay in the file, and count again after an undo."""
    with project.begin_change(trn("Delete {n} sample", "Delete {n} samples", len(samples))) as change:
        change.remove_samples(samples)
