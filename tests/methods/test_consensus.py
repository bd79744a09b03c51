import pickle
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from gradestudio.core.errors import DataError
from gradestudio.methods.consensus import majority_consensus, rated_consensus

EXAMPLE_VOTES = ([0, 0, 0, 1, 1, 1, 2, 2], [0, 1, 2, 0, 1, 2, 1, 2], [0, 1, 0, 0, 1, 1, 1, 2])


def test_worked_example():
    result = rated_consensus(*EXAMPLE_VOTES, [3, 2, 1], 3, 3)
    assert result.grade.tolist() == [0, 1, 1]
    assert result.confidence.tolist() == [2 / 3, 0.5, 2 / 3]
    assert result.votes.tolist() == [3, 3, 2]
    assert result.disputed.tolist() == [False, True, False]


def test_whole_panel_counts_absent_experts():
    result = rated_consensus(*EXAMPLE_VOTES, [3, 2, 1], 3, 3, whole_panel=True)
    assert_allclose(result.shares[2], [0, 2 / 6, 1 / 6])


@pytest.mark.parametrize(
    ("grades", "ratings"), [([0, 1], [1, 1]), ([1, 0], [1, 1]), ([0, 0, 1], [0.1, 0.2, 0.3]), ([0, 1], [1e308, 1e308])]
)
def test_a_tie_goes_to_the_worse_grade_and_is_flagged(grades, ratings):
    result = rated_consensus([0] * len(grades), range(len(grades)), grades, ratings, 1, 3)
    assert (result.grade[0], result.disputed[0]) == (1, True)
    assert result.confidence[0] == pytest.approx(0.5)


def test_repeated_trials_share_one_rating():
    result = majority_consensus([0] * 5, [0, 0, 0, 1, 2], [1, 1, 1, 0, 0], 1, 2)
    assert (result.grade[0], result.confidence[0], result.votes[0]) == (0, 2 / 3, 5)


@pytest.mark.parametrize("whole_panel", [False, True])
@pytest.mark.parametrize("votes", [([], [], []), ([0], [0], [1]), ([1], [0], [-1])])
def test_samples_without_a_rated_vote_are_unlabelled(votes, whole_panel):
    result = rated_consensus(*votes, [0.0], 2, 2, whole_panel)
    assert result.grade.tolist() == [-1, -1]
    assert np.isnan(result.confidence).all() and np.isnan(result.shares).all()
    assert not result.disputed.any()


def test_empty_input_gives_empty_result():
    assert rated_consensus([], [], [], [], 0, 0).shares.shape == (0, 0)
    assert majority_consensus([], [], [], 1, 2).votes.tolist() == [0]


@pytest.mark.parametrize("rating", [-1, np.nan, np.inf])
def test_invalid_ratings_are_rejected(rating):
    with pytest.raises(DataError, match="rating"):
        rated_consensus([0], [0], [0], [1, rating], 1, 2)


@pytest.mark.parametrize("votes", [([1], [0], [0]), ([0], [-1], [0]), ([0], [0], [2]), ([0, 0], [0], [0])])
def test_invalid_votes_are_rejected(votes):
    with pytest.raises(DataError, match="vote"):
        rated_consensus(*votes, [1], 1, 2)


def test_result_is_picklable():
    result = rated_consensus(*EXAMPLE_VOTES, [3, 2, 1], 3, 3)
    assert_array_equal(pickle.loads(pickle.dumps(result)).shares, result.shares)


@pytest.mark.parametrize("n_grades", [2, 5, 256])
@pytest.mark.parametrize("seed", range(4))
def test_matches_exact_fractions_in_any_vote_order(seed, n_grades):
    rng = np.random.default_rng(seed)
    votes = rng.integers([0, 0, -1], [60, 6, n_grades], (250, 3))
    tenths = rng.integers(0, 4, 6)
    result = rated_consensus(*votes.T, tenths / 10, 60, n_grades)
    for sample in range(60):
        sample_votes = [(e, g) for s, e, g in votes.tolist() if s == sample and g >= 0]
        trials = Counter(expert for expert, _ in sample_votes)
        support = Counter()
        for expert, grade in sample_votes:
            support[grade] += Fraction(int(tenths[expert]), trials[expert])
        leaders = [g for g, s in support.items() if s == max(support.values()) > 0]
        assert result.grade[sample] == max(leaders, default=-1)
        assert result.disputed[sample] == (len(leaders) > 1)
        assert result.votes[sample] == len(sample_votes)
        if leaders:
            expected = [float(support[g] / support.total()) for g in range(n_grades)]
            assert_allclose(result.shares[sample], expected)
            assert result.confidence[sample] == pytest.approx(max(expected))
    shuffled = rated_consensus(*rng.permutation(votes).T, tenths / 10, 60, n_grades)
    assert_array_equal(shuffled.shares, result.shares)
