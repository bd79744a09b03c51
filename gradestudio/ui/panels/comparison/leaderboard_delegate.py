"""Item delegate of the leaderboard table: two-line text cells and a column of interval plots."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gradestudio.methods.intervals import Estimate
from gradestudio.ui.core.elision import elide_to_width
from gradestudio.ui.core.theme import blend_colours, get_colours
from gradestudio.ui.widgets.table import ModelIndex, Role

_MARGIN = 5


class IntervalMarker(NamedTuple):
    """One row of the interval plot."""

    estimate: Estimate
    colour: str
    is_expert: bool
    """Experts are drawn as squares and models as circles."""
    leader_value: float
    """Position of the leader's hollow circle; NaN to omit it."""


class LeaderboardDelegate(QStyledItemDelegate):
    def __init__(self, plot_column: int) -> None:
        super().__init__()
        self._plot_column = plot_column
        self.subtitles: Mapping[int, Sequence[str]] = {}
        """Second line of each cell, by column and then by row."""
        self.markers: Sequence[IntervalMarker] = ()
        self.axis_range = (0.0, 1.0)
        self.leader_row = self.first_expert_row = -1

    def sizeHint(self, option: QStyleOptionViewItem, index: ModelIndex) -> QSize:
        width = max(
            QFontMetrics(self._get_font(option, index)).horizontalAdvance(index.data() or ""),
            QFontMetrics(_make_small_font(option.font)).horizontalAdvance(self._get_subtitle(index)),
        )
        return QSize(width + 2 * _MARGIN + 2, 2 * option.fontMetrics.height())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(option.rect, QColor(get_colours().accent_background))
        if index.row() == self.first_expert_row:
            painter.setPen(QColor(get_colours().muted))
            painter.drawLine(option.rect.topLeft(), option.rect.topRight())
        area = QRectF(option.rect).adjusted(_MARGIN, 2, -_MARGIN, -2)
        if index.column() == self._plot_column:
            self._paint_interval(painter, area.adjusted(6, -2, -6, 2), self.markers[index.row()])
        else:
            self._paint_text(painter, area, option, index)
        painter.restore()

    def _get_font(self, option: QStyleOptionViewItem, index: ModelIndex) -> QFont:
        font = QFont(option.font)
        font.setBold(index.row() == self.leader_row)
        return font

    def _get_subtitle(self, index: ModelIndex) -> str:
        lines = self.subtitles.get(index.column())
        return lines[index.row()] if lines else ""

    def _paint_text(self, painter: QPainter, area: QRectF, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        upper_rect = area.adjusted(0, 0, 0, -0.45 * area.height())
        lower_rect = area.adjusted(0, 0.55 * area.height(), 0, 0)
        for text, font, colour, rect in (
            (index.data() or "", self._get_font(option, index), get_colours().text, upper_rect),
            (self._get_subtitle(index), _make_small_font(option.font), get_colours().muted, lower_rect),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            metrics = QFontMetrics(font)
            elided_text = elide_to_width(text, metrics, int(area.width()) + 1)
            painter.drawText(rect, int(index.data(Role.TextAlignmentRole)), elided_text)

    def _paint_interval(self, painter: QPainter, area: QRectF, marker: IntervalMarker) -> None:
        low, high = self.axis_range
        centre_y, estimate = area.center().y(), marker.estimate

        def map_to_point(value: float, y: float = centre_y) -> QPointF:
            return QPointF(area.left() + area.width() * (value - low) / (high - low), y)

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        leader = self.markers[self.leader_row].estimate
        if leader.defined and not marker.is_expert:
            painter.setPen(blend_colours(get_colours().accent, get_colours().surface, 0.6))
            painter.drawLine(map_to_point(leader.value, area.top()), map_to_point(leader.value, area.bottom()))
        if estimate.defined:
            painter.setPen(QPen(QColor(marker.colour), 2))
            painter.drawLine(map_to_point(estimate.low), map_to_point(estimate.high))
            painter.setBrush(QColor(marker.colour))
            symbol_rect = QRectF(-3, -3, 6, 6).translated(map_to_point(estimate.value))
            (painter.drawRect if marker.is_expert else painter.drawEllipse)(symbol_rect)
        if low <= marker.leader_value <= high:
            painter.setPen(QPen(QColor(get_colours().accent), 1.5))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(map_to_point(marker.leader_value, centre_y + 9), 3.5, 3.5)


def _make_small_font(font: QFont) -> QFont:
    small_font = QFont(font)
    small_font.setPixelSize(11)
    return small_font
