"""Modbus TCP and serial over TCP, against servers on loopback."""

import time
from contextlib import closing

import pytest

from gradestudio.rig.errors import DeviceUnpluggedError, RigError
from gradestudio.rig.protocols.options import ModbusRegister, ProtocolOptions
from gradestudio.services.rig.devices import Device, connect_device, open_link, resolve_port_name
from tests.rig.emulators import wait_for_reading, wait_until
from tests.rig.plc_emulator import ALARM_COIL, requires_libmodbus, run_plc, run_tcp_server

MASS = ModbusRegister("mass", unit="g")


def open_connection(protocol, port, **options):
    device = Device(key=0, name="Device", protocol=protocol, options=ProtocolOptions(**options))
    return closing(connect_device(device, open_link(device, port)))


def test_addresses_are_completed_and_never_defaulted():
    plc, balance = (Device(key=0, name="", protocol=protocol) for protocol in ("plc", "mt-sics"))
    assert resolve_port_name(plc, "Line-3") == "tcp://line-3:502"
    assert resolve_port_name(plc, "TCP://[::1]:1502/") == "tcp://[::1]:1502"
    assert resolve_port_name(balance, "server:4001") == "tcp://server:4001"
    assert resolve_port_name(balance, "COM3") == "COM3"
    for text in "", "tcp://", ":502", "plc:0", "plc:70000", "plc:x", "/dev/ttyUSB0", "a b", "a..b", "http://plc":
        with pytest.raises(RigError, match="network address"):
            resolve_port_name(plc, text)
    with pytest.raises(RigError, match="tcp://HOST:PORT"):
        resolve_port_name(balance, "tcp://server")


def test_balance_is_read_through_serial_server_until_it_disconnects():
    def serve_balance(connection, stop_event):
        for _ in range(2):
            assert connection.recv(100) == b"SI\r\n"
            connection.sendall(b"S S     152.31 g\r\n")

    with run_tcp_server(serve_balance) as address, open_connection("mt-sics", address) as connection:
        wait_for_reading(connection, "stable", 152.31)
        wait_until(lambda: not connection.is_open)
    assert isinstance(connection.error, DeviceUnpluggedError) and address in str(connection.error)


@requires_libmodbus
def test_modbus_tcp_map_and_alarm_coil():
    registers = (ModbusRegister("signature"), ModbusRegister("gates", "holding", 3, "uint16"))
    with run_plc() as plc, open_connection("modbus-tcp", plc.port, registers=registers, alarm_coil=ALARM_COIL) as link:
        wait_for_reading(link, "stable", 123.456, 4)
        for has_alarm in True, False:
            link.driver.has_alarm = has_alarm
            wait_until(lambda expected=has_alarm: plc.read_status()[2] == expected)


def test_late_modbus_tcp_response_is_not_taken_for_the_next():
    def serve_late(connection, stop_event):
        first_request, second_request = connection.recv(100), connection.recv(100)
        for request, data in (first_request, "3F800000"), (second_request, "40000000"):
            for byte in request[:2] + bytes.fromhex("0000 0007 01 03 04" + data):
                connection.sendall(bytes([byte]))
        stop_event.wait()

    with (
        run_tcp_server(serve_late) as port,
        open_connection("modbus-tcp", port, registers=(MASS,), timeout=0.3) as link,
    ):
        assert wait_until(lambda: link.get_readings_since(0))[0].reading.values == (2.0,)


def test_slow_rtu_device_is_read_by_default_and_long_timeout_does_not_delay_closing():
    def serve_slowly(connection, stop_event):
        connection.recv(100)
        time.sleep(0.35)
        connection.sendall(bytes.fromhex("01 03 04 43 18 4C CD 9A E5"))
        stop_event.wait()

    with run_tcp_server(serve_slowly) as address, open_connection("modbus", address, registers=(MASS,)) as connection:
        wait_for_reading(connection, "stable", 152.3)
    with (
        run_tcp_server(lambda connection, stop_event: stop_event.wait()) as address,
        open_connection("modbus", address, registers=(MASS,), timeout=60) as connection,
    ):
        wait_until(lambda: connection.tap.bytes_sent)
        connection.close(wait=False)
        wait_until(lambda: not connection.is_running)
