"""Tests of the separation criterion Φ and the searches A1, A2 and A3."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from numpy.testing import assert_allclose

from gradestudio.methods import make_folds
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.selection.curve import compute_selection_curve
from gradestudio.methods.selection.separation import (
    FeatureSeparation,
    search_by_ranking,
    search_exactly,
    search_randomly,
    update_probabilities,
)
from gradestudio.methods.selection.spec import SearchSpec
from tests.methods.training_sets import EXAMPLE, build_training_set


def make_unconstrained_masks(count):
    return np.ones(count, bool), np.zeros(count, bool)


def to_feature_numbers(subsets):
    return [set(np.flatnonzero(subset) + 1) for subset in subsets]


def test_separation_matches_worked_example():
    separation = FeatureSeparation.from_training_set(EXAMPLE, "none")
    assert_allclose(separation.between, [26.7222, 11.7222, 18], atol=5e-5)
    assert_allclose(separation.within, [1.1389, 2.4722, 3.6667], atol=5e-5)
    assert_allclose(separation.ratios, [23.4634, 4.7416, 4.9091], atol=5e-5)


@pytest.mark.parametrize(
    ("method", "pair", "criterion", "reliability", "size"),
    [("ranking", {1, 3}, 9.3064, 0.875, 3), ("exact", {1, 2}, 10.6462, 1, 2), ("random", {1, 2}, 10.6462, 1, 2)],
)
def test_curve_matches_worked_example(method, pair, criterion, reliability, size):
    search = SearchSpec(method=method, learner=RegistryLearner("nearest-spread", {"scaling": "none"}))
    curve = compute_selection_curve(EXAMPLE, search, make_folds(EXAMPLE))
    assert to_feature_numbers(curve.subsets) == [{1}, pair, {1, 2, 3}]
    assert_allclose(curve.criterion, [23.4634, criterion, 7.7557], atol=5e-5)
    assert curve.reliability.tolist() == [0.875, reliability, 1]
    assert curve.max_reliability_size == size


def test_probability_update_respects_minimum():
    probabilities = np.full(3, 1 / 3)
    update_probabilities(probabilities, np.array([0, 1]), np.array([1, 2]))
    assert_allclose(probabilities, [0.4, 0.3333, 0.2667], atol=5e-5)
    for _ in range(20):
        update_probabilities(probabilities, np.array([0]), np.array([2]))
    assert_allclose([probabilities[2], probabilities.sum()], [0.05 / 3, 1])


def test_optimal_sets_need_not_be_nested():
    separation = FeatureSeparation(np.array([10.0, 0, 40, 40]), np.array([1.0, 1, 10, 10]))
    _, pair, triple, _ = search_exactly(separation, *make_unconstrained_masks(4))
    assert to_feature_numbers([pair.subset, triple.subset]) == [{1, 2}, {1, 3, 4}]
    assert_allclose([pair.criterion, triple.criterion], [5, 4.2857], atol=5e-5)


@pytest.mark.parametrize("seed", range(30))
def test_exact_search_equals_brute_force_and_bounds_other_searches(seed):
    rng = np.random.default_rng(seed)
    a, b = rng.lognormal(0, 2, (2, 9)) if seed % 3 else rng.integers(1, 4, (2, 9)) * 1.0
    if seed % 5 == 0:
        b[:2] = 1e-12 * a[:2]
    allowed = rng.random(9) < 0.9
    forced = allowed & (rng.random(9) < 0.2 * (seed % 2))
    arguments = FeatureSeparation(a, b), allowed, forced
    steps = list(search_exactly(*arguments))
    assert [step.size for step in steps] == list(range(max(1, forced.sum()), allowed.sum() + 1))
    for step, *others in zip(steps, search_by_ranking(*arguments), search_randomly(*arguments, seed), strict=True):
        subsets = map(list, combinations(np.flatnonzero(allowed), step.size))
        best_criterion = max(a[s].sum() / b[s].sum() for s in subsets if forced[s].sum() == forced.sum())
        assert step.criterion == pytest.approx(best_criterion, rel=1e-11)
        for candidate in (step, *others):
            assert candidate.criterion == pytest.approx(a[candidate.subset].sum() / b[candidate.subset].sum())
            assert candidate.criterion <= best_criterion * (1 + 1e-11)
            assert (forced <= candidate.subset).all() and (candidate.subset <= allowed).all()


def test_adaptive_random_search_finds_rare_optimum():
    a = np.where(np.arange(60) % 12 == 0, 10.0, 1.0)  # One of 5 million subsets is optimal.
    steps = search_randomly(FeatureSeparation(a, np.ones(60)), *make_unconstrained_masks(60), seed=0)
    assert next(step for step in steps if step.size == 5).criterion > 8


def test_separation_handles_categorical_perfect_constant_and_empty_features():
    y = np.arange(12) % 3
    x = np.column_stack([y, y * 0.1, np.ones(12), np.full(12, np.nan), np.arange(12)])
    separation = FeatureSeparation.from_training_set(replace(build_training_set(x, y), levels=(3, 0, 0, 0, 0)))
    assert separation.between[0] == pytest.approx(6)
    assert separation.is_perfect.tolist() == [True, True, False, False, False]
    assert np.isnan(separation.ratios).tolist() == [False, False, True, True, False]


@pytest.mark.parametrize("search", [search_by_ranking, search_exactly])
def test_rescaled_duplicate_ties_to_lower_index(search):
    for unit in (2.54, 0.1, 3, 1000 / 7):
        data = replace(EXAMPLE, x=EXAMPLE.x[:, [0, 0, 1]] * [unit, 1, 1])
        assert to_feature_numbers(
            [next(search(FeatureSeparation.from_training_set(data), *make_unconstrained_masks(3))).subset]
        ) == [{1}]
