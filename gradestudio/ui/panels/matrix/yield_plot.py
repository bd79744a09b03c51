"""Plot of a bin's purity against its yield, with a draggable cutoff handle."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent

from gradestudio.core.i18n import tr
from gradestudio.methods.limits.tuning import TunedBin
from gradestudio.services.limits.yield_curve import build_yield_curve
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.plot import ThemedPlot

_KEY_STEPS = {Qt.Key.Key_Left: -0.5, Qt.Key.Key_Right: 0.5}  # Percentage points of yield.


class YieldPlot(ThemedPlot):
    handle_moved = Signal(int)
    """Emitted with the new cutoff index when the user moves the handle."""

    def __init__(self) -> None:
        super().__init__(tr("Yield against purity"))
        self.set_axis_titles(tr("Yield: % of all that comes in"), tr("Purity, %"))
        self.cutoff_index = 0
        self._yields = self._purities = np.empty(0)
        self._purity_curve, self._bound_curve = pg.PlotCurveItem(), pg.PlotCurveItem()
        self._limit_line = pg.InfiniteLine(angle=0)
        self._marker = pg.ScatterPlotItem(size=13)
        self.handle = pg.InfiniteLine(movable=True)
        self.handle.setCursor(Qt.CursorShape.SizeHorCursor)
        self.handle.addMarker("<|>", 0.04, 14)
        for item in self._limit_line, self._bound_curve, self._purity_curve, self.handle, self._marker:
            self.addItem(item)
        self._legend = self.add_legend(3)
        self.handle.sigDragged.connect(lambda: self.move_to_yield(self.handle.value()))

    def show_bin(self, tuned_bin: TunedBin, limit_index: int, total_weight: float, cutoff_index: int) -> None:
        """Plot the purity for the bin's limit at `limit_index`, with the handle at `cutoff_index`."""
        curve, theme = build_yield_curve(tuned_bin, limit_index, total_weight, cutoff_index), get_colours()
        self._yields, self._purities, purity_bounds = curve.yields, curve.purities, curve.purity_bounds
        dash_style = Qt.PenStyle.DashLine
        self._purity_curve.setData(self._yields, self._purities, pen=pg.mkPen(theme.accent, width=2))
        self._bound_curve.setData(self._yields, purity_bounds, pen=pg.mkPen(theme.muted, width=1.5, style=dash_style))
        self._limit_line.setPen(theme.danger, width=1.5)
        self.handle.setPen(theme.text, width=1.5)
        self.handle.setHoverPen(theme.accent, width=3)
        self._marker.setBrush(QColor(theme.accent))
        self._marker.setPen(theme.surface, width=2)
        self._legend.clear()
        self._legend.addItem(self._purity_curve, tr("Found"))
        self._legend.addItem(self._bound_curve, tr("95% bound"))
        self._limit_line.setVisible(bool(tuned_bin.limits))
        self._limit_line.setValue(curve.required_purity)
        if tuned_bin.limits:
            self._legend.addItem(pg.PlotCurveItem(pen=self._limit_line.pen), tr("Limit"))
        for item in self.handle, self._marker:
            item.setVisible(len(purity_bounds) > 0)
        if len(purity_bounds):
            self.setRange(xRange=curve.x_range, yRange=curve.y_range, padding=0.03)
            self.handle.setBounds((self._yields[0], curve.x_range[1]))
            self._set_cutoff_index(cutoff_index)

    def move_to_yield(self, yield_percent: float) -> None:
        if len(self._yields):
            self._move_handle(int(np.abs(self._yields - yield_percent).argmin()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _KEY_STEPS or not len(self._yields):
            event.ignore()
            return
        step = _KEY_STEPS[Qt.Key(event.key())]
        cutoff_index = int(np.searchsorted(self._yields, self._yields[self.cutoff_index] + step)) - (step < 0)
        self._move_handle(min(max(cutoff_index, 0), len(self._yields) - 1))

    def _move_handle(self, cutoff_index: int) -> None:
        has_changed = cutoff_index != self.cutoff_index
        self._set_cutoff_index(cutoff_index)
        if has_changed:
            self.handle_moved.emit(cutoff_index)

    def _set_cutoff_index(self, cutoff_index: int) -> None:
        self.cutoff_index = cutoff_index
        self.handle.setValue(self._yields[cutoff_index])
        self._marker.setData([self._yields[cutoff_index]], [np.nan_to_num(self._purities[cutoff_index])])
