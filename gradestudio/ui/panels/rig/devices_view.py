"""The Devices view: lists, configures and connects the project's devices."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QShowEvent
from PySide6.QtWidgets import QListWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project
from gradestudio.rig.connection import DeviceConnection
from gradestudio.rig.network import is_network_address
from gradestudio.rig.ports import get_port_identity, list_serial_ports
from gradestudio.rig.protocols.registry import list_protocols
from gradestudio.rig.transport import SerialSettings
from gradestudio.services.rig.calibration_records import get_active_calibration
from gradestudio.services.rig.devices import Device, connect_device, open_link, remove_device, save_device
from gradestudio.services.rig.sorting.sorters import select_simulated_points
from gradestudio.services.rig.status import DeviceStatus, get_device_status
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, get_colours
from gradestudio.ui.panels.rig.device_form import DeviceForm
from gradestudio.ui.panels.rig.recent_addresses import add_recent_address
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_label,
    create_row,
    create_swatch_icon,
)
from gradestudio.ui.widgets.messages import MessageBanner
from gradestudio.ui.widgets.parent_page import report_errors

_KEY_ROLE = Qt.ItemDataRole.UserRole
_NEW_DEVICE = Device(key=0, name="", protocol="")


class DevicesView(Panel):
    manual_page = "devices"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._connections = get_connection_manager(session)
        self._device_key: int | None = None
        """Key of the device in the form; 0 for a new device."""
        self._status: DeviceStatus | None = None
        self._typed_ports: dict[int, str] = {}
        self.device_list = QListWidget()
        self.device_list.setAccessibleName(tr("Devices"))
        self.device_list.setSpacing(3)
        self.device_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add_button = create_button(tr("Add a device"), lambda: self._load_device(0))
        self.remove_button = create_button(tr("Remove"), self._remove_device, "quiet")
        self.headline_label = create_label(variant="lead")
        self.form = DeviceForm()
        self.status_banner = MessageBanner(is_dismissable=False)
        self.connect_button = create_button(tr("Connect"), self._save_and_connect, "primary")
        self.disconnect_button = create_button(tr("Disconnect"), self._disconnect_device)
        self.capture_button = create_button(
            tr("Watch and capture"), lambda: self._connections.view_requested.emit("capture"), "quiet"
        )
        self.simulate_button = create_button(tr("Try the simulated sorter"), self._add_simulated_sorter, "quiet")
        self.empty_state.add_alternative(self.simulate_button)
        self.empty_state.add_alternative(
            create_button(tr("Use a camera"), lambda: self._connections.view_requested.emit("camera"), "quiet")
        )
        side_card = create_card((self.device_list, 1), create_row(self.add_button, None, self.remove_button))
        side_card.setFixedWidth(290)
        actions = create_row(self.connect_button, self.disconnect_button, self.capture_button, None)
        form_card = create_card(self.headline_label, (self.form, 1), self.status_banner, actions)
        create_column(create_row(side_card, (form_card, 1), spacing=12), parent=self.body)
        self.device_list.itemSelectionChanged.connect(self._on_selection_changed)
        self.form.ports_requested.connect(self._list_ports)
        self.form.map_editor.pulse_requested.connect(self._trigger_coil)
        self._connections.connections_changed.connect(self.invalidate_view)
        self._connections.timer_ticked.connect(self._show_status)

    def refresh_view(self) -> None:
        snapshot = self.session.snapshot
        devices = snapshot.list_records(Device)
        if self._device_key != 0 and snapshot.find_record(Device, self._device_key or 0) is None:
            if devices:
                self._load_device(devices[0].key)
                return
            self.show_empty_state(
                tr("No devices yet"),
                tr("Plug in a balance, a sensor board, a PLC, a caliper or a sorter."),
                tr("Add a device"),
                lambda: self._load_device(0),
            )
            return
        self.show_body()
        self._show_list(devices)
        current_device, connection = self._get_current_device()
        is_open = connection is not None and connection.is_open
        self.headline_label.setText(current_device.name if current_device else tr("A new device"))
        self.form.set_calibrated(get_active_calibration(snapshot, self._device_key or 0) is not None)
        self.connect_button.setText(tr("Apply and reconnect") if is_open else tr("Connect"))
        devices_in_use = [device for device, _ in self._connections.list_devices_in_use()]
        self.disconnect_button.setVisible(current_device in devices_in_use)
        self.capture_button.setVisible(is_open)
        self._show_status()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._list_ports()

    def _show_list(self, devices: Sequence[Device]) -> None:
        """Update the list in place, because a click on one of its items may have caused the call."""
        self.device_list.blockSignals(True)
        if self.device_list.count() != len(devices):
            self.device_list.clear()
            self.device_list.addItems([""] * len(devices))
        keys = [device.key for device in devices]
        for index, device in enumerate(devices):
            (state_text, colour), item = self._get_state_label(device), self.device_list.item(index)
            item.setText(f"{device.name}\n{state_text}")
            item.setIcon(create_swatch_icon(QColor(colour)))
            item.setData(_KEY_ROLE, device.key)
        self.device_list.setCurrentRow(keys.index(self._device_key) if self._device_key in keys else -1)
        self.device_list.blockSignals(False)

    def _get_state_label(self, device: Device) -> tuple[str, str]:
        connection = self._connections.get_connection(device.key)
        if connection and connection.is_open:
            state_text = tr("Connected, simulated") if device.is_simulated else tr("Connected")
            return state_text, get_colours().caution if device.is_simulated else get_colours().good
        if connection and connection.error:
            return tr("Lost, reconnecting") if self._connections.is_reconnecting(device.key) else tr(
                "Lost"
            ), get_colours().danger
        return tr("Not connected"), NO_GRADE_COLOUR

    def _get_current_device(self) -> tuple[Device | None, DeviceConnection | None]:
        key = self._device_key or 0
        return self.session.snapshot.find_record(Device, key), self._connections.get_connection(key)

    def _on_selection_changed(self) -> None:
        for item in self.device_list.selectedItems():
            self._load_device(item.data(_KEY_ROLE))

    def _load_device(self, key: int) -> None:
        self._device_key = key
        self.form.load_device(self._get_current_device()[0] or _NEW_DEVICE)
        if key in self._typed_ports:
            self.form.port_combo.setEditText(self._typed_ports[key])
        self.banner.clear_message()
        self.refresh_view()

    def _list_ports(self) -> None:
        self.start_job("ports", lambda context: list_serial_ports(), self.form.set_ports)

    def _show_status(self) -> None:
        if not self.isVisible():
            return
        device, connection = self._get_current_device()
        status = get_device_status(
            device or _NEW_DEVICE, connection, self._connections.is_reconnecting(self._device_key or 0)
        )
        words = connection.driver.register_words if connection and connection.is_open else {}
        self.form.map_editor.preview_words(words)
        if status != self._status:
            self._status = status
            banner = self.status_banner
            show_message = {"note": banner.show_info, "caution": banner.show_warning, "error": banner.show_error}
            show_message[status.level](status.text)
            if names := status.detected_channels:
                banner.set_action(tr("Use these channels"), lambda: self._apply_detected_channels(names))

    def _apply_detected_channels(self, names: tuple[str, ...]) -> None:
        self.form.channels_edit.setText(", ".join(names))
        self._save_and_connect()

    def _add_simulated_sorter(self) -> None:
        protocol = next(protocol for protocol in list_protocols() if protocol.start_simulator)
        name = tr("Simulated sorter")
        self._device_key = 0
        serial = protocol.serial or SerialSettings()
        device = Device(key=0, name=name, protocol=protocol.name, serial=serial, is_simulated=True)
        self.form.load_device(replace(device, simulated_spectrum_points=select_simulated_points(self.session.snapshot)))
        self._save_and_connect()

    def _save_and_connect(self) -> None:
        with report_errors(self):
            stored_device, previous_connection = self._get_current_device()
            device, port = self.form.build_device(self._device_key or 0), self.form.get_port_name()
            if stored_device:
                device = replace(device, features=stored_device.features, limits=stored_device.limits)
            if is_network_address(port):
                add_recent_address(port)
            self._connections.cancel_reconnection(device.key)

            def store_device(project: Project, context: TaskContext) -> Device:
                if previous_connection:
                    previous_connection.close()
                identity = device.identity or (get_port_identity(port) if port else "")
                return save_device(project, replace(device, identity=identity))

            self.banner.clear_message()
            self.connect_button.setEnabled(False)
            job = self.session.enqueue_write(store_device)
            self.watch_job(job, lambda saved_device: self._open_connection(saved_device, port))
            for signal in (job.succeeded, job.failed, job.cancelled):
                signal.connect(lambda *_: self.connect_button.setEnabled(True))

    def _open_connection(self, device: Device, port: str) -> None:
        if self._device_key == 0:
            self._device_key = device.key
        if device.identity:
            self._typed_ports.pop(device.key, None)
        else:
            self._typed_ports[device.key] = port
        self.refresh_view()
        # A write job's result is never discarded, so the opened port always gets an owner.
        job = self.jobs.enqueue_write(
            lambda context: connect_device(device, open_link(device, port)), tr("Connecting {name}", name=device.name)
        )
        self.watch_job(job, lambda connection: self._connections.add_connection(device.key, connection))

    def _disconnect_device(self) -> None:
        self._connections.close_connection(self._device_key or 0)

    def _remove_device(self) -> None:
        if device := self._get_current_device()[0]:
            job = self.apply_operation(remove_device, device.key)
            self.show_undo_on_success(job, tr("Removed {name}.", name=device.name))
        else:
            self._device_key = None
            self.refresh_view()

    def _trigger_coil(self, coil: int) -> None:
        if connection := self._get_current_device()[1]:
            future = connection.submit_request(lambda driver: driver.trigger_coil(coil))
            message = tr("Coil {address} went on and off.", address=coil)
            self.start_job("pulse", lambda context: future.result(), lambda _: self.banner.show_info(message))
