"""Connects a `SortingController` to a session's jobs, device connections and Qt event loop."""

import time
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project
from gradestudio.rig.sorter.alarms import Alarm
from gradestudio.rig.sorter.events import LotHeader
from gradestudio.services.rig.camera.settings import CameraAddress
from gradestudio.services.rig.devices import Device, connect_device, open_link
from gradestudio.services.rig.sorting import lots
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.controller import SortingController
from gradestudio.services.rig.sorting.lot_lifecycle import prepare_lot, record_check_alarm
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.language import get_requested_locale, install_language
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.rig.sorting.alarm_sound import AlarmSound
from gradestudio.ui.panels.rig.sorting.stop_guard import StopGuard


class SortingCoordinator(QObject):
    """Stores each lot, polls its process and hands over the sorter's port, whichever tab is displayed."""

    state_changed = Signal()
    """Emitted when the state of `controller` changes."""
    lot_starting = Signal()
    lot_failed = Signal(str)

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._session, self._connections = session, get_connection_manager(session)
        self.controller = SortingController(self._on_state_changed)
        self._timer = QTimer(self, interval=100)
        self._timer.timeout.connect(self._poll_process)
        self._sound = AlarmSound(self)
        self._sound_timer = QTimer(self, interval=1000)
        self._sound_timer.timeout.connect(self._sound.play_tone)
        self._announced_alarms: set[tuple[int, float]] = set()
        self._latest_config: LotConfig | None = None
        self._started_at = 0.0
        self._camera_address: CameraAddress | None = None
        self._stop_guard = StopGuard(self, self.controller.stop_lot)
        session.jobs.add_close_guard(self, lambda: tr("A lot is being sorted.") if self.controller.is_running else "")

    def start_lot(self, config: LotConfig) -> None:
        """Start a lot. Its process takes over the sorter's port and the camera, which are reconnected afterwards."""
        connection = config.device and self._connections.get_connection(config.device.key)
        camera = self._connections.close_camera() if config.camera else None
        self._camera_address = camera.address if camera else None

        def open_lot(project: Project, context: TaskContext) -> tuple[lots.SortedLot, LotConfig]:
            if connection and isinstance(config.source, str):
                connection.close()
            if camera:
                camera.close()
            return prepare_lot(project, config)

        job = self._session.enqueue_write(open_lot)
        job.succeeded.connect(self._launch_process)
        job.failed.connect(self._end_lot)
        self.lot_starting.emit()
        self.controller.begin_lot(config)

    def close(self) -> None:
        """Stop the lot and wait for its process, when the project closes."""
        self.blockSignals(True)
        if self.controller.process:
            self.controller.end_lot()
            self._close_lot_record()
        self._sound_timer.stop()
        self._stop_guard.set_active(False)

    def _on_state_changed(self) -> None:
        controller = self.controller
        self._stop_guard.set_active(controller.config is not None)
        is_sounding = any(alarm.is_sounding for alarm in controller.active_alarms)
        self._connections.set_alarm_outputs(is_sounding)
        if is_sounding != self._sound_timer.isActive():
            self._sound_timer.start() if is_sounding else self._sound_timer.stop()
        self._announce_new_alarms()
        self.state_changed.emit()

    def _announce_new_alarms(self) -> None:
        """Sound each new alarm once, and store a failed check piece at once, so that a crash cannot lose it."""
        config, totals = self._latest_config, self.controller.totals
        if config is None or totals is None:
            return
        for alarm in totals.alarms:
            if (key := (alarm.number, alarm.raised_at)) in self._announced_alarms:
                continue
            self._announced_alarms.add(key)
            if alarm.acknowledged_at is None:
                self._sound.play_tone()
            if alarm.readings and alarm.raised_at >= self._started_at:
                self._store_failed_check(config, totals.header, alarm)

    def _store_failed_check(self, config: LotConfig, header: LotHeader, alarm: Alarm) -> None:
        job = self._session.enqueue_write(lambda project, context: record_check_alarm(project, config, header, alarm))
        job.failed.connect(self.lot_failed)

    def _launch_process(self, prepared_lot: tuple[lots.SortedLot, LotConfig]) -> None:
        self._latest_config, self._started_at = prepared_lot[1], time.time()
        self._session.jobs.set_threads_running(self, True)
        if self.controller.launch_process(*prepared_lot, partial(install_language, get_requested_locale())):
            self._timer.start()
        else:
            self._end_lot()

    def _poll_process(self) -> None:
        if not self.controller.poll_process():
            self._end_lot()

    def _end_lot(self, job_error: str = "") -> None:
        config = self.controller.config
        error_message = self.controller.end_lot() or job_error
        if config and config.device and isinstance(config.source, str):
            if self.controller.fault_cause:
                self._connections.start_reconnection(config.device)
            else:
                self._reconnect_sorter(config.device, config.source)
        self._close_lot_record()
        if self._camera_address is not None:
            self._connections.open_camera(self._camera_address)
        if error_message:
            self.lot_failed.emit(error_message)

    def _close_lot_record(self) -> None:
        self._timer.stop()
        self._session.jobs.set_threads_running(self, False)
        if lot := self.controller.lot:
            totals = self.controller.totals
            job = self._session.enqueue_write(lambda project, context: lots.close_lot(project, lot, totals))
            job.failed.connect(self.lot_failed)

    def _reconnect_sorter(self, device: Device, port: str) -> None:
        job = self._session.jobs.start_read(self, lambda context: open_link(device, port))
        job.succeeded.connect(lambda link: self._connections.add_connection(device.key, connect_device(device, link)))
