import csv
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import binomtest
from sklearn import metrics as peer

from gradestudio.core.errors import DataError
from gradestudio.methods.intervals import wilson_interval
from gradestudio.methods.kappa import compute_kappa, compute_kappa_standard_error
from gradestudio.methods.metrics import confusion_matrix, matrix_metrics, point_metrics

PUBLISHED_MATRIX = np.array([[80, 18, 2], [20, 60, 10], [3, 25, 50]])
OVERALL_METRICS = (
    "accuracy",
    "balanced_accuracy",
    "kappa",
    "linear_kappa",
    "quadratic_kappa",
    "contamination",
    "downgrading",
)


def get_values(estimates):
    return [estimate.value for estimate in estimates]


def collect_estimates(metrics):
    estimates = [getattr(metrics, name) for name in OVERALL_METRICS]
    for comparisons in metrics.rest, metrics.pairwise:
        estimates += [*comparisons.micro, *comparisons.macro]
        estimates += [estimate for comparison in comparisons for estimate in comparison.figures]
    return estimates


def test_metrics_match_published_values():
    metrics = matrix_metrics(PUBLISHED_MATRIX)
    rows = [*metrics.rest, *metrics.pairwise]
    assert [(c.good, c.bad, c.tp, c.fp, c.tn, c.fn) for c in rows] == [
        (0, None, 80, 23, 145, 20),
        (1, None, 60, 43, 135, 30),
        (2, None, 50, 12, 178, 28),
        (0, 1, 80, 20, 60, 18),
        (0, 2, 80, 3, 50, 2),
        (1, 2, 60, 25, 50, 10),
    ]
    metric_rows = [c.figures for c in rows]
    metric_rows += [metrics.rest.micro, metrics.rest.macro]
    metric_rows += [metrics.pairwise.micro, metrics.pairwise.macro]
    published = [
        (0.7767, 0.8000, 0.7882),
        (0.5825, 0.6667, 0.6218),
        (0.8065, 0.6410, 0.7143),
        (0.8000, 0.8163, 0.8081),
        (0.9639, 0.9756, 0.9697),
        (0.7059, 0.8571, 0.7742),
        (0.7090, 0.7090, 0.7090),
        (0.7219, 0.7026, 0.7081),
        (0.8209, 0.8800, 0.8494),
        (0.8232, 0.8830, 0.8507),
    ]
    assert_allclose([get_values(row)[:3] for row in metric_rows], published, atol=5e-5)
    assert_allclose(get_values(metric_rows[3])[3:], [np.sqrt(0.8 * 80 / 98), 20 / 80, 18 / 98])
    assert metrics.kappa.value == pytest.approx(0.5592, abs=5e-5)
    assert (metrics.contamination.value, metrics.downgrading.value) == (48 / 268, 30 / 268)


def test_a_sample_in_several_pairs_counts_once_towards_n():
    assert matrix_metrics(PUBLISHED_MATRIX).pairwise.micro.precision.n == 80 + 60 + 48


def test_one_vs_rest_micro_average_equals_accuracy():
    metrics = matrix_metrics(PUBLISHED_MATRIX)
    for estimate in metrics.rest.micro[:4]:
        assert_allclose(estimate[:4], metrics.accuracy[:4])


@pytest.mark.parametrize("seed", range(6))
def test_matches_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    size, beta = 2 + seed, [0.5, 1, 2][seed % 3]
    actual = rng.integers(0, size, 200)
    predicted = np.clip(actual + rng.integers(-2, 2, 200), 0, size - 1)
    matrix = confusion_matrix(actual, predicted, size)
    assert_array_equal(matrix, peer.confusion_matrix(actual, predicted))
    metrics = matrix_metrics(matrix, beta)
    for average in None, "micro", "macro":
        expected = peer.precision_recall_fscore_support(actual, predicted, beta=beta, average=average)
        computed = get_values(getattr(metrics.rest, average)) if average else metrics.rest.value
        assert_allclose(computed[:3], expected[:3])
    assert_allclose(
        [getattr(metrics, name).value for name in OVERALL_METRICS[:5]],
        [
            peer.accuracy_score(actual, predicted),
            peer.balanced_accuracy_score(actual, predicted),
            peer.cohen_kappa_score(actual, predicted),
            peer.cohen_kappa_score(actual, predicted, weights="linear"),
            peer.cohen_kappa_score(actual, predicted, weights="quadratic"),
        ],
    )


