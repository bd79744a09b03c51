"""View of a run's confusion matrix and its metrics."""

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.registry import describe_model_weights
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.limits.requirements import get_requirements
from gradestudio.services.models.validation_text import describe_regression_metrics
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.runs import is_manually_tuned
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.matrix.run_view import RunView
from gradestudio.ui.widgets.basics import create_column
from gradestudio.ui.widgets.confusion_matrix import describe_confusion_cell
from gradestudio.ui.widgets.matrix.matrix_widget import MatrixDetailsWidget


class ConfusionView(RunView):
    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._evaluation: Evaluation | None = None
        self.matrix_widget = MatrixDetailsWidget()
        self.matrix_widget.cell_activated.connect(self._show_samples)
        create_column(self.matrix_widget, parent=self)

    def show_run(self, run: TrainingRun, evaluation: Evaluation) -> None:
        self._evaluation = evaluation
        notes = f"{describe_model_weights(run.auto_weights)} {evaluation.describe_provenance()}"
        if evaluation.scores is not None and (metrics := evaluation.regression_metrics):
            notes = f"{describe_regression_metrics(metrics)} {notes.strip()}"
        if is_manually_tuned(run.config):
            notes += " " + tr("Tuned by hand on these same samples, so the figures are optimistic.")
        attribute = self.session.attribute
        if attribute and get_requirements(self.session.snapshot, attribute).affects_predictions:
            notes += " " + tr("This is the classifier's own matrix, before the limits.")
        self.matrix_widget.show_matrix(evaluation.matrix, notes.strip())

    def _show_samples(self, actual: int, predicted: int) -> None:
        if evaluation := self._evaluation:
            name = describe_confusion_cell(evaluation.metadata.grades, actual, predicted)
            self.session.show_samples(evaluation.find_keys_in_cell(actual, predicted), name)
