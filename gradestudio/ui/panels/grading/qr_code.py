"""QR codes, on the screen and on paper. They are black on white in every theme, as scanners expect."""

import numpy as np
import segno
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradestudio.core.i18n import tr

_QUIET_ZONE_MODULES = 4


def create_qr_image(text: str, module_pixels: int = 1) -> QImage:
    """Return the QR code of `text`, including its quiet zone."""
    modules = np.pad(np.array(segno.make_qr(text, error="m").matrix, bool), _QUIET_ZONE_MODULES)
    pixels = np.where(modules, 0, 255).astype(np.uint8).repeat(module_pixels, 0).repeat(module_pixels, 1)
    side = len(pixels)
    return QImage(pixels.tobytes(), side, side, side, QImage.Format.Format_Grayscale8).copy()


class QrCodeWidget(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.text, self._image = "", QImage()
        self.setAccessibleName(tr("QR code of the link"))
        self.setMinimumSize(200, 200)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def set_text(self, text: str) -> None:
        if text != self.text:
            self.text, self._image = text, create_qr_image(text) if text else QImage()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if module_count := self._image.width():
            side = min(self.width(), self.height()) // module_count * module_count
            with QPainter(self) as painter:
                painter.drawImage(
                    QRectF((self.width() - side) // 2, (self.height() - side) // 2, side, side), self._image
                )
