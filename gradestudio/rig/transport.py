"""Byte transports: a serial port, a TCP connection, and an in-memory loopback for a device without a port."""

import errno
import os
import select
import socket
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Literal, Protocol

import msgspec
import serial

from gradestudio.core.i18n import tr
from gradestudio.rig.errors import (
    DeviceUnpluggedError,
    LinkError,
    PortBusyError,
    PortPermissionError,
    WriteTimeoutError,
)
from gradestudio.rig.network import NetworkAddress, is_network_address, parse_network_address

if sys.platform == "win32":
    _PORT_ERRORS: tuple[type[Exception], ...] = (OSError,)
else:
    import termios

    _PORT_ERRORS = (OSError, termios.error)

_LOOPBACK_BUFFER_BYTES = 1 << 16
# On Windows and macOS, changing a timeout reconfigures the port, which corrupts bytes that an adapter is still sending.
# So reads wait in fixed slices, and on those systems writes keep the initial timeout.
_READ_SLICE_SECONDS = 0.01
_READ_SIZE_BYTES = 1 << 16
_DRAIN_TIMEOUT_SECONDS = 0.2
_CONNECT_TIMEOUT_SECONDS = 3.0
# These detect a pulled cable within 5 s, even if nothing is being sent. Each system has only some of them.
_TCP_OPTIONS = {
    "TCP_NODELAY": 1,
    "TCP_KEEPIDLE": 2,
    "TCP_KEEPALIVE": 2,
    "TCP_KEEPINTVL": 1,
    "TCP_KEEPCNT": 3,
    "TCP_USER_TIMEOUT": 5000,
}


class Link(Protocol):
    """A byte stream to a device. One thread may read and one may write; close it after both end."""

    def read(self, timeout: float) -> bytes:
        """Return the available bytes as soon as there are any, or b"" after `timeout` seconds."""

    def write(self, data: bytes, timeout: float = 1.0) -> None:
        """Write `data`; raise `WriteTimeoutError` if that takes over `timeout` seconds."""

    def close(self) -> None: ...


class SerialSettings(msgspec.Struct, frozen=True):
    baud: int = 9600
    bits: Literal[7, 8] = 8
    parity: Literal["N", "E", "O"] = "N"
    stop_bits: Literal[1, 2] = 1
    handshake: bool = False
    """Whether RTS/CTS flow control is enabled."""

    def __str__(self) -> str:
        return f"{self.baud} {self.bits}{self.parity}{self.stop_bits}"


class PortLink(ABC):
    """A `Link` to hardware, which `open_port(name, ...)` can open again."""

    name: str

    @abstractmethod
    def read(self, timeout: float) -> bytes: ...

    @abstractmethod
    def write(self, data: bytes, timeout: float = 1.0) -> None: ...

    @abstractmethod
    def close(self) -> None: ...


def open_port(name: str, settings: SerialSettings) -> PortLink:
    """Open the serial port `name`, or connect to it if it is `tcp://HOST:PORT`, which ignores `settings`."""
    return TcpLink(parse_network_address(name)) if is_network_address(name) else SerialLink(name, settings)


class SerialLink(PortLink):
    def __init__(self, port: str, settings: SerialSettings) -> None:
        """Open the device named `port`. `serial.Serial` never interprets it as a URL."""
        self.name = port
        try:
            self._port = serial.Serial(
                port,
                settings.baud,
                settings.bits,
                settings.parity,
                settings.stop_bits,
                rtscts=settings.handshake,
                timeout=_READ_SLICE_SECONDS,
                write_timeout=1.0,
                exclusive=True,
            )
        except (*_PORT_ERRORS, ValueError) as error:
            raise _translate_open_error(port, error) from error
        if sys.platform == "linux":
            # FTDI adapters otherwise buffer short lines for 16 ms; other adapters reject the call.
            with suppress(ValueError):
                self._port.set_low_latency_mode(True)

    def read(self, timeout: float) -> bytes:
        with self._translate_errors():
            if sys.platform == "linux":  # Two system calls, where pyserial makes six.
                descriptor = self._port.fileno()
                if not select.select([descriptor], [], [], timeout)[0]:
                    return b""
                with suppress(BlockingIOError):
                    if data := os.read(descriptor, _READ_SIZE_BYTES):
                        return data
                    raise OSError(errno.ENODEV, "the port is readable but has no data")
                return b""
            if available_count := self._port.in_waiting:
                return bytes(self._port.read(available_count))
            deadline = time.perf_counter() + timeout
            while not (first_byte := bytes(self._port.read(1))) and time.perf_counter() < deadline:
                pass
            return first_byte + self._port.read(self._port.in_waiting) if first_byte else first_byte

    def write(self, data: bytes, timeout: float = 1.0) -> None:
        with self._translate_errors():
            if sys.platform == "linux" and self._port.write_timeout != timeout:
                self._port.write_timeout = timeout
            self._port.write(data)

    def close(self) -> None:
        """Close the port, discarding unsent bytes: with CTS low, Linux would wait 30 s for them."""
        deadline = time.monotonic() + _DRAIN_TIMEOUT_SECONDS
        with suppress(*_PORT_ERRORS):
            while self._port.is_open and self._port.out_waiting:
                if time.monotonic() > deadline:
                    self._port.reset_output_buffer()
                    break
                time.sleep(_READ_SLICE_SECONDS)
        with suppress(*_PORT_ERRORS):
            self._port.close()

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except serial.SerialTimeoutException as error:
            raise _make_write_timeout_error() from error
        except _PORT_ERRORS as error:
            raise DeviceUnpluggedError(
                tr("{port} was unplugged. Check the cable, then connect again.", port=self.name)
            ) from error


