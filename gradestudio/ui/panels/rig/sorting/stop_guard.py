"""Keeps F12 and the Stop buttons working while a modal dialog is open."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from gradestudio.ui.widgets.basics import create_button

_STOP_PROPERTY = "is_stop_button"
_INPUT_EVENT_TYPES = frozenset(
    QEvent.Type[name]
    for name in (
        *("MouseButtonPress", "MouseButtonDblClick", "Wheel", "ContextMenu", "TouchBegin"),
        *("KeyPress", "InputMethod", "Shortcut", "DragEnter", "Drop", "Close"),
    )
)
_FILTERED_EVENT_TYPES = _INPUT_EVENT_TYPES | {QEvent.Type.Show, QEvent.Type.Hide}


def create_stop_button(text: str, on_click: Callable[[], object]) -> QPushButton:
    """Create a button that `StopGuard` never blocks."""
    button = create_button(text, on_click, "danger")
    button.setProperty(_STOP_PROPERTY, True)
    return button


class StopGuard(QObject):
    """An application event filter, active while a lot runs.

    Qt drops all input to a window that a modal dialog blocks. The guard therefore makes each such dialog modeless, and
    itself discards the input outside it, except that to a Stop button.
    """

    def __init__(self, parent: QObject, stop_lot: Callable[[], object]) -> None:
        super().__init__(parent)
        self._stop_lot = stop_lot
        self._is_active = False
        self._dialogs: list[QDialog] = []

    def set_active(self, is_active: bool) -> None:
        if is_active != self._is_active:
            self._is_active = is_active
            # A native file dialog would receive the key presses instead of this application.
            QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, is_active)
            self._update_installation()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        event_type = event.type()
        if event_type not in _FILTERED_EVENT_TYPES:
            return False
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_F12:
            self._stop_lot()
            return True
        if event_type in _INPUT_EVENT_TYPES:
            if is_blocked := self._is_blocked(watched, event):
                event.setAccepted(event_type != QEvent.Type.Close)
            return is_blocked
        if isinstance(watched, QDialog) and not event.spontaneous():
            if event_type == QEvent.Type.Show and watched.isModal():
                watched.setWindowModality(Qt.WindowModality.NonModal)
                self._dialogs.append(watched)
            elif event_type == QEvent.Type.Hide and watched in self._dialogs:
                self._dialogs.remove(watched)
                self._update_installation()
        return False

    def _is_blocked(self, watched: QObject, event: QEvent) -> bool:
        if not self._dialogs or isinstance(watched, QWindow) or watched.property(_STOP_PROPERTY):
            return False
        if event.type() == QEvent.Type.Close and not event.spontaneous():
            return False
        return not any(ancestor is self._dialogs[-1] or _is_popup(ancestor) for ancestor in _iterate_ancestors(watched))

    def _update_installation(self) -> None:
        if (application := QCoreApplication.instance()) is None:
            return
        if self._is_active or self._dialogs:
            application.installEventFilter(self)
        else:
            application.removeEventFilter(self)


def _iterate_ancestors(item: QObject | None) -> Iterator[QObject]:
    while item is not None:
        yield item
        item = QObject.parent(item)


def _is_popup(item: QObject) -> bool:
    """Return whether `item` is a popup, such as a dialog's completer, which has no parent."""
    return isinstance(item, QWidget) and item.windowType() == Qt.WindowType.Popup
