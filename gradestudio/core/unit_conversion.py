"""Exact linear conversions between units of the same quantity."""

import unicodedata
from typing import NamedTuple

_POUND_GRAMS = 453.59237
_INCH_MILLIMETRES = 25.4
_STANDARD_GRAVITY = 9.80665

# Per quantity: the size of each unit in the base unit, keyed by its space-separated spellings. Ambiguous symbols are
# omitted: "t" is a tonne or a tola, "gr" a gram or a grain, and "tl" one of several taels.
_UNIT_SIZES: dict[str, dict[str, float]] = {
    "mass": {
        "μg ug": 1e-6,
        "mg мг 毫克": 1e-3,
        "ct": 0.2,
        "g г 克": 1.0,
        "kg кг 千克 公斤": 1e3,
        "lb lbs": _POUND_GRAMS,
        "oz": _POUND_GRAMS / 16,
        "ozt": 31.1034768,
        "dwt": 1.55517384,
    },
    "length": {
        "nm нм": 1e-6,
        "μm um мкм": 1e-3,
        "mm мм 毫米": 1.0,
        "cm см 厘米": 10.0,
        "dm": 100.0,
        "m м 米": 1e3,
        "in inch inches": _INCH_MILLIMETRES,
        "ft": 12 * _INCH_MILLIMETRES,
    },
    "area": {"mm2": 1.0, "cm2": 100.0, "m2": 1e6, "in2": _INCH_MILLIMETRES**2},
    "volume": {"μl ul mm3": 1e-3, "ml cm3 мл": 1.0, "cl": 10.0, "dl": 100.0, "l dm3 л": 1e3, "m3": 1e6},
    "time": {"ms": 1e-3, "s sec": 1.0, "min": 60.0, "h hr": 3600.0},
    "force": {"mN": 1e-3, "N": 1.0, "kN": 1e3, "kgf": _STANDARD_GRAVITY, "lbf": _STANDARD_GRAVITY * _POUND_GRAMS / 1e3},
    "pressure": {
        "Pa": 1.0,
        "hPa mbar": 100.0,
        "kPa": 1e3,
        "bar": 1e5,
        "MPa": 1e6,
        "psi": 1e3 * _STANDARD_GRAVITY * _POUND_GRAMS / _INCH_MILLIMETRES**2,
    },
    "voltage": {"mV": 1e-3, "V": 1.0},
    "fraction": {"%": 1.0, "‰": 0.1, "ppm": 1e-4},
    "temperature": {"°C": 1.0, "K": 1.0, "°F": 5 / 9},
}
_ZERO_POINTS = {"K": -273.15, "°F": -32 * 5 / 9}
"""The zero of a temperature unit, in °C."""


class UnitConversion(NamedTuple):
    """The target value is `factor * value + offset`."""

    factor: float = 1.0
    offset: float = 0.0

    def __call__(self, value: float) -> float:
        return self.factor * value + self.offset


class _Unit(NamedTuple):
    quantity: str
    size: float
    zero_point: float


_UNITS = {
    symbol: _Unit(quantity, size, _ZERO_POINTS.get(symbol, 0.0))
    for quantity, sizes in _UNIT_SIZES.items()
    for symbols, size in sizes.items()
    for symbol in symbols.split()
}


def find_unit_conversion(source_unit: str, target_unit: str) -> UnitConversion | None:
    """Return the conversion from `source_unit` to `target_unit`; None unless both are known units of one quantity.

    Equal spellings convert by the identity, even if the unit is unknown.
    """
    source, target = _find_unit(source_unit), _find_unit(target_unit)
    if source and target and source.quantity == target.quantity:
        return UnitConversion(source.size / target.size, (source.zero_point - target.zero_point) / target.size)
    source_symbol, target_symbol = _normalize_symbol(source_unit), _normalize_symbol(target_unit)
    is_same_unit = not (source or target) and source_symbol.casefold() == target_symbol.casefold()
    return UnitConversion() if is_same_unit else None


def get_quantity(unit: str) -> str:
    """Return the quantity that `unit` measures, such as "mass"; empty if `unit` is unknown."""
    known_unit = _find_unit(unit)
    return known_unit.quantity if known_unit else ""


def _normalize_symbol(unit: str) -> str:
    return unicodedata.normalize("NFKC", unit).strip().replace("^", "")


def _find_unit(unit: str) -> _Unit | None:
    """Look `unit` up, ignoring case only if that cannot confuse milli with mega (mPa, MPa)."""
    symbol = _normalize_symbol(unit)
    if symbol in _UNITS:
        return _UNITS[symbol]
    if symbol in ("mPa", "Mg", "Mm", "MN", "MV", "Nm", "S", "mS", "M", "mM", "nM", "μM", "uM", "H"):
        return None  # other units, which differ from a listed one only in case
    return next((known for name, known in _UNITS.items() if name.casefold() == symbol.casefold()), None)
