"""The embedding block of a project: computing it in resumable batches, storing it and reading it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskCancelledError, TaskContext
from gradestudio.methods.embedding.layout import EMBEDDING_SIZE
from gradestudio.project import Change, Column, Project, Snapshot
from gradestudio.project.records.core import BlockDescription, ColumnBlock, find_keys
from gradestudio.project.records.pictures import has_picture
from gradestudio.services.pictures.backbone import BACKBONE_SHA256, require_backbone
from gradestudio.services.pictures.embedding import EMBEDDING_FEATURE_NAMES, EMBEDDING_NAME, embed_picture
from gradestudio.services.pictures.features import map_in_parallel
from gradestudio.services.samples.summaries import get_picture_hash
from gradestudio.services.training.embeddings import find_embedding_block, list_embedding_columns

_BATCH_SIZE = 512
"""The number of pictures per transaction, and so the most that a crash can lose."""


class EmbeddingBatch(NamedTuple):
    keys: Ints
    picture_hashes: list[str]
    values: Floats


def find_unembedded_rows(snapshot: Snapshot) -> Ints:
    """Return the rows that have a picture but an incomplete embedding."""
    columns = list_embedding_columns(snapshot)
    is_incomplete = np.full(snapshot.sample_count, len(columns) < EMBEDDING_SIZE)
    for column in columns:
        is_incomplete |= np.isnan(snapshot.encode_column(column)[0])
    return np.flatnonzero(is_incomplete & has_picture(snapshot))


def compute_missing_embeddings(
    project: Project, on_batch: Callable[[EmbeddingBatch], object], context: TaskContext = DEFAULT_CONTEXT
) -> int:
    """Embed the pictures that lack an embedding, and return their number. This does not write to `project`.

    `on_batch` receives the results, including those computed before a cancellation or an error.
    """
    snapshot = project.snapshot
    if not has_picture(snapshot).any():
        raise DataError(tr("The project has no pictures to embed."))
    if not len(rows := find_unembedded_rows(snapshot)):
        return 0
    block = find_embedding_block(snapshot)
    require_backbone(block.description.backbone if block else BACKBONE_SHA256)
    _find_reusable_columns(snapshot)  # Reject a name conflict before the slow part.
    hashes = [get_picture_hash(snapshot, row) for row in rows]
    pending: dict[int, Floats] = {}

    def flush_pending() -> None:
        if indices := sorted(pending):
            values = np.array([pending.pop(index) for index in indices])
            on_batch(EmbeddingBatch(snapshot.keys[rows[indices]], [hashes[index] for index in indices], values))

    context.report_progress(0, tr("Embedding the pictures"))
    try:
        for index, values in map_in_parallel(embed_picture, len(rows), lambda i: project.read_blob(hashes[i]), context):
            pending[index] = values
            if len(pending) == _BATCH_SIZE:
                flush_pending()
    finally:
        flush_pending()
    return len(rows)


def embed_stored_pictures(project: Project, context: TaskContext = DEFAULT_CONTEXT) -> int:
    """Compute and store the missing embeddings, and return their number. A cancellation keeps what is done."""
    return compute_missing_embeddings(project, partial(store_embeddings, project), context)


def format_embedding_failure(error: UserError | TaskCancelledError) -> str:
    """Return the notice for an import after which `embed_stored_pictures` raised `error`."""
    return f"{tr('The pictures are imported, but not all are embedded.')} {error}".rstrip()


def store_embeddings(project: Project, batch: EmbeddingBatch) -> None:
    """Write `batch`, except for samples that were deleted or whose picture has changed since."""
    with project.begin_change(tr("Embed the pictures")) as change:
        snapshot = change.before
        pairs = zip(find_keys(snapshot.keys, batch.keys), batch.picture_hashes, strict=True)
        is_unchanged = np.array([row >= 0 and get_picture_hash(snapshot, row) == digest for row, digest in pairs], bool)
        if is_unchanged.any():
            write_embeddings(change, batch.keys[is_unchanged], batch.values[is_unchanged])


def write_embeddings(change: Change, keys: Ints, values: Floats) -> None:
    """Set the embedding of the samples with `keys`, and create the block if it is absent."""
    columns, block = _find_reusable_columns(change.before), find_embedding_block(change.before)
    if block is None:
        description = BlockDescription(name=EMBEDDING_NAME, kind="embedding", backbone=BACKBONE_SHA256)
        change.put_record(block := ColumnBlock(key=change.allocate_key(), description=description))
    for position, (name, column_values) in enumerate(zip(EMBEDDING_FEATURE_NAMES, values.T.copy(), strict=True)):
        column = columns.get(position)
        if column is None or column.block is None:
            key = column.key if column else change.allocate_key()
            column = Column(
                key=key,
                name=name,
                role="feature",
                is_text=False,
                role_origin="user",
                block=block.key,
                position=position,
            )
            change.put_record(column)
        change.write_column(column, keys, column_values)


def clear_embeddings(change: Change, keys: Ints) -> None:
    """Blank the embedding of the samples with `keys`, whose pictures are being replaced."""
    rows = find_keys(change.before.keys, keys)
    keys, rows = keys[rows >= 0], rows[rows >= 0]
    for column in list_embedding_columns(change.before):
        is_present = ~np.isnan(change.before.encode_column(column)[0][rows])
        if is_present.any():
            change.write_column(column, keys[is_present], np.full(is_present.sum(), np.nan))


def _find_reusable_columns(snapshot: Snapshot) -> dict[int, Column]:
    """Return by position the block's columns, and plain ones with their names, as an imported export has."""
    columns = {int(column.position): column for column in list_embedding_columns(snapshot)}
    positions = {name: position for position, name in enumerate(EMBEDDING_FEATURE_NAMES)}
    for column in snapshot.list_records(Column):
        if column.name in positions and positions[column.name] not in columns:
            if column.is_text or column.block is not None:
                raise DataError(tr("The name “{name}” is already in use.", name=column.name))
            columns[positions[column.name]] = column
    return columns
