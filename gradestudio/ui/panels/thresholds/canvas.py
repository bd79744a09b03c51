"""Base class of the plots on which ε is adjusted by mouse or keyboard.

They paint directly with `QPainter`, which is fast enough to follow a drag.
"""

import math
from abc import abstractmethod

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gradestudio.core.numerals import round_significant
from gradestudio.ui.core.elision import elide_to_width
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.plot import add_image_export_actions

Align = Qt.AlignmentFlag
_FACTOR_BY_KEY = {
    Qt.Key.Key_Right: 1.05,
    Qt.Key.Key_Left: 1 / 1.05,
    Qt.Key.Key_PageUp: 1.5,
    Qt.Key.Key_PageDown: 1 / 1.5,
}


class EpsilonCanvas(QWidget):
    value_changed = Signal(float)
    drag_finished = Signal()
    """Emitted when the mouse button or key that changed ε is released."""
    drag_cancelled = Signal()

    def __init__(self, name: str, min_height: int) -> None:
        super().__init__()
        self.is_adjustable = self.is_dragging = False
        self.value = 0.0
        """The current ε, which the arrow keys scale."""
        self.limits = (1.0, 2.0)
        self.setAccessibleName(name)
        self.setMinimumSize(240, min_height)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        add_image_export_actions(self, self.draw_content)

    @abstractmethod
    def draw_content(self, painter: QPainter) -> None:
        """Paint the plot, on screen or into an exported image."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), get_colours().surface)
            self.draw_content(painter)
            if self.hasFocus() and self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
                painter.setPen(QPen(QColor(get_colours().accent), 1))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)

    def draw_text(self, painter: QPainter, rect: QRectF, text: str, alignment: Align, colour: str = "") -> None:
        elided_text = elide_to_width(text, self.fontMetrics(), int(rect.width()))
        painter.setFont(self.font())
        painter.setPen(QColor(colour or get_colours().muted))
        painter.drawText(rect, alignment | Align.AlignVCenter | Qt.TextFlag.TextSingleLine, elided_text)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._finish_drag()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.is_dragging = False
            self.drag_cancelled.emit()
        elif self.is_adjustable and event.key() in _FACTOR_BY_KEY:
            factor = _FACTOR_BY_KEY[Qt.Key(event.key())]
            value = self.value or (self.limits[0] if factor > 1 else 0)
            self.value_changed.emit(round_significant(min(value * factor, max(value, self.limits[1]))))
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() in _FACTOR_BY_KEY and not event.isAutoRepeat():
            self.drag_finished.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._finish_drag()

    def _finish_drag(self) -> None:
        self.is_dragging = False
        self.drag_finished.emit()


def compute_ticks(low: float, high: float, max_count: float) -> list[float]:
    """Return about `max_count` or fewer round tick values between `low` and `high`."""
    min_step = (high - low) / max(max_count, 1)
    power = math.floor(math.log10(min_step))
    step = next(multiple * 10.0**power for multiple in (1, 2, 5, 10) if multiple * 10.0**power >= min_step)
    multiples = range(math.ceil(low / step), math.floor(high / step) + 1)
    return [round(multiple * step, -power) for multiple in multiples]
