"""The challenger of a sorter's deployed program: training, comparison, shadow mode, promotion and rollback."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.rig.feedback import challengers, text
from gradestudio.services.rig.feedback.comparison import FeedbackState, load_feedback_state, promote_challenger
from gradestudio.services.rig.sorting.programs import SortingProgram, roll_back_program
from gradestudio.services.training import runs
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.basics import (
    create_button,
    create_card,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.table import FieldTable


class ChallengerCard(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel, self._session = panel, panel.session
        self._device_key = 0
        self._state = FeedbackState()
        self.title_label, self.headline_label = create_label(variant="heading"), create_label(word_wrap=True)
        self.note_label = create_label(variant="muted", word_wrap=True)
        self.table = FieldTable(tr("Challenger"))
        self.lot_combo, self.classifier_combo = (
            create_combo_box(tr("Compared lots")),
            create_combo_box(tr("Classifier")),
        )
        for combo in self.lot_combo, self.classifier_combo:
            combo.setMaximumWidth(170)
        self.train_button = create_button(tr("Retrain"), self._train_challenger)
        self.shadow_check = QCheckBox(tr("Run in shadow"))
        self.shadow_check.setToolTip(tr("In the next lots, the challenger grades every object but moves no gate."))
        self.promote_button = create_button(tr("Promote"), self._promote_challenger, "primary")
        self.rollback_button = create_button(tr("Roll back"), self._roll_back)
        buttons = create_row(
            self.train_button, self.classifier_combo, None, self.shadow_check, self.promote_button, self.rollback_button
        )
        title_row = create_row((self.title_label, 1), self.lot_combo)
        card = create_card(title_row, self.headline_label, (self.table, 100), self.note_label, None, buttons)
        create_column(card, parent=self)
        self.lot_combo.activated.connect(lambda: self.show_sorter(self._device_key))
        self.shadow_check.clicked.connect(self._set_shadow_mode)
        self._show_state(self._state)

    def show_sorter(self, device_key: int) -> None:
        self._device_key, session = device_key, self._session
        task = partial(load_feedback_state, session.project, session.snapshot, device_key, self.lot_combo.currentData())
        self._panel.start_job("feedback", lambda context: task(), self._show_state)

    def _show_state(self, state: FeedbackState) -> None:
        self._state, comparison = state, state.comparison
        deployed, snapshot, attribute = state.deployed, self._session.snapshot, self._session.attribute
        title = tr("Challenger to {program}", program=deployed.title) if deployed else tr("Challenger")
        self.title_label.setText(title)
        self.headline_label.setText(text.format_feedback_headline(state))
        self.note_label.setText(text.describe_comparison_basis(comparison) if comparison else "")
        self.table.set_fields(text.build_comparison_fields(comparison) if comparison else [])
        self.table.setVisible(comparison is not None)
        lot_options = [(lot.name, lot.key) for lot in state.audited_lots]
        set_combo_options(self.lot_combo, [(tr("All audited lots"), None), *lot_options])
        self.lot_combo.setVisible(comparison is not None and len(lot_options) > 1)
        project_runs = runs.list_runs(snapshot, attribute) if attribute else []
        run_keys = {runs.format_config_title(run.config): run.key for run in project_runs}
        set_combo_options(self.classifier_combo, [(tr("Same classifier"), 0), *run_keys.items()])
        for widget in self.train_button, self.classifier_combo:
            widget.setEnabled(bool(state.audited_lots))
        self.shadow_check.setVisible(state.challenger is not None)
        self.shadow_check.setChecked(bool(state.challenger and state.challenger.is_shadow))
        self.promote_button.setVisible(state.challenger is not None)
        self.promote_button.setEnabled(comparison is not None)
        self.rollback_button.setEnabled(state.previous is not None)
        self.rollback_button.setToolTip(
            tr("Roll back to {program}", program=state.previous.title) if state.previous else ""
        )

    def _train_challenger(self) -> None:
        if baseline := self._state.deployed:
            session = self._session
            run = session.snapshot.find_record(TrainingRun, self.classifier_combo.currentData())
            config = run.config if run else None
            task = partial(challengers.train_challenger, session.project, session.snapshot, baseline, config)
            self._panel.start_job("challenger", task, self._save_challenger, tr("Train a challenger"))

    def _save_challenger(self, unsaved: challengers.UnsavedChallenger) -> None:
        self._panel.apply_operation(challengers.save_challenger, unsaved)

    def _set_shadow_mode(self, is_shadow: bool) -> None:
        if challenger := self._state.challenger:
            self._panel.apply_operation(challengers.set_shadow_mode, challenger.key, is_shadow)

    def _promote_challenger(self) -> None:
        if challenger := self._state.challenger:
            self._panel.apply_operation(promote_challenger, challenger.key).succeeded.connect(self._show_deployment)

    def _roll_back(self) -> None:
        self.rollback_button.setEnabled(False)  # a double click must not roll back two deployments
        self._panel.apply_operation(roll_back_program, self._device_key).succeeded.connect(self._show_deployment)

    def _show_deployment(self, program: SortingProgram) -> None:
        self._panel.banner.show_info(tr("The next lots run “{program}”.", program=program.title))
