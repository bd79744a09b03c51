"""Nearest-centroid classification, optionally with distances scaled by each grade's spread."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.preprocessing import (
    MAX_MAGNITUDE,
    SCALINGS,
    PreprocessingPredictor,
    Preprocessor,
)
from gradestudio.methods.classifiers.core.serialization import require_array, require_valid
from gradestudio.methods.dataset import TrainingSet

DISTANCE_RULES = ("spread", "centroid", "rms")
_MIN_SPREAD = 1e-12
# Added to every squared score, so a sample on two centroids ties instead of dividing by zero.
_MIN_SQUARED_SCORE = 1e-20


class GradeMoments(NamedTuple):
    """Means and variances, shape (grades, preprocessed columns); zero for a grade with no samples."""

    means: Floats
    variances: Floats

    @classmethod
    def from_data(
        cls, data: TrainingSet, preprocessor: Preprocessor, context: TaskContext = DEFAULT_CONTEXT
    ) -> GradeMoments:
        means, variances = np.zeros((2, data.n_grades, preprocessor.n_columns))
        grades = data.y[data.order]
        for grade in np.flatnonzero(data.grade_counts):
            context.raise_if_cancelled()
            columns = preprocessor.transform_clipped(data.x[data.order[grades == grade]])
            # Centring on one member makes the variance of equal values exactly zero.
            origin = columns[0].copy()
            columns -= origin
            shift = columns.mean(axis=0)
            columns -= shift
            means[grade] = origin + shift
            variances[grade] = np.einsum("sc,sc->c", columns, columns) / len(columns)
        return cls(means, variances)


def compute_gain_and_offset(rule: str, scatter: Floats) -> tuple[Floats, Floats]:
    """Return the gain and offset that convert a squared distance to the squared score of `rule`.

    The last axis of `scatter` holds the total variance of each grade.
    """
    spreads = np.sqrt(scatter)
    has_spread = spreads > _MIN_SPREAD
    count = has_spread.sum(axis=-1, keepdims=True)
    mean_spread = (spreads * has_spread).sum(axis=-1, keepdims=True) / np.maximum(count, 1)
    squares = np.where(has_spread, spreads, np.where(count > 0, mean_spread, 1.0)) ** 2
    gain = 1 / squares if rule == "spread" else np.ones_like(squares)
    return gain, (squares if rule == "rms" else np.zeros_like(squares)) + _MIN_SQUARED_SCORE


@dataclass(frozen=True, eq=False)
class NearestCentroidPredictor(PreprocessingPredictor):
    kind = "nearest-spread"

    means: Floats
    scatter: Floats
    """The total variance (squared spread) of each grade."""
    rule: str
    reliability: float
    """The accuracy on the training samples, which is optimistic."""

    def compute_scores(self, x: Floats) -> Floats:
        """Return distances, shape (samples, grades); infinite for a grade with no samples."""
        columns = self.preprocessor.transform_clipped(x)
        gain, offset = self._gain_and_offset
        squares = np.full((self.n_grades, len(x)), np.inf)
        for grade in np.flatnonzero(self.grade_counts):
            differences = columns - self.means[grade]
            squares[grade] = np.einsum("sc,sc->s", differences, differences) * gain[grade] + offset[grade]
        return np.asarray(np.sqrt(squares.T))

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        similarities = self.compute_scores(x) ** -2
        return np.asarray(similarities / similarities.sum(axis=1, keepdims=True))

    def validate(self) -> None:
        super().validate()
        require_array("means", self.means, np.float64, self.n_grades, self.preprocessor.n_columns)
        require_array("scatter", self.scatter, np.float64, self.n_grades)
        require_valid("means", (np.abs(self.means) <= 2 * MAX_MAGNITUDE).all())
        require_valid("scatter", ((self.scatter >= 0) & (self.scatter < MAX_MAGNITUDE**2.2)).all())
        require_valid("rule", self.rule in DISTANCE_RULES)
        require_valid("reliability", type(self.reliability) is float)

    @cached_property
    def _gain_and_offset(self) -> tuple[Floats, Floats]:
        return compute_gain_and_offset(self.rule, self.scatter)


def fit_predictor(
    data: TrainingSet, seed: int, context: TaskContext, rule: str, scaling: str
) -> NearestCentroidPredictor:
    context.report_progress(0)
    preprocessor = Preprocessor.fit(data, SCALINGS[scaling], context)
    means, variances = GradeMoments.from_data(data, preprocessor, context)
    model = NearestCentroidPredictor(
        data.n_features, data.grade_counts, preprocessor, means, variances.sum(axis=1), rule, 0.0
    )
    predicted = model.predict(data.x, context.create_subtask(0.5, 1)).grades
    return replace(model, reliability=float(np.mean(predicted == data.y)))
