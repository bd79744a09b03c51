from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from gradestudio.methods.serving_design import (
    assign_samples,
    build_williams_design,
    generate_blind_codes,
    generate_serving_orders,
)


def test_williams_design_of_four_matches_the_textbook():
    expected = [[0, 1, 3, 2], [1, 2, 0, 3], [2, 3, 1, 0], [3, 0, 2, 1]]
    assert build_williams_design(4, 4).tolist() == expected


@pytest.mark.parametrize("item_count", range(2, 10))
def test_complete_design_balances_positions_and_neighbours(item_count):
    cycle_count = 1 + item_count % 2
    repeat_pairs = np.array([[0, 1]])
    orders = generate_serving_orders(
        item_count, cycle_count * item_count, repeat_pairs, np.random.default_rng(item_count)
    )
    assert all(sorted(order) == list(range(item_count)) for order in orders)
    assert all(np.bincount(position).tolist() == [cycle_count] * item_count for position in orders.T)
    neighbours = Counter(pair for order in orders.tolist() for pair in pairwise(order))
    assert len(neighbours) == item_count * (item_count - 1) and set(neighbours.values()) == {cycle_count}


@pytest.mark.parametrize(("item_count", "expert_count", "repeat_count"), [(12, 3, 2), (60, 8, 20), (999, 10, 300)])
def test_partial_design_has_distinct_positions_and_separates_repeats(item_count, expert_count, repeat_count):
    repeat_pairs = np.arange(2 * repeat_count).reshape(-1, 2)
    orders = generate_serving_orders(item_count, expert_count, repeat_pairs, np.random.default_rng(0))
    assert all(len(set(position)) == expert_count for position in orders.T)
    assert np.abs(np.diff(np.argsort(orders, axis=1)[:, repeat_pairs])).min() > 1


@pytest.mark.parametrize(("count", "digits"), [(1, 3), (900, 3), (901, 4), (9001, 5)])
def test_codes_use_the_minimum_digit_count(count, digits):
    codes = generate_blind_codes(count, np.random.default_rng(0))
    assert len(set(codes)) == count and {len(str(code)) for code in codes} == {digits}


def test_assignment_is_balanced_and_all_expert_pairs_overlap():
    rng = np.random.default_rng(0)
    is_eligible = rng.random((200, 6)) < 0.8
    assignments = assign_samples(is_eligible, np.full(200, 2), rng)
    assert not (assignments & ~is_eligible).any() and np.ptp(assignments.sum(axis=0)) <= 3
    assert (assignments.sum(axis=1) == np.minimum(2, is_eligible.sum(axis=1))).all()
    assert (assignments.T @ assignments).all()
