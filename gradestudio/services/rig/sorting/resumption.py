"""Restores the state of a lot from its log, so that it can continue after a fault or an interruption."""

import time
from dataclasses import replace
from pathlib import Path

from gradestudio.core.i18n import tr
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import LOG_FORMAT, LotHeader, ObjectMeasured
from gradestudio.rig.sorter.log import make_corrupt_log_error, read_events, read_lot_header
from gradestudio.rig.sorter.loop import LoopStart
from gradestudio.rig.sorter.totals import LotAccumulator, LotTotals
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.lot_text import format_program_title

_MAX_WRITE_INTERVAL_SECONDS = 1.5
"""A running lot appends to its log at least this often."""
_FIXED_HEADER_FIELDS = "model_hash", "is_test", "sorter", "channels", "gates", "calibration", "training"


def is_resumable(totals: LotTotals) -> bool:
    """Return whether the lot of `totals`, which is not running, was ended by a fault or an interruption."""
    return totals.header.format == LOG_FORMAT and (totals.ended is None or totals.ended.status == "fault")


def build_resumed_config(config: LotConfig, totals: LotTotals, log_path: Path) -> LotConfig:
    """Return `config` changed to continue the lot of `totals`; raise `RigError` if that ran another program."""
    header, program = totals.header, config.program
    if program and header.program and (program.name, program.version) != (header.program, header.program_version):
        raise RigError(tr("This lot ran {program}. Deploy that to resume it.", program=format_program_title(header)))
    return replace(config, name=header.name, log_path=log_path, is_test=header.is_test, is_resumed=True)


def restore_lot(log_path: Path, expected_header: LotHeader) -> tuple[LotHeader, LotAccumulator, LoopStart]:
    """Replay the log at `log_path`. Raise `RigError` unless its lot can continue with `expected_header`."""
    header = read_lot_header(log_path)
    if any(getattr(header, name) != getattr(expected_header, name) for name in _FIXED_HEADER_FIELDS):
        raise RigError(tr("This lot began with another model, sorter, calibration or gate map. Start a new lot."))
    accumulator, last_number, size = LotAccumulator(header), 0, log_path.stat().st_size
    try:
        for event in read_events(log_path):
            accumulator.add_event(event)
            last_number = event.number if isinstance(event, ObjectMeasured) else last_number
    except LookupError as error:
        raise make_corrupt_log_error(log_path) from error
    totals = accumulator.get_totals()
    if not is_resumable(totals):
        raise RigError(tr("Only a lot that a fault ended or that was interrupted can be resumed."))
    if totals.ended is None:
        time.sleep(_MAX_WRITE_INTERVAL_SECONDS)
        if log_path.stat().st_size != size:
            raise RigError(tr("This lot is still being sorted by another program."))
    seconds = max(totals.seconds, round(time.time() - header.started, 3))
    return header, accumulator, LoopStart(last_number, totals.objects, seconds, totals.link)
