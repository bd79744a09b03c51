"""The learning curve: estimates whether more graded samples would improve a model."""

from dataclasses import dataclass, replace

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.intervals import Estimate
from gradestudio.methods.significance import MetricName, PairedDifference
from gradestudio.methods.subsampling import SubsampledLearner
from gradestudio.methods.validation import cross_validate_learners
from gradestudio.project import Snapshot
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.comparison import text
from gradestudio.services.comparison.expert_evaluation import align_evaluation
from gradestudio.services.comparison.metrics import compare_evaluations, compute_ranking_metrics
from gradestudio.services.training import runs
from gradestudio.services.training.batch_evaluation import make_training_error
from gradestudio.services.training.evaluation import Evaluation, build_evaluation
from gradestudio.services.training.fitting import build_learner, estimate_training_seconds
from gradestudio.services.training.splits import build_validation_split

TRAINING_FRACTIONS = (0.125, 0.25, 0.5, 0.75)
_NEGLIGIBLE_GAIN = 0.01
_MAX_SECONDS_FOR_REPEATS = 10
"""If the estimated single-core time exceeds this, only the first repeat is used."""


@dataclass(frozen=True, eq=False)
class SubsampleEvaluations:
    """Evaluations of a run on its original test folds, one for each of `TRAINING_FRACTIONS`."""

    sizes: Ints
    """Mean training set size for each fraction, followed by the size for the full run."""
    evaluations: list[Evaluation]


@dataclass(frozen=True, eq=False)
class LearningCurve:
    sizes: Ints
    estimates: list[Estimate]
    headline: str
    detail: str


def evaluate_subsamples(
    snapshot: Snapshot, run: TrainingRun, context: TaskContext = DEFAULT_CONTEXT
) -> SubsampleEvaluations:
    """Cross-validate `run` again on each of `TRAINING_FRACTIONS` of its training samples."""
    if run.validation_config.locked:
        raise DataError(tr("A learning curve would use up the test lot. Compare on folds for it."))
    if runs.is_stale(snapshot, run):
        raise DataError(tr("The data have changed since this run was trained."))
    context.report_progress(0, tr("Making folds"))
    split = build_validation_split(snapshot, run.config, run.validation_config)
    training_data = split.select_features(run.config)
    learner = build_learner(training_data, run.config)
    learners = [SubsampledLearner(learner, fraction, run.config.seed) for fraction in TRAINING_FRACTIONS]
    fit_count = len(TRAINING_FRACTIONS) * split.folds.n_folds * len(split.folds.assignment)
    if fit_count * estimate_training_seconds(training_data, run.config) > _MAX_SECONDS_FOR_REPEATS:
        split = replace(split, folds=replace(split.folds, assignment=split.folds.assignment[:1]))
    context.report_progress(0, tr("Cross-validating"))
    results = {}
    for index, result in cross_validate_learners(training_data.data, learners, split.folds, context):
        if isinstance(result, Exception):
            raise make_training_error(run.config, result)
        results[index] = build_evaluation(split, result).drop_probabilities()
    full_size = len(training_data.data) * (1 - 1 / split.folds.n_folds)
    sizes = np.rint(full_size * np.array([*TRAINING_FRACTIONS, 1])).astype(np.int64)
    return SubsampleEvaluations(sizes, [results[index] for index in range(len(TRAINING_FRACTIONS))])


def build_learning_curve(
    subsamples: SubsampleEvaluations, full_evaluation: Evaluation, metric: MetricName
) -> LearningCurve:
    """Return the curve of `metric`; `full_evaluation` is its last point and gives the ground truth."""
    evaluations = [align_evaluation(evaluation, full_evaluation) for evaluation in subsamples.evaluations]
    evaluations.append(full_evaluation)
    half_index = TRAINING_FRACTIONS.index(0.5)
    gain = compare_evaluations(full_evaluation, evaluations[half_index], metric)
    doubling_text = tr(
        "The last doubling, from {half} to {whole} training samples, is the guide; the next usually brings less.",
        half=numerals.format_count(subsamples.sizes[half_index]),
        whole=numerals.format_count(subsamples.sizes[-1]),
    )
    estimates = [compute_ranking_metrics(evaluation)[metric] for evaluation in evaluations]
    detail = f"{doubling_text} {text.format_difference(gain, metric)}"
    return LearningCurve(subsamples.sizes, estimates, _format_recommendation(gain), detail)


def _format_recommendation(gain: PairedDifference) -> str:
    if gain.sign > 0 and gain.value >= _NEGLIGIBLE_GAIN:
        return tr("More grading would probably help: the curve is still rising.")
    if gain.high < 2 * _NEGLIGIBLE_GAIN:
        return tr("More grading would hardly help this classifier: the curve has levelled off.")
    return tr("We cannot tell whether more grading would help: the last rise may be chance.")
