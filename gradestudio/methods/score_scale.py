"""Predicted scores with their intervals, and the edges that convert them to grade probabilities."""

from dataclasses import dataclass
from math import log
from typing import NamedTuple, Self

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.classifiers.core.serialization import Serializable, require_array, require_valid
from gradestudio.methods.score_binning import infer_score_step

INTERVAL_LEVEL = 0.95
_LOGISTIC_QUANTILE = log((1 + INTERVAL_LEVEL) / (1 - INTERVAL_LEVEL))
# Scores that span more steps than this are treated as continuous.
_MAX_DISCRETE_STEPS = 30
_TOLERANCE = 1e-9


class ValuePrediction(NamedTuple):
    """The predicted score of each sample, and the bounds of its 95% prediction interval."""

    value: Floats
    low: Floats
    high: Floats


@dataclass(frozen=True, eq=False)
class ScoreScale(Serializable):
    """The decision boundaries between grades on the score axis."""

    kind = "score-scale"

    edges: Floats
    """Non-decreasing; one fewer than the grades."""
    high_is_best: bool

    @classmethod
    def from_edges(cls, edges: tuple[float, ...], high_is_best: bool, is_left_closed: bool, scores: Floats) -> Self:
        """Return the scale with `edges`, continuity-corrected if the observed `scores` are discrete.

        With whole-number scores, "7 or more" has its boundary at 6.5. `is_left_closed` is whether a score equal to an
        edge is in the bin above it.
        """
        boundaries, scores = np.array(edges, np.float64), scores[np.isfinite(scores)]
        step, sign = infer_score_step(scores), -1 if is_left_closed else 1
        is_discrete = len(scores) > 0 and np.ptp(scores) <= _MAX_DISCRETE_STEPS * step
        if is_discrete and np.allclose(scores / step, np.rint(scores / step), 0, 1e-6):
            return cls((np.floor(boundaries / step + sign * _TOLERANCE) + 0.5) * step, high_is_best)
        return cls(boundaries + sign * _TOLERANCE * step, high_is_best)

    @property
    def n_grades(self) -> int:
        return len(self.edges) + 1

    def assign_grades(self, scores: Floats) -> Ints:
        """Return the grade index of each of `scores`."""
        bins = np.searchsorted(self.edges, scores).astype(np.int64)
        return len(self.edges) - bins if self.high_is_best else bins

    def compute_probabilities(self, prediction: ValuePrediction) -> Floats:
        """Return grade probabilities, with the grades on a new last axis.

        The error follows the logistic distribution that has the interval of `prediction`.
        """
        spread = np.maximum((prediction.high - prediction.low) / (2 * _LOGISTIC_QUANTILE), 1e-150)
        probabilities = compute_bin_probabilities((self.edges - prediction.value[..., None]) / spread[..., None])
        return probabilities[..., ::-1] if self.high_is_best else probabilities

    def validate(self) -> None:
        require_array("edges", self.edges, np.float64, None)
        require_valid("edges", len(self.edges) and (self.edges[1:] >= self.edges[:-1]).all())
        require_valid("high_is_best", type(self.high_is_best) is bool)


def compute_bin_probabilities(cumulative_logits: Floats) -> Floats:
    """Return the probability of each bin from `cumulative_logits`, which ascend along the last axis."""
    cumulative = np.empty((*cumulative_logits.shape[:-1], cumulative_logits.shape[-1] + 2))
    cumulative[..., 0], cumulative[..., 1:-1], cumulative[..., -1] = -1, np.tanh(cumulative_logits / 2), 1
    return np.asarray(np.maximum(cumulative[..., 1:] - cumulative[..., :-1], 0) / 2)
