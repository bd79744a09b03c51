"""Report charts, painted as vector graphics for both PDF and HTML."""

from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatch

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gradestudio.core import numerals
from gradestudio.services.formatting import format_two_decimals
from gradestudio.services.reports.descriptive import AssessorMapChart, DiagramChart
from gradestudio.services.reports.model import (
    BarChart,
    ChartBlock,
    IntervalChart,
    LineChart,
    MatrixChart,
    PairsChart,
    PictureRow,
)
from gradestudio.ui.core.theme import LIGHT_SCHEME, NO_GRADE_COLOUR, compute_grade_colours
from gradestudio.ui.reports.canvas import (
    CONTENT_WIDTH,
    LINE_HEIGHT,
    Align,
    ChartAxis,
    Drawable,
    create_font,
    draw_text,
    initialize_painter,
    measure_text_width,
)
from gradestudio.ui.reports.diagram import DiagramRenderer
from gradestudio.ui.reports.heatmap import render_heatmap
from gradestudio.ui.reports.legend import ChartLegend, LegendEntry, draw_marker
from gradestudio.ui.reports.line_chart import render_line_chart
from gradestudio.ui.reports.markup import replace_control_characters
from gradestudio.ui.reports.pictures import render_picture_row
from gradestudio.ui.widgets.assessor_map import build_assessor_grid
from gradestudio.ui.widgets.heatmap_grids import build_confusion_grid, build_expert_pairs_grid
from gradestudio.ui.widgets.heatmap_renderer import HeatMapGrid

_MAX_CHART_HEIGHT = 560


@singledispatch
def render_chart(chart: ChartBlock) -> Drawable:
    """Return the drawable of `chart`, dispatching on its type."""
    raise TypeError(f"no renderer is registered for chart type {type(chart).__name__}")


@render_chart.register
def _render_matrix_chart(chart: MatrixChart) -> Drawable:
    grades = [replace_control_characters(grade) for grade in chart.grades]
    grid = build_confusion_grid(chart.counts, grades, chart.ordered, "counts", chart.row_title, chart.column_title)
    return _render_square_heatmap(grid, margins=84)


@render_chart.register
def _render_pairs_chart(chart: PairsChart) -> Drawable:
    names = [replace_control_characters(name) for name in chart.names]
    grid = build_expert_pairs_grid(names, chart.kappas, chart.shared_counts, format_two_decimals, lambda *_: "")
    return _render_square_heatmap(grid, margins=34)


def _render_square_heatmap(grid: HeatMapGrid, margins: int) -> Drawable:
    size = len(grid.row_names)
    row_height = 46 if size < 6 else 34 if size < 11 else 26
    return render_heatmap(grid, min(margins + size * row_height, _MAX_CHART_HEIGHT))


@render_chart.register
def _render_bar_chart(chart: BarChart) -> Drawable:
    row_height = min(20, _MAX_CHART_HEIGHT / len(chart.names))
    left, total = _measure_label_width(chart.names), sum(chart.counts)
    palette = compute_grade_colours(chart.n_grades, chart.ordered)
    colours = [QColor(NO_GRADE_COLOUR) if index is None else palette[index] for index in chart.grade_indices]

    def paint_chart(painter: QPainter) -> None:
        painter.setFont(create_font())
        for row, (name, count) in enumerate(zip(chart.names, chart.counts, strict=True)):
            top, length = row * row_height, (CONTENT_WIDTH - left - 130) * count / max(*chart.counts, 1)
            painter.fillRect(QRectF(left, top + 0.15 * row_height, length, 0.7 * row_height), colours[row])
            if row % np.ceil(12 / row_height) == 0:
                middle = top + (row_height - LINE_HEIGHT) / 2
                draw_text(painter, QRectF(0, middle, left - 10, LINE_HEIGHT), name, Align.AlignRight)
                value_text = f"{numerals.format_count(count)} ({numerals.format_proportion(count / (total or np.nan))})"
                draw_text(painter, QRectF(left + length + 6, middle, 124, LINE_HEIGHT), value_text)

    return Drawable(round(row_height * len(chart.names)) + 4, paint_chart)


