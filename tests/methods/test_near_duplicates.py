import numpy as np
import pandas as pd
import pytest

from gradestudio.methods.near_duplicates import find_near_duplicates
from tests.dependent_tables import simulate_scans


def measure_intact_fraction(clusters, objects):
    """Return the fraction of objects whose rows are all in one cluster."""
    by_object = pd.Series(clusters).groupby(objects)
    return ((by_object.nunique() == 1) & (by_object.min() >= 0)).mean()


@pytest.mark.parametrize(
    ("object_count", "scan_count", "feature_count", "noise"),
    [
        (40, 3, 6, 0.02),
        (40, 3, 6, 0.15),
        (40, 3, 6, 0),
        (60, 2, 3, 0.02),
        (12, 20, 6, 0.05),
        (40, 3, 50, 0.5),
        (1500, 2, 20, 0.05),
    ],
)
def test_repeated_scans_form_one_cluster_per_object(object_count, scan_count, feature_count, noise):
    x, objects = simulate_scans(object_count, scan_count, feature_count, noise)
    clusters = find_near_duplicates(x.T)
    assert measure_intact_fraction(clusters, objects) >= 0.97
    assert len(set(clusters)) >= 0.85 * object_count


def test_scans_are_found_despite_gaps_units_and_unstable_features():
    rng = np.random.default_rng(1)
    x, objects = simulate_scans(feature_count=8)
    x[:, 0], x[:, 1] = rng.normal(size=len(x)), np.arange(len(x)) % 3
    x[rng.random(x.shape) < 0.03] = np.nan
    assert measure_intact_fraction(find_near_duplicates((x * np.logspace(-4, 4, 8)).T), objects) >= 0.95


def test_a_few_rescanned_rows_are_found_among_independent_ones():
    x, objects = simulate_scans(10, 2, 8)
    clusters = find_near_duplicates(np.vstack([x, np.random.default_rng(1).normal(size=(200, 8))]).T)
    assert measure_intact_fraction(clusters[:20], objects) == 1 and (clusters[20:] == -1).all()


def test_clusters_do_not_depend_on_the_row_order():
    x, _ = simulate_scans(noise=0.25)
    order = np.random.default_rng(0).permutation(len(x))
    assert np.array_equal(find_near_duplicates(x.T)[order], find_near_duplicates(x[order].T))


@pytest.mark.parametrize("seed", range(20))
def test_independent_rows_have_no_near_duplicates(seed):
    rng = np.random.default_rng(seed)
    x = rng.lognormal(size=(rng.integers(5, 300), rng.integers(1, 12))).round(rng.integers(0, 5))
    assert find_near_duplicates(x.T) is None
