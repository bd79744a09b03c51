"""Dimensions, fonts, text drawing and axes shared by all report charts."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from gradestudio.ui.core.elision import elide_to_width
from gradestudio.ui.core.theme import LIGHT_SCHEME
from gradestudio.ui.reports.markup import replace_control_characters

Align = Qt.AlignmentFlag

DPI = 96
LINE_HEIGHT = 16
CONTENT_WIDTH = 680
"""Width of a page's content area in pixels (180 mm)."""


class Drawable(NamedTuple):
    """A paint function for an area `CONTENT_WIDTH` wide, with the origin at the top left."""

    height: int
    paint: Callable[[QPainter], None]


def create_font(pixel_size: float = 11, bold: bool = False) -> QFont:
    """Return the report font. Its families are metric-compatible, so charts fit in any browser."""
    font = QFont(["Arial", "Liberation Sans", "Helvetica"])
    font.setStyleHint(QFont.StyleHint.SansSerif)
    font.setPointSizeF(pixel_size * 72 / DPI)
    font.setBold(bold)
    font.setFeature(QFont.Tag("liga"), 0)  # A PDF stores "fi" as U+FB01, which a text search does not match.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def initialize_painter(painter: QPainter) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setFont(create_font())


def measure_text_width(text: str, bold: bool = False) -> float:
    return QFontMetricsF(create_font(bold=bold)).horizontalAdvance(replace_control_characters(text))


def draw_text(
    painter: QPainter, rect: QRectF, text: str, alignment: Align = Align.AlignLeft, colour: str = LIGHT_SCHEME.text
) -> None:
    """Draw `text` on one line, elided in the middle to fit `rect`."""
    metrics = QFontMetricsF(painter.font())
    elided_text = elide_to_width(replace_control_characters(text), metrics, rect.width())
    painter.setPen(QColor(colour))
    painter.drawText(rect, alignment | Align.AlignVCenter | Qt.TextFlag.TextSingleLine, elided_text)


class ChartAxis(NamedTuple):
    """A linear axis that starts and ends at round tick values."""

    ticks: list[float]
    start: float
    end: float
    """`start` and `end` are the pixel coordinates of the first and last tick."""

    @classmethod
    def from_range(cls, low: float, high: float, start: float, end: float, min_step: float = 0) -> ChartAxis:
        if high - low <= 1e-9 * max(abs(low), abs(high)):
            padding = 0.05 * abs(low) or 1
            low, high = low - padding, high + padding
        min_step = max(min_step, (high - low) / (7 if abs(end - start) > 120 else 4))
        power = 10.0 ** math.floor(math.log10(min_step))
        step = next(factor * power for factor in (1, 2, 5, 10) if factor * power >= min_step)
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        return cls([index * step for index in range(first, last + 1)], start, end)

    def to_pixel(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.start + (self.end - self.start) * (float(value) - low) / (high - low)
