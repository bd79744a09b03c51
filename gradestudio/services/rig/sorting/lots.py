"""Sorted lots: their records and totals in the project, and their log files beside it."""

import os
import re
import secrets
import shutil
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import pyarrow as pa
from msgspec.structs import replace

from gradestudio.core.files import create_directory, write_atomically
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Project, Record, Snapshot
from gradestudio.project.storage import backups, schema
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import UNKNOWN_OUTCOME, LotEvent, LotHeader, ObjectMeasured, ObjectRouted
from gradestudio.rig.sorter.log import LOG_SUFFIX, make_corrupt_log_error, read_events, read_lot_header
from gradestudio.rig.sorter.log_columns import LOT_LOG_COLUMNS
from gradestudio.rig.sorter.totals import LotAccumulator, LotTotals
from gradestudio.services.rig.devices import format_channel
from gradestudio.services.rig.spectra import LOG_DTYPE, build_channel_axis, list_point_names
from gradestudio.tables import write_table

_MAX_EXPORT_BATCH_CELLS = 2**20
_EXPORT_BATCH_SIZE = 20_000


class SortedLot(Record, frozen=True, kw_only=True):
    kind = "sorted lot"
    is_data = False

    name: str
    time: float
    is_test: bool
    log: str
    """Path of the log, relative to the project's directory."""
    totals: str = ""
    """Hash of the blob with the lot's totals; empty if they must be computed from the log."""
    counted: tuple[tuple[int, ...], ...] = ()
    """A test lot's manual counts of known grade by gate; empty if none were entered."""


class SorterMapping(Record, frozen=True, kw_only=True):
    """A sorter's saved assignments: gate by grade name, and channel name by feature name."""

    kind = "wiring"
    is_data = False

    device: int
    gates: dict[str, int] = msgspec.field(default_factory=dict)
    channels: dict[str, str] = msgspec.field(default_factory=dict)


def get_sorter_mapping(snapshot: Snapshot, device_key: int) -> SorterMapping:
    mappings = (mapping for mapping in snapshot.list_records(SorterMapping) if mapping.device == device_key)
    return next(mappings, SorterMapping(key=0, device=device_key))


def update_sorter_mapping(project: Project, device_key: int, gates: dict[str, int], channels: dict[str, str]) -> None:
    with project.begin_change(tr("Change the sorter's gates and channels")) as change:
        old_mapping = get_sorter_mapping(change.before, device_key)
        new_mapping = replace(old_mapping, gates=old_mapping.gates | gates, channels=old_mapping.channels | channels)
        change.put_record(replace(new_mapping, key=old_mapping.key or change.allocate_key()))


def generate_log_name(lot_name: str) -> str:
    safe_name = re.sub(r"[^\w -]", "_", lot_name)[:40].strip()
    return f"{time.strftime('%Y-%m-%d %H%M%S')} {safe_name} {secrets.token_hex(2)}{LOG_SUFFIX}"


def generate_log_path(project: Project, lot_name: str) -> Path:
    return _get_lots_directory(project.path) / generate_log_name(lot_name)


def get_log_path(project: Project, lot: SortedLot) -> Path:
    """Return the path at which the log of `lot` is found, or else the path at which it is expected."""
    return locate_logs(project, [lot])[0] or _get_recorded_log_path(project, lot)


def require_log_path(project: Project, lot: SortedLot) -> Path:
    """Return the path of the log of `lot`; raise `RigError` if it is missing."""
    if not (path := get_log_path(project, lot)).is_file():
        message = tr("The log of “{lot}” is missing: {file}. Use “Find logs…” in Rig ▸ Lots.", lot=lot.name, file=path)
        raise RigError(message)
    return path


def locate_logs(project: Project, lots: Sequence[SortedLot]) -> list[Path | None]:
    """Return the path of each lot's log, or None if it is missing.

    A log that is not at its recorded path is searched for by its unique name: beside the project, in any lots directory
    there, and beside the projects that this computer has backed up, which include its earlier locations.
    """
    recorded_paths = [_get_recorded_log_path(project, lot) for lot in lots]
    directories = []
    if not all(map(os.path.isfile, recorded_paths)):
        parent = project.path.absolute().parent
        origins = dict.fromkeys(backup.origin for backup in backups.list_all_backups())
        directories = [parent, *sorted(parent.glob("* lots")), *map(_get_lots_directory, origins)]
    return [
        next(filter(os.path.isfile, [path, *(directory / path.name for directory in directories)]), None)
        for path in recorded_paths
    ]


