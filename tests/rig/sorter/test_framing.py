import math
import random
import tracemalloc

import pytest

from gradestudio.rig.sorter.framing import FrameDecoder, FrameEncoder, SorterFrame, encode_frame, parse_float_field

EXAMPLES = {
    b"$HELLO,0,1,probe,4,1*BBD7\n": SorterFrame("HELLO", 0, ["1", "probe", "4", "1"]),
    b"$CHAN,1,0,mass,g*C373\n": SorterFrame("CHAN", 1, ["0", "mass", "g"]),
    b"$START,0,7F3A,0*1F62\n": SorterFrame("START", 0, ["7F3A", "0"]),
    b"$OBJ,202,7F3A,1,200,152.3*B011\n": SorterFrame("OBJ", 202, ["7F3A", "1", "200", "152.3"]),
    b"$GATE,2,7F3A,1,3*86EF\n": SorterFrame("GATE", 2, ["7F3A", "1", "3"]),
    b"$DONE,203,7F3A,1,3,OK*8354\n": SorterFrame("DONE", 203, ["7F3A", "1", "3", "OK"]),
    b"$DONE,205,7F3A,2,0,TIMEOUT*E9EA\n": SorterFrame("DONE", 205, ["7F3A", "2", "0", "TIMEOUT"]),
    b"$HB,206,7F3A,RUN*6632\n": SorterFrame("HB", 206, ["7F3A", "RUN"]),
}


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_examples_decode_when_split_at_any_byte(ending):
    stream = b"".join(EXAMPLES).replace(b"\n", ending)
    for split_index in range(len(stream)):
        decoder = FrameDecoder()
        assert decoder.feed_bytes(stream[:split_index]) + decoder.feed_bytes(stream[split_index:]) == list(
            EXAMPLES.values()
        )
        assert decoder.bad_lines == 0


def test_encoding_reproduces_examples():
    assert [encode_frame(kind, sequence, *fields) for kind, sequence, fields in EXAMPLES.values()] == list(EXAMPLES)


def test_a_truncated_or_damaged_line_is_dropped_and_the_next_is_not():
    valid_line = b"$HB,206,7F3A,RUN*6632\n"
    for line, frame in EXAMPLES.items():
        for index in range(1, len(line) - 1):
            decoder = FrameDecoder()
            assert decoder.feed_bytes(line[:index] + valid_line) == [EXAMPLES[valid_line]]
            assert decoder.bad_lines == 1
            for bit in range(8):
                corrupt_line = line[:index] + bytes([line[index] ^ 1 << bit]) + line[index + 1 :]
                assert FrameDecoder().feed_bytes(corrupt_line) in ([], [frame])  # the checksum is case-insensitive


def test_noise_between_frames_is_ignored():
    rng, decoder = random.Random(1), FrameDecoder()
    for line, frame in 100 * list(EXAMPLES.items()):
        assert decoder.feed_bytes(rng.randbytes(rng.randrange(300)) + line) == [frame]


def test_unterminated_line_uses_bounded_memory():
    decoder = FrameDecoder()
    tracemalloc.start()
    for chunk in [b"$OBJ,1,", *2000 * [4096 * b"1"]]:
        assert decoder.feed_bytes(chunk) == []
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 250_000
    assert len(decoder.feed_bytes(encode_frame("HB", 1, "7F3A", "RUN"))) == decoder.bad_lines == 1


def test_sequence_numbers_wrap():
    encoder = FrameEncoder()
    encoder.sequence = 65535
    frames = FrameDecoder().feed_bytes(encoder("HB") + encoder("HB"))
    assert [frame.sequence for frame in frames] == [65535, 0]


@pytest.mark.parametrize("text", ["", "nan", "inf", "-inf", "ovf", "1e999", "1_0", "12 g", "٣"])
def test_only_a_finite_decimal_is_a_number(text):
    assert math.isnan(parse_float_field(text))
    assert (parse_float_field("-1.5e2"), parse_float_field(".5"), parse_float_field("7")) == (-150, 0.5, 7)
