import itertools
import shutil

import pytest

from gradestudio.project import Project
from gradestudio.project.operations.grading import cast_vote, undo_last_vote
from gradestudio.project.records.rounds import Round
from gradestudio.project.vote_history import get_blind_votes
from gradestudio.services.rounds.merging import merge_stations
from gradestudio.services.rounds.planning import plan_regrading
from gradestudio.services.rounds.progress import compute_round_progress
from gradestudio.services.rounds.session_factory import GradingTask, create_grading_session
from gradestudio.services.rounds.stations import write_stations
from tests.projects import build_project

UNDO = None


@pytest.fixture
def project(tmp_path):
    with build_project(tmp_path / "p.gstudio", {}, {"A": ["I", "I"], "B": [None, "II"]}) as project:
        plan_regrading(project, project.snapshot.keys[:1], project.snapshot.attributes[0], "secret reason")
        yield project


def write_station(project):
    (path,) = write_stations(project, project.snapshot.list_records(Round)[0].key, project.path.parent)
    return path


def apply_step(path, grade_index):
    with Project.open_file(path) as station:
        session = create_grading_session(station, station.snapshot, station.snapshot.experts[0].key, GradingTask())
        if grade_index is UNDO:
            undo_last_vote(station, session.is_session_vote)
        else:
            cast_vote(station, session.get_slot(0), session.attributes[0].grades[grade_index].key, session.round_key)


def list_grades(votes):
    return votes.grades[votes.samples == 0].tolist()


def test_station_holds_neither_the_earlier_vote_nor_the_reason(project):
    path = write_station(project)
    with Project.open_file(path) as station:
        assert not len(station.snapshot.vote_log) and station.snapshot.ids[0].as_py().isdigit()
    assert b"secret" not in path.read_bytes()


@pytest.mark.parametrize(
    ("steps", "expected_grade"),
    [((2,), 2), ((2, UNDO), 0), ((2, 1, UNDO), 2), ((2, UNDO, 1), 1), ((2, 1, UNDO, UNDO), 0)],
)
def test_regrade_replaces_the_blind_vote_in_any_merge_order(project, tmp_path, steps, expected_grade):
    path, copies = write_station(project), []
    for index, step in enumerate(steps):
        apply_step(path, step)
        copies.append(shutil.copy(path, tmp_path / f"{index}.gstation"))
    for index, order in enumerate(itertools.permutations(copies[-3:])):
        with Project.open_file(shutil.copy(project.path, tmp_path / f"{index}.gstudio")) as leader:
            for copy in order:
                merge_stations(leader, [copy])
            snapshot = leader.snapshot
            assert list_grades(snapshot.get_votes(snapshot.attributes[0])) == [expected_grade]
            assert list_grades(get_blind_votes(snapshot, snapshot.attributes[0])) == [0]
            (progress,) = compute_round_progress(leader, snapshot, snapshot.list_records(Round)[0]).expert_progress
            assert progress.pending_count == len(progress.pending_codes) == (expected_grade == 0)


def test_regrades_from_two_files_conflict(project):
    paths = [write_station(project), write_station(project)]
    for path, grade_index in zip(paths, (1, 2), strict=True):
        apply_step(path, grade_index)
    merge_stations(project, paths)
    votes = project.snapshot.get_votes(project.snapshot.attributes[0])
    assert list_grades(votes) == [1, 2] and not list_grades(votes.select_countable())
