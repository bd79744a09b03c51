"""The Features tab, which finds the smallest sufficient feature subset."""

from functools import partial

from PySide6.QtWidgets import QSpinBox, QWidget

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Snapshot
from gradestudio.project.records.training import SelectionConfig, TrainingConfig
from gradestudio.services.selection.feature_summary import FeatureSummary, summarize_features
from gradestudio.services.selection.search import get_search_validation_config, update_search_config
from gradestudio.services.selection.storage import SearchIdentity, get_search_identity
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.features.controller import SearchController
from gradestudio.ui.panels.features.curves_view import SelectionCurvesView
from gradestudio.ui.panels.features.details_view import SubsetDetailsView
from gradestudio.ui.panels.features.feature_list import FeatureConstraintsWidget
from gradestudio.ui.panels.features.headline import SelectionHeadlineWidget
from gradestudio.ui.panels.features.search_bar import BY_COST_KEY, SearchOptionsBar
from gradestudio.ui.panels.features.search_table import SearchTable
from gradestudio.ui.panels.features.view_state import SelectionViewState
from gradestudio.ui.widgets.basics import create_button, create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.floating_banner import FloatingBanner
from gradestudio.ui.widgets.splitter import PersistentSplitter


class FeaturesPanel(Panel):
    manual_page = "features"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self.view_state: SelectionViewState | None = None
        self.curves_view: SelectionCurvesView | None = None
        self._summary: FeatureSummary | None = None
        self._summary_key: tuple[int, TrainingConfig] | None = None
        self._active_identity: SearchIdentity | None = None
        self._selected_size: int | None = None
        """The size that the user selected; None follows the recommended size."""
        self.search_controller = SearchController(self)
        self.options_bar = SearchOptionsBar()
        self.feature_list, self.search_list = FeatureConstraintsWidget(self), SearchTable()
        self.details = SubsetDetailsView(partial(self.feature_list.get_constrained_keys, "banned"))
        self.search_button = create_button(tr("Search"), self._search_or_cancel, "primary")
        self.size_box = QSpinBox()
        self.size_box.setKeyboardTracking(False)
        self.size_box.setAccessibleName(tr("Subset size"))
        self.recommend_button = create_button(tr("Recommended size"), partial(self._select_size, None), "quiet")
        self.train_button = create_button(tr("Train with this subset"), self._request_training)
        self.train_button.setToolTip(tr("Keep it as a run, whose model can be compared, saved and deployed"))
        self.stale_banner = FloatingBanner(self.body, is_dismissable=False)
        self.notes_label = create_label(variant="small", word_wrap=True)
        self._subset_bar = QWidget()
        size_label = create_label(self.size_box.accessibleName(), "muted")
        create_row(self.recommend_button, size_label, self.size_box, self.train_button, parent=self._subset_bar)
        policy = self.recommend_button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # The adjacent text must not reflow during a drag.
        self.recommend_button.setSizePolicy(policy)
        self.headline = SelectionHeadlineWidget(self._subset_bar)
        self._curves_layout = create_column()
        self._curves_card = create_card((self._curves_layout, 1), self.search_list)
        panes = (create_card(self.feature_list), 29), (self._curves_card, 36), (create_card(self.details), 35)
        create_column(
            create_row(self.options_bar, self.search_button, None),
            self.headline,
            (PersistentSplitter("features", *panes, horizontal=True), 1),
            self.notes_label,
            parent=self.body,
        )
        self._connect_signals()
        if config := self.search_controller.get_latest_config():
            self._active_identity = get_search_identity(config)
            self.options_bar.restore_config(config)
            self.feature_list.restore_constraints(config.selection_config or SelectionConfig())
        self._set_results_visible(False)

    def _connect_signals(self) -> None:
        self.search_controller.entries_changed.connect(self._update_views)
        self.search_controller.search_started.connect(self._on_search_started)
        self.options_bar.reference_checkbox.toggled.connect(self.invalidate_view)
        self.feature_list.constraints_changed.connect(self._update_views)
        self.size_box.valueChanged.connect(self._select_size)
        self.search_list.search_selected.connect(self._select_search)
        self.search_list.delete_requested.connect(self._delete_search)
        self.details.size_selected.connect(self._select_size)
        self.details.subset_selected.connect(self._select_search)
        self.details.costs_requested.connect(self.feature_list.edit_cost)
        self.details.search_requested.connect(self._search_by_cost)

    def refresh_view(self) -> None:
        snapshot, attribute = self.session.snapshot, self.session.attribute
        if attribute is None:
            self._summary_key = None
            self.show_no_grades_state()
            return
        self.options_bar.show_project(snapshot, attribute)
        config = self.options_bar.build_base_config(attribute)
        if self._summary_key != (snapshot.revision, config):
            self._summary_key = snapshot.revision, config
            task = partial(_try_summarize_features, snapshot, config)
            job = self.start_job("summary", task, self._on_summary_ready, tr("Measuring the features"))
            job.cancelled.connect(self._on_summary_cancelled)
        self.search_controller.load_results()
        if self._summary:
            self.feature_list.show_summary(self._summary)
        self._update_views()

    def discard_jobs(self) -> None:
        self.search_controller.stop_searches()
        super().discard_jobs()

    def _on_summary_ready(self, outcome: FeatureSummary | DataError) -> None:
        if isinstance(outcome, DataError):
            self._show_missing_data(str(outcome))
            return
        self._summary = outcome
        self.show_body()
        self.options_bar.show_summary(outcome)
        self.feature_list.show_summary(outcome)
        self._update_views()

    def _show_missing_data(self, text: str) -> None:
        self._summary = self.view_state = None
        title, action = tr("Nothing to choose from yet"), tr("Import a table…")
        self.show_empty_state(title, text, action, self.session.import_requested.emit)

    def _on_summary_cancelled(self) -> None:
        self._summary = self._summary_key = self.view_state = None
        text = tr("The features must be measured before they can be searched.")
        self.show_empty_state(tr("Cancelled"), text, tr("Measure the features"), self.refresh_view)

    def _update_views(self) -> None:
        if not self.isVisible():
            self.invalidate_view()
            return
        self.search_button.setText(tr("Cancel") if self.search_controller.running_config else tr("Search"))
        if not (summary := self._summary):
            return
        entries = self.search_controller.list_entries()
        self._set_results_visible(bool(entries))
        if not entries:
            self.view_state = None
            self.headline.show_summary(summary, self.feature_list.get_constrained_keys("banned"))
            self.details.show_summary(summary)
            self.feature_list.mark_subset(None)
            self.stale_banner.clear_message()
            return
        by_identity = {entry.identity: entry for entry in entries}
        previous_entry = by_identity.get(self.view_state.active_entry.identity) if self.view_state else None
        active_entry = by_identity.get(self._active_identity or ()) or previous_entry or entries[-1]
        curve = active_entry.result.curve
        size = int(min(max(self._selected_size or curve.recommended_size, curve.sizes[0]), curve.sizes[-1]))
        self.view_state = SelectionViewState(self.session.snapshot, summary, entries, active_entry, size)
        self._show_subset(self.view_state)

    def _set_results_visible(self, is_visible: bool) -> None:
        for widget in (self._curves_card, self._subset_bar):
            widget.setVisible(is_visible)
        if not is_visible:
            self.notes_label.hide()

    def _ensure_curves_view(self) -> SelectionCurvesView:
        if self.curves_view is None:
            self.curves_view = SelectionCurvesView()
            self.curves_view.size_selected.connect(self._select_size)
            self._curves_layout.addWidget(self.curves_view)
        return self.curves_view

    def _show_subset(self, state: SelectionViewState) -> None:
        for widget in (self.headline, self._ensure_curves_view(), self.details):
            widget.show_subset(state)
        self.search_list.show_searches(state)
        self.feature_list.mark_subset(state)
        self.size_box.blockSignals(True)
        self.size_box.setRange(int(state.curve.sizes[0]), int(state.curve.sizes[-1]))
        self.size_box.setValue(state.size)
        self.size_box.blockSignals(False)
        self.recommend_button.setVisible(state.size != state.curve.recommended_size)
        self.train_button.setEnabled(not state.active_entry.is_running and not state.active_entry.is_stale)
        self.notes_label.setText(" ".join(state.result.metadata.notes))
        self.notes_label.setVisible(bool(self.notes_label.text()))
        self._update_stale_banner(state)

    def _update_stale_banner(self, state: SelectionViewState) -> None:
        selection_config, constraints = state.result.selection_config, self._get_constraints()
        is_running = self.search_controller.running_config is not None
        if state.active_entry.is_stale:
            self.stale_banner.show_warning(tr("The data have changed since this search began."))
        elif constraints != (selection_config.forced, selection_config.banned) and not is_running:
            self.stale_banner.show_info(tr("This search was made with other features forced in or banned."))
        else:
            self.stale_banner.clear_message()
            return
        if not is_running:
            config = update_search_config(state.snapshot, state.result.metadata.config, *constraints)
            self.stale_banner.set_action(tr("Search again"), partial(self.search_controller.start_searches, [config]))

    def _search_or_cancel(self) -> None:
        if self.search_controller.running_config:
            self.search_controller.cancel_search()
        else:
            self._start_search()

    def _search_by_cost(self) -> None:
        self.options_bar.method_box.setCurrentIndex(self.options_bar.method_box.findData(BY_COST_KEY))
        self._start_search()

    def _start_search(self) -> None:
        if attribute := self.session.attribute:
            configs = self.options_bar.build_search_configs(self.session.snapshot, attribute, *self._get_constraints())
            self.search_controller.start_searches(configs)

    def _get_constraints(self) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Return the keys of the forced features and of the banned features."""
        return self.feature_list.get_constrained_keys("forced"), self.feature_list.get_constrained_keys("banned")

    def _on_search_started(self, identity: SearchIdentity) -> None:
        self._active_identity, self._selected_size = identity, None
        self._ensure_curves_view()  # Create it now, so that the first result appears quickly.

    def _select_search(self, index: int, size: int | None = None) -> None:
        if self.view_state:
            self._active_identity, self._selected_size = self.view_state.entries[index].identity, size
            self._update_views()

    def _select_size(self, size: int | None) -> None:
        if self.view_state and size != self.view_state.size:
            self._selected_size = None if size is None else max(1, size)
            self._update_views()

    def _delete_search(self) -> None:
        if self.view_state:
            self._selected_size = None
            self.search_controller.delete_search(self.view_state.active_entry.identity)

    def _request_training(self) -> None:
        if self.view_state:
            config = self.view_state.result.build_training_config(self.view_state.size)
            self.session.training_requested.emit(config, get_search_validation_config(config))


def _try_summarize_features(
    snapshot: Snapshot, config: TrainingConfig, context: TaskContext
) -> FeatureSummary | DataError:
    """Return the feature summary, or the `DataError` to show as the empty-state text."""
    try:
        return summarize_features(snapshot, config, context)
    except DataError as error:
        return error
