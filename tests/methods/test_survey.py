import numpy as np
import pytest
from scipy.stats import binomtest, hypergeom

from gradestudio.methods.survey import allocate_sample, estimate_domain_proportion, estimate_finite_proportion


def test_allocation_is_proportional_within_minimums_and_population_sizes():
    assert allocate_sample([9000, 900, 95, 5], 200, [20, 20, 20, 20]) == [180, 20, 20, 5]


def test_finite_interval_covers_every_population_count():
    population_size, sample_size = 60, 15
    estimates = [estimate_finite_proportion(count, sample_size, population_size, "") for count in range(16)]
    for true_count in range(population_size + 1):
        covers = [estimate.low <= true_count / population_size <= estimate.high for estimate in estimates]
        assert hypergeom.pmf(range(16), population_size, true_count, sample_size)[covers].sum() >= 0.95


def test_finite_interval_ranges_from_a_point_to_clopper_pearson():
    assert estimate_finite_proportion(3, 40, 40, "")[:3] == (0.075, 0.075, 0.075)
    expected = binomtest(3, 40).proportion_ci()
    assert estimate_finite_proportion(3, 40, 10**6, "")[1:3] == pytest.approx(expected, abs=1e-4)
    assert estimate_finite_proportion(0, 0, 9, "no sample").reason == "no sample"


@pytest.mark.parametrize("event_rates", [(0.01, 0.3, 0.6), (0.1, 0.1, 0.1), (0.002, 0.02, 0.5)])
def test_domain_interval_covers_with_unequal_weights(event_rates):
    rng, sizes, sample_sizes = np.random.default_rng(0), np.array([5000, 2000, 150]), (80, 40, 100)
    population_strata = np.repeat(range(3), sizes)
    is_event = rng.random(sizes.sum()) < np.take(event_rates, population_strata)
    is_in_domain = rng.random(sizes.sum()) < np.take((0.9, 0.1, 0.5), population_strata)
    expected, estimates = is_event[is_in_domain].mean(), []
    for _ in range(400):
        members = (np.flatnonzero(population_strata == stratum) for stratum in range(3))
        rows = np.concatenate([rng.choice(*pair, replace=False) for pair in zip(members, sample_sizes, strict=True)])
        estimate = estimate_domain_proportion(is_event[rows], is_in_domain[rows], population_strata[rows], sizes, "")
        estimates.append(estimate[:3])
    values, lows, highs = np.transpose(estimates)
    assert values.mean() == pytest.approx(expected, abs=0.005)
    assert np.mean((lows <= expected) & (expected <= highs)) >= 0.94
    assert np.mean(highs - lows) < 0.17


def test_domain_estimate_of_a_census_is_exact():
    is_event, is_in_domain = np.array([True, False, False, True]), np.array([True, True, True, False])
    estimate = estimate_domain_proportion(is_event, is_in_domain, np.array([0, 0, 1, 1]), np.array([2, 2]), "")
    assert estimate[:4] == (1 / 3, 1 / 3, 1 / 3, 3)
