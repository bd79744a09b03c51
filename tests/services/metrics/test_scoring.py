import contextlib
import io
import math
import random

import pytest

from gradestudio.core.errors import TableError
from gradestudio.services.metrics.scoring import build_metric_columns, parse_matrix, score_predictions
from gradestudio.tables import parse_table_text, write_csv

PUBLISHED_MATRIX = [[80, 18, 2], [20, 60, 10], [3, 25, 50]]
ROMAN_GRADES = ("I", "II", "III")


def score_columns(actual, predicted, order=None):
    """Score two space-separated lists of grades, in which "-" is a missing value."""
    rows = enumerate(zip(actual.split(), predicted.split(), strict=True))
    lines = [f"{row},{a.strip('-')},{p.strip('-')}\n" for row, (a, p) in rows]
    return score_predictions(parse_table_text("id,true,given\n" + "".join(lines)), "true", "given", order)


def test_matrix_uses_given_grade_order():
    matrix = score_columns("L L M M H H", "L M M H H H", ["L", "M", "H"])
    assert matrix.counts.tolist() == [[1, 1, 0], [0, 1, 1], [0, 0, 2]]
    assert matrix.compute_metrics().quadratic_kappa.value == pytest.approx(0.75)
    assert matrix.ordered and matrix.notes == ()


def test_without_an_order_grades_are_unordered_and_listed_by_code_point():
    matrix = score_columns("a B 10 9", "a B 10 Z")
    assert (matrix.grades, matrix.ordered) == (("10", "9", "B", "Z", "a"), False)


def test_equivalent_spellings_are_merged():
    assert score_columns("1 2 Good", "1.0 2.0 GOOD").counts.trace() == 3
    assert score_columns("good bad", "good bad", ["Good", " Bad"]).grades == ("Good", "Bad")


def test_missing_values_are_excluded_and_reported():
    matrix = score_columns("A A B B A B - A", "A A B B B B A -")
    assert matrix.compute_metrics().kappa[::3] == (pytest.approx(2 / 3), 6)
    assert matrix.actual.tolist() == [0, 0, 1, 1, 0, 1, -1, 0]
    assert matrix.predicted.tolist() == [0, 0, 1, 1, 1, 1, 0, -1]
    assert "no actual grade" in matrix.notes[0] and "85.7%" in matrix.notes[1]


def test_unused_grades_in_order_are_retained():
    matrix = score_columns("A C", "A C", "ABC")
    assert matrix.counts.shape == (3, 3) and '"B"' in matrix.notes[0]


def test_disjoint_grade_columns_produce_note():
    assert "share no grade" in score_columns("A B", "1 2").notes[0]


def format_number_range(start, end):
    return " ".join(map(str, range(start, end)))


@pytest.mark.parametrize(
    ("actual", "predicted", "order", "message"),
    [
        ("A B", "A C", "AB", 'lacks "C", found in column "given"'),
        ("A B", "A B", "ABa", "named twice"),
        ("A B", "A B", ["A", "", "B"], "no name"),
        ("A -", "- B", None, "No row"),
        ("- -", "- -", None, "No row"),
        pytest.param(format_number_range(0, 257), "1 " * 257, None, '"true" has more than 256', id="one"),
        pytest.param(format_number_range(0, 200), format_number_range(100, 300), None, "at most 256", id="both"),
    ],
)
def test_invalid_predictions_raise_table_error(actual, predicted, order, message):
    with pytest.raises(TableError, match=message):
        score_columns(actual, predicted, order)


@pytest.mark.parametrize(
    "text",
    [
        "80\t18\t2\r\n20\t60\t10\r\n3\t25\t50\r\n",
        "\ufeff80, 18, 2,\n20, 60, 10,\n\n3, 25, 50",
        "80;18;2\n20;60;10\n3;25;50,0",
        "8.0e+01 1.8E+01 2.0e+00\n20 60 10\n3 25 50",
        " 80 18  2\n 20 60 10\n  3 25 50",
        "(80,18,2), (20,60,10), (3,25,50)",
        "array([[80., 18.,  2.],\n       [20., 60.,\n 10.],\n       [ 3., 25., 50.]])",
        "[[80 18  2]\n [20 60 10]\n [ 3 25 50]]",
        "[80 18 2; 20 60 10; 3 25 50]",
        "80, 18, 2;\n20, 60, 10;\n3, 25, 50",
        "Matrix\n80 18 2\n20 60 10\n3 25 50",
        "80 18 2 100\n20 60 10 90\n3 25 50 78\n103 103 62 268",
        "80 18 2 100\n20 60 10 90\n3 25 50 78",
        "80 18 2\n20 60 10\n3 25 50\n103 103 62",
    ],
)
def test_parse_matrix_without_names(text):
    matrix = parse_matrix(text)
    assert (matrix.grades, matrix.counts.tolist(), matrix.ordered) == (ROMAN_GRADES, PUBLISHED_MATRIX, True)


