"""An interactive heat map of a `HeatMapGrid`; see also `ConfusionMatrixWidget`."""

from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QToolTip

from gradestudio.core.i18n import tr
from gradestudio.tables import format_clipboard_text
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.basics import add_widget_action
from gradestudio.ui.widgets.heatmap_grids import compute_cell_colours
from gradestudio.ui.widgets.heatmap_renderer import (
    Cell,
    HeatMapGrid,
    HeatMapLegendEntry,
    HeatMapMargin,
    HeatMapRenderer,
)
from gradestudio.ui.widgets.parent_page import find_parent_page
from gradestudio.ui.widgets.plot import add_image_export_actions
from gradestudio.ui.widgets.table import export_table, make_titles_unique

__all__ = ["HeatMapGrid", "HeatMapLegendEntry", "HeatMapMargin", "HeatMapWidget", "compute_cell_colours"]

_ZOOM_STEP = 1.5
_MAX_ZOOMED_CELL_HEIGHT = 44
_KEY_OFFSETS = {
    Qt.Key.Key_Up: (-1, 0),
    Qt.Key.Key_Down: (1, 0),
    Qt.Key.Key_Left: (0, -1),
    Qt.Key.Key_Right: (0, 1),
    Qt.Key.Key_PageUp: (-10, 0),
    Qt.Key.Key_PageDown: (10, 0),
    Qt.Key.Key_Home: (0, -10_000),
    Qt.Key.Key_End: (0, 10_000),
}


