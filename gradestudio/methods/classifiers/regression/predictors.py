"""Predictors that convert the output of a regression ensemble to grade probabilities."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.core.preprocessing import MAX_MAGNITUDE
from gradestudio.methods.classifiers.core.scorer import require_bounded_array
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.core.softmax import compute_softmax
from gradestudio.methods.classifiers.regression.ensemble import RegressionEnsemble
from gradestudio.methods.dataset import check_finite_features
from gradestudio.methods.score_scale import ScoreScale, ValuePrediction, compute_bin_probabilities


@dataclass(frozen=True, eq=False)
class RegressionPredictor(Predictor):
    """The base class of fitted score models."""

    ensemble: RegressionEnsemble

    @property
    def block_rows(self) -> int:
        return min(super().block_rows, self.ensemble.block_rows)

    @cached_property
    def required_feature_count(self) -> int:
        sources = [member.encoder.preprocessor.sources for member in self.ensemble.members]
        return len(np.unique(np.concatenate(sources)))

    @property
    def model_weights(self) -> dict[str, float]:
        return self.ensemble.get_model_weights()

    @property
    def output_count(self) -> int:
        return 1

    @abstractmethod
    def compute_probabilities(self, outputs: Floats) -> Floats:
        """Return the grade probabilities for the ensemble's `outputs`."""

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        return self.compute_probabilities(self.ensemble.compute_outputs(x))

    def predict_outputs(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> Floats:
        """Return the ensemble's outputs for `x`, shape (samples, `output_count`)."""
        x = self._validate_input(x)
        outputs, block_rows = np.empty((len(x), self.output_count)), self.block_rows
        for start in range(0, len(x), block_rows):
            context.raise_if_cancelled()
            rows = slice(start, start + block_rows)
            check_finite_features(x[rows])
            outputs[rows] = self.ensemble.compute_outputs(x[rows])
        return outputs

    def validate(self) -> None:
        super().validate()
        require_valid("ensemble", isinstance(self.ensemble, RegressionEnsemble))
        self.ensemble.require_dimensions(self.n_features, self.output_count)

    def _insert_untrained_grades(self, trained_probabilities: Floats) -> Floats:
        probabilities = np.zeros((len(trained_probabilities), self.n_grades))
        probabilities[:, self.grade_counts > 0] = trained_probabilities
        return probabilities


@dataclass(frozen=True, eq=False)
class ScorePredictor(RegressionPredictor):
    """Predicts a score. The edges of `scale` only convert it to grades, so they can change without a new fit."""

    kind = "score-regression"

    half_width: float
    """Half the width of the 95% prediction interval."""
    scale: ScoreScale
    score_quantiles: Floats
    """Evenly spaced quantiles of the training scores, from which `grade_counts` is computed for any scale."""

    def compute_probabilities(self, outputs: Floats) -> Floats:
        return self.scale.compute_probabilities(_build_interval(outputs[:, 0], self.half_width))

    def predict_values(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> ValuePrediction:
        return _build_interval(self.predict_outputs(x, context)[:, 0], self.half_width)

    def with_score_scale(self, scale: ScoreScale) -> Self:
        return replace(self, grade_counts=count_grades(scale, self.score_quantiles), scale=scale)

    def validate(self) -> None:
        super().validate()
        _require_positive("half_width", self.half_width)
        require_valid("scale", isinstance(self.scale, ScoreScale) and self.scale.n_grades == self.n_grades)
        require_bounded_array("scale.edges", self.scale.edges, None)
        require_valid("grade_counts", self.grade_counts.all())
        require_bounded_array("score_quantiles", self.score_quantiles, None)


@dataclass(frozen=True, eq=False)
class RankPredictor(RegressionPredictor):
    """Predicts ordered grades through a cumulative logit link. Its value is the expected rank; the best grade has 1."""

    kind = "rank-regression"

    slope: float
    thresholds: Floats
    """Ascending; one fewer than the trained grades."""
    half_width: float

    def compute_probabilities(self, outputs: Floats) -> Floats:
        return self._insert_untrained_grades(compute_bin_probabilities(self.thresholds - self.slope * outputs))

    def compute_ranks(self, outputs: Floats) -> Floats:
        return self.compute_probabilities(outputs) @ np.arange(1.0, self.n_grades + 1)

    def predict_values(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> ValuePrediction:
        return _build_interval(self.compute_ranks(self.predict_outputs(x, context)), self.half_width)

    def validate(self) -> None:
        super().validate()
        require_valid("slope", type(self.slope) is float and abs(self.slope) <= MAX_MAGNITUDE)
        require_bounded_array("thresholds", self.thresholds, len(self.precedence) - 1)
        require_valid("thresholds", (np.diff(self.thresholds) >= 0).all())
        _require_positive("half_width", self.half_width)


@dataclass(frozen=True, eq=False)
class IndicatorPredictor(RegressionPredictor):
    """Discriminant analysis: the softmax of a regression on the indicators of the trained grades."""

    kind = "indicator-regression"

    inverse_temperature: float

    @property
    def output_count(self) -> int:
        return len(self.precedence)

    def compute_probabilities(self, outputs: Floats) -> Floats:
        return self._insert_untrained_grades(compute_softmax(self.inverse_temperature * outputs.T).T)

    def validate(self) -> None:
        super().validate()
        _require_positive("inverse_temperature", self.inverse_temperature)


def count_grades(scale: ScoreScale, scores: Floats) -> Ints:
    """Return the number of `scores` in each grade, but at least 1: a score can fall in a grade without samples."""
    return np.maximum(np.bincount(scale.assign_grades(scores), minlength=scale.n_grades), 1).astype(np.int64)


def _build_interval(values: Floats, half_width: float) -> ValuePrediction:
    return ValuePrediction(values, values - half_width, values + half_width)


def _require_positive(field_name: str, value: object) -> None:
    require_valid(field_name, type(value) is float and 0 < value <= MAX_MAGNITUDE)