def test_kappa_and_its_standard_error_match_published_values(data_directory):
    with (data_directory / "reference/reference_values.csv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file) if row["statistic"] == "Cohen kappa"]
    assert len(rows) == 4
    for row in rows:
        path = data_directory / "reference" / row["file"]
        counts = np.loadtxt(path, delimiter=",", skiprows=1, usecols=(1, 2, 3))
        computed = compute_kappa(counts, row["weights"]), compute_kappa_standard_error(counts, row["weights"])
        assert_allclose(computed, [float(row["value"]), float(row["se"])], atol=5e-5)


@pytest.mark.parametrize(("successes", "n"), [(0, 48), (3, 48), (1, 1), (81, 263)])
def test_wilson_matches_scipy(successes, n):
    assert_allclose(wilson_interval(successes / n, n), binomtest(successes, n).proportion_ci(0.95, "wilson"))


def test_missing_grades_are_excluded():
    matrix = confusion_matrix([0, 0, 1, 1, 0, 1, -1, 0], [0, 0, 1, 1, 1, 1, 0, -1], 2)
    kappa = matrix_metrics(matrix).kappa
    assert (kappa.value, kappa.n) == (pytest.approx(2 / 3), 6)


def test_narrow_integers_do_not_overflow():
    grades = np.array([255, 200], dtype=np.uint8)
    assert confusion_matrix(grades, grades[::-1], 256)[255, 200] == 1
    assert matrix_metrics(np.full((2, 2), 200, dtype=np.uint8)).rest[0].tn == 200


def test_rare_defect_has_low_recall_despite_high_accuracy():
    metrics = matrix_metrics([[87_500, 708], [21_767, 347]])
    assert metrics.rest[1].figures.recall.value == pytest.approx(0.0157, abs=5e-5)
    assert metrics.accuracy.value == pytest.approx(0.796, abs=5e-4)


def test_undefined_metric_is_nan_and_excluded_from_averages():
    rest = matrix_metrics([[6, 0], [2, 0]]).rest
    unpredicted_metrics = rest[1].figures
    assert not unpredicted_metrics.precision.defined and "is predicted as" in unpredicted_metrics.precision.reason
    assert not unpredicted_metrics.g.defined
    assert unpredicted_metrics.recall.value == unpredicted_metrics.f.value == 0
    assert rest.macro.precision.value == 0.75


def test_kappa_of_one_grade_is_undefined():
    metrics = matrix_metrics([[14, 0], [0, 0]])
    assert metrics.accuracy.value == 1
    assert "one grade" in metrics.kappa.reason


def test_ordinal_metrics_are_undefined_on_unordered_scale():
    metrics, points = matrix_metrics(PUBLISHED_MATRIX, ordered=False), point_metrics(PUBLISHED_MATRIX, ordered=False)
    for name in OVERALL_METRICS[3:]:
        assert "no order" in getattr(metrics, name).reason
        assert np.isnan(getattr(points, name))
    assert metrics.kappa.defined


def test_repeats_do_not_narrow_the_intervals():
    single_estimates = collect_estimates(matrix_metrics(PUBLISHED_MATRIX))
    repeated_estimates = collect_estimates(matrix_metrics(5 * PUBLISHED_MATRIX, effective_n=PUBLISHED_MATRIX.sum()))
    assert_allclose([e[:4] for e in repeated_estimates], [e[:4] for e in single_estimates])


def test_unused_last_grade_changes_no_overall_metric():
    unpadded, padded = matrix_metrics(PUBLISHED_MATRIX), matrix_metrics(np.pad(PUBLISHED_MATRIX, (0, 1)))
    for name in OVERALL_METRICS:
        assert_allclose(getattr(padded, name)[:4], getattr(unpadded, name)[:4])


def generate_edge_case_matrices():
    rng = np.random.default_rng(0)
    yield from ([[0]], [[3]], np.zeros((3, 3)), np.eye(3), 1 - np.eye(2), 10**12 * PUBLISHED_MATRIX)
    for _ in range(150):
        size = rng.integers(2, 6)
        yield rng.poisson(rng.choice([0.1, 0.5, 3]), (size, size)) * rng.choice([1, 1, 0.1])


def test_an_estimate_has_an_interval_around_it_or_a_reason():
    for matrix in generate_edge_case_matrices():
        for value, low, high, n, reason in collect_estimates(matrix_metrics(matrix, beta=2)):
            if np.isnan(value):
                assert reason and np.isnan([low, high]).all()
            else:
                assert -1 - 1e-12 <= low <= value <= high <= 1, matrix
                assert low < high and n > 0 and not reason, matrix


def test_point_values_are_those_of_the_estimates():
    for matrix in generate_edge_case_matrices():
        metrics, points = matrix_metrics(matrix, beta=2), point_metrics(matrix, beta=2)
        for name in OVERALL_METRICS:
            assert_allclose(getattr(points, name), getattr(metrics, name).value)
        assert_allclose(points.pairwise.each, metrics.pairwise.value)


@pytest.mark.parametrize(("truth", "n"), [(PUBLISHED_MATRIX, 100), (60 * np.eye(3) + 1, 40)])
def test_intervals_have_nominal_coverage(truth, n):
    shares = truth.ravel() / truth.sum()
    true_values = get_values(collect_estimates(matrix_metrics(truth)))
    covered = [
        [
            estimate.low <= true_value <= estimate.high
            for estimate, true_value in zip(collect_estimates(matrix_metrics(m)), true_values, strict=True)
        ]
        for m in np.random.default_rng(1).multinomial(n, shares, 500).reshape(-1, 3, 3)
    ]
    coverage = np.mean(covered, axis=0)
    assert coverage.min() > 0.9 and 0.935 < coverage.mean() < 0.975


@pytest.mark.parametrize(
    "call",
    [
        lambda: matrix_metrics([[1, 2, 3]]),
        lambda: matrix_metrics([[1, -1], [0, 1]]),
        lambda: matrix_metrics([[1, np.nan], [0, 1]]),
        lambda: matrix_metrics(PUBLISHED_MATRIX, beta=0),
        lambda: matrix_metrics(PUBLISHED_MATRIX, effective_n=0),
        lambda: confusion_matrix([0, 1], [0], 2),
        lambda: confusion_matrix([0, 2], [0, 1], 2),
        lambda: confusion_matrix([0.5], [0], 2),
    ],
)
def test_invalid_input_is_rejected(call):
    with pytest.raises(DataError):
        call()


def test_matrix_metrics_imports_neither_scipy_nor_sklearn():
    script = (
        "import sys; from gradestudio.methods.metrics import matrix_metrics;"
        "matrix_metrics([[2, 1], [1, 2]]); assert not {'scipy', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
