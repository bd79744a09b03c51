"""Background jobs: Qt-free tasks run on QThreads and report to the GUI thread."""

import gc
import time
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QThread, QTimer, Signal

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.core.workers import WorkerPool
from gradestudio.ui.core.language import get_requested_locale, install_language

_LONG_JOB_SECONDS = 10


class Job(QThread):
    """A thread that runs one task. Its public signals are emitted on the GUI thread."""

    succeeded = Signal(object)
    failed = Signal(str)
    user_error_raised = Signal(object)
    """Emitted with the `UserError`, after `failed`."""
    cancelled = Signal()
    partial_result_ready = Signal(object)
    _partial_result_posted = Signal(object)

    def __init__(self, task: Callable[[TaskContext], object], label: str, worker_pool: WorkerPool | None) -> None:
        # No Qt parent: deleting a job frees its callbacks, which may hold the last reference to the runner.
        super().__init__()
        self.label = label
        self.progress, self.progress_text = 0.0, ""
        self.start_time = time.monotonic()
        self.is_cancelled = self.is_superseded = self.is_write = False
        self.output_path: Path | None = None
        self._task, self._worker_pool = task, worker_pool
        self._outcome: tuple[Any, Exception | None] = (None, None)
        self._partial_result_posted.connect(self._forward_partial_result)

    def request_cancel(self) -> None:
        self.is_cancelled = True

    def run(self) -> None:
        def record_progress(fraction: float, text: str) -> None:
            self.progress, self.progress_text = fraction, text or self.progress_text

        try:
            context = TaskContext(
                record_progress, self._partial_result_posted.emit, lambda: self.is_cancelled, executor=self._worker_pool
            )
            context.raise_if_cancelled()
            self._outcome = (self._task(context), None)
        except Exception as error:
            self._outcome = (None, error)

    def _forward_partial_result(self, result: object) -> None:
        if not self.is_superseded:
            self.partial_result_ready.emit(result)

    def emit_outcome(self) -> None:
        """Emit `succeeded`, `failed` or `cancelled`, unless the job was superseded.

        An unexpected exception is re-raised after `failed`, so that it reaches `sys.excepthook`.
        """
        (result, error), self._outcome = self._outcome, (None, None)
        del self._task
        if self.is_superseded:
            return
        # A write that completed before it noticed the cancellation has still succeeded.
        if isinstance(error, TaskCancelledError) or (self.is_cancelled and not self.is_write):
            self.cancelled.emit()
        elif error is None:
            self.succeeded.emit(result)
        elif isinstance(error, UserError):
            self.failed.emit(str(error))
            self.user_error_raised.emit(error)
        elif isinstance(error, MemoryError):
            self.failed.emit(tr("There is not enough memory for this."))
        else:
            self.failed.emit(tr("Something went wrong: {cause}. What was saved is safe.", cause=repr(error)))
            raise error


