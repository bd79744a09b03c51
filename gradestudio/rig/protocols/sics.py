"""Driver for Mettler Toledo MT-SICS and Kern KCP, which uses the same commands."""

import re

from gradestudio.rig.device import Reading, ReadingState
from gradestudio.rig.protocols.balance import DIGITS_PATTERN, UNIT_PATTERN, BalanceDriver

# Outside its fine range, a DeltaRange balance sends the last decimal as a space.
_WEIGHT_PATTERN = re.compile(rf"SI? ([SD]) +(-?) *({DIGITS_PATTERN})\.? {{1,3}}({UNIT_PATTERN}) *")
_STATUS_PATTERN = re.compile(r"(?:SI? ([-+IL])|E[STL]) *")
_STATES: dict[str, ReadingState] = {"+": "overload", "-": "underload", "I": "moving"}


class SicsBalanceDriver(BalanceDriver):
    weight_request = b"SI\r\n"

    def parse_line(self, line: str) -> Reading | None:
        if match := _WEIGHT_PATTERN.fullmatch(line):
            return self._make_weight_reading(line, match[2], match[3], match[4], match[1] == "S")
        if match := _STATUS_PATTERN.fullmatch(line):
            return self._make_status_reading(line, _STATES.get(match[1], "error"))
        return None
