"""The table of live booths. It holds no link, so copying or exporting it reveals no token."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate

from gradestudio.core.grade_colours import NO_GRADE_COLOUR
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.basics import create_swatch_icon
from gradestudio.ui.widgets.table import ALIGN_LEFT, ALIGN_RIGHT, ExportableTableModel, ExportableTableView

if TYPE_CHECKING:
    from gradestudio.services.booths.server import BoothStatus

_CONNECTION_COLUMN, _FIRST_COUNT_COLUMN = 1, 2


class BoothTableModel(QStandardItemModel):
    """Stores its cells in Qt, so that a repaint does not compete with the server's threads for the interpreter lock."""

    def __init__(self) -> None:
        super().__init__()
        self._titles = [tr("Expert"), tr("Booth||connection state"), tr("Remaining"), tr("Done"), tr("Assigned")]
        self._rows: list[tuple[str, str, int, int, int]] = []
        self._icons = [create_swatch_icon(QColor(colour)) for colour in (NO_GRADE_COLOUR, get_colours().accent)]
        for column, title in enumerate(self._titles):
            self.setHorizontalHeaderItem(column, _create_item(column, title))

    def create_export_task(self) -> Callable[[TaskContext], Mapping[str, Any]]:
        columns = {title: [row[column] for row in self._rows] for column, title in enumerate(self._titles)}
        return lambda context: columns

    def set_statuses(self, statuses: list[BoothStatus]) -> None:
        previous_rows, self._rows = self._rows, _build_rows(statuses)
        self.setRowCount(min(len(previous_rows), len(statuses)))
        for _ in statuses[len(previous_rows) :]:
            self.appendRow([_create_item(column, "") for column in range(len(self._titles))])
        changed_columns, format_count = set(), cache(formats.format_count)
        self.blockSignals(True)  # one signal then repaints only the changed columns
        for index, row in enumerate(self._rows):
            for column, value in enumerate(row):
                if index >= len(previous_rows) or value != previous_rows[index][column]:
                    changed_columns.add(column)
                    item = self.item(index, column)
                    item.setText(value if isinstance(value, str) else format_count(value))
                    if column == _CONNECTION_COLUMN:
                        item.setIcon(self._icons[statuses[index].is_connected])
        self.blockSignals(False)
        if changed_columns:
            self.dataChanged.emit(
                self.index(0, min(changed_columns)), self.index(len(statuses) - 1, max(changed_columns))
            )


class BoothTable(ExportableTableView):
    def __init__(self) -> None:
        self.status_model = BoothTableModel()
        super().__init__(tr("Booths"), cast(ExportableTableModel, self.status_model))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        # The counts change at every update. Unlike the default delegate, this one paints without the interpreter lock.
        count_delegate = QStyledItemDelegate(self)
        for column in range(_FIRST_COUNT_COLUMN, self.status_model.columnCount()):
            self.setItemDelegateForColumn(column, count_delegate)


def _create_item(column: int, text: str) -> QStandardItem:
    item = QStandardItem(text)
    item.setTextAlignment(ALIGN_RIGHT if column >= _FIRST_COUNT_COLUMN else ALIGN_LEFT)
    return item


def _build_rows(statuses: list[BoothStatus]) -> list[tuple[str, str, int, int, int]]:
    connected, disconnected, revoked = tr("Connected"), tr("Not connected"), tr("Revoked")
    return [
        (name, connected if is_connected else disconnected if url else revoked, total - done, done, total)
        for _, name, url, is_connected, done, total in statuses
    ]
