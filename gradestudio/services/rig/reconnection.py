"""Reconnects a lost device, at the USB identity or network address that the user connected it to."""

import threading
from contextlib import suppress

from gradestudio.core.errors import UserError
from gradestudio.rig.connection import DeviceConnection
from gradestudio.rig.errors import DeviceUnpluggedError
from gradestudio.rig.ports import find_port_by_identity, list_serial_ports
from gradestudio.rig.transport import SerialLink, TcpLink
from gradestudio.services.rig.devices import Device, connect_device, open_link

_RETRY_INTERVAL_SECONDS = 1.0


def can_reconnect(device: Device, connection: DeviceConnection) -> bool:
    return is_recognisable(device, connection) and isinstance(connection.error, DeviceUnpluggedError)


def is_recognisable(device: Device, connection: DeviceConnection) -> bool:
    """Return whether `device` can be recognised when it returns after `connection` was lost.

    A port without a USB identity is never reopened, because its name may pass to another device.
    """
    link = connection.tap.link
    return isinstance(link, TcpLink) or (isinstance(link, SerialLink) and "@" in device.identity)


class DeviceReconnector:
    """Retries on its own thread. A reconnected sorter gets no decisions, so its gates stay safe."""

    def __init__(self, device: Device, lost_connection: DeviceConnection) -> None:
        link = lost_connection.tap.link
        self._device, self._address = device, link.name if isinstance(link, TcpLink) else ""
        self._connection: DeviceConnection | None = None
        self._lock, self._cancelled = threading.Lock(), threading.Event()
        threading.Thread(target=self._retry_until_connected, name="reconnect", daemon=True).start()

    def take_connection(self) -> DeviceConnection | None:
        """Return the new connection, if there is one. The caller then owns it."""
        with self._lock:
            connection, self._connection = self._connection, None
        return connection

    def stop_retrying(self) -> None:
        self._cancelled.set()
        if connection := self.take_connection():
            connection.close()

    def _retry_until_connected(self) -> None:
        while not self._cancelled.wait(_RETRY_INTERVAL_SECONDS):
            with suppress(UserError):
                if port_name := self._find_port_name():
                    link = open_link(self._device, port_name)
                    with self._lock:
                        if self._cancelled.is_set():
                            link.close()
                        else:
                            self._connection = connect_device(self._device, link)
                    return

    def _find_port_name(self) -> str:
        if self._address:
            return self._address
        port = find_port_by_identity(self._device.identity, list_serial_ports())
        return port.name if port else ""
