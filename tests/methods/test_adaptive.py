import numpy as np
import pytest

from gradestudio.core.errors import DataError
from gradestudio.methods.adaptive import ConsensusCertainty, next_samples, standing
from gradestudio.methods.consensus import majority_consensus
from gradestudio.methods.learned import learned_consensus
from tests.panels import load_public_panel, replay_adaptive_round, sample_half_of_votes, simulate_panel


def compute_mean_accuracy(panels):
    return np.mean([panel.compute_accuracy(learned_consensus(*panel.arguments)) for panel in panels])


def test_next_samples_orders_by_vote_count_then_confidence():
    certainty = ConsensusCertainty(np.array([3, 1, 3, 0, 3, 3]), np.array([0.9, 0.99, 0.6, 0, 0.96, 0.6]))
    assert next_samples(certainty, [5, 4, 3, 2, 1, 0]).tolist() == [3, 1, 5, 2, 0]
    assert next_samples(certainty, range(6), answered=[1, 2], sure_enough=0.8).tolist() == [3, 5]
    with pytest.raises(DataError):
        next_samples(certainty, range(6), sure_enough=95)


def test_repeated_trials_count_as_one_voter():
    assert standing([0, 0, 0, 1, 1], [0, 0, 0, 0, 1], [0] * 5, 3, 2).voters.tolist() == [1, 2, 0]


@pytest.mark.parametrize("name", ["duck", "dog"])
@pytest.mark.exhaustive
def test_adaptive_round_matches_full_majority_with_half_the_votes(data_directory, name):
    panel = load_public_panel(data_directory / "panels", name)
    replayed_panels = [replay_adaptive_round(panel, seed) for seed in range(8)]
    assert max(replayed_panel.votes.size for replayed_panel in replayed_panels) <= panel.votes.size / 2
    # A tie gets fractional credit, so that the result does not depend on the order of the grades.
    shares = majority_consensus(*panel.arguments).shares
    is_top_grade = np.isclose(shares, shares.max(axis=1, keepdims=True))
    majority_accuracy = np.mean(is_top_grade[np.arange(len(is_top_grade)), panel.truth] / is_top_grade.sum(axis=1))
    assert compute_mean_accuracy(replayed_panels) >= majority_accuracy
    assert (
        compute_mean_accuracy(replayed_panels)
        > compute_mean_accuracy(sample_half_of_votes(panel, seed) for seed in range(8)) + 0.005
    )


def test_adaptive_round_stops_early_on_an_accurate_panel():
    panel = simulate_panel(0, size=100, experts=12, votes=12, accuracy=(0.85, 0.98))
    replayed_panel = replay_adaptive_round(panel, 0)
    assert replayed_panel.votes.size < 0.4 * panel.votes.size
    assert compute_mean_accuracy([replayed_panel]) >= 0.98
