"""Driver for the Arduino plotter format: label:value, separated by spaces, tabs or commas."""

import re

from gradestudio.rig.protocols.line_driver import parse_device_number
from gradestudio.rig.protocols.numeric_lines import NumericLineDriver


class LabelledLineDriver(NumericLineDriver):
    def parse_fields(self, line: str) -> dict[str, float]:
        values: dict[str, float] = {}
        for field in re.split(r"[ \t,]+", re.sub(r": +", ":", line.strip(" \t,"))):
            name, _, text = field.partition(":")
            value = parse_device_number(text)
            if value is None or not name or name in values:
                return {}
            values[name] = value
        return values
