from itertools import product

import numpy as np
import pytest
from scipy.special import bdtrik
from scipy.stats import beta

from gradestudio.methods.limits import cutoff_curve, tuning
from gradestudio.methods.limits.bins import WITHHELD
from gradestudio.methods.limits.cutoff_curve import estimate_additional_samples
from gradestudio.methods.limits.fallback import compute_acceptance_numbers, run_fallback_procedure
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.limits.tuning import tune_bins

TEN_PERCENT_LIMIT = BinLimit(grade=0, share=0.1)


@pytest.fixture
def without_shortfall(monkeypatch):
    """Skip the diagnosis that follows a failed proof, for simulations that only count the passes."""
    monkeypatch.setattr(cutoff_curve, "_fit_nonconforming_share", lambda totals, harm: totals.share)
    monkeypatch.setattr(cutoff_curve, "_compute_shortfall", lambda *arguments: None)


def make_predictions(probabilities, actual, ordered=True, units=None, mix=None):
    probabilities, actual = np.asarray(probabilities), np.asarray(actual).astype(int)
    units = np.arange(len(actual)) if units is None else np.asarray(units)
    mix = None if mix is None else np.asarray(mix)
    return tuning.OutOfFoldPredictions(probabilities, probabilities.argmax(axis=1), actual, units, ordered, mix)


def make_binary_predictions(worse_probability, actual, **kwargs):
    return make_predictions(np.c_[1 - np.asarray(worse_probability), worse_probability], actual, **kwargs)


def simulate_predictions(rng, size, mix=(0.4, 0.4, 0.2), **kwargs):
    """Return the true posterior probabilities of three grades, given one noisy measurement."""
    actual = rng.choice(3, size, p=mix)
    density = np.exp(-((rng.normal(2.2 * actual)[:, None] - 2.2 * np.arange(3)) ** 2) / 2)
    density *= (0.4, 0.4, 0.2)
    return make_predictions(density / density.sum(axis=1, keepdims=True), actual, **kwargs)


def is_any_limit_violated(tuned_bins, population, limits):
    rules = [tuned_bin.rule for tuned_bin in tuned_bins if tuned_bin.cutoff_index is not None]
    counts, proven_grades = population.compute_outcome(rules).counts, {rule.grade for rule in rules}
    return any(
        counts[limit.get_nonconforming_mask(3, population.ordered), limit.grade].sum()
        > limit.share * counts[:, limit.grade].sum()
        for limit in limits
        if limit.grade in proven_grades
    )


def test_bound_matches_clopper_pearson_and_counts_each_group_once():
    rng = np.random.default_rng(0)
    worse_probability = np.sort(rng.random(200))
    actual = rng.random(200) < worse_probability**2
    nonconforming_counts, size = actual.cumsum(), np.arange(1, 201)
    expected = beta.ppf(0.95, nonconforming_counts + 1, size - nonconforming_counts)
    assert tune_bins(make_binary_predictions(worse_probability, actual), [TEN_PERCENT_LIMIT])[0].curve.upper_bounds[
        0
    ] == pytest.approx(expected)
    duplicated_predictions = make_binary_predictions(
        np.tile(worse_probability, 7), np.tile(actual, 7), units=np.tile(np.arange(200), 7)
    )
    assert tune_bins(duplicated_predictions, [TEN_PERCENT_LIMIT])[0].curve.upper_bounds[0] == pytest.approx(expected)


@pytest.mark.parametrize(("share", "required_size"), [(0.1, 29), (0.02, 149), (0.01, 299)])
def test_a_pure_bin_proves_a_limit_at_the_published_size(share, required_size):
    def tune_separable(size):
        actual = np.arange(2 * size) % 2
        return tune_bins(make_binary_predictions(0.01 + 0.98 * actual, actual), [BinLimit(grade=0, share=share)])[0]

    assert (
        tune_separable(required_size).rule.cut == pytest.approx(0.5)
        and tune_separable(required_size - 1).cutoff_index is None
    )
    additional_count = estimate_additional_samples(tune_separable(20).curve.shortfall, 40)
    assert additional_count == pytest.approx(2 * (required_size - 20), rel=0.08, abs=1)


