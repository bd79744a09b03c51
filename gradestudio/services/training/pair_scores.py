"""The pairwise scores behind the out-of-fold predictions of a one-versus-one run."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.one_vs_one.aggregation import PairwisePredictor, PairwiseScoreMatrix
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.methods.spectra.learner import apply_preprocessing, unwrap_preprocessing
from gradestudio.methods.validation import fit_or_use_majority
from gradestudio.project import Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.training.evaluation import Evaluation
from gradestudio.services.training.fitting import build_learner
from gradestudio.services.training.runs import is_stale
from gradestudio.services.training.splits import build_validation_split

PairSampleFilter = Literal["all", "wrong", "selected"]


@dataclass(frozen=True, eq=False)
class FoldModel:
    """The model of one fold of a run's first repeat, with the test samples of that fold."""

    predictor: Predictor
    keys: Ints
    x: Floats

    def compute_score_matrix(self, key: int) -> PairwiseScoreMatrix | None:
        """Return the scores of the sample `key`, or None if the fold fell back to the majority grade."""
        if not isinstance(classifier := unwrap_preprocessing(self.predictor), PairwisePredictor):
            return None
        x = apply_preprocessing(self.predictor, self.x[np.searchsorted(self.keys, [key])])
        return classifier.compute_score_matrix(x[0])


def is_one_vs_one(run: TrainingRun) -> bool:
    return bool(get_classifier_spec(run.config.model).base)


def refit_fold_model(
    snapshot: Snapshot, run: TrainingRun, fold: int, context: TaskContext = DEFAULT_CONTEXT
) -> FoldModel:
    """Refit the model of `fold`. The run's stored model is unsuitable: it was fitted on all samples."""
    if is_stale(snapshot, run):
        raise DataError(tr("The data have changed since this run was trained."))
    split = build_validation_split(snapshot, run.config, run.validation_config)
    training, test_mask = split.select_features(run.config), split.folds.assignment[0] == fold
    training_subset = training.data.take(~test_mask & (training.data.weights > 0))
    predictor = context.run_task(partial(fit_or_use_majority, training_subset, build_learner(training, run.config)))
    return FoldModel(predictor, training.keys[test_mask], training.data.x[test_mask])


def filter_samples(evaluation: Evaluation, sample_filter: PairSampleFilter, selected_keys: Ints) -> Ints:
    """Return the indices into `evaluation` of the samples that pass `sample_filter`."""
    if sample_filter == "wrong":
        return np.flatnonzero(evaluation.predicted[0] != evaluation.actual)
    if sample_filter == "selected":
        indices = find_keys(evaluation.keys, selected_keys)
        return indices[indices >= 0]
    return np.arange(len(evaluation.keys))
