import multiprocessing
import os
from functools import partial

import numpy as np
import pytest

from gradestudio.core.errors import DataError, WorkerError
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.core.workers import WorkerPool
from tests.core import worker_tasks


@pytest.fixture
def worker_pool():
    initial_children = set(multiprocessing.active_children())
    pool = WorkerPool()
    yield pool
    pool.close()
    assert set(multiprocessing.active_children()) <= initial_children


def test_arrays_progress_and_partial_results_cross_the_process_boundary(worker_pool):
    events = []
    context = TaskContext(lambda *progress: events.append(progress), events.append, executor=worker_pool)
    values = np.asfortranarray(np.arange(600_000.0).reshape(-1, 3))
    doubled, worker_pid = context.run_task(partial(worker_tasks.compute_doubled, values))
    assert np.array_equal(doubled, values * 2) and doubled.flags.writeable
    assert worker_pid != os.getpid()
    assert events == [(0.5, "half"), {"so far": 1}]
    assert context.run_task(partial(worker_tasks.compute_doubled, 1)) == (2, worker_pid)


def test_task_error_keeps_its_type_and_worker_exit_raises_worker_error(worker_pool):
    context = TaskContext(executor=worker_pool)
    with pytest.raises(DataError):
        context.run_task(worker_tasks.raise_data_error)
    with pytest.raises(WorkerError, match="stopped unexpectedly"):
        context.run_task(worker_tasks.kill_process)
    assert context.run_task(partial(worker_tasks.compute_doubled, 2))[0] == 4


def test_cancel_terminates_tasks_that_never_poll(worker_pool):
    events = []
    context = TaskContext(
        lambda *progress: events.append(progress), is_cancelled=lambda: bool(events), executor=worker_pool
    )
    with pytest.raises(TaskCancelledError):
        list(context.run_tasks([worker_tasks.block_forever] * 3))


def test_run_tasks_indexes_results_and_aggregates_progress():
    fractions = []
    context = TaskContext(lambda fraction, text: fractions.append(fraction)).create_subtask(0.5, 1)
    results = dict(context.run_tasks([partial(worker_tasks.compute_doubled, n) for n in range(5)]))
    assert {index: result[0] for index, result in results.items()} == {n: 2 * n for n in range(5)}
    assert min(fractions) > 0.5 and max(fractions) == 1
