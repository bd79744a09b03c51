import itertools
import math

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from sklearn.metrics import cohen_kappa_score

from gradestudio.core.errors import DataError
from gradestudio.methods import (
    VoteTable,
    cohen_kappa,
    fleiss_kappa,
    fleiss_kappa_by_grade,
    fleiss_z,
    gwet_ac,
    icc,
    kendall_w,
    krippendorff_alpha,
    percent_agreement,
)
from gradestudio.methods.agreement.pairwise import compute_pairwise_agreement
from gradestudio.methods.intervals import Z_95

WEIGHTS = ["none", "linear", "quadratic"]
COEFFICIENT_FUNCTIONS = {
    "percent agreement": percent_agreement,
    "Fleiss kappa": fleiss_kappa,
    "Scott pi": fleiss_kappa,
    "Gwet AC1": gwet_ac,
    "Gwet AC2": gwet_ac,
    "Krippendorff alpha": krippendorff_alpha,
}


def simulate_votes(seed, n=40, experts=4, grades=5, missing_rate=0.25, noise=0.8):
    rng = np.random.default_rng(seed)
    noisy_scores = rng.uniform(0, grades - 1, (n, 1)) + rng.normal(0, noise, (n, experts))
    return np.where(rng.random((n, experts)) < missing_rate, np.nan, noisy_scores.round().clip(0, grades - 1))


def make_approx_from_text(text):
    """Return a `pytest.approx` for `text`, with the tolerance of its last digit."""
    return pytest.approx(float(text), abs=0.51 * 10.0 ** -len(text.partition(".")[2]))


def compute_reference_row(row, table):
    """Return our value, error and interval, in the conventions of the source of `row`."""
    name = row.statistic
    weights = {"nominal": "none", "quadratic (interval)": "quadratic"}.get(row.weights, row.weights)
    if name == "Fleiss kappa z":
        return [fleiss_z(table)]
    if "category" in name:
        by_grade = {grade[3:]: coefficient for grade, coefficient in fleiss_kappa_by_grade(table).items()}
        return [by_grade[name.partition("category ")[2]].value]
    if name.startswith("Kendall"):
        return [kendall_w(table).value * (table.size - table.shape[1] if "chi" in name else 1)]
    if "3x3" in row.file:
        table = np.argwhere(np.ones((3, 3))).repeat(table.to_numpy().ravel(), axis=0)
    if "distribution" in row.file:
        table = VoteTable.from_counts(table)
    if name == "Cohen kappa":
        actual = cohen_kappa(*table.T, weights, range(3))
    else:
        actual = icc(table)[name] if name.startswith("ICC") else COEFFICIENT_FUNCTIONS[name](table, weights)
    value, error, low, high = actual.value, actual.standard_error, actual.low, actual.high
    if row.file.startswith("sas"):  # SAS uses the normal quantile, not Student's
        low, high = value - Z_95 * error, value + Z_95 * error
    elif "3x3" in row.file and name != "Cohen kappa":  # for count tables irrCAC divides by n
        error_factor = math.sqrt(1 - 1 / actual.n)
        error, low, high = error * error_factor, *(value + (end - value) * error_factor for end in (low, high))
    return value, error, low, high


def test_statistics_match_published_values(data_directory):
    rows = pd.read_csv(data_directory / "reference/reference_values.csv", dtype=str, na_filter=False)
    rows = rows[~rows.file.str.startswith("..") & ~rows.statistic.str.match("Conger|Brennan")]
    assert len(rows) == 40
    for row in rows.itertuples():
        actual = compute_reference_row(row, pd.read_csv(data_directory / "reference" / row.file, index_col=0))
        expected = [make_approx_from_text(text) if text else None for text in row[4:8]]
        if row.ci_high == "1":
            expected[3] = 1
        if row.statistic == "Krippendorff alpha" and "distribution" in row.file:
            # Here irrCAC 1.0 drops a factor of 2 that it has for every other layout.
            expected[1:] = [pytest.approx(float(text), abs=0.003) for text in row[5:8]]
        for actual_value, expected_value in zip(actual, expected, strict=False):
            assert expected_value is None or actual_value == expected_value, row


def compute_naive_alpha(table, weights):
    units = [unit for unit in (row[~np.isnan(row)] for row in table) if len(unit) > 1]
    if weights == "ordinal":
        ranks = dict(zip(np.concatenate(units), stats.rankdata(np.concatenate(units)), strict=True))
        units, weights = [np.array([ranks[vote] for vote in unit]) for unit in units], "quadratic"

    def sum_distances(votes):
        differences = np.abs(votes[:, None] - votes)
        relative = differences / np.maximum(votes[:, None] + votes, 1e-300)
        return {"none": differences > 0, "linear": differences, "quadratic": differences**2, "ratio": relative**2}[
            weights
        ].sum() / (len(votes) - 1)

    return 1 - sum(map(sum_distances, units)) / sum_distances(np.concatenate(units))


