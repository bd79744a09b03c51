"""Serial ports on real pseudo-terminals. These ignore baud rate and parity, so all use 8N1."""

import errno
import os
from contextlib import closing

import pytest

from gradestudio.rig.connection import DeviceConnection
from gradestudio.rig.errors import (
    DeviceUnpluggedError,
    LinkError,
    PortBusyError,
    PortPermissionError,
    RigError,
    WriteTimeoutError,
)
from gradestudio.rig.ports import SerialPort, find_port_by_identity
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.protocols.registry import get_protocol
from gradestudio.rig.recording import ReplayLink, TrafficRecorder, read_recording
from gradestudio.rig.transport import LoopbackLink, SerialLink, SerialSettings
from gradestudio.services.rig.devices import parse_channels
from tests.rig.emulators import BALANCE_PROTOCOLS, requires_pty, wait_for_reading, wait_until

pytestmark = requires_pty


def open_connection(link, name, **options):
    link = SerialLink(link, SerialSettings()) if isinstance(link, str) else link
    protocol = get_protocol(name)
    return closing(DeviceConnection(link, lambda tap: protocol.make_driver(tap, ProtocolOptions(**options))))


@pytest.mark.parametrize("protocol_name", BALANCE_PROTOCOLS)
def test_balance_states_are_read_and_only_weight_is_requested(connect_device, protocol_name):
    balance = connect_device(protocol_name)
    with open_connection(balance.port, protocol_name) as connection:
        wait_for_reading(connection, "empty", 0)
        balance.is_moving, balance.mass = True, 152.31
        wait_for_reading(connection, "moving", 152.31)
        balance.is_moving = False
        wait_for_reading(connection, "stable", 152.31)
        balance.mass = 5000
        wait_for_reading(connection, "error" if protocol_name == "ohaus" else "overload")
        balance.simulate_unplug()
        wait_until(lambda: not connection.is_open)
    assert isinstance(connection.error, DeviceUnpluggedError)
    assert set(balance.received.split(b"\r\n")) == {BALANCE_PROTOCOLS[protocol_name][0], b""}
    with pytest.raises(DeviceUnpluggedError):
        connection.submit_request(lambda driver: None).result()


def test_listen_only_balance_is_sent_nothing(connect_device):
    balance = connect_device("mt-sics")
    with open_connection(balance.port, "mt-sics", listen_only=True) as connection:
        balance.send_bytes(b"S S     100.00 g\r\n" * 3)
        wait_for_reading(connection, "stable", 100)
    assert balance.received == b""


def test_each_open_failure_has_its_error_type(connect_device, tmp_path, monkeypatch):
    port, settings = connect_device().port, SerialSettings()
    with closing(SerialLink(port, settings)), pytest.raises(PortBusyError, match="Close the program"):
        SerialLink(port, settings)
    for missing_port in (str(tmp_path / "gone"), "loop://"):  # a pyserial URL is treated as a port name
        with pytest.raises(DeviceUnpluggedError, match="There is no port"):
            SerialLink(missing_port, settings)
    (tmp_path / "file").write_text("kept")
    with pytest.raises(LinkError, match="no serial port"):
        SerialLink(str(tmp_path / "file"), settings)
    assert (tmp_path / "file").read_text() == "kept"

    def raise_permission_error(*arguments):
        raise PermissionError(errno.EACCES, "Permission denied")

    with monkeypatch.context() as patched, pytest.raises(PortPermissionError, match="dialout"):
        patched.setattr(os, "open", raise_permission_error)
        SerialLink(port, settings)


def test_write_times_out_when_peer_stops_reading():
    master_fd, slave_fd = os.openpty()
    try:
        for link in (SerialLink(os.ttyname(slave_fd), SerialSettings()), LoopbackLink()):
            with closing(link), pytest.raises(WriteTimeoutError):
                for _ in range(1000):
                    link.write(bytes(4096), 0.02)
    finally:
        os.close(master_fd)
        os.close(slave_fd)


def test_port_is_matched_by_serial_number_then_by_socket():
    ftdi = SerialPort("COM9", "", "0403:6001:A1@1-4")
    left, right = SerialPort("COM3", "", "1A86:7523:@1-1"), SerialPort("COM4", "", "1A86:7523:@1-2")
    ports = [ftdi, left, right, SerialPort("COM1")]
    assert find_port_by_identity("0403:6001:A1@1-1", ports) == ftdi
    assert find_port_by_identity("1A86:7523:@1-2", ports) == right
    assert find_port_by_identity("COM1", ports) == SerialPort("COM1")
    for unknown_identity in ("0403:6001:B2@1-4", "1A86:7523:@1-3", "COM9", "", "/etc/passwd"):
        assert find_port_by_identity(unknown_identity, ports) is None


def test_a_recording_replays_to_the_same_readings(connect_device, tmp_path):
    balance, path = connect_device("mt-sics"), tmp_path / "scale.gtraffic"
    with open_connection(balance.port, "mt-sics") as connection:
        recorder = TrafficRecorder(path, connection.tap, "mt-sics", ProtocolOptions())
        wait_for_reading(connection, "empty", 0)
        balance.mass = 88.5
        wait_for_reading(connection, "stable", 88.5)
    recorder.stop_recording()
    path.write_bytes(path.read_bytes() + b'[9,false,"S S')
    header, chunks = read_recording(path)
    with open_connection(ReplayLink(chunks), header.protocol) as replay:
        wait_until(lambda: not replay.is_open)
    live_readings, replayed_readings = (
        [timestamped.reading for timestamped in source.get_readings_since(0)] for source in (connection, replay)
    )
    assert len(replayed_readings) >= 3 and replayed_readings[1:] == live_readings[1 - len(replayed_readings) :]
    path.write_text("id,mass\n1,2\n")
    with pytest.raises(RigError, match="no recording"):
        read_recording(path)


def test_channels_may_be_typed_with_chinese_punctuation():
    assert parse_channels("质量（g），尺寸（mm）") == (("质量", "g"), ("尺寸", "mm"))
