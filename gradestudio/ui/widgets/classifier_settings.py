"""A form for a classifier's settings, generated from its registry entry."""

from collections.abc import Mapping
from math import floor, log10

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QFormLayout, QPushButton, QSpinBox, QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.methods.classifiers.registry.settings import (
    BooleanSetting,
    ChoiceSetting,
    FloatSetting,
    IntegerSetting,
    OverridesSetting,
)
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
)

type SettingEditor = QSpinBox | QDoubleSpinBox | QComboBox | QCheckBox
_DECIMALS = 6


class ClassifierSettingsForm(QWidget):
    """Edits the `settings` and `weighted` values of a `TrainingConfig`."""

    changed = Signal()

    def __init__(self, model_name: str) -> None:
        super().__init__()
        self.editors: dict[str, SettingEditor] = {}
        self.title_label = create_label(variant="heading")
        self.summary_label = create_label(variant="muted", word_wrap=True)
        self.weighting_checkbox = QCheckBox(tr("Count a sample less when the experts disagree on it"))
        tooltip = tr(
            "A sample weighs as much as the confidence of its consensus. "
            "Train with and without this to see what it gains."
        )
        self.weighting_checkbox.setToolTip(formats.escape_html(tooltip))
        self.reset_button = create_button(tr("Restore defaults"), lambda: self.show_model(self.model_name), "quiet")
        self._form_layout = QFormLayout()
        footer = self.weighting_checkbox, create_row(None, self.reset_button)
        create_column(self.title_label, self.summary_label, self._form_layout, *footer, parent=self)
        self.weighting_checkbox.toggled.connect(self._on_value_changed)
        self.show_model(model_name)

    def show_model(self, model_name: str, settings: Mapping[str, object] | None = None, weighted: bool = True) -> None:
        """Rebuild the form for `model_name`, with `settings` and `weighted` as initial values.

        Settings that have no editor are preserved.
        """
        self.model_name, self._spec = model_name, get_classifier_spec(model_name)
        values = self._spec.resolve_settings(settings or {})
        self._initial_settings = dict(settings or {})
        self.title_label.setText(self._spec.title())
        self.summary_label.setText(self._spec.summary())
        while self._form_layout.rowCount():
            self._form_layout.removeRow(0)
        self.editors = {}
        previous_widget: QWidget = self
        for setting in self._spec.settings:
            if not isinstance(setting, OverridesSetting):
                editor = self.editors[setting.name] = self._add_editor(setting, values[setting.name])
                QWidget.setTabOrder(previous_widget, editor)
                previous_widget = editor
        QWidget.setTabOrder(previous_widget, self.weighting_checkbox)
        QWidget.setTabOrder(self.weighting_checkbox, self.reset_button)
        self.weighting_checkbox.blockSignals(True)
        self.weighting_checkbox.setChecked(weighted or not self._spec.uses_weights)
        self.weighting_checkbox.blockSignals(False)
        self.weighting_checkbox.setVisible(self._spec.uses_weights)
        self.reset_button.setVisible(bool(self.editors) or self._spec.uses_weights)
        self._on_value_changed()

    @property
    def settings(self) -> dict[str, object]:
        """The non-default settings only, so that equal values produce equal configs."""
        defaults = self._spec.resolve_settings({})
        values = self._initial_settings | {name: _get_editor_value(editor) for name, editor in self.editors.items()}
        return {name: value for name, value in values.items() if value != defaults[name]}

    @property
    def weighted(self) -> bool:
        return self.weighting_checkbox.isChecked()

    @property
    def changed_count(self) -> int:
        """The number of values, including `weighted`, that differ from their defaults."""
        return len(self.settings) + (not self.weighted)

    def _add_editor(
        self, setting: IntegerSetting | FloatSetting | ChoiceSetting | BooleanSetting, value: object
    ) -> SettingEditor:
        editor: SettingEditor
        if isinstance(setting, BooleanSetting):
            editor = QCheckBox(setting.label())
            editor.setChecked(setting.validate_value(value))
            editor.toggled.connect(self._on_value_changed)
            self._form_layout.addRow(editor)
            return editor
        if isinstance(setting, ChoiceSetting):
            editor = create_combo_box("", [(text(), key) for key, text in setting.choices.items()])
            editor.setMaximumWidth(420)
            editor.setCurrentIndex(editor.findData(value))
            editor.currentIndexChanged.connect(self._on_value_changed)
        else:
            editor = _create_spin_box(setting, value)
            editor.valueChanged.connect(self._on_value_changed)
        editor.setAccessibleName(setting.label())
        self._form_layout.addRow(setting.label(), editor)
        return editor

    def _on_value_changed(self) -> None:
        self.reset_button.setEnabled(self.changed_count > 0)
        self.changed.emit()


