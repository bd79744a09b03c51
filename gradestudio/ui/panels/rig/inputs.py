"""Input widgets for the forms of the Rig tab."""

from PySide6.QtWidgets import QFormLayout, QLayout, QLineEdit, QSpinBox, QWidget

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.services.parsing import parse_number


def create_text_input(name: str, placeholder: str = "", text: str = "") -> QLineEdit:
    field = QLineEdit(text, placeholderText=placeholder)
    field.setAccessibleName(name)
    return field


def create_integer_input(name: str, minimum: int, maximum: int, value: int) -> QSpinBox:
    field = QSpinBox(minimum=minimum, maximum=maximum, value=value)
    field.setAccessibleName(name)
    field.setMaximumWidth(120)
    return field


def parse_number_input(field: QLineEdit) -> float:
    if not field.text().strip():
        field.setFocus()
        raise DataError(tr("Fill in “{name}” first.", name=field.accessibleName()))
    return parse_number(field.text())


def create_form_layout(*fields: QWidget | tuple[str, QLayout], parent: QWidget | None = None) -> QFormLayout:
    """Return a form layout that labels each widget in `fields` with its accessible name."""
    layout = QFormLayout(parent)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setHorizontalSpacing(12)
    for field in fields:
        if isinstance(field, tuple):
            layout.addRow(*field)
        else:
            layout.addRow(field.accessibleName(), field)
    return layout
