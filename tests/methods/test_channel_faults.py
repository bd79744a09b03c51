import numpy as np
import pandas as pd
import pytest

from gradestudio.methods.apple_simulation import simulate_apples
from gradestudio.methods.channel_faults import (
    DEAD_RUN_LENGTH,
    ChannelFaultDetector,
    estimate_repeat_profile,
    learn_repeat_profile,
)

APPLES = simulate_apples(300, 0)


def find_trip_indices(profile, values):
    detector = ChannelFaultDetector(profile)
    return [index for index, value in enumerate(values.tolist()) if detector.add_reading(value) and detector.is_stuck]


@pytest.mark.parametrize("feature", range(APPLES.features.shape[1]))
def test_stuck_channel_is_detected_within_30_objects(feature):
    values, rng = APPLES.features[:, feature], np.random.default_rng(feature)
    profile = learn_repeat_profile(values, APPLES.grades)
    for stuck_value in 0, values.min(), np.median(values), values.max(), -9999:
        for noise in 0, 0.002 * values.std():
            stream = np.append(values[:100], stuck_value + noise * rng.normal(size=30))
            (index,) = find_trip_indices(profile, stream)
            assert 100 < index < 130


def test_no_false_trip_in_600_000_blemish_readings_nor_in_a_lot_of_one_grade():
    """The blemish area is the only feature that often repeats. The `rig` benchmark covers all channels."""
    profile, apples = (
        learn_repeat_profile(APPLES.get_feature("blemish_area"), APPLES.grades),
        simulate_apples(600_000, 1),
    )
    values = apples.get_feature("blemish_area")
    assert (values == 0).mean() > 0.1
    assert not find_trip_indices(profile, values) and not find_trip_indices(profile, values[apples.grades == 0])


def test_no_false_trip_on_steel_plates(data_directory):
    table = pd.read_csv(data_directory / "grading/steel_plates_faults.csv")
    grades, x = pd.factorize(table.pop("fault"))[0], table.to_numpy(float)
    shuffled_rows = np.random.default_rng(0).permutation(len(x))
    for training_rows in np.arange(len(x)), np.sort(shuffled_rows[:600]), shuffled_rows, shuffled_rows[:600]:
        for name, values in zip(table, x.T, strict=True):
            profile = learn_repeat_profile(values[training_rows], grades[training_rows])
            assert not find_trip_indices(profile, values) + find_trip_indices(profile, values[shuffled_rows]), name
    luminosity = table["Luminosity_Index"].to_numpy()
    assert find_trip_indices(learn_repeat_profile(luminosity, grades), np.zeros(30))


def test_batch_constant_and_rare_flag_features_do_not_trip():
    rng = np.random.default_rng(0)
    grades = rng.integers(2, size=1000)
    thickness, flag = np.repeat(rng.choice([40.0, 60, 80], 25), 40), (rng.random(101_000) < 0.03).astype(float)
    assert not find_trip_indices(learn_repeat_profile(thickness, grades), np.full(5000, 75.0))
    flag_profile = learn_repeat_profile(flag[:1000], grades)
    assert not find_trip_indices(flag_profile, flag[1000:])
    assert find_trip_indices(flag_profile, np.append(flag[:500], np.ones(30)))


def test_format_1_profile_accepts_batches_and_detects_a_stuck_measurement():
    thickness = np.repeat(np.random.default_rng(0).choice([40.0, 60, 80, 100], 50), 40)
    assert not find_trip_indices(estimate_repeat_profile(thickness.mean(), thickness.std()), thickness)
    for values in APPLES.features.T:
        profile = estimate_repeat_profile(values.mean(), values.std())
        assert find_trip_indices(profile, np.zeros(30))
        assert find_trip_indices(profile, np.append(values[:20], np.full(30, np.median(values))))


def test_sorting_the_table_by_a_feature_does_not_hide_a_stuck_channel():
    order = np.argsort(APPLES.get_feature("blemish_area"))
    profile = learn_repeat_profile(APPLES.get_feature("blemish_area")[order], APPLES.grades[order])
    assert find_trip_indices(profile, np.zeros(30))


def test_dead_channel_needs_consecutive_gaps_and_several_readings_to_recover():
    detector = ChannelFaultDetector(None)
    readings = [*(DEAD_RUN_LENGTH - 1) * [None], "a", *DEAD_RUN_LENGTH * [None], "a", None, *5 * ["a"]]
    changes = [index for index, reading in enumerate(readings) if detector.add_reading(reading)]
    assert changes == [2 * DEAD_RUN_LENGTH - 1, len(readings) - 1] and not detector.is_dead
