"""Combo boxes that select a classifier from the registry."""

from typing import cast

from PySide6.QtCore import Qt
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import CLASSIFIERS, group_classifier_names
from gradestudio.methods.classifiers.registry.one_vs_one import (
    AGGREGATION_RULES,
    BASE_LEARNER_TITLES,
    format_one_vs_one_name,
)
from gradestudio.methods.classifiers.registry.spec import GROUP_TITLES
from gradestudio.project import Attribute, Snapshot
from gradestudio.ui.core import formats
from gradestudio.ui.widgets.basics import create_combo_box

_DEFAULT_RULE = "drcw"


def list_truth_options(snapshot: Snapshot, attribute: Attribute | None) -> list[tuple[str, object]]:
    """Return the `(text, truth)` options for the source of the training labels."""
    options: list[tuple[str, object]] = [(tr("Learn the consensus"), None)]
    if attribute and snapshot.find_reference_column(attribute) and len(snapshot.vote_log):
        options.append((tr("Learn the reference"), "reference"))
    return options


class ClassifierSelector:
    """A model combo box and an aggregation rule combo box, which the caller lays out.

    One-versus-one models have one entry per base learner. `rule_combo` is visible only for them.
    """

    def __init__(self, name: str) -> None:
        self.model_combo, self.rule_combo = create_combo_box(tr("Classifier")), create_combo_box(tr("Rule"))
        self.model_combo.setMaxVisibleItems(30)
        for group, names in group_classifier_names().items():
            heading = _add_combo_item(self.model_combo, GROUP_TITLES[group](), None, "")
            heading.setEnabled(False)
            for model_name in names:
                spec = CLASSIFIERS[model_name]
                if not spec.base:
                    _add_combo_item(self.model_combo, spec.title(), model_name, spec.summary())
                elif spec.rule == _DEFAULT_RULE:
                    tooltip = tr("One classifier for each pair of grades; a rule joins their answers.")
                    _add_combo_item(self.model_combo, BASE_LEARNER_TITLES[spec.base](), model_name, tooltip)
        for key, rule in AGGREGATION_RULES.items():
            _add_combo_item(self.rule_combo, rule.title, key, rule.summary())
        self.rule_combo.setCurrentIndex(self.rule_combo.findData(_DEFAULT_RULE))
        self.rule_combo.hide()
        self.model_combo.setCurrentIndex(self.model_combo.findData(name))
        self.model_combo.currentIndexChanged.connect(lambda: self.rule_combo.setVisible(bool(self._base_learner)))

    def select_model(self, name: str) -> None:
        spec = CLASSIFIERS[name]
        if spec.base:
            self.rule_combo.setCurrentIndex(self.rule_combo.findData(spec.rule))
            name = format_one_vs_one_name(_DEFAULT_RULE, spec.base)
        self.model_combo.setCurrentIndex(self.model_combo.findData(name))

    @property
    def model_name(self) -> str:
        """The registry name of the selected model."""
        if base_learner := self._base_learner:
            return format_one_vs_one_name(self.rule_combo.currentData(), base_learner)
        return str(self.model_combo.currentData())

    @property
    def _base_learner(self) -> str:
        return CLASSIFIERS[self.model_combo.currentData()].base


def _add_combo_item(combo_box: QComboBox, text: str, key: str | None, tooltip: str) -> QStandardItem:
    item = QStandardItem(text)
    item.setData(key, Qt.ItemDataRole.UserRole)
    item.setToolTip(formats.escape_html(tooltip) if tooltip else "")
    cast(QStandardItemModel, combo_box.model()).appendRow(item)
    return item
