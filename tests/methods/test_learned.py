from collections import Counter

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.special import softmax

from gradestudio.core.errors import DataError
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.methods import learned, learned_hierarchical
from gradestudio.methods.consensus import majority_consensus
from gradestudio.methods.learned import learned_consensus
from gradestudio.methods.learned_confusions import EASINESS_LEVELS, ConfusionModel
from gradestudio.methods.learned_features import learned_consensus_with_features
from gradestudio.methods.sorted_votes import sort_votes
from tests.crowd_panels import simulate_crowd_panel
from tests.panels import add_simulated_features, load_public_panel, simulate_panel

SHAPES = {
    "usual": {},
    "three experts, 20 samples": {"size": 20, "experts": 3},
    "equal experts": {"accuracy": (0.75, 0.75)},
    "two votes": {"votes": 2},
    "half guess": {"experts": 12, "votes": 5, "spammers": 6},
    "few votes an expert": {"size": 500, "experts": 200},
    "rare defects": {"size": 600, "grades": 2, "grade_probabilities": [0.95, 0.05], "accuracy": (0.7, 0.9)},
    "ten grades": {"size": 400, "grades": 10},
    "150 grades": {"size": 400, "grades": 150, "votes": 4},
    "ordered": {"grades": 6, "votes": 4, "ordered": True},
    "20 ordered grades": {"grades": 20, "experts": 10, "votes": 5, "ordered": True},
    "three trials": {"size": 50, "experts": 3, "trials": 3},
}


def fit_consensus(panel, **options):
    return learned_consensus(*panel.arguments, panel.ordered, **options)


def fit_consensus_with_features(panel):
    return learned_consensus_with_features(*panel.votes, panel.features, panel.n_grades, panel.ordered)


def run_naive_dawid_skene(panel, iterations, prior=None, pseudo_votes=None):
    """Run textbook Dawid-Skene in loops, shrinking rows and accuracies by `pseudo_votes`."""
    votes, k = panel.votes.T.tolist(), panel.n_grades
    trials = Counter((sample, expert) for sample, expert, _ in votes)
    shares = np.zeros((len(panel.truth), k))
    for sample, expert, grade in votes:
        shares[sample, grade] += 1 / trials[sample, expert]
    for _ in range(iterations):
        shares /= shares.sum(axis=1, keepdims=True)
        counts = np.full((panel.votes[1].max() + 1, k, k), 1e-12)
        for sample, expert, grade in votes:
            counts[expert, :, grade] += shares[sample] / trials[sample, expert]
        if pseudo_votes:
            panel_accuracy = (sum(map(np.trace, counts)) + 2) / (counts.sum() + 3)
            for expert_counts in counts:
                accuracy = (expert_counts.trace() + pseudo_votes * panel_accuracy) / (
                    expert_counts.sum() + pseudo_votes
                )
                expert_counts += pseudo_votes * np.where(np.eye(k), accuracy, (1 - accuracy) / (k - 1))
        confusions = counts / counts.sum(axis=2, keepdims=True)
        shares = np.tile(shares.mean(axis=0) if prior is None else prior, (len(shares), 1))
        for sample, expert, grade in votes:
            shares[sample] *= confusions[expert, :, grade] ** (1 / trials[sample, expert])
    return shares / shares.sum(axis=1, keepdims=True)


@pytest.mark.parametrize("shape", [{}, {"grades": 2}, {"grades": 5, "trials": 2}])
def test_sparse_model_with_fixed_strength_and_prior_matches_naive_algorithm(shape, monkeypatch):
    panel = simulate_panel(1, size=60, **shape)
    prior = np.random.default_rng(0).dirichlet([9] * panel.n_grades)
    monkeypatch.setattr(learned, "_estimate_prior_strength", lambda *counts: 4.0)
    monkeypatch.setattr(learned, "_compute_log_prior", lambda *panel: np.log(prior)[:, None])
    result = fit_consensus(panel, iterations=6, tolerance=0, hierarchical=False)
    assert_allclose(result.shares, run_naive_dawid_skene(panel, 6, prior, 4), atol=1e-9)


