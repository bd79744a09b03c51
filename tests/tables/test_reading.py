import csv
import io
import random
import re

import numpy as np
import pytest

from gradestudio.core.errors import TableError
from gradestudio.core.tasks import TaskCancelledError, TaskContext
from gradestudio.tables import NO_HEADER, ReadOptions, delimited, limits, parse_table_text, read_table

CLEAN_CSV = "id,mass,size,grade\n007,1.5,10,Class I\n008,-2.25,20,Class II\n009,3,60,Class I\n"
HEADER, *ROWS = CLEAN_CSV.splitlines(keepends=True)
BODY = "".join(ROWS)


def get_cells(table):
    return {column.name: column.get_texts().to_pylist() for column in table.columns}


@pytest.fixture
def read_data(tmp_path):
    def write_and_read(data, name="table.csv", **options):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_table(tmp_path / name, ReadOptions(**options))

    return write_and_read


EQUIVALENT_FILES = {
    "crlf": CLEAN_CSV.replace("\n", "\r\n"),
    "cr": CLEAN_CSV.replace("\n", "\r"),
    "doubled cr": CLEAN_CSV.replace("\n", "\r\r\n"),
    "no last newline": CLEAN_CSV.strip(),
    "end-of-file mark": CLEAN_CSV + "\x1a",
    "bom": "\ufeff" + CLEAN_CSV,
    "utf-16": CLEAN_CSV.encode("utf-16"),
    "utf-16 without bom": CLEAN_CSV.encode("utf-16-le"),
    "tabs": CLEAN_CSV.replace(",", "\t"),
    "bars": CLEAN_CSV.replace(",", "|"),
    "aligned": re.sub(r"(Class \w+)", r'"\1"', CLEAN_CSV).replace(",", "   "),
    "decimal commas": CLEAN_CSV.replace(",", ";").replace(".", ","),
    "spaces after commas": CLEAN_CSV.replace(",", ", "),
    "all quoted": re.sub(r"([^,\n]+)", r'"\1"', CLEAN_CSV),
    "quoted after spaces": re.sub(r",([^,\n]+)", r', "\1"', CLEAN_CSV),
    "protected ids": re.sub(r"(00\d)", r'="\1"', CLEAN_CSV),
    "trailing separators": CLEAN_CSV.replace("\n", ",,\n"),
    "trailing separator in rows": HEADER + BODY.replace("\n", ",\n"),
    "trailing separator in header": HEADER.replace("\n", ",\n") + BODY,
    "blank first column": re.sub(r"(?m)^(?=.)", ",", CLEAN_CSV),
    "separator hint": "sep=,\n" + CLEAN_CSV,
    "titles": "Apples of line 2\nDate: 1 May, morning\n\n" + CLEAN_CSV,
    "padded titles": "Apples,,,\nLot,12,,\n,,,\n" + CLEAN_CSV,
    "full preamble": "Operator:,Li,Lot:,12\n" + CLEAN_CSV,
    "comments": "# made by a scale\n" * 12 + HEADER + ROWS[0] + "# paused\n" + ROWS[1] + ROWS[2],
    "group header": ",measured,,judged\n" + CLEAN_CSV,
    "blank rows": CLEAN_CSV.replace("\n", "\n\n") + ",,,\n \n",
    "total": CLEAN_CSV + "Total,2.25,90,\n",
    "statistics": CLEAN_CSV + "\nMean,0.75,30,\nSD,2.7,26,\nИтого:,2.25,90,\n",
    "subtotal": HEADER + ROWS[0] + "Subtotal,1.5,10,\n" + ROWS[1] + ROWS[2],
    "footnote": CLEAN_CSV + "Source: the lab,,,\n",
    "row count": CLEAN_CSV + "(3 rows)\n",
    "header again": HEADER + ROWS[0] + HEADER + ROWS[1] + ROWS[2],
    "nul padding": "Device: X100" + "\0" * 40 + "\r\n" + CLEAN_CSV.replace("007", "007\0\0") + "\0" * 9,
    "markdown fence": f"```csv\n{CLEAN_CSV}```\n",
    "colour codes": CLEAN_CSV.replace("008", "\x1b[32m008\x1b[0m"),
    "description row": HEADER + "Sample code,Mass on arrival,Largest diameter,Final grade\n" + BODY,
    "stray question mark": "?" + CLEAN_CSV,
}


