"""Tests of the paired test, score curves and label issues, against libraries and simulation."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from sklearn import metrics
from sklearn.calibration import calibration_curve

from gradestudio.methods import TrainingSet, confusion_matrix, point_metrics
from gradestudio.methods.mislabelled import find_label_issues
from gradestudio.methods.score_curves import compute_grade_scores, compute_score_curves
from gradestudio.methods.significance import (
    PairedPredictions,
    compute_friedman_p_value,
    compute_paired_difference,
    compute_ranks,
)
from gradestudio.methods.subsampling import SubsampledLearner

METRIC_NAMES = ("accuracy", "balanced_accuracy", "kappa", "purity", "recall")


def add_label_noise(rng, actual, noise_rate, repeats=1):
    shape = (repeats, len(actual))
    return np.where(rng.random(shape) < noise_rate, rng.integers(0, 3, shape), actual)


def make_single_fold_predictions(actual, first, second, units=None):
    units = np.arange(len(actual)) if units is None else units
    first, second = np.atleast_2d(first, second)
    return PairedPredictions(actual, first, second, units)


def test_paired_difference_matches_t_test_over_samples_whatever_the_repeat_count():
    rng = np.random.default_rng(0)
    actual = rng.integers(0, 3, 2000)
    first, second = add_label_noise(rng, actual, 0.2, 2), add_label_noise(rng, actual, 0.24, 2)
    expected = stats.ttest_rel((first == actual).mean(axis=0), (second == actual).mean(axis=0)).confidence_interval()
    predictions = PairedPredictions(actual, first, second, np.arange(2000))
    difference = compute_paired_difference(predictions, 3)
    assert_allclose(difference[1:3], (expected.low - 1 / 2000, expected.high + 1 / 2000), atol=1e-4)
    repeated = PairedPredictions(actual, np.tile(first, (3, 1)), np.tile(second, (3, 1)), np.arange(2000))
    assert_allclose(compute_paired_difference(repeated, 3), difference)
    assert compute_paired_difference(predictions, 3, test_count=3).p_value == pytest.approx(3 * difference.p_value)


@pytest.mark.parametrize(("win_count", "loss_count"), [(5, 0), (8, 1), (30, 15), (60, 45), (12, 12)])
def test_single_split_approximates_mcnemar_exact_test(win_count, loss_count):
    first, second = np.zeros((2, 1000), int)
    second[:win_count] = first[win_count : win_count + loss_count] = 1
    difference = compute_paired_difference(make_single_fold_predictions(np.zeros(1000, int), first, second), 2)
    assert difference.p_value == pytest.approx(stats.binomtest(win_count, win_count + loss_count).pvalue, abs=0.045)
    assert not difference.sign or stats.binomtest(win_count, win_count + loss_count).pvalue < 0.05


def test_five_discordant_samples_are_not_significant():
    actual, second = np.zeros(100, int), (np.arange(100) < 5).astype(int)
    difference = compute_paired_difference(make_single_fold_predictions(actual, actual, second), 2)
    assert difference.value == pytest.approx(0.05) and difference.sign == 0


def test_difference_from_one_lot_or_sample_is_not_significant():
    actual, lots = np.zeros(600, int), np.arange(600) // 100
    second = (lots == 0).astype(int)
    assert compute_paired_difference(make_single_fold_predictions(actual, actual, second), 2).sign == 1
    assert compute_paired_difference(make_single_fold_predictions(actual, actual, second, lots), 2).sign == 0
    rare = (np.arange(600) == 0).astype(int)
    difference = compute_paired_difference(make_single_fold_predictions(rare, rare, actual), 2, "balanced_accuracy")
    assert difference.value == pytest.approx(0.5) and difference.sign == 0


@pytest.mark.parametrize("metric", METRIC_NAMES)
def test_each_metric_controls_type_one_error_and_has_power(metric):
    rng = np.random.default_rng(1)

    def simulate_signs(noise_rate):
        for _ in range(200):
            actual = rng.choice(3, 300, p=[0.55, 0.35, 0.1])
            predictions = make_single_fold_predictions(
                actual, add_label_noise(rng, actual, 0.3), add_label_noise(rng, actual, noise_rate)
            )
            yield compute_paired_difference(predictions, 3, metric, ordered=True).sign

    assert np.mean(np.abs(list(simulate_signs(0.3)))) <= 0.07
    assert np.mean(list(simulate_signs(0.65))) > 0.75


def test_difference_equals_difference_of_metrics():
    rng = np.random.default_rng(2)
    actual = rng.integers(0, 3, 150)
    predictions = add_label_noise(rng, actual, 0.2)[0], add_label_noise(rng, actual, 0.5)[0]

    def compute_expected_metrics(predicted):
        micro = point_metrics(confusion_matrix(actual, predicted, 3)).pairwise.micro
        kappa = metrics.cohen_kappa_score(actual, predicted, weights="quadratic")
        accuracies = (metrics.accuracy_score(actual, predicted), metrics.balanced_accuracy_score(actual, predicted))
        return np.array([*accuracies, kappa, micro.precision, micro.recall])

    differences = [
        compute_paired_difference(make_single_fold_predictions(actual, *predictions), 3, metric, True).value
        for metric in METRIC_NAMES
    ]
    assert_allclose(differences, compute_expected_metrics(predictions[0]) - compute_expected_metrics(predictions[1]))


def test_ranks_and_friedmans_test_match_scipy():
    values = np.random.default_rng(3).integers(0, 4, (7, 5)) + np.arange(5) // 2
    assert_allclose(compute_ranks(values.astype(float)), stats.rankdata(-values, axis=1))
    assert compute_friedman_p_value(compute_ranks(values * 1.0)) == pytest.approx(
        stats.friedmanchisquare(*values.T).pvalue
    )


@pytest.mark.parametrize("digits", [1, 9])
def test_curves_match_scikit_learn(digits):
    rng = np.random.default_rng(4)
    is_positive = rng.random(150) < 0.3
    scores = np.clip(0.3 * is_positive + 0.7 * rng.random((2, 150)), 0, 1).round(digits)
    curves, pooled = (
        compute_score_curves(scores, is_positive, np.arange(150)),
        (np.tile(is_positive, 2), scores.ravel()),
    )
    assert_allclose(curves.roc, metrics.roc_curve(*pooled, drop_intermediate=False)[:2])
    precision, recall, _ = metrics.precision_recall_curve(*pooled)
    assert_allclose(curves.precision_recall, (recall[-2::-1], precision[-2::-1]))
    assert_allclose(curves.lift.x * curves.lift.y, curves.precision_recall.x)
    assert_allclose(curves.calibration[::-1], calibration_curve(*pooled, n_bins=10, strategy="quantile"))
    assert curves.auc.value == pytest.approx(metrics.roc_auc_score(*pooled))
    assert curves.average_precision == pytest.approx(metrics.average_precision_score(*pooled))
    assert curves.brier == pytest.approx(metrics.brier_score_loss(*pooled))


def test_auc_interval_has_nominal_coverage():
    rng, is_positive = np.random.default_rng(5), np.arange(120) < 30
    draws = (is_positive + rng.normal(size=(1, 120)) for _ in range(400))
    aucs = [compute_score_curves(scores, is_positive, np.arange(120)).auc for scores in draws]
    assert 0.92 < np.mean([auc.low < stats.norm.cdf(0.5**0.5) < auc.high for auc in aucs]) < 0.98
    assert compute_score_curves(is_positive[None] * 1.0, is_positive, np.arange(120)).auc.low < 0.95


def test_pair_score_is_conditional_on_both_grades():
    assert_allclose(compute_grade_scores(np.array([[0.2, 0.6, 0.2], [0, 0, 1]]), 0, 1), [0.25, 0.5])


def test_flipped_grades_are_found_first():
    rng = np.random.default_rng(6)
    true_grades = np.arange(300) % 3
    probabilities = np.array([rng.dirichlet(1 + 8 * np.eye(3)[grade]) for grade in true_grades])
    actual = np.where(np.arange(300) < 20, (true_grades + 1) % 3, true_grades)
    rows, suggested = find_label_issues(probabilities, actual)
    assert len(rows) >= 10 and (rows < 20).all() and (suggested == true_grades[rows]).all()


@pytest.mark.parametrize("groups", [None, np.arange(240) // 2])
def test_subsamples_are_nested_and_preserve_groups(groups):
    grades = np.arange(240) // 80
    data = TrainingSet(np.arange(240.0)[:, None], grades, np.ones(240), 3, (0,), groups)
    quarter, half = (
        SubsampledLearner(lambda subset, context: subset, fraction, 0)(data, None) for fraction in (0.25, 0.5)
    )
    assert (len(quarter), len(half)) == (60, 120) and set(quarter.x.flat) < set(half.x.flat)
    if groups is None:
        assert quarter.grade_counts.tolist() == [20, 20, 20]
    else:
        assert len(set(quarter.groups)) == 30
