"""`rig run` with a PLC as the sorter, and the options that say how to reach a sorter."""

import csv
import io
import threading
from argparse import ArgumentParser

import numpy as np
import pandas as pd
import pytest

import gradestudio
from gradestudio.cli.main import run_command
from gradestudio.cli.sorter_options import add_connection_arguments, resolve_sorter_device
from gradestudio.core.errors import UserError
from gradestudio.rig.transport import SerialSettings
from gradestudio.services.rig.devices import Device
from tests.rig.emulators import wait_until
from tests.rig.plc_emulator import requires_libmodbus, run_plc


def resolve_device(stored_device, *arguments):
    add_connection_arguments(parser := ArgumentParser())
    return resolve_sorter_device(parser.parse_args(["--port", "COM3", *arguments]), stored_device)


def test_stored_serial_settings_apply_unless_overridden():
    device = Device(key=1, name="Line", protocol="sorter", serial=SerialSettings(57600, 7, "E", 2, True))
    assert resolve_device(device) == device
    assert resolve_device(device, "--baud", "9600").serial == SerialSettings(9600, 7, "E", 2, True)
    assert resolve_device(None).serial == SerialSettings(115200)
    for stored_device, arguments, expected_message in (
        (None, ["--plc-id", "2"], "--plc-id needs --protocol plc"),
        (None, ["--protocol", "plc"], "--plc-channels"),
        (device, ["--protocol", "plc"], "Leave out --protocol"),
    ):
        with pytest.raises(UserError, match=expected_message):
            resolve_device(stored_device, *arguments)


@requires_libmodbus
def test_plc_sorts_in_other_units_and_reads_the_counts(tmp_path, capfd):
    rng, table, project, model = np.random.default_rng(0), *(tmp_path / n for n in ("t.csv", "p.gstudio", "m.gmodel"))
    frame = pd.DataFrame({"mass (g)": rng.normal(150, 20, 200).round(), "size (mm)": rng.normal(70, 5, 200).round()})
    frame.assign(grade=np.where(frame["mass (g)"] + rng.normal(0, 9, 200) > 150, "A", "B")).to_csv(table, index=False)
    assert run_command(["import", str(table), str(project), "--grade", "grade", "--order", "A,B"]) == 0
    assert run_command(["train", str(project), str(model), "--model", "lda"]) == 0
    objects = pd.DataFrame({"mass": [170, 128, 165, 135, 131, 172], "size": [70, 68, 72, 71, 66, 73]})
    expected_gates = [{"A": 1, "B": 2}[grade] for grade in gradestudio.load_model(model).predict(objects)]
    capfd.readouterr()
    with run_plc() as plc:

        def feed_objects():
            wait_until(lambda: plc.read_status()[0] == 2)
            for mass, size in objects.itertuples(index=False):
                plc.send_command("object", mass / 1000, size / 10)

        (feeder := threading.Thread(target=feed_objects)).start()
        options = ["--protocol", "plc", "--port", plc.port, "--plc-channels", "mass (kg), size (cm)"]
        exit_code = run_command(["rig", "run", str(model), *options, "--arm", "--count", "6"])
        output = capfd.readouterr()
        feeder.join()
        assert exit_code == 0, output.err
        assert plc.read_status() == [0, 0, 0, 0, 3, 3, 0]
        assert [routed.gate for routed in plc.routed_objects] == expected_gates
    rows = [(int(row["gate"]), row["outcome"]) for row in csv.DictReader(io.StringIO(output.out))]
    assert rows == [(gate, "OK") for gate in expected_gates] and "baud" not in output.err
