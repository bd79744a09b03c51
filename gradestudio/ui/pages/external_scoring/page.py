"""Page that scores an external system; it needs no project."""

from pathlib import Path

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.metrics.scoring import LabelledMatrix
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.page import Page
from gradestudio.ui.pages.external_scoring.inputs import PastedMatrixForm, PredictionTableForm
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.confusion_matrix import describe_confusion_cell
from gradestudio.ui.widgets.matrix.matrix_widget import MatrixDetailsWidget
from gradestudio.ui.widgets.table import FieldTable, TableField


class ExternalScoringPage(Page):
    """Three steps: the input forms, the metrics, and the table rows of one matrix cell."""

    manual_page = "matrix"

    def __init__(self, jobs: JobRunner) -> None:
        super().__init__(jobs)
        self.pasted_form, self.predictions_form = PastedMatrixForm(), PredictionTableForm()
        self.matrix_widget = MatrixDetailsWidget()
        self.cell_label, self.rows_table = create_label(variant="lead", word_wrap=True), FieldTable(tr("Samples"))
        inputs_widget, rows_widget = QWidget(), QWidget()
        create_row((self.pasted_form, 1), (self.predictions_form, 1), parent=inputs_widget, spacing=10)
        create_column(self.cell_label, (create_card(self.rows_table), 1), parent=rows_widget)
        self._steps = QStackedWidget()
        for step in inputs_widget, self.matrix_widget, rows_widget:
            self._steps.addWidget(step)
        self.back_button = create_button(tr("Back"), lambda: self._show_step(self._steps.currentIndex() - 1))
        self.close_button = create_button(tr("Close"), self.dismissed.emit)
        title_label = create_label(tr("Score another system"), "figure")
        toolbar = create_row(title_label, None, self.back_button, self.close_button)
        create_column(toolbar, (self._steps, 1), parent=self.body)
        self._show_step(0)
        self.pasted_form.matrix_submitted.connect(self._show_matrix)
        self.predictions_form.matrix_submitted.connect(self._show_matrix)
        self.matrix_widget.cell_activated.connect(self._show_cell_rows)

    def handle_dropped_table(self, path: Path) -> bool:
        self._show_step(0)
        self.predictions_form.source.open_file(path)
        return True

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.pasted_form.text_edit.setFocus()

    def _show_step(self, step: int) -> None:
        self._steps.setCurrentIndex(step)
        self.back_button.setVisible(step > 0)

    def _show_matrix(self, matrix: LabelledMatrix) -> None:
        table = self.predictions_form.source.table
        notices = table.notices if table and matrix.actual is not None else ()
        self.matrix_widget.clear_matrix()
        self.matrix_widget.show_matrix(matrix, " ".join(notices))
        self._show_step(1)

    def _show_cell_rows(self, actual: int, predicted: int) -> None:
        matrix, table = self.matrix_widget.matrix, self.predictions_form.source.table
        if matrix is None or table is None:
            return

        def collect_fields(context: TaskContext) -> list[TableField]:
            rows = matrix.get_cell_rows(actual, predicted)
            return [TableField(column.name, column.get_texts().take(rows).fill_null("")) for column in table.columns]

        def show_fields(fields: list[TableField]) -> None:
            self.cell_label.setText(describe_confusion_cell(matrix.grades, actual, predicted))
            self.rows_table.set_fields(fields)
            self._show_step(2)
            self.rows_table.setFocus()

        self.start_job("rows", collect_fields, show_fields)