@pytest.mark.parametrize("grades", [2, 5, 150])
@pytest.mark.parametrize("weights", [*WEIGHTS, "ordinal", "ratio"])
def test_alpha_equals_its_definition(grades, weights):
    table = simulate_votes(grades, grades=grades)
    assert krippendorff_alpha(table, weights).value == pytest.approx(compute_naive_alpha(table, weights))


@pytest.mark.parametrize("grades", [4, 150])
@pytest.mark.parametrize("weights", WEIGHTS)
def test_cohen_kappa_and_pairwise_matrix_match_scikit_learn(grades, weights):
    table = simulate_votes(1, grades=grades)
    votes = VoteTable.from_wide(table, range(grades))
    points = votes.points if weights == "quadratic" else None
    pairs = compute_pairwise_agreement(votes.samples, votes.experts, votes.codes, 4, points)
    for a, b in itertools.combinations(range(4), 2):
        shared_votes = table[:, [a, b]][~np.isnan(table[:, [a, b]]).any(axis=1)].astype(int)
        sklearn_weights = None if weights == "none" else weights
        expected = cohen_kappa_score(*shared_votes.T, labels=range(grades), weights=sklearn_weights)
        actual = cohen_kappa(table[:, a], table[:, b], weights)
        assert (actual.value, actual.n) == (pytest.approx(expected), pairs.shared_counts[a, b])
        assert pairs.agreement[b, a] == pytest.approx(np.mean(shared_votes[:, 0] == shared_votes[:, 1]))
        assert weights == "linear" or pairs.kappa[a, b] == pytest.approx(expected)


def test_kappa_by_grade_equals_one_vs_rest_kappa():
    table = simulate_votes(2, missing_rate=0.5)
    paired = table[np.isfinite(table).sum(axis=1) > 1]
    for grade, actual in fleiss_kappa_by_grade(table).items():
        expected = fleiss_kappa(np.where(np.isnan(paired), np.nan, paired == grade))
        assert actual.estimate[:4] == pytest.approx(expected.estimate[:4])


def test_single_votes_do_not_change_kappa_by_grade():
    paired, single = [[1, 2], [2, 3], [3, 3], [2, 2]], [[1, None]] * 40 + [[2, None]] * 40
    assert fleiss_kappa_by_grade(paired + single)[1].value == pytest.approx(-1 / 7)
    assert all(kappa.reason for kappa in fleiss_kappa_by_grade(single).values())


def test_kendalls_w_with_ties_follows_from_friedmans_statistic():
    table = simulate_votes(3, missing_rate=0)
    assert kendall_w(table).value == pytest.approx(stats.friedmanchisquare(*table)[0] / (4 * 39))


@pytest.mark.parametrize("component_count", [1, 2])
def test_icc_with_missing_votes_matches_least_squares(component_count):
    table = simulate_votes(4, experts=8, missing_rate=0.2) + np.arange(8) / 3
    if component_count == 2:
        table[:20, :4] = table[20:, 4:] = np.nan
    table = table[(~np.isnan(table)).sum(axis=1) > 1]
    rows, columns = np.nonzero(~np.isnan(table))
    scores, by_row, by_column = table[rows, columns], np.eye(len(table))[rows], np.eye(8)[columns]

    def compute_residual_projector(design):
        # The two-way design is rank-deficient, and the default cutoff can retain its null singular value.
        return np.eye(len(scores)) - design @ np.linalg.pinv(design, rtol=1e-10)

    residual_projector = compute_residual_projector(np.hstack([by_row, by_column]))
    error = scores @ residual_projector @ scores / residual_projector.trace()

    def estimate_variance(design, other):
        added_projector = compute_residual_projector(other) - residual_projector
        excess = scores @ added_projector @ scores - error * added_projector.trace()
        return excess / (design.T @ added_projector @ design).trace()

    samples, experts = estimate_variance(by_row, by_column), estimate_variance(by_column, by_row)
    actual = icc(table)
    assert actual["ICC(2,1)"].value == pytest.approx(samples / (samples + experts + error))
    assert actual["ICC(3,1)"].value == pytest.approx(samples / (samples + error))


@pytest.mark.parametrize(("n", "grades", "weights"), [(60, 5, "ordinal"), (600, 2, "none"), (80, 3000, "linear")])
def test_bootstrap_matches_naive_resampling(n, grades, weights):
    table, rng = simulate_votes(5, n, grades=grades, noise=grades / 6), np.random.default_rng(0)
    naive_alphas = [krippendorff_alpha(table[rng.integers(n, size=n)], weights).value for _ in range(700)]
    actual = krippendorff_alpha(table, weights, bootstraps=1000)
    assert actual == krippendorff_alpha(table, weights, bootstraps=1000)
    assert actual.standard_error == pytest.approx(np.std(naive_alphas), rel=0.15)
    expected = np.quantile(naive_alphas, [0.025, 0.975])
    assert (actual.low, actual.high) == pytest.approx(expected, abs=0.6 * np.std(naive_alphas))


