import numpy as np
import pytest
from msgspec.structs import replace

from gradestudio.core.errors import ProjectError
from gradestudio.project import Attribute, Grade
from gradestudio.project.operations import scales
from gradestudio.project.operations.columns import edit_column
from gradestudio.project.operations.experts import rename_expert, set_rating
from gradestudio.project.operations.samples import delete_samples, rename_sample, set_cell
from gradestudio.project.operations.votes import set_vote
from gradestudio.project.records.core import ScoreRange, find_keys
from gradestudio.project.storage.vote_log import create_votes
from tests.projects import build_project, dump_contents, set_scale


@pytest.fixture
def small_project(tmp_path):
    votes = {"A": ["I", "II"], "B": ["III", None]}
    with build_project(tmp_path / "p.gstudio", {"mass": [1, 2], "size": [3, 4]}, votes) as project:
        yield project


def list_countable_votes(project):
    snapshot = project.snapshot
    attribute = snapshot.attributes[0]
    votes = snapshot.get_votes(attribute).select_countable()
    return sorted(
        (snapshot.ids[sample].as_py(), snapshot.experts[expert].name, attribute.grades[grade].name)
        for sample, expert, grade in zip(votes.samples, votes.experts, votes.grades, strict=True)
    )


def get_first_slot(project):
    snapshot = project.snapshot
    return snapshot.attributes[0].key, snapshot.keys[0], snapshot.experts[0].key


def test_a_correction_replaces_a_vote_and_keeps_it_in_the_log(small_project):
    set_vote(small_project, *get_first_slot(small_project), small_project.snapshot.attributes[0].grades[1].key)
    assert list_countable_votes(small_project) == [("s1", "A", "II"), ("s1", "B", "III"), ("s2", "A", "II")]
    set_vote(small_project, *get_first_slot(small_project), None)
    assert list_countable_votes(small_project) == [("s1", "B", "III"), ("s2", "A", "II")]
    assert len(small_project.snapshot.vote_log) == 5


def test_conflicting_votes_count_only_after_resolution(small_project):
    worst_grade_key = small_project.snapshot.attributes[0].grades[2].key
    with small_project.begin_change("Clash") as change:
        change.add_votes(create_votes(*get_first_slot(small_project), worst_grade_key))
    assert small_project.snapshot.get_votes(small_project.snapshot.attributes[0]).in_conflict.sum() == 2
    assert list_countable_votes(small_project) == [("s1", "B", "III"), ("s2", "A", "II")]
    set_vote(small_project, *get_first_slot(small_project), worst_grade_key)
    assert list_countable_votes(small_project) == [("s1", "A", "III"), ("s1", "B", "III"), ("s2", "A", "II")]


def test_votes_follow_renamed_and_reordered_grades(small_project):
    attribute = small_project.snapshot.attributes[0]
    first, second, third = attribute.grades
    set_scale(small_project, attribute.key, [third, replace(second, name="Fair"), first], False)
    assert small_project.snapshot.attributes[0].grade_names == ("Fair", "I", "III")
    assert list_countable_votes(small_project) == [("s1", "A", "I"), ("s1", "B", "III"), ("s2", "A", "Fair")]


def test_a_deleted_samples_votes_do_not_count(small_project):
    delete_samples(small_project, small_project.snapshot.keys[:1])
    assert list_countable_votes(small_project) == [("s2", "A", "II")]


def test_score_bins_are_closed_on_the_right():
    grades = tuple(Grade(key=key, name=str(key)) for key in range(3))
    scores = ScoreRange(low=3.5, high=5, step=0.5, edges=(4.25, 4.75))
    gloss = Attribute(key=9, name="gloss", grades=grades, ordered=True, scores=scores)
    values = np.array([3.75, 4.25, 4.26, 4.75, 4.8, np.nan])
    assert gloss.to_grade_indices(values).tolist() == [2, 2, 1, 1, 0, -1]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        (lambda p, s: set_rating(p, s.experts[0].key, -1), "0 or more"),
        (lambda p, s: set_rating(p, s.experts[0].key, np.nan), "0 or more"),
        (lambda p, s: rename_expert(p, s.experts[0].key, " b"), "already in use"),
        (lambda p, s: rename_sample(p, s.keys[0], "s2"), "already has"),
        (lambda p, s: set_cell(p, s.keys[0], s.features[0].key, np.inf), "infinite"),
        (lambda p, s: edit_column(p, s.features[0].key, name="size"), "already in use"),
    ],
)
def test_invalid_edits_raise_and_change_nothing(small_project, edit, message):
    before = dump_contents(small_project.snapshot)
    with pytest.raises(ProjectError, match=message):
        edit(small_project, small_project.snapshot)
    assert dump_contents(small_project.snapshot) == before


def test_no_op_edit_creates_no_undo_step(small_project):
    snapshot = small_project.snapshot
    set_cell(small_project, snapshot.keys[0], snapshot.features[0].key, 1.0)
    set_vote(small_project, *get_first_slot(small_project), snapshot.attributes[0].grades[0].key)
    set_rating(small_project, snapshot.experts[0].key, 1.0)
    assert small_project.snapshot is snapshot


@pytest.mark.parametrize("step", [1, 1000])
def test_find_keys_handles_dense_and_sparse_keys(step):
    rng = np.random.default_rng(0)
    keys, queries = step * rng.integers(5, 40, 30), step * rng.integers(-3, 50, 200)
    expected = [keys.tolist().index(key) if key in keys else -1 for key in queries]
    assert find_keys(keys, queries).tolist() == expected


def test_removing_a_grade_keeps_at_least_two(project):
    attribute = project.snapshot.attributes[0]
    scales.remove_grade(project, attribute.key, attribute.grades[0].key)
    with pytest.raises(ProjectError, match="at least two grades"):
        scales.remove_grade(project, attribute.key, attribute.grades[1].key)
