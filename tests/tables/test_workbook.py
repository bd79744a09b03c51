import datetime
import pickle
import zipfile

import pytest
import xlsxwriter

from gradestudio.core.errors import TableError
from gradestudio.core.tasks import TaskContext
from gradestudio.tables import ReadOptions, limits, parse_table_text, read_table


def test_sheet_with_a_cover_a_title_and_typed_cells(tmp_path):
    path = tmp_path / "misnamed.csv"
    with xlsxwriter.Workbook(path) as workbook:
        workbook.add_worksheet("Cover").write_column("A1", ["Apples", "May"])
        sheet = workbook.add_worksheet("Data")
        sheet.write("B2", "Apples")
        sheet.write_row("B4", ["id", "mass", "lot", "day", "size"])
        sheet.write_row("B5", ["007", 1.234, None, None, 1])
        sheet.write_row("B6", [7.0, "2,5"])
        sheet.merge_range("D5:D6", "north")
        sheet.write("E5", datetime.date(2024, 3, 1), workbook.add_format({"num_format": "d/m/yy"}))
        sheet.write_formula("F6", "=1/0", None, "#DIV/0!")

    class PicklingExecutor:
        def run_task(self, task, context):
            return pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(task))(context)))

    table = read_table(path, context=TaskContext(executor=PicklingExecutor()))
    assert (table.sheets, table.options.sheet) == (("Cover", "Data"), "Data")
    assert table.get_column("id").get_texts().to_pylist() == ["007", "7"]
    assert table.get_column("mass").to_numbers().tolist() == [1.234, 2.5]
    assert table.get_column("lot").get_texts().to_pylist() == ["north", "north"]
    assert table.get_column("day").get_texts().to_pylist() == ["2024-03-01", None]
    assert table.get_column("size").get_texts().to_pylist() == ["1", None]
    assert 'Took 1 error in column "size" as missing (row 6): "#DIV/0!".' in table.notices
    assert read_table(path, ReadOptions(cell_range="C4:C5")).get_column("mass").to_numbers() == [1.234]
    assert read_table(path, ReadOptions(sheet="cover")).columns[0].name == "Apples"
    with pytest.raises(TableError, match=r'no sheet "Votes". Its sheets are "Cover", "Data"'):
        read_table(path, ReadOptions(sheet="Votes"))


def write_ods(path, rows):
    namespace = "urn:oasis:names:tc:opendocument:xmlns"
    namespaces = " ".join(f'xmlns:{name}="{namespace}:{name}:1.0"' for name in ["office", "table", "text"])
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {namespaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="S">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return path


def test_ods(tmp_path):
    text_cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    number_cell = '<table:table-cell office:value-type="float" office:value="1.5"/>'
    rows = [text_cell.format("id") + text_cell.format("mass"), text_cell.format("007") + number_cell]
    path = write_ods(tmp_path / "a.ods", "".join(f"<table:table-row>{r}</table:table-row>" for r in rows))
    assert read_table(path).compute_fingerprint() == parse_table_text("id,mass\n007,1.5").compute_fingerprint()


def test_oversized_sheet_is_rejected_before_allocation(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1", 1)
        sheet.write("A99999", 1)
    with pytest.raises(TableError, match="100,000,000 cells"):
        read_table(tmp_path / "a.xlsx")


def test_empty_truncated_and_oversized_workbooks_are_rejected(tmp_path, monkeypatch):
    path = tmp_path / "a.xlsx"
    xlsxwriter.Workbook(path).close()
    with pytest.raises(TableError, match="is empty"):
        read_table(path)
    monkeypatch.setattr(limits, "MAX_BYTES", path.stat().st_size)
    with pytest.raises(TableError, match="GB"):
        read_table(path)
    path.write_bytes(path.read_bytes()[:2000])
    with pytest.raises(TableError, match="damaged"):
        read_table(path)
