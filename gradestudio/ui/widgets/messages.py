"""Inline, non-modal messages: a banner and an empty-state placeholder."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from gradestudio.core.i18n import tr
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row, set_look


class MessageBanner(QFrame):
    """Displays one error, warning or information message, with an optional action button."""

    def __init__(self, is_dismissable: bool = True) -> None:
        super().__init__()
        self._label = create_label(word_wrap=True)
        self._label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._topic = ""
        self._on_action: Callable[[], object] = self.clear_message
        self.action_button = create_button("", lambda: self._on_action())
        self._layout = layout = create_row((self._label, 1), self.action_button, parent=self)
        layout.setContentsMargins(12, 5, 6, 5)
        if is_dismissable:
            layout.addWidget(create_button(tr("Dismiss"), self.clear_message, "quiet"))
        self.hide()

    @property
    def text(self) -> str:
        return self._label.text()

    def show_error(self, text: str, topic: str = "") -> None:
        self._show_message("error", text, topic)

    def show_warning(self, text: str, topic: str = "") -> None:
        self._show_message("caution", text, topic)

    def show_info(self, text: str, topic: str = "") -> None:
        self._show_message("note", text, topic)

    def add_button(self, button: QWidget) -> None:
        """Add a `button` that stays visible for every message."""
        self._layout.addWidget(button)

    def set_action(self, action_text: str, on_action: Callable[[], object]) -> None:
        """Add a button that calls `on_action` to the current message."""
        self._on_action = on_action
        self.action_button.setText(action_text)
        self.action_button.show()

    def clear_message(self, topic: str | None = None) -> None:
        """Hide the message; if `topic` is not None, only if the message has that topic."""
        if topic in (None, self._topic):
            self._label.clear()
            self.hide()

    def _show_message(self, variant: str, text: str, topic: str) -> None:
        self._topic = topic
        self._set_content(variant, text)
        self.show()

    def _set_content(self, variant: str, text: str) -> None:
        self._label.setText(text)
        self.action_button.hide()
        self.setAccessibleName(text)
        set_look(self, variant)


class EmptyStateWidget(QWidget):
    """A placeholder with a title, an explanation and one action button."""

    def __init__(self) -> None:
        super().__init__()
        self.title_label, self.text_label = create_label(variant="lead"), create_label(variant="muted", word_wrap=True)
        self._on_action: Callable[[], object] = lambda: None
        self.action_button = create_button("", lambda: self._on_action(), "primary")
        for label in (self.title_label, self.text_label):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        text_row, action_row = create_row(None, (self.text_label, 2), None), create_row(None, self.action_button, None)
        self._layout = create_column(None, self.title_label, text_row, action_row, None, parent=self, spacing=12)

    def add_alternative(self, widget: QWidget) -> None:
        """Add `widget` below the action button, as an option that needs no missing data."""
        self._layout.insertLayout(self._layout.count() - 1, create_row(None, widget, None))

    def set_content(self, title: str, text: str, action_text: str, on_action: Callable[[], object]) -> None:
        self.title_label.setText(title)
        self.text_label.setText(text)
        self.action_button.setText(action_text)
        self._on_action = on_action
