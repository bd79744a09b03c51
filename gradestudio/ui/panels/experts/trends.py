"""The Trends view: control charts of one expert's agreement, bias and repeatability, round by round."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QTableView

from gradestudio.core.i18n import tr
from gradestudio.services.experts import trends
from gradestudio.services.experts.trends import PanelTrends, TrendChart
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.experts.empty_state import show_import_prompt
from gradestudio.ui.panels.experts.scoped_view import ScopedView
from gradestudio.ui.widgets.basics import create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable

_MAX_TICK_LABELS = 8


class TrendsView(ScopedView):
    manual_page = "experts"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._trends: PanelTrends | None = None
        self.summary_label = create_label(variant="lead", word_wrap=True)
        self.table = FieldTable(tr("Experts"))
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.table.selectionModel().currentRowChanged.connect(self._show_charts)
        self.plots = [ThemedPlot(tr("Control chart")) for _ in range(3)]
        self.plot_titles = [create_label(variant="heading") for _ in self.plots]
        charts_layout = create_column(spacing=2)
        for title, plot in zip(self.plot_titles, self.plots, strict=True):
            plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            plot.setMinimumHeight(80)
            plot.getAxis("left").setWidth(44)
            charts_layout.addWidget(title)
            charts_layout.addWidget(plot, 1)
        table_card = create_card((self.table, 1), create_label(trends.describe_limits(), "muted", True))
        cards = create_row((table_card, 2), (create_card((charts_layout, 1)), 3), spacing=10)
        create_column(self.summary_label, (cards, 1), parent=self.body, spacing=10)

    def refresh_view(self) -> None:
        if attribute := self.session.attribute:
            self.start_scoped_job(
                "trends",
                lambda snapshot, context: trends.compute_panel_trends(snapshot, attribute, context),
                self._show_trends,
                tr("Measuring agreement"),
            )

    def _show_trends(self, panel_trends: PanelTrends) -> None:
        self._trends = None
        if len(panel_trends.period_names) < 2 or not panel_trends.charts:
            hint = tr("Trends need two or more rounds or days, with shared samples, repeats or reference grades.")
            show_import_prompt(self, tr("No trend yet"), hint)
            return
        self.summary_label.setText(trends.format_summary(panel_trends))
        row = self.table.currentIndex().row()
        if not 0 <= row < len(panel_trends.voters):
            row = next((panel_trends.voters.index(signal.expert) for signal in panel_trends.list_signals()), 0)
        self.table.set_fields(trends.build_expert_fields(panel_trends))
        self.table.selectRow(row)
        self._trends = panel_trends
        self._show_charts()

    def _show_charts(self) -> None:
        if (panel_trends := self._trends) is None:
            return
        expert = panel_trends.voters[max(self.table.currentIndex().row(), 0)]
        for index, (title, plot) in enumerate(zip(self.plot_titles, self.plots, strict=True)):
            for widget in title, plot:
                widget.setVisible(index < len(panel_trends.charts))
            if index < len(panel_trends.charts):
                trend = panel_trends.charts[index]
                name = formats.elide_text(panel_trends.expert_names[expert], self, 200)
                title.setText(f"{name} · {trend.title}: {trend.axis_title}")
                plot.setAccessibleName(title.text())
                _plot_chart(plot, trend, expert, panel_trends.period_names)


def _plot_chart(plot: ThemedPlot, trend: TrendChart, expert: int, period_names: list[str]) -> None:
    chart, colours, scale = trend.chart, get_colours(), 100 if trend.is_proportion else 1
    x, values = np.arange(len(period_names)), scale * chart.values[expert]
    is_defined, is_signal = ~np.isnan(values), chart.is_out_of_control[expert]
    plot.clear()
    if is_defined.any():
        edges = np.column_stack([x - 0.5, x + 0.5]).ravel()
        limit_pen = pg.mkPen(colours.danger, style=Qt.PenStyle.DashLine)
        for limits in chart.lower[expert], chart.upper[expert]:
            if not np.isnan(limits).all():
                plot.plot(edges, scale * limits.repeat(2), pen=limit_pen, connect="finite")
        plot.plot(edges[[0, -1]], [scale * chart.centre[expert]] * 2, pen=pg.mkPen(colours.muted))
        plot.plot(x[is_defined], values[is_defined], pen=pg.mkPen(colours.accent, width=1.5), antialias=True)
        for mask, symbol, size, colour in (is_defined, "o", 8, colours.accent), (is_signal, "d", 15, colours.danger):
            plot.addItem(pg.ScatterPlotItem(x[mask], values[mask], symbol=symbol, size=size, brush=colour, pen=None))
        bounds = scale * np.concatenate([chart.values[expert], chart.lower[expert], chart.upper[expert]])
        if np.isnan(chart.upper[expert]).all():  # without limits, the axis would magnify a single value
            bounds = np.append(bounds, 0)
        plot.setYRange(np.nanmin(bounds) - 0.02 * scale, np.nanmax(bounds) + 0.02 * scale, padding=0.12)
    labelled_indices = range(0, len(x), math.ceil(len(x) / _MAX_TICK_LABELS))
    label_width = 600 // len(labelled_indices)
    plot.getAxis("bottom").setTicks(
        [[(i, formats.elide_text(period_names[i], plot, label_width)) for i in labelled_indices]]
    )
    plot.setXRange(-0.5, len(x) - 0.5, padding=0)
