"""Combines the readings of all connected devices into complete measurements of a piece."""

import math
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_measurement, round_significant
from gradestudio.project import Snapshot
from gradestudio.rig.connection import DeviceConnection, TimestampedReading
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import MeasurementNotReadyError, RigError
from gradestudio.services.rig import calibration_records, channel_limits
from gradestudio.services.rig.capture import MeasuredPiece, find_feature_column
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.spectrum_capture import add_spectrum
from gradestudio.services.rig.status import MAX_READING_AGE_SECONDS, get_latest_reading, is_simulated
from gradestudio.services.simulation import SIMULATED_NOTE_SUFFIX

if TYPE_CHECKING:
    from gradestudio.services.rig.camera.feed import CameraFeed

_STABILITY_WINDOW_SECONDS = 1.0
_MIN_STABILITY_READINGS = 3
_MAX_STABILITY_READINGS = 200
_MIN_TRIGGER_GAP_SECONDS = 0.01
_CAMERA_NAME = "camera"  # not translated, because it is part of a column name

type ConnectedDevices = Sequence[tuple[Device, DeviceConnection]]


class _ConsumedReading(NamedTuple):
    sequence_number: int
    weight: float | None = None
    """Weight of the consumed piece; None once it has been removed from the pan."""


class MeasurementCollector:
    """Collects measurements and tracks consumed readings, so that no two samples share one."""

    def __init__(self) -> None:
        self.camera: CameraFeed | None = None
        """The camera that adds a picture to each piece. A lost one blocks capture."""
        self._consumed: WeakKeyDictionary[DeviceConnection, _ConsumedReading] = WeakKeyDictionary()

    def read_piece(self, snapshot: Snapshot, devices: ConnectedDevices, must_be_new: bool = False) -> MeasuredPiece:
        """Return the current readings of `devices` as one piece.

        Raise `MeasurementNotReadyError` if a reading is unavailable or, with `must_be_new`, if the previous piece is
        still on the pan.
        """
        piece = MeasuredPiece()
        for device, connection in devices:
            if not _is_unmapped(device, connection):
                _add_reading(piece, snapshot, device, connection, self._get_current_reading(device, connection))
                if must_be_new and self._is_still_loaded(connection):
                    raise MeasurementNotReadyError(tr("The last piece is still on {name}.", name=device.name))
        self._add_picture(piece, snapshot, must_be_new)
        if not (piece.values or piece.picture):
            raise MeasurementNotReadyError(tr("No connected device fills a feature."))
        return piece

    def consume_new_pieces(self, snapshot: Snapshot, devices: ConnectedDevices) -> tuple[list[MeasuredPiece], int]:
        """Consume and return the pieces since the last call, and the count of incomplete ones."""
        devices = [pair for pair in devices if not _is_unmapped(*pair)]
        is_per_piece = len(devices) == 1 and not (
            devices[0][0].is_streaming or devices[0][1].driver.fills_channels_in_turn
        )
        if not is_per_piece or (self.camera and not devices[0][0].is_sorter):
            self.mark_consumed(piece := self.read_piece(snapshot, devices, must_be_new=True))
            return [piece], 0
        ((device, connection),) = devices
        pieces, incomplete_count = [], 0
        for timestamped in connection.get_readings_since(self._get_consumed(connection).sequence_number):
            try:
                _add_reading(piece := MeasuredPiece(), snapshot, device, connection, timestamped)
                self._add_picture(piece, snapshot, must_be_new=True)
                pieces.append(piece)
            except MeasurementNotReadyError:
                incomplete_count += 1
            self._consumed[connection] = _ConsumedReading(timestamped.sequence_number)
        return pieces, incomplete_count

    def mark_consumed(self, piece: MeasuredPiece) -> None:
        """Mark the readings of `piece` as consumed, so that they are not captured again."""
        if self.camera and piece.picture:
            self.camera.mark_consumed(piece.picture)
        for connection, (sequence_number, _, reading) in piece.sources:
            if connection.driver.can_detect_removal:
                self._consumed[connection] = _ConsumedReading(sequence_number, reading.values[0])
            elif sequence_number > self._get_consumed(connection).sequence_number:
                self._consumed[connection] = _ConsumedReading(sequence_number)

    def discard_pending_readings(self, devices: ConnectedDevices) -> None:
        """Mark all earlier readings of the per-piece devices as consumed."""
        for device, connection in devices:
            if not device.is_streaming:
                self._consumed[connection] = _ConsumedReading(connection.reading_count)

    def _add_picture(self, piece: MeasuredPiece, snapshot: Snapshot, must_be_new: bool) -> None:
        """Add the frame of a sorter's trigger, as in sorting, or else the piece at rest under the camera."""
        if (camera := self.camera) is None:
            return
        from gradestudio.services.rig.camera.feed import format_simultaneous_trigger_error  # imports OpenCV
        from gradestudio.services.rig.camera.storage import check_object_count, resolve_capture_settings

        settings = resolve_capture_settings(snapshot)
        triggers = [(connection, reading) for connection, reading in piece.sources if connection.driver.sorter_identity]
        if triggers:
            connection, trigger = triggers[0]
            if _has_simultaneous_reading(connection, trigger):
                raise MeasurementNotReadyError(format_simultaneous_trigger_error())
            readings = {channel.name: value for channel, value in piece.values.items()}
            piece.picture = camera.find_triggered_picture(settings, trigger.time, readings)
        else:
            piece.picture = camera.read_still_picture(settings, must_be_new)
        check_object_count(snapshot, piece.picture)
        version = f"v{settings.version}" if settings.is_calibrated else "none"
        piece.calibrations[_CAMERA_NAME] = version + SIMULATED_NOTE_SUFFIX if camera.simulator else version

    def _get_consumed(self, connection: DeviceConnection) -> _ConsumedReading:
        return self._consumed.get(connection, _ConsumedReading(0))

    def _get_current_reading(self, device: Device, connection: DeviceConnection) -> TimestampedReading:
        timestamped = get_latest_reading(connection)
        if not connection.is_open:
            raise MeasurementNotReadyError(tr("{name} is no longer connected.", name=device.name))
        if device.is_streaming:
            if timestamped is None or time.monotonic() - timestamped.time > MAX_READING_AGE_SECONDS:
                raise MeasurementNotReadyError(tr("{name} sends no readings.", name=device.name))
        elif timestamped is None or timestamped.sequence_number <= self._get_consumed(connection).sequence_number:
            raise MeasurementNotReadyError(tr("Measure the piece with {name}.", name=device.name))
        return timestamped

    def _is_still_loaded(self, connection: DeviceConnection) -> bool:
        """Return whether the weight has stayed above half that of the last consumed piece."""
        sequence_number, weight = self._get_consumed(connection)
        if weight is None:
            return False
        for timestamped in connection.get_readings_since(sequence_number):
            sequence_number = timestamped.sequence_number
            if timestamped.reading.values and timestamped.reading.values[0] < weight / 2:
                weight = None
                break
        self._consumed[connection] = _ConsumedReading(sequence_number, weight)
        return weight is not None


