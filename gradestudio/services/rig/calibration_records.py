"""Stored device calibrations: their measurements and their version history."""

import math
import statistics
import time
from collections.abc import Sequence
from typing import Literal

import msgspec
from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.project import Project, Record, Snapshot
from gradestudio.rig.calibration import ChannelCorrection, LinearCalibration
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.ports import get_hardware_id, get_port_identity
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.services.rig.devices import Device

ReferencePurpose = Literal["zero", "span", "point", "dark", "white", "check"]


class CalibrationPoint(msgspec.Struct, frozen=True, kw_only=True):
    """One reference measured on one channel. A check piece is excluded from the fit."""

    channel: str
    purpose: ReferencePurpose
    true: float
    """The true value of the reference."""
    raws: tuple[float, ...]
    """The raw readings of the reference."""
    tolerance: float = 0.0
    """Maximum absolute error of a check piece."""
    as_found: float = 0.0
    """The mean reading, corrected with the previous calibration."""
    as_left: float = 0.0
    """The mean reading, corrected with the new calibration."""
    spectrum: tuple[float, ...] = ()
    """For a spectrum channel, the mean raw value of each point."""

    @property
    def mean_raw(self) -> float:
        return statistics.fmean(self.raws)

    def is_within_tolerance(self, value: float) -> bool:
        return abs(value - self.true) <= self.tolerance + 1e-9 * abs(self.true)


class RepeatabilityResult(msgspec.Struct, frozen=True, kw_only=True):
    """Repeated measurements of one piece on one channel."""

    channel: str
    values: tuple[float, ...]
    """The readings, corrected with the new calibration."""
    true: float | None = None

    @property
    def standard_deviation(self) -> float:
        """Sample standard deviation. The grey zone around a limit is ±3 times this value."""
        return statistics.stdev(self.values) if len(self.values) > 1 else math.nan

    @property
    def bias(self) -> float:
        return math.nan if self.true is None else statistics.fmean(self.values) - self.true


class GateCalibration(msgspec.Struct, frozen=True, kw_only=True):
    """The belt geometry of one gate, and the timing derived from it."""

    gate: int
    distance_m: float
    speed_m_s: float
    lag_ms: float
    delay_ms: int
    pulse_ms: int
    was_fired: bool = False
    """Whether the sorter acknowledged a test firing of this gate."""


class FailedCheck(msgspec.Struct, frozen=True, kw_only=True):
    """A check piece that was outside its tolerance on one channel."""

    channel: str
    expected: float
    measured: float | None
    """The corrected reading; None if the channel gave no value."""
    tolerance: float
    time: float
    lot: str = ""
    """Name of the lot in which it was measured; empty for the calibration wizard."""
    operator: str = ""


class DeviceCalibration(Record, frozen=True, kw_only=True):
    """A calibration version. Only `failed_checks` changes later. A rollback stores an earlier one as a new version."""

    kind = "calibration"
    is_data = False

    device: int
    version: int
    time: float
    expires: float
    """`time` and `expires` are Unix times in seconds."""
    operator: str = ""
    references: str = ""
    """Identifiers of the reference weights, tiles and pieces."""
    identity: str = ""
    """USB identity or network address of the device."""
    sorter_name: str = ""
    """The name in a sorter's greeting."""
    options: ProtocolOptions = ProtocolOptions()
    is_simulated: bool = False
    channels: tuple[Channel, ...] = ()
    """The channels with their raw units, as the device reported them."""
    lines: tuple[LinearCalibration, ...] = ()
    points: tuple[CalibrationPoint, ...] = ()
    repeats: tuple[RepeatabilityResult, ...] = ()
    timings: tuple[GateCalibration, ...] = ()
    restores: int | None = None
    """The version that this one restores, if it is a rollback."""
    failed_checks: tuple[FailedCheck, ...] = ()
    """Checks that failed under this version. Any of them invalidates it."""
    failed_attempts: tuple[FailedCheck, ...] = ()
    """Checks that failed while this version was being made, before one passed."""

    @property
    def has_failed(self) -> bool:
        return bool(self.failed_checks)

    @property
    def is_expired(self) -> bool:
        return time.time() > self.expires

    def is_valid_for(self, device: Device) -> bool:
        """Return whether `device` has the hardware id and Modbus map that were calibrated."""
        old, new = self.options, device.options
        return (
            (device.is_simulated or get_hardware_id(self.identity) == get_hardware_id(device.identity))
            and (old.station, old.order, old.base_address) == (new.station, new.order, new.base_address)
            and (not device.is_sorter or old.channels == new.channels)
            and all(left == right for left in old.registers for right in new.registers if left.name == right.name)
        )


def format_purpose(purpose: ReferencePurpose) -> str:
    return {
        "zero": tr("Zero"),
        "span": tr("Span"),
        "point": tr("Point"),
        "dark": tr("Dark"),
        "white": tr("White"),
        "check": tr("Check piece"),
    }[purpose]


