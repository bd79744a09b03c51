"""A message banner that is displayed over the status bar, so that it changes no layout."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QStatusBar, QWidget
from shiboken6 import isValid

from gradestudio.ui.widgets.messages import MessageBanner

_MARGIN = 14
_STATUS_BAR_RESERVED_WIDTH = 330
"""The width at the right of the status bar that holds the progress bar and its Cancel button."""
_OBSTACLE_TYPES = QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, MessageBanner
_GEOMETRY_EVENTS = QEvent.Type.Resize, QEvent.Type.LayoutRequest
_CHANGE_TOPICS = "undo", "change", "train", "model", "input"
_ACTION_TOPICS = "", "open", *_CHANGE_TOPICS


class _Message(NamedTuple):
    variant: str
    text: str
    action: tuple[str, Callable[[], object]] | None = None


class FloatingBanner(MessageBanner):
    """Displays the messages of `owner`, one per topic, at the bottom of its window while it is visible.

    A message with a topic in `_ACTION_TOPICS` is the outcome of one user action. It expires with the next such message,
    or when `owner` is hidden. Any other message remains until its topic is cleared or it is dismissed.
    Without `is_dismissable` the banner displays a state, which outlasts hiding `owner`.
    """

    def __init__(self, owner: QWidget, is_dismissable: bool = True) -> None:
        super().__init__(is_dismissable)
        self._messages: dict[str, _Message] = {}
        self._owner, self._is_dismissable = owner, is_dismissable
        self._layout.setContentsMargins(12, 1, 6, 1)
        self._geometry_timer = QTimer(self, singleShot=True, interval=0)
        self._geometry_timer.timeout.connect(self._update_visibility)
        self.setParent(owner)
        self.hide()
        owner.destroyed.connect(self.deleteLater)

    def set_owner(self, owner: QWidget) -> None:
        """Display the messages in the window of `owner`. Restore the original owner before `owner` is deleted."""
        self._owner.removeEventFilter(self)
        self._owner = owner
        self.setParent(owner)
        self._display_messages()

    def set_action(self, action_text: str, on_action: Callable[[], object]) -> None:
        if self._messages:
            topic = next(reversed(self._messages))
            self._messages[topic] = self._messages[topic]._replace(action=(action_text, on_action))
            self._display_messages()

    def clear_message(self, topic: str | None = None) -> None:
        self._remove_messages(lambda message_topic, _: topic in (None, message_topic))

    def clear_outdated_messages(self) -> None:
        """Remove the messages that describe the project as it was before a change."""
        self._remove_messages(lambda topic, _: topic in _CHANGE_TOPICS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        event_type = event.type()
        if event_type in _GEOMETRY_EVENTS:
            self._geometry_timer.start()
        elif watched is self._owner and event_type in (QEvent.Type.Show, QEvent.Type.Hide) and not event.spontaneous():
            if event_type == QEvent.Type.Hide and self._is_dismissable:
                self._remove_messages(lambda topic, _: topic in _ACTION_TOPICS)
            self._update_visibility()
            self._geometry_timer.start()
        return False

    def _show_message(self, variant: str, text: str, topic: str) -> None:
        replaced_topics = _ACTION_TOPICS if topic in _ACTION_TOPICS else (topic,)
        self._messages = {
            key: message
            for key, message in self._messages.items()
            if key not in replaced_topics and message.variant != "note" and message.text != text
        }
        self._messages[topic] = _Message(variant, text)
        self._display_messages()

    def _remove_messages(self, should_remove: Callable[[str, _Message], bool]) -> None:
        messages = {topic: message for topic, message in self._messages.items() if not should_remove(topic, message)}
        if len(messages) < len(self._messages):
            self._messages = messages
            self._display_messages()

    def _display_messages(self) -> None:
        messages = self._messages.values()
        variant = min((message.variant for message in messages), key=["error", "caution", "note"].index, default="note")
        self._set_content(variant, "\n".join(message.text for message in messages))
        if actions := [message.action for message in messages if message.action]:
            super().set_action(*actions[-1])
        self._update_visibility()

    def _update_visibility(self) -> None:
        if not isValid(self._owner):  # The banner is a child of the window, and is deleted after its owner.
            self.hide()
            return
        # A Python event filter acquires the GIL for every event, so it is installed only while it is needed.
        window, is_visible = self._owner.window(), bool(self._messages) and self._owner.isVisible()
        (window.installEventFilter if is_visible else window.removeEventFilter)(self)
        (self._owner.installEventFilter if self._messages else self._owner.removeEventFilter)(self)
        if is_visible:
            if self.parentWidget() is not window:
                self.setParent(window)
            self.setGeometry(self._compute_geometry(window))
            self.raise_()
        self.setVisible(is_visible)

    def _compute_geometry(self, window: QWidget) -> QRect:
        """Return the lowest rectangle in `window` that covers no control, or else the one that covers the fewest."""
        self.ensurePolished()
        self._layout.invalidate()
        obstacles = self._list_obstacles(window)
        text_width = max(map(self._label.fontMetrics().horizontalAdvance, self.text.split("\n")))
        natural_width = self._layout.sizeHint().width() - self._label.sizeHint().width() + text_width + _MARGIN
        max_widths = window.width() - _STATUS_BAR_RESERVED_WIDTH, window.width() // 2
        widths = [max(min(natural_width, width), self.minimumSizeHint().width()) for width in max_widths]
        sizes = [(width, min(self.heightForWidth(width), window.height() // 2)) for width in widths]
        bottoms = sorted({window.height(), *(rect.top() for rect in obstacles)}, reverse=True)
        candidates = (
            QRect(left, bottom - height - 2, width, height)
            for bottom in bottoms
            for width, height in sizes
            for left in (_MARGIN, (window.width() - width) // 2, window.width() - width - _MARGIN)
            if bottom > height
        )
        best_rect, min_count = self.geometry(), len(obstacles) + 1
        for rect in candidates:
            if (overlap_count := sum(map(rect.intersects, obstacles))) < min_count:
                best_rect, min_count = rect, overlap_count
            if not min_count:
                break
        return best_rect

    def _list_obstacles(self, window: QWidget) -> list[QRect]:
        """Return the rectangles of the visible controls, the other banners and the coloured status bar widgets."""
        widgets: list[QWidget] = [widget for kind in _OBSTACLE_TYPES for widget in window.findChildren(kind)]
        if status_bar := window.findChild(QStatusBar):
            looks = "error", "caution", "note"
            widgets += [widget for widget in status_bar.findChildren(QWidget) if widget.property("look") in looks]
        return [
            QRect(widget.mapTo(window, QPoint()), widget.size())
            for widget in widgets
            if widget.isVisible() and widget.window() is window and not self.isAncestorOf(widget)
        ]
