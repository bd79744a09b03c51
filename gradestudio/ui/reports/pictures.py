"""Rendering of a row of captioned pictures in a PDF."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QTextDocument

from gradestudio.services.reports.model import PICTURES_PER_ROW, PictureRow, ReportPicture
from gradestudio.ui.reports.canvas import CONTENT_WIDTH, Drawable, create_font
from gradestudio.ui.reports.markup import render_picture_caption

_GAP = 10
_SIDE = (CONTENT_WIDTH + _GAP) / PICTURES_PER_ROW - _GAP


def render_picture_row(row: PictureRow) -> Drawable:
    images = [QImage.fromData(picture.jpeg) for picture in row.pictures]
    sizes = [QSizeF(image.size()).scaled(_SIDE, _SIDE, Qt.AspectRatioMode.KeepAspectRatio) for image in images]
    captions, caption_top = list(map(_lay_out_caption, row.pictures)), max(size.height() for size in sizes) + 3

    def paint_row(painter: QPainter) -> None:
        for index, (image, size, caption) in enumerate(zip(images, sizes, captions, strict=True)):
            painter.save()
            painter.translate(index * (_SIDE + _GAP), 0)
            painter.drawImage(QRectF(QPointF(), size), image)
            painter.translate(0, caption_top)
            caption.drawContents(painter)
            painter.restore()

    return Drawable(round(caption_top + max(caption.size().height() for caption in captions)), paint_row)


def _lay_out_caption(picture: ReportPicture) -> QTextDocument:
    document = QTextDocument(documentMargin=0, useDesignMetrics=True, undoRedoEnabled=False)
    document.setDefaultFont(create_font(10))
    document.setHtml(f'<font color="black">{render_picture_caption(picture)}</font>')
    document.setTextWidth(_SIDE)
    return document
