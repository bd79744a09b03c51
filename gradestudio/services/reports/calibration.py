"""The report section on one calibration of a device."""

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.rig.protocols.registry import get_protocol
from gradestudio.services.formatting import TableField
from gradestudio.services.reports.model import (
    CalloutBlock,
    ChartTrace,
    HeadingBlock,
    KeyValueBlock,
    LineChart,
    ReportBlock,
    ReportSection,
    ReportStamp,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.reports.provenance import ReportProvenance, describe_no_randomness, format_timestamp
from gradestudio.services.rig import calibration_text
from gradestudio.services.rig.calibration_records import DeviceCalibration, build_correction, list_calibrations
from gradestudio.services.rig.devices import Device

_MAX_PLOTTED_CHANNELS = 8


def build_calibration_section(
    provenance: ReportProvenance, calibration: DeviceCalibration, context: TaskContext = DEFAULT_CONTEXT
) -> ReportSection:
    device = provenance.snapshot.get_record(Device, calibration.device)
    versions = list_calibrations(provenance.snapshot, device.key)
    stamps = []
    if device.is_simulated or calibration.is_simulated:
        message = tr("This device is simulated. No real instrument or reference was measured.")
        stamps.append(ReportStamp(tr("Simulated"), message))
    conclusion, is_valid = _describe_validity(calibration, versions[0], device)
    units = dict(build_correction(calibration, calibration.channels).channels)
    blocks: list[ReportBlock] = [KeyValueBlock(_list_facts(calibration, device))]
    if failed_checks := calibration.failed_attempts + calibration.failed_checks:
        fields = calibration_text.build_failed_check_fields(failed_checks, units)
        blocks += [HeadingBlock(tr("Failed checks")), *build_table_blocks(fields)]
    if calibration.points:
        blocks += [
            HeadingBlock(tr("References")),
            *build_table_blocks(calibration_text.build_point_fields(calibration.points, units)),
            HeadingBlock(tr("Errors as found and as left")),
            *_build_error_plots(calibration, units),
        ]
    if lines := calibration.lines:
        message = tr("The true value is the gain times the device's reading, plus the offset.")
        fields = [
            TableField(tr("Channel"), [calibration_text.format_channel_name(line.channel, units) for line in lines]),
            TableField(tr("Gain"), [line.gain for line in lines], numerals.format_measurement),
            TableField(tr("Offset"), [line.offset for line in lines], calibration_text.format_calibration_value),
        ]
        blocks += [HeadingBlock(tr("Corrections")), *build_table_blocks(fields), *build_note_blocks(message)]
    if repeats := calibration.repeats:
        fields = calibration_text.build_repeatability_fields(repeats, units)
        blocks += [HeadingBlock(tr("Repeatability")), *build_table_blocks(fields)]
    if calibration.timings:
        fields = calibration_text.build_timing_fields(calibration.timings)
        blocks += [HeadingBlock(tr("Gates")), *build_table_blocks(fields)]
    if len(versions) > 1:
        fields = [
            TableField(tr("Version"), list(map(calibration_text.format_version, versions))),
            TableField(tr("Made"), [format_timestamp(version.time) for version in versions]),
            TableField(tr("Expires"), [format_timestamp(version.expires) for version in versions]),
            TableField(tr("Operator"), [version.operator for version in versions]),
        ]
        blocks += [HeadingBlock(tr("Calibrations")), *build_table_blocks(fields, [versions.index(calibration)])]
    options = "--device", device.name, "--calibration", str(calibration.version)
    return ReportSection(
        tr("Calibration record"),
        device.name,
        conclusion,
        [*blocks, *provenance.build_reproduction_blocks([describe_no_randomness()], *options)],
        "good" if is_valid else "danger",
        stamps,
        _build_check_callouts(calibration),
    )


def _describe_validity(calibration: DeviceCalibration, newest: DeviceCalibration, device: Device) -> tuple[str, bool]:
    """Return a sentence on the status of `calibration`, and whether it is valid."""
    if calibration.key != newest.key:
        message = tr(
            "Version {version} is superseded. The newest is version {newest}.",
            version=calibration.version,
            newest=newest.version,
        )
        return message, False
    is_valid = calibration.is_valid_for(device) and not (calibration.is_expired or calibration.has_failed)
    return calibration_text.describe_calibration_status(calibration, device), is_valid


def _build_check_callouts(calibration: DeviceCalibration) -> list[CalloutBlock]:
    title = tr("Check piece")
    if calibration.has_failed:
        channels = ", ".join(dict.fromkeys(check.channel for check in calibration.failed_checks))
        return [CalloutBlock(title, tr("Outside its tolerance on {channels}.", channels=channels), "danger")]
    if not (checks := [point for point in calibration.points if point.purpose == "check"]):
        return [CalloutBlock(title, tr("None was measured, so nothing confirms this version."), "caution")]
    if failed_count := sum(not check.is_within_tolerance(check.as_found) for check in checks):
        message = trn(
            "As found, {n} of {total} checks was out of tolerance. As left, all are within it.",
            "As found, {n} of {total} checks were out of tolerance. As left, all are within it.",
            failed_count,
            total=len(checks),
        )
        return [CalloutBlock(title, message, "caution")]
    if calibration.failed_attempts:
        return [CalloutBlock(title, tr("Within its tolerance, after an attempt that failed."), "caution")]
    return [CalloutBlock(title, tr("Within its tolerance, as found and as left."), "good")]


def _list_facts(calibration: DeviceCalibration, device: Device) -> list[tuple[str, str]]:
    placeholder = tr("Not recorded")
    return [
        (tr("Device"), device.name),
        (tr("Protocol"), get_protocol(device.protocol).title),
        (tr("USB identity or address"), calibration.identity or placeholder),
        (tr("Version"), calibration_text.format_version(calibration)),
        (tr("Made"), format_timestamp(calibration.time)),
        (tr("Expires"), format_timestamp(calibration.expires)),
        (tr("Operator"), calibration.operator or placeholder),
        (tr("References"), calibration.references or placeholder),
    ]


def _build_error_plots(calibration: DeviceCalibration, units: dict[str, str]) -> list[ReportBlock]:
    channels = list(dict.fromkeys(point.channel for point in calibration.points))
    blocks: list[ReportBlock] = []
    for channel in channels[:_MAX_PLOTTED_CHANNELS]:
        true_values, as_found, as_left = calibration_text.compute_calibration_errors(calibration.points, channel)
        name = calibration_text.format_channel_name(channel, units)
        traces = [
            ChartTrace("", np.array([true_values.min(), true_values.max()]), np.zeros(2), "dashed"),
            ChartTrace(tr("As found"), true_values, as_found, "rings"),
            ChartTrace(tr("As left"), true_values, as_left, "dots"),
        ]
        x_title = tr("True {channel}", channel=name)
        blocks.append(LineChart(name, x_title, tr("Error"), traces, is_small=len(channels) > 2))
    if len(channels) > _MAX_PLOTTED_CHANNELS:
        blocks += build_note_blocks(tr("The first {count} channels are plotted.", count=_MAX_PLOTTED_CHANNELS))
    return blocks
