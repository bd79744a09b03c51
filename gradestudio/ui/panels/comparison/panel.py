"""The Compare tab: the setup form on the left and the leaderboard views on the right."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.comparison.leaderboard import Leaderboard, find_leaderboard_runs, load_leaderboard
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.view_registry import LazyViewStack
from gradestudio.ui.panels.comparison.base_view import ComparisonView
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.panels.comparison.setup_form import ComparisonSetupForm
from gradestudio.ui.panels.comparison.views import list_comparison_views
from gradestudio.ui.reports.actions import create_report_button
from gradestudio.ui.widgets.basics import SegmentedControl, create_card, create_column, create_row
from gradestudio.ui.widgets.floating_banner import FloatingBanner
from gradestudio.ui.widgets.messages import EmptyStateWidget
from gradestudio.ui.widgets.splitter import PersistentSplitter

_MAX_WARNINGS = 3


class ComparisonPanel(Panel):
    manual_page = "compare"

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self.leaderboard: Leaderboard | None = None
        self._leaderboard_key: object = None
        self.setup_form, self.options_bar = ComparisonSetupForm(self), ComparisonOptionsBar(session)
        self._views = LazyViewStack(list_comparison_views(), session, self.options_bar)
        self.view_selector = SegmentedControl(tr("View"), self._views.titles)
        self.warning_banner = FloatingBanner(self.body, is_dismissable=False)
        self.stale_banner = FloatingBanner(self.body, is_dismissable=False)
        self.placeholder = EmptyStateWidget()
        self._results_widget = QWidget()
        self.report_button = create_report_button(self, "comparison")
        toolbar = create_row(self.view_selector, None, self.report_button)
        create_column(toolbar, (self._views, 1), self.options_bar, parent=self._results_widget)
        right_pane = QWidget()
        create_column((self._results_widget, 1), (self.placeholder, 1), parent=right_pane)
        self._results_widget.hide()
        splitter = PersistentSplitter("compare", (create_card(self.setup_form), 20), (right_pane, 80), horizontal=True)
        create_column(splitter, parent=self.body)
        self.setup_form.changed.connect(self.invalidate_view)
        self.options_bar.scoring_changed.connect(self.invalidate_view)
        self.options_bar.model_changed.connect(self._update_view)
        self.view_selector.index_changed.connect(self._update_view)

    def refresh_view(self) -> None:
        snapshot, attribute = self.session.snapshot, self.session.attribute
        if attribute is None or not snapshot.features:
            self.show_empty_state(
                tr("Nothing to learn from yet"),
                tr("Comparing classifiers needs samples with measurements and grades."),
                tr("Import a table…"),
                self.session.import_requested.emit,
            )
            return
        self.show_body()
        self.setup_form.refresh_form(snapshot, attribute)
        self._show_warnings()
        comparison_config = self.setup_form.comparison_config
        compared_runs = find_leaderboard_runs(snapshot, comparison_config, attribute) if comparison_config else []
        if len(compared_runs) < 2:
            self._show_placeholder()
        else:
            self._load_leaderboard(compared_runs)

    def show_view(self, name: str) -> ComparisonView:
        self.view_selector.buttons[self._views.names.index(name)].setChecked(True)
        self._update_view()
        return self._views.get_view(name)

    def discard_jobs(self) -> None:
        super().discard_jobs()
        for view in self._views.created_views.values():
            view.discard_jobs()

    def _show_warnings(self) -> None:
        warnings = self.setup_form.warnings
        if self.leaderboard and self.setup_form.setup_error:
            warnings.insert(0, self.setup_form.setup_error)
        if (hidden_count := len(warnings) - _MAX_WARNINGS) > 0:
            overflow_text = trn("{n} more is marked in the list.", "{n} more are marked in the list.", hidden_count)
            warnings[_MAX_WARNINGS:] = [overflow_text]
        if warnings:
            self.warning_banner.show_warning("\n".join(warnings))
        else:
            self.warning_banner.clear_message()

    def _show_placeholder(self) -> None:
        self.jobs.discard_read((self, "leaderboard"))
        self.leaderboard = self._leaderboard_key = None
        self.stale_banner.clear_message()
        self._results_widget.hide()
        setup_form = self.setup_form
        title = tr("Which classifier grades best?")
        description = tr(
            "The ticked classifiers are tested on the same unseen samples, beside the baseline and your experts."
        )
        if setup_form.setup_error:
            title, description = tr("They cannot be compared in this way yet"), setup_form.setup_error
        elif setup_form.runtime_estimate:
            description = "\n\n".join([description, " ".join(setup_form.runtime_estimate.notes)]).strip()
        elif not setup_form.comparison_config:
            title = tr("Choose the lots on the left")
            description = tr(
                "A model that is tested on a lot it never saw shows how it will do on the next "
                "delivery. The project needs a column that names each sample's lot."
            )
        self.placeholder.set_content(title, description, setup_form.run_button.text(), setup_form.toggle_comparison)
        self.placeholder.action_button.setVisible(setup_form.run_button.isEnabled())
        self.placeholder.show()

    def _load_leaderboard(self, compared_runs: list[TrainingRun]) -> None:
        snapshot, options_bar = self.session.snapshot, self.options_bar
        cache_key = compared_runs, snapshot.revision, options_bar.ranking_metric, options_bar.requested_truth
        if self.leaderboard and not _has_same_setup(self.leaderboard, compared_runs[0]):
            self.jobs.discard_read((self, "leaderboard"))
            self.leaderboard = self._leaderboard_key = None
            self._results_widget.hide()
        if self.jobs.is_running((self, "leaderboard")):
            return  # Runs can arrive faster than they are scored; the next load includes them all.
        if cache_key == self._leaderboard_key:
            self._update_view()
            return
        self._leaderboard_key = cache_key
        project = self.session.project
        task = partial(load_leaderboard, project, snapshot, compared_runs, *cache_key[2:], self.leaderboard)
        job = self.start_job("leaderboard", task, self._on_leaderboard_loaded, tr("Scoring"))
        job.failed.connect(self._on_leaderboard_failed)
        job.cancelled.connect(self._on_leaderboard_failed)

    def _on_leaderboard_loaded(self, leaderboard: Leaderboard) -> None:
        self.leaderboard = leaderboard
        self.options_bar.show_leaderboard(leaderboard)
        self.placeholder.hide()
        self._results_widget.show()
        self.invalidate_view()

    def _on_leaderboard_failed(self) -> None:
        """Hide the previous leaderboard, which could be mistaken for the one that failed to load."""
        self.leaderboard = None
        self._results_widget.hide()
        self.placeholder.set_content(tr("The runs are not scored"), "", tr("Try again"), self._retry_loading)
        self.placeholder.action_button.show()
        self.placeholder.show()

    def _retry_loading(self) -> None:
        self._leaderboard_key = None
        self.invalidate_view()

    def _update_view(self) -> None:
        leaderboard, comparison_config = self.leaderboard, self.setup_form.comparison_config
        if not leaderboard or not comparison_config:
            return
        if leaderboard.is_stale:
            self.stale_banner.show_warning(tr("The data have changed since this comparison."))
            if self.setup_form.run_button.isEnabled() and not self.setup_form.is_running:
                self.stale_banner.set_action(tr("Compare again"), self.setup_form.toggle_comparison)
        else:
            self.stale_banner.clear_message()
        availability = {"ranks": len(self.session.snapshot.attributes) > 1, "experts": bool(leaderboard.expert_entries)}
        for name, view_button in zip(self._views.names, self.view_selector.buttons, strict=True):
            view_button.setVisible(availability.get(name, True))
        name = self._views.names[self.view_selector.current_index]
        if not availability.get(name, True):
            self.view_selector.buttons[0].setChecked(True)
            return
        view = self._views.show_view(name)
        view.comparison_config = comparison_config
        view.show_leaderboard(leaderboard)


def _has_same_setup(leaderboard: Leaderboard, run: TrainingRun) -> bool:
    """Return whether the leader's run and `run` share their attribute, truth and validation.

    If so, `leaderboard` can stay visible while its replacement loads.
    """
    leader_run = leaderboard.leader.run
    if leader_run is None or leader_run.validation_config != run.validation_config:
        return False
    return (leader_run.config.attribute, leader_run.config.label_source) == (
        run.config.attribute,
        run.config.label_source,
    )
