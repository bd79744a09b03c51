"""A project's spectra and embeddings, and the grouping of columns that shows each of them as one entry."""

from collections.abc import Sequence
from typing import NamedTuple, cast

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.spectra.axis import SpectralAxis
from gradestudio.methods.spectra.recognition import (
    DEFAULT_SPECTRUM_NAME,
    ChannelSeries,
    is_spectrum,
    list_channel_series,
)
from gradestudio.project import Column, Snapshot
from gradestudio.project.records.core import BlockDescription, ColumnBlock


class ProjectBlock(NamedTuple):
    """The columns of one spectrum or embedding, whatever their role."""

    key: int | None
    """The key of the `ColumnBlock`; None for a spectrum that is recognized but not stored, as in format 1."""
    description: BlockDescription
    columns: tuple[Column, ...]
    positions: Floats
    """Ascending, in the order of `columns`."""

    @property
    def axis(self) -> SpectralAxis:
        return SpectralAxis(self.positions, self.description.axis_unit)

    @property
    def title(self) -> str:
        return format_block_title(self.description, self.positions)

    def build_matrix(self, snapshot: Snapshot, rows: Ints | slice = slice(None), dtype: type = np.float64) -> Floats:
        """Return the values at `rows`, with shape (rows, channels)."""
        return np.array([snapshot.cells[column.key][rows] for column in self.columns], dtype).T


def get_block_name(description: BlockDescription) -> str:
    return tr("Spectrum") if description.name == DEFAULT_SPECTRUM_NAME else description.name


def format_block_title(description: BlockDescription, positions: Floats) -> str:
    """Return a title such as "Spectrum 850–1048 nm (100 channels)"."""
    name = get_block_name(description)
    if description.kind != "spectrum":
        return trn("{name} ({n} dimension)", "{name} ({n} dimensions)", len(positions), name=name)
    name = f"{name} {SpectralAxis(positions, description.axis_unit).format_range()}"
    return trn("{name} ({n} channel)", "{name} ({n} channels)", len(positions), name=name)


def list_blocks(snapshot: Snapshot) -> tuple[ProjectBlock, ...]:
    """Return the stored blocks, and the spectra among the other features whose role no user has confirmed."""
    return snapshot.get_or_compute("blocks", lambda: (*_list_stored_blocks(snapshot), *_recognize_spectra(snapshot)))


def list_spectra(snapshot: Snapshot) -> tuple[ProjectBlock, ...]:
    return tuple(block for block in list_blocks(snapshot) if block.description.kind == "spectrum")


def get_block_members(snapshot: Snapshot) -> dict[int, tuple[int, float]]:
    """Map the key of each column in a block to the block's index in `list_blocks` and the column's position."""
    return snapshot.get_or_compute(
        "block members",
        lambda: {
            column.key: (index, position)
            for index, block in enumerate(list_blocks(snapshot))
            for column, position in zip(block.columns, block.positions.tolist(), strict=True)
        },
    )


def find_block(snapshot: Snapshot, column_key: int) -> ProjectBlock | None:
    """Return the block that the column with `column_key` belongs to, or None."""
    member = get_block_members(snapshot).get(column_key)
    return None if member is None else list_blocks(snapshot)[member[0]]


class ColumnEntry(NamedTuple):
    """One entry of a list: an ordinary column, or all listed columns of a block."""

    title: str
    indices: tuple[int, ...]
    """Indices into the listed columns; for a block, in the order of their positions."""
    block: ProjectBlock | None = None


def group_columns(snapshot: Snapshot, columns: Sequence[Column]) -> list[ColumnEntry]:
    """Return the entries of `columns`, with each block where its first column is."""
    members, blocks = get_block_members(snapshot), list_blocks(snapshot)
    groups: dict[tuple[bool, int], list[tuple[float, int]]] = {}
    for index, column in enumerate(columns):
        group_index, position = members.get(column.key, (index, 0.0))
        groups.setdefault((column.key in members, group_index), []).append((position, index))
    entries = []
    for (is_block, group_index), group in groups.items():
        positions, indices = zip(*sorted(group), strict=True)
        block = blocks[group_index] if is_block else None
        title = format_block_title(block.description, np.array(positions)) if block else columns[group_index].name
        entries.append(ColumnEntry(title, indices, block))
    return entries


def list_feature_choices(snapshot: Snapshot, preferred_keys: Sequence[int | None] = ()) -> tuple[list[str], list[int]]:
    """Return the names and keys of the features for a plot's axis, with one channel for each block.

    That is the first of `preferred_keys` in the block, or else its central channel.
    """
    features, names, keys = snapshot.features, [], []
    for entry in group_columns(snapshot, features):
        members = {features[index].key: features[index] for index in entry.indices}
        central_key = features[entry.indices[len(entry.indices) // 2]].key
        column = members[next((key for key in preferred_keys if key and key in members), central_key)]
        names.append(f"{get_block_name(entry.block.description)}: {column.name}" if entry.block else column.name)
        keys.append(column.key)
    return names, keys


def _list_stored_blocks(snapshot: Snapshot) -> list[ProjectBlock]:
    blocks = []
    for record in snapshot.list_records(ColumnBlock):
        members = (column for column in snapshot.list_records(Column) if column.block == record.key)
        if columns := tuple(sorted(members, key=lambda column: column.position)):
            positions = np.array([column.position for column in columns])
            blocks.append(ProjectBlock(record.key, record.description, columns, positions))
    return blocks


def _recognize_spectra(snapshot: Snapshot) -> list[ProjectBlock]:
    columns = [
        column
        for column in snapshot.features
        if column.block is None and not column.is_text and column.role_origin != "user"
    ]
    return [
        ProjectBlock(
            None,
            BlockDescription(name=series.name, kind="spectrum", axis_unit=series.axis.unit),
            tuple(columns[index] for index in series.indices),
            series.axis.positions,
        )
        for series in recognize_series(snapshot, columns)
    ]


def recognize_series(snapshot: Snapshot, columns: Sequence[Column]) -> list[ChannelSeries]:
    """Return the spectra that the names and values of the numeric `columns` show."""
    return [
        series
        for series in list_channel_series([column.name for column in columns])
        if is_spectrum(series, lambda index: cast(Floats, snapshot.cells[columns[index].key]))
    ]
