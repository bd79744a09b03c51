"""The audit of the selected lot: drawing its sample, and the purity that the experts' grades estimate."""

from PySide6.QtWidgets import QSpinBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project.records.rounds import Round
from gradestudio.services.rig.feedback import text
from gradestudio.services.rig.feedback.audits import start_audit
from gradestudio.services.rig.feedback.estimates import AuditResult
from gradestudio.services.rig.feedback.history import LotSummary
from gradestudio.services.rig.feedback.records import LotAudit
from gradestudio.services.rig.feedback.sampling import compute_audit_size
from gradestudio.services.rig.feedback.simulated_experts import can_simulate_votes, simulate_audit_votes
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.table import FieldTable, export_table


class AuditCard(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._lot_key = self._sized_lot_key = 0
        self._result: AuditResult | None = None
        self.title_label, self.headline_label = create_label(variant="heading"), create_label(word_wrap=True)
        self.note_label = create_label(variant="muted", word_wrap=True)
        self.table = FieldTable(tr("Audit"))
        self.size_spin = QSpinBox(minimum=10, maximum=5000, singleStep=50)
        self.size_spin.setAccessibleName(tr("Sample size"))
        self.size_spin.setToolTip(tr("Objects drawn from all bins. Withheld objects and limited bins may add more."))
        self._size_label = create_label(tr("Sample size"))
        self.audit_button = create_button(tr("Audit this lot"), self._start_audit, "default")
        self.pick_list_button = create_button(tr("Pick list…"), self._export_pick_list)
        self.simulate_button = create_button(tr("Simulate the experts"), self._simulate_votes)
        buttons = create_row(
            self.audit_button, self._size_label, self.size_spin, self.pick_list_button, self.simulate_button, None
        )
        card = create_card(self.title_label, self.headline_label, self.note_label, (self.table, 100), None, buttons)
        create_column(card, parent=self)

    def show_lot(self, summary: LotSummary | None) -> None:
        if summary and summary.totals and summary.lot.key != self._sized_lot_key:
            self._sized_lot_key = summary.lot.key
            self.size_spin.setValue(compute_audit_size(summary.totals.header.limits))
        self._lot_key, self._result = (summary.lot.key, summary.audit_result) if summary else (0, None)
        result, snapshot = self._result, self._panel.session.snapshot
        self.title_label.setText(tr("Audit of {lot}", lot=summary.lot.name) if summary else tr("Audit"))
        self.headline_label.setText(self._describe_state(summary))
        notes = [
            text.format_audit_progress(result) if result else "",
            text.describe_shadow_run(summary.totals) if summary and summary.totals else "",
        ]
        self.note_label.setText(" ".join(filter(None, notes)))
        self.table.set_fields(text.build_audit_fields(result) if result else [])
        self.table.setVisible(result is not None)
        can_draw = bool(summary and summary.totals and summary.has_log and not (summary.lot.is_test or result))
        has_round = bool(result and snapshot.find_record(Round, result.audit.round))
        self.audit_button.setVisible(not has_round)
        self.audit_button.setEnabled(can_draw or result is not None)
        for widget in self._size_label, self.size_spin:
            widget.setVisible(can_draw)
        self.pick_list_button.setVisible(result is not None)
        is_pending = bool(result and result.graded_count < len(result.audit.objects))
        self.simulate_button.setVisible(bool(result and is_pending and can_simulate_votes(snapshot, result.audit)))

    def _describe_state(self, summary: LotSummary | None) -> str:
        if summary is None:
            return tr("No lot matches the filter.")
        if summary.error_message:
            return summary.error_message
        if summary.audit_result:
            return text.format_audit_headline(summary.audit_result)
        if summary.lot.is_test:
            return tr("The grades of a test lot are already known, so it needs no audit.")
        if not summary.has_log:
            return tr("An audit is drawn from the lot's log, which is missing.")
        return tr(
            "Send withheld objects and a random sample of each bin to the experts, as a blind round. Their grades "
            "estimate the purity that was shipped."
        )

    def _start_audit(self) -> None:
        panel, lot_key, size = self._panel, self._lot_key, self.size_spin.value()

        def show_round_name(audit: LotAudit) -> None:
            name = panel.session.snapshot.get_record(Round, audit.round).name
            panel.banner.show_info(tr("The round “{name}” awaits the experts in the Grade tab.", name=name))

        job = panel.session.enqueue_write(
            lambda project, context: start_audit(project, lot_key, size, context=context), tr("Drawing the sample")
        )
        panel.watch_job(job, show_round_name, "audit")

    def _export_pick_list(self) -> None:
        if result := self._result:
            snapshot = self._panel.session.snapshot
            export_table(self._panel, tr("Pick list"), lambda context: text.build_pick_list(snapshot, result))

    def _simulate_votes(self) -> None:
        if self._result:
            self._panel.banner.clear_message()
            self._panel.apply_operation(simulate_audit_votes, self._result.audit.key)
