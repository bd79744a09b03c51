"""Interlocks, sorting programs and resumption in `rig run`, over a pseudo-terminal."""

import io
import shutil
import sys
import threading
import time
import zipfile
from copy import replace
from pathlib import Path
from queue import Queue

import pandas as pd
import pytest

from gradestudio.cli.main import run_command
from gradestudio.core.directories import get_data_directory
from gradestudio.project import Project
from gradestudio.rig.calibration import LinearCalibration
from gradestudio.rig.sorter import pty_server
from gradestudio.rig.sorter.simulated_feed import CHECK_PIECE_VALUES, SimulatedPiece, SimulationConfig
from gradestudio.rig.sorter.simulator import SIMULATOR_IDENTITY, SimulatedSorter
from gradestudio.services.rig.calibration_records import DeviceCalibration, save_calibration
from gradestudio.services.rig.devices import Device, save_device
from gradestudio.services.rig.sorting import lots, operator_lock, programs
from gradestudio.services.rig.sorting.bundle import build_draft_program
from gradestudio.services.rig.sorting.deployable import load_deployable_from_file
from tests.rig.sorter.apple_model import train_apple_model

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs pseudo-terminals")
OVERRIDE_OPTIONS = "--operator", "Ann", "--reason", "agreed with the customer"


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return train_apple_model(tmp_path_factory.mktemp("model"))


@pytest.fixture
def sorter():
    sorter, ports = SimulatedSorter(SimulationConfig(rate=200, deadline_ms=400)), Queue()
    thread = threading.Thread(target=pty_server.serve_simulator, args=(sorter, ports.put), daemon=True)
    thread.start()
    sorter.port = ports.get()
    yield sorter
    sorter.is_unplugged = True
    thread.join()


@pytest.fixture
def calibrated_project(model, tmp_path):
    """A project whose sorter has a calibration, a gate map and the deployed program "Gala"."""
    with Project.open_file(Path(shutil.copy(model.with_name("p.gstudio"), tmp_path))) as project:
        device = save_device(project, Device(key=0, name="Belt", protocol="sorter"))
        lines = (LinearCalibration("stem_length", gain=1, offset=0.005),)
        save_calibration(
            project, DeviceCalibration(key=0, device=device.key, version=0, time=0, expires=4e9, lines=lines)
        )
        lots.update_sorter_mapping(project, device.key, {"A": 3, "C": 1}, {})
        deployable = load_deployable_from_file(model)
        draft = build_draft_program(project.snapshot, "Gala", deployable, device.key, SIMULATOR_IDENTITY)
        programs.deploy_program(project, programs.save_program(project, draft, deployable.content).key)
        yield project


def run_until_fault(capsys, *arguments):
    """Assert that `rig run` exits 2, and return its rows and its last message."""
    capsys.readouterr()
    assert run_command(["rig", "run", *map(str, arguments)]) == 2
    stdout, stderr = capsys.readouterr()
    return pd.read_csv(io.StringIO(stdout)), stderr.splitlines()[-1]


def replay_last_log():
    return lots.replay_log(max(get_data_directory("lots").iterdir(), key=lambda path: path.stat().st_mtime_ns))


def test_implausible_readings_go_to_the_safe_gate_with_the_reason(cli, model, sorter):
    apple = list(CHECK_PIECE_VALUES)
    readings = [[*apple[:3], -9999, *apple[4:]], [5000, *apple[1:]], [2 * apple[0], *apple[1:]], 8 * [0], apple]
    sorter.feed.generate_piece = lambda *_: SimulatedPiece(readings.pop(0) if readings else apple, 0)
    rows = cli("rig", "run", model, "--port", sorter.port, "--arm", "--count", 5)
    assert list(rows.gate != "0") == [False, False, False, False, True] and set(rows.reason[:4]) == {"withheld"}
    assert "blemish_area" in rows.detail[0] and "mass" in rows.detail[1] and all(rows.detail[:4])
    assert "implausible reading" in cli.stderr


def test_stuck_channel_ends_the_lot_which_resumes_only_when_it_is_repaired(cli, capsys, model, sorter):
    run = model, "--port", sorter.port, "--arm", "--count", 300
    sorter.planned_faults[101] = "stuck"
    rows, message = run_until_fault(capsys, *run)
    assert "Stuck channel" in message and "blemish_area" in message
    assert rows.id[rows.asked_gate > 0].max() < 130 and rows.gate.any() and not sorter.token
    (log,) = get_data_directory("lots").iterdir()
    log.write_bytes(log.read_bytes() + b'["seen",99')

    rows, message = run_until_fault(capsys, *run, "--resume", log)
    assert "Stuck channel" in message and not rows.gate.any()
    assert "another model" in cli.expect_error("rig", "run", *run, "--resume", log, "--gate", "A=3", "--gate", "C=1")

    sorter.planned_faults[1] = "stuck"
    rows = cli("rig", "run", *run, "--resume", log)
    totals = lots.replay_log(log)
    assert rows.reason[0] == "held" and rows.gate.iloc[-1] != "0"
    assert (totals.objects, sum(totals.in_bin), totals.ended.status) == (300, 300, "finished")
    assert "can be resumed" in cli.expect_error("rig", "run", *run, "--resume", log)


