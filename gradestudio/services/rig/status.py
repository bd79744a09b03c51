"""Status texts, traffic listings and traces of a connected device."""

import math
import time
from contextlib import suppress
from typing import Literal, NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_measurement
from gradestudio.methods.spectra.axis import format_axis_unit
from gradestudio.rig.calibration import ChannelCorrection
from gradestudio.rig.connection import DeviceConnection, TimestampedReading
from gradestudio.rig.device import Channel, Reading, ReadingState
from gradestudio.rig.errors import RigError
from gradestudio.rig.traffic import TrafficChunk
from gradestudio.rig.transport import TcpLink
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.spectra import build_channel_axis

TRACE_SECONDS = 30
MAX_READING_AGE_SECONDS = 1.5
"""An older reading from a streaming device may belong to the previous piece."""
_READING_TIMEOUT_SECONDS = 3.0  # also allows for a board's boot time
_MAX_TRACE_POINTS = 600
_CHUNK_MERGE_SECONDS = 0.3
_MAX_BYTES_PER_ROW = 200
_MAX_DISPLAYED_VALUES = 4


class DeviceStatus(NamedTuple):
    level: Literal["note", "caution", "error"]
    text: str
    detected_channels: tuple[str, ...] = ()
    """Channel names that the device appears to send and that the user has not configured."""


def format_reading_state(state: ReadingState) -> str:
    return {
        "stable": tr("stable"),
        "empty": tr("empty"),
        "moving": tr("moving"),
        "overload": tr("overload"),
        "underload": tr("underload"),
        "error": tr("error"),
    }[state]


def get_latest_reading(connection: DeviceConnection) -> TimestampedReading | None:
    readings = connection.get_readings_since(connection.reading_count - 1)
    return readings[-1] if readings else None


def format_reading(reading: Reading) -> str:
    if not reading.values:
        return reading.text
    pairs = zip(reading.channels, reading.values[:_MAX_DISPLAYED_VALUES], strict=False)
    segments = [f"{name} {format_measurement(value) or '–'} {unit}".strip() for (name, unit), value in pairs]
    return "; ".join(segments) + ("…" if len(reading.values) > len(segments) else "")


def get_device_status(
    device: Device, connection: DeviceConnection | None, is_reconnecting: bool = False
) -> DeviceStatus:
    if is_reconnecting:
        return DeviceStatus("error", tr("{name} was unplugged. It reconnects when it is back.", name=device.name))
    if connection and connection.error:
        return DeviceStatus("error", str(connection.error))
    if connection is None or not connection.is_open:
        return DeviceStatus("note", tr("Not connected. Nothing is opened or sent until you connect."))
    latest, now = get_latest_reading(connection), time.monotonic()
    if latest and (now - latest.time < _READING_TIMEOUT_SECONDS or not device.is_streaming):
        reading = latest.reading
        state = format_reading_state(reading.state)
        text = tr("Connected, {state}: {reading}", state=state, reading=format_reading(reading))
        text = text if reading.values or reading.text else tr("Connected, {state}.", state=state)
        return DeviceStatus("note" if reading.values or reading.state == "moving" else "caution", text)
    detected_channels = connection.driver.detected_channels
    if set(detected_channels) - {channel.name for channel in device.options.channels}:
        text = tr("The device seems to send: {names}.", names=", ".join(detected_channels))
        return DeviceStatus("caution", text, detected_channels)
    if now - connection.opened_at < _READING_TIMEOUT_SECONDS:
        return DeviceStatus("note", tr("Connected. Waiting for the first reading…"))
    return _explain_missing_readings(device, connection)


def _explain_missing_readings(device: Device, connection: DeviceConnection) -> DeviceStatus:
    cutoff_time = time.monotonic() - connection.opened_at - _READING_TIMEOUT_SECONDS
    received_chunks = (chunk for chunk in connection.tap.get_recent_chunks() if not chunk.is_sent)
    data = b"".join(chunk.data for chunk in received_chunks if chunk.time > cutoff_time or not connection.reading_count)
    data = data[-400:]
    unprintable_count = sum(not (32 <= byte < 127 or byte in b"\r\n\t\x06") for byte in data)
    if connection.driver.sorter_identity:
        return DeviceStatus("note", tr("Connected. Waiting for a piece to be measured."))
    if isinstance(connection.tap.link, TcpLink) and device.is_streaming and not connection.reading_count:
        text = tr(
            "{address} accepts the connection, but sends no reading. Check the protocol, the device id and, on a "
            "serial server, its baud rate.",
            address=connection.tap.link.name,
        )
    elif unprintable_count > len(data) / 10:
        text = tr(
            "The bytes make no sense at {settings}, so the baud rate or the parity is probably "
            "wrong. Look them up in the device's menu, and set the same under “Serial settings”.",
            settings=device.serial,
        )
    elif data and device.is_streaming:
        text = tr(
            "The device sends lines that this protocol does not understand. Look at them under "
            "“Traffic”, and check the protocol and the channels."
        )
    elif not device.is_streaming:
        return DeviceStatus("note", tr("Connected. Waiting for a piece to be measured."))
    elif connection.reading_count:
        text = tr("The device has stopped sending. Check its power and its cable.")
    else:
        text = tr(
            "The device sends nothing at {settings}. Check its power, the cable, the baud rate "
            "and, on Modbus, the device id.",
            settings=device.serial,
        )
    return DeviceStatus("caution", text)


