"""Displays a production lot's bins and control charts."""

from dataclasses import replace

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.rig.sorter.control_charts import CHECK_LIMIT, DRIFT_LIMIT
from gradestudio.rig.sorter.events import LotHeader
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.sorting import lot_text
from gradestudio.ui.core import formats
from gradestudio.ui.core.elision import elide_labels
from gradestudio.ui.core.theme import GRADE_SYMBOLS, NO_GRADE_COLOUR, compute_grade_colours, get_colours
from gradestudio.ui.widgets.basics import SegmentedControl, create_card, create_label, create_row
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable


def get_bin_colours(header: LotHeader, gates: list[int]) -> list[QColor]:
    palette = compute_grade_colours(len(header.grades), header.ordered)
    grades = (lot_text.find_gate_grade(header, gate) for gate in gates)
    return [QColor(NO_GRADE_COLOUR) if grade is None else palette[grade] for grade in grades]


class ProductionWidget(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._totals: LotTotals | None = None
        self.bar_plot = ThemedPlot(tr("Objects by bin"))
        self._bar_item = pg.BarGraphItem(x=[], height=[], width=0.7, pen=pg.mkPen(None))
        self.bar_plot.addItem(self._bar_item)
        self.bins_table = FieldTable(tr("Bins"))
        self.chart_selector = SegmentedControl(tr("The chart shows"), [tr("Incoming features"), tr("Check piece")])
        self.chart_plot = ThemedPlot(tr("Control chart"))
        self._legend = self.chart_plot.add_legend(3)
        self._curves: list[pg.PlotDataItem] = []
        self._layout_key: object = None
        self.hint_label = create_label(variant="small", word_wrap=True)
        chart_heading = create_row(create_label(self.chart_plot.accessibleName(), "heading"), None, self.chart_selector)
        bins_heading = create_label(self.bar_plot.accessibleName(), "heading")
        bins_card = create_card(bins_heading, (self.bar_plot, 1), self.bins_table)
        chart_card = create_card(chart_heading, (self.chart_plot, 1), self.hint_label)
        create_row((bins_card, 42), (chart_card, 58), parent=self, spacing=10)
        self.chart_selector.index_changed.connect(self._show_chart)

    def show_totals(self, totals: LotTotals) -> None:
        self._totals = totals
        header, gates = totals.header, lot_text.list_used_gates(totals)
        counts, fill_colours = np.take(totals.in_bin, gates), get_bin_colours(header, gates)
        names = [lot_text.format_bin_name(header, gate) for gate in gates]
        self._bar_item.setOpts(x=np.arange(len(gates)), height=counts, brushes=fill_colours)
        self.bar_plot.setYRange(0, 1.05 * max(counts.max(), 5), padding=0)
        ticks = elide_labels(names, self.fontMetrics(), 320 // len(gates))
        self.bar_plot.getAxis("bottom").setTicks([list(enumerate(ticks))])
        name_field, *other_fields = lot_text.build_bin_fields(totals)
        self.bins_table.set_fields([replace(name_field, get_colour=fill_colours.__getitem__), *other_fields])
        rows_height = min(len(gates), 6) * self.bins_table.verticalHeader().defaultSectionSize()
        self.bins_table.setFixedHeight(rows_height + self.bins_table.horizontalHeader().sizeHint().height() + 2)
        QTimer.singleShot(30, self, self._show_chart)  # deferred, to keep each event loop iteration short

    def _show_chart(self) -> None:
        if self._totals is None:
            return
        totals, is_check = self._totals, bool(self.chart_selector.current_index)
        chart, limit = (totals.check, CHECK_LIMIT) if is_check else (totals.drift, DRIFT_LIMIT)
        names = [totals.header.channels[trace.channel].name for trace in chart.traces]
        alarm_flags = [trace.channel in chart.alarms for trace in chart.traces]
        if self._layout_key != (layout_key := (is_check, names, alarm_flags, get_colours())):
            self._layout_key = layout_key
            self._rebuild_chart(names, alarm_flags, limit, is_check)
        for curve, trace in zip(self._curves, chart.traces, strict=True):
            curve.setData(chart.numbers, trace.deviations)
        max_deviation = max((abs(y) for trace in chart.traces for y in trace.deviations), default=0)
        y_limit = max(1.3 * limit, 1.05 * max_deviation)
        self.chart_plot.setRange(xRange=(0, max([100, *chart.numbers[-1:]])), yRange=(-y_limit, y_limit))
        self.hint_label.setText(_get_chart_hint(totals, is_check))

    def _rebuild_chart(self, names: list[str], alarm_flags: list[bool], limit: float, is_check: bool) -> None:
        self.chart_plot.clear()
        self._legend.setLabelTextColor(get_colours().muted)
        self.chart_plot.set_axis_titles(tr("Object"), tr("Standard deviations"))
        limit_pen = pg.mkPen(get_colours().danger, style=Qt.PenStyle.DashLine)
        for height, pen in (limit, limit_pen), (-limit, limit_pen), (0, pg.mkPen(get_colours().border)):
            self.chart_plot.addItem(pg.InfiniteLine(height, angle=0, pen=pen))
        self._curves = []
        labels = elide_labels(names, self.fontMetrics(), 110)
        for index, colour in enumerate(compute_grade_colours(len(names), ordered=False)):
            name = labels[index] + (" ⚠" if alarm_flags[index] else "")
            marker_style = {"symbol": GRADE_SYMBOLS[index], "symbolBrush": colour, "symbolPen": None}
            curve = pg.PlotDataItem(pen=colour, name=formats.escape_html(name), **marker_style if is_check else {})
            self.chart_plot.addItem(curve)
            self._curves.append(curve)


def _get_chart_hint(totals: LotTotals, is_check: bool) -> str:
    if not is_check:
        return tr("Each feature's moving average against training. The dashed lines raise the alarm.")
    if not totals.header.check_piece:
        return tr("The sorter's calibration has no check piece.")
    return tr("Pause the feed, press “Check piece”, and pass it. It goes to the safe gate.")
