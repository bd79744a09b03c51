"""The project writes that surround a lot, shared by the window and `rig run`."""

from dataclasses import replace
from pathlib import Path

import msgspec

from gradestudio.core.i18n import tr
from gradestudio.project import Project
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.alarms import Alarm
from gradestudio.rig.sorter.events import LotHeader
from gradestudio.services.rig.calibration_records import FailedCheck, record_failed_checks
from gradestudio.services.rig.feedback.shadow import load_shadow_program
from gradestudio.services.rig.sorting import lots, programs
from gradestudio.services.rig.sorting.calibration import list_check_tolerances
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.qualification import find_qualification


def prepare_lot(project: Project, config: LotConfig) -> tuple[lots.SortedLot, LotConfig]:
    """Store the new or resumed lot of `config`. Return it, and `config` with the current qualification and shadow.

    A draft program, which only a sorter without a deployed program can run, is first saved and deployed.
    """
    if config.program and not config.program.key:
        program = programs.save_draft(project, config.program, config.model, config.overrides.get("gates"))
        config = replace(config, program=programs.deploy_program(project, program.key))
    snapshot = project.snapshot
    qualification = find_qualification(project, snapshot, config.device_key or 0, config.model_hash)
    is_stored_program = config.program in programs.list_programs(snapshot)
    shadow = load_shadow_program(project, config.program) if is_stored_program else None
    config = replace(config, qualification=qualification or config.qualification, shadow=shadow)
    if config.is_resumed:
        return _reopen_lot(project, config.log_path), config
    return lots.open_lot(project, config.name, config.is_test, config.log_path), config


def record_check_alarm(project: Project, config: LotConfig, header: LotHeader, alarm: Alarm) -> None:
    """Invalidate the sorter's calibration, because of the failed check piece of `alarm`."""
    tolerances = list_check_tolerances(header.sorter, config.calibration, config.source)
    readings = dict(alarm.readings)
    checks = [
        FailedCheck(
            channel=name,
            expected=expected,
            measured=readings[name],
            tolerance=tolerance,
            time=alarm.raised_at,
            lot=header.name,
            operator=header.details.operator,
        )
        for channel, expected, tolerance in tolerances
        if (name := header.channels[channel].name) in readings
    ]
    record_failed_checks(project, config.device_key or 0, checks)


def _reopen_lot(project: Project, log_path: Path) -> lots.SortedLot:
    """Discard the stored totals of the lot with `log_path`, because its log is about to grow."""
    lot = next((lot for lot in lots.list_lots(project.snapshot) if Path(lot.log).name == log_path.name), None)
    if lot is None:
        raise RigError(tr("{file} is not a lot of this project.", file=log_path.name))
    with project.begin_change(tr("Resume the lot {name}", name=lot.name), undoable=False) as change:
        change.put_record(lot := msgspec.structs.replace(lot, totals=""))
    return lot
