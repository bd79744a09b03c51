"""The interlocks, on the simulated sorter with a fake clock."""

import random
from copy import replace
from pathlib import Path

import pytest

from gradestudio.methods.limits.limit import BinLimit
from gradestudio.rig.calibration import ChannelCorrection
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.alarms import InterlockOverride
from gradestudio.rig.sorter.events import AlarmChanged, ObjectMeasured
from gradestudio.rig.sorter.interlocks import InterlockCondition, Interlocks
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.rig.sorter.simulator import SIMULATOR_IDENTITY
from gradestudio.services.models.model import load_model
from gradestudio.services.rig.calibration_records import DeviceCalibration, GateCalibration
from gradestudio.services.rig.sorting.calibration import list_check_tolerances
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.deployment import ObjectGrader
from gradestudio.services.rig.sorting.monitor import ObjectMonitor
from gradestudio.services.rig.sorting.preconditions import list_preconditions
from gradestudio.services.rig.sorting.qualification import evaluate_test_lot
from gradestudio.services.rig.sorting.supervisor import LotSupervisor
from tests.rig.sorter.apple_model import train_apple_model
from tests.rig.sorter.simulated_lot import SimulatedLot, make_header

OVERRIDE = InterlockOverride("Ann", "known and accepted")
BLEMISH = 3


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return load_model(train_apple_model(tmp_path_factory.mktemp("model"), "--limit", "A=10%", count=1000))


class SupervisedLot(SimulatedLot):
    """`edit_reading` modifies each object's readings, and `conditions` are the unmet preconditions."""

    def __init__(self, model, is_armed=True, is_unattended=False, header_fields=None, **simulation_options):
        header = make_header(limits=model.card.limits, mix=model.card.mix, **header_fields or {})
        sources = range(len(header.channels))
        grader = ObjectGrader(model, ChannelCorrection(header.channels), sources)
        super().__init__(None, is_armed, grader, header, **{"rate": 200, "deadline_ms": 100} | simulation_options)
        self.conditions, self.edit_reading, self.fired_gates = [], lambda readings, grade: None, []
        self.interlocks = Interlocks(lambda alarm: self._record_event(AlarmChanged(0, alarm)))
        tolerances = list_check_tolerances(header.sorter, None, self.sorter.config)
        monitor = ObjectMonitor(self.interlocks, header, model.card, sources, tolerances)
        self.supervisor = LotSupervisor(
            self.loop, self.interlocks, monitor, grader, lambda is_armed: self.conditions, is_unattended=is_unattended
        )
        generate_piece, send_frame = self.sorter.feed.generate_piece, self.sorter._send_frame

        def generate_edited_piece(*arguments):
            piece = generate_piece(*arguments)
            while self.edit_reading(piece.readings, piece.grade) == "discard":
                piece = generate_piece(*arguments)
            return piece

        def record_fired_gate(kind, *fields):
            if kind == "DONE":
                assert not (fields[2] and self.interlocks.is_holding), "a product gate fired under an interlock"
                self.fired_gates.append(fields[2])
            send_frame(kind, *fields)

        self.sorter.feed.generate_piece, self.sorter._send_frame = generate_edited_piece, record_fired_gate

    def sort_objects(self, count):
        """Sort at least `count` objects, and return their events."""
        first_index, final_count = len(self.events), self.loop.object_count + count
        while self.loop.object_count < final_count and not self.loop.end_event:
            self.supervisor.run_step()
        return [event for event in self.events[first_index:] if isinstance(event, ObjectMeasured)]

    def set_channel(self, channel, value):
        self.edit_reading = lambda readings, grade: None if value is None else readings.__setitem__(channel, value)

    def list_holding_kinds(self):
        return [alarm.kind for alarm in self.interlocks.holding_alarms]

    def acknowledge_all(self):
        self.interlocks.acknowledge_alarms(alarm.number for alarm in self.interlocks.alarms)

    def override_all(self):
        self.interlocks.override_alarms([alarm.number for alarm in self.interlocks.holding_alarms], OVERRIDE)

    def pass_check_piece(self):
        self.loop.expect_check_piece(self.sorter.feed_check_piece())
        self.sort_objects(2)


