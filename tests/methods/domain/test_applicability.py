from dataclasses import dataclass, replace

import numpy as np
import pytest

from gradestudio.methods.domain.applicability import NoveltyBound
from gradestudio.methods.domain.fitting import fit_domain
from gradestudio.methods.domain.violations import WithholdingCause
from tests.benchmarks.benchmark_domain import load_table, measure_withheld_fractions
from tests.methods.training_sets import build_training_set

DISTRIBUTIONS = {
    "normal": lambda rng, shape: rng.normal(size=shape),
    "offset": lambda rng, shape: rng.normal(1e9, 1, shape),
    "near zero": lambda rng, shape: rng.normal(2.5, 1, shape),
    "lognormal": lambda rng, shape: rng.lognormal(0, 1.5, shape),
    "heavy tails": lambda rng, shape: rng.standard_t(3, shape),
    "counts": lambda rng, shape: rng.poisson(0.4, shape).astype(float),
    "zero-inflated": lambda rng, shape: rng.exponential(size=shape) * (rng.random(shape) < 0.3),
}


def fit_matrix_domain(x):
    return fit_domain(build_training_set(x, np.arange(len(x)) % 2))


def generate_apples(rng, size):
    """Return simulated mass, diameter, sugar and blemish; mass follows diameter."""
    diameter = rng.normal(72, 6, size)
    mass = 4.3e-4 * diameter**3 * rng.normal(1, 0.03, size)
    return np.c_[mass, diameter, rng.normal(12, 1.5, size), np.maximum(rng.normal(1, 2, size), 0)]


@pytest.mark.parametrize("name", ["Red wine", "Wheat seeds", "Sonar", "Steel plates", "Coffee cupping"])
@pytest.mark.usefixtures("data_directory")
def test_public_table_keeps_ordinary_rows_and_withholds_corrupted_ones(name):
    fractions = measure_withheld_fractions(load_table(name))
    assert fractions.ordinary <= 0.005 and fractions.corrupted >= 0.99


@pytest.mark.parametrize("name", DISTRIBUTIONS)
@pytest.mark.parametrize(("size", "max_fraction"), [(60, 0.01), (600, 0.005)])
def test_ordinary_rows_pass_for_any_distribution(name, size, max_fraction):
    rng, generate = np.random.default_rng(0), DISTRIBUTIONS[name]
    causes = [
        fit_matrix_domain(generate(rng, (size, 6))).find_violations(generate(rng, (1000, 6))).causes for _ in range(10)
    ]
    assert np.mean(np.array(causes) > 0) <= max_fraction


@pytest.mark.parametrize(
    ("sample", "cause", "features"),
    [
        ([160, 72, 12, 0], WithholdingCause.NONE, [-1]),
        ([160, 72, 12, 1e-6], WithholdingCause.NONE, [-1]),
        ([160, 72, 12, -0.05], WithholdingCause.NONE, [-1]),
        ([160, 72, np.nan, np.nan], WithholdingCause.NONE, [-1]),
        ([160, 72, 12, -9999], WithholdingCause.OUT_OF_RANGE, [3]),
        ([5000, 72, 12, 1], WithholdingCause.OUT_OF_RANGE, [0]),
        ([0, 0, 0, 0], WithholdingCause.OUT_OF_RANGE, [0, 1]),
        ([160, 72 / 25.4, 12, 1], WithholdingCause.OUT_OF_RANGE, [1]),
        ([260, 64, 12, 1], WithholdingCause.NOVEL, [0, 1]),
        ([160, np.nan, np.nan, np.nan], WithholdingCause.MOSTLY_MISSING, [1]),
    ],
)
def test_violation_has_cause_and_feature(sample, cause, features):
    violations = fit_matrix_domain(generate_apples(np.random.default_rng(0), 500)).find_violations(
        np.array([sample], float)
    )
    assert violations.causes[0] == cause and violations.features[0] in features


def test_error_codes_in_training_do_not_widen_the_range():
    x = generate_apples(np.random.default_rng(0), 500)
    x[:10, 2] = -9999
    causes = fit_matrix_domain(x).find_violations(x).causes
    assert (causes[:10] == WithholdingCause.OUT_OF_RANGE).all() and not causes[10:].any()


def test_mostly_missing_rows_pass_if_they_are_common_in_training():
    rng = np.random.default_rng(0)
    x = np.where(rng.random((500, 10)) < 0.6, np.nan, rng.normal(size=(500, 10)))
    assert np.array_equal(fit_matrix_domain(x).find_violations(x).causes > 0, np.isnan(x).all(axis=1))


def test_gap_is_unvalidated_if_unseen_or_much_more_frequent():
    x = generate_apples(np.random.default_rng(0), 1000)
    x[:50, 2:] = np.nan
    is_missing = np.arange(1000)[:, None] < [0, 1, 60, 300]
    assert fit_matrix_domain(x).detect_unvalidated_gaps(is_missing).tolist() == [False, True, False, True]


@pytest.mark.parametrize("n_features", [5, 50])
def test_distances_match_the_explicit_covariance_matrix(n_features):
    rng = np.random.default_rng(0)
    x = rng.normal(size=(2400, 3)) @ rng.normal(size=(3, n_features)) + rng.normal(0, 0.5, (2400, n_features))
    bound, new_x = fit_matrix_domain(x[:400]).novelty_bound, x[400:] * rng.uniform(0.5, 4, (2000, 1))
    covariance = (bound.components.T * (bound.variances - bound.residual_variance)) @ bound.components
    precision = np.linalg.inv(covariance + bound.residual_variance * np.eye(n_features))
    z = (new_x - bound.means) / bound.scales
    distances, residuals = ((z @ precision) * z).sum(axis=1), z @ precision / np.sqrt(precision.diagonal())
    assert bound.compute_residuals(new_x)[1] == pytest.approx(distances, rel=1e-3)
    expected = (distances > bound.max_squared_distance) | (np.abs(residuals) > bound.max_residuals).any(axis=1)
    assert expected.any() and not expected.all() and np.array_equal(bound.detect_novel(new_x), expected)


def test_domain_does_not_depend_on_row_order():
    x = generate_apples(np.random.default_rng(0), 301)
    domain, reversed_domain = fit_matrix_domain(x), fit_matrix_domain(x[::-1])
    assert np.array_equal(domain.upper, reversed_domain.upper)
    assert np.array_equal(domain.novelty_bound.max_residuals, reversed_domain.novelty_bound.max_residuals)


def test_novelty_bound_is_replaceable():
    @dataclass(frozen=True, eq=False)
    class SugarBound(NoveltyBound):
        def detect_novel(self, x):
            return x[:, 2] > 13

        def find_responsible_features(self, x):
            return np.full(len(x), 2)

        def validate(self):
            raise NotImplementedError

    x = generate_apples(np.random.default_rng(0), 100)
    violations = replace(fit_matrix_domain(x), novelty_bound=SugarBound(4)).find_violations(x)
    assert np.array_equal(violations.features == 2, x[:, 2] > 13)
