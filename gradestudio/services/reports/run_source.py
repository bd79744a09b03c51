"""Selects the run that a report's validation and diagnostics describe, and loads it once."""

from collections.abc import Sequence
from typing import NamedTuple

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.models.model import Model
from gradestudio.services.reports.comparison_source import (
    ReportComparison,
    list_saved_comparison_runs,
    load_or_run_comparison,
)
from gradestudio.services.reports.model import ReportStamp
from gradestudio.services.reports.provenance import ReportProvenance, describe_computation
from gradestudio.services.reports.request import ReportRequest
from gradestudio.services.training import runs
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.fitting import build_training_data, train_model


class ReportedRun(NamedTuple):
    run: TrainingRun
    evaluation: Evaluation
    is_saved: bool
    options: Sequence[str]
    """The command options that select this run."""

    @property
    def title(self) -> str:
        return runs.format_config_title(self.run.config)

    def list_stamps(self, provenance: ReportProvenance) -> list[ReportStamp]:
        return provenance.list_result_stamps(self.run.revision)

    def list_facts(self) -> list[tuple[str, str]]:
        facts = [(tr("Classifier"), self.title)]
        if self.is_saved:
            run_label = tr("Run {id}", id=self.run.key)
            facts.append((run_label, describe_computation(self.run.time, self.run.revision)))
        return facts


def list_reportable_runs(snapshot: Snapshot, attribute: Attribute) -> list[TrainingRun]:
    """Return the runs of `attribute` other than the baseline's, newest first."""
    return [run for run in runs.list_runs(snapshot, attribute) if run.config.model != runs.BASELINE_MODEL]


class RunSource:
    """The comparison and the run of one attribute. It trains only what `request` names."""

    def __init__(
        self, provenance: ReportProvenance, request: ReportRequest, attribute: Attribute, is_compared: bool
    ) -> None:
        """`is_compared`: whether a comparison of `attribute` is stored, or is made if `request` asks for one."""
        self._prefers_leader = is_compared and bool(request.models or "comparison" in request.kinds)
        self.provenance, self.attribute, self._request = provenance, attribute, request
        self._comparison: ReportComparison | DataError | None = None
        self._reported_run: ReportedRun | None = None
        self._model: Model | None = None

    def load_comparison(self, context: TaskContext) -> ReportComparison:
        if self._comparison is None:
            try:
                self._comparison = load_or_run_comparison(
                    self.provenance, self.attribute, self._request.models, context
                )
            except DataError as error:  # cached, so that each dependent section does not run it again
                self._comparison = error
        if isinstance(self._comparison, DataError):
            raise self._comparison
        return self._comparison

    def load_run(self, context: TaskContext) -> ReportedRun:
        self._reported_run = self._reported_run or self._select_run(context)
        return self._reported_run

    def load_model(self, context: TaskContext) -> Model | None:
        """Return the model of the run; None if a stored run has none. An unsaved run's model is trained."""
        reported_run = self.load_run(context)
        run = reported_run.run
        if self._model is None and run.model:
            self._model = runs.load_run_model(self.provenance.project, run)
        elif self._model is None and not reported_run.is_saved:
            self._model = train_model(build_training_data(self.provenance.snapshot, run.config), run.config, context)
        return self._model

    def _select_run(self, context: TaskContext) -> ReportedRun:
        snapshot, request = self.provenance.snapshot, self._request
        if request.run_key is not None:
            return self._load_saved_run(runs.get_run(snapshot, request.run_key))
        compared_runs = list_saved_comparison_runs(snapshot, self.attribute)
        saved_runs = list_reportable_runs(snapshot, self.attribute)
        if saved_runs and not self._prefers_leader:
            if saved_runs[0].model or saved_runs[0] not in compared_runs:
                return self._load_saved_run(saved_runs[0])
            if model_run := runs.find_current_model_run(snapshot, self.attribute):
                return self._load_saved_run(model_run)
        comparison = self.load_comparison(context)
        run = comparison.leaderboard.candidate_models[0].run
        assert run, "the leaderboard's first candidate has no run"
        if comparison.is_saved:
            return self._load_saved_run(run)
        options = ["--attribute", self.attribute.name, *comparison.options]
        return ReportedRun(run, comparison.load_evaluation(run), False, options)

    def _load_saved_run(self, run: TrainingRun) -> ReportedRun:
        return ReportedRun(run, runs.load_evaluation(self.provenance.project, run), True, ["--run", str(run.key)])
