"""Layered headers, short rows, transposed tables and legacy encodings."""

import pytest

from gradestudio.tables import ReadOptions, parse_table_text, read_table
from gradestudio.tables.questions import AmbiguousTableError
from tests.tables.test_reading import get_cells

BODY = "a,1,2,3,4,A\nb,2,3,4,5,B\nc,3,4,5,7,A\n"


@pytest.mark.parametrize(
    "header",
    [
        "id,Length,,Width,,grade\n,min,max,min,max,\n",
        ",Length,,Width,,\nid,min,max,min,max,grade\n",
        "id,Length,Length,Width,Width,grade\n,min,max,min,max,\n",
        "id,Length,Length,Width,Width,grade\nid,min,max,min,max,grade\n",
        "Pears,,,,,\nid,Length,,Width,,grade\n,min,max,min,max,\n",
    ],
)
def test_two_header_rows_are_joined(header):
    table = parse_table_text(header + BODY)
    assert list(get_cells(table)) == ["id", "Length min", "Length max", "Width min", "Width max", "grade"]
    assert get_cells(table)["id"] == ["a", "b", "c"]
    assert get_cells(parse_table_text(header + BODY, table.options)) == get_cells(table)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("id,Ann,,Bo,\n,1,2,1,2\na,3,4,4,4\nb,2,2,3,2\n", ["id", "Ann 1", "Ann 2", "Bo 1", "Bo 2"]),
        ("id,Ann,,Bo,\n,am,pm,am,pm\na,I,I,II,I\nb,I,II,I,I\n", ["id", "Ann am", "Ann pm", "Bo am", "Bo pm"]),
        (
            ",Wet,,,Dry,,\n,L,,W,L,,W\nid,min,max,min,min,max,min\na,1,2,3,4,5,7\nb,2,3,4,5,6,9\n",
            ["id", "Wet L min", "Wet L max", "Wet W min", "Dry L min", "Dry L max", "Dry W min"],
        ),
        ("id,<2 mm,>2 mm\na,1,2\nb,3,5\n", ["id", "<2 mm", ">2 mm"]),
    ],
)
def test_header_names(text, expected):
    table = parse_table_text(text)
    assert (list(get_cells(table)), get_cells(table)["id"]) == (expected, ["a", "b"])


@pytest.mark.parametrize("metadata_row", ["", ",".join(['"{""ImportId"":""q""}"'] * 3) + "\n"])
def test_survey_descriptions_are_not_samples(metadata_row):
    descriptions = "Time taken,Grade of the first pear,Grade of the second pear\n"
    table = parse_table_text("Seconds,Q1,Q2\n" + descriptions + metadata_row + "60,good,poor\n67,poor,good\n" * 3)
    assert table.get_column("Seconds").to_numbers().tolist() == [60, 67] * 3


def test_rows_may_omit_columns_that_are_often_empty():
    table = parse_table_text("id,mass,grade,comment,extra\na,1,A\nb,2,B,bruised\nc,3,A\n")
    assert list(get_cells(table).values()) == [[*"abc"], [*"123"], [*"ABA"], [None, "bruised", None], [None] * 3]


def test_short_row_that_omits_a_filled_column_is_ambiguous():
    text = "id,mass,size\na,1,2\nb,2\nc,3,4\n"
    with pytest.raises(AmbiguousTableError, match="row 3: the number of cells is 2, not 3"):
        parse_table_text(text)
    assert get_cells(parse_table_text(text, ReadOptions(short_rows="pad")))["size"] == ["2", None, "4"]


def test_experts_in_rows_are_transposed():
    text = "rater,s1,s2,s3\nAnn,good,poor,fair\nBo,good,,poor\n"
    expected = {"id": ["s1", "s2", "s3"], "Ann": ["good", "poor", "fair"], "Bo": ["good", None, "poor"]}
    assert get_cells(parse_table_text(text)) == expected
    assert get_cells(parse_table_text(text.replace("rater", "who"), ReadOptions(transpose=True))) == expected
    assert parse_table_text(text, ReadOptions(transpose=False)).row_count == 2
    assert parse_table_text(text.replace("s1,s2,s3", "aroma,body,taste")).row_count == 2


@pytest.mark.parametrize("separator", [";", ",", "\t"])
def test_three_decimals_beside_hundreds_are_ambiguous(separator):
    text = "id;mass\na;1.234\nb;987\n".replace(";", separator)
    with pytest.raises(AmbiguousTableError, match=r'"1\.234" is ambiguous'):
        parse_table_text(text).columns[1].to_numbers()
    assert parse_table_text(text, ReadOptions(decimal=",")).columns[1].to_numbers().tolist() == [1234, 987]


@pytest.mark.parametrize(
    ("cells", "kind"),
    [
        ("NA NA -", "empty"),
        ("#N/A #REF!", "empty"),
        ("None None", "text"),
        ("<5 5-10 >10", "text"),
        ("<1 <1", "number"),
        ("缺失 / н.д.", "empty"),
    ],
)
def test_kind_of_a_column_without_plain_numbers(cells, kind):
    rows = "".join(f"s{index},{index},{cell}\n" for index, cell in enumerate(cells.split()))
    assert parse_table_text("id,mass,x\n" + rows).columns[2].kind == kind


@pytest.mark.parametrize("row_count", [100, 20_000])
def test_numbers_among_frequent_status_words_are_not_a_category(row_count):
    rows = "".join(f"s{index},{index},{'ERR' if index % 6 else index / 8}\n" for index in range(row_count))
    column = parse_table_text("id,mass,x\n" + rows).columns[2]
    assert column.kind == "number" and '"ERR" is not a number' in column.list_number_errors()[0]


@pytest.mark.parametrize(("encoding", "words"), [("cp866", ["высший", "первый"]), ("gbk", ["优", "良", "差"])])
def test_legacy_encoding_is_named_with_the_decoded_text(tmp_path, encoding, words):
    path = tmp_path / "a.csv"
    path.write_text("id,grade\n" + "".join(f"1,{word}\n" for word in words), encoding)
    table = read_table(path)
    assert table.options.encoding.upper() in table.notices[0]
    assert get_cells(table)["grade"][0] in table.notices[0]
    assert ", ".join(words) in read_table(path, ReadOptions(encoding=encoding)).notices[0]
