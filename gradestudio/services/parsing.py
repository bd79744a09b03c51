"""Parsing of values that the user enters in a single cell."""

import math

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr


def parse_number(text: str) -> float:
    """Parse `text` with a decimal point or comma; return NaN if it is blank.

    Thousands separators are not accepted, because the UI displays none. Raise `DataError` unless `text` is a finite
    number.
    """
    if not text.strip():
        return math.nan
    try:
        number = float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise DataError(tr("“{text}” is not a finite number.", text=text.strip()))
    return number


def parse_number_list(text: str) -> tuple[float, ...]:
    """Parse numbers that are separated by spaces, semicolons or ", ", or by several commas alone."""
    tokens = text.replace(", ", " ").replace(";", " ").split()
    if len(tokens) == 1 and text.count(",") > 1:
        tokens = list(filter(None, tokens[0].split(",")))
    return tuple(map(parse_number, tokens))
