"""The page on which the user confirms a table's column roles and grade order, and imports it."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Project
from gradestudio.services.importing import ColumnRole, ImportSettings, import_table, infer_roles
from gradestudio.services.importing.preview import ImportPreview, OpenedTable, open_table, preview_import
from gradestudio.services.importing.roles import ALL_ATTRIBUTES, GRADE_ROLES, ScoreRangeSpec
from gradestudio.services.importing.score_roles import mark_fractional_grades_as_scores
from gradestudio.services.parsing import parse_number_list
from gradestudio.tables.questions import get_question
from gradestudio.tables.text import quote_text
from gradestudio.ui.core import recent
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.pages.importing.base_page import BaseImportPage
from gradestudio.ui.pages.importing.findings import FindingsListWidget, summarize_table_import
from gradestudio.ui.pages.importing.question_form import ColumnQuestionForm
from gradestudio.ui.pages.importing.role_table import ColumnHeading, ColumnRoleTable
from gradestudio.ui.pages.importing.score_forms import CellLocation, ScoreDirectionForm, TyposForm
from gradestudio.ui.pages.importing.spectrum_form import SpectrumForm
from gradestudio.ui.widgets.basics import CollapsibleSection, create_card, create_combo_box, create_label, create_row
from gradestudio.ui.widgets.read_options import ReadOptionsForm
from gradestudio.ui.widgets.read_question import ReadQuestionWidget


class TableImportPage(BaseImportPage):
    def __init__(self, jobs: JobRunner, source: Path | str, session: ProjectSession | None) -> None:
        """Create the page for `source`, a file path or pasted text."""
        path = source if isinstance(source, Path) else recent.get_documents_directory() / tr("Samples")
        super().__init__(jobs, path, session)
        self._source = source
        self._source_name = source.name if isinstance(source, Path) else tr("The pasted text")
        self._opened_table: OpenedTable | None = None
        self._preview: ImportPreview | None = None
        self._settings = ImportSettings()
        self._edges: tuple[float, ...] = ()
        self._retained_settings: ImportSettings | None = None
        self._build_widgets()
        self._read_source()

    def _build_widgets(self) -> None:
        self.summary_label.setText(tr("Reading {file}…", file=self._source_name))
        self.role_table = ColumnRoleTable()
        role_options = [(role.title, role) for role in ColumnRole]
        self.role_combo = create_combo_box(tr("Role of the selected columns"), role_options)
        self.score_form, self.typos_form = ScoreDirectionForm(), TyposForm()
        self.question_form, self.spectrum_form = ColumnQuestionForm(), SpectrumForm()
        self.read_question_widget = ReadQuestionWidget()
        table_card = create_card(
            create_row(
                (create_label(tr("Click the role under a column's name to change it."), "muted", True), 1),
                create_label(self.role_combo.accessibleName(), "muted"),
                self.role_combo,
            ),
            (self.role_table, 1),
            self.spectrum_form,
            self.question_form,
            self.read_question_widget,
            self.typos_form,
        )
        self.findings_list = FindingsListWidget(tr("Remarks on the table"))
        self.replace_checkbox = QCheckBox()
        self.replace_checkbox.hide()
        self.read_options_form = ReadOptionsForm()
        self.read_options_section = CollapsibleSection(tr("How the file is read"), self.read_options_form)
        findings_card = create_card(
            create_label(tr("Remarks"), "heading"),
            (self.findings_list, 1),
            self.replace_checkbox,
            self.read_options_section,
        )
        self._build_layout(table_card, self._order_card, self.score_form, (findings_card, 1))
        self.score_form.scores_checkbox.clicked.connect(self._on_scores_toggled)
        for radio_button in self.score_form.direction_buttons:
            radio_button.clicked.connect(self._request_preview)
        self.score_form.edges_edit.textChanged.connect(self._request_preview)
        self.typos_form.cell_corrected.connect(self._correct_cell)
        self.typos_form.skip_checkbox.toggled.connect(self._update_controls)
        self.role_table.role_selected.connect(self._assign_role)
        self.spectrum_form.choice_changed.connect(self._set_spectrum_choice)
        self.question_form.role_selected.connect(self._assign_role)
        self.role_table.selectionModel().selectionChanged.connect(self._update_controls)
        self.role_combo.activated.connect(
            lambda: self.role_table.assign_role_to_selection(self.role_combo.currentData())
        )
        # The order only affects the plan if it can conflict with a stored scale.
        self.order_widget.order_changed.connect(
            lambda: self._request_preview() if self._target_snapshot else self._update_controls()
        )
        self.replace_checkbox.toggled.connect(self._update_controls)
        self.read_options_form.options_changed.connect(self._read_source)
        self.read_question_widget.answered.connect(self._answer_read_question)
        self.target_combo.activated.connect(self._on_target_changed)

    def _answer_read_question(self, option: str, value: str) -> None:
        """Read the table again with the answer, and keep the roles that the user has assigned."""
        if self._opened_table and self._settings != self._opened_table.settings:
            self._retained_settings = self._settings
        self.read_options_form.set_option(option, value)

    def _show_read_question(self, error: object) -> None:
        if question := get_question(error):
            self.banner.clear_message("read")
            self.read_question_widget.show_question(question)

    def _read_source(self) -> None:
        self._preview = None
        self.read_question_widget.show_question(None)
        self.jobs.discard_read((self, "plan"))
        snapshot = self._session.snapshot if self._session else None
        task = partial(open_table, self._source, self.read_options_form.options, snapshot)
        job = self.start_job("read", task, self._on_table_opened, tr("Reading {file}", file=self._source_name))
        job.failed.connect(self._on_read_failed)
        job.user_error_raised.connect(self._show_read_question)
        job.cancelled.connect(self.dismissed)
        self._update_controls()

    def _on_read_failed(self) -> None:
        self._opened_table = self._preview = self._retained_settings = None
        self.jobs.discard_read((self, "plan"))  # A preview of the previous table may have started.
        self.summary_label.setText(tr("{file} cannot be imported as it stands.", file=self._source_name))
        self.role_table.show_table([], [], [])
        self.findings_list.clear()
        for widget in (self._order_card, self.score_form, self.question_form, self.typos_form, self.spectrum_form):
            widget.hide()
        self.read_options_section.toggle_button.setChecked(True)
        self._update_controls()

    def _on_table_opened(self, opened_table: OpenedTable) -> None:
        self._opened_table, self._settings = opened_table, self._retained_settings or opened_table.settings
        self._retained_settings = None
        self.target_combo.setCurrentIndex(int(opened_table.matches_project))
        self.read_options_form.show_table(opened_table.table)
        if len(opened_table.table.sheets) > 1:
            self.read_options_section.toggle_button.setChecked(True)
        self.role_table.show_table(self._build_headings(None), opened_table.cells, opened_table.line_numbers)
        self._request_preview()

    def _on_target_changed(self) -> None:
        def apply_settings(settings: ImportSettings) -> None:
            self._settings = settings
            self._request_preview()

        self._preview = None
        if self._opened_table:
            table, snapshot = self._opened_table.table, self._target_snapshot
            self.start_job("plan", lambda context: infer_roles(table, snapshot), apply_settings)
        self._update_controls()

    def _assign_role(self, names: list[str], role: ColumnRole) -> None:
        self._settings = self._settings.assign_role(names, role)
        if self._opened_table and role in (ColumnRole.GRADE, ColumnRole.VOTES, ColumnRole.REFERENCE):
            self._settings = mark_fractional_grades_as_scores(self._opened_table.table, self._settings)
        self.role_table.show_headings(self._build_headings(None))
        corrections = self._settings.scoring.corrections.items()
        self._update_scoring(corrections={cell: text for cell, text in corrections if cell[1] not in names})

    def _set_spectrum_choice(self, has_spectrum: bool, axis_unit: str) -> None:
        self._settings = replace(self._settings, has_spectrum=has_spectrum, axis_unit=axis_unit)
        self._request_preview()

    def _correct_cell(self, cell: CellLocation, text: str) -> None:
        corrections = {**self._settings.scoring.corrections, cell: text}
        self._update_scoring(corrections={location: text for location, text in corrections.items() if text})

    def _on_scores_toggled(self, are_scores: bool) -> None:
        self._update_scoring(range_specs={ALL_ATTRIBUTES: ScoreRangeSpec()} if are_scores else {}, corrections={})

    def _update_scoring(self, **fields: Any) -> None:
        self._settings = replace(self._settings, scoring=replace(self._settings.scoring, **fields))
        self._request_preview()

    def _request_preview(self) -> None:
        self._preview = None
        try:
            self._edges = parse_number_list(self.score_form.edges_edit.text())
        except DataError as error:
            self.jobs.discard_read((self, "plan"))
            self._update_action_bar(False, str(error))
            return
        if self._opened_table:
            task = partial(preview_import, self._opened_table.table, self._current_settings, self._target_snapshot)
            self.start_job("plan", task, self._show_preview, tr("Checking the table"))
        self._update_controls()

    def _show_preview(self, preview: ImportPreview) -> None:
        assert self._opened_table
        self._preview, table = preview, self._opened_table.table
        self.summary_label.setText(summarize_table_import(table, preview))
        self.role_table.show_headings(self._build_headings(preview))
        spectra = (spectrum for spectrum in preview.spectra if spectrum.is_accepted)
        self.role_table.collapse_spectra({item.title: [column.name for column in item.columns] for item in spectra})
        self.spectrum_form.show_preview(preview)
        self.findings_list.show_preview(table, preview)
        self.read_question_widget.show_question(preview.read_question)
        self._show_order_prompt(preview.order_prompt)
        self.score_form.show_preview(preview, ALL_ATTRIBUTES in self._settings.scoring.range_specs)
        self.question_form.show_preview(preview)
        self.typos_form.show_preview(preview, self._settings.scoring.corrections)
        difference_count = preview.findings.difference_count if preview.findings else 0
        self.replace_checkbox.setChecked(False)
        self.replace_checkbox.setVisible(difference_count > 0)
        self.replace_checkbox.setText(trn("Replace {n} stored value", "Replace {n} stored values", difference_count))
        self._update_controls()

    def _build_headings(self, preview: ImportPreview | None) -> list[ColumnHeading]:
        assert self._opened_table
        warnings = preview.column_warnings if preview else {}
        category_columns = preview.category_columns if preview else frozenset()
        names = [column.name for column in self._opened_table.table.columns]
        roles = [ColumnRole.CATEGORY if name in category_columns else self._settings.get_role(name) for name in names]
        if preview:
            roles = [preview.detected_roles.get(name, role) for name, role in zip(names, roles, strict=True)]
        return [ColumnHeading(name, role, warnings.get(name, "")) for name, role in zip(names, roles, strict=True)]

    def _update_controls(self) -> None:
        preview, required_action, hint = self._preview, "", ""
        is_ready = bool(preview and preview.summary and not preview.is_noop)
        if is_ready and preview and preview.summary:
            if question := self.question_form.question:
                required_action = tr("Choose the role of {column}.", column=quote_text(question.column))
            elif preview.order_prompt and self.order_widget.order is None:
                required_action = tr("Say which grade is best.")
            elif preview.new_score_attributes and not self.score_form.is_answered:
                required_action = tr("Say which scores are best.")
            elif self.typos_form.unresolved_count and not self.typos_form.skip_checkbox.isChecked():
                required_action = tr("Correct the doubtful cells, or leave them out.")
            elif preview.summary.values_replaced and not self.replace_checkbox.isChecked():
                required_action = tr("Agree to replace the stored values.")
            if self._target_snapshot is None and GRADE_ROLES.isdisjoint(self._settings.columns.values()):
                hint = tr("No column is the grade, so the samples start ungraded.")
        self._update_action_bar(is_ready and not required_action, required_action or hint)
        selected = self.role_table.get_selected_headings()
        self.role_combo.setEnabled(bool(selected))
        self.role_combo.setCurrentIndex(list(ColumnRole).index(selected[0].role) if selected else -1)

    @property
    def _current_settings(self) -> ImportSettings:
        scoring = replace(
            self._settings.scoring,
            high_is_best=not self.score_form.lowest_button.isChecked(),
            is_intensity=self.score_form.is_intensity,
            edges=self._edges,
            skip_typos=self.typos_form.skip_checkbox.isChecked(),
        )
        return replace(self._settings, order=self.order_widget.order, scoring=scoring)

    def _start_import(self) -> None:
        assert self._opened_table and self._preview
        table = self._opened_table.table
        order = self.order_widget.order if self._preview.order_prompt else None
        settings = replace(self._current_settings, order=order, replace=self.replace_checkbox.isChecked())

        def write_import(project: Project, context: TaskContext) -> str:
            import_table(project, table, settings, context)
            return ""

        self._start_write_job(table.name, write_import)
