import math
import statistics
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_array_equal

from gradestudio.core.errors import DataError
from gradestudio.methods.pooled import pooled_consensus


def pool_single_sample(values, pooling, ratings=None, n_grades=5, cut=None):
    experts, ratings = range(len(values)), ratings or [1] * len(values)
    result = pooled_consensus([0] * len(values), experts, values, ratings, 1, n_grades, pooling, cut)
    return result.grade[0], round(result.confidence[0], 3), result.disputed[0]


@pytest.mark.parametrize(
    ("grades", "ratings", "median", "mean"),
    [
        ([0, 0, 4], None, (0, 0.667, False), (1, 0.583, False)),
        ([1, 2], None, (2, 0.875, True), (2, 0.875, True)),
        ([0, 4], None, (4, 0.5, True), (2, 0.5, False)),
        ([0, 1, 4], [1, 1, 3], (4, 0.65, False), (3, 0.6, False)),
        ([0, 0, 1], [0.1, 0.2, 0.3], (1, 0.875, True), (1, 0.875, True)),
        ([3, -1, 0], [1, 1, 0], (3, 1, False), (3, 1, False)),
    ],
)
def test_worked_examples(grades, ratings, median, mean):
    assert pool_single_sample(grades, "median", ratings) == median
    assert pool_single_sample(grades, "mean", ratings) == mean


def test_scores_are_pooled_before_they_are_cut():
    def bin_scores(scores):
        return 2 - np.searchsorted([4.25, 4.75], scores)

    assert pool_single_sample([4, 5], "median", n_grades=3, cut=bin_scores) == (1, 0.5, False)
    assert pool_single_sample([3, 5, 5], "median", n_grades=3, cut=bin_scores)[0] == 0
    assert pool_single_sample([3, 5, 5], "mean", n_grades=3, cut=bin_scores)[0] == 1
    with pytest.raises(DataError, match="finite"):
        pool_single_sample([4, np.nan], "mean", cut=bin_scores)


@pytest.mark.parametrize("pooling", ["median", "mean"])
@pytest.mark.parametrize("votes", [([], [], []), ([0], [0], [1])])
def test_samples_without_a_rated_vote_are_unlabelled(votes, pooling):
    assert pooled_consensus(*votes, [0.0], 2, 3, pooling).grade.tolist() == [-1, -1]


@pytest.mark.parametrize("pooling", ["median", "mean"])
@pytest.mark.parametrize(("seed", "n_grades"), [(0, 2), (1, 5), (2, 5), (3, 200)])
def test_matches_statistics_module_in_any_vote_order(seed, n_grades, pooling):
    rng = np.random.default_rng(seed)
    votes = rng.integers([0, 0, 0], [60, 6, n_grades], (200, 3))
    tenths = rng.integers(0, 4, 6)
    result = pooled_consensus(*votes.T, tenths / 10, 60, n_grades, pooling)
    for sample in range(60):
        experts, grades = votes[votes[:, 0] == sample, 1:].T
        copies = tenths[experts] * 60 // np.bincount(experts, minlength=6)[experts]
        weighted_votes = np.repeat(grades, copies).tolist()
        if not weighted_votes:
            expected = -1, False
        elif pooling == "median":
            low, high = statistics.median_low(weighted_votes), statistics.median_high(weighted_votes)
            expected = high, low != high
        else:
            mean_plus_half = Fraction(sum(weighted_votes), len(weighted_votes)) + Fraction(1, 2)
            expected = math.floor(mean_plus_half), mean_plus_half.denominator == 1
        assert (result.grade[sample], result.disputed[sample]) == expected
    shuffled = pooled_consensus(*rng.permutation(votes).T, tenths / 10, 60, n_grades, pooling)
    assert_array_equal(shuffled.confidence, result.confidence)
