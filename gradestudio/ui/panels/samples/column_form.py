"""An inline form that adds a column or edits its name, unit and role."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLineEdit

from gradestudio.core.i18n import tr
from gradestudio.project import Column
from gradestudio.project.operations.columns import EditableRole, add_column, edit_column
from gradestudio.services.blocks import find_block
from gradestudio.services.spectra import edit_block
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.basics import create_button, create_combo_box, create_row, set_combo_options

_CATEGORY = "category"


class ColumnForm(QFrame):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._column: Column | None = None
        self.name_edit = QLineEdit(placeholderText=tr("Name"))
        self.unit_edit = QLineEdit(placeholderText=tr("Unit"))
        for field in (self.name_edit, self.unit_edit):
            field.setAccessibleName(field.placeholderText())
        self.role_box = create_combo_box(tr("Role"))
        self.apply_button = create_button(tr("Apply"), self._apply_changes, "primary")
        cancel_button = create_button(tr("Cancel"), self.hide)
        items = (self.name_edit, 3), (self.unit_edit, 1), self.role_box, self.apply_button, cancel_button
        create_row(*items, parent=self).setContentsMargins(10, 5, 6, 5)
        self.setProperty("look", "note")
        self.hide()

    def edit_column(self, column: Column | None) -> None:
        """Show the form for `column`, or for a new column if it is None."""
        self._column = column
        roles = [(tr("Feature"), "feature"), (tr("Group"), "group"), (tr("Note"), "note")]
        if column is None:
            roles.insert(1, (tr("Feature: a category"), _CATEGORY))
        set_combo_options(self.role_box, roles)
        self.role_box.setCurrentIndex(self.role_box.findData(column.role) if column else 0)
        block = find_block(self._panel.session.snapshot, column.key) if column else None
        self.name_edit.setText(block.description.name if block else column.name if column else "")
        self.unit_edit.setText(block.description.axis_unit if block else column.unit if column else "")
        self.unit_edit.setPlaceholderText(tr("Unit of the axis") if block else tr("Unit"))
        self.show()
        self.name_edit.setFocus()
        self.name_edit.selectAll()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.hide()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._apply_changes()
        else:
            super().keyPressEvent(event)

    def _apply_changes(self) -> None:
        name, unit, role = self.name_edit.text(), self.unit_edit.text(), self.role_box.currentData()
        if self._column:
            key = self._column.key
            if find_block(self._panel.session.snapshot, key):
                job = self._panel.apply_operation(edit_block, key, name=name, axis_unit=unit, role=role)
            else:
                job = self._panel.apply_operation(edit_column, key, name=name, unit=unit, role=role)
        else:
            stored_role: EditableRole = "feature" if role == _CATEGORY else role
            job = self._panel.apply_operation(add_column, name, unit, stored_role, role != "feature")
        job.succeeded.connect(self.hide)
