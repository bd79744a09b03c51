import numpy as np
import pytest

from gradestudio.core.errors import DataError
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.folds import make_folds
from gradestudio.methods.validation import cross_validate


def build_training_set(x, y, groups=None):
    x, y = np.asarray(x, dtype=float).reshape(len(y), -1), np.asarray(y)
    groups = None if groups is None else np.asarray(groups)
    return TrainingSet(x, y, np.ones(len(y)), y.max() + 1, (0,) * x.shape[1], groups)


def build_random_training_set(seed):
    rng = np.random.default_rng(seed)
    size = rng.integers(20, 200)
    x = rng.integers(-3, 4, (size, 3)).astype(float)
    x[rng.random(x.shape) < 0.1] = np.nan
    groups = np.where(rng.random(size) < 0.3, rng.integers(0, 30, size), -1)
    return build_training_set(x, rng.integers(0, 4, size), groups if seed % 2 else None)


@pytest.mark.parametrize("seed", range(10))
def test_canonical_order_is_by_features_then_grade(seed):
    data = build_random_training_set(seed)
    for subset in (data, data.take(np.arange(3, len(data), 2))):
        keys = np.column_stack([subset.x, subset.y])
        np.testing.assert_array_equal(keys[subset.order], keys[np.lexsort(keys.T[::-1])])


@pytest.mark.parametrize("seed", range(30))
def test_groups_and_identical_rows_share_a_fold_in_any_row_order(seed):
    data = build_random_training_set(seed)
    folds = make_folds(data, repeats=2, seed=seed)
    x = np.nan_to_num(data.x, nan=99)
    is_linked = (x[:, None] == x).all(axis=2)
    if data.groups is not None:
        is_linked |= (data.groups[:, None] == data.groups) & (data.groups >= 0)
    for assignment in folds.assignment:
        assert (assignment[:, None] == assignment)[is_linked].all()
        assert set(assignment) == set(range(5))
    assert (folds.assignment[0] != folds.assignment[1]).any()
    rows = np.random.default_rng(seed).permutation(len(data))
    groups = None if data.groups is None else np.where(data.groups < 0, -1, 50 - data.groups)[rows]
    shuffled = make_folds(build_training_set(data.x[rows], data.y[rows], groups), repeats=2, seed=seed)
    np.testing.assert_array_equal(shuffled.assignment, folds.assignment[:, rows])


@pytest.mark.parametrize("seed", range(10))
def test_grade_counts_and_fold_sizes_are_balanced(seed):
    y = np.random.default_rng(seed).choice(5, 103, p=[0.5, 0.3, 0.14, 0.04, 0.02])
    assignment = make_folds(build_training_set(np.arange(103), y), seed=seed).assignment[0]
    assert np.ptp(np.bincount(assignment)) <= 1
    for grade in range(5):
        assert np.ptp(np.bincount(assignment[y == grade], minlength=5)) <= 1


def test_many_small_groups_stay_stratified():
    y = np.random.default_rng(0).choice(3, 9000, p=[0.7, 0.27, 0.03])
    assignment = make_folds(build_training_set(np.arange(9000), y, np.arange(9000) // 3)).assignment[0]
    for grade in range(3):
        counts = np.bincount(assignment[y == grade])
        assert np.ptp(counts) < 0.1 * counts.mean()


def test_equal_rows_of_a_coarse_table_are_not_grouped():
    folds = make_folds(build_training_set(np.arange(40) % 4, np.arange(40) % 2))
    assert not folds.identical_rows_grouped
    assert len(set(folds.units)) == 40
    assert "Fewer than half" in folds.notes()[0]
    folds = make_folds(build_training_set(np.arange(40) % 20, np.arange(40) % 2))
    assert folds.identical_rows_grouped
    assert "20 rows repeat" in folds.notes()[0]


def test_few_groups_and_small_grades_are_explained():
    folds = make_folds(build_training_set(np.arange(9), [0, 1, 0, 0, 1, 0, 0, 0, 2], np.arange(9) // 3))
    assert folds.n_folds == 3
    notes = " ".join(folds.notes())
    assert "3 folds were used instead of 5" in notes
    assert "1 grade has fewer" in notes
    assert "1 grade has a single" in notes


def test_impossible_splits_are_rejected():
    with pytest.raises(DataError, match="one group"):
        make_folds(build_training_set([1, 2, 3], [0, 1, 0], [7, 7, 7]))
    with pytest.raises(DataError, match="2 folds"):
        make_folds(build_training_set([1, 2, 3], [0, 1, 0]), folds=1)


def test_training_fold_with_one_grade_predicts_that_grade():
    data = build_training_set(np.arange(6), [0, 0, 0, 1, 1, 1], [0, 0, 0, 1, 1, 1])
    result = cross_validate(data, RegistryLearner("majority"), make_folds(data, repeats=2))
    assert result.predicted.tolist() == [[1, 1, 1, 0, 0, 0]]  # The repeats collapse to one.
    assert result.probabilities[0, 0].tolist() == [0, 1]
