"""Host side of the PLC handshake (docs/plc.md). All calls must come from one thread."""

import secrets
import time
from collections.abc import Iterable
from contextlib import suppress

from gradestudio.core.i18n import tr
from gradestudio.rig.errors import RigError
from gradestudio.rig.protocols.modbus_client import ModbusClient, NoResponseError, RequestRejectedError
from gradestudio.rig.protocols.modbus_map import RegisterBlock
from gradestudio.rig.protocols.options import ByteOrder, ProtocolOptions
from gradestudio.rig.sorter import plc_registers as registers
from gradestudio.rig.sorter.framing import HEARTBEAT_TIMEOUT_SECONDS, SAFE_GATE
from gradestudio.rig.sorter.host import DoneMessage, GateTiming, LineStatus, ObjectMessage, SorterIdentity

_POLL_INTERVAL_SECONDS = 0.001
_IDLE_POLL_INTERVAL_SECONDS = 0.02
_STATUS_INTERVAL_SECONDS = 0.2
_DRAIN_TIMEOUT_SECONDS = 0.5
_MAX_PENDING_OBJECTS = 8192


class PlcHost:
    """A `SortingHost` for a PLC. It writes nothing before it has read the handshake's signature."""

    def __init__(self, client: ModbusClient, options: ProtocolOptions) -> None:
        if not 1 <= len(options.channels) <= registers.MAX_CHANNELS:
            message = tr(
                "Name the PLC's measurements in the order of its registers, at most {count}: mass (g), size (mm).",
                count=registers.MAX_CHANNELS,
            )
            raise RigError(message)
        if not 0 <= options.base_address <= (last_address := registers.WORD_MODULUS - registers.BLOCK_SIZE):
            raise RigError(tr("The first register must be from 0 to {last}.", last=last_address))
        self.identity: SorterIdentity | None = None
        self.token = ""
        self.read_at = time.perf_counter()
        self.bytes_read = self.lost_lines = self.bad_lines = 0
        self._client, self._options = client, options
        self._order: ByteOrder = "ABCD"
        self._token_word = self._host_heartbeat = self._last_id = self._result_counter = 0
        self._plc_heartbeat: int | None = None
        self._heartbeat_seen_at = self._status_written_at = self.read_at
        self._measurement_words: tuple[int, ...] = ()
        """The measurement registers of the object `_last_id`."""
        self._unsent_gate: int | None = None
        """The answer to the object `_last_id`, until the PLC has confirmed its write."""
        self._requested_gates: dict[int, int] = {}
        self._status: LineStatus | None = None
        self._written_alarm: bool | None = None
        self._error: RigError | None = None

    def wait_for_identity(self) -> SorterIdentity:
        self.identity = self.identity or self._read_identity()
        return self.identity

    def start_run(self) -> None:
        self.wait_for_identity()
        if not self._wait_for_token(0, 2 * HEARTBEAT_TIMEOUT_SECONDS):
            raise RigError(tr("The PLC is in a run already. Stop the other computer or window that sorts with it."))
        self._token_word = 1 + secrets.randbelow(registers.WORD_MODULUS - 1)
        self.token = f"{self._token_word:04X}"
        self._last_id = self._result_counter = 0
        self._unsent_gate = self._error = None
        self._requested_gates.clear()
        try:
            self._write_words(registers.DECISION_OFFSET, [0, registers.NO_DECISION, 0])
            self._write_status()
            self._write_words(registers.TOKEN_OFFSET, [self._token_word])
            if not self._wait_for_token(self._token_word, HEARTBEAT_TIMEOUT_SECONDS):
                raise RigError(tr("The PLC does not echo the run token. Check that its program is running."))
        except RigError:
            self.stop_run()
            raise
        self._heartbeat_seen_at = time.perf_counter()

    def stop_run(self) -> None:
        """Clear the run token. If that write is lost, the PLC stops when the heartbeat times out."""
        token, self.token = self.token, ""
        if token:
            with suppress(RigError):
                self._write_words(registers.TOKEN_OFFSET, [0])
                self._write_status()

    def stop_and_drain(self) -> list[ObjectMessage | DoneMessage]:
        was_running, messages = bool(self.token), list[ObjectMessage | DoneMessage]()
        self.stop_run()
        deadline = time.perf_counter() + _DRAIN_TIMEOUT_SECONDS
        with suppress(RigError):
            while was_running and time.perf_counter() < deadline:
                header = registers.parse_header(words := self._read_registers())
                if registers.compute_counter_step(header.object_counter, self._last_id) < 0:
                    break  # the PLC restarted, so its results belong to no object of this run
                messages += self._collect_results(header, words)
                was_running = header.token == self._token_word
                time.sleep(_POLL_INTERVAL_SECONDS)
        return messages

    def send_gates(self, decisions: Iterable[tuple[int, int]]) -> None:
        for object_id, gate in decisions:
            if object_id == self._last_id and self._unsent_gate is not None:
                self._unsent_gate = self._requested_gates[object_id] = gate
                if len(self._requested_gates) > _MAX_PENDING_OBJECTS:
                    del self._requested_gates[next(iter(self._requested_gates))]
                with suppress(NoResponseError):  # the next poll repeats the write
                    self._write_decision()

    def set_timing(self, timing: GateTiming) -> None:
        raise RigError(tr("A PLC times its own gates."))

    def fire_gate(self, gate: int) -> None:
        raise RigError(tr("A PLC times its own gates."))

    def publish_status(self, status: LineStatus) -> None:
        self._status = status
        if self._token_word and not self.token:  # no poll follows the end of a run
            with suppress(RigError):
                self._write_status()

    def poll_messages(self, timeout: float = 0.05) -> list[ObjectMessage | DoneMessage]:
        if self._error:
            raise self._error
        if not self.token:
            self.wait_for_identity()
            time.sleep(min(timeout, _IDLE_POLL_INTERVAL_SECONDS))
            return []
        deadline = time.perf_counter() + timeout
        try:
            while not (messages := self._poll_once()) and time.perf_counter() < deadline:
                time.sleep(_POLL_INTERVAL_SECONDS)
        except RigError as error:
            self._error = error
            raise
        return messages

    def _poll_once(self) -> list[ObjectMessage | DoneMessage]:
        try:
            self._write_decision()
            if time.perf_counter() - self._status_written_at >= _STATUS_INTERVAL_SECONDS:
                self._write_status()
            words = self._read_registers()
        except NoResponseError:
            self.bad_lines += 1
            if time.perf_counter() - self._heartbeat_seen_at > HEARTBEAT_TIMEOUT_SECONDS:
                raise RigError(tr("The PLC does not answer. Check its power and its cable.")) from None
            return []
        header = registers.parse_header(words)
        self._check_run(header)
        # The object comes first, because the ids of results are unwrapped relative to it.
        return [*self._collect_object(header, words), *self._collect_results(header, words)]

    def _check_run(self, header: registers.PlcHeader) -> None:
        """Raise `RigError` unless `header` continues the current run."""
        if (
            header.token != self._token_word
            or registers.find_byte_order(header) != self._order
            or registers.compute_counter_step(header.object_counter, self._last_id) < 0
            or registers.compute_counter_step(header.result_counter, self._result_counter) < 0
        ):
            raise RigError(
                tr("The PLC restarted, was stopped or lost this computer's heartbeat, and switched to the safe gate.")
            )
        if header.heartbeat != self._plc_heartbeat:
            self._plc_heartbeat, self._heartbeat_seen_at = header.heartbeat, self.read_at
        elif self.read_at - self._heartbeat_seen_at > HEARTBEAT_TIMEOUT_SECONDS:
            raise RigError(tr("The PLC's registers are stale: its heartbeat has stopped. Check that it is running."))

    def _collect_object(self, header: registers.PlcHeader, words: list[int]) -> list[ObjectMessage]:
        if words[-1] != header.object_counter:
            return []  # the PLC was writing the measurements during the read
        step = registers.compute_counter_step(header.object_counter, self._last_id)
        measurement_words = registers.get_measurement_words(words)
        is_repeat = measurement_words == self._measurement_words
        self._measurement_words = measurement_words
        if not step:
            if self._last_id and not is_repeat:
                raise RigError(tr("The PLC's object counter is stale: the measurements changed, and it did not."))
            return []
        is_stale = is_repeat and not self._options.allows_repeats
        fields = registers.format_measurements(measurement_words, self._order)
        self.lost_lines += step - 1
        self._last_id, self._unsent_gate = self._last_id + step, registers.NO_DECISION
        return [ObjectMessage(self._last_id, header.deadline_ms, [""] * len(fields) if is_stale else fields)]

    def _collect_results(self, header: registers.PlcHeader, words: list[int]) -> list[DoneMessage]:
        new_count = max(0, registers.compute_counter_step(header.result_counter, self._result_counter))
        # The PLC may be overwriting the oldest slot during the read.
        readable_count = min(new_count, registers.RESULT_SLOT_COUNT - 1)
        self.lost_lines += new_count - readable_count
        self._result_counter += new_count
        messages = []
        for counter in range(self._result_counter - readable_count + 1, self._result_counter + 1):
            result = registers.parse_result(words, counter)
            object_id = self._last_id + registers.compute_counter_step(result.object_counter, self._last_id)
            if not result.outcome or object_id < 1 or result.gate >= header.gate_count:
                self.bad_lines += 1
                self.lost_lines += 1
                continue
            if result.gate not in (SAFE_GATE, self._requested_gates.pop(object_id, SAFE_GATE)):
                message = tr(
                    "The PLC sent object {id} to gate {gate}, which was not its decision. Check the PLC's program.",
                    id=object_id,
                    gate=result.gate,
                )
                self._error = RigError(message)
            messages.append(DoneMessage(object_id, result.gate, result.outcome))
        return messages

    def _read_identity(self) -> SorterIdentity:
        options = self._options
        header = registers.parse_header(self._read_registers(registers.HEADER_SIZE))
        if (order := registers.find_byte_order(header)) is None:
            message = tr(
                "The PLC's register {address} does not hold the handshake's signature, 123.456. Check the first "
                "register, which counts from 0. Nothing was written.",
                address=options.base_address,
            )
            raise RigError(message)
        if header.version != registers.HANDSHAKE_VERSION:
            message = tr(
                "The sorter speaks version {theirs} of the protocol, and GradeStudio {ours}.",
                theirs=header.version,
                ours=registers.HANDSHAKE_VERSION,
            )
            raise RigError(message)
        if header.channel_count != len(options.channels):
            message = tr(
                "The number of measurements is {theirs} in the PLC, and {ours} in the list of channels.",
                theirs=header.channel_count,
                ours=len(options.channels),
            )
            raise RigError(message)
        if not 1 <= header.gate_count <= registers.MAX_GATES:
            raise RigError(tr("The PLC's number of gates is {count}. It must be 1 to 32.", count=header.gate_count))
        self._order = order
        return SorterIdentity("PLC", header.gate_count, options.channels, is_self_timed=True)

    def _wait_for_token(self, token_word: int, timeout: float) -> bool:
        """Return whether the PLC echoed `token_word` within `timeout` seconds."""
        deadline = time.perf_counter() + timeout
        while registers.parse_header(words := self._read_registers()).token != token_word:
            if time.perf_counter() > deadline or self._client.is_cancelled():
                return False
            time.sleep(_POLL_INTERVAL_SECONDS)
        if not token_word:
            self._measurement_words = registers.get_measurement_words(words)  # left by an earlier run
        return True

    def _read_registers(self, size: int = 0) -> list[int]:
        """Read `size` registers; by default, all that the PLC writes."""
        size = size or registers.get_read_size(len(self._options.channels))
        try:
            words = self._client.read_block(RegisterBlock("holding", self._options.base_address, size))
        except RequestRejectedError as error:
            raise RigError(tr("The PLC refuses the handshake's registers. {cause}", cause=error)) from error
        self.read_at = time.perf_counter()
        return words

    def _write_words(self, offset: int, words: list[int]) -> None:
        try:
            self._client.write_words(self._options.base_address + offset, words)
        except RequestRejectedError as error:
            raise RigError(tr("The PLC refuses the handshake's registers. {cause}", cause=error)) from error

    def _write_decision(self) -> None:
        if (gate := self._unsent_gate) is not None:
            words = registers.encode_decision(self._token_word, self._last_id, gate)
            self._write_words(registers.DECISION_OFFSET, words)
            self._unsent_gate = None

    def _write_status(self) -> None:
        """Write the heartbeat, state, alarm and counts. Without a status or an error, the last lot's alarm remains."""
        status, knows_alarm = self._status or LineStatus("stopped"), bool(self._status or self._error)
        if not self.token:
            status = status._replace(state="stopped", has_alarm=status.has_alarm or self._error is not None)
        self._host_heartbeat += 1
        words = registers.encode_status(self._host_heartbeat, status, self.wait_for_identity().gates, self._order)
        self._write_words(registers.STATUS_OFFSET, words if knows_alarm else words[:2])
        self._status_written_at, coil = time.perf_counter(), self._options.alarm_coil
        if coil is not None and knows_alarm and status.has_alarm != self._written_alarm:
            try:
                self._client.set_coil(coil, status.has_alarm)
            except RequestRejectedError as error:
                raise RigError(tr("The PLC refuses the alarm coil {coil}. {cause}", coil=coil, cause=error)) from error
            self._written_alarm = status.has_alarm
