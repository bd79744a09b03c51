"""The host interface of all sorters, and its implementation for the sorter protocol."""

import secrets
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple, Protocol

import msgspec

from gradestudio.core.i18n import tr
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import LinkError, RigError
from gradestudio.rig.sorter import framing
from gradestudio.rig.sorter.framing import SorterFrame, parse_integer_field
from gradestudio.rig.spectrum_channel import SPECTRUM_KEYWORD, SpectrumChannel
from gradestudio.rig.transport import Link

GREETING_TIMEOUT_SECONDS = 6.0
"""Opening the port resets many boards, and a running sorter must first time out on its host."""
_RESPONSE_TIMEOUT_SECONDS = 1.5
_POLL_TIMEOUT_SECONDS = 0.05
_MAX_GATES = 256
_MAX_CHANNELS = 4096


class SorterIdentity(msgspec.Struct, frozen=True):
    """What a sorter reports about itself in its HELLO and CHAN frames."""

    name: str
    gates: int
    """Number of gates. They are numbered from 0, which is the safe gate."""
    channels: tuple[Channel, ...]
    is_self_timed: bool = False
    """Whether the sorter holds its own gate timings, as a PLC does."""
    spectra: tuple[SpectrumChannel, ...] = ()
    """The axes of those `channels` that send a spectrum."""

    @property
    def is_simulated(self) -> bool:
        return "simulated" in self.name.casefold()


class GateTiming(msgspec.Struct, frozen=True):
    gate: int
    delay_ms: int
    pulse_ms: int


class ObjectMessage(NamedTuple):
    """An OBJ frame: the raw measurements of an object that awaits a decision."""

    id: int
    deadline_ms: int
    fields: list[str]


class DoneMessage(NamedTuple):
    """A DONE frame: the gate that an object went to."""

    id: int
    gate: int
    outcome: str


type LineState = Literal["stopped", "dry_run", "armed", "held"]


class LineStatus(NamedTuple):
    """What the plant's controllers may read about a lot."""

    state: LineState
    has_alarm: bool = False
    bin_counts: Sequence[int] = ()
    """Number of objects by gate; empty to leave the counts unchanged."""


class SortingHost(Protocol):
    """The computer's side of a run, for any kind of sorter. All calls must come from one thread."""

    identity: SorterIdentity | None
    token: str
    """Random token of the current run; empty while stopped."""
    read_at: float
    """Arrival time of the latest messages."""
    bytes_read: int
    """Bytes received, for the load of a serial line; 0 if the host polls."""
    lost_lines: int

    @property
    def bad_lines(self) -> int: ...

    def wait_for_identity(self) -> SorterIdentity:
        """Return the sorter's identity, without changing its state."""

    def start_run(self) -> None:
        """Start a run. Objects go to the safe gate unless `send_gates` routes them."""

    def stop_run(self) -> None:
        """Put the sorter in its safe state; never raises."""

    def stop_and_drain(self) -> list[ObjectMessage | DoneMessage]:
        """Stop the run, and return the sorter's messages about the objects in flight."""

    def poll_messages(self, timeout: float = ...) -> list[ObjectMessage | DoneMessage]:
        """Send the heartbeat and return new messages; raise `RigError` if the run cannot continue."""

    def send_gates(self, decisions: Iterable[tuple[int, int]]) -> None:
        """Send each `(object_id, gate)` pair in `decisions`."""

    def publish_status(self, status: LineStatus) -> None:
        """Store `status`, for a later poll or stop to send; after the run, send it at once."""

    def set_timing(self, timing: GateTiming) -> None: ...

    def fire_gate(self, gate: int) -> None: ...


