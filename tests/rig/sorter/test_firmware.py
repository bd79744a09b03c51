import math
from contextlib import closing

import pytest

from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.events import ObjectRouted
from gradestudio.rig.sorter.framing import FrameDecoder, encode_frame, parse_float_field
from gradestudio.rig.sorter.host import DoneMessage, GateTiming, ObjectMessage, SorterHost, SorterIdentity
from gradestudio.rig.sorter.loop import GradeDecision, SortingLoop
from tests.rig.sorter.firmware_emulator import TRIGGER_PIN, FirmwareEmulator, build_firmware
from tests.rig.sorter.simulated_lot import DEFAULT_HEADER


@pytest.fixture(scope="module")
def firmware_directory(tmp_path_factory):
    return build_firmware(tmp_path_factory.mktemp("firmware"))


@pytest.fixture
def emulator(firmware_directory):
    with closing(FirmwareEmulator(firmware_directory)) as emulator:
        yield emulator


@pytest.fixture
def host(emulator):
    host = SorterHost(emulator, emulator.get_time)
    host.wait_for_identity()
    return host


def poll_messages(host, board, seconds):
    deadline, events = board.get_time() + seconds, []
    while board.get_time() < deadline:
        events += host.poll_messages()
    return events


def start_run(host, board):
    host.start_run()
    poll_messages(host, board, 0.05)


def match_milliseconds(milliseconds):
    return pytest.approx(milliseconds, abs=3)


def test_firmware_tracks_several_objects_and_times_each_gate(host, emulator):
    channels = Channel("mass", "g"), Channel("diameter", "mm")
    assert host.identity == SorterIdentity("reference sorter", 4, channels)
    start_run(host, emulator)
    for mass in 100, 150, 200, 250, 300:
        emulator.feed_object(mass, 70)
        emulator.send_command("run 70")
    objects = poll_messages(host, emulator, 0.03)
    assert [(message.id, message.deadline_ms) for message in objects] == [(n, 580) for n in range(1, 6)]
    masses = [parse_float_field(message.fields[0]) for message in objects]
    assert masses == pytest.approx([100, 150, 200, 250, 300], abs=1)

    host.send_gates([(3, 1), (1, 3), (2, 2), (2, 2), (5, 0)])
    assert sorted(poll_messages(host, emulator, 0.85)) == [
        DoneMessage(1, 3, "OK"),
        DoneMessage(2, 2, "OK"),
        DoneMessage(3, 1, "OK"),
        DoneMessage(4, 0, "TIMEOUT"),
        DoneMessage(5, 0, "OK"),
    ]
    trigger_times = emulator.list_edge_times(TRIGGER_PIN, 1)
    for gate, index, delay in (3, 0, 1200), (2, 1, 900), (1, 2, 600):
        assert emulator.list_pulses(gate) == [
            (match_milliseconds(trigger_times[index] + delay), match_milliseconds(80))
        ]
    assert (host.bad_lines, host.lost_lines) == (0, 0)


def test_corrupt_stale_and_late_decisions_fire_no_gate(host, emulator):
    host.set_timing(GateTiming(1, 150, 20))
    start_run(host, emulator)
    emulator.feed_object(511.5, 70)
    (message,) = poll_messages(host, emulator, 0.02)
    assert math.isnan(parse_float_field(message.fields[0])) and message.deadline_ms == 130
    valid_frame = encode_frame("GATE", 7, host.token, 1, 1)
    emulator.write(valid_frame.replace(b",1*", b",2*") + valid_frame[:-6] + b"$" + 90 * b"x" + b"\n")
    emulator.write(encode_frame("GATE", 8, "BEEF", 1, 1) + encode_frame("GATE", 9, host.token, 1, 4))
    emulator.send_command("run 150")
    emulator.write(valid_frame)
    frames = FrameDecoder().feed_bytes(b"".join(emulator.read(0) for _ in range(10)))
    assert [(frame.kind, *frame.fields) for frame in frames] == [
        ("ERR", "STALE", "8"),
        ("ERR", "VALUE", "9"),
        ("DONE", host.token, "1", "0", "TIMEOUT"),
        ("ERR", "STALE", "7"),
    ]
    assert not any(emulator.list_pulses(gate) for gate in (1, 2, 3))


def test_a_gate_is_timed_and_test_fired_only_while_stopped(host, emulator):
    host.set_timing(GateTiming(2, 700, 35))
    host.fire_gate(2)
    start_run(host, emulator)
    assert [length for _, length in emulator.list_pulses(2)] == [match_milliseconds(35)]
    with pytest.raises(RigError, match="running"):
        host.fire_gate(2)
    emulator.feed_object(100, 70)
    poll_messages(host, emulator, 0.02)
    host.send_gates([(1, 2)])
    assert host.stop_and_drain() == [DoneMessage(1, 0, "SAFE")]
    with pytest.raises(RigError, match="no such gate"):
        host.fire_gate(4)
    emulator.send_command("run 750")
    assert len(emulator.list_pulses(2)) == 1


def test_firmware_enters_safe_state_on_heartbeat_timeout(host, emulator):
    host.set_timing(GateTiming(3, 1800, 80))
    start_run(host, emulator)
    emulator.feed_object(100, 70)
    assert isinstance(poll_messages(host, emulator, 0.02)[0], ObjectMessage)
    host.send_gates([(1, 3)])
    emulator.send_command("run 1900")
    assert host.poll_messages() == [DoneMessage(1, 0, "SAFE")]
    with pytest.raises(RigError, match="heartbeat"):
        host.poll_messages()
    assert not emulator.list_pulses(3)


def test_finishing_lot_does_not_truncate_last_pulse(host, emulator):
    events = []
    loop = SortingLoop(host, DEFAULT_HEADER, lambda _: [GradeDecision([], "", 0)], events.append, emulator.get_time)
    loop.is_armed, loop.max_object_count = True, 1
    emulator.send_command("run 30")
    emulator.feed_object(100, 70)
    while not loop.end_event:
        loop.run_step()
    assert ObjectRouted(1, 1, "OK") in events
    assert [length for _, length in emulator.list_pulses(1)] == [match_milliseconds(80)]


def test_decision_with_token_from_before_reset_is_ignored(host, emulator):
    start_run(host, emulator)
    old_token = host.token
    emulator.send_command("reset")
    with pytest.raises(RigError, match="reset"):
        poll_messages(host, emulator, 0.5)
    host = SorterHost(emulator, emulator.get_time)
    host.wait_for_identity()
    start_run(host, emulator)
    emulator.feed_object(100, 70)
    emulator.write(encode_frame("GATE", 5, old_token, 1, 1))
    assert poll_messages(host, emulator, 0.65)[1:] == [DoneMessage(1, 0, "TIMEOUT")]
    assert not emulator.list_pulses(1)
