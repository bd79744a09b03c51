import random

import numpy as np
import pytest

from gradestudio.methods.apple_simulation import simulate_apples
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.control_charts import CheckChart, DriftChart
from gradestudio.rig.sorter.events import ChannelBaseline, ObjectMeasured
from gradestudio.rig.sorter.framing import encode_frame
from gradestudio.rig.sorter.host import SorterHost
from gradestudio.rig.sorter.simulator import SimulatedSorter
from gradestudio.services.rig.sorting.lot_text import describe_alarms, describe_lot_end, format_lot_metrics
from tests.rig.sorter.simulated_lot import FakeClockLink, SimulatedLot, decide_by_mass, make_header


def test_fault_free_lot_is_counted_and_weighed_by_bin():
    lot = SimulatedLot()
    totals = lot.run()
    assert (totals.ended.status, totals.objects, totals.in_bin[0]) == ("finished", 60, 0)
    assert totals.in_bin[1:] == totals.graded and not describe_alarms(totals)
    measured_events = [event for event in lot.events if isinstance(event, ObjectMeasured)]
    assert totals.grams[2] == pytest.approx(sum(event.values[0] for event in measured_events if event.grade == 1))
    assert totals.rate == pytest.approx(20, rel=0.1)
    assert totals.link_utilization == pytest.approx(20 * 110 / 11520, rel=0.2)
    assert not lot.sorter.token


def test_no_gate_command_is_sent_until_armed():
    lot = SimulatedLot(is_armed=False)
    totals = lot.run()
    assert b"GATE" not in lot.link.sent
    assert (totals.in_bin, totals.unarmed, totals.late) == ([60, 0, 0, 0], 60, 0)


@pytest.mark.parametrize(
    ("fault", "expected_alarms", "gate_is_safe"),
    [("missing", {"missing"}, True), ("checksum", {"unread", "lines"}, True), ("junk", {"lines"}, False)],
)
def test_recoverable_fault_affects_at_most_one_object(fault, expected_alarms, gate_is_safe):
    lot = SimulatedLot()
    lot.sorter.planned_faults[30] = fault
    totals = lot.run()
    assert sorted(lot.gates) == list(range(1, 61))
    assert [object_id for object_id, gate in lot.gates.items() if not gate] == [30] * gate_is_safe
    assert (set(describe_alarms(totals)), totals.ended.status) == (expected_alarms, "finished")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("unplug", "unplugged"), ("reset", "reset"), ("stall", "stopped sending"), ("heartbeat", "heartbeat")],
)
def test_fatal_fault_ends_lot_in_safe_state(fault, cause):
    lot = SimulatedLot(count=500)
    lot.sorter.planned_faults[30] = fault
    totals = lot.run()
    assert totals.ended.status == "fault" and cause in totals.ended.cause
    assert not any(gate for object_id, gate in lot.gates.items() if object_id >= 30)
    assert b"$OBJ" not in lot.sorter.run_step(lot.link.now + 60) and not lot.sorter.token


def test_objects_in_flight_at_a_fault_are_accounted_for():
    lot = SimulatedLot(count=500)
    lot.sorter.planned_faults[30] = "heartbeat"
    totals = lot.run()
    assert totals.diverted and totals.in_bin[0] == totals.diverted + totals.late + sum(totals.reasons.values())
    assert f"{totals.diverted} graded objects were still on the belt" in describe_lot_end(totals)
    metrics = {title: value for title, value, _ in format_lot_metrics(totals)}
    assert int(metrics["Withheld"]) + int(metrics["Late"]) == totals.in_bin[0]


@pytest.mark.parametrize(("pause", "expected_status"), [(0.4, "finished"), (2, "fault")])
def test_slow_grader_misses_deadline_and_hung_grader_ends_lot(pause, expected_status):
    def decide_slowly(objects):
        if len(lot.events) > 20 and not pauses:
            pauses.append(pause)
            lot.link.now += pause
            lot.link.write(b"")
        return decide_by_mass(objects)

    pauses, lot = [], SimulatedLot(decide=decide_slowly)
    totals = lot.run()
    assert totals.ended.status == expected_status and totals.in_bin[0] >= 1
    assert ("late" in describe_alarms(totals)) == (expected_status == "finished")


