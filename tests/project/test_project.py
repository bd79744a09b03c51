import shutil
import sqlite3
from contextlib import closing, suppress

import numpy as np
import pyarrow as pa
import pytest

from gradestudio.core.errors import ProjectError
from gradestudio.project import Project
from gradestudio.project.operations.experts import set_rating
from gradestudio.project.operations.grading import cast_vote
from gradestudio.project.operations.samples import delete_samples, rename_sample, set_cell
from gradestudio.project.operations.votes import VoteSlot, set_vote
from gradestudio.project.records.core import Record
from tests.projects import build_project, dump_contents, set_scale


class ResultRecord(Record, frozen=True, kw_only=True):
    kind = "result"
    is_data = False


def load_stored_snapshot(project):
    with Project.open_file(project.path) as reopened_project:
        return reopened_project.snapshot


def apply_random_edit(project, rng):
    snapshot = project.snapshot
    sample = int(rng.choice(snapshot.keys))
    attribute, (mass, _, colour) = snapshot.attributes[0], snapshot.features
    expert = snapshot.experts[rng.integers(3)].key
    value = [None, *(grade.key for grade in attribute.grades)][rng.integers(4)]
    edits = [
        lambda: set_cell(project, sample, mass.key, rng.normal()),
        lambda: set_cell(project, sample, colour.key, ["é", None][rng.integers(2)]),
        lambda: set_vote(project, attribute.key, sample, expert, value),
        lambda: set_rating(project, expert, rng.random()),
        lambda: rename_sample(project, sample, f"id {rng.random()}"),
        lambda: delete_samples(project, np.array([sample])),
        lambda: set_scale(project, attribute.key, attribute.grades[::-1], True),
    ]
    edits[rng.integers(len(edits))]()


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_restore_every_state_after_reopening(project, seed):
    rng = np.random.default_rng(seed)
    states = [dump_contents(project.snapshot)]
    for _ in range(30):
        apply_random_edit(project, rng)
        if project.snapshot.revision != states[-1]["revision"]:
            states.append(dump_contents(project.snapshot))
    assert dump_contents(load_stored_snapshot(project)) == states[-1]
    with Project.open_file(project.path) as reopened_project:
        for state in states[-2::-1]:
            reopened_project.undo_change()
            assert dump_contents(reopened_project.snapshot) == state
        for state in states[1:]:
            reopened_project.redo_change()
            assert dump_contents(reopened_project.snapshot) == state
        assert reopened_project.snapshot.redo_text == ""


def test_only_an_undoable_change_clears_redo(project):
    expert = project.snapshot.experts[0].key
    set_rating(project, expert, 2)
    project.undo_change()
    revision = project.snapshot.revision
    with project.begin_change("Result", undoable=False) as change:
        change.put_record(ResultRecord(key=change.allocate_key()))
    assert (project.snapshot.redo_text, project.snapshot.revision) == ("Rate A", revision)
    set_rating(project, expert, 3)
    assert project.snapshot.redo_text == ""
    project.undo_change()
    assert len(project.snapshot.list_records(ResultRecord)) == 1


def test_keys_are_not_reused_after_undo(project):
    def add_sample():
        with project.begin_change("Add") as change:
            return change.add_samples(pa.array(["new"]))[0]

    first_key = add_sample()
    assert np.isnan(project.snapshot.cells[project.snapshot.features[0].key][-1])
    project.undo_change()
    assert add_sample() != first_key


def test_failed_change_does_not_modify_the_file(project):
    before, stored_data = dump_contents(project.snapshot), project.path.read_bytes()
    with pytest.raises(RuntimeError), project.begin_change("Half") as change:
        change.add_samples(pa.array(["new"]))
        raise RuntimeError
    assert dump_contents(project.snapshot) == before
    assert project.path.read_bytes() == stored_data


def test_a_failed_creation_leaves_no_file(tmp_path):
    with pytest.raises(RuntimeError), Project.create_new(tmp_path / "new.gstudio"):
        raise RuntimeError
    assert not list(tmp_path.iterdir())


def test_creating_never_replaces_a_file(project):
    with pytest.raises(ProjectError, match="already exists"), Project.create_new(project.path):
        pass


