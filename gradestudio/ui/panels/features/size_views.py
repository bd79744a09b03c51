"""The features in the subset of each size, as a heatmap and as a table."""

import numpy as np
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QColor

from gradestudio.core.i18n import tr
from gradestudio.core.names import join_truncated
from gradestudio.methods.selection.spec import SEQUENTIAL_METHODS
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, blend_colours, get_colours
from gradestudio.ui.panels.features.view_state import (
    SelectionViewState,
    SubsetView,
    format_accuracy_interval,
    format_cost,
    format_separation,
)
from gradestudio.ui.widgets.basics import create_column, create_label
from gradestudio.ui.widgets.heatmap import HeatMapGrid, HeatMapLegendEntry, HeatMapWidget, compute_cell_colours
from gradestudio.ui.widgets.parent_page import find_parent_page
from gradestudio.ui.widgets.table import FieldTable, TableField, export_table

_VISIBLE_SIZE_COUNT = 16
_MAX_NAMES = 40


class SubsetHeatmapView(SubsetView):
    def __init__(self) -> None:
        super().__init__()
        self.heatmap = HeatMapWidget(tr("Features by subset size"), tr("Try this size"))
        self._first_index = 0
        self._sizes: list[int] = []
        create_column(self.heatmap, parent=self)
        self.heatmap.cell_activated.connect(lambda _, index: self.size_selected.emit(self._sizes[index]))

    def show_subset(self, state: SelectionViewState) -> None:
        curve, size_index = state.curve, state.curve.get_size_index(state.size)
        # Scroll the visible sizes only when the selected size reaches an edge.
        first_index = min(max(self._first_index, size_index + 2 - _VISIBLE_SIZE_COUNT), size_index - 1)
        self._first_index = first_index = max(0, min(first_index, len(curve.sizes) - _VISIBLE_SIZE_COUNT))
        window = slice(first_index, first_index + _VISIBLE_SIZE_COUNT)
        self._sizes = sizes = curve.sizes[window].tolist()
        is_selected, selection_counts = curve.subsets[window].T, curve.selection_counts[window].T
        order = np.lexsort((-is_selected.sum(axis=1), is_selected.argmax(axis=1)))
        order = order[is_selected[order].any(axis=1)]
        is_selected, selection_counts, fold_count = is_selected[order], selection_counts[order], len(curve.fold_sizes)
        names = [state.result.metadata.names[index] for index in order]
        colour, is_current = state.active_entry.colour, np.array(sizes) == state.size
        surface = get_colours().surface
        fill_colours = [blend_colours(colour, surface, 0.5), colour, blend_colours(NO_GRADE_COLOUR, surface, 0.5)]

        def format_tooltip(row: int, column: int) -> str:
            if is_selected[row, column]:
                membership_text = tr("“{name}” is in the subset of {size}.", name=names[row], size=sizes[column])
            else:
                membership_text = tr("“{name}” is not in the subset of {size}.", name=names[row], size=sizes[column])
            count = selection_counts[row, column]
            folds_text = tr("Folds that chose it: {times} of {folds}.", times=count, folds=fold_count)
            return f"{membership_text}\n{folds_text}"

        text_colour, transparent = QColor(get_colours().text), QColor(Qt.GlobalColor.transparent)
        colour_indices = np.where(is_selected, is_current, 2)
        grid = HeatMapGrid(
            row_names=names,
            column_names=[str(size) for size in sizes],
            values=is_selected.astype(np.int8),
            cell_colours=compute_cell_colours(is_selected | (selection_counts > 0), fill_colours, colour_indices),
            get_text=lambda row, column: "",
            get_tooltip=format_tooltip,
            column_title=tr("Subset size"),
            column_colours=[text_colour if size == state.size else transparent for size in sizes],
            hatched_mask=~is_selected & (selection_counts > 0),
            legend=[
                HeatMapLegendEntry(colour, tr("In the subset")),
                HeatMapLegendEntry(fill_colours[2], tr("Chosen only in some folds"), is_hatched=True),
            ],
        )
        self.heatmap.show_grid(grid)


class _SizesTable(FieldTable):
    view_state: SelectionViewState | None = None

    def export_to_file(self) -> None:
        """Export the table with untruncated feature names, as the `select` command prints it."""
        if state := self.view_state:
            name = self.accessibleName()
            export_table(find_parent_page(self), name, lambda context: state.result.to_columns(state.snapshot))


class SizeTableView(SubsetView):
    def __init__(self) -> None:
        super().__init__()
        self.table = _SizesTable(tr("Subsets"))
        self.table.setSelectionBehavior(FieldTable.SelectionBehavior.SelectRows)
        self.note_label = create_label(variant="small", word_wrap=True)
        self._is_filling = False
        create_column((self.table, 1), self.note_label, parent=self)
        self.table.selectionModel().currentRowChanged.connect(self._on_row_changed)

    def show_subset(self, state: SelectionViewState) -> None:
        previous, self.table.view_state = self.table.view_state, state
        self._is_filling = True
        if not previous or previous.result is not state.result or previous.snapshot is not state.snapshot:
            self._fill_table(state)
        if self.table.currentIndex().row() != state.curve.get_size_index(state.size):
            self.table.selectRow(state.curve.get_size_index(state.size))
        self._is_filling = False

    def _fill_table(self, state: SelectionViewState) -> None:
        result, curve = state.result, state.curve
        sizes, names = curve.sizes.tolist(), result.metadata.names
        subsets = [
            join_truncated([names[index] for index in np.flatnonzero(subset)[: _MAX_NAMES + 1].tolist()], _MAX_NAMES)
            for subset in curve.subsets
        ]
        is_accuracy = result.selection_config.method in SEQUENTIAL_METHODS
        format_criterion = formats.format_proportion if is_accuracy else format_separation
        fields = [
            TableField(tr("Size"), sizes, formats.format_count),
            TableField(
                tr("Accuracy"),
                curve.reported_accuracy[:, 0],
                formats.format_proportion,
                tr("With the subset of this size chosen anew inside each fold."),
                lambda index: format_accuracy_interval(curve.get_reported_accuracy(sizes[index])),
            ),
            TableField(tr("Criterion"), curve.criterion, format_criterion),
        ]
        self.note_label.setVisible(bool(curve.max_reliability_size))
        if curve.max_reliability_size:
            fields.append(TableField(tr("Training accuracy"), curve.reliability, formats.format_proportion))
            self.note_label.setText(
                tr(
                    "Training accuracy (reliability) is measured on the classifier's own training samples, so it "
                    "is optimistic. It is highest at size {size}.",
                    size=curve.max_reliability_size,
                )
            )
        costs = result.compute_costs(state.snapshot)
        if not np.isnan(costs).all():
            fields.append(TableField(tr("Cost"), costs, format_cost))
        self.table.set_fields([*fields, TableField(tr("Features"), subsets, get_tooltip=subsets.__getitem__)])

    def _on_row_changed(self, index: QModelIndex) -> None:
        if self.table.view_state and index.isValid() and not self._is_filling:
            self.size_selected.emit(int(self.table.view_state.curve.sizes[index.row()]))
