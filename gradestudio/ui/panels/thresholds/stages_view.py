"""The published two-stage cleaning: the features that it drops and the samples that it removes."""

from dataclasses import replace
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedLayout

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.thresholds import text
from gradestudio.services.thresholds.edits import STAGES_MODEL
from gradestudio.services.thresholds.stages import StagesReport, build_stages_report
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.training.fitting import TrainingData
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.thresholds.bar_delegate import CellBar, CellBarDelegate
from gradestudio.ui.panels.thresholds.base_view import ThresholdsView, get_training_colours
from gradestudio.ui.panels.thresholds.canvas import compute_ticks
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.panels.thresholds.headline import ThresholdsHeadlineWidget
from gradestudio.ui.widgets.basics import create_button, create_card, create_label, create_row
from gradestudio.ui.widgets.messages import EmptyStateWidget
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.splitter import PersistentSplitter
from gradestudio.ui.widgets.table import FieldTable, TableField

_RECOGNISED, _REMOVED = 2, 3
_MAX_MARKERS = 80


class StagesView(ThresholdsView):
    fixed_model = STAGES_MODEL

    def __init__(self, controller: ThresholdsController, headline: ThresholdsHeadlineWidget) -> None:
        super().__init__(controller, headline)
        self.report: StagesReport | None = None
        self._requested_inputs: tuple[TrainingData, TrainingConfig] | None = None
        self.plot = ThemedPlot(tr("Stage 1: dropping features"))
        self.plot.set_axis_titles(tr("Features left"), tr("Leave-one-out accuracy, %"))
        self.plot.invertX()
        self.plot.plotItem.setContentsMargins(0, 6, 0, 0)
        self.plot.getAxis("left").setWidth(4 * self.fontMetrics().height())
        self.elimination_table = FieldTable(tr("Features in the order of dropping"))
        self.grades_table = FieldTable(tr("Stage 2: cleaning the reference sample"))
        self.grades_table.setItemDelegate(CellBarDelegate(self.grades_table, self._get_bar))
        self.suspects_table = FieldTable(tr("Suspected mislabels"))
        self.suspects_table.setSelectionBehavior(FieldTable.SelectionBehavior.SelectRows)
        self.show_samples_button = create_button(tr("Show the samples"), self._show_samples, "quiet")
        self.regrade_button = create_button("", self._request_regrade)
        plot_heading = create_label(self.plot.accessibleName(), "heading")
        elimination_card = create_card(plot_heading, (self.plot, 5), (self.elimination_table, 4))
        cleaning_card = create_card(create_label(self.grades_table.accessibleName(), "heading"), (self.grades_table, 1))
        note = tr("Their measurements indicate another grade. They stay in the project.")
        suspects_card = create_card(
            create_row(
                create_label(tr("Suspected mislabels"), "heading"), None, self.show_samples_button, self.regrade_button
            ),
            create_label(note, "muted", word_wrap=True),
            (self.suspects_table, 1),
        )
        right_pane = PersistentSplitter("thresholds/cleaning", (cleaning_card, 4), (suspects_card, 5))
        self._results = PersistentSplitter("thresholds/stages", (elimination_card, 1), (right_pane, 1), horizontal=True)
        self.notice = EmptyStateWidget()
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.notice)
        self._stack.addWidget(self._results)
        self.suspects_table.selectionModel().selectionChanged.connect(self._update_buttons)

    def show_state(self, state: ThresholdTuningState) -> None:
        inputs = state.training, self.controller.build_config(self.fixed_model)
        if inputs == self._requested_inputs and self.report:
            self._show_report(self.report)
            return
        self.headline.set_text(
            tr("The published rule, after its two stages"),
            tr("They drop the features, and then the samples, that mislead it."),
        )
        if inputs != self._requested_inputs:
            self._requested_inputs, self.report = inputs, None
            self._show_notice(tr("Running the two stages…"))
            task = partial(build_stages_report, self.session.snapshot, *inputs)
            job = self.controller.panel.start_job("stages", task, self._on_report_ready, tr("Two stages"))
            job.failed.connect(partial(self._on_job_stopped, tr("The two stages cannot run")))
            job.cancelled.connect(partial(self._on_job_stopped, tr("The two stages were cancelled"), ""))

    def _on_report_ready(self, report: StagesReport) -> None:
        self.report = report
        self.controller.save_result(report)
        self.suspects_table.clearSelection()
        if self.is_active:
            self._show_report(report)

    def _on_job_stopped(self, title: str, reason: str) -> None:
        self._requested_inputs = None
        self.controller.panel.banner.clear_message("stages")
        self._show_notice(title, reason, "" if reason else tr("Run again"))

    def _show_notice(self, title: str, reason: str = "", action: str = "") -> None:
        self.notice.set_content(title, reason, action, self.controller.panel.invalidate_view)
        self.notice.action_button.setVisible(bool(action))
        self._stack.setCurrentWidget(self.notice)

    def _show_report(self, report: StagesReport) -> None:
        self._stack.setCurrentWidget(self._results)
        self.headline.set_text(text.format_stages_headline(report.summary), text.format_stages_detail(report.summary))
        self._show_elimination(report)
        self._show_cleaning(report)
        self._update_buttons()

    def _show_elimination(self, report: StagesReport) -> None:
        path, accent = report.elimination_path, get_colours().accent
        sizes, percentages = text.compute_elimination_curve(report.summary)
        markers = {"symbolSize": 6, "symbolBrush": accent, "symbolPen": None} if len(sizes) <= _MAX_MARKERS else {}
        self.plot.clear()
        self.plot.plot(sizes, percentages, pen=pg.mkPen(accent, width=2), **markers)
        best_x, best_y, colour = sizes[path.best_step_count], percentages[path.best_step_count], get_colours().text
        self.plot.addItem(pg.InfiniteLine(best_x, pen=pg.mkPen(colour, style=Qt.PenStyle.DashLine)))
        self.plot.addItem(pg.ScatterPlotItem([best_x], [best_y], size=12, brush=colour, pen=get_colours().surface))
        tick_values = compute_ticks(0.5, len(sizes) + 0.5, min(len(sizes), 16))
        self.plot.getAxis("bottom").setTicks([[(tick, formats.format_count(tick)) for tick in tick_values]])
        low, high = percentages.min(), percentages.max()
        self.plot.setRange(xRange=(0.5, len(sizes) + 0.5), yRange=(low - 0.5, high + 0.5))
        self.elimination_table.set_fields(text.build_elimination_fields(report.summary))

    def _show_cleaning(self, report: StagesReport) -> None:
        fill_colours = get_training_colours(report.training)

        def add_grade_colours(field: TableField, grades: Ints) -> TableField:
            return replace(field, get_colour=lambda row: fill_colours[grades[row]])

        names, *counts = text.build_cleaning_fields(report.summary)
        self.grades_table.set_fields([replace(names, get_colour=fill_colours.__getitem__), *counts])
        ids, grades, rivals, margins = text.build_suspect_fields(report.summary)
        grades, rivals = (
            add_grade_colours(grades, report.suspect_grades),
            add_grade_colours(rivals, report.rival_grades),
        )
        self.suspects_table.set_fields([ids, grades, rivals, margins])

    def _get_bar(self, row: int, column: int) -> CellBar | None:
        if column not in (_RECOGNISED, _REMOVED):
            return None
        fields = self.grades_table.field_model.fields
        fraction = fields[column].values[row] / max(fields[1].values[row], 1)
        return 0, fraction, get_colours().good if column == _RECOGNISED else get_colours().danger

    def _get_selected_keys(self) -> Ints:
        """Return the keys of the selected suspects, or of all suspects if none is selected."""
        keys = self.report.suspect_keys if self.report else np.zeros(0, dtype=np.int64)
        rows = sorted({index for rows, _ in self.suspects_table.get_selected_blocks() for index in rows})
        return keys[rows] if rows and self.report else keys

    def _update_buttons(self) -> None:
        count = len(self._get_selected_keys())
        self.regrade_button.setText(trn("Regrade {n} sample", "Regrade {n} samples", count))
        self.regrade_button.setEnabled(count > 0)
        self.show_samples_button.setEnabled(count > 0)

    def _show_samples(self) -> None:
        self.session.show_samples(self._get_selected_keys(), tr("Suspected mislabels from ε cleaning"))

    def _request_regrade(self) -> None:
        self.session.request_regrading(self._get_selected_keys(), tr("Suspected mislabels from ε cleaning"))
