"""NumPy array type aliases, and fast helpers for sorted arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Floats = NDArray[np.float64]
Ints = NDArray[np.signedinteger[Any]]
Bools = NDArray[np.bool_]


def find_unique_values(values: Array) -> Array:
    """Return the sorted unique elements of `values`.

    Equivalent to `np.unique`, whose hash table is slower and holds the GIL throughout.
    """
    sorted_values = np.sort(values, axis=None)
    return sorted_values[find_run_starts(sorted_values)]


def find_run_starts(keys: Array) -> Ints:
    """Return the index at which each run of consecutive equal `keys` starts."""
    is_run_start = np.ones(len(keys), dtype=bool)
    np.not_equal(keys[1:], keys[:-1], out=is_run_start[1:])
    return np.flatnonzero(is_run_start)


def compute_run_lengths(starts: Ints, total_length: int) -> Ints:
    """Return the length of each run that begins at `starts`, in `total_length` elements."""
    return np.diff(starts, append=total_length)


def find_true_ranges(mask: Bools) -> Ints:
    """Return the start and the exclusive stop of each run of True in `mask`, with shape (runs, 2)."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)