def test_unattainable_limit_has_no_growth_factor():
    (tuned_bin,) = tune_bins(make_binary_predictions(np.full(400, 0.3), np.arange(400) % 3 == 0), [TEN_PERCENT_LIMIT])
    assert tuned_bin.cutoff_index is None and tuned_bin.curve.shortfall.growth_factor is None


def test_fallback_procedure_passes_on_only_the_level_of_a_proven_cutoff():
    is_proven = run_fallback_procedure(np.array([0.005, 0.025, 0.04, 0.001, 0.03]), np.array([0.01, 0.02, 0, 0, 0.02]))
    assert is_proven.tolist() == [True, True, False, False, False]


@pytest.mark.parametrize("risk", [0.001, 0.045, 0.3])
def test_acceptance_numbers_match_scipy(risk):
    sizes, limits = np.geomspace(0.3, 1e6, 300), np.array([[0.0005], [0.02], [0.1], [0.6], [0.97]])
    can_pass = (1 - limits) ** sizes <= risk
    expected = np.where(can_pass, np.floor(bdtrik(risk, sizes, limits)), 0)
    np.testing.assert_array_equal(compute_acceptance_numbers(sizes, limits, risk), expected)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.usefixtures("without_shortfall")
def test_exact_false_pass_probability_is_within_risk(seed):
    """Enumerate all grades of 9 samples whose true share is just over a limit of 60% at every cutoff."""
    worse_probability, pass_probability = np.random.default_rng(seed).random(9) / 2, 0
    for actual in map(np.array, product([0, 1], repeat=9)):
        if actual[worse_probability.argsort()[:4]].sum() < 3:  # Otherwise no cutoff can pass, even at the full risk.
            predictions = make_binary_predictions(worse_probability, actual)
            if tune_bins(predictions, [BinLimit(grade=0, share=0.6)])[0].cutoff_index is not None:
                pass_probability += 0.6001 ** actual.sum() * 0.3999 ** (9 - actual.sum())
    assert 0.005 < pass_probability <= 0.05


def test_risk_allocation_is_independent_of_true_grades(monkeypatch):
    allocations = []

    def record_levels(p_values, levels):
        allocations.append(levels)
        return run_fallback_procedure(p_values, levels)

    monkeypatch.setattr(cutoff_curve, "run_fallback_procedure", record_levels)
    predictions = simulate_predictions(np.random.default_rng(0), 800)
    for actual in predictions.actual, np.arange(800) % 3:
        tune_bins(make_predictions(predictions.probabilities, actual), [TEN_PERCENT_LIMIT])
    assert (allocations[0] == allocations[1]).all()
    assert allocations[0].min() >= 0 and allocations[0].sum() == pytest.approx(0.05)


@pytest.mark.usefixtures("without_shortfall")
def test_a_bin_just_over_its_limit_at_every_cut_rarely_passes():
    rng = np.random.default_rng(1)
    passes = [
        tune_bins(make_binary_predictions(rng.random(1000), rng.random(1000) < 0.101), [TEN_PERCENT_LIMIT])[
            0
        ].cutoff_index
        is not None
        for _ in range(300)
    ]
    assert np.mean(passes) <= 0.05


@pytest.mark.parametrize("ordered", [True, False])
def test_multiple_limits_are_met_jointly(ordered):
    rng = np.random.default_rng(2)
    limits = [TEN_PERCENT_LIMIT, BinLimit(grade=0, worse=2, share=0.02), BinLimit(grade=1, worse=2, share=0.06)]
    population = simulate_predictions(rng, 40_000, ordered=ordered)
    trials = [tune_bins(simulate_predictions(rng, 1200, ordered=ordered), limits) for _ in range(100)]
    assert np.mean([is_any_limit_violated(tuned_bins, population, limits) for tuned_bins in trials]) <= 0.07
    assert np.mean([tuned_bins[0].cutoff_index is not None for tuned_bins in trials]) > 0.95


