"""A pool of worker processes for tasks that would hold the GIL of the GUI process.

The standard library's pools can neither terminate one running task nor relay its progress, and cancellation from the
GUI needs both.
"""

import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, cast

from gradestudio.core.errors import WorkerError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import CPU_COUNT, TaskContext

_CHUNK_BYTES = 1 << 20  # larger copies would hold the GIL long enough to stall the GUI
_POLL_SECONDS = 0.02


class WorkerPool:
    """Starts worker processes on demand, and keeps up to one idle worker per CPU."""

    def __init__(self, initializer: Callable[[], object] | None = None) -> None:
        self._initializer = initializer
        self._idle_workers: list[_Worker] = []
        self._lock = threading.Lock()

    def run_task[T](self, task: Callable[[TaskContext], T], context: TaskContext) -> T:
        worker = self._acquire_worker()
        try:
            kind, value = worker.execute_task(task, context)
        except BaseException:
            worker.kill_process()
            raise
        with self._lock:
            self._idle_workers.append(worker)
            surplus_worker = self._idle_workers.pop(0) if len(self._idle_workers) > CPU_COUNT else None
        if surplus_worker:
            surplus_worker.kill_process()
        if kind == "error":
            raise value
        return cast(T, value)

    def close(self) -> None:
        with self._lock:
            idle_workers, self._idle_workers = self._idle_workers, []
        for worker in idle_workers:
            worker.kill_process()

    def _acquire_worker(self) -> _Worker:
        with self._lock:
            self._idle_workers = [worker for worker in self._idle_workers if worker.process.is_alive()]
            if self._idle_workers:
                return self._idle_workers.pop()
        return _Worker(self._initializer)


class _Worker:
    """One worker process and the pipe to it."""

    def __init__(self, initializer: Callable[[], object] | None) -> None:
        # Forking a process that runs Qt threads is unsafe, and Windows cannot fork.
        spawn_context = multiprocessing.get_context("spawn")
        self._pipe, child_pipe = spawn_context.Pipe()
        self.process = spawn_context.Process(target=_run_worker_loop, args=(child_pipe, initializer), daemon=True)
        self.process.start()
        child_pipe.close()

    def execute_task(self, task: Callable[[TaskContext], object], context: TaskContext) -> tuple[str, Any]:
        """Send `task` to the process and relay its progress to `context` until it ends.

        Returns `("result", value)` or `("error", exception)`.
        """
        try:
            _send_message(self._pipe, (task, context.max_threads))
            while True:
                context.raise_if_cancelled()
                if not self._pipe.poll(_POLL_SECONDS):
                    continue
                kind, value = _receive_message(self._pipe)
                if kind == "progress":
                    context.on_progress(*value)
                elif kind == "partial":
                    context.publish_partial_result(value)
                else:
                    return kind, value
        except (EOFError, OSError) as error:
            raise WorkerError(tr("The calculation stopped unexpectedly, perhaps for lack of memory.")) from error

    def kill_process(self) -> None:
        self.process.kill()
        self.process.join()
        self._pipe.close()


def _run_worker_loop(pipe: Connection, initializer: Callable[[], object] | None) -> None:
    """Run the tasks received on `pipe` until it closes; the main function of a worker."""
    from threadpoolctl import threadpool_limits

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent process handles Ctrl+C
    threading.Thread(target=_terminate_on_parent_exit, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # lower priority than the GUI process
    if initializer:
        initializer()
    send_lock = threading.Lock()
    last_report_time = 0.0

    def send_reply(kind: str, value: object) -> None:
        with send_lock:
            _send_message(pipe, (kind, value))

    def report_progress(fraction: float, text: str) -> None:
        nonlocal last_report_time
        if time.monotonic() - last_report_time > _POLL_SECONDS:
            last_report_time = time.monotonic()
            send_reply("progress", (fraction, text))

    def serve_task() -> None:
        task, max_threads = _receive_message(pipe)
        context = TaskContext(report_progress, partial(send_reply, "partial"), max_threads=max_threads)
        try:
            with threadpool_limits(max_threads):
                result = task(context)
        except Exception as error:
            error.add_note(traceback.format_exc())
            send_reply("error", error)
        else:
            send_reply("result", result)

    try:
        while True:
            serve_task()
    except EOFError, ConnectionError:
        return


def _terminate_on_parent_exit() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _send_message(pipe: Connection, message: object) -> None:
    """Pickle `message` with out-of-band buffers, and send it in chunks."""
    buffers: list[pickle.PickleBuffer] = []
    body = pickle.dumps(message, protocol=5, buffer_callback=buffers.append)
    segments = [memoryview(body), *(buffer.raw() for buffer in buffers)]
    pipe.send([len(segment) for segment in segments])
    for segment in segments:
        for start in range(0, len(segment), _CHUNK_BYTES):
            pipe.send_bytes(segment[start : start + _CHUNK_BYTES])


def _receive_message(pipe: Connection) -> Any:
    import numpy as np  # unlike bytearray, np.empty does not zero the memory

    segments = [np.empty(size, np.uint8).data for size in pipe.recv()]
    for segment in segments:
        for start in range(0, len(segment), _CHUNK_BYTES):
            pipe.recv_bytes_into(segment, start)
    return pickle.loads(segments[0], buffers=segments[1:])
