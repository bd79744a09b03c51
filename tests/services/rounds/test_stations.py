import pytest

from gradestudio.core.errors import UserError
from gradestudio.project.operations.samples import delete_samples
from gradestudio.project.records.rounds import Round
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.rounds.stations import write_stations


@pytest.fixture
def round_key(project):
    snapshot = project.snapshot
    return plan_round(
        project, RoundPlan("R", snapshot.keys[:3], (snapshot.experts[0].key,), (snapshot.attributes[0].key,))
    ).key


def test_round_is_marked_only_when_a_file_is_written(project, round_key, tmp_path):
    with pytest.raises(UserError, match="Cannot write"):
        write_stations(project, round_key, tmp_path / "missing")
    assert not project.snapshot.get_record(Round, round_key).has_stations
    assert write_stations(project, round_key, tmp_path) != write_stations(project, round_key, tmp_path)
    assert project.snapshot.get_record(Round, round_key).has_stations


def test_round_without_pending_servings_is_not_marked(project, round_key, tmp_path):
    delete_samples(project, project.snapshot.keys[:3])
    with pytest.raises(UserError, match="This round is complete"):
        write_stations(project, round_key, tmp_path)
    assert not project.snapshot.get_record(Round, round_key).has_stations
