"""The fitted form of `auto` when it blends classifiers with a score model."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor, get_model_weights
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.core.softmax import compute_softmax
from gradestudio.methods.classifiers.regression.predictors import RegressionPredictor, ScorePredictor
from gradestudio.methods.score_scale import ScoreScale, ValuePrediction

_RARITY_WEIGHT = 0.2
# Bounds the change of any log odds, so that only close decisions change and a distant grade keeps its probability.
_MAX_DISTANCE_PENALTY = 0.5


@dataclass(frozen=True, eq=False)
class ScoreBlendPredictor(Predictor):
    """The tempered, weighted mean of the probabilities of `classifier` and `regression`.

    On a score attribute, `regression` also supplies the values, even if its weight is 0.
    """

    kind = "score-blend"

    classifier: Predictor
    regression: RegressionPredictor
    regression_weight: float
    inverse_temperature: float
    weighs_near_misses: bool

    @property
    def block_rows(self) -> int:
        return min(self.classifier.block_rows, self.regression.block_rows)

    @property
    def required_feature_count(self) -> int:
        return max(self.classifier.required_feature_count, self.regression.required_feature_count)

    @property
    def model_weights(self) -> dict[str, float]:
        shares = (self.classifier, 1 - self.regression_weight), (self.regression, self.regression_weight)
        model_weights: dict[str, float] = {}
        for predictor, share in shares:
            for key, weight in get_model_weights(predictor).items() if share else ():
                model_weights[key] = model_weights.get(key, 0.0) + share * weight
        return model_weights

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        probabilities = (1 - self.regression_weight) * self.classifier.predict_block(x, context)
        if self.regression_weight:
            probabilities += self.regression_weight * self.regression.predict_block(x, context)
        with np.errstate(divide="ignore"):
            logits = np.log(probabilities.T)
        if self.weighs_near_misses:
            grades = self.precedence
            logits[grades] -= compute_distance_penalties(probabilities.T[grades], grades, self.grade_counts[grades])
        return compute_softmax(self.inverse_temperature * logits).T

    def predict_values(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> ValuePrediction | None:
        return self.regression.predict_values(x, context) if isinstance(self.regression, ScorePredictor) else None

    def with_score_scale(self, scale: ScoreScale) -> Predictor | None:
        """Return the score model alone, because the classifiers learned the old edges."""
        return self.regression.with_score_scale(scale)

    def validate(self) -> None:
        super().validate()
        require_valid("classifier", isinstance(self.classifier, Predictor))
        require_valid("regression", isinstance(self.regression, RegressionPredictor))
        for name, member in ("classifier", self.classifier), ("regression", self.regression):
            require_valid(name, (member.n_features, member.n_grades) == (self.n_features, self.n_grades))
            require_valid(name, self.grade_counts[member.grade_counts > 0].all())
        require_valid("weighs_near_misses", type(self.weighs_near_misses) is bool)
        require_valid("regression_weight", type(self.regression_weight) is float and 0 <= self.regression_weight <= 1)
        require_valid(
            "inverse_temperature", type(self.inverse_temperature) is float and 0 < self.inverse_temperature <= 1e6
        )


def compute_distance_penalties(probabilities: Floats, grades: Ints, counts: Ints) -> Floats:
    """Return the amount to subtract from the logs of `probabilities`, of shape (`grades`, samples).

    It is the loss of quadratic-weighted kappa: the expected squared distance from the true grade, relative to that by
    chance. That alone would favour the common middle grades, which a term in the log of their `counts` offsets.
    """
    if len(grades) < 3:  # Every miss has the same distance.
        return np.zeros(probabilities.shape)
    shares, distances = counts / counts.sum(), (grades[:, None] - grades) ** 2.0
    losses = distances @ probabilities / (shares @ distances @ shares) + _RARITY_WEIGHT * np.log(shares)[:, None]
    return np.asarray(np.minimum(losses - losses.min(axis=0), _MAX_DISTANCE_PENALTY))
