"""A plot of accuracy against one ε on a logarithmic axis, with a draggable marker."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPolygonF, QResizeEvent

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import round_significant
from gradestudio.services.thresholds.text import format_epsilon
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import blend_colours, get_colours
from gradestudio.ui.panels.thresholds.canvas import Align, EpsilonCanvas, compute_ticks

# A narrower accuracy axis would exaggerate differences of a few samples.
_MIN_ACCURACY_RANGE = 0.02
_SNAP_PIXELS = 4


class EpsilonAccuracyPlot(EpsilonCanvas):
    def __init__(self) -> None:
        super().__init__(tr("Accuracy against ε"), 110)
        self.points: dict[float, float] = {}
        self.accuracy = math.nan
        self.has_common_epsilon = True
        """False if ε differs between grades, so that no single x position represents it."""
        self._min_accuracy, self._max_accuracy = 0.0, 1.0
        self._polyline = QPolygonF()
        tooltip = tr(
            "Leave-one-out accuracy if this ε alone changed. The ring marks the best value tried. "
            "Click or drag to set ε."
        )
        self.setToolTip(formats.escape_html(tooltip))

    def show_points(self, points: dict[float, float]) -> None:
        self.points = dict(sorted(points.items()))
        if points:
            accuracies = [*points.values(), *([] if math.isnan(self.accuracy) else [self.accuracy])]
            low, high = min(accuracies), max(accuracies)
            margin = max(0.12 * (high - low), (_MIN_ACCURACY_RANGE - high + low) / 2)
            self._min_accuracy, self._max_accuracy = low - margin, high + margin
        self._update_layout()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_layout()

    def _update_layout(self) -> None:
        self._polyline = QPolygonF([self.to_pixel_position(*point) for point in self.points.items()])

    def show_accuracy(self, accuracy: float) -> None:
        self.accuracy = accuracy
        self.update()

    def to_pixel_position(self, value: float, accuracy: float) -> QPointF:
        area, (min_epsilon, max_epsilon) = self._area, self.limits
        x_fraction = math.log(min(max(value, min_epsilon), max_epsilon) / min_epsilon, max_epsilon / min_epsilon)
        y_fraction = min(max((accuracy - self._min_accuracy) / (self._max_accuracy - self._min_accuracy), 0), 1)
        return QPointF(area.left() + x_fraction * area.width(), area.bottom() - y_fraction * area.height())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_left = event.button() == Qt.MouseButton.LeftButton
        self.is_dragging = is_left and self._can_drag_at(event.position())
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, cursors = event.position().x(), Qt.CursorShape
        if not self.is_dragging:
            can_drag = self._can_drag_at(event.position())
            self.setCursor(cursors.SizeHorCursor if can_drag else cursors.ArrowCursor)
        elif self.points and abs(self.to_pixel_position(self.best_epsilon, 0).x() - x) <= _SNAP_PIXELS:
            self.value_changed.emit(self.best_epsilon)
        else:
            area, (min_epsilon, max_epsilon) = self._area, self.limits
            x_fraction = min(max((x - area.left()) / area.width(), 0), 1)
            self.value_changed.emit(round_significant(min_epsilon * (max_epsilon / min_epsilon) ** x_fraction))

    @property
    def best_epsilon(self) -> float:
        """The ε with the highest accuracy; of tied values the middle one, the most robust."""
        best_accuracy = max(self.points.values())
        tied_values = [value for value, accuracy in self.points.items() if accuracy == best_accuracy]
        return tied_values[len(tied_values) // 2]

    def draw_content(self, painter: QPainter) -> None:
        if not self.points:
            return
        area, accent = self._area, QColor(get_colours().accent)
        self._draw_axes(painter)
        polyline, fill_colour = self._polyline, QColor(accent)
        fill_colour.setAlpha(26)
        base_points = [QPointF(point.x(), area.bottom()) for point in (polyline.last(), polyline.first())]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(fill_colour)
        painter.drawPolygon([*polyline.toList(), *base_points])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(accent, 1.8))
        painter.drawPolyline(polyline)
        painter.setBrush(QColor(get_colours().surface))
        painter.drawEllipse(self.to_pixel_position(self.best_epsilon, self.points[self.best_epsilon]), 3.5, 3.5)
        if not math.isnan(self.accuracy):
            self._draw_marker(painter)

    def _draw_axes(self, painter: QPainter) -> None:
        area, line_height, (min_epsilon, max_epsilon) = self._area, self.fontMetrics().height(), self.limits
        accuracies = compute_ticks(max(self._min_accuracy, 0), min(self._max_accuracy, 1), max(area.height() / 17, 4))
        decimals = 0 if all(round(tick, 2) == tick for tick in accuracies) else 1
        for accuracy in accuracies:
            y = round(self.to_pixel_position(min_epsilon, accuracy).y())
            painter.setPen(blend_colours(get_colours().surface, get_colours().border, 0.45))
            painter.drawLine(QLineF(area.left(), y, area.right(), y))
            y_label_rect = QRectF(0, y - line_height / 2, area.left() - 6, line_height)
            self.draw_text(painter, y_label_rect, formats.format_percent(accuracy, decimals), Align.AlignRight)
        painter.setPen(QColor(get_colours().border))
        painter.drawLine(QLineF(area.bottomLeft(), area.bottomRight()))
        powers = range(math.floor(math.log10(min_epsilon)), math.ceil(math.log10(max_epsilon)))
        for value in (digit * 10.0**power for power in powers for digit in (1, 3)):
            if min_epsilon <= value <= max_epsilon:
                x_label_rect = QRectF(self.to_pixel_position(value, 0).x() - 40, area.bottom() + 2, 80, line_height)
                self.draw_text(painter, x_label_rect, format_epsilon(value), Align.AlignHCenter)

    def _draw_marker(self, painter: QPainter) -> None:
        area, line_height, marker_colour = self._area, self.fontMetrics().height(), QColor(get_colours().text)
        point, text = self.to_pixel_position(self.value, self.accuracy), formats.format_proportion(self.accuracy)
        painter.setPen(QPen(marker_colour, 1, Qt.PenStyle.DashLine))
        if self.has_common_epsilon:
            painter.drawLine(QLineF(point.x(), area.top(), point.x(), area.bottom()))
            painter.setPen(QPen(QColor(get_colours().surface), 1.5))
            painter.setBrush(marker_colour)
            painter.drawEllipse(point, 5, 5)
            text = f"ε = {format_epsilon(self.value)}  ·  {text}"
        else:
            painter.drawLine(QLineF(area.left(), point.y(), area.right(), point.y()))
            text = tr("Now, with an ε for each grade: {share}", share=text)
        width = self.fontMetrics().horizontalAdvance(text) + 4
        left = min(max(point.x() - width / 2, 0), self.width() - width)
        self.draw_text(painter, QRectF(left, 1, width, line_height), text, Align.AlignHCenter, get_colours().text)

    def _can_drag_at(self, point: QPointF) -> bool:
        return self.is_adjustable and bool(self.points) and self._area.contains(point)

    @property
    def _area(self) -> QRectF:
        line_height = self.fontMetrics().height()
        return QRectF(self.rect()).adjusted(3.6 * line_height, line_height + 4, -1.6 * line_height, -line_height - 4)
