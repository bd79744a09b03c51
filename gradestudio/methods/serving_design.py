"""Blind codes, balanced serving orders, and the assignment of samples to experts."""

import numpy as np

from gradestudio.core.arrays import Bools, Ints

_MAX_REPEAT_GAP = 5
_MAX_ITERATIONS = 200


def get_code_range(count: int) -> range:
    """Return the range of n-digit codes, for the smallest n >= 3 that has `count` codes."""
    low = 100
    while 9 * low < count:
        low *= 10
    return range(low, 10 * low)


def generate_blind_codes(count: int, rng: np.random.Generator) -> Ints:
    """Return `count` distinct random codes with the same number of digits."""
    codes = get_code_range(count)
    return codes.start + rng.choice(len(codes), count, replace=False)


def build_williams_design(item_count: int, expert_count: int) -> Ints:
    """Return serving orders of shape (expert_count, item_count) (Williams, 1949).

    With `item_count` experts, or twice as many if that is odd, each item occupies each position and follows each other
    item equally often. Fewer experts get evenly spaced rows of that design.
    """
    positions = np.arange(item_count)
    first_row = np.where(positions % 2, (positions + 1) // 2, -(positions // 2))
    cycles, row_indices = np.divmod(np.arange(expert_count), item_count)
    shifts = row_indices * item_count // np.minimum(item_count, expert_count - cycles * item_count)
    orders: Ints = (first_row + shifts[:, None]) % item_count
    if item_count % 2:
        orders[cycles % 2 == 1] = orders[cycles % 2 == 1, ::-1]
    return orders


def generate_serving_orders(item_count: int, expert_count: int, repeat_pairs: Ints, rng: np.random.Generator) -> Ints:
    """Return a randomized Williams design that separates the items in `repeat_pairs`.

    `repeat_pairs` has shape (n_pairs, 2). In a complete design every pair is adjacent in some row, so a random search
    minimizes the number of close servings.
    """
    design = build_williams_design(item_count, expert_count)
    positions = np.argsort(design, axis=1)
    gap = np.clip(item_count // (8 * expert_count), 1, _MAX_REPEAT_GAP)

    def count_close_servings(labels: Ints) -> Ints:
        distances = np.abs(positions[:, labels[repeat_pairs[:, 0]]] - positions[:, labels[repeat_pairs[:, 1]]])
        counts: Ints = (distances <= gap).sum(axis=0)
        return counts

    labels = rng.permutation(item_count)
    close_counts = count_close_servings(labels)
    for _ in range(_MAX_ITERATIONS):
        if not close_counts.any():
            break
        random_items = rng.integers(item_count, size=np.count_nonzero(close_counts))
        shuffled_items = np.union1d(repeat_pairs[close_counts > 0, 1], random_items)
        candidate_labels = labels.copy()
        candidate_labels[shuffled_items] = rng.permutation(labels[shuffled_items])
        if (candidate_counts := count_close_servings(candidate_labels)).sum() <= close_counts.sum():
            labels, close_counts = candidate_labels, candidate_counts
    return np.argsort(labels)[design]


def assign_samples(is_eligible: Bools, required_counts: Ints, rng: np.random.Generator) -> Bools:
    """Return a boolean (samples, experts) assignment matrix that balances the experts' loads.

    Sample `i` goes to the `required_counts[i]` least loaded experts for whom `is_eligible[i]` is true. Near ties are
    broken at random, so that each expert shares samples with every other.
    """
    has_choice = is_eligible.sum(axis=1) > required_counts
    assignments: Bools = is_eligible & ~has_choice[:, None]
    loads = assignments.sum(axis=0)
    for index in np.flatnonzero(has_choice):
        eligible_experts = np.flatnonzero(is_eligible[index])
        jittered_loads = loads[eligible_experts] + 2 * rng.random(len(eligible_experts))
        selected_experts = eligible_experts[np.argsort(jittered_loads)[: required_counts[index]]]
        assignments[index, selected_experts] = True
        loads[selected_experts] += 1
    return assignments
