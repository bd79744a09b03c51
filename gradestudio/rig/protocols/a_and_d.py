"""Driver for the standard output format of A&D balances."""

import re

from gradestudio.rig.device import Reading
from gradestudio.rig.protocols.balance import DIGITS_PATTERN, UNIT_PATTERN, BalanceDriver
from gradestudio.rig.protocols.weight_blocks import WeightKind

_WEIGHT_KINDS: dict[str, WeightKind] = {"GS": "gross", "NT": "net", "TR": "tare"}
_WEIGHT_PATTERN = re.compile(
    rf"(ST|US|QT),(?:(?:LO|OK|HI|GS|NT|TR|--|  ),)?([-+])({DIGITS_PATTERN}) *({UNIT_PATTERN}) *"
)
_OUT_OF_RANGE_PATTERN = re.compile(r"OL,(?:..,)?([-+]?).*|([-+])9+E\+19 *")


class AAndDBalanceDriver(BalanceDriver):
    weight_request = b"SI\r\n"

    def parse_line(self, line: str) -> Reading | None:
        line = line.lstrip("\x06")  # ACK byte of an earlier command
        if match := _WEIGHT_PATTERN.fullmatch(line):
            return self._make_weight_reading(line, match[2], match[3], match[4], match[1] != "US")
        if match := _OUT_OF_RANGE_PATTERN.fullmatch(line):
            return self._make_status_reading(line, "underload" if "-" in match.groups() else "overload")
        return self._make_status_reading(line, "error") if line.startswith("EC,E") else None

    def get_weight_kind(self, line: str) -> WeightKind:
        return _WEIGHT_KINDS.get(line[3:5], "")


class AAndDPlatformScaleDriver(AAndDBalanceDriver):
    """Driver for the HV-G and HW-G series, which have no SI command and require 0.5 s between commands."""

    weight_request = b"Q\r\n"
    min_request_interval_seconds = 0.55
