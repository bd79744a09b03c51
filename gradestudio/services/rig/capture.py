"""Stores measured pieces as samples, together with their calibration versions."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.core.unit_conversion import find_unit_conversion
from gradestudio.project import Change, Column, Project, Snapshot
from gradestudio.project.operations.samples import generate_sample_ids
from gradestudio.project.records.core import BlockDescription, ColumnBlock, find_keys
from gradestudio.rig.connection import DeviceConnection, TimestampedReading
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.services.simulation import CALIBRATION_NOTE_PREFIX

if TYPE_CHECKING:
    from gradestudio.services.rig.camera.feed import CameraPicture


@dataclass
class MeasuredPiece:
    values: dict[Channel, float] = field(default_factory=dict)
    """Calibrated values, by feature name and unit."""
    calibrations: dict[str, str] = field(default_factory=dict)
    """Calibration version of each device, by device name."""
    sources: list[tuple[DeviceConnection, TimestampedReading]] = field(default_factory=list)
    new_blocks: dict[BlockDescription, dict[str, float]] = field(default_factory=dict)
    """For each spectrum that the project does not have yet, the position of each of its feature names."""
    picture: CameraPicture | None = None


def add_pieces(project: Project, pieces: Sequence[MeasuredPiece]) -> list[str]:
    """Add `pieces` as new samples and return their ids, which continue from the last id."""
    description = trn("Capture {n} sample", "Capture {n} samples", len(pieces))
    with project.begin_change(description) as change:
        ids = generate_sample_ids(change.before, len(pieces))
        _write_pieces(change, change.add_samples(pa.array(ids)), pieces)
    return ids


def store_piece(project: Project, piece: MeasuredPiece, sample_id: str, may_replace: bool) -> bool:
    """Store `piece` in the sample `sample_id`, adding the sample if necessary.

    Return False, and store nothing, if it already has values and `may_replace` is False.
    """
    with project.begin_change(tr("Capture {id}", id=sample_id)) as change:
        ids = pa.array([sample_id])
        (row,) = change.before.find_rows(ids)
        if row >= 0 and not may_replace and _has_values(change.before, row, piece):
            return False
        _write_pieces(change, change.add_samples(ids) if row < 0 else change.before.keys[[row]], [piece])
    return True


def store_while_grading(project: Project, piece: MeasuredPiece, sample_key: int, may_replace: bool) -> bool:
    """Store `piece` in the sample `sample_key`. Like a vote, the change cannot be undone.

    Return False if the sample no longer exists, or has values and `may_replace` is False.
    """
    with project.begin_change(tr("Measure a sample while grading"), undoable=False) as change:
        keys = np.array([sample_key])
        (row,) = find_keys(change.before.keys, keys)
        if row < 0 or (not may_replace and _has_values(change.before, row, piece)):
            return False
        _write_pieces(change, keys, [piece])
    return True


def _has_values(snapshot: Snapshot, row: int, piece: MeasuredPiece) -> bool:
    if piece.picture and any(snapshot.cells[column.key][row].is_valid for column in snapshot.list_columns("picture")):
        return True
    columns = (find_feature_column(snapshot, feature) for feature in piece.values)
    return any(not math.isnan(snapshot.cells[column.key][row]) for column in columns if column)


def _write_pieces(change: Change, keys: Ints, pieces: Sequence[MeasuredPiece]) -> None:
    first_piece = pieces[0]
    if any(piece.values.keys() != first_piece.values.keys() for piece in pieces):
        raise RigError(tr("The device changed its channels or its unit. Measure again."))
    block_members: dict[str, tuple[int, float]] = {}
    for description, positions in first_piece.new_blocks.items():
        if not any(_find_column(change.before, name, is_text=False) for name in positions):
            change.put_record(block := ColumnBlock(key=change.allocate_key(), description=description))
            block_members |= {name: (block.key, position) for name, position in positions.items()}
    for feature in first_piece.values:
        values = np.array([piece.values[feature] for piece in pieces])
        if column := find_feature_column(change.before, feature):
            if column.unit != feature.unit and (conversion := find_unit_conversion(feature.unit, column.unit)):
                values = np.array([float(f"{conversion(value):.10g}") for value in values])
            change.write_column(column, keys, values)
        else:
            column = change.add_column(feature.name, "feature", keys, values, unit=feature.unit)
            if member := block_members.get(feature.name):
                change.put_record(replace(column, block=member[0], position=member[1]))
    if pictures := [piece.picture for piece in pieces if piece.picture]:
        from gradestudio.services.rig.camera.storage import write_pictures  # imports OpenCV

        write_pictures(change, keys, pictures)
    for device in first_piece.calibrations:
        # Not translated, so that the column is the same in every UI language.
        name = CALIBRATION_NOTE_PREFIX + device
        versions = pa.array([piece.calibrations[device] for piece in pieces])
        if column := _find_column(change.before, name, is_text=True):
            change.write_column(column, keys, versions)
        else:
            change.add_column(name, "note", keys, versions)


def find_feature_column(snapshot: Snapshot, feature: Channel) -> Column | None:
    """Return the column of `feature`, or None; raise `RigError` if its unit is inconvertible or its type differs."""
    column = _find_column(snapshot, feature.name, is_text=False)
    if column and column.unit and not find_unit_conversion(feature.unit, column.unit):
        message = tr(
            "{feature} is in “{unit}”, but the device reports “{theirs}”. Set the device to "
            "that unit, calibrate it, or let it fill another feature.",
            feature=column.name,
            unit=column.unit,
            theirs=feature.unit or tr("no unit"),
        )
        raise RigError(message)
    return column


def _find_column(snapshot: Snapshot, name: str, is_text: bool) -> Column | None:
    columns = snapshot.get_or_compute(
        "columns by name", lambda: {record.name.casefold(): record for record in snapshot.list_records(Column)}
    )
    column = columns.get(name.casefold())
    if name.casefold() == "id" or (column and (column.is_text != is_text or column.role not in ("feature", "note"))):
        raise RigError(tr("The column {name} holds something else. Choose another name.", name=name))
    return column
