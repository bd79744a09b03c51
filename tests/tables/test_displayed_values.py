"""Workbook cells are read as the spreadsheet displays them."""

import random
from decimal import Decimal

import pytest
import xlsxwriter
import xlwt

from gradestudio.tables import ReadOptions, parse_table_text, read_table
from gradestudio.tables.number_formats import parse_number_format
from gradestudio.tables.questions import AmbiguousTableError
from tests.tables.test_reading import get_cells
from tests.tables.test_workbook import write_ods

HEADER = ["id", "red (%)", "old", "grade"]
CODES = ["000", "0%", "General", "0.00"]
ROWS = [[1, 0.65, 5, 1.1], [2, 0.07, 6, 1.2], [30, 0.3125, 7, 1.1]]
DISPLAYED_CSV = "id,red (%),old,grade\n001,65%,5,1.10\n002,7%,6,1.20\n030,31.25%,7,1.10\n"


def write_formatted_xlsx(path):
    with xlsxwriter.Workbook(path) as workbook:
        workbook.add_worksheet("Cover")
        sheet = workbook.add_worksheet("Data")
        sheet.write_row("B2", HEADER)
        for column, code in enumerate(CODES):
            sheet.write_column(2, column + 1, [row[column] for row in ROWS], workbook.add_format({"num_format": code}))
        sheet.set_row(3, options={"hidden": True})
        sheet.set_column("D:D", options={"hidden": True})


def write_formatted_xls(path):
    workbook = xlwt.Workbook()
    sheet = workbook.add_sheet("Data")
    for column, (name, code) in enumerate(zip(HEADER, CODES, strict=True)):
        sheet.write(1, column + 1, name)
        for row, values in enumerate(ROWS, 2):
            sheet.write(row, column + 1, values[column], xlwt.easyxf(num_format_str=code))
    sheet.row(3).hidden = sheet.col(3).hidden = True
    workbook.save(path)


def format_ods_cell(text, value=None, value_type="float", attributes=""):
    typed = (
        'office:value-type="string"' if value is None else f'office:value-type="{value_type}" office:value="{value}"'
    )
    return f"<table:table-cell {typed} {attributes}><text:p>{text}</text:p></table:table-cell>"


def format_ods_row(cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def write_formatted_ods(path):
    hidden, blank = 'table:visibility="collapse"', "<table:table-cell/>"
    parts = [f'<table:table-column table:number-columns-repeated="3"/><table:table-column {hidden}/>']
    parts += [format_ods_row([blank]), format_ods_row([blank, *map(format_ods_cell, HEADER)])]
    for index, (values, line) in enumerate(zip(ROWS, DISPLAYED_CSV.splitlines()[1:], strict=True)):
        cells = map(format_ods_cell, line.split(","), values, ["float", "percentage", "float", "float"], strict=True)
        parts.append(format_ods_row([blank, *cells], hidden if index == 1 else ""))
    write_ods(path, "".join(parts) + format_ods_row([blank], f'{hidden} table:number-rows-repeated="1000000"'))


def read_xlsx_rows(tmp_path, rows, merged_ranges=(), **options):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        for cell_range in merged_ranges:
            sheet.merge_range(cell_range, "")
        for index, row in enumerate(rows):
            sheet.write_row(index, 0, row)
    return read_table(tmp_path / "a.xlsx", ReadOptions(**options))


@pytest.mark.parametrize("write_workbook", [write_formatted_xlsx, write_formatted_xls, write_formatted_ods])
def test_formats_apply_and_hidden_cells_are_named(tmp_path, write_workbook):
    write_workbook(tmp_path / "workbook")
    table = read_table(tmp_path / "workbook")
    assert get_cells(table) == get_cells(parse_table_text(DISPLAYED_CSV))
    assert table.get_column("red").to_numbers().tolist() == [65, 7, 31.25]
    assert table.notices[-2:] == (
        "Read 1 row that is hidden in the sheet (row 4).",
        'Read 1 column that is hidden in the sheet: "old".',
    )


@pytest.mark.parametrize(
    ("code", "value", "expected"),
    [
        ("0.0%;[Red]-0.0%", -0.291, "-29.1%"),
        ('0"%"', 65, "65 %"),
        (r"0\%", 65, "65 %"),
        ('"S"000', 7, "S007"),
        ("000-00", 1234, "012-34"),
        ("00", 1200, "1200"),
        ("000", 1.5, "1.5"),
        ('#,##0.0 "kg"', 1234.56, "1234.56 kg"),
        ("[$-409]0.00_)", 2, "2.00"),
        ("0.00", 1e-7, "0.0000001"),
    ],
)
def test_number_format_is_applied_without_rounding(code, value, expected):
    assert parse_number_format(code).format_number(value) == expected


@pytest.mark.parametrize("code", ["General", "0", "#,##0", "0.00E+00", "# ?/?", "mm:ss.00", "@", '0 "apples"', ""])
def test_other_formats_have_no_effect(code):
    assert parse_number_format(code) is None


def test_percentages_equal_their_decimal_text():
    rng = random.Random(0)
    for percentage in (Decimal(rng.randrange(-(10**6), 10**6)).scaleb(-rng.randrange(5)) for _ in range(500)):
        assert Decimal(parse_number_format("0%").format_number(float(percentage / 100))[:-1]) == percentage


def test_ods_errors_and_merged_cells(tmp_path):
    lot_cell = format_ods_cell("north", attributes='table:number-rows-spanned="2"')
    rows = [
        map(format_ods_cell, ["lot", "ratio"]),
        [lot_cell, format_ods_cell("1.5", 1.5)],
        ["<table:covered-table-cell/>", format_ods_cell("#DIV/0!", 0)],
    ]
    table = read_table(write_ods(tmp_path / "a.ods", "".join(map(format_ods_row, rows))))
    assert get_cells(table) == {"lot": ["north", "north"], "ratio": ["1.5", None]}


def test_dot_in_a_text_cell_may_group_thousands(tmp_path):
    table = read_xlsx_rows(tmp_path, [["mass", "size"], ["1.615,9", 1.234], ["1.360", 2.345]])
    assert [column.to_numbers().tolist() for column in table.columns] == [[1615.9, 1360], [1.234, 2.345]]
    mixed_rows = [["id", "mass"], ["a", 1.234], ["b", "1.360"], ["c", "2,5"]]
    with pytest.raises(AmbiguousTableError, match=r'"1\.360" is ambiguous'):
        read_xlsx_rows(tmp_path, mixed_rows).columns[1].to_numbers()
    assert read_xlsx_rows(tmp_path, mixed_rows, decimal=",").columns[1].to_numbers().tolist() == [1.234, 1360, 2.5]


def test_merged_header_cells_prefix_their_columns(tmp_path):
    header = [["id", "Length", None, "Width", None, "grade"], [None, "min", "max", "min", "mean"]]
    rows = [*header, ["a", 1, 2, 3, 4, "A"], ["b", 2, 3, 4, 5, "B"]]
    table = read_xlsx_rows(tmp_path, rows, ["A1:A2", "B1:C1", "D1:E1", "F1:F2"])
    assert list(get_cells(table)) == ["id", "Length min", "Length max", "Width min", "Width mean", "grade"]
    assert table.row_count == 2