@pytest.mark.parametrize("variant", EQUIVALENT_FILES)
def test_equivalent_files_give_the_same_table(read_data, variant):
    table = read_data(EQUIVALENT_FILES[variant])
    assert [column.name for column in table.columns] == ["id", "mass", "size", "grade"]
    assert get_cells(table)["id"] == ["007", "008", "009"]
    assert table.get_column("mass").to_numbers().tolist() == [1.5, -2.25, 3]
    assert table.compute_fingerprint() == parse_table_text(CLEAN_CSV).compute_fingerprint()
    assert get_cells(read_data(EQUIVALENT_FILES[variant], **vars(table.options))) == get_cells(table)


@pytest.mark.parametrize(
    ("old", "new"), [("007", "7"), ("1.5", "1.6"), ("II", "III"), ("mass", "weight"), (",10", ",")]
)
def test_fingerprint_follows_the_content(old, new):
    assert (
        parse_table_text(CLEAN_CSV.replace(old, new)).compute_fingerprint()
        != parse_table_text(CLEAN_CSV).compute_fingerprint()
    )


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "номер;масса;сорт\n1;28,7;высший\n2;30,1;первый\n"),
        ("cp1251", "id;mass;grade\n1;28,7;good\n2;30,1;брак\n"),
        ("cp1252", "numéro;masse;qualité\n1;28,7;supérieure\n2;30,1;écartée\n"),
        ("cp1250", "próbka;ciężar;jakość\n1;28,7;średnia\n2;30,1;zła\n"),
        ("cp866", "номер;масса;сорт\n1;28,7;высший\n2;30,1;первый\n"),
        ("cp932", "id;mass;grade\n1;28,7;りんご\n2;30,1;みかん\n"),
        pytest.param("cp1251", "номер;масса;сорт\n" + "1;2,5;3\n" * 1000, id="header only"),
        ("gbk", "编号;重量;等级\n1;28,7;一级\n2;30,1;二级\n"),
        pytest.param("cp1251", "id;grade\n" + "1;good\n" * 100_000 + "2;брак\n", id="late"),
        pytest.param("utf-8", "id;grade\n" + "1;good\n" * 100_000 + "2;écarté\n", id="late"),
    ],
)
def test_encodings(read_data, encoding, text):
    assert get_cells(read_data(text.encode(encoding))) == get_cells(parse_table_text(text))


def test_line_numbers_are_preserved_and_skipped_rows_reported():
    table = parse_table_text("Apples\n\n" + HEADER + ROWS[0] + "\n" + ROWS[1] + "Total,-0.75,30,\n")
    assert [table.get_line_number(row) for row in range(table.row_count)] == [4, 6]
    assert table.options.header_row == 3
    assert table.notices == (
        'Left out 1 row above the table (row 1): "Apples".',
        "Left out 1 blank row (row 5).",
        'Left out 1 summary, note or repeated header (row 7): "Total -0.75 30".',
    )


@pytest.mark.parametrize(
    "text",
    [
        "grade,mass\nGood,1\nPoor,2\nAverage,9\n",
        "expert,sample,grade\nLi,a,I\nAda,a,II\nMax,a,I\n",
        "expert,score\nLi,1\nAda,2\nMax,2\n",
        "criterion,sample,score\naroma,a,1\ntaste,a,2\nTotal,a,3\n",
        "id,mass,size\na,1,2\nb,3,4\nc,,\n",
        "id,mass,size\n#1,1,2\n#2,,\n#3,3,4\n",
        "id,mass,grade\na,1,I\nb,2,II\n,3,I\n",
        "id,mass\na,oops\nb,2\nc,3\n",
        "id,mass\na,\nb,NA\nc,3\n",
        "id,Li,Ada,note\na,I,,\nb,,II,\nc,I,I,bruised\n",
        "size,mass\nM,\nL,2\nS,3\n",
        "id,mass\nS1,1\nS2,3\n\nS3,\n",
    ],
)
def test_samples_are_not_misclassified_as_titles_units_or_totals(text):
    table = parse_table_text(text)
    assert (table.options.header_row, table.row_count) == (1, 3)


