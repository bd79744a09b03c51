"""The leader's page for the live booths of one round."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QProgressBar, QStackedWidget, QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr, trn
from gradestudio.project.records.rounds import Round
from gradestudio.services.booths.links import read_link_settings
from gradestudio.services.rounds.progress import build_serving_sheets
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.grading.booth_manager import get_booth_manager
from gradestudio.ui.panels.grading.booths_form import BoothNetworkForm
from gradestudio.ui.panels.grading.booths_table import BoothTable
from gradestudio.ui.panels.grading.qr_code import QrCodeWidget
from gradestudio.ui.panels.grading.sheet_pdf import write_sheets
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row

if TYPE_CHECKING:
    from gradestudio.services.booths.server import BoothServer, BoothStatus


class _HeadlineBox(QWidget):
    """Holds a label outside any layout, so that a new text of the same height does not lay the window out again."""

    def __init__(self) -> None:
        super().__init__()
        self.label = create_label(variant="lead", word_wrap=True)
        self.label.setParent(self)

    def set_text(self, text: str) -> None:
        self.label.setText(text)
        self._update_size()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_size()

    def _update_size(self) -> None:
        self.label.ensurePolished()
        height = max(0, self.label.heightForWidth(self.width()))
        self.label.resize(self.width(), height)
        self.setFixedHeight(height)


class BoothsPage(Panel):
    """Leaving this page does not stop the booths. `on_back` replaces dismissing it."""

    manual_page = "booths"

    def __init__(self, session: ProjectSession, round_key: int, on_back: Callable[[], object] | None = None) -> None:
        super().__init__(session)
        self._round = session.snapshot.get_record(Round, round_key)
        self._manager = get_booth_manager(session)
        self._statuses: list[BoothStatus] = []
        self.back_button = create_button(tr("Back to rounds"), on_back or self.dismissed.emit)
        self._setup_view, self._live_view = self._build_setup_view(), self._build_live_view()
        self._view_stack = QStackedWidget()
        self._view_stack.addWidget(self._setup_view)
        self._view_stack.addWidget(self._live_view)
        title_label = create_label(tr("Live booths: {round}", round=self._round.name), "heading")
        header = create_row(self.back_button, title_label, None, spacing=14)
        create_column(header, (self._view_stack, 1), parent=self.body, spacing=10)
        self._manager.status_changed.connect(self.invalidate_view)

    @property
    def server(self) -> BoothServer | None:
        """The round's server, unless it is stopped or closed."""
        server = self._manager.servers.get(self._round.key)
        return server if server and not server.is_closed else None

    def refresh_view(self) -> None:
        server = self.server
        self._view_stack.setCurrentWidget(self._live_view if server else self._setup_view)
        if server is None:
            self._statuses = []
            self.qr_code.set_text("")
            return
        if (statuses := server.list_statuses()) != self._statuses:
            self._statuses = statuses
            self._show_statuses()
        self._headline_box.set_text(_format_headline(statuses, server.is_paused))
        self.pause_button.setText(tr("Resume") if server.is_paused else tr("Pause"))
        fingerprint_text = tr("Certificate fingerprint (SHA-256): {fingerprint}", fingerprint=server.fingerprint)
        self.address_label.setText(f"{server.origin}\n{fingerprint_text}" if server.fingerprint else server.origin)

    def _build_setup_view(self) -> QWidget:
        self.network_form = BoothNetworkForm(read_link_settings(self._round))
        self.open_button = create_button(tr("Open the booths"), self._open_booths, "primary")
        card = create_card(
            create_label(tr("The booths are not open."), "lead"),
            create_label(
                tr("Each expert gets a link and a QR code, and grades in the browser of any tablet or phone."),
                word_wrap=True,
            ),
            self.network_form,
            create_row(None, self.open_button),
        )
        card.setFixedWidth(600)
        view = QWidget()
        create_column((create_row(None, card, None), 0), None, parent=view)
        return view

    def _build_live_view(self) -> QWidget:
        self._headline_box = _HeadlineBox()
        self.headline_label = self._headline_box.label
        self.address_label = create_label(variant="small", word_wrap=True)
        self.progress_bar = QProgressBar(textVisible=False)
        self.progress_bar.setAccessibleName(tr("Progress"))
        self.status_table = BoothTable()
        self.status_table.selectionModel().currentRowChanged.connect(self._show_selected_link)
        self.pause_button = create_button(
            "", lambda: self._call_server(lambda server: server.set_paused(not server.is_paused))
        )
        self.sheet_button = create_button(tr("Serving sheet with links…"), self._export_sheets)
        self.stop_button = create_button(
            tr("Stop and keep the links"), lambda: self._manager.stop_server(self._round.key)
        )
        self.close_button = create_button(tr("Close the booths"), self._close_booths, "danger")
        status_card = create_card(
            self._headline_box,
            self.progress_bar,
            (self.status_table, 1),
            self.address_label,
            create_row(self.pause_button, self.sheet_button, None, self.stop_button, self.close_button),
        )

        self.expert_label = create_label(variant="lead", word_wrap=True)
        self.qr_code = QrCodeWidget()
        self.link_label = create_label(variant="muted", word_wrap=True)
        for label in (self.expert_label, self.link_label):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.copy_button = create_button(
            tr("Copy link"), lambda: QGuiApplication.clipboard().setText(self.qr_code.text)
        )
        self.revoke_button = create_button("", lambda: self._call_server(self._toggle_selected_link))
        link_card = create_card(
            self.expert_label,
            (self.qr_code, 1),
            self.link_label,
            create_row(None, self.copy_button, self.revoke_button, None),
        )
        link_card.setFixedWidth(400)
        view = QWidget()
        create_row((status_card, 1), link_card, parent=view, spacing=10)
        return view

    def _open_booths(self) -> None:
        def warn_if_moved(server: BoothServer) -> None:
            self.status_table.setFocus()
            if server.has_moved:
                self.banner.show_warning(tr("The address has changed, so hand out the links again."), "open")

        job = self._manager.start_server(self._round.key, self.network_form.get_options())
        self.open_button.setEnabled(False)
        for signal in (job.succeeded, job.failed):
            signal.connect(lambda _: self.open_button.setEnabled(True))
        self.watch_job(job, warn_if_moved, "open")

    def _close_booths(self) -> None:
        warning = tr("All links expire, including the printed ones.")
        is_finished = all(status.done_count == status.total_count for status in self._statuses)
        if is_finished or dialogs.confirm_close(self, [warning]):
            self._call_server(lambda server: server.expire_links())

    def _call_server(self, action: Callable[[BoothServer], object]) -> None:
        try:
            if server := self.server:
                action(server)
        except UserError as error:
            self.banner.show_error(str(error), "open")
        self.refresh_view()

    def _get_selected_status(self) -> BoothStatus | None:
        return self._statuses[max(0, self.status_table.currentIndex().row())] if self._statuses else None

    def _toggle_selected_link(self, server: BoothServer) -> None:
        if status := self._get_selected_status():
            (server.revoke_link if status.url else server.renew_link)(status.expert)

    def _show_statuses(self) -> None:
        statuses = self._statuses
        self.progress_bar.setRange(0, sum(status.total_count for status in statuses) or 1)
        self.progress_bar.setValue(sum(status.done_count for status in statuses))
        self.status_table.status_model.set_statuses(statuses)
        if not self.status_table.currentIndex().isValid():
            self.status_table.selectRow(0)
        self._show_selected_link()

    def _show_selected_link(self) -> None:
        status = self._get_selected_status()
        url = status.url if status else ""
        self.expert_label.setText(status.name if status else "")
        self.qr_code.set_text(url)
        self.link_label.setText(
            tr("Whoever has this link grades as this expert.") if url else tr("This link is revoked.")
        )
        self.copy_button.setEnabled(bool(url))
        self.revoke_button.setText(tr("Revoke link") if url else tr("New link"))

    def _export_sheets(self) -> None:
        title = tr("Serving sheet")
        if path := dialogs.prompt_save_path(self, title, {"PDF": [".pdf"]}, f"{self._round.name} - {title}"):
            project, snapshot, key = self.session.project, self.session.project.snapshot, self._round.key
            links = {status.expert: status.url for status in self._statuses}
            self.start_export(
                path,
                lambda context: write_sheets(
                    path, build_serving_sheets(project, snapshot, snapshot.get_record(Round, key), links), context
                ),
            )


def _format_headline(statuses: list[BoothStatus], is_paused: bool) -> str:
    pending_count = sum(status.total_count - status.done_count for status in statuses)
    if is_paused:
        return tr("The booths are paused.")
    if not pending_count:
        return tr("This round is complete.")
    connected_count = sum(status.is_connected for status in statuses)
    return " ".join(
        [
            trn("{n} expert is connected.", "{n} experts are connected.", connected_count),
            trn("{n} serving remains.", "{n} servings remain.", pending_count),
        ]
    )
