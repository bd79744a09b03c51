"""Functions that Numba compiles at their first call, or that Python interprets if that finishes sooner.

Importing Numba and loading one cached kernel takes over a second, which would dominate a command that grades a few
rows. Interpretation is opt-in, so that the last bits of a fit never depend on what its process ran before, and so that
a sorter never stalls in the middle of a lot to compile.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, cached_property, update_wrapper
from typing import Any

import numpy as np

MAX_INTERPRETED_OPERATIONS = 1_500_000
"""The inner-loop iterations that Python interprets in about the time that Numba takes to load."""


@dataclass
class _Interpreter:
    remaining_operations: int
    is_running: bool = False


_interpreter: ContextVar[_Interpreter | None] = ContextVar("interpreter", default=None)


@contextmanager
def interpret_small_kernels(max_operations: int = MAX_INTERPRETED_OPERATIONS) -> Iterator[None]:
    """Interpret the kernel calls of this thread until they would exceed `max_operations` in total.

    The results equal the compiled ones, except for rounding where a kernel lets Numba reorder sums.
    """
    token = _interpreter.set(_Interpreter(max_operations))
    try:
        yield
    finally:
        _interpreter.reset(token)


def count_array_elements(*arguments: Any) -> int:
    return sum(argument.size for argument in arguments if isinstance(argument, np.ndarray))


class LazyKernel:
    """A `function` for `numba.njit` with `options`. It takes positional arguments only, and may call other kernels.

    `estimate_operations` takes the same arguments, and returns the approximate number of inner-loop iterations.
    """

    def __init__(
        self, function: Callable[..., Any], estimate_operations: Callable[..., int], options: Mapping[str, Any]
    ) -> None:
        update_wrapper(self, function)
        self._function, self._estimate_operations, self._options = function, estimate_operations, options

    def __call__(self, *arguments: Any) -> Any:
        if (interpreter := _interpreter.get()) is None:
            return self.dispatcher(*arguments)
        if interpreter.is_running:  # The calling kernel's estimate includes this call.
            return self._function(*arguments)
        interpreter.remaining_operations -= self._estimate_operations(*arguments)
        if interpreter.remaining_operations < 0:
            return self.dispatcher(*arguments)
        interpreter.is_running = True
        try:
            with np.errstate(all="ignore"):
                # As in Numba, a float argument promotes float32 operands, and may be divided by zero.
                return self._function(*(np.float64(value) if type(value) is float else value for value in arguments))
        finally:
            interpreter.is_running = False

    @cached_property
    def dispatcher(self) -> Any:
        return _import_numba().njit(cache=True, nogil=True, **self._options)(self._function)


@cache
def _import_numba() -> Any:
    """Import Numba, and register `LazyKernel` with it so that one compiled kernel can call another."""
    import numba
    from numba.extending import typeof_impl

    typeof_impl.register(LazyKernel)(lambda kernel, context: typeof_impl(kernel.dispatcher, context))
    return numba
