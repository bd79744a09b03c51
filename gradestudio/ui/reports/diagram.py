"""Painting of a `Diagram` in the current theme, for both the window and the report."""

import math

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from gradestudio.core.arrays import Floats
from gradestudio.core.numerals import format_measurement
from gradestudio.services.sensory.diagrams import Diagram, DiagramLabel, DiagramTrace
from gradestudio.ui.core.theme import blend_colours, compute_grade_colours, get_colours
from gradestudio.ui.reports.canvas import Align, ChartAxis, draw_text
from gradestudio.ui.reports.markup import replace_control_characters

_MAX_LABEL_WIDTH = 130
_LEGEND_MARK_WIDTH = 26
_DASH_PATTERNS = Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DashDotLine
_COLOUR_COUNT = 10
_DOT_RADIUS = 3.5


class DiagramRenderer:
    """Lays out and paints `diagram` in `rect`, with the painter's font."""

    def __init__(self, painter: QPainter, rect: QRectF, diagram: Diagram) -> None:
        self._painter, self._rect, self._diagram = painter, rect, diagram
        self._metrics = QFontMetricsF(painter.font())
        self._line_height = line_height = self._metrics.height() + 2
        self._palette = compute_grade_colours(_COLOUR_COUNT, ordered=False)
        self._legend = self._lay_out_legend()
        legend_height = self._legend[-1][1].bottom() if self._legend else 0
        self._bounds = rect.adjusted(0, 0, 0, -legend_height)
        self._category_width = max(map(self._measure_text, diagram.categories), default=0)
        left = 3.4 * line_height
        self._is_rotated = (self._category_width + 6) * len(diagram.categories) > rect.width() - left
        if diagram.has_axes:
            bottom = (
                (self._category_width if self._is_rotated else line_height) + 6 + line_height * bool(diagram.x_title)
            )
            self._area = self._bounds.adjusted(left, line_height / 2, -line_height, -bottom)
        else:
            side = min(max(self._measure_text(label.text) for label in diagram.labels) + 8, rect.width() / 4)
            self._area = self._bounds.adjusted(side, line_height + 6, -side, -line_height - 6)
        points = np.concatenate([trace.points for trace in diagram.traces])
        points = points[np.isfinite(points).all(axis=1)]
        low, high = points.min(axis=0), points.max(axis=0)
        spans = np.where(high > low, high - low, 1) * (1.12 if diagram.has_axes else 1)
        if diagram.categories:
            spans[0] = len(diagram.categories)
        scales = np.maximum([self._area.width(), self._area.height()], 1) / spans
        self._scales = (np.full(2, scales.min()) if diagram.is_isometric else scales) * [1, -1]
        self._offset = np.array([self._area.center().x(), self._area.center().y()]) - (low + high) / 2 * self._scales

    def paint(self) -> None:
        self._painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self._diagram.has_axes:
            self._paint_axes()
        for trace in self._diagram.traces:
            self._paint_trace(trace, self._map_points(trace.points))
        self._paint_labels()
        for trace, relative_rect in self._legend:
            rect = relative_rect.translated(0, self._bounds.bottom())
            x, y = rect.left(), rect.center().y()
            self._paint_trace(
                trace, [QPointF(x + 12, y)] if trace.style == "dots" else [QPointF(x, y), QPointF(x + 22, y)]
            )
            draw_text(self._painter, rect.adjusted(_LEGEND_MARK_WIDTH, 0, 0, 0), trace.name, colour=get_colours().text)

    def _measure_text(self, text: str) -> float:
        return min(self._metrics.horizontalAdvance(replace_control_characters(text)) + 2, _MAX_LABEL_WIDTH)

    def _map_points(self, points: Floats) -> list[QPointF]:
        pixels = points[np.isfinite(points).all(axis=1)] * self._scales + self._offset
        return [QPointF(x, y) for x, y in pixels.tolist()]

    def _lay_out_legend(self) -> list[tuple[DiagramTrace, QRectF]]:
        """Return the rectangle of each named trace, with y relative to the legend's top."""
        entries, x, y = [], self._rect.left(), 0.0
        for trace in (trace for trace in self._diagram.traces if trace.name):
            width = _LEGEND_MARK_WIDTH + self._measure_text(trace.name)
            if x + width > self._rect.right():
                x, y = self._rect.left(), y + self._line_height
            entries.append((trace, QRectF(x, y, width, self._line_height)))
            x += width + 12
        shift = (self._rect.right() - max((rect.right() for _, rect in entries), default=0)) / 2
        return [(trace, rect.translated(shift, 0)) for trace, rect in entries]

    def _list_ticks(self, dimension: int) -> list[tuple[float, str]]:
        """Return the pixel coordinate and the text of each tick of the x (0) or y (1) axis."""
        area, scale, offset = self._area, self._scales[dimension], self._offset[dimension]
        if dimension == 0 and (categories := self._diagram.categories):
            step = math.ceil(self._metrics.height() / scale) if self._is_rotated else 1
            return [(index * scale + offset, name) for index, name in enumerate(categories)][::step]
        start, end = (area.bottom(), area.top()) if dimension else (area.left(), area.right())
        low, high = sorted([(start - offset) / scale, (end - offset) / scale])
        ticks = ChartAxis.from_range(low, high, start, end).ticks
        return [(tick * scale + offset, format_measurement(tick)) for tick in ticks if low <= tick <= high]

    def _paint_axes(self) -> None:
        painter, area, line_height, colours = self._painter, self._area, self._line_height, get_colours()
        grid_pen = QPen(QColor(colours.border), 0.7)
        painter.setPen(grid_pen)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(area)
        for y, text in self._list_ticks(1):
            painter.setPen(grid_pen)
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            rect = QRectF(self._rect.left(), y - line_height / 2, area.left() - self._rect.left() - 5, line_height)
            draw_text(painter, rect, text, Align.AlignRight, colours.muted)
        for x, text in self._list_ticks(0):
            if not self._diagram.categories:
                painter.setPen(grid_pen)
                painter.drawLine(QLineF(x, area.top(), x, area.bottom()))
            if self._is_rotated:
                self._draw_vertical_text(
                    QPointF(x, area.bottom() + 4 + self._category_width), self._category_width, text, Align.AlignRight
                )
            else:
                rect = QRectF(x - _MAX_LABEL_WIDTH / 2, area.bottom() + 3, _MAX_LABEL_WIDTH, line_height)
                draw_text(
                    painter, rect, text, Align.AlignHCenter, colours.text if self._diagram.categories else colours.muted
                )
        rect = QRectF(area.left(), area.bottom() + line_height + 3, area.width(), line_height)
        draw_text(painter, rect, self._diagram.x_title, Align.AlignHCenter, colours.text)
        origin = QPointF(self._rect.left() + line_height / 2, area.bottom())
        self._draw_vertical_text(origin, area.height(), self._diagram.y_title, Align.AlignHCenter)

    def _draw_vertical_text(self, origin: QPointF, length: float, text: str, alignment: Align) -> None:
        self._painter.save()
        self._painter.translate(origin)
        self._painter.rotate(-90)
        draw_text(
            self._painter,
            QRectF(0, -self._line_height / 2, length, self._line_height),
            text,
            alignment,
            get_colours().text,
        )
        self._painter.restore()

    def _paint_trace(self, trace: DiagramTrace, points: list[QPointF]) -> None:
        painter, colours = self._painter, get_colours()
        if trace.colour_index is not None:
            colour = QColor(self._palette[trace.colour_index % _COLOUR_COUNT])
        elif trace.style in ("guide", "faint_dots"):
            colour = blend_colours(colours.border, colours.muted, 0.2)
        else:
            colour = QColor(colours.text if trace.style == "bold" else colours.muted)
        painter.setBrush(colour)
        if trace.style == "faint_dots":  # there may be thousands, so they are drawn in one call
            painter.setPen(QPen(colour, 2.5))
            painter.drawPoints(points)
        elif trace.style == "dots":
            painter.setPen(Qt.PenStyle.NoPen)
            for point in points:
                painter.drawEllipse(point, _DOT_RADIUS, _DOT_RADIUS)
        elif trace.style == "area":
            painter.setPen(QPen(colour, 1))
            colour.setAlpha(28)
            painter.setBrush(colour)
            painter.drawPolygon(points)
        else:
            width = 3 if trace.style == "bold" else 1 if trace.colour_index is None or trace.style == "whisker" else 2
            # The dash pattern varies too, so that colour is not the only distinction.
            pattern = _DASH_PATTERNS[(trace.colour_index or 0) // 2 % len(_DASH_PATTERNS)]
            painter.setPen(QPen(colour, width, pattern))
            painter.drawPolyline(points)

    def _paint_labels(self) -> None:
        """Paint each label beside its point, in order, omitting one that would cover a dot or another label."""
        dots = (trace.points for trace in self._diagram.traces if trace.style == "dots")
        occupied_rects = [
            QRectF(-2, -2, 4, 4).translated(point) for points in dots for point in self._map_points(points)
        ]
        for label in self._diagram.labels:
            if label.text and (rect := self._find_label_rect(label, occupied_rects)):
                occupied_rects.append(rect)
                colour = get_colours().text
                if label.colour_index is not None:
                    colour = blend_colours(self._palette[label.colour_index % _COLOUR_COUNT], colour, 0.3).name()
                draw_text(self._painter, rect.adjusted(0, -3, 0, 3), label.text, colour=colour)

    def _find_label_rect(self, label: DiagramLabel, occupied_rects: list[QRectF]) -> QRectF | None:
        width, height = self._measure_text(label.text), self._metrics.height() - 2
        for point in self._map_points(label.point[None]):
            angle = math.atan2(-label.point[1], label.point[0]) if self._diagram.is_isometric else 0
            for distance in 5, 5 + height:
                for turn in 0, 1, -1, 2, -2, 3, -3, 4:
                    dx, dy = math.cos(angle + turn * math.pi / 4), math.sin(angle + turn * math.pi / 4)
                    rect, norm = QRectF(0, 0, width, height), max(abs(dx), abs(dy))
                    rect.moveCenter(
                        point + QPointF(dx * (width / 2 / norm + distance), dy * (height / 2 / norm + distance))
                    )
                    if self._bounds.contains(rect) and not any(map(rect.intersects, occupied_rects)):
                        return rect
        return None
