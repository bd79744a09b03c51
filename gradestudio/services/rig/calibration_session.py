"""A calibration in progress: its references, its lines and the checks that they must pass."""

import math
import statistics
import time
from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_measurement
from gradestudio.core.unit_conversion import UnitConversion, find_unit_conversion
from gradestudio.rig.calibration import (
    LinearCalibration,
    check_white_reference,
    compute_gate_delay_ms,
    fit_linear_calibration,
    fit_point_lines,
)
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.services.rig.calibration_records import (
    CalibrationPoint,
    DeviceCalibration,
    FailedCheck,
    GateCalibration,
    ReferencePurpose,
    RepeatabilityResult,
)
from gradestudio.services.rig.devices import Device

MIN_PASS_COUNT = 10
_SECONDS_PER_DAY = 86_400
_MAX_PLAUSIBLE_ERROR = 0.05
"""The largest correction that needs no check piece, as a share of the largest reference."""

type RawReadings = Mapping[str, tuple[float, ...]]
"""Repeated raw readings of one piece, by channel name."""


class SpectrumReadings(tuple[float, ...]):
    """The means of repeated raw spectra."""

    mean_spectrum: tuple[float, ...] = ()
    """The mean of each point."""


@dataclass
class CalibrationSession:
    """Measurements collected for a new calibration of `device`, to replace `previous`."""

    device: Device
    channels: tuple[Channel, ...]
    previous: DeviceCalibration | None
    operator: str = ""
    references: str = ""
    validity_days: int = 30
    is_simulated: bool = False
    points: list[CalibrationPoint] = field(default_factory=list)
    units: dict[str, str] = field(default_factory=dict)
    """Unit of the references, by channel."""
    passes: dict[str, list[float]] = field(default_factory=dict)
    pass_true_values: dict[str, float | None] = field(default_factory=dict)
    """True values of the repeatability piece, by channel; None if unknown."""
    timings: dict[int, GateCalibration] = field(default_factory=dict)
    sorter_name: str = ""
    failed_attempts: list[FailedCheck] = field(default_factory=list)
    """Failed checks that were cleared or measured again. They stay in the record."""
    _failed_channels: set[str] = field(default_factory=set, init=False)
    """Channels that need a passed check, because one has failed."""

    def __post_init__(self) -> None:
        self.timings = {timing.gate: timing for timing in self.previous.timings} if self.previous else {}
        self._failed_channels.update(check.channel for check in (self.previous.failed_checks if self.previous else ()))

    def add_reference(
        self, purpose: ReferencePurpose, true_value: float, readings: RawReadings, unit: str = "", tolerance: float = 0
    ) -> None:
        """Add one point per channel, replacing an earlier measurement of the same reference."""
        for channel, values in readings.items():
            self._remove_points(
                [
                    point
                    for point in self.points
                    if (point.channel, point.purpose) == (channel, purpose)
                    and (purpose not in ("point", "check") or point.true == true_value)
                ]
            )
            self.points.append(
                CalibrationPoint(
                    channel=channel,
                    purpose=purpose,
                    true=true_value,
                    raws=tuple(values),
                    tolerance=tolerance,
                    spectrum=values.mean_spectrum if isinstance(values, SpectrumReadings) else (),
                )
            )
            if unit:
                self.units[channel] = unit

    def add_check(self, true_value: float, readings: RawReadings, tolerance: float) -> list[FailedCheck]:
        """Add a check piece, and return the checks that the device fails as it is now, for `record_failed_checks`."""
        self.add_reference("check", true_value, readings, tolerance=tolerance)
        failed_checks = [
            self._make_failed_check(point, point.as_found)
            for point in self.evaluate_points()[len(self.points) - len(readings) :]
            if self._can_check_as_found(point.channel) and not point.is_within_tolerance(point.as_found)
        ]
        self._failed_channels.update(check.channel for check in failed_checks)
        return failed_checks

    def clear_references(self, are_checks: bool) -> None:
        """Remove either the check pieces or the references of the adjustment."""
        self._remove_points([point for point in self.points if (point.purpose == "check") == are_checks])

    def add_passes(self, readings: RawReadings, true_value: float | None) -> None:
        for channel, values in readings.items():
            self.pass_true_values[channel] = true_value
            self.passes.setdefault(channel, []).extend(values)

    def set_gate_timing(
        self, gate: int, distance_m: float, speed_m_s: float, lag_ms: float, pulse_ms: int
    ) -> GateCalibration:
        delay_ms = round(compute_gate_delay_ms(distance_m, speed_m_s, lag_ms))
        self.timings[gate] = GateCalibration(
            gate=gate, distance_m=distance_m, speed_m_s=speed_m_s, lag_ms=lag_ms, delay_ms=delay_ms, pulse_ms=pulse_ms
        )
        return self.timings[gate]

    def get_as_found_line(self, channel: str) -> LinearCalibration:
        """Return the active line of `channel`, or the identity if the device's unit has changed."""
        previous = self.previous
        if previous and (channel, dict(self.channels).get(channel)) in previous.channels:
            return next((line for line in previous.lines if line.channel == channel), LinearCalibration(channel))
        return LinearCalibration(channel)

    def get_unit(self, channel: str) -> str:
        return self.units.get(channel) or self.get_as_found_line(channel).unit or dict(self.channels)[channel]

    def fit_as_left_line(self, channel: str) -> LinearCalibration:
        """Return the new line of `channel`; raise `RigError` if its references do not define one."""
        fit_points = [point for point in self.points if point.channel == channel and point.purpose != "check"]
        if not fit_points:
            return self.get_as_found_line(channel)
        points_by_purpose = {point.purpose: point for point in fit_points}
        if (dark := points_by_purpose.get("dark")) and (white := points_by_purpose.get("white")):
            check_white_reference(channel, dark.mean_raw, white.mean_raw, max(white.spectrum or white.raws))
        noise = max(statistics.pstdev(point.raws) for point in fit_points)
        raw_values, true_values = [point.mean_raw for point in fit_points], [point.true for point in fit_points]
        line = fit_linear_calibration(Channel(channel, self.get_unit(channel)), raw_values, true_values, noise)
        if len({len(point.spectrum) for point in fit_points}) > 1:
            raise RigError(tr("The device has changed its unit. Set it back, or start again."))
        raw_spectra = [point.spectrum for point in fit_points]
        return fit_point_lines(line, raw_spectra, true_values) if raw_spectra[0] else line

    def find_fit_error(self) -> str:
        """Return the first fit error of a channel with at least two references, or ""."""
        for name, _ in self.channels:
            if sum(point.channel == name and point.purpose != "check" for point in self.points) > 1:
                try:
                    self.fit_as_left_line(name)
                except RigError as error:
                    return str(error)
        return ""

    def evaluate_points(self) -> list[CalibrationPoint]:
        """Return the points with `as_found` and `as_left` set; `as_left` is NaN without a line."""
        return [
            replace(
                point,
                as_found=self.get_as_found_line(point.channel)(point.mean_raw),
                as_left=self._fit_line_or_nan(point.channel)(point.mean_raw),
            )
            for point in self.points
        ]

    def compute_repeatability(self) -> list[RepeatabilityResult]:
        results = []
        for channel, raw_values in self.passes.items():
            values = tuple(map(self._fit_line_or_nan(channel), raw_values))
            results.append(RepeatabilityResult(channel=channel, values=values, true=self.pass_true_values[channel]))
        return results

    @property
    def unverified_channels(self) -> list[str]:
        """Channels that the previous calibration covers and that this session has not measured."""
        if self.previous is None:
            return []
        calibrated_channels = {line.channel for line in self.previous.lines}
        calibrated_channels -= {point.channel for point in self.points}
        return [channel.name for channel in self.channels if channel.name in calibrated_channels]

    def build_calibration(self) -> DeviceCalibration:
        """Return the new calibration; raise `RigError` if it is incomplete or fails a check."""
        lines = [self.fit_as_left_line(channel.name) for channel in self.channels]
        points, previous = self.evaluate_points(), self.previous
        timings = tuple(timing for _, timing in sorted(self.timings.items()))
        if not (points or self.passes or timings != (previous.timings if previous else ())):
            raise RigError(tr("Nothing has been measured yet."))
        for point in points:
            if point.purpose == "check" and not point.is_within_tolerance(point.as_left):
                message = tr(
                    "The check piece is outside its tolerance on {name}. Adjust that "
                    "channel, or measure the piece again.",
                    name=point.channel,
                )
                raise RigError(message)
        self._check_confirmation(points)
        for name in self.unverified_channels:
            channel = (name, dict(self.channels)[name])
            if previous and not (self._is_same_device(previous) and channel in previous.channels):
                raise RigError(tr("The device has changed. Measure {name} as well.", name=name))
        now = time.time()
        expires = now + self.validity_days * _SECONDS_PER_DAY
        calibrated_channels = {*self.unverified_channels, *(point.channel for point in points)}
        return DeviceCalibration(
            key=0,
            version=0,
            device=self.device.key,
            time=now,
            expires=min(expires, previous.expires) if previous and self.unverified_channels else expires,
            operator=self.operator.strip(),
            references=self.references.strip(),
            identity=self.device.identity,
            sorter_name=self.sorter_name,
            is_simulated=self.is_simulated,
            options=self.device.options,
            channels=self.channels,
            lines=tuple(line for line in lines if line.channel in calibrated_channels),
            points=tuple(points),
            repeats=tuple(self.compute_repeatability()),
            timings=timings,
            failed_attempts=tuple(self.failed_attempts),
        )

    def _check_confirmation(self, points: list[CalibrationPoint]) -> None:
        """Raise `RigError` if a channel needs a passed check, and `points` has none. All checks in `points` passed."""
        for name, _ in self.channels:
            checks = [point for point in points if point.channel == name and point.purpose == "check"]
            references = [point for point in points if point.channel == name and point.purpose != "check"]
            if not checks and name in self._failed_channels:
                raise RigError(tr("A check piece has failed on {name}. One must pass on that channel.", name=name))
            if references and not self._is_plausible(name, references):
                # A mistyped reference would confirm itself, and so would a tolerance as large as the piece.
                reference_values = {point.true for point in references}
                max_tolerance = _MAX_PLAUSIBLE_ERROR * max(map(abs, reference_values))
                if not any(
                    check.true not in reference_values and check.tolerance <= min(max_tolerance, abs(check.true) / 2)
                    for check in checks
                ):
                    message = tr(
                        "The adjustment of {name} is large (gain {gain}), as after a mistyped reference. Confirm it "
                        "with a check piece that is none of the references, with a tolerance of at most {tolerance}.",
                        name=name,
                        gain=format_measurement(self.fit_as_left_line(name).gain, 4),
                        tolerance=format_measurement(max_tolerance, 3),
                    )
                    raise RigError(message)

    def _is_plausible(self, channel: str, references: list[CalibrationPoint]) -> bool:
        """Return whether `references` agree with the earlier line or, in an unrelated unit, with each other."""
        true_values = [point.true for point in references]
        if conversion := self._find_as_found_conversion(channel):
            is_raw_white = not self.get_unit(channel) and self.get_as_found_line(channel) == LinearCalibration(channel)
            is_raw_white &= any(point.purpose == "white" for point in references)
            expected_values = true_values if is_raw_white else [conversion(point.as_found) for point in references]
        elif len(set(true_values)) > 2 or any(point.purpose == "white" for point in references):
            expected_values = [point.as_left for point in references]
        else:
            return False  # any two references fit a line
        errors = (abs(expected - true) for expected, true in zip(expected_values, true_values, strict=True))
        return max(errors) <= _MAX_PLAUSIBLE_ERROR * max(map(abs, true_values))

    def _find_as_found_conversion(self, channel: str) -> UnitConversion | None:
        """Return the conversion from the unit of the earlier line to that of the references."""
        as_found_unit = self.get_as_found_line(channel).unit or dict(self.channels)[channel]
        return find_unit_conversion(as_found_unit, self.get_unit(channel))

    def _can_check_as_found(self, channel: str) -> bool:
        """Return whether a check piece tests what is in force, rather than only a first or a rescaling adjustment."""
        is_adjusted = any(point.channel == channel and point.purpose != "check" for point in self.points)
        if self.previous is None:
            return not is_adjusted
        return self._is_same_device(self.previous) and self._find_as_found_conversion(channel) == UnitConversion()

    def _is_same_device(self, previous: DeviceCalibration) -> bool:
        return previous.is_valid_for(self.device) and previous.sorter_name in ("", self.sorter_name)

    def _remove_points(self, removed_points: list[CalibrationPoint]) -> None:
        for point in removed_points:
            as_left = self._fit_line_or_nan(point.channel)(point.mean_raw)
            if point.purpose == "check" and math.isfinite(as_left) and not point.is_within_tolerance(as_left):
                self.failed_attempts.append(self._make_failed_check(point, as_left))
                self._failed_channels.add(point.channel)
        self.points = [point for point in self.points if point not in removed_points]

    def _make_failed_check(self, point: CalibrationPoint, measured: float) -> FailedCheck:
        return FailedCheck(
            channel=point.channel,
            expected=point.true,
            measured=measured,
            tolerance=point.tolerance,
            time=time.time(),
            operator=self.operator.strip(),
        )

    def _fit_line_or_nan(self, channel: str) -> LinearCalibration:
        try:
            return self.fit_as_left_line(channel)
        except RigError:
            return LinearCalibration(channel, math.nan)