def test_bootstrap_handles_many_distinct_scores():
    table = simulate_votes(6, 500, grades=100_000, noise=20_000)
    analytic, bootstrapped = (krippendorff_alpha(table, "ordinal", bootstraps=b) for b in (0, 200))
    assert bootstrapped.standard_error == pytest.approx(analytic.standard_error, rel=0.3)


def iter_statistics(table, scale=None):
    votes = VoteTable.from_wide(table, scale)
    for compute, weights in itertools.product(dict.fromkeys(COEFFICIENT_FUNCTIONS.values()), WEIGHTS):
        yield compute(votes, weights)
    yield from (krippendorff_alpha(votes, "ordinal"), kendall_w(votes), *icc(votes).values())
    yield cohen_kappa(table[:, 0], table[:, 1], "linear", scale)


def test_intervals_cover_the_truth():
    truth = [
        coefficient.value for coefficient in iter_statistics(simulate_votes(0, 100_000, missing_rate=0.1), range(5))
    ]
    trials = [list(iter_statistics(simulate_votes(seed, 50, missing_rate=0.1), range(5))) for seed in range(120)]
    for actual, value in zip(zip(*trials, strict=True), truth, strict=True):
        assert np.mean([coefficient.low <= value <= coefficient.high for coefficient in actual]) >= 0.88


def test_tiny_panels_give_a_number_within_its_interval_or_a_reason():
    for seed in range(250):
        table = simulate_votes(seed, seed % 5, 2 + seed % 3, 1 + seed % 4, missing_rate=seed % 7 / 12)
        for actual in iter_statistics(table, range(4) if seed % 2 else None):
            assert math.isfinite(actual.value) != bool(actual.reason)
            assert not (actual.low > actual.value or actual.high < actual.value), (seed, actual)
            assert not actual.high > 1 + 1e-9 and actual.low != actual.high, (seed, actual)


def test_statistics_are_invariant_to_order_and_unit():
    table = simulate_votes(7)
    transformed = table[::-1, [1, 0, 3, 2]] * 0.1 + 1e3
    for actual, other in zip(iter_statistics(table), iter_statistics(transformed), strict=True):
        assert actual.estimate[:4] == pytest.approx(other.estimate[:4])


@pytest.mark.parametrize("blank", [None, "", np.nan, pd.NA])
def test_blank_is_treated_as_missing(blank):
    first, second = ([blank if v == "-" else v for v in votes] for votes in ("AABBAB-A", "AABBBBA-"))
    actual = cohen_kappa(first, second)
    assert (round(actual.value, 4), actual.n) == (0.6667, 6)


def test_weights_follow_the_declared_scale_and_never_the_alphabet():
    truth, voted = list("LLMMHH"), list("LMMHHH")
    assert cohen_kappa(truth, voted, "quadratic", "LMH").value == pytest.approx(0.75)
    with pytest.raises(DataError, match="order of the grades"):
        cohen_kappa(truth, voted, "quadratic")
    table = np.column_stack([truth, voted])
    assert percent_agreement(table, "linear", "LMH").value == pytest.approx(1 - 2 / 6 / 2)
    assert percent_agreement(table, "linear", "LMHXY").value == pytest.approx(1 - 2 / 6 / 4)


def test_perfect_agreement_on_few_samples_has_wide_interval():
    unanimous = [["good"] * 7] * 2
    assert percent_agreement(unanimous).value == 1 and percent_agreement(unanimous).low < 0.5
    assert "Only one grade" in fleiss_kappa(unanimous).reason
    assert cohen_kappa([0, 1] * 5, [0, 1] * 5).low < 0.6


def test_long_votes_count_an_experts_first_trial():
    table = simulate_votes(8)
    long_table = pd.DataFrame(table).melt(ignore_index=False)
    long_table = pd.concat([long_table, long_table.dropna().assign(value=0.0)])
    votes = VoteTable.from_long(long_table.index, long_table.variable, long_table.value)
    assert fleiss_kappa(votes).value == pytest.approx(fleiss_kappa(table).value)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fleiss_kappa([1, 2]), "row a sample"),
        (lambda: fleiss_kappa([[1, 2]], "cubic"), "none, linear, quadratic"),
        (lambda: fleiss_kappa([["a", "b"]], scale=["a"]), "“b” is not on the scale"),
        (lambda: fleiss_kappa(np.array([[1, np.inf]])), "finite"),
        (lambda: cohen_kappa([1, 2], [1]), "one entry"),
        (lambda: icc(VoteTable.from_counts([[1, 2]])), "who gave"),
        (lambda: VoteTable.from_counts([[0.5]]), "whole numbers"),
        (lambda: krippendorff_alpha([[-1, 2]], "ratio"), "negative"),
        (lambda: krippendorff_alpha([[1, 2]], bootstraps=-5), "bootstraps"),
    ],
)
def test_invalid_input_is_rejected(call, message):
    with pytest.raises(DataError, match=message):
        call()
