import numpy as np
import pytest

from gradestudio.methods.groups import compute_effective_sample_size, merge_groupings


def test_shared_values_merge_groups_transitively():
    lots, trees = np.array([[1, 1, 2, np.nan, 3], [np.nan, 7, 7, np.nan, 1]])
    groups = merge_groupings([lots, trees])
    assert groups[0] == groups[1] == groups[2] != groups[4] and groups[3] == -1


def test_effective_size_counts_duplicates_once_and_independent_samples_fully():
    correct = (np.random.default_rng(0).random(4000) < 0.7).astype(float)
    units = np.arange(4000) // 4
    assert compute_effective_sample_size(np.repeat(correct[:1000], 4), units) == pytest.approx(1000, rel=0.01)
    assert compute_effective_sample_size(correct, units) == pytest.approx(4000, rel=0.1)
