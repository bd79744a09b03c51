"""Pagination of a report's blocks.

`QTextDocument`'s own pagination separates headings from their text and splits table rows.
"""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QPainter, QTextDocument, QTextTable

from gradestudio.core.tasks import TaskContext
from gradestudio.services.reports.model import (
    ChartBlock,
    HeadingBlock,
    Report,
    ReportBlock,
    ReportSection,
    TableBlock,
    TextBlock,
)
from gradestudio.ui.reports.canvas import CONTENT_WIDTH, Drawable, create_font, measure_text_width
from gradestudio.ui.reports.charts import render_chart
from gradestudio.ui.reports.markup import load_style_sheet, render_block, render_table, render_title

CONTENT_HEIGHT = 975
"""Height of a page's content area in pixels."""

_GAP, _GAP_BEFORE_HEADING, _GAP_BEFORE_NOTE = 12, 24, 6
_MAX_SHARED_HEIGHT = 0.35 * CONTENT_HEIGHT
_MIN_ROWS_AT_BREAK = 4
"""Minimum number of table rows on either side of a page break."""
_CELL_PADDING = 15
_MIN_TEXT_WIDTH, _MAX_WORD_WIDTH = 70, 220


class PageItem(NamedTuple):
    top: float
    drawable: Drawable


class _Paginator:
    def __init__(self, first_page: Sequence[PageItem]) -> None:
        self.pages: list[list[PageItem]] = [list(first_page)]
        self._pending: list[tuple[int, Drawable]] = []
        """`(gap above, drawable)` pairs that must be on the same page as the next item."""
        self._used_height = _measure_used_height(first_page)

    @property
    def remaining_height(self) -> float:
        return CONTENT_HEIGHT - self._used_height - sum(gap + item.height for gap, item in self._pending)

    def keep_with_next(self, drawable: Drawable, gap: int) -> None:
        self._pending.append((gap, drawable))

    def add_item(self, drawable: Drawable, gap: int) -> None:
        self.keep_with_next(drawable, gap)
        if self.remaining_height < 0:
            self.start_new_page()
        pending, self._pending = self._pending, []
        for gap_above, item in pending:
            if self._used_height + gap_above + item.height > CONTENT_HEIGHT:
                self.start_new_page()
            top = self._used_height + gap_above if self.pages[-1] else 0
            self.pages[-1].append(PageItem(top, item))
            self._used_height = top + item.height

    def start_new_page(self) -> None:
        if self.pages[-1]:
            self.pages.append([])
            self._used_height = 0


def _measure_used_height(page: Sequence[PageItem]) -> float:
    return page[-1].top + page[-1].drawable.height if page else 0.0


def paginate_report(report: Report, context: TaskContext) -> list[tuple[ReportSection, list[PageItem]]]:
    """Return each page with the section that its header names.

    A section starts a new page, unless the previous one ends with a short remainder and has the same stamps.
    """
    pages: list[tuple[ReportSection, list[PageItem]]] = []
    for index, section in enumerate(report.sections):
        context.report_progress(index / len(report.sections))
        last_section, last_page = pages[-1] if len(pages) > 1 else (None, [])
        has_same_stamps = last_section is not None and tuple(last_section.stamps) == tuple(section.stamps)
        if has_same_stamps and not section.is_standalone and _measure_used_height(last_page) <= _MAX_SHARED_HEIGHT:
            shared_page, *new_pages = _paginate_section(report, section, last_page)
            pages[-1] = pages[-1][0], shared_page
        else:
            new_pages = _paginate_section(report, section, [])
        pages += [(section, page) for page in new_pages]
    return pages


def _paginate_section(report: Report, section: ReportSection, first_page: Sequence[PageItem]) -> list[list[PageItem]]:
    paginator = _Paginator(first_page)
    paginator.add_item(_lay_out_html(render_title(report, section)), 2 * _GAP_BEFORE_HEADING)
    blocks = list(section.iter_blocks())
    for previous_block, block, next_block in zip([None, *blocks], blocks, [*blocks[1:], None], strict=False):
        has_note = _is_note(next_block) and not _is_note(block)
        gap = _GAP_BEFORE_NOTE if _is_note(block) else _GAP
        if isinstance(block, TableBlock):
            drawable = _split_table(paginator, block)
        elif isinstance(block, ChartBlock):
            if block.title:
                paginator.keep_with_next(_lay_out_html(render_block(block)), _GAP + 4)
            drawable, gap = render_chart(block), _GAP_BEFORE_NOTE if block.title else _GAP
        else:
            drawable = _lay_out_html(render_block(block))
        if isinstance(block, HeadingBlock):
            paginator.keep_with_next(drawable, _GAP_BEFORE_HEADING)
        elif has_note or (isinstance(previous_block, HeadingBlock) and _is_introduction(block, next_block)):
            paginator.keep_with_next(drawable, gap)
        else:
            paginator.add_item(drawable, gap)
    return paginator.pages


def _is_note(block: ReportBlock | None) -> bool:
    return isinstance(block, TextBlock) and block.style == "note"


