"""UI actions that export a report."""

from dataclasses import replace

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPushButton

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.reports.request import ReportKind, ReportRequest, get_section_titles
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import create_button


def create_report_button(panel: Panel, kind: ReportKind) -> QPushButton:
    """Return a button that exports a report of `kind` on the session's current attribute."""

    def on_clicked() -> None:
        attribute = panel.session.attribute
        export_report(panel, panel.session, ReportRequest((kind,), attribute.name if attribute else None))

    return create_button(tr("Report…"), on_clicked)


def export_report(page: Page, session: ProjectSession, request: ReportRequest) -> None:
    """Prompt for an output path, and write the report in a background job. The scope defaults to the session's."""
    project, snapshot = session.project, session.snapshot
    if request.scope.is_unrestricted:
        request = replace(request, scope=session.scope)
    titles = [get_section_titles()[name] for name in request.named_sections]
    name = titles[0] if len(titles) == 1 else tr("Grading report")
    formats = {tr("PDF document"): [".pdf"], tr("Web page"): [".html"]}
    path = dialogs.prompt_save_path(page, tr("Write a report"), formats, f"{project.path.stem} – {name}")
    if path is None:
        return

    def write_file(context: TaskContext) -> None:
        # Imported here so that the slow import runs off the UI thread.
        from gradestudio.services.reports.writer import write_report
        from gradestudio.ui.reports.render import render_report

        write_report(project, snapshot, request, path, render_report, context)

    def offer_to_open() -> None:
        page.banner.set_action(tr("Open"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))

    page.start_export(path, write_file).succeeded.connect(offer_to_open)
