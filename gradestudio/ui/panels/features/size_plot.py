"""A plot of search results against subset size, on which the user selects a size."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from numpy.typing import ArrayLike
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from gradestudio.core.arrays import Floats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.features.view_state import SearchEntry
from gradestudio.ui.widgets.plot import ThemedPlot

_MAX_MARKERS = 64  # With more sizes, the axis is logarithmic and lines have no markers.
_LOG_AXIS_MARKERS = 10
_AXIS_WIDTH = 52
_SIZE_STEP_BY_KEY = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_PageDown: -10, Qt.Key.Key_PageUp: 10}


class SizePlot(ThemedPlot):
    """Emits `size_selected` on a click, a drag or an arrow key."""

    size_selected = Signal(int)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._is_log, self._size = False, 1
        self._cursor = pg.InfiniteLine()
        self._lines: dict[object, list[pg.GraphicsObject]] = {}
        self._decorations: Sequence[pg.GraphicsObject] = ()
        self.addItem(self._cursor, ignoreBounds=True)
        self.getAxis("left").setWidth(_AXIS_WIDTH)
        self.plotItem.setContentsMargins(0, 4, 6, 0)
        self.viewport().setCursor(Qt.CursorShape.SizeHorCursor)

    def to_axis_positions(self, sizes: ArrayLike) -> Floats:
        return np.asarray(np.log10(sizes) if self._is_log else sizes, float)

    def set_size_range(self, min_size: int, max_size: int) -> None:
        self._is_log = max_size - min_size > _MAX_MARKERS and max_size > 4 * min_size
        round_numbers = [number * 10**power for power in range(6) for number in (1, 2, 5)]
        step = next(number for number in round_numbers if max_size - min_size <= 16 * number)
        ticks = round_numbers if self._is_log else range(0, max_size + 1, step)
        labelled_ticks = [(float(self.to_axis_positions(size)), str(size)) for size in ticks if size >= min_size]
        self.getAxis("bottom").setTicks([labelled_ticks])
        low, high = self.to_axis_positions([min_size, max_size])
        margin = (high - low) * 0.035 or 0.5
        self.setXRange(low - margin, high + margin, padding=0)
        self._cursor.setPen(pg.mkPen(get_colours().muted))

    def mark_size(self, size: int) -> None:
        self._size = size
        self._cursor.setValue(float(self.to_axis_positions(size)))

    def draw_lines(self, lines: Sequence[tuple[SearchEntry, Floats]], active_entry: SearchEntry) -> None:
        """Draw `lines`, reusing unchanged items because a running search redraws often."""
        previous_lines, self._lines = self._lines, {}
        for entry, values in lines:
            is_active = entry is active_entry
            render_key = entry, is_active, self._is_log, values.tobytes(), get_colours()
            self._lines[render_key] = previous_lines.pop(render_key, []) or self._add_line(entry, values, is_active)
        for items in previous_lines.values():
            for item in items:
                self.removeItem(item)

    def set_decorations(self, items: Sequence[pg.GraphicsObject]) -> None:
        """Replace the previous decoration items with `items`."""
        for item in self._decorations:
            self.removeItem(item)
        self._decorations = items
        for item in items:
            self.addItem(item, ignoreBounds=True)

    def _add_line(self, entry: SearchEntry, values: Floats, is_active: bool) -> list[pg.GraphicsObject]:
        x, colour = self.to_axis_positions(entry.result.curve.sizes), entry.colour
        colour.setAlphaF(1 if is_active else 0.7)
        style = Qt.PenStyle.DashLine if entry.is_stale else Qt.PenStyle.SolidLine
        # Qt draws a wide line with many vertices slowly.
        width = 1 if len(x) > _MAX_MARKERS else 2.2 if is_active else 1.2
        pen = pg.mkPen(colour, width=width, style=style)
        items = [pg.PlotCurveItem(x, values, pen=pen, antialias=True)]
        if len(x) <= _MAX_MARKERS:
            size = 7 if is_active and len(x) < 40 else 5
            marker_style = {"symbol": entry.symbol, "size": size, "brush": colour, "pen": None}
            marker_slice = slice(_LOG_AXIS_MARKERS if self._is_log else None)
            items.append(pg.ScatterPlotItem(x[marker_slice], values[marker_slice], **marker_style))
        for item in items:
            item.setZValue(2 if is_active else 1)
            self.addItem(item, ignoreBounds=True)
        return items

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            x = self.getViewBox().mapSceneToView(self.mapToScene(event.position().toPoint())).x()
            self.size_selected.emit(round(10 ** min(x, 6) if self._is_log else x))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _SIZE_STEP_BY_KEY:
            self.size_selected.emit(self._size + _SIZE_STEP_BY_KEY[Qt.Key(event.key())])
        else:
            event.ignore()
