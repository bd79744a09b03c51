"""Entry points for reading a table from a file or from pasted text."""

import codecs
import re
import stat
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path

from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.tables.arff import is_arff, read_arff
from gradestudio.tables.delimited import read_delimited
from gradestudio.tables.grid import Grid
from gradestudio.tables.layout import extract_table
from gradestudio.tables.limits import check_file_size
from gradestudio.tables.options import DEFAULT_READ_OPTIONS, ReadOptions
from gradestudio.tables.spectra.files import (
    SPECTRUM_SUFFIXES,
    is_spectrum_file,
    read_spectrum_directory,
    read_spectrum_file,
)
from gradestudio.tables.table import Table
from gradestudio.tables.text import quote_text
from gradestudio.tables.workbook import WORKBOOK_SIGNATURES, read_workbook

TABLE_SUFFIXES = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".arff", *SPECTRUM_SUFFIXES)
ENCODINGS = ("utf-8", "utf-16", "cp1252", "cp1250", "cp1251", "cp866", "gb18030", "cp932")
"""The encodings offered to the user. `ReadOptions.encoding` accepts any Python text codec."""

_DETECTABLE_ENCODINGS = (*ENCODINGS, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be", "utf-32")
_BLOCK_BYTES = 2**20
_NUL_PADDING_PATTERN = re.compile(rb'(?<!\0)\0++(?=[\r\n\t,;|"]|\Z)')
# ASCII lines dilute chardet's statistics, and NUL padding (unlike the NULs of UTF-16) makes text look binary.
_UNINFORMATIVE_PATTERN = re.compile(rb"(?m)^[\x01-\x09\x0b-\x7f]*+\n|\0{4,}|(?<=[ -~]{2})\0{2,}")
_NON_ASCII_WORD_PATTERN = re.compile(rb"[A-Za-z]{0,20}[\x80-\xff][A-Za-z\x80-\xff]*")
_UNSUPPORTED_FORMAT_PATTERN = re.compile(
    rb'(\xef\xbb\xbf)?\s*(<(\?xml|!doctype|html|table)\b|(\[\s*)?\{\s*"|%PDF-|\{\\rtf)', re.I
)


def read_table(
    path: Path | str, options: ReadOptions = DEFAULT_READ_OPTIONS, context: TaskContext = DEFAULT_CONTEXT
) -> Table:
    """Read the workbook, text file, spectrum file or directory of spectra at `path`, detecting the format."""
    _check_options(options)
    path = Path(path)
    try:
        if path.is_dir():
            return read_spectrum_directory(path, context)
        data = _read_unless_workbook(path)
    except FileNotFoundError as error:
        raise TableError(tr("{file} does not exist.", file=error.filename or path)) from error
    except OSError as error:
        reason = error.strerror or error
        raise TableError(tr("Cannot read {file}: {reason}.", file=error.filename or path, reason=reason)) from error
    if data and is_spectrum_file(path, data):
        return read_spectrum_file(path, data)
    grid = _read_file_grid(path, data, options, context.create_subtask(0, 0.7))
    del data  # The grid has its own copy.
    return extract_table(grid, context.create_subtask(0.7, 1))


def parse_table_text(
    text: str, options: ReadOptions = DEFAULT_READ_OPTIONS, context: TaskContext = DEFAULT_CONTEXT
) -> Table:
    _check_options(options)
    data = text.encode(errors="replace")
    grid = _parse_text_grid(tr("The pasted text"), data, options, context.create_subtask(0, 0.7))
    return extract_table(grid, context.create_subtask(0.7, 1))


def _check_options(options: ReadOptions) -> None:
    if options.decimal not in (None, ".", ","):
        raise TableError(tr("The decimal mark must be a point or a comma."))


def _read_unless_workbook(path: Path) -> bytes | None:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise TableError(tr("{file} is not an ordinary file.", file=path))
    check_file_size(path.name, status.st_size)
    with path.open("rb") as stream:
        is_workbook = stream.read(4) in WORKBOOK_SIGNATURES
    return None if is_workbook else path.read_bytes()


def _read_file_grid(path: Path, data: bytes | None, options: ReadOptions, context: TaskContext) -> Grid:
    if data is None:
        return context.run_task(partial(read_workbook, path, options))
    if data.endswith((b"\n\x1a", b"\r\x1a")):  # end-of-file character written by old instruments
        data = data[:-1]
    encoding = options.encoding or _detect_encoding(path.name, data)
    data = _convert_to_utf8(path.name, data, encoding, context)
    grid = _parse_text_grid(path.name, data, replace(options, encoding=encoding), context)
    if codecs.lookup(encoding).name.startswith("utf") or data.isascii():
        return grid
    notice = tr(
        "Read the text as {encoding}, which gives {example}. If that is garbled, choose another encoding.",
        encoding=encoding.upper(),
        example=quote_text(_find_non_ascii_words(data)),
    )
    return replace(grid, notices=(notice, *grid.notices))


def _find_non_ascii_block(data: bytes) -> bytes:
    """Return a sample that starts at the first non-ASCII block of `data`."""
    starts = range(0, len(data), _BLOCK_BYTES)
    start = next((offset for offset in starts if not data[offset : offset + _BLOCK_BYTES].isascii()), 0)
    return data[start : start + 2 * _BLOCK_BYTES]


def _find_non_ascii_words(data: bytes) -> str:
    """Return the first few distinct words with non-ASCII characters in the UTF-8 `data`."""
    matches = islice(_NON_ASCII_WORD_PATTERN.finditer(_find_non_ascii_block(data)), 100)
    words = dict.fromkeys(match[0].decode(errors="ignore") for match in matches)
    return ", ".join(islice(words, 3))


def _detect_encoding(file_name: str, data: bytes) -> str:
    import chardet

    # Use a sample, because chardet is slow on a large file.
    encoding = chardet.detect(
        _UNINFORMATIVE_PATTERN.sub(b"", _find_non_ascii_block(data)),
        include_encodings=_DETECTABLE_ENCODINGS,
        max_bytes=2 * _BLOCK_BYTES,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise _make_format_error(file_name)
    return "utf-8" if encoding == "ascii" else encoding


def _convert_to_utf8(file_name: str, data: bytes, encoding: str, context: TaskContext) -> bytes:
    """Return `data` as UTF-8. UTF-8 input is validated but not copied.

    Decoding proceeds in blocks, so that the UI stays responsive.
    """
    try:
        "".encode(encoding)  # raises LookupError for non-text codecs
        is_utf8 = codecs.lookup(encoding).name in ("utf-8", "utf-8-sig")
        if is_utf8 and data.isascii():
            return data
        blocks = (data[start : start + _BLOCK_BYTES] for start in range(0, len(data), _BLOCK_BYTES))
        utf8_blocks = []
        for text in codecs.iterdecode(blocks, encoding):
            context.raise_if_cancelled()
            if not is_utf8:
                utf8_blocks.append(text.encode())
    except LookupError as error:
        raise TableError(tr("There is no encoding {encoding}.", encoding=encoding)) from error
    except UnicodeError as error:
        raise TableError(
            tr(
                "{file} is not {encoding} throughout. Choose its encoding, or save it as UTF-8.",
                file=file_name,
                encoding=encoding,
            )
        ) from error
    return data if is_utf8 else b"".join(utf8_blocks)


def _parse_text_grid(file_name: str, data: bytes, options: ReadOptions, context: TaskContext) -> Grid:
    if has_nul := b"\0" in data:  # instruments pad fixed-length fields
        data = _NUL_PADDING_PATTERN.sub(b"", data)
    if b"\x1b" in data:  # colour codes in a log that was captured from a terminal
        data = re.sub(rb"\x1b\[[0-9;]*m", b"", data)
    if re.fullmatch(rb"(\xef\xbb\xbf)?\s*+", data):
        raise TableError(tr("{file} is empty.", file=file_name))
    if (has_nul and b"\0" in data) or _UNSUPPORTED_FORMAT_PATTERN.match(data):
        raise _make_format_error(file_name)
    if is_arff(data):
        grid = read_arff(file_name, data, context)
        return replace(grid, options=replace(options, header_row=grid.options.header_row))
    return read_delimited(file_name, data, options, context)


def _make_format_error(file_name: str) -> TableError:
    return TableError(tr("{file} is damaged, or is not a CSV, text, Excel, ODS or ARFF table.", file=file_name))
