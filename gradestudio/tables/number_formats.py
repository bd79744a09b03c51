"""Conversion of a workbook number to text according to its number format, without rounding."""

import re
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from gradestudio.tables.units import CURRENCIES, is_unit

_TOKEN_PATTERN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|.', re.DOTALL)
_DIGIT_PLACEHOLDERS = ("0", "#", "?")


class NumberFormat(NamedTuple):
    """The parts of a format code that change what a number means. The default has no effect."""

    is_percentage: bool = False
    min_decimals: int = 0
    unit_suffix: str = ""
    code_template: tuple[str | None, ...] = ()
    """For a zero-padded format such as "S"000: its literal text, and None for each digit."""

    def format_number(self, value: float) -> str:
        number = Decimal(repr(value)).scaleb(2 if self.is_percentage else 0).normalize()
        integer, _, fraction = format(number, "f").partition(".")
        if self.code_template and not fraction and value >= 0:
            integer = self._fill_template(integer)
        fraction = fraction.ljust(self.min_decimals, "0")
        return integer + (f".{fraction}" if fraction else "") + self.unit_suffix

    def _fill_template(self, integer: str) -> str:
        digit_count = self.code_template.count(None)
        digits = integer.zfill(digit_count)
        first_length = len(digits) - digit_count + 1  # the first placeholder takes all excess digits
        groups = iter([digits[:first_length], *digits[first_length:]])
        return "".join(next(groups) if literal is None else literal for literal in self.code_template)


@cache
def parse_number_format(code: str) -> NumberFormat | None:
    """Parse the first section of the spreadsheet format `code`. Return None if it does not affect the text."""
    tokens = [token for token in _TOKEN_PATTERN.findall(code) if token[0] not in "_*["]
    tokens = tokens[: tokens.index(";")] if ";" in tokens else tokens
    digit_indices = [index for index, token in enumerate(tokens) if token in _DIGIT_PLACEHOLDERS]
    if not digit_indices or any(token.lower() in ("e", "/", "y", "m", "d", "h", "s") for token in tokens):
        return None  # general, scientific, fraction, date or time format
    end = digit_indices[-1] + 1
    if "%" in tokens:
        return NumberFormat(is_percentage=True, unit_suffix="%")
    suffix = "".join(map(_strip_quoting, tokens[end:])).strip()
    template: tuple[str | None, ...] = ()
    if tokens.count("0") > 1 and {".", ",", "#", "?"}.isdisjoint(tokens):
        template = tuple(None if token == "0" else _strip_quoting(token) for token in tokens[:end])
    number_format = NumberFormat(
        min_decimals=tokens[tokens.index(".") :].count("0") if "." in tokens else 0,
        unit_suffix=f" {suffix}" if suffix not in CURRENCIES and is_unit(suffix) else "",
        code_template=template,
    )
    return None if number_format == NumberFormat() else number_format


def _strip_quoting(token: str) -> str:
    return token.strip('"').removeprefix("\\")
