"""Rendering of a report as one self-contained HTML file without scripts."""

import base64

from PySide6.QtCore import QBuffer, QRect
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from gradestudio.core.tasks import TaskContext
from gradestudio.core.version import VERSION
from gradestudio.services.reports.model import ChartBlock, PictureRow, Report, ReportBlock, ReportPicture, TableBlock
from gradestudio.ui.core.language import get_text_language
from gradestudio.ui.reports.canvas import CONTENT_WIDTH, DPI
from gradestudio.ui.reports.charts import render_chart
from gradestudio.ui.reports.markup import (
    escape_text,
    load_style_sheet,
    render_block,
    render_picture_caption,
    render_title,
)

_CONTENT_SECURITY_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


def render_html(report: Report, context: TaskContext) -> bytes:
    body_lines = []
    for index, section in enumerate(report.sections):
        context.report_progress(index / len(report.sections))
        blocks = [render_title(report, section), *map(_render_html_block, section.iter_blocks())]
        if index == 0 and len(report.sections) > 1:
            blocks.insert(1, _render_table_of_contents(report))
        body_lines += [f'<section id="part-{index}">', *blocks, "</section>"]
    lines = [
        "<!DOCTYPE html>",
        f'<html lang="{get_text_language().replace("_", "-")}"><head><meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{_CONTENT_SECURITY_POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{escape_text(report.title)}</title>",
        f"<style>\n{load_style_sheet('report')}{load_style_sheet('report_page')}</style></head><body>",
        *body_lines,
        f"<footer>GradeStudio {VERSION}</footer></body></html>\n",
    ]
    return "\n".join(lines).encode()


def _render_table_of_contents(report: Report) -> str:
    links = (
        f'<a href="#part-{index}">{escape_text(": ".join(filter(None, (section.title, section.subject))))}</a>'
        for index, section in enumerate(report.sections)
        if index
    )
    return f"<nav>{''.join(links)}</nav>"


def _render_html_block(block: ReportBlock) -> str:
    if isinstance(block, PictureRow):
        return f'{render_block(block)}<div class="pictures">{"".join(map(_render_picture, block.pictures))}</div>'
    if isinstance(block, ChartBlock):
        return f"<figure>{render_block(block)}{_render_chart_image(block)}</figure>"
    return f'<div class="block">{render_block(block)}</div>' if isinstance(block, TableBlock) else render_block(block)


def _render_picture(picture: ReportPicture) -> str:
    content = base64.b64encode(picture.jpeg).decode()
    image = f'<img src="data:image/jpeg;base64,{content}" alt="{escape_text(picture.caption[0])}">'
    return f"<figure>{image}<figcaption>{render_picture_caption(picture)}</figcaption></figure>"


def _render_chart_image(chart: ChartBlock) -> str:
    drawable, buffer, svg = render_chart(chart), QBuffer(), QSvgGenerator()
    svg.setOutputDevice(buffer)
    svg.setResolution(DPI)
    svg.setViewBox(QRect(0, 0, CONTENT_WIDTH, drawable.height))
    with QPainter(svg) as painter:
        drawable.paint(painter)
    # A large heat map is a raster with one pixel per cell, which browsers would blur.
    svg_bytes = bytes(buffer.data().data()).replace(b"<svg ", b'<svg style="image-rendering:pixelated" ', 1)
    content = base64.b64encode(svg_bytes).decode()
    return (
        f'<img src="data:image/svg+xml;base64,{content}" alt="{escape_text(chart.title)}" '
        f'width="{CONTENT_WIDTH}" height="{drawable.height}">'
    )
