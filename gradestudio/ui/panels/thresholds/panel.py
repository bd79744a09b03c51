"""The Thresholds tab: the rule selector, the view switch and the Train button."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.project import Project
from gradestudio.services.thresholds import edits
from gradestudio.services.thresholds.state import TUNABLE_RULES
from gradestudio.services.training import runs
from gradestudio.ui.core import formats
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.thresholds.base_view import ThresholdsView
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.panels.thresholds.explanation_view import ExplanationView
from gradestudio.ui.panels.thresholds.headline import ThresholdsHeadlineWidget
from gradestudio.ui.panels.thresholds.overview_view import EpsilonOverviewView
from gradestudio.ui.panels.thresholds.stages_view import StagesView
from gradestudio.ui.panels.thresholds.tune_view import TuneView
from gradestudio.ui.widgets.basics import (
    SegmentedControl,
    create_button,
    create_column,
    create_combo_box,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.messages import EmptyStateWidget

_VIEW_CLASSES: dict[str, type[ThresholdsView]] = {
    "tune": TuneView,
    "overview": EpsilonOverviewView,
    "stages": StagesView,
    "why": ExplanationView,
}


class ThresholdsPanel(Panel):
    manual_page = "thresholds"
    has_train_button = True

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self.controller = ThresholdsController(self)
        self.headline, self.notice = ThresholdsHeadlineWidget(self), EmptyStateWidget()
        self._views: dict[str, ThresholdsView] = {}
        self._view_stack = QStackedWidget()
        self._view_stack.addWidget(self.notice)
        titles = tr("Tune"), tr("Overview"), tr("Two stages"), tr("Why this grade?")
        self.view_switch = SegmentedControl(tr("View"), titles)
        self.target_box = create_combo_box(tr("What to learn"))
        rule_options = [(get_classifier_spec(name).title(), name) for name in TUNABLE_RULES]
        self.rule_box = create_combo_box(tr("Rule"), rule_options)
        for index, name in enumerate(TUNABLE_RULES):
            tooltip = formats.escape_html(get_classifier_spec(name).summary())
            self.rule_box.setItemData(index, tooltip, Qt.ItemDataRole.ToolTipRole)
        self.undo_button = create_button(tr("Undo"), lambda: self.apply_operation(Project.undo_change), "quiet")
        self.train_button = create_button(tr("Train with these ε"), self._request_training, "primary")
        self.train_button.setToolTip(tr("Keep this recipe as a run with a model, to compare and deploy"))
        controls = self.view_switch, self.undo_button, None, self.target_box, self.rule_box, self.train_button
        create_column(create_row(*controls), self.headline, (self._view_stack, 1), parent=self.body)
        self.view_switch.index_changed.connect(self._switch_view)
        try_edit = self.controller.try_edit
        self.rule_box.activated.connect(lambda: try_edit(edits.select_rule(self.rule_box.currentData())))
        self.target_box.activated.connect(lambda: try_edit(edits.select_target(self.target_box.currentData())))
        session.selection_changed.connect(self.invalidate_view)
        self.controller.state_ready.connect(self._show_state)
        self.controller.loading_started.connect(self._show_loading)
        self.controller.loading_failed.connect(self._show_failure)

    def refresh_view(self) -> None:
        if self.session.attribute is None:
            self.show_no_grades_state()
            return
        self.show_body()
        self._update_controls()
        self.controller.sync_with_project()

    def show_view(self, name: str) -> ThresholdsView:
        self.view_switch.buttons[list(_VIEW_CLASSES).index(name)].setChecked(True)
        return self._ensure_view()

    def discard_jobs(self) -> None:
        if focused_widget := self.focusWidget():
            focused_widget.clearFocus()  # commits an ε that is being typed or dragged
        super().discard_jobs()

    @property
    def _view_name(self) -> str:
        return list(_VIEW_CLASSES)[self.view_switch.current_index]

    def _ensure_view(self) -> ThresholdsView:
        """Return the selected view, creating it on first use."""
        if self._view_name not in self._views:
            view = self._views[self._view_name] = _VIEW_CLASSES[self._view_name](self.controller, self.headline)
            view.feature_requested.connect(self._open_feature)
            self._view_stack.addWidget(view)
        return self._views[self._view_name]

    def _switch_view(self) -> None:
        self.refresh_view()
        if not self.controller.is_up_to_date:  # a large table may need seconds to update
            self._show_state()

    def _update_controls(self) -> None:
        snapshot, tuning = self.session.snapshot, self.controller.tuning
        options: list[tuple[str, object]] = [(tr("Learn the consensus"), None)]
        if snapshot.find_reference_column(self.controller.attribute) and len(snapshot.vote_log):
            options.append((tr("Learn the reference"), "reference"))
        set_combo_options(self.target_box, options)
        self.target_box.setCurrentIndex(max(0, self.target_box.findData(tuning.label_source)))
        self.target_box.setVisible(len(options) > 1)
        self.rule_box.setCurrentIndex(self.rule_box.findData(tuning.model))
        self.rule_box.setVisible(not _VIEW_CLASSES[self._view_name].fixed_model)
        self.undo_button.setEnabled(tuning.change_description == snapshot.undo_text != "")
        tooltip = formats.escape_html(tuning.change_description) if self.undo_button.isEnabled() else ""
        self.undo_button.setToolTip(tooltip)

    def _show_state(self) -> None:
        if state := self.controller.state:
            view = self._ensure_view()
            self._view_stack.setCurrentWidget(view)
            self.headline.show()
            self.headline.leave_one_out_tile.setVisible(not view.fixed_model)
            self.headline.show_confusion(state.confusion, runs.is_manually_tuned(state.config))
            self.headline.cross_validation_tile.show_config(self.controller.build_config(view.fixed_model))
            self.train_button.setEnabled(True)
            view.show_state(state)

    def _show_loading(self) -> None:
        self.notice.set_content(tr("Counting the votes…"), "", "", self.refresh_view)
        self._show_notice()

    def _show_failure(self, reason: str) -> None:
        if reason:
            import_action = tr("Import a table…"), self.session.import_requested.emit
            self.notice.set_content(tr("ε cannot be tuned yet"), reason, *import_action)
        else:
            self.notice.set_content(tr("Counting was cancelled"), "", tr("Count again"), self.refresh_view)
        self._show_notice()

    def _show_notice(self) -> None:
        self.notice.action_button.setVisible(bool(self.notice.action_button.text()))
        self.headline.hide()
        self.train_button.setEnabled(False)
        self._view_stack.setCurrentWidget(self.notice)

    def _open_feature(self, feature: int) -> None:
        view = self.show_view("tune")
        assert isinstance(view, TuneView)
        view.feature_table.select_feature(feature)

    def _request_training(self) -> None:
        config = self.controller.build_config(_VIEW_CLASSES[self._view_name].fixed_model)
        self.session.training_requested.emit(config, None)