@pytest.mark.parametrize("shape", [{"grades": 2}, {"grades": 4, "ordered": True, "trials": 2}])
def test_posteriors_and_expected_counts_match_naive_e_step(shape, monkeypatch):
    panel, updates, level_prior = simulate_panel(1, size=60, **shape), [], learned_hierarchical._INITIAL_LEVEL_PRIOR
    update_parameters = ConfusionModel.update_parameters

    def record_update(model, counts, certainty):
        update_parameters(model, counts, certainty)
        updates.append((counts, model.probabilities))

    monkeypatch.setattr(ConfusionModel, "update_parameters", record_update)
    sorted_votes = sort_votes(*panel.arguments[:4], 8, panel.n_grades)
    grade_prior = np.exp(learned.fit_dawid_skene(sorted_votes, panel.ordered, iterations=1).log_prior[:, 0])
    shares = fit_consensus(panel, iterations=1).shares
    fit_consensus(panel, iterations=2)
    (_, probabilities), (counts, _) = updates[-2:]

    weight, votes = 1 / shape.get("trials", 1), panel.votes.T.tolist()
    posteriors = np.tile(np.outer(level_prior, grade_prior), (60, 1, 1))
    for sample, expert, grade in votes:
        posteriors[sample] *= probabilities[:, :, grade, expert] ** weight
    posteriors /= posteriors.sum(axis=(1, 2), keepdims=True)
    expected_counts = np.zeros_like(counts)
    for sample, expert, grade in votes:
        expected_counts[:, :, grade, expert] += weight * posteriors[sample]
    assert_allclose(shares, posteriors.sum(axis=1), atol=1e-12)
    assert_allclose(counts, expected_counts, atol=1e-12)


@pytest.mark.parametrize("ordered", [False, True])
def test_confusion_model_recovers_arbitrary_matrices_from_many_votes(ordered):
    rng = np.random.default_rng(0)
    logits = np.multiply.outer(EASINESS_LEVELS, 2 * np.eye(4))[..., None] + rng.normal(0, 0.7, (4, 4, 6))
    expected = softmax(logits, axis=2)
    model = ConfusionModel(5000 * expected, ordered)
    for _ in range(100):
        model.update_parameters(5000 * expected, 1)
    assert_allclose(model.probabilities, expected, atol=0.02)


def test_result_does_not_depend_on_block_size(monkeypatch):
    panel = simulate_panel(0)
    panel = panel.select_votes(np.random.default_rng(0).random(600) < 0.7)
    expected = fit_consensus(panel)
    monkeypatch.setattr(learned_hierarchical, "_BLOCK_CELLS", 1)
    assert_allclose(fit_consensus(panel).shares, expected.shares, atol=1e-9)


def test_result_does_not_depend_on_thread_count(monkeypatch):
    panel = simulate_panel(0, size=1000)
    monkeypatch.setattr(learned_hierarchical, "_BLOCK_CELLS", 1)
    serial, parallel = (learned_consensus(*panel.arguments, work=TaskContext(max_threads=count)) for count in (1, 3))
    assert (serial.shares == parallel.shares).all()


def test_thousands_of_votes_per_sample_do_not_underflow():
    panel = simulate_panel(0, size=12, experts=2000, votes=2000, accuracy=(0.5, 0.6))
    result = fit_consensus(panel)
    assert_array_equal(result.grade, panel.truth)
    assert_allclose(result.confidence, 1)


@pytest.mark.parametrize("error_model", ["spammers", "shared confusions", "response bias"])
def test_systematic_errors_are_modelled_better_than_by_the_sparse_model(error_model):
    panels = [simulate_crowd_panel("relevance", error_model, seed) for seed in range(3)]
    accuracy = np.mean([panel.compute_accuracy(fit_consensus(panel)) for panel in panels])
    assert accuracy > np.mean([panel.compute_accuracy(fit_consensus(panel, hierarchical=False)) for panel in panels])


