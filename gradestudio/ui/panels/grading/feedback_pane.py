"""The pane that shows a practice sample's references beside the expert's answers."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.rounds.ballot_rules import AnswerFeedback, ItemFeedback
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label


class FeedbackPane(QWidget):
    def __init__(self, on_continue: Callable[[], object]) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._feedback: ItemFeedback | None = None
        self._scroll_area = QScrollArea(widgetResizable=True)
        self._scroll_area.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll_area.setAccessibleName(tr("Feedback"))
        self.continue_button = create_button(tr("Continue (Enter)"), on_continue, "primary")
        for widget in (self._scroll_area, self.continue_button):
            widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        create_column((self._scroll_area, 1), self.continue_button, parent=self)
        self.hide()

    def show_feedback(self, feedback: ItemFeedback | None) -> None:
        """Show `feedback` with the incorrect answers first, or hide the pane if it is None."""
        self.setVisible(feedback is not None)
        if feedback is not None and feedback is not self._feedback:
            answers = sorted(feedback.answers, key=lambda answer: answer.is_correct)
            content = QWidget()
            create_column(*map(_create_answer_card, answers), None, parent=content)
            self._scroll_area.setWidget(content)
            self._scroll_area.setAccessibleDescription(" ".join(answer.format_message() for answer in answers))
        self._feedback = feedback


def _create_answer_card(answer: AnswerFeedback) -> QFrame:
    theme = get_colours()
    message_label = create_label(answer.format_message(), "lead", word_wrap=True)
    message_label.setStyleSheet(f"color: {theme.good if answer.is_correct else theme.danger}")
    definition_labels = [create_label(text, word_wrap=True) for text in [answer.reference_definition] if text]
    return create_card(create_label(answer.attribute.name, "heading"), message_label, *definition_labels)
