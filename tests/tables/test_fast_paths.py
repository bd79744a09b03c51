"""The reader's shortcuts for plain input, checked against the general code."""

import numpy as np
import pyarrow as pa
import pytest

from gradestudio.tables import delimited, parse_table_text
from gradestudio.tables.numbers import NumberNotation, parse_numbers


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("id,mass (g),sugar,grade\n1,2.5,12,Class I", ","),
        ("id;mass\n1;2,5", ";"),
        ("id\tmass\n1\t2,5", "\t"),
        ('id,note\n1,"a;b, c"', ","),
        ("1,5;2,5\n3,5;4,5", None),
        ("1,5 2,5\n3,5 4,5", None),
        ("mass\n1,5", None),
        ("id,mass\n1,2,3", None),
    ],
)
def test_separator_is_detected_directly_only_if_unambiguous(text, expected):
    assert delimited._find_unambiguous_separator(text.splitlines()) == expected


@pytest.mark.parametrize("chunk_size", [7, 6000])
def test_decimal_commas_in_sliced_chunks_equal_decimal_points(chunk_size):
    values = np.random.default_rng(0).normal(size=3 * chunk_size).round(4)
    values[::5] = np.nan
    texts = [None if np.isnan(value) else f"{value:.4f}".replace(".", ",") for value in values]
    chunks = [pa.array(["no.", *texts[start : start + chunk_size]])[1:] for start in range(0, len(texts), chunk_size)]
    np.testing.assert_array_equal(parse_numbers(pa.chunked_array(chunks), NumberNotation()).values, values)


@pytest.mark.parametrize(
    ("cell", "expected"), [("007", "007"), ("00", "00"), ("1" * 16, "1" * 16), ("0", None), ("-5", None), ("10", None)]
)
def test_numeric_code_is_found_among_integers(cell, expected):
    assert parse_table_text(f"code,x\n12,1\n{cell},2\n3,3").columns[0].numeric_code == expected
