import numpy as np
import pandas as pd
import pytest

from gradestudio.methods.agreement.bias import (
    compute_vote_offsets,
    detect_drift,
    estimate_strictness,
    find_outlier_expert,
)
from gradestudio.methods.agreement.comparison_grades import compute_comparison_grades
from gradestudio.methods.agreement.ratings import MIN_RATING, estimate_ratings
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.consensus import rated_consensus


def build_trial_votes(columns, experts=None, n_grades=3):
    """Build votes from `columns` of grades (-1 is missing). A repeated expert has two trials."""
    table = np.array(columns)
    trials, samples = np.nonzero(table >= 0)
    expert_indices = np.array(experts or range(len(table)))
    return TrialVotes.from_arrays(
        samples, expert_indices[trials], trials, table[table >= 0], expert_indices.max() + 1, n_grades
    )


def estimate_panel_ratings(votes, reference=None):
    reference = np.full(votes.samples.max() + 1, -1) if reference is None else reference
    return estimate_ratings(votes, compute_comparison_grades(votes, reference))


def add_label_noise(truth, noise_rate, rng):
    return np.where(rng.random(len(truth)) < noise_rate, rng.integers(3, size=len(truth)), truth)


def load_public_votes(data, name):
    directory = data / "panels"
    if name == "music":
        items = pd.read_csv(directory / "music_genre_items.csv", usecols=["id", "truth"])
        return pd.read_csv(directory / "music_genre_votes.csv").merge(items)
    if name == "gastro":
        wide = pd.read_csv(directory / "gastro_lesions.csv", usecols=range(9))
        return wide.melt(["id", "truth"], var_name="rater", value_name="grade")
    return pd.read_csv(directory / f"crowd_{name}.csv")


@pytest.mark.parametrize(("name", "gain"), {"duck": 0.09, "dog": 0.003, "music": 0.09, "gastro": 0}.items())
def test_earned_ratings_improve_the_consensus_of_real_panels(data_directory, name, gain):
    table = load_public_votes(data_directory, name)
    samples, experts = pd.factorize(table.id)[0], pd.factorize(table.rater)[0]
    grades, scale = pd.factorize(table.grade, sort=True)
    truth = scale.get_indexer(table.truth.groupby(samples).first())
    votes = TrialVotes.from_arrays(samples, experts, 0 * samples, grades, experts.max() + 1, len(scale))
    ratings = np.nan_to_num([round(estimate.rating.value, 2) for estimate in estimate_panel_ratings(votes)], nan=1)
    majority_accuracy, rated_accuracy = (
        np.mean(rated_consensus(samples, experts, grades, r, len(truth), len(scale)).grade == truth)
        for r in (np.ones(len(ratings)), ratings)
    )
    assert rated_accuracy >= majority_accuracy + gain


def test_comparison_grades_exclude_the_experts_own_votes():
    votes = build_trial_votes([[0, 0, 2], [0, 0, 2], [1, -1, 2]], experts=[0, 0, 1])
    assert compute_comparison_grades(votes, np.full(3, -1)).tolist() == [1, 1, 0, -1, -1, 2, 2, 2]
    assert compute_comparison_grades(votes, np.array([2, 1, -1])).tolist() == [2, 2, 2, 1, 1, 2, 2, 2]


@pytest.mark.parametrize("experts", [3, 8])
def test_random_voters_have_chance_accuracy(experts):
    guesses = np.random.default_rng(experts).integers(3, size=(experts, 3000))
    estimates = estimate_panel_ratings(build_trial_votes(guesses))
    assert np.mean([estimate.accuracy.value for estimate in estimates]) == pytest.approx(1 / 3, abs=0.02)
    assert max(estimate.rating.value for estimate in estimates) < 0.6


def test_ratings_increase_with_skill_and_constant_voter_gets_minimum():
    rng = np.random.default_rng(0)
    truth = rng.choice(3, 600, p=[0.8, 0.1, 0.1])
    columns = [*(add_label_noise(truth, noise_rate, rng) for noise_rate in (0.05, 0.25, 0.25, 0.6)), 0 * truth]
    estimates = [estimate.rating for estimate in estimate_panel_ratings(build_trial_votes(columns))]
    assert estimates[0].low > estimates[1].value > estimates[3].high
    assert estimates[4].value == pytest.approx(MIN_RATING, abs=0.02) and estimates[4].value > 0
    assert all(estimate.low <= estimate.value <= estimate.high and estimate.n == 600 for estimate in estimates)


def test_repeats_lower_a_rating_and_suffice_without_comparison_grades():
    rng = np.random.default_rng(1)
    truth = np.arange(200) % 3
    partial_reference = np.where(np.arange(200) < 30, truth, -1)
    exact_repeats, noisy_repeats = (
        np.where(partial_reference < 0, truth, -1),
        np.where(partial_reference < 0, add_label_noise(truth, 0.8, rng), -1),
    )
    no_votes = np.full(200, -1)
    columns = [[*truth, *no_votes], [*exact_repeats, *no_votes], [*no_votes, *truth], [*no_votes, *noisy_repeats]]
    votes = build_trial_votes(columns, experts=[0, 0, 1, 1])
    for reference in np.tile(partial_reference, 2), None:
        steady, erratic = estimate_panel_ratings(votes, reference)
        assert steady.repeatability.value == 1 and erratic.repeatability.n == 170
        assert steady.rating.low > erratic.rating.high


def test_outlier_expert_requires_significant_difference():
    rng, truth = np.random.default_rng(3), np.arange(150) % 3

    def find_outlier(noise_rates):
        return find_outlier_expert(
            [
                e.rating
                for e in estimate_panel_ratings(
                    build_trial_votes([add_label_noise(truth, s, rng) for s in noise_rates])
                )
            ]
        )

    assert sum(find_outlier([0.3] * size) is not None for size in (3, 40) for _ in range(15)) <= 2
    assert find_outlier([0.2, 0.2, 0.8, 0.2]) == (2, False)
    assert find_outlier([0.5] * 6 + [0]) == (6, True)


def test_strictness_is_measured_from_the_others_or_the_reference():
    votes = build_trial_votes([[2, 1, 1], [1, 0, 1], [0, 0, -1]])
    estimates = estimate_strictness(
        votes, compute_vote_offsets(votes, votes.grades * 1.0, np.array([np.nan, np.nan, 0]))
    )
    assert [estimate.value for estimate in estimates] == pytest.approx([3.5 / 3, 0.5 / 3, -1])


def test_drift_false_positive_rate_is_low():
    rng = np.random.default_rng(2)
    steps = rng.choice([-1.0, 0, 1], (300, 60), p=[0.15, 0.7, 0.15])
    alarms = [detect_drift(np.arange(60.0), offsets == 0, offsets).trends != ["steady"] for offsets in steps]
    assert np.mean(alarms) < 0.07
