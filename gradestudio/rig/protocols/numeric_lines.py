"""Base driver for devices that print lines of numbers.

A boot message can resemble data, so only the channels that the user has named are read.
"""

from abc import abstractmethod
from collections.abc import Mapping

from gradestudio.rig.device import Reading
from gradestudio.rig.protocols.line_driver import LineDriver


class NumericLineDriver(LineDriver):
    @abstractmethod
    def parse_fields(self, line: str) -> Mapping[str, float]:
        """Return the numbers in `line` by name; the result is empty if any field is invalid."""

    def parse_line(self, line: str) -> Reading | None:
        fields, channels = self.parse_fields(line), self.options.channels
        self.detected_channels = tuple(fields) or self.detected_channels
        if channels and all(channel.name in fields for channel in channels):
            return Reading(channels, tuple(fields[channel.name] for channel in channels), "stable", line)
        return None
