"""Rendering of a report's heat maps."""

from dataclasses import replace

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from gradestudio.ui.core.theme import LIGHT_SCHEME
from gradestudio.ui.reports.canvas import (
    CONTENT_WIDTH,
    LINE_HEIGHT,
    Align,
    Drawable,
    create_font,
    draw_text,
    measure_text_width,
)
from gradestudio.ui.widgets.heatmap_renderer import HeatMapGrid, HeatMapRenderer

_MAX_LABEL_LENGTH = 170
_LABEL_GAP = 9
_MIN_LABEL_SPACING = 12


def render_heatmap(grid: HeatMapGrid, height: int) -> Drawable:
    """Render `grid` in `height` pixels, plus the length of its column names if they must be rotated.

    They are vertical, not diagonal as in the window, because PDF text extraction splits diagonal words into letters.
    """
    size = QSize(CONTENT_WIDTH, height)
    padded_grid = replace(grid, column_names=[f" {name} " for name in grid.column_names])  # keeps neighbours apart
    renderer = HeatMapRenderer(padded_grid, size, create_font())
    label_length = max(map(measure_text_width, padded_grid.column_names))
    if label_length + 2 <= renderer.cell_width:
        return Drawable(height, renderer.paint)
    unlabelled_grid = replace(grid, column_names=[""] * len(grid.column_names), column_title="")
    renderer, label_length = (
        HeatMapRenderer(unlabelled_grid, size, create_font()),
        min(label_length + 2, _MAX_LABEL_LENGTH),
    )
    label_bottom = label_length + (LINE_HEIGHT + 4 if grid.column_title else 0)
    offset, step = (
        label_bottom + _LABEL_GAP - renderer.cell_area.top(),
        int(_MIN_LABEL_SPACING // renderer.cell_width) + 1,
    )

    def paint_heatmap(painter: QPainter) -> None:
        painter.save()
        painter.translate(0, offset)
        renderer.paint(painter)
        painter.restore()
        painter.setFont(create_font())
        title_rect = QRectF(renderer.cell_area.center().x() - 200, 0, 400, LINE_HEIGHT)
        draw_text(painter, title_rect, grid.column_title, Align.AlignHCenter, LIGHT_SCHEME.muted)
        for column in range(0, len(grid.column_names), step):
            painter.save()
            painter.translate(renderer.get_cell_rect(0, column).center().x(), label_bottom)
            painter.rotate(-90)
            draw_text(painter, QRectF(0, -LINE_HEIGHT / 2, label_length, LINE_HEIGHT), grid.column_names[column])
            painter.restore()

    return Drawable(round(height + offset), paint_heatmap)
