"""The tables of the Study view: matches, kappas, Kendall's coefficients, misjudged parts and the report's header."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFormLayout, QLineEdit, QStackedWidget, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.services.experts import assessments
from gradestudio.services.experts.appraisal import Appraisal
from gradestudio.services.experts.assessments import Assessment, MisjudgedParts
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_column,
    create_combo_box,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.table import FieldTable

_MATCHES, _KAPPA, _KENDALL, _PARTS, _HEADER = range(5)


class StudyDetailsWidget(QWidget):
    def __init__(self, panel: Panel, match_table: FieldTable, on_edit: Callable[[str, object], None]) -> None:
        """`on_edit` receives the name of an edited header field and its text."""
        super().__init__()
        self._panel, self._on_edit = panel, on_edit
        self._appraisal: Appraisal | None = None
        self._results: tuple[list[Assessment], MisjudgedParts] | None = None
        titles = [tr("Matches"), tr("Kappa"), tr("Kendall"), tr("Misjudged parts"), tr("Header")]
        self.table_switch = SegmentedControl(tr("Shown in the table"), titles)
        self.table_switch.index_changed.connect(self._show_page)
        self.assessment_combo = create_combo_box(tr("Comparison"))
        self.assessment_combo.activated.connect(self._show_page)
        self.table = FieldTable(tr("Agreement study"))
        self.table.activated.connect(lambda index: self._show_part(index.row()))
        header_form = QWidget()
        form_layout = QFormLayout(header_form)
        self.header_edits: dict[str, QLineEdit] = {}
        for name, title in ("product", tr("Product")), ("reported_by", tr("Reported by")), ("remarks", tr("Remarks")):
            self.header_edits[name] = line_edit = QLineEdit(maxLength=500, placeholderText=tr("Printed in the report"))
            line_edit.setAccessibleName(title)
            line_edit.editingFinished.connect(partial(self._submit_header, name))
            form_layout.addRow(title, line_edit)
        self._pages = QStackedWidget()
        for page in match_table, self.table, header_form:
            self._pages.addWidget(page)
        create_column(create_row(self.table_switch, None, self.assessment_combo), (self._pages, 1), parent=self)

    def show_appraisal(self, appraisal: Appraisal) -> None:
        self._appraisal, self._results = appraisal, None
        self._panel.cancel_job("assessments")
        self.table_switch.buttons[_KENDALL].setEnabled(assessments.has_kendall_coefficients(appraisal.attribute))
        self.table_switch.buttons[_PARTS].setEnabled(appraisal.has_reference)
        if not self.table_switch.buttons[self.table_switch.current_index].isEnabled():
            self.table_switch.buttons[_MATCHES].setChecked(True)
        for name, line_edit in self.header_edits.items():
            if not line_edit.isModified():
                line_edit.setText(getattr(appraisal.criteria, name))
        self._show_page()

    def _show_page(self) -> None:
        page = self.table_switch.current_index
        self._pages.setCurrentIndex({_MATCHES: 0, _HEADER: 2}.get(page, 1))
        self.assessment_combo.setVisible(page in (_KAPPA, _KENDALL))
        if page in (_MATCHES, _HEADER) or self._appraisal is None:
            return
        if self._results is None:
            self.table.set_fields([])
            task = partial(_compute_details, self._appraisal)
            self._panel.start_job("assessments", task, self._show_results, tr("Measuring agreement"))
        elif page == _PARTS:
            self.table.set_fields(self._results[1].fields)
        elif self._results[0]:
            assessment = self._results[0][max(self.assessment_combo.currentIndex(), 0)]
            build_fields = assessments.build_kappa_fields if page == _KAPPA else assessments.build_kendall_fields
            fields = build_fields(assessment)
            self.table.set_fields([replace(field, help_text=assessments.describe_tests()) for field in fields])

    def _show_results(self, results: tuple[list[Assessment], MisjudgedParts]) -> None:
        self._results = results
        set_combo_options(self.assessment_combo, [(assessment.title, assessment.title) for assessment in results[0]])
        self._show_page()

    def _show_part(self, row: int) -> None:
        if self._results and self.table_switch.current_index == _PARTS:
            self._panel.session.show_samples(self._results[1].keys[[row]], tr("Misjudged parts"))

    def _submit_header(self, name: str) -> None:
        line_edit = self.header_edits[name]
        if line_edit.isModified():
            line_edit.setModified(False)
            self._on_edit(name, line_edit.text().strip())


def _compute_details(appraisal: Appraisal, context: TaskContext) -> tuple[list[Assessment], MisjudgedParts]:
    return assessments.compute_assessments(appraisal, context), assessments.find_misjudged_parts(appraisal)
