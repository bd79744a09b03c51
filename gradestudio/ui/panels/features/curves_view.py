"""Plots of accuracy and search criterion against subset size, with all searches overlaid."""

from html import escape

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from gradestudio.core.i18n import tr
from gradestudio.methods.selection.spec import SEQUENTIAL_METHODS
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.features.size_plot import SizePlot
from gradestudio.ui.panels.features.view_state import SearchEntry, SelectionViewState, SubsetView
from gradestudio.ui.widgets.basics import create_column, create_label, create_row


def get_separation_tooltip() -> str:
    return tr(
        "Separation Φ: the squared differences between the grades' means, over the variances "
        "within the grades, both summed over the features."
    )


class SelectionCurvesView(SubsetView):
    def __init__(self) -> None:
        super().__init__()
        self.accuracy_plot = SizePlot(tr("Accuracy by subset size"))
        self.criterion_plot = SizePlot(tr("Criterion by subset size"))
        self.criterion_plot.setMinimumHeight(90)
        self.legend_label = create_label(variant="small", word_wrap=True)
        self.legend_label.setTextFormat(Qt.TextFormat.RichText)
        self._render_key: object = None
        tooltip = tr(
            "Each point is scored on samples that its subset's choice never saw; the band is its "
            "95% interval. Click, drag or use the arrow keys to try another size."
        )
        self.accuracy_plot.setToolTip(formats.escape_html(tooltip))
        self.accuracy_plot.set_axis_titles(left=tr("Accuracy, %"))
        heading = create_row(create_label(self.accuracy_plot.accessibleName(), "heading"), None)
        items = heading, self.legend_label, (self.accuracy_plot, 5), (self.criterion_plot, 3)
        create_column(*items, parent=self, spacing=2)
        for plot in (self.accuracy_plot, self.criterion_plot):
            plot.size_selected.connect(self.size_selected)

    def show_subset(self, state: SelectionViewState) -> None:
        render_key = tuple(state.entries), state.active_entry, get_colours()
        if render_key != self._render_key:
            self._render_key = render_key
            size_ranges = np.array([_get_size_range(entry) for entry in state.entries])
            for plot in (self.accuracy_plot, self.criterion_plot):
                plot.set_size_range(int(size_ranges.min()), int(size_ranges.max()))
            self._draw_accuracy(state)
            self._draw_criterion(state)
        for plot in (self.accuracy_plot, self.criterion_plot):
            plot.mark_size(state.size)

    def _draw_accuracy(self, state: SelectionViewState) -> None:
        plot, curve, colour = self.accuracy_plot, state.curve, state.active_entry.colour
        x, (value, low, high) = plot.to_axis_positions(curve.sizes), 100 * curve.reported_accuracy[:, :3].T
        band_colour = QColor(colour)
        band_colour.setAlphaF(0.16)
        items = [pg.FillBetweenItem(pg.PlotCurveItem(x, low), pg.PlotCurveItem(x, high), band_colour)]
        lines = [(entry, 100 * entry.result.curve.reported_accuracy[:, 0]) for entry in state.entries]
        plot.draw_lines(lines, state.active_entry)
        plotted_values = [low, high, *(values for _, values in lines)]
        recommended = [curve.get_size_index(curve.recommended_size)]
        marker_pen = pg.mkPen(get_colours().text, width=1.6)
        items.append(pg.ScatterPlotItem(x[recommended], value[recommended], size=17, pen=marker_pen, brush=None))
        legend_entries = [("◯", get_colours().text, tr("Recommended"))]
        levels = [(curve.full_accuracy.value, get_colours().muted, tr("All features"))]
        if 100 * curve.majority_accuracy > min(values.min() for values in plotted_values) - 5:
            levels.append((curve.majority_accuracy, get_colours().caution, tr("Majority grade")))
        for level, line_colour, name in levels:
            pen = pg.mkPen(line_colour, style=Qt.PenStyle.DashLine)
            items.append(pg.InfiniteLine(100 * level, angle=0, pen=pen))
            plotted_values.append(np.array([100 * level]))
            legend_entries.append(("– –", line_colour, name))
        if curve.max_reliability_size:
            plotted_values.append(100 * curve.reliability)
            pen = pg.mkPen(colour, style=Qt.PenStyle.DotLine)
            items.append(pg.PlotCurveItem(x, plotted_values[-1], pen=pen, antialias=True))
            legend_entries.append(("····", colour.name(), tr("Training accuracy (optimistic)")))
        plot.set_decorations(items)
        all_values = np.concatenate(plotted_values)
        plot.setYRange(all_values.min(), all_values.max(), padding=0.07)
        self.legend_label.setText(" &nbsp; ".join(_format_legend_entry(*entry) for entry in legend_entries))

    def _draw_criterion(self, state: SelectionViewState) -> None:
        """Plot the searches whose criterion has the same kind (Φ or accuracy) as the active one."""
        plot, is_accuracy = self.criterion_plot, _is_sequential(state.active_entry)
        comparable_entries = [entry for entry in state.entries if _is_sequential(entry) == is_accuracy]
        values = [entry.result.curve.criterion * (100 if is_accuracy else 1) for entry in comparable_entries]
        low, high = min(map(np.min, values)), max(map(np.max, values))
        is_log = bool(not is_accuracy and high > 1000 * low > 0)
        plot.getAxis("left").setLogMode(is_log)
        heights = map(np.log10, values) if is_log else values
        plot.draw_lines(list(zip(comparable_entries, heights, strict=True)), state.active_entry)
        plot.setYRange(*(np.log10([low, high]) if is_log else (low, high)), padding=0.12)
        plot.set_axis_titles(tr("Features"), tr("Criterion, %") if is_accuracy else tr("Criterion Φ"))
        accuracy_tooltip = tr(
            "The accuracy by which the search compared its subsets. It is optimistic, because "
            "the same samples chose them."
        )
        plot.setToolTip(formats.escape_html(accuracy_tooltip if is_accuracy else get_separation_tooltip()))


def _get_size_range(entry: SearchEntry) -> tuple[int, int]:
    """Return the size range to plot: the planned range while the search is running."""
    sizes = entry.result.curve.sizes
    return entry.result.metadata.size_range if entry.is_running else (sizes[0], sizes[-1])


def _is_sequential(entry: SearchEntry) -> bool:
    return entry.result.selection_config.method in SEQUENTIAL_METHODS


def _format_legend_entry(symbol: str, colour: str, name: str) -> str:
    entry = f"<b>{symbol}</b> ".replace(" ", "&nbsp;")
    return f'<span style="color:{colour}">{entry}</span>' + escape(name).replace(" ", "&nbsp;")
