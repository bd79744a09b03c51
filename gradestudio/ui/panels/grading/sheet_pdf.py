"""PDF output of serving sheets and code keys. Text is drawn directly, never parsed as markup."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path

from PySide6.QtCore import QLocale, QMarginsF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPageLayout, QPageSize, QPainter, QPdfWriter, QPen

from gradestudio.core.errors import UserError
from gradestudio.core.files import write_atomically
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.rounds.progress import PrintSheet
from gradestudio.ui.core.elision import elide_to_width
from gradestudio.ui.panels.grading.qr_code import create_qr_image

# In points.
_HEADER_HEIGHT, _ROW_HEIGHT, _PADDING, _GUTTER, _MIN_COLUMN_WIDTH = 62, 21, 12, 22, 44
_QR_CODE_SIDE = 130
_ALIGN_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_ALIGN_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def get_page_size() -> QPageSize.PageSizeId:
    is_us = QLocale().territory() == QLocale.Country.UnitedStates
    return QPageSize.PageSizeId.Letter if is_us else QPageSize.PageSizeId.A4


@contextmanager
def open_pdf_painter(path: Path, margins: QMarginsF) -> Iterator[tuple[QPdfWriter, QPainter]]:
    """Yield a writer and its painter, in points, that atomically write `path`. `margins` are in millimetres."""
    with write_atomically(path) as temporary_path:
        writer = QPdfWriter(str(temporary_path))
        writer.setCreator("GradeStudio")
        writer.setResolution(72)
        writer.setPageSize(get_page_size())
        writer.setPageMargins(margins, QPageLayout.Unit.Millimeter)
        with QPainter(writer) as painter:
            if not painter.isActive():
                raise UserError(tr("The PDF file could not be written."))
            yield writer, painter


def write_sheets(path: Path, sheets: Sequence[PrintSheet], context: TaskContext) -> None:
    with open_pdf_painter(path, QMarginsF(18, 16, 18, 16)) as (writer, painter):
        width = writer.width()
        for index, sheet in enumerate(sheets):
            top = _HEADER_HEIGHT + (_QR_CODE_SIDE if sheet.link else 0)
            rows_per_block = (writer.height() - top) // _ROW_HEIGHT - 1
            widths = _measure_column_widths(painter, sheet, width)
            block_count = max(1, int((width + _GUTTER) // (sum(widths) + _GUTTER)))
            pitch = (width + _GUTTER) / block_count
            widths = [column_width * (pitch - _GUTTER) / sum(widths) for column_width in widths]
            starts = range(0, len(sheet.rows) or 1, rows_per_block * block_count)
            for page, start in enumerate(starts):
                context.report_progress((index + page / len(starts)) / len(sheets))
                if index or page:
                    writer.newPage()
                _paint_header(painter, sheet, width, f"{page + 1} / {len(starts)}")
                for block in range(block_count):
                    if rows := sheet.rows[start + block * rows_per_block : start + (block + 1) * rows_per_block]:
                        _paint_table(painter, block * pitch, top, widths, sheet.headings, rows)


def set_font(painter: QPainter, size: int, is_bold: bool = False) -> None:
    font = QFont()
    font.setPixelSize(size)
    font.setBold(is_bold)
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    painter.setFont(font)


def _measure_column_widths(painter: QPainter, sheet: PrintSheet, page_width: int) -> list[float]:
    set_font(painter, 11, True)
    measure_text = painter.fontMetrics().horizontalAdvance
    text_widths = (
        max(map(measure_text, [heading, *sorted(set(texts), key=len)[-20:]]))
        for heading, *texts in zip(sheet.headings, *sheet.rows, strict=True)
    )
    return [min(max(column_width + _PADDING, _MIN_COLUMN_WIDTH), 0.7 * page_width) for column_width in text_widths]


def _paint_text(painter: QPainter, rect: QRectF, text: str) -> None:
    elided_text = elide_to_width(text, painter.fontMetrics(), int(rect.width()))
    painter.drawText(rect, _ALIGN_LEFT | Qt.TextFlag.TextSingleLine, elided_text)


def _paint_header(painter: QPainter, sheet: PrintSheet, width: int, page: str) -> None:
    painter.setPen(QColor("black"))
    set_font(painter, 18, True)
    _paint_text(painter, QRectF(0, 0, width, 28), sheet.title)
    set_font(painter, 11)
    _paint_text(painter, QRectF(0, 28, width - 70, _ROW_HEIGHT), sheet.subtitle)
    painter.drawText(QRectF(0, 28, width, _ROW_HEIGHT), _ALIGN_RIGHT, page)
    if sheet.link:
        top, side = _HEADER_HEIGHT - 8, _QR_CODE_SIDE
        painter.drawImage(QRectF(0, top, side, side), create_qr_image(sheet.link, module_pixels=12))
        text = tr("Scan the code or open the link to grade. It is yours alone.")
        flags = _ALIGN_LEFT | Qt.TextFlag.TextWordWrap
        painter.drawText(QRectF(side + 8, top, width - side - 8, side), flags, f"{text}\n\n{sheet.link}")


def _paint_table(
    painter: QPainter,
    left: float,
    table_top: int,
    widths: list[float],
    headings: tuple[str, ...],
    rows: list[tuple[str, ...]],
) -> None:
    *edges, right = accumulate(widths, initial=left)
    for row_index, cells in enumerate([headings, *rows]):
        top = table_top + row_index * _ROW_HEIGHT
        set_font(painter, 11, row_index == 0)
        painter.setPen(QColor("black"))
        for edge, width, text in zip(edges, widths, cells, strict=True):
            _paint_text(painter, QRectF(edge + 2, top, width - 2, _ROW_HEIGHT), text)
        painter.setPen(QPen(QColor("black" if row_index == 0 else "#b0b0b0"), 0.5))
        painter.drawLine(round(left), top + _ROW_HEIGHT, round(right), top + _ROW_HEIGHT)