def test_too_many_confusion_cells_select_the_sparse_model():
    panel = simulate_panel(0, size=1000, experts=3000, grades=16)
    assert_array_equal(fit_consensus(panel).shares, fit_consensus(panel, hierarchical=False).shares)


def test_confidence_is_calibrated_when_samples_differ_in_difficulty():
    panels = [simulate_crowd_panel("four grades", "difficulty", seed) for seed in range(4)]
    results = [(panel, fit_consensus(panel)) for panel in panels]
    overconfidence = [result.confidence.mean() - panel.compute_accuracy(result) for panel, result in results]
    assert abs(np.mean(overconfidence)) < 0.03


@pytest.mark.parametrize(("shape", "permutation"), [("four grades", [2, 0, 3, 1]), ("laboratory", [2, 1, 0])])
def test_result_is_invariant_to_renaming_grades_or_reversing_an_ordered_scale(shape, permutation):
    panel = simulate_crowd_panel(shape, "perception", 0)
    renamed_panel = panel._replace(votes=np.array([*panel.votes[:2], np.take(permutation, panel.votes[2])]))
    assert_allclose(fit_consensus(renamed_panel).shares[:, permutation], fit_consensus(panel).shares, atol=1e-9)


def test_many_votes_per_expert_match_unregularized_dawid_skene():
    panel = simulate_panel(0, size=800, experts=5, votes=5)
    assert np.mean(fit_consensus(panel).grade == run_naive_dawid_skene(panel, 10).argmax(axis=1)) > 0.97


def test_swapped_grades_of_one_expert_are_corrected():
    panel = simulate_panel(0, size=400, experts=4, votes=4, accuracy=(0.8, 0.8))
    swapped = panel.votes.copy()
    is_first_expert = swapped[1] == 0
    swapped[2, is_first_expert] = np.array([1, 0, 2])[swapped[2, is_first_expert]]
    swapped_panel = panel._replace(votes=swapped)
    assert panel.compute_accuracy(fit_consensus(swapped_panel)) > panel.compute_accuracy(fit_consensus(panel)) - 0.02
    assert panel.compute_accuracy(fit_consensus(swapped_panel)) > panel.compute_accuracy(
        majority_consensus(*swapped_panel.arguments)
    )


def test_accuracy_on_four_public_panels(data_directory):
    panels = [load_public_panel(data_directory / "panels", name) for name in ("duck", "dog", "music", "gastro")]
    from_votes = [panel.compute_accuracy(fit_consensus(panel)) for panel in panels]
    from_features = [panel.compute_accuracy(fit_consensus_with_features(panel)) for panel in panels[2:]]
    assert np.mean(from_votes) >= 0.806
    assert np.mean(from_votes[:2] + from_features) >= 0.815


@pytest.mark.parametrize("shape", SHAPES)
def test_accuracy_is_not_below_majority_for_any_panel_shape(shape):
    panels = [simulate_panel(seed, **SHAPES[shape]) for seed in range(10)]
    gains = [
        p.compute_accuracy(fit_consensus(p)) - p.compute_accuracy(majority_consensus(*p.arguments)) for p in panels
    ]
    favourable_shapes = ("half guess", "rare defects", "ordered", "20 ordered grades", "two votes")
    assert np.mean(gains) > (0.03 if shape in favourable_shapes else -0.01)


def test_vote_errors_are_not_mistaken_for_a_rare_grade():
    panels = [simulate_panel(seed, **SHAPES["rare defects"]) for seed in range(5)]
    assert np.mean([panel.compute_accuracy(fit_consensus(panel)) for panel in panels]) > 0.955


def test_the_confidence_is_a_probability_where_experts_err_independently():
    panel = simulate_panel(0, size=3000)
    result = fit_consensus(panel)
    assert result.confidence.mean() == pytest.approx(panel.compute_accuracy(result), abs=0.03)


