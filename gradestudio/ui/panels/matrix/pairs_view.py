"""View of a one-vs-one run: the pairwise scores of a selected sample."""

from functools import partial
from typing import get_args

import numpy as np
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.one_vs_one.aggregation import PairwiseScoreMatrix
from gradestudio.methods.classifiers.registry.one_vs_one import AGGREGATION_RULES
from gradestudio.project import Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.pair_scores import FoldModel, PairSampleFilter, filter_samples, refit_fold_model
from gradestudio.services.training.runs import is_stale
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.panels.matrix.run_view import RunView
from gradestudio.ui.panels.matrix.score_matrix import ScoreMatrixWidget
from gradestudio.ui.widgets.basics import SegmentedControl, create_card, create_column, create_label
from gradestudio.ui.widgets.parent_page import find_parent_page
from gradestudio.ui.widgets.splitter import PersistentSplitter
from gradestudio.ui.widgets.table import FieldTable, TableField

type _PairScoreResult = tuple[FoldModel, PairwiseScoreMatrix | None]


class OneVsOneView(RunView):
    _run: TrainingRun
    _evaluation: Evaluation

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._fold_models: dict[tuple[str, int], FoldModel] = {}
        """Refitted models by (evaluation hash, fold)."""
        self._sample_indices = np.empty(0, np.int64)
        self._selected_key = -1
        self.headline_label = create_label(variant="lead", word_wrap=True)
        caption = tr(
            "There is one classifier for each pair of grades, and a rule joins their answers. "
            "None of those shown here was trained on this sample."
        )
        self.filter_selector = SegmentedControl(tr("Samples listed"), [tr("All"), tr("Wrong"), tr("Selected")])
        self.filter_selector.buttons[2].setToolTip(tr("Those selected in another tab or in the matrix"))
        self.samples_table = FieldTable(tr("Samples"))
        self.samples_table.setSelectionBehavior(FieldTable.SelectionBehavior.SelectRows)
        self.score_widget, container = ScoreMatrixWidget(), QWidget()
        create_column(self.score_widget, parent=container)
        list_card = create_card(self.filter_selector, (self.samples_table, 1))
        splitter = PersistentSplitter("pairs", (list_card, 26), (container, 74), horizontal=True)
        header = create_column(self.headline_label, create_label(caption, "muted", word_wrap=True), spacing=2)
        create_column(header, (splitter, 1), parent=self, spacing=10)
        self.filter_selector.index_changed.connect(self._update_sample_list)
        session.selection_changed.connect(lambda: self._update_sample_list() if self.isVisible() else None)
        self.samples_table.selectionModel().currentRowChanged.connect(self._load_selected_sample)

    def show_run(self, run: TrainingRun, evaluation: Evaluation) -> None:
        self._run, self._evaluation = run, evaluation
        self._fold_models = {key: model for key, model in self._fold_models.items() if key[0] == run.evaluation}
        self._update_sample_list()

    def _update_sample_list(self) -> None:
        snapshot, evaluation, key = self.session.snapshot, self._evaluation, self._selected_key
        sample_filter = get_args(PairSampleFilter)[self.filter_selector.current_index]
        self._sample_indices = indices = filter_samples(evaluation, sample_filter, self.session.selection.keys)
        if is_stale(snapshot, self._run):
            self._sample_indices = indices = indices[:0]
        keys, grades = evaluation.keys[indices], evaluation.metadata.grades
        names, fill_colours = np.array(grades, object), compute_grade_colours(len(grades), evaluation.metadata.ordered)
        actual, predicted = evaluation.actual[indices], evaluation.predicted[0, indices]
        self.samples_table.set_fields(
            [
                TableField(tr("Sample"), snapshot.ids.take(find_keys(snapshot.keys, keys))),
                TableField(tr("True"), names[actual], get_colour=lambda row: fill_colours[actual[row]]),
                TableField(tr("Predicted"), names[predicted], get_colour=lambda row: fill_colours[predicted[row]]),
            ]
        )
        if len(keys):
            self.samples_table.selectRow(int((keys == key).argmax()))
        self._load_selected_sample()

    def _load_selected_sample(self) -> None:
        page, snapshot, row = find_parent_page(self), self.session.snapshot, self.samples_table.currentIndex().row()
        if not 0 <= row < len(self._sample_indices):
            page.cancel_job("pairs")
            self._show_message(
                tr("Train again to see how each sample's pairs come out.")
                if is_stale(snapshot, self._run)
                else tr("No sample is in this list.")
            )
            return
        evaluation, index = self._evaluation, self._sample_indices[row]
        self._selected_key, fold = int(evaluation.keys[index]), int(evaluation.assignment[0, index])
        cache_key = self._run.evaluation, fold
        cached_model = self._fold_models.get(cache_key)
        if cached_model is None:
            self._show_message(tr("Training the pairs that graded this sample…"))
        name = str(self.samples_table.model().index(row, 0).data())

        def show_result(result: _PairScoreResult) -> None:
            self._fold_models[cache_key], matrix = result
            self._show_scores(matrix, evaluation, name, int(evaluation.actual[index]))

        task = partial(_compute_pair_scores, snapshot, self._run, fold, cached_model, self._selected_key)
        job = page.start_job("pairs", task, show_result, tr("Scoring the pairs"))
        job.failed.connect(self._show_message)

    def _show_scores(self, matrix: PairwiseScoreMatrix | None, evaluation: Evaluation, name: str, actual: int) -> None:
        if matrix is None:
            self._show_message(tr("Without this sample's fold, too little was left to train pairs."))
            return
        grades, predicted = evaluation.metadata.grades, matrix.winners[matrix.rule]
        self.headline_label.setText(
            tr(
                "{rule} grades sample {name} as “{given}”; its true grade is “{true}”. "
                "Rules that get it right: {count} of {rules}.",
                rule=AGGREGATION_RULES[matrix.rule].title,
                name=name,
                given=grades[predicted],
                true=grades[actual],
                count=list(matrix.winners.values()).count(actual),
                rules=len(AGGREGATION_RULES),
            )
        )
        self.score_widget.show()
        self.score_widget.show_matrix(matrix, grades, evaluation.metadata.ordered)

    def _show_message(self, text: str) -> None:
        self.headline_label.setText(text)
        self.score_widget.hide()


def _compute_pair_scores(
    snapshot: Snapshot, run: TrainingRun, fold: int, cached_model: FoldModel | None, key: int, context: TaskContext
) -> _PairScoreResult:
    model = cached_model or refit_fold_model(snapshot, run, fold, context)
    return model, model.compute_score_matrix(key)
