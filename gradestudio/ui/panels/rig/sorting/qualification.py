"""Displays a test lot: known grades against decisions and bins, metrics and the verdict."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.metrics.summary import MatrixSummary, summarize_matrix
from gradestudio.services.rig.sorting import lots
from gradestudio.services.rig.sorting.lot_text import format_bin_name, list_used_gates
from gradestudio.services.rig.sorting.qualification import SorterQualification, evaluate_test_lot
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.widgets.basics import SegmentedControl, create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.confusion_matrix import ConfusionMatrixWidget
from gradestudio.ui.widgets.matrix.metrics_table import MetricsTable
from gradestudio.ui.widgets.parent_page import report_errors
from gradestudio.ui.widgets.table import FieldTable, TableField

type _QualificationResult = tuple[SorterQualification, MatrixSummary | None]


class QualificationWidget(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self.qualification: SorterQualification | None = None
        self.verdict_label = create_label(variant="heading", word_wrap=True)
        self.findings_label = create_label(word_wrap=True)
        self.heat_map = ConfusionMatrixWidget(tr("Known against predicted"))
        self.table_selector = SegmentedControl(tr("The table shows"), [tr("Known against bin"), tr("Pairwise")])
        self.bins_table, self.metrics_table = FieldTable(tr("Known against bin")), MetricsTable()
        self.hint_label = create_label(variant="small", word_wrap=True)
        left_card = create_card(create_label(self.heat_map.accessibleName(), "heading"), (self.heat_map, 1))
        right_card = create_card(
            create_row(self.table_selector, None), (self.bins_table, 1), (self.metrics_table, 1), self.hint_label
        )
        verdict_card = create_card(self.verdict_label, self.findings_label)
        content_row = create_row((left_card, 38), (right_card, 62), spacing=10)
        create_column(verdict_card, (content_row, 1), parent=self, spacing=10)
        self.table_selector.index_changed.connect(self._show_table)
        self._show_table()

    def show_lot(self, lot: lots.SortedLot, totals: LotTotals, is_live: bool) -> None:
        def evaluate_lot(context: TaskContext) -> _QualificationResult:
            qualification = evaluate_test_lot(totals, lot.counted)
            matrix = qualification.scored_matrix
            return qualification, summarize_matrix(matrix) if matrix.counts.any() else None

        # Live updates must not keep superseding a slow job, or no result would ever appear.
        if not (is_live and self._panel.jobs.is_running((self._panel, "qualify"))):
            self._panel.start_job("qualify", evaluate_lot, partial(self._show_result, lot, totals, is_live))

    def _show_result(self, lot: lots.SortedLot, totals: LotTotals, is_live: bool, result: _QualificationResult) -> None:
        qualification, summary = result
        self.qualification, header = qualification, qualification.header
        self.verdict_label.setText(
            tr("The verdict comes when the lot ends.") if is_live else qualification.describe_verdict()
        )
        mix_notes = [qualification.describe_mix()] if header.limits else []
        findings = [*qualification.describe_findings(), *mix_notes, qualification.describe_errors()]
        self.findings_label.setText("\n".join(findings))
        self.heat_map.show_matrix(
            qualification.scored_matrix.counts,
            header.grades,
            header.ordered,
            row_title=tr("Known grade"),
            column_title=tr("Predicted grade"),
            compact=True,
        )
        fill_colours = compute_grade_colours(len(header.grades), header.ordered)
        fields = [TableField(tr("Known grade"), header.grades, get_colour=fill_colours.__getitem__)]
        for gate in list_used_gates(totals):
            edit = None if is_live else partial(self._edit_bin_count, lot, gate)
            title, tooltip = format_bin_name(header, gate), tr("Gate {number}", number=gate)
            counts = qualification.bin_counts[:, gate]
            fields.append(TableField(title, counts, formats.format_count, tooltip, on_edit=edit))
        self.bins_table.set_fields(fields)
        if summary:
            self.metrics_table.show_comparisons(summary, summary.metrics.pairwise)
        else:
            self.metrics_table.set_fields([])
        self.hint_label.setText(
            tr("The bins were counted by hand.")
            if qualification.is_counted_by_hand
            else tr("As the sorter reported. Count the bins, and type over any number that differs.")
        )

    def _show_table(self) -> None:
        self.metrics_table.setVisible(bool(self.table_selector.current_index))
        for widget in self.bins_table, self.hint_label:
            widget.setVisible(not self.table_selector.current_index)

    def _edit_bin_count(self, lot: lots.SortedLot, gate: int, known_grade: int, text: str) -> None:
        assert self.qualification
        with report_errors(self):
            counts = self.qualification.replace_bin_count(known_grade, gate, text)
            self._panel.apply_operation(lots.save_bin_counts, lot.key, counts)