@pytest.mark.parametrize(
    ("text", "header_row"),
    [
        ("80\t18\t2\n20\t60\t10\n3\t25\t50", NO_HEADER),
        ("80 18 2\n20 60 10\n3 25 50", NO_HEADER),
        ("80,18\n20,60", NO_HEADER),
        ("I,80,18\nII,20,60\n", NO_HEADER),
        ("5.1,3.5,a\n4.9,3.0,b\n4.7,3.2,b\n", NO_HEADER),
        ("1,2,3\n4,5,6\n7,8,9\n", NO_HEADER),
        ("Matrix\n80,18,2\n20,60,10\n3,25,50", NO_HEADER),
        ("\tI\tII\nI\t80\t18\nII\t20\t60\n", 1),
        (",1,2\n1,80,18\n2,20,60\n", 1),
        (",mass\na,1\nb,2\n", 1),
        ("kind,900,902,904\nx,.1,.5,.2\ny,.3,.1,.4\n", 1),
        ("Spectra\nkind,900,902,904\nx,.1,.5,.2\ny,.3,.1,.4\n", 2),
        ("sample,1,2\na,3,4\nb,4,4\n", 1),
        ("apple,1,2\na,3,4\nb,4,4\n", 1),
        ("apple,1,2,3\na,good,poor,good\nb,poor,poor,good\n", 1),
        ("Votes\nid,grade\na,good\nb,poor\n", 2),
        ("Votes,May\n\nid,mass\na,1\nb,2\n", 3),
        ("Lot,12\n\nid,mass\na,1\nb,2\n", 3),
        ("Panel,May,\nid,expert,grade\na,Li,good\nb,Li,poor\n", 2),
        ("mass\n1.5\n2.5\n", 1),
    ],
)
def test_header_is_detected(text, header_row):
    assert parse_table_text(text).options.header_row == header_row


def test_options_override_detection(read_data):
    text = CLEAN_CSV + "Total,2.25,90,\n"
    assert read_data(CLEAN_CSV, header_row=NO_HEADER).row_count == 4
    assert list(get_cells(read_data(text, header_row=2))) == ["007", "1.5", "10", "Class I"]
    assert get_cells(read_data(text, cell_range="b1:$C$3")) == {"mass": ["1.5", "-2.25"], "size": ["10", "20"]}
    assert get_cells(read_data(text, cell_range="A:B"))["id"][-1] == "Total"
    assert get_cells(read_data(text, cell_range="A3:A4", header_row=1)) == {"id": ["008", "009"]}
    assert read_data("mass\n1,5\n2,5\n", separator=";").get_column("mass").to_numbers().tolist() == [1.5, 2.5]
    assert get_cells(read_data("id,é\n1,2\n".encode("cp850"), encoding="cp850")) == {"id": ["1"], "é": ["2"]}


def test_row_of_column_means_is_excluded():
    assert parse_table_text("id,mass\na,1\nb,3\nAverage,2\n").row_count == 2


def test_header_one_cell_short():
    table = parse_table_text("field;humus\n1;A;1,48\n2;A;1,66\n")
    assert get_cells(table) == {"Column 1": ["1", "2"], "field": ["A", "A"], "humus": ["1,48", "1,66"]}


def test_repeated_names():
    table = parse_table_text("x,x,x (2),,x\n1,2,3,4,5\n")
    assert list(get_cells(table)) == ["x", "x (3)", "x (2)", "Column 4", "x (4)"]
    assert len(table.notices) == 3