def is_simulated(device: Device, connection: DeviceConnection) -> bool:
    """Return whether `device` is simulated, in this process or behind a port."""
    sorter = connection.driver.sorter_identity
    return device.is_simulated or (sorter is not None and sorter.is_simulated)


def get_device_channels(device: Device, connection: DeviceConnection) -> tuple[Channel, ...]:
    """Return the channels of the readings or, before the first, the announced or configured ones."""
    identity = connection.driver.sorter_identity
    return connection.channels or (identity.channels if identity else device.options.channels)


def format_traffic(chunks: list[TrafficChunk], as_hexadecimal: bool, max_line_count: int) -> list[str]:
    """Return the last `max_line_count` lines or frames, each with its time and direction."""
    rows: list[TrafficChunk] = []
    for chunk in chunks[-max_line_count * 2 :]:
        timestamp, is_sent, data = chunk
        previous = rows[-1] if rows else None
        is_continuation = previous and previous.is_sent == is_sent and timestamp - previous.time < _CHUNK_MERGE_SECONDS
        if previous and is_continuation and len(previous.data) < _MAX_BYTES_PER_ROW and previous.data[-1:] != b"\n":
            timestamp, data = previous.time, rows.pop().data + data
        segments = [data] if as_hexadecimal else data.splitlines(keepends=True)[-max_line_count:]
        rows += [TrafficChunk(timestamp, is_sent, segment) for segment in segments]
    return [
        f"{timestamp:8.2f} {'→' if is_sent else '←'} " + _format_bytes(data, as_hexadecimal)
        for timestamp, is_sent, data in rows[-max_line_count:]
    ]


def _format_bytes(data: bytes, as_hexadecimal: bool) -> str:
    displayed_bytes, ellipsis = data[:_MAX_BYTES_PER_ROW], "…" if len(data) > _MAX_BYTES_PER_ROW else ""
    if as_hexadecimal:
        return displayed_bytes.hex(" ").upper() + ellipsis
    return displayed_bytes.decode("latin-1").encode("unicode_escape").decode() + ellipsis


def compute_traces(
    connection: DeviceConnection,
    channels: tuple[Channel, ...],
    correction: ChannelCorrection,
    channel_indices: list[int],
) -> tuple[Floats, Floats]:
    """Return the recent readings' times and calibrated values.

    Times are in seconds relative to now. The values have one row per index in `channel_indices`.
    """
    now = time.monotonic()
    readings = connection.get_readings_since(connection.reading_count - _MAX_TRACE_POINTS)
    readings = [timestamped for timestamped in readings if now - timestamped.time < TRACE_SECONDS]
    names = [channel.name for channel in channels]
    raw = np.full((len(readings), len(channels)), math.nan)
    for row, (_, _, reading) in zip(raw, readings, strict=True):
        is_moving = reading.state == "moving"  # its channels may lack their units
        if reading.channels == channels or (is_moving and [channel.name for channel in reading.channels] == names):
            row[:] = reading.values
    times = np.array([timestamped.time - now for timestamped in readings])
    return times, correction(raw)[:, channel_indices].T


class SpectrumTrace(NamedTuple):
    times: Floats
    """The positions, scaled to the range of the times of `compute_traces`."""
    values: Floats
    axis_labels: tuple[str, str]


def compute_spectrum_trace(
    connection: DeviceConnection, correction: ChannelCorrection, channel: int
) -> SpectrumTrace | None:
    """Return the latest calibrated spectrum of the channel with index `channel`; None if there is no valid one."""
    identity, latest = connection.driver.sorter_identity, get_latest_reading(connection)
    for spectrum, raw in zip(
        identity.spectra if identity else (), latest.reading.spectra if latest else (), strict=False
    ):
        if spectrum.channel == channel and raw:
            with suppress(RigError):  # capturing reports a calibration with another axis
                positions, unit = build_channel_axis(spectrum)
                first, last = (f"{format_measurement(end, 6)} {format_axis_unit(unit)}" for end in positions[[0, -1]])
                times = np.interp(positions, positions[[0, -1]], [-TRACE_SECONDS, 0])
                return SpectrumTrace(times, correction.correct_spectrum(channel, raw), (first, last))
    return None
