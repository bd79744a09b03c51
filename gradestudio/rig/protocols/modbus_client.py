"""Modbus RTU and TCP clients. pymodbus builds and checks the frames, which are sent over a `Link`."""

import logging
import math
from collections.abc import Callable, Iterator
from contextlib import suppress

from pymodbus.client.mixin import ModbusClientMixin
from pymodbus.exceptions import ModbusException
from pymodbus.framer.base import FramerRTU, FramerSocket
from pymodbus.pdu import ModbusPdu, PDUexception

from gradestudio.core.i18n import tr
from gradestudio.rig.errors import RigError
from gradestudio.rig.protocols.modbus_map import RegisterBlock
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.transport import Link

# pymodbus would otherwise log a line for every byte of noise.
logging.getLogger("pymodbus").addHandler(logging.NullHandler())

_FRAME_GAP_SECONDS = 0.005
_READ_SLICE_SECONDS = 0.1
_MAX_RESPONSE_BYTES = 600
_MBAP_PREFIX_BYTES = 6
_MAX_TIMEOUT_SECONDS = 60
_WRITE_COIL_FUNCTION_CODE = 5


class NoResponseError(RigError):
    """No valid response arrived within the timeout."""


class RequestRejectedError(RigError):
    """The device responded with a Modbus exception code."""


class ModbusClient(ModbusClientMixin[ModbusPdu]):
    """Sends one request at a time to the device `options.station`."""

    def __init__(self, link: Link, options: ProtocolOptions) -> None:
        super().__init__()
        if not 0 < options.timeout <= _MAX_TIMEOUT_SECONDS:
            raise RigError(tr("A Modbus timeout is above 0 and at most 60 seconds."))
        self.is_cancelled: Callable[[], bool] = lambda: False
        """Polled while a response is overdue; True abandons the request."""
        self._link, self._station, self._timeout = link, options.station, options.timeout

    def read_block(self, block: RegisterBlock) -> list[int]:
        read_function = {
            "holding": self.read_holding_registers,
            "input": self.read_input_registers,
            "coil": self.read_coils,
            "discrete": self.read_discrete_inputs,
        }[block.area]
        response = read_function(block.address, count=block.size, device_id=self._station)
        are_bits = block.area in ("coil", "discrete")
        words = list(map(int, response.bits[: block.size] if are_bits else response.registers))
        if len(words) != block.size:
            raise NoResponseError(f"expected {block.size} words, received {len(words)}")
        return words

    def write_words(self, address: int, words: list[int]) -> None:
        self.write_registers(address, words, device_id=self._station)

    def set_coil(self, address: int, is_on: bool) -> None:
        self.write_coil(address, is_on, device_id=self._station)

    def _receive_chunks(self) -> Iterator[bytes]:
        """Yield received chunks until the link is silent for the timeout, or has sent too many bytes."""
        slice_count = math.ceil(self._timeout / _READ_SLICE_SECONDS)
        byte_count = silent_slice_count = 0
        while byte_count < _MAX_RESPONSE_BYTES and silent_slice_count < slice_count:
            data = self._link.read(self._timeout / slice_count)
            byte_count, silent_slice_count = byte_count + len(data), 0 if data else silent_slice_count + 1
            if data:
                yield data
            elif self.is_cancelled():
                return


class ModbusRtuClient(ModbusClient):
    def __init__(self, link: Link, options: ProtocolOptions) -> None:
        super().__init__(link, options)
        if not 1 <= options.station <= 247:
            raise RigError(tr("A Modbus device's id is from 1 to 247."))
        self._framer = FramerRTU(False, None)
        self._adapter_echoes = False

    def execute(self, no_response_expected: bool, request: ModbusPdu) -> ModbusPdu:
        self._link.read(_FRAME_GAP_SECONDS)  # frames are delimited by silence
        frame = self._framer.buildFrame(request)
        self._link.write(frame)
        # Some adapters echo what they send. The response to a coil write equals its request.
        may_echo = self._adapter_echoes or request.function_code != _WRITE_COIL_FUNCTION_CODE
        received = b""
        for data in self._receive_chunks():
            received += data
            if may_echo and self._adapter_echoes and frame.startswith(received):
                continue
            has_echo = may_echo and received.startswith(frame)
            with suppress(ModbusException):
                body = received[len(frame) :] if has_echo else received
                if response := _match_response(self._framer.handleFrame(body, request.dev_id, 0)[1], request):
                    self._adapter_echoes = has_echo
                    return response
        raise NoResponseError(tr("The device does not answer."))


class ModbusTcpClient(ModbusClient):
    """Matches responses by transaction id, so a late response is never taken for that of a later request."""

    def __init__(self, link: Link, options: ProtocolOptions) -> None:
        super().__init__(link, options)
        if not 0 <= options.station <= 255:
            raise RigError(tr("A Modbus TCP unit id is from 0 to 255."))
        self._framer = FramerSocket(False, None)
        self._transaction_id = 0
        self._buffer = b""

    def execute(self, no_response_expected: bool, request: ModbusPdu) -> ModbusPdu:
        request.transaction_id = self._transaction_id = self._framer.next_transaction_id(self._transaction_id)
        request_frame = self._framer.buildFrame(request)
        self._link.write(request_frame)
        for data in self._receive_chunks():
            self._buffer += data
            while frame := self._pop_frame():
                with suppress(ModbusException):
                    is_current = frame[:2] == request_frame[:2]
                    if is_current and (response := _match_response(self._framer.handleFrame(frame, 0, 0)[1], request)):
                        return response
        raise NoResponseError(tr("The device does not answer."))

    def _pop_frame(self) -> bytes:
        """Remove and return the first complete frame in the buffer. An invalid header empties the buffer."""
        if len(self._buffer) < _MBAP_PREFIX_BYTES:
            return b""
        size = _MBAP_PREFIX_BYTES + int.from_bytes(self._buffer[4:6])
        if any(self._buffer[2:4]) or size > FramerSocket.MAX_SIZE:
            self._buffer = b""
        if len(self._buffer) < size:
            return b""
        frame, self._buffer = self._buffer[:size], self._buffer[size:]
        return frame


def create_modbus_client(link: Link, options: ProtocolOptions, is_tcp: bool) -> ModbusClient:
    return (ModbusTcpClient if is_tcp else ModbusRtuClient)(link, options)


def _match_response(response: ModbusPdu | None, request: ModbusPdu) -> ModbusPdu | None:
    """Return `response` if it answers `request`; raise `RequestRejectedError` for an exception response."""
    if isinstance(response, PDUexception):
        raise RequestRejectedError(_describe_exception_code(response.exception_code))
    return response if response and response.function_code == request.function_code else None


def _describe_exception_code(code: int) -> str:
    return {
        1: tr("It has no such area. Try input in place of holding registers, or the reverse."),
        2: tr("It has no such address. Addresses count from 0, so try one less."),
        3: tr("It refuses to read that many at once."),
        4: tr("It reports a failure of its own."),
        6: tr("It is busy."),
        10: tr("The gateway has no path to that device id."),
        11: tr("The device behind the gateway does not answer."),
    }.get(code) or tr("It answers with exception {code}.", code=code)
