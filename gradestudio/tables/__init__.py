"""Reading and writing of users' tables: delimited text, workbooks and ARFF."""

from gradestudio.tables.delimited import SEPARATORS
from gradestudio.tables.labels import Labels, normalize_label
from gradestudio.tables.options import NO_HEADER, ReadOptions
from gradestudio.tables.reading import ENCODINGS, TABLE_SUFFIXES, parse_table_text, read_table
from gradestudio.tables.table import Table, TableColumn
from gradestudio.tables.writing import format_clipboard_text, write_csv, write_table

__all__ = [
    "ENCODINGS",
    "NO_HEADER",
    "SEPARATORS",
    "TABLE_SUFFIXES",
    "Labels",
    "ReadOptions",
    "Table",
    "TableColumn",
    "format_clipboard_text",
    "normalize_label",
    "parse_table_text",
    "read_table",
    "write_csv",
    "write_table",
]
