"""A photo or camera frame with the outline and grade of each object drawn over it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import Array, Ints
from gradestudio.core.i18n import tr
from gradestudio.services.models.card import ModelCard
from gradestudio.services.pictures.tray_grading import abbreviate_grade_names
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, choose_text_colour, compute_grade_colours, get_colours
from gradestudio.ui.widgets.image_view import convert_to_qimage
from gradestudio.ui.widgets.plot import add_image_export_actions

_UNGRADED_OUTLINE_COLOUR = "#00b8d9"


class TrayOverlayWidget(QWidget):
    """The picture and the objects are set separately, so that a live view can keep the latest grades."""

    object_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.polygons: list[QPolygonF] = []
        self.labels: list[str] = []
        self._cut_polygons: list[QPolygonF] = []
        self._colours: list[QColor] = []
        self.current_index = -1
        self.setAccessibleName(tr("Objects on the tray"))
        add_image_export_actions(self)

    def show_picture(self, rgb: Array | None) -> None:
        self.image = QImage() if rgb is None else convert_to_qimage(rgb)
        self.update()

    def show_objects(
        self, outlines: Sequence[Array], cut_outlines: Sequence[Array], grading: tuple[ModelCard, Ints] | None = None
    ) -> None:
        """Draw `outlines`, in the picture's pixels. `grading` has a grade index for each, or -1 if it is withheld."""
        self.polygons, self._cut_polygons = [*map(_build_polygon, outlines)], [*map(_build_polygon, cut_outlines)]
        self._colours, self.labels = [QColor(_UNGRADED_OUTLINE_COLOUR)] * len(outlines), [""] * len(outlines)
        if grading:
            card, grades = grading
            colours = [*compute_grade_colours(len(card.grades), card.ordered), QColor(NO_GRADE_COLOUR)]
            labels, indices = [*abbreviate_grade_names(card.grades), "?"], grades[: len(outlines)]
            self._colours, self.labels = [colours[i] for i in indices], [labels[i] for i in indices]
        self.highlight_object(-1)

    def highlight_object(self, index: int) -> None:
        self.current_index = index
        self.update()

    def get_transform(self) -> QTransform:
        """Return the mapping from the picture's pixels to the widget's."""
        width, height = max(1, self.image.width()), max(1, self.image.height())
        scale = min(self.width() / width, self.height() / height)
        return QTransform(scale, 0, 0, scale, (self.width() - scale * width) / 2, (self.height() - scale * height) / 2)

    def sizeHint(self) -> QSize:
        return QSize(480, 320)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = self.get_transform().inverted()[0].map(event.position())
        for index, polygon in enumerate(self.polygons):
            if polygon.containsPoint(point, Qt.FillRule.OddEvenFill):
                self.object_clicked.emit(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        transform = self.get_transform()
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(transform.mapRect(QRectF(self.image.rect())), self.image)
            painter.setPen(QPen(QColor(NO_GRADE_COLOUR), 1.5, Qt.PenStyle.DashLine))
            for polygon in self._cut_polygons:
                painter.drawPolygon(transform.map(polygon))
            for polygon, colour, label in zip(self.polygons, self._colours, self.labels, strict=True):
                _paint_object(painter, transform.map(polygon), colour, label)
            if 0 <= self.current_index < len(self.polygons):
                painter.setBrush(Qt.BrushStyle.NoBrush)
                box = transform.map(self.polygons[self.current_index]).boundingRect().adjusted(-5, -5, 5, 5)
                for pen_colour, pen_width in ("white", 5), (get_colours().accent, 2.5):
                    painter.setPen(QPen(QColor(pen_colour), pen_width))
                    painter.drawRoundedRect(box, 4, 4)


def _build_polygon(outline: Array) -> QPolygonF:
    return QPolygonF([QPointF(x + 0.5, y + 0.5) for x, y in outline[:: 1 + len(outline) // 48].tolist()])


def _paint_object(painter: QPainter, polygon: QPolygonF, colour: QColor, label: str) -> None:
    painter.setPen(QPen(colour, 2 if label else 1.2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawPolygon(polygon)
    if not label:
        return
    box, font = polygon.boundingRect(), painter.font()
    font.setPixelSize(round(min(max((box.width() + box.height()) / 7, 9), 28)))
    painter.setFont(font)
    metrics = painter.fontMetrics()
    badge = QRectF(0, 0, max(metrics.horizontalAdvance(label) + 4, font.pixelSize() + 2), font.pixelSize() + 2)
    badge.moveCenter(box.center())
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(badge, 4, 4)
    painter.setPen(choose_text_colour(colour))
    painter.drawText(badge, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, label)
