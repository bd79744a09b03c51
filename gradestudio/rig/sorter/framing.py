"""Encodes and decodes the sorter protocol's frames: lines of `$TYPE,seq,fields*CRC`."""

import math
import re
from binascii import crc_hqx
from typing import NamedTuple

from gradestudio.rig.line_splitter import LineSplitter
from gradestudio.rig.transport import SerialSettings

PROTOCOL_VERSION = 1
SERIAL_SETTINGS = SerialSettings(baud=115200)
SAFE_GATE = 0
SEQUENCE_MODULUS = 65536
HELLO_INTERVAL_SECONDS = 1.0
HEARTBEAT_INTERVAL_SECONDS = 0.5
HEARTBEAT_TIMEOUT_SECONDS = 1.5
MAX_SORTER_LINE_BYTES = 65536
MAX_HOST_LINE_BYTES = 63

_FRAME_PATTERN = re.compile(rb"\$(([A-Z]+),([0-9]{1,5})(,[^*]*)?)\*([0-9A-Fa-f]{4})")
_FLOAT_PATTERN = re.compile(r" *[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)? *")
_INTEGER_PATTERN = re.compile(r"[0-9]{1,18}")


class SorterFrame(NamedTuple):
    kind: str
    sequence: int
    fields: list[str]


def encode_frame(kind: str, sequence: int, *fields: object) -> bytes:
    body = ",".join([kind, str(sequence), *map(str, fields)]).encode()
    return b"$%b*%04X\n" % (body, crc_hqx(body, 0xFFFF))


def parse_float_field(field: str) -> float:
    """Parse `field` as a finite decimal number; return NaN for anything else."""
    value = float(field) if _FLOAT_PATTERN.fullmatch(field) else math.nan
    return value if math.isfinite(value) else math.nan


def parse_integer_field(field: str) -> int:
    """Parse `field` as a non-negative integer; raise `ValueError` unless it is all digits."""
    if not _INTEGER_PATTERN.fullmatch(field):
        raise ValueError(f"field must be 1 to 18 digits, got {field!r}")
    return int(field)


class FrameEncoder:
    """Encodes one sender's frames with consecutive sequence numbers."""

    def __init__(self) -> None:
        self.sequence = 0
        """Sequence number of the next frame."""

    def __call__(self, kind: str, *fields: object) -> bytes:
        line = encode_frame(kind, self.sequence, *fields)
        self.sequence = (self.sequence + 1) % SEQUENCE_MODULUS
        return line


class FrameDecoder:
    """Extracts valid frames from a byte stream and counts the invalid lines."""

    def __init__(self, max_length: int = MAX_SORTER_LINE_BYTES) -> None:
        self._splitter = LineSplitter(max_length)
        self._corrupt_count = 0

    @property
    def bad_lines(self) -> int:
        return self._corrupt_count + self._splitter.overlong_count

    def feed_bytes(self, data: bytes) -> list[SorterFrame]:
        frames = []
        for line in self._splitter.feed_bytes(data.replace(b"$", b"\n$")):
            match = _FRAME_PATTERN.fullmatch(line)
            if match and crc_hqx(match[1], 0xFFFF) == int(match[5], 16):
                fields = (match[4] or b"").decode(errors="replace").split(",")[1:]
                frames.append(SorterFrame(match[2].decode(), int(match[3]), fields))
            else:
                self._corrupt_count += 1
        return frames
