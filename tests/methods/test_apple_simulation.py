import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from gradestudio.methods.apple_simulation import FEATURE_UNITS, LOT_SIZE, simulate_apples, simulate_votes

APPLES = simulate_apples(4000, seed=1)
VOTES = simulate_votes(APPLES, seed=1)


def test_simulation_is_deterministic_for_a_seed():
    same_seed_apples = simulate_apples(4000, seed=1)
    assert np.array_equal(same_seed_apples.features, APPLES.features)
    assert np.array_equal(simulate_votes(same_seed_apples, seed=1).grades, VOTES.grades)
    assert not np.array_equal(simulate_apples(4000, seed=2).features, APPLES.features)


@pytest.mark.parametrize("count", [0, 1, LOT_SIZE + 1])
def test_simulation_supports_any_count(count):
    apples = simulate_apples(count, seed=0)
    assert apples.features.shape == (count, len(FEATURE_UNITS))
    assert len(apples) == len(apples.lots) == count
    assert len(set(apples.lots)) == -(-count // LOT_SIZE)
    assert set(simulate_votes(apples, seed=0).apples) == set(range(count))


def test_the_apples_are_plausible():
    assert APPLES.features.min() >= 0
    assert APPLES.get_feature("red_share").max() <= 100
    assert 150 < APPLES.get_feature("mass").mean() < 200
    assert np.bincount(APPLES.grades, minlength=3).min() > 0.15 * len(APPLES)
    assert abs(np.corrcoef(APPLES.get_feature("stem_length"), APPLES.grades)[0, 1]) < 0.05


def test_model_accuracy_on_another_seed_is_high_but_imperfect():
    training_apples = simulate_apples(600, seed=0)
    model = make_pipeline(StandardScaler(), LogisticRegression())
    model.fit(training_apples.features, training_apples.grades)
    assert 0.85 < model.score(APPLES.features, APPLES.grades) < 0.9


def test_expert_errors_match_their_profiles():
    errors = VOTES.grades - APPLES.grades[VOTES.apples]
    best, accurate, strict, lenient, noisy = (errors[VOTES.experts == expert] for expert in range(5))
    assert strict.mean() > 0.15 and lenient.mean() < -0.15
    assert np.mean(best != 0) < np.mean(accurate != 0) < np.mean(strict != 0) < np.mean(noisy != 0)
    assert (np.argmax(VOTES.ratings), np.argmin(VOTES.ratings)) == (0, 4)
    assert VOTES.expert_names[4] == "Simulated expert E"


def test_some_votes_are_absent_and_some_repeated():
    vote_counts = np.zeros((2, len(APPLES), 5), int)
    np.add.at(vote_counts, (VOTES.trials - 1, VOTES.apples, VOTES.experts), 1)
    first_trial, second_trial = vote_counts
    assert vote_counts.max() == 1
    assert 0.9 < first_trial.mean() < 0.99 and 0.05 < second_trial.mean() < 0.15
    assert (second_trial <= first_trial).all()
