"""The headline of the Features tab: the main result, the subset and its confidence interval."""

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.names import join_truncated
from gradestudio.services.selection.feature_summary import FeatureSummary
from gradestudio.services.selection.text import format_subset_detail, format_subset_headline
from gradestudio.ui.core import formats
from gradestudio.ui.panels.features.view_state import SelectionViewState
from gradestudio.ui.widgets.basics import create_column, create_label, create_row

_MAX_NAMES = 100


class SelectionHeadlineWidget(QWidget):
    def __init__(self, actions: QWidget) -> None:
        super().__init__()
        self.lead_label, self.names_label = create_label(variant="lead", word_wrap=True), create_label()
        self.detail_label = create_label(variant="muted", word_wrap=True)
        self._names_text, self._actions = "", actions
        self.names_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        lines = create_column(self.names_label, self.detail_label, spacing=3)
        create_column(self.lead_label, create_row((lines, 1), actions, spacing=16), parent=self, spacing=3)

    def show_summary(self, summary: FeatureSummary, banned_keys: tuple[int, ...]) -> None:
        ratios = np.where(np.isin(summary.column_keys, banned_keys), -1, summary.ratios)
        best_index = int(np.nanargmax(ratios))
        name = formats.elide_text(summary.rank_features().get(best_index, summary.names[best_index]), self, 300)
        self.lead_label.setText(tr("On its own, “{name}” separates the grades best.", name=name))
        self._show_names("")
        detail = tr(
            "Features that are good alone often repeat one another. Press Search to find how few are enough together."
        )
        self.detail_label.setText(detail)

    def show_subset(self, state: SelectionViewState) -> None:
        self.lead_label.setText(format_subset_headline(state.result, state.size))
        has_only_bands = state.result.metadata.bands.keys() >= set(np.flatnonzero(state.result.get_subset(state.size)))
        names = join_truncated(state.result.get_feature_names(state.size), _MAX_NAMES)
        self._show_names(tr("Bands: {names}", names=names) if has_only_bands else tr("Subset: {names}", names=names))
        self.detail_label.setText(format_subset_detail(state.result, state.size))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._show_names(self._names_text)

    def _show_names(self, names: str) -> None:
        self._names_text = names
        available_width = self.width() - self._actions.sizeHint().width() - 20
        elided_text = formats.elide_text(names, self, available_width)
        self.names_label.setText(elided_text)
        self.names_label.setToolTip(formats.escape_html(names))
        self.names_label.setVisible(bool(names))
