"""A zoomable view of the sample's picture, or of its code if it has no picture."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.grading.picture_cache import PictureCache, SizeLimit

# A neutral grey in both themes, because the surround affects colour perception.
_SURROUND_COLOUR = "#6b6b6b"
_MAX_ZOOM = 16.0
_ALIGN_CENTRE = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class SampleViewer(QWidget):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self.setAccessibleName(tr("Picture"))
        self.setMinimumSize(240, 160)
        self.digest, self.text = "", ""
        self.picture_cache = PictureCache(session, self)
        self.picture_cache.picture_loaded.connect(lambda digest: self.update() if digest == self.digest else None)
        self.zoom = 1.0
        self._upcoming_digests: list[str] = []
        self._offset, self._drag_position = QPointF(), QPointF()

    def show_sample(self, digest: str, text: str, upcoming_digests: list[str]) -> None:
        if (digest, text) != (self.digest, self.text):
            self.zoom, self._offset = 1.0, QPointF()
            self.update()
        self.digest, self.text, self._upcoming_digests = digest, text, upcoming_digests
        self._request_pictures()

    def zoom_by(self, factor: float, anchor: QPointF | None = None) -> None:
        zoom = min(max(self.zoom * factor, 1.0), _MAX_ZOOM)
        pivot = anchor - QRectF(self.rect()).center() if anchor else QPointF()
        self._offset = pivot + (self._offset - pivot) * (zoom / self.zoom)
        self.zoom = zoom
        self.move_viewport(QPointF())
        self._request_pictures()

    def move_viewport(self, delta: QPointF) -> None:
        max_offset = (self._compute_display_size() - QSizeF(self.size())).expandedTo(QSizeF(0, 0)) / 2
        offset = self._offset + delta
        self._offset = QPointF(
            min(max(offset.x(), -max_offset.width()), max_offset.width()),
            min(max(offset.y(), -max_offset.height()), max_offset.height()),
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self.digest:
                self._paint_text(painter)
                return
            painter.fillRect(self.rect(), QColor(_SURROUND_COLOUR))
            if image := self.picture_cache.get_image(self.digest):
                target = QRectF(QPointF(), self._compute_display_size())
                target.moveCenter(QRectF(self.rect()).center() + self._offset)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
                painter.drawImage(target.toRect(), image)
            else:
                painter.setPen(QColor("white"))
                painter.drawText(self.rect(), _ALIGN_CENTRE, self.picture_cache.failures.get(self.digest, ""))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._request_pictures()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(1.25 ** (event.angleDelta().y() / 120), event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom_by(3 if self.zoom == 1 else 0, event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._drag_position = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.move_viewport(event.position() - self._drag_position)
        self._drag_position = event.position()

    def _compute_display_size(self) -> QSizeF:
        image = self.picture_cache.get_image(self.digest)
        size = QSizeF(image.size() if image else self.size())
        return size.scaled(QSizeF(self.size()), Qt.AspectRatioMode.KeepAspectRatio) * self.zoom

    def _request_pictures(self) -> None:
        pixels = self.size() * self.devicePixelRatioF()
        size_limit: SizeLimit = (pixels.width(), pixels.height())
        full_size_digest = self.digest if self.zoom > 1 else ""
        self.picture_cache.request_pictures(
            [(digest, None if digest == full_size_digest else size_limit) for digest in self._upcoming_digests]
        )

    def _paint_text(self, painter: QPainter) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(get_colours().border))
        painter.setBrush(QColor(get_colours().surface))
        painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
        font = self.font()
        font.setPixelSize(max(20, min(self.height() // 4, self.width() // (len(self.text) + 1))))
        font.setBold(True)
        painter.setFont(font)
        painter.setPen(QColor(get_colours().text))
        painter.drawText(self.rect().adjusted(30, 0, -30, 0), _ALIGN_CENTRE, self.text)