class SorterHost:
    """A `SortingHost` for the sorter protocol (docs/sorter-protocol.md)."""

    def __init__(self, link: Link, clock: Callable[[], float] = time.perf_counter) -> None:
        self.identity: SorterIdentity | None = None
        self.token = ""
        """Random token of the current run; empty while stopped."""
        self.read_at = clock()
        """Arrival time of the bytes of the latest `poll_messages` call."""
        self.bytes_read = self.lost_lines = 0
        self._link, self._clock = link, clock
        self._encoder, self._decoder = framing.FrameEncoder(), framing.FrameDecoder()
        self._malformed_count = self._bad_lines_at_start = 0
        self._hello: tuple[str, int, int] | None = None
        """Name, gate count and channel count from the latest HELLO frame."""
        self._channels: dict[int, Channel] = {}
        self._spectra: dict[int, SpectrumChannel] = {}
        self._opened_at = self._received_at = self._sent_at = self._started_at = clock()
        self._last_sequence: int | None = None
        """None until the sorter has sent a frame with the current token."""
        self._response: SorterFrame | None = None
        self._error: RigError | None = None

    @property
    def bad_lines(self) -> int:
        """Invalid lines since the sorter confirmed the run, which excludes its boot output."""
        is_unconfirmed = self.token and self._last_sequence is None
        return 0 if is_unconfirmed else self._all_bad_lines - self._bad_lines_at_start

    @property
    def _all_bad_lines(self) -> int:
        return self._decoder.bad_lines + self._malformed_count

    def wait_for_identity(self) -> SorterIdentity:
        """Read until the sorter has identified itself, and return its identity. Sends nothing."""
        while self.identity is None:
            self.poll_messages()
        return self.identity

    def start_run(self) -> None:
        """Start a run. Objects go to the safe gate unless `send_gates` routes them."""
        self.token, self._last_sequence = f"{secrets.randbits(16):04X}", None
        self._started_at = self._received_at = self._clock()
        self._send_frame("START", self.token, framing.SAFE_GATE)

    def stop_run(self) -> None:
        """Send STOP. If it is lost, the sorter stops when the heartbeat times out."""
        token, self.token = self.token, ""
        if token:
            with suppress(LinkError):
                self._link.write(self._encoder("STOP", token), 0.2)

    def stop_and_drain(self) -> list[ObjectMessage | DoneMessage]:
        """Stop the run, and return the sorter's messages about the objects in flight."""
        token, messages = self.token, list[ObjectMessage | DoneMessage]()
        self.stop_run()
        self._response, deadline = None, self._clock() + 0.5
        with suppress(RigError):
            while token and self._response is None and self._clock() < deadline:
                messages += self._read_messages(_POLL_TIMEOUT_SECONDS, token)
        return messages

    def send_gates(self, decisions: Iterable[tuple[int, int]]) -> None:
        """Send a GATE command for each `(object_id, gate)` pair in `decisions`."""
        if lines := b"".join(self._encoder("GATE", self.token, *decision) for decision in decisions):
            self._link.write(lines)

    def publish_status(self, status: LineStatus) -> None:
        """Do nothing: the protocol has no frame for `status`."""

    def set_timing(self, timing: GateTiming) -> None:
        self._execute_command("SET", timing.gate, timing.delay_ms, timing.pulse_ms)

    def fire_gate(self, gate: int) -> None:
        self._execute_command("FIRE", gate)

    def poll_messages(self, timeout: float = _POLL_TIMEOUT_SECONDS) -> list[ObjectMessage | DoneMessage]:
        """Return the messages received within `timeout` seconds.

        Raise `RigError` if the run cannot continue, after all earlier messages have been returned. The heartbeat is
        sent from here, so that the sorter detects a caller that hangs.
        """
        if self._error:
            raise self._error
        if self.token and self._clock() - self._sent_at >= framing.HEARTBEAT_INTERVAL_SECONDS:
            self._send_frame("HB", self.token, "RUN")
        polled_at = self._clock()
        messages = self._read_messages(timeout, self.token)
        if self.token and polled_at - self._received_at > framing.HEARTBEAT_TIMEOUT_SECONDS:
            self._error = self._error or RigError(tr("The sorter has stopped sending. Check its power and its cable."))
        if self.identity is None and polled_at - self._opened_at > GREETING_TIMEOUT_SECONDS:
            raise self._make_greeting_error()
        return messages

    def _read_messages(self, timeout: float, token: str) -> list[ObjectMessage | DoneMessage]:
        data = self._link.read(timeout)
        self.read_at = self._clock()
        self.bytes_read += len(data)
        messages = []
        for frame in self._decoder.feed_bytes(data):
            try:
                if not self._error and (message := self._handle_frame(frame, token)):
                    messages.append(message)
            except ValueError:
                self._malformed_count += 1
        return messages

    def _handle_frame(self, frame: SorterFrame, token: str) -> ObjectMessage | DoneMessage | None:
        kind, sequence, fields = frame
        if kind == "HELLO":
            self._handle_hello(fields)
            return None
        if kind == "CHAN":
            self._handle_channel(fields)
            return None
        has_current_token = bool(token) and fields[:1] == [token]
        if self._last_sequence is not None:
            gap = (sequence - self._last_sequence - 1) % framing.SEQUENCE_MODULUS
            # A gap of over half the range is a step backward.
            self.lost_lines += gap if gap < framing.SEQUENCE_MODULUS // 2 else 0
            self._last_sequence = sequence
        elif has_current_token:
            self._last_sequence, self._bad_lines_at_start = sequence, self._all_bad_lines
        if kind in ("ACK", "ERR") and "STALE" not in fields:
            self._response = frame
        if not has_current_token:
            return None
        self._received_at = self.read_at
        if kind == "OBJ":
            _, object_id, deadline_ms, *values = fields
            return ObjectMessage(parse_integer_field(object_id), parse_integer_field(deadline_ms), values)
        if kind == "DONE":
            _, object_id, gate, outcome, *_ = fields
            gate_count = self.identity.gates if self.identity else 0
            if parse_integer_field(gate) >= gate_count or not outcome:
                raise ValueError(f"invalid DONE frame: {gate=}, {gate_count=}, {outcome=}")
            return DoneMessage(parse_integer_field(object_id), int(gate), outcome)
        if kind == "HB" and fields[1:2] != ["RUN"] and self.token:
            self._error = RigError(
                tr("The sorter lost this computer's heartbeat, or was stopped, and switched to the safe gate.")
            )
        return None

    def _handle_hello(self, fields: list[str]) -> None:
        if self.token and self._last_sequence is not None:
            self._error = RigError(tr("The sorter was reset in mid-run. Check its power."))
        elif self.token and self._clock() - self._started_at > GREETING_TIMEOUT_SECONDS:
            self._error = RigError(tr("The sorter does not start. Check that it can receive."))
        elif self.token:
            # Either this greeting was sent before START arrived, or START was lost.
            self._received_at = self.read_at
            if self._clock() - self._started_at > framing.HEARTBEAT_INTERVAL_SECONDS:
                self._send_frame("START", self.token, framing.SAFE_GATE)
        version, name, gate_count, channel_count, *_ = fields
        if parse_integer_field(version) != framing.PROTOCOL_VERSION:
            message = tr(
                "The sorter speaks version {theirs} of the protocol, and GradeStudio {ours}.",
                theirs=version,
                ours=framing.PROTOCOL_VERSION,
            )
            self._error = RigError(message)
        if parse_integer_field(gate_count) > _MAX_GATES or parse_integer_field(channel_count) > _MAX_CHANNELS:
            raise ValueError(f"HELLO frame exceeds the limits: {gate_count=}, {channel_count=}")
        self._hello, self._channels, self._spectra = (name, int(gate_count), int(channel_count)), {}, {}
        if not (int(channel_count) or self.token):  # It only triggers a camera, so no CHAN frame follows.
            self.identity = SorterIdentity(name, int(gate_count), ())

    def _handle_channel(self, fields: list[str]) -> None:
        index, name, unit, *extension = fields
        if self._hello is None or parse_integer_field(index) >= self._hello[2]:
            return
        if extension[:1] == [SPECTRUM_KEYWORD]:
            try:
                self._spectra[int(index)] = SpectrumChannel.parse_fields(int(index), extension[1:])
            except ValueError:
                self._error = RigError(tr("The sorter declares an invalid axis for the spectrum “{name}”.", name=name))
                return
        self._channels[parse_integer_field(index)] = Channel(name.strip(), unit.strip())
        if len(self._channels) == self._hello[2]:
            channels = tuple(channel for _, channel in sorted(self._channels.items()))
            spectra = tuple(spectrum for _, spectrum in sorted(self._spectra.items()))
            identity = SorterIdentity(*self._hello[:2], channels, spectra=spectra)
            if self.token and identity != self.identity:
                self._error = RigError(tr("The sorter was reset in mid-run. Check its power."))
            else:
                self.identity = identity

    def _send_frame(self, kind: str, *fields: object) -> None:
        self._link.write(self._encoder(kind, *fields))
        self._sent_at = self._clock()

    def _execute_command(self, kind: str, *fields: object) -> None:
        sequence, deadline = str(self._encoder.sequence), self._clock() + _RESPONSE_TIMEOUT_SECONDS
        self._response = None
        self._send_frame(kind, *fields)
        while (response := self._get_response(sequence)) is None:
            if self._clock() > deadline:
                raise RigError(tr("The sorter did not answer the command {name}.", name=kind))
            self.poll_messages()
        if response.kind == "ERR":
            raise RigError(_describe_rejection(kind, response.fields[0]))

    def _get_response(self, sequence: str) -> SorterFrame | None:
        return self._response if self._response and self._response.fields[1:2] == [sequence] else None

    def _make_greeting_error(self) -> RigError:
        if self.bytes_read:
            return RigError(tr("The device sends no sorter handshake. Check the baud rate and the protocol."))
        return RigError(tr("The device sends nothing. Check the port and the sorter's power."))


def _describe_rejection(kind: str, error_code: str) -> str:
    if error_code == "BUSY":
        return tr("The sorter is running. Stop it first.")
    if error_code == "VALUE":
        return tr("The sorter has no such gate, or cannot keep that timing.")
    return tr("The sorter refused the command {name}: {cause}.", name=kind, cause=error_code)
