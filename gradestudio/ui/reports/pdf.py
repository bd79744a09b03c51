"""Rendering of a report as an A4 PDF with embedded fonts."""

import re
import unicodedata

from PySide6.QtCore import QBuffer, QIODevice, QLineF, QMarginsF, QRectF
from PySide6.QtGui import QColor, QPageSize, QPainter, QPdfWriter, QPen

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.core.version import VERSION
from gradestudio.services.reports.model import Report, ReportSection
from gradestudio.ui.core.theme import LIGHT_SCHEME
from gradestudio.ui.reports.canvas import CONTENT_WIDTH, DPI, Align, create_font, draw_text
from gradestudio.ui.reports.markup import replace_control_characters
from gradestudio.ui.reports.pagination import CONTENT_HEIGHT, paginate_report

_LEFT_MARGIN, _TOP_MARGIN = 57, 76
_CHARACTER_MAP = re.compile(rb"(?<=beginbfrange\n)[<>\[\]0-9A-F \n]+(?=endbfrange)")
_DESTINATION_CODES = re.compile(rb"\[[^\]]*\]")
_KANGXI_RADICALS = "".join(map(chr, range(0x2F00, 0x2FD6)))
_SHARED_GLYPHS = str.maketrans("\t" + _KANGXI_RADICALS, " " + unicodedata.normalize("NFKC", _KANGXI_RADICALS))
"""Maps a code point to the common character that has the same glyph in many fonts."""
_SHARED_GLYPHS |= str.maketrans(  # These have no compatibility decomposition to that character.
    "⺂⺃⺅⺉⺎⺏⺐⺒⺓⺔⺕⺖⺘⺙⺛⺞⺠⺡⺣⺤⺦⺨⺫⺭⺯⺰⺱⺹⺺⺾⺿⻂⻃⻄⻅⻆⻈"
    "⻉⻋⻌⻍⻎⻐⻑⻒⻓⻔⻖⻘⻙⻚⻛⻜⻝⻟⻠⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲⼾㬵",
    "乛乚亻刂兀尣尢巳幺彑彐忄扌攵旡歺民氵灬爫丬犭罒礻糹纟罓耂肀艹艹衤覀西见角讠"
    "贝车辶辶辶钅長镸长门阝青韦页风飞食飠饣马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀户胶",
)


def render_pdf(report: Report, context: TaskContext) -> bytes:
    pages = paginate_report(report, context.create_subtask(0, 0.5))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(DPI)
    writer.setTitle(replace_control_characters(report.title))
    writer.setCreator(f"GradeStudio {VERSION}")
    with QPainter(writer) as painter:
        painter.translate(_LEFT_MARGIN, _TOP_MARGIN)
        for index, (section, page) in enumerate(pages):
            context.report_progress(0.5 + 0.5 * index / len(pages))
            if index:
                writer.newPage()
            for top, drawable in page:
                painter.save()
                painter.translate(0, top)
                drawable.paint(painter)
                painter.restore()
            page_label = tr("Page {page} of {pages}", page=index + 1, pages=len(pages))
            _draw_header_and_footer(painter, report, section, page_label)
    return normalize_character_maps(bytes(buffer.data().data()))


def normalize_character_maps(pdf: bytes) -> bytes:
    """Return `pdf` with the common characters in its ToUnicode maps, and with all byte offsets unchanged.

    Qt maps a glyph to the lowest code point that has it: a space to a tab, and in Noto Sans CJK the ideograph U+4E00
    to the radical U+2F00. A text search does not match those.
    """

    def replace_code(match: re.Match[bytes]) -> bytes:
        code = int(match[1], 16)
        return b"<%04X>" % _SHARED_GLYPHS.get(code, code)

    def replace_codes(match: re.Match[bytes]) -> bytes:
        return re.sub(rb"<([0-9A-F]{4})>", replace_code, match[0])

    return _CHARACTER_MAP.sub(lambda match: _DESTINATION_CODES.sub(replace_codes, match[0]), pdf)


def _draw_header_and_footer(painter: QPainter, report: Report, section: ReportSection, page_label: str) -> None:
    """Draw the header and footer, which identify a page that is read in isolation."""
    header_rect, footer_rect = QRectF(0, -42, CONTENT_WIDTH, 18), QRectF(0, CONTENT_HEIGHT + 18, CONTENT_WIDTH, 18)
    painter.setPen(QPen(QColor(LIGHT_SCHEME.accent), 1.5))
    painter.drawLine(QLineF(header_rect.bottomLeft(), header_rect.bottomRight()))
    painter.setPen(QPen(QColor(LIGHT_SCHEME.border), 0.7))
    painter.drawLine(QLineF(footer_rect.topLeft(), footer_rect.topRight()))
    painter.setFont(create_font(10))
    header_text = " · ".join(filter(None, (report.project, section.title, section.subject)))
    draw_text(painter, header_rect.adjusted(0, 0, -240, 0), header_text, colour=LIGHT_SCHEME.muted)
    draw_text(painter, footer_rect, f"GradeStudio {VERSION} · {report.created_at}", colour=LIGHT_SCHEME.muted)
    draw_text(painter, footer_rect, page_label, Align.AlignRight, LIGHT_SCHEME.muted)
    painter.setFont(create_font(10, bold=True))
    stamps = " · ".join(stamp.label.upper() for stamp in section.stamps)
    stamp_rect = header_rect.adjusted(CONTENT_WIDTH - 230, 0, 0, 0)
    draw_text(painter, stamp_rect, stamps, Align.AlignRight, LIGHT_SCHEME.danger)
