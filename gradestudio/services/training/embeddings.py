"""Read access to a project's picture embedding."""

from collections.abc import Collection

import numpy as np

from gradestudio.core.arrays import Array, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.project import Column, Snapshot
from gradestudio.project.records.core import ColumnBlock
from gradestudio.project.records.pictures import has_picture


def find_embedding_block(snapshot: Snapshot) -> ColumnBlock | None:
    blocks = snapshot.list_records(ColumnBlock)
    return next((block for block in blocks if block.description.kind == "embedding"), None)


def list_embedding_columns(snapshot: Snapshot) -> list[Column]:
    """Return the columns of the embedding block by position, whatever their role."""
    if (block := find_embedding_block(snapshot)) is None:
        return []
    columns = (column for column in snapshot.list_records(Column) if column.block == block.key)
    return sorted(columns, key=lambda column: column.position)


def get_embedding_matrix(snapshot: Snapshot) -> Array | None:
    """Return the float32 embedding of each row (NaN if it has none), or None if `snapshot` has no embedding."""

    def build_matrix() -> Array | None:
        columns = [snapshot.encode_column(column)[0] for column in list_embedding_columns(snapshot)]
        return np.array(columns, np.float32).T if columns else None

    return snapshot.get_or_compute("embedding matrix", build_matrix)


def drop_unembedded_rows(
    snapshot: Snapshot, columns: Collection[Column], grades: Ints, rows: Ints
) -> tuple[Ints, tuple[str, ...]]:
    """Return `rows` without the pictures that lack the embedding among `columns`, and a note if there are any.

    Pictures are embedded in import order, so a missing embedding can reveal the grade, but no new picture lacks one.
    `grades` has an element for each row of `snapshot`. Raise `DataError` if a grade would lose all its samples.
    """
    block = find_embedding_block(snapshot)
    if (column := next((column for column in columns if block and column.block == block.key), None)) is None:
        return rows, ()
    is_unembedded = (np.isnan(snapshot.encode_column(column)[0]) & has_picture(snapshot))[rows]
    if not (count := int(is_unembedded.sum())):
        return rows, ()
    if not np.isin(grades[rows], grades[rows[~is_unembedded]]).all():
        cause = trn("{n} graded picture has no embedding yet.", "{n} graded pictures have no embedding yet.", count)
        raise DataError(f"{cause} {tr('Embed the pictures first.')}")
    note = trn(
        "{n} picture was left out, as it has no embedding yet.",
        "{n} pictures were left out, as they have no embedding yet.",
        count,
    )
    return rows[~is_unembedded], (note,)
