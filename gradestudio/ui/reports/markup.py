"""Report blocks as HTML for both browsers and `QTextDocument`. All text is escaped here."""

import html
import re
from collections.abc import Sequence
from dataclasses import asdict
from importlib.resources import files
from string import Template

from gradestudio.core.i18n import tr
from gradestudio.services.reports.model import (
    CalloutBlock,
    ChartBlock,
    HeadingBlock,
    KeyValueBlock,
    Report,
    ReportBlock,
    ReportPicture,
    ReportSection,
    TableBlock,
    TextBlock,
    TilesBlock,
)
from gradestudio.ui.core.theme import LIGHT_SCHEME

_MAX_CELL_LENGTH = 1500  # so that a row always fits a page
_CONTROL_CHARACTERS = re.compile(
    "[\x00-\x1f\x7f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufdd0-\ufdef\ufffc\ufffe\uffff]"
)


def replace_control_characters(text: str) -> str:
    """Replace characters that would break a line, an SVG's XML or the text direction."""
    return _CONTROL_CHARACTERS.sub(" ", text)


def escape_text(text: str) -> str:
    return html.escape(replace_control_characters(text))


def load_style_sheet(name: str) -> str:
    sheet = (files("gradestudio.resources") / f"styles/{name}.css").read_text("utf-8")
    return Template(sheet).substitute(asdict(LIGHT_SCHEME))


def render_title(report: Report, section: ReportSection) -> str:
    title = f"{section.title}: {section.subject}" if section.subject else section.title
    byline = tr("Project {project} · Made {time}", project=report.project, time=report.created_at)
    return f'<h1>{escape_text(title)}</h1><p class="byline">{escape_text(byline)}</p>'


def render_block(block: ReportBlock) -> str:
    """Return the HTML of `block`; for a chart, only its caption."""
    match block:
        case HeadingBlock(text):
            return f"<h2>{escape_text(text)}</h2>"
        case TextBlock(text, css_class):
            return f'<p class="{css_class}">{escape_text(text)}</p>'
        case ChartBlock(title):
            return f'<p class="caption">{escape_text(title)}</p>' if title else ""
        case CalloutBlock(label, text, tone):
            return _wrap_in_layout_table(
                f'<tr><td class="callout {tone}"><p class="label {tone}-ink">{escape_text(label)}</p>'
                f'<p class="finding">{escape_text(text)}</p></td></tr>'
            )
        case TilesBlock(tiles):
            lines = zip(("name", "value", "detail"), zip(*tiles, strict=True), strict=True)
            width = f'width="{100 / len(tiles):.0f}%"'
            rows = (
                "".join(f'<td class="tile {css_class}" {width}>{escape_text(text)}</td>' for text in texts)
                for css_class, texts in lines
            )
            return _wrap_in_layout_table("".join(f"<tr>{row}</tr>" for row in rows))
        case KeyValueBlock(facts):
            rows = (
                f'<tr><th class="fact" width="20%" scope="row">{escape_text(name)}</th>'
                f'<td class="words" width="80%">{_format_cell_text(value)}</td></tr>'
                for name, value in facts
            )
            return f'<table width="100%" cellspacing="0">{"".join(rows)}</table>'
        case TableBlock():
            return render_table(block, range(len(block.rows)))


def render_picture_caption(picture: ReportPicture) -> str:
    sample_id, *lines = map(escape_text, picture.caption)
    return "<br>".join([f"<b>{sample_id}</b>", *lines])


def render_table(table: TableBlock, rows: range, widths: Sequence[float] = ()) -> str:
    """Return the header and `rows` of `table`. `widths` are fractions; automatic if empty."""
    css_classes = ["figure" if is_numeric else "words" for is_numeric in table.is_numeric]
    width_attributes = [f' width="{100 * width:.2f}%"' for width in widths] or [""] * len(css_classes)
    header = "".join(
        f'<th class="head {css_class}" scope="col"{width_attribute}>{escape_text(title)}</th>'
        for title, css_class, width_attribute in zip(table.titles, css_classes, width_attributes, strict=True)
    )

    def render_row(row: int) -> str:
        bold = " bold" if row in table.bold_rows else ""
        cells = zip(table.rows[row], css_classes, strict=True)
        return "".join(f'<td class="{css_class}{bold}">{_format_cell_text(text)}</td>' for text, css_class in cells)

    body = "\n".join(f"<tr>{render_row(row)}</tr>" for row in rows)
    return f'<table width="100%" cellspacing="0"><thead><tr>{header}</tr></thead>\n<tbody>{body}</tbody></table>'


def _format_cell_text(text: str) -> str:
    return escape_text(text if len(text) <= _MAX_CELL_LENGTH else text[:_MAX_CELL_LENGTH] + "…")


def _wrap_in_layout_table(rows: str) -> str:
    """Wrap `rows` in a table, because Qt applies padding and borders only to table cells."""
    return f'<table width="100%" cellspacing="0" role="presentation">{rows}</table>'
