"""The report renderer shared by the UI and the `report` command."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gradestudio.core.tasks import TaskContext
from gradestudio.services.reports.model import Report
from gradestudio.ui.reports.html_document import render_html
from gradestudio.ui.reports.pdf import render_pdf

# On Windows the offscreen platform finds no fonts, and the native one needs no display.
_PLATFORM = "windows" if sys.platform == "win32" else "offscreen"


def render_report(report: Report, suffix: str, context: TaskContext) -> bytes:
    """Return `report` as PDF or HTML, according to `suffix`.

    This runs in a command or a worker process, where the theme is always light.
    """
    if not QApplication.instance():
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_Use96Dpi)
        QApplication(["gradestudio", "-platform", _PLATFORM])
    return render_pdf(report, context) if suffix == ".pdf" else render_html(report, context)
