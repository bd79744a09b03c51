"""A simulated apple sorter: the device side of the protocol, with fault injection."""

import heapq
import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import Literal

from gradestudio.core.i18n import tr
from gradestudio.methods.apple_simulation import FEATURE_UNITS
from gradestudio.methods.spectra.simulation import FIRST_WAVELENGTH, LAST_WAVELENGTH
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import DeviceUnpluggedError
from gradestudio.rig.sorter import framing
from gradestudio.rig.sorter.framing import SAFE_GATE, SorterFrame, parse_integer_field
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.rig.sorter.simulated_feed import SimulationConfig, create_feed
from gradestudio.rig.spectrum_channel import SpectrumChannel

SimulatedFault = Literal[
    "missing", "stuck", "checksum", "junk", "heartbeat", "stall", "reset", "unplug", "flat", "saturated", "shifted"
]
SPECTRUM_FAULTS = ("flat", "saturated", "shifted")

SIMULATOR_IDENTITY = SorterIdentity("SIMULATED apple sorter", 4, tuple(map(Channel._make, FEATURE_UNITS.items())))
_DEADLINE_MARGIN_MS = 20
_STUCK_CHANNEL = list(FEATURE_UNITS).index("blemish_area")
_STALL_SECONDS = 3.0
_MAX_BACKLOG_SECONDS = 0.25
_MAX_SLEEP_SECONDS = 0.02
_BOOT_BANNER = b"\x00\xfe\x80rst:0x1 (POWERON)\r\nload:0x3fff0030,len:1184\r\n$OBJ,17,"


def build_simulator_identity(spectrum_points: int) -> SorterIdentity:
    """Return the identity for `SimulationConfig.spectrum_points`."""
    if not spectrum_points:
        return SIMULATOR_IDENTITY
    step = (LAST_WAVELENGTH - FIRST_WAVELENGTH) / (spectrum_points - 1)
    spectrum = SpectrumChannel(0, spectrum_points, "nm", (FIRST_WAVELENGTH, step))
    return SorterIdentity("SIMULATED NIR sorter", SIMULATOR_IDENTITY.gates, (Channel("spectrum"),), spectra=(spectrum,))


def get_fault_titles() -> dict[SimulatedFault, str]:
    return {
        "missing": tr("A missing measurement"),
        "stuck": tr("A stuck sensor, or its repair"),
        "checksum": tr("A bad checksum"),
        "junk": tr("Junk and half a line"),
        "heartbeat": tr("A lost heartbeat"),
        "stall": tr("A stalled sorter"),
        "reset": tr("A reset"),
        "unplug": tr("Unplugging"),
        "flat": tr("A flat spectrum"),
        "saturated": tr("A saturated spectrum"),
        "shifted": tr("A spectrum shifted along its axis"),
    }