def test_limit_is_met_under_prior_shift_only_with_stated_mix():
    rng = np.random.default_rng(3)
    incoming = (0.2, 0.6, 0.2)
    population = simulate_predictions(rng, 40_000, incoming)
    for mix, min_rate, max_rate in (incoming, 0, 0.08), (None, 0.9, 1):
        samples = [simulate_predictions(rng, 1500) for _ in range(50)]
        trials = [tune_bins(make_predictions(s.probabilities, s.actual, mix=mix), [TEN_PERCENT_LIMIT]) for s in samples]
        assert (
            min_rate
            <= np.mean([is_any_limit_violated(tuned_bins, population, [TEN_PERCENT_LIMIT]) for tuned_bins in trials])
            <= max_rate
        )


@pytest.mark.parametrize(("defect_rate", "expected_share"), [(0.05, 0.0055), (0.2, 0.0256)])
def test_mix_reweights_nonconforming_share(defect_rate, expected_share):
    actual, ejected = np.repeat([0, 1], 100), np.r_[np.arange(100) < 5, np.arange(100) < 90]
    counts = (
        make_binary_predictions(ejected * 1.0, actual, mix=[1 - defect_rate, defect_rate]).compute_outcome([]).counts
    )
    assert counts[1, 0] / counts[:, 0].sum() == pytest.approx(expected_share, abs=5e-5)


def test_rejected_samples_are_downgraded_or_withheld():
    limit = BinLimit(grade=0, share=0.05)
    for ordered, expected_grade in (True, 1), (False, WITHHELD):
        predictions = simulate_predictions(np.random.default_rng(4), 3000, ordered=ordered)
        assigned = predictions.compute_outcome([tune_bins(predictions, [limit])[0].rule]).assigned
        assert set(assigned[assigned != predictions.predicted]) == {expected_grade}


def test_limit_on_worst_grade_does_not_reassign_middle_grade():
    predictions = simulate_predictions(np.random.default_rng(5), 3000)
    (tuned_bin,) = tune_bins(predictions, [BinLimit(grade=0, worse=2, share=0.05)])
    assert (predictions.compute_outcome([tuned_bin.rule]).assigned == predictions.predicted).all()


def test_prices_lower_cutoff_only_if_next_grade_has_higher_price():
    predictions = simulate_predictions(np.random.default_rng(6), 3000)
    unpriced_index, falling_price_index, rising_price_index = (
        tune_bins(predictions, [TEN_PERCENT_LIMIT], prices and np.array(prices))[0].cutoff_index
        for prices in (None, [3, 2, 1], [1, 2, 3])
    )
    assert rising_price_index < unpriced_index == falling_price_index


def test_tuning_is_invariant_to_row_order():
    predictions = simulate_predictions(np.random.default_rng(7), 5000)
    rows = np.random.default_rng(8).permutation(5000)
    shuffled = make_predictions(predictions.probabilities[rows], predictions.actual[rows])
    assert tune_bins(predictions, [TEN_PERCENT_LIMIT])[0].rule == tune_bins(shuffled, [TEN_PERCENT_LIMIT])[0].rule


def test_limit_is_proven_despite_few_confident_errors():
    worse_probability = np.r_[np.full(40, 0.001), np.linspace(0.3, 0.45, 400), np.linspace(0.46, 0.5, 400)]
    actual = np.r_[np.arange(40) % 4 == 0, np.zeros(400), np.arange(400) % 4 > 0]
    (tuned_bin,) = tune_bins(make_binary_predictions(worse_probability, actual), [TEN_PERCENT_LIMIT])
    assert tuned_bin.cutoff_index is not None and tuned_bin.curve.accepted_weight[tuned_bin.cutoff_index] >= 440
