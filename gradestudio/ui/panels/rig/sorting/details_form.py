"""Form for a lot's grower, variety, operator and shift."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gradestudio.rig.sorter.events import LotDetails
from gradestudio.services.rig.sorting.lot_text import get_detail_titles


class LotDetailsForm(QWidget):
    def __init__(self) -> None:
        super().__init__()
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        self.edits: dict[str, QLineEdit] = {}
        """The input of each field of `LotDetails`, by field name."""
        for name, title in get_detail_titles().items():
            self.edits[name] = edit = QLineEdit(maxLength=80)
            edit.setAccessibleName(title)
            form.addRow(title, edit)

    def build_details(self) -> LotDetails:
        return LotDetails(**{name: edit.text().strip() for name, edit in self.edits.items()})
