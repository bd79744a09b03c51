"""The leave-one-out confusion matrix and pairwise purities, updated during a drag."""

import numpy as np
from PySide6.QtWidgets import QFrame

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.thresholds.sweep import GradePairs, find_lowest_purity_pairs
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.thresholds.bar_delegate import CellBar, CellBarDelegate, fit_columns, fit_rows
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.widgets.basics import create_column, create_label
from gradestudio.ui.widgets.confusion_matrix import ConfusionMatrixWidget, describe_confusion_cell
from gradestudio.ui.widgets.table import ExportableTableView, FieldTableModel, TableField

_PURITY = 1


class ConfusionPurityWidget(QFrame):
    def __init__(self, controller: ThresholdsController) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self._controller = controller
        self._state: ThresholdTuningState | None = None
        self._pairs = GradePairs(np.zeros(0, dtype=np.int64), np.zeros(0, dtype=np.int64))
        self._pair_names: list[str] = []
        self._model = FieldTableModel()
        self.matrix = ConfusionMatrixWidget(tr("Leave-one-out confusion matrix"), tr("Show the samples"))
        self.purity_table = ExportableTableView(tr("Pairwise purity, lowest first"), self._model)
        self.purity_table.setItemDelegateForColumn(_PURITY, CellBarDelegate(self.purity_table, self._get_bar))
        titles = [create_label(widget.accessibleName(), "heading") for widget in (self.matrix, self.purity_table)]
        items = titles[0], (self.matrix, 1), titles[1], self.purity_table
        create_column(*items, parent=self, spacing=4).setContentsMargins(12, 10, 12, 8)
        self.matrix.cell_activated.connect(self._show_samples)

    def show_state(self, state: ThresholdTuningState) -> None:
        """Show `state` and fix the order of the pairs, which then stays the same while ε changes."""
        attribute = state.training.attribute
        self._state, self._pairs = state, find_lowest_purity_pairs(state.confusion, attribute.ordered)
        names = attribute.grade_names
        self._pair_names = [f"{names[i]} / {names[j]}" for i, j in zip(*self._pairs, strict=True)]
        self._model.set_fields(self._build_fields(state, state.confusion))
        self.show_confusion(state.confusion)
        fit_columns(self.purity_table, 11, 5, 6)
        fit_rows(self.purity_table, min(len(self._pair_names), 5))

    def show_confusion(self, confusion: Ints) -> None:
        if state := self._state:
            attribute = state.training.attribute
            self.matrix.show_matrix(confusion, attribute.grade_names, attribute.ordered, compact=True)
            # Only the values change, so skip the model reset and its relayout.
            self._model.fields = self._build_fields(state, confusion)
            self.purity_table.viewport().update()

    def _build_fields(self, state: ThresholdTuningState, confusion: Ints) -> list[TableField]:
        tooltip = tr(
            "Of the two grades' samples that are predicted as the first, the share that is correct. A dash: none "
            "is predicted as it."
        )
        purities = self._pairs.compute_purities(confusion)
        change = purities - self._pairs.compute_purities(state.confusion)
        return [
            TableField(tr("Grades"), self._pair_names, get_tooltip=self._pair_names.__getitem__),
            TableField(tr("Purity"), purities, formats.format_proportion, tooltip),
            TableField("Δ", change, _format_percentage_points, tr("The change since you began to drag ε, in points")),
            TableField("n", self._pairs.count_samples(confusion), formats.format_count),
        ]

    def _get_bar(self, row: int, column: int) -> CellBar:
        return 0, self._model.fields[_PURITY].values[row], get_colours().good

    def _show_samples(self, actual: int, predicted: int) -> None:
        if (state := self._state) and self._controller.is_up_to_date and state.confusion[actual, predicted]:
            name = describe_confusion_cell(state.training.attribute.grade_names, actual, predicted)
            self._controller.session.show_samples(state.get_cell_sample_keys(actual, predicted), name)


def _format_percentage_points(change: float) -> str:
    if not abs(change) >= 0.0005:
        return ""
    return ("+" if change > 0 else "−") + formats.format_fixed(100 * abs(change), 1)
