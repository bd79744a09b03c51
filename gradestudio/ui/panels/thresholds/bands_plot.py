"""Per-grade histograms of one feature, with ε as a draggable band around each median."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QResizeEvent

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import round_significant
from gradestudio.services.samples.sheet import format_name_with_unit
from gradestudio.services.thresholds.sweep import ActiveFeature
from gradestudio.services.thresholds.text import format_epsilon
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, blend_colours, get_colours
from gradestudio.ui.panels.thresholds.base_view import get_training_colours
from gradestudio.ui.panels.thresholds.canvas import Align, EpsilonCanvas, compute_ticks

_GAP = 8
_MIN_DRAG_PIXELS = 2


@dataclass(frozen=True)
class _GradeRow:
    """The layout of one grade's histogram, in pixels."""

    grade: int
    name: str
    colour: QColor
    rect: QRectF
    bars: list[QRectF]
    median: float
    """In feature units; NaN if the grade has no value."""


class EpsilonBandsPlot(EpsilonCanvas):
    grade_selected = Signal(object)
    """Emitted with a grade index, or None for all grades."""

    def __init__(self) -> None:
        super().__init__(tr("Distribution by grade, with ε"), 150)
        self._active_feature: ActiveFeature | None = None
        self._epsilon: Floats = np.zeros(0)
        self._grade: int | None = None
        self._rows: list[_GradeRow] = []
        self._area, self._axis_min, self._pixels_per_unit = QRectF(), 0.0, 1.0
        self._ticks: list[tuple[float, str]] = []
        self._pressed_x = self._pressed_epsilon = self._drag_direction = 0.0
        self._has_moved = False
        tooltip = tr(
            "A sample at the middle of a band gets a vote from each of that grade's samples inside it. Drag "
            "sideways or press the arrow keys to change ε; Esc cancels. Click a grade's name to move its ε alone."
        )
        self.setToolTip(formats.escape_html(tooltip))

    def show_epsilon(self, active_feature: ActiveFeature, grade: int | None, epsilon: Floats) -> None:
        is_new = (active_feature, grade) != (self._active_feature, self._grade)
        self._active_feature, self._grade, self._epsilon = active_feature, grade, epsilon
        if is_new:
            self._update_layout()
        self.update()

    def get_handle_position(self, grade: int) -> QPointF:
        """Return the pixel position of the right edge of the band of `grade`."""
        row = next(row for row in self._rows if row.grade == grade)
        return QPointF(self._to_pixel_x(row.median + self._epsilon[grade]), row.rect.center().y())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_layout()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if event.button() != Qt.MouseButton.LeftButton or not (row := self._find_row(point)):
            return
        if point.x() < self._area.left():
            self.grade_selected.emit(None if self._grade == row.grade else row.grade)
        elif self.is_adjustable and not np.isnan(row.median):
            if self._grade not in (None, row.grade):
                self.grade_selected.emit(row.grade)
            self.is_dragging, self._has_moved = True, False
            self._pressed_x, self._pressed_epsilon = point.x(), self._epsilon[row.grade]
            self._drag_direction = 1 if point.x() >= self._to_pixel_x(row.median) else -1

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, cursors = event.position(), Qt.CursorShape
        if self.is_dragging:
            shift = point.x() - self._pressed_x
            self._has_moved |= abs(shift) >= _MIN_DRAG_PIXELS  # a click must not change ε
            if self._has_moved:
                value = self._pressed_epsilon + self._drag_direction * shift / self._pixels_per_unit
                self.value_changed.emit(round_significant(max(value, 0)))
        elif not self._find_row(point):
            self.unsetCursor()
        elif point.x() < self._area.left():
            self.setCursor(cursors.PointingHandCursor)
        else:
            self.setCursor(cursors.SizeHorCursor if self.is_adjustable else cursors.ArrowCursor)

    def draw_content(self, painter: QPainter) -> None:
        if not (active_feature := self._active_feature):
            return
        area, line_height = self._area, self.fontMetrics().height()
        label_width = area.width() / max(len(self._ticks), 1)
        for x, text in self._ticks:
            if not active_feature.column.is_text:
                painter.setPen(blend_colours(get_colours().surface, get_colours().border, 0.45))
                painter.drawLine(QLineF(round(x), area.top(), round(x), area.bottom()))
            label_rect = QRectF(x - label_width / 2, area.bottom() + 2, label_width, line_height)
            self.draw_text(painter, label_rect, text, Align.AlignHCenter)
        title_rect = QRectF(area.left(), area.bottom() + line_height + 3, area.width(), line_height)
        name = format_name_with_unit(active_feature.column.name, active_feature.column.unit)
        grades = active_feature.state.model.precedence
        if len(self._rows) < len(grades):
            visible_text, total_text = formats.format_count(len(self._rows)), formats.format_count(len(grades))
            name = tr("{feature}, in {shown} of {count} grades", feature=name, shown=visible_text, count=total_text)
        self.draw_text(painter, title_rect, name, Align.AlignHCenter)
        for row in self._rows:
            self._draw_row(painter, active_feature, row)

    def _draw_row(self, painter: QPainter, active_feature: ActiveFeature, row: _GradeRow) -> None:
        rect, is_selected = row.rect, self._grade in (None, row.grade)
        text_colour = get_colours().text if is_selected else ""
        name_rect = QRectF(0, rect.y(), rect.left() - _GAP, rect.height())
        self.draw_text(painter, name_rect, row.name, Align.AlignRight, text_colour)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(QRectF(rect.left(), rect.bottom(), rect.width(), 1), get_colours().border)
        is_enabled = active_feature.state.is_enabled[active_feature.feature_index]
        bar_colour = row.colour if is_enabled else QColor(NO_GRADE_COLOUR)
        has_band = active_feature.sweep is not None and not np.isnan(row.median)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(blend_colours(get_colours().surface, bar_colour, 0.34) if has_band else bar_colour)
        if row.bars:
            painter.drawRects(row.bars)
        if has_band:
            self._draw_band(painter, row, is_selected and self.is_adjustable)
        if active_feature.sweep:
            value_rect = QRectF(rect.right(), rect.y(), self.width() - rect.right() - 2, rect.height())
            value_text = "±" + format_epsilon(self._epsilon[row.grade])
            self.draw_text(painter, value_rect, value_text, Align.AlignRight, text_colour)

    def _draw_band(self, painter: QPainter, row: _GradeRow, has_handles: bool) -> None:
        rect, epsilon, band_colour = row.rect, self._epsilon[row.grade], QColor(row.colour)
        edges = [self._to_pixel_x(row.median - epsilon), self._to_pixel_x(row.median + epsilon)]
        left, right = (min(max(edge, rect.left()), rect.right()) for edge in edges)
        band = QRectF(left, rect.top(), right - left, rect.height())
        band_colour.setAlpha(38)
        painter.fillRect(band, band_colour)
        painter.save()
        painter.setClipRect(band)
        painter.setBrush(row.colour)
        if row.bars:
            painter.drawRects(row.bars)
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(blend_colours(row.colour, get_colours().text, 0.35), 1.2))
        painter.setBrush(QColor(get_colours().surface))
        handle_height = min(rect.height() * 0.55, 22)
        for x in (edge for edge in edges if rect.left() <= edge <= rect.right()):
            painter.drawLine(QLineF(x, rect.top(), x, rect.bottom()))
            if has_handles:
                painter.drawRoundedRect(QRectF(x - 3, rect.center().y() - handle_height / 2, 6, handle_height), 3, 3)

    def _update_layout(self) -> None:
        if not (active_feature := self._active_feature):
            return
        training, distribution, metrics = active_feature.state.training, active_feature.distribution, self.fontMetrics()
        names, fill_colours = training.attribute.grade_names, get_training_colours(training)
        line_height = metrics.height()
        height = self.height() - 2 * line_height - 8
        # If not all grades fit, show the selected grade and the largest ones.
        ranked_grades = sorted(active_feature.state.model.precedence.tolist(), key=lambda index: index != self._grade)
        grades = sorted(ranked_grades[: max(1, height // (line_height + 2))])
        left = min(max(metrics.horizontalAdvance(names[index]) for index in grades), self.width() // 5)
        left += _GAP + 4
        right = metrics.horizontalAdvance("±0.000888") if active_feature.sweep else _GAP
        self._area = area = QRectF(left, 3, self.width() - left - right, height)
        levels = training.features[active_feature.feature_index].levels or ()
        edges = np.arange(len(levels) + 1) - 0.5 if distribution.edges is None else distribution.edges
        margin = 0.04 * (edges[-1] - edges[0])
        self._axis_min, axis_max = edges[0] - margin, edges[-1] + margin
        self._pixels_per_unit = area.width() / (axis_max - self._axis_min)
        self._ticks = self._compute_ticks(levels, axis_max) if distribution.counts.any() else []
        edge_pixels, step = area.left() + (edges - self._axis_min) * self._pixels_per_unit, height / len(grades)
        inset = (edge_pixels[1] - edge_pixels[0]) * (0.15 if levels else 0)
        self._rows = []
        for index, grade in enumerate(grades):
            top, bottom = round(area.top() + (index + 0.1) * step), round(area.top() + (index + 1) * step)
            counts = distribution.counts[grade]
            # A minimum height keeps a single sample visible next to thousands.
            tops = bottom - np.maximum(counts / max(counts.max(), 1) * 0.92 * (bottom - top), 1.5)
            bars = [
                QRectF(QPointF(edge_pixels[i] + inset, tops[i]), QPointF(edge_pixels[i + 1] - inset, bottom))
                for i in np.flatnonzero(counts)
            ]
            rect, median = QRectF(left, top, area.width(), bottom - top), distribution.quartiles[grade, 1]
            self._rows.append(_GradeRow(grade, names[grade], fill_colours[grade], rect, bars, median))

    def _compute_ticks(self, levels: tuple[str, ...], axis_max: float) -> list[tuple[float, str]]:
        width = self._area.width()
        if levels:
            step = 1 + int(len(levels) * 40 // width)
            return [(self._to_pixel_x(index), levels[index]) for index in range(0, len(levels), step)]
        values = compute_ticks(self._axis_min, axis_max, width / 70)
        return [(self._to_pixel_x(value), formats.format_measurement(value, 12)) for value in values]

    def _to_pixel_x(self, value: float) -> float:
        return float(self._area.left() + (value - self._axis_min) * self._pixels_per_unit)

    def _find_row(self, point: QPointF) -> _GradeRow | None:
        rows = (row for row in self._rows if point.y() <= row.rect.bottom())
        return next(rows, None)
