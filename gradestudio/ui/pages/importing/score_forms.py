"""The import preview's forms for scores: which end is best, and correction of suspected typos."""

from collections.abc import Mapping

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QRadioButton, QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.services.importing.findings import SuspectedTypo
from gradestudio.services.importing.preview import ImportPreview
from gradestudio.ui.widgets.basics import create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.table import FieldTable, TableField

type CellLocation = tuple[int, str]

_MAX_VISIBLE_ROWS = 5


class ScoreDirectionForm(QWidget):
    """Asks whether high or low scores are best. The only default is "neither", for a sensory profile table."""

    def __init__(self) -> None:
        super().__init__()
        self.scores_checkbox = QCheckBox(tr("These are scores, to be averaged"))
        self._prompt_label = create_label(tr("Which scores are best?"), "heading", True)
        self.highest_button, self.lowest_button = QRadioButton(tr("The highest")), QRadioButton(tr("The lowest"))
        button_row = create_row(self.highest_button, self.lowest_button, None)
        self.intensity_button = QRadioButton(tr("Neither: they are intensities"))
        self.direction_buttons = self.highest_button, self.lowest_button, self.intensity_button
        self._is_default = True
        for button in self.direction_buttons:
            button.clicked.connect(lambda: setattr(self, "_is_default", False))
        self.edges_edit = QLineEdit(placeholderText=tr("Optional, such as 10; 20; 30"))
        self.edges_edit.setAccessibleName(tr("Edges"))
        self.edges_edit.setToolTip(tr("They cut the score into grades. A score on an edge gets the better grade."))
        self._edges_widget, self._grades_label = QWidget(), create_label(variant="muted", word_wrap=True)
        edges_row = create_row(create_label(tr("Edges")), (self.edges_edit, 1))
        create_column(edges_row, self._grades_label, parent=self._edges_widget)
        card = create_card(
            self.scores_checkbox, self._prompt_label, button_row, self.intensity_button, self._edges_widget
        )
        create_column(card, parent=self)
        self.hide()

    @property
    def is_answered(self) -> bool:
        return any(button.isChecked() for button in self.direction_buttons)

    @property
    def is_intensity(self) -> bool | None:
        """Whether the user chose intensities; None before any choice."""
        return None if self._is_default else self.intensity_button.isChecked()

    def show_preview(self, preview: ImportPreview, are_scores: bool) -> None:
        self.scores_checkbox.setChecked(are_scores)
        self.scores_checkbox.setVisible(preview.can_be_scores)
        if self._is_default:
            self.intensity_button.setAutoExclusive(False)  # an exclusive button cannot be unchecked
            self.intensity_button.setChecked(any(attribute.is_intensity for attribute in preview.new_score_attributes))
            self.intensity_button.setAutoExclusive(True)
        for widget in (self._prompt_label, *self.direction_buttons):
            widget.setVisible(bool(preview.new_score_attributes))
        attributes = [attribute for attribute in preview.new_score_attributes if not attribute.is_intensity]
        has_edges = len(attributes) == 1 or bool(self.edges_edit.text())
        self._edges_widget.setVisible(has_edges)
        grade_names = "; ".join(attributes[0].grade_names) if len(attributes) == 1 else ""
        self._grades_label.setText(grade_names and tr("Grades: {names}", names=grade_names))
        self.setVisible(preview.can_be_scores or bool(preview.new_score_attributes) or has_edges)


class TyposForm(QWidget):
    """Lists the suspected typos, and lets the user correct, confirm or skip them."""

    cell_corrected = Signal(object, str)
    """Emitted with a `CellLocation` (row number, column name) and its replacement text."""

    def __init__(self) -> None:
        super().__init__()
        self._listed_typos: dict[CellLocation, SuspectedTypo] = {}
        self.unresolved_count = 0
        self.table = FieldTable(tr("Doubtful cells"))
        self.skip_checkbox = QCheckBox()
        advice = tr("Type the right score under “Read as”, or the same again to confirm it.")
        heading = create_label(self.table.accessibleName(), "heading")
        header_row = create_row(heading, (create_label(advice, "muted", True), 1), self.skip_checkbox, spacing=14)
        create_column(header_row, self.table, parent=self)
        self.hide()

    def show_preview(self, preview: ImportPreview, corrections: Mapping[CellLocation, str]) -> None:
        """List the typos in `preview`, and keep the corrected cells so that they can be edited again."""
        current_typos = preview.findings.typos if preview.findings else []
        unresolved_typos = {(typo.row, typo.column): typo for typo in current_typos}
        corrected_typos = {cell: typo for cell, typo in self._listed_typos.items() if cell in corrections}
        self._listed_typos = unresolved_typos | corrected_typos
        cells = sorted(self._listed_typos)
        typos = [self._listed_typos[cell] for cell in cells]
        reasons = [unresolved_typos[cell].reason if cell in unresolved_typos else tr("Settled.") for cell in cells]
        self.table.set_fields(
            [
                TableField(tr("Row"), [typo.row for typo in typos]),
                TableField(tr("Column"), [typo.column for typo in typos]),
                TableField(tr("Sample"), [typo.sample for typo in typos]),
                TableField(tr("Expert"), [typo.expert for typo in typos]),
                TableField(tr("Value"), [typo.value for typo in typos]),
                TableField(
                    tr("Read as"),
                    [corrections.get(cell, "") for cell in cells],
                    on_edit=lambda index, text: self.cell_corrected.emit(cells[index], text.strip()),
                ),
                TableField(tr("Why"), reasons),
            ]
        )
        visible_rows = min(len(cells), _MAX_VISIBLE_ROWS) + 1.4
        self.table.setFixedHeight(int(visible_rows * self.table.verticalHeader().defaultSectionSize()))
        if len(unresolved_typos) > self.unresolved_count:
            self.skip_checkbox.setChecked(False)
        self.unresolved_count = len(unresolved_typos)
        self.skip_checkbox.setText(trn("Leave {n} cell out", "Leave {n} cells out", len(unresolved_typos)))
        self.skip_checkbox.setVisible(bool(unresolved_typos))
        self.setVisible(bool(cells))
