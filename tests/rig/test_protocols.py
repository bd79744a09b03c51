"""Parsing of example lines from manufacturers' manuals, split at any byte and mixed with noise."""

import math
import random
import tracemalloc
from collections import deque

import pytest

from gradestudio.rig.device import Channel
from gradestudio.rig.line_splitter import LineSplitter
from gradestudio.rig.protocols import line_driver
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.protocols.registry import get_protocol

NAN = math.nan
CHANNEL_NAMES = {
    "csv": ("mass", "size"),
    "labelled": ("Value", "AVG5"),
    "json": ("mass",),
    "mitutoyo": ("height",),
    "wedge": ("height",),
}
# Expected state, values and first unit of each line; None if it yields no reading.
EXAMPLES = {
    "mt-sics": {
        "S S     100.00 g": ("stable", (100.0,), "g"),
        "S D     129.07 g": ("moving", (129.07,), "g"),
        "S S       0.01 g": ("empty", (0.01,), "g"),
        "S S    -120.00 g": ("empty", (-120.0,), "g"),
        "S I": ("moving", (), None),
        "S +": ("overload", (), None),
        "S -": ("underload", (), None),
        **dict.fromkeys(["ES", "ET", "EL", "S L"], ("error", (), None)),
        **dict.fromkeys(["Z A", "Z I", "Z +", "T S     100.00 g", "T A"]),
        **dict.fromkeys(['I2 A "ICS469 OU 60.18 kg"', 'I4 A "1234567"']),
    },
    "a-and-d": {
        "ST,+00123.45  g": ("stable", (123.45,), "g"),
        "ST,+00123,45  g": ("stable", (123.45,), "g"),
        "US,+00123.45  g": ("moving", (123.45,), "g"),
        "QT,+00012345 PC": ("stable", (12345.0,), "pcs"),
        "OL,+999999.9  g": ("overload", (), None),
        "OL,-9999999E+19": ("underload", (), None),
        "+9999999E+19": ("overload", (), None),
        "ST,OK,+0001.234 kg": ("stable", (1.234,), "kg"),
        "EC,E11": ("error", (), None),
        "ST,TR,+0001.234 kg": None,
    },
    "sartorius": {
        "+   123.56 g  ": ("stable", (123.56,), "g"),
        "N     +   123.56 g  ": ("stable", (123.56,), "g"),
        "N     +   123.56    ": ("moving", (123.56,), ""),
        "+  123.5[6]g  ": ("stable", (123.56,), "g"),
        "Stat     ERR 123    ": ("error", (), None),
        "Stat        High    ": ("overload", (), None),
        "Stat        Low     ": ("underload", (), None),
        "Stat    Cal.Ext.    ": ("error", (), None),
        "T1    +    10.00 g  ": None,
    },
    "ohaus": {
        "     192.21 g": ("stable", (192.21,), "g"),
        "       0.01 g ?": ("moving", (0.01,), "g"),
        "     207.80 g TOTAL": None,
        "ES": ("error", (), None),
        "Err 8.3": ("error", (), None),
    },
    "csv": {
        "152.3,71.2": ("stable", (152.3, 71.2), ""),
        "152,3;71,2": ("stable", (152.3, 71.2), ""),
        "152.3\t71.2": ("stable", (152.3, 71.2), ""),
        "ovf,nan": ("stable", (NAN, NAN), ""),
        **dict.fromkeys(["152.3", "152.3,", "1,2,3", "mass,size", "1_0,2", "Error 12"]),
    },
    "labelled": {
        "Value:377\tAVG5:431.01": ("stable", (377.0, 431.01), ""),
        "AVG5: inf, Value: 1, other: 2": ("stable", (1.0, NAN), ""),
        **dict.fromkeys(["load:0x3fff0030,len:1184", "Value:377", "Value:3Value:4 AVG5:1"]),
    },
    "json": {
        '{"mass":152.3}': ("stable", (152.3,), ""),
        '{"mass":null,"lot":"7"}': ("stable", (NAN,), ""),
        '{"mass":1e999}': ("stable", (NAN,), ""),
        **dict.fromkeys(['{"mass":true}', '{"mass":"1"}', "152.3", '{"error":3}', "[" * 200]),
    },
    "mitutoyo": {"01A+0000.123": ("stable", (0.123,), ""), "01A+0000.12": None},
    "wedge": {"71,25": ("stable", (71.25,), ""), "71.25": ("stable", (71.25,), ""), "1E5": None},
}
CASES = [(name, *case) for name, cases in EXAMPLES.items() for case in cases.items()]


class ScriptedLink:
    """A `Link` that returns one of `chunks` per read."""

    def __init__(self, chunks):
        self.chunks, self.sent = deque(chunks), b""

    def read(self, timeout):
        return self.chunks.popleft()

    def write(self, data, timeout=1.0):
        self.sent += data


