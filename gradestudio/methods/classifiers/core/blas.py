"""A decorator and context manager that limits NumPy's BLAS to one thread.

On small matrices BLAS threads contend with parallel folds, which is ten times slower, and the thread count would affect
rounding.
"""

from contextlib import ContextDecorator, ExitStack
from functools import cached_property
from threading import Lock

from threadpoolctl import ThreadpoolController


class _BlasThreadLimiter(ContextDecorator):
    """Reference-counted limit: it is process-wide, so only the last thread to exit removes it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._reference_count = 0
        self._exit_stack = ExitStack()

    @cached_property
    def _controller(self) -> ThreadpoolController:
        return ThreadpoolController()

    def __enter__(self) -> None:
        with self._lock:
            if not self._reference_count:
                self._exit_stack.enter_context(self._controller.limit(limits=1, user_api="blas"))
            self._reference_count += 1

    def __exit__(self, *exception: object) -> None:
        with self._lock:
            self._reference_count -= 1
            if not self._reference_count:
                self._exit_stack.close()


single_threaded_blas = _BlasThreadLimiter()