def test_row_of_units():
    table = parse_table_text("id,mass,size\n-,g,[mm]\na,1,2\nb,3,4\n")
    assert [(c.name, c.unit) for c in table.columns] == [("id", ""), ("mass", "g"), ("size", "mm")]
    assert table.row_count == 2


def test_finding_columns():
    table = parse_table_text("Sample ID,mass (g),size [mm],size [in],l,L\na,1,2,3,4,5\n")
    for requested_name, expected_name in [("sample_id", "Sample ID"), ("MASS", "mass (g)"), ("L", "L")]:
        assert table.get_column(requested_name).name == expected_name
    assert table.find_column("size (mm)").name == "size [mm]"
    assert table.find_column("mass (kg)") is None
    with pytest.raises(TableError, match=r'"size" may mean any of "size \[mm\]", "size \[in\]"'):
        table.get_column("size")
    with pytest.raises(TableError, match=r'no column "grade". Its columns are "Sample ID", "mass'):
        table.get_column("grade")


@pytest.mark.parametrize(
    ("data", "options", "message"),
    [
        ("", {}, "is empty"),
        ("\ufeff \n\n", {}, "is empty"),
        (",,\n,,\n", {}, "is empty"),
        (HEADER, {}, "a header but no rows"),
        (HEADER.strip(), {}, "a header but no rows"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" * 9, {}, "not a CSV"),
        ("<html><table><tr><td>1,2</td></tr>", {}, "not a CSV"),
        ('[{"id": 1, "mass": 2}]', {}, "not a CSV"),
        (b"PK\x03\x04 and no more", {}, "damaged"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), {}, "damaged"),
        (CLEAN_CSV + "010,4", {}, "row 5: the number of cells is 2, not 4"),
        (CLEAN_CSV + "010", {}, "row 5: the number of cells is 1, not 4"),
        (HEADER + "1,2,5,3,I\n" + BODY, {}, "row 2: the number of cells is 5, not 4"),
        ("mass\n1,5\n2,5\n", {}, "row 2: the number of cells is 2, not 1"),
        ("grade\nClass I\nClass II\n", {}, "row 2: the number of cells is 2, not 1"),
        (CLEAN_CSV.replace("Class II", '"Class II'), {}, "row 3: a quotation mark is not closed"),
        (CLEAN_CSV.replace("008", '"008'), {}, "row 3: a quotation mark is not closed"),
        (CLEAN_CSV + '010,4,5,"Cla', {}, "row 5: a quotation mark is not closed"),
        ("é,b\n1,2".encode("cp1252"), {"encoding": "utf-8"}, "not utf-8 throughout"),
        (CLEAN_CSV, {"encoding": "rot13"}, "no encoding"),
        (CLEAN_CSV, {"separator": "ab"}, "one character"),
        (CLEAN_CSV, {"decimal": ";"}, "a point or a comma"),
        (CLEAN_CSV, {"header_row": 9}, "no header in row 9"),
        (CLEAN_CSV, {"cell_range": "all"}, "not a range"),
        (CLEAN_CSV, {"cell_range": "X1:Z9"}, "nothing in the cells"),
        pytest.param("a," * 20_000 + "a\n" + "1," * 20_000 + "1", {}, "20,000 columns", id="wide"),
    ],
)
def test_invalid_input_raises_descriptive_error(read_data, data, options, message):
    with pytest.raises(TableError, match=message):
        read_data(data, **options)


