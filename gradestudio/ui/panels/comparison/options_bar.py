"""The bar below the comparison views: ranking metric, ground truth, selected model and its actions."""

from typing import cast

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.methods.significance import MetricName
from gradestudio.project.records.training import LabelSource
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.services.comparison.metrics import get_metric_titles
from gradestudio.services.comparison.ranking import LeaderboardEntry
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.widgets.basics import create_button, create_combo_box, create_label, create_row, set_combo_options


class ComparisonOptionsBar(QWidget):
    scoring_changed = Signal()
    model_changed = Signal()

    def __init__(self, session: ProjectSession) -> None:
        super().__init__()
        self._session = session
        self._models: list[LeaderboardEntry] = []
        self._selected_run_key: int | None = None
        """Key of the run that the user selected; while None, the leader is selected."""
        self.requested_truth: LabelSource | None = None
        self.metric_box = create_combo_box(tr("Rank by"), _list_metric_options(ordered=True))
        truth_options = [(tr("Against the reference"), "reference"), (tr("Against the consensus"), "consensus")]
        self.truth_box = create_combo_box(tr("Score against"), truth_options)
        self.model_box = create_combo_box(tr("Classifier"))
        policy = QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        self.model_box.setSizeAdjustPolicy(policy)
        self.model_box.setMinimumContentsLength(10)
        self.matrix_button = create_button(tr("Show its matrix"), self.show_matrix)
        self.train_button = create_button(tr("Train it"), self._request_training)
        self.train_button.setToolTip(tr("Train it on all samples, to save it or to grade with it"))
        scoring_widgets = create_label(tr("Rank by"), "muted"), self.metric_box, self.truth_box
        create_row(*scoring_widgets, None, (self.model_box, 4), self.matrix_button, self.train_button, parent=self)
        self.metric_box.activated.connect(self.scoring_changed)
        self.truth_box.activated.connect(self._on_truth_selected)
        self.model_box.activated.connect(lambda index: self.select_model(self._models[index]))

    @property
    def ranking_metric(self) -> MetricName:
        return cast(MetricName, self.metric_box.currentData())

    @property
    def selected_model(self) -> LeaderboardEntry:
        """The selected entry; only valid after `show_leaderboard` has been called."""
        return self._models[self.model_box.currentIndex()]

    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        baselines = [entry for entry in leaderboard.models if entry.kind == "baseline"]
        self._models = [*leaderboard.candidate_models, *baselines]
        set_combo_options(self.metric_box, _list_metric_options(leaderboard.leader.evaluation.metadata.ordered))
        self.truth_box.setVisible(leaderboard.can_use_reference)
        self.truth_box.setCurrentIndex(self.truth_box.findData(leaderboard.truth))
        keys = [entry.run.key if entry.run else 0 for entry in self._models]
        set_combo_options(self.model_box, list(zip((entry.name for entry in self._models), keys, strict=True)))
        self.model_box.setCurrentIndex(keys.index(self._selected_run_key) if self._selected_run_key in keys else 0)

    def select_model(self, model: LeaderboardEntry) -> None:
        if model.run:
            self._selected_run_key = model.run.key
            self.model_box.setCurrentIndex(self.model_box.findData(self._selected_run_key))
            self.model_changed.emit()

    def set_ranking_metric(self, metric: MetricName) -> None:
        self.metric_box.setCurrentIndex(self.metric_box.findData(metric))
        self.scoring_changed.emit()

    def show_matrix(self) -> None:
        if run := self.selected_model.run:
            self._session.run_requested.emit(run.key)

    def _request_training(self) -> None:
        if run := self.selected_model.run:
            self._session.training_requested.emit(run.config, run.validation_config)

    def _on_truth_selected(self) -> None:
        self.requested_truth = self.truth_box.currentData()
        self.scoring_changed.emit()


def _list_metric_options(ordered: bool) -> list[tuple[str, object]]:
    return [(title, metric) for metric, title in get_metric_titles(ordered).items()]