class SimulatedSorter:
    """State machine without I/O, driven by `run_step`. Any thread may set its public attributes."""

    def __init__(self, config: SimulationConfig | None = None) -> None:
        self.config = config or SimulationConfig()
        self.reference: Sequence[float] | None = None
        """True values, one per channel, of a reference piece that is fed repeatedly instead of apples."""
        self.feed = create_feed(self.config)
        self._spectrum_points, self._last_spectrum = self.config.spectrum_points, ""
        self.faults: deque[SimulatedFault] = deque()
        """Faults to inject, one for each of the next objects."""
        self.planned_faults: dict[int, SimulatedFault] = {}
        """Faults to inject once, by object id."""
        self.on_object: Callable[[int, int | None], object] = lambda object_id, grade: None
        """Called with each object's id and true grade, which the protocol does not transmit."""
        self.test_firings: deque[int] = deque(maxlen=100)
        self.is_unplugged = self._is_stuck = False
        self._output: list[bytes] = []
        self._now = self._stalled_until = -math.inf
        self._reset_state()

    def _reset_state(self) -> None:
        self._encoder, self._decoder = framing.FrameEncoder(), framing.FrameDecoder(framing.MAX_HOST_LINE_BYTES)
        self.delays_ms: dict[int, int] = {}
        self.token, self._safe_gate, self._ignores_input = "", SAFE_GATE, False
        self._last_id = self._check_piece_id = 0
        self._in_flight: dict[int, tuple[float, int | None]] = {}
        self._gate_schedule: list[tuple[float, int]] = []
        self._sent_at = self._received_at = self._fed_at = -math.inf

    def feed_check_piece(self) -> int:
        """Make the next object the check piece, and return its id."""
        self._check_piece_id = self._last_id + 1
        return self._check_piece_id

    @property
    def next_step_time(self) -> float:
        """Time at which `run_step` is next due, unless bytes arrive earlier."""
        times = [self._now + _MAX_SLEEP_SECONDS, *(due_at for due_at, _ in self._gate_schedule[:1])]
        return min(*times, self._fed_at + 1 / self.config.rate) if self.token else times[0]

    def run_step(self, now: float, received: bytes = b"") -> bytes:
        """Advance to time `now`, process the `received` bytes and return the bytes to send."""
        self._now = now
        if now >= self._stalled_until and not self.is_unplugged:
            for frame in () if self._ignores_input else self._decoder.feed_bytes(received):
                self._handle_frame(frame)
            if self.token and now - self._received_at > framing.HEARTBEAT_TIMEOUT_SECONDS:
                self._enter_safe_state()
            self._advance_run() if self.token else self._send_greeting_if_due()
        output, self._output = b"".join(self._output), []
        return output

    def _send_greeting_if_due(self) -> None:
        if self._now - self._sent_at >= framing.HELLO_INTERVAL_SECONDS:
            identity = build_simulator_identity(self._spectrum_points)
            extensions = {spectrum.channel: spectrum.list_fields() for spectrum in identity.spectra}
            self._send_frame("HELLO", framing.PROTOCOL_VERSION, identity.name, identity.gates, len(identity.channels))
            for index, channel in enumerate(identity.channels):
                self._send_frame("CHAN", index, *channel, *extensions.get(index, ()))
            self._sent_at = self._now

    def _advance_run(self) -> None:
        while self._gate_schedule and self._gate_schedule[0][0] <= self._now:
            self._dispatch_object(*heapq.heappop(self._gate_schedule))
        if self._now - self._sent_at >= framing.HEARTBEAT_INTERVAL_SECONDS:
            self._send_heartbeat("RUN")
        interval = 1 / self.config.rate
        self._fed_at = max(self._fed_at, self._now - interval - _MAX_BACKLOG_SECONDS)
        while self.token and self._fed_at + interval <= self._now:
            self._fed_at += interval
            self._feed_object()

    def _feed_object(self) -> None:
        self._last_id = object_id = self._last_id + 1
        fault = self.planned_faults.pop(object_id, None) or (self.faults and self.faults.popleft())
        if fault in ("stall", "reset", "unplug"):
            self._reset_state()
            self.is_unplugged = fault == "unplug"
            self._stalled_until = self._now + (_STALL_SECONDS if fault == "stall" else 0)
            return
        self._ignores_input |= fault == "heartbeat"
        reference = self.feed.check_piece_values if object_id == self._check_piece_id else self.reference
        piece = self.feed.generate_piece(self.config, reference)
        self.on_object(object_id, piece.grade)
        self._is_stuck ^= fault == "stuck"
        format_fields = self._format_spectrum if self._spectrum_points else self._format_measurements
        values = format_fields(piece.readings, fault or None)
        if fault == "junk":
            self._output.append(_BOOT_BANNER)
        self._send_frame("OBJ", self.token, object_id, self._deadline_ms, *values)
        if fault == "checksum":
            self._output[-1] = self._output[-1].replace(b".", b"7", 1)
        self._in_flight[object_id] = self._now, None
        heapq.heappush(self._gate_schedule, (self._now + self._deadline_ms / 1000, object_id))

    def _format_measurements(self, readings: list[float], fault: SimulatedFault | None) -> list[str]:
        values = [f"{value:z.2f}" for value in readings]
        if self._is_stuck:
            values[_STUCK_CHANNEL] = "0.00"
        if fault == "missing":
            values[1] = ""
        return values

    def _format_spectrum(self, points: list[float], fault: SimulatedFault | None) -> list[str]:
        if fault == "flat":
            points = [0.0] * len(points)
        elif fault == "saturated":
            ceiling = sorted(points)[len(points) * 2 // 3]
            points = [min(value, ceiling) for value in points]
        elif fault == "shifted":
            shift = len(points) // 30 + 1
            points = points[:1] * shift + points[:-shift]
        if not (self._is_stuck and self._last_spectrum):
            self._last_spectrum = " ".join(f"{value:z.5f}" for value in points)
        return ["" if fault == "missing" else self._last_spectrum]

    def _dispatch_object(self, due_at: float, object_id: int) -> None:
        measured_at, gate = self._in_flight[object_id]
        if gate is None:
            self._send_frame("DONE", self.token, object_id, self._safe_gate, "TIMEOUT")
        elif (fires_at := measured_at + self.delays_ms.get(gate, 0) / 1000) > due_at:
            heapq.heappush(self._gate_schedule, (fires_at, object_id))
            return
        else:
            self._send_frame("DONE", self.token, object_id, gate, "OK")
        del self._in_flight[object_id]

    def _handle_frame(self, frame: SorterFrame) -> None:
        kind, sequence, fields = frame
        try:
            error_code = self._execute_command(kind, fields)
        except ValueError:
            error_code = "VALUE"
        if error_code:
            self._send_frame("ERR", error_code, sequence)
        elif kind in ("SET", "FIRE", "STOP"):
            self._send_frame("ACK", kind, sequence)

    def _execute_command(self, kind: str, fields: list[str]) -> str | None:
        """Execute the command `kind`, and return its error code, or None on success."""
        has_current_token = bool(self.token) and fields[:1] == [self.token]
        if has_current_token:
            self._received_at = self._now
        match kind, fields:
            case "GATE", [_, object_id, gate]:
                if not (has_current_token and self._accept_decision(parse_integer_field(object_id), _parse_gate(gate))):
                    return "STALE"
            case "HB", _:
                pass
            case "START", [token, gate] if token:
                if not has_current_token:
                    self._start_run(token, _parse_gate(gate))
                self._send_heartbeat("RUN")
            case "STOP", _:
                self._enter_safe_state()
            case "SET" | "FIRE", _ if self.token:
                return "BUSY"
            case "SET", [gate, delay, pulse]:
                delay_ms, pulse_ms = parse_integer_field(delay), parse_integer_field(pulse)
                if _parse_gate(gate) == SAFE_GATE or delay_ms <= _DEADLINE_MARGIN_MS or not pulse_ms:
                    return "VALUE"
                self.delays_ms[_parse_gate(gate)] = delay_ms
            case "FIRE", [gate]:
                self.test_firings.append(_parse_gate(gate))
            case _:
                return "UNKNOWN"
        return None

    def _start_run(self, token: str, safe_gate: int) -> None:
        self._enter_safe_state()
        self.token, self._safe_gate, self._last_id, self._check_piece_id = token, safe_gate, 0, 0
        self._received_at = self._fed_at = self._now
        deadlines = [delay - _DEADLINE_MARGIN_MS for delay in self.delays_ms.values()]
        self._deadline_ms = min(deadlines, default=self.config.deadline_ms)

    def _accept_decision(self, object_id: int, gate: int) -> bool:
        measured_at, decided_gate = self._in_flight.get(object_id, (-math.inf, None))
        if decided_gate is None and 1000 * (self._now - measured_at) < self._deadline_ms:
            self._in_flight[object_id] = measured_at, gate
            return True
        return decided_gate == gate

    def _enter_safe_state(self) -> None:
        for object_id in self._in_flight:
            self._send_frame("DONE", self.token, object_id, self._safe_gate, "SAFE")
        if self.token:
            self._send_heartbeat("SAFE")
        self._in_flight, self._gate_schedule, self.token, self._ignores_input = {}, [], "", False

    def _send_heartbeat(self, state: str) -> None:
        self._send_frame("HB", self.token, state)
        self._sent_at = self._now

    def _send_frame(self, kind: str, *fields: object) -> None:
        self._output.append(self._encoder(kind, *fields))


def _parse_gate(field: str) -> int:
    if (gate := parse_integer_field(field)) >= SIMULATOR_IDENTITY.gates:
        raise ValueError(f"gate must be below {SIMULATOR_IDENTITY.gates}, got {gate}")
    return gate


class SimulatedLink:
    """A `Link` to a simulated sorter, which runs on the thread that reads and writes."""

    def __init__(self, sorter: SimulatedSorter | None = None) -> None:
        self.sorter = sorter or SimulatedSorter()
        self._receive_buffer = b""

    def read(self, timeout: float) -> bytes:
        deadline = time.perf_counter() + timeout
        self.write(b"")
        while not self._receive_buffer and (now := time.perf_counter()) < deadline:
            time.sleep(max(0, min(deadline, self.sorter.next_step_time) - now))
            self.write(b"")
        data, self._receive_buffer = self._receive_buffer, b""
        return data

    def write(self, data: bytes, timeout: float = 1.0) -> None:
        if self.sorter.is_unplugged:
            raise DeviceUnpluggedError(tr("The device was unplugged. Check the cable, then connect again."))
        self._receive_buffer += self.sorter.run_step(time.perf_counter(), data)

    def close(self) -> None:
        pass
