import threading
import time

import pytest

from gradestudio.core.errors import DataError
from gradestudio.ui.core.jobs import JobRunner


@pytest.fixture
def jobs(qtbot):
    runner = JobRunner()
    yield runner
    runner.close()


def record_signals(job):
    events = []
    job.succeeded.connect(lambda result: events.append((result, threading.current_thread())))
    job.partial_result_ready.connect(events.append)
    job.failed.connect(events.append)
    job.cancelled.connect(lambda: events.append("cancelled"))
    return events


def run_until_cancelled(context):
    context.publish_partial_result({1: (2, 3)})
    while True:
        context.raise_if_cancelled()
        time.sleep(0.001)


def test_result_is_delivered_on_gui_thread(qtbot, jobs):
    events = record_signals(jobs.start_read("a", lambda context: threading.current_thread()))
    qtbot.waitUntil(lambda: jobs.is_idle)
    [(task_thread, slot_thread)] = events
    assert task_thread is not slot_thread is threading.main_thread()


def test_superseded_job_is_cancelled_and_emits_nothing(qtbot, jobs):
    first_events = record_signals(jobs.start_read("a", run_until_cancelled))
    second_events = record_signals(jobs.start_read("a", lambda context: 2))
    qtbot.waitUntil(lambda: jobs.is_idle)
    assert (first_events, second_events[0][0]) == ([], 2)


def test_cancel_keeps_partial_results(qtbot, jobs):
    events = record_signals(jobs.start_read("a", run_until_cancelled))
    qtbot.waitUntil(lambda: bool(events))
    jobs.cancel_read("a")
    qtbot.waitUntil(lambda: jobs.is_idle)
    assert events == [{1: (2, 3)}, "cancelled"]


def test_writes_run_in_order_and_closing_waits_for_them(jobs):
    completed_writes = []
    for number in range(5):
        jobs.enqueue_write(lambda context, n=number: (time.sleep(0.005 * (5 - n)), completed_writes.append(n)))
    jobs.start_read("endless", run_until_cancelled)
    jobs.close()
    assert completed_writes == [0, 1, 2, 3, 4] and jobs.is_idle


def test_errors_emit_failed_and_unexpected_ones_are_reraised(qtbot, jobs):
    def raise_data_error(context):
        raise DataError("no")

    with qtbot.captureExceptions() as exceptions:
        user_error_events = record_signals(jobs.start_read("a", raise_data_error))
        crash_events = record_signals(jobs.start_read("b", lambda context: 1 / 0))
        qtbot.waitUntil(lambda: jobs.is_idle)
    assert user_error_events == ["no"] and "ZeroDivisionError" in crash_events[0]
    assert [exception_info[0] for exception_info in exceptions] == [ZeroDivisionError]
