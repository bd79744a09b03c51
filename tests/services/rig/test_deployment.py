import io
from types import SimpleNamespace

import numpy as np
import pytest

from gradestudio.rig.calibration import ChannelCorrection, LinearCalibration
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import ChannelBaseline
from gradestudio.rig.sorter.host import GateTiming, SorterIdentity
from gradestudio.rig.sorter.log import BackgroundWriter
from gradestudio.services.models.features import ModelFeature
from gradestudio.services.rig.calibration_records import (
    CalibrationPoint,
    DeviceCalibration,
    GateCalibration,
    RepeatabilityResult,
)
from gradestudio.services.rig.sorting.calibration import compute_check_baselines, list_gate_timings
from gradestudio.services.rig.sorting.deployment import ObjectGrader, describe_channel_mismatch, find_source_channel

CHANNELS = Channel("Variety"), Channel("area", "mm²"), Channel("mass", "g")


@pytest.mark.parametrize(
    ("name", "unit", "source", "is_compatible"),
    [
        ("mass", "g", 2, True),
        ("Mass (g)", "g", 2, True),
        ("mass", "", 2, True),
        ("area", "mm2", 1, True),
        ("mass", "kg", 2, True),
        ("mass", "mm", 2, False),
        ("variety", "g", 0, False),
        ("weight", "g", None, False),
    ],
)
def test_a_feature_takes_the_channel_of_its_name_and_unit(name, unit, source, is_compatible):
    feature = ModelFeature(name=name, unit=unit)
    assert find_source_channel(feature, CHANNELS, {}) == source
    assert (not describe_channel_mismatch(feature, CHANNELS, source)) == is_compatible


def test_only_complete_calibrated_measurements_reach_the_model():
    def assess_array(x, level_names):
        model_inputs.extend(x.tolist())
        is_withheld = (x[:, 0] > 0.1) | (x[:, 1] >= 2)
        return SimpleNamespace(
            violations=SimpleNamespace(causes=is_withheld.astype(int)),
            best_guesses=np.ones(len(x), int),
            best_guess_confidence=np.full(len(x), 0.5),
            format_reason=lambda row: f"row {row}",
        )

    features = ModelFeature(name="mass", unit="kg"), ModelFeature(name="variety", levels=("Fuji", "Gala"))
    model_inputs, model = [], SimpleNamespace(card=SimpleNamespace(features=features), assess_array=assess_array)
    grader = ObjectGrader(model, ChannelCorrection(CHANNELS, [LinearCalibration("mass", gain=2, offset=1)]), [2, 0])
    lines = ["gala,,10", "Fuji,1,60", "Cox,1,10", "Fuji,1,inf", "Fuji,1,1e300", "Fuji,10", "Fuji,1,1,1"]
    decisions = grader([line.split(",") for line in lines])
    np.testing.assert_allclose(model_inputs[:2], [[0.021, 1], [0.121, 0]])
    assert decisions[0][:6] == (["gala", None, 21], "", 1, 0.5, "", 1)
    assert [decision.reason for decision in decisions[1:]] == [*2 * ["withheld"], *4 * ["missing"]]
    assert [decision.detail for decision in decisions[1:3]] == ["row 1", "row 2"]


def test_a_lot_takes_the_check_piece_and_the_timings_from_the_calibration():
    def make_check_point(channel):
        return CalibrationPoint(channel=channel, purpose="check", true=9, raws=(10,), tolerance=6, as_left=10)

    timing = GateCalibration(gate=2, distance_m=0.6, speed_m_s=0.5, lag_ms=40, delay_ms=1160, pulse_ms=70)
    calibration = DeviceCalibration(
        key=1,
        device=1,
        version=1,
        time=0,
        expires=0,
        points=(make_check_point("area"), make_check_point("mass")),
        repeats=(RepeatabilityResult(channel="mass", values=(9, 10, 11)),),
        timings=(timing,),
    )
    baselines = compute_check_baselines(SorterIdentity("line", 4, CHANNELS), calibration, "COM3")
    assert baselines == (ChannelBaseline(1, 10, 2), ChannelBaseline(2, 10, 1))
    assert list_gate_timings(calibration) == [GateTiming(2, 1160, 70)]


def test_a_full_disk_is_reported():
    class FullDiskStream(io.BytesIO):
        def flush(self):
            raise OSError(28, "No space left on device")

    writer = BackgroundWriter(FullDiskStream(), "lot.glot")
    writer.write(b"line")
    writer.close()
    with pytest.raises(RigError, match="No space left"):
        writer.raise_if_failed()