@pytest.mark.parametrize("seed", range(12))
def test_link_noise_never_misassigns_a_decision(seed):
    def add_noise(data):
        remaining_bytes = (byte for byte in data if rng.random() > 0.001)
        return bytes(rng.randrange(256) if rng.random() < 0.001 else byte for byte in remaining_bytes)

    rng, lot = random.Random(seed), SimulatedLot(count=200, rate=100, seed=seed)
    lot.link.distort = add_noise
    totals = lot.run()
    assert totals.objects == 200 and sum(totals.in_bin[1:]) > 100
    assert {"unread", "lines"} <= set(describe_alarms(totals))


def test_stopping_sends_what_is_in_flight_to_the_safe_gate():
    lot = SimulatedLot()
    for _ in range(50):
        lot.loop.run_step()
    in_flight_count = lot.accumulator.get_totals().in_flight
    lot.loop.stop_now()
    totals = lot.run()
    assert in_flight_count and (totals.in_bin[0], totals.unknown, totals.ended.status) == (
        in_flight_count,
        0,
        "stopped",
    )
    assert not describe_alarms(totals)


@pytest.mark.parametrize(("fault", "points"), [(None, [1]), ("checksum", [])])
def test_only_check_piece_goes_to_safe_gate_uncounted(fault, points):
    lot = SimulatedLot(count=10, header=make_header(check_piece=(ChannelBaseline(0, 170, 1),)))
    lot.loop.expect_check_piece(lot.sorter.feed_check_piece())
    lot.sorter.planned_faults[1] = fault
    totals = lot.run()
    assert (totals.check.numbers, totals.check.alarms) == (points, {})
    assert (lot.gates[1], sum(totals.in_bin[1:]), totals.objects) == (0, 10, 10)


def test_two_objects_with_one_id_end_the_lot():
    lot = SimulatedLot(rate=0.01)
    duplicate_frames = b"".join(encode_frame("OBJ", n, lot.host.token, 1, 200, *8 * [n]) for n in (10, 11))
    lot.link.receive_buffer += duplicate_frames
    assert "one id" in lot.run().ended.cause and b"GATE" not in lot.link.sent


def test_a_lost_start_is_sent_again():
    link = FakeClockLink(SimulatedSorter())
    host = SorterHost(link, lambda: link.now)
    host.wait_for_identity()
    link.distort = lambda data: b""
    host.start_run()
    link.distort = lambda data: data
    assert any(host.poll_messages() for _ in range(40))


@pytest.mark.parametrize(
    ("received", "expected_message"),
    [(b"", "sends nothing"), (b"\xf8\x80", "baud"), (encode_frame("HELLO", 0, 2, "new", 4, 1), "version 2")],
)
def test_incompatible_device_raises_error_and_is_sent_nothing(received, expected_message):
    link = FakeClockLink(SimulatedSorter())
    link.distort = lambda data: received
    with pytest.raises(RigError, match=expected_message):
        SorterHost(link, lambda: link.now).wait_for_identity()
    assert not link.sent


def build_training_baselines():
    x = simulate_apples(300, 0).features
    return tuple(ChannelBaseline(index, column.mean(), column.std()) for index, column in enumerate(x.T))


def test_drift_chart_is_bounded_and_has_no_alarm_without_drift():
    chart = DriftChart(build_training_baselines())
    for number, values in enumerate(simulate_apples(50_000, 1).features.tolist(), 1):
        chart.add_object(number, values)
    assert not chart.data.alarms
    numbers = chart.data.numbers
    assert len(numbers) == 240 and numbers[-1] == 50_000 and np.diff(numbers).max() < 1000


def test_drifting_sensors_raise_the_alarm():
    totals = SimulatedLot(count=800, rate=500, drift=0.3, header=make_header(training=build_training_baselines())).run()
    assert "diameter" in describe_alarms(totals)["drift"]


@pytest.mark.parametrize(
    ("readings", "expected_alarms"), [([9.0, 11.0, 12.9], {}), ([10.0, 13.1], {0: 2}), ([9.0, *8 * [10.5]], {0: 9})]
)
def test_check_chart_alarms_beyond_three_sigma_or_after_run_of_eight(readings, expected_alarms):
    chart = CheckChart([ChannelBaseline(0, 10, 1)])
    for number, reading in enumerate(readings, 1):
        chart.add_object(number, [reading])
    assert chart.data.alarms == expected_alarms
