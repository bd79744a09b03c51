"""Enumerates the computer's serial ports without opening them."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from serial.tools import list_ports

from gradestudio.rig.network import is_network_address, parse_network_address


class SerialPort(NamedTuple):
    name: str
    """The operating system's current name for the port, such as COM3."""
    product: str = ""
    identity: str = ""
    """`VID:PID:SERIAL@SOCKET` for a USB port, else empty. It is stable when `name` changes."""

    @property
    def title(self) -> str:
        return f"{self.product} ({self.name})" if self.product else self.name


def list_serial_ports() -> list[SerialPort]:
    """Return all serial ports, USB ports first."""
    ports = [
        SerialPort(
            port_info.device,
            port_info.product or port_info.description.removesuffix(f" ({port_info.device})"),
            f"{port_info.vid:04X}:{port_info.pid:04X}:{port_info.serial_number or ''}@{port_info.location or ''}",
        )
        if port_info.vid is not None
        else SerialPort(port_info.device)
        for port_info in list_ports.comports()
    ]
    return sorted(ports, key=lambda port: (not port.identity, len(port.name), port.name))


def get_port_identity(name: str) -> str:
    """Return the identity of the port `name`: its network address, USB identity or listed name; else ""."""
    if is_network_address(name):
        return str(parse_network_address(name))
    names = name.casefold(), os.path.realpath(name).casefold()  # it may be a link, as in /dev/serial/by-id
    return next((port.identity or port.name for port in list_serial_ports() if port.name.casefold() in names), "")


def get_hardware_id(identity: str) -> str:
    """Return the part of `identity` that identifies one device: the USB socket counts only without a serial number."""
    usb_id = identity.rpartition("@")[0]
    return usb_id if usb_id and not usb_id.endswith(":") else identity


def find_port_by_identity(identity: str, ports: Sequence[SerialPort]) -> SerialPort | None:
    """Return the only port in `ports` that matches `identity`, or None.

    A device with a serial number matches on any USB socket. Cheap adapters have no serial number, so they match only on
    the same socket.
    """
    matches = [port for port in ports if (port.identity or port.name) == identity]
    if not matches and identity:
        matches = [port for port in ports if get_hardware_id(port.identity) == get_hardware_id(identity)]
    return matches[0] if len(matches) == 1 else None
