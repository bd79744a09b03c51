"""An item delegate that draws a bar in table cells, and table sizing helpers."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QStyleOptionViewItem, QTableView

from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.eliding import ElidingDelegate
from gradestudio.ui.widgets.table import ModelIndex

type CellBar = tuple[float, float, QColor | str]
"""(start, end, colour), with start and end as fractions of the cell width."""


class CellBarDelegate(ElidingDelegate):
    def __init__(self, table: QTableView, get_bar: Callable[[int, int], CellBar | None]) -> None:
        """`get_bar(row, column)` returns the bar of a cell, or None for no bar."""
        super().__init__(table)
        self._get_bar = get_bar

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().paint(painter, option, index)
        if not (bar := self._get_bar(index.row(), index.column())):
            return
        (start, end, colour), cell = bar, QRectF(option.rect).adjusted(4, 3, 0, -3)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        _fill_rounded_rect(painter, cell, get_colours().muted, 18)
        if abs(end - start) > 0:  # also false for NaN
            left, width = cell.x() + min(start, end) * cell.width(), abs(end - start) * cell.width()
            _fill_rounded_rect(painter, QRectF(left, cell.y(), max(width, 1.5), cell.height()), colour, 85)
        painter.restore()


def _fill_rounded_rect(painter: QPainter, rect: QRectF, colour: QColor | str, alpha: int) -> None:
    fill = QColor(colour)
    fill.setAlpha(alpha)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, 3, 3)


def fit_rows(table: QTableView, row_count: int) -> None:
    """Fix the height of `table` to its header plus `row_count` rows."""
    header_height = table.horizontalHeader().sizeHint().height()
    table.setFixedHeight(header_height + row_count * table.verticalHeader().defaultSectionSize())


def fit_columns(table: QTableView, *digit_counts: int) -> None:
    """Stretch column 0, and size each later column for its title or its `digit_counts` entry."""
    header, digit_width = table.horizontalHeader(), table.fontMetrics().horizontalAdvance("0")
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    for column, count in enumerate(digit_counts, 1):
        table.setColumnWidth(column, max(count * digit_width + 8, header.sectionSizeHint(column)))
