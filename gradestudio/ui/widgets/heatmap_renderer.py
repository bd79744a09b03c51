"""The data model, layout and painting of heat maps, independent of any widget."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen

from gradestudio.core.arrays import Array, Bools
from gradestudio.ui.core.elision import elide_labels, elide_to_width
from gradestudio.ui.core.theme import choose_text_colour, get_colours

Align = Qt.AlignmentFlag
type Cell = tuple[int, int]

_MAX_CELL_HEIGHT = 130
_MAX_CELL_ASPECT_RATIO = 1.9
_MIN_TILE_HEIGHT = 16  # smaller cells are drawn as the pixels of one scaled image
_STRIPE_WIDTH = 4
_GAP = 6


class HeatMapLegendEntry(NamedTuple):
    """One entry of the legend."""

    colour: QColor | str
    text: str
    is_hatched: bool = False


class HeatMapMargin(NamedTuple):
    """A column or row of summary values at the right or bottom edge of the grid."""

    title: str
    texts: Sequence[str]


@dataclass(frozen=True, eq=False, kw_only=True)
class HeatMapGrid:
    """The content of a heat map.

    `get_text` and `get_tooltip` take `(row, column)`, and are called only for visible cells.
    """

    row_names: Sequence[str]
    column_names: Sequence[str]
    values: Array
    """The numeric values that are copied and exported."""
    cell_colours: Array
    """uint8 RGB array of shape (rows, columns, 3), as from `compute_cell_colours`."""
    get_text: Callable[[int, int], str]
    get_tooltip: Callable[[int, int], str]
    row_title: str = ""
    column_title: str = ""
    row_colours: Sequence[QColor] = ()
    column_colours: Sequence[QColor] = ()
    hatched_mask: Bools | None = None
    muted_mask: Bools | None = None
    """Cells whose text is drawn in the muted colour, such as zeros."""
    right_margin: HeatMapMargin | None = None
    bottom_margin: HeatMapMargin | None = None
    legend: Sequence[HeatMapLegendEntry] = ()


class HeatMapRenderer:
    """Lays out and paints a grid in `size`. With `zoom` above 1, only the cells scroll."""

    def __init__(self, grid: HeatMapGrid, size: QSize, font: QFont, zoom: float = 1.0) -> None:
        self.grid, self.font = grid, font
        self.scroll_offset = QPointF()
        self._metrics = metrics = QFontMetricsF(font)
        self._line_height = line_height = metrics.height()
        n_rows, n_columns = len(grid.row_names), len(grid.column_names)

        def measure_max_width(texts: Sequence[str]) -> float:
            return math.ceil(max(map(metrics.horizontalAdvance, texts))) + 1

        self._row_name_width = min(measure_max_width(grid.row_names), size.width() / 4)
        left = self._row_name_width + _STRIPE_WIDTH + 2 * _GAP + (line_height + _GAP if grid.row_title else 0)
        right = 2.0
        if grid.right_margin:
            right = measure_max_width([grid.right_margin.title, *grid.right_margin.texts]) + 2 * _GAP
        if grid.bottom_margin:
            left = max(left, measure_max_width([grid.bottom_margin.title]) + 2 * _GAP)
        self._column_name_width = measure_max_width(grid.column_names)
        self._is_slanted = self._column_name_width + 2 > zoom * (size.width() - left - right) / n_columns
        self._column_name_height = line_height
        if self._is_slanted:
            self._column_name_width = min(self._column_name_width, size.height() / 4)
            self._column_name_height = (self._column_name_width + line_height) / math.sqrt(2)
            right = max(right, self._column_name_height - line_height)
        top = self._column_name_height + _STRIPE_WIDTH + _GAP + (line_height + 2 if grid.column_title else 0)
        self._legend_lines = self._wrap_legend(size.width())
        self._legend_top = (line_height + _GAP if grid.bottom_margin else 0) + _GAP
        bottom = self._legend_top + len(self._legend_lines) * (line_height + 2)
        width = max(size.width() - left - right, 8.0)
        height = max(size.height() - top - bottom, 8.0)
        base_height = min(height / n_rows, width / n_columns, _MAX_CELL_HEIGHT)
        header_width = 0 if self._is_slanted else self._column_name_width + 2
        max_tile_width = max(base_height * _MAX_CELL_ASPECT_RATIO, header_width, 56)
        max_cell_width = max_tile_width if base_height >= _MIN_TILE_HEIGHT else base_height * 2
        self.cell_width = zoom * min(width / n_columns, max_cell_width)
        self.cell_height = zoom * base_height
        self.full_width, self.full_height = self.cell_width * n_columns, self.cell_height * n_rows
        visible_width, visible_height = min(width, self.full_width), min(height, self.full_height)
        x, y = round(left + (width - visible_width) / 2), round(top + (height - visible_height) / 2)
        self.cell_area = QRectF(x, y, visible_width, visible_height)
        self._width = size.width()
        self.has_tiles = self.cell_height >= _MIN_TILE_HEIGHT

    def get_cell_rect(self, row: int, column: int) -> QRectF:
        corner = self.cell_area.topLeft() - self.scroll_offset
        x, y = corner.x() + column * self.cell_width, corner.y() + row * self.cell_height
        return QRectF(x, y, self.cell_width, self.cell_height)

    def map_to_cell(self, point: QPointF) -> Cell:
        """Return the `(row, column)` at `point`, which may be outside the grid's range."""
        local_point = point - self.cell_area.topLeft() + self.scroll_offset
        return int(local_point.y() // self.cell_height), int(local_point.x() // self.cell_width)

    def paint(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font)
        (top, left), (bottom, right) = map(self.map_to_cell, (self.cell_area.topLeft(), self.cell_area.bottomRight()))
        rows = range(top, min(bottom + 1, len(self.grid.row_names)))
        columns = range(left, min(right + 1, len(self.grid.column_names)))
        painter.save()
        painter.setClipRect(self.cell_area)
        self._paint_cells(painter, rows, columns)
        painter.restore()
        self._paint_row_labels(painter, rows)
        self._paint_column_labels(painter, columns)
        self._paint_legend(painter)

    def _paint_cells(self, painter: QPainter, rows: range, columns: range) -> None:
        grid = self.grid
        if not self.has_tiles:
            pixels = np.ascontiguousarray(grid.cell_colours, np.uint8)
            height, width = pixels.shape[:2]
            image = QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888)
            corner = self.get_cell_rect(0, 0).topLeft()
            grid_rect = QRectF(corner.x(), corner.y(), self.full_width, self.full_height)
            painter.drawImage(grid_rect, image)
            return
        gap = 1.5 if self.cell_height > 30 else 0.5
        texts = {(row, column): grid.get_text(row, column) for row in rows for column in columns}
        max_text_width = max(map(self._metrics.horizontalAdvance, texts.values()), default=0)
        scale = min(max(self.cell_height / 46, 0.9), 1.6, (self.cell_width - 7) / max(max_text_width, 1))
        font = QFont(self.font)
        font.setPointSizeF(font.pointSizeF() * max(scale, 0.7))
        painter.setFont(font)
        metrics = QFontMetricsF(font)
        for (row, column), text in texts.items():
            tile = self.get_cell_rect(row, column).adjusted(gap, gap, -gap, -gap)
            fill = QColor(*grid.cell_colours[row, column].tolist())
            _paint_tile(painter, tile, fill, _is_cell_set(grid.hatched_mask, row, column))
            visible_rect = tile & self.cell_area
            # Omit a clipped number, which would be misread; the tooltip still has it.
            if text and metrics.horizontalAdvance(text) <= visible_rect.width():
                is_muted = _is_cell_set(grid.muted_mask, row, column)
                painter.setPen(QColor(get_colours().muted) if is_muted else choose_text_colour(fill))
                text_rect = QRectF(visible_rect.x(), tile.y(), visible_rect.width(), tile.height())
                painter.drawText(text_rect, Align.AlignCenter, text)

    def _paint_row_labels(self, painter: QPainter, rows: range) -> None:
        grid, area, line_height = self.grid, self.cell_area, self._line_height
        stripe_edge = area.left() - _STRIPE_WIDTH - 2
        label_step = math.ceil(line_height / self.cell_height)
        labels = self._elide_visible_names(grid.row_names, rows, label_step, self._row_name_width)
        for row in rows:
            cell = self.get_cell_rect(row, 0)
            top, bottom = max(cell.top(), area.top()), min(cell.bottom(), area.bottom())
            if grid.row_colours:
                inset = 3 if self.has_tiles and bottom - top > 6 else 0
                stripe = QRectF(stripe_edge, top + inset, _STRIPE_WIDTH, bottom - top - 2 * inset)
                painter.fillRect(stripe.toAlignedRect(), grid.row_colours[row])
            if row % label_step or not top <= cell.center().y() <= bottom:
                continue
            y = cell.center().y() - line_height / 2
            name_rect = QRectF(stripe_edge - _GAP - self._row_name_width, y, self._row_name_width, line_height)
            self._draw_text(painter, name_rect, labels[row], Align.AlignRight, get_colours().text)
            if grid.right_margin and label_step == 1:
                text_rect = QRectF(area.right() + _GAP, y, self._width, line_height)
                self._draw_text(painter, text_rect, grid.right_margin.texts[row], Align.AlignLeft)
        if grid.right_margin and label_step == 1 and not self._is_slanted:
            corner = QRectF(area.right() + _GAP, area.top() - _STRIPE_WIDTH - 4 - line_height, self._width, line_height)
            self._draw_text(painter, corner, grid.right_margin.title, Align.AlignLeft)
        elif grid.right_margin and label_step == 1:
            self._draw_slanted_text(painter, area.right() + _GAP, grid.right_margin.title, get_colours().muted)
        painter.save()
        painter.translate(stripe_edge - 2 * _GAP - self._row_name_width - line_height, area.center().y())
        painter.rotate(-90)
        self._draw_text(painter, QRectF(-200, 0, 400, line_height), grid.row_title, Align.AlignHCenter)
        painter.restore()

    def _paint_column_labels(self, painter: QPainter, columns: range) -> None:
        grid, area, line_height = self.grid, self.cell_area, self._line_height
        stripe_edge = area.top() - _STRIPE_WIDTH - 2
        label_step = math.ceil((1.3 * line_height if self._is_slanted else 1) / self.cell_width)
        margin_texts = [grid.bottom_margin.texts[column] for column in columns] if grid.bottom_margin else []
        has_margin_space = all(self._metrics.horizontalAdvance(text) < self.cell_width for text in margin_texts)
        labels = self._elide_visible_names(grid.column_names, columns, label_step, self._column_name_width)
        for column in columns:
            cell = self.get_cell_rect(0, column)
            left, right = max(cell.left(), area.left()), min(cell.right(), area.right())
            if grid.column_colours:
                inset = 3 if self.has_tiles and right - left > 6 else 0
                stripe = QRectF(left + inset, stripe_edge, right - left - 2 * inset, _STRIPE_WIDTH)
                painter.fillRect(stripe.toAlignedRect(), grid.column_colours[column])
            if column % label_step or not left <= cell.center().x() <= right:
                continue
            name = labels[column]
            if self._is_slanted:
                self._draw_slanted_text(painter, cell.center().x(), name, get_colours().text)
            else:
                name_rect = QRectF(cell.left(), stripe_edge - 2 - line_height, cell.width(), line_height)
                self._draw_text(painter, name_rect, name, Align.AlignHCenter, get_colours().text)
            if grid.bottom_margin and has_margin_space:
                text_rect = QRectF(cell.left(), area.bottom() + 3, cell.width(), line_height)
                self._draw_text(painter, text_rect, grid.bottom_margin.texts[column], Align.AlignHCenter)
        if grid.bottom_margin and has_margin_space:
            corner = QRectF(0, area.bottom() + 3, area.left() - _GAP, line_height)
            self._draw_text(painter, corner, grid.bottom_margin.title, Align.AlignRight)
        title_rect = QRectF(
            area.center().x() - 200, stripe_edge - self._column_name_height - line_height - 4, 400, line_height
        )
        self._draw_text(painter, title_rect, grid.column_title, Align.AlignHCenter)

    def _elide_visible_names(self, names: Sequence[str], indices: range, step: int, max_width: float) -> dict[int, str]:
        """Return by index the elided name of each of `indices` that is a multiple of `step`."""
        labelled_indices = [index for index in indices if not index % step]
        labels = elide_labels([names[index] for index in labelled_indices], self._metrics, max_width)
        return dict(zip(labelled_indices, labels, strict=True))

    def _measure_legend_entry(self, entry: HeatMapLegendEntry) -> float:
        return 2.2 * self._line_height + self._metrics.horizontalAdvance(entry.text)

    def _wrap_legend(self, width: float) -> list[list[HeatMapLegendEntry]]:
        lines: list[list[HeatMapLegendEntry]] = []
        for entry in self.grid.legend:
            if not lines or sum(map(self._measure_legend_entry, [*lines[-1], entry])) > width:
                lines.append([])
            lines[-1].append(entry)
        return lines

    def _paint_legend(self, painter: QPainter) -> None:
        line_height, y = self._line_height, self.cell_area.bottom() + self._legend_top
        for entries in self._legend_lines:
            x = (self._width + line_height - sum(map(self._measure_legend_entry, entries))) / 2
            for entry in entries:
                swatch_rect = QRectF(x, y + 1, line_height - 2, line_height - 2)
                _paint_tile(painter, swatch_rect, QColor(entry.colour), entry.is_hatched)
                text_rect = QRectF(x + line_height + 3, y, self._width, line_height)
                self._draw_text(painter, text_rect, entry.text, Align.AlignLeft)
                x += self._measure_legend_entry(entry)
            y += line_height + 2

    def _draw_slanted_text(self, painter: QPainter, x: float, text: str, colour: str) -> None:
        painter.save()
        painter.translate(x, self.cell_area.top() - _STRIPE_WIDTH - 2 - self._line_height / 2.5)
        painter.rotate(-45)
        text_width = max(self._column_name_width, 3 * self._line_height)
        text_rect = QRectF(0, -self._line_height / 2, text_width, self._line_height)
        self._draw_text(painter, text_rect, text, Align.AlignLeft, colour)
        painter.restore()

    def _draw_text(self, painter: QPainter, rect: QRectF, text: str, alignment: Align, colour: str = "") -> None:
        elided_text = elide_to_width(text, self._metrics, rect.width())
        painter.setPen(QColor(colour or get_colours().muted))
        painter.drawText(rect, alignment | Align.AlignVCenter | Qt.TextFlag.TextSingleLine, elided_text)


def _is_cell_set(mask: Bools | None, row: int, column: int) -> bool:
    return mask is not None and bool(mask[row, column])


def _paint_tile(painter: QPainter, tile: QRectF, fill: QColor, is_hatched: bool) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    if tile.height() > 27 or is_hatched:
        painter.drawRoundedRect(tile, min(tile.height() / 9, 5), min(tile.height() / 9, 5))
    else:
        painter.fillRect(tile, fill)
    if is_hatched:
        # Draw lines, because a brush pattern is coarse at 200% scaling and is lost in SVG.
        hatch_colour = choose_text_colour(fill)
        is_small = tile.height() < _MIN_TILE_HEIGHT
        hatch_colour.setAlpha(150 if is_small else 44)
        painter.setPen(QPen(hatch_colour, 1))
        x, y, width, height = tile.x() + 1, tile.y() + 1, tile.width() - 2, tile.height() - 2
        lines = [
            QLineF(x + max(i - height, 0), y + min(i, height), x + min(i, width), y + max(i - width, 0))
            for i in range(4, int(width + height), 5 if is_small else 9)
        ]
        painter.drawLines(lines)
