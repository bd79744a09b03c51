"""The method of potential functions: each training sample adds a potential for its grade."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.calibration import fit_calibrated
from gradestudio.methods.classifiers.core.jit import (
    TILE_SIZE,
    compile_kernel,
    compute_squared_distances,
    configure_kernel,
    count_distance_terms,
)
from gradestudio.methods.classifiers.core.predictor import TIE_TOLERANCE
from gradestudio.methods.classifiers.core.preprocessing import MAX_MAGNITUDE, SCALINGS
from gradestudio.methods.classifiers.core.scorer import PreprocessedData, SoftmaxPredictor, require_bounded_array
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.kernels.kernel_sums import KernelScorer
from gradestudio.methods.dataset import TrainingSet

_MAX_PASSES = 20
_MAX_BATCH_PRODUCTS = 2**28  # Cancellation is checked between batches.


@dataclass(frozen=True, eq=False)
class PotentialScorer(KernelScorer):
    """The potential of a sample at squared distance d² is charge / (1 + falloff * d²)."""

    kind = "potentials"

    charges: Floats
    falloffs: Floats
    """α divided by the weight of each sample."""

    def sum_potentials(self, columns: Floats) -> Floats:
        return _sum_potentials(columns, self.columns, self.starts, self.charges, self.falloffs)

    def compute_scores(self, columns: Floats) -> Floats:
        return np.log(self.sum_potentials(columns) + 1e-300)

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        require_valid("columns", len(self.columns) == n_columns)
        require_valid("starts", self.n_grades == n_outputs)

    def validate(self) -> None:
        super().validate()
        for name, array in ("charges", self.charges), ("falloffs", self.falloffs):
            require_bounded_array(name, array, self.columns.shape[1])
            require_valid(name, (array > 0).all())


def fit_scorer(data: TrainingSet, context: TaskContext, charges: str, narrowness: float) -> PotentialScorer:
    """Fit with α = `narrowness` / the mean squared distance of the samples from their mean."""
    scatter = np.maximum(data.x.var(axis=0).sum() * np.minimum(data.weights, MAX_MAGNITUDE), 1e-300)
    falloffs = np.clip(narrowness / scatter, 1e-300, MAX_MAGNITUDE)
    sample_charges = np.ones(len(data)) if charges == "plain" else _fit_charges(data, falloffs, context)
    rows = np.flatnonzero(sample_charges)
    rows = rows[np.argsort(data.y[rows], kind="stable")]
    starts = np.searchsorted(data.y[rows], np.arange(data.n_grades + 1))
    return PotentialScorer(np.ascontiguousarray(data.x[rows].T), starts, sample_charges[rows], falloffs[rows])


def fit_predictor(
    data: TrainingSet, seed: int, context: TaskContext, charges: str, narrowness: float, scaling: str
) -> SoftmaxPredictor:
    prepared = PreprocessedData.from_data(data, SCALINGS[scaling], context, sort=charges == "plain")
    return fit_calibrated(prepared, partial(fit_scorer, charges=charges, narrowness=narrowness), seed, context)


def _fit_charges(data: TrainingSet, falloffs: Floats, context: TaskContext) -> Floats:
    """Pass over the samples in row order, incrementing the charge of each misclassified one."""
    n_samples, columns = len(data), np.ascontiguousarray(data.x.T)
    charges, sums = np.zeros(n_samples), np.zeros((data.n_grades, n_samples))
    batch_size = max(1, _MAX_BATCH_PRODUCTS // columns.size)
    for pass_index in range(_MAX_PASSES):
        previous_total = charges.sum()
        for start in range(0, n_samples, batch_size):
            context.report_progress((pass_index + start / n_samples) / _MAX_PASSES)
            stop = min(start + batch_size, n_samples)
            _update_charges(data.x, columns, data.y, falloffs, start, stop, charges, sums)
        if charges.sum() == previous_total:
            break
    return charges


@compile_kernel
def _update_charges(
    x: Floats, columns: Floats, grades: Ints, falloffs: Floats, start: int, stop: int, charges: Floats, sums: Floats
) -> None:
    """Process rows `start:stop`, updating `sums`: each grade's potential at each sample."""
    squared_distances = np.empty(len(x))
    for row in range(start, stop):
        true_grade, max_other_sum = grades[row], 0.0
        for grade in range(len(sums)):
            max_other_sum = max(max_other_sum, 0.0 if grade == true_grade else sums[grade, row])
        if max_other_sum >= sums[true_grade, row] * (1 - TIE_TOLERANCE):
            charges[row] += 1
            compute_squared_distances(columns, 0, x[row], squared_distances)
            for i in range(len(x)):
                sums[true_grade, i] += 1 / (1 + falloffs[row] * squared_distances[i])


@configure_kernel(count_distance_terms)
def _sum_potentials(x: Floats, columns: Floats, starts: Ints, charges: Floats, falloffs: Floats) -> Floats:
    sums, buffer = np.zeros((len(x), len(starts) - 1)), np.empty(TILE_SIZE)
    for grade in range(len(starts) - 1):
        for start in range(starts[grade], starts[grade + 1], TILE_SIZE):
            squared_distances = buffer[: min(TILE_SIZE, starts[grade + 1] - start)]
            for row in range(len(x)):
                compute_squared_distances(columns, start, x[row], squared_distances)
                total = 0.0
                for i in range(len(squared_distances)):
                    index = np.uint64(start + i)
                    total += charges[index] / (1 + falloffs[index] * squared_distances[i])
                sums[row, grade] += total
    return sums