def list_calibrations(snapshot: Snapshot, device_key: int) -> list[DeviceCalibration]:
    """Return the calibrations of the device `device_key`, newest first."""
    calibrations = (record for record in snapshot.list_records(DeviceCalibration) if record.device == device_key)
    return sorted(calibrations, key=lambda calibration: -calibration.version)


def get_active_calibration(snapshot: Snapshot, device_key: int) -> DeviceCalibration | None:
    return next(iter(list_calibrations(snapshot, device_key)), None)


def build_correction(calibration: DeviceCalibration | None, channels: tuple[Channel, ...]) -> ChannelCorrection:
    return ChannelCorrection(channels, calibration.lines if calibration else ())


def check_calibration_usable(
    device: Device,
    calibration: DeviceCalibration | None,
    channels: tuple[Channel, ...],
    sorter: SorterIdentity | None = None,
    port: str = "",
) -> None:
    """Raise `RigError` unless `calibration` is valid and passes `check_calibration_device`."""
    if calibration is None:
        return
    if calibration.has_failed:
        message = tr(
            "The calibration of {name} is invalid: a check piece failed on {channel}. A check piece that passes "
            "renews it.",
            name=device.name,
            channel=calibration.failed_checks[0].channel,
        )
        raise RigError(message)
    if calibration.is_expired:
        raise RigError(
            tr("The calibration of {name} has expired. A check piece that passes renews it.", name=device.name)
        )
    check_calibration_device(device, calibration, channels, sorter, port)


def check_calibration_device(
    device: Device,
    calibration: DeviceCalibration | None,
    channels: tuple[Channel, ...],
    sorter: SorterIdentity | None = None,
    port: str = "",
) -> None:
    """Raise `RigError` unless `calibration` was made on the connected hardware, with the units of `channels`.

    `sorter` is the identity that a sorter reported. `port` is the port that was opened, if that may differ from the one
    in `device`.
    """
    if calibration is None:
        return
    if (port and device.is_simulated) or (sorter and calibration.is_simulated and not sorter.is_simulated):
        message = tr(
            "The calibration of {name} was made on the simulator, and this is another sorter. Add it as a device of "
            "its own.",
            name=device.name,
        )
        raise RigError(message)
    connected_device = replace(device, identity=get_port_identity(port)) if port else device
    is_other_sorter = sorter and calibration.sorter_name not in ("", sorter.name)
    if is_other_sorter or not calibration.is_valid_for(connected_device):
        message = tr(
            "{name} is another device, or has another address or map, than when it was calibrated. "
            "Calibrate it again; a check piece that passes is enough.",
            name=device.name,
        )
        raise RigError(message)
    calibrated_units = dict(calibration.channels)
    for name, unit in channels:
        if calibrated_units.get(name, unit) != unit:
            message = tr(
                "{name} was calibrated in “{before}” and now reports “{now}”. Set it back, or calibrate it again.",
                name=device.name,
                before=calibrated_units[name],
                now=unit,
            )
            raise RigError(message)


def save_calibration(project: Project, calibration: DeviceCalibration) -> DeviceCalibration:
    """Store `calibration` as the device's next version, and return the stored record.

    The change cannot be undone, because captured samples refer to the version.
    """
    name = project.snapshot.get_record(Device, calibration.device).name
    with project.begin_change(tr("Calibrate {name}", name=name), undoable=False) as change:
        previous = get_active_calibration(change.before, calibration.device)
        version = previous.version + 1 if previous else 1
        calibration = replace(calibration, key=change.allocate_key(), version=version)
        change.put_record(calibration)
    return calibration


def restore_calibration(project: Project, key: int) -> DeviceCalibration:
    """Store the calibration `key` as a new version, keeping its expiry date.

    The active version's failed checks carry over, because the device itself may be at fault.
    """
    original = project.snapshot.get_record(DeviceCalibration, key)
    active = get_active_calibration(project.snapshot, original.device) or original
    failed_checks = tuple(dict.fromkeys(original.failed_checks + active.failed_checks))
    restored = replace(original, time=time.time(), restores=original.version, failed_checks=failed_checks)
    return save_calibration(project, restored)


def record_failed_checks(project: Project, device_key: int, checks: Sequence[FailedCheck]) -> None:
    """Add `checks` to the device's active calibration, which invalidates it. This cannot be undone.

    An uncalibrated device gets a version without lines, so that it is invalid too.
    """
    device = project.snapshot.find_record(Device, device_key)
    if device is None or not checks:
        return
    with project.begin_change(tr("Record a failed check of {name}", name=device.name), undoable=False) as change:
        calibration = get_active_calibration(change.before, device_key) or DeviceCalibration(
            key=change.allocate_key(),
            device=device_key,
            version=1,
            time=checks[0].time,
            expires=checks[0].time,
            operator=checks[0].operator,
            identity=device.identity,
            options=device.options,
            is_simulated=device.is_simulated,
        )
        change.put_record(replace(calibration, failed_checks=(*calibration.failed_checks, *checks)))