def copy_missing_logs(project: Project, directory: Path, context: TaskContext = DEFAULT_CONTEXT) -> int:
    """Copy the project's missing logs from `directory` and its subdirectories, and return their count."""
    lots = list_lots(project.snapshot)
    missing_lots = (lot for lot, path in zip(lots, locate_logs(project, lots), strict=True) if path is None)
    targets = {path.name: path for path in map(partial(_get_recorded_log_path, project), missing_lots)}
    missing_count = len(targets)
    for parent, _, names in directory.walk():
        context.raise_if_cancelled()
        for name in targets.keys() & names:
            read_lot_header(parent / name)
            create_directory(targets[name].parent)
            with write_atomically(targets.pop(name), replace=False) as temporary_path:
                shutil.copyfile(parent / name, temporary_path)
        if not targets:
            break
    return missing_count - len(targets)


def _get_lots_directory(project_path: Path) -> Path:
    return project_path.absolute().with_name(f"{project_path.stem} lots")


def _get_recorded_log_path(project: Project, lot: SortedLot) -> Path:
    """Return the path in `lot.log`. The record is untrusted, so it must be in a lots directory beside the project."""
    if not re.fullmatch(rf"[^/\\:]+ lots/[^/\\:]+{re.escape(LOG_SUFFIX)}", lot.log):
        raise schema.make_corruption_error(project.path)
    return project.path.absolute().parent / lot.log


def list_lots(snapshot: Snapshot) -> list[SortedLot]:
    """Return the project's lots, newest first."""
    return sorted(snapshot.list_records(SortedLot), key=lambda lot: lot.time, reverse=True)


def open_lot(project: Project, name: str, is_test: bool, log_path: Path) -> SortedLot:
    """Store a new lot. Call it before sorting, so that the lot is listed even after a crash."""
    with project.begin_change(tr("Start the lot {name}", name=name), undoable=False) as change:
        relative_path = f"{log_path.parent.name}/{log_path.name}"
        lot = SortedLot(key=change.allocate_key(), name=name, time=time.time(), is_test=is_test, log=relative_path)
        change.put_record(lot)
    return lot


def close_lot(project: Project, lot: SortedLot, totals: LotTotals | None) -> None:
    """Store the `totals` of an ended lot, or remove a lot that never created its log.

    Otherwise the record is unchanged, and its totals are later computed from the log.
    """
    with project.begin_change(tr("End the lot {name}", name=lot.name), undoable=False) as change:
        if totals and totals.ended:
            change.put_record(replace(lot, totals=change.add_blob(msgspec.json.encode(totals))))
        elif not get_log_path(project, lot).exists():
            change.remove_record(lot)


def save_bin_counts(project: Project, key: int, bin_counts: tuple[tuple[int, ...], ...]) -> None:
    with project.begin_change(tr("Count a test lot's bins")) as change:
        change.put_record(replace(change.before.get_record(SortedLot, key), counted=bin_counts))


def load_totals(project: Project, lot: SortedLot, context: TaskContext = DEFAULT_CONTEXT) -> LotTotals:
    if lot.totals:
        return msgspec.json.decode(project.read_blob(lot.totals), type=LotTotals)
    return context.run_task(partial(replay_log, require_log_path(project, lot)))


def replay_log(log_path: Path, context: TaskContext = DEFAULT_CONTEXT) -> LotTotals:
    """Return the totals computed from the events in the log at `log_path`."""
    with translate_log_errors(log_path):
        accumulator = LotAccumulator(read_lot_header(log_path))
        for event in read_events(log_path, context):
            accumulator.add_event(event)
        return accumulator.get_totals(is_over=True)


def format_object_id(header: LotHeader, number: int) -> str:
    """Return an id of the object `number` that is unique across lots, even among lots with the same name."""
    return f"{header.name} {datetime.fromtimestamp(header.started, UTC):%y%m%d-%H%M%S} #{number}"