def can_detect_pieces(devices: ConnectedDevices) -> bool:
    """Return whether any of `devices` can distinguish one piece from the next."""
    return any(
        not device.is_streaming or connection.driver.can_detect_removal
        for device, connection in devices
        if not _is_unmapped(device, connection)
    )


def _has_simultaneous_reading(connection: DeviceConnection, current: TimestampedReading) -> bool:
    """Return whether a neighbour of `current` arrived with it, so that its arrival time is not its trigger time."""
    return any(
        abs(other.sequence_number - current.sequence_number) == 1
        and abs(other.time - current.time) < _MIN_TRIGGER_GAP_SECONDS
        for other in connection.get_readings_since(max(0, current.sequence_number - 2))
    )


def _is_unmapped(device: Device, connection: DeviceConnection) -> bool:
    """Return whether all channels of `device` are excluded from the features, or it is only an alarm output."""
    if device.options.alarm_coil is not None and not (device.options.registers or device.options.channels):
        return True
    names = [channel.name for channel in connection.channels or device.options.channels]
    return bool(names) and not any(map(device.get_feature_name, names))


def _list_recent_values(
    device: Device, connection: DeviceConnection, current: TimestampedReading
) -> list[tuple[float, ...]]:
    """Return the raw values that the stability test compares, ending with those of `current`.

    These are the last second's, and at least three. A balance tests stability itself, and a per-piece reading has no
    predecessor.
    """
    if not device.is_streaming or connection.driver.reports_stability:
        return [current.reading.values]
    readings = [
        timestamped
        for timestamped in connection.get_readings_since(current.sequence_number - _MAX_STABILITY_READINGS)
        if timestamped.sequence_number <= current.sequence_number
        and timestamped.reading.channels == current.reading.channels
    ]
    if len(readings) < _MIN_STABILITY_READINGS:
        raise MeasurementNotReadyError(tr("{name} has not settled.", name=device.name))
    # A board may print messages between its readings, so an unreadable line counts only in place of a reading.
    is_overdue = time.monotonic() - current.time > current.time - readings[-_MIN_STABILITY_READINGS].time
    if is_overdue and connection.driver.last_parse_error_at > current.time:
        raise MeasurementNotReadyError(tr("{name} sends no readings.", name=device.name))
    start_time = min(current.time - _STABILITY_WINDOW_SECONDS, readings[-_MIN_STABILITY_READINGS].time)
    return [timestamped.reading.values for timestamped in readings if timestamped.time >= start_time]


