import csv
import io

import numpy as np
import openpyxl
import pyarrow as pa
import pytest

from gradestudio.core.errors import TableError, UserError
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.tables import format_clipboard_text, parse_table_text, read_table, write_csv, write_table
from gradestudio.tables.writing import format_csv_row

TEXTS = [
    *["007", "=1+1", "+A1", "-x", "@SUM(A1)", "'=1", '="007"', "-", "-5", "it's", "{=A1}"],
    *['a "b", c', "a;b", "a\nb", "Сорт 一级", "<r>x</r>", "_x0041_", "https://example.org", None],
]


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_export_imports_back_unchanged(tmp_path, suffix):
    values = np.random.default_rng(0).normal(size=len(TEXTS)) * 10.0 ** np.arange(-9, 10)
    values[:4] = np.nan, 0.1 + 0.2, 1.234, 1e300
    path = tmp_path / f"out{suffix}"
    write_table(path, {"=text": TEXTS, "value": values, "count": pa.array(range(len(TEXTS)))})
    table = read_table(path)
    assert table.get_column("=text").get_texts().to_pylist() == TEXTS
    np.testing.assert_array_equal(table.get_column("value").to_numbers(), values)
    assert table.get_column("count").to_numbers().tolist() == list(range(len(TEXTS)))
    assert table.notices == ()


def test_no_text_becomes_a_formula(tmp_path):
    write_table(tmp_path / "a.xlsx", {"=text": TEXTS[:-1]})
    sheet = openpyxl.load_workbook(tmp_path / "a.xlsx").active
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
    write_table(tmp_path / "a.csv", {"=text": TEXTS})
    text = (tmp_path / "a.csv").read_text(encoding="utf-8")
    assert text.startswith("\ufeff'=text\n")
    cells = [row[0] for row in csv.reader(io.StringIO(text))]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@"))] == ["-", "-5"]


def test_write_csv_escapes_formulas():
    stream = io.BytesIO()
    columns = {
        "id": np.array(["=1", 'a,"b"', "é;"]),
        "p": np.array([0.5, np.nan, 2]),
        "tie": np.array([True, False, True]),
        "mixed": [1, "x", None],
        "grade": pa.array(["I", None, "I"]).dictionary_encode(),
        "none": [None] * 3,
    }
    write_csv(stream, columns)
    assert stream.getvalue().decode() == (
        'id,p,tie,mixed,grade,none\n\'=1,0.5,true,1,I,\n"a,""b""",,false,x,,\n"é;",2,true,,I,\n'
    )


def test_file_stream_and_row_output_are_identical(tmp_path):
    rng = np.random.default_rng(0)
    texts = ["".join(rng.choice(list("=+-@'1.e% ,;\t\n\r\"aé"), rng.integers(5))) for _ in range(3000)]
    columns, stream = {"=name": texts, "number": np.full(len(texts), -1.5)}, io.BytesIO()
    write_csv(stream, columns)
    write_table(tmp_path / "a.csv", columns)
    lines = [format_csv_row(columns), *(format_csv_row([text, -1.5]) for text in texts)]
    assert stream.getvalue() == (tmp_path / "a.csv").read_bytes()[3:] == b"".join(lines)
    assert format_csv_row(["=4+4", "-5", -1e-9, None, True]) == b"'=4+4,-5,-1e-09,,true\n"


def test_no_rows():
    stream = io.BytesIO()
    write_csv(stream, {"id": [], "p": np.empty(0)})
    assert stream.getvalue() == b"id,p\n"


def test_clipboard():
    text = format_clipboard_text([["id", "p", "note"], ["=A1", -1.5, "a\tb"], ["b", np.nan, None]])
    assert text == 'id\tp\tnote\n\'=A1\t-1.5\t"a\tb"\nb\t\t\n'
    assert parse_table_text(text).get_column("id").get_texts().to_pylist() == ["=A1", "b"]


@pytest.mark.parametrize("columns", [{"x": np.zeros(2**20)}, {"x": ["a" * 32_768]}])
def test_table_exceeding_excel_limits_is_rejected(tmp_path, columns):
    with pytest.raises(TableError, match=r"Save this table as .csv"):
        write_table(tmp_path / "a.xlsx", columns)
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("suffix", [".csv", ".xlsx"])
def test_a_failed_export_leaves_the_old_file(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    path.write_text("old")
    with pytest.raises(TaskCancelledError):
        write_table(path, {"x": [1]}, TaskContext(is_cancelled=lambda: True))
    with pytest.raises(UserError, match="Cannot write"):
        write_table(tmp_path / "absent" / path.name, {"x": [1]})
    with pytest.raises(TableError, match="name it"):
        write_table(tmp_path / "a.doc", {"x": [1]})
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
