import shutil
from collections import Counter

import numpy as np
import pyarrow as pa
import pytest
from msgspec.structs import replace

from gradestudio.core.errors import DataError
from gradestudio.core.numerals import DASH
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.project import Project
from gradestudio.project.operations.samples import delete_samples
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import Round
from gradestudio.project.rounds import read_portions
from gradestudio.project.storage import backups
from gradestudio.project.storage.vote_log import create_votes
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.alarms import Alarm, InterlockOverride
from gradestudio.services.limits.deployment import train_deployable_model
from gradestudio.services.limits.requirements import edit_requirements
from gradestudio.services.models.model import deserialize_model
from gradestudio.services.rig.feedback import challengers, comparison, sampling, text
from gradestudio.services.rig.feedback.audits import start_audit
from gradestudio.services.rig.feedback.history import load_lot_history
from gradestudio.services.rig.feedback.sampling import compute_audit_size
from gradestudio.services.rig.feedback.simulated_experts import can_simulate_votes, simulate_audit_votes
from gradestudio.services.rig.sorting import lots
from gradestudio.services.rounds.planning import end_round
from gradestudio.services.simulation import count_simulated_samples
from gradestudio.services.training.fitting import build_training_data
from tests.feedback import create_limited_example, deploy_model, record_lot


@pytest.fixture(scope="module")
def example_path(tmp_path_factory):
    path = create_limited_example(tmp_path_factory.mktemp("example") / "apples.gstudio")
    with Project.open_file(path) as project:
        deploy_model(project)
    return path


@pytest.fixture
def project(example_path, tmp_path):
    (tmp_path / "plant").mkdir()
    with Project.open_file(tmp_path / shutil.copy(example_path, tmp_path / "plant")) as open_project:
        yield open_project


def cast_votes(project, audit, grades):
    """Store one expert's vote for each object of `audit`; `grades` holds their grade indices."""
    samples, snapshot = [audited.sample for audited in audit.objects], project.snapshot
    with project.begin_change("Vote") as change:
        change.add_votes(create_votes(audit.attribute, samples, snapshot.experts[0].key, np.take(audit.grades, grades)))


def get_audit_result(project):
    return load_lot_history(project, project.snapshot)[0].audit_result


def set_withheld(event, **fields):
    event.reason, event.grade, event.requested_gate = "withheld", None, 0
    for name, value in fields.items():
        setattr(event, name, value)


def test_audit_serves_logged_objects_blind_and_is_drawn_once(project):
    lot, events = record_lot(project, "Monday", edit_events=lambda events: list(map(set_withheld, events[:30])))
    audit = start_audit(project, lot.key, 100)
    snapshot, samples = project.snapshot, np.array([audited.sample for audited in audit.objects])
    round_ = snapshot.get_record(Round, audit.round)
    assert round_.mode == "balanced" and sorted(read_portions(project, round_)["sample"]) == sorted(samples)
    assert {stratum.gate: stratum.size for stratum in audit.strata} == Counter(event.requested_gate for event in events)
    assert audit.strata[-1].is_withheld and len(audit.strata[-1].objects) == min(audit.strata[-1].size, 50)
    stored_values = np.transpose([snapshot.cells[column.key] for column in snapshot.features])
    expected_values = [events[audited.number - 1].values for audited in audit.objects]
    assert np.array_equal(stored_values[find_keys(snapshot.keys, samples)], expected_values)
    first_bin = [event.number for event in events if event.requested_gate == 1]
    assert all(first_bin[audited.position - 1] == audited.number for audited in audit.strata[0].objects)
    assert get_audit_result(project).graded_count == 0 and count_simulated_samples(snapshot) == snapshot.sample_count

    assert start_audit(project, lot.key) == audit
    end_round(project, round_.key)
    replanned = start_audit(project, lot.key)
    assert replanned.strata == audit.strata and replanned.round != audit.round
    assert project.snapshot.sample_count == snapshot.sample_count


def test_sensor_faults_are_not_drawn_but_objects_held_for_the_mix_are(project):
    def add_faults(events):
        set_withheld(events[0], values=[170.0, 73.0, 60.0, -9999.0, 5.0, 68.0, 12.5, 19.0])
        set_withheld(events[1], values=[0.0] * 8)
        set_withheld(events[2], reason="check")
        set_withheld(events[3], reason="missing")
        for event in events[4:6]:
            event.is_held, event.requested_gate = True, 0

    stuck = Alarm(number=1, kind="stuck", severity="interlock", message="", raised_at=0)
    alarms = {5: [stuck], 6: [replace(stuck, cleared_at=1), replace(stuck, number=2, kind="mix")]}
    lot, _ = record_lot(project, "Faults", 40, edit_events=add_faults, alarms=alarms)
    assert sorted(audited.number for audited in start_audit(project, lot.key, 400).objects) == list(range(6, 41))
    (summary,) = load_lot_history(project, project.snapshot)
    assert "Alarms" in text.format_lot_status(summary)


