"""A stack of lazily created views of the current subset."""

from collections.abc import Callable, Collection
from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.selection.feature_summary import FeatureSummary
from gradestudio.ui.panels.features.bar_views import FoldSelectionView, SingleFeatureView
from gradestudio.ui.panels.features.cost_view import CostView
from gradestudio.ui.panels.features.size_views import SizeTableView, SubsetHeatmapView
from gradestudio.ui.panels.features.spectrum_view import SpectrumView
from gradestudio.ui.panels.features.view_state import SelectionViewState, SubsetView
from gradestudio.ui.widgets.basics import SegmentedControl, create_column, create_row

_VIEW_CLASSES = (SpectrumView, SubsetHeatmapView, FoldSelectionView, CostView, SizeTableView)


class SubsetDetailsView(SubsetView):
    subset_selected = Signal(int, int)
    costs_requested = Signal()
    search_requested = Signal()

    def __init__(self, get_banned_keys: Callable[[], Collection[int]]) -> None:
        super().__init__()
        self._get_banned_keys = get_banned_keys
        self._state: SelectionViewState | None = None
        self._views: dict[type[QWidget], QWidget] = {}
        self._stack = QStackedWidget()
        titles = tr("Spectrum"), tr("Inclusion"), tr("Folds"), tr("Cost"), tr("Table")
        self.view_switch = SegmentedControl(tr("View"), titles)
        create_column(create_row(self.view_switch, None), (self._stack, 1), parent=self)
        self.view_switch.index_changed.connect(lambda: self._state and self.show_subset(self._state))

    @property
    def current_view(self) -> QWidget | None:
        return self._stack.currentWidget()

    def show_summary(self, summary: FeatureSummary) -> None:
        """Show the feature `summary`, for use before any search exists."""
        self._state = None
        self.view_switch.hide()
        view = self._activate_view(SpectrumView) if summary.spectrum else self._activate_view(SingleFeatureView)
        view.show_summary(summary)

    def show_subset(self, state: SelectionViewState) -> None:
        self._state = state
        spectrum_button, map_button, *_ = self.view_switch.buttons
        spectrum_button.setVisible(state.summary.spectrum is not None)
        if spectrum_button.isChecked() and state.summary.spectrum is None:
            map_button.setChecked(True)
        self.view_switch.show()
        self._activate_view(_VIEW_CLASSES[self.view_switch.current_index]).show_subset(state)

    def _activate_view[ViewT: QWidget](self, view_class: type[ViewT]) -> ViewT:
        if view_class not in self._views:
            self._views[view_class] = new_view = view_class()
            self._stack.addWidget(new_view)
            if isinstance(new_view, SubsetView):
                new_view.size_selected.connect(self.size_selected)
            if isinstance(new_view, CostView):
                new_view.subset_selected.connect(self.subset_selected)
                new_view.costs_requested.connect(self.costs_requested)
                new_view.search_requested.connect(self.search_requested)
        view = self._views[view_class]
        if isinstance(view, SpectrumView):
            view.banned_keys = self._get_banned_keys()
        self._stack.setCurrentWidget(view)
        return cast(ViewT, view)
