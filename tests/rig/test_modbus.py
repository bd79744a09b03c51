import random
import shutil
import subprocess
from collections import deque
from contextlib import closing
from pathlib import Path

import pytest

from gradestudio.rig.errors import RigError
from gradestudio.rig.protocols.modbus import ModbusDriver
from gradestudio.rig.protocols.modbus_map import RegisterBlock, build_read_blocks, decode_register
from gradestudio.rig.protocols.options import ModbusRegister, ProtocolOptions
from gradestudio.rig.transport import SerialLink, SerialSettings
from tests.rig.emulators import wait_until

MASS = ModbusRegister("mass", unit="g")
REQUEST = bytes.fromhex("01 03 00 00 00 02 C4 0B")
RESPONSE = bytes.fromhex("01 03 04 43 18 4C CD 9A E5")


class ScriptedModbusLink:
    """A `Link` that responds to each request with the next list of chunks."""

    def __init__(self, *responses):
        self.responses, self.chunks, self.sent = deque(responses), deque(), []

    def read(self, timeout):
        return self.chunks.popleft() if self.chunks else b""

    def write(self, data, timeout=1.0):
        self.sent.append(data)
        self.chunks.extend(filter(None, self.responses.popleft()))


def poll_once(link, *registers, **options):
    return ModbusDriver(link, ProtocolOptions(registers=registers, **options)).poll_readings()


def test_published_frames_parse_when_split_at_any_byte():
    for data in (RESPONSE, REQUEST + RESPONSE):  # the second emulates an adapter that echoes
        for split_index in range(len(data)):
            link = ScriptedModbusLink([data[:split_index], data[split_index:]])
            assert [reading.values for reading in poll_once(link, MASS)] == [(152.3,)]
            assert link.sent == [REQUEST]
    assert decode_register(MASS, [0x4318, 0x4CCD], "CDAB") == pytest.approx(107616448, rel=1e-6)
    exception_response = bytes.fromhex("01 83 02 C0 F1")
    for split_index in range(len(exception_response)):
        link = ScriptedModbusLink([exception_response[:split_index], exception_response[split_index:]])
        (reading,) = poll_once(link, ModbusRegister("mass", address=500))
        assert link.sent == [bytes.fromhex("01 03 01 F4 00 02 84 05")]
        assert (reading.state, reading.values) == ("error", ()) and "address" in reading.text


def test_coil_is_switched_off_even_without_response():
    link = ScriptedModbusLink([], [])
    with pytest.raises(RigError, match="does not answer"):
        ModbusDriver(link, ProtocolOptions(registers=(MASS,))).trigger_coil(0)
    assert [frame.hex(" ") for frame in link.sent] == ["01 05 00 00 ff 00 8c 3a", "01 05 00 00 00 00 cd ca"]


def test_corrupt_responses_yield_no_reading():
    rng = random.Random(0)
    for bit in range(8 * len(RESPONSE)):
        corrupt_response = (int.from_bytes(RESPONSE) ^ 1 << bit).to_bytes(len(RESPONSE))
        assert poll_once(ScriptedModbusLink([corrupt_response]), MASS) == []
        assert poll_once(ScriptedModbusLink([rng.randbytes(40)]), MASS) == []
    assert poll_once(ScriptedModbusLink([RESPONSE]), ModbusRegister("short", number="int16")) == []
    assert poll_once(ScriptedModbusLink([RESPONSE]), MASS, station=2) == []


def test_adjacent_registers_share_a_request_and_gaps_are_not_read():
    registers = [ModbusRegister(f"r{address}", address=address) for address in (*range(0, 130, 2), 200)]
    assert build_read_blocks(registers) == [
        RegisterBlock("holding", 0, 124),
        RegisterBlock("holding", 124, 6),
        RegisterBlock("holding", 200, 2),
    ]
    for invalid_registers in ([], [MASS, MASS], [ModbusRegister("last", address=65535)]):
        with pytest.raises(RigError):
            build_read_blocks(invalid_registers)


@pytest.fixture
def plc(tmp_path):
    """A link to a libmodbus server, and the server's standard output."""
    if not (shutil.which("gcc") and shutil.which("socat")):
        pytest.skip("needs gcc and socat")
    if not Path("/usr/include/modbus/modbus.h").exists():
        pytest.skip("needs libmodbus-dev")
    program, pty_paths = tmp_path / "plc", [tmp_path / "a", tmp_path / "b"]
    source = Path(__file__).with_name("plc.c")
    subprocess.run(["gcc", source, "-lmodbus", "-o", program], check=True)
    with subprocess.Popen(["socat", *(f"pty,raw,echo=0,link={pty_path}" for pty_path in pty_paths)]) as socat:
        try:
            wait_until(lambda: all(pty_path.exists() for pty_path in pty_paths))
            with subprocess.Popen([program, pty_paths[0]], stdout=subprocess.PIPE, text=True) as server:
                try:
                    assert server.stdout.readline() == "ready\n"
                    with closing(SerialLink(str(pty_paths[1]), SerialSettings(19200))) as link:
                        yield link, server.stdout
                finally:
                    server.kill()
        finally:
            socat.kill()


def test_against_a_libmodbus_server(plc):
    link, server_output = plc
    for address, order in zip((0, 2, 4, 6), ("ABCD", "CDAB", "BADC", "DCBA"), strict=True):
        assert poll_once(link, ModbusRegister("mass", address=address), order=order)[0].values == (152.3,)
    registers = (
        ModbusRegister("offset", "holding", 8, "int16"),
        ModbusRegister("counter", "holding", 9, "uint32"),
        ModbusRegister("size", "input", 2, "uint16", 0.1, "mm"),
        ModbusRegister("gate", "coil", 0),
        ModbusRegister("present", "discrete", 5),
    )
    driver = ModbusDriver(link, ProtocolOptions(registers=registers))
    assert driver.poll_readings()[0].values == (-1234, 100000, 71.2, 0, 1)
    driver.trigger_coil(0)
    assert [server_output.readline() for _ in range(2)] == ["coil 1\n", "coil 0\n"]
    assert poll_once(link, ModbusRegister("far", address=500))[0].state == "error"
    assert poll_once(link, MASS, station=9) == []
