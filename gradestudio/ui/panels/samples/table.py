"""The sample table view, which stays responsive with millions of rows."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QKeySequence, QPainter, QResizeEvent
from PySide6.QtWidgets import QAbstractItemDelegate, QComboBox, QCompleter, QLineEdit, QStyleOptionViewItem, QWidget

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.i18n import tr
from gradestudio.services.blocks import find_block
from gradestudio.services.samples.sheet import SampleSheet, SheetColumn
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.samples.table_model import SheetModel, format_cell
from gradestudio.ui.widgets.eliding import STYLED_CELL_STATES, ElidingDelegate, draw_cell_text
from gradestudio.ui.widgets.table import ExportableTableView, ModelIndex, Role

_WIDTH_SAMPLE_ROWS = 16
_MAX_COLUMN_WIDTH = 260
_MAX_SPARKLINE_POINTS = 100
_KEEP_SELECTION = QItemSelectionModel.SelectionFlag.NoUpdate


class SheetTable(ExportableTableView):
    samples_selected = Signal(object)
    """Emitted with the sample keys that the user selected."""
    column_entered = Signal(object)
    rows_changed = Signal()

    def __init__(self) -> None:
        self.sheet_model = SheetModel()
        self._is_updating = True
        self._pending_rows: tuple[SampleSheet, Ints, Bools] | None = None
        self._widths: dict[object, int] = {}
        super().__init__(tr("Samples"), self.sheet_model)
        self.setItemDelegate(_SheetItemDelegate(self))
        for header in (self.horizontalHeader(), self.verticalHeader()):
            # Use a separate selection model: to paint a header, Qt queries every selected cell.
            header.setSelectionModel(QItemSelectionModel(self.sheet_model, header))
        header = self.horizontalHeader()
        header.sectionPressed.disconnect()  # a click sorts instead of selecting
        header.sectionEntered.disconnect()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.sectionResized.connect(self._save_column_width)
        self.horizontalScrollBar().valueChanged.connect(self._fit_columns_in_view)
        self.add_action(tr("Clear the cell"), self._clear_cell, QKeySequence(QKeySequence.StandardKey.Delete))
        self._is_updating = False

    @property
    def current_column(self) -> SheetColumn | None:
        index = self.currentIndex()
        return self.sheet_model.columns[index.column()] if index.isValid() else None

    @property
    def current_row(self) -> int | None:
        """The snapshot row of the current sample, or None if the table is empty."""
        rows = self.sheet_model.rows
        return int(rows[max(0, self.currentIndex().row())]) if len(rows) else None

    def show_rows(self, sheet: SampleSheet, rows: Ints, is_selected: Bools) -> None:
        self._pending_rows, previous_sheet = None, self.sheet_model.sheet
        if previous_sheet and previous_sheet.attribute != sheet.attribute:  # the new grade names may be longer
            for column in sheet.columns:
                if column.grade_names:
                    self._widths.pop(column.identity, None)
        if self.sheet_model.has_same_layout(sheet, rows):
            self.sheet_model.set_rows(sheet, rows, is_selected)
            self._fit_columns_in_view()
            self.viewport().update()
            self.horizontalHeader().viewport().update()
        elif self.state() == self.State.EditingState:
            self._pending_rows = sheet, rows, is_selected  # rows must not move while editing
        else:
            self._reset_model(sheet, rows, is_selected)
        self.rows_changed.emit()

    def _reset_model(self, sheet: SampleSheet, rows: Ints, is_selected: Bools) -> None:
        model, column = self.sheet_model, self.current_column
        key = model.get_sample_key(self.currentIndex().row()) if column else 0
        is_edit = model.sheet is not None and model.sheet is not sheet
        top, left = self.verticalScrollBar().value(), self.horizontalScrollBar().value()
        self._is_updating = True
        model.beginResetModel()
        model.set_rows(sheet, rows, is_selected)
        model.endResetModel()
        for identity, width in self._widths.items():
            if identity in sheet.column_indices:
                self.setColumnWidth(sheet.column_indices[identity], width)
        self._is_updating = False
        self.updateGeometries()
        if column:
            self._set_current_sample(key, sheet.column_indices.get(column.identity, 0))
        self.verticalScrollBar().setValue(top if is_edit else 0)
        self.horizontalScrollBar().setValue(left)
        self._fit_columns_in_view()

    def show_selection(self, is_selected: Bools, should_scroll: bool) -> None:
        if not np.array_equal(is_selected, self.sheet_model.is_selected):
            self.viewport().update()
        self.sheet_model.is_selected = is_selected
        if should_scroll:
            self._is_updating = True
            self.clearSelection()
            self._is_updating = False
            if len(table_rows := self._get_selected_rows()):
                key = self.sheet_model.get_sample_key(table_rows[0])
                self._set_current_sample(key, max(0, self.currentIndex().column()))

    def get_selected_keys(self) -> Ints:
        """Return the keys of the selected samples that pass the filter."""
        return self.sheet_model.get_sample_keys(self._get_selected_rows())

    def get_selected_blocks(self) -> list[tuple[Sequence[int], Sequence[int]]]:
        blocks = super().get_selected_blocks()
        if not blocks and len(table_rows := self._get_selected_rows()):
            return [(table_rows.tolist(), range(self.sheet_model.columnCount()))]
        return blocks

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        self.viewport().update()  # the base class would iterate over every selected cell
        if not self._is_updating:
            is_selected = np.zeros(self.sheet_model.rowCount(), bool)
            for rows, _ in super().get_selected_blocks():
                is_selected[rows[0] : rows[-1] + 1] = True
            self.samples_selected.emit(self.sheet_model.get_sample_keys(np.flatnonzero(is_selected)))

    def currentChanged(self, current: ModelIndex, previous: ModelIndex) -> None:
        super().currentChanged(current, previous)
        if not self._is_updating and current.isValid() and current.column() != previous.column():
            self.column_entered.emit(self.current_column)

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        super().closeEditor(editor, hint)
        if self._pending_rows:
            # Defer, so that a click that closes the editor applies to the row under the pointer.
            QTimer.singleShot(0, self, self._show_pending_rows)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_columns_in_view()

    def _show_pending_rows(self) -> None:
        if self._pending_rows:
            self.show_rows(*self._pending_rows)

    def _set_current_sample(self, key: int, column: int) -> None:
        """Make the sample with `key` current without changing the selection."""
        if (table_row := self.sheet_model.find_table_row(key)) is not None:
            self._is_updating = True
            index = self.sheet_model.index(table_row, column)
            self.selectionModel().setCurrentIndex(index, _KEEP_SELECTION)
            self.scrollTo(index)
            self._is_updating = False

    def _get_selected_rows(self) -> Ints:
        return np.flatnonzero(self.sheet_model.is_selected[self.sheet_model.rows])

    def _clear_cell(self) -> None:
        if self.currentIndex().isValid():
            self.sheet_model.setData(self.currentIndex(), "")

    def _save_column_width(self, column_index: int, old_width: int, width: int) -> None:
        if not self._is_updating:
            self._widths[self.sheet_model.columns[column_index].identity] = width

    def _fit_columns_in_view(self) -> None:
        """Size each column when it first becomes visible, because there may be thousands."""
        model, text_width = self.sheet_model, self.fontMetrics().horizontalAdvance
        rows = model.rows[:: -max(1, len(model.rows) // _WIDTH_SAMPLE_ROWS)].tolist()
        for column_index in range(max(0, self.columnAt(0)), len(model.columns)):
            if self.columnViewportPosition(column_index) > self.viewport().width():
                break
            column = model.columns[column_index]
            if column.identity not in self._widths:
                texts = column.grade_names or [format_cell(column, row)[:60] for row in rows]
                cell_width = max(map(text_width, texts), default=0) + (40 if column.grade_names else 18)
                width = min(
                    max(cell_width, text_width(column.title) + 28, 56), _MAX_COLUMN_WIDTH * (2 if column.members else 1)
                )
                self._widths[column.identity] = width
                self.setColumnWidth(column_index, width)


class _SheetItemDelegate(ElidingDelegate):
    """Creates a line edit, or for a grade column an editable combo box of the grade names."""

    def __init__(self, table: SheetTable) -> None:
        super().__init__(table)
        self._model = table.sheet_model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        """Draw a complete spectrum as a sparkline, and any other cell as text."""
        column, row, sheet = self._model.columns[index.column()], self._model.rows[index.row()], self._model.sheet
        if column.grade_names is None and not column.members and not option.state & STYLED_CELL_STATES:
            self._paint_plain_cell(painter, option, index)
            return
        block = find_block(sheet.snapshot, column.key) if sheet and column.members else None
        if not block or block.description.kind != "spectrum" or column.values[row] < len(column.members):
            super().paint(painter, option, index)
            return
        if background := index.data(Qt.ItemDataRole.BackgroundRole):
            painter.fillRect(option.rect, background)
        members = column.members[:: -(-len(column.members) // _MAX_SPARKLINE_POINTS)]
        values, rect = np.array([member.values[row] for member in members]), option.rect.adjusted(8, 3, -8, -3)
        y = rect.bottom() - (values - values.min()) / (np.ptp(values) or 1) * rect.height()
        x = np.linspace(rect.left(), rect.right(), len(y))
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(get_colours().accent))
        painter.drawPolyline(list(map(QPointF, x.tolist(), y.tolist(), strict=True)))
        painter.restore()

    def _paint_plain_cell(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        """Draw a text cell from three model roles; `initStyleOption` would query seven."""
        if background := self._model.data(index, Role.BackgroundRole):
            painter.fillRect(option.rect, background)
        draw_cell_text(painter, option, self._model.data(index), self._model.data(index, Role.TextAlignmentRole))

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: ModelIndex) -> QWidget:
        grades = self._model.columns[index.column()].grade_names
        if grades is None:
            return QLineEdit(parent, maxLength=2**30)
        combo_box = QComboBox(parent, editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        combo_box.addItems(grades)
        # Inline completion would turn a typed "1" into "10".
        if completer := combo_box.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        combo_box.activated.connect(self._commit_editor)
        return combo_box

    def setEditorData(self, editor: QWidget, index: ModelIndex) -> None:
        super().setEditorData(editor, index)
        if isinstance(editor, QComboBox) and (line_edit := editor.lineEdit()):
            line_edit.selectAll()

    def _commit_editor(self) -> None:
        editor = self.sender()
        self.commitData.emit(editor)
        self.closeEditor.emit(editor, self.EndEditHint.NoHint)
