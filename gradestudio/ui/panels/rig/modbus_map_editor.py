"""Editor of a Modbus register map, with a preview of each register in every byte order."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from msgspec.structs import replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.rig.protocols.modbus_map import decode_register, get_register_size, is_bit
from gradestudio.rig.protocols.options import ByteOrder, ModbusRegister, RegisterType
from gradestudio.services.parsing import parse_number
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import create_button, create_column, create_combo_box, create_row
from gradestudio.ui.widgets.parent_page import report_errors
from gradestudio.ui.widgets.table import FieldTable, TableField


class ModbusMapEditor(QWidget):
    pulse_requested = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.registers: tuple[ModbusRegister, ...] = ()
        self._words: Mapping[ModbusRegister, Sequence[int]] = {}
        self._area_titles = {
            "holding": tr("Holding register"),
            "input": tr("Input register"),
            "coil": tr("Coil"),
            "discrete": tr("Discrete input"),
        }
        self.table = FieldTable(tr("Modbus map"))
        self.table.setMinimumHeight(110)
        self.area_combo = create_combo_box(tr("Area"), [(title, name) for name, title in self._area_titles.items()])
        self.type_combo = create_combo_box(tr("Data type"), [(name, name) for name in get_args(RegisterType)])
        self.add_button = create_button(tr("Add a line"), self._add_register)
        self.remove_button = create_button(tr("Remove the line"), self._remove_register, "quiet")
        self.pulse_button = create_button(tr("Pulse the coil"), self._request_pulse, "quiet")
        self.pulse_button.setToolTip(tr("Switches it on and off again. Keep hands clear."))
        toolbar = create_row(
            self.area_combo, self.type_combo, self.add_button, None, self.pulse_button, self.remove_button
        )
        create_column((self.table, 1), toolbar, parent=self)
        self.area_combo.currentIndexChanged.connect(self._update_controls)
        self.table.selectionModel().currentChanged.connect(self._update_controls)

    def set_registers(self, registers: Sequence[ModbusRegister]) -> None:
        self.registers = tuple(registers)
        self._update_table()

    def preview_words(self, words: Mapping[ModbusRegister, Sequence[int]]) -> None:
        if words != self._words:
            self._words = words
            self._update_table()

    def _update_table(self) -> None:
        def build_editable_field(title: str, name: str, formatter: Any = None, tooltip: str = "") -> TableField:
            values = [getattr(register, name) for register in self.registers]
            return TableField(
                title, values, formatter, tooltip, on_edit=lambda index, text: self._edit_register(index, name, text)
            )

        def build_preview_field(order: ByteOrder) -> TableField:
            values = [
                decode_register(register, self._words[register], order) if register in self._words else None
                for register in self.registers
            ]
            tooltip = tr("What the line reads in this byte order. Choose the one that is right.")
            return TableField(order, values, lambda value: formats.format_measurement(value, 7), tooltip)

        self.table.set_fields(
            [
                build_editable_field(tr("Channel"), "name"),
                build_editable_field(tr("Unit"), "unit"),
                TableField(tr("Area"), [self._area_titles[register.area] for register in self.registers]),
                TableField(tr("Kind"), ["" if is_bit(register) else register.number for register in self.registers]),
                build_editable_field(tr("Address"), "address", str, tr("The protocol address: 40001 is 0.")),
                build_editable_field(tr("Factor"), "scale", formats.format_measurement),
                *map(build_preview_field, get_args(ByteOrder)),
            ]
        )
        self._update_controls()

    def _get_current_register(self) -> ModbusRegister | None:
        index = self.table.currentIndex().row()
        return self.registers[index] if 0 <= index < len(self.registers) else None

    def _update_controls(self) -> None:
        register = self._get_current_register()
        self.type_combo.setEnabled(self.area_combo.currentData() in ("holding", "input"))
        self.remove_button.setEnabled(register is not None)
        self.pulse_button.setVisible(register is not None and register.area == "coil")
        self.pulse_button.setEnabled(register in self._words)

    def _edit_register(self, index: int, name: str, text: str) -> None:
        with report_errors(self):
            value: Any = text.strip()
            if name == "address":
                if not (value.isdecimal() and int(value) < 1 << 16):
                    raise DataError(tr("An address is a whole number from 0 to 65535."))
                value = int(value)
            elif name == "scale":
                value = parse_number(value or "1")
            registers = list(self.registers)
            registers[index] = replace(registers[index], **{name: value})
            self.set_registers(registers)

    def _add_register(self) -> None:
        area, names = self.area_combo.currentData(), {register.name for register in self.registers}
        end_addresses = (
            register.address + get_register_size(register) for register in self.registers if register.area == area
        )
        name = next(f"x{n}" for n in range(1, len(names) + 2) if f"x{n}" not in names)
        new_register = ModbusRegister(name, area, max(end_addresses, default=0), self.type_combo.currentData())
        self.set_registers([*self.registers, new_register])

    def _remove_register(self) -> None:
        register = self._get_current_register()
        self.set_registers([other for other in self.registers if other is not register])

    def _request_pulse(self) -> None:
        if register := self._get_current_register():
            self.pulse_requested.emit(register.address)
