"""Recognition of units of measurement in headers and after numbers."""

import re

CURRENCIES = "$€£¥₽"

_SYMBOLS = """
    % ‰ ° °c °f ℃ °bx °brix brix deg ppm ppb px pcs
    g kg mg µg μg ug lb lbs oz m km dm cm mm µm μm um nm in ft l ml dl cl µl μl
    s ms sec min h hr days n kn pa kpa mpa bar psi v mv w kw hz khz mol mmol kj kcal
    usd eur gbp cny rub г кг мг м см мм мкм нм л мл шт руб лв 克 千克 毫米 厘米 元
"""
_UNITS = frozenset([*_SYMBOLS.split(), *CURRENCIES])
_BRACKETED_UNIT_PATTERN = re.compile(r"(.*\S)\s*(?:\(([^()]{1,20})\)|\[([^\[\]]{1,20})\]|（([^（）]{1,20})）)")
_TRAILING_UNIT_PATTERN = re.compile(r"(.*[^\s,])(?:,\s*(\S{1,20})|\s*(%))")


def is_unit(text: str) -> bool:
    """Return whether `text` consists of listed unit symbols.

    The fixed list prevents 3a, 2nd or the typo 12x from being parsed as a number with a unit.
    """
    factors = re.split("[/·]", text.casefold().removesuffix("."))
    return all(re.sub(r"^10+|\^?[23²³]$", "", factor) in _UNITS for factor in factors)


def split_unit(header: str) -> tuple[str, str]:
    """Split "mass (g)", "mass [g]" or "mass, g" into name and unit. The unit may be empty."""
    header = " ".join(header.split())
    if match := _BRACKETED_UNIT_PATTERN.fullmatch(header):
        unit = (match[2] or match[3] or match[4]).strip()
        if unit and not unit.isdigit():
            return match[1], unit
    elif (match := _TRAILING_UNIT_PATTERN.fullmatch(header)) and is_unit(match[2] or match[3]):
        return match[1], match[2] or match[3]
    return header, ""
