"""Tests of cross-validating several learners on the same folds."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from gradestudio.core.errors import WorkerError
from gradestudio.core.tasks import TaskContext
from gradestudio.methods import TrainingSet, cross_validate, make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.validation import cross_validate_learners

RNG = np.random.default_rng(0)
GRADES = np.arange(60) % 3
DATA = TrainingSet(RNG.normal(size=(60, 2)) + GRADES[:, None], GRADES, RNG.uniform(0.1, 1, 60), 3, (0, 0))
FOLDS = make_folds(DATA, repeats=2)
EPSILON, MAJORITY = RegistryLearner("epsilon"), RegistryLearner("majority")


def raise_memory_error(data, context):
    raise MemoryError


def test_a_failure_stops_no_other_learner():
    results = dict(cross_validate_learners(DATA, [EPSILON, raise_memory_error, MAJORITY], FOLDS))
    assert isinstance(results[1], MemoryError)
    for index, learner in (0, EPSILON), (2, MAJORITY):
        separate_result = cross_validate(DATA, learner, FOLDS)
        assert_array_equal(results[index].probabilities, separate_result.probabilities)
    with pytest.raises(MemoryError):
        cross_validate(DATA, raise_memory_error, FOLDS)


def test_a_dead_worker_fails_only_its_learner():
    class FailingWorkerPool:
        def run_task(self, task, context):
            if task.args[1] == [MAJORITY]:
                raise WorkerError("died")
            return task(context)

    results = dict(cross_validate_learners(DATA, [MAJORITY, EPSILON], FOLDS, TaskContext(executor=FailingWorkerPool())))
    assert isinstance(results[0], WorkerError)
    assert results[1].predicted.shape == (2, 60)


def test_result_is_yielded_while_another_learner_runs():
    def run_until_cancelled(data, context):
        while True:
            context.raise_if_cancelled()

    results = cross_validate_learners(DATA, [MAJORITY, run_until_cancelled], FOLDS, TaskContext(max_threads=1))
    assert next(results)[0] == 0
    results.close()


def test_unweighted_training_equals_uniform_weights():
    unweighted = cross_validate(DATA, replace(EPSILON, weighted=False), FOLDS).probabilities
    uniform = cross_validate(replace(DATA, weights=np.ones(60)), EPSILON, FOLDS).probabilities
    assert_array_equal(unweighted, uniform)
    assert (unweighted != cross_validate(DATA, EPSILON, FOLDS).probabilities).any()
