"""Implements `rig run` and `rig export`: sorting a lot from the command line."""

import signal
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from msgspec.structs import replace

from gradestudio.cli import common
from gradestudio.cli.sorter_options import resolve_sorter_device
from gradestudio.core.directories import get_data_directory
from gradestudio.core.errors import UserError
from gradestudio.core.files import PROGRAM_SUFFIX
from gradestudio.core.i18n import tr
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.project import Project
from gradestudio.rig.sorter.alarms import InterlockOverride
from gradestudio.rig.sorter.events import AlarmChanged, LotDetails, LotEvent, LotHeader
from gradestudio.rig.sorter.interlocks import create_override
from gradestudio.rig.sorter.log import BackgroundWriter, read_lot_header
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.calibration_records import get_active_calibration
from gradestudio.services.rig.camera.settings import CameraConfig, find_camera_settings
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.sorting import lot_text, lots
from gradestudio.services.rig.sorting.alarm_text import describe_alarm_status
from gradestudio.services.rig.sorting.bundle import load_program_file
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.deployable import load_deployable_from_file, select_required_setups
from gradestudio.services.rig.sorting.deployment import MissingCameraError
from gradestudio.services.rig.sorting.lot_lifecycle import prepare_lot
from gradestudio.services.rig.sorting.runner import LotRunner, PreconditionError
from gradestudio.services.rig.sorting.sorters import get_sorter
from gradestudio.tables import normalize_label
from gradestudio.tables.text import format_name_list
from gradestudio.tables.writing import format_csv_row


def run_lot(options: Namespace) -> None:
    if options.device and not options.project:
        raise UserError(tr("--device names a sorter of a project, so it needs --project."))
    if options.camera_fault and options.camera != "simulated":
        raise UserError(tr("--camera-fault needs --camera simulated."))
    is_program = options.model.suffix.lower() == PROGRAM_SUFFIX
    with ExitStack() as stack:
        project = stack.enter_context(Project.open_file(options.project)) if options.project else None
        config = (_build_program_config if is_program else _build_model_config)(options, project)
        totals = _sort_for_project(config, project) if project else _sort_lot(config)
    if totals and totals.ended and totals.ended.status == "fault":
        raise UserError(lot_text.describe_lot_end(totals))


def export_log(options: Namespace) -> None:
    if options.output.exists() and not options.replace:
        raise UserError(tr("{file} already exists. Add --replace to replace it.", file=options.output))
    with common.show_progress() as context:
        totals = lots.replay_log(options.log, context.create_subtask(0, 0.3))
        lots.export_lot(options.log, options.output, context.create_subtask(0.3, 1), replace=options.replace)
    common.print_messages(*lot_text.format_lot_summary(totals), lot_text.describe_lot_end(totals))


def _build_program_config(options: Namespace, project: Project | None) -> LotConfig:
    if options.gate or options.channel:
        raise UserError(tr("A sorting program is frozen, so it takes no --gate or --channel. Deploy a new version."))
    bundle = load_program_file(options.model)
    device = bundle.device
    if project:
        device = get_sorter(project.snapshot, options.device)
        active_calibration = get_active_calibration(project.snapshot, device.key)
        bundle = replace(bundle, active_calibration=active_calibration or bundle.active_calibration)
    return bundle.build_lot_config(**_build_common_fields(options, project, device, bundle.program.name, bundle.camera))


def _build_model_config(options: Namespace, project: Project | None) -> LotConfig:
    model = load_deployable_from_file(options.model)
    gate_texts = _parse_assignments(options.gate, model.card.grades)
    if invalid_gates := [gate for gate in gate_texts.values() if not gate.isdecimal()]:
        raise UserError(tr("“{text}” is not the number of a gate.", text=invalid_gates[0]))
    gates = {grade: int(gate) for grade, gate in gate_texts.items()}
    input_names = [item.name for item in model.card.features] + [block.name for block in model.card.blocks]
    channels = _parse_assignments(options.channel, input_names)
    device, calibration, setups = None, None, model.card.sorter_setups
    if project:
        device = get_sorter(project.snapshot, options.device)
        calibration = get_active_calibration(project.snapshot, device.key)
        mapping = lots.get_sorter_mapping(project.snapshot, device.key)
        gates, channels = mapping.gates | gates, mapping.channels | channels
        setups = select_required_setups(model.card, project.snapshot, device.name)
    return LotConfig(
        model=model.content,
        model_title=model.title,
        calibration=calibration,
        channels=channels,
        gates=gates,
        required_setups=setups,
        **_build_common_fields(options, project, device, options.model.stem),
    )


