"""Displays a running or past lot: its headline, metrics, alarms and charts."""

from functools import cached_property

from PySide6.QtWidgets import QLabel, QScrollArea, QStackedWidget, QWidget

from gradestudio.core.i18n import tr
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.sorting import lot_text
from gradestudio.services.rig.sorting.alarm_text import list_alarm_lines
from gradestudio.services.rig.sorting.lots import SortedLot
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.rig.sorting.production import ProductionWidget
from gradestudio.ui.panels.rig.sorting.qualification import QualificationWidget
from gradestudio.ui.widgets.basics import create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.messages import MessageBanner

_MAX_VISIBLE_ALARM_LINES = 4


class LotWidget(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.notes_label = create_label(variant="muted", word_wrap=True)
        self.alarm_banner = MessageBanner(is_dismissable=False)
        self._alarm_area = QScrollArea(widgetResizable=True)
        self._alarm_area.setAccessibleName(tr("Alarms"))
        self._alarm_area.setWidget(self.alarm_banner)
        self.metric_labels: dict[str, QLabel] = {}
        self._metrics_row = create_row(spacing=18)
        self._stack = QStackedWidget()
        text_column = create_column(self.headline_label, self.notes_label, spacing=2)
        create_column(
            text_column, create_card(self._metrics_row), (self._stack, 1), self._alarm_area, parent=self, spacing=10
        )

    @cached_property
    def production(self) -> ProductionWidget:
        self._stack.addWidget(widget := ProductionWidget())
        return widget

    @cached_property
    def qualification(self) -> QualificationWidget:
        self._stack.addWidget(widget := QualificationWidget(self._panel))
        return widget

    def show_lot(self, lot: SortedLot, totals: LotTotals, state: str = "") -> None:
        """Display `lot`. `state` is the status text of a running lot, and empty otherwise."""
        header, headline = totals.header, lot_text.format_lot_headline(totals)
        self.headline_label.setText(
            tr("SIMULATED: {sentence}", sentence=headline) if header.sorter.is_simulated else headline
        )
        alarms = list_alarm_lines(totals, is_live=bool(state))
        if not state and (totals.ended is None or totals.ended.status == "fault"):
            if not (totals.ended and any(totals.ended.cause in line for line in alarms)):
                alarms.insert(0, lot_text.describe_lot_end(totals))
            state = tr("Ended by a fault") if totals.ended else ""
        elif not state:
            state = lot_text.describe_lot_end(totals)
        notes = [state.rstrip(".。"), lot_text.format_lot_provenance(header)]
        self.notes_label.setText(" · ".join(filter(None, notes)))
        self._show_alarms(alarms)
        self._show_metrics(totals)
        if header.is_test:
            self._stack.setCurrentWidget(self.qualification)
            self.qualification.show_lot(lot, totals, is_live=bool(state) and totals.ended is None)
        else:
            self._stack.setCurrentWidget(self.production)
            self.production.show_totals(totals)

    def _show_alarms(self, alarms: list[str]) -> None:
        if (text := "\n".join(alarms)) != self.alarm_banner.text:
            self.alarm_banner.show_error(text) if text else self.alarm_banner.clear_message()
        self._alarm_area.setVisible(bool(text))
        max_height = (_MAX_VISIBLE_ALARM_LINES + 1) * self.fontMetrics().lineSpacing()
        self._alarm_area.setFixedHeight(min(max_height, max(0, self.alarm_banner.heightForWidth(self.width()))))

    def _show_metrics(self, totals: LotTotals) -> None:
        for title, value, explanation in lot_text.format_lot_metrics(totals):
            if title not in self.metric_labels:
                self.metric_labels[title] = create_label(variant="figure")
                column = create_column(create_label(title, "muted"), self.metric_labels[title], spacing=0)
                self._metrics_row.addLayout(column, 1)
            self.metric_labels[title].setText(value)
            self.metric_labels[title].setAccessibleName(f"{title}: {value}")
            self.metric_labels[title].setToolTip(formats.escape_html(explanation))
