"""`TaskContext`: progress reporting, cancellation and parallelism for long operations."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, replace
from typing import Any, Protocol

CPU_COUNT = os.process_cpu_count() or 1


class TaskCancelledError(Exception):
    """Raised inside a task after its cancellation was requested."""


class TaskExecutor(Protocol):
    """Runs a task outside the calling process, such as in a worker pool."""

    def run_task[T](self, task: Callable[[TaskContext], T], context: TaskContext) -> T: ...


@dataclass(frozen=True)
class TaskContext:
    """Callbacks and resource limits of a long-running operation.

    Long-running functions take one as their last parameter, with `DEFAULT_CONTEXT` as the default.
    """

    on_progress: Callable[[float, str], None] = lambda fraction, text: None
    on_partial_result: Callable[[Any], None] = lambda result: None
    is_cancelled: Callable[[], bool] = lambda: False
    max_threads: int = CPU_COUNT
    """Maximum number of threads that the task may keep busy."""
    executor: TaskExecutor | None = None
    """Executor for `run_task` and `run_tasks`; with None, tasks run in this process."""

    def raise_if_cancelled(self) -> None:
        if self.is_cancelled():
            raise TaskCancelledError

    def report_progress(self, fraction: float, text: str = "") -> None:
        """Report `fraction` (0 to 1) as complete, with `text` describing the next step.

        Raises `TaskCancelledError` if cancellation was requested.
        """
        self.raise_if_cancelled()
        self.on_progress(fraction, text)

    def publish_partial_result(self, partial_result: object) -> None:
        """Send `partial_result` to the caller, which keeps it if the task is cancelled."""
        self.on_partial_result(partial_result)

    def create_subtask(self, start: float, end: float) -> TaskContext:
        """Return a context whose progress from 0 to 1 maps to `start` to `end` of this one."""
        return replace(
            self, on_progress=lambda fraction, text: self.on_progress(start + fraction * (end - start), text)
        )

    def run_task[T](self, task: Callable[[TaskContext], T]) -> T:
        """Run `task` on `executor`, or in this process if there is none, and return its result.

        Use this for a task that holds the GIL, cannot be interrupted or has slow imports. The task and its result must
        be picklable: use `functools.partial` of a module-level function.
        """
        self.raise_if_cancelled()
        return self.executor.run_task(task, self) if self.executor else task(self)

    def run_tasks[T](self, tasks: Sequence[Callable[[TaskContext], T]]) -> Iterator[tuple[int, T]]:
        """Run `tasks` concurrently, and yield `(index, result)` in order of completion."""
        concurrency = max(1, min(self.max_threads, len(tasks)))
        fractions = [0.0] * len(tasks)
        is_aborted = False

        def run_indexed_task(index: int) -> tuple[int, T]:
            def report_task_progress(fraction: float, text: str) -> None:
                fractions[index] = fraction
                self.on_progress(sum(fractions) / len(fractions), text)

            result = replace(
                self,
                on_progress=report_task_progress,
                is_cancelled=lambda: is_aborted or self.is_cancelled(),
                max_threads=max(1, self.max_threads // concurrency),
            ).run_task(tasks[index])
            report_task_progress(1.0, "")
            return index, result

        with ThreadPoolExecutor(concurrency) as pool:
            try:
                for future in as_completed([pool.submit(run_indexed_task, i) for i in range(len(tasks))]):
                    yield future.result()
            finally:
                is_aborted = True


DEFAULT_CONTEXT = TaskContext()
