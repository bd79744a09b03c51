"""A form that overrides the automatically detected options for reading a table."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.tables import ENCODINGS, NO_HEADER, SEPARATORS, ReadOptions, Table
from gradestudio.tables.questions import list_option_choices
from gradestudio.ui.widgets.basics import create_combo_box, set_combo_options


class ReadOptionsForm(QWidget):
    """Displays the options that the reader used; `options` contains only the user's overrides."""

    options_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.options = ReadOptions()
        separator_labels = (tr("Comma"), tr("Semicolon"), tr("Tab"), tr("Vertical bar"), tr("Spaces"))
        automatic = (tr("Automatic"), None)
        encodings = [automatic, *((encoding.upper(), encoding) for encoding in ENCODINGS)]
        separators = [automatic, *zip(separator_labels, SEPARATORS, strict=True)]
        self.sheet_combo = create_combo_box(tr("Sheet"))
        self.encoding_combo = create_combo_box(tr("Encoding"), encodings)
        self.separator_combo = create_combo_box(tr("Separator"), separators)
        self.decimal_combo = create_combo_box(tr("Decimal mark"), [automatic, (tr("Point"), "."), (tr("Comma"), ",")])
        self.header_row_spinbox = QSpinBox(minimum=NO_HEADER, maximum=10**6)
        self.header_row_spinbox.setKeyboardTracking(False)
        self.header_row_spinbox.setSpecialValueText(tr("No header"))
        self.header_row_spinbox.setAccessibleName(tr("Header row"))
        self.cell_range_edit = QLineEdit(placeholderText=tr("All, or such as A3:I79"))
        self.cell_range_edit.setAccessibleName(tr("Cells"))
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        combo_boxes = (self.encoding_combo, self.separator_combo, self.decimal_combo)
        for field in (self.sheet_combo, self.header_row_spinbox, self.cell_range_edit, *combo_boxes):
            self._form.addRow(field.accessibleName(), field)
        self._form.setRowVisible(self.sheet_combo, False)
        self.transpose_checkbox = QCheckBox(tr("Each column is a sample"))
        self._form.addRow(self.transpose_checkbox)
        self.transpose_checkbox.clicked.connect(lambda is_checked: self._set_fields(transpose=is_checked))
        # These options have no default, and appear once the user has answered a question with them.
        self.answer_combos = {
            "non_detects": self._add_answer_row("non_detects", tr("Not detected")),
            "trailing_zeros": self._add_answer_row("trailing_zeros", tr("1.1 and 1.10")),
        }

        self.sheet_combo.activated.connect(self._on_sheet_selected)
        self.encoding_combo.activated.connect(lambda: self._set_fields(encoding=self.encoding_combo.currentData()))
        self.separator_combo.activated.connect(lambda: self._set_fields(separator=self.separator_combo.currentData()))
        self.decimal_combo.activated.connect(lambda: self._set_fields(decimal=self.decimal_combo.currentData()))
        self.header_row_spinbox.valueChanged.connect(lambda number: self._set_fields(header_row=number))
        self.cell_range_edit.editingFinished.connect(self._on_range_edited)

    def set_option(self, name: str, value: str | None) -> None:
        """Set the `ReadOptions` field `name`."""
        self._set_fields(**{name: value})

    def show_table(self, table: Table) -> None:
        effective_options = table.options
        set_combo_options(self.sheet_combo, [(name, name) for name in table.sheets])
        self._form.setRowVisible(self.sheet_combo, len(table.sheets) > 1)
        self._form.setRowVisible(self.encoding_combo, effective_options.encoding is not None)
        self._form.setRowVisible(self.separator_combo, effective_options.separator is not None)
        _select_item_by_data(self.sheet_combo, effective_options.sheet)
        _select_item_by_data(self.encoding_combo, effective_options.encoding)
        _select_item_by_data(self.separator_combo, effective_options.separator)
        _select_item_by_data(self.decimal_combo, effective_options.decimal)
        self.transpose_checkbox.setChecked(bool(effective_options.transpose))
        for name, combo_box in self.answer_combos.items():
            _select_item_by_data(combo_box, getattr(effective_options, name))
            self._form.setRowVisible(combo_box, getattr(effective_options, name) is not None)
        self.header_row_spinbox.blockSignals(True)
        self.header_row_spinbox.setValue(effective_options.header_row or NO_HEADER)
        self.header_row_spinbox.blockSignals(False)

    def _add_answer_row(self, name: str, title: str) -> QComboBox:
        combo_box = create_combo_box(title, list_option_choices(name))
        combo_box.activated.connect(lambda: self.set_option(name, combo_box.currentData()))
        self._form.addRow(title, combo_box)
        self._form.setRowVisible(combo_box, False)
        return combo_box

    def _on_sheet_selected(self) -> None:
        self.cell_range_edit.clear()
        self._set_options(ReadOptions(sheet=self.sheet_combo.currentData(), decimal=self.options.decimal))

    def _on_range_edited(self) -> None:
        cell_range = self.cell_range_edit.text().strip() or None
        if cell_range != self.options.cell_range:
            self._set_fields(cell_range=cell_range, header_row=None)

    def _set_fields(self, **fields: Any) -> None:
        self._set_options(replace(self.options, **fields))

    def _set_options(self, options: ReadOptions) -> None:
        if options != self.options:
            self.options = options
            self.options_changed.emit()


def _select_item_by_data(combo_box: QComboBox, data: object) -> None:
    combo_box.setCurrentIndex(max(0, combo_box.findData(data)))
