"""The PLC handshake and the sorting loop, against a libmodbus server."""

import random
import shutil
import threading
import time
from contextlib import closing, contextmanager

import pytest

from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.sorter.events import ObjectMeasured, ObjectRouted
from gradestudio.rig.sorter.host import LineStatus
from gradestudio.rig.sorter.loop import SortingLoop
from gradestudio.services.rig.devices import Device, create_sorter_host, open_link
from tests.rig.emulators import wait_until
from tests.rig.plc_emulator import ALARM_COIL, requires_libmodbus, run_plc, run_rtu_plc, run_tcp_proxy
from tests.rig.sorter.simulated_lot import decide_by_mass, grade_by_mass, make_header

pytestmark = requires_libmodbus

CHANNELS = (Channel("mass", "g"), Channel("size", "mm"))


@contextmanager
def open_host(port, protocol="plc", **overrides):
    options = ProtocolOptions(**{"channels": CHANNELS, "alarm_coil": ALARM_COIL} | overrides)
    device = Device(key=0, name="Line", protocol=protocol, options=options)
    with closing(open_link(device, port)) as link:
        yield create_sorter_host(device, link)


class PlcLot:
    def __init__(self, plc, host, is_armed=True):
        self.plc, self.events, self.masses = plc, [], []
        header = make_header(sorter=host.wait_for_identity(), channels=CHANNELS)
        self.loop = SortingLoop(host, header, decide_by_mass, self.events.append)
        self.loop.is_armed = is_armed

    def feed_objects(self, count):
        """Feed objects whose gates cycle through 1, 2 and 3, and return once the PLC has routed them."""
        for _ in range(count):
            self.masses.append(round(100 + len(self.masses) / 100, 2))
            self.plc.send_command("object", self.masses[-1], 70)
        self.run_until(lambda: len(self.plc.routed_objects) == len(self.masses))

    def run_until(self, condition):
        deadline = time.monotonic() + 15
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.005) if self.loop.end_event else self.loop.run_step()

    def get_gates(self):
        """Return the gates that the PLC fired, having asserted that each was its object's own or the safe one."""
        for routed in self.plc.routed_objects:
            assert routed.gate in (0, 1 + grade_by_mass(routed.first_value))
        return [routed.gate for routed in self.plc.routed_objects]

    def list_events(self, event_type):
        return [event for event in self.events if isinstance(event, event_type)]


@pytest.fixture
def plc():
    with run_plc() as emulator:
        yield emulator


@pytest.mark.parametrize("transport", ["tcp", "tcp, low word first", "rtu"])
def test_objects_are_sorted_and_plc_reads_state_counts_and_alarm(transport, tmp_path):
    is_rtu = transport == "rtu"
    if is_rtu and not shutil.which("socat"):
        pytest.skip("needs socat")
    with run_rtu_plc(tmp_path) if is_rtu else run_plc() as plc:
        plc.send_command("swap" if "low" in transport else "channels 2")
        plc.read_status()
        with open_host(plc.port, "plc-rtu" if is_rtu else "plc") as host:
            lot = PlcLot(plc, host)
            for _ in range(6):
                lot.feed_objects(3)
            lot.run_until(lambda: len(lot.list_events(ObjectRouted)) == 18)
            assert lot.get_gates() == [2, 3, 1] * 6
            assert [event.values for event in lot.list_events(ObjectMeasured)] == [[mass, 70] for mass in lot.masses]
            assert [(event.gate, event.outcome) for event in lot.list_events(ObjectRouted)] == [
                (gate, "OK") for gate in lot.get_gates()
            ]
            host.publish_status(LineStatus("held", True, (1, 70_000, 3, 4)))
            lot.run_until(lambda: plc.read_status() == [3, 1, 1, 1, 70_000, 3, 4])
            host.publish_status(LineStatus("armed", False, (1, 70_000, 3, 5)))
            lot.loop.stop_now()
            assert plc.read_status() == [0, 0, 0, 1, 70_000, 3, 5]


