"""Trials, practice rounds, blind tests and qualifications."""

import math
from datetime import date, timedelta

import numpy as np
import pytest

from gradestudio.core.errors import DataError
from gradestudio.project import Project
from gradestudio.project.operations.grading import cast_vote
from gradestudio.project.operations.score_scales import edit_score_range
from gradestudio.project.scope import Scope
from gradestudio.services.reports.request import ReportRequest
from gradestudio.services.reports.writer import build_report
from gradestudio.services.rounds.ballot_rules import match_references
from gradestudio.services.rounds.merging import merge_stations
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.rounds.qualification import compute_qualifications, describe_qualifications
from gradestudio.services.rounds.servings import load_servings
from gradestudio.services.rounds.session_factory import GradingTask, create_grading_session
from gradestudio.services.rounds.stations import write_stations
from tests.projects import build_project, build_scored_project
from tests.ui.grading_helpers import add_pictures, make_photo

TEST_OPTIONS = {"is_practice": True, "pass_mark": 0.8}


@pytest.fixture
def project(tmp_path):
    votes = {"A": ["I"] * 12, "B": [None] * 12}
    references = ["I"] * 6 + ["II"] * 2 + ["III"] * 2 + [None] * 2
    with build_project(tmp_path / "p.gstudio", {}, votes, reference=references) as project:
        yield project


def create_round(project, name="R", **options):
    snapshot = project.snapshot
    experts, attributes = (
        tuple(record.key for record in records) for records in (snapshot.experts, snapshot.attributes)
    )
    return plan_round(project, RoundPlan(name, options.pop("samples", snapshot.keys), experts, attributes, **options))


def answer_round(project, round_, error_count=0, answer_count=None):
    """Let the first expert answer with the references, except for `error_count` times "cannot judge"."""
    snapshot = project.snapshot
    session = create_grading_session(project, snapshot, snapshot.experts[0].key, GradingTask(round_.key))
    references = snapshot.get_reference_values(snapshot.attributes[0])[np.searchsorted(snapshot.keys, session.samples)]
    references[:error_count] = math.nan
    for item, value in enumerate(references[:answer_count]):
        cast_vote(project, session.get_slot(item), value, round_.key)


def get_status(project, days_ahead=0):
    snapshot, today = project.snapshot, date.today() + timedelta(days_ahead)
    statuses = describe_qualifications(compute_qualifications(project, snapshot), [snapshot.attributes[0].key], today)
    return statuses[snapshot.experts[0].key]


@pytest.mark.parametrize("seed", range(5))
def test_three_trials_are_served_in_blocks_under_distinct_codes(project, seed):
    servings = load_servings(project, create_round(project, trials=3, max_samples=3 + seed, seed=seed))
    for expert, first_trial in zip(project.snapshot.experts, (2, 1), strict=True):
        own = servings.select_rows(servings.experts == expert.key)
        assert own.trials.tolist() == np.repeat(first_trial + np.arange(3), 3 + seed).tolist()
        assert len(set(own.codes)) == len(own) and np.diff(own.samples).all()
        assert np.ptp(np.sort(own.samples.reshape(3, -1)), axis=0).max() == 0


def test_practice_votes_enter_no_consensus_and_reserve_no_trial(project):
    attribute = project.snapshot.attributes[0]
    answer_round(project, create_round(project, is_practice=True, trials=2))
    assert project.snapshot.get_votes(attribute).grades.tolist() == [0] * 12
    assert set(load_servings(project, create_round(project, "Real")).trials) == {1, 2}


