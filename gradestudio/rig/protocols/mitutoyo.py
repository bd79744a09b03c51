"""Driver for Mitutoyo gauges, which send lines such as 01A+0000.123, terminated by CR."""

import re

from gradestudio.core.i18n import tr
from gradestudio.rig.device import Reading
from gradestudio.rig.protocols.wedge import GaugeDriver

_READING_PATTERN = re.compile(r"0([0-9])A([-+](?=.{8}$)[0-9]+\.[0-9]+)")
_ERROR_PATTERN = re.compile(r"9([0-9])([0-9])")
"""The input number and the error code: 1 for no data, 2 for data in another format."""


class MitutoyoGaugeDriver(GaugeDriver):
    """The second character of a line is the number of the input, which selects the channel."""

    pads_decimals = True

    def parse_line(self, line: str) -> Reading | None:
        if match := _ERROR_PATTERN.fullmatch(line):
            if match[2] == "1":
                message = tr("The gauge on input {number} sends no data. Check its cable and power.", number=match[1])
            else:
                message = tr("The gauge on input {number} sends invalid data.", number=match[1])
            return Reading((), (), "error", message)
        if not (match := _READING_PATTERN.fullmatch(line)):
            return None
        input_number, text = int(match[1]), match[2]
        if self.options.shares_gauge:
            return self.store_value(float(text), text, line)
        if not 1 <= input_number <= len(self.options.channels):
            return Reading((), (), "error", tr("Input {number} has no channel. Name one.", number=input_number))
        return self.store_value(float(text), text, line, input_number - 1)
