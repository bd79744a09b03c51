"""k-nearest neighbours ranked by attraction: sample weight divided by squared distance."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.predictor import TIE_TOLERANCE
from gradestudio.methods.classifiers.core.preprocessing import SCALINGS, PreprocessingPredictor, Preprocessor
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.neighbours.search import NearestNeighbours, NeighbourSamples
from gradestudio.methods.dataset import TrainingSet

# Subtracted from a grade that ties on votes but has less attraction, to break the tie.
_TIE_PENALTY = 0.01
_MAX_BLOCK_PAIRS = 2**26  # Cancellation is checked between blocks.


@dataclass(frozen=True, eq=False)
class GravityKnnPredictor(PreprocessingPredictor):
    kind = "gravity-knn"

    neighbours: NeighbourSamples
    k: int

    @property
    def block_rows(self) -> int:
        return min(super().block_rows, 1024, max(16, _MAX_BLOCK_PAIRS // len(self.neighbours.grades)))

    def find_neighbours(self, x: Floats) -> NearestNeighbours:
        """Return the `k` training samples with the largest attraction for each row of `x`."""
        return self.neighbours.weighted_tree.find_nearest(self.preprocessor.transform_clipped(x), self.k)

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        rows, distances = self.find_neighbours(x)
        votes = count_neighbour_votes(self.neighbours.grades[rows], distances, self.n_grades)
        return np.asarray(votes / votes.sum(axis=1, keepdims=True))

    def validate(self) -> None:
        super().validate()
        require_valid("neighbours", isinstance(self.neighbours, NeighbourSamples))
        require_valid("k", type(self.k) is int and self.k > 0)
        self.neighbours.require_compatible(self.preprocessor, self.grade_counts)


def count_neighbour_votes(grades: Ints, distances: Floats, n_grades: int) -> Floats:
    """Return votes, shape (samples, grades), from neighbours of shape (samples, k).

    Attraction only breaks ties between equal counts.
    """
    n_samples = len(grades)
    cells = (grades * n_samples + np.arange(n_samples)[:, None]).ravel()
    votes = np.bincount(cells, minlength=n_grades * n_samples).reshape(n_grades, n_samples)
    attraction = np.bincount(cells, 1 / distances.ravel(), n_grades * n_samples).reshape(n_grades, n_samples)
    has_max_votes = votes == votes.max(axis=0)
    attraction *= has_max_votes
    loses_tie = has_max_votes & (attraction < attraction.max(axis=0) * (1 - TIE_TOLERANCE))
    return np.asarray((votes - _TIE_PENALTY * loses_tie).T)


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, k: int, scaling: str) -> GravityKnnPredictor:
    context.report_progress(0)
    preprocessor = Preprocessor.fit(data, SCALINGS[scaling], context)
    neighbours = NeighbourSamples.from_data(data, preprocessor)
    return GravityKnnPredictor(data.n_features, data.grade_counts, preprocessor, neighbours, k)
