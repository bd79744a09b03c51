"""Driver for lines of numbers separated by commas, semicolons, tabs or spaces."""

import re

from gradestudio.rig.protocols.line_driver import parse_device_number
from gradestudio.rig.protocols.numeric_lines import NumericLineDriver


class CsvLineDriver(NumericLineDriver):
    _header: tuple[str, ...] = ()

    def parse_fields(self, line: str) -> dict[str, float]:
        if ";" in line:
            cells = [cell.strip().replace(",", ".") for cell in line.split(";")]
        else:
            cells = re.split(r" ?[,\t] *| +", line.strip(" "))
        values = [value for cell in cells if (value := parse_device_number(cell)) is not None]
        if not values:
            self._header = tuple(cells)
        if len(values) != len(cells):
            return {}
        configured_names = tuple(channel.name for channel in self.options.channels)
        for names in (configured_names, () if configured_names else self._header):
            if len(set(names)) == len(names) == len(values):
                return dict(zip(names, values, strict=True))
        # With a different column count no column can be identified, so only suggest names.
        self.detected_channels = tuple(f"x{index + 1}" for index in range(len(values)))
        return {}
