"""A plot and table of subset cost against accuracy, with their Pareto front."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.names import join_truncated
from gradestudio.services.selection.feature_summary import PricedSubsets, collect_priced_subsets
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.features.view_state import SearchEntry, SelectionViewState, SubsetView, format_cost
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row
from gradestudio.ui.widgets.messages import EmptyStateWidget
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable, TableField

_MAX_NAMES = 40
_MAX_POINTS = 200  # Per search, not counting those on the Pareto front.


class CostView(SubsetView):
    subset_selected = Signal(int, int)
    """Arguments: the index of the search and the subset size."""
    costs_requested = Signal()
    search_requested = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._render_key: object = None
        self._subsets: PricedSubsets | None = None
        self._entries: list[SearchEntry] = []
        self._is_filling = False
        self.summary_label = create_label(word_wrap=True)
        self.search_button = create_button(tr("Search by cost"), self.search_requested.emit, "quiet")
        self.search_button.setToolTip(tr("Adds the feature that gains most accuracy for its cost."))
        self.plot = ThemedPlot(tr("Cost against accuracy"))
        self.plot.set_axis_titles(tr("Cost"), tr("Accuracy, %"))
        self.plot.plotItem.setContentsMargins(0, 4, 8, 0)
        self._selection_marker = pg.ScatterPlotItem(size=17, brush=None)
        self.table = FieldTable(tr("Pareto front"))
        self.table.setSelectionBehavior(FieldTable.SelectionBehavior.SelectRows)
        self.table.selectionModel().currentRowChanged.connect(self._on_row_changed)
        self.empty_state, self._content = EmptyStateWidget(), QWidget()
        heading = create_row((self.summary_label, 1), self.search_button)
        create_column(heading, (self.plot, 3), (self.table, 2), parent=self._content, spacing=4)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self.empty_state)
        self._stack.addWidget(self._content)

    def show_subset(self, state: SelectionViewState) -> None:
        render_key = tuple(state.entries), state.active_entry, state.snapshot, get_colours()
        self._is_filling = True
        if render_key != self._render_key:
            self._render_key = render_key
            self._entries = [entry for entry in state.entries if entry.result.is_comparable_to(state.result)]
            self._subsets = collect_priced_subsets(state.snapshot, [entry.result for entry in self._entries])
            self._draw_subsets(self._subsets)
        if (subsets := self._subsets) and len(subsets.costs):
            is_active_search = subsets.search_indices == self._entries.index(state.active_entry)
            is_current = is_active_search & (subsets.sizes == state.size)
            pen = pg.mkPen(get_colours().text, width=1.6)
            self._selection_marker.setData(subsets.costs[is_current], 100 * subsets.accuracy[is_current], pen=pen)
            front_rows = np.flatnonzero(is_current[subsets.pareto_front])
            if not len(front_rows):
                self.table.selectionModel().clear()
            elif self.table.currentIndex().row() != front_rows[0]:
                self.table.selectRow(int(front_rows[0]))
        self._is_filling = False

    def _draw_subsets(self, subsets: PricedSubsets) -> None:
        if not len(subsets.costs):
            self.empty_state.set_content(
                tr("No subset has a cost yet"),
                tr("Give each feature a cost, to see which sensors are worth buying."),
                tr("Enter costs"),
                self.costs_requested.emit,
            )
            self._stack.setCurrentWidget(self.empty_state)
            return
        self._stack.setCurrentWidget(self._content)
        pareto_front, accuracy = subsets.pareto_front, 100 * subsets.accuracy
        self.plot.clear()
        steps = subsets.costs[pareto_front].repeat(2)[1:], accuracy[pareto_front].repeat(2)[:-1]
        self.plot.addItem(pg.PlotCurveItem(*steps, pen=pg.mkPen(get_colours().muted, width=1.5)))
        is_on_front = np.zeros(len(accuracy), bool)
        is_on_front[pareto_front] = True
        for index, entry in enumerate(self._entries):
            indices = np.flatnonzero(subsets.search_indices == index)
            faded_colour = entry.colour
            faded_colour.setAlphaF(0.4)
            dominated = indices[~is_on_front[indices]][:: len(indices) // _MAX_POINTS + 1]
            optimal = indices[is_on_front[indices]]
            for points, size, colour in (dominated, 6, faded_colour), (optimal, 9, entry.colour):
                style = {"size": size, "brush": colour, "pen": None, "symbol": entry.symbol}
                scatter = pg.ScatterPlotItem(subsets.costs[points], accuracy[points], data=points, **style)
                scatter.sigClicked.connect(lambda _, clicked: self._select_subset(int(clicked[0].data())))
                self.plot.addItem(scatter)
        self.plot.addItem(self._selection_marker, ignoreBounds=True)
        self._selection_marker.setZValue(-1)
        # Limit the axis, so that very expensive subsets do not compress the Pareto front.
        max_cost = subsets.costs.max()
        self.plot.setXRange(0, min(max_cost, 3 * subsets.costs[pareto_front[-1]] or max_cost) or 1)
        self._fill_table(subsets)

    def _fill_table(self, subsets: PricedSubsets) -> None:
        pareto_front, best_value_index = subsets.pareto_front, subsets.best_value_index
        entries = [self._entries[index] for index in subsets.search_indices[pareto_front]]
        names = [
            join_truncated(entry.result.get_feature_names(size), _MAX_NAMES)
            for entry, size in zip(entries, subsets.sizes[pareto_front].tolist(), strict=True)
        ]
        fields = [
            TableField(tr("Cost"), subsets.costs[pareto_front], format_cost),
            TableField(tr("Accuracy"), subsets.accuracy[pareto_front], formats.format_proportion),
            TableField(
                tr("Features"),
                names,
                help_text=tr("The subsets that beat every cheaper one."),
                get_tooltip=names.__getitem__,
                get_colour=lambda index: entries[index].colour,
            ),
        ]
        self.table.set_fields(fields)
        indices = [best_value_index, pareto_front[-1]]
        cost, best_cost = map(format_cost, subsets.costs[indices])
        accuracy_text, best_accuracy = map(formats.format_proportion, subsets.accuracy[indices])
        if best_value_index == pareto_front[-1]:
            message = tr("The best subset costs {cost} and gives {right}.", cost=cost, right=accuracy_text)
        else:
            message = tr(
                "The best value for its cost takes {cost} and gives {right}. Reaching {best} costs {most}.",
                cost=cost,
                right=accuracy_text,
                best=best_accuracy,
                most=best_cost,
            )
        self.summary_label.setText(message)

    def _on_row_changed(self, index: QModelIndex) -> None:
        if self._subsets and index.isValid() and not self._is_filling:
            self._select_subset(int(self._subsets.pareto_front[index.row()]))

    def _select_subset(self, subset_index: int) -> None:
        if subsets := self._subsets:
            entry = self._entries[subsets.search_indices[subset_index]]
            self.subset_selected.emit(entry.list_index, int(subsets.sizes[subset_index]))
