import numpy as np
import pytest
from numpy.testing import assert_array_equal

from gradestudio.core.errors import DataError, ProjectError
from gradestudio.project import Attribute, Project
from gradestudio.project.operations import scales
from gradestudio.project.operations.consensus import add_ruling, adopt_rule
from gradestudio.project.records.consensus import ConsensusRule
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.consensus.labels import get_consensus
from gradestudio.services.consensus.rules import get_adopted_rule, list_applicable_rules
from gradestudio.services.rounds.uncertainty import select_uncertain_samples
from gradestudio.services.samples.export import build_sample_columns
from gradestudio.services.training.fitting import build_training_data
from tests.projects import build_project, build_scored_project

VOTES = {"A": ["I", "I", "I"], "B": ["III", "I", "II"], "C": ["II", "I", None]}


@pytest.fixture
def small_project(tmp_path):
    with build_project(tmp_path / "p.gstudio", {"mass": [1, 2, 3]}, VOTES) as project:
        yield project


def get_consensus_grades(project, key=None):
    snapshot = project.snapshot
    attribute = snapshot.get_record(Attribute, key) if key else snapshot.attributes[0]
    return get_consensus(snapshot, attribute).grade.tolist()


def test_training_and_export_labels_never_depend_on_features(project):
    attribute, feature_rule = project.snapshot.attributes[0], ConsensusRule("learned", use_features=True)
    adopt_rule(project, attribute.key, ConsensusRule("learned"))
    with pytest.raises(ProjectError, match="votes alone"):
        adopt_rule(project, attribute.key, feature_rule)
    snapshot = project.snapshot
    with_features = get_consensus(snapshot, attribute, feature_rule)
    from_votes = get_consensus(snapshot, attribute, ConsensusRule("learned"))
    assert (with_features.grade != from_votes.grade).any()
    data = build_training_data(snapshot, TrainingConfig(attribute=attribute.key, model="majority")).data
    assert_array_equal(data.y, from_votes.grade)
    assert_array_equal(data.weights, from_votes.confidence)
    exported = build_sample_columns(snapshot, attribute)["grade"].to_pylist()
    assert exported == [attribute.grade_names[grade] for grade in from_votes.grade]


def test_inapplicable_adopted_rule_falls_back_to_default(small_project):
    key, before = small_project.snapshot.attributes[0].key, small_project.snapshot.revision
    adopt_rule(small_project, key, ConsensusRule("median"))
    assert get_consensus_grades(small_project) == [1, 0, 1] and small_project.snapshot.revision != before
    scales.set_ordered(small_project, key, False)
    snapshot = small_project.snapshot
    assert get_adopted_rule(snapshot, snapshot.attributes[0]) == ConsensusRule()
    assert ConsensusRule("mean") not in list_applicable_rules(snapshot, snapshot.attributes[0])
    with pytest.raises(DataError, match="no order"):
        get_consensus(snapshot, snapshot.attributes[0], ConsensusRule("mean"))


def test_ruling_preserves_votes_and_overrides_every_rule(small_project):
    before = small_project.snapshot
    attribute = before.attributes[0]
    for grade in attribute.grades[1::-1]:
        add_ruling(small_project, attribute.key, int(before.keys[0]), grade.key)
    with Project.open_file(small_project.path) as reopened:
        snapshot = reopened.snapshot
    assert snapshot.vote_log.tobytes() == before.vote_log.tobytes()
    for rule in list_applicable_rules(snapshot, attribute):
        result = get_consensus(snapshot, attribute, rule)
        assert (result.grade[0], result.confidence[0], result.disputed[0]) == (0, 1, False)
        assert result.shares[0].tolist() == [1, 0, 0]
    assert snapshot.keys[0] not in select_uncertain_samples(snapshot, attribute, snapshot.keys)
    with pytest.raises(ProjectError):
        add_ruling(small_project, attribute.key, 9999, attribute.grades[0].key)


def test_a_ruling_follows_its_grade_through_changes_of_the_scale(small_project):
    attribute = small_project.snapshot.attributes[0]
    first, second, third = (grade.key for grade in attribute.grades)
    add_ruling(small_project, attribute.key, int(small_project.snapshot.keys[1]), third)
    assert (
        get_consensus_grades(small_project, scales.merge_grades(small_project, attribute.key, [second, third]))[1] == 1
    )
    small_project.undo_change()
    scales.remove_grade(small_project, attribute.key, third, successor_key=second)
    assert get_consensus_grades(small_project)[1] == 1
    small_project.undo_change()
    scales.remove_grade(small_project, attribute.key, third)
    assert attribute.grades[get_consensus_grades(small_project)[1]].key == first


def test_the_rated_consensus_of_scores_is_the_scales_pooling(tmp_path):
    with build_scored_project(tmp_path / "p.gstudio", {"A": [0.0], "B": [7.0], "C": [8.0]}) as project:
        assert get_consensus_grades(project) == [1]
        adopt_rule(project, project.snapshot.attributes[0].key, ConsensusRule("median"))
        assert get_consensus_grades(project) == [0]


def test_blank_votes_are_ignored_by_every_rule(tmp_path):
    votes = {"A": ["I", None, None], "B": ["I", "III", None]}
    with build_project(tmp_path / "p.gstudio", {}, votes) as project:
        snapshot = project.snapshot
    for rule in list_applicable_rules(snapshot, snapshot.attributes[0]):
        result = get_consensus(snapshot, snapshot.attributes[0], rule)
        assert (result.grade.tolist(), result.votes.tolist()) == ([0, 2, -1], [2, 1, 0])
        assert np.isnan(result.confidence[2])
