"""The mean spectrum of each grade, with the selected and the banned channels marked."""

from collections.abc import Collection

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QCheckBox

from gradestudio.core.arrays import Bools, Floats, find_true_ranges
from gradestudio.core.i18n import tr
from gradestudio.services.selection.feature_summary import FeatureSummary
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, compute_grade_colours, get_colours
from gradestudio.ui.panels.features.curves_view import get_separation_tooltip
from gradestudio.ui.panels.features.view_state import SelectionViewState, SubsetView
from gradestudio.ui.widgets.basics import create_column, create_label, create_row
from gradestudio.ui.widgets.legend import GradeLegend
from gradestudio.ui.widgets.plot import ThemedPlot

_AXIS_WIDTH = 58
_MAX_GRADES = 24


class SpectrumView(SubsetView):
    def __init__(self) -> None:
        super().__init__()
        self.plot = ThemedPlot(tr("Mean spectrum of each grade"))
        self.separation_plot = ThemedPlot(tr("Separation of each channel"))
        self.separation_plot.setToolTip(formats.escape_html(get_separation_tooltip()))
        self.separation_plot.set_axis_titles(tr("Channel"), "Φ")
        self.legend, self.note_label = GradeLegend(), create_label(variant="small", word_wrap=True)
        self.centre_checkbox = QCheckBox(tr("Subtract the mean spectrum"))
        self.banned_keys: Collection[int] = ()
        self.selected_positions = np.empty(0)
        """Axis positions of the selected channels."""
        self._summary: FeatureSummary | None = None
        self._render_key: object = None
        self._selected_keys: set[int] = set()
        self._band_items: list[tuple[ThemedPlot, pg.GraphicsObject]] = []
        for plot in (self.plot, self.separation_plot):
            plot.getAxis("left").setWidth(_AXIS_WIDTH)
            plot.plotItem.setContentsMargins(0, 4, 8, 0)
        footer = create_row((self.note_label, 1), self.centre_checkbox)
        create_column(self.legend, (self.plot, 5), (self.separation_plot, 2), footer, parent=self, spacing=4)
        self.centre_checkbox.toggled.connect(self._draw_spectrum)

    def show_summary(self, summary: FeatureSummary) -> None:
        self._summary, self._selected_keys = summary, set()
        self._draw_spectrum()

    def show_subset(self, state: SelectionViewState) -> None:
        self._summary, self._selected_keys = state.summary, set(state.result.get_feature_keys(state.size))
        self._draw_spectrum()

    def _draw_spectrum(self) -> None:
        if not ((summary := self._summary) and (spectrum := summary.spectrum)):
            return
        render_key = summary, self.centre_checkbox.isChecked(), get_colours()
        for plot, band_item in self._band_items:
            plot.removeItem(band_item)
        self._band_items = []
        x = spectrum.positions
        if render_key != self._render_key:
            self._render_key = render_key
            means = spectrum.differences if self.centre_checkbox.isChecked() else spectrum.means
            self._draw_lines(summary, x, means, summary.ratios[spectrum.features])
        keys, banned = [summary.column_keys[index] for index in spectrum.features.tolist()], set(self.banned_keys)
        is_selected = np.array([key in self._selected_keys for key in keys])
        is_banned = np.array([key in banned for key in keys])
        self.selected_positions = x[is_selected]
        self._draw_bands(x, is_banned, NO_GRADE_COLOUR, 0.25)
        self._draw_bands(x, is_selected, get_colours().accent, 0.2)
        notes = [tr("Blue stripes mark the chosen bands.")] if is_selected.any() else []
        notes += [tr("Grey bands are banned.")] if is_banned.any() else []
        self.note_label.setText(" ".join(notes))

    def _draw_lines(self, summary: FeatureSummary, x: Floats, means: Floats, ratios: Floats) -> None:
        attribute = summary.attribute
        self.legend.show_grades(attribute.grade_names, attribute.ordered)
        self.plot.clear()
        self.separation_plot.clear()
        line_colours = compute_grade_colours(len(means), attribute.ordered)
        for mean, colour in zip(means[:_MAX_GRADES], line_colours, strict=False):
            if not np.isnan(mean).all():
                self.plot.addItem(pg.PlotCurveItem(x, mean, pen=pg.mkPen(colour), connect="finite", antialias=True))
        fill = QColor(get_colours().accent)
        fill.setAlphaF(0.25)
        heights, pen = np.nan_to_num(ratios), pg.mkPen(get_colours().accent)
        self.separation_plot.addItem(pg.PlotCurveItem(x, heights, pen=pen, fillLevel=0, brush=fill, antialias=True))
        self.plot.set_axis_titles(left=tr("Difference") if self.centre_checkbox.isChecked() else tr("Mean"))
        for plot in (self.plot, self.separation_plot):
            plot.setXRange(x[0], x[-1], padding=0.01)

    def _draw_bands(self, x: Floats, mask: Bools, colour: str, opacity: float) -> None:
        """Shade the channels in `mask`, merging adjacent channels into one band."""
        if not mask.any():
            return
        edges = np.concatenate([x[:1], (x[1:] + x[:-1]) / 2, x[-1:]])
        starts, ends = edges[find_true_ranges(mask)].T
        band_colour = QColor(colour)
        band_colour.setAlphaF(opacity)
        pen = pg.mkPen(band_colour)
        for plot in (self.plot, self.separation_plot):
            view = plot.getViewBox()
            view.updateAutoRange()
            low, high = view.viewRange()[1]
            margin = high - low  # The view's padding changes with the plot height.
            bands = pg.BarGraphItem(x0=starts, x1=ends, y0=low - margin, y1=high + margin, brush=band_colour, pen=pen)
            bands.setZValue(-1)
            plot.addItem(bands, ignoreBounds=True)
            self._band_items.append((plot, bands))
