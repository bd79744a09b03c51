"""A widget that displays an image, scaled to fit."""

import numpy as np
from PIL import Image
from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import Array
from gradestudio.ui.widgets.plot import add_image_export_actions


def convert_to_qimage(picture: Image.Image | Array) -> QImage:
    """Return a copy of the 8-bit RGB `picture`. This may run on any thread."""
    pixels = np.ascontiguousarray(picture)
    height, width = pixels.shape[:2]
    return QImage(pixels.data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()


class ImageView(QWidget):
    def __init__(self, accessible_name: str) -> None:
        super().__init__()
        self.image = QImage()
        self.setAccessibleName(accessible_name)
        add_image_export_actions(self)

    def set_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(180, 140)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        area = QRect(self.rect())
        area.setSize(self.image.size().scaled(self.size(), Qt.AspectRatioMode.KeepAspectRatio))
        area.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, self.image)
