"""Slope-and-bias correction: a straight line from a model's values on another instrument to reference values."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor, get_model_weights
from gradestudio.methods.classifiers.core.serialization import Serializable, require_valid
from gradestudio.methods.score_scale import INTERVAL_LEVEL, ScoreScale, ValuePrediction


@dataclass(frozen=True, eq=False)
class SlopeBiasLine(Serializable):
    """The least-squares line of the standards' reference values on their predicted values."""

    kind = "slope-bias-line"

    slope: float
    bias: float
    standard_count: int
    predicted_mean: float
    predicted_squares: float
    """The sum of squared deviations of the standards' predicted values from `predicted_mean`."""
    standard_error: float
    """The residual standard deviation, with `standard_count - 2` degrees of freedom."""
    t_quantile: float

    @classmethod
    def fit(cls, predicted: Floats, reference: Floats) -> Self:
        """Fit to at least three standards whose `predicted` values vary."""
        from scipy.special import stdtrit

        deviations, degrees_of_freedom = predicted - predicted.mean(), len(predicted) - 2
        slope = float(deviations @ reference / (deviations @ deviations))
        residuals = reference - reference.mean() - slope * deviations
        return cls(
            slope=slope,
            bias=float(reference.mean() - slope * predicted.mean()),
            standard_count=len(predicted),
            predicted_mean=float(predicted.mean()),
            predicted_squares=float(deviations @ deviations),
            standard_error=float(np.sqrt(residuals @ residuals / degrees_of_freedom)),
            t_quantile=float(stdtrit(degrees_of_freedom, (1 + INTERVAL_LEVEL) / 2)),
        )

    def correct_values(self, prediction: ValuePrediction) -> ValuePrediction:
        """Return the corrected values with the line's prediction intervals.

        A few standards can lie on a line by chance, so the model's own half width is a floor of the error term.
        """
        leverages = 1 / self.standard_count + (prediction.value - self.predicted_mean) ** 2 / self.predicted_squares
        own_half_widths = abs(self.slope) * (prediction.high - prediction.low) / 2
        half_widths = np.maximum(self.t_quantile * self.standard_error, own_half_widths) * np.sqrt(1 + leverages)
        values = self.slope * prediction.value + self.bias
        return ValuePrediction(values, values - half_widths, values + half_widths)

    def validate(self) -> None:
        for name in "slope", "bias", "predicted_mean", "predicted_squares", "standard_error", "t_quantile":
            require_valid(name, type(getattr(self, name)) is float)
        require_valid("standard_count", type(self.standard_count) is int and self.standard_count > 2)
        require_valid("predicted_squares", self.predicted_squares > 0)


@dataclass(frozen=True, eq=False)
class CorrectedPredictor(Predictor):
    """A score model whose values pass through `line` before `scale` grades them."""

    kind = "slope-and-bias"

    predictor: Predictor
    line: SlopeBiasLine
    scale: ScoreScale

    @property
    def model_weights(self) -> dict[str, float]:
        return get_model_weights(self.predictor)

    def predict_values(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> ValuePrediction:
        prediction = self.predictor.predict_values(x, context)
        assert prediction is not None, f"{type(self.predictor).__name__} predicts no values"
        return self.line.correct_values(prediction)

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        return self.scale.compute_probabilities(self.predict_values(x, context))

    def with_score_scale(self, scale: ScoreScale) -> Predictor | None:
        predictor = self.predictor.with_score_scale(scale)
        return predictor and replace(self, grade_counts=predictor.grade_counts, predictor=predictor, scale=scale)

    def validate(self) -> None:
        super().validate()
        require_valid("line", isinstance(self.line, SlopeBiasLine))
        require_valid("scale", isinstance(self.scale, ScoreScale) and self.scale.n_grades == self.n_grades)
        require_valid(
            "predictor", isinstance(self.predictor, Predictor) and self.predictor.n_features == self.n_features
        )
        require_valid("predictor", self.predictor.with_score_scale(self.scale) is not None, "is not a score model")