@pytest.mark.parametrize(("value", "kind", "max_count"), [(0, "stuck", 30), (float("nan"), "dead", 10)])
def test_channel_fault_holds_until_it_is_both_repaired_and_acknowledged(model, value, kind, max_count):
    lot = SupervisedLot(model)
    lot.sort_objects(50)
    lot.set_channel(BLEMISH, value)
    lot.sort_objects(max_count)
    assert lot.list_holding_kinds() == [kind] and "blemish_area" in lot.interlocks.holding_alarms[0].message
    lot.set_channel(BLEMISH, None)
    assert all(event.is_held or event.reason for event in lot.sort_objects(40)) and lot.interlocks.is_holding
    lot.acknowledge_all()
    assert any(event.requested_gate for event in lot.sort_objects(10))

    lot.set_channel(BLEMISH, value)
    lot.sort_objects(max_count)
    lot.acknowledge_all()
    assert not any(event.requested_gate for event in lot.sort_objects(20))
    lot.loop.stop_now()
    totals = lot.accumulator.get_totals()
    assert totals.objects == sum(totals.in_bin) and not totals.misrouted and "unread" not in totals.reasons


def test_override_covers_only_its_own_channel(model):
    lot = SupervisedLot(model)
    lot.set_channel(7, 19.0)
    lot.sort_objects(30)
    with pytest.raises(RigError, match="name and a reason"):
        lot.interlocks.override_alarms([1], InterlockOverride("Ann", " "))
    lot.override_all()
    lot.set_channel(7, None)
    lot.sort_objects(10)
    lot.set_channel(7, 19.0)
    assert sum(bool(event.requested_gate) for event in lot.sort_objects(40)[30:]) > 3
    assert [alarm.override for alarm in lot.accumulator.get_totals().alarms] == [OVERRIDE]
    lot.set_channel(BLEMISH, 0)
    lot.sort_objects(30)
    assert lot.list_holding_kinds() == ["stuck"]


def test_failed_check_piece_holds_until_one_passes(model):
    lot = SupervisedLot(model)
    lot.pass_check_piece()
    assert not lot.interlocks.alarms
    lot.set_channel(0, 170 + 220 * 0.84)
    lot.pass_check_piece()
    lot.set_channel(0, None)
    lot.acknowledge_all()
    assert lot.list_holding_kinds() == ["check"] and lot.interlocks.holding_alarms[0].readings == (("mass", 354.8),)
    assert not any(event.requested_gate for event in lot.sort_objects(20))
    lot.pass_check_piece()
    assert not lot.interlocks.is_holding


def test_void_mix_holds_a_lot_but_not_a_test_lot(model):
    for is_test in False, True:
        lot, rng = SupervisedLot(model, header_fields={"is_test": is_test}, rate=1000), random.Random(0)
        lot.sort_objects(1000)
        assert not lot.interlocks.is_holding
        lot.edit_reading = lambda readings, grade, rng=rng: "discard" if grade == 0 and rng.random() < 0.9 else None
        lot.sort_objects(2000)
        assert set(lot.list_holding_kinds()) == (set() if is_test else {"mix"})


@pytest.mark.parametrize(
    ("fed_grades", "is_armed", "expected_text"), [({0}, True, '"B", "C"'), ({0, 1, 2}, False, "safe")]
)
def test_test_lot_that_could_not_fail_has_no_verdict(model, fed_grades, is_armed, expected_text):
    lot, grades = SupervisedLot(model, is_armed, header_fields={"is_test": True}), {}
    lot.sorter.on_object, lot.loop.get_known_grade = grades.__setitem__, grades.get
    lot.edit_reading = lambda readings, grade: None if grade in fed_grades else "discard"
    lot.loop.max_object_count = 62
    lot.sort_objects(100)
    qualification = evaluate_test_lot(lot.accumulator.get_totals())
    assert qualification.verdict is None and qualification.describe_verdict().startswith("No verdict")
    assert expected_text in qualification.describe_verdict()