class ClassifierSettingsButton(QPushButton):
    """A button that opens `form` in a popup, and displays the number of changed settings."""

    def __init__(self, model_name: str) -> None:
        super().__init__()
        self.setProperty("look", "quiet")
        self.form = ClassifierSettingsForm(model_name)
        self._header_layout = create_column()
        self.popup = create_card(self._header_layout, self.form)
        self.popup.setParent(self, Qt.WindowType.Popup)
        self.popup.setMinimumWidth(420)
        self.form.changed.connect(self._update_label)
        self.clicked.connect(self._show_popup)
        self._update_label()

    def add_header_widgets(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._header_layout.addWidget(widget)

    def _show_popup(self) -> None:
        self.popup.adjustSize()
        screen = self.screen().availableGeometry()
        position = self.mapToGlobal(QPoint(self.width() - self.popup.width(), self.height() + 4))
        max_y = screen.bottom() - self.popup.height()
        self.popup.move(max(position.x(), screen.left()), min(position.y(), max_y))
        self.popup.show()
        next(iter(self.form.editors.values()), self.form.weighting_checkbox).setFocus()

    def _update_label(self) -> None:
        changed_count = self.form.changed_count
        self.setText(tr("Settings ({count})", count=changed_count) if changed_count else tr("Settings"))
        self.setToolTip(
            trn("{n} setting is changed.", "{n} settings are changed.", changed_count)
            if changed_count
            else tr("The classifier's settings")
        )


class _LogStepSpinBox(QDoubleSpinBox):
    """A spin box whose step scales with its value, displayed without trailing zeros."""

    def textFromValue(self, value: float) -> str:
        return super().textFromValue(value).rstrip("0").removesuffix(self.locale().decimalPoint())

    def stepBy(self, steps: int) -> None:
        scale = self.value() * (1.01 if steps > 0 else 0.99) or 0.01
        self.setSingleStep(10 ** floor(log10(scale)))
        super().stepBy(steps)


def _create_spin_box(setting: IntegerSetting | FloatSetting, value: object) -> QSpinBox | QDoubleSpinBox:
    spin_box: QSpinBox | QDoubleSpinBox
    if isinstance(setting, IntegerSetting):
        spin_box = QSpinBox(minimum=setting.minimum, maximum=setting.maximum, value=setting.validate_value(value))
    else:
        spin_box = _LogStepSpinBox(decimals=_DECIMALS)
        spin_box.setRange(setting.minimum, setting.maximum)
        spin_box.setValue(setting.validate_value(value))
    low, high, default = map(formats.format_measurement, (setting.minimum, setting.maximum, setting.default))
    range_text = tr("From {low} to {high}; by default {default}.", low=low, high=high, default=default)
    spin_box.setToolTip(formats.escape_html(f"{setting.hint()} {range_text}".strip()))
    spin_box.setCorrectionMode(spin_box.CorrectionMode.CorrectToNearestValue)
    return spin_box


def _get_editor_value(editor: SettingEditor) -> object:
    if isinstance(editor, QCheckBox):
        return editor.isChecked()
    return editor.currentData() if isinstance(editor, QComboBox) else editor.value()
