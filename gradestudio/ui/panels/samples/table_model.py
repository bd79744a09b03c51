"""A Qt table model over the visible rows of a `SampleSheet`. It copies no cell data."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.services.samples.sheet import SampleSheet, SheetColumn
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import blend_colours, compute_grade_colours, get_colours
from gradestudio.ui.widgets.basics import create_swatch_icon
from gradestudio.ui.widgets.table import (
    ALIGN_LEFT,
    ALIGN_RIGHT,
    NO_PARENT,
    ExportableTableModel,
    ModelIndex,
    Role,
    make_titles_unique,
)

# Cached as integers, because Qt enum lookups would dominate the cost of painting a cell.
_DISPLAY, _EDIT, _TOOLTIP = int(Role.DisplayRole), int(Role.EditRole), int(Role.ToolTipRole)
_ALIGN, _ICON = int(Role.TextAlignmentRole), int(Role.DecorationRole)
_BACKGROUND = int(Role.BackgroundRole)
_READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _READ_ONLY | Qt.ItemFlag.ItemIsEditable
_MAX_LENGTH_WITHOUT_TOOLTIP = 20


def format_cell(column: SheetColumn, row: int) -> str:
    value = column.get_cell(row)
    if isinstance(value, str):
        return value
    return formats.format_measurement(value, 3 if column.unit == "%" and column.kind == "result" else 8)


class SheetModel(ExportableTableModel):
    cell_edited = Signal(object, int, str)
    """Arguments: the `SheetColumn`, the sample key and the entered text."""

    def __init__(self) -> None:
        super().__init__()
        self.sheet: SampleSheet | None = None
        self.columns: tuple[SheetColumn, ...] = ()
        self.rows: Ints = np.empty(0, np.intp)
        """The snapshot row of each table row."""
        self.is_selected: Bools = np.empty(0, bool)
        """Mask by snapshot row. Qt's selection model is too slow for many scattered rows."""
        self._grade_icons: list[QIcon] = []
        self._selection_colour = QColor()

    def has_same_layout(self, sheet: SampleSheet, rows: Ints) -> bool:
        """Return whether `sheet` and `rows` have the current samples, order and columns."""
        if self.sheet is None or not np.array_equal(rows, self.rows):
            return False
        return sheet is self.sheet or (
            np.array_equal(sheet.snapshot.keys, self.sheet.snapshot.keys)
            and sheet.column_indices == self.sheet.column_indices
        )

    def set_rows(self, sheet: SampleSheet, rows: Ints, is_selected: Bools) -> None:
        """Replace the data without notifying views; the caller must repaint or reset them."""
        self.sheet, self.columns, self.rows, self.is_selected = sheet, sheet.columns, rows, is_selected
        self._selection_colour = blend_colours(get_colours().surface, get_colours().accent_background, 0.6)
        if attribute := sheet.attribute:
            grade_colours = compute_grade_colours(len(attribute.grades), attribute.ordered)
            self._grade_icons = [create_swatch_icon(colour) for colour in grade_colours]

    def get_sample_keys(self, table_rows: Ints) -> Ints:
        return self.sheet.snapshot.keys[self.rows[table_rows]] if self.sheet else table_rows

    def get_sample_key(self, table_row: int) -> int:
        return int(self.get_sample_keys(np.array([table_row]))[0])

    def find_table_row(self, key: int) -> int | None:
        """Return the table row of the sample with `key`, or None if it is not visible."""
        rows = np.flatnonzero(self.sheet.snapshot.keys == key) if self.sheet else self.rows
        table_rows = np.flatnonzero(self.rows == rows[0]) if len(rows) else rows
        return int(table_rows[0]) if len(table_rows) else None

    def create_export_task(self) -> Callable[[TaskContext], Mapping[str, Any]]:
        columns, rows = [member for column in self.columns for member in column.members or [column]], self.rows

        def export_columns(context: TaskContext) -> dict[str, Any]:
            titles = make_titles_unique([column.title for column in columns])
            return {title: column.export_values(rows) for title, column in zip(titles, columns, strict=True)}

        return export_columns

    def rowCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return len(self.rows)

    def columnCount(self, parent: ModelIndex = NO_PARENT) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role not in (_DISPLAY, _ALIGN, _TOOLTIP) or orientation == Qt.Orientation.Vertical:
            return None
        column = self.columns[section]
        if role == _ALIGN:
            return ALIGN_RIGHT if column.is_numeric else ALIGN_LEFT
        if role == _TOOLTIP:
            return formats.escape_html(f"{column.title}\n{column.tooltip}".strip())
        return column.title

    def data(self, index: ModelIndex, role: int = _DISPLAY) -> Any:
        if role == _ALIGN:
            return ALIGN_RIGHT if self.columns[index.column()].is_numeric else ALIGN_LEFT
        if role == _BACKGROUND:
            return self._selection_colour if self.is_selected[self.rows[index.row()]] else None
        if role not in (_DISPLAY, _ICON, _EDIT, _TOOLTIP):
            return None
        column, row = self.columns[index.column()], int(self.rows[index.row()])
        if role == _ICON:
            is_grade = column.grade_names is not None and column.values[row] >= 0
            return self._grade_icons[int(column.values[row])] if is_grade else None
        if role == _EDIT and isinstance(value := column.get_cell(row), float):
            return formats.format_measurement(value, 15)
        text = format_cell(column, row)
        if role != _EDIT and (note := column.revision_notes.get(row)):
            return formats.escape_html(note) if role == _TOOLTIP else text and f"{text} *"
        if role == _TOOLTIP:
            return formats.escape_html(text[:2000]) if len(text) > _MAX_LENGTH_WITHOUT_TOOLTIP else None
        return text

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        if self.sheet and index.isValid() and self.sheet.is_editable(self.columns[index.column()]):
            return _EDITABLE
        return _READ_ONLY

    def setData(self, index: ModelIndex, value: Any, role: int = _EDIT) -> bool:
        if self.flags(index) == _EDITABLE and value != self.data(index, _EDIT):
            self.cell_edited.emit(self.columns[index.column()], self.get_sample_key(index.row()), str(value))
        return True
