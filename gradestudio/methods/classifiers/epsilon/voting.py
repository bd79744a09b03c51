"""The base class of the ε-voting predictors, whose scores decompose by feature."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.classifiers.core.serialization import require_array, require_valid
from gradestudio.methods.classifiers.epsilon.references import ReferenceIndex, ReferenceVotes


@dataclass(frozen=True, eq=False)
class EpsilonPredictor(Predictor):
    """A fitted ε-voting model. Use `dataclasses.replace` to change thresholds or disable a feature.

    Methods take `own_grades` if the rows of `x` are training samples: each row's vote for itself is then excluded
    (leave-one-out).
    """

    references: ReferenceIndex
    epsilon: Floats
    """Shape (features, grades), in the units of each feature."""
    feature_weights: Floats
    """A weight of 0 disables the feature."""

    @property
    def block_rows(self) -> int:
        # Each block scans all references once, so large blocks are faster.
        return max(1, min(2**19, 2**22 // self.n_grades, 2**24 // self.n_features))

    @cached_property
    def active_features(self) -> Ints:
        """The indices of the features that have references and a positive weight."""
        usable_features = self.references.usable_features
        return usable_features[self.feature_weights[usable_features] > 0]

    @cached_property
    def _active_radii(self) -> dict[int, list[float]]:
        """The voting radius of each grade, by active feature."""
        radii = self.references.compute_radii(self.epsilon[self.active_features], self.active_features)
        return dict(zip(self.active_features.tolist(), radii.tolist(), strict=True))

    @property
    def required_feature_count(self) -> int:
        return len(self.active_features)

    @abstractmethod
    def compute_scores(
        self, x: Floats, own_grades: Ints | None = None, context: TaskContext = DEFAULT_CONTEXT
    ) -> Floats:
        """Return scores of shape (samples, grades)."""

    @abstractmethod
    def compute_feature_terms(self, x: Floats, own_grades: Ints | None = None) -> Floats:
        """Return each feature's term of the scores, shape (features, grades), for the one row of `x`."""

    def normalize_scores(self, scores: Floats) -> Floats:
        """Scale `scores` to sum to 1. A sample with no votes gets equal probabilities."""
        scores = np.fmax(scores, 0)
        scores[~scores.any(axis=1)] = self.grade_counts > 0
        return np.asarray(scores / scores.sum(axis=1, keepdims=True))

    def predict_block(self, x: Floats, context: TaskContext) -> Floats:
        return self.normalize_scores(self.compute_scores(x, context=context))

    def detect_unsupported(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> Bools:
        """Return a mask of the rows of `x` for which no reference votes."""
        if len(x) <= self.block_rows:
            return self.detect_unsupported_block(x, context)
        result = np.empty(len(x), dtype=bool)
        for start in range(0, len(x), self.block_rows):
            block = slice(start, start + self.block_rows)
            result[block] = self.detect_unsupported_block(x[block], context)
        return result

    def detect_unsupported_block(self, x: Floats, context: TaskContext) -> Bools:
        """Return a mask of the rows with no vote. Later features test only the rows still without one."""
        if len(x) == 1:
            is_supported = self.references.has_vote(x[0].tolist(), self._active_radii)
            return np.array([not is_supported])
        is_unsupported, remaining_x = np.ones(len(x), dtype=bool), x
        for feature in self.active_features[:, None]:
            context.raise_if_cancelled()
            vote_counts = self.references.count_votes(remaining_x, self.epsilon, feature)
            is_unsupported[is_unsupported] = ~vote_counts.votes[0].any(axis=0)
            if not np.count_nonzero(is_unsupported):
                break
            remaining_x = x[is_unsupported]
        return is_unsupported

    def iter_vote_counts(
        self, x: Floats, own_grades: Ints | None, context: TaskContext
    ) -> Iterator[tuple[Ints, ReferenceVotes]]:
        """Yield batches of the active features, each with its vote counts for `x`."""
        batches = self.references.split_features(self.active_features, len(x))
        for index, features in enumerate(batches):
            context.report_progress(index / len(batches))
            yield features, self.references.count_votes(x, self.epsilon, features, own_grades)

    def validate(self) -> None:
        super().validate()
        require_valid("references", isinstance(self.references, ReferenceIndex))
        require_valid("references.sizes", self.references.sizes.shape == (self.n_features, self.n_grades))
        require_valid("references.sizes", (self.references.sizes <= self.grade_counts).all())
        require_array("epsilon", self.epsilon, np.float64, self.n_features, self.n_grades)
        require_array("feature_weights", self.feature_weights, np.float64, self.n_features)
        require_valid("epsilon", (self.epsilon >= 0).all())
        require_valid("feature_weights", ((self.feature_weights >= 0) & (self.feature_weights < 1e100)).all())
