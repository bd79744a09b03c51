"""PDF output of cup labels, on the common label sheets of 3 x 7 (A4) or 3 x 10 (US Letter)."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QMarginsF, QRectF, Qt
from PySide6.QtGui import QPageSize, QPainter

from gradestudio.core.tasks import TaskContext
from gradestudio.services.rounds.progress import CupLabel
from gradestudio.ui.core.elision import elide_to_width
from gradestudio.ui.panels.grading.sheet_pdf import get_page_size, open_pdf_painter, set_font

_POINTS_PER_MILLIMETRE = 72 / 25.4
_COLUMN_COUNT, _PADDING, _CAPTION_HEIGHT = 3, 8, 12  # lengths in points


class _LabelLayout(NamedTuple):
    """A label sheet whose grid is centred on the page. Lengths are in millimetres."""

    width: float
    height: float
    column_pitch: float
    row_count: int


_LAYOUTS = {
    QPageSize.PageSizeId.A4: _LabelLayout(63.5, 38.1, 66.04, 7),  # Avery L7160
    QPageSize.PageSizeId.Letter: _LabelLayout(66.675, 25.4, 69.85, 10),  # Avery 5160
}


def write_labels(path: Path, labels: Sequence[CupLabel], context: TaskContext) -> None:
    layout, page_rect = _LAYOUTS[get_page_size()], QPageSize(get_page_size()).rect(QPageSize.Unit.Point)
    width, height, pitch = (length * _POINTS_PER_MILLIMETRE for length in layout[:3])
    left = (page_rect.width() - (_COLUMN_COUNT - 1) * pitch - width) / 2
    top = (page_rect.height() - layout.row_count * height) / 2
    with open_pdf_painter(path, QMarginsF()) as (writer, painter):
        for index, label in enumerate(labels):
            row, column = divmod(index % (layout.row_count * _COLUMN_COUNT), _COLUMN_COUNT)
            if index and not (row or column):
                context.report_progress(index / len(labels))
                writer.newPage()
            _paint_label(painter, QRectF(left + column * pitch, top + row * height, width, height), label)


def _paint_label(painter: QPainter, rect: QRectF, label: CupLabel) -> None:
    rect = rect.adjusted(_PADDING, _PADDING, -_PADDING, -_PADDING)
    code_rect = rect.adjusted(0, 0, 0, -_CAPTION_HEIGHT)
    set_font(painter, int(min(0.8 * code_rect.height(), 1.3 * code_rect.width() / len(label.code))), is_bold=True)
    painter.drawText(code_rect, Qt.AlignmentFlag.AlignCenter, label.code)
    set_font(painter, 8)
    caption = elide_to_width(label.caption, painter.fontMetrics(), int(rect.width()))
    painter.drawText(rect, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, caption)
