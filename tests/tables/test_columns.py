import random

import numpy as np
import pytest

from gradestudio.core.errors import TableError
from gradestudio.tables import ReadOptions, normalize_label, parse_table_text

NAN = np.nan


def build_column(cells, header="w", adjacent_cell="x", separator=";", decimal=None):
    rows = [f'id{separator}"{header}"{separator}other']
    rows += [f's{i}{separator}"{cell}"{separator}{adjacent_cell}' for i, cell in enumerate(cells)]
    options = ReadOptions(header_row=1, separator=separator, decimal=decimal)
    return parse_table_text("\n".join(rows), options).columns[1]


@pytest.mark.parametrize(
    ("cells", "values", "unit"),
    [
        (["28,7", "-9999,0"], [28.7, -9999], ""),
        (["1.5", "2,5", "+3", ".5", "5.", "1e3", "1,5E-2"], [1.5, 2.5, 3, 0.5, 5, 1e3, 0.015], ""),
        (["1,234", "0,5"], [1.234, 0.5], ""),
        (["1,234", "0,123"], [1.234, 0.123], ""),
        (["1,234", "2.5"], [1234, 2.5], ""),
        (["1,234", "1,234,567"], [1234, 1234567], ""),
        (["1.234", "1.234,5"], [1234, 1234.5], ""),
        (["<0.5", "< 1,0", "≤2", ">100", "<-4", "3"], [0.25, 0.5, 1, 100, -4, 3], ""),
        (["<0.5", "n.d.", "<0.2", "<LOD", "3"], [0.25, 0.1, 0.1, 0.1, 3], ""),
        (["<0.5 ppm", "<0.5 ppm", "2 ppm"], [0.25, 0.25, 2], "ppm"),
        (["#DIV/0!", "#ЗНАЧ!", "Err:502", "2"], [NAN, NAN, NAN, 2], ""),
        (["1 234,5", "1\u00a0234", "1'234.5"], [1234.5, 1234, 1234.5], ""),
        (["−1.5", "１２．５", " 3 "], [-1.5, 12.5, 3], ""),
        (["1", "", "NA", "n/a", "-", "?", "#N/A", "NaN", "null"], [1] + [NAN] * 8, ""),
        (["12.5%", "7 %", ""], [12.5, 7, NAN], "%"),
        (["12 g", "7g", "8"], [12, 7, 8], "g"),
        (["$1,200.50", "-$3", "$-4"], [1200.5, -3, -4], "$"),
        (["1,5 mg/L", "2 mg/L"], [1.5, 2], "mg/L"),
    ],
)
def test_numbers(cells, values, unit):
    parsed_column = build_column(cells)
    np.testing.assert_equal(parsed_column.to_numbers(), values)
    assert (parsed_column.kind, parsed_column.unit, parsed_column.list_number_errors()) == ("number", unit, [])


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("abc", "not a number"),
        ("12x", "not a number"),
        ("<<0.1", "not a number"),
        ("1.2.3", "not a number"),
        ("1 2", "not a number"),
        ("0x10", "not a number"),
        ("--3", "not a number"),
        ("inf", "infinite"),
        ("-∞", "infinite"),
        ("1e999", "infinite"),
        ("1,234", "ambiguous"),
        ("3 kg", "not in the unit"),
    ],
)
@pytest.mark.parametrize("row_count", [3, 12_000])
def test_invalid_cell_is_reported_and_column_stays_numeric(cell, message, row_count):
    parsed_column = build_column(["1"] * row_count + [cell, "2"])
    assert parsed_column.kind == "number"
    with pytest.raises(TableError, match=f'Row {row_count + 2}, column "w": .* is {message}') as error:
        parsed_column.to_numbers()
    assert parsed_column.list_number_errors() == [str(error.value)]


def test_ambiguous_mark_is_resolved_by_other_cells_or_option():
    assert build_column(["1,234"], adjacent_cell="2,5").to_numbers() == [1.234]
    assert build_column(["1,234"], adjacent_cell="2.5", separator=",").to_numbers() == [1234]
    assert build_column(["1,234"], decimal=",").to_numbers() == [1.234]
    assert build_column(["1,234"], decimal=".").to_numbers() == [1234]
    assert build_column(["1.234"], decimal=",").to_numbers() == [1234]
    for ambiguous_column in (
        build_column(["1,234"]),
        build_column(["1,234"], adjacent_cell="2.5"),
        build_column(["1.234"], adjacent_cell="2,5"),
        build_column(["1,234", "1.5", "2,5"]),
    ):
        assert "ambiguous" in ambiguous_column.list_number_errors()[0]


def test_units():
    for header in ["mass (g)", "mass [g]", "mass, g", "mass（g）"]:
        parsed_column = build_column(["1", "2 g"], header)
        assert (parsed_column.name, parsed_column.unit, parsed_column.to_numbers().tolist()) == (header, "g", [1, 2])
    assert build_column(["1"], "mass (2)").unit == build_column(["1"], "mass, dry").unit == ""
    assert build_column(["1 kg"], "mass (g)").list_number_errors()
    assert build_column(["50%", "60%", "0.5"]).list_number_errors()


def test_kinds():
    assert build_column(["", " "]).kind == "empty"
    for cells in (["a", "b", "1"], ["1st", "2nd"], ["3a", "3b"], ["2024-03-01"], ["12:30"]):
        assert build_column(cells).kind == "text"


def test_errors_beyond_the_limit_are_counted():
    problems = build_column(["1"] * 200 + ["x"] * 150).list_number_errors()
    assert problems[100:] == ['Column "w" has 50 more such cells.']


@pytest.mark.parametrize("style", [",.", ".,", " ,", "'."])
def test_formatted_numbers_read_back(style):
    values = np.random.default_rng(0).normal(size=300) * 10.0 ** (np.arange(300) % 9)
    marks = str.maketrans(",.", style)
    parsed_column = build_column([f"{value:,.3f}".translate(marks) for value in values])
    assert parsed_column.to_numbers().tolist() == [float(f"{value:.3f}") for value in values]


@pytest.mark.parametrize("copies", [1, 1000])
def test_na_and_none_are_categories(copies):
    codes, names = build_column(["NA", "None", "", "NA", "None"] * copies).to_labels()
    assert names == ("NA", "None")
    assert codes.dtype == np.int32
    assert codes.tolist() == [0, 1, -1, 0, 1] * copies


def test_numbers_as_labels():
    codes, names = build_column(["10", "1", "1.0", "1,0", "NA", "2.50", "-1"]).to_labels()
    assert names == ("-1", "1", "2.50", "10")
    assert codes.tolist() == [3, 1, 1, 1, -1, 2, 0]


def test_names_do_not_depend_on_row_order():
    cells = ["Class I", "class i", "Class  I", "CLASS II", "Class II", "E10", "E2"]
    for seed in range(10):
        random.Random(seed).shuffle(cells)
        codes, names = build_column(cells).to_labels()
        assert names == ("Class I", "Class II", "E2", "E10")
        assert [normalize_label(names[code]) for code in codes] == list(map(normalize_label, cells))


def test_normalize_label():
    for left, right in [("Expert 1", "expert1"), ("é", "E\u0301"), ("1", "1.000e+00"), ("Ⅱ", "ii")]:
        assert normalize_label(left) == normalize_label(right)
    for left, right in [("0", "00"), ("1 2", "12"), ("A", "A+"), ("1E2", "100"), ("10", "1")]:
        assert normalize_label(left) != normalize_label(right)
