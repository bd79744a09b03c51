"""The Samples tab: a table, a scatter plot and histograms that share one selection."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Column
from gradestudio.services.blocks import list_spectra
from gradestudio.services.samples.editing import edit_cell
from gradestudio.services.samples.query import (
    SheetQuery,
    SheetSelection,
    build_row_mask,
    build_sheet_selection,
    query_rows,
)
from gradestudio.services.samples.sheet import SampleSheet, SheetColumn, build_sheet
from gradestudio.services.samples.summaries import SheetSummary, summarize_sheet
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession, SampleSelection
from gradestudio.ui.pages.scales.page import open_scale_editor
from gradestudio.ui.panels.samples.actions import SheetActions
from gradestudio.ui.panels.samples.column_form import ColumnForm
from gradestudio.ui.panels.samples.filter_bar import SampleFilterBar
from gradestudio.ui.panels.samples.gallery import GalleryWidget
from gradestudio.ui.panels.samples.histogram_view import FeatureHistogramView
from gradestudio.ui.panels.samples.ruling_prompt import prompt_for_ruling
from gradestudio.ui.panels.samples.sample_details import SampleDetailsWidget
from gradestudio.ui.panels.samples.scatter_view import SampleScatterView
from gradestudio.ui.panels.samples.spectra_view import SampleSpectraView
from gradestudio.ui.panels.samples.table import SheetTable
from gradestudio.ui.widgets.basics import (
    MainActionButton,
    SegmentedControl,
    create_button,
    create_card,
    create_column,
    create_label,
    create_row,
)
from gradestudio.ui.widgets.lazy_card import LazyCard
from gradestudio.ui.widgets.messages import MessageBanner
from gradestudio.ui.widgets.splitter import PersistentSplitter


class SamplesPanel(Panel):
    manual_page = "samples"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._sheet: SampleSheet | None = None
        self._sort_query = SheetQuery()
        self._scope: SampleSelection | None = None
        """The samples that "Only the selected" shows; selecting in the table does not change it."""
        self._is_selecting_in_table = False
        self._scrolled_selection: SampleSelection | None = None
        """The selection that the table has already scrolled to."""
        self.lead_label = create_label(variant="lead", word_wrap=True)
        self.filter_bar, self.table, self.column_form = SampleFilterBar(), SheetTable(), ColumnForm(self)
        self.filter_error, self.scope_note = MessageBanner(is_dismissable=False), MessageBanner(is_dismissable=False)
        self.back_button = create_button(tr("Back"), self._request_return)
        self.gallery = GalleryWidget(self)
        self.view_control = SegmentedControl(tr("View"), [tr("Table"), tr("Gallery")])
        self.sample_details = SampleDetailsWidget(self)
        # Each plot takes up to 100 ms to build, so it is created only when a sheet needs it.
        self._scatter_card = LazyCard(lambda: SampleScatterView(self))
        self._histogram_card = LazyCard(lambda: FeatureHistogramView(self))
        self._spectra_card = LazyCard(self._create_spectra_view)
        self.sheet_actions = SheetActions(self, self.table, self.column_form)
        self.add_button = MainActionButton(tr("Add"), priority=-1)
        self.add_button.setMenu(self.sheet_actions.add_menu)
        self.measure_button = create_button(tr("Measure the pictures"), self.sheet_actions.measure_pictures, "default")
        self.measure_button.setToolTip(tr("Colour, size, shape and texture become features to learn from."))
        self.scale_button = create_button(tr("Scale…"), lambda: open_scale_editor(session))
        self._build_layout()
        self._connect_signals()

    @property
    def scatter_view(self) -> SampleScatterView:
        return self._scatter_card.get_view()

    @property
    def histogram_view(self) -> FeatureHistogramView:
        return self._histogram_card.get_view()

    @property
    def spectra_view(self) -> SampleSpectraView:
        return self._spectra_card.get_view()

    def _create_spectra_view(self) -> SampleSpectraView:
        view = SampleSpectraView(self)
        view.channel_clicked.connect(lambda key: self.histogram_view.select_feature(key))
        return view

    def _list_selection_views(self) -> list[SampleScatterView | SampleSpectraView]:
        """Return the existing plots that display the selection."""
        return [view for view in (self._scatter_card.view, self._spectra_card.view) if view]

    def _build_layout(self) -> None:
        self.scope_note.add_button(self.back_button)
        table_card = create_card(
            self.filter_bar, self.column_form, (self.table, 1), (self.gallery, 1), self.filter_error, self.scope_note
        )
        self.gallery.hide()
        self._details_card = create_card(self.sample_details)
        left = PersistentSplitter("samples/left", (table_card, 70), (self._details_card, 30))
        left = PersistentSplitter("samples/spectra", (self._spectra_card, 58), (left, 42))
        self._spectra_card.hide()
        plot_panes = (self._scatter_card, 56), (self._histogram_card, 44)
        self._plots = PersistentSplitter("samples/plots", *plot_panes)
        splitter = PersistentSplitter("samples/halves", (left, 62), (self._plots, 38), horizontal=True)
        toolbar = create_row(
            (self.lead_label, 1), self.view_control, self.measure_button, self.add_button, self.scale_button
        )
        create_column(toolbar, (splitter, 1), parent=self.body, spacing=10)

    def _connect_signals(self) -> None:
        self.session.selection_changed.connect(self._on_selection_changed)
        self.filter_bar.filter_changed.connect(self._update_rows)
        self.filter_bar.only_selected.clicked.connect(self._set_only_selected)
        self.table.samples_selected.connect(self._on_table_selection)
        self.gallery.view.samples_selected.connect(self._on_gallery_selection)
        self.view_control.index_changed.connect(self._switch_view)
        self.table.rows_changed.connect(self._show_selection)
        self.table.column_entered.connect(self._on_column_entered)
        self.table.sheet_model.cell_edited.connect(self._on_cell_edited)
        self.table.horizontalHeader().sectionClicked.connect(
            lambda column_index: self._advance_sort_order(self.table.sheet_model.columns[column_index])
        )
        self.sheet_actions.sort_requested.connect(self._advance_sort_order)
        self.sheet_actions.sample_added.connect(self._show_added_sample)
        find_shortcut = QShortcut(QKeySequence(QKeySequence.StandardKey.Find), self)
        find_shortcut.activated.connect(lambda: self.filter_bar.query_edit.setFocus())

    def refresh_view(self) -> None:
        snapshot, attribute = self.session.snapshot, self.session.attribute
        if not snapshot.sample_count:
            self.show_empty_state(
                tr("No samples yet"),
                tr("Drop a table or a folder of pictures here, or type the samples in."),
                tr("Add a sample"),
                self.sheet_actions.add_sample,
            )
            return
        self.show_body()
        self.view_control.setVisible(bool(snapshot.list_columns("picture")))
        if not snapshot.list_columns("picture"):
            self.view_control.buttons[0].setChecked(True)
        self.measure_button.setVisible(bool(snapshot.list_columns("picture")) and not snapshot.features)
        self.start_job("sheet", lambda context: build_sheet(snapshot, attribute), self._show_sheet)

    def display_selection(self) -> None:
        self.filter_bar.clear_filter()
        self._set_only_selected(True)
        self.back_button.show()
        self.table.setFocus()

    def discard_jobs(self) -> None:
        self._sheet = None
        for view in self._list_selection_views():
            view.stop_rendering()
        super().discard_jobs()

    def _show_sheet(self, sheet: SampleSheet) -> None:
        self._sheet, snapshot = sheet, sheet.snapshot
        self.filter_bar.set_attribute(sheet.attribute)
        self._plots.setVisible(bool(snapshot.features))
        self._spectra_card.setVisible(bool(list_spectra(snapshot)))
        if list_spectra(snapshot) or self._spectra_card.view:
            self.spectra_view.show_sheet(sheet)
        if snapshot.features:
            self._scatter_card.get_view()  # It must exist when the selection arrives, which may precede the summary.
        self._details_card.setVisible(len(snapshot.experts) > 1 or bool(snapshot.list_columns("picture")))
        self._update_rows()

        def show_summary(summary: SheetSummary) -> None:
            self.lead_label.setText(_format_headline(sheet, summary))
            if self._scatter_card.view:
                self.histogram_view.show_sheet(sheet, summary.best_feature)
                self.scatter_view.show_sheet(sheet)

        self.start_job("summary", lambda context: summarize_sheet(sheet, context), show_summary)

    def _update_rows(self) -> None:
        """Filter and sort the rows in a background job, then show them."""
        if (sheet := self._sheet) is None:
            return
        query = replace(
            self._sort_query,
            text=self.filter_bar.query_edit.text(),
            grade=self.filter_bar.grade_index,
            sample_keys=self._scope.keys if self._scope else None,
        )
        keys = self.session.selection.keys

        def compute_rows(context: TaskContext) -> tuple[Ints, Bools, str]:
            try:
                rows, error_message = query_rows(sheet, query, context), ""
            except DataError as error:  # an incomplete condition must not leave stale values
                rows, error_message = query_rows(sheet, replace(query, text=""), context), str(error)
            return rows, build_row_mask(sheet.snapshot, keys), error_message

        def show_rows(result: tuple[Ints, Bools, str]) -> None:
            rows, is_selected, error_message = result
            self.filter_error.clear_message()
            if error_message:
                self.filter_error.show_warning(error_message)
            self.gallery.show_rows(sheet, rows, is_selected)
            self.table.show_rows(sheet, rows, is_selected)
            sort_orders = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
            column_index = sheet.column_indices.get(query.sort_by, -1)
            self.table.horizontalHeader().setSortIndicator(column_index, sort_orders[query.descending])

        self.start_job("rows", compute_rows, show_rows, tr("Sorting and filtering"))

    def _advance_sort_order(self, sort_column: SheetColumn) -> None:
        """Cycle `sort_column` through ascending, descending and import order."""
        if self._sort_query.sort_by != sort_column.identity:
            self._sort_query = SheetQuery(sort_by=sort_column.identity)
        elif self._sort_query.descending:
            self._sort_query = SheetQuery()
        else:
            self._sort_query = SheetQuery(sort_by=sort_column.identity, descending=True)
        self._update_rows()

    def _set_only_selected(self, is_enabled: bool) -> None:
        self._scope = self.session.selection if is_enabled else None
        self.filter_bar.only_selected.setChecked(is_enabled)
        self.scope_note.clear_message()
        self.back_button.hide()
        if self._scope:
            count, description = len(self._scope.keys), self._scope.description or tr("Selected")
            note = trn("{description}: {n} sample", "{description}: {n} samples", count, description=description)
            self.scope_note.show_info(note)
            self.scope_note.set_action(tr("Show all"), lambda: self._set_only_selected(False))
        self._update_rows()

    def _request_return(self) -> None:
        self._set_only_selected(False)
        self.session.return_requested.emit()

    def _on_table_selection(self, keys: Ints) -> None:
        self._is_selecting_in_table = True
        self.session.select_samples(keys)
        self._is_selecting_in_table, self._scrolled_selection = False, self.session.selection

    def _on_gallery_selection(self, keys: Ints) -> None:
        self._on_table_selection(keys)
        self._scrolled_selection = None  # the table's current sample, which the details show, must follow

    def _switch_view(self, index: int) -> None:
        self.table.setVisible(index == 0)
        self.gallery.setVisible(index == 1)

    def _on_selection_changed(self) -> None:
        if self._scope and not self._is_selecting_in_table:
            self._set_only_selected(len(self.session.selection.keys) > 0)
        if self.isVisible():
            self._show_selection()
        else:
            self.invalidate_view()

    def _show_selection(self) -> None:
        """Show the session's selection in the table, the scatter plot and the sample details."""
        model, selection = self.table.sheet_model, self.session.selection
        sheet, rows = model.sheet, model.rows
        if sheet is None:
            return

        def show_selection(sheet_selection: SheetSelection) -> None:
            is_new = selection is not self._scrolled_selection
            self.table.show_selection(sheet_selection.is_selected, should_scroll=is_new)
            if len(sheet_selection.selected_rows):  # a newly added sample is not in this sheet yet
                self._scrolled_selection = selection
            self.gallery.show_selection(sheet_selection.is_selected)
            for view in self._list_selection_views():
                view.show_selection(sheet_selection)
            self.filter_bar.show_count(len(rows), sheet.snapshot.sample_count, len(sheet_selection.selected_rows))
            self.sample_details.show_row(sheet, self.table.current_row)
            self.sheet_actions.update_actions()

        self.start_job("selection", lambda context: build_sheet_selection(sheet, rows, selection.keys), show_selection)

    def _on_column_entered(self, sheet_column: SheetColumn) -> None:
        stored_column = self.session.snapshot.find_record(Column, sheet_column.key)
        if stored_column and stored_column.role == "feature" and not sheet_column.members:
            self.histogram_view.select_feature(stored_column.key)

    def _on_cell_edited(self, sheet_column: SheetColumn, sample: int, text: str) -> None:
        if sheet := self.table.sheet_model.sheet:
            job = self.apply_operation(edit_cell, sheet.attribute, sheet_column, sample, text)
            job.succeeded.connect(lambda ruling: prompt_for_ruling(self, ruling))

    def _show_added_sample(self, key: int) -> None:
        self.filter_bar.clear_filter()
        self._set_only_selected(False)
        self.session.select_samples(np.array([key]))
        self.table.setFocus()


def _format_headline(sheet: SampleSheet, summary: SheetSummary) -> str:
    size, graded_count = sheet.snapshot.sample_count, int(summary.grade_counts.sum())
    if sheet.attribute and sheet.attribute.is_intensity:
        return trn(
            "{n} sample. The Experts tab analyses its intensities.",
            "{n} samples. The Experts tab analyses their intensities.",
            size,
        )
    if not graded_count or sheet.attribute is None:
        return trn("{n} sample, not graded yet.", "{n} samples, none graded yet.", size)
    majority_grade = int(summary.grade_counts.argmax())
    sentence = trn(
        "{n} sample is graded, as “{grade}” ({share}).",
        "{n} samples are graded, most often “{grade}” ({share}).",
        graded_count,
        grade=sheet.attribute.grades[majority_grade].name,
        share=formats.format_proportion(summary.grade_counts[majority_grade] / graded_count, 0),
    )
    if graded_count < size:
        sentence += " " + trn("{n} has no grade.", "{n} have no grade.", size - graded_count)
    if summary.best_feature:
        name = summary.best_feature.name
        sentence += " " + tr("The grades differ most in “{feature}”.", feature=name)
    return sentence
