"""Driver for devices that print one JSON object per line."""

import json
import math

from gradestudio.rig.protocols.line_driver import parse_device_number
from gradestudio.rig.protocols.numeric_lines import NumericLineDriver


class JsonLineDriver(NumericLineDriver):
    def parse_fields(self, line: str) -> dict[str, float]:
        try:
            document = json.loads(line, parse_float=parse_device_number, parse_int=parse_device_number)
        except ValueError, RecursionError:
            return {}
        if not isinstance(document, dict):
            return {}
        return {
            name: math.nan if value is None or math.isinf(value) else value
            for name, value in document.items()
            if value is None or isinstance(value, float)
        }
