"""Channels and readings, which all device protocols produce."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

type ReadingState = Literal["stable", "empty", "moving", "overload", "underload", "error"]


class Channel(NamedTuple):
    name: str
    unit: str = ""


class Reading(NamedTuple):
    """One reading from a device.

    Only a `stable` reading becomes a sample. An `empty` reading (unloaded pan) is also valid for calibration, and a
    `moving` one is only displayed. The other states carry no values.
    """

    channels: tuple[Channel, ...]
    values: tuple[float, ...]
    """Raw values, one per channel; NaN where the measurement is missing."""
    state: ReadingState = "stable"
    text: str = ""
    """The line as received."""
    spectra: tuple[Sequence[float] | None, ...] = ()
    """The raw points of each of a sorter's spectrum channels; None where the spectrum is missing."""
