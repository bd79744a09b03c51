"""Balances' weight blocks and gauges' inputs, over pseudo-terminals."""

import itertools
import math
from contextlib import closing
from unittest.mock import Mock, call

import pytest

from gradestudio.rig.device import Channel, Reading
from gradestudio.rig.errors import RigError
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.protocols.registry import get_protocol
from gradestudio.rig.protocols.weight_blocks import WeightBlockFilter
from gradestudio.rig.transport import SerialLink, SerialSettings
from gradestudio.services.rig import devices
from tests.rig.emulators import requires_pty, wait_for_reading, wait_until

pytestmark = requires_pty

GAUGE_CHANNELS = (Channel("length", "mm"), Channel("width", "mm"))


@pytest.fixture
def read_lines(connect_device):
    """A function that sends `lines` to a driver, and returns the states and values of `expected_count` readings."""

    def send_and_read(protocol, lines, expected_count, **options):
        emulator, readings = connect_device(), []
        with closing(SerialLink(emulator.port, SerialSettings())) as link:
            driver = get_protocol(protocol).make_driver(link, ProtocolOptions(**options))
            driver.poll_readings()
            emulator.send_bytes("\r\n".join([*lines, ""]).encode())
            wait_until(lambda: readings.extend(driver.poll_readings()) or len(readings) >= expected_count)
        return [(reading.state, *(value for value in reading.values if not math.isnan(value))) for reading in readings]

    return send_and_read


def test_delta_range_and_unstable_gross_lines_are_parsed(read_lines):
    assert read_lines("mt-sics", ["S S    4875.2  g"], 1, per_piece=True) == [("stable", 4875.2)]
    assert read_lines("ohaus", ["   0.215 kg   ?G"], 1, per_piece=True) == [("moving", 0.215)]


@pytest.mark.parametrize("unreadable_line", ["S S    48#5.2 g", "7" * 2 + "\x00"])
def test_unreadable_line_cancels_stability(read_lines, unreadable_line):
    lines = ["S S     100.00 g"] * 2
    readings = read_lines("mt-sics", [*lines, unreadable_line, *lines], 5, listen_only=True)
    assert readings == [("moving", 100), ("stable", 100), ("moving",), ("moving", 100), ("stable", 100)]


@pytest.mark.parametrize(
    ("protocol", "block"),
    [
        ("ohaus", ["     200.00 g     G", "     150.00 g     N", "      50.00 g     T"]),
        ("ohaus", ["G         200.00 g  ", "T          50.00 g ", "N         150.00 g  "]),
        ("sartorius", ["G#    +   200.00 g  ", "T     +    50.00 g  ", "N     +   150.00 g  "]),
        ("sartorius", ["N1    +   150.00 g  ", "T1    +    50.00 g  ", "G#    +   200.00 g  "]),
        ("a-and-d", ["ST,GS,+00200.00  g", "ST,TR,+00050.00  g", "ST,NT,+00150.00  g"]),
    ],
)
def test_gross_tare_and_net_lines_are_one_net_piece(read_lines, protocol, block):
    assert read_lines(protocol, block * 2, 2, per_piece=True) == [("stable", 150)] * 2
    assert read_lines(protocol, block * 2, 2, listen_only=True) == [("moving", 150), ("stable", 150)]


def test_block_yields_one_reading_in_any_order():
    def filter_block(kinds):
        block_filter, weights = WeightBlockFilter(is_streaming=False), {"gross": 200, "tare": 50, "net": 150}
        readings = []
        for index, kind in enumerate(kinds):
            readings += block_filter.add_reading(Reading((), (weights[kind],)), kind, 10 + 0.2 * index)
        return [reading.values for reading in readings + block_filter.end_expired_block(20)]

    for kinds in itertools.permutations(["gross", "tare", "net"]):
        assert filter_block(kinds) == [(150,)]
    assert filter_block(["gross", "gross"]) == [(200,), (200,)]
    assert filter_block(["gross", "tare"]) == filter_block(["tare", "gross"]) == [()]


def test_platform_scale_is_asked_with_q(connect_device):
    scale = connect_device()
    scale.responses[b"Q\r\n"] = b"ST,+00012.50 kg\r\n"
    device = devices.Device(key=0, name="Platform", protocol="a-and-d-platform")
    with closing(devices.connect_device(device, devices.open_link(device, scale.port))) as connection:
        wait_for_reading(connection, "stable", 12.5)
    request_times = [chunk.time for chunk in connection.tap.get_recent_chunks() if chunk.is_sent]
    assert request_times[1] - request_times[0] > 0.4


def test_mitutoyo_input_number_selects_the_channel(read_lines):
    lines = ["02A+00065.10", "01A+00071.25", "03A+00001.00"]
    readings = read_lines("mitutoyo", lines, 3, channels=GAUGE_CHANNELS)
    assert readings == [("stable", 65.1), ("stable", 71.25, 65.1), ("error",)]
    lines = ["01A+00065.10", "01A+00071.25"]
    assert read_lines("mitutoyo", lines, 2, channels=GAUGE_CHANNELS)[-1] == ("stable", 71.25)
    assert read_lines("mitutoyo", lines, 2, channels=GAUGE_CHANNELS, shares_gauge=True)[-1] == ("stable", 65.1, 71.25)


def test_mitutoyo_error_lines_are_reported(read_lines):
    readings = read_lines("mitutoyo", ["911", "912", "01A+00071.25"], 3, channels=GAUGE_CHANNELS[:1])
    assert readings == [("error",), ("error",), ("stable", 71.25)]


def test_gauge_unit_is_declared_and_checked_against_the_decimals(read_lines):
    lines = ["01A+002.8050", "01A+00071.25"]
    assert read_lines("mitutoyo", lines, 2, channels=GAUGE_CHANNELS[:1]) == [("error",), ("stable", 71.25)]
    assert read_lines("mitutoyo", lines, 2, channels=(Channel("length", "in"),)) == [("stable", 2.805), ("error",)]
    device = devices.Device(key=0, name="", protocol="mitutoyo", options=ProtocolOptions(channels=(Channel("length"),)))
    with pytest.raises(RigError, match=r"length \(mm\)"):
        devices.connect_device(device, Mock())
    assert get_protocol("mitutoyo").serial.baud == 2400


def test_closing_discards_bytes_that_flow_control_holds_back(connect_device):
    link = SerialLink(connect_device().port, SerialSettings())
    link.close()
    link._port = blocked_port = Mock(is_open=True, out_waiting=4)  # a pseudo-terminal has no CTS
    link.close()
    assert blocked_port.method_calls == [call.reset_output_buffer(), call.close()]
