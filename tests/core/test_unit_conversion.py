import pytest
from scipy import constants

from gradestudio.core.unit_conversion import find_unit_conversion


@pytest.mark.parametrize(
    ("source_unit", "target_unit", "expected"),
    [
        ("KG", "г", 2500),
        ("lb", "kg", 2.5 * constants.pound),
        ("oz", "kg", 2.5 * constants.ounce),
        ("ozt", "kg", 2.5 * constants.troy_ounce),
        ("in", "µm", 2.5e6 * constants.inch),
        ("cm²", "mm^2", 250),
        ("psi", "Pa", 2.5 * constants.psi),
        ("lbf", "N", 2.5 * constants.lbf),
        ("°F", "K", constants.convert_temperature(2.5, "F", "K")),
        ("℃", "°F", 36.5),
        ("°Bx", "°bx", 2.5),
    ],
)
def test_conversion_matches_scipy_and_is_reversible(source_unit, target_unit, expected):
    assert find_unit_conversion(source_unit, target_unit)(2.5) == pytest.approx(expected, rel=1e-12)
    assert find_unit_conversion(target_unit, source_unit)(expected) == pytest.approx(2.5, rel=1e-9)


def test_unknown_ambiguous_and_unrelated_units_do_not_convert():
    for source_unit, target_unit in ("g", "mm"), ("", "g"), ("t", "kg"), ("mPa", "MPa"), ("Nm", "mm"), ("px", "°Bx"):
        assert find_unit_conversion(source_unit, target_unit) is None
