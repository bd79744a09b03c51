"""Reader of JCAMP-DX spectra (McDonald and Wilks 1988) in the AFFN, PAC, SQZ, DIF and DUP forms.

The `jcamp` package is not used, because it splits decimal commas and only prints a failed Y check.
"""

import re
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.errors import TableError
from gradestudio.core.i18n import tr
from gradestudio.tables.limits import MAX_COLUMNS
from gradestudio.tables.spectra.record import SpectrumRecord, build_record, make_damaged_file_error
from gradestudio.tables.text import quote_text

_SIGNATURE_PATTERN = re.compile(rb"(\xef\xbb\xbf)?\s*(\$\$[^\n]*\n\s*)*##\s*(TITLE|JCAMP-?DX)\s*=", re.I)
_TOKEN_PATTERN = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[Ee][+-]\d+)?|[@%A-Za-s]\d*\.?\d*|[^\s,;]")
_DECIMAL_COMMA_PATTERN = re.compile(r"(?<=\d),(?=\d)")
_SIGNED_DIGITS = [*"0123456789", *(f"-{digit}" for digit in "123456789")]
_SQZ_DIGITS = dict(zip("@ABCDEFGHIabcdefghi", _SIGNED_DIGITS, strict=True))
_DIF_DIGITS = dict(zip("%JKLMNOPQRjklmnopqr", _SIGNED_DIGITS, strict=True))
_DUP_DIGITS = dict(zip("STUVWXYZs", "123456789", strict=True))


def is_jcamp(data: bytes) -> bool:
    return bool(_SIGNATURE_PATTERN.match(data))


def read_jcamp(file_name: str, text: str) -> list[SpectrumRecord]:
    """Return the spectrum of each block in `text` that has XYDATA or XYPOINTS."""
    records = []
    for labels in _iter_blocks(text):
        if "XYDATA" in labels or "XYPOINTS" in labels:
            try:
                positions, values = _decode_block(labels)
            except ValueError as error:
                raise make_damaged_file_error(file_name, str(error)) from error
            units = labels.get("XUNITS", ""), labels.get("YUNITS", "")
            records.append(build_record(file_name, positions, values, *units, labels.get("TITLE", "")))
    if not records:
        raise TableError(tr("{file} holds no spectrum as XYDATA or XYPOINTS.", file=file_name))
    return records


def _iter_blocks(text: str) -> Iterator[dict[str, str]]:
    """Yield the text of each block's records by label, without the characters that labels ignore."""
    labels: dict[str, str] = {}
    for record in re.split(r"(?m)^[ \t]*##", re.sub(r"\$\$.*", "", text))[1:]:
        label, _, value = record.partition("=")
        label = re.sub(r"[\s/_-]", "", label).upper()
        if label == "END" or (label == "TITLE" and label in labels):
            yield labels
            labels = {}
        labels[label] = value.strip()
    yield labels


def _decode_block(labels: dict[str, str]) -> tuple[Floats, Floats]:
    def get_number(label: str, default: str = "") -> float:
        try:
            return float((labels.get(label) or default).replace(",", "."))
        except ValueError:
            raise ValueError(tr("{label} is missing or is not a number", label=f"##{label}")) from None

    form, _, data = labels.get("XYDATA", labels.get("XYPOINTS", "")).partition("\n")
    has_pairs = "++" not in form
    point_count = get_number("NPOINTS", "nan" if has_pairs else "")
    # A comma separates numbers, unless the count shows that it is the decimal mark.
    readings = [data, _DECIMAL_COMMA_PATTERN.sub(".", data)] if "," in data and "." not in data else [data]
    if np.isnan(point_count) and re.search(r"\d,\d+(,[ \t]+|[ \t]*;[ \t]*|\t)-?\d+,\d+[ \t]*\n", data):
        readings.reverse()
    for reading in readings:
        numbers = _decode_pairs(reading) if has_pairs else _decode_ordinates(reading, point_count)
        found_count = len(numbers) / 2 if has_pairs else len(numbers)
        if found_count == point_count or (np.isnan(point_count) and found_count % 1 == 0):
            break
    else:
        raise ValueError(
            tr(
                "it has {count} points, but ##NPOINTS is {expected}",
                count=f"{found_count:g}",
                expected=f"{point_count:g}",
            )
        )
    if has_pairs:
        return numbers[::2] * get_number("XFACTOR", "1"), numbers[1::2] * get_number("YFACTOR", "1")
    return np.linspace(get_number("FIRSTX"), get_number("LASTX"), len(numbers)), numbers * get_number("YFACTOR", "1")


def _parse_number(token: str) -> float:
    try:
        return np.nan if token == "?" else float(token)
    except ValueError:
        raise ValueError(tr("{value} is not a number", value=quote_text(token))) from None


def _decode_pairs(data: str) -> Floats:
    return np.array([_parse_number(token) for token in re.findall(r"[^\s,;]+", data)])


def _decode_ordinates(data: str, point_count: float) -> Floats:
    """Return the Y values of `data` in the form (X++(Y..Y))."""
    lines = data.splitlines()
    with suppress(ValueError):  # Try AFFN first: its exponent in 1.5E3 would otherwise be read as a SQZ digit.
        plain_values = np.array([token for line in lines for token in line.replace(",", " ").split()[1:]], np.float64)
        if len(plain_values) == point_count:
            return plain_values
    values: list[float] = []
    expects_check = False
    for line in lines:
        if len(tokens := _TOKEN_PATTERN.findall(line)) < 2:
            continue
        line_values, ends_with_difference = _decode_tokens(tokens[1:])
        if expects_check:  # After a DIF value, the next line repeats it.
            check_value = line_values.pop(0)
            # Some instruments write 0 as the final check value.
            is_final_zero = check_value == 0 and len(values) == point_count
            if abs(check_value - values[-1]) > 1e-9 * abs(check_value) + 1e-12 and not is_final_zero:
                raise ValueError(tr("the Y check fails in the line {line}", line=quote_text(line)))
        values += line_values
        expects_check = ends_with_difference
        if len(values) > 10 * MAX_COLUMNS:
            break
    return np.array(values)


def _decode_tokens(tokens: list[str]) -> tuple[list[float], bool]:
    """Return the values of one line, and whether the last is in DIF form."""
    values: list[float] = []
    difference: float | None = None
    for token in tokens:
        lead, rest = token[0], token[1:]
        if values and lead in _DUP_DIGITS:
            for _ in range(int(min(_parse_number(_DUP_DIGITS[lead] + rest), MAX_COLUMNS + 1)) - 1):
                values.append(values[-1] + (difference or 0))
        elif values and lead in _DIF_DIGITS:
            difference = _parse_number(_DIF_DIGITS[lead] + rest)
            values.append(values[-1] + difference)
        else:
            difference = None
            values.append(_parse_number(_SQZ_DIGITS.get(lead, lead) + rest))
    return values, difference is not None
