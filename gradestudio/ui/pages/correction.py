"""Page that carries a score model to another instrument by slope-and-bias correction; it needs no project."""

from functools import partial
from pathlib import Path

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gradestudio.core.files import MODEL_SUFFIX
from gradestudio.core.i18n import tr
from gradestudio.services.models.correction import Correction, correct_from_table
from gradestudio.services.models.model import Model
from gradestudio.ui.core import formats
from gradestudio.ui.core.jobs import JobRunner
from gradestudio.ui.core.page import Page
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.pages.table_source import TableSourceWidget
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable, TableField


class CorrectionPage(Page):
    manual_page = "diagnostics"

    def __init__(self, jobs: JobRunner, model: Model, name: str) -> None:
        super().__init__(jobs)
        self._model = model
        self.correction: Correction | None = None
        self.source = TableSourceWidget()
        self.reference_box = create_combo_box(tr("Reference column"))
        self.headline_label = create_label(variant="lead", word_wrap=True)
        self.save_button = create_button(tr("Save model…"), self._save_model, "primary")
        self.plot, self.table = ThemedPlot(tr("Predicted against reference")), FieldTable(tr("Standards"))
        self.plot.set_axis_titles(tr("Reference"), tr("Predicted"))
        self.plot.add_legend(2)
        instructions = tr(
            "{model}: measure five to ten standards that span the range of “{attribute}” on the other instrument, and "
            "choose the table of their measurements and reference values.",
            model=name,
            attribute=model.card.attribute,
        )
        reference_row = create_row(create_label(self.reference_box.accessibleName(), "muted"), self.reference_box, None)
        input_card = create_card(create_label(instructions, word_wrap=True), self.source, reference_row)
        self.result_widget, results = QWidget(), QWidget()
        cards = create_row((create_card(self.plot), 3), (create_card(self.table), 2), spacing=10)
        header = create_row((self.headline_label, 1), self.save_button)
        create_column(header, (cards, 1), parent=self.result_widget, spacing=10)
        create_column(self.result_widget, parent=results)
        title_label = create_label(tr("Slope-and-bias correction"), "figure")
        title = create_row(title_label, None, create_button(tr("Close"), self.dismissed.emit))
        create_column(title, input_card, (results, 1), parent=self.body, spacing=10)
        self.source.table_changed.connect(self._on_table_changed)
        self.reference_box.activated.connect(self._correct_model)
        self._on_table_changed()

    def handle_dropped_table(self, path: Path) -> bool:
        self.source.open_file(path)
        return True

    def _on_table_changed(self) -> None:
        table, card = self.source.table, self._model.card
        feature_names = {feature.name for feature in card.features}
        names = [column.name for column in table.columns if column.name not in feature_names] if table else []
        set_combo_options(self.reference_box, [(name, name) for name in names])
        default_column = table.find_column(card.attribute) if table else None
        self.reference_box.setCurrentIndex(self.reference_box.findData(default_column.name) if default_column else -1)
        self.reference_box.setEnabled(bool(names))
        self._correct_model()

    def _correct_model(self) -> None:
        self.correction = None
        self.result_widget.hide()
        if table := self.source.table:
            task = partial(correct_from_table, self._model, table, self.reference_box.currentData())
            self.source.watch_for_question(self.start_job("correct", task, self._show_correction), "correct")
        else:
            self.jobs.discard_read((self, "correct"))
            self.banner.clear_message("correct")

    def _show_correction(self, correction: Correction) -> None:
        self.correction, colours = correction, get_colours()
        self.headline_label.setText(" ".join(correction.messages))
        series = {tr("Uncorrected"): correction.uncorrected, tr("Corrected"): correction.corrected}
        self.plot.clear()
        identity_pen = pg.mkPen(colours.muted, style=Qt.PenStyle.DashLine)
        self.plot.addItem(pg.InfiniteLine((0, 0), 45, identity_pen), ignoreBounds=True)
        for (name, values), symbol, colour in zip(series.items(), "so", (colours.muted, colours.accent), strict=True):
            self.plot.addItem(
                pg.ScatterPlotItem(
                    correction.reference, values, symbol=symbol, size=9, pen=None, brush=colour, name=name
                )
            )
        format_value = partial(formats.format_measurement, digits=4)
        columns = {tr("Reference"): correction.reference} | series
        fields = [TableField(title, values, format_value) for title, values in columns.items()]
        self.table.set_fields([TableField(tr("Id"), correction.ids), *fields])
        self.result_widget.show()

    def _save_model(self) -> None:
        file_types = {tr("GradeStudio model"): [MODEL_SUFFIX]}
        default_name = tr("{attribute} corrected", attribute=self._model.card.attribute)
        if (correction := self.correction) and (
            path := dialogs.prompt_save_path(self, tr("Save model"), file_types, default_name)
        ):
            self.start_export(path, lambda _: correction.model.save(path))
