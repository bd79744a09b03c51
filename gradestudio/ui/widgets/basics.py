"""Factory functions for styled labels, buttons and layouts, and two small widgets."""

from collections.abc import Callable, Sequence
from typing import ClassVar, Literal

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QColor, QHideEvent, QIcon, QKeySequence, QPainter, QPixmap, QShowEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)
from shiboken6 import isValid

from gradestudio.ui.widgets.eliding import ElidingComboBox

type LayoutItem = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, optionally with its stretch factor, or None for a spacer."""


def create_label(
    text: str = "",
    variant: Literal["body", "muted", "small", "heading", "lead", "figure", "title"] = "body",
    word_wrap: bool = False,
) -> QLabel:
    """Create a plain-text label, so that markup such as <b> is displayed literally.

    `variant` selects a rule of the style sheet; "lead" is for the first line of a panel.
    """
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=word_wrap)
    label.setProperty("look", variant)
    return label


def set_look(widget: QWidget, look: str) -> None:
    """Apply the style variant `look` to a `widget` that may already be visible."""
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.updateGeometry()


class MainActionButton(QPushButton):
    """A candidate for the one primary button of its window, which is the visible candidate of highest `priority`."""

    _visible_buttons: ClassVar[list[MainActionButton]] = []

    def __init__(self, text: str, priority: int) -> None:
        super().__init__(text)
        self.priority = priority
        self.setProperty("look", "primary")

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._update_primary_button()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._update_primary_button()

    def _update_primary_button(self) -> None:
        others = [button for button in self._visible_buttons if button is not self and isValid(button)]
        self._visible_buttons[:] = [button for button in (self, *others) if button.isVisible()]
        candidates = [button for button in self._visible_buttons if button.window() is self.window()]
        primary_button = max(candidates, key=lambda button: button.priority, default=None)
        for button in candidates:
            if button is not primary_button and button.property("look") == "primary":
                button.setMinimumWidth(button.sizeHint().width())  # The plain look is narrower.
            elif button is primary_button and button.property("look") == "plain":
                button.setMinimumWidth(0)
            set_look(button, "primary" if button is primary_button else "plain")


def create_button(
    text: str,
    on_click: Callable[[], object],
    variant: Literal["plain", "primary", "default", "quiet", "danger"] = "plain",
) -> QPushButton:
    """Create a button. Of the visible "primary" buttons only the last shown is emphasized, and else a "default" one."""
    button: QPushButton
    if variant in ("primary", "default"):
        button = MainActionButton(text, priority=int(variant == "primary"))
    else:
        button = QPushButton(text)
        button.setProperty("look", variant)
    button.clicked.connect(lambda: on_click())
    return button


def create_combo_box(accessible_name: str, options: Sequence[tuple[str, object]] = ()) -> QComboBox:
    """Create a combo box of `(text, data)` options."""
    combo_box = ElidingComboBox(maxVisibleItems=20)
    combo_box.setAccessibleName(accessible_name)
    combo_box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
    combo_box.setMaximumWidth(320)
    set_combo_options(combo_box, options)
    return combo_box


def set_combo_options(combo_box: QComboBox, options: Sequence[tuple[str, object]]) -> None:
    """Replace the options of `combo_box` without emitting signals, keeping the selection."""
    if list(options) == [(combo_box.itemText(i), combo_box.itemData(i)) for i in range(combo_box.count())]:
        return
    selected_data = combo_box.currentData()
    combo_box.blockSignals(True)
    combo_box.clear()
    for text, data in options:
        combo_box.addItem(text, data)
    combo_box.setCurrentIndex(max(0, combo_box.findData(selected_data)))
    combo_box.blockSignals(False)


def add_widget_action(
    widget: QWidget, text: str, callback: Callable[[], object], *shortcuts: QKeySequence | str
) -> QAction:
    """Add an action that calls `callback` to `widget`. Its `shortcuts` apply only while `widget` has the focus."""
    action = QAction(text, widget, shortcutContext=Qt.ShortcutContext.WidgetShortcut)
    action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
    action.triggered.connect(lambda: callback())
    widget.addAction(action)
    return action


def create_swatch_icon(colour: QColor) -> QIcon:
    """Return an icon of a circle filled with `colour`."""
    pixmap = QPixmap(48, 48)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(9, 9, 30, 30)
    return QIcon(pixmap)


def create_row(*items: LayoutItem, parent: QWidget | None = None, spacing: int = 8) -> QHBoxLayout:
    """Create a horizontal layout of `items` without margins, installed on `parent` if given."""
    return _populate_layout(QHBoxLayout(), items, parent, spacing)


def create_column(*items: LayoutItem, parent: QWidget | None = None, spacing: int = 8) -> QVBoxLayout:
    """Create a vertical layout of `items` without margins, installed on `parent` if given."""
    return _populate_layout(QVBoxLayout(), items, parent, spacing)


def create_card(*items: LayoutItem) -> QFrame:
    """Create a bordered frame that contains `items` in a column."""
    apply_card_layout(frame := QFrame(), *items)
    return frame


def apply_card_layout(frame: QFrame, *items: LayoutItem) -> QVBoxLayout:
    """Style `frame` as a card, and return its new column of `items`."""
    frame.setProperty("look", "card")
    layout = create_column(*items, parent=frame)
    layout.setContentsMargins(12, 10, 12, 10)
    return layout


def _populate_layout[L: QBoxLayout](layout: L, items: Sequence[LayoutItem], parent: QWidget | None, spacing: int) -> L:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    if parent:
        parent.setLayout(layout)
    for item in items:
        child, stretch = item if isinstance(item, tuple) else (item, 0)
        if child is None:
            layout.addStretch(1)
        elif isinstance(child, QWidget):
            layout.addWidget(child, stretch)
        else:
            layout.addLayout(child, stretch)
    return layout


class SegmentedControl(QFrame):
    """A row of mutually exclusive toggle buttons."""

    index_changed = Signal(int)

    def __init__(self, accessible_name: str, options: Sequence[str]) -> None:
        super().__init__()
        self.setAccessibleName(accessible_name)
        self.setProperty("look", "segments")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._button_group = QButtonGroup(self)
        self.buttons = [QPushButton(text) for text in options]
        for index, button in enumerate(self.buttons):
            button.setCheckable(True)
            self._button_group.addButton(button, index)
        self.buttons[0].setChecked(True)
        create_row(*self.buttons, parent=self, spacing=2).setContentsMargins(2, 2, 2, 2)
        self._button_group.idToggled.connect(
            lambda index, is_checked: self.index_changed.emit(index) if is_checked else None
        )

    @property
    def current_index(self) -> int:
        return self._button_group.checkedId()


class CollapsibleSection(QWidget):
    """A section whose content is hidden until its title is clicked."""

    def __init__(self, title: str, content: QWidget) -> None:
        super().__init__()
        self.toggle_button = QToolButton(arrowType=Qt.ArrowType.RightArrow)
        self.toggle_button.setText(title)
        self.toggle_button.setCheckable(True)
        self.toggle_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggle_button.toggled.connect(self._set_expanded)
        self._content = content
        create_column(self.toggle_button, content, parent=self, spacing=4)
        content.hide()

    def _set_expanded(self, is_expanded: bool) -> None:
        self.toggle_button.setArrowType(Qt.ArrowType.DownArrow if is_expanded else Qt.ArrowType.RightArrow)
        self._content.setVisible(is_expanded)
