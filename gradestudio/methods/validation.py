"""Cross-validation: each sample is predicted by a model fitted without it and its group."""

import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskCancelledError, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.majority import MajorityPredictor
from gradestudio.methods.classifiers.one_vs_one.aggregation import PairwisePredictor
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.folds import Folds

type Learner = Callable[[TrainingSet, TaskContext], Predictor]
_TIMING_REPEATS = 3


class _FoldPredictions(NamedTuple):
    """The predictions of one learner for one test fold."""

    grades: Ints
    probabilities: NDArray[np.float32]
    seconds: float
    features: int
    values: Floats | None


@dataclass(frozen=True, eq=False)
class OutOfFold:
    """Out-of-fold predictions, as returned by `cross_validate`."""

    predicted: Ints
    """Grade indices, shape (repeats, samples)."""
    probabilities: NDArray[np.float32]
    """Shape (repeats, samples, grades)."""
    seconds: float = np.inf
    """The time to predict one sample: the minimum of several measurements, to reduce noise."""
    features: int = 0
    """The largest number of features that any fold's model required."""
    values: Floats | None = None
    """Shape (repeats, samples, 3): the fields of `ValuePrediction`, NaN where untested. Only for a score model."""


def cross_validate(data: TrainingSet, learner: Learner, folds: Folds, work: TaskContext = DEFAULT_CONTEXT) -> OutOfFold:
    """Fit `learner` once per fold and repeat, and predict the held-out samples.

    Parameters
    ----------
    data : TrainingSet
        The samples.
    learner : callable
        A picklable function that takes a `TrainingSet` and a `TaskContext` and returns a
        `Predictor`, such as ``RegistryLearner("forest")``.
    folds : Folds
        The result of `make_folds` for `data`.
    work : TaskContext, optional
        Progress reporting, cancellation and parallelism.

    Returns
    -------
    OutOfFold
        The grades in `predicted`, of shape (repeats, n_samples), and their `probabilities`, of
        shape (repeats, n_samples, n_grades).
    """
    ((_, result),) = cross_validate_learners(data, [learner], folds, work)
    if isinstance(result, Exception):
        raise result
    return result


def cross_validate_learners(
    data: TrainingSet, learners: Sequence[Learner], folds: Folds, context: TaskContext = DEFAULT_CONTEXT
) -> Iterator[tuple[int, OutOfFold | Exception]]:
    """Yield each learner's index with its result or its exception, as soon as it finishes.

    The folds of all `learners` share one task queue, in order. One-versus-one learners that differ only in their rule
    form a group, which is fitted once per fold.
    """
    data.trainable()
    test_splits = [
        (repeat, assignment == fold)
        for repeat, assignment in enumerate(folds.assignment)
        for fold in range(folds.n_folds)
    ]
    learner_groups = _group_learners(learners)
    pending_counts = dict.fromkeys(range(len(learner_groups)), len(test_splits))  # A failed group is removed.
    results: dict[int, OutOfFold] = {}

    def try_fold(group_index: int, test_mask: Bools, fold_context: TaskContext) -> list[_FoldPredictions] | Exception:
        if group_index not in pending_counts:
            return []
        task = partial(_test_fold, data, [learners[index] for index in learner_groups[group_index]], test_mask)
        try:
            return replace(fold_context, executor=context.executor).run_task(task)
        except TaskCancelledError:
            raise
        except Exception as error:  # Caught in this process, because a worker may die.
            return error

    tasks = [
        partial(try_fold, group_index, test_mask) for group_index in pending_counts for _, test_mask in test_splits
    ]
    for task, fold_results in replace(context, executor=None).run_tasks(tasks):
        group_index, split_index = divmod(task, len(test_splits))
        if group_index not in pending_counts:
            continue
        if isinstance(fold_results, Exception):
            del pending_counts[group_index]
            yield from ((index, fold_results) for index in learner_groups[group_index])
            continue
        pending_counts[group_index] -= 1
        for index, predictions in zip(learner_groups[group_index], fold_results, strict=True):
            if index not in results:
                shape = folds.assignment.shape
                results[index] = OutOfFold(np.empty(shape, np.int64), np.empty((*shape, data.n_grades), np.float32))
            result = results[index]
            result.predicted[test_splits[split_index]] = predictions.grades
            result.probabilities[test_splits[split_index]] = predictions.probabilities
            values = result.values
            if predictions.values is not None:
                values = np.full((*folds.assignment.shape, 3), np.nan) if values is None else values
                values[test_splits[split_index]] = predictions.values
            results[index] = replace(
                result,
                values=values,
                seconds=min(result.seconds, predictions.seconds),
                features=max(result.features, predictions.features),
            )
            if not pending_counts[group_index]:
                yield index, results.pop(index)


def fit_or_use_majority(training: TrainingSet, learner: Learner, context: TaskContext) -> Predictor:
    """Fit `learner`, or a majority predictor if `training` has one grade or no varying feature."""
    if np.count_nonzero(training.grade_counts) > 1 and training.varies.any():
        return learner(training, context)
    counts = training.grade_counts if len(training) else np.ones(training.n_grades, np.int64)
    return MajorityPredictor(training.n_features, counts)


def _group_learners(learners: Sequence[Learner]) -> list[list[int]]:
    """Return the indices of `learners`, grouped so that each group can share one fit."""
    learner_groups: list[list[int]] = []
    for index, learner in enumerate(learners):
        for group in learner_groups:
            if isinstance(learner, RegistryLearner) and learner.has_same_base_learners(learners[group[0]]):
                group.append(index)
                break
        else:
            learner_groups.append([index])
    return learner_groups


def _test_fold(
    data: TrainingSet, learners: Sequence[Learner], test_mask: Bools, context: TaskContext
) -> list[_FoldPredictions]:
    training = data.take(~test_mask & (data.weights > 0))
    predictor = fit_or_use_majority(training, learners[0], context.create_subtask(0, 0.8))
    del training  # Frees the copy before predicting.
    predict = (
        predictor.predict_by_rules if isinstance(predictor, PairwisePredictor) else partial(_predict_once, predictor)
    )
    rules = [learner.rule if isinstance(learner, RegistryLearner) else "" for learner in learners]
    x = data.x[test_mask]
    probabilities_by_rule = predict(x, rules, context.create_subtask(0.8, 0.9))
    values = predictor.predict_values(x, context.create_subtask(0.9, 1))
    return [
        _FoldPredictions(
            predictor.decide_grades(probabilities).grades,
            probabilities.astype(np.float32),
            min(_time_prediction(predictor, predict, rule, x[:1]) for _ in range(_TIMING_REPEATS)),
            predictor.required_feature_count,
            None if values is None else np.column_stack(values),
        )
        for rule, probabilities in zip(rules, probabilities_by_rule, strict=True)
    ]


def _predict_once(
    predictor: Predictor, x: Floats, rules: Sequence[str], context: TaskContext = DEFAULT_CONTEXT
) -> list[Floats]:
    """Return the same probabilities for all `rules`, which only a `PairwisePredictor` distinguishes."""
    return [predictor.predict_probabilities(x, context)] * len(rules)


def _time_prediction(predictor: Predictor, predict: Callable[..., list[Floats]], rule: str, sample: Floats) -> float:
    start_time = time.perf_counter()
    predictor.decide_grades(*predict(sample, [rule]))
    return time.perf_counter() - start_time if len(sample) else np.inf