@pytest.mark.parametrize(
    ("text", "grades"),
    [
        ("A 80 18 2\nB 20 60 10\nC 3 25 50", "ABC"),
        ("A B C\n80 18 2\n20 60 10\n3 25 50", "ABC"),
        ("A B C\nA 80 18 2\nB 20 60 10\nC 3 25 50", "ABC"),
        ("\t\tPredicted\t\n\tc\ta\tb\nA\t2\t80\t18\nB\t10\t20\t60\nC\t50\t3\t25", "ABC"),
        ("true,8,7,6\n8,80,18,2\n7,20,60,10\n6,3,25,50", "876"),
        ("8 7 6\n8 80 18 2\n7 20 60 10\n6 3 25 50", "876"),
        (",8,7,6,Total\n8,80,18,2,100\n7,20,60,10,90\n6,3,25,50,78", "876"),
        ("A,B,3\n80,18,2\n20,60,10\n3,25,50", "AB3"),
        ("A,80,18,2\n2,20,60,10\n3,3,25,50", "A23"),
        ("| |A|B|C|\n|-|-|-|-|\n|A|80|18|2|\n|B|20|60|10|\n|C|3|25|50|", "ABC"),
        (
            "given  A  B  C  All\ntrue\nA  80  18  2  100\nB  20  60  10  90\nC  3  25  50  78\nAll  103  103  62  268",
            "ABC",
        ),
        (
            "  Class 1  Class 2  Cull\nClass 1  80  18  2\nClass 2  20  60  10\nCull  3  25  50",
            ("Class 1", "Class 2", "Cull"),
        ),
        ('"A, top",80,18,2\nB (mid),20,60,10\nC,3,25,50', ("A, top", "B (mid)", "C")),
    ],
)
def test_parse_matrix_with_names(text, grades):
    matrix = parse_matrix(text)
    assert (matrix.grades, matrix.counts.tolist()) == (tuple(grades), PUBLISHED_MATRIX)


def test_empty_cells_parse_as_zero():
    assert parse_matrix("\tA\tB\nA\t87 500\t\nB\t-\t4").counts.tolist() == [[87500, 0], [0, 4]]


def test_default_names_are_roman_numerals():
    assert parse_matrix(("1 " * 49 + "\n") * 49).grades[-6::5] == ("XLIV", "XLIX")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "No matrix"),
        ("7", "two grades"),
        ("1 2 4\n4 5 6", "2 by 3"),
        ("1 2\n3 4 5\n6 7 8", "differ in length"),
        ("1 -2\n3 4", '"-2" is negative'),
        ("0.8 0.2\n0.1 0.9", '"0.8" is not a whole count'),
        ("1,000\t2\n3\t4", "thousands"),
        ("80% 20%\n10% 90%", "not shares"),
        ("1 2\n3 inf", '"inf" in the matrix'),
        ("1 x 3\n4 5 6\n7 8 9", '"x" in the matrix'),
        ("1 2\n3 " + "9" * 30, "too large"),
        ("0 0\n0 0", "zero"),
        (",A,B\nA,1,2\nC,3,4", '"C" has a row but no column'),
        ("A 1 2\na 3 4", "named twice"),
        ("A B Total\n1 2 3\n4 5 10\n5 7 12", "not the sums"),
        pytest.param(("1 " * 257 + "\n") * 257, "at most 256", id="large"),
    ],
)
def test_invalid_matrix_raises_table_error(text, message):
    with pytest.raises(TableError, match=message):
        parse_matrix(text)


def test_random_text_gives_square_matrix_or_table_error():
    rng = random.Random(0)
    tokens = [*'1230AB-.,;|"()[]\t', " ", "  ", "\n", "\n", "1 2", "3,4", "Total"]
    for _ in range(5000):
        with contextlib.suppress(TableError):
            matrix = parse_matrix("".join(rng.choices(tokens, k=rng.randrange(14))))
            assert matrix.counts.shape == (len(matrix.grades),) * 2


def test_metric_columns_have_expected_layout_and_values():
    columns = build_metric_columns(parse_matrix("(80,18,2), (20,60,10), (3,25,50)"))
    stream = io.BytesIO()
    write_csv(stream, columns)
    assert stream.getvalue().startswith(b"comparison,precision,recall,f,g,first_kind_error,second_kind_error,")
    rows = {
        name: {column: cells[index] for column, cells in columns.items()}
        for index, name in enumerate(columns["comparison"])
    }
    assert list(rows)[:10] == [
        *("I/II", "I/III", "II/III", "pairwise micro", "pairwise macro"),
        *("I/rest", "II/rest", "III/rest", "rest micro", "rest macro"),
    ]
    assert [rows["pairwise micro"][count] for count in ("tp", "fp", "fn")] == [220, 48, 30]
    assert rows["pairwise macro"]["f"] == pytest.approx(0.8507, abs=5e-5)
    assert rows["kappa"]["value"] == pytest.approx(0.5592, abs=5e-5)
    pair = rows["I/II"]
    assert (pair["precision"], pair["precision_n"]) == (0.8, 100)
    assert pair["precision_low"] == pytest.approx(0.7112, abs=5e-5)


def test_undefined_metric_columns_contain_nan():
    columns = build_metric_columns(score_columns("A A", "A A"))
    assert math.isnan(columns["value"][columns["comparison"].index("kappa")])
    assert len({len(cells) for cells in columns.values()}) == 1
