"""Keeps the main window, with its frame and status bar, inside the available area of the screen."""

from PySide6.QtCore import QByteArray, QEvent, QMargins, QSettings, QSize, Qt
from PySide6.QtWidgets import QScrollArea, QWidget

_PREFERRED_SIZE = QSize(1366, 768)
# Upper bounds for the title bar and borders, which the window manager reports only after the window is shown.
_FRAME_MARGINS = QMargins(8, 40, 8, 8)


def restore_window_geometry(window: QWidget) -> None:
    """Apply the saved geometry or else the preferred size; maximize `window` if its frame would not fit."""
    geometry = QSettings().value("geometry")
    if not (isinstance(geometry, QByteArray) and window.restoreGeometry(geometry)):
        window.resize(_PREFERRED_SIZE)
    client_area = window.screen().availableGeometry().marginsRemoved(_FRAME_MARGINS)
    size = window.size().boundedTo(client_area.size())
    if size != window.size() and not (window.isMaximized() or window.isFullScreen()):
        window.setGeometry(client_area.x(), client_area.y(), size.width(), size.height())
        window.setWindowState(Qt.WindowState.WindowMaximized)


def save_window_geometry(window: QWidget) -> None:
    QSettings().setValue("geometry", window.saveGeometry())


class PageViewport(QScrollArea):
    """Fills itself with `content`, and scrolls only below its minimum size, so that no page can enlarge the window.

    `widgetResizable` is not used, because it gives content with wrapped text its preferred height, not its minimum.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content = content
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._content.resize(self.viewport().size().expandedTo(self._content.minimumSizeHint()))
        return super().viewportEvent(event)