@pytest.mark.parametrize("seed", range(10))
def test_no_sequence_of_faults_and_actions_fires_a_product_gate_under_an_interlock(model, seed):
    """`SupervisedLot` asserts that at the sorter. This also checks the holds against the faults that were injected."""
    rng = random.Random(seed)
    lot = SupervisedLot(model, is_armed=rng.random() < 0.5, seed=seed)
    channel_fault_start, overridden_kinds, held_steps = None, set(), 0
    for _ in range(60):
        action = rng.choice(
            ["stuck", "dead", "repair", "repair", "condition", "resolve", "resolve", "check", "link"]
            + 2 * ["arm", "acknowledge", "acknowledge", "wait"]
            + ["override"] * (seed % 2)
        )
        if action in ("stuck", "dead"):
            lot.set_channel(BLEMISH, 0 if action == "stuck" else float("nan"))
            channel_fault_start = action, lot.loop.object_count
        elif action == "repair":
            lot.set_channel(BLEMISH, channel_fault_start := None)
        elif action == "condition":
            lot.conditions = [InterlockCondition(rng.choice(["calibration", "qualification", "gates"]), "unmet")]
        elif action == "resolve":
            lot.conditions = []
        elif action == "check":
            lot.pass_check_piece()
        elif action == "link":
            lot.sorter.faults.append(rng.choice(["missing", "checksum", "junk"]))
        elif action == "arm":
            lot.supervisor.arm_gates()
        elif action == "acknowledge":
            lot.acknowledge_all()
        elif action == "override":
            overridden_kinds.update(lot.list_holding_kinds())
            lot.override_all()
        lot.supervisor.update_alarms(lot.accumulator.get_totals())
        expected_kinds = {condition.kind for condition in lot.conditions}
        if channel_fault_start and lot.loop.object_count - channel_fault_start[1] >= 35:
            expected_kinds.add(channel_fault_start[0])
        events = lot.sort_objects(rng.randrange(1, 30))
        if expected_kinds - overridden_kinds or not lot.loop.is_armed:
            held_steps += 1
            assert not any(event.requested_gate for event in events)
    lot.loop.stop_now()
    totals = lot.accumulator.get_totals()
    assert held_steps and totals.ended.status == "stopped" and totals.objects == sum(totals.in_bin) + totals.unknown
    assert totals.alarms == lot.interlocks.alarms


def make_timing(gate):
    return GateCalibration(gate=gate, distance_m=1, speed_m_s=1, lag_ms=0, delay_ms=1000, pulse_ms=50)


@pytest.mark.parametrize(
    ("gates", "timed_gates", "expected_text"),
    [
        ({}, (1, 2, 3), ""),
        ({"A": 3, "C": 1}, (1, 2, 3), ""),
        ({"C": 0}, (1, 2), ""),
        ({"A": 3}, (1, 2, 3), '"A", "C" share gate 3. Gate 3 breaks the limit on “A”.'),
        ({"C": 2}, (1, 2), '"B", "C" share gate 2.'),
        ({"A": 0}, (2, 3), "Gate 0 breaks the limit on “A”."),
        ({}, (1, 3), "Gate 2 has no timing in the calibration."),
        ({"B": 0, "C": 0}, (), "Gate 1 has no timing in the calibration."),
    ],
)
def test_gate_map_blocks_arming_but_not_a_dry_run(model, gates, timed_gates, expected_text):
    timings = tuple(map(make_timing, timed_gates))
    calibration = DeviceCalibration(key=1, device=1, version=1, time=0, expires=4e9, timings=timings)
    config = LotConfig(
        name="",
        model=b"",
        model_title="",
        source=SimulationConfig(),
        log_path=Path(),
        device_key=1,
        gates=gates,
        calibration=calibration,
    )
    card = replace(model.card, limits=(BinLimit(grade=0, share=0.1),))
    identity = replace(SIMULATOR_IDENTITY, name="Belt")
    assert "".join(condition.message for condition in list_preconditions(config, card, identity, True)) == expected_text
    assert not list_preconditions(config, card, identity, False)
