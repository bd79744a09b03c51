"""Tests of model comparison, the leaderboard and the holdout lot, without the UI."""

import dataclasses

import numpy as np
import pytest
from msgspec.structs import replace

from gradestudio.core.errors import DataError
from gradestudio.core.tasks import TaskContext
from gradestudio.project.records.training import (
    ComparisonConfig,
    LotSelector,
    TrainingConfig,
    TrainingRun,
    ValidationConfig,
)
from gradestudio.services.comparison import plan
from gradestudio.services.comparison.head_to_head import compare_entries, compare_with_experts
from gradestudio.services.comparison.leaderboard import find_leaderboard_runs, load_leaderboard
from gradestudio.services.comparison.learning_curve import build_learning_curve, evaluate_subsamples
from gradestudio.services.comparison.lots import lock_lot, unlock_lot
from gradestudio.services.comparison.metrics import compare_evaluations
from gradestudio.services.comparison.probability_analysis import find_mislabelled_samples
from gradestudio.services.training import runs
from gradestudio.services.training.fitting import build_training_data
from gradestudio.services.training.holdout import find_holdout_lock
from tests.projects import build_project

GRADE_NAMES = np.array(["I", "II", "III"])


def run_and_rank(project, *configs, validation_config=None, **leaderboard_options):
    configs = tuple(plan.make_default_config(config) if isinstance(config, str) else config for config in configs)
    comparison_config = ComparisonConfig(
        key=0, configs=configs, validation_config=validation_config or ValidationConfig()
    )
    attribute, results = project.snapshot.attributes[0], []
    plan.run_comparison(project.snapshot, comparison_config, [attribute], TaskContext(on_partial_result=results.append))
    for unsaved_run in results:
        runs.save_run(project, unsaved_run)
    compared_runs = find_leaderboard_runs(project.snapshot, comparison_config, attribute)
    return load_leaderboard(project, project.snapshot, compared_runs, **leaderboard_options)


def index_entries_by_name(leaderboard):
    return {entry.name: entry for entry in leaderboard.entries}


def test_no_model_beats_baseline_on_random_labels(tmp_path):
    rng = np.random.default_rng(0)
    features = {f"f{i}": rng.random(60) for i in range(100)}
    with build_project(tmp_path / "p.gstudio", features, {"A": rng.choice(GRADE_NAMES[:2], 60)}) as project:
        leaderboard = run_and_rank(project, "lda", "gravity-knn", "nearest-spread", "epsilon")
        assert leaderboard.headline.startswith("No classifier is clearly better")
        assert not leaderboard.expert_entries  # A single expert has no consensus of others to be scored against.
        with pytest.raises(DataError, match="none can question"):
            find_mislabelled_samples(project, leaderboard)


def test_single_repeat_separates_moderate_model_from_baseline(project):
    leaderboard = run_and_rank(project, "lda", validation_config=ValidationConfig(repeats=1))
    leader, baseline = (entry.evaluation for entry in leaderboard.models)
    # Correct on three folds and equal to the baseline on two: not significant over folds.
    predicted = np.where(leader.assignment < 3, leader.actual, baseline.predicted)
    assert compare_evaluations(dataclasses.replace(leader, predicted=predicted), baseline).sign == 1


def test_expert_and_model_are_scored_against_leave_one_out_consensus(tmp_path):
    true_grades = np.arange(90) % 3
    noisy_grades = np.where(np.arange(90) < 30, (true_grades + 1) % 3, true_grades)
    votes = {
        "A": GRADE_NAMES[true_grades],
        "B": GRADE_NAMES[true_grades],
        "C": GRADE_NAMES[true_grades],
        "D": [*GRADE_NAMES[noisy_grades][:60], *[None] * 30],
    }
    with build_project(tmp_path / "p.gstudio", {"x": true_grades + np.arange(90) / 900}, votes) as project:
        leaderboard = run_and_rank(project, "lda")
    inaccurate_expert = index_entries_by_name(leaderboard)["D"]
    assert (len(inaccurate_expert.evaluation.keys), inaccurate_expert.metrics["accuracy"].value) == (60, 0.5)
    assert inaccurate_expert.leader_metrics["accuracy"].value == 1 and inaccurate_expert.difference.sign == 1
    assert index_entries_by_name(leaderboard)["Average expert"].metrics["accuracy"].value == pytest.approx(300 / 330)
    comparison = compare_entries(leaderboard, leaderboard.leader, inaccurate_expert)
    assert len(comparison.keys) == 30 and comparison.matrices[0].trace() - comparison.matrices[1].trace() == 30


def test_two_experts_who_always_disagree_have_zero_accuracy(tmp_path):
    true_grades = np.arange(60) % 2
    votes = {"A": GRADE_NAMES[true_grades], "B": GRADE_NAMES[true_grades + 1]}
    with build_project(tmp_path / "p.gstudio", {"x": true_grades + np.arange(60) / 900}, votes) as project:
        assert [entry.metrics["accuracy"].value for entry in run_and_rank(project, "lda").expert_entries] == [0] * 3


