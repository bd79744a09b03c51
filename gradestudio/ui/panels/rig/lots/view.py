"""The Lots view: the lots over time at the top, and the selected lot's audit and its sorter's challenger below."""

from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QLineEdit

from gradestudio.core.i18n import tr, trn
from gradestudio.services.rig.feedback import text
from gradestudio.services.rig.feedback.history import LotSummary, list_grade_names, load_lot_history
from gradestudio.services.rig.sorting import lots
from gradestudio.ui.core.connections import get_connection_manager
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.rig.lots.audit_card import AuditCard
from gradestudio.ui.panels.rig.lots.challenger_card import ChallengerCard
from gradestudio.ui.panels.rig.lots.trend_plot import LotTrendPlot
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import create_column, create_combo_box, create_label, create_row, set_combo_options
from gradestudio.ui.widgets.floating_banner import FloatingBanner
from gradestudio.ui.widgets.table import FieldTable


class LotsView(Panel):
    manual_page = "lots"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._history: list[LotSummary] = []
        self._visible_summaries: list[LotSummary] = []
        self._selected_key = 0
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.grade_combo = create_combo_box(tr("Plotted grade"))
        self.filter_edit = QLineEdit(placeholderText=tr("Grower, variety, shift…"), clearButtonEnabled=True)
        self.filter_edit.setAccessibleName(tr("Filter the lots"))
        self.filter_edit.setFixedWidth(220)
        self.missing_logs_banner = FloatingBanner(self.body, is_dismissable=False)
        self.plot, self.table = LotTrendPlot(), FieldTable(tr("Lots"))
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.audit_card, self.challenger_card = AuditCard(self), ChallengerCard(self)
        self.body.setEnabled(False)  # The buttons have no lot to act on until the history is loaded.
        create_column(
            create_row((self.headline_label, 1), self.grade_combo, self.filter_edit),
            (create_row((self.plot, 1), (self.table, 3), spacing=12), 2),
            (create_row((self.audit_card, 1), (self.challenger_card, 1), spacing=12), 3),
            parent=self.body,
        )
        self.filter_edit.textChanged.connect(self._show_lots)
        self.grade_combo.activated.connect(self._show_lots)
        self.table.selectionModel().currentRowChanged.connect(lambda index: self._select_row(index.row()))

    def refresh_view(self) -> None:
        session = self.session
        if lots.list_lots(session.snapshot):
            self.show_body()
            self.start_job("history", partial(load_lot_history, session.project, session.snapshot), self._show_history)
        else:
            self.show_empty_state(
                tr("No lot has been sorted yet"),
                tr("Sorted lots are compared and audited here."),
                tr("Sort"),
                partial(get_connection_manager(session).view_requested.emit, "sort"),
            )

    def _show_history(self, history: list[LotSummary]) -> None:
        if len(history) > len(self._history):
            self._selected_key = history[0].lot.key
        self._history = history
        self.body.setEnabled(True)
        set_combo_options(self.grade_combo, [(grade, grade) for grade in list_grade_names(history)])
        if message := text.describe_missing_logs(history):
            self.missing_logs_banner.show_warning(message)
            self.missing_logs_banner.set_action(tr("Find logs…"), self._find_logs)
        else:
            self.missing_logs_banner.clear_message()
        self._show_lots()

    def _show_lots(self) -> None:
        summaries = [summary for summary in self._history if summary.matches_query(self.filter_edit.text())]
        keys, grade = [summary.lot.key for summary in summaries], self.grade_combo.currentText()
        row = keys.index(self._selected_key) if self._selected_key in keys else 0
        self._visible_summaries = summaries
        self.headline_label.setText(text.format_history_headline(summaries, grade))
        self.plot.show_lots(summaries, grade)
        self.table.set_fields(text.build_history_fields(summaries))
        self.table.selectRow(row)
        self._select_row(row)

    def _select_row(self, row: int) -> None:
        summary = self._visible_summaries[row] if 0 <= row < len(self._visible_summaries) else None
        self.audit_card.show_lot(summary)
        if summary:
            self._selected_key = summary.lot.key
            self.challenger_card.show_sorter(summary.device_key)

    def _find_logs(self) -> None:
        def show_count(log_count: int) -> None:
            self.banner.show_info(trn("Found {n} log.", "Found {n} logs.", log_count))
            self.refresh_view()

        if directory := dialogs.prompt_directory(self, tr("Find logs")):
            task = partial(lots.copy_missing_logs, self.session.project, directory)
            self.start_job("logs", task, show_count, tr("Find logs"))
