import numpy as np
import pytest
from msgspec.structs import replace
from scipy.stats import linregress

from gradestudio.project.operations.columns import edit_column
from gradestudio.rig.calibration import ChannelCorrection, compute_gate_delay_ms
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.services.rig.calibration_records import check_calibration_usable
from gradestudio.services.rig.calibration_session import CalibrationSession
from gradestudio.services.rig.capture import MeasuredPiece, add_pieces
from gradestudio.services.rig.devices import Device

DEVICE = Device(key=1, name="Optics", protocol="csv", identity="0403:6001:A1@1-1")
CHANNELS = (Channel("red"), Channel("mass", "g"))


def make_session(*points, previous=None, device=DEVICE, days=30):
    session = CalibrationSession(device, CHANNELS, previous, validity_days=days)
    for purpose, true_value, raw_values in points:
        session.add_reference(purpose, true_value, raw_values, tolerance=1)
    return session


def test_multipoint_fit_matches_scipy():
    rng = np.random.default_rng(0)
    true_values = np.array([0, 50, 120, 200, 400.0])
    raw_values = 8_388_000 - 420 * true_values + rng.normal(0, 30, 5)
    points = [("point", true_value, {"mass": (raw,)}) for true_value, raw in zip(true_values, raw_values, strict=True)]
    points.append(("check", 300, {"mass": (8_388_000 - 420 * 300,)}))
    regression = linregress(true_values, raw_values)
    corrected = ChannelCorrection(CHANNELS, make_session(*points).build_calibration().lines)([7, raw_values[2]])
    assert corrected == pytest.approx([7, (raw_values[2] - regression.intercept) / regression.slope])


def test_dark_and_white():
    def compute_reflectance(*white):
        lines = make_session(("dark", 0, {"red": (100,)}), ("white", 1, {"red": white})).build_calibration().lines
        return lines[0](500)

    assert compute_reflectance(900) == pytest.approx(0.5)
    for white, expected_message in (((1020, 1023), "clipped"), ((105,), "too close"), ((20,), "too close")):
        with pytest.raises(RigError, match=expected_message):
            compute_reflectance(*white)


def test_gate_delay():
    assert compute_gate_delay_ms(0.60, 0.5, 40) == pytest.approx(1160)
    with pytest.raises(RigError):
        compute_gate_delay_ms(0.01, 0.5, 40)


def test_expiry_is_renewed_only_when_all_channels_are_measured():
    zero, span = ("zero", 0, {"red": (0.1,), "mass": (0.1,)}), ("span", 8.1, {"red": (8,), "mass": (8,)})
    previous = make_session(zero, span, days=1).build_calibration()
    red, mass = ("check", 8.1, {"red": (8,)}), ("check", 8.1, {"mass": (8,)})
    assert make_session(red, previous=previous).build_calibration().expires == previous.expires
    renewed = make_session(red, mass, previous=previous).build_calibration()
    assert renewed.expires > previous.expires and renewed.lines == previous.lines
    for incomplete_session, expected_message in (
        (make_session(), "Nothing"),
        (make_session(zero), "second, different"),
    ):
        with pytest.raises(RigError, match=expected_message):
            incomplete_session.build_calibration()

    check_calibration_usable(replace(DEVICE, identity="0403:6001:A1@2-2"), previous, CHANNELS)
    other_device = replace(DEVICE, identity="0403:6001:B2@1-1")
    with pytest.raises(RigError, match="another device"):
        check_calibration_usable(other_device, previous, CHANNELS)
    with pytest.raises(RigError, match="Measure mass as well"):
        make_session(red, previous=previous, device=other_device).build_calibration()
    with pytest.raises(RigError, match="now reports “kg”"):
        check_calibration_usable(DEVICE, previous, (Channel("mass", "kg"),))


def test_capture_rejects_column_of_inconvertible_unit_or_other_role(project):
    edit_column(project, project.snapshot.features[0].key, unit="g")
    initial_snapshot = project.snapshot
    for feature in (("mass", "mm"), ("mass", ""), ("colour", ""), ("reference", ""), ("id", "")):
        with pytest.raises(RigError):
            add_pieces(project, [MeasuredPiece({Channel(*feature): 1.0})])
    assert project.snapshot is initial_snapshot
    add_pieces(project, [MeasuredPiece({Channel("mass", "kg"): 0.1523})])
    assert project.snapshot.cells[project.snapshot.features[0].key][-1] == 152.3
