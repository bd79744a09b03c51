"""Formatting of numbers, timestamps and user-supplied text for display in widgets."""

import html

from PySide6.QtCore import QDateTime
from PySide6.QtWidgets import QWidget

from gradestudio.core.numerals import (
    DASH,
    format_count,
    format_fixed,
    format_measurement,
    format_percent,
    format_proportion,
    format_signed,
)
from gradestudio.ui.core.elision import elide_to_width

__all__ = [
    "DASH",
    "format_count",
    "format_fixed",
    "format_measurement",
    "format_percent",
    "format_proportion",
    "format_signed",
]


def format_timestamp(unix_time: float) -> str:
    """Format `unix_time` in the local time zone as "yyyy-MM-dd HH:mm:ss", in any language."""
    return QDateTime.fromSecsSinceEpoch(int(unix_time)).toString("yyyy-MM-dd HH:mm:ss")


def format_date(unix_time: float) -> str:
    return format_timestamp(unix_time).partition(" ")[0]


def escape_html(text: str) -> str:
    """Return `text` as escaped HTML, for tooltips and plot labels, which are parsed as HTML."""
    return "<span>" + html.escape(text).replace("\n", "<br>") + "</span>"


def escape_mnemonics(text: str) -> str:
    """Escape "&" in `text`, which marks a mnemonic in a button, tab or menu label."""
    return text.replace("&", "&&")


def elide_text(text: str, widget: QWidget, max_width: int) -> str:
    """Elide the middle of `text` so that it fits `max_width` pixels in the font of `widget`."""
    return elide_to_width(text, widget.fontMetrics(), max_width)
