"""The feature table: each feature's constraint (forced or banned), separation Φ and cost."""

import math
from collections.abc import Sequence
from functools import partial
from itertools import filterfalse
from typing import Literal

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeySequence
from PySide6.QtWidgets import QCheckBox, QHeaderView, QWidget

from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.project import Column
from gradestudio.project.operations.columns import set_banned, set_cost
from gradestudio.project.records.training import SelectionConfig
from gradestudio.services.blocks import ColumnEntry
from gradestudio.services.identifiers.stored import list_banned_keys
from gradestudio.services.parsing import parse_number
from gradestudio.services.selection.feature_summary import FeatureSummary
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.panels.features.curves_view import get_separation_tooltip
from gradestudio.ui.panels.features.view_state import SelectionViewState, format_separation
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row
from gradestudio.ui.widgets.parent_page import report_errors
from gradestudio.ui.widgets.table import FieldTable, TableField

type FeatureConstraint = Literal["forced", "banned", "free"]
_NAME, _CONSTRAINT, _SEPARATION, _COST = range(4)


class FeatureConstraintsWidget(QWidget):
    constraints_changed = Signal()

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._summary: FeatureSummary | None = None
        self._forced_keys: set[int] = set()
        self._order: Ints = np.empty(0, np.int64)
        self._subset_keys: set[int] = set()
        self._colour = QColor()
        self.table = table = FieldTable(tr("Features"))
        table.setSelectionBehavior(FieldTable.SelectionBehavior.SelectRows)
        header = table.horizontalHeader()
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        header.setSortIndicatorShown(True)
        header.setSortIndicatorClearable(True)
        header.sortIndicatorChanged.connect(self._sort_rows)
        self.buttons = {}
        button_specs: list[tuple[FeatureConstraint, str, str, str]] = [
            ("forced", tr("Force in"), "+", tr("Every subset holds the selected features")),
            ("banned", tr("Ban"), "-", tr("No search, tab or command learns from the selected features")),
            ("free", tr("Allow"), "Backspace", tr("The search decides on the selected features")),
        ]
        for constraint, text, shortcut, tooltip in button_specs:
            self.buttons[constraint] = create_button(text, partial(self._set_constraint, constraint), "quiet")
            self.buttons[constraint].setToolTip(tooltip)
            table.add_action(text, partial(self._set_constraint, constraint), QKeySequence(shortcut))
        self.cost_button = create_button(tr("Cost…"), self.edit_cost, "quiet")
        self.cost_button.setToolTip(tr("Type what each of the selected features costs to measure"))
        table.add_action(self.cost_button.text(), self.edit_cost)
        actions = create_row(*self.buttons.values(), None, self.cost_button, spacing=0)
        self.expand_checkbox = QCheckBox(tr("Each channel"))
        self.expand_checkbox.setToolTip(tr("List the channels of a spectrum, to ban or force in some of them"))
        self.expand_checkbox.toggled.connect(self._sort_rows)
        heading = create_row(create_label(table.accessibleName(), "heading"), None, self.expand_checkbox)
        create_column(heading, (table, 1), actions, parent=self, spacing=4)
        self.expand_checkbox.hide()
        table.selectionModel().selectionChanged.connect(self._update_buttons)
        self._update_buttons()

    def get_constrained_keys(self, constraint: Literal["forced", "banned"]) -> tuple[int, ...]:
        """Return the column keys of the features that have `constraint`."""
        snapshot = self._panel.session.snapshot
        banned_keys = list_banned_keys(snapshot)
        if constraint == "banned":
            return banned_keys
        forced_keys = self._forced_keys.difference(banned_keys)
        return tuple(feature.key for feature in snapshot.features if feature.key in forced_keys)

    def restore_constraints(self, selection_config: SelectionConfig) -> None:
        self._forced_keys = set(selection_config.forced)

    def show_summary(self, summary: FeatureSummary) -> None:
        is_new = not self._summary or self._summary.column_keys != summary.column_keys
        is_new = is_new or (self._summary is not None and len(self._summary.entries) != len(summary.entries))
        self._summary = summary
        self.expand_checkbox.setVisible(len(summary.entries) < len(summary.names))
        if is_new:
            self._sort_rows()
        else:
            self._fill_table()

    def mark_subset(self, state: SelectionViewState | None) -> None:
        """Mark the features of the current subset with a dot."""
        self._subset_keys = set(state.result.get_feature_keys(state.size)) if state else set()
        if state:
            self._colour = state.active_entry.colour
        self.table.viewport().update()

    def edit_cost(self) -> None:
        table = self.table
        if not table.selectionModel().hasSelection():
            table.selectRow(0)
        if not (selected := table.selectionModel().selectedIndexes()):
            return  # The feature summary is still being computed.
        table.setFocus()
        index = selected[0].siblingAtColumn(_COST)
        table.selectionModel().setCurrentIndex(index, table.selectionModel().SelectionFlag.NoUpdate)
        table.edit(index)

    def _list_entries(self, summary: FeatureSummary) -> Sequence[ColumnEntry]:
        if self.expand_checkbox.isChecked():
            return [ColumnEntry(name, (index,)) for index, name in enumerate(summary.names)]
        return summary.entries

    def _get_column_values(self, summary: FeatureSummary) -> tuple[list[str], list[str], list[float], list[float]]:
        """Return the names, status texts, Φ and costs, each in the project's order.

        A block has the Φ of its best member, and the total cost.
        """
        constraint_texts = dict.fromkeys(self.get_constrained_keys("forced"), tr("Forced in"))
        constraint_texts |= dict.fromkeys(self.get_constrained_keys("banned"), tr("Banned"))
        restrictions = set(constraint_texts.values())
        status_texts = [
            constraint_texts.get(key, summary.status_texts.get(index, ""))
            for index, key in enumerate(summary.column_keys)
        ]
        columns = (self._panel.session.snapshot.find_record(Column, key) for key in summary.column_keys)
        costs = np.array([column and column.cost for column in columns], float).tolist()
        entries, ratios = self._list_entries(summary), summary.ratios.tolist()
        status_sets = ({status_texts[index] for index in entry.indices} for entry in entries)
        return (
            [entry.title for entry in entries],
            [texts.pop() if len(texts) == 1 else tr("Mixed") if texts & restrictions else "" for texts in status_sets],
            [
                max(filterfalse(math.isnan, map(ratios.__getitem__, entry.indices)), default=math.nan)
                for entry in entries
            ],
            [math.fsum(costs[index] for index in entry.indices) for entry in entries],
        )

    def _sort_rows(self) -> None:
        """Sort by the header's indicator. Edits do not call this, so edited rows do not move."""
        if not (summary := self._summary):
            return
        header = self.table.horizontalHeader()
        self._order = np.arange(len(self._list_entries(summary)))
        if header.sortIndicatorSection() >= 0:
            keys = np.array(self._get_column_values(summary)[header.sortIndicatorSection()])
            ranks = np.unique(keys, return_inverse=True)[1]
            is_ascending = header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
            is_blank = np.isnan(keys) if keys.dtype.kind == "f" else keys == ""
            self._order = np.lexsort((ranks if is_ascending else -ranks, is_blank))
        self.table.clearSelection()
        self._fill_table()

    def _fill_table(self) -> None:
        if not (summary := self._summary):
            return
        order = self._order.tolist()
        names, status_texts, ratios, costs = self._get_column_values(summary)
        names, status_texts = ([values[index] for index in order] for values in (names, status_texts))
        ratios, costs = ([values[index] for index in order] for values in (ratios, costs))
        keys, transparent = self._list_row_keys(range(len(order))), QColor(Qt.GlobalColor.transparent)
        name_field = TableField(
            tr("Feature"),
            names,
            help_text=tr("A dot marks the features of the subset shown."),
            get_tooltip=names.__getitem__,
            get_colour=lambda index: transparent if self._subset_keys.isdisjoint(keys[index]) else self._colour,
        )
        status_help = tr(
            "Constant and empty features cannot be used. A perfect one differs "
            "between the grades and never within one: check that it is not the grade itself."
        )
        cost_help = tr("What it costs to measure, in any one unit: money, seconds or sensors.")
        status_field = TableField(tr("Use"), status_texts, help_text=status_help)
        separation_field = TableField("Φ", ratios, format_separation, get_separation_tooltip())
        cost_field = TableField(tr("Cost"), costs, formats.format_measurement, cost_help, on_edit=self._set_cost)
        self.table.field_model.set_fields([name_field, status_field, separation_field, cost_field])
        header, text_width = self.table.horizontalHeader(), self.fontMetrics().horizontalAdvance
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        self.table.setColumnHidden(_CONSTRAINT, not any(status_texts))
        header.resizeSection(_CONSTRAINT, max(map(text_width, {*status_texts, tr("Use")})) + 14)
        header.resizeSection(_SEPARATION, text_width("0.00000") + 10)
        header.resizeSection(_COST, max(text_width("00000"), text_width(tr("Cost"))) + 22)

    def _list_row_keys(self, rows: Sequence[int]) -> list[list[int]]:
        """Return the column keys of each of `rows`."""
        if not (summary := self._summary):
            return []
        entries = self._list_entries(summary)
        return [[summary.column_keys[index] for index in entries[self._order[row]].indices] for row in rows]

    def _get_selected_rows(self) -> list[int]:
        return [index for rows, _ in self.table.get_selected_blocks() for index in rows]

    def _update_buttons(self) -> None:
        for button in self.buttons.values():
            button.setEnabled(self.table.selectionModel().hasSelection())

    def _set_constraint(self, constraint: FeatureConstraint) -> None:
        keys = {key for row_keys in self._list_row_keys(self._get_selected_rows()) for key in row_keys}
        self._forced_keys = self._forced_keys | keys if constraint == "forced" else self._forced_keys - keys
        banned_keys = self.get_constrained_keys("banned")
        if changed_keys := keys.difference(banned_keys) if constraint == "banned" else keys.intersection(banned_keys):
            self._panel.apply_operation(set_banned, sorted(changed_keys), constraint == "banned")
        self._fill_table()
        self.constraints_changed.emit()

    def _set_cost(self, index: int, text: str) -> None:
        rows = self._get_selected_rows()
        with report_errors(self):
            cost = parse_number(text)
            key_lists = self._list_row_keys(rows if index in rows else [index])
            for count in {len(keys) for keys in key_lists}:  # The members of a block share its cost equally.
                keys = [key for row_keys in key_lists if len(row_keys) == count for key in row_keys]
                self._panel.apply_operation(set_cost, keys, None if math.isnan(cost) else cost / count)
