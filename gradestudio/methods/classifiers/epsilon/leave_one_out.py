"""Leave-one-out scores that are updated incrementally when the ε of one feature changes."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.methods.classifiers.core.predictor import TIE_TOLERANCE
from gradestudio.methods.classifiers.epsilon.references import ReferenceIndex, ReferenceVotes, sort_values
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.dataset import TrainingSet


class SortedFeature:
    """The samples sorted by one numeric feature, so that recounting its votes needs no sort."""

    def __init__(self, references: ReferenceIndex, index: int, sorted_values: Floats, grades: Ints) -> None:
        self.references, self.index, self.sorted_values = references, index, sorted_values
        self._has_value = np.isfinite(sorted_values)
        self._own_grade_mask = grades == np.arange(references.sizes.shape[1])[:, None]
        self._self_votes = self._own_grade_mask & self._has_value

    def count_votes(self, epsilon: Floats) -> ReferenceVotes:
        """Return the leave-one-out votes for `epsilon`, which has one value per grade."""
        votes = np.empty(self._own_grade_mask.shape, dtype=np.int32)
        for grade, radius in enumerate(self.references.compute_radii(epsilon, self.index)):
            counts = self.references.count_grade_votes(self.index, grade, radius, self.sorted_values)
            np.subtract(counts, self._self_votes[grade], out=votes[grade])
        sizes = self.references.sizes[self.index]
        return ReferenceVotes(votes[None], self._has_value[None], sizes[None], self._own_grade_mask)


@dataclass(frozen=True, eq=False)
class LeaveOneOutScores(ABC):
    """Leave-one-out state of a model. Each ε-voting variant defines its `totals` in a subclass."""

    model: EpsilonPredictor
    x: Floats
    rows: Ints
    """The row of `x` for each entry of the arrays below."""
    grades: Ints
    weights: Floats
    totals: Array
    """The sum of the active features' contributions. The last axis is the samples."""

    @classmethod
    def from_sample(cls, model: EpsilonPredictor, sample: TrainingSet, totals: Array, *extra_fields: Array) -> Self:
        return cls(model, sample.x, np.arange(len(sample)), sample.y, sample.weights, totals, *extra_fields)

    @abstractmethod
    def compute_contribution(self, feature: SortedFeature, epsilon: Floats) -> Array:
        """Return the contribution of `feature` to `totals` at `epsilon`."""

    @abstractmethod
    def compute_scores(self, totals: Array) -> Floats:
        """Convert `totals` to scores of shape (grades, samples)."""

    def compute_tie_threshold(self, best_scores: Floats) -> Floats:
        """Return the lowest scores that tie with `best_scores`."""
        return best_scores * (1 - TIE_TOLERANCE)

    def compute_loss(self, scores: Floats) -> float:
        """Return the objective that tuning minimizes: by default, the weighted error count."""
        return float(self.weights[self.decide_grades(scores) != self.grades].sum())

    def reorder_samples(self, order: Ints) -> Self:
        return replace(
            self,
            rows=self.rows[order],
            grades=self.grades[order],
            weights=self.weights[order],
            totals=self.totals.take(order, axis=-1),
        )

    def decide_grades(self, scores: Floats) -> Ints:
        """Return the grades of `Predictor.decide_grades`, several times faster without branches."""
        tie_threshold, candidates = self.compute_tie_threshold(scores.max(axis=0)), self.model.precedence[::-1]
        index_type = np.min_scalar_type(len(candidates)).type
        winners = np.zeros(len(tie_threshold), dtype=index_type)
        for rank, grade in enumerate(candidates):
            np.maximum(winners, (scores[grade] >= tie_threshold) * index_type(rank), out=winners)
        return candidates.take(winners)

    def predict_grades(self) -> Ints:
        return self.decide_grades(self.compute_scores(self.totals))

    def compute_confusion_matrix(self, predicted: Ints) -> Ints:
        n_grades = self.model.n_grades
        return np.bincount(self.grades * n_grades + predicted, minlength=n_grades**2).reshape(n_grades, n_grades)


class EpsilonSweep:
    """Evaluates any ε for one active numeric feature. It can be shared between threads."""

    def __init__(self, baseline: LeaveOneOutScores, feature: int) -> None:
        order, sorted_values = sort_values(baseline.x[baseline.rows, feature])
        self.epsilon: Floats = baseline.model.epsilon[feature]
        self._baseline = baseline = baseline.reorder_samples(order)
        self._feature = SortedFeature(baseline.model.references, feature, sorted_values, baseline.grades)
        self._other_totals = baseline.totals - baseline.compute_contribution(self._feature, self.epsilon)

    def compute_confusion_matrix(self, epsilon: Floats) -> Ints:
        """Return the confusion matrix for `epsilon`, which has one value per grade."""
        return self._baseline.compute_confusion_matrix(self._baseline.decide_grades(self._compute_scores(epsilon)))

    def compute_loss(self, epsilon: Floats) -> float:
        return self._baseline.compute_loss(self._compute_scores(epsilon))

    def apply_epsilon(self, epsilon: Floats) -> LeaveOneOutScores:
        """Return the leave-one-out state with this feature's thresholds set to `epsilon`."""
        new_epsilon = self._baseline.model.epsilon.copy()
        new_epsilon[self._feature.index] = epsilon
        model = replace(self._baseline.model, epsilon=new_epsilon)
        return replace(self._baseline, model=model, totals=self._compute_totals(epsilon))

    def _compute_totals(self, epsilon: Floats) -> Array:
        totals: Array = self._other_totals + self._baseline.compute_contribution(self._feature, epsilon)
        return totals

    def _compute_scores(self, epsilon: Floats) -> Floats:
        return self._baseline.compute_scores(self._compute_totals(epsilon))
