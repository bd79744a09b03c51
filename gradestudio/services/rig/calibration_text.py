"""Texts and table fields that describe a calibration."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.rig.device import Channel
from gradestudio.services.formatting import TableField
from gradestudio.services.rig.calibration_records import (
    CalibrationPoint,
    DeviceCalibration,
    FailedCheck,
    GateCalibration,
    RepeatabilityResult,
    format_purpose,
)
from gradestudio.services.rig.devices import Device, format_channel


def format_version(calibration: DeviceCalibration) -> str:
    if calibration.restores is None:
        return str(calibration.version)
    return tr("{version}, as {old}", version=calibration.version, old=calibration.restores)


def describe_calibration_status(calibration: DeviceCalibration | None, device: Device | None = None) -> str:
    if calibration is None:
        return tr("Not calibrated: its readings are stored as they come.")
    version, expiry_date = calibration.version, date.fromtimestamp(calibration.expires).isoformat()
    if calibration.has_failed:
        return tr(
            "Version {version} is invalid: a check piece failed on {date}. Nothing is captured or sorted until "
            "one passes.",
            version=version,
            date=date.fromtimestamp(calibration.failed_checks[0].time).isoformat(),
        )
    if calibration.is_expired:
        return tr(
            "Version {version} expired on {date}. Nothing is captured until it is renewed.",
            version=version,
            date=expiry_date,
        )
    if device and not calibration.is_valid_for(device):
        return tr("Version {version} does not apply: the device or its map has changed since.", version=version)
    return tr("Version {version} is valid until {date}.", version=version, date=expiry_date)


def format_channel_name(channel: str, units: Mapping[str, str]) -> str:
    return format_channel(Channel(channel, units.get(channel, "")))


def build_point_fields(points: Sequence[CalibrationPoint], units: Mapping[str, str]) -> list[TableField]:
    as_found_tooltip = tr("What the device read under its earlier calibration.")
    return [
        TableField(tr("Channel"), [format_channel_name(point.channel, units) for point in points]),
        TableField(tr("Reference"), [format_purpose(point.purpose) for point in points]),
        TableField(tr("True"), [point.true for point in points], format_calibration_value),
        TableField(tr("As found"), [point.as_found for point in points], format_calibration_value, as_found_tooltip),
        TableField(tr("As left"), [point.as_left for point in points], format_calibration_value),
        TableField(tr("Verdict"), [_describe_check_result(point) for point in points], str),
    ]


def build_failed_check_fields(checks: Sequence[FailedCheck], units: Mapping[str, str]) -> list[TableField]:
    times = [datetime.fromtimestamp(check.time).isoformat(" ", "minutes") for check in checks]
    measured_values = [np.nan if check.measured is None else check.measured for check in checks]
    return [
        TableField(tr("Failed check"), times),
        TableField(tr("Lot or operator"), [check.lot or check.operator for check in checks]),
        TableField(tr("Channel"), [format_channel_name(check.channel, units) for check in checks]),
        TableField(tr("True"), [check.expected for check in checks], format_calibration_value),
        TableField(tr("Measured"), measured_values, format_calibration_value),
        TableField(tr("Tolerance ±"), [check.tolerance for check in checks], format_calibration_value),
    ]


def build_repeatability_fields(repeats: Sequence[RepeatabilityResult], units: Mapping[str, str]) -> list[TableField]:
    def format_rounded(value: float) -> str:
        return numerals.format_measurement(round(value, 9) + 0.0, 3) or numerals.DASH

    grey_zone_tooltip = tr("Three standard deviations. A piece this near to a limit may go either way.")
    return [
        TableField(tr("Channel"), [format_channel_name(result.channel, units) for result in repeats]),
        TableField(tr("Passes"), [len(result.values) for result in repeats], numerals.format_count),
        TableField(tr("Bias"), [result.bias for result in repeats], format_rounded, tr("Mean less true value.")),
        TableField(tr("Standard deviation"), [result.standard_deviation for result in repeats], format_rounded),
        TableField(
            tr("Grey zone ±"), [3 * result.standard_deviation for result in repeats], format_rounded, grey_zone_tooltip
        ),
    ]


def format_calibration_value(value: float) -> str:
    return numerals.format_measurement(round(value, 9) + 0.0, 6) or numerals.DASH


def _describe_check_result(point: CalibrationPoint) -> str:
    if point.purpose != "check":
        return ""
    tolerance = numerals.format_measurement(point.tolerance)
    if not point.is_within_tolerance(point.as_left):
        return tr("Outside ±{tolerance}", tolerance=tolerance)
    if not point.is_within_tolerance(point.as_found):
        return tr("Within ±{tolerance}; was outside", tolerance=tolerance)
    return tr("Within ±{tolerance}", tolerance=tolerance)


def build_timing_fields(timings: Sequence[GateCalibration]) -> list[TableField]:
    fired_labels = [tr("yes") if timing.was_fired else tr("no") for timing in timings]
    return [
        TableField(tr("Gate"), [str(timing.gate) for timing in timings]),
        TableField(tr("Distance (m)"), [timing.distance_m for timing in timings], format_calibration_value),
        TableField(tr("Speed (m/s)"), [timing.speed_m_s for timing in timings], format_calibration_value),
        TableField(tr("Lag (ms)"), [timing.lag_ms for timing in timings], format_calibration_value),
        TableField(tr("Delay (ms)"), [timing.delay_ms for timing in timings], format_calibration_value),
        TableField(tr("Pulse (ms)"), [timing.pulse_ms for timing in timings], format_calibration_value),
        TableField(tr("Test-fired"), fired_labels, str),
    ]


def compute_calibration_errors(points: Sequence[CalibrationPoint], channel: str) -> tuple[Floats, Floats, Floats]:
    """Return the true values of `channel`, and its errors as found and as left."""
    rows = [(point.true, point.as_found, point.as_left) for point in points if point.channel == channel]
    true_values, as_found, as_left = np.array(rows).T
    return true_values, np.round(as_found - true_values, 9), np.round(as_left - true_values, 9)
