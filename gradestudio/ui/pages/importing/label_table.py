"""The offer of a label table in the picture import, with the choice of its grade and group columns."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.importing.roles import GRADE_ROLES, ColumnRole
from gradestudio.services.pictures.labels import LabelTable
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import create_column, create_combo_box, create_label, create_row, set_combo_options


class LabelTableWidget(QWidget):
    labels_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._labels: LabelTable | None = None
        self.checkbox = QCheckBox()
        self.grade_combo, self.group_combo = create_combo_box(tr("Grade")), create_combo_box(tr("Group"))
        self.group_combo.setToolTip(ColumnRole.GROUP.description)
        columns_widget, combos = QWidget(), (self.grade_combo, self.group_combo)
        items = [item for combo in combos for item in (create_label(combo.accessibleName(), "muted"), (combo, 1))]
        create_row(*items, parent=columns_widget)
        create_column(self.checkbox, columns_widget, parent=self, spacing=4)
        self.checkbox.toggled.connect(columns_widget.setEnabled)
        self.checkbox.clicked.connect(self.labels_changed)
        self.grade_combo.activated.connect(lambda: self._assign_column(self.grade_combo, ColumnRole.GRADE))
        self.group_combo.activated.connect(lambda: self._assign_column(self.group_combo, ColumnRole.GROUP))
        self.hide()

    @property
    def labels(self) -> LabelTable | None:
        return self._labels if self.checkbox.isChecked() else None

    def offer_table(self, labels: LabelTable | None) -> None:
        self._labels = labels
        self.setVisible(labels is not None)
        if labels:
            name = formats.escape_mnemonics(formats.elide_text(labels.table.name, self, 160))
            self.checkbox.setText(tr("Take the grades from {file}", file=name))
            self.checkbox.setChecked(True)
            self._show_columns(labels)

    def _show_columns(self, labels: LabelTable) -> None:
        names = labels.list_column_names(*set(ColumnRole) - {ColumnRole.ID})
        for combo, roles in (self.grade_combo, GRADE_ROLES), (self.group_combo, {ColumnRole.GROUP}):
            selected_names = labels.list_column_names(*roles)
            # The votes of several experts are one option, which cannot be chosen again once it is left.
            options = [(", ".join(selected_names), None)] if len(selected_names) > 1 else []
            set_combo_options(combo, [*options, (tr("None"), ""), *((name, name) for name in names)])
            combo.setCurrentIndex(0 if options or not selected_names else combo.findData(selected_names[0]))

    def _assign_column(self, combo: QComboBox, role: ColumnRole) -> None:
        if self._labels and (name := combo.currentData()) is not None:
            self._labels = self._labels.assign_column(name, role)
            self._show_columns(self._labels)
            self.labels_changed.emit()