@render_chart.register
def _render_interval_chart(chart: IntervalChart) -> Drawable:
    """Render `chart`. A row's estimates are stacked, with one marker shape per series."""
    rows = [
        [
            (series_index, estimate)
            for series_index, series in enumerate(chart.series)
            if (estimate := series.estimates[row]) and estimate.defined
        ]
        for row in range(len(chart.names))
    ]
    row_height = 26 if max(map(len, rows)) > 1 else 22 if len(rows) < 12 else 17
    plot_height = row_height * len(rows)
    values = [value for row in rows for _, estimate in row for value in estimate[:3] if np.isfinite(value)]
    values += [] if chart.reference_value is None else [chart.reference_value]
    min_value, max_value = min(values), max(values)
    if chart.is_percentage and min_value == max_value:
        min_value, max_value = 0, 1
    axis = ChartAxis.from_range(min_value, max_value, _measure_label_width(chart.names) + 6, CONTENT_WIDTH - 20)
    formatter = numerals.format_exact_percent if chart.is_percentage else numerals.format_measurement
    styles, series_colours = ("dots", "squares"), (QColor(LIGHT_SCHEME.accent), QColor(LIGHT_SCHEME.caution))
    legend_entries = [
        LegendEntry(series.name, styles[series_index], series_colours[series_index])
        for series_index, series in enumerate(chart.series)
        if series.name
    ]
    legend = ChartLegend(legend_entries, axis.start)

    def paint_chart(painter: QPainter) -> None:
        initialize_painter(painter)
        for tick in axis.ticks:
            painter.setPen(QPen(QColor(LIGHT_SCHEME.border), 0.7))
            painter.drawLine(QLineF(axis.to_pixel(tick), 0, axis.to_pixel(tick), plot_height))
            rect = QRectF(axis.to_pixel(tick) - 30, plot_height + 2, 60, LINE_HEIGHT)
            draw_text(painter, rect, formatter(tick), Align.AlignHCenter, LIGHT_SCHEME.muted)
        if chart.reference_value is not None:
            painter.setPen(QPen(QColor(LIGHT_SCHEME.muted), 1, Qt.PenStyle.DashLine))
            x = axis.to_pixel(chart.reference_value)
            painter.drawLine(QLineF(x, 0, x, plot_height))
        for row, estimates in enumerate(rows):
            rect = QRectF(0, row * row_height, axis.start - 16, row_height)
            draw_text(painter, rect, chart.names[row], Align.AlignRight)
            for position, (series_index, estimate) in enumerate(estimates):
                y = rect.center().y() + 8 * (position - (len(estimates) - 1) / 2)
                style, colour = styles[series_index], series_colours[series_index]
                if np.isfinite([estimate.low, estimate.high]).all():
                    painter.setPen(QPen(colour, 1.5))
                    painter.drawLine(QLineF(axis.to_pixel(estimate.low), y, axis.to_pixel(estimate.high), y))
                draw_marker(painter, QPointF(axis.to_pixel(estimate.value), y), style, colour)
        legend.paint(painter, plot_height + LINE_HEIGHT + 6)

    return Drawable(plot_height + LINE_HEIGHT + 4 + legend.height, paint_chart)


@render_chart.register
def _render_diagram_chart(chart: DiagramChart) -> Drawable:
    width = CONTENT_WIDTH / len(chart.diagrams)

    def paint_chart(painter: QPainter) -> None:
        initialize_painter(painter)
        for index, diagram in enumerate(chart.diagrams):
            DiagramRenderer(painter, QRectF(index * width, 0, width, chart.height), diagram).paint()

    return Drawable(chart.height, paint_chart)


@render_chart.register
def _render_assessor_map(chart: AssessorMapChart) -> Drawable:
    grid = build_assessor_grid(chart.analysis, chart.statistic, True, chart.attributes)
    row_names, column_names = (
        list(map(replace_control_characters, names)) for names in (grid.row_names, grid.column_names)
    )
    grid = replace(grid, row_names=row_names, column_names=column_names)
    return render_heatmap(grid, 52 + len(row_names) * (24 if len(row_names) < 14 else 17))


render_chart.register(LineChart, render_line_chart)
render_chart.register(PictureRow, render_picture_row)


def _measure_label_width(names: Sequence[str]) -> float:
    return min(max(map(measure_text_width, names)) + 14, 0.38 * CONTENT_WIDTH)
