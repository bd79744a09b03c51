"""The filter bar of the sample table."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project import Attribute
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import create_combo_box, create_label, create_row, set_combo_options

_DEBOUNCE_MS = 200


class SampleFilterBar(QWidget):
    filter_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.query_edit = QLineEdit(clearButtonEnabled=True)
        self.query_edit.setAccessibleName(tr("Filter"))
        self.query_edit.setPlaceholderText(tr("Find text, or filter: mass > 150"))
        tooltip = tr(
            "Compare a column with =, !=, <, <=, > or >=, and join conditions with a semicolon. "
            "“mass =” finds the samples whose mass is missing."
        )
        self.query_edit.setToolTip(formats.escape_html(tooltip))
        self.grade_box = create_combo_box(tr("Grade"))
        self.grade_box.setMaximumWidth(170)
        self.only_selected = QCheckBox(tr("Only the selected"))
        self.count_label = create_label(variant="muted")
        create_row((self.query_edit, 1), self.grade_box, self.only_selected, self.count_label, parent=self, spacing=10)
        self._debounce_timer = QTimer(self, singleShot=True, interval=_DEBOUNCE_MS)
        self._debounce_timer.timeout.connect(self.filter_changed)
        self.query_edit.textEdited.connect(lambda: self._debounce_timer.start())
        self.query_edit.returnPressed.connect(self._apply_filter)
        self.grade_box.activated.connect(self._apply_filter)

    def set_attribute(self, attribute: Attribute | None) -> None:
        grades = [(grade.name, grade.key) for grade in attribute.grades] if attribute else []
        set_combo_options(self.grade_box, [(tr("All grades"), 0), *grades, (tr("No grade"), -1)])
        self.grade_box.setVisible(attribute is not None and not attribute.is_intensity)
        if attribute and attribute.is_intensity:
            self.grade_box.setCurrentIndex(0)

    @property
    def grade_index(self) -> int | None:
        """The selected grade as `SheetQuery.grade`: an index, -1 for ungraded or None for all."""
        key = self.grade_box.currentData()
        return (self.grade_box.currentIndex() - 1 if key > 0 else -1) if key else None

    def show_count(self, visible_count: int, total_count: int, selected_count: int) -> None:
        visible_text, total_text = formats.format_count(visible_count), formats.format_count(total_count)
        parts = [tr("{shown} of {size}", shown=visible_text, size=total_text)]
        if selected_count > 1:
            parts.append(tr("selected: {count}", count=formats.format_count(selected_count)))
        self.count_label.setText(", ".join(parts))
        self.only_selected.setEnabled(selected_count > 0 or self.only_selected.isChecked())

    def clear_filter(self) -> None:
        self._debounce_timer.stop()
        self.query_edit.clear()
        self.grade_box.setCurrentIndex(0)

    def _apply_filter(self) -> None:
        self._debounce_timer.stop()
        self.filter_changed.emit()