def test_missing_file_and_directory_are_rejected(tmp_path):
    with pytest.raises(TableError, match="does not exist"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(TableError, match="is a folder"):
        read_table(tmp_path)


@pytest.mark.parametrize(
    ("limit", "size", "message"),
    [("MAX_ROWS", 3, "2 rows"), ("MAX_CELLS", 12, "11 cells"), ("MAX_BYTES", len(CLEAN_CSV), "GB")],
)
def test_limits(read_data, monkeypatch, limit, size, message):
    monkeypatch.setattr(limits, limit, size)
    assert read_data(CLEAN_CSV).row_count == 3
    monkeypatch.setattr(limits, limit, size - 1)
    with pytest.raises(TableError, match=message):
        read_data(CLEAN_CSV)


def test_progress_and_cancelling():
    fractions = []
    parse_table_text(CLEAN_CSV, context=TaskContext(on_progress=lambda fraction, text: fractions.append(fraction)))
    assert fractions == sorted(fractions)
    assert fractions[-1] == pytest.approx(1)
    with pytest.raises(TaskCancelledError):
        parse_table_text(CLEAN_CSV, context=TaskContext(is_cancelled=lambda: True))


@pytest.mark.parametrize("seed", range(20))
def test_block_parsing_matches_csv_module(monkeypatch, seed):
    monkeypatch.setattr(delimited, "_BLOCK_BYTES", 128)
    rng = random.Random(seed)
    letters = 'ab,;" é' + "\n" * (seed % 2)
    rows = [[f"s{i}", "<" + "".join(rng.choices(letters, k=6)) + ">", str(i)] for i in range(90)]
    text, lines, line = io.StringIO(), [], 1
    writer = csv.writer(text, delimiter=rng.choice(",;\t"))
    writer.writerow(["id", "note", "mass"])
    for row in rows:
        blank_count = rng.choice([0, 0, 0, 1])
        writer.writerows([[]] * blank_count + [row + [""] * rng.choice([0, 0, 0, 0, 2])])
        lines.append(line := line + blank_count + 1)
    table = parse_table_text(text.getvalue())
    assert list(map(list, zip(*get_cells(table).values(), strict=True))) == rows
    assert [table.get_line_number(row) for row in range(90)] == lines


def test_corrupted_text_is_read_or_raises_table_error(read_data):
    rng = random.Random(0)
    outcomes = set()
    for _ in range(150):
        data = bytearray(rng.choice([CLEAN_CSV, EQUIVALENT_FILES["statistics"], "1\n", "a b\n1 2"]).encode())
        for _ in range(rng.randint(1, 8)):
            offset = rng.randrange(len(data) + 1)
            data[offset : offset + rng.choice([0, 1, 9])] = rng.choices(b',;"\n\r\t 1.e-%\xe9', k=2)
        try:
            table = read_data(bytes(data))
            assert all(len(c.to_labels().codes) == table.row_count for c in table.columns)
            outcomes.add(len(table.compute_fingerprint()))
        except TableError as error:
            assert "\n" not in str(error)
            outcomes.add("refused")
    assert outcomes == {64, "refused"}


def test_arff(read_data):
    text = (
        "% apples\n@RELATION a\n@attribute 'mass, g' numeric\n@attribute grade {a,'b, c'}\n@data\n"
        "1.250, 'b, c'\n% a pause\n?,\"it\\'s\" % odd\n"
    )
    table = read_data(text, "a.arff")
    assert get_cells(table) == {"mass, g": ["1.250", None], "grade": ["b, c", "it's"]}
    np.testing.assert_equal(table.get_column("mass").to_numbers(), [1.25, np.nan])
    assert table.get_line_number(1) == 8
    for extra_row, message in [("1,a,b", "row 9: the number of values is 3"), ("{0 1}", "sparse")]:
        with pytest.raises(TableError, match=message):
            read_data(text + extra_row, "a.arff")


def test_a_blank_corner_over_row_numbers_still_makes_a_header():
    table = parse_table_text(",actual,predicted\n0,A,B\n1,B,B\n2,A,A\n")
    assert [column.name for column in table.columns[1:]] == ["actual", "predicted"]
    assert table.row_count == 3


def test_a_first_row_that_lacks_only_its_number_is_data():
    assert parse_table_text(",A,B\n1.5,B,B\n2.5,A,A\n3.1,A,B\n").row_count == 4
