"""Zhuravlev's support sets: a reference votes once for each set of k features that all match.

With m matching features that is C(m, k) votes, so the sets are never enumerated. The method detects feature
interactions, at the cost of comparing all pairs of samples.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.serialization import require_array, require_valid
from gradestudio.methods.classifiers.epsilon.fitting import EpsilonFitter
from gradestudio.methods.classifiers.epsilon.leave_one_out import LeaveOneOutScores, SortedFeature
from gradestudio.methods.classifiers.epsilon.references import ReferenceIndex, compute_initial_epsilon
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.classifiers.registry.epsilon_runtime import check_support_set_size
from gradestudio.methods.dataset import TrainingSet

_EPSILON_FACTORS = (1.0, 0.5, 2.0)
_SET_SIZES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32)
_MAX_SET_SIZE = 64
_MAX_BATCH_PAIRS = 2**18


@dataclass(frozen=True, eq=False)
class SupportSetPredictor(EpsilonPredictor):
    kind = "epsilon-support"

    members: Floats
    """The reference values, shape (features, references), grouped by grade."""
    set_size: int

    @property
    def block_rows(self) -> int:
        return max(1, 2**22 // self.members.shape[1])

    @property
    def effective_set_size(self) -> int:
        """`set_size`, capped at the number of active features."""
        return max(1, min(self.set_size, len(self.active_features)))

    def match_feature(self, feature: int, epsilon: Floats, values: Floats) -> Bools:
        """Return a (references, values) mask of the pairs within the ε of the reference's grade."""
        radii = np.repeat(self.references.compute_radii(epsilon, feature), self.grade_counts)[:, None]
        centres = self.members[feature, :, None]
        is_match: Bools = values >= centres - radii
        is_match &= values <= centres + radii
        return is_match

    def count_matches(self, x: Floats, context: TaskContext = DEFAULT_CONTEXT) -> Array:
        """Return the number of matching features, shape (references, samples)."""
        match_counts = np.zeros((self.members.shape[1], len(x)), np.min_scalar_type(self.n_features))
        for index, feature in enumerate(self.active_features):
            context.report_progress(index / len(self.active_features))
            values = np.ascontiguousarray(x[:, feature])
            match_counts += self.match_feature(feature, self.epsilon[feature], values)
        return match_counts

    def sum_votes(self, match_counts: Array, own_grades: Ints | None) -> Floats:
        """Return the votes divided by the number of sets, shape (grades, samples)."""
        scores = np.zeros((self.n_grades, match_counts.shape[1]))
        for grade, block in self._grade_slices:
            batch_size = max(1, _MAX_BATCH_PAIRS // self.grade_counts[grade])
            for start in range(0, match_counts.shape[1], batch_size):
                batch = slice(start, start + batch_size)
                is_own_grade = None if own_grades is None else own_grades[batch] == grade
                scores[grade, batch] = self._compute_grade_votes(match_counts[block, batch], is_own_grade).sum(axis=0)
        return scores

    def compute_scores(
        self, x: Floats, own_grades: Ints | None = None, context: TaskContext = DEFAULT_CONTEXT
    ) -> Floats:
        return self.sum_votes(self.count_matches(x, context), own_grades).T

    def detect_unsupported_block(self, x: Floats, context: TaskContext) -> Bools:
        return np.asarray(self.count_matches(x, context).max(axis=0) < self.effective_set_size)

    def compute_feature_terms(self, x: Floats, own_grades: Ints | None = None) -> Floats:
        """Return the score terms, dividing each reference's votes equally among its matching features."""
        terms, match_counts = np.zeros(self.epsilon.shape), self.count_matches(x)
        votes_per_match = np.zeros(match_counts.shape)
        for grade, block in self._grade_slices:
            is_own_grade = None if own_grades is None else own_grades == grade
            votes_per_match[block] = self._compute_grade_votes(match_counts[block], is_own_grade)
        votes_per_match /= np.maximum(match_counts, 1)
        grades = np.repeat(np.arange(self.n_grades), self.grade_counts)
        for feature in self.active_features:
            votes = votes_per_match * self.match_feature(feature, self.epsilon[feature], x[:, feature])
            terms[feature] = np.bincount(grades, votes[:, 0], self.n_grades)
        return terms

    def validate(self) -> None:
        super().validate()
        size = int(self.grade_counts.sum())
        require_array("members", self.members, np.float64, self.n_features, size, finite=False)
        require_valid("members", not np.isinf(self.members).any())
        require_valid("set_size", type(self.set_size) is int and 0 < self.set_size <= _MAX_SET_SIZE)

    @cached_property
    def _grade_slices(self) -> list[tuple[int, slice]]:
        ends = np.cumsum(self.grade_counts).tolist()
        sizes = enumerate(self.grade_counts.tolist())
        return [(grade, slice(ends[grade] - size, ends[grade])) for grade, size in sizes if size]

    @cached_property
    def _set_fractions(self) -> Floats:
        """C(m, k) / C(n, k) for each m. Unlike the binomial coefficients, it cannot overflow."""
        n, offsets = max(1, len(self.active_features)), np.arange(self.effective_set_size)
        fractions: Floats = (np.maximum(np.arange(n + 1)[:, None] - offsets, 0) / (n - offsets)).prod(1)
        return fractions

    def _compute_grade_votes(self, match_counts: Array, is_own_grade: Bools | None) -> Floats:
        """Return the votes of one grade, without the self-vote in the columns of `is_own_grade`."""
        votes = self._set_fractions.take(match_counts)
        if is_own_grade is not None and len(columns := np.flatnonzero(is_own_grade)):
            # No reference matches a sample on more features than the sample itself.
            votes[match_counts[:, columns].argmax(axis=0), columns] = 0
        return votes


@dataclass(frozen=True, eq=False)
class _SupportSetLeaveOneOutScores(LeaveOneOutScores):
    """Leave-one-out state whose `totals` are match counts."""

    model: SupportSetPredictor

    def compute_contribution(self, feature: SortedFeature, epsilon: Floats) -> Array:
        return self.model.match_feature(feature.index, epsilon, feature.sorted_values)

    def compute_scores(self, totals: Array) -> Floats:
        return self.model.sum_votes(totals, self.grades)


@dataclass(frozen=True, eq=False, kw_only=True)
class SupportSetFitter(EpsilonFitter):
    set_size: int
    tunes_each_grade = False

    def fit_initial(self, context: TaskContext) -> EpsilonPredictor:
        """Return the model with the ε factor and set size that minimize the leave-one-out error."""
        data = self.data
        check_support_set_size(data)
        references = ReferenceIndex.from_data(data, context.create_subtask(0, 0.1))
        initial_epsilon = compute_initial_epsilon(self.thresholds, references, data)
        feature_weights = data.varies.astype(np.float64)
        sizes = [self.set_size] if self.set_size else [k for k in _SET_SIZES if k <= feature_weights.sum()]
        distinct_data = _drop_duplicate_rows(data)
        members = _sort_references_by_grade(distinct_data)
        model = SupportSetPredictor(
            data.n_features, distinct_data.grade_counts, references, initial_epsilon, feature_weights, members, 1
        )
        candidates: list[tuple[float, SupportSetPredictor]] = []
        for index, factor in enumerate(_EPSILON_FACTORS):
            model = replace(model, epsilon=initial_epsilon * factor)
            subtask = context.create_subtask(0.1 + 0.3 * index, 0.4 + 0.3 * index)
            scores = self.score_leave_one_out(model, distinct_data, subtask)
            for size in sizes:
                context.raise_if_cancelled()
                candidate = replace(model, set_size=size)
                candidates.append((scores.compute_loss(candidate.sum_votes(scores.totals, scores.grades)), candidate))
        best_model = min(candidates, key=lambda candidate: candidate[0])[1]
        return replace(best_model, grade_counts=data.grade_counts, members=_sort_references_by_grade(data))

    def score_leave_one_out(
        self, model: EpsilonPredictor, sample: TrainingSet, context: TaskContext
    ) -> LeaveOneOutScores:
        assert isinstance(model, SupportSetPredictor), f"unexpected {type(model)=}"
        return _SupportSetLeaveOneOutScores.from_sample(model, sample, model.count_matches(sample.x, context))


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, **settings: Any) -> EpsilonPredictor:
    return SupportSetFitter(data=data, seed=seed, **settings).fit(context)


def _sort_references_by_grade(data: TrainingSet) -> Floats:
    rows = data.order[np.argsort(data.y[data.order], kind="stable")]
    return np.ascontiguousarray(data.x[rows].T, dtype=np.float64)


def _drop_duplicate_rows(data: TrainingSet) -> TrainingSet:
    """Return the distinct rows in canonical order: duplicates would favour large sets.

    As in `make_folds`, duplicates are kept if fewer than half of the rows are distinct.
    """
    first_indices = np.unique(data.feature_ranks[data.order], return_index=True)[1]
    return data.take(data.order[first_indices] if 2 * len(first_indices) >= len(data) else data.order)
