"""Sufficient statistics of one attribute's scores, by sample and expert."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Floats, Ints

_RELATIVE_TOLERANCE = 1e-20


def divide_or_nan(numerator: ArrayLike, denominator: ArrayLike) -> Floats:
    """Return `numerator / denominator`, with NaN where `denominator` is not positive."""
    quotient: Floats = np.divide(numerator, np.where(np.greater(denominator, 0), denominator, np.nan))
    return quotient


@dataclass(frozen=True, eq=False)
class ScoreCells:
    """Arrays of shape (samples, experts). An empty cell is 0 in all of them."""

    counts: Floats
    means: Floats
    squares: Floats
    """The sum of squared deviations of a cell's replicates from their mean."""

    @classmethod
    def from_scores(cls, samples: Ints, experts: Ints, scores: Floats, shape: tuple[int, int]) -> ScoreCells:
        """Aggregate the finite `scores`, whose sample and expert indices are in parallel arrays."""
        cell_indices, size = np.ravel_multi_index((samples, experts), shape), shape[0] * shape[1]
        counts = np.bincount(cell_indices, minlength=size).astype(float)
        means = np.bincount(cell_indices, scores, size) / np.maximum(counts, 1)
        squares = np.bincount(cell_indices, (scores - means[cell_indices]) ** 2, size)
        return cls(counts.reshape(shape), means.reshape(shape), squares.reshape(shape))

    @cached_property
    def observed_means(self) -> Floats:
        """`means`, with NaN for an empty cell."""
        return np.where(self.counts > 0, self.means, np.nan)

    @cached_property
    def _tolerance(self) -> float:
        return _RELATIVE_TOLERANCE * float((self.counts * self.means**2).sum())

    def sum_squares(self, deviations: Floats, axis: int | None = None) -> Floats:
        """Return the sum of the squared `deviations` of the cells, weighted by `counts`. NaN is skipped."""
        return self.clear_rounding_error(np.nansum(self.counts * deviations**2, axis=axis))

    def clear_rounding_error(self, sums_of_squares: ArrayLike) -> Floats:
        """Return `sums_of_squares` with rounding errors set to 0, so that constant scores give no F ratio."""
        return np.where(np.greater(sums_of_squares, self._tolerance), sums_of_squares, 0.0)

    def average_cells(self, values: Floats, axis: int) -> Floats:
        """Return the mean of `values` along `axis`, weighted by `counts`; NaN without scores."""
        return divide_or_nan(np.nansum(self.counts * values, axis=axis), self.counts.sum(axis=axis))
