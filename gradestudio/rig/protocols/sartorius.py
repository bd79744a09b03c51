"""Driver for Sartorius SBI: lines of 14 characters, or 20 with a leading identifier."""

import re

from gradestudio.rig.device import Reading, ReadingState
from gradestudio.rig.protocols.balance import DIGITS_PATTERN, UNIT_PATTERN, BalanceDriver
from gradestudio.rig.protocols.weight_blocks import WeightKind

# Other identifiers mark sums and similar values. N1 replaces N while the tare memory T1 is in use.
_WEIGHT_KINDS: dict[str, WeightKind] = {
    **dict.fromkeys(("N", "N1"), "net"),
    **dict.fromkeys(("G", "G#"), "gross"),
    **dict.fromkeys(("T", "T1", "T2", "PT1", "PT2"), "tare"),
    "Qnt": "",
}
_IDENTIFIER_LENGTH = 6
_WEIGHT_PATTERN = re.compile(rf"(?:(?:{'|'.join(_WEIGHT_KINDS)}) +)?([-+ ]) *({DIGITS_PATTERN}) *({UNIT_PATTERN}|) *")
_STATUS_PATTERN = re.compile(r"(?:Stat)? +(High|H|Low|L|--|Cal\.Ext\.|C|(?:ERR|Err|APP\.ERR).*?) *")
_STATES: dict[str, ReadingState] = {"H": "overload", "L": "underload", "-": "moving"}
_UNVERIFIED_DIGITS_PATTERN = re.compile(r"\[([0-9.,]+)\]")


class SartoriusBalanceDriver(BalanceDriver):
    weight_request = b"\x1bP\r\n"

    def parse_line(self, line: str) -> Reading | None:
        if len(line) in (14, 20):
            match = _WEIGHT_PATTERN.fullmatch(_UNVERIFIED_DIGITS_PATTERN.sub(r"\1 ", line))
            if match:  # a blank unit is the only indication of an unstable weight
                return self._make_weight_reading(line, match[1], match[2], match[3], bool(match[3]))
        if len(line) <= 20 and (match := _STATUS_PATTERN.fullmatch(line)):
            return self._make_status_reading(line, _STATES.get(match[1][0], "error"))
        return self._make_status_reading(line, "error") if line.startswith("Stat ") else None

    def get_weight_kind(self, line: str) -> WeightKind:
        return _WEIGHT_KINDS.get(line[:_IDENTIFIER_LENGTH].strip(), "")
