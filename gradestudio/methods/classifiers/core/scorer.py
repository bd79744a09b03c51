"""Scorers, which map preprocessed columns to scores, and the predictor that wraps one.

A classifier's `fit_scorer` turns a preprocessed training set into a `Scorer`. The standalone classifier, one-versus-one
and `auto` all use that function.
"""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core import single_sample
from gradestudio.methods.classifiers.core.jit import compile_kernel
from gradestudio.methods.classifiers.core.predictor import Prediction
from gradestudio.methods.classifiers.core.preprocessing import (
    MAX_MAGNITUDE,
    PreprocessingPredictor,
    Preprocessor,
    Scaling,
    fit_standard_scaling,
)
from gradestudio.methods.classifiers.core.serialization import Serializable, require_array, require_valid
from gradestudio.methods.dataset import TrainingSet

# Without clipping, one mistyped value would dominate every sum that includes it.
_MAX_STANDARD_DEVIATIONS = 20.0
_BLOCK_ROWS = 2**16


@dataclass(frozen=True, eq=False)
class Scorer(Serializable):
    """A fitted function from preprocessed columns to scores."""

    @property
    def operations_per_sample(self) -> int:
        """Approximate operations per sample, if that is far more than the column count."""
        return 1

    @property
    def values_per_sample(self) -> int:
        """Intermediate values held per sample, if that is more than the grade count."""
        return 1

    @property
    def block_rows(self) -> int:
        """The block size, limited by memory use and by the interval between cancellation checks."""
        return max(1, min(2**21 // self.values_per_sample, max(16, 2**29 // self.operations_per_sample)))

    @abstractmethod
    def compute_scores(self, columns: Floats) -> Floats:
        """Return finite scores, shape (samples, outputs), in C order. Grade scores act as logits."""

    def score_in_blocks(self, columns: Floats, context: TaskContext) -> Floats:
        blocks, block_rows = [], self.block_rows
        for start in range(0, len(columns), block_rows):
            context.raise_if_cancelled()
            blocks.append(self.compute_scores(columns[start : start + block_rows]))
        return np.concatenate(blocks)

    @abstractmethod
    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        """Raise `ModelError` unless the scorer maps `n_columns` inputs to `n_outputs` outputs."""

    def get_model_weights(self) -> dict[str, float]:
        """Return the weight of each model name in a blend; empty for other scorers."""
        return {}


type ScorerLearner = Callable[[TrainingSet, TaskContext], Scorer]
"""Fits a scorer to `PreprocessedData.data`, or to a subset of it that contains every grade."""


@dataclass(frozen=True, eq=False)
class PreprocessedData:
    """A training set before (`source`) and after (`data`) preprocessing."""

    source: TrainingSet
    preprocessor: Preprocessor
    clip_limit: float
    data: TrainingSet
    """Imputed columns in canonical order, with the grades that have samples renumbered from 0."""

    @classmethod
    def from_data(cls, source: TrainingSet, scaling: Scaling, context: TaskContext, sort: bool = True) -> Self:
        preprocessor = Preprocessor.fit(source, scaling, context)
        clip_limit = _MAX_STANDARD_DEVIATIONS if scaling is fit_standard_scaling else MAX_MAGNITUDE
        order = source.order if sort else np.arange(len(source))
        x = np.empty((len(source), preprocessor.n_columns))
        for start in range(0, len(x), _BLOCK_ROWS):
            context.raise_if_cancelled()
            block = slice(start, start + _BLOCK_ROWS)
            x[block] = preprocessor.transform_clipped(source.x[order[block]], clip_limit)
        is_trained = source.grade_counts > 0
        data = replace(
            source,
            x=x,
            y=(np.cumsum(is_trained) - 1)[source.y[order]],
            weights=source.weights[order].astype(np.float64),
            n_grades=int(is_trained.sum()),
            levels=(0,) * x.shape[1],
            groups=None if source.groups is None else source.groups[order],
            blocks=(),
            scores=None,
            score_scale=None,
        )
        vars(data)["feature_ranks"] = source.feature_ranks[order]
        return cls(source, preprocessor, clip_limit, data)

    @property
    def predictor_fields(self) -> tuple[int, Ints, Preprocessor, float]:
        """The leading constructor arguments of `SoftmaxPredictor`."""
        return self.source.n_features, self.source.grade_counts, self.preprocessor, self.clip_limit


@dataclass(frozen=True, eq=False)
class SoftmaxPredictor(PreprocessingPredictor):
    """Predicts the softmax of a scorer's outputs, one per grade that had training samples."""

    kind = "scored"

    clip_limit: float = field(metadata={"stored_name": "reach"})
    """Preprocessed values are clipped to this magnitude."""
    scorer: Scorer
    inverse_temperature: float = field(metadata={"stored_name": "sharpness"})
    """The factor on the scores, fitted to calibrate the probabilities of held-out samples."""

    @property
    def block_rows(self) -> int:
        return min(super().block_rows, self.scorer.block_rows)

    @property
    def model_weights(self) -> dict[str, float]:
        return self.scorer.get_model_weights()

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        scores = self.scorer.compute_scores(single_sample.transform_rows(self.preprocessor, x, self.clip_limit))
        return compute_probabilities(scores, self.inverse_temperature, self.grade_counts)

    def predict(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> Prediction:
        x, steps = self._validate_input(x), self.preprocessor
        columns = np.empty((1, steps.n_columns))
        if len(x) != 1 or not single_sample.preprocess_sample(
            x, steps.sources, steps.medians, steps.origins, steps.spans, steps.codes, self.clip_limit, columns
        ):
            return super().predict(x, context)
        scores = self.scorer.compute_scores(columns)
        probabilities = compute_probabilities(scores, self.inverse_temperature, self.grade_counts)
        grade, confidence = np.empty(1, np.int64), np.empty(1)
        single_sample.decide_grade(probabilities, self.precedence, grade, confidence)
        return Prediction(grade, confidence)

    def validate(self) -> None:
        super().validate()
        require_valid("clip_limit", type(self.clip_limit) is float and 0 < self.clip_limit <= MAX_MAGNITUDE)
        require_valid(
            "inverse_temperature", type(self.inverse_temperature) is float and 0 < self.inverse_temperature <= 1e6
        )
        require_valid("scorer", isinstance(self.scorer, Scorer))
        self.scorer.require_dimensions(self.preprocessor.n_columns, len(self.precedence))


def require_bounded_array(field_name: str, array: Floats, *shape: int | None) -> None:
    """Require a float64 array of `shape` whose products with preprocessed columns are finite."""
    require_array(field_name, array, np.float64, *shape)
    require_valid(field_name, (np.abs(array) <= MAX_MAGNITUDE).all())


def normalize_weights(data: TrainingSet) -> Floats:
    """Return the sample weights scaled to mean 1, so that penalties do not depend on their scale."""
    weights: Floats = data.weights / data.weights.max()
    return weights / float(weights.mean())


def pad_for_sklearn(x: Array, y: Ints, weights: Floats | None, n_grades: int) -> tuple[Array, Ints, Floats | None]:
    """Return the arguments of a scikit-learn `fit`, with a zero-weight copy of each row if grades are very small.

    scikit-learn warns if there are fewer than two rows per class, which `Folds.notes` already reports.
    Zero-weight rows avoid the warning and leave the fit unchanged. A warning filter would not be thread-safe.
    """
    if len(y) >= 2 * n_grades:
        return x, y, weights
    weights = np.ones(len(y)) if weights is None else weights
    return np.vstack([x, x]), np.tile(y, 2), np.append(weights, np.zeros(len(y)))


@compile_kernel
def compute_probabilities(scores: Floats, inverse_temperature: float, grade_counts: Ints) -> Floats:
    """Return the softmax of `scores`, shape (samples, grades), with 0 for untrained grades."""
    probabilities = np.zeros((len(scores), len(grade_counts)))
    for row in range(len(scores)):
        max_score, total, output = -np.inf, 0.0, 0
        for score in scores[row]:
            max_score = max(max_score, score)
        for grade in range(len(grade_counts)):
            if grade_counts[grade]:
                probabilities[row, grade] = np.exp(inverse_temperature * (scores[row, output] - max_score))
                total += probabilities[row, grade]
                output += 1
        for grade in range(len(grade_counts)):
            probabilities[row, grade] /= total
    return probabilities
