"""Leave-one-out metrics as a function of one feature's ε."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.numerals import round_significant
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.epsilon.leave_one_out import EpsilonSweep
from gradestudio.methods.intervals import Estimate, compute_ratio, estimate_proportion
from gradestudio.methods.projection import Distribution, distribution_by_grade
from gradestudio.project import Column
from gradestudio.services.thresholds.state import ThresholdTuningState

# With at most this many scores, recomputing the confusion matrix takes a few milliseconds.
_MAX_SYNCHRONOUS_CELLS = 300_000
# ε ranges over the feature's span times these powers of two. A slow curve is refined in passes.
_MIN_EXPONENT, _MAX_EXPONENT = -6, 3
_COARSE_TO_FINE_PASSES = tuple(np.arange(_MIN_EXPONENT + shift, _MAX_EXPONENT + 0.1, 3) for shift in (0, 1, 2))
_SINGLE_PASS = (np.arange(_MIN_EXPONENT, _MAX_EXPONENT + 0.1, 0.25),)
_MAX_PAIRS = 200


@dataclass(frozen=True, eq=False)
class ActiveFeature:
    """The feature whose ε is being tuned."""

    state: ThresholdTuningState
    feature_index: int
    distribution: Distribution
    sweep: EpsilonSweep | None
    """None if the feature is disabled or categorical."""

    @property
    def column(self) -> Column:
        return self.state.training.columns[self.feature_index]

    @property
    def is_synchronous(self) -> bool:
        """Whether the confusion matrix is fast enough to recompute on the UI thread."""
        return self.state.scores.totals.size <= _MAX_SYNCHRONOUS_CELLS

    @property
    def limits(self) -> tuple[float, float]:
        """The minimum and maximum ε of the accuracy curve."""
        span = float(self.state.spans[self.feature_index])
        return span * 2.0**_MIN_EXPONENT, span * 2.0**_MAX_EXPONENT


def build_active_feature(
    state: ThresholdTuningState, feature: int, context: TaskContext = DEFAULT_CONTEXT
) -> ActiveFeature:
    data = state.training.data
    distribution = distribution_by_grade(data.x[:, feature], data.y, data.n_grades, int(data.levels[feature]))
    context.raise_if_cancelled()
    is_adjustable = state.is_enabled[feature] and not data.is_category[feature]
    return ActiveFeature(state, feature, distribution, EpsilonSweep(state.scores, feature) if is_adjustable else None)


def replace_epsilon(epsilon: Floats, grade: int | None, value: float) -> Floats:
    """Return a copy of `epsilon` with `value` for `grade`, or for all grades if None."""
    epsilon = epsilon.copy()
    epsilon[slice(None) if grade is None else grade] = value
    return epsilon


def compute_accuracy_curve(
    active_feature: ActiveFeature, grade: int | None, context: TaskContext = DEFAULT_CONTEXT
) -> dict[float, float]:
    """Return accuracy by the ε of `grade` (all grades if None), publishing partial curves."""
    curve: dict[float, float] = {}
    if sweep := active_feature.sweep:
        current_epsilon = sweep.epsilon if grade is None else sweep.epsilon[[grade]]
        state, (min_epsilon, max_epsilon) = active_feature.state, active_feature.limits
        if current_epsilon.min() == current_epsilon.max() and min_epsilon <= current_epsilon[0] <= max_epsilon:
            curve[float(current_epsilon[0])] = estimate_accuracy(state.confusion).value
        for exponents in _SINGLE_PASS if active_feature.is_synchronous else _COARSE_TO_FINE_PASSES:
            for value in map(round_significant, state.spans[active_feature.feature_index] * 2**exponents):
                context.raise_if_cancelled()
                confusion = sweep.compute_confusion_matrix(replace_epsilon(sweep.epsilon, grade, value))
                curve[value] = estimate_accuracy(confusion).value
            context.publish_partial_result(dict(curve))
    return curve


def estimate_accuracy(confusion: Ints) -> Estimate:
    """Return the accuracy of the confusion matrix `confusion`, with its confidence interval."""
    return estimate_proportion(confusion.trace(), int(confusion.sum()), "")


def find_largest_confusion(confusion: Ints) -> tuple[int, int] | None:
    """Return the (true, predicted) grades of the largest off-diagonal cell, if any."""
    errors = confusion - np.diag(confusion.diagonal())
    return divmod(int(errors.argmax()), len(confusion)) if errors.any() else None


class GradePairs(NamedTuple):
    """Ordered pairs of grade indices.

    The purity of a pair is the precision of the first grade among the samples of the two grades.
    """

    first: Ints
    second: Ints

    def count_samples(self, confusion: Ints) -> Ints:
        sizes: Ints = confusion[self.first, self.first] + confusion[self.second, self.first]
        return sizes

    def compute_purities(self, confusion: Ints) -> Floats:
        return compute_ratio(confusion[self.first, self.first], self.count_samples(confusion))


def find_lowest_purity_pairs(confusion: Ints, ordered: bool) -> GradePairs:
    """Return the grade pairs with the lowest purity in the confusion matrix `confusion`.

    If `ordered`, the better grade comes first; otherwise each pair appears in both orders.
    """
    present_grades = np.flatnonzero(confusion.any(axis=1))
    pair_mask = present_grades[:, None] < present_grades if ordered else present_grades[:, None] != present_grades
    first, second = (present_grades[indices] for indices in np.nonzero(pair_mask))
    order = np.argsort(GradePairs(first, second).compute_purities(confusion), kind="stable")[:_MAX_PAIRS]
    return GradePairs(first[order], second[order])
