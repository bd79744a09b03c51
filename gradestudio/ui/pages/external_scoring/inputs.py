"""Input forms for an external system's results: a pasted matrix, or a table of predictions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QFormLayout, QFrame, QPlainTextEdit, QScrollArea, QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.metrics import scoring
from gradestudio.services.metrics.scoring import LabelledMatrix
from gradestudio.tables.questions import get_question
from gradestudio.ui.pages.table_source import TableSourceWidget
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.grade_order import GradeOrderWidget
from gradestudio.ui.widgets.messages import MessageBanner
from gradestudio.ui.widgets.parent_page import find_parent_page


class _MatrixInputForm(QFrame):
    """Base form: rebuilds the matrix when the input changes, then asks for the grade order."""

    matrix_submitted = Signal(object)

    def __init__(self, title: str, *fields: QWidget) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._matrix: LabelledMatrix | None = None
        self.error_banner = MessageBanner(is_dismissable=False)
        self.order_chooser = GradeOrderWidget()
        self._order_section = QWidget()
        order_label = create_label(tr("Which grade is best?"), "heading")
        create_column(order_label, self.order_chooser, parent=self._order_section)
        self.score_button = create_button(tr("Score||verb"), self._submit_matrix, "primary")
        content, scroll = QWidget(), QScrollArea(widgetResizable=True)
        button_row = create_row(self.score_button, None)
        create_column(*fields, self._order_section, button_row, self.error_banner, None, parent=content)
        scroll.setWidget(content)
        create_column(create_label(title, "heading"), (scroll, 1), parent=self).setContentsMargins(14, 12, 14, 12)
        self.order_chooser.order_changed.connect(self._update_controls)
        self._update_controls()

    def _load_matrix(self, build_matrix: Callable[[], LabelledMatrix | None]) -> None:
        """Run `build_matrix` in a job; it returns None while the input is incomplete."""

        def try_build_matrix(context: TaskContext) -> LabelledMatrix | UserError | None:
            try:
                return build_matrix()
            except UserError as error:
                return error

        self._matrix = None
        self.score_button.setEnabled(False)
        find_parent_page(self).start_job(type(self).__name__, try_build_matrix, self._on_matrix_loaded, tr("Scoring"))

    def _on_matrix_loaded(self, result: LabelledMatrix | UserError | None) -> None:
        self.error_banner.clear_message()
        if isinstance(result, UserError):
            self.error_banner.show_warning(str(result))
        elif result:
            self._matrix = result
            self.order_chooser.set_grades(result.grades)
        self._update_controls()

    def _update_controls(self) -> None:
        self._order_section.setVisible(self._matrix is not None)
        self.score_button.setEnabled(self._matrix is not None and self.order_chooser.order is not None)

    def _submit_matrix(self) -> None:
        matrix, order = self._matrix, self.order_chooser.order
        if matrix and order is not None:
            find_parent_page(self).start_job(
                "order", lambda _: matrix.reorder_grades(order), self.matrix_submitted.emit
            )


class PastedMatrixForm(_MatrixInputForm):
    def __init__(self) -> None:
        text_edit = QPlainTextEdit(tabChangesFocus=True, placeholderText="80  18   2\n20  60  10\n…")
        text_edit.setAccessibleName(tr("Confusion matrix"))
        text_edit.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        text_edit.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        text_edit.setAcceptDrops(False)  # The main window handles dropped files.
        text_edit.setFixedHeight(12 * text_edit.fontMetrics().height())
        orientation_selector = SegmentedControl(tr("True grade"), [tr("True grades in rows"), tr("In columns")])
        container = QWidget()
        create_row(orientation_selector, None, parent=container)
        hint_label = create_label(tr("Type or paste the counts. The grades' names are optional."), "muted", True)
        super().__init__(tr("Its confusion matrix"), hint_label, text_edit, container)
        self.text_edit, self.orientation_selector = text_edit, orientation_selector
        text_edit.textChanged.connect(self._reload_matrix)
        orientation_selector.index_changed.connect(self._reload_matrix)

    def _reload_matrix(self) -> None:
        text, transposed = self.text_edit.toPlainText(), self.orientation_selector.current_index == 1
        self._load_matrix(lambda: scoring.parse_matrix(text, transposed) if text.strip() else None)


class PredictionTableForm(_MatrixInputForm):
    def __init__(self) -> None:
        source, column_selectors = TableSourceWidget(), QWidget()
        actual_box, predicted_box = create_combo_box(tr("True grade")), create_combo_box(tr("Predicted grade"))
        form = QFormLayout(column_selectors)
        form.setContentsMargins(0, 0, 0, 0)
        for box in actual_box, predicted_box:
            form.addRow(box.accessibleName(), box)
        hint_label = create_label(tr("One row per sample, with its true and its predicted grade."), "muted", True)
        super().__init__(tr("Or a table of its predictions"), hint_label, source, column_selectors)
        self.source, self._column_selectors = source, column_selectors
        self.actual_box, self.predicted_box = actual_box, predicted_box
        column_selectors.hide()
        source.table_changed.connect(self._update_column_options)
        for box in actual_box, predicted_box:
            box.currentIndexChanged.connect(self._reload_matrix)

    def _on_matrix_loaded(self, result: LabelledMatrix | UserError | None) -> None:
        question = get_question(result)
        if self.source.table:  # otherwise the source may be asking about the file itself
            self.source.question_widget.show_question(question)
        super()._on_matrix_loaded(None if question else result)

    def _update_column_options(self) -> None:
        table = self.source.table
        self._column_selectors.setVisible(table is not None)
        if table:
            names = [(column.name, column.name) for column in table.columns]
            for box in self.actual_box, self.predicted_box:
                set_combo_options(box, [(tr("Choose a column"), None), *names])
        self._reload_matrix()

    def _reload_matrix(self) -> None:
        table, names = self.source.table, (self.actual_box.currentData(), self.predicted_box.currentData())
        if table is None or None in names:
            self._load_matrix(lambda: None)
        else:
            self._load_matrix(partial(scoring.score_predictions, table, *names))
