"""Form for a device's protocol, port and their settings."""

from collections.abc import Sequence
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLabel, QWidget

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.rig.network import is_network_address
from gradestudio.rig.ports import SerialPort, find_port_by_identity
from gradestudio.rig.protocols.options import ByteOrder, ProtocolOptions
from gradestudio.rig.protocols.registry import ProtocolSpec, list_protocols
from gradestudio.rig.transport import SerialSettings
from gradestudio.services.rig.devices import Device, format_channel, parse_channels, resolve_port_name
from gradestudio.ui.panels.rig.inputs import create_form_layout, create_integer_input, create_text_input
from gradestudio.ui.panels.rig.modbus_map_editor import ModbusMapEditor
from gradestudio.ui.panels.rig.recent_addresses import list_recent_addresses
from gradestudio.ui.widgets.basics import (
    CollapsibleSection,
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
)

_BAUD_RATES = (1200, 2400, 4800, 9600, 19200, 38400, 57600, 115200, 230400, 460800, 921600)
_FRAME_FORMATS = ("8N1", "8E1", "8O1", "8N2", "7E1", "7O1", "7N1", "7N2", "7E2", "7O2")


class DeviceForm(QWidget):
    ports_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._device = Device(key=0, name="", protocol="")
        self._serial_ports: Sequence[SerialPort] = ()
        self._ports: Sequence[SerialPort] = ()
        """The listed serial ports and network addresses."""
        self._protocols = {protocol.name: protocol for protocol in list_protocols()}
        self.name_edit = create_text_input(tr("Name"), tr("Such as “Bench balance”"))
        self.name_edit.setMaximumWidth(420)
        protocol_options = [(protocol.title, name) for name, protocol in self._protocols.items()]
        self.protocol_combo = create_combo_box(tr("Protocol"), protocol_options)
        self.protocol_combo.setPlaceholderText(tr("Choose the device's protocol"))
        self.protocol_combo.setMaximumWidth(420)
        self.description_label = create_label(variant="muted", word_wrap=True)
        self.simulated_checkbox = QCheckBox(tr("Simulate it, without hardware"))
        self.port_combo = _create_editable_combo(tr("Port"), "")
        self.port_combo.setFixedWidth(420)
        self.rescan_button = create_button(tr("Refresh"), self.ports_requested.emit, "quiet")
        self.channels_edit = create_text_input(tr("Channels"), tr("Such as: mass (g), size (mm)"))
        self.channels_edit.setMaximumWidth(420)
        self.send_mode_combo = create_combo_box(tr("The device sends"))
        self.send_mode_combo.setMaximumWidth(420)
        self.station_spin = create_integer_input(tr("Device id"), 0, 255, 1)
        self.timeout_spin = QDoubleSpinBox(minimum=0.05, maximum=60, singleStep=0.5, value=1)
        self.timeout_spin.setAccessibleName(tr("Timeout (s)"))
        self.alarm_coil_spin = create_integer_input(tr("Alarm coil"), -1, 65535, -1)
        self.alarm_coil_spin.setSpecialValueText(tr("None"))
        self.alarm_coil_spin.setToolTip(tr("The address, from 0, of a coil that is on while a lot has an alarm."))
        self.base_address_spin = create_integer_input(tr("First register"), 0, 65535, 0)
        self.base_address_spin.setToolTip(tr("The protocol address: 40001 is 0."))
        self.option_checkboxes = {
            "allows_repeats": QCheckBox(tr("Two objects in a row may measure exactly alike")),
            "shares_gauge": QCheckBox(tr("One gauge measures the channels in turn")),
            "is_high_resolution": QCheckBox(tr("It shows millimetres with four decimals")),
        }
        """Checkboxes by the `ProtocolOptions` field that they set."""
        self.byte_order_combo = create_combo_box(tr("Byte order"), [(order, order) for order in get_args(ByteOrder)])
        self.map_editor = ModbusMapEditor()
        self.baud_combo = _create_editable_combo(tr("Baud rate"), "")
        self.baud_combo.addItems([str(rate) for rate in _BAUD_RATES])
        self.baud_combo.setFixedWidth(120)
        frame_options = [(frame, frame) for frame in _FRAME_FORMATS]
        self.frame_combo = create_combo_box(tr("Data bits, parity, stop bits"), frame_options)
        self.handshake_checkbox = QCheckBox(tr("RTS/CTS handshake"))
        settings = QWidget()
        labels = [create_label(combo.accessibleName()) for combo in (self.baud_combo, self.frame_combo)]
        create_row(
            labels[0], self.baud_combo, labels[1], self.frame_combo, self.handshake_checkbox, None, parent=settings
        )
        self.serial_section = CollapsibleSection(tr("Serial settings"), settings)
        self._port_row = create_row(self.port_combo, self.rescan_button, None)
        self._modbus_row = create_row(
            self.station_spin,
            create_label(self.timeout_spin.accessibleName()),
            self.timeout_spin,
            create_label(self.alarm_coil_spin.accessibleName()),
            self.alarm_coil_spin,
            None,
        )
        self._byte_order_row = create_row(self.byte_order_combo, None)
        self._form = create_form_layout(
            self.name_edit,
            self.protocol_combo,
            self.description_label,
            self.simulated_checkbox,
            (tr("Port"), self._port_row),
            self.channels_edit,
            self.send_mode_combo,
            (tr("Device id"), self._modbus_row),
            (tr("Byte order"), self._byte_order_row),
            self.base_address_spin,
            *self.option_checkboxes.values(),
        )
        create_column(self._form, self.serial_section, (self.map_editor, 1000), None, parent=self)
        self.protocol_combo.activated.connect(self._on_protocol_selected)
        self.simulated_checkbox.toggled.connect(self._update_row_visibility)
        self.port_combo.editTextChanged.connect(self._update_row_visibility)
        self._update_row_visibility()

    def load_device(self, device: Device) -> None:
        self._device, options = device, device.options
        self.name_edit.setText(device.name)
        self.protocol_combo.setCurrentIndex(self.protocol_combo.findData(device.protocol))
        self.simulated_checkbox.setChecked(device.is_simulated)
        self.channels_edit.setText(", ".join(map(format_channel, options.channels)))
        self.station_spin.setValue(options.station)
        self.timeout_spin.setValue(options.timeout)
        self.alarm_coil_spin.setValue(-1 if options.alarm_coil is None else options.alarm_coil)
        self.base_address_spin.setValue(options.base_address)
        for name, checkbox in self.option_checkboxes.items():
            checkbox.setChecked(getattr(options, name))
        self.byte_order_combo.setCurrentText(options.order)
        self.map_editor.set_registers(options.registers)
        self._show_serial(device.serial)
        self._show_send_modes(options)
        self.port_combo.setEditText("")
        self.set_ports(self._serial_ports)
        self._update_row_visibility()

    def set_calibrated(self, is_calibrated: bool) -> None:
        """Lock the protocol and simulation inputs if `is_calibrated`; a calibration depends on them."""
        for widget in (self.protocol_combo, self.simulated_checkbox):
            widget.setEnabled(not is_calibrated)

    def set_ports(self, ports: Sequence[SerialPort]) -> None:
        """List `ports` and this computer's recent addresses; preselect the device's only if it is among them."""
        self._serial_ports, protocol = ports, self._get_selected_protocol()
        ports = [*(() if protocol and protocol.network_port else ports), *list_recent_addresses()]
        typed_text, selected_port, self._ports = self.port_combo.currentText(), self._find_listed_port(), ports
        identity = (selected_port.identity or selected_port.name) if selected_port else self._device.identity
        matching_port = find_port_by_identity(identity, ports)
        self.port_combo.clear()
        self.port_combo.addItems([port.title for port in ports])
        self.port_combo.setCurrentIndex(-1)
        self.port_combo.setEditText(
            typed_text if typed_text and not selected_port else matching_port.title if matching_port else ""
        )

    def get_port_name(self) -> str:
        """Return the chosen port or complete address; empty if there is none, or the device needs none."""
        protocol, text = self._get_selected_protocol(), self.port_combo.currentText().strip()
        if not (protocol and text and self._has_port()):
            return ""
        listed_port = self._find_listed_port()
        return resolve_port_name(
            replace(self._device, protocol=protocol.name), listed_port.name if listed_port else text
        )

    def build_device(self, key: int) -> Device:
        protocol, listed_port = self._get_selected_protocol(), self._find_listed_port()
        if protocol is None:
            raise DataError(tr("Choose the device's protocol. It is never guessed."))
        baud, frame = self.baud_combo.currentText().strip(), self.frame_combo.currentText()
        if not (baud.isdecimal() and 50 <= int(baud) <= 12_000_000):
            raise DataError(tr("“{text}” is no baud rate.", text=baud))
        bits, parity, stop_bits = tuple(frame)
        option_values = {
            "channels": parse_channels(self.channels_edit.text()),
            "per_piece": self.send_mode_combo.currentData() == "per_piece",
            "listen_only": self.send_mode_combo.currentData() == "listen_only",
            "station": self.station_spin.value(),
            "order": self.byte_order_combo.currentData(),
            "registers": self.map_editor.registers,
            "timeout": self.timeout_spin.value(),
            "alarm_coil": self.alarm_coil_spin.value() if self.alarm_coil_spin.value() >= 0 else None,
            "base_address": self.base_address_spin.value(),
            **{name: checkbox.isChecked() for name, checkbox in self.option_checkboxes.items()},
        }
        return replace(
            self._device,
            key=key,
            name=self.name_edit.text().strip() or protocol.title,
            protocol=protocol.name,
            serial=replace(
                SerialSettings(int(baud), handshake=self.handshake_checkbox.isChecked()),
                bits=int(bits),
                parity=parity,
                stop_bits=int(stop_bits),
            ),
            options=replace(ProtocolOptions(), **{name: option_values[name] for name in protocol.option_names}),
            identity=(listed_port.identity or listed_port.name) if listed_port and self._has_port() else "",
            is_simulated=self.simulated_checkbox.isChecked() and bool(protocol.start_simulator),
        )

    def _get_selected_protocol(self) -> ProtocolSpec | None:
        return self._protocols.get(self.protocol_combo.currentData())

    def _find_listed_port(self) -> SerialPort | None:
        text = self.port_combo.currentText().strip()
        return next((port for port in self._ports if text in (port.title, port.name)), None)

    def _on_protocol_selected(self) -> None:
        if protocol := self._get_selected_protocol():
            self._show_serial(protocol.serial or SerialSettings())
        self._show_send_modes(ProtocolOptions())
        self.set_ports(self._serial_ports)
        self._update_row_visibility()

    def _show_serial(self, serial: SerialSettings) -> None:
        self.baud_combo.setEditText(str(serial.baud))
        self.frame_combo.setCurrentText(str(serial).split()[1])
        self.handshake_checkbox.setChecked(serial.handshake)

    def _show_send_modes(self, options: ProtocolOptions) -> None:
        protocol = self._get_selected_protocol()
        can_poll = protocol is not None and "listen_only" in protocol.option_names
        self.send_mode_combo.clear()
        if can_poll:
            self.send_mode_combo.addItem(tr("When asked"), "")
        self.send_mode_combo.addItem(tr("All the time"), "listen_only")
        self.send_mode_combo.addItem(
            tr("When its Print key is pressed") if can_poll else tr("One line for each piece"), "per_piece"
        )
        mode = "per_piece" if options.per_piece else "listen_only" if options.listen_only else ""
        self.send_mode_combo.setCurrentIndex(max(0, self.send_mode_combo.findData(mode)))

    def _has_port(self) -> bool:
        protocol = self._get_selected_protocol()
        is_simulated = protocol and protocol.start_simulator and self.simulated_checkbox.isChecked()
        return protocol is None or (protocol.serial is not None and not is_simulated)

    def _update_row_visibility(self) -> None:
        protocol = self._get_selected_protocol()
        options = protocol.option_names if protocol else ()
        can_simulate = bool(protocol and protocol.start_simulator)
        has_port, network_port = self._has_port(), protocol.network_port if protocol else None
        if field := self.port_combo.lineEdit():
            field.setPlaceholderText(
                tr("HOST, or HOST:PORT if the port is not {port}", port=network_port)
                if network_port
                else tr("Choose the port, or type its name or tcp://HOST:PORT")
            )
        if isinstance(label := self._form.labelForField(self._port_row), QLabel):
            label.setText(tr("Address") if network_port else tr("Port"))
        self.description_label.setText(protocol.description if protocol else "")
        self._form.setRowVisible(self.description_label, protocol is not None)
        self._form.setRowVisible(self.simulated_checkbox, can_simulate)
        self._form.setRowVisible(self._port_row, has_port)
        self._form.setRowVisible(self.channels_edit, "channels" in options)
        self._form.setRowVisible(self.send_mode_combo, "per_piece" in options)
        self._form.setRowVisible(self._modbus_row, "station" in options)
        self._form.setRowVisible(self._byte_order_row, "order" in options)
        self._form.setRowVisible(self.base_address_spin, "base_address" in options)
        for name, checkbox in self.option_checkboxes.items():
            self._form.setRowVisible(checkbox, name in options)
        self.rescan_button.setVisible(has_port and not network_port)
        is_network = network_port or is_network_address(self.port_combo.currentText())
        self.serial_section.setVisible(has_port and protocol is not None and not is_network)
        self.map_editor.setVisible("registers" in options)


def _create_editable_combo(name: str, placeholder: str) -> QComboBox:
    box = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
    box.setAccessibleName(name)
    if field := box.lineEdit():
        field.setPlaceholderText(placeholder)
    return box
