"""A channel whose reading is a whole spectrum. Where a channel has one number, that of a spectrum is its mean."""

import math
from array import array
from collections.abc import Sequence
from itertools import pairwise
from typing import Self

import msgspec

SPECTRUM_KEYWORD = "SPECTRUM"
MIN_POINT_COUNT, MAX_POINT_COUNT = 2, 4096
_MAX_COEFFICIENT_COUNT = 6
_MAX_MAGNITUDE = 1e30


class SpectrumChannel(msgspec.Struct, frozen=True):
    """The axis of the spectra that the channel with index `channel` sends."""

    channel: int
    point_count: int
    axis_unit: str
    coefficients: tuple[float, ...]
    """The position of point `i` is `coefficients[0] + coefficients[1] * i + coefficients[2] * i**2 + ...`."""

    @classmethod
    def parse_fields(cls, channel: int, fields: Sequence[str]) -> Self:
        """Parse the `fields` that follow `SPECTRUM_KEYWORD`; raise `ValueError` unless they give a monotonic axis."""
        point_count, axis_unit, *coefficients = fields
        spectrum = cls(channel, int(point_count), axis_unit.strip(), tuple(map(float, coefficients)))
        if not MIN_POINT_COUNT <= spectrum.point_count <= MAX_POINT_COUNT or len(coefficients) > _MAX_COEFFICIENT_COUNT:
            raise ValueError(f"spectrum exceeds the limits: {point_count=}, {coefficients=}")
        if not all(-_MAX_MAGNITUDE < low < high < _MAX_MAGNITUDE for low, high in pairwise(spectrum.list_positions())):
            raise ValueError(f"axis is not strictly monotonic: {coefficients=}")
        return spectrum

    def list_fields(self) -> list[object]:
        return [SPECTRUM_KEYWORD, self.point_count, self.axis_unit, *self.coefficients]

    def list_positions(self) -> list[float]:
        """Return the positions in ascending order, which is also the order of `parse_reading`."""
        positions = [self._compute_position(index) for index in range(self.point_count)]
        return positions[::-1] if self._is_descending else positions

    def parse_reading(self, field: str) -> array[float] | None:
        """Return the space-separated values of `field`, or None unless they are `point_count` finite numbers."""
        try:
            values = array("d", list(map(float, field.split())))
        except ValueError:
            return None
        if len(values) != self.point_count or not math.hypot(*values) < _MAX_MAGNITUDE:
            return None
        return values[::-1] if self._is_descending else values

    @property
    def _is_descending(self) -> bool:
        return self._compute_position(1) < self._compute_position(0)

    def _compute_position(self, index: int) -> float:
        return sum(coefficient * index**power for power, coefficient in enumerate(self.coefficients))
