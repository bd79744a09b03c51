"""Calibrated ε-voting: the published votes, combined with weights fitted to the data.

The score of a grade is its bias plus, for each feature, a weight times the log of the fraction of the grade's
references that voted.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.predictor import TIE_TOLERANCE
from gradestudio.methods.classifiers.core.serialization import require_array, require_valid
from gradestudio.methods.classifiers.core.softmax import SoftmaxFit, compute_softmax, fit_softmax
from gradestudio.methods.classifiers.epsilon.fitting import EpsilonFitter
from gradestudio.methods.classifiers.epsilon.leave_one_out import LeaveOneOutScores, SortedFeature
from gradestudio.methods.classifiers.epsilon.references import ReferenceIndex, ReferenceVotes, compute_initial_epsilon
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.dataset import TrainingSet

_EPSILON_FACTORS = (1.0, 0.5, 0.25)


@dataclass(frozen=True, eq=False)
class CalibratedEpsilonPredictor(EpsilonPredictor):
    kind = "epsilon"

    biases: Floats

    def compute_scores(
        self, x: Floats, own_grades: Ints | None = None, context: TaskContext = DEFAULT_CONTEXT
    ) -> Floats:
        """Return scores of shape (samples, grades), with -inf for an untrained grade."""
        scores = np.empty((self.n_grades, len(x)))
        scores[:] = np.where(self.grade_counts > 0, self.biases, -np.inf)[:, None]
        for features, vote_counts in self.iter_vote_counts(x, own_grades, context):
            scores += np.einsum("f,fgs->gs", self.feature_weights[features], compute_log_vote_fractions(vote_counts))
        return scores.T

    def compute_feature_terms(self, x: Floats, own_grades: Ints | None = None) -> Floats:
        terms = np.zeros(self.epsilon.shape)
        for features, vote_counts in self.iter_vote_counts(x, own_grades, DEFAULT_CONTEXT):
            terms[features] = self.feature_weights[features, None] * compute_log_vote_fractions(vote_counts)[:, :, 0]
        return terms

    def normalize_scores(self, scores: Floats) -> Floats:
        return compute_softmax(scores.T).T

    def validate(self) -> None:
        super().validate()
        require_array("biases", self.biases, np.float64, self.n_grades)
        require_valid("biases", (np.abs(self.biases) < 1e100).all())


def compute_log_vote_fractions(vote_counts: ReferenceVotes) -> Floats:
    """Return each feature's unweighted score term, shape (features, grades, samples)."""
    voter_counts = vote_counts.count_voters()
    fractions: Floats = np.add(vote_counts.votes, 0.5, dtype=np.float64)
    fractions /= voter_counts + 1
    if not voter_counts.all():
        # With smoothing, a grade with no value of a feature would get 0.5 for every sample.
        overall_fractions = (vote_counts.votes.sum(axis=1) + 0.5) / (voter_counts.sum(axis=1) + 1)
        np.copyto(fractions, overall_fractions[:, None], where=voter_counts == 0)
    np.log(fractions, out=fractions)
    if not vote_counts.is_compared.all():
        fractions *= vote_counts.is_compared[:, None]
    return fractions


class _CalibratedLeaveOneOutScores(LeaveOneOutScores):
    """Leave-one-out state whose `totals` are the scores themselves."""

    def compute_contribution(self, feature: SortedFeature, epsilon: Floats) -> Array:
        terms: Floats = compute_log_vote_fractions(feature.count_votes(epsilon))[0]
        terms *= self.model.feature_weights[feature.index]
        return terms

    def compute_scores(self, totals: Array) -> Floats:
        return totals

    def compute_tie_threshold(self, best_scores: Floats) -> Floats:
        return best_scores - TIE_TOLERANCE

    def compute_loss(self, scores: Floats) -> float:
        """Return the log loss, as used for the weights. It overfits far less than the error count."""
        scores = scores - scores.max(axis=0)
        true_scores = scores[self.grades, np.arange(len(self.grades))]
        return float((self.weights * (np.log(np.exp(scores).sum(axis=0)) - true_scores)).sum())


