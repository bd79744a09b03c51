"""Drivers for gauges, including calipers that emulate a keyboard (keyboard wedges)."""

import math

from gradestudio.core.i18n import tr
from gradestudio.core.unit_conversion import UnitConversion, find_unit_conversion
from gradestudio.rig.device import Reading
from gradestudio.rig.errors import RigError
from gradestudio.rig.line_splitter import LineSplitter
from gradestudio.rig.protocols.line_driver import LineDriver, parse_device_number
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.transport import Link

_MIN_INCH_DECIMALS = 4
"""In millimetres a caliper or micrometer shows two or three decimals; in inches, four or five."""
_MAX_COARSE_MILLIMETRE_DECIMALS = 2


class GaugeDriver(LineDriver):
    """Base driver for gauges that send one unitless number at a time."""

    fills_channels_in_turn = True
    pads_decimals = False
    """Whether the number of decimals is always the gauge's resolution, which is not so if a person types."""

    def __init__(self, link: Link, options: ProtocolOptions) -> None:
        super().__init__(link, options)
        if not options.channels:
            raise RigError(tr("Name what the gauge measures, with its unit: diameter (mm)."))
        self._values: dict[int, float] = {}

    def store_value(self, value: float, text: str, line: str, channel_index: int | None = None) -> Reading:
        """Assign `value`, sent as `text`, to a channel (by default the next); the reading has NaN where none is set."""
        channels = self.options.channels
        if len(self._values) == len(channels):
            self._values = {}
        channel_index = len(self._values) if channel_index is None else channel_index
        if error_message := self._describe_unit_mismatch(text, channels[channel_index].unit):
            return Reading((), (), "error", error_message)
        self._values[channel_index] = value
        return Reading(channels, tuple(self._values.get(i, math.nan) for i in range(len(channels))), "stable", line)

    def _describe_unit_mismatch(self, text: str, unit: str) -> str:
        """Return an error if the decimals of `text` contradict `unit`, as after a press of the in/mm key."""
        decimal_count = len(text.strip().replace(",", ".").partition(".")[2])
        is_millimetre, is_inch = (find_unit_conversion(unit, other) == UnitConversion() for other in ("mm", "in"))
        if is_millimetre and decimal_count >= _MIN_INCH_DECIMALS and not self.options.is_high_resolution:
            return tr("{value} looks like inches, but the channel is in mm. Switch the gauge to mm.", value=text)
        if is_inch and self.pads_decimals and decimal_count <= _MAX_COARSE_MILLIMETRE_DECIMALS:
            return tr("{value} looks like mm, but the channel is in inches. Switch the gauge to inches.", value=text)
        return ""


class KeyboardWedgeDriver(GaugeDriver):
    """Driver for a caliper that types a value and Enter; the UI writes that text to the link."""

    accepts_typed_input = True

    def __init__(self, link: Link, options: ProtocolOptions) -> None:
        super().__init__(link, options)
        self._splitter = LineSplitter()  # the UI writes only complete lines

    def parse_line(self, line: str) -> Reading | None:
        value = parse_typed_value(line)
        return None if value is None else self.store_value(value, line, line)


def parse_typed_value(text: str) -> float | None:
    """Parse `text` with a decimal point or comma (it depends on the keyboard layout), or return None."""
    value = parse_device_number(text.strip().replace(",", "."))
    return None if value is None or math.isnan(value) or "e" in text.lower() else value
