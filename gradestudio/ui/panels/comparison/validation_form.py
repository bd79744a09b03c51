"""Form that selects the validation method: random folds, folds by lot, or a holdout lot."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.project import Column, Snapshot
from gradestudio.project.records.training import ComparisonConfig, LotSelector, ValidationConfig
from gradestudio.services.comparison import lots
from gradestudio.services.training.holdout import find_holdout_lock, format_lot_name
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.basics import (
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.classifier_selector import list_truth_options


class ValidationForm(QWidget):
    changed = Signal()

    def __init__(self, panel: Panel, comparison_config: ComparisonConfig) -> None:
        super().__init__()
        self._panel, self._lot_sizes = panel, list[lots.LotSize]()
        self._lot_list_key: object = None
        methods = {"folds": tr("Test in random folds"), "lots": tr("Test by lot"), "locked": tr("Test on a locked lot")}
        self.method_box = create_combo_box(tr("How to test"), [(title, method) for method, title in methods.items()])
        self.folds_box = _create_spin_box(tr("Folds"), 2, 100, comparison_config.validation_config.folds)
        self.repeats_box = _create_spin_box(tr("Repeats"), 1, 20, comparison_config.validation_config.repeats)
        self._fold_controls = QWidget()
        folds_label, repeats_label = create_label(tr("Folds")), create_label(tr("Repeats"))
        fold_widgets = folds_label, (self.folds_box, 1), repeats_label, (self.repeats_box, 1)
        create_row(*fold_widgets, parent=self._fold_controls, spacing=4)
        self.lot_column_box, self.lot_box = create_combo_box(tr("Column of lots")), create_combo_box(tr("Test lot"))
        self.truth_box = create_combo_box(tr("What to learn"))
        self.lock_button = create_button("", self._toggle_lock)
        self.status_label = create_label(variant="muted", word_wrap=True)
        self.all_attributes_box = QCheckBox(tr("For all attributes"))
        for box in self.method_box, self.lot_column_box, self.lot_box, self.truth_box:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.activated.connect(self.changed)
        widgets = self.method_box, self.lot_column_box, self.lot_box, self._fold_controls, self.status_label
        create_column(*widgets, self.lock_button, self.truth_box, self.all_attributes_box, parent=self, spacing=6)

        self.refresh_options(panel.session.snapshot)
        validation_config = comparison_config.validation_config
        self.method_box.setCurrentIndex(2 if validation_config.locked else int(validation_config.lots is not None))
        self.lot_column_box.setCurrentIndex(max(0, self.lot_column_box.findData(validation_config.lots)))
        self.truth_box.setCurrentIndex(max(0, self.truth_box.findData(comparison_config.label_source)))
        self.folds_box.valueChanged.connect(self.changed)
        self.repeats_box.valueChanged.connect(self.changed)
        self.all_attributes_box.toggled.connect(self.changed)

    @property
    def validation_config(self) -> ValidationConfig | None:
        """The selected configuration; None until the required lot column or holdout lot is set."""
        method, key = self.method_box.currentData(), self.lot_column_box.currentData()
        if method == "locked":
            return ValidationConfig(locked=True) if find_holdout_lock(self._panel.session.snapshot) else None
        if method == "lots" and key is None:
            return None
        key = key if method == "lots" else None
        return ValidationConfig(folds=self.folds_box.value(), repeats=self.repeats_box.value(), lots=key)

    def refresh_options(self, snapshot: Snapshot) -> None:
        """Update the options and visible controls for `snapshot` and the selected method."""
        method, lock = self.method_box.currentData(), find_holdout_lock(snapshot)
        columns = lots.list_lot_columns(snapshot)
        column_options = [(tr("Lots are in “{name}”", name=lot_column.name), lot_column.key) for lot_column in columns]
        set_combo_options(self.lot_column_box, column_options)
        set_combo_options(self.truth_box, list_truth_options(snapshot, self._panel.session.attribute))
        is_selecting_lot = method == "locked" and not lock and bool(columns)
        self.truth_box.setVisible(self.truth_box.count() > 1)
        self.all_attributes_box.setVisible(len(snapshot.attributes) > 1)
        self._fold_controls.setVisible(method != "locked")
        self.lot_column_box.setVisible(is_selecting_lot or (method == "lots" and bool(columns)))
        self.lot_box.setVisible(is_selecting_lot)
        self.lock_button.setVisible(is_selecting_lot or (method == "locked" and lock is not None))
        self.lock_button.setText(tr("Unlock") if lock else tr("Lock this lot"))
        if is_selecting_lot:
            self._load_lots(snapshot, snapshot.get_record(Column, self.lot_column_box.currentData()))
        self.lock_button.setEnabled(bool(lock or self._lot_sizes))
        status = ""
        if lock:
            name = formats.elide_text(format_lot_name(snapshot, lock.lot), self, 180)
            status = tr("“{lot}” is locked: nothing learns from it.", lot=name)
        elif method != "folds" and not columns:
            status = tr("No column names the lots. Import one as a group or a note.")
        elif is_selecting_lot:
            status = tr("Nothing will learn from it, in any tab. Runs made so far go out of date.")
        self.status_label.setText(status)
        self.status_label.setVisible(bool(status))

    def _load_lots(self, snapshot: Snapshot, lot_column: Column) -> None:
        def show_lots(lot_sizes: list[lots.LotSize]) -> None:
            self._lot_sizes = lot_sizes
            options = [(_format_lot_label(*lot_size), index) for index, lot_size in enumerate(lot_sizes)]
            set_combo_options(self.lot_box, options)
            self.lock_button.setEnabled(bool(lot_sizes))

        if self._lot_list_key != (snapshot.revision, lot_column):
            self._lot_list_key = snapshot.revision, lot_column
            show_lots([])
            self._panel.start_job("lots", lambda context: lots.list_lots(snapshot, lot_column), show_lots)

    def _toggle_lock(self) -> None:
        if find_holdout_lock(self._panel.session.snapshot):
            self._panel.apply_operation(lots.unlock_lot)
        else:
            self._panel.apply_operation(lots.lock_lot, self._lot_sizes[self.lot_box.currentIndex()].lot)


def _format_lot_label(lot: LotSelector, sample_count: int) -> str:
    name = lot.value if isinstance(lot.value, str) else formats.format_measurement(lot.value, 15)
    return trn("{lot} ({n} sample)", "{lot} ({n} samples)", sample_count, lot=name)


def _create_spin_box(name: str, minimum: int, maximum: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=minimum, maximum=maximum, value=value)
    box.setAccessibleName(name)
    box.setKeyboardTracking(False)
    box.setMinimumWidth(52)
    return box
