"""A widget that paints a `Diagram`."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.sensory.diagrams import Diagram
from gradestudio.ui.reports.diagram import DiagramRenderer
from gradestudio.ui.widgets.plot import add_image_export_actions

_REPAINT_DELAY_MS = 30


class DiagramWidget(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.diagram: Diagram | None = None
        self.setAccessibleName(tr("Profile plot"))
        self.setMinimumSize(300, 220)
        add_image_export_actions(self, self._paint_diagram)

    def show_diagram(self, diagram: Diagram) -> None:
        self.diagram = diagram
        self.setAccessibleName(diagram.title)
        self.setAccessibleDescription(diagram.note)
        # Repaint in a later event loop iteration than the table beside it, so that their costs do not add up.
        QTimer.singleShot(_REPAINT_DELAY_MS, self, self.update)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint_diagram(painter)

    def _paint_diagram(self, painter: QPainter) -> None:
        if self.diagram:
            painter.setFont(self.font())
            DiagramRenderer(painter, QRectF(self.rect()), self.diagram).paint()