def parse_chunks(name, *chunks, **options):
    channels = tuple(map(Channel, CHANNEL_NAMES.get(name, ())))
    link = ScriptedLink(chunks)
    options = ProtocolOptions(**{"channels": channels, "per_piece": True, **options})
    driver = get_protocol(name).make_driver(link, options)
    return [reading for _ in chunks for reading in driver.poll_readings()]


def summarize_reading(reading):
    return repr((reading.state, reading.values, reading.channels[0].unit if reading.values else None))


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_parses_when_split_at_any_byte(name):
    for line, expected in EXAMPLES[name].items():
        for ending in (b"\r\n", b"\r", b"\n"):
            data = line.encode() + ending
            splits = [(data[:split_index], data[split_index:]) for split_index in range(len(data))]
            for chunks in (*splits, [bytes([byte]) for byte in data]):
                actual = [summarize_reading(reading) for reading in parse_chunks(name, b"", *chunks)]
                assert actual == ([repr(expected)] if expected else []), line


def test_a_port_opened_in_mid_line_reads_nothing_of_that_line():
    for name, line, _ in CASES:
        for split_index in range(len(line)) if name != "wedge" else ():
            assert parse_chunks(name, line[split_index:].encode() + b"\r\n") == []


def test_no_part_of_an_overload_or_an_error_is_a_number():
    for name, line, expected in CASES:
        if expected and not expected[1]:
            chunks = {line[start:end] for start in range(len(line)) for end in range(start + 1, len(line) + 1)}
            data = "\r\n".join([*chunks, ""]).encode()
            assert not any(reading.values for reading in parse_chunks(name, b"", data)), line


def test_partial_line_is_discarded_after_timeout(monkeypatch):
    monkeypatch.setattr(line_driver, "_PARTIAL_LINE_TIMEOUT_SECONDS", -1)
    readings = parse_chunks("csv", b"", b"15", b"", b"160.1,70\n", b"161,71\n")
    assert [reading.values for reading in readings] == [(161, 71)]


@pytest.mark.parametrize("name", EXAMPLES)
def test_noise_yields_no_reading_and_next_line_parses(name):
    rng = random.Random(name)
    line, expected = next(iter(EXAMPLES[name].items()))
    for _ in range(30):
        noise = b"\xfe".join(rng.randbytes(rng.randrange(9)) for _ in range(60))
        noise = noise.replace(b"\n", b"\xfe\n").replace(b"\r", b"\xfe\r")
        readings = parse_chunks(name, b"", noise, b"\xfe\r\n" + line.encode() + b"\r\n")
        assert [summarize_reading(reading) for reading in readings] == [repr(expected)]


@pytest.mark.parametrize("name", EXAMPLES)
def test_corrupt_lines_raise_no_error(name):
    rng = random.Random(name)
    lines = []
    for line in rng.choices(list(EXAMPLES[name]), k=2000):
        index = rng.randrange(len(line))
        lines.append(line[:index] + rng.choice('0.,;:+- e[]{}"\0٣') + line[index + rng.randrange(2) :])
    for reading in parse_chunks(name, b"", "\n".join([*lines, ""]).encode()):
        assert len(reading.values) == len(reading.channels)
        assert not any(map(math.isinf, reading.values))


def test_a_weight_is_stable_only_when_two_lines_agree():
    lines = b"S S     100.00 g\r\nS S     700.00 g\r\nS S     100.00 g\r\nS S     100.00 g\r\n"
    readings = parse_chunks("mt-sics", b"", lines, per_piece=False)
    assert [reading.state for reading in readings] == ["moving", "moving", "moving", "stable"]


def test_a_gauge_fills_its_channels_in_turn():
    readings = parse_chunks("wedge", b"1\n2\n3\n", channels=(Channel("length"), Channel("width")))
    assert repr([reading.values for reading in readings]) == repr([(1.0, NAN), (1.0, 2.0), (3.0, NAN)])


def test_unconfigured_channels_are_detected_but_not_read():
    link = ScriptedLink([b"", b"mass,size\n1,2\n", b"1,2,3\n"])
    driver = get_protocol("csv").make_driver(link, ProtocolOptions())
    assert (driver.poll_readings(), driver.poll_readings(), driver.detected_channels) == ([], [], ("mass", "size"))
    assert (driver.poll_readings(), driver.detected_channels, link.sent) == ([], ("x1", "x2", "x3"), b"")


def test_unterminated_line_uses_bounded_memory():
    splitter, chunk = LineSplitter(), b"7" * 4096
    tracemalloc.start()
    try:
        assert not any(splitter.feed_bytes(chunk) for _ in range(5000))
        assert tracemalloc.get_traced_memory()[1] < 50_000
    finally:
        tracemalloc.stop()
    assert (splitter.feed_bytes(b"77\r\n12\r\n"), splitter.overlong_count) == ([b"12"], 1)
