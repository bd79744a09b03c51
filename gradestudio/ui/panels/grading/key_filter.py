"""Keyboard and barcode scanner input for grading. No shortcut is a letter, so any layout works."""

import sys
import time
import unicodedata
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from gradestudio.core.errors import DataError
from gradestudio.services.rounds.answer_options import DIGITS
from gradestudio.ui.panels.grading.grading_widget import GradingWidget

Key, Modifier = Qt.Key, Qt.KeyboardModifier
type KeyAction = Callable[[], object]

_STX = "\x02"
_SCANNER_GAP_SECONDS = 0.05
_SUPERHUMAN_GAP_MILLISECONDS = 20
_KEYPAD_WITHOUT_NUM_LOCK = (
    *(Key.Key_End, Key.Key_Down, Key.Key_PageDown, Key.Key_Left, Key.Key_Clear),
    *(Key.Key_Right, Key.Key_Home, Key.Key_Up, Key.Key_PageUp, Key.Key_Insert),
)
_SCAN_CODE_OF_1 = {"win32": 2, "linux": 10}.get(sys.platform)
_SCAN_CODE_OF_Z = {"win32": 44, "linux": 52}.get(sys.platform)
_MARK_MOVES = {
    Key.Key_Left: (-1, False),
    Key.Key_Right: (1, False),
    Key.Key_PageDown: (-1, True),
    Key.Key_PageUp: (1, True),
}
_PAN_DIRECTIONS = {Key.Key_Left: (1, 0), Key.Key_Right: (-1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}


class GradingKeyFilter(QObject):
    """An event filter for the grading widget and its three text fields."""

    def __init__(self, widget: GradingWidget) -> None:
        super().__init__(widget)
        self._widget = widget
        self._burst, self._burst_time = "", 0.0
        self._rapid_text, self._rapid_timestamp = "", 0
        for watched in (widget, widget.answer_edit, widget.search_edit, widget.note_edit):
            watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride and _is_undo(event):
            event.accept()  # the menu shortcut would auto-repeat while the key is held
            return True
        if event.type() != QEvent.Type.KeyPress:
            return False
        widget = self._widget
        if watched is widget.search_edit or watched is widget.note_edit:
            action = self._match_field_key(event, watched is widget.search_edit)
        elif widget.controller.feedback and (_is_enter(event) or event.key() == Key.Key_Space):
            action = (lambda: None) if event.isAutoRepeat() else widget.controller.dismiss_feedback
        else:
            action = self._match_scanner_key(event) or self._match_answer_key(event) or self._match_command_key(event)
            if action and event.isAutoRepeat():
                return True
            action = action or self._match_line_scale_key(event) or self._match_navigation_key(event)
        if action:
            action()
        return action is not None

    def _match_field_key(self, event: QKeyEvent, is_search_edit: bool) -> KeyAction | None:
        widget, key = self._widget, event.key()
        if _is_scanner_prefix(event, is_at_start=is_search_edit and not widget.search_edit.text()):
            return widget.begin_search
        if is_search_edit and (_is_enter(event) or (key == Key.Key_Tab and widget.search_edit.text())):
            return widget.submit_search
        return widget.reset_focus if _is_enter(event) or key == Key.Key_Escape else None

    def _match_scanner_key(self, event: QKeyEvent) -> KeyAction | None:
        """Return the action for a key press that belongs to a scan, or None.

        A prefix or a letter focuses the search field before any digit can count as a grade. A burst of digits is
        recognized as a scan only when it ends; its votes are then undone.
        """
        widget, text = self._widget, event.text()
        if _is_scanner_prefix(event, is_at_start=not widget.answer_edit.text()):
            return widget.begin_search
        if event.isAutoRepeat():
            return None
        scanned_code = self._track_rapid_code(event)
        if widget.is_text_entry:
            return partial(self._search_code, scanned_code) if scanned_code else None
        now = event.timestamp() / 1000 or time.monotonic()
        burst = self._burst if abs(now - self._burst_time) < _SCANNER_GAP_SECONDS else ""
        if digit := _get_digit(event, use_scan_code=True):
            if not burst:
                widget.controller.set_checkpoint()
            self._burst, self._burst_time = burst + digit, now
            return None
        is_scan_end = (_is_enter(event) or event.key() == Key.Key_Tab) and (len(burst) > 1 or burst == scanned_code)
        is_separator = bool(burst) and text in tuple("-.,/_'")
        is_scan_character = _has_no_command_modifier(event) and (text.isalpha() or is_separator)
        if event.key() != Key.Key_Shift:
            self._burst = ""

        def handle_scan() -> None:
            if burst:
                widget.controller.roll_back_to_checkpoint()
            widget.begin_search(burst if is_scan_end else burst + text)
            if is_scan_end:
                widget.submit_search()

        return handle_scan if is_scan_end or is_scan_character else None

    def _track_rapid_code(self, event: QKeyEvent) -> str | None:
        """Return the sample code that `event` terminates, if it and its terminator came faster than a person types.

        This recognizes a scanned code that is also a valid answer.
        """
        if event.key() == Key.Key_Shift:
            return None
        is_rapid = 0 <= event.timestamp() - self._rapid_timestamp <= _SUPERHUMAN_GAP_MILLISECONDS
        text = self._rapid_text if is_rapid and event.timestamp() else ""  # a synthetic event has no timestamp
        is_terminator = _is_enter(event) or event.key() == Key.Key_Tab
        self._rapid_text = "" if is_terminator else text + (_get_digit(event, use_scan_code=True) or event.text())
        self._rapid_timestamp = event.timestamp()
        session = self._widget.controller.grading_session
        if not (is_terminator and text and session) or len(text) < len(self._widget.answer_edit.text()):
            return None
        try:
            session.find_item(text)
        except DataError:
            return None
        return text

    def _search_code(self, code: str) -> None:
        self._widget.answer_edit.clear()
        self._widget.begin_search(code)
        self._widget.submit_search()

    def _match_answer_key(self, event: QKeyEvent) -> KeyAction | None:
        widget, digit = self._widget, _get_digit(event, use_scan_code=not self._widget.is_text_entry)
        if not widget.is_text_entry:
            return (lambda: widget.submit_digit(digit)) if digit else None
        if _is_enter(event) or (event.key() == Key.Key_Tab and widget.answer_edit.text()):
            return widget.submit_text
        return (lambda: widget.answer_edit.insert(digit)) if digit else None

    def _match_command_key(self, event: QKeyEvent) -> KeyAction | None:
        widget, key = self._widget, Key(event.key())
        if _is_undo(event):
            return widget.undo_vote
        if key == Key.Key_F2:
            return widget.begin_note
        if widget.answer_edit.text():
            return widget.answer_edit.clear if key == Key.Key_Escape else None
        if _is_on_keypad(event):  # the keypad's Delete key is the decimal point
            return None
        return {Key.Key_Space: widget.defer_item, Key.Key_Delete: widget.submit_cannot_judge}.get(key)

    def _match_line_scale_key(self, event: QKeyEvent) -> KeyAction | None:
        """Return the action that moves the mark of a line scale, or None. With Alt, the arrows change the sample."""
        widget, key = self._widget, Key(event.key())
        is_active = widget.answer_selector.is_line and widget.is_text_entry and not widget.answer_edit.text()
        is_modified = event.modifiers() & (Modifier.AltModifier | Modifier.ShiftModifier)
        if not is_active or is_modified or key not in _MARK_MOVES:
            return None
        return partial(widget.answer_selector.line_scale.move_mark, *_MARK_MOVES[key])

    def _match_navigation_key(self, event: QKeyEvent) -> KeyAction | None:
        """Return the action for a zoom, pan or navigation key, or None. These may auto-repeat."""
        widget, key, modifiers = self._widget, Key(event.key()), event.modifiers()
        if _get_digit(event, use_scan_code=not widget.is_text_entry):
            return None
        factor = {Key.Key_Plus: 1.5, Key.Key_Equal: 1.5, Key.Key_Minus: 1 / 1.5}.get(key)
        if factor and (modifiers & Modifier.ControlModifier or not widget.is_text_entry):
            return lambda: widget.viewer.zoom_by(factor)
        vertical_offset = {Key.Key_Up: -1, Key.Key_Down: 1}.get(key)
        if widget.answer_edit.text():
            return (lambda: widget.move_highlight(vertical_offset)) if vertical_offset else None
        if key in _PAN_DIRECTIONS and modifiers & Modifier.ShiftModifier:
            return lambda: widget.viewer.move_viewport(QPointF(*_PAN_DIRECTIONS[key]) * 80)
        if vertical_offset:
            return lambda: widget.move_by_attributes(vertical_offset)
        item_offsets = {Key.Key_Left: -1, Key.Key_Right: 1, Key.Key_Home: -(2**31), Key.Key_End: 2**31}
        return (lambda: widget.move_by_items(item_offsets[key])) if key in item_offsets else None


def _is_scanner_prefix(event: QKeyEvent, is_at_start: bool) -> bool:
    """Return whether `event` is a scanner prefix. "№" is the "#" key in a Russian layout."""
    text = event.text()
    return event.key() == Key.Key_F9 or text == _STX or (is_at_start and text in ("#", "№"))


def _is_enter(event: QKeyEvent) -> bool:
    """Return whether `event` is Enter or a line feed, which some scanners send."""
    return event.key() in (Key.Key_Return, Key.Key_Enter) or event.text() == "\n"


def _is_undo(event: QKeyEvent) -> bool:
    """Return whether `event` is Undo. Without a Latin layout, Z is known only by scan code."""
    is_z = event.key() > Key.Key_ydiaeresis and event.nativeScanCode() == _SCAN_CODE_OF_Z
    is_ctrl_z = is_z and event.modifiers() == Modifier.ControlModifier
    return is_ctrl_z or event.matches(QKeySequence.StandardKey.Undo)


def _has_no_command_modifier(event: QKeyEvent) -> bool:
    command_modifiers = Modifier.ControlModifier | Modifier.AltModifier | Modifier.MetaModifier
    return not event.modifiers() & command_modifiers


def _is_on_keypad(event: QKeyEvent) -> bool:
    # macOS reports the arrow keys as keypad keys, and has no Num Lock.
    return bool(event.modifiers() & Modifier.KeypadModifier) and sys.platform != "darwin"


def _get_digit(event: QKeyEvent, use_scan_code: bool) -> str:
    """Return the digit that `event` enters, or "".

    `use_scan_code` also accepts the top row of a French keyboard, whose digits need Shift.
    """
    text = event.text()
    if not _has_no_command_modifier(event):
        return ""
    if len(text) == 1 and text.isdecimal():
        return str(unicodedata.decimal(text))
    if _is_on_keypad(event) and event.key() in _KEYPAD_WITHOUT_NUM_LOCK:
        return DIGITS[_KEYPAD_WITHOUT_NUM_LOCK.index(Key(event.key()))]
    if use_scan_code and _SCAN_CODE_OF_1 and event.modifiers() == Modifier.NoModifier:
        return dict(enumerate(DIGITS, _SCAN_CODE_OF_1)).get(event.nativeScanCode(), "")
    return ""
