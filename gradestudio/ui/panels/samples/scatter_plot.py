"""The scatter plot widget: markers for few samples, a density image for many."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QKeyEvent

from gradestudio.core.arrays import Array, Bools, Ints
from gradestudio.core.i18n import tr
from gradestudio.services.samples.scatter import ScatterData, ViewBounds
from gradestudio.ui.core.theme import GRADE_SYMBOLS, get_colours
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.selection_view_box import SelectableMarkers, SelectionViewBox

Key = Qt.Key
_MAX_RINGS = 30
_PAN_BY_KEY = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}
_ZOOM_BY_KEY = {Key.Key_Plus: 0.7, Key.Key_Equal: 0.7, Key.Key_Minus: 1 / 0.7}


class SampleScatterPlot(ThemedPlot):
    def __init__(self) -> None:
        view_box = SelectionViewBox()
        super().__init__(tr("Scatter plot"), view_box)
        self.view_box = view_box
        self.setMouseEnabled(x=True, y=True)
        self.setToolTip(tr("Drag to select, with Shift to add. The wheel or + and − zoom; the arrow keys pan."))
        self.markers: list[pg.ScatterPlotItem] = []
        self.density = pg.ImageItem(axisOrder="col-major")
        self.rings = SelectableMarkers(size=14, brush=None)
        self.rings.setZValue(2)
        for item in (self.density, self.rings):
            self.addItem(item)

    @property
    def visible_bounds(self) -> ViewBounds:
        return ViewBounds(*self.view_box.viewRange()[0], *self.view_box.viewRange()[1])

    def show_density(self, image: Array | None, bounds: ViewBounds) -> None:
        self.density.setVisible(image is not None)
        if image is not None:
            corners = QPointF(bounds.left, bounds.bottom), QPointF(bounds.right, bounds.top)
            self.density.setImage(image, levels=None, autoLevels=False, rect=QRectF(*corners))

    def show_markers(
        self, scatter: ScatterData, rows: Ints, grades: Ints, is_highlighted: Bools, fill_colours: list[QColor]
    ) -> None:
        for item in self.markers:
            self.removeItem(item)
        self.markers = []
        size = 9 if len(rows) < 200 else 7 if len(rows) < 800 else 5.5
        group_codes, counts = np.unique(2 * grades + is_highlighted, return_counts=True)
        # Draw large grades first, so that they do not cover small ones.
        for group_code in group_codes[np.lexsort((-counts, group_codes % 2))].tolist():
            grade, is_group_highlighted = divmod(group_code, 2)
            group_rows = rows[(grades == grade) & (is_highlighted == is_group_highlighted)]
            fill = QColor(fill_colours[grade])
            fill.setAlpha(215 if is_group_highlighted else 30)
            symbol = GRADE_SYMBOLS[max(grade, 0) % len(GRADE_SYMBOLS)]
            coordinates = scatter.x.values[group_rows], scatter.y.values[group_rows]
            item = SelectableMarkers(*coordinates, symbol=symbol, size=size, pen=None, brush=fill)
            self.addItem(item)
            self.markers.append(item)

    def show_rings(self, scatter: ScatterData, rows: Ints) -> None:
        rows = rows if len(rows) <= _MAX_RINGS else rows[:0]
        rows = rows[~np.isnan(scatter.x.values[rows] + scatter.y.values[rows])]
        pen = pg.mkPen(get_colours().text, width=2 if len(rows) == 1 else 0.7)
        self.rings.setData(scatter.x.values[rows], scatter.y.values[rows], pen=pen)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, view = Key(event.key()), self.view_box.viewRect()
        if key in _PAN_BY_KEY:
            x_step, y_step = _PAN_BY_KEY[key]
            self.view_box.translateBy(x=x_step * view.width() / 8, y=y_step * view.height() / 8)
        elif key in _ZOOM_BY_KEY:
            self.view_box.scaleBy((_ZOOM_BY_KEY[key], _ZOOM_BY_KEY[key]))
        else:
            event.ignore()