def _check_channel_limits(
    connection: DeviceConnection,
    channel: Channel,
    raw_value: float,
    recent_values: list[float],
    limits: channel_limits.EffectiveLimits,
) -> None:
    """Raise `MeasurementNotReadyError` unless the last of the calibrated `recent_values` is valid and stable."""
    value, (minimum, maximum) = recent_values[-1], limits.valid_range
    if not minimum <= value <= maximum:
        message = tr(
            "{channel} reads {value}, outside its valid range of {range}.",
            channel=channel.name,
            value=f"{format_measurement(value)} {channel.unit}".strip(),
            range=limits.valid_range,
        )
    elif not connection.driver.reports_stability and channel_limits.is_error_code(raw_value, limits):
        message = tr(
            "{channel} reads {value}, as a faulty sensor does. If it is right, set the channel's minimum and maximum.",
            channel=channel.name,
            value=int(raw_value),
        )
    elif not channel_limits.is_stable(recent_values, limits):
        message = tr("{channel} has not settled within its allowed variation.", channel=channel.name)
    else:
        return
    raise MeasurementNotReadyError(message)


def _add_reading(
    piece: MeasuredPiece,
    snapshot: Snapshot,
    device: Device,
    connection: DeviceConnection,
    timestamped: TimestampedReading,
) -> None:
    """Add the calibrated values of one device's reading to `piece`, or raise `RigError`."""
    reading, name = timestamped.reading, device.name
    if reading.state != "stable":
        raise MeasurementNotReadyError(
            {
                "empty": tr("Put the piece on {name}.", name=name),
                "moving": tr("{name} has not settled.", name=name),
                "overload": tr("{name} is overloaded.", name=name),
                "underload": tr("{name} is below its range. Check the pan.", name=name),
                "error": tr("{name} reports an error: {line}", name=name, line=reading.text),
            }[reading.state]
        )
    calibration = calibration_records.get_active_calibration(snapshot, device.key)
    calibration_records.check_calibration_usable(
        device, calibration, reading.channels, connection.driver.sorter_identity
    )
    correction = calibration_records.build_correction(calibration, reading.channels)
    filled_features = {feature.name.casefold() for feature in piece.values}
    recent_values = correction(np.array(_list_recent_values(device, connection, timestamped)))
    identity = connection.driver.sorter_identity
    spectrum_pairs = zip(identity.spectra if identity else (), reading.spectra, strict=False)
    spectra = {spectrum.channel: (spectrum, raw_points) for spectrum, raw_points in spectrum_pairs if raw_points}
    channel_readings = zip(correction.channels, reading.values, recent_values.T.tolist(), strict=True)
    for index, (channel, raw_value, values) in enumerate(channel_readings):
        value = values[-1]
        if not (feature := device.get_feature_name(channel.name)):
            continue
        if not math.isfinite(value):
            raise MeasurementNotReadyError(tr("{name} has not measured {channel}.", name=name, channel=channel.name))
        if feature.casefold() in filled_features:
            raise RigError(tr("Two channels fill {feature}. Give one another feature.", feature=feature))
        filled_features.add(feature.casefold())
        find_feature_column(snapshot, Channel(feature, channel.unit))  # raises if the column is incompatible
        limits = channel_limits.get_effective_limits(snapshot, device, channel)
        if index in spectra:
            spectrum, raw_points = spectra[index]
            points = correction.correct_spectrum(index, raw_points)
            if min(raw_points) == max(raw_points):
                raise MeasurementNotReadyError(tr("The spectrum of {channel} is flat.", channel=channel.name))
            for extreme in min, max:
                _check_channel_limits(connection, channel, extreme(raw_points), [extreme(points.tolist())], limits)
            is_default = len(reading.spectra) == 1 and feature == channel.name
            add_spectrum(piece, snapshot, Channel(feature, channel.unit), spectrum, points, is_default=is_default)
            continue
        _check_channel_limits(connection, channel, raw_value, values, limits)
        piece.values[Channel(feature, channel.unit)] = round_significant(value, 10)
    version = f"v{calibration.version}" if calibration else "none"
    piece.calibrations[name] = version + SIMULATED_NOTE_SUFFIX if is_simulated(device, connection) else version
    piece.sources.append((connection, timestamped))
