"""Dialogs that ask for an override's name and reason, and for the operator PIN."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLineEdit, QWidget

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.project import Snapshot
from gradestudio.rig.sorter.alarms import InterlockOverride
from gradestudio.rig.sorter.interlocks import create_override
from gradestudio.services.rig.sorting import operator_lock
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row
from gradestudio.ui.widgets.messages import MessageBanner


class FormDialog(QDialog):
    """A dialog of text fields. It stays open, with the message, while `on_submit` raises a `UserError`."""

    def __init__(self, parent: QWidget, title: str, text: str, submit_text: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(440)
        self.on_submit: Callable[[], object] = lambda: None
        self.edits: dict[str, QLineEdit] = {}
        self.banner = MessageBanner(is_dismissable=False)
        self.submit_button = create_button(submit_text, self.accept, "primary")
        self.submit_button.setDefault(True)
        self._form = QFormLayout()
        buttons = create_row(None, create_button(tr("Cancel"), self.reject), self.submit_button)
        layout = create_column(
            create_label(text, word_wrap=True), self._form, self.banner, buttons, parent=self, spacing=12
        )
        layout.setContentsMargins(16, 16, 16, 16)

    def add_field(self, name: str, title: str, *, is_secret: bool = False) -> QLineEdit:
        self.edits[name] = edit = QLineEdit(maxLength=200)
        edit.setAccessibleName(title)
        edit.setEchoMode(QLineEdit.EchoMode.Password if is_secret else QLineEdit.EchoMode.Normal)
        self._form.addRow(title, edit)
        if len(self.edits) == 1:
            edit.setFocus()
        return edit

    def accept(self) -> None:
        try:
            self.on_submit()
        except UserError as error:
            self.banner.show_error(str(error))
        else:
            super().accept()


def prompt_override(
    parent: QWidget, snapshot: Snapshot, causes: Sequence[str], on_override: Callable[[InterlockOverride], object]
) -> FormDialog:
    """Ask for a name and a reason to sort despite `causes`, and for the PIN if the project is locked."""
    text = "\n\n".join([*causes, tr("The gates will move in spite of this. The lot records your name and reason.")])
    dialog = FormDialog(parent, tr("Override"), text, tr("Override"))
    name_edit, reason_edit = dialog.add_field("name", tr("Your name")), dialog.add_field("reason", tr("Reason"))
    pin_edit = dialog.add_field("pin", tr("PIN"), is_secret=True) if operator_lock.is_project_locked(snapshot) else None

    def submit_override() -> None:
        override = create_override(name_edit.text(), reason_edit.text())
        if pin_edit:
            operator_lock.verify_pin(snapshot, pin_edit.text())
        on_override(override)

    dialog.on_submit = submit_override
    dialog.open()
    return dialog


def prompt_unlock(parent: QWidget, snapshot: Snapshot, on_unlock: Callable[[], object]) -> FormDialog:
    dialog = FormDialog(parent, tr("Unlock"), tr("Type the PIN to leave the operator screen."), tr("Unlock"))
    pin_edit = dialog.add_field("pin", tr("PIN"), is_secret=True)

    def submit_pin() -> None:
        pin_edit.selectAll()
        operator_lock.verify_pin(snapshot, pin_edit.text())
        on_unlock()

    dialog.on_submit = submit_pin
    dialog.open()
    return dialog


def prompt_new_pin(parent: QWidget, snapshot: Snapshot, on_new_pin: Callable[[str], object]) -> FormDialog:
    text = tr("With a PIN, only those who know it can leave the operator screen. Leave it empty for no PIN.")
    dialog = FormDialog(parent, tr("Operator PIN"), text, tr("Save"))
    has_pin = operator_lock.get_operator_lock(snapshot) is not None
    old_edit = dialog.add_field("old", tr("Current PIN"), is_secret=True) if has_pin else None
    pin_edit = dialog.add_field("pin", tr("New PIN"), is_secret=True)
    repeat_edit = dialog.add_field("repeat", tr("New PIN again"), is_secret=True)

    def submit_pin() -> None:
        if old_edit:
            operator_lock.verify_pin(snapshot, old_edit.text())
        operator_lock.validate_new_pin(pin_edit.text(), repeat_edit.text())
        on_new_pin(pin_edit.text())

    dialog.on_submit = submit_pin
    dialog.open()
    return dialog
