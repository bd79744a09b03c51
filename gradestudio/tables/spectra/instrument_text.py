"""Reader of text exports with one spectrum under any metadata: Ocean Optics, Avantes, or two plain columns."""

import re

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.recognition import MIN_SERIES_CHANNELS
from gradestudio.tables.header import ID_HEADERS
from gradestudio.tables.spectra.record import SpectrumRecord, build_record, make_damaged_file_error
from gradestudio.tables.text import quote_text

_SIGNATURE_PATTERN = re.compile(rb"(?m)^>+Begin [\w ]*Data<|^Wave *;(Sample *;)?Dark *;Ref")
_DATA_LINE = r'[ \t"]*+[+-]?[.,]?\d[\d.,eE+-]*+(?:[\d.,eE+ \t;"-]++|[Nn]a[Nn]|[Ii]nf(?:inity)?)*+\n'
_DATA_RUN_PATTERN = re.compile(rf'(?m)^(?:{_DATA_LINE}(?:[ \t;,"]*+\n)*+)++')
_FIELD_SEPARATOR_PATTERN = re.compile(r'[\d"][ \t]*[;\t]|\d,? +[-+.,\d]|",|,"')
_SIGNATURE_BYTES = 4096
_HEADER_LINE_COUNT = 3


def is_instrument_export(data: bytes) -> bool:
    """Return whether `data` starts with the metadata of Ocean Optics or Avantes software."""
    return bool(_SIGNATURE_PATTERN.search(data, 0, _SIGNATURE_BYTES))


def read_instrument_text(file_name: str, text: str) -> SpectrumRecord | None:
    """Return the spectrum in `text`, or None if it holds something else, such as notes or laboratory values."""
    text += "\n"
    runs = list(_DATA_RUN_PATTERN.finditer(text))
    data_run = max(runs, key=lambda run: len(run[0]), default=None)
    if data_run is None or data_run[0].count("\n") < MIN_SERIES_CHANNELS:
        return None
    preamble = text[: data_run.start()]
    header_lines = [line for line in preamble.splitlines() if line.strip(' \t;,"')][-_HEADER_LINE_COUNT:]
    if header_lines and re.split(r"[\s,;_]", header_lines[-1].lstrip('" ').casefold())[0].strip('"') in ID_HEADERS:
        return None
    lines = _split_data_lines(data_run[0])
    column_count = len(lines[len(lines) // 2])
    if column_count < 2:
        return None
    for run in runs:
        if run is not data_run and (run.start() > data_run.start() or run[0].count("\n") >= MIN_SERIES_CHANNELS):
            end = min(run.end(), data_run.end())
            raise _make_line_error(file_name, text[end : text.index("\n", end)])
    try:
        numbers = np.array(lines, dtype=np.float64)
    except ValueError:
        invalid_line = next(line for line in lines if not _is_valid_line(line, column_count))
        raise _make_line_error(file_name, " ".join(invalid_line)) from None
    _check_adjacent_lines(file_name, [*header_lines[-1:], text[data_run.end() :].partition("\n")[0]], numbers[:, 0])
    value_index, value_label = _select_value_column(file_name, header_lines, column_count)
    # Ocean Optics names the axis among its metadata, in nanometres unless it says otherwise.
    axis_mode = re.search(r"XAxis mode:(.*)", preamble)
    axis_label = re.sub("Wavelengths", "nm", axis_mode[1]) if axis_mode else " ".join(header_lines[-2:])
    return build_record(file_name, numbers[:, 0], numbers[:, value_index], axis_label, value_label)


def _split_data_lines(data: str) -> list[list[str]]:
    """Return the fields of each line. A comma is a decimal mark if something else separates the fields."""
    if "." not in data and _FIELD_SEPARATOR_PATTERN.search(data.partition("\n")[0]):
        data = re.sub(r",(?=\d)", ".", data.replace('",', '" '))
    data = data.replace(",", " ").replace(";", " ").replace('"', " ")
    return [fields for fields in map(str.split, data.splitlines()) if fields]


def _check_adjacent_lines(file_name: str, lines: list[str], positions: Floats) -> None:
    """Raise `TableError` if one of `lines` continues the axis `positions`, so that it is a point and not metadata."""
    tolerance = 2 * np.abs(np.diff(positions)).max(initial=0)
    for line in lines:
        match = re.match(r'[\s"]*(\d+(?:[.,]\d+)?)"?[\s,;]', line)
        if match and np.abs(positions[[0, -1]] - float(match[1].replace(",", "."))).min() <= tolerance:
            raise _make_line_error(file_name, line)


def _is_valid_line(fields: list[str], column_count: int) -> bool:
    try:
        return len([float(field) for field in fields]) == column_count
    except ValueError:
        return False


def _make_line_error(file_name: str, line: str) -> TableError:
    return make_damaged_file_error(
        file_name, tr("the line {line} is not a point of the spectrum", line=quote_text(line))
    )


def _select_value_column(file_name: str, header_lines: list[str], column_count: int) -> tuple[int, str]:
    """Return the index and the label of the column that holds the spectrum."""
    if column_count == 2:
        return 1, header_lines[-1] if header_lines else ""
    for line in header_lines:
        names = [name.strip().casefold() for name in re.split(r"[;\t]", line)][:column_count]
        if names[1:3] == ["d", "r"] or "dark" in names:
            # The processed result follows the raw sample, dark and reference counts, if the export includes it.
            index = names.index("sample") if len(names) < 5 and "sample" in names else len(names) - 1
            return index, names[index]
    raise TableError(
        tr(
            "{file} has {count} columns of numbers. Each file of a folder needs two: the axis and one spectrum.",
            file=file_name,
            count=column_count,
        )
    )
