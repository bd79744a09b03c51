"""A widget that asks for the order of grades. It has no default, because order is not inferred."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QListWidget, QRadioButton, QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.importing.grade_order import detect_grade_sequence
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import create_button, create_column, create_row
from gradestudio.ui.widgets.eliding import ElidingDelegate

_MAX_NAME_WIDTH = 160


class GradeOrderWidget(QWidget):
    order_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.grades: tuple[str, ...] = ()
        self._sequence: tuple[str, ...] = ()
        self.first_best_button, self.last_best_button = QRadioButton(), QRadioButton()
        self.unordered_button = QRadioButton(tr("They have no order"))
        self.manual_order_button = QRadioButton(tr("I will put them in order, best first"))
        radio_buttons = (self.first_best_button, self.last_best_button, self.unordered_button, self.manual_order_button)
        self._button_group = QButtonGroup(self)
        for radio_button in radio_buttons:
            self._button_group.addButton(radio_button)
        self.grade_list = QListWidget()
        self.grade_list.setItemDelegate(ElidingDelegate(self.grade_list))
        self.grade_list.setAccessibleName(tr("Grades, best first"))
        self.grade_list.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.grade_list.setMaximumHeight(8 * self.fontMetrics().height())
        self.up_button = create_button(tr("Better"), lambda: self._move_current_grade(-1))
        self.down_button = create_button(tr("Worse"), lambda: self._move_current_grade(1))
        self._manual_order_widget = QWidget()
        move_buttons = create_column(self.up_button, self.down_button, None)
        create_row((self.grade_list, 1), move_buttons, parent=self._manual_order_widget)
        self._manual_order_widget.hide()
        create_column(*radio_buttons, self._manual_order_widget, parent=self, spacing=6)
        self.manual_order_button.toggled.connect(self._manual_order_widget.setVisible)
        self._button_group.buttonToggled.connect(lambda _, checked: self.order_changed.emit() if checked else None)
        self.grade_list.model().rowsMoved.connect(lambda: self.order_changed.emit())

    @property
    def order(self) -> tuple[str, ...] | None:
        """The grades, best first; empty if they are unordered; None until the user has answered."""
        if self.first_best_button.isChecked():
            return self._sequence
        if self.last_best_button.isChecked():
            return self._sequence[::-1]
        if self.manual_order_button.isChecked():
            return tuple(self.grade_list.item(index).text() for index in range(self.grade_list.count()))
        return () if self.unordered_button.isChecked() else None

    def set_grades(self, grades: Sequence[str]) -> None:
        """Show `grades`, and reset the answer unless the set of grades is unchanged."""
        if set(grades) == set(self.grades):
            return
        self.grades, self._sequence = tuple(grades), detect_grade_sequence(grades)
        self._button_group.setExclusive(False)
        for radio_button in self._button_group.buttons():
            radio_button.setChecked(False)
        self._button_group.setExclusive(True)
        for radio_button, end_index in ((self.first_best_button, 0), (self.last_best_button, -1)):
            radio_button.setVisible(bool(self._sequence))
            if self._sequence:
                name = formats.elide_text(self._sequence[end_index], self, _MAX_NAME_WIDTH)
                radio_button.setText(tr("{grade} is best", grade=formats.escape_mnemonics(name)))
        self.grade_list.clear()
        self.grade_list.addItems(self._sequence or self.grades)
        self.grade_list.setCurrentRow(0)

    def _move_current_grade(self, offset: int) -> None:
        index = self.grade_list.currentRow()
        if index >= 0 and 0 <= index + offset < self.grade_list.count():
            self.grade_list.insertItem(index + offset, self.grade_list.takeItem(index))
            self.grade_list.setCurrentRow(index + offset)
            self.order_changed.emit()
