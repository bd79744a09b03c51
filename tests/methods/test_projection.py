import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.decomposition import PCA

from gradestudio.core.errors import DataError
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.methods.projection import distribution_by_grade, principal_components


def build_reference_design(x, levels):
    blocks = []
    for column, n_levels in zip(x.T, levels, strict=True):
        if n_levels:
            block = 1.0 * (column[:, None] == np.arange(n_levels))
        else:
            block = np.where(np.isnan(column), np.nanmedian(column), column)[:, None]
        blocks.append(block / np.sqrt(block.var(axis=0).sum()))
    return np.hstack(blocks)


@pytest.mark.parametrize("shape", [(200, 6), (30_000, 6), (40, 4000), (450, 420)])
def test_projection_matches_scikit_learn(shape):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(shape[0], 3)) @ rng.normal(size=(3, shape[1])) + rng.normal(size=shape)
    x[:, 1] = np.digitize(x[:, 1], [-1, 1])
    x[:, 2] += 1e6
    x[rng.random(shape) < 0.05] = np.nan
    levels = [0, 4] + [0] * (shape[1] - 2)
    pca = PCA(2, svd_solver="full")
    expected = pca.fit_transform(build_reference_design(x, levels))
    result = principal_components(x, levels)
    signs = np.sign(result.coordinates[0] * expected[0])
    assert_allclose(result.coordinates, expected * signs, atol=1e-6)
    assert_allclose(result.explained, pca.explained_variance_ratio_)


@pytest.mark.parametrize("shape", [(50, 2), (10, 30)])
def test_projection_sign_is_independent_of_row_order(shape):
    x, levels = np.random.default_rng(1).normal(size=shape), [0] * shape[1]
    forward, backward = principal_components(x, levels), principal_components(x[::-1], levels)
    assert_allclose(backward.coordinates[::-1], forward.coordinates, atol=1e-9)


@pytest.mark.parametrize("unit", [1, 1e-200, 1e200])
def test_one_varying_feature_lies_along_the_first_axis(unit):
    x = np.array([[0.1, -unit, np.nan], [0.1, unit, np.nan]])
    result = principal_components(x, [0, 0, 3])
    assert_allclose(result.coordinates, [[-1, 0], [1, 0]])
    assert_allclose(result.explained, [1, 0])


@pytest.mark.parametrize("shape", [(0, 3), (1, 3), (5, 0), (5, 2)])
def test_constant_features_project_to_origin(shape):
    result = principal_components(np.ones(shape), [0] * shape[1])
    assert_array_equal(result.coordinates, np.zeros((shape[0], 2)))
    assert np.isnan(result.explained).all()


def test_high_cardinality_category_is_projected():
    x = np.arange(100_000.0)[:, None]
    assert np.isfinite(principal_components(x, [len(x)]).coordinates).all()


def test_projection_can_be_cancelled():
    with pytest.raises(TaskCancelledError):
        principal_components(np.eye(3), [0] * 3, TaskContext(is_cancelled=lambda: True))


def test_infinite_values_are_rejected():
    with pytest.raises(DataError, match="infinite"):
        principal_components(np.array([[1.0], [np.inf]]), [0])
    with pytest.raises(DataError, match="infinite"):
        distribution_by_grade([1, np.inf], [0, 0], 1)


@pytest.mark.parametrize("seed", range(30))
def test_distribution_counts_every_sample_once(seed):
    rng = np.random.default_rng(seed)
    n = rng.choice([1, 3, 20, 500])
    values = rng.standard_t(2, n).round(seed % 3) * 10.0 ** rng.choice([-30, 0, 0, 4, 200])
    values[rng.random(n) < 0.1] = np.nan
    grades = rng.integers(-1, 3, n)
    result = distribution_by_grade(values, grades, 3)
    assert np.all(np.diff(result.edges) > 0) and 2 <= len(result.edges) <= 63
    for grade in range(-1, 3):
        grade_values = values[(grades == grade) & ~np.isnan(values)]
        counts = [result.below[grade], *result.counts[grade], result.above[grade]]
        assert_array_equal(counts, np.histogram(grade_values, [-np.inf, *result.edges, np.inf])[0])
        assert result.missing[grade] == np.sum(grades == grade) - len(grade_values)
        expected = np.quantile(grade_values, [0.25, 0.5, 0.75]) if len(grade_values) else np.nan
        assert_allclose(result.quartiles[grade], expected)


def test_outlier_is_excluded_from_bin_range():
    result = distribution_by_grade([*np.linspace(20, 30, 99), -9999], [0] * 99 + [1], 2)
    assert result.edges[0] == 20 and result.below.tolist() == [0, 1, 0]


def test_small_distant_grade_is_inside_bin_range():
    values = [*np.linspace(0, 1, 200), *np.linspace(50, 51, 8)]
    assert distribution_by_grade(values, [0] * 200 + [1] * 8, 2).counts[1].sum() == 8


def test_rounded_readings_fill_bins_evenly():
    tenths = distribution_by_grade(np.tile(np.arange(10) / 10, 20), [0] * 200, 1)
    assert tenths.counts[0].tolist() == [20] * 10
    assert distribution_by_grade([1, 2, 3], [0] * 3, 1).edges.tolist() == [0.5, 1.5, 2.5, 3.5]


@pytest.mark.parametrize("value", [0, 0.3, -7, 1e18])
def test_a_constant_has_one_bin(value):
    assert distribution_by_grade([value] * 6, [0] * 6, 1).counts.tolist() == [[6], [0]]


def test_a_category_is_counted_by_level():
    result = distribution_by_grade([0, 2, np.nan, 2], [0, 0, 1, -1], 2, levels=3)
    assert result.edges is None
    assert result.counts.tolist() == [[1, 0, 1], [0, 0, 0], [0, 0, 1]]
    assert result.missing.tolist() == [0, 1, 0]
