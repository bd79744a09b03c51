"""Page that grades a new table or a directory of pictures with a model; it needs no project."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.compute as pc
import pyqtgraph as pg
from PySide6.QtWidgets import QCheckBox, QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.services.models.correction import is_correctable
from gradestudio.services.models.model import Model
from gradestudio.services.models.prediction import GradedTable, grade_table
from gradestudio.services.models.spectra import list_input_names
from gradestudio.services.models.validation_text import format_accuracy
from gradestudio.services.pictures.directory import PictureFile, is_picture_source, scan_picture_directory
from gradestudio.services.pictures.importing import format_picture_errors
from gradestudio.services.pictures.prediction import (
    grade_pictures,
    has_tray_error,
    list_model_backbones,
    list_non_picture_features,
    locate_embedding,
)
from gradestudio.services.pictures.tray_grading import GradedTrays, grade_trays
from gradestudio.tables import Table
from gradestudio.tables.text import format_name_list
from gradestudio.ui.core import formats
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.pages.correction import CorrectionPage
from gradestudio.ui.pages.picture_evidence import PictureEvidenceWidget
from gradestudio.ui.pages.table_source import TableSourceWidget
from gradestudio.ui.pages.tray_results import TrayResultsWidget
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.backbone_prompt import run_with_backbone
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.messages import EmptyStateWidget
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable, TableField, export_table

_MAX_AXIS_TICKS = 8
_VALUE_DIGITS = 4


class PredictionPage(Page):
    manual_page = "matrix"

    def __init__(self, jobs: JobRunner, model: Model, name: str, session: ProjectSession | None = None) -> None:
        super().__init__(jobs)
        self._model = model
        self.predictions: GradedTable | None = None
        self._picture_files: Sequence[PictureFile] = ()
        self.source = TableSourceWidget()
        self.id_column_box = create_combo_box(tr("Id"))
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.export_button = create_button(tr("Export table…"), self._export_predictions, "primary")
        self.plot = ThemedPlot(tr("Samples by grade"))
        self.plot.set_axis_titles(left=tr("Samples"))
        self.plot.plotItem.setContentsMargins(0, 8, 0, 0)
        self.counts_table = FieldTable(self.plot.accessibleName())
        self.samples_table = FieldTable(tr("Samples"))
        self.evidence = PictureEvidenceWidget(self, model, session)
        self.evidence.hide()
        self.samples_table.selectionModel().currentRowChanged.connect(lambda index: self._show_evidence(index.row()))
        self._picture_source: Path | None = None
        self._graded_trays: GradedTrays | None = None
        self.tray_results, self._table_results = TrayResultsWidget(self), QWidget()
        self.split_checkbox = QCheckBox(tr("Trays: grade each object"))
        self.split_checkbox.setChecked(model.card.picture_processing.splits_objects)
        self.split_checkbox.clicked.connect(lambda: self._picture_source and self._grade_pictures(self._picture_source))
        self.close_button = create_button(tr("Close"), self.dismissed.emit)
        model_description = trn(
            "{model}: trained for “{attribute}” on {n} sample.",
            "{model}: trained for “{attribute}” on {n} samples.",
            model.card.samples,
            model=name,
            attribute=model.card.attribute,
        )
        model_description = f"{model_description} {format_accuracy(model.card)}".rstrip()
        features = list_input_names(model.card)
        requirements = tr("The table needs the columns {names}.", names=format_name_list(features))
        requirements_label = create_label(requirements, word_wrap=True)
        requirements_label.setToolTip(formats.escape_html(", ".join(features)))

        counts_heading = create_label(self.plot.accessibleName(), "heading")
        counts_card = create_card(counts_heading, (self.plot, 3), (self.counts_table, 2))
        id_label = create_label(tr("Id"), "muted")
        heading = create_row(create_label(tr("Samples"), "heading"), None, id_label, self.id_column_box)
        self.result_widget = QWidget()
        cards = create_row(
            (counts_card, 1), (create_card(heading, (self.samples_table, 3), (self.evidence, 2)), 2), spacing=10
        )
        header = create_row((self.headline_label, 1), self.export_button)
        self._table_results.setLayout(cards)
        create_column(header, (self._table_results, 1), (self.tray_results, 1), parent=self.result_widget, spacing=10)
        self.result_widget.hide()
        self.placeholder = EmptyStateWidget()
        self.placeholder.set_content(
            tr("Drop a table here"),
            tr("Each of its rows gets a grade and a confidence."),
            self.source.choose_button.text(),
            self.source.choose_file,
        )
        self.pictures_button = create_button(tr("Choose a folder of pictures…"), self._choose_pictures)
        name_label = create_label(tr("Grade a table"), "figure")
        if not list_non_picture_features(model.card):
            name_label.setText(tr("Grade pictures"))
            requirements_label.setText(tr("It learned from pictures, so it can grade a folder of new ones."))
            self.placeholder.set_content(
                tr("Drop a folder of pictures here"),
                tr("Each picture gets a grade and a confidence."),
                self.pictures_button.text(),
                self._choose_pictures,
            )
        self.source.hide()
        self.spectra_button = create_button(tr("Choose a folder of spectra…"), self._choose_spectra)
        if not any(block.kind == "spectrum" for block in model.card.blocks):
            self.spectra_button.hide()
        title = create_row(
            name_label, None, self.spectra_button, self.split_checkbox, self.pictures_button, self.close_button
        )
        input_card = create_card(create_label(model_description, "muted", True), requirements_label, self.source)
        create_column(title, input_card, (self.result_widget, 1), (self.placeholder, 1), parent=self.body, spacing=10)
        self.pictures_button.hide()
        self.correct_button = create_button(
            tr("Second instrument…"), lambda: self.page_requested.emit(CorrectionPage(jobs, model, name)), "quiet"
        )
        title.insertWidget(2, self.correct_button)
        self.correct_button.setVisible(is_correctable(model))
        self.split_checkbox.setHidden(bool(list_non_picture_features(model.card)))
        self.source.table_changed.connect(self._on_table_changed)
        self.id_column_box.activated.connect(self._grade_table)

    def handle_dropped_table(self, path: Path) -> bool:
        if is_picture_source(path):
            self._grade_pictures(path)
        else:
            self.source.open_file(path)
        return True

    def _choose_spectra(self) -> None:
        if path := dialogs.prompt_directory(self, tr("Choose a folder of spectra…")):
            self.source.open_file(path)

    def _choose_pictures(self) -> None:
        if path := dialogs.prompt_directory(self, tr("Choose a folder of pictures…")):
            self._grade_pictures(path)

    def _grade_pictures(self, path: Path) -> None:
        def run_prediction(context: TaskContext) -> tuple[GradedTable, list[str], Sequence[PictureFile]]:
            pictures = scan_picture_directory(path, context.create_subtask(0, 0.05))
            # For a model of trays, clearing `split_checkbox` is an explicit request to grade whole photos.
            rejects_trays = not self._model.card.picture_processing.splits_objects
            return *grade_pictures(
                self._model, pictures, context.create_subtask(0.05, 1), rejects_trays
            ), pictures.files

        def show_result(result: tuple[GradedTable, list[str], Sequence[PictureFile]]) -> None:
            predictions, rejections, files = result
            self.source.hide()
            self.pictures_button.show()
            set_combo_options(self.id_column_box, [(tr("File name"), None)])
            self.id_column_box.setEnabled(False)
            self._show_predictions(_attach_display_columns(predictions))
            self._picture_files = files if locate_embedding(self._model.card) else ()
            self._show_evidence(max(0, self.samples_table.currentIndex().row()))
            if rejections:
                self.banner.show_warning(format_picture_errors(rejections), "grade")
            if has_tray_error(files, rejections):
                self.banner.set_action(tr("Grade each object"), self.split_checkbox.click)

        def run_tray_prediction(context: TaskContext) -> GradedTrays:
            pictures = scan_picture_directory(path, context.create_subtask(0, 0.05))
            return grade_trays(self._model, pictures, context.create_subtask(0.05, 1))

        def start_job() -> None:
            label = tr("Grading {file}", file=path.name)
            if self.split_checkbox.isChecked():
                self.start_job("grade", run_tray_prediction, self._show_trays, label)
            else:
                self.start_job("grade", run_prediction, show_result, label)

        self._picture_source = path
        if digests := list_model_backbones(self._model.card):
            run_with_backbone(self, start_job, digests[0])
        else:
            start_job()

    def _show_trays(self, graded: GradedTrays) -> None:
        self.predictions = graded.table
        self.source.hide()
        self.pictures_button.show()
        self.headline_label.setText(graded.format_summary())
        if warnings := [*([format_picture_errors(graded.errors)] if graded.errors else ()), *graded.table.warnings]:
            self.banner.show_warning(" ".join(warnings), "grade")
        self._show_results(graded)
        self.tray_results.show_trays(graded)

    def _show_results(self, graded_trays: GradedTrays | None) -> None:
        self._graded_trays = graded_trays
        self.tray_results.setVisible(graded_trays is not None)
        self._table_results.setVisible(graded_trays is None)
        self.placeholder.hide()
        self.result_widget.show()

    def _show_evidence(self, row: int) -> None:
        is_readable = (
            0 <= row < len(self._picture_files) and self.predictions and self.predictions.best_guesses[row] >= 0
        )
        self.evidence.setVisible(bool(is_readable))
        if is_readable and self.predictions:
            self.evidence.show_file(self._picture_files[row], self.predictions.reasons[row].as_py() or "")

    def _on_table_changed(self) -> None:
        self.predictions, self._picture_files, self._picture_source = None, (), None
        self.evidence.hide()
        self.result_widget.hide()
        self.placeholder.show()
        self.source.show()
        self.id_column_box.setEnabled(True)
        if table := self.source.table:
            names = [(column.name, column.name) for column in table.columns]
            id_column = table.find_unitless_column("id")
            set_combo_options(self.id_column_box, [(id_column.name if id_column else "1, 2, 3…", None), *names])
        self._grade_table()

    def _grade_table(self) -> None:
        if table := self.source.table:
            task = partial(_predict_table, self._model, table, self.id_column_box.currentData())
            job = self.start_job("grade", task, self._show_predictions, tr("Grading {file}", file=table.name))
            self.source.watch_for_question(job, "grade")
        else:
            self.jobs.discard_read((self, "grade"))
            self.banner.clear_message("grade")

    def _show_predictions(self, result: tuple[GradedTable, dict[str, Any]]) -> None:
        predictions, columns = result
        self.predictions = predictions
        names, counts = predictions.card.grades, predictions.counts
        colours = compute_grade_colours(len(names), predictions.card.ordered)
        self.headline_label.setText(predictions.format_summary())
        if predictions.warnings:
            self.banner.show_warning(" ".join(predictions.warnings), "grade")
        count_fields = [
            TableField(tr("Grade"), names, get_colour=colours.__getitem__),
            TableField(tr("Samples"), counts, formats.format_count),
            TableField(tr("Share"), predictions.grade_fractions, formats.format_proportion),
        ]
        self.counts_table.set_fields(count_fields)
        grades = predictions.grades
        sample_fields = [
            TableField(tr("Id"), columns["id"]),
            TableField(
                tr("Grade"), columns["grade"], get_colour=lambda i: colours[grades[i]] if grades[i] >= 0 else None
            ),
            TableField(tr("Confidence"), columns["confidence"], formats.format_proportion),
        ]
        if (grades < 0).any():
            reasons = columns["reason"]
            sample_fields[2:2] = [
                TableField(tr("Best guess"), columns["best_guess"], help_text=tr("Not a grade: it may be far off.")),
                TableField(tr("Reason"), reasons, get_tooltip=lambda row: reasons[row].as_py()),
            ]
        if predictions.values:
            titles = (
                tr("Predicted") if predictions.card.score_boundaries else tr("Rank"),
                tr("Lower 95% limit"),
                tr("Upper 95% limit"),
            )
            format_value = partial(formats.format_measurement, digits=_VALUE_DIGITS)
            value_columns = zip(titles, predictions.values.values(), strict=True)
            sample_fields[2:2] = [TableField(title, values, format_value) for title, values in value_columns]
        self.samples_table.set_fields(sample_fields)
        self.plot.clear()
        positions = np.arange(len(names))
        self.plot.addItem(pg.BarGraphItem(x=positions, height=counts, width=0.8, brushes=colours, pen=pg.mkPen(None)))
        self.plot.setYRange(0, max(1, counts.max()))
        tick_indices = range(0, len(names), math.ceil(len(names) / _MAX_AXIS_TICKS))
        ticks = [(i, formats.elide_text(names[i], self, 360 // len(tick_indices))) for i in tick_indices]
        self.plot.getAxis("bottom").setTicks([ticks])
        self._show_results(None)

    def _export_predictions(self) -> None:
        if predictions := self.predictions:
            name = tr("{table} graded", table=Path(predictions.name).stem)
            result = self._graded_trays or predictions
            export_table(self, name, lambda context: result.to_columns())


def _predict_table(
    model: Model, table: Table, id_column: str | None, context: TaskContext
) -> tuple[GradedTable, dict[str, Any]]:
    return _attach_display_columns(grade_table(model, table, id_column, context))


def _attach_display_columns(predictions: GradedTable) -> tuple[GradedTable, dict[str, Any]]:
    """Return `predictions` and its columns, with nulls replaced by empty strings."""
    columns = predictions.to_columns()
    columns["best_guess"] = pc.if_else(columns["grade"].is_null(), columns["best_guess"], "")
    return predictions, columns | {
        name: columns[name].fill_null("") for name in ("id", "grade", "reason", "best_guess")
    }