def test_shared_gate_needs_an_override_that_the_lot_records(cli, model, sorter):
    run = "rig", "run", model, "--port", sorter.port, "--arm", "--count", 5, "--gate", "A=3"
    assert "share gate 3. To sort anyway, add --override gates" in cli.expect_error(*run)
    assert "--reason" in cli.expect_error(*run, "--override", "gates", "--operator", "Ann")
    assert "share gate 3" in cli.expect_error(*run, "--override", "stuck", *OVERRIDE_OPTIONS)
    assert not get_data_directory("lots").exists()
    assert "3" in set(cli(*run, "--override", "gates", *OVERRIDE_OPTIONS).gate)
    (alarm,) = (alarm for alarm in replay_last_log().alarms if alarm.severity == "interlock")
    assert (alarm.kind, alarm.override.operator, alarm.override.reason) == ("gates", *OVERRIDE_OPTIONS[1::2])


def test_model_of_a_calibrated_project_does_not_arm_without_it(cli, calibrated_project, sorter):
    cli("train", calibrated_project.path, "new.gmodel", "--model", "lda")
    run = "rig", "run", "new.gmodel", "--port", sorter.port, "--arm", "--count", 3
    assert "calibration, gate map" in cli.expect_error(*run)
    assert "hold: calibration." in cli.expect_error(*run, "--gate", "A=3", "--gate", "C=1")
    assert set(cli(*run, "--project", calibrated_project.path).calibration) == {"1"}


def test_program_file_carries_its_calibration_and_gates(cli, calibrated_project, sorter):
    project = calibrated_project
    cli("rig", "program", project.path, "gala.gprogram")
    assert "already exists" in cli.expect_error("rig", "program", project.path, "gala.gprogram")
    assert "Gala, version 1" in cli.expect_error("rig", "program", project.path, "b.gprogram", "--name", "Fuji")
    run = "rig", "run", "gala.gprogram", "--port", sorter.port, "--arm", "--count", 20
    rows = cli(*run).query("grade != ''")
    assert list(rows.gate) == list(rows.grade.map({"A": "3", "B": "2", "C": "1"}))
    assert {round(1000 * float(value)) % 10 for value in rows["stem_length (mm)"]} == {5}
    assert set(zip(rows.program, rows.program_version, strict=True)) == {("Gala", "1")}
    assert "frozen" in cli.expect_error(*run, "--gate", "A=1")

    (calibration,) = project.snapshot.list_records(DeviceCalibration)
    save_calibration(project, replace(calibration, lines=()))
    assert "Deploy a new version" in cli.expect_error(*run, "--project", project.path)
    save_calibration(project, replace(calibration, expires=time.time() - 1))
    cli("rig", "program", project.path, "gala.gprogram", "--replace")
    assert "expired" in cli.expect_error(*run)


def test_edited_program_file_is_refused(cli, calibrated_project):
    cli("rig", "program", calibrated_project.path, "gala.gprogram")
    with zipfile.ZipFile("gala.gprogram") as source, zipfile.ZipFile("edited.gprogram", "w") as target:
        for name in source.namelist():
            content = source.read(name)
            target.writestr(name, content.replace(b'"A":3', b'"A":2') if name.endswith(".json") else content)
    assert "damaged" in cli.expect_error("rig", "run", "edited.gprogram", "--port", "unused")


def test_program_is_refused_by_another_sorter(cli, calibrated_project, sorter, monkeypatch):
    cli("rig", "program", calibrated_project.path, "gala.gprogram")
    monkeypatch.setattr(
        "gradestudio.rig.sorter.simulator.SIMULATOR_IDENTITY", replace(SIMULATOR_IDENTITY, name="Line 2")
    )
    assert "this one is “Line 2”" in cli.expect_error("rig", "run", "gala.gprogram", "--port", sorter.port, "--arm")


def test_versions_are_immutable_and_roll_back_in_order(calibrated_project):
    project = calibrated_project
    (first,) = programs.list_programs(project.snapshot)
    content = project.read_blob(first.model)
    assert programs.save_program(project, replace(first, name=" gala "), content) == first
    second, third = (programs.save_program(project, replace(first, gates={"C": gate}), content) for gate in (0, 2))
    assert (second.version, third.version) == (2, 3)
    assert programs.get_deployed_program(project.snapshot, first.device) == first
    for program in second, third:
        programs.deploy_program(project, program.key)
    assert [programs.roll_back_program(project, first.device) for _ in range(2)] == [second, first]
    assert programs.list_released_programs(project.snapshot, first.device) == [first]
    assert programs.get_previous_program(project.snapshot, first.device) is None


def test_pin_is_salted_and_unlock_removes_it(cli, calibrated_project):
    hashes = set()
    for _ in range(2):
        operator_lock.set_pin(calibrated_project, "2468")
        hashes.add(operator_lock.get_operator_lock(calibrated_project.snapshot).pin_hash)
    operator_lock.set_locked(calibrated_project, True)
    assert len(hashes) == 2 and operator_lock.is_project_locked(calibrated_project.snapshot)
    cli("rig", "unlock", calibrated_project.path)
    calibrated_project.reload_if_modified()
    assert operator_lock.get_operator_lock(calibrated_project.snapshot) is None
