"""Rendering of a report's line and scatter charts."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from gradestudio.core.numerals import format_measurement
from gradestudio.services.reports.model import ChartTrace, LineChart
from gradestudio.ui.core.theme import LIGHT_SCHEME, compute_grade_colours
from gradestudio.ui.reports.canvas import (
    CONTENT_WIDTH,
    LINE_HEIGHT,
    Align,
    ChartAxis,
    Drawable,
    draw_text,
    initialize_painter,
)
from gradestudio.ui.reports.legend import LINE_STYLES, ChartLegend, LegendEntry, create_pen, draw_marker

_MAX_POINTS = 1000
_GRID_SIZE = np.array([150, 50])
_STYLE_COLOURS = {"dashed": LIGHT_SCHEME.muted, "limit": LIGHT_SCHEME.danger, "rings": LIGHT_SCHEME.caution}


def render_line_chart(chart: LineChart) -> Drawable:
    plot_rect = QRectF(76, 8, CONTENT_WIDTH - 106, 90 if chart.is_small else 170)
    traces = [_prepare_trace(trace, chart.is_logarithmic) for trace in chart.traces]
    xs, ys = np.concatenate([trace.x for trace in traces]), np.concatenate([trace.y for trace in traces])
    x_range: tuple[float, float] = chart.x_range or (xs.min(), xs.max())
    y_range: tuple[float, float] = chart.y_range or (ys.min(), ys.max())
    min_step = float(chart.is_logarithmic)  # one tick per power of 10
    x_axis = ChartAxis.from_range(*x_range, plot_rect.left(), plot_rect.right(), max(chart.min_x_step, min_step))
    y_axis = ChartAxis.from_range(*y_range, plot_rect.bottom(), plot_rect.top(), min_step)
    entries = [_build_legend_entry(trace) for trace in traces]
    legend = ChartLegend([entry for entry in entries if entry.name], plot_rect.left())
    x_title_rect = QRectF(plot_rect.left(), plot_rect.bottom() + LINE_HEIGHT + 4, plot_rect.width(), LINE_HEIGHT)

    def paint_chart(painter: QPainter) -> None:
        initialize_painter(painter)
        _paint_grid(painter, plot_rect, x_axis, y_axis, chart.is_logarithmic)
        draw_text(painter, x_title_rect, chart.x_title, Align.AlignHCenter)
        painter.save()
        painter.translate(0, plot_rect.bottom())
        painter.rotate(-90)
        draw_text(painter, QRectF(0, 0, plot_rect.height(), LINE_HEIGHT), chart.y_title, Align.AlignHCenter)
        painter.restore()
        for trace, entry in zip(traces, entries, strict=True):
            points = [QPointF(x_axis.to_pixel(x), y_axis.to_pixel(y)) for x, y in zip(trace.x, trace.y, strict=True)]
            _paint_trace(painter, points, entry, plot_rect.adjusted(-1, -1, 1, 1))
        legend.paint(painter, x_title_rect.bottom() + 2)

    return Drawable(round(x_title_rect.bottom()) + legend.height, paint_chart)


def _prepare_trace(trace: ChartTrace, is_logarithmic: bool) -> ChartTrace:
    """Return the finite points of `trace` in axis coordinates. A long trace keeps one point per grid cell."""
    points = np.column_stack([trace.x, trace.y])
    if is_logarithmic:
        points = np.log10(np.where(points > 0, points, np.nan))
    points = points[np.isfinite(points).all(axis=1)]
    if len(points) > _MAX_POINTS:  # A fixed stride would drop outliers and peaks.
        grid_size = _GRID_SIZE * (4 if trace.style in LINE_STYLES else 1)
        cells = np.rint((points - points.min(axis=0)) / np.where(spans := np.ptp(points, axis=0), spans, 1) * grid_size)
        points = points[np.sort(np.unique(cells, axis=0, return_index=True)[1])]
    return trace._replace(x=points[:, 0], y=points[:, 1])


def _build_legend_entry(trace: ChartTrace) -> LegendEntry:
    if trace.colour_index is None:
        colour = trace.colour or _STYLE_COLOURS.get(trace.style, LIGHT_SCHEME.accent)
        return LegendEntry(trace.name, trace.style, QColor(colour))
    # Vary the dash pattern too, so that colour is not the only distinction.
    style = ("line", "dashed", "dotted")[trace.colour_index % 3] if len(trace.x) > 1 else "dots"
    return LegendEntry(trace.name, style, compute_grade_colours(trace.colour_index + 1, ordered=False)[-1])


def _paint_grid(
    painter: QPainter, plot_rect: QRectF, x_axis: ChartAxis, y_axis: ChartAxis, is_logarithmic: bool
) -> None:
    def format_tick(tick: float) -> str:
        return format_measurement(10**tick if is_logarithmic else tick)

    grid_pen = QPen(QColor(LIGHT_SCHEME.border), 0.7)
    for tick in x_axis.ticks:
        x = x_axis.to_pixel(tick)
        painter.setPen(grid_pen)
        painter.drawLine(QLineF(x, plot_rect.top(), x, plot_rect.bottom()))
        rect = QRectF(x - 30, plot_rect.bottom() + 4, 60, LINE_HEIGHT)
        draw_text(painter, rect, format_tick(tick), Align.AlignHCenter, LIGHT_SCHEME.muted)
    for tick in y_axis.ticks:
        y = y_axis.to_pixel(tick)
        painter.setPen(grid_pen)
        painter.drawLine(QLineF(plot_rect.left(), y, plot_rect.right(), y))
        rect = QRectF(LINE_HEIGHT, y - LINE_HEIGHT / 2, plot_rect.left() - LINE_HEIGHT - 8, LINE_HEIGHT)
        draw_text(painter, rect, format_tick(tick), Align.AlignRight, LIGHT_SCHEME.muted)


def _paint_trace(painter: QPainter, points: list[QPointF], entry: LegendEntry, plot_rect: QRectF) -> None:
    """Paint the `points` that lie inside `plot_rect`, breaking the line at the others."""
    segments: list[list[QPointF]] = [[]]
    for point in points:
        if plot_rect.contains(point):
            segments[-1].append(point)
        elif segments[-1]:
            segments.append([])
    for segment in segments:
        if entry.style in LINE_STYLES:
            painter.setPen(create_pen(entry.style, entry.colour))
            painter.drawPolyline(segment)
        else:
            for point in segment:
                draw_marker(painter, point, entry.style, entry.colour)
