"""The import preview's question about a column whose role is unclear."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import trn
from gradestudio.services.importing import ColumnRole
from gradestudio.services.importing.findings import ColumnQuestion
from gradestudio.services.importing.preview import ImportPreview
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row


class ColumnQuestionForm(QWidget):
    """Shows the first unanswered question, with a button for each role that answers it."""

    role_selected = Signal(object, object)
    """Emitted with a list of the column's name, and its `ColumnRole`."""

    def __init__(self) -> None:
        super().__init__()
        self.question: ColumnQuestion | None = None
        self._heading_label, self.text_label = create_label(variant="heading"), create_label(word_wrap=True)
        self.buttons = {role: create_button(role.title, partial(self._select_role, role)) for role in ColumnRole}
        for role, button in self.buttons.items():
            button.setToolTip(role.description)
        answer_row = create_row((self.text_label, 1), *self.buttons.values())
        create_column(self._heading_label, answer_row, parent=self, spacing=4)
        self.hide()

    def show_preview(self, preview: ImportPreview) -> None:
        questions = preview.findings.questions if preview.findings else []
        self.question = next(iter(questions), None)
        if self.question:
            self._heading_label.setText(trn("{n} column needs a role", "{n} columns need a role", len(questions)))
            self.text_label.setText(self.question.text)
            for role, button in self.buttons.items():
                button.setVisible(role in self.question.roles)
        self.setVisible(self.question is not None)

    def _select_role(self, role: ColumnRole) -> None:
        if self.question:
            self.role_selected.emit([self.question.column], role)
