"""Line styles, markers and the legend of report charts."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gradestudio.ui.core.theme import LIGHT_SCHEME
from gradestudio.ui.reports.canvas import CONTENT_WIDTH, LINE_HEIGHT, draw_text, measure_text_width

LINE_STYLES = {
    "line": Qt.PenStyle.SolidLine,
    "limit": Qt.PenStyle.SolidLine,
    "dashed": Qt.PenStyle.DashLine,
    "dotted": Qt.PenStyle.DotLine,
}
_MAX_ENTRY_WIDTH = 200


class LegendEntry(NamedTuple):
    name: str
    style: str
    colour: QColor


def create_pen(style: str, colour: QColor) -> QPen:
    return QPen(colour, 1.5, LINE_STYLES.get(style, Qt.PenStyle.SolidLine))


def draw_marker(painter: QPainter, position: QPointF, style: str, colour: QColor) -> None:
    """Draw a marker at `position`, or a short segment if `style` is a line style."""
    painter.setPen(create_pen(style, colour))
    painter.setBrush(Qt.BrushStyle.NoBrush if style == "rings" else colour)
    if style in LINE_STYLES:
        painter.drawLine(position - QPointF(8, 0), position + QPointF(8, 0))
    elif style == "squares":
        painter.drawRect(QRectF(-2.5, -2.5, 5, 5).translated(position))
    else:
        radius = 5 if style == "rings" else 2.5
        painter.drawEllipse(position, radius, radius)
    painter.setBrush(Qt.BrushStyle.NoBrush)


class ChartLegend:
    def __init__(self, entries: Sequence[LegendEntry], left: float) -> None:
        self._entry_rects: list[tuple[LegendEntry, QRectF]] = []
        x, y = left, 0
        for entry in entries:
            width = min(measure_text_width(entry.name) + 2, _MAX_ENTRY_WIDTH)
            if x + 21 + width > CONTENT_WIDTH:
                x, y = left, y + LINE_HEIGHT
            self._entry_rects.append((entry, QRectF(x + 21, y, width, LINE_HEIGHT)))
            x += width + 38
        self.height = y + LINE_HEIGHT + 6 if entries else 0

    def paint(self, painter: QPainter, top: float) -> None:
        for entry, rect in self._entry_rects:
            draw_marker(painter, QPointF(rect.left() - 13, top + rect.center().y()), entry.style, entry.colour)
            draw_text(painter, rect.translated(0, top), entry.name, colour=LIGHT_SCHEME.muted)