def test_expert_comparison_names_grade_where_model_is_worse(tmp_path):
    true_grades = np.repeat([0, 1, 2], [100, 150, 50])
    x = (true_grades > 0) + np.random.default_rng(0).normal(0, 0.05, 300)
    votes = {"A": GRADE_NAMES[true_grades], "B": GRADE_NAMES[true_grades]}
    with build_project(tmp_path / "p.gstudio", {"x": x}, votes, reference=GRADE_NAMES[true_grades]) as project:
        leaderboard = run_and_rank(project, "lda")
    comparison = compare_with_experts(leaderboard, leaderboard.leader)
    assert "is worse than “The panel's consensus”" in comparison.headline
    assert comparison.detail.endswith("It is worse on “III”.") and len(comparison.keys[0][3]) == 50


def test_ground_truth_defaults_to_reference(project):
    leaderboard = run_and_rank(project, "lda")
    assert (leaderboard.truth, leaderboard.can_use_reference) == ("reference", True)
    evaluation = leaderboard.leader.evaluation
    assert leaderboard.leader.metrics["accuracy"].value == np.mean(evaluation.predicted == np.arange(90) % 3)
    assert run_and_rank(project, "lda", requested_truth="consensus").truth == "consensus"


def test_manually_tuned_config_is_not_ranked(project):
    attribute, mass = project.snapshot.attributes[0], project.snapshot.features[0]
    settings = {"by_hand": [{"feature": mass.key, "epsilon": 9.0}]}
    leaderboard = run_and_rank(project, TrainingConfig(attribute=attribute.key, model="epsilon", settings=settings))
    assert leaderboard.models[0].kind == "tuned" and leaderboard.models[0].rank is None
    assert leaderboard.leader.kind == "baseline"


def test_configs_with_different_features_share_folds(project):
    sugar_config = replace(plan.make_default_config("lda"), features=(project.snapshot.features[1].key,))
    first, second = (entry.evaluation for entry in run_and_rank(project, "lda", sugar_config).candidate_models)
    assert (first.assignment == second.assignment).all()
    assert (first.metadata.features, second.metadata.features) == (3, 1)


def test_repeated_comparison_retrains_existing_model(project):
    run = run_and_rank(project, "lda").leader.run
    runs.save_run_model(project, runs.train_run_model(project.snapshot, run))
    with project.begin_change("Rate") as change:
        change.put_record(replace(project.snapshot.experts[0], rating=3))
    new_run = run_and_rank(project, "lda").leader.run
    assert new_run.key == run.key and new_run.revision != run.revision and new_run.model


def test_learning_curve_distinguishes_rise_from_plateau(tmp_path):
    rng = np.random.default_rng(0)
    x = rng.random((2, 1200))
    features = {"a": x[0], "b": x[1]}
    checkerboard_grades = GRADE_NAMES[(x * 8).astype(int).sum(axis=0) % 2]
    for index, (grades, model, expected_text) in enumerate(
        [
            (checkerboard_grades, "gravity-knn", "probably help"),
            (GRADE_NAMES[(x[0] > 0.5) * 1], "ovo-wv-tree", "hardly"),
        ]
    ):
        with build_project(tmp_path / f"{index}.gstudio", features, {"A": grades}) as project:
            leader = run_and_rank(project, model, validation_config=ValidationConfig(repeats=2)).leader
            curve = build_learning_curve(
                evaluate_subsamples(project.snapshot, leader.run), leader.evaluation, "accuracy"
            )
        assert expected_text in curve.headline and curve.sizes.tolist() == [120, 240, 480, 720, 960]


@pytest.fixture
def project_with_lot(tmp_path):
    """Three lots of 30 samples; the last sample duplicates the first, which is in another lot."""
    true_grades = np.arange(90) % 3
    x = true_grades + np.random.default_rng(0).normal(0, 0.3, 90)
    x[89] = x[0]
    note = {"lot": [f"L{i // 30}" for i in range(90)]}
    with build_project(tmp_path / "p.gstudio", {"x": x}, {"A": GRADE_NAMES[true_grades]}, note=note) as project:
        yield project, LotSelector(project.snapshot.list_columns("note")[0].key, "L0")


def test_holdout_lot_and_its_duplicates_are_excluded_from_training(project_with_lot):
    project, lot = project_with_lot
    lock_lot(project, lot)
    config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model="lda")
    assert build_training_data(project.snapshot, config).keys.tolist() == project.snapshot.keys[30:89].tolist()
    leaderboard = run_and_rank(project, "lda", "epsilon", validation_config=ValidationConfig(locked=True))
    assert leaderboard.leader.evaluation.keys.tolist() == project.snapshot.keys[:30].tolist()
    assert leaderboard.leader.evaluation.metadata.is_unseen and "used for 2 tests" in " ".join(leaderboard.notes)
    with pytest.raises(DataError, match="spoil"):
        find_mislabelled_samples(project, leaderboard)
    for run in project.snapshot.list_records(TrainingRun):
        runs.delete_run(project, run.key)
    unlock_lot(project)
    lock_lot(project, lot)
    assert find_holdout_lock(project.snapshot).was_seen


def test_previously_used_lot_is_not_reported_as_unseen(project_with_lot):
    project, lot = project_with_lot
    run_and_rank(project, "lda")
    lock_lot(project, lot)
    leaderboard = run_and_rank(project, "lda", validation_config=ValidationConfig(locked=True))
    assert "had been tried on this lot" in " ".join(leaderboard.notes)