@pytest.mark.parametrize("shape", ["usual", "ordered", "150 grades", "three trials"])
def test_result_is_invariant_to_vote_sample_and_expert_order(shape):
    panel, rng = simulate_panel(3, **SHAPES[shape]), np.random.default_rng(0)
    result = fit_consensus(panel)
    shuffled = fit_consensus(panel.select_votes(rng.permutation(panel.votes.shape[1])))
    assert_array_equal(shuffled.shares, result.shares)
    samples, experts, grades = panel.votes
    rows, expert_order = rng.permutation(len(panel.truth)), rng.permutation(experts.max() + 1)
    permuted = fit_consensus(panel._replace(votes=np.array([rows[samples], expert_order[experts], grades])))
    assert_array_equal(permuted.grade[rows], result.grade)
    assert_allclose(permuted.confidence[rows], result.confidence)


@pytest.mark.parametrize("n_grades", [2, 5, 40])
@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("count", [1, 7, 300])
def test_any_votes_give_probabilities(n_grades, ordered, count):
    votes = np.random.default_rng(count).integers([0, 0, -1], [50, 6, n_grades], (count, 3)).T
    result = learned_consensus(*votes, 52, n_grades, ordered)
    assert_array_equal(result.votes, np.bincount(votes[0, votes[2] >= 0], minlength=52))
    has_votes = result.votes > 0
    assert_array_equal(result.grade >= 0, has_votes)
    assert np.isnan(result.confidence[~has_votes]).all()
    assert_allclose(result.shares[has_votes].max(axis=1), result.confidence[has_votes])
    assert np.all(result.shares[has_votes].sum(axis=1) < 1 + 1e-9)


@pytest.mark.parametrize("grades", [[0, 1], [1, 0]])
def test_two_symmetric_experts_tie(grades):
    result = learned_consensus([0, 0], [0, 1], grades, 1, 2)
    assert (result.grade[0], result.disputed[0]) == (1, True)


@pytest.mark.parametrize("ordered", [False, True])
@pytest.mark.parametrize("experts", [1, 2, 7])
@pytest.mark.parametrize("counts", [(2, 0), (97, 3), (500, 5, 2, 1), (10, 53, 681, 638, 199, 18)])
def test_single_expert_or_unanimous_grades_are_preserved(counts, experts, ordered):
    truth = np.repeat(np.arange(len(counts)), counts)
    samples, voters = np.divmod(np.arange(len(truth) * experts), experts)
    result = learned_consensus(samples, voters, truth[samples], len(truth), len(counts), ordered)
    assert_array_equal(result.grade, truth)


def test_fit_can_be_cancelled():
    with pytest.raises(TaskCancelledError):
        fit_consensus(simulate_panel(0), work=TaskContext(is_cancelled=lambda: True))


@pytest.mark.parametrize("shape", ["usual", "ordered", "rare defects", "20 ordered grades"])
@pytest.mark.parametrize(("separation", "min_gain"), [(0, -0.01), (3, 0.01)])
def test_informative_features_improve_accuracy_and_noise_preserves_it(shape, separation, min_gain):
    options = SHAPES[shape] | {"size": 200}
    panels = [add_simulated_features(simulate_panel(seed, **options), seed + 9, separation) for seed in range(4)]
    gains = [p.compute_accuracy(fit_consensus_with_features(p)) - p.compute_accuracy(fit_consensus(p)) for p in panels]
    assert np.mean(gains) > min_gain


def test_feature_consensus_ignores_row_order_and_allows_missing_values():
    panel = add_simulated_features(simulate_panel(0, size=80), 1, 2)
    panel.features[::7, 0] = np.nan
    panel = panel.select_votes(panel.votes[0] > 0)
    rows = np.random.default_rng(0).permutation(80)
    votes = np.array([rows[panel.votes[0]], *panel.votes[1:]])[:, ::-1]
    permuted = fit_consensus_with_features(panel._replace(votes=votes, features=panel.features[rows.argsort()]))
    result = fit_consensus_with_features(panel)
    assert_allclose(permuted.shares[rows], result.shares, atol=1e-6)
    assert result.grade[0] == -1


@pytest.mark.parametrize("value", [1.0, np.nan, np.inf])
def test_unusable_features_are_rejected(value):
    with pytest.raises(DataError):
        fit_consensus_with_features(simulate_panel(0)._replace(features=np.full((200, 2), value)))
