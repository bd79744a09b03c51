"""The Numba decorator and the numeric kernels that several classifiers share."""

from collections.abc import Callable
from typing import Any, cast

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.methods.classifiers.core.lazy_kernel import LazyKernel, count_array_elements

TILE_SIZE = 512
"""Stored samples processed at once, so that their distances fit in the L1 cache."""

_EXP_COEFFICIENTS = tuple(1 / np.cumprod([1.0, *range(1, 12)])[::-1])
_OPERATIONS_PER_DISTANCE = 15


def configure_kernel[F: Callable[..., Any]](
    estimate_operations: Callable[..., int] = count_array_elements, *, is_exact: bool = False
) -> Callable[[F], F]:
    """Return a decorator that makes a `LazyKernel`. Unless `is_exact`, Numba may reorder sums for SIMD."""
    options = {} if is_exact else {"fastmath": {"reassoc", "contract", "nsz"}, "error_model": "numpy"}

    def decorate_kernel(function: F) -> F:
        return cast(F, LazyKernel(function, estimate_operations, options))

    return decorate_kernel


def compile_kernel[F: Callable[..., Any]](function: F) -> F:
    """Apply `configure_kernel` with its defaults, which suit a kernel that is linear in the size of its arrays."""
    return configure_kernel()(function)


def compile_exact_kernel[F: Callable[..., Any]](function: F) -> F:
    """Make a `LazyKernel` in which no sum is reordered, and a division by zero does not raise."""
    return cast(F, LazyKernel(function, count_array_elements, {"error_model": "numpy"}))


def count_distance_terms(x: Floats, columns: Floats, *_: object) -> int:
    """Estimate the operations of a kernel that sums a function of each distance from `x` to the stored `columns`."""
    return len(x) * (len(columns) + _OPERATIONS_PER_DISTANCE) * int(columns.shape[1])


@compile_kernel
def approximate_negative_exp(distance: float) -> float:
    """Return exp(-distance) to ten digits, for `distance` in [0, 40]. Unlike `exp`, it vectorizes."""
    reduced_argument, power = -min(distance, 40.0) / 64, 0.0
    for coefficient in _EXP_COEFFICIENTS:
        power = power * reduced_argument + coefficient
    for _ in range(6):
        power *= power
    return power


@compile_kernel
def compute_squared_distances(columns: Floats, first_row: int, sample: Floats, squared_distances: Floats) -> None:
    """Fill `squared_distances` with those from `sample` to the stored samples from `first_row` on.

    `columns` has shape (columns, stored samples).
    """
    start, size, unrolled_count = np.uint64(first_row), np.uint64(len(squared_distances)), len(sample) // 4 * 4
    for i in range(size):
        squared_distances[i] = 0
    for c in range(0, unrolled_count, 4):
        value_0, value_1, value_2, value_3 = sample[c], sample[c + 1], sample[c + 2], sample[c + 3]
        for i in range(size):
            index = start + np.uint64(i)  # Unsigned: avoids Numba's negative-index check.
            squared_distances[i] += (
                (columns[c, index] - value_0) ** 2
                + (columns[c + 1, index] - value_1) ** 2
                + (columns[c + 2, index] - value_2) ** 2
                + (columns[c + 3, index] - value_3) ** 2
            )
    for c in range(unrolled_count, len(sample)):
        value_0 = sample[c]
        for i in range(size):
            squared_distances[i] += (columns[c, start + np.uint64(i)] - value_0) ** 2
