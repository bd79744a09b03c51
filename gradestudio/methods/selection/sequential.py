"""Forward and backward sequential search, optionally floating (Pudil et al. 1994)."""

from collections.abc import Iterator

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.methods.selection.cv_scorer import CrossValidationScorer
from gradestudio.methods.selection.spec import SearchSpec, SearchStep


def search_sequentially(
    cv_scorer: CrossValidationScorer, search: SearchSpec, allowed: Bools, forced: Bools
) -> Iterator[list[SearchStep]]:
    """Yield, for each new size, its step and the improved steps found for earlier sizes."""
    is_adding = search.method == "forward"
    is_floating = search.floating and search.costs is None
    is_free = allowed & ~forced
    start = forced if is_adding else allowed
    current = SearchStep(start, cv_scorer.compute_accuracy(start))
    start_size = frontier_size = current.size
    best_by_size = {start_size: current}
    if start_size:
        yield [current]
    candidate_cache: dict[bytes, tuple[Ints, Floats]] = {}
    improved_steps: list[SearchStep] = []

    def score_candidates(step: SearchStep, is_adding: bool) -> tuple[Ints, Floats]:
        key = np.append(step.subset, is_adding).tobytes()
        if key not in candidate_cache:
            # On a tie, the lower feature index is added and the higher one is removed.
            features = np.flatnonzero(is_free & (step.subset != is_adding))[:: 1 if is_adding else -1]
            candidate_cache[key] = features, cv_scorer.compute_toggled_accuracies(step.subset, features)
        return candidate_cache[key]

    def take_step(step: SearchStep, is_adding: bool) -> SearchStep:
        features, accuracies = score_candidates(step, is_adding)
        index = int(accuracies.argmax())
        if search.costs is not None:
            costs = np.array([search.costs[feature] for feature in features.tolist()], float)
            index = _find_best_gain_per_cost(accuracies - step.criterion, costs)
        subset = step.subset.copy()
        subset[features[index]] = is_adding
        return SearchStep(subset, float(accuracies[index]))

    def record_if_best(step: SearchStep) -> bool:
        if step.size in best_by_size and step.criterion <= best_by_size[step.size].criterion:
            return False
        best_by_size[step.size] = step
        improved_steps.append(step)
        return True

    while frontier_size != (int(allowed.sum()) if is_adding else max(1, int(forced.sum()))):
        next_step = take_step(current, is_adding)
        record_if_best(next_step)
        current = best_by_size[next_step.size]
        # Every subset one step from the start has already been scored.
        while is_floating and abs(current.size - start_size) > 2 and record_if_best(take_step(current, not is_adding)):
            current = improved_steps[-1]
        if abs(current.size - start_size) > abs(frontier_size - start_size):
            frontier_size = current.size
            yield improved_steps.copy()
            improved_steps.clear()


def _find_best_gain_per_cost(gains: Floats, costs: Floats) -> int:
    """Return the index of the best gain per cost; ties go to lower cost, then higher gain."""
    gain_per_cost = np.maximum(gains, 0) / np.maximum(costs, 1e-300)
    return int(np.lexsort((-gains, costs, -gain_per_cost))[0])