def test_dry_run_reads_every_object_and_fires_no_gate(plc):
    with open_host(plc.port) as host:
        lot = PlcLot(plc, host, is_armed=False)
        lot.feed_objects(5)
    assert lot.get_gates() == [0] * 5 and len(lot.list_events(ObjectMeasured)) == 5


@pytest.mark.parametrize(
    ("fault", "expected_cause"),
    [
        ("cable", "does not answer"),
        ("restart", "was lost"),
        ("warm_restart", "restarted"),
        ("freeze", "heartbeat has stopped"),
        ("stale_counter", "counter is stale"),
    ],
)
def test_fault_ends_in_safe_gate(plc, fault, expected_cause):
    unplugged_event = threading.Event()
    with run_tcp_proxy(plc, unplugged_event) as port, open_host(port, timeout=0.4) as host:
        lot = PlcLot(plc, host)
        lot.feed_objects(3)
        lot.run_until(lambda: len(lot.list_events(ObjectRouted)) == 3)
        unplugged_event.set() if fault == "cable" else plc.send_command("fault", fault)
        lot.feed_objects(4)
        lot.run_until(lambda: lot.loop.end_event)
    assert lot.loop.end_event.status == "fault" and expected_cause in lot.loop.end_event.cause
    assert lot.get_gates() == [2, 3, 1, 0, 0, 0, 0]
    assert [event.gate for event in lot.list_events(ObjectRouted) if event.gate] == [2, 3, 1]
    if fault not in ("cable", "restart"):
        assert plc.read_status()[:3] == [0, 1, 1]


@pytest.mark.parametrize("fault", ["stale_measurements", "stale_gate"])
def test_stale_register_gives_no_object_the_previous_decision(plc, fault):
    with open_host(plc.port) as host:
        lot = PlcLot(plc, host)
        lot.feed_objects(3)
        plc.send_command("fault", fault)
        lot.feed_objects(2)
        plc.send_command("fault", "none")
        lot.feed_objects(1)
    assert lot.get_gates() == [2, 3, 1, 0, 0, 1]


def test_identical_measurements_are_sorted_if_allowed(plc):
    with open_host(plc.port, allows_repeats=True) as host:
        lot = PlcLot(plc, host)
        for _ in range(2):
            plc.send_command("object", 100, 70)
        lot.run_until(lambda: len(plc.routed_objects) == 2)
    assert lot.get_gates() == [2, 2]


def test_gate_that_was_not_requested_ends_the_lot(plc):
    with open_host(plc.port) as host:
        lot = PlcLot(plc, host)
        plc.send_command("fault", "wrong_gate")
        lot.feed_objects(1)
        lot.run_until(lambda: lot.loop.end_event)
    assert "object 1 to gate 3, which was not its decision" in lot.loop.end_event.cause


def test_object_ids_continue_across_counter_wraparound(plc):
    rng, ids = random.Random(0), []
    with open_host(plc.port) as host:
        host.start_run()
        for counter in 30_000, 60_000, 65_534:
            plc.send_command("counter", counter)
            assert wait_until(host.poll_messages)[0].id == counter
        host.poll_messages(0)
        for index in range(4):
            plc.send_command("object", 100 + index, rng.random())
            ids.append(wait_until(host.poll_messages)[0].id)
            host.send_gates([(ids[-1], index)])
            assert wait_until(host.poll_messages) == [(ids[-1], index, "OK")]
    assert ids == [65_535, 65_536, 65_537, 65_538]


@pytest.mark.parametrize(
    ("overrides", "expected_message"),
    [
        ({"base_address": 1}, "Nothing was written"),
        ({"base_address": 5000}, "no such address"),
        ({"channels": CHANNELS[:1]}, "2 in the PLC, and 1 in"),
        ({"channels": ()}, "Name the PLC's measurements"),
    ],
)
def test_wrong_settings_start_no_run(plc, overrides, expected_message):
    with pytest.raises(RigError, match=expected_message), open_host(plc.port, **overrides) as host:
        host.start_run()
    assert not any(plc.read_status())