class HeatMapWidget(QAbstractScrollArea):
    """A heat map that fills the widget. Small cells zoom with +, - or Ctrl and the wheel.

    The caller computes the cell colours, so it must call `show_grid` again when the theme changes.
    """

    cell_activated = Signal(int, int)
    """Emitted with (row, column) when a cell is clicked or Enter is pressed on it."""

    def __init__(self, accessible_name: str, activate_text: str = "") -> None:
        """`activate_text` labels the menu action for a cell, such as "Show the samples"."""
        super().__init__()
        self.grid: HeatMapGrid | None = None
        self.current_cell: Cell = (0, 0)
        self._renderer: HeatMapRenderer | None = None
        self._hovered_cell: Cell | None = None
        self._zoom = 1.0
        self.setAccessibleName(accessible_name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(170, 140)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        add_action = partial(add_widget_action, self)
        self._activate_action = add_action(activate_text, lambda: self.cell_activated.emit(*self.current_cell))
        self.set_activation_visible(bool(activate_text))
        add_action(tr("Copy"), self.copy_to_clipboard, QKeySequence(QKeySequence.StandardKey.Copy))
        add_action(tr("Export table…"), self.export_to_file)
        add_image_export_actions(self, lambda painter: self._renderer.paint(painter) if self._renderer else None)
        self._zoom_in_action = add_action(tr("Zoom in"), lambda: self.zoom_by(_ZOOM_STEP), "+", "=")
        self._zoom_out_action = add_action(tr("Zoom out"), lambda: self.zoom_by(1 / _ZOOM_STEP), "-")

    def show_grid(self, grid: HeatMapGrid) -> None:
        """Display `grid`, which must have at least one row and one column."""
        if not self.grid or self.grid.values.shape != grid.values.shape:
            self.current_cell, self._hovered_cell, self._zoom = (0, 0), None, 1.0
        self.grid = grid
        self._update_layout()

    def set_activation_visible(self, is_visible: bool) -> None:
        """Show or hide the activate action in the context menu, and the link cursor."""
        self._activate_action.setVisible(is_visible)

    def get_cell_centre(self, row: int, column: int) -> QPoint:
        """Return the centre of a cell in viewport coordinates."""
        return self._renderer.get_cell_rect(row, column).center().toPoint() if self._renderer else QPoint()

    def copy_to_clipboard(self) -> None:
        if grid := self.grid:
            rows = ([row_name, *cells] for row_name, cells in zip(grid.row_names, grid.values.tolist(), strict=True))
            QGuiApplication.clipboard().setText(format_clipboard_text([["", *grid.column_names], *rows]))

    def export_to_file(self) -> None:
        if grid := self.grid:
            titles = make_titles_unique([grid.row_title or self.accessibleName(), *grid.column_names])
            columns = dict(zip(titles, [list(grid.row_names), *grid.values.T.copy()], strict=True))
            export_table(find_parent_page(self), self.accessibleName(), lambda context: columns)

    def zoom_by(self, factor: float) -> None:
        """Multiply the zoom by `factor`, keeping the current cell at the same position."""
        if (self._zoom_in_action if factor > 1 else self._zoom_out_action).isEnabled():
            previous_centre = self.get_cell_centre(*self.current_cell)
            self._zoom = max(1.0, round(self._zoom * factor, 6))
            self._update_layout()
            self._scroll_by(self.get_cell_centre(*self.current_cell) - previous_centre)
            self._scroll_to_current_cell()

    def sizeHint(self) -> QSize:
        return QSize(360, 280)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (renderer := self._renderer):
            return
        with QPainter(self.viewport()) as painter:
            renderer.paint(painter)
            if not renderer.has_tiles:
                painter.setPen(QColor(get_colours().muted))
                hint = tr("Zoom: + / −")
                fits_corner = self.fontMetrics().horizontalAdvance(hint) < renderer.cell_area.left()
                alignment = Qt.AlignmentFlag.AlignTop if fits_corner else Qt.AlignmentFlag.AlignBottom
                painter.drawText(self.viewport().rect(), alignment, hint)
            painter.setClipRect(renderer.cell_area.adjusted(-2, -2, 2, 2))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            focused_cell = self.current_cell if self.hasFocus() else None
            for cell, colour in (self._hovered_cell, get_colours().muted), (focused_cell, get_colours().text):
                if cell:
                    painter.setPen(QPen(QColor(colour), 2))
                    painter.drawRoundedRect(renderer.get_cell_rect(*cell), 4, 4)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_layout()

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        if self._renderer:
            horizontal_bar, vertical_bar = self.horizontalScrollBar(), self.verticalScrollBar()
            self._renderer.scroll_offset = QPointF(horizontal_bar.value(), vertical_bar.value())
        self.viewport().update()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            tooltip = self.get_tooltip_at(event.pos())
            QToolTip.showText(event.globalPos(), tooltip and formats.escape_html(tooltip), self)
            return True
        if event.type() == QEvent.Type.Leave:
            self._set_hovered_cell(None)
        return super().viewportEvent(event)

    def get_tooltip_at(self, point: QPoint) -> str:
        """Return the tooltip of the cell at `point` or, over a header, its unelided name."""
        if not (self.grid and self._renderer):
            return ""
        if cell := self._find_cell_at(QPointF(point)):
            return self.grid.get_tooltip(*cell)
        area, (row, column) = self._renderer.cell_area, self._renderer.map_to_cell(QPointF(point))
        if point.x() < area.left() and area.top() <= point.y() < area.bottom():
            return self.grid.row_names[min(row, len(self.grid.row_names) - 1)]
        if point.y() < area.top() and area.left() <= point.x() < area.right():
            return self.grid.column_names[min(column, len(self.grid.column_names) - 1)]
        return ""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._set_hovered_cell(self._find_cell_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if cell := self._find_cell_at(event.position()):
            self._set_current_cell(cell)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_left_button = event.button() == Qt.MouseButton.LeftButton
        if is_left_button and self._find_cell_at(event.position()) == self.current_cell:
            self.cell_activated.emit(*self.current_cell)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier and event.angleDelta().y():
            self._set_current_cell(self._find_cell_at(event.position()) or self.current_cell)
            self.zoom_by(_ZOOM_STEP ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, grid, renderer = event.key(), self.grid, self._renderer
        if grid and key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self.cell_activated.emit(*self.current_cell)
        elif grid and renderer and key in _KEY_OFFSETS:
            last_cell = np.subtract(grid.values.shape, 1)
            row, column = np.clip(np.add(self.current_cell, _KEY_OFFSETS[Qt.Key(key)]), 0, last_cell).tolist()
            self._set_current_cell((row, column))
            self._scroll_to_current_cell()
            corner = renderer.get_cell_rect(row, column).bottomRight().toPoint()
            tooltip = formats.escape_html(grid.get_tooltip(row, column))
            QToolTip.showText(self.viewport().mapToGlobal(corner), tooltip, self)
        else:
            event.ignore()

    def _update_layout(self) -> None:
        if not self.grid:
            return
        self._renderer = renderer = HeatMapRenderer(self.grid, self.viewport().size(), self.font(), self._zoom)
        self._zoom_in_action.setEnabled(renderer.cell_height < _MAX_ZOOMED_CELL_HEIGHT)
        self._zoom_out_action.setEnabled(self._zoom > 1)
        # Automatic scroll bars change the viewport size, which could toggle them endlessly.
        policy = Qt.ScrollBarPolicy
        bar_policy = policy.ScrollBarAlwaysOn if self._zoom > 1 else policy.ScrollBarAlwaysOff
        for bar, content_length, visible_length in (
            (self.horizontalScrollBar(), renderer.full_width, renderer.cell_area.width()),
            (self.verticalScrollBar(), renderer.full_height, renderer.cell_area.height()),
        ):
            bar.setRange(0, round(content_length - visible_length))
            bar.setPageStep(round(visible_length))
            bar.setSingleStep(20)
        self.setHorizontalScrollBarPolicy(bar_policy)
        self.setVerticalScrollBarPolicy(bar_policy)
        self.scrollContentsBy(0, 0)

    def _scroll_to_current_cell(self) -> None:
        if renderer := self._renderer:
            cell, area = renderer.get_cell_rect(*self.current_cell), renderer.cell_area
            dx = min(cell.left() - area.left(), 0) + max(cell.right() - area.right(), 0)
            dy = min(cell.top() - area.top(), 0) + max(cell.bottom() - area.bottom(), 0)
            self._scroll_by(QPointF(dx, dy).toPoint())

    def _scroll_by(self, offset: QPoint) -> None:
        for bar, delta in ((self.horizontalScrollBar(), offset.x()), (self.verticalScrollBar(), offset.y())):
            bar.setValue(bar.value() + delta)

    def _find_cell_at(self, point: QPointF) -> Cell | None:
        if not (self.grid and self._renderer and self._renderer.cell_area.contains(point)):
            return None
        row, column = self._renderer.map_to_cell(point)
        return min(row, len(self.grid.row_names) - 1), min(column, len(self.grid.column_names) - 1)

    def _set_current_cell(self, cell: Cell) -> None:
        self.current_cell = cell
        self.setAccessibleDescription(self.grid.get_tooltip(*cell) if self.grid else "")
        self.viewport().update()

    def _set_hovered_cell(self, cell: Cell | None) -> None:
        if cell != self._hovered_cell:
            self._hovered_cell = cell
            shapes = Qt.CursorShape
            is_link = cell and self._activate_action.isVisible()
            self.viewport().setCursor(shapes.PointingHandCursor if is_link else shapes.ArrowCursor)
            self.viewport().update()
