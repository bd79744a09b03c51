import csv
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pandas as pd
import pytest

import gradestudio
from gradestudio.cli.main import run_command
from gradestudio.core.directories import get_data_directory
from gradestudio.project import Project
from gradestudio.rig.calibration import LinearCalibration
from gradestudio.services.rig.calibration_records import DeviceCalibration
from gradestudio.services.rig.devices import Device, save_device
from gradestudio.services.rig.sorting import lot_text, lots
from tests.camera import create_camera_project
from tests.rig.sorter.apple_model import train_apple_model

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs pseudo-terminals")
GRADESTUDIO = [sys.executable, "-m", "gradestudio"]


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return train_apple_model(tmp_path_factory.mktemp("model"))


@contextmanager
def start_command(*arguments):
    with subprocess.Popen([*GRADESTUDIO, *map(str, arguments)], stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def run_simulator(*options):
    """Serve the simulator and yield its port. The deadline is long enough for a loaded machine."""
    with start_command("rig", "simulate", "--rate", 200, "--deadline", 1000, *options) as process:
        yield process.stdout.readline().strip()


def test_camera_sorts_with_the_calibration_in_the_model(tmp_path, capfd):
    path, model_path = create_camera_project(tmp_path / "apples.gstudio", 30, has_mass=True), tmp_path / "camera.gmodel"
    assert run_command(["train", str(path), str(model_path), "--model", "lda"]) == 0
    with run_simulator("--rate", 3) as port:
        command = ["rig", "run", str(model_path), "--port", port, "--arm", "--count", "3"]
        assert run_command(command) == 2 and "Add --camera" in capfd.readouterr().err
        assert run_command([*command, "--camera", "simulated", "--camera-fault", "dark=1"]) == 0
    rows = list(csv.DictReader(capfd.readouterr().out.splitlines()))
    assert (rows[0]["gate"], rows[0]["reason"]) == ("0", "frame")
    assert any(row["best_guess"] and row["picture_area (px²)"] and row["mass (g)"] for row in rows)


@pytest.fixture(scope="module")
def port():
    with run_simulator() as name:
        yield name


def test_run_sorts_by_model_grade_and_logs_every_object(cli, model):
    with run_simulator("--fault", "missing=5", "--fault", "checksum=9") as port:
        rows = cli("rig", "run", model, "--port", port, "--arm", "--count", 40, "--gate", "A=3", "--gate", "c=1")
    assert list(rows)[:4] == ["id", "grade", "gate", "outcome"]
    assert list(rows.id) == [str(object_id) for object_id in range(1, 41)]
    assert rows.iloc[[4, 8], 1:5].values.tolist() == [["", "0", "OK", "missing"], ["", "0", "TIMEOUT", "unread"]]
    assert "SIMULATED" in cli.stderr and "Alarm: 1 object lacked" in cli.stderr
    valid_rows = rows.drop([4, 8])
    features = valid_rows.iloc[:, -8:].astype(float)
    assert list(valid_rows.grade) == list(gradestudio.load_model(model).predict(features))
    assert list(valid_rows.gate) == list(valid_rows.grade.map({"A": "3", "B": "2", "C": "1"}))
    assert set(valid_rows.outcome) == {"OK"} and set(rows.simulated) == {"true"}

    (log,) = get_data_directory("lots").iterdir()
    cli("rig", "export", log, "lot.csv")
    exported_rows = pd.read_csv("lot.csv", dtype=str, na_filter=False)
    assert exported_rows.iloc[:, :5].equals(rows.iloc[:, :5]) and "Finished." in cli.stderr
    assert "already exists" in cli.expect_error("rig", "export", log, "lot.csv")
    assert "not a lot's log" in cli.expect_error("rig", "export", model, "other.csv")


def test_without_arm_no_gate_moves(cli, model, port):
    rows = cli("rig", "run", model, "--port", port, "--count", 5)
    assert set(zip(rows.gate, rows.outcome, rows.reason, strict=True)) == {("0", "TIMEOUT", "unarmed")}
    assert all(rows.grade)


def test_unit_mismatch_prevents_start(cli, tmp_path, capsys, port):
    model = train_apple_model(tmp_path, mass="mass (mm)")
    capsys.readouterr()
    assert "is in g, but the model learned" in cli.expect_error("rig", "run", model, "--port", port)
    assert not get_data_directory("lots").exists()


def test_invalid_options_are_rejected(cli, model, port, tmp_path):
    run = "rig", "run", model, "--port"
    assert "no port" in cli.expect_error(*run, tmp_path / "absent")
    assert "only gates 0 to 3" in cli.expect_error(*run, port, "--gate", "A=4")
    assert "NAME=VALUE" in cli.expect_error(*run, port, "--gate", "D=1")
    assert "number of a gate" in cli.expect_error(*run, port, "--gate", "A=-1")
    assert "twice" in cli.expect_error(*run, port, "--gate", "A=1", "--gate", "a=2")
    assert "--count" in cli.expect_error(*run, port, "--count", 0)
    assert "--rate" in cli.expect_error("rig", "simulate", "--rate", "nan")


def test_a_projects_calibration_is_applied_logged_and_must_not_have_expired(cli, model, port):
    def add_calibration(version, expires):
        with Project.open_file(path) as project, project.begin_change("calibrate") as change:
            lines = (LinearCalibration("mass", gain=0, offset=123),)
            key = change.allocate_key()
            change.put_record(
                DeviceCalibration(key=key, device=device.key, version=version, time=0, expires=expires, lines=lines)
            )

    path = model.with_name("p.gstudio")
    with Project.open_file(path) as project:
        device = save_device(project, Device(key=0, name="line", protocol="sorter"))
    run = "rig", "run", model, "--port", port, "--count", 5, "--project", path
    add_calibration(7, time.time() + 3600)
    rows = cli(*run)
    assert set(zip(rows.calibration, rows["mass (g)"], strict=True)) == {("7", "123.0")}
    add_calibration(8, time.time() - 1)
    assert "expired" in cli.expect_error(*run)
    with Project.open_file(path) as project:
        (lot,) = lots.list_lots(project.snapshot)
        assert lots.load_totals(project, lot) == lots.replay_log(lots.get_log_path(project, lot))


def test_unplugging_fails_after_printing_completed_rows(model, capsys):
    with run_simulator("--fault", "unplug=300") as port:
        assert run_command(["rig", "run", str(model), "--port", port, "--arm"]) == 2
    stdout, stderr = capsys.readouterr()
    outcomes = {row["outcome"] for row in csv.DictReader(stdout.splitlines())}
    assert "unplugged" in stderr.splitlines()[-1] and "UNKNOWN" in outcomes


@pytest.mark.parametrize(("name", "expected_prefix"), [("SIGTERM", "Stopped"), ("SIGKILL", "Interrupted")])
def test_log_survives_termination_and_records_end_status(model, port, name, expected_prefix):
    with start_command("rig", "run", model, "--port", port, "--arm") as run:
        for _ in range(30):
            assert run.stdout.readline()
        run.send_signal(getattr(signal, name))
        run.communicate()
    (log,) = get_data_directory("lots").iterdir()
    log.write_bytes(log.read_bytes() + b'["seen",99')
    totals = lots.replay_log(log)
    assert lot_text.describe_lot_end(totals).startswith(expected_prefix)
    assert totals.objects == sum(totals.in_bin) + totals.unknown >= 29
    assert bool(totals.unknown) == (name == "SIGKILL")
