"""Size limits for the tables that are read. The checks raise `TableError`."""

from gradestudio.core import numerals
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr

MAX_ROWS = 5_000_000
MAX_COLUMNS = 20_000
MAX_CELLS = 100_000_000
MAX_BYTES = 2_000_000_000

_EXTRA_SHEET_ROWS = 100
"""Additional rows allowed in a sheet for titles, the header and totals."""


def check_sheet_size(file_name: str, row_count: int, column_count: int) -> None:
    check_table_size(file_name, row_count - _EXTRA_SHEET_ROWS, column_count)


def check_table_size(file_name: str, row_count: int, column_count: int) -> None:
    if row_count > MAX_ROWS:
        message = tr("{file} has more than {limit} rows.", file=file_name, limit=numerals.format_count(MAX_ROWS))
    elif column_count > MAX_COLUMNS:
        message = tr("{file} has more than {limit} columns.", file=file_name, limit=numerals.format_count(MAX_COLUMNS))
    elif row_count * column_count > MAX_CELLS:
        message = tr("{file} spans more than {limit} cells.", file=file_name, limit=numerals.format_count(MAX_CELLS))
    else:
        return
    raise TableError(message)


def check_file_size(file_name: str, byte_count: int) -> None:
    if byte_count > MAX_BYTES:
        raise TableError(tr("{file} holds more than {limit} GB of data.", file=file_name, limit=MAX_BYTES // 10**9))