class ObjectRowBuilder:
    """Joins each object's decision and outcome events into one table row."""

    def __init__(self, header: LotHeader, *, expands_spectra: bool = False) -> None:
        """If `expands_spectra`, a spectrum has one column for each point, after the other channels; else its mean."""
        self._header, self._spectra = header, header.sorter.spectra if expands_spectra else ()
        expanded_indices = {spectrum.channel for spectrum in self._spectra}
        self._scalar_indices = [index for index in range(len(header.channels)) if index not in expanded_indices]
        channels = [header.channels[index] for index in self._scalar_indices]
        for spectrum in self._spectra:
            name, unit = header.channels[spectrum.channel]
            channels += [Channel(title, unit) for title in list_point_names(name, build_channel_axis(spectrum))]
        self._in_flight: dict[int, ObjectMeasured] = {}
        self.titles = list(LOT_LOG_COLUMNS)
        for channel in channels:
            title = format_channel(channel)
            while title in self.titles:
                title += "_"
            self.titles.append(title)

    def add_event(self, event: LotEvent) -> list[Any] | None:
        if isinstance(event, ObjectMeasured):
            self._in_flight[event.number] = event
        elif isinstance(event, ObjectRouted):
            return self._build_row(self._in_flight.pop(event.number), event.gate, event.outcome)
        return None

    def build_unfinished_rows(self) -> list[list[Any]]:
        return [self._build_row(measured, None, UNKNOWN_OUTCOME) for measured in self._in_flight.values()]

    def _build_row(self, measured: ObjectMeasured, gate: int | None, outcome: str) -> list[Any]:
        header = self._header
        indices = measured.grade, measured.known_grade, measured.best_guess, measured.shadow_grade
        grade, known_grade, best_guess, shadow_grade = (
            None if index is None else header.grades[index] for index in indices
        )
        clock_time = datetime.fromtimestamp(header.started + measured.time, UTC).astimezone()
        routing_problem = "unarmed" if measured.requested_gate is None else "late" if outcome == "TIMEOUT" else None
        reason = measured.reason or ("held" if measured.is_held else routing_problem)
        return [
            *(measured.id, grade, gate, outcome, reason, measured.confidence, measured.requested_gate),
            *(measured.latency_ms, measured.time, header.calibration, known_grade, header.sorter.is_simulated),
            *(best_guess, measured.detail or None, shadow_grade),
            *(clock_time.isoformat(timespec="milliseconds"), header.program or None, header.program_version),
            *(format_object_id(header, measured.number), header.name),
            *(value or None for value in msgspec.structs.astuple(header.details)),
            *(measured.values[index] for index in self._scalar_indices),
            *self._list_points(measured),
        ]

    def _list_points(self, measured: ObjectMeasured) -> Iterator[float | None]:
        for spectrum, content in zip(self._spectra, chain(measured.spectra, repeat(b"")), strict=False):
            points = np.frombuffer(content, LOG_DTYPE).tolist()
            yield from (float(f"{value:.7g}") for value in points) if points else repeat(None, spectrum.point_count)


def export_lot(
    log_path: Path, output_path: Path, context: TaskContext = DEFAULT_CONTEXT, *, replace: bool = True
) -> None:
    """Export one row per object as .csv or .xlsx, in order of arrival at the gates."""
    row_builder = ObjectRowBuilder(read_lot_header(log_path), expands_spectra=True)
    tables: list[pa.Table] = []
    batch: list[list[Any]] = []

    def flush_batch() -> None:
        columns = {title: [row[index] for row in batch] for index, title in enumerate(row_builder.titles)}
        tables.append(pa.table(columns))
        batch.clear()

    with translate_log_errors(log_path):
        for event in read_events(log_path, context.create_subtask(0, 0.6)):
            if row := row_builder.add_event(event):
                batch.append(row)
            if len(batch) >= min(_EXPORT_BATCH_SIZE, _MAX_EXPORT_BATCH_CELLS // len(row_builder.titles)):
                flush_batch()
        batch += row_builder.build_unfinished_rows()
        flush_batch()
    table = pa.concat_tables(tables, promote_options="default")
    write_table(
        output_path,
        dict(zip(row_builder.titles, table.columns, strict=True)),
        context.create_subtask(0.6, 1),
        replace=replace,
    )


@contextmanager
def translate_log_errors(log_path: Path) -> Iterator[None]:
    """Report an event that refers to an unknown gate, grade or object as a corrupt log."""
    try:
        yield
    except (LookupError, OverflowError, pa.ArrowException) as error:
        raise make_corrupt_log_error(log_path) from error
