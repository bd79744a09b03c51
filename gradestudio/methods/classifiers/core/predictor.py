"""The base class of fitted classifiers, and its serialization."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple, Protocol, runtime_checkable

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.serialization import (
    Serializable,
    require_array,
    require_valid,
    serialize_component,
)
from gradestudio.methods.dataset import check_finite_features
from gradestudio.methods.score_scale import ScoreScale, ValuePrediction

TIE_TOLERANCE = 1e-9


class Prediction(NamedTuple):
    """The predicted grade index and the confidence of each sample."""

    grades: Ints
    confidence: Floats
    """The probability of the predicted grade."""


@dataclass(frozen=True, eq=False)
class Predictor(Serializable):
    """A fitted classifier.

    A subclass adds its fields, `predict_block` and `validate`, and a `kind` that `classifiers.deserialization` lists.
    """

    n_features: int
    grade_counts: Ints
    """Training samples per grade. They break ties, and a grade with none is never predicted."""

    @property
    def n_grades(self) -> int:
        return len(self.grade_counts)

    @property
    def required_feature_count(self) -> int:
        """The number of features that must be measured to predict a sample."""
        return self.n_features

    @property
    def block_rows(self) -> int:
        """The number of samples to predict at once."""
        return max(1, min(16_384, 2**21 // max(self.n_features, self.n_grades)))

    @abstractmethod
    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        """Return the probabilities for one block of validated samples."""

    def predict_probabilities(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> Floats:
        """Return probabilities of shape (samples, grades); each row sums to 1."""
        x = self._validate_input(x)
        if len(x) == 1:  # A sorter's usual input, for which scheduling blocks would add latency.
            return np.ascontiguousarray(self._predict_checked_block(x, context), dtype=np.float64)
        result = np.empty((len(x), self.n_grades))
        self._predict_in_blocks(x, result.__setitem__, context)
        return result

    def predict(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> Prediction:
        """Return the most probable grade of each row of `x`, with its probability."""
        x = self._validate_input(x)
        if len(x) == 1:
            return self.decide_grades(self.predict_probabilities(x, context))
        result = Prediction(np.empty(len(x), dtype=np.int64), np.empty(len(x)))

        def store_block(rows: slice, probabilities: Floats) -> None:
            result.grades[rows], result.confidence[rows] = self.decide_grades(probabilities)

        self._predict_in_blocks(x, store_block, context)
        return result

    def predict_values(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> ValuePrediction | None:
        """Return the score of each row of `x` with its 95% interval; None unless this is a score model.

        A model of ordered grades without scores predicts the rank, where 1 is the best grade.
        """
        return None

    def with_score_scale(self, scale: ScoreScale) -> Predictor | None:
        """Return a predictor of the same values that grades by `scale`; None unless this was fitted on scores."""
        return None

    def decide_grades(self, probabilities: Floats) -> Prediction:
        """Return the most probable grades. Ties go to the larger grade count, then the lower index."""
        if len(probabilities) == 1 and probabilities.dtype == np.float64:  # Array overhead would dominate.
            row, grades = probabilities[0].tolist(), self.precedence.tolist()
            maximum = max(row[grade] for grade in grades)
            best_grade = next((grade for grade in grades if row[grade] >= maximum * (1 - TIE_TOLERANCE)), grades[0])
            return Prediction(np.array([best_grade]), np.array([maximum]))
        ranked_probabilities = probabilities.T[self.precedence]
        confidence = ranked_probabilities.max(axis=0)
        is_tied = ranked_probabilities >= confidence * (1 - TIE_TOLERANCE)
        return Prediction(self.precedence[is_tied.argmax(axis=0)], confidence)

    def validate(self) -> None:
        require_valid("n_features", type(self.n_features) is int and self.n_features > 0)
        require_array("grade_counts", self.grade_counts, np.int64, None)
        require_valid("grade_counts", self.grade_counts.any())
        require_valid("grade_counts", ((self.grade_counts >= 0) & (self.grade_counts < 2**31)).all())

    @cached_property
    def precedence(self) -> Ints:
        """The trained grades in tie-breaking order."""
        grades_by_size = np.argsort(-self.grade_counts, kind="stable")
        return grades_by_size[: np.count_nonzero(self.grade_counts)]

    def _validate_input(self, x: Floats) -> Floats:
        x = np.asarray(x, dtype=np.float64)
        if x.ndim != 2 or x.shape[1] != self.n_features:
            raise DataError(tr("The model needs a table with {count} features.", count=self.n_features))
        return x

    def _predict_checked_block(self, x: Floats, context: TaskContext) -> Floats:
        context.raise_if_cancelled()
        check_finite_features(x)
        return self.predict_block(x, context)

    def _predict_in_blocks(self, x: Floats, store_block: Callable[[slice, Floats], None], context: TaskContext) -> None:
        def process_block(rows: slice, context: TaskContext) -> None:
            store_block(rows, self._predict_checked_block(x[rows], context))

        block_rows = self.block_rows
        blocks = [partial(process_block, slice(start, start + block_rows)) for start in range(0, len(x), block_rows)]
        if len(blocks) == 1:
            blocks[0](context)
        else:
            # Use threads, not processes: the blocks share the model and release the GIL.
            list(replace(context, executor=None).run_tasks(blocks))


@runtime_checkable
class SupportsModelWeights(Protocol):
    """A predictor that can hold an `auto` blend."""

    @property
    def model_weights(self) -> dict[str, float]:
        """The weight of each model name in the blend; empty if there is none."""


def get_model_weights(predictor: Predictor) -> dict[str, float]:
    """Return the weight of each model name if `auto` fitted `predictor`, and otherwise an empty dict."""
    return predictor.model_weights if isinstance(predictor, SupportsModelWeights) else {}


def serialize_predictor(predictor: Predictor) -> tuple[dict[str, Any], dict[str, Array]]:
    """Return a JSON-compatible description of `predictor` and the arrays that it refers to."""
    arrays: dict[str, Array] = {}
    return serialize_component(predictor, "predictor", arrays), arrays
