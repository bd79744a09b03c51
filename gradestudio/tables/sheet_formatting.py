"""Readers for what calamine does not expose of a sheet: number formats, and hidden rows and columns."""

import io
import posixpath
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.parsers import expat

from gradestudio.core.tasks import TaskContext
from gradestudio.tables.grid import parse_column_letters
from gradestudio.tables.markers import ERROR_PATTERN
from gradestudio.tables.number_formats import NumberFormat, parse_number_format

type CellRange = tuple[tuple[int, int], tuple[int, int]]

_BLOCK_BYTES = 2**20
# ECMA-376 part 1, 18.8.30. The other built-in formats do not change the text of a number.
_BUILTIN_FORMAT_CODES = {"2": "0.00", "4": "#,##0.00", "9": "0%", "10": "0.00%"}
_HIDDEN_PATTERN = re.compile(rb"""hidden=["'][1t]""")
_ODS_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ODS_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


@dataclass
class SheetFormatting:
    """The formatting of one sheet. All indices are zero-based."""

    number_formats: dict[int, dict[int, NumberFormat]] = field(default_factory=lambda: defaultdict(dict))
    """By column and row index."""
    hidden_rows: list[int] = field(default_factory=list)
    hidden_columns: list[int] = field(default_factory=list)
    merged_ranges: list[CellRange] = field(default_factory=list)
    """Only for ods; calamine provides those of the other formats."""
    error_values: dict[int, dict[int, str]] = field(default_factory=lambda: defaultdict(dict))
    """By column and row index. Only for ods, which stores an error as 0 or as empty text."""


def read_sheet_formatting(
    path: Path, sheet_name: str, shape: tuple[int, int], context: TaskContext
) -> SheetFormatting | None:
    """Return the formatting within the first `shape` (rows, columns) of a sheet, or None for an xlsb file."""
    if not zipfile.is_zipfile(path):
        return _read_xls_formatting(path, sheet_name)
    with zipfile.ZipFile(path) as archive:
        # Some writers vary the case and the separator of the member names.
        members = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        if "content.xml" in members:
            return _read_ods_formatting(archive, sheet_name, shape, context)
        if "xl/workbook.xml" in members:
            return _read_xlsx_formatting(archive, members, sheet_name, context)
    return None


def _read_xls_formatting(path: Path, sheet_name: str) -> SheetFormatting:
    import xlrd

    formatting = SheetFormatting()
    with xlrd.open_workbook(
        file_contents=path.read_bytes(),
        formatting_info=True,
        on_demand=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        logfile=io.StringIO(),
    ) as workbook:
        sheet = workbook.sheet_by_name(sheet_name)
        codes = {key: entry.format_str or "" for key, entry in workbook.format_map.items()}
        styles = [parse_number_format(codes.get(style.format_key, "")) for style in workbook.xf_list]
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                if cell.ctype == xlrd.XL_CELL_NUMBER and (number_format := styles[cell.xf_index]):
                    formatting.number_formats[column][row] = number_format
        formatting.hidden_rows = [row for row, info in sheet.rowinfo_map.items() if info.hidden]
        formatting.hidden_columns = [column for column, info in sheet.colinfo_map.items() if info.hidden]
    return formatting


def _read_xlsx_formatting(
    archive: zipfile.ZipFile, members: dict[str, str], sheet_name: str, context: TaskContext
) -> SheetFormatting:
    def find_elements(member: str, path: str) -> list[ElementTree.Element]:
        return ElementTree.fromstring(archive.read(members[member])).findall(path) if member in members else []

    def iter_blocks(member: str) -> Iterator[bytes]:
        with archive.open(members[member]) as stream:
            while block := stream.read(_BLOCK_BYTES):
                context.raise_if_cancelled()
                yield block

    sheets = {sheet.get("name"): sheet for sheet in find_elements("xl/workbook.xml", "{*}sheets/{*}sheet")}
    relation_id = next(value for key, value in sheets[sheet_name].items() if key.endswith("}id"))
    targets = {item.get("Id"): item.get("Target", "") for item in find_elements("xl/_rels/workbook.xml.rels", "*")}
    sheet_member = posixpath.normpath(posixpath.join("/xl", targets[relation_id]))[1:].lower()
    custom_formats = find_elements("xl/styles.xml", "{*}numFmts/{*}numFmt")
    codes = _BUILTIN_FORMAT_CODES | {item.get("numFmtId", ""): item.get("formatCode", "") for item in custom_formats}
    styles = {
        str(index): parse_number_format(codes.get(style.get("numFmtId", ""), ""))
        for index, style in enumerate(find_elements("xl/styles.xml", "{*}cellXfs/{*}xf"))
    }
    handler = _XlsxSheetHandler(styles)
    if any(styles.values()) or _contains_hidden_attribute(iter_blocks(sheet_member)):
        parser = expat.ParserCreate()
        parser.StartElementHandler = handler.handle_element
        for block in iter_blocks(sheet_member):
            parser.Parse(block)
    return handler.formatting


