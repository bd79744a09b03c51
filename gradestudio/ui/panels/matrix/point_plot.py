"""A scatter plot of a run's samples by grade, which shares the session's selection."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.services.diagnostics.samples import SampleDiagnostics
from gradestudio.services.samples.scatter import ViewBounds
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import GRADE_SYMBOLS, NO_GRADE_COLOUR, compute_grade_colours, get_colours
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.selection_view_box import SelectableMarkers, SelectionViewBox

_MAX_LARGE_MARKERS = 600


class SamplePointPlot(ThemedPlot):
    """Excluded samples have hollow markers, and selected ones a ring."""

    def __init__(self, accessible_name: str, session: ProjectSession) -> None:
        view_box = SelectionViewBox()
        super().__init__(accessible_name, view_box)
        self.view_box, self._session = view_box, session
        self.keys, self.points = np.empty(0, np.int32), np.empty((0, 2))
        self.rings = SelectableMarkers(size=15, brush=None)
        self.setToolTip(tr("Click or drag to select, with Shift to add."))
        view_box.region_selected.connect(self._select_region)
        session.selection_changed.connect(self._draw_rings)

    def show_points(self, samples: SampleDiagnostics, x: Floats, y: Floats) -> None:
        """Clear the plot, and draw each of `samples` that has finite coordinates."""
        self.clear()
        is_drawn = np.isfinite(x + y)
        self.keys, self.points = samples.keys[is_drawn], np.column_stack([x, y])[is_drawn]
        grades, is_excluded = samples.grades[is_drawn], samples.is_excluded[is_drawn]
        colours = compute_grade_colours(len(samples.attribute.grades), samples.attribute.ordered)
        size = 8 if len(self.keys) <= _MAX_LARGE_MARKERS else 5
        for grade, is_hollow in sorted(set(zip(grades.tolist(), is_excluded.tolist(), strict=True))):
            colour = QColor(colours[grade] if grade >= 0 else NO_GRADE_COLOUR)
            colour.setAlpha(215)
            marker = SelectableMarkers(
                pos=self.points[(grades == grade) & (is_excluded == is_hollow)],
                symbol=GRADE_SYMBOLS[max(grade, 0) % len(GRADE_SYMBOLS)],
                size=9 if is_hollow else size,
                pen=pg.mkPen(get_colours().danger, width=1.5) if is_hollow else None,
                brush=None if is_hollow else colour,
            )
            self.addItem(marker)
        self.addItem(self.rings, ignoreBounds=True)
        self._draw_rings()
        self.enableAutoRange()

    def _draw_rings(self) -> None:
        points = self.points[np.isin(self.keys, self._session.selection.keys)]
        self.rings.setData(*points.T, pen=pg.mkPen(get_colours().text, width=1.5))

    def _select_region(self, bounds: ViewBounds, is_click: bool, is_additive: bool) -> None:
        low, high = np.array([bounds.left, bounds.bottom]), np.array([bounds.right, bounds.top])
        rows = np.flatnonzero(((self.points >= low) & (self.points <= high)).all(axis=1))
        if is_click and len(rows):
            rows = rows[[np.square((self.points[rows] - (low + high) / 2) / (high - low)).sum(axis=1).argmin()]]
        keys = np.union1d(self._session.selection.keys, self.keys[rows]) if is_additive else self.keys[rows]
        self._session.select_samples(keys, self.accessibleName())