def test_qualification_follows_the_latest_completed_test_and_expires(project):
    first_test = create_round(project, validity_days=30, **TEST_OPTIONS)
    answer_round(project, first_test, error_count=2, answer_count=9)
    assert get_status(project) == "Not tested"
    with pytest.raises(DataError, match="no completed"):
        build_report(project, project.snapshot, ReportRequest(("qualification",)))
    answer_round(project, first_test, error_count=2)
    expiry_date = date.today() + timedelta(30)
    assert get_status(project, 30) == f"Qualified until {expiry_date}"
    assert get_status(project, 31) == f"Expired on {expiry_date}"
    answer_round(project, create_round(project, "Retest", **TEST_OPTIONS), error_count=3)
    assert get_status(project) == f"Not passed on {date.today()}"
    request = ReportRequest(("qualification",), scope=Scope(rounds=("retest",), experts=("A",)))
    (section,) = build_report(project, project.snapshot, request).sections
    assert section.conclusion == "Not passed: quality. 70.0% of the answers agree with the reference."


def test_only_a_practice_station_holds_references(project, tmp_path):
    for name, pass_mark in ("Practice", None), ("Test", 0.8):
        round_ = create_round(project, name, is_practice=True, pass_mark=pass_mark)
        with Project.open_file(write_stations(project, round_.key, tmp_path)[0]) as station:
            snapshot = station.snapshot
            session = create_grading_session(station, snapshot, snapshot.experts[0].key, GradingTask())
            assert bool(snapshot.list_columns("reference")) == (session.references is not None) == (not pass_mark)
            assert not len(snapshot.vote_log)
            for item in range(snapshot.sample_count):
                cast_vote(station, session.get_slot(item), snapshot.attributes[0].grades[0].key, session.round_key)
        assert merge_stations(project, [station.path]).vote_count == 10
    assert get_status(project).startswith("Not passed")
    assert len(project.snapshot.get_votes(project.snapshot.attributes[0])) == 12


def test_limited_test_is_stratified_and_omits_practised_pictures(project):
    samples = load_servings(project, create_round(project, max_samples=6, **TEST_OPTIONS)).samples
    grades = project.snapshot.get_reference_grades(project.snapshot.attributes[0])
    assert np.bincount(grades[np.isin(project.snapshot.keys, samples)]).tolist() == [2, 2, 2]
    add_pictures(project, [make_photo(seed) for seed in range(12)])
    practised = load_servings(project, create_round(project, "Practice", is_practice=True, max_samples=3)).samples
    tested = load_servings(project, create_round(project, "Test", **TEST_OPTIONS)).samples
    assert len(set(tested)) == 7 and not set(tested) & set(practised)


@pytest.mark.parametrize(
    ("rows", "options", "message"),
    [
        (slice(7), TEST_OPTIONS, "same answer to every sample"),
        (slice(10, None), {"is_practice": True}, "None of these has one"),
        (slice(None), {"trials": 0}, "number of trials"),
        (slice(None), {"pass_mark": 0.8}, "Only a qualification test"),
        (slice(None), {"adaptive": True, "trials": 2}, "adaptive round has one trial"),
        (slice(None), {"rinse_seconds": -1}, "rinse time"),
    ],
)
def test_invalid_plan_is_rejected(project, rows, options, message):
    with pytest.raises(DataError, match=message):
        create_round(project, samples=project.snapshot.keys[rows], **options)


def test_score_matches_within_the_tolerance_or_half_a_step(tmp_path):
    with build_scored_project(tmp_path / "s.gstudio", {"A": [1.0]}) as project:
        attribute, values = project.snapshot.attributes[0], np.array([4, 5, 6, 7, math.nan])
    assert match_references(attribute, values, np.array(5), 0.1).tolist() == [True, True, True, False, False]
    assert match_references(attribute, values, np.array(5.4), 0).tolist() == [False, True, False, False, False]


def test_station_scale_is_independent_of_the_score_bins(tmp_path):
    with build_scored_project(tmp_path / "s.gstudio", {"A": [1.0, 5.0, 9.0]}) as project:
        scales = []
        for index, edges in enumerate([(2.5, 7.5), (4.5,)]):
            edit_score_range(project, project.snapshot.attributes[0].key, edges=edges)
            (path,) = write_stations(project, create_round(project, str(index)).key, tmp_path)
            with Project.open_file(path) as station:
                scales.append(station.snapshot.attributes[0])
    assert scales[0] == scales[1] and not scales[0].scores.edges
