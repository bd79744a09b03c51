"""Measures references and test-fires gates on a connected device, for a calibration."""

import math
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager

import numpy as np
from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.rig.connection import DeviceConnection
from gradestudio.rig.device import Channel, Reading
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.driver import SorterDriver
from gradestudio.rig.sorter.simulator import SimulatedLink
from gradestudio.services.rig.calibration_records import GateCalibration
from gradestudio.services.rig.calibration_session import RawReadings, SpectrumReadings


def measure_reference(
    connection: DeviceConnection,
    channels: tuple[Channel, ...],
    true_values: Mapping[str, float | None],
    reading_count: int,
    is_streaming: bool,
    context: TaskContext = DEFAULT_CONTEXT,
) -> RawReadings:
    """Wait for and return `reading_count` steady readings of the channels in `true_values`."""
    with _prepare_reference(connection, channels, true_values) as last_sequence_number:
        requested_channels, rows = [channel for channel in channels if channel.name in true_values], list[list[float]]()
        readings = list[Reading]()
        while len(rows) < reading_count:
            context.report_progress(len(rows) / reading_count)
            if not connection.is_open:
                raise connection.error or RigError(tr("The device is not connected."))
            time.sleep(0.01)
            for timestamped in connection.get_readings_since(last_sequence_number):
                last_sequence_number = timestamped.sequence_number
                if values := _extract_steady_values(timestamped.reading, requested_channels):
                    rows.append(values)
                    readings.append(timestamped.reading)
                elif is_streaming:
                    rows.clear()  # the piece moved or was replaced
    names = (channel.name for channel in requested_channels)
    raw_readings = dict(zip(names, zip(*rows[:reading_count], strict=True), strict=True))
    identity = connection.driver.sorter_identity
    for index, spectrum in enumerate(identity.spectra if identity else ()):
        if (name := channels[spectrum.channel].name) in raw_readings:
            raw_readings[name] = means = SpectrumReadings(raw_readings[name])
            raw_spectra = np.array([reading.spectra[index] for reading in readings[:reading_count]])
            means.mean_spectrum = tuple(raw_spectra.mean(axis=0).tolist())
    return raw_readings


@contextmanager
def _prepare_reference(
    connection: DeviceConnection, channels: tuple[Channel, ...], true_values: Mapping[str, float | None]
) -> Iterator[int]:
    """Yield the sequence number of the last reading before the reference is measured.

    A simulated sorter is fed a reference with `true_values` for the duration of the block.
    """
    link = connection.tap.link
    if not isinstance(link, SimulatedLink):
        yield connection.reading_count
        return
    known_values = {name: true_value for name, true_value in true_values.items() if true_value is not None}
    default_values = zip(channels, link.sorter.feed.check_piece_values, strict=True)

    def set_reference(driver: SorterDriver) -> int:
        driver.host.stop_run()  # discard the apples in flight
        link.sorter.reference = [known_values.get(channel.name, value) for channel, value in default_values]
        return connection.reading_count

    try:
        yield connection.submit_request(set_reference).result()
    finally:
        link.sorter.reference = None


def _extract_steady_values(reading: Reading, requested_channels: list[Channel]) -> list[float] | None:
    if reading.state not in ("stable", "empty"):
        return None
    values_by_channel = dict(zip(reading.channels, reading.values, strict=True))
    if not all(channel in values_by_channel for channel in requested_channels):
        raise RigError(tr("The device has changed its unit. Set it back, or start again."))
    values = [values_by_channel[channel] for channel in requested_channels]
    return values if all(map(math.isfinite, values)) else None


def fire_gate(connection: DeviceConnection, timing: GateCalibration) -> GateCalibration:
    """Send `timing` to the sorter, fire that gate once, and return `timing` marked as fired."""

    def time_and_fire(driver: SorterDriver) -> None:
        driver.set_timing(timing.gate, timing.delay_ms, timing.pulse_ms)
        driver.fire_gate(timing.gate)

    connection.submit_request(time_and_fire).result()
    return replace(timing, was_fired=True)


def list_movable_gates(connection: DeviceConnection) -> range:
    """Return the gates that this computer times; gate 0 is the sorter's resting position."""
    identity = connection.driver.sorter_identity
    return range(1, identity.gates if identity and not identity.is_self_timed else 0)
