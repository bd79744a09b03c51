"""Recognition of the spectra in a table, and their alignment with the spectra of the project."""

from copy import replace
from dataclasses import dataclass, field

import numpy as np

from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.axis import check_alignable, resample_spectra
from gradestudio.methods.spectra.recognition import (
    MIN_SERIES_CHANNELS,
    ChannelSeries,
    find_axis_unit,
    is_spectrum,
    list_channel_series,
    select_matching_series,
)
from gradestudio.project import Column, Snapshot
from gradestudio.project.records.core import BlockDescription, ColumnBlock
from gradestudio.services.blocks import ProjectBlock, format_block_title, list_spectra
from gradestudio.services.importing.findings import ImportFindings
from gradestudio.services.importing.roles import ColumnRole, ImportSettings
from gradestudio.tables import Table, TableColumn

_MIN_FORCED_CHANNELS = 3


@dataclass(frozen=True, eq=False)
class TableSpectrum:
    """A series of numbered columns of a table, and whether it is imported as a spectrum."""

    series: ChannelSeries
    columns: tuple[TableColumn, ...]
    """In the order of the axis."""
    is_accepted: bool
    stored_block: ProjectBlock | None = None

    @property
    def description(self) -> BlockDescription:
        return BlockDescription(name=self.series.name, kind="spectrum", axis_unit=self.series.axis.unit)

    @property
    def title(self) -> str:
        return format_block_title(self.description, self.series.axis.positions)


@dataclass
class PlannedSpectra:
    """The blocks that an import adds, and what it knows about the channels of its table."""

    blocks: list[ColumnBlock] = field(default_factory=list)
    """The new blocks. Their negative keys are replaced when the plan is written."""
    new_channels: dict[str, tuple[int, float]] = field(default_factory=dict)
    """By header, the block key and the position of each channel of a new block."""
    channel_headers: set[str] = field(default_factory=set)
    """The channels of new and stored spectra, which are neither identifiers nor derived from the grade."""
    rejected_headers: set[str] = field(default_factory=set)
    """The columns that the user declared not to be a spectrum."""

    def assign_block(self, header: str, record: Column) -> Column:
        """Return `record` with its block, or with the mark that keeps it from being recognized later."""
        if header in self.new_channels and not record.is_text:
            return replace(record, block=self.new_channels[header][0], position=self.new_channels[header][1])
        return replace(record, role_origin="user") if header in self.rejected_headers else record


def find_table_spectra(table: Table, settings: ImportSettings, snapshot: Snapshot | None) -> list[TableSpectrum]:
    """Return the series of numbered feature columns in `table`, longest first."""
    columns = [column for column in settings.list_columns(table, ColumnRole.FEATURE) if column.kind != "text"]
    is_forced = settings.has_spectrum or table.is_spectral
    min_count = _MIN_FORCED_CHANNELS if is_forced else MIN_SERIES_CHANNELS
    all_series = list_channel_series([column.name for column in columns], min_count)
    stored_blocks = list(list_spectra(snapshot)) if snapshot else []
    ordinary_names = {column.name for column in snapshot.features} if snapshot else set()
    ordinary_names -= {column.name for block in stored_blocks for column in block.columns}
    spectra: list[TableSpectrum] = []
    for series in all_series:
        if settings.axis_unit and not series.axis.unit:
            unit = find_axis_unit(settings.axis_unit) or settings.axis_unit.strip()
            series = series._replace(axis=series.axis._replace(unit=unit))
        channels = tuple(columns[index] for index in series.indices)
        names = {column.name for column in channels}
        is_ordinary = names <= ordinary_names or (names <= settings.forced_features and not settings.has_spectrum)
        is_accepted = (is_forced and not spectra) or is_spectrum(
            series, lambda index: columns[index].get_valid_numbers()
        )
        block = None if is_ordinary else _find_stored_block(series, names, is_accepted, stored_blocks)
        is_accepted = (is_accepted or block is not None) and not is_ordinary and settings.has_spectrum is not False
        if is_accepted and block:
            stored_blocks = [other for other in stored_blocks if other is not block]
        spectra.append(TableSpectrum(series, channels, is_accepted, block))
    return spectra


def _find_stored_block(
    series: ChannelSeries, names: set[str], is_recognized: bool, blocks: list[ProjectBlock]
) -> ProjectBlock | None:
    for block in blocks:
        if {column.name for column in block.columns} == names:
            return block
    candidates = [
        ChannelSeries(block.description.name, np.array([index]), block.axis) for index, block in enumerate(blocks)
    ]
    match = select_matching_series(candidates, series.name, series.axis)
    return blocks[match.indices[0]] if match and (is_recognized or match.axis.has_same_range(series.axis)) else None


def plan_spectra(
    table: Table, settings: ImportSettings, snapshot: Snapshot, findings: ImportFindings
) -> tuple[Table, PlannedSpectra]:
    """Return `table` with its spectra on the axes of `snapshot`, and the plan for its new spectra."""
    planned = PlannedSpectra()
    spectra = find_table_spectra(table, settings, snapshot)
    if settings.has_spectrum and not spectra:
        raise TableError(
            tr("{file} has no spectrum: no series of numeric columns has numbered names.", file=table.name)
        )
    for spectrum in spectra:
        names = [column.name for column in spectrum.columns]
        if not spectrum.is_accepted:
            planned.rejected_headers.update(names if settings.has_spectrum is False else ())
        elif block := spectrum.stored_block:
            table = _align_with_block(table, spectrum, block, findings)
            planned.channel_headers.update(column.name for column in block.columns)
        else:
            key = -len(planned.blocks) - 1
            planned.blocks.append(ColumnBlock(key=key, description=spectrum.description))
            positions = spectrum.series.axis.positions.tolist()
            planned.new_channels |= {name: (key, position) for name, position in zip(names, positions, strict=True)}
            planned.channel_headers.update(names)
            findings.notices.append(tr("Recognized: {spectrum}.", spectrum=spectrum.title))
    return table, planned


def _align_with_block(table: Table, spectrum: TableSpectrum, block: ProjectBlock, findings: ImportFindings) -> Table:
    """Return `table` with the channels of `spectrum` replaced by those of `block`."""
    stored_names = [column.name for column in block.columns]
    filled_names = {column.name for column in spectrum.columns if column.kind != "empty"}
    if filled_names <= set(stored_names) <= {column.name for column in table.columns}:
        return table
    axis = spectrum.series.axis
    check_alignable(axis, block.axis, table.name, tr("the project"))
    x = resample_spectra(np.array([column.to_numbers() for column in spectrum.columns]).T, axis, block.axis)
    unit = spectrum.columns[0].unit
    unit = "" if find_axis_unit(unit) else unit
    channels = [TableColumn.from_numbers(name, unit, values) for name, values in zip(stored_names, x.T, strict=True)]
    if not np.array_equal(axis.positions, block.positions):
        findings.notices.append(
            tr(
                "Aligned the spectra ({source_range}) to the project's axis ({target_range}).",
                source_range=axis.format_range(),
                target_range=block.axis.format_range(),
            )
        )
    replaced_names = {*stored_names, *(column.name for column in spectrum.columns)}
    other_columns = (column for column in table.columns if column.name not in replaced_names)
    return replace(table, columns=(*other_columns, *channels))