def test_copy_of_an_open_file_is_complete(project, tmp_path):
    set_rating(project, project.snapshot.experts[0].key, 2)
    with Project.open_file(shutil.copy(project.path, tmp_path / "copy.gstudio")) as copy:
        assert dump_contents(copy.snapshot) == dump_contents(project.snapshot)


def test_two_connections_preserve_each_others_changes(project):
    first, second, _ = project.snapshot.experts
    with Project.open_file(project.path) as other_project:
        set_rating(other_project, first.key, 2)
    set_rating(project, second.key, 3)
    assert [expert.rating for expert in project.snapshot.experts] == [2, 3, 1]


def test_columns_longer_than_a_patch_round_trip(tmp_path):
    numbers = np.random.default_rng(0).normal(size=70_000)
    texts = [None if i % 7 == 0 else "яблоко"[: i % 5] for i in range(70_000)]
    with build_project(tmp_path / "p.gstudio", {"n": numbers, "t": texts}) as project:
        stored_data = list(project.snapshot.cells.values())
    assert np.array_equal(stored_data[0], numbers)
    assert stored_data[1].to_pylist() == texts


def test_blobs_are_stored_once(project):
    picture = np.random.default_rng(0).bytes(5_000_000)
    for _ in range(2):
        with project.begin_change("Picture") as change:
            digest = change.add_blob(picture)
            change.put_record(ResultRecord(key=change.allocate_key()))
    assert project.read_blob(digest) == picture
    assert project.path.stat().st_size < 6_000_000


@pytest.mark.parametrize("content", [b"", b"id,mass\n1,2\n" * 20])
def test_non_project_file_is_rejected_unmodified(tmp_path, content):
    path = tmp_path / "other.gstudio"
    path.write_bytes(content)
    with pytest.raises(ProjectError, match="not a GradeStudio project"):
        Project.open_file(path)
    assert path.read_bytes() == content


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("PRAGMA user_version = 99", "newer"),
        ("UPDATE cells SET data = x'00'", "damaged"),
        ("UPDATE cells SET count = 2000000000", "damaged"),
        ("UPDATE records SET body = '[]'", "damaged"),
        ("UPDATE votes SET data = x'00'", "damaged"),
        ("UPDATE votes SET data = zeroblob(length(data))", "damaged"),
        ("DROP TABLE votes", "damaged"),
    ],
)
def test_newer_and_corrupt_files_raise_specific_errors(project, statement, message):
    with closing(sqlite3.connect(project.path, isolation_level=None)) as database:
        database.execute(statement)
    with pytest.raises(ProjectError, match=message):
        Project.open_file(project.path)


@pytest.mark.parametrize("seed", range(2))
def test_expert_index_and_revision_match_a_reloaded_project(project, seed):
    rng = np.random.default_rng(seed)

    def cast_random_vote():
        snapshot = project.snapshot
        attribute, expert = snapshot.attributes[0], snapshot.experts[rng.integers(3)]
        slot = VoteSlot(int(rng.choice(snapshot.keys)), attribute.key, expert.key, 1)
        cast_vote(project, slot, rng.choice(attribute.grade_keys), -1)

    def roll_back_votes():
        with project.group_changes():
            for _ in range(3):
                cast_random_vote()
            raise ProjectError("rollback")

    def store_result():
        with project.begin_change("Result", undoable=False) as change:
            change.put_record(ResultRecord(key=change.allocate_key()))

    actions = [cast_random_vote, roll_back_votes, store_result, project.undo_change, project.redo_change]
    actions += [lambda: project.snapshot.sample_count > 1 and apply_random_edit(project, rng)] * 2
    cast_random_vote()  # undo then refuses to remove the attribute and the experts
    for index in rng.integers(len(actions), size=40):
        with suppress(ProjectError):
            actions[index]()
        snapshot, stored = project.snapshot, load_stored_snapshot(project)
        for name in ("revision", "undo_text", "redo_text"):
            assert getattr(snapshot, name) == getattr(stored, name)
        for expert in snapshot.experts:
            expected = np.flatnonzero(stored.vote_log["expert"] == expert.key)
            assert np.array_equal(snapshot.find_expert_log_rows(expert.key), expected)
