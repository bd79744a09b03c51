"""Checkable tree of training configurations: default classifiers, project configurations and variants."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import get_classifier_spec, group_classifier_names
from gradestudio.methods.classifiers.registry.spec import GROUP_TITLES
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.comparison.plan import compute_config_key, is_applicable, make_default_config
from gradestudio.services.training import runs
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row
from gradestudio.ui.widgets.classifier_settings import ClassifierSettingsButton
from gradestudio.ui.widgets.eliding import ElidingDelegate

_CHECKED, _UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ConfigListWidget(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.items: dict[bytes, QTreeWidgetItem] = {}
        self._configs: dict[bytes, TrainingConfig] = {}
        self._edited_config = make_default_config(runs.BASELINE_MODEL)
        self.tree = QTreeWidget()
        self.tree.setItemDelegate(ElidingDelegate(self.tree))
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(12)
        self.tree.setProperty("look", "ticks")
        self.tree.setAccessibleName(tr("Classifiers to compare"))
        self.settings_button = ClassifierSettingsButton(runs.BASELINE_MODEL)
        self.add_button = create_button(tr("Add to the comparison"), self._add_variant, "primary")
        if popup := self.settings_button.popup.layout():
            popup.addWidget(self.add_button)
        self._custom_group = self._add_group(tr("This project's recipes"))
        for group, names in group_classifier_names().items():
            if group != "baseline":
                group_item = self._add_group(GROUP_TITLES[group]())
                group_item.setExpanded(group != "pairs")
                for name in names:
                    self._add_item(make_default_config(name), group_item)
        self._custom_group.setHidden(True)
        self._custom_group.setExpanded(True)
        title = create_label(tr("Classifiers"), "heading")
        create_column(create_row(title, None, self.settings_button), (self.tree, 1), parent=self, spacing=2)
        self.tree.setCurrentItem(next(iter(self.items.values())))
        self._load_current_settings()
        self.tree.itemChanged.connect(self._on_item_changed)
        self.tree.currentItemChanged.connect(self._load_current_settings)

    @property
    def visible_configs(self) -> list[TrainingConfig]:
        return [config for key, config in self._configs.items() if not self.items[key].isHidden()]

    @property
    def checked_configs(self) -> tuple[TrainingConfig, ...]:
        """The checked configurations, including hidden ones that were tuned for another attribute."""
        items = self.items
        return tuple(config for key, config in self._configs.items() if items[key].checkState(0) == _CHECKED)

    def add_configs(self, configs: Sequence[TrainingConfig], attribute_key: int, checked: bool = False) -> None:
        """Add `configs` to the tree, and hide all items that do not apply to `attribute_key`."""
        self.tree.blockSignals(True)
        for config in configs:
            if config.model != runs.BASELINE_MODEL:
                item = self.items.get(compute_config_key(config)) or self._add_item(config, self._custom_group)
                if checked:
                    item.setCheckState(0, _CHECKED)
        for key, config in self._configs.items():
            self.items[key].setHidden(not is_applicable(config, attribute_key))
        custom_items = [self._custom_group.child(index) for index in range(self._custom_group.childCount())]
        self._custom_group.setHidden(all(custom_item is None or custom_item.isHidden() for custom_item in custom_items))
        self.tree.blockSignals(False)

    def mark_errors(self, errors: Mapping[bytes, str]) -> None:
        """Flag the rejected or failed configurations in `errors`, with the reason as their tooltip."""
        self.tree.blockSignals(True)
        for key, item in self.items.items():
            config, error = self._configs[key], errors.get(key)
            name = runs.format_config_title(config)
            item.setText(0, f"⚠ {name}" if error else name)
            description = error or get_classifier_spec(config.model).summary()
            item.setToolTip(0, formats.escape_html(f"{name}\n{description}"))
            item.setForeground(0, QBrush(QColor(get_colours().caution)) if error else QBrush())
        self.tree.blockSignals(False)

    def _add_group(self, text: str) -> QTreeWidgetItem:
        group_item = QTreeWidgetItem(self.tree, [text])
        group_item.setFlags(group_item.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        group_item.setCheckState(0, _UNCHECKED)
        font = group_item.font(0)
        font.setBold(True)
        group_item.setFont(0, font)
        return group_item

    def _add_item(self, config: TrainingConfig, group_item: QTreeWidgetItem) -> QTreeWidgetItem:
        item = QTreeWidgetItem([runs.format_config_title(config)])
        item.setCheckState(0, _UNCHECKED)
        group_item.addChild(item)
        self.items[compute_config_key(config)], self._configs[compute_config_key(config)] = item, config
        return item

    def _on_item_changed(self, item: QTreeWidgetItem) -> None:
        if item.parent():
            self.changed.emit()

    def _load_current_settings(self) -> None:
        current_item = self.tree.currentItem()
        key = next((key for key, item in self.items.items() if item is current_item), None)
        self.settings_button.setEnabled(key is not None)
        if key:
            self._edited_config = config = self._configs[key]
            self.settings_button.form.show_model(config.model, config.settings, config.weighted)

    def _add_variant(self) -> None:
        form = self.settings_button.form
        variant = replace(self._edited_config, settings=form.settings, weighted=form.weighted)
        self.settings_button.popup.hide()
        item = self.items.get(compute_config_key(variant)) or self._add_item(variant, self._custom_group)
        self._custom_group.setHidden(not self._custom_group.childCount())
        self.tree.setCurrentItem(item)
        item.setCheckState(0, _CHECKED)
