"""Changes to a project's spectra and their preprocessing. Each is one undo step."""

from msgspec.structs import replace

from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.preprocessing import fit_pipeline
from gradestudio.methods.spectra.recognition import find_axis_unit, list_channel_series
from gradestudio.methods.spectra.steps import normalize_steps
from gradestudio.project import Change, Column, Project, Snapshot
from gradestudio.project.operations.columns import EditableRole
from gradestudio.project.operations.validation import validate_name
from gradestudio.project.records.core import BlockDescription, ColumnBlock
from gradestudio.project.records.spectra import SpectralPreprocessing
from gradestudio.services.blocks import ProjectBlock, find_block, get_block_members, list_blocks, list_spectra

_MIN_CHANNELS = 3


def get_preprocessing(snapshot: Snapshot) -> tuple[str, ...]:
    """Return the project's preprocessing steps."""
    return next((record.steps for record in snapshot.list_records(SpectralPreprocessing)), ())


def set_preprocessing(project: Project, steps: tuple[str, ...]) -> None:
    """Store `steps`, or raise `DataError` if they do not fit the project's spectra."""
    with project.begin_change(tr("Change the preprocessing")) as change:
        snapshot, steps = change.before, normalize_steps(steps)
        for block in list_spectra(snapshot):
            fit_pipeline(steps, block.build_matrix(snapshot), block.positions)
        records = snapshot.list_records(SpectralPreprocessing)
        change.put_record(SpectralPreprocessing(key=records[0].key if records else change.allocate_key(), steps=steps))


def edit_block(project: Project, column_key: int, *, name: str, axis_unit: str, role: EditableRole) -> None:
    """Change the block of the column with `column_key`, and the `role` of all of its columns."""
    with project.begin_change(tr("Change the column {column}", column=name)) as change:
        block = _get_block(change.before, column_key)
        if name != block.description.name:
            name = validate_name(name, [other.description.name for other in list_blocks(change.before)])
        unit = find_axis_unit(axis_unit) or axis_unit.strip()
        columns = tuple(replace(column, role=role) for column in block.columns)
        description = replace(block.description, name=name, axis_unit=unit)
        _store_block(change, block._replace(description=description, columns=columns))


def delete_block(project: Project, column_key: int) -> None:
    name = _get_block(project.snapshot, column_key).title
    with project.begin_change(tr("Delete the column {column}", column=name)) as change:
        block = _get_block(change.before, column_key)
        for column in block.columns:
            change.remove_record(column)
        _remove_block_record(change, block)


def split_spectrum(project: Project, column_key: int) -> None:
    """Turn the spectrum of the column with `column_key` into unrelated features."""
    with project.begin_change(tr("Treat as separate features")) as change:
        block = _get_block(change.before, column_key)
        for column in block.columns:
            change.put_record(replace(column, block=None, position=0.0, role_origin="user"))
        _remove_block_record(change, block)


def find_joinable_series(snapshot: Snapshot, column_key: int) -> ProjectBlock | None:
    """Return the spectrum that the numbered features around the column with `column_key` would form, or None."""
    members = get_block_members(snapshot)
    columns = [column for column in snapshot.features if not column.is_text and column.key not in members]
    names = [column.name for column in columns]
    for series in snapshot.get_or_compute("numbered series", lambda: list_channel_series(names, _MIN_CHANNELS)):
        channels: tuple[Column, ...] = tuple(columns[index] for index in series.indices)
        if any(channel.key == column_key for channel in channels):
            description = BlockDescription(name=series.name, kind="spectrum", axis_unit=series.axis.unit)
            return ProjectBlock(None, description, channels, series.axis.positions)
    return None


def join_spectrum(project: Project, column_key: int) -> None:
    """Turn the numbered features around the column with `column_key` into a spectrum."""
    with project.begin_change(tr("Treat as a spectrum")) as change:
        if not (block := find_joinable_series(change.before, column_key)):
            raise ProjectError(tr("A spectrum needs numeric features whose names differ only in a number."))
        _store_block(change, block)


def _get_block(snapshot: Snapshot, column_key: int) -> ProjectBlock:
    if not (block := find_block(snapshot, column_key)):
        raise ProjectError(tr("That is no longer part of the project."))
    return block


def _store_block(change: Change, block: ProjectBlock) -> None:
    key = change.allocate_key() if block.key is None else block.key
    change.put_record(ColumnBlock(key=key, description=block.description))
    for column, position in zip(block.columns, block.positions.tolist(), strict=True):
        change.put_record(replace(column, block=key, position=position))


def _remove_block_record(change: Change, block: ProjectBlock) -> None:
    if block.key is not None:
        change.remove_record(change.before.get_record(ColumnBlock, block.key))