@pytest.mark.parametrize(("alarm_number", "noise"), [(78, 1e-4), (90, 0)])
def test_objects_shipped_during_a_sensor_fault_count_for_purity_only(project, monkeypatch, alarm_number, noise):
    def simulate_stuck_channel(events):
        for event in events[50:100]:
            event.values[3] = 7 + noise * (event.number % 2)
            event.reason, event.grade, event.requested_gate = "", 0, 1
        for event in events[60:77]:  # Recalled from the belt: a stratum that has only faulty readings.
            event.requested_gate = 0

    def record_fit(snapshot, config, *arguments):
        training_keys.update(build_training_data(snapshot, config).keys.tolist())
        return train_deployable_model(snapshot, config, *arguments)

    stuck = Alarm(number=1, kind="stuck", subjects=("blemish_area",), severity="interlock", message="", raised_at=0)
    overridden, training_keys = replace(stuck, override=InterlockOverride("Ann", "urgent")), set()
    alarms = {alarm_number: [stuck, overridden], 101: [replace(overridden, cleared_at=1)]}
    lot, events = record_lot(project, "Overridden", 250, edit_events=simulate_stuck_channel, alarms=alarms)
    audit = start_audit(project, lot.key, 1000, seed=0)
    faulty_keys = {audited.sample for audited in audit.objects if 50 < audited.number <= 100}
    snapshot = project.snapshot
    is_missing = np.isnan([snapshot.cells[column.key] for column in snapshot.features])
    assert len(faulty_keys) == 50 and set(snapshot.keys[is_missing.all(axis=0)]) == faulty_keys

    cast_votes(project, audit, [events[audited.number - 1].known_grade for audited in audit.objects])
    expected_purity = np.mean([event.known_grade == 0 for event in events if event.requested_gate == 1])
    assert get_audit_result(project).purities[1].value == pytest.approx(expected_purity)
    monkeypatch.setattr(challengers, "train_deployable_model", record_fit)
    baseline = comparison.load_feedback_state(project, project.snapshot, 0).deployed
    challenger = challengers.save_challenger(project, challengers.train_challenger(project, project.snapshot, baseline))
    assert training_keys == set(snapshot.keys) - faulty_keys
    scored_count = sum(grade is not None for grade in challenger.out_of_fold_grades.values())
    assert comparison.load_feedback_state(project, project.snapshot, 0).comparison.object_count == scored_count


def test_every_object_of_a_bin_is_equally_likely_to_be_drawn(project, monkeypatch):
    monkeypatch.setattr(sampling, "_MAX_LIMIT_SAMPLE_SIZE", 25)
    lot, _ = record_lot(project, "Long", 400)
    strata = [sampling.draw_lot_sample(lots.get_log_path(project, lot), 10, seed).strata[1] for seed in range(100)]
    quantiles = [(sampled.position - 0.5) / stratum.size for stratum in strata for sampled in stratum.objects]
    assert strata[0].size > 100
    assert np.histogram(quantiles, 4, (0, 1))[0] / len(quantiles) == pytest.approx([0.25] * 4, abs=0.035)


@pytest.mark.parametrize("sample_size", [150, 5000])
def test_audit_estimates_the_true_shipped_purity(project, sample_size):
    lot, events = record_lot(project, "Drifted", watercore=0.3)
    audit = start_audit(project, lot.key, sample_size, seed=0)
    cast_votes(project, audit, [events[audited.number - 1].known_grade for audited in audit.objects])
    result = get_audit_result(project)
    for gate, purity in result.purities.items():
        expected = np.mean([event.known_grade == gate - 1 for event in events if event.requested_gate == gate])
        assert purity.low <= expected <= purity.high
        assert (purity.low == purity.high) == (sample_size == 5000)
    assert result.limits[0].share.value == pytest.approx(1 - result.purities[1].value)
    assert result.limits[0].verdict != "kept"

    delete_samples(project, np.array([audited.sample for audited in audit.strata[0].objects]))
    assert text.format_share(get_audit_result(project).purities[1]) == DASH
    assert not comparison.load_feedback_state(project, project.snapshot, 0).audited_lots


def test_dry_run_ships_nothing_and_test_lot_is_refused(project):
    def disarm_gates(events):
        for event in events:
            event.requested_gate = None

    audit = start_audit(project, record_lot(project, "Dry", 50, edit_events=disarm_gates)[0].key)
    simulate_audit_votes(project, audit.key)
    result = get_audit_result(project)
    assert not result.purities and "Nothing was shipped" in result.limits[0].share.reason
    with pytest.raises(DataError, match="already known"):
        start_audit(project, record_lot(project, "Test", 5, is_test=True)[0].key)
    with project.begin_change("Add a measured sample") as change:
        change.add_samples(pa.array(["real"]))
    assert not can_simulate_votes(project.snapshot, audit)