class JobRunner(QObject):
    """Runs read jobs concurrently, at most one per key, and write jobs one at a time."""

    busy_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.worker_pool: WorkerPool | None = WorkerPool(partial(install_language, get_requested_locale()))
        self.active_jobs: list[Job] = []
        self._read_jobs: dict[object, Job] = {}
        self._write_queue: deque[Job] = deque()
        self._close_guards: dict[object, Callable[[], str]] = {}
        # Garbage collection on a job thread could destroy a widget there, which crashes Qt. While jobs run, automatic
        # collection is disabled and this timer collects on the GUI thread.
        self._thread_owners: set[int] = set()
        self._gc_timer = QTimer(self, interval=250)
        self._gc_timer.timeout.connect(lambda: gc.collect(1))

    @property
    def is_idle(self) -> bool:
        return not self.active_jobs

    def start_read(self, key: object, task: Callable[[TaskContext], object], label: str = "") -> Job:
        """Start a read-only `task`, discarding any running job with the same `key`.

        A job with a `label` displays a progress bar and a Cancel button after a short delay.
        """
        self.discard_read(key)
        job = self._read_jobs[key] = self._create_job(task, label)
        job.start()
        return job

    def start_export(self, path: Path, task: Callable[[TaskContext], object]) -> Job:
        """Start a `task` that writes the file `path`, and does not modify the project."""
        job = self.start_read(path, task, tr("Writing {file}", file=path.name))
        job.output_path = path
        return job

    @property
    def pending_exports(self) -> list[Job]:
        return [job for job in self._read_jobs.values() if job.output_path]

    def add_close_guard(self, owner: QObject, describe_loss: Callable[[], str]) -> None:
        """While `owner` exists, confirm closing the project whenever `describe_loss` returns a non-empty sentence."""
        key, guards = object(), self._close_guards
        guards[key] = describe_loss
        owner.destroyed.connect(lambda: guards.pop(key))

    def list_close_warnings(self) -> list[str]:
        """Return one sentence for each export, long job or guarded activity that closing the project would stop."""
        warnings = [describe_loss() for describe_loss in list(self._close_guards.values())]
        for job in self._read_jobs.values():
            is_long = bool(job.label) and time.monotonic() - job.start_time > _LONG_JOB_SECONDS
            if (job.output_path or is_long) and not job.is_cancelled:
                warnings.append(tr("“{task}” has not finished.", task=job.label))
        return [warning for warning in warnings if warning]

    def enqueue_write(self, task: Callable[[TaskContext], object], label: str = "") -> Job:
        """Queue a `task` that modifies a project; it runs after all earlier writes."""
        job = self._create_job(task, label)
        job.is_write = True
        self._write_queue.append(job)
        if len(self._write_queue) == 1:
            job.start()
        return job

    @property
    def pending_writes(self) -> list[Job]:
        """The unfinished write jobs, in execution order."""
        return list(self._write_queue)

    def is_running(self, key: object) -> bool:
        return key in self._read_jobs

    def cancel_read(self, key: object) -> None:
        """Request cancellation of the job with `key`; it emits `cancelled` when it stops."""
        if job := self._read_jobs.get(key):
            job.request_cancel()

    def discard_read(self, key: object) -> None:
        """Cancel the job with `key` and suppress all its signals."""
        if job := self._read_jobs.pop(key, None):
            job.is_superseded = job.is_cancelled = True

    def cancel_reads_and_wait(self) -> None:
        """Discard all read jobs and block until all jobs end, so that the project can close."""
        while self.active_jobs:
            for key in list(self._read_jobs):
                self.discard_read(key)
            job = self.active_jobs[0]
            job.wait()
            self._finish_job(job)

    def close(self) -> None:
        self.cancel_reads_and_wait()
        if self.worker_pool:
            self.worker_pool.close()

    def set_threads_running(self, owner: object, are_running: bool) -> None:
        """Record whether `owner` has background threads running.

        While any owner does, garbage is collected only on the GUI thread.
        """
        (self._thread_owners.add if are_running else self._thread_owners.discard)(id(owner))
        if not self._thread_owners:
            self._gc_timer.stop()
            gc.enable()
            return
        gc.disable()
        if not self._gc_timer.isActive():
            self._gc_timer.start()

    def _create_job(self, task: Callable[[TaskContext], object], label: str) -> Job:
        job = Job(task, label, self.worker_pool)
        job.finished.connect(self._on_job_finished)
        self.active_jobs.append(job)
        self.set_threads_running(self, True)
        self.busy_changed.emit()
        return job

    def _on_job_finished(self) -> None:
        job = self.sender()
        if isinstance(job, Job) and job in self.active_jobs:
            job.wait()
            self._finish_job(job)

    def _finish_job(self, job: Job) -> None:
        self.active_jobs.remove(job)
        self._read_jobs = {key: read_job for key, read_job in self._read_jobs.items() if read_job is not job}
        if job.is_write:
            self._write_queue.popleft()
            if self._write_queue:
                self._write_queue[0].start()
        try:
            job.emit_outcome()
        finally:
            job.deleteLater()
            self.set_threads_running(self, bool(self.active_jobs))
            self.busy_changed.emit()
