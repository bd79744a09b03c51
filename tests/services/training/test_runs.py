import numpy as np
import pytest

from gradestudio.core.errors import DataError
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.project import Project
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.records.requirements import SortingRequirements
from gradestudio.project.records.training import TrainingConfig, ValidationConfig
from gradestudio.services.limits.deployment import train_deployable_model
from gradestudio.services.training import runs
from tests.projects import build_project


def run_epsilon(project):
    config = TrainingConfig(attribute=project.snapshot.attributes[0].key, model="epsilon")
    return runs.save_run(project, runs.evaluate_and_train(project.snapshot, config, ValidationConfig()))


def test_run_persists_after_reopening(project):
    run = run_epsilon(project)
    with Project.open_file(project.path) as reopened_project:
        assert runs.list_runs(reopened_project.snapshot, reopened_project.snapshot.attributes[0]) == [run]
        assert runs.load_evaluation(reopened_project, run).matrix.counts.sum() == 90
        assert runs.load_run_model(reopened_project, run).card.grades == ("I", "II", "III")


def test_a_run_is_stale_while_the_data_differs(project):
    run = run_epsilon(project)
    assert not runs.is_stale(project.snapshot, run)
    set_rating(project, project.snapshot.experts[0].key, 5)
    assert runs.is_stale(project.snapshot, run)
    project.undo_change()
    assert not runs.is_stale(project.snapshot, run)
    project.redo_change()
    assert run_epsilon(project).key == run.key


def test_every_group_column_keeps_its_samples_in_one_fold(tmp_path):
    rng = np.random.default_rng(0)
    groups = {"lot": [f"L{i // 3}" for i in range(60)], "tree": [i // 2 for i in range(60)]}
    votes = {"A": rng.choice(["I", "II"], 60)}
    with build_project(tmp_path / "p.gstudio", {"x": rng.random(60)}, votes, group=groups) as project:
        folds = runs.load_evaluation(project, run_epsilon(project)).assignment[0]
    assert not np.ptp(folds.reshape(-1, 6), axis=1).any()


def test_manually_tuned_run_proves_no_limit(project):
    snapshot, attribute = project.snapshot, project.snapshot.attributes[0]
    settings = {"by_hand": [{"feature": snapshot.features[0].key, "epsilon": 9.0}]}
    config = TrainingConfig(attribute=attribute.key, model="epsilon", settings=settings)
    limit = BinLimit(grade=attribute.grades[0].key, share=0.5)
    requirements = SortingRequirements(key=0, attribute=attribute.key, limits=(limit,))
    with pytest.raises(DataError, match="tuned by hand"):
        train_deployable_model(snapshot, config, requirements)


@pytest.mark.parametrize(("vote_count", "expected_counts"), [(10, ["30"]), (20, [])])
def test_run_states_when_most_references_are_unused(tmp_path, vote_count, expected_counts):
    reference = ["I", "II"] * 20
    votes = {"A": reference[:vote_count] + [None] * (40 - vote_count)}
    features = {"x": np.random.default_rng(0).random(40)}
    with build_project(tmp_path / "p.gstudio", features, votes, reference=reference) as project:
        notes = runs.load_evaluation(project, run_epsilon(project)).metadata.notes
    assert [note.split()[0] for note in notes if "no consensus" in note] == expected_counts
