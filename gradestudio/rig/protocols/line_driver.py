"""Base driver for text line protocols. An incomplete line never becomes a reading."""

import math
import re
import time
from abc import abstractmethod

from gradestudio.rig.device import Reading
from gradestudio.rig.driver import DeviceDriver
from gradestudio.rig.line_splitter import LineSplitter
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.transport import Link

_FIRST_READ_TIMEOUT_SECONDS = 0.15
_PARTIAL_LINE_TIMEOUT_SECONDS = 1.0
_NUMBER_PATTERN = re.compile(r"[-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")
_NAN_TOKENS = frozenset({"nan", "inf", "ovf"})  # printed by an Arduino for non-finite values


class LineDriver(DeviceDriver):
    def __init__(self, link: Link, options: ProtocolOptions) -> None:
        super().__init__(link, options)
        self._splitter: LineSplitter | None = None
        self._last_byte_at = time.monotonic()

    @abstractmethod
    def parse_line(self, line: str) -> Reading | None:
        """Return the reading in `line`, or None unless the entire line matches the protocol."""

    def poll_readings(self) -> list[Reading]:
        return [reading for reading in self._read_lines() if reading]

    def _read_lines(self) -> list[Reading | None]:
        """Return one item per received line: its reading, or None if it is unreadable."""
        data = self.link.read(0.05 if self._splitter else _FIRST_READ_TIMEOUT_SECONDS)
        if self._splitter is None:
            # A device that is already sending is probably mid-line.
            self._splitter = LineSplitter(drop_first=bool(data))
        if data:
            self._last_byte_at = time.monotonic()
        elif time.monotonic() - self._last_byte_at > _PARTIAL_LINE_TIMEOUT_SECONDS:
            self._splitter.discard_partial_line()  # or the next line would be appended to it
        overlong_count = self._splitter.overlong_count
        readings = [self.parse_line(line.decode(errors="replace")) for line in self._splitter.feed_bytes(data)]
        readings += [None] * (self._splitter.overlong_count - overlong_count)
        self.count_parse_errors(readings.count(None))
        return readings


def parse_device_number(text: str) -> float | None:
    """Parse `text` as a float; return NaN for a non-finite value, and None for invalid text."""
    if text.lower().lstrip("+-") in _NAN_TOKENS:
        return math.nan
    if not _NUMBER_PATTERN.fullmatch(text):
        return None
    return value if math.isfinite(value := float(text)) else math.nan
