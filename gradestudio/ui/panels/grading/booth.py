"""Booth mode: the grading widget in full screen, with large controls."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.ui.panels.grading.grading_widget import GradingWidget
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row

_LARGE_CONTROLS_STYLE = "QPushButton, QLineEdit { font-size: 16px; min-height: 38px; min-width: 28px; }"


class BoothWindow(QWidget):
    """A full-screen window that reparents `grading_widget`.

    The parent must reclaim the widget when `closed` is emitted.
    """

    closed = Signal()

    def __init__(self, parent: QWidget, title: str, grading_widget: GradingWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(title)
        self.setStyleSheet(_LARGE_CONTROLS_STYLE)
        self.leave_button = create_button(tr("Leave the booth (Esc)"), self.close, "quiet")
        self.leave_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        header = create_row((create_label(title, "lead"), 1), self.leave_button)
        create_column(header, (grading_widget, 1), parent=self).setContentsMargins(16, 8, 16, 16)
        self.setGeometry(parent.screen().geometry())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Escape, Qt.Key.Key_F11) and not event.isAutoRepeat():
            self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
