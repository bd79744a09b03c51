"""When a calibration may be applied, stays valid, and applies to the connected hardware."""

import pytest
from msgspec.structs import replace

from gradestudio.rig import ports
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.services.rig import calibration_records as records
from gradestudio.services.rig.calibration_session import CalibrationSession
from gradestudio.services.rig.devices import Device, save_device

CHANNELS = (Channel("mass", "g"),)
DEVICE = Device(key=1, name="Scale", protocol="mt-sics")


def make_session(span_true, span_raw=200.0, unit="", channels=CHANNELS, device=DEVICE):
    session = CalibrationSession(device, channels, None)
    session.add_reference("zero", 0, {"mass": (0.0,)}, unit)
    session.add_reference("span", span_true, {"mass": (span_raw,)}, unit)
    return session


@pytest.mark.parametrize("span_true", [2000, 20, 220, -200])
def test_mistyped_span_cannot_be_put_in_force(span_true):
    session = make_session(span_true)
    with pytest.raises(RigError, match="mistyped reference"):
        session.build_calibration()
    for true_value, raw_value, tolerance in (span_true, 200.0, 0.5), (0, 0.0, 0.5), (150, 150.0, 5000):
        session.add_check(true_value, {"mass": (raw_value,)}, tolerance)
        with pytest.raises(RigError, match="mistyped reference"):
            session.build_calibration()
    session.add_check(150, {"mass": (150.0,)}, 0.5)
    with pytest.raises(RigError, match="outside its tolerance"):
        session.build_calibration()
    session.clear_references(are_checks=True)
    with pytest.raises(RigError, match="has failed on mass"):
        session.build_calibration()
    session.add_reference("span", 200, {"mass": (200.0,)})
    session.add_check(150, {"mass": (150.0,)}, 0.5)
    (failed_attempt,) = session.build_calibration().failed_attempts
    assert failed_attempt.measured == pytest.approx(0.75 * span_true)


def test_plausible_gain_needs_no_check_and_raw_counts_need_one():
    assert make_session(200, 204).build_calibration().lines[0](153) == pytest.approx(150)
    assert make_session(0.2, 204, "kg").build_calibration().lines[0](153) == pytest.approx(0.15)
    session = make_session(200, 84_000, "g", (Channel("mass"),))
    with pytest.raises(RigError, match="Confirm it"):
        session.build_calibration()
    assert session.add_check(100, {"mass": (42_000.0,)}, 0.5) == []
    assert session.build_calibration().lines[0](63_000) == pytest.approx(150)


def test_failed_check_survives_undo_and_rollback_until_one_passes(project):
    device = save_device(project, replace(DEVICE, key=0))
    first, second = (
        records.save_calibration(project, make_session(200, raw, device=device).build_calibration())
        for raw in (201, 200)
    )
    failed_checks = CalibrationSession(device, CHANNELS, second).add_check(150, {"mass": (170.0,)}, 0.5)
    records.record_failed_checks(project, device.key, failed_checks)
    project.undo_change()
    restored = records.restore_calibration(project, first.key)
    for calibration in project.snapshot.get_record(records.DeviceCalibration, second.key), restored:
        with pytest.raises(RigError, match="is invalid"):
            records.check_calibration_usable(device, calibration, CHANNELS)
    session = CalibrationSession(device, CHANNELS, restored)
    session.add_passes({"mass": (150.0, 150.1)}, None)
    with pytest.raises(RigError, match="has failed on mass"):
        session.build_calibration()
    assert session.add_check(150, {"mass": (150.7,)}, 0.5) == []
    assert not session.build_calibration().has_failed


def test_calibration_applies_only_to_its_own_hardware(monkeypatch):
    identities = {"COM3": "0403:6001:A1@9", "COM4": "0403:6001:B2@1", "COM5": "1A86:7523:@2", "COM1": ""}
    listed_ports = [ports.SerialPort(name, "", identity) for name, identity in identities.items()]
    monkeypatch.setattr(ports, "list_serial_ports", lambda: listed_ports)
    device = Device(key=1, name="Line", protocol="sorter", identity="0403:6001:A1@1")
    calibration = replace(make_session(200, device=device).build_calibration(), sorter_name="line 1")
    sorter = SorterIdentity("line 1", 4, CHANNELS)
    records.check_calibration_usable(device, calibration, CHANNELS, sorter, "COM3")
    for port in "COM4", "COM5", "COM1", "unlisted", "tcp://server:4001":
        with pytest.raises(RigError, match="another device"):
            records.check_calibration_usable(device, calibration, CHANNELS, sorter, port)
    with pytest.raises(RigError, match="another device"):
        records.check_calibration_usable(device, calibration, CHANNELS, replace(sorter, name="line 2"), "COM3")
    with pytest.raises(RigError, match="made on the simulator"):
        records.check_calibration_usable(replace(device, is_simulated=True), calibration, CHANNELS, sorter, "COM3")
    with pytest.raises(RigError, match="made on the simulator"):
        records.check_calibration_usable(device, replace(calibration, is_simulated=True), CHANNELS, sorter, "COM3")
