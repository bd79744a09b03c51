"""A scroll area for forms, whose width depends on the language."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QScrollArea


class VerticalScrollArea(QScrollArea):
    """Scrolls only vertically: its minimum width is that of its content, and at least `min_width` pixels."""

    def __init__(self, min_width: int = 0) -> None:
        super().__init__(widgetResizable=True)
        self._min_width = min_width
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def minimumSizeHint(self) -> QSize:
        size = super().minimumSizeHint()
        if content := self.widget():
            content_width = content.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
            size.setWidth(max(content_width, self._min_width))
        return size

    def sizeHint(self) -> QSize:
        return QSize(self.minimumSizeHint().width(), super().sizeHint().height())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)
