"""Keeps the mouse wheel from changing a control that does not have the keyboard focus."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QDial, QProxyStyle, QSlider, QTabBar, QWidget

_GUARDED_TYPES = (QAbstractSpinBox, QComboBox, QDial, QSlider, QTabBar)


class WheelGuardStyle(QProxyStyle):
    """A style that passes the wheel events of unfocused controls on to their parents, which may scroll.

    Qt polishes every widget once, so this covers all controls without an application-wide event filter, which would
    acquire the GIL for every event.
    """

    def polish(self, target: Any) -> Any:
        if isinstance(target, _GUARDED_TYPES):
            if target.focusPolicy() == Qt.FocusPolicy.WheelFocus:  # otherwise the wheel itself gives the focus
                target.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            target.installEventFilter(self)
        return super().polish(target)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False
