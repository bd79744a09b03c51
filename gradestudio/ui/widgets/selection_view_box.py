"""A plot's view box in which the mouse selects points."""

from typing import Any

import pyqtgraph as pg
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent, MouseDragEvent
from PySide6.QtCore import QPointF, Qt, Signal

from gradestudio.services.samples.scatter import ViewBounds

_CLICK_RADIUS = 8


class SelectableMarkers(pg.ScatterPlotItem):  # type: ignore[misc]
    """Markers that pass clicks on to the `SelectionViewBox`. The base class consumes a click on a marker."""

    def mouseClickEvent(self, event: MouseClickEvent) -> None:
        event.ignore()


class SelectionViewBox(pg.ViewBox):  # type: ignore[misc]
    """A view box in which the left button selects (Shift or Ctrl adds) and the middle one pans."""

    region_selected = Signal(object, bool, bool)
    """Arguments: the `ViewBounds`, whether it was a click, whether it adds to the selection."""

    def __init__(self) -> None:
        super().__init__(enableMenu=False)

    def mouseDragEvent(self, event: MouseDragEvent, axis: int | None = None) -> None:
        if event.button() != Qt.MouseButton.LeftButton or axis is not None:
            super().mouseDragEvent(event, axis)
            return
        event.accept()
        self.updateScaleBox(event.buttonDownPos(), event.pos())
        if event.isFinish():
            self.rbScaleBox.hide()
            self._emit_region(event.buttonDownPos(), event.pos(), False, event)

    def mouseClickEvent(self, event: MouseClickEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            event.accept()
            radius = QPointF(_CLICK_RADIUS, _CLICK_RADIUS)
            self._emit_region(event.pos() - radius, event.pos() + radius, True, event)

    def _emit_region(self, start: QPointF, end: QPointF, is_click: bool, event: Any) -> None:
        a, b = self.mapToView(start), self.mapToView(end)
        bounds = ViewBounds(*sorted((a.x(), b.x())), *sorted((a.y(), b.y())))
        self.region_selected.emit(bounds, is_click, event.modifiers() != Qt.KeyboardModifier.NoModifier)
