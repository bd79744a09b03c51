"""The separation criterion Φ = Σa / Σb and the three searches that maximize it.

Each search yields one subset per size, in ascending order. Ties go to the lower feature index.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.core.preprocessing import SCALINGS, Preprocessor
from gradestudio.methods.classifiers.neighbours.nearest_centroid import GradeMoments
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.intervals import compute_ratio
from gradestudio.methods.selection.spec import SearchStep

_PERFECT_VARIANCE_RATIO = 1e-12
_ITERATION_COUNT, _DRAWS_PER_ITERATION = 50, 20
_PENALTY, _MIN_PROBABILITY = 0.2, 0.05  # As fractions of the uniform probability.


@dataclass(frozen=True, eq=False)
class FeatureSeparation:
    """Between-grade and within-grade scatter by feature; both are 0 for a constant feature."""

    between: Floats
    """a: the sum of squared differences between grade means, over all pairs of grades."""
    within: Floats
    """b: the sum of the variances within each grade."""

    @classmethod
    def from_training_set(
        cls, data: TrainingSet, scaling: str = "range", context: TaskContext = DEFAULT_CONTEXT
    ) -> FeatureSeparation:
        preprocessor = Preprocessor.fit(data, SCALINGS[scaling], context)
        means, variances = GradeMoments.from_data(data, preprocessor, context)
        means = means[data.grade_counts > 0]
        between, within = (
            np.bincount(preprocessor.sources, by_column, data.n_features).astype(float)
            for by_column in (len(means) ** 2 * means.var(axis=0), variances.sum(axis=0))
        )
        min_within = np.maximum(_PERFECT_VARIANCE_RATIO * between, np.finfo(float).tiny * data.varies)
        return cls(between, np.maximum(within, min_within))

    @property
    def ratios(self) -> Floats:
        """Φ of each single feature; NaN for a constant feature."""
        return compute_ratio(self.between, self.within)

    @property
    def is_perfect(self) -> Bools:
        """Mask of the features that differ between grades and are constant within each grade."""
        return (self.between > 0) & (self.within <= _PERFECT_VARIANCE_RATIO * self.between)


class _FreeFeatures:
    """The scatter terms of the features that are neither forced nor banned."""

    def __init__(self, separation: FeatureSeparation, allowed: Bools, forced: Bools) -> None:
        self._forced, self.indices = forced, np.flatnonzero(allowed & ~forced)
        self.between, self.within = separation.between[self.indices], separation.within[self.indices]
        self.forced_between = float(separation.between[forced].sum())
        self.forced_within = float(separation.within[forced].sum())

    def make_step(self, selected: Ints) -> SearchStep:
        """Return the step made of the forced features and the `selected` free features."""
        numerator, denominator = self.sum_terms(selected)
        return SearchStep(self.build_subset(selected), numerator / denominator)

    def build_subset(self, selected: Ints | Bools) -> Bools:
        """Return the mask, over all features, of the forced features and the `selected` free features."""
        subset = self._forced.copy()
        subset[self.indices[selected]] = True
        return subset

    def sum_terms(self, selected: Ints | Bools) -> tuple[float, float]:
        """Return Σa and Σb over the forced features and the `selected` free features."""
        a, b = self.between[selected].sum(), self.within[selected].sum()
        return float(self.forced_between + a), float(self.forced_within + b)

    def list_forced_steps(self) -> list[SearchStep]:
        """Return the step with only the forced features, or no step if there are none."""
        return [self.make_step(np.empty(0, np.int64))] if self._forced.any() else []


def search_by_ranking(separation: FeatureSeparation, allowed: Bools, forced: Bools) -> Iterator[SearchStep]:
    """Yield the features with the largest individual Φ for each size (algorithm A1)."""
    free_features = _FreeFeatures(separation, allowed, forced)
    yield from free_features.list_forced_steps()
    order = np.argsort(-_round_mantissa(free_features.between / free_features.within), kind="stable")
    for size in range(1, len(order) + 1):
        yield free_features.make_step(order[:size])


def search_exactly(separation: FeatureSeparation, allowed: Bools, forced: Bools) -> Iterator[SearchStep]:
    """Yield the subset with the largest Φ for each size, by Dinkelbach's iteration (A2).

    Each size starts from the previous subset plus its best addition, which is usually optimal.
    """
    free_features = _FreeFeatures(separation, allowed, forced)
    yield from free_features.list_forced_steps()
    a, b = free_features.between, free_features.within
    subset = forced.copy()
    # Each is infinite at the features that it names. Adding one is several times faster than indexing with a mask.
    selected_penalty, unselected_penalty = np.zeros(len(a)), np.full(len(a), np.inf)
    numerator, denominator = free_features.forced_between, free_features.forced_within
    for size in range(1, len(a) + 1):
        added_feature = (_round_mantissa((numerator + a) / (denominator + b)) - selected_penalty).argmax()
        selected_penalty[added_feature], unselected_penalty[added_feature] = np.inf, 0
        subset[free_features.indices[added_feature]] = True
        numerator, denominator = numerator + a.item(added_feature), denominator + b.item(added_feature)
        while size < len(a):
            gains = a - numerator / denominator * b
            if gains[(gains + unselected_penalty).argmin()] >= gains[(gains - selected_penalty).argmax()]:
                break
            candidate = _mask_largest(gains, size)
            sums = free_features.sum_terms(candidate)
            if sums[0] / sums[1] <= numerator / denominator * (1 + 1e-12):
                break
            subset, (numerator, denominator) = free_features.build_subset(candidate), sums
            selected_penalty, unselected_penalty = np.where(candidate, np.inf, 0), np.where(candidate, 0, np.inf)
        yield SearchStep(subset.copy(), numerator / denominator)


def _mask_largest(values: Floats, count: int) -> Bools:
    """Return a mask of the `count` largest `values`. Ties go to the lower index."""
    cutoff = np.partition(values, -count)[-count]
    mask: Bools = values > cutoff
    mask[(values == cutoff).nonzero()[0][: count - np.count_nonzero(mask)]] = True
    return mask


def search_randomly(separation: FeatureSeparation, allowed: Bools, forced: Bools, seed: int) -> Iterator[SearchStep]:
    """Yield a subset for each size by Lbov's random search with adaptation (algorithm A3)."""
    free_features = _FreeFeatures(separation, allowed, forced)
    yield from free_features.list_forced_steps()
    count = len(free_features.between)
    for size in range(1, count + 1):
        generator = np.random.default_rng([seed % 2**32, size])
        probabilities = np.full(count, 1 / count)
        best_criterion, best_subset = -1.0, np.arange(size)
        for _ in range(_ITERATION_COUNT):
            # The smallest exponential keys form a weighted sample without replacement.
            sort_keys = generator.standard_exponential((_DRAWS_PER_ITERATION, count)) / probabilities
            subsets = np.sort(sort_keys.argpartition(size - 1, axis=1)[:, :size], axis=1)
            numerators = free_features.forced_between + free_features.between[subsets].sum(axis=1)
            criteria = numerators / (free_features.forced_within + free_features.within[subsets].sum(axis=1))
            best, worst = criteria.argmax(), criteria.argmin()
            if criteria[best] > best_criterion:
                best_criterion, best_subset = criteria[best], subsets[best]
            update_probabilities(probabilities, subsets[best], subsets[worst])
        yield free_features.make_step(best_subset)


def update_probabilities(probabilities: Floats, best: Ints, worst: Ints) -> None:
    """Move probability from the `worst` features to the `best` features, in place."""
    decrements = np.minimum(_PENALTY / len(probabilities), probabilities[worst] - _MIN_PROBABILITY / len(probabilities))
    probabilities[worst] -= decrements
    probabilities[best] += decrements.sum() / len(best)


def _round_mantissa(ratios: Floats) -> Floats:
    """Round `ratios` to 43 bits, so that the same measurement in two units ties."""
    scaled = ratios * 1025
    return scaled - (scaled - ratios)