@dataclass(frozen=True, eq=False, kw_only=True)
class CalibratedEpsilonFitter(EpsilonFitter):
    penalty: float
    # Widening the ε of one grade would only raise its score, which its bias then cancels.
    tunes_each_grade = False

    def fit_initial(self, context: TaskContext) -> CalibratedEpsilonPredictor:
        """Fit the weights for each of `_EPSILON_FACTORS`, and return the model with the lowest loss."""
        references = ReferenceIndex.from_data(self.data, context.create_subtask(0, 0.2))
        initial_epsilon = compute_initial_epsilon(self.thresholds, references, self.data)
        is_enabled = self.data.varies
        fits: list[SoftmaxFit] = []
        for index, factor in enumerate(_EPSILON_FACTORS):
            context.report_progress(0.25 + 0.75 * index / len(_EPSILON_FACTORS))
            initial_fit = fits[-1] if fits else None
            fits.append(self._fit_weights(references, initial_epsilon * factor, is_enabled, initial_fit, context))
        best_index = int(np.argmin([softmax_fit.loss for softmax_fit in fits]))
        epsilon = initial_epsilon * _EPSILON_FACTORS[best_index]
        return self._build_predictor(references, epsilon, is_enabled, fits[best_index])

    def refit_with_epsilon(
        self, model: EpsilonPredictor, epsilon: Floats, is_enabled: Bools, context: TaskContext
    ) -> CalibratedEpsilonPredictor:
        initial_fit = SoftmaxFit(model.feature_weights[is_enabled], np.zeros(len(model.precedence)), 0)
        softmax_fit = self._fit_weights(model.references, epsilon, is_enabled, initial_fit, context)
        return self._build_predictor(model.references, epsilon, is_enabled, softmax_fit)

    def score_leave_one_out(
        self, model: EpsilonPredictor, sample: TrainingSet, context: TaskContext
    ) -> LeaveOneOutScores:
        scores = model.compute_scores(sample.x, sample.y, context)
        return _CalibratedLeaveOneOutScores.from_sample(model, sample, scores.T)

    def _fit_weights(
        self,
        references: ReferenceIndex,
        epsilon: Floats,
        is_enabled: Bools,
        initial_fit: SoftmaxFit | None,
        context: TaskContext,
    ) -> SoftmaxFit:
        """Fit the weights of the enabled features and the biases of the trained grades."""
        sample = self.subsample
        is_trained = sample.grade_counts > 0
        terms = np.empty((np.count_nonzero(is_enabled), np.count_nonzero(is_trained), len(sample)))
        offset = 0
        for features in references.split_features(np.flatnonzero(is_enabled), len(sample)):
            context.raise_if_cancelled()
            vote_counts = references.count_votes(sample.x, epsilon, features, sample.y)
            terms[offset : offset + len(features)] = compute_log_vote_fractions(vote_counts)[:, is_trained]
            offset += len(features)
        classes = (np.cumsum(is_trained) - 1)[sample.y]
        weights = sample.weights / sample.weights.mean()
        return fit_softmax(terms, classes, weights, self.penalty, initial_fit, context)

    def _build_predictor(
        self, references: ReferenceIndex, epsilon: Floats, is_enabled: Bools, softmax_fit: SoftmaxFit
    ) -> CalibratedEpsilonPredictor:
        data = self.data
        weights, biases = np.zeros(data.n_features), np.zeros(data.n_grades)
        weights[is_enabled], biases[data.grade_counts > 0] = softmax_fit.weights, softmax_fit.biases
        return CalibratedEpsilonPredictor(data.n_features, data.grade_counts, references, epsilon, weights, biases)


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, **settings: Any) -> EpsilonPredictor:
    return CalibratedEpsilonFitter(data=data, seed=seed, **settings).fit(context)
