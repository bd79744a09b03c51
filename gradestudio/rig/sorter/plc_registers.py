"""Register layout of the PLC handshake (docs/plc.md). Offsets are relative to the first holding register."""

import struct
from collections.abc import Sequence
from typing import NamedTuple, get_args

from gradestudio.rig.protocols.options import ByteOrder
from gradestudio.rig.sorter.host import LineState, LineStatus

HANDSHAKE_VERSION = 1
WORD_MODULUS = 1 << 16
MAX_CHANNELS = 40
MAX_GATES = 32
RESULT_SLOT_COUNT = 16
NO_DECISION = 0xFFFF
"""Gate value that only acknowledges an object."""

HEADER_SIZE = 10
TOKEN_OFFSET = 128
DECISION_OFFSET = 129
STATUS_OFFSET = 132
BLOCK_SIZE = 200

_SIGNATURE = struct.pack(">f", 123.456)
_MEASUREMENTS_OFFSET = HEADER_SIZE + 2 * RESULT_SLOT_COUNT
_OUTCOMES = {1: "OK", 2: "TIMEOUT", 3: "SAFE", 4: "FULL"}
_STATE_CODES: dict[LineState, int] = {"stopped": 0, "dry_run": 1, "armed": 2, "held": 3}


class PlcHeader(NamedTuple):
    """Registers 0 to 9."""

    first_signature_word: int
    second_signature_word: int
    version: int
    gate_count: int
    channel_count: int
    heartbeat: int
    token: int
    object_counter: int
    deadline_ms: int
    result_counter: int


class PlcResult(NamedTuple):
    object_counter: int
    gate: int
    outcome: str
    """Empty if the PLC's outcome code is invalid."""


def get_read_size(channel_count: int) -> int:
    """Return the number of registers up to and including the copy of the object counter."""
    return _MEASUREMENTS_OFFSET + 2 * channel_count + 1


def parse_header(words: Sequence[int]) -> PlcHeader:
    return PlcHeader(*words[:HEADER_SIZE])


def find_byte_order(header: PlcHeader) -> ByteOrder | None:
    """Return the byte order in which `header` holds the signature; None if it holds none."""
    return next((order for order in get_args(ByteOrder) if _decode_words(header[:2], order) == _SIGNATURE), None)


def get_measurement_words(words: Sequence[int]) -> tuple[int, ...]:
    return tuple(words[_MEASUREMENTS_OFFSET:-1])


def format_measurements(measurement_words: Sequence[int], order: ByteOrder) -> list[str]:
    """Return each float32 in `measurement_words` as decimal text, as in an OBJ frame."""
    pairs = zip(measurement_words[::2], measurement_words[1::2], strict=True)
    return [f"{struct.unpack('>f', _decode_words(pair, order))[0]:.7g}" for pair in pairs]


def parse_result(words: Sequence[int], result_counter: int) -> PlcResult:
    offset = HEADER_SIZE + 2 * (result_counter % RESULT_SLOT_COUNT)
    outcome_code, gate = divmod(words[offset + 1], 256)
    return PlcResult(words[offset], gate, _OUTCOMES.get(outcome_code, ""))


def encode_decision(token: int, object_id: int, gate: int) -> list[int]:
    return [object_id % WORD_MODULUS, gate, (token + object_id + gate) % WORD_MODULUS]


def encode_status(heartbeat: int, status: LineStatus, gate_count: int, order: ByteOrder) -> list[int]:
    words = [heartbeat % WORD_MODULUS, _STATE_CODES[status.state], int(status.has_alarm)]
    for count in status.bin_counts[:gate_count]:
        data = struct.pack(">I", count % WORD_MODULUS**2)
        words += struct.unpack(">2H", bytes(data["ABCD".index(letter)] for letter in order))
    return words


def compute_counter_step(counter: int, previous: int) -> int:
    """Return `counter - previous` modulo 65536, as a value from -32768 to 32767."""
    return (counter - previous + WORD_MODULUS // 2) % WORD_MODULUS - WORD_MODULUS // 2


def _decode_words(pair: Sequence[int], order: ByteOrder) -> bytes:
    data = struct.pack(">2H", *pair)
    return bytes(data[order.index(letter)] for letter in "ABCD")
