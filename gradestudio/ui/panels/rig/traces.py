"""Live traces, one lane per channel. Drawn with `QPainter`, to use little CPU during sorting."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.services.rig.status import TRACE_SECONDS
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.plot import add_image_export_actions

MAX_LANES = 10
_NAME_WIDTH, _SCALE_WIDTH, _AXIS_HEIGHT = 190, 64, 18
Align = Qt.AlignmentFlag


class TraceLane(NamedTuple):
    title: str
    reading_text: str
    is_steady: bool
    times: Floats
    values: Floats
    is_discrete: bool
    """Whether each value belongs to a different piece, so that the points are not joined."""
    axis_labels: tuple[str, str] | None = None
    """The two ends of the axis of a spectrum, whose `times` span the lane; None for a trace over time."""


class TracesWidget(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lanes: Sequence[TraceLane] = ()
        self.setAccessibleName(tr("Live traces"))
        self.setMinimumSize(420, 200)
        add_image_export_actions(self)

    def set_lanes(self, lanes: Sequence[TraceLane]) -> None:
        self.lanes = lanes
        self.setAccessibleDescription("; ".join(f"{lane.title} {lane.reading_text}" for lane in lanes))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        bottom = self.height() - _AXIS_HEIGHT
        width = self.width() - _NAME_WIDTH - _SCALE_WIDTH
        with QPainter(self) as painter:
            height = bottom / max(1, len(self.lanes))
            for index, lane in enumerate(self.lanes):
                self._paint_lane(painter, lane, QRectF(_NAME_WIDTH, index * height, width, height))
            painter.setPen(get_colours().muted)
            if not self.lanes or not all(lane.axis_labels for lane in self.lanes):
                labels = tr("{seconds} s ago", seconds=TRACE_SECONDS), tr("now")
                _paint_axis(painter, QRectF(_NAME_WIDTH, bottom, width, _AXIS_HEIGHT), labels)

    def _paint_lane(self, painter: QPainter, lane: TraceLane, area: QRectF) -> None:
        painter.setPen(get_colours().border)
        painter.drawLine(0, int(area.bottom()) - 1, self.width(), int(area.bottom()) - 1)
        centre_y, name_width = area.center().y(), _NAME_WIDTH - 10
        painter.setPen(get_colours().muted)
        title = formats.elide_text(lane.title, self, name_width)
        painter.drawText(QRectF(0, centre_y - 22, name_width, 20), Align.AlignBottom, title)
        large_font = self.font()
        large_font.setPixelSize(17)
        large_font.setBold(True)
        painter.setFont(large_font)
        painter.setPen(get_colours().text if lane.is_steady else get_colours().caution)
        painter.drawText(QRectF(0, centre_y - 3, name_width, 24), Align.AlignTop, lane.reading_text)
        painter.setFont(self.font())
        is_finite = np.isfinite(lane.values)
        if not is_finite.any():
            return
        low, high = lane.values[is_finite].min(), lane.values[is_finite].max()
        plot_area = area.adjusted(0, 7, 0, -_AXIS_HEIGHT if lane.axis_labels else -7)
        scale_area = QRectF(plot_area.right() + 8, plot_area.top() - 5, _SCALE_WIDTH - 8, plot_area.height() + 10)
        painter.setPen(get_colours().muted)
        if lane.axis_labels:
            _paint_axis(painter, area.adjusted(0, area.height() - _AXIS_HEIGHT, 0, 0), lane.axis_labels)
        if high > low:
            painter.drawText(scale_area, Align.AlignTop, formats.format_measurement(high, 5))
            painter.drawText(scale_area, Align.AlignBottom, formats.format_measurement(low, 5))
        relative_heights = (lane.values - low) / (high - low) if high > low else lane.values * 0 + 0.5
        x = plot_area.right() + lane.times / TRACE_SECONDS * plot_area.width()
        y = plot_area.bottom() - relative_heights * plot_area.height()
        if lane.is_discrete:
            size = 6 if len(x) < 60 else 3
            painter.setPen(QPen(QColor(get_colours().accent), size))
            painter.drawPoints(pg.functions.arrayToQPolygonF(x[is_finite], y[is_finite]))
        else:
            painter.setPen(get_colours().accent)
            painter.drawPath(pg.arrayToQPath(x, y, connect="finite"))


def _paint_axis(painter: QPainter, area: QRectF, labels: tuple[str, str]) -> None:
    painter.drawText(area, Align.AlignLeft, labels[0])
    painter.drawText(area, Align.AlignRight, labels[1])
