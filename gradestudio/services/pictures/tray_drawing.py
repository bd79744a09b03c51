"""The grades of a tray drawn over its photo, as an SVG file that needs neither a display nor fonts."""

import base64
import io
from html import escape
from pathlib import Path

import numpy as np
from PIL import Image

from gradestudio.core.arrays import Array
from gradestudio.core.errors import UserError
from gradestudio.core.files import create_directory, write_atomically
from gradestudio.core.grade_colours import NO_GRADE_COLOUR, list_grade_colours
from gradestudio.core.i18n import tr
from gradestudio.services.pictures.loading import read_reduced_photo
from gradestudio.services.pictures.tray_grading import GradedTrays, TrayLayout, abbreviate_grade_names


def write_tray_drawings(graded: GradedTrays, output_directory: Path) -> None:
    """Write `NAME.svg` for each photo `NAME` to `output_directory`. No existing file is replaced."""
    paths = [output_directory / f"{tray.file.name}.svg" for tray in graded.trays]
    if existing_path := next(filter(Path.exists, paths), None):
        raise UserError(tr("{file} exists already. Choose another folder.", file=existing_path))
    for tray, path in zip(graded.trays, paths, strict=True):
        create_directory(path.parent)
        with write_atomically(path) as temporary_path:
            temporary_path.write_text(_draw_tray(graded, tray), "utf-8")


def _draw_tray(graded: GradedTrays, tray: TrayLayout) -> str:
    card, (width, height) = graded.table.card, tray.size
    colours = [*list_grade_colours(len(card.grades), card.ordered), NO_GRADE_COLOUR]
    labels, line_height = [*abbreviate_grade_names(card.grades), "?"], max(width, height) / 32
    Image.fromarray(read_reduced_photo(tray.file)).save(stream := io.BytesIO(), "JPEG", quality=88)
    photo = base64.b64encode(stream.getvalue()).decode()
    elements = [f'<image width="{width}" height="{height}" xlink:href="data:image/jpeg;base64,{photo}"/>']
    elements += (
        _draw_outline(outline, NO_GRADE_COLOUR, 'fill="none" stroke-dasharray="4"') for outline in tray.cut_outlines
    )
    for row, outline in zip(tray.rows, tray.outlines, strict=True):
        grade, (x, y) = graded.table.grades[row], (outline.min(axis=0) + outline.max(axis=0)) / 2
        font_size = 0.45 * np.ptp(outline, axis=0).mean()
        elements.append(_draw_outline(outline, colours[grade], f'fill="{colours[grade]}" fill-opacity="0.3"'))
        elements += (
            f'<text x="{x}" y="{y + 0.35 * font_size:.1f}" font-size="{font_size:.1f}" text-anchor="middle" {style}>'
            f"{escape(labels[grade])}</text>"
            for style in (f'stroke="black" stroke-width="{font_size / 6:.1f}"', 'fill="white"')
        )
    for index, share_text in enumerate(graded.format_shares()):
        y = height + (index + 1) * line_height
        text = share_text if share_text.startswith(labels[index]) else f"{labels[index]} = {share_text}"
        elements += (
            f'<circle cx="{line_height:.1f}" cy="{y:.1f}" r="{0.3 * line_height:.1f}" fill="{colours[index]}"/>',
            f'<text x="{1.6 * line_height:.1f}" y="{y + 0.22 * line_height:.1f}" font-size="{0.6 * line_height:.1f}">'
            f"{escape(text)}</text>",
        )
    full_height = round(height + (len(colours) + 1) * line_height)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" font-family="sans-serif" '
        f'viewBox="0 0 {width} {full_height}"><rect width="{width}" height="{full_height}" fill="white"/>'
        f"{'\n'.join(elements)}</svg>\n"
    )


def _draw_outline(outline: Array, colour: str, attributes: str) -> str:
    points = " ".join(f"{x},{y}" for x, y in outline.tolist())
    return f'<polygon points="{points}" stroke="{colour}" stroke-width="2" stroke-linejoin="round" {attributes}/>'
