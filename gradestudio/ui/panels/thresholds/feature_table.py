"""The table of features with their enabled state, ε and weight; its current row is being tuned."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon

from gradestudio.core.i18n import tr
from gradestudio.project.records.tuning import TuningConfig
from gradestudio.services.blocks import get_block_name
from gradestudio.services.thresholds import edits
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.thresholds.text import format_epsilon
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours, get_resource_path
from gradestudio.ui.panels.thresholds.bar_delegate import CellBar, CellBarDelegate, fit_columns
from gradestudio.ui.panels.thresholds.base_view import format_epsilon_range
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.widgets.basics import create_swatch_icon
from gradestudio.ui.widgets.table import ExportableTableView, FieldTableModel, ModelIndex, Role, TableField

_NAME, _EPSILON, _WEIGHT = range(3)
_CheckState = Qt.CheckState


class _EpsilonFeatureModel(FieldTableModel):
    def __init__(self, set_enabled: Callable[[int, bool], object]) -> None:
        super().__init__()
        self._set_enabled, self._lock_icon = set_enabled, QIcon(get_resource_path("icons/lock.svg"))
        self._is_enabled = self._varies = np.zeros(0, dtype=bool)
        self._epsilon = np.zeros((0, 0))
        self._badges: dict[int, tuple[QIcon, str]] = {}

    def show_state(self, state: ThresholdTuningState, tuning: TuningConfig) -> None:
        columns, data = state.training.columns, state.training.data
        self._is_enabled, self._varies = state.is_enabled.copy(), data.varies
        overridden_keys = {override.feature for override in tuning.overrides if edits.has_epsilon(override)}
        badges = dict.fromkeys(overridden_keys, (create_swatch_icon(QColor(get_colours().accent)), tr("Set by hand")))
        badges |= dict.fromkeys(tuning.locked_features, (self._lock_icon, tr("Locked.")))
        self._badges = {index: badges[column.key] for index, column in enumerate(columns) if column.key in badges}
        block_names = [get_block_name(description) for description in state.training.blocks]
        names = [
            feature.name if feature.block is None else f"{block_names[feature.block]}: {feature.name}"
            for feature in state.training.features
        ]
        has_epsilon = (data.varies & ~data.is_category)[:, None]
        self._epsilon = np.where(has_epsilon, state.model.epsilon, np.nan)[:, data.grade_counts > 0]
        common_epsilon = np.where(np.ptp(self._epsilon, axis=1) == 0, self._epsilon[:, 0], np.nan)
        fields = [
            TableField(tr("Feature"), names, get_tooltip=names.__getitem__),
            TableField("ε", common_epsilon, format_epsilon, get_tooltip=self._format_tooltip),
        ]
        if state.has_weights:
            tooltip = tr("How much the feature's votes count. It is learned from the data.")
            weights = state.model.feature_weights
            fields.append(TableField(tr("Weight"), weights, lambda weight: formats.format_fixed(weight, 2), tooltip))
        self.set_fields(fields)

    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> Any:
        row, column = index.row(), index.column()
        if role == Role.CheckStateRole and column == _NAME:
            return _CheckState.Checked if self._is_enabled[row] else _CheckState.Unchecked
        if role == Role.DisplayRole and column == _EPSILON:
            return format_epsilon_range(self._epsilon[row])
        if role == Role.DecorationRole and column == _EPSILON and row in self._badges:
            return self._badges[row][0]
        if role == Role.ForegroundRole and not self._is_enabled[row]:
            return QColor(get_colours().muted)
        return super().data(index, role)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        flags = super().flags(index)
        is_checkable = index.column() == _NAME and self._varies[index.row()]
        return flags | Qt.ItemFlag.ItemIsUserCheckable if is_checkable else flags

    def setData(self, index: ModelIndex, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole:
            self._is_enabled[index.row()] = is_enabled = _CheckState(value) == _CheckState.Checked
            self.dataChanged.emit(index, index)
            self._set_enabled(index.row(), is_enabled)
        return role == Role.CheckStateRole

    def _format_tooltip(self, row: int) -> str:
        range_text = format_epsilon_range(self._epsilon[row])
        return f"{range_text}\n{self._badges[row][1]}" if row in self._badges else range_text


class EpsilonFeatureTable(ExportableTableView):
    feature_selected = Signal()

    def __init__(self, controller: ThresholdsController) -> None:
        self._feature_model = _EpsilonFeatureModel(self._set_feature_enabled)
        super().__init__(tr("Features"), self._feature_model)
        self._controller = controller
        self._state: ThresholdTuningState | None = None
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setItemDelegateForColumn(_WEIGHT, CellBarDelegate(self, self._get_bar))
        self.selectionModel().currentRowChanged.connect(self.feature_selected)
        self._hidden_rows: set[int] = set()
        self.expand_action = self.add_action(tr("List each channel"), self._collapse_blocks)
        self.expand_action.setCheckable(True)

    @property
    def feature_index(self) -> int:
        return self.currentIndex().row()

    def show_state(self, state: ThresholdTuningState) -> None:
        """Show `state`, keeping the current feature selected if it still exists."""
        key = self._state.training.columns[self.feature_index].key if self._state else None
        self._state = state
        self.blockSignals(True)
        self._feature_model.show_state(state, self._controller.tuning)
        fit_columns(self, *((8, 6) if state.has_weights else (8,)))
        self.resizeColumnToContents(_EPSILON)
        keys = [column.key for column in state.training.columns]
        self.select_feature(keys.index(key) if key in keys else state.default_feature)
        self._collapse_blocks()
        self.blockSignals(False)

    def _collapse_blocks(self) -> None:
        """List one member of each block: the current one, or else the enabled one with the largest weight."""
        if not (state := self._state):
            return
        hidden_rows: set[int] = set()
        blocks = [block.features for block in state.training.data.blocks if len(block.features)]
        if not self.expand_action.isChecked():
            hidden_rows = {index for index, feature in enumerate(state.training.features) if feature.block is not None}
            for features in blocks:
                sort_keys = (
                    state.model.feature_weights[features],
                    state.is_enabled[features],
                    features == self.feature_index,
                )
                hidden_rows.discard(int(features[np.lexsort(sort_keys)[-1]]))
            hidden_rows.discard(self.feature_index)
        for row in hidden_rows | self._hidden_rows:
            self.setRowHidden(row, row in hidden_rows)
        self._hidden_rows = hidden_rows
        self.expand_action.setVisible(bool(blocks))

    def select_feature(self, feature: int) -> None:
        if feature != self.feature_index:
            self.setCurrentIndex(self._feature_model.index(feature, _NAME))
            self._collapse_blocks()

    def _set_feature_enabled(self, feature: int, is_enabled: bool) -> None:
        if self._state:
            self._controller.apply_edit(edits.set_feature_enabled(self._state.training.columns[feature], is_enabled))

    def _get_bar(self, row: int, column: int) -> CellBar:
        weights = np.asarray(self._feature_model.fields[_WEIGHT].values)
        return 0, weights[row] / (weights.max() or 1), get_colours().accent