def _build_common_fields(
    options: Namespace,
    project: Project | None,
    stored_device: Device | None,
    default_name: str,
    camera_settings: CameraSettings | None = None,
) -> dict[str, Any]:
    """Return the `LotConfig` fields that are the same for a program and for a model file."""
    device = resolve_sorter_device(options, stored_device)
    name = read_lot_header(options.resume).name if options.resume else options.name or default_name
    log_path = (
        lots.generate_log_path(project, name) if project else get_data_directory("lots") / lots.generate_log_name(name)
    )
    camera_settings = (find_camera_settings(project.snapshot) if project else None) or camera_settings
    camera = CameraConfig(options.camera, camera_settings, tuple(options.camera_fault))
    return {
        "camera": None if options.camera is None else camera,
        "name": name,
        "source": options.port,
        "device": device,
        "device_key": device.key if project else None,
        "serial": device.serial,
        "log_path": options.resume or log_path,
        "overrides": _parse_overrides(options),
        "details": LotDetails(**{field: getattr(options, field).strip() for field in LotDetails.__struct_fields__}),
        "is_armed": options.arm,
        "is_resumed": bool(options.resume),
        "is_unattended": True,
        "max_object_count": options.count,
    }


def _parse_overrides(options: Namespace) -> dict[str, InterlockOverride]:
    if options.override and not (options.operator.strip() and options.reason.strip()):
        raise UserError(tr("--override needs --operator NAME and --reason TEXT, which the lot records."))
    return {kind: create_override(options.operator, options.reason) for kind in options.override}


def _parse_assignments(texts: Sequence[str], names: Sequence[str]) -> dict[str, str]:
    """Parse the NAME=VALUE `texts` into values by name; each NAME must match one of `names`."""
    names_by_key, assignments = {normalize_label(name): name for name in names}, {}
    for text in texts:
        key_text, _, value = text.rpartition("=")
        name = key_text if key_text in names else names_by_key.get(normalize_label(key_text))
        if name is None:
            choices = format_name_list(list(names))
            raise UserError(tr("“{text}” should read NAME=VALUE, with one of {names}.", text=text, names=choices))
        if name in assignments:
            raise UserError(tr("“{name}” is given twice.", name=name))
        assignments[name] = value.strip()
    return assignments


def _sort_for_project(config: LotConfig, project: Project) -> LotTotals | None:
    (lot, config), totals = prepare_lot(project, config), None
    try:
        totals = _sort_lot(config)
    finally:
        lots.close_lot(project, lot, totals)
    return totals


def _sort_lot(config: LotConfig) -> LotTotals | None:
    runner, reported_numbers = LotRunner(config), set[int]()
    with ExitStack() as stack:
        stdout = stack.enter_context(closing(BackgroundWriter(sys.stdout.buffer, "stdout")))
        stderr = stack.enter_context(closing(BackgroundWriter(sys.stderr.buffer, "stderr")))
        stack.enter_context(_stop_on_signals(runner))

        def print_message(message: str) -> None:
            stderr.write(f"{message}\n".encode())

        def on_start(header: LotHeader) -> None:
            def print_event(event: LotEvent) -> None:
                if not isinstance(event, AlarmChanged):
                    if row := row_builder.add_event(event):
                        stdout.write(format_csv_row(row))
                elif (alarm := event.alarm).number not in reported_numbers and (alarm.is_active or alarm.override):
                    reported_numbers.add(alarm.number)
                    text = f"{alarm.message} {describe_alarm_status(alarm)}" if alarm.override else alarm.message
                    print_message(tr("Alarm: {cause}", cause=text))

            row_builder, runner.on_event = lots.ObjectRowBuilder(header), print_event
            stdout.write(format_csv_row(row_builder.titles))
            print_message(tr("Sorting on {sorter}. The log is {file}", sorter=header.sorter.name, file=config.log_path))
            if not config.is_armed:
                print_message(tr("Without --arm, every object goes to the safe gate."))

        runner.on_start, runner.on_totals = on_start, lambda totals: stdout.raise_if_failed()
        try:
            totals = runner.run()
        except MissingCameraError as error:
            raise UserError(tr("{cause} Add --camera.", cause=error)) from error
        except PreconditionError as error:
            flags = " ".join(f"--override {condition.kind}" for condition in error.conditions)
            message = tr(
                "{cause} To sort anyway, add {options} --operator NAME --reason TEXT.", cause=error, options=flags
            )
            raise UserError(message) from error
    if totals:
        common.print_messages(*lot_text.format_lot_summary(totals))
    return totals


@contextmanager
def _stop_on_signals(runner: LotRunner) -> Iterator[None]:
    previous_handlers = {
        signal_number: signal.signal(signal_number, lambda *_: runner.commands.append(("stop", None)))
        for signal_number in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for signal_number, handler in previous_handlers.items():
            signal.signal(signal_number, handler)
