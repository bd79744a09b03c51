"""A question about ambiguous content in a table, with one button for each answer."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from gradestudio.core.i18n import tr
from gradestudio.tables.questions import ReadQuestion
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row

_MAX_CHOICES = 2


class ReadQuestionWidget(QWidget):
    answered = Signal(str, str)
    """Emitted with the name of the `ReadOptions` field and its new value."""

    def __init__(self) -> None:
        super().__init__()
        self.question: ReadQuestion | None = None
        self.text_label = create_label(word_wrap=True)
        self.buttons: list[QPushButton] = [
            create_button("", partial(self._emit_answer, index)) for index in range(_MAX_CHOICES)
        ]
        heading_label = create_label(tr("How is this meant?"), "heading")
        create_column(heading_label, self.text_label, create_row(*self.buttons, None), parent=self, spacing=4)
        self.hide()

    def show_question(self, question: ReadQuestion | None) -> None:
        """Display `question`, or hide the widget if it is None."""
        self.question = question
        if question:
            self.text_label.setText(question.text)
            for button in self.buttons[len(question.choices) :]:
                button.hide()
            for button, (label, _) in zip(self.buttons, question.choices, strict=False):
                button.setText(label)
                button.show()
        self.setVisible(question is not None)

    def _emit_answer(self, index: int) -> None:
        if self.question:
            self.answered.emit(self.question.option, self.question.choices[index][1])