class TcpLink(PortLink):
    """A client connection to a Modbus TCP server or a serial device server."""

    def __init__(self, address: NetworkAddress) -> None:
        self.name = str(address)
        try:
            self._socket = socket.create_connection(address, _CONNECT_TIMEOUT_SECONDS)
        except OSError as error:
            message = tr(
                "Cannot connect to {address}: {cause}. Check the address, the cable and the device's power.",
                address=self.name,
                cause=error.strerror or error,
            )
            raise DeviceUnpluggedError(message) from error
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
        for option_name, value in _TCP_OPTIONS.items():
            with suppress(AttributeError, OSError):
                self._socket.setsockopt(socket.IPPROTO_TCP, getattr(socket, option_name), value)

    def read(self, timeout: float) -> bytes:
        try:
            if not select.select([self._socket], [], [], timeout)[0]:
                return b""
            if data := self._socket.recv(1 << 16):
                return data
        except OSError as error:
            raise self._make_disconnection_error() from error
        raise self._make_disconnection_error()

    def write(self, data: bytes, timeout: float = 1.0) -> None:
        try:
            self._socket.settimeout(timeout)
            self._socket.sendall(data)
        except OSError as error:
            raise self._make_disconnection_error() from error

    def close(self) -> None:
        self._socket.close()

    def _make_disconnection_error(self) -> DeviceUnpluggedError:
        return DeviceUnpluggedError(
            tr("The connection to {address} was lost. Check the cable and the device's power.", address=self.name)
        )


def _translate_open_error(port: str, error: Exception) -> LinkError:
    code = getattr(error, "errno", None)
    # On Windows pyserial keeps only the cause's text, and "access denied" means in use.
    if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
        message = tr(
            "{port} is in use. Close the program that holds it, such as a serial monitor or "
            "another GradeStudio window.",
            port=port,
        )
        return PortBusyError(message)
    if code in (errno.EACCES, errno.EPERM):
        message = tr(
            "You may not open {port}. On Linux, run “sudo usermod -aG dialout $USER”, then log out and in again.",
            port=port,
        )
        return PortPermissionError(message)
    if code in (errno.ENOENT, errno.ENODEV, errno.ENXIO) or "FileNotFoundError" in str(error):
        return DeviceUnpluggedError(tr("There is no port {port}. Plug the device in and choose its port.", port=port))
    return LinkError(tr("{port} is no serial port, or does not take these settings: {cause}", port=port, cause=error))


def _make_write_timeout_error() -> WriteTimeoutError:
    return WriteTimeoutError(
        tr("The device has stopped reading. Check its power and the handshake, then connect again.")
    )


class LoopbackLink:
    """A `Link` that reads back what was written. Like a port, it has a bounded buffer."""

    def __init__(self) -> None:
        self._buffer, self._condition, self._is_closed = bytearray(), threading.Condition(), False

    def read(self, timeout: float) -> bytes:
        with self._condition:
            self._condition.wait_for(lambda: self._buffer or self._is_closed, timeout)
            if not self._buffer:
                self._check_open()
                return b""
            data = bytes(self._buffer)
            self._buffer.clear()
            self._condition.notify_all()
            return data

    def write(self, data: bytes, timeout: float = 1.0) -> None:
        with self._condition:
            if not self._condition.wait_for(
                lambda: len(self._buffer) < _LOOPBACK_BUFFER_BYTES or self._is_closed, timeout
            ):
                raise _make_write_timeout_error()
            self._check_open()
            self._buffer += data
            self._condition.notify_all()

    def close(self) -> None:
        with self._condition:
            self._is_closed = True
            self._condition.notify_all()

    def _check_open(self) -> None:
        if self._is_closed:
            raise DeviceUnpluggedError(tr("The device was unplugged. Check the cable, then connect again."))
