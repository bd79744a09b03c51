"""Adapts a sorter to the `DeviceDriver` interface, for traces, capture and calibration."""

from collections.abc import Sequence
from math import nan
from statistics import fmean

from gradestudio.rig.device import Reading
from gradestudio.rig.driver import DeviceDriver
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.sorter.framing import parse_float_field
from gradestudio.rig.sorter.host import GateTiming, LineStatus, ObjectMessage, SorterIdentity, SortingHost
from gradestudio.rig.transport import Link


class SorterDriver(DeviceDriver):
    """Reports each object as a reading. It sends no decisions, so all objects go to the safe gate."""

    def __init__(self, link: Link, options: ProtocolOptions, host: SortingHost) -> None:
        super().__init__(link, options)
        self.host = host

    @property
    def sorter_identity(self) -> SorterIdentity | None:
        return self.host.identity

    def poll_readings(self) -> Sequence[Reading]:
        if self.host.identity and not self.host.token:
            self.host.start_run()
        if self.has_alarm is not None:
            self.host.publish_status(LineStatus("stopped", self.has_alarm))
        messages = self.host.poll_messages()
        self.parse_error_count = self.host.bad_lines
        return [self._make_reading(message.fields) for message in messages if isinstance(message, ObjectMessage)]

    def set_timing(self, gate: int, delay_ms: int, pulse_ms: int) -> None:
        self._pause_host().set_timing(GateTiming(gate, delay_ms, pulse_ms))

    def fire_gate(self, gate: int) -> None:
        """Pulse `gate` once, as a test."""
        self._pause_host().fire_gate(gate)

    def shut_down(self) -> None:
        self.host.stop_run()

    def _pause_host(self) -> SortingHost:
        self.host.wait_for_identity()
        self.host.stop_run()
        return self.host

    def _make_reading(self, fields: list[str]) -> Reading:
        identity, text = self.host.wait_for_identity(), ",".join(fields)
        if len(fields) != len(identity.channels):
            fields = [""] * len(identity.channels)
        values = list(map(parse_float_field, fields))
        spectra = tuple(spectrum.parse_reading(fields[spectrum.channel]) for spectrum in identity.spectra)
        for spectrum, points in zip(identity.spectra, spectra, strict=True):
            values[spectrum.channel] = fmean(points) if points else nan
        return Reading(identity.channels, tuple(values), text=text, spectra=spectra)
