"""ε-voting as published: the grade with the largest mean vote is predicted."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.epsilon.fitting import EpsilonFitter
from gradestudio.methods.classifiers.epsilon.leave_one_out import LeaveOneOutScores, SortedFeature
from gradestudio.methods.classifiers.epsilon.references import ReferenceIndex, compute_initial_epsilon
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.dataset import TrainingSet


@dataclass(frozen=True, eq=False)
class PublishedEpsilonPredictor(EpsilonPredictor):
    """ε-voting in which all enabled features have equal weight."""

    kind = "epsilon-paper"

    def count_votes_and_comparisons(
        self, x: Floats, own_grades: Ints | None = None, context: TaskContext = DEFAULT_CONTEXT
    ) -> tuple[Ints, Ints]:
        """Return the votes and the comparisons, each of shape (samples, grades)."""
        votes = np.zeros((self.n_grades, len(x)), dtype=np.int64)
        comparisons = np.zeros_like(votes)
        features_compared = np.zeros(len(x), dtype=np.int64)
        for _, vote_counts in self.iter_vote_counts(x, own_grades, context):
            votes += vote_counts.votes.sum(axis=0)
            comparisons += np.einsum("fg,fs->gs", vote_counts.reference_counts, vote_counts.is_compared)
            features_compared += vote_counts.is_compared.sum(axis=0)
        if own_grades is not None:
            comparisons[own_grades, np.arange(len(x))] -= features_compared
        return votes.T, comparisons.T

    def compute_scores(
        self, x: Floats, own_grades: Ints | None = None, context: TaskContext = DEFAULT_CONTEXT
    ) -> Floats:
        """Return Γ, the fraction of comparisons with each grade that gave a vote; NaN if none."""
        votes, comparisons = self.count_votes_and_comparisons(x, own_grades, context)
        return votes / np.where(comparisons > 0, comparisons, np.nan)

    def compute_feature_terms(self, x: Floats, own_grades: Ints | None = None) -> Floats:
        votes = np.zeros(self.epsilon.shape)
        for features, vote_counts in self.iter_vote_counts(x, own_grades, DEFAULT_CONTEXT):
            votes[features] = vote_counts.votes[:, :, 0]
        return votes / np.maximum(self.count_votes_and_comparisons(x, own_grades)[1], 1)


@dataclass(frozen=True, eq=False)
class _PublishedLeaveOneOutScores(LeaveOneOutScores):
    """Leave-one-out state whose `totals` are vote counts."""

    comparisons: Floats
    """Independent of ε. Clamped to at least 1, so an undefined score becomes 0."""

    def compute_contribution(self, feature: SortedFeature, epsilon: Floats) -> Array:
        votes: Ints = feature.count_votes(epsilon).votes[0]
        return votes

    def compute_scores(self, totals: Array) -> Floats:
        return totals / self.comparisons

    def reorder_samples(self, order: Ints) -> Self:
        return replace(super().reorder_samples(order), comparisons=self.comparisons.take(order, axis=1))


class PublishedEpsilonFitter(EpsilonFitter):
    def fit_initial(self, context: TaskContext) -> PublishedEpsilonPredictor:
        data, references = self.data, ReferenceIndex.from_data(self.data, context)
        epsilon = compute_initial_epsilon(self.thresholds, references, data)
        feature_weights = data.varies.astype(np.float64)
        return PublishedEpsilonPredictor(data.n_features, data.grade_counts, references, epsilon, feature_weights)

    def score_leave_one_out(
        self, model: EpsilonPredictor, sample: TrainingSet, context: TaskContext
    ) -> LeaveOneOutScores:
        assert isinstance(model, PublishedEpsilonPredictor), f"unexpected {type(model)=}"
        votes, comparisons = model.count_votes_and_comparisons(sample.x, sample.y, context)
        return _PublishedLeaveOneOutScores.from_sample(model, sample, votes.T, np.maximum(comparisons.T, 1.0))


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, **settings: Any) -> EpsilonPredictor:
    return PublishedEpsilonFitter(data=data, seed=seed, **settings).fit(context)
