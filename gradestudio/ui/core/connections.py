"""A session's device connections. They persist across tabs and close with the project."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.rig.connection import DeviceConnection
from gradestudio.services.rig.acquisition import MeasurementCollector
from gradestudio.services.rig.camera.settings import CameraAddress, get_camera_settings, store_locked_controls
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.reconnection import DeviceReconnector, can_reconnect, is_recognisable
from gradestudio.ui.core.captured_embeddings import CaptureEmbedder
from gradestudio.ui.core.jobs import Job
from gradestudio.ui.core.session import ProjectSession

if TYPE_CHECKING:
    from gradestudio.services.rig.camera.feed import CameraFeed

REPLAY_KEY = -1
"""Device key of a replayed recording. It has no device record, so it is never captured."""


class ConnectionManager(QObject):
    connections_changed = Signal()
    """Emitted when a device is connected, disconnected or lost."""
    timer_ticked = Signal()
    """Emitted ten times per second while a connection is open, to display new readings."""
    view_requested = Signal(str)
    """Requests that the Rig tab show the view with this name."""

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._session = session
        self.collector, self.embedder = MeasurementCollector(), CaptureEmbedder(session)
        self._is_camera_open = False
        self._dismissed_keys: set[int] = set()
        self._connections: dict[int, DeviceConnection] = {}
        self._open_keys: set[int] = set()
        self._reconnectors: dict[int, DeviceReconnector] = {}
        self._has_alarm: bool | None = None
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._on_tick)
        session.changed.connect(self._close_removed_devices)
        collector = self.collector  # A camera may finish opening after `close_all`.
        self.destroyed.connect(lambda: collector.camera.close() if collector.camera else None)

    @property
    def camera(self) -> CameraFeed | None:
        """The open camera, or a lost one that the user has not yet disconnected."""
        return self.collector.camera

    @property
    def has_inputs(self) -> bool:
        return bool(self.camera or self.list_devices_in_use())

    def open_camera(self, address: CameraAddress) -> Job:
        """Replace the camera with the one at `address`, which must be the user's choice."""
        previous_camera, settings = self.close_camera(), get_camera_settings(self._session.snapshot)

        def open_feed(context: TaskContext) -> CameraFeed:
            from gradestudio.services.rig.camera.feed import CameraFeed  # imports OpenCV

            if previous_camera:
                previous_camera.close()
            return CameraFeed(address, settings)

        # A write job's result is never discarded, so the opened camera always gets an owner.
        job = self._session.jobs.enqueue_write(open_feed, tr("Connecting the camera"))
        job.succeeded.connect(self._add_camera)
        return job

    def close_camera(self) -> CameraFeed | None:
        """Start closing the camera, and return it. Its `close` method waits until the device is released."""
        camera, self.collector.camera, self._is_camera_open = self.camera, None, False
        if camera:
            camera.connection.close(wait=False)
            self.connections_changed.emit()
        return camera

    def show_next_apple(self) -> None:
        if self.camera and self.camera.simulator:
            self.camera.simulator.show_apple()

    def get_connection(self, device_key: int) -> DeviceConnection | None:
        """Return the latest connection of the device `device_key`, which may be closed."""
        return self._connections.get(device_key)

    def is_reconnecting(self, device_key: int) -> bool:
        return device_key in self._reconnectors

    def list_open_devices(self) -> list[tuple[Device, DeviceConnection]]:
        return self._list_devices(self._open_keys)

    def list_devices_in_use(self) -> list[tuple[Device, DeviceConnection]]:
        """Return the open devices, and the lost ones that the user has not yet disconnected.

        A lost device must block capture, because a sample would lack its features.
        """
        lost_keys = {key for key, connection in self._connections.items() if connection.error} - self._dismissed_keys
        return self._list_devices(self._open_keys | lost_keys)

    def add_connection(self, device_key: int, connection: DeviceConnection) -> None:
        self.cancel_reconnection(device_key)
        connection.driver.has_alarm = self._has_alarm
        if previous := self._connections.get(device_key):
            previous.close()
        self._connections[device_key] = connection
        self._open_keys.add(device_key)
        self._dismissed_keys.discard(device_key)
        self._session.jobs.set_threads_running(self, True)
        self._timer.start()
        self.connections_changed.emit()

    def set_alarm_outputs(self, has_alarm: bool) -> None:
        """Set the alarm coil of every connected Modbus device that has one. This does not block."""
        self._has_alarm = has_alarm
        for connection in self._connections.values():
            connection.driver.has_alarm = has_alarm

    def start_reconnection(self, device: Device) -> None:
        """Keep trying to reopen `device`, whose link was lost while a lot's process held it."""
        connection = self._connections.get(device.key)
        if connection and is_recognisable(device, connection) and device.key not in self._reconnectors:
            self._reconnectors[device.key] = DeviceReconnector(device, connection)
            self._timer.start()

    def cancel_reconnection(self, device_key: int) -> None:
        if reconnector := self._reconnectors.pop(device_key, None):
            reconnector.stop_retrying()

    def close_connection(self, device_key: int) -> None:
        self.cancel_reconnection(device_key)
        if connection := self._connections.get(device_key):
            connection.close(wait=False)
            self._dismissed_keys.add(device_key)
            self._open_keys.discard(device_key)
            self.connections_changed.emit()

    def close_all(self) -> None:
        for key in list(self._reconnectors):
            self.cancel_reconnection(key)
        for connection in self._connections.values():
            connection.close(wait=False)
        for connection in self._connections.values():
            connection.close()
        if self.camera:
            self.camera.close()
        self._timer.stop()
        self._open_keys.clear()
        self._session.jobs.set_threads_running(self, False)

    def _add_camera(self, camera: CameraFeed) -> None:
        self.close_camera()
        self.collector.camera, self._is_camera_open = camera, True
        if isinstance(camera.address, int):
            controls = camera.connection.source.controls
            self._session.enqueue_write(lambda project, context: store_locked_controls(project, controls))
        self._session.jobs.set_threads_running(self, True)
        self._timer.start()
        self.connections_changed.emit()

    def _list_devices(self, keys: set[int]) -> list[tuple[Device, DeviceConnection]]:
        devices = self._session.snapshot.list_records(Device)
        return [(device, self._connections[device.key]) for device in devices if device.key in keys]

    def _close_removed_devices(self) -> None:
        for key in (self._open_keys | self._reconnectors.keys()) - {REPLAY_KEY}:
            if self._session.snapshot.find_record(Device, key) is None:
                self.close_connection(key)

    def _on_tick(self) -> None:
        closed_keys = {key for key in self._open_keys if not self._connections[key].is_open}
        if closed_keys:
            self._open_keys -= closed_keys
            for device, connection in self._list_devices(closed_keys):
                if can_reconnect(device, connection):
                    self._reconnectors[device.key] = DeviceReconnector(device, connection)
            self.connections_changed.emit()
        for key, reconnector in list(self._reconnectors.items()):
            if new_connection := reconnector.take_connection():
                self.add_connection(key, new_connection)
        if self._is_camera_open and self.camera and not self.camera.connection.is_open:
            self._is_camera_open = False
            self.connections_changed.emit()
        self.timer_ticked.emit()
        is_running = any(connection.is_running for connection in self._connections.values())
        if not (self._reconnectors or self._is_camera_open or is_running):
            self.close_all()


def get_connection_manager(session: ProjectSession) -> ConnectionManager:
    return session.findChild(ConnectionManager) or ConnectionManager(session)
