"""Bar charts of features: their individual separation and their selection count over folds."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import Array
from gradestudio.core.i18n import tr, trn
from gradestudio.services.selection.feature_summary import FeatureSummary
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, get_colours
from gradestudio.ui.panels.features.curves_view import get_separation_tooltip
from gradestudio.ui.panels.features.view_state import SelectionViewState, SubsetView
from gradestudio.ui.widgets.basics import create_column, create_label
from gradestudio.ui.widgets.plot import ThemedPlot

_MAX_BARS, _MIN_AXIS_ROWS = 20, 8


class FeatureBarPlot(ThemedPlot):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.getAxis("left").setStyle(tickLength=0, hideOverlappingLabels=False)
        self.plotItem.setContentsMargins(0, 0, 10, 0)
        self.invertY()

    def show_bars(self, names: Sequence[str], lengths: Array, fill_colours: Sequence[QColor]) -> None:
        self.clear()
        positions, pen = np.arange(len(names)), pg.mkPen(None)
        self.addItem(pg.BarGraphItem(x0=0, y=positions, width=lengths, height=0.68, brushes=fill_colours, pen=pen))
        labels = [formats.elide_text(name, self, 150) for name in names]
        axis = self.getAxis("left")
        axis.setTicks([list(enumerate(labels))])
        axis.setWidth(max(map(self.fontMetrics().horizontalAdvance, labels)) + 14)
        self.setYRange(-0.6, max(len(names), _MIN_AXIS_ROWS) - 0.4, padding=0)
        self.setXRange(0, 1.02 * lengths.max() or 1, padding=0)


class SingleFeatureView(QWidget):
    """The features with the largest individual Φ, shown before any search."""

    def __init__(self) -> None:
        super().__init__()
        self.plot = FeatureBarPlot(tr("The best features, each on its own"))
        self.plot.set_axis_titles(tr("Separation Φ"))
        self.plot.setToolTip(formats.escape_html(get_separation_tooltip()))
        create_column(create_label(self.plot.accessibleName(), "heading"), (self.plot, 1), parent=self)

    def show_summary(self, summary: FeatureSummary) -> None:
        name_by_index = summary.rank_features()
        order = np.fromiter(name_by_index, np.intp)[:_MAX_BARS]
        names, lengths = [name_by_index[index] for index in order.tolist()], summary.ratios[order]
        fill_colours = [QColor(get_colours().accent)] * len(order)
        # Φ of a perfect feature is effectively infinite; cap it so that other bars stay visible.
        is_perfect = np.array([index in summary.status_texts for index in order.tolist()])
        lengths[is_perfect] = 1.25 * lengths[~is_perfect].max(initial=1)
        for index in np.flatnonzero(is_perfect):
            names[index], fill_colours[index] = f"{names[index]} (∞)", QColor(get_colours().caution)
        self.plot.show_bars(names, lengths, fill_colours)


class FoldSelectionView(SubsetView):
    """The number of folds that selected each feature at the current subset size."""

    def __init__(self) -> None:
        super().__init__()
        self.summary_label = create_label(word_wrap=True)
        self.note_label = create_label(variant="small", word_wrap=True)
        self.plot = FeatureBarPlot(tr("How often each feature was chosen"))
        self.plot.set_axis_titles(tr("Folds that chose it"))
        create_column(self.summary_label, (self.plot, 1), self.note_label, parent=self)

    def show_subset(self, state: SelectionViewState) -> None:
        curve, is_selected, fold_count = state.curve, state.subset, len(state.curve.fold_sizes)
        selection_counts = curve.selection_counts[curve.get_size_index(state.size)].astype(int)
        order = np.lexsort((-selection_counts, ~is_selected))[: np.count_nonzero(is_selected | (selection_counts > 0))]
        plotted, names = order[:_MAX_BARS], state.result.metadata.names
        fill_colours = [state.active_entry.colour if is_selected[i] else QColor(NO_GRADE_COLOUR) for i in plotted]
        self.plot.show_bars([names[index] for index in plotted], selection_counts[plotted], fill_colours)
        self.plot.setXRange(0, fold_count + 0.1, padding=0)
        self.plot.getAxis("bottom").setTicks([[(count, str(count)) for count in range(fold_count + 1)]])
        self.summary_label.setText(
            trn(
                "{n} feature of these {size} was chosen in all {folds} folds.",
                "{n} features of these {size} were chosen in all {folds} folds.",
                int(np.count_nonzero(is_selected & (selection_counts == fold_count))),
                size=formats.format_count(state.size),
                folds=fold_count,
            )
        )
        note = tr(
            "Grey features are not in this subset, but some folds chose them. Features that "
            "measure much the same take turns."
        )
        if omitted_count := len(order) - len(plotted):
            note += " " + trn(
                "{n} more is in the Inclusion view.", "{n} more are in the Inclusion view.", omitted_count
            )
        self.note_label.setText(note)