def _is_introduction(block: ReportBlock, next_block: ReportBlock | None) -> bool:
    """Return whether `block` is text that introduces the following chart or table."""
    return isinstance(block, TextBlock) and isinstance(next_block, ChartBlock | TableBlock)


def _split_table(paginator: _Paginator, table: TableBlock) -> Drawable:
    """Add all pages of `table` but the last, each with the header, and return the last."""
    widths, row_count = _compute_column_widths(table), len(table.rows)
    full_document = _create_document(render_table(table, range(row_count), widths))
    tops = _measure_row_tops(full_document)
    header_height, first = tops[0], 0
    while True:
        available_height = paginator.remaining_height - _GAP - header_height - 2
        end = bisect_right(tops, tops[first] + available_height) - 1
        if end >= row_count:
            break
        end = min(end, row_count - _MIN_ROWS_AT_BREAK)
        if end - first < _MIN_ROWS_AT_BREAK and paginator.pages[-1]:
            paginator.start_new_page()
            continue
        if end <= first:
            end = first + 1
        if end >= row_count:
            break
        paginator.add_item(_lay_out_html(render_table(table, range(first, end), widths)), _GAP)
        paginator.start_new_page()
        first = end
    return _lay_out_html(render_table(table, range(first, row_count), widths)) if first else _to_drawable(full_document)


def _measure_row_tops(document: QTextDocument) -> list[float]:
    """Return the top of each row below the header, followed by the table's bottom."""
    (table,) = document.rootFrame().childFrames()
    assert isinstance(table, QTextTable), f"expected a table frame, got {type(table).__name__}"
    layout = document.documentLayout()
    tops = [
        layout.blockBoundingRect(table.cellAt(row, 0).firstCursorPosition().block()).top()
        for row in range(1, table.rows())
    ]
    return [*tops, document.size().height()]


def _compute_column_widths(table: TableBlock) -> list[float]:
    """Return the column widths as fractions. Numbers never wrap; the widest text wraps first."""
    value_widths, word_widths, cell_widths, max_widths = [], [], [], []
    for column, (title, is_numeric) in enumerate(zip(table.titles, table.is_numeric, strict=True)):
        cells = {(row[column], index in table.bold_rows) for index, row in enumerate(table.rows)}
        cell_width = max((measure_text_width(text, bold) for text, bold in cells), default=0)
        words = {
            (word, bold) for text, bold in ((title, True), *(() if is_numeric else cells)) for word in text.split()
        }
        word_width = max((measure_text_width(word, bold) for word, bold in words), default=0)
        value_widths.append(cell_width if is_numeric else min(cell_width, _MIN_TEXT_WIDTH))
        word_widths.append(word_width)
        cell_widths.append(cell_width + _CELL_PADDING)
        max_widths.append(max(cell_width, measure_text_width(title, True)) + _CELL_PADDING)
    # A text search misses a word that is broken, so words break only if the table would otherwise not fit.
    for max_word_width in range(_MAX_WORD_WIDTH, _MIN_TEXT_WIDTH - 1, -10):
        pairs = zip(value_widths, word_widths, strict=True)
        min_widths = [max(value, min(word, max_word_width)) + _CELL_PADDING for value, word in pairs]
        if sum(min_widths) <= CONTENT_WIDTH:
            break
    widths = _expand_widths(min_widths, cell_widths)  # A title wraps before a cell does.
    if all(width >= cell_width for width, cell_width in zip(widths, cell_widths, strict=True)):
        widths = _expand_widths(widths, max_widths)
    extra_width = max(CONTENT_WIDTH - sum(widths), 0) / len(widths)
    return [(width + extra_width) / max(sum(widths), CONTENT_WIDTH) for width in widths]


def _expand_widths(min_widths: Sequence[float], max_widths: Sequence[float]) -> list[float]:
    """Widen the narrowest columns, each up to its `max_widths` entry, until the page is full."""
    widths = list(min_widths)
    for level in range(0, CONTENT_WIDTH, 2):
        candidate_widths = [max(low, min(level, high)) for low, high in zip(min_widths, max_widths, strict=True)]
        if sum(candidate_widths) > CONTENT_WIDTH:
            break
        widths = candidate_widths
    return widths


@cache
def _load_report_style() -> str:
    return load_style_sheet("report")


def _create_document(html: str) -> QTextDocument:
    document = QTextDocument(documentMargin=0, useDesignMetrics=True, undoRedoEnabled=False)
    document.setDefaultFont(create_font(13))
    document.setDefaultStyleSheet(_load_report_style())
    document.setHtml(f"<body>{html}</body>")
    document.setTextWidth(CONTENT_WIDTH)
    return document


def _to_drawable(document: QTextDocument) -> Drawable:
    def paint_document(painter: QPainter) -> None:
        document.drawContents(painter)

    return Drawable(round(document.size().height()), paint_document)


def _lay_out_html(html: str) -> Drawable:
    return _to_drawable(_create_document(html))