def _contains_hidden_attribute(blocks: Iterator[bytes]) -> bool:
    overlap = b""
    for block in blocks:
        if _HIDDEN_PATTERN.search(overlap + block):
            return True
        overlap = block[-16:]
    return False


class _XlsxSheetHandler:
    """Collects the formatting from the start tags of a worksheet. Rows and cells may omit their references."""

    def __init__(self, styles: dict[str, NumberFormat | None]) -> None:
        self.formatting = SheetFormatting()
        self._styles = styles
        self._row = self._column = -1

    def handle_element(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if tag == "c":
            letters = attributes.get("r", "").rstrip("0123456789")
            self._column = parse_column_letters(letters) if letters else self._column + 1
            if number_format := self._styles.get(attributes.get("s", "0")):
                self.formatting.number_formats[self._column][self._row] = number_format
        elif tag == "row":
            self._row, self._column = int(attributes.get("r", self._row + 2)) - 1, -1
            if attributes.get("hidden") in ("1", "true"):
                self.formatting.hidden_rows.append(self._row)
        elif tag == "col" and attributes.get("hidden") in ("1", "true"):
            self.formatting.hidden_columns += range(int(attributes["min"]) - 1, min(int(attributes["max"]), 2**14))


def _read_ods_formatting(
    archive: zipfile.ZipFile, sheet_name: str, shape: tuple[int, int], context: TaskContext
) -> SheetFormatting:
    formatting = SheetFormatting()
    rows = columns = range(0)
    is_selected_sheet = False
    with archive.open("content.xml") as stream:
        for event, element in ElementTree.iterparse(stream, ("start", "end")):
            if element.tag == f"{_ODS_TABLE}table":
                if is_selected_sheet:
                    break
                is_selected_sheet = element.get(f"{_ODS_TABLE}name") == sheet_name
            elif event == "end" and element.tag == f"{_ODS_TABLE}table-column" and is_selected_sheet:
                columns = _get_repeated_range(element, "columns", columns.stop, shape[1])
                formatting.hidden_columns += columns if _is_ods_hidden(element) else ()
            elif event == "end" and element.tag == f"{_ODS_TABLE}table-row":
                context.raise_if_cancelled()
                if is_selected_sheet:
                    rows = _get_repeated_range(element, "rows", rows.stop, shape[0])
                    formatting.hidden_rows += rows if _is_ods_hidden(element) else ()
                    _add_ods_row(formatting, element, rows, shape[1])
                element.clear()
    return formatting


def _get_repeated_range(element: ElementTree.Element, axis: str, start: int, limit: int) -> range:
    return range(start, min(limit, start + int(element.get(f"{_ODS_TABLE}number-{axis}-repeated", 1))))


def _is_ods_hidden(element: ElementTree.Element) -> bool:
    return element.get(f"{_ODS_TABLE}visibility") in ("collapse", "filter")


def _add_ods_row(formatting: SheetFormatting, row: ElementTree.Element, rows: range, column_count: int) -> None:
    columns = range(0)
    for cell in row:
        columns = _get_repeated_range(cell, "columns", columns.stop, column_count)
        height, width = (int(cell.get(f"{_ODS_TABLE}number-{axis}-spanned", 1)) for axis in ("rows", "columns"))
        if height * width > 1:
            bottom_right = rows.start + height - 1, columns.start + width - 1
            formatting.merged_ranges.append(((rows.start, columns.start), bottom_right))
        text = "".join(part for paragraph in cell.iterfind("{*}p") for part in paragraph.itertext())
        if re.match(ERROR_PATTERN, text):
            for column in columns:
                formatting.error_values[column].update(dict.fromkeys(rows, text))
        elif number_format := parse_number_format(_infer_ods_format_code(cell, text)):
            for column in columns:
                formatting.number_formats[column].update(dict.fromkeys(rows, number_format))


def _infer_ods_format_code(cell: ElementTree.Element, text: str) -> str:
    """Return the format code that produces `text`, the displayed text that ods stores beside the value."""
    value_type = cell.get(f"{_ODS_OFFICE}value-type")
    if value_type == "percentage":
        return "0%"
    if value_type != "float":
        return ""
    if re.fullmatch(r"0\d+", text):
        return "0" * len(text)
    # Three digits after the mark may be a thousands group.
    match = re.fullmatch(r"-?\d+[.,](\d0|\d{3,}0)", text)
    return "0." + "0" * len(match[1]) if match else ""
