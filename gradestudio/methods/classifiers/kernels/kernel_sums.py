"""Sums of Gaussian kernels: the SVM decision values of all grade pairs in one pass."""

from dataclasses import dataclass, replace

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.classifiers.core.jit import (
    TILE_SIZE,
    approximate_negative_exp,
    compute_squared_distances,
    configure_kernel,
    count_distance_terms,
)
from gradestudio.methods.classifiers.core.scorer import Scorer, require_bounded_array
from gradestudio.methods.classifiers.core.serialization import require_array, require_valid


@dataclass(frozen=True, eq=False)
class KernelScorer(Scorer):
    """A scorer that stores training samples, grouped by grade."""

    columns: Floats
    """Shape (columns, samples)."""
    starts: Ints
    """The index of the first sample of each grade, followed by the sample count."""

    @property
    def operations_per_sample(self) -> int:
        return int(self.columns.size)

    @property
    def n_grades(self) -> int:
        return len(self.starts) - 1

    def validate(self) -> None:
        require_bounded_array("columns", self.columns, None, None)
        require_array("starts", self.starts, np.int64, None)
        require_valid("starts", self.n_grades > 1)
        require_valid("columns", self.columns.size)
        require_valid("starts", self.starts[0] == 0 and self.starts[-1] == self.columns.shape[1])
        require_valid("starts", (self.starts[1:] >= self.starts[:-1]).all())


@dataclass(frozen=True, eq=False)
class PairwiseKernelSums(KernelScorer):
    """One output per grade pair (0, 1), (0, 2), ..., positive in favour of the first grade."""

    kind = "kernel-sums"

    coefficients: Floats
    """Shape (grades - 1, samples): each sample's dual coefficient against each other grade."""
    intercepts: Floats
    gamma: float

    @property
    def values_per_sample(self) -> int:
        return len(self.intercepts)

    def compute_scores(self, columns: Floats) -> Floats:
        return _compute_decision_values(
            columns, self.columns, self.starts, self.coefficients, self.intercepts, self.gamma
        )

    def rescale_outputs(self, slopes: Floats, offsets: Floats) -> PairwiseKernelSums:
        """Return a copy whose outputs are multiplied by `slopes` and shifted by `offsets`."""
        first, second = np.triu_indices(self.n_grades, 1)
        factors = np.empty((self.n_grades - 1, self.n_grades))
        factors[second - 1, first] = factors[first, second] = slopes
        coefficients = self.coefficients * factors.repeat(np.diff(self.starts), axis=1)
        return replace(self, coefficients=coefficients, intercepts=self.intercepts * slopes + offsets)

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        require_valid("columns", len(self.columns) == n_columns)
        require_valid("intercepts", len(self.intercepts) == n_outputs)

    def validate(self) -> None:
        super().validate()
        require_bounded_array("coefficients", self.coefficients, self.n_grades - 1, self.columns.shape[1])
        require_bounded_array("intercepts", self.intercepts, self.n_grades * (self.n_grades - 1) // 2)
        require_valid("gamma", type(self.gamma) is float and 0 < self.gamma < np.inf)


@configure_kernel(count_distance_terms)
def _compute_decision_values(
    x: Floats, columns: Floats, starts: Ints, coefficients: Floats, intercepts: Floats, gamma: float
) -> Floats:
    n_grades = len(starts) - 1
    decisions, buffer = np.zeros((len(x), len(intercepts))), np.empty(TILE_SIZE)
    for grade in range(n_grades):
        for first in range(starts[grade], starts[grade + 1], TILE_SIZE):
            kernels = buffer[: min(TILE_SIZE, starts[grade + 1] - first)]
            for row in range(len(x)):
                compute_squared_distances(columns, first, x[row], kernels)
                for i in range(len(kernels)):
                    kernels[i] = approximate_negative_exp(gamma * kernels[i])
                for other in range(n_grades - 1):
                    total = 0.0
                    for i in range(len(kernels)):
                        total += coefficients[other, np.uint64(first + i)] * kernels[i]
                    low, high = (other, grade) if other < grade else (grade, other + 1)
                    decisions[row, low * (2 * n_grades - low - 3) // 2 + high - 1] += total
    for row in range(len(x)):
        for pair in range(len(intercepts)):
            decisions[row, pair] += intercepts[pair]
    return decisions