def test_challenger_is_scored_only_by_fits_without_the_object(project, monkeypatch):
    def record_fit(snapshot, config, *arguments):
        result = train_deployable_model(snapshot, config, *arguments)
        fits.append((build_training_data(snapshot, config).keys, result.model))
        return result

    monkeypatch.setattr(challengers, "train_deployable_model", record_fit)
    baseline, fits = comparison.load_feedback_state(project, project.snapshot, 0).deployed, []
    audit = start_audit(project, record_lot(project, "Lot", 200)[0].key, seed=0)
    simulate_audit_votes(project, audit.key)
    challenger = challengers.save_challenger(project, challengers.train_challenger(project, project.snapshot, baseline))
    keys, expected_grades = np.array([audited.sample for audited in audit.objects]), {}
    assert np.isin(keys, fits[0][0]).all()
    for training_keys, model in fits[1:]:
        unseen_keys = np.setdiff1d(keys, training_keys)
        expected_grades |= zip(
            unseen_keys, challengers.predict_samples(project.snapshot, model, unseen_keys), strict=True
        )
    assert {key: grade for key, grade in challenger.out_of_fold_grades.items() if grade is not None} == expected_grades
    state = comparison.load_feedback_state(project, project.snapshot, 0)
    assert state.deployed == baseline
    assert state.comparison.out_of_fold_count == state.comparison.object_count == len(expected_grades) > 100


def test_challenger_of_a_reference_model_learns_from_the_audit_votes(project):
    def remove_known_grades(events):
        for event in events:
            true_grades.append(event.known_grade)
            event.known_grade = None

    edit_requirements(project, project.snapshot.attributes[0], lambda requirements: replace(requirements, limits=()))
    baseline, true_grades = deploy_model(project, label_source="reference"), []
    audit = start_audit(project, record_lot(project, "Lot", 100, edit_events=remove_known_grades)[0].key)
    with pytest.raises(DataError, match="have not graded an audit"):
        challengers.train_challenger(project, project.snapshot, baseline)
    cast_votes(project, audit, [true_grades[audited.number - 1] for audited in audit.objects])
    unsaved = challengers.train_challenger(project, project.snapshot, baseline)
    card = deserialize_model(unsaved.model, "").card
    assert (card.truth, card.samples) == ("reference", 300 + len(audit.objects))


def test_challenger_that_worsens_a_limit_is_not_promoted(project):
    baseline = comparison.load_feedback_state(project, project.snapshot, 0).deployed
    audit = start_audit(project, record_lot(project, "Lot", 100)[0].key)
    simulate_audit_votes(project, audit.key)
    all_best_grade = {audited.sample: 0 for audited in audit.objects}
    unsaved = challengers.UnsavedChallenger(baseline, project.read_blob(baseline.model), "Lenient", all_best_grade)
    with pytest.raises(DataError, match="exceeds a limit"):
        comparison.promote_challenger(project, challengers.save_challenger(project, unsaved).key)
    assert comparison.load_feedback_state(project, project.snapshot, 0).deployed == baseline


def test_moved_project_finds_or_names_its_logs(project, tmp_path):
    lot, _ = record_lot(project, "Monday", 5)
    log_path = lots.get_log_path(project, lot)
    with Project.open_file(tmp_path / shutil.copy(project.path, tmp_path / "moved.gstudio")) as moved:
        (summary,) = load_lot_history(moved, moved.snapshot)
        assert summary.totals.objects == 5 and "Monday" in text.describe_missing_logs([summary])
        with pytest.raises(RigError, match=f"Monday.*{log_path.name}"):
            start_audit(moved, lot.key)
        assert lots.copy_missing_logs(moved, tmp_path / "plant") == 1
        assert lots.require_log_path(moved, lot).read_bytes() == log_path.read_bytes()
        (tmp_path / "apples lots").rename(tmp_path / "moved lots")
        assert lots.require_log_path(moved, lot).parent.name == "moved lots"


def test_restored_project_finds_the_logs_of_its_origin(project, tmp_path):
    lot, _ = record_lot(project, "Monday", 5)
    project.create_backup(interval=0)
    backups.restore_backup(backups.list_backups(project.path)[0], path := tmp_path / "elsewhere" / "restored.gstudio")
    with Project.open_file(path) as restored:
        assert lots.require_log_path(restored, lot) == lots.get_log_path(project, lot)


def test_default_audit_size_grows_as_the_strictest_limit_shrinks():
    sizes = [compute_audit_size([BinLimit(grade=0, share=share)]) for share in (0.6, 0.15, 0.1, 0.001)]
    assert [compute_audit_size([]), *sizes] == [200, 200, 600, 950, 2000]
