"""Inner cross-validation of scorers, and temperature scaling of their scores."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.core.scorer import PreprocessedData, ScorerLearner, SoftmaxPredictor
from gradestudio.methods.classifiers.core.softmax import compute_softmax
from gradestudio.methods.classifiers.registry.runtime import CALIBRATION_SAMPLES, MAX_INNER_SAMPLES
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.folds import make_folds

_INVERSE_TEMPERATURES = np.geomspace(0.02, 200, 49)


class HeldOutScores(NamedTuple):
    """Scores of held-out samples. Empty if the table is too small to hold any out."""

    grades: Ints
    scores: list[Floats]
    """One array of shape (samples, outputs) per learner."""
    rows: Ints
    """The index of each sample in the training set."""


def compute_held_out_scores(
    data: TrainingSet,
    learners: Sequence[ScorerLearner],
    target_test_count: int,
    seed: int,
    context: TaskContext,
    max_sample_count: int = MAX_INNER_SAMPLES,
) -> HeldOutScores:
    """Cross-validate `learners` in five folds on about `max_sample_count` rows of `data`.

    The remaining folds are skipped once `target_test_count` samples have been tested.
    """
    rows = np.flatnonzero(draw_subsample_mask(data.y, max_sample_count, seed))
    data = data if len(rows) == len(data) else data.take(rows)
    test_masks = _build_test_masks(data, target_test_count, seed)
    test_masks = test_masks or _build_test_masks(replace(data, groups=None), target_test_count, seed)
    if not test_masks:
        return HeldOutScores(data.y[:0], [], rows[:0])
    tasks = [partial(_score_fold, data, learner, test_mask) for learner in learners for test_mask in test_masks]
    scores = dict(replace(context, executor=None).run_tasks(tasks))
    starts = range(0, len(tasks), len(test_masks))
    return HeldOutScores(
        np.concatenate([data.y[test_mask] for test_mask in test_masks]),
        [np.concatenate([scores[start + index] for index in range(len(test_masks))]) for start in starts],
        np.concatenate([rows[test_mask] for test_mask in test_masks]),
    )


def fit_inverse_temperature(scores: Floats, grades: Ints) -> float:
    """Return the factor on `scores` that minimizes the Brier score, which is robust to outliers.

    The targets are label-smoothed, so a small sample cannot justify full confidence.
    """
    n_samples, n_grades = scores.shape
    targets = (1 + n_samples * (np.arange(n_grades)[:, None] == grades)) / (n_samples + n_grades)
    scores_by_grade = np.ascontiguousarray(scores.T)
    errors = [((compute_softmax(factor * scores_by_grade) - targets) ** 2).sum() for factor in _INVERSE_TEMPERATURES]
    return float(_INVERSE_TEMPERATURES[np.argmin(errors)])


@single_threaded_blas
def fit_calibrated(
    prepared: PreprocessedData, learner: ScorerLearner, seed: int, context: TaskContext
) -> SoftmaxPredictor:
    """Fit `learner` on all samples, with an inverse temperature fitted on held-out samples."""
    held_out = compute_held_out_scores(
        prepared.data, [learner], CALIBRATION_SAMPLES, seed, context.create_subtask(0, 0.5)
    )
    inverse_temperature = fit_inverse_temperature(held_out.scores[0], held_out.grades) if held_out.scores else 1.0
    scorer = learner(prepared.data, context.create_subtask(0.5, 1))
    return SoftmaxPredictor(*prepared.predictor_fields, scorer, inverse_temperature)


def subsample_rows(data: TrainingSet, target_count: int, seed: int) -> TrainingSet:
    """Return about `target_count` random rows of `data`, with at least one row per grade."""
    return data if len(data) <= target_count else data.take(draw_subsample_mask(data.y, target_count, seed))


def draw_subsample_mask(grades: Ints, target_count: int, seed: int) -> Bools:
    """Return a mask of about `target_count` random elements of `grades`, with at least one of each grade."""
    if len(grades) <= target_count:
        return np.ones(len(grades), bool)
    random_values = np.random.default_rng(seed).random(len(grades))
    mask: Bools = random_values < np.maximum(target_count / len(grades), 10 / np.bincount(grades)[grades])
    mask[np.unique(grades, return_index=True)[1]] = True
    return mask


def _build_test_masks(data: TrainingSet, target_test_count: int, seed: int) -> list[Bools]:
    """Return a test mask per fold. A group is never split, nor tested if it holds all of a grade."""
    try:
        folds = make_folds(data, seed=seed)
    except DataError:
        return []
    test_masks: list[Bools] = []
    for fold in range(folds.n_folds):
        test_mask = folds.assignment[0] == fold
        is_untrained = np.bincount(data.y[~test_mask], minlength=data.n_grades) == 0
        test_mask &= ~np.isin(folds.units, folds.units[is_untrained[data.y]])
        if test_mask.any() and sum(map(np.count_nonzero, test_masks)) < target_test_count:
            test_masks.append(test_mask)
    return test_masks


def _score_fold(data: TrainingSet, learner: ScorerLearner, test_mask: Bools, context: TaskContext) -> Floats:
    context.report_progress(0)
    return learner(data.take(~test_mask), context).score_in_blocks(data.x[test_mask], context)
