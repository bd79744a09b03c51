"""Locale-aware number formatting. NaN is formatted as a dash, never as zero."""

import math

DASH = "–"

_separator_table: dict[int, str] = {}


def set_separators(decimal: str, thousands: str) -> None:
    """Set the decimal and thousands separators that all functions in this module use."""
    _separator_table.update(str.maketrans({".": decimal, ",": thousands}))


def convert_separators(number: str) -> str:
    """Replace the English separators in the formatted `number` with those of the locale."""
    return number.translate(_separator_table)


def format_count(value: float) -> str:
    return format_fixed(value, 0)


def format_fixed(value: float, decimals: int = 3) -> str:
    return DASH if math.isnan(value) else f"{value:z,.{decimals}f}".translate(_separator_table)


def format_signed(value: float, decimals: int = 1) -> str:
    """Format `value` with a leading "+" or "−"; a value that rounds to zero has no sign."""
    rounded = round(float(value), decimals)
    return ("+" if rounded > 0 else "−" if rounded < 0 else "") + format_fixed(abs(rounded), decimals)


def format_percent(fraction: float, decimals: int = 1) -> str:
    """Format `fraction` (1 is 100%) as a percentage with `decimals` decimal places."""
    return DASH if math.isnan(fraction) else format_fixed(100 * fraction, decimals) + "%"


def format_proportion(value: float, decimals: int = 1) -> str:
    """Format `value` as a percentage, as "<0.1%" or ">99.9%" if it would round to 0 or 100."""
    resolution = 10 ** -(decimals + 2)
    if 0 < value <= resolution / 2:
        return "<" + format_percent(resolution, decimals)
    if 1 - resolution / 2 <= value < 1:
        return ">" + format_percent(1 - resolution, decimals)
    return format_percent(value, decimals)


def format_exact_percent(fraction: float) -> str:
    """Format a user-specified `fraction` as a percentage without trailing zeros."""
    return format_measurement(100 * fraction, 6) + "%"


def format_measurement(value: float, digits: int = 8) -> str:
    """Format `value` to `digits` significant digits, without grouping; NaN gives ""."""
    return "" if math.isnan(value) else f"{value:.{digits}g}".translate(_separator_table)


def round_significant(value: float, digits: int = 3) -> float:
    """Round `value` to `digits` significant digits."""
    return float(f"{value:.{digits}g}")
