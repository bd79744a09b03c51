"""Driver for Ohaus balances, whose column layout varies by model."""

import re

from gradestudio.rig.device import Reading
from gradestudio.rig.protocols.balance import DIGITS_PATTERN, UNIT_PATTERN, BalanceDriver
from gradestudio.rig.protocols.weight_blocks import WeightKind

# Any other legend, such as TOTAL, marks a value that is not the piece's weight. A Ranger prints the legend first.
_WEIGHT_KINDS: dict[str, WeightKind] = {
    "N": "net",
    "NET": "net",
    "G": "gross",
    "B": "gross",
    "B/G": "gross",
    "T": "tare",
    "PT": "tare",
}
_LEGEND_PATTERN = "|".join(_WEIGHT_KINDS)
_WEIGHT_PATTERN = re.compile(
    rf" *(?:(?P<prefix>{_LEGEND_PATTERN}) +)?(?:(?P<sign>-) *)?(?P<digits>{DIGITS_PATTERN}) +(?P<unit>{UNIT_PATTERN})"
    rf"(?: *(?P<motion>\?))?(?:(?: +|(?<=\?))(?P<suffix>{_LEGEND_PATTERN}))? *"
)
_ERROR_PATTERN = re.compile(r" *(?:ES|(?:Err|ERR).*) *")


class OhausBalanceDriver(BalanceDriver):
    weight_request = b"P\r\n"  # the only request that all models support

    def parse_line(self, line: str) -> Reading | None:
        if match := _WEIGHT_PATTERN.fullmatch(line):
            sign, is_stable = match["sign"] or "", not match["motion"]
            return self._make_weight_reading(line, sign, match["digits"], match["unit"], is_stable)
        return self._make_status_reading(line, "error") if _ERROR_PATTERN.fullmatch(line) else None

    def get_weight_kind(self, line: str) -> WeightKind:
        match = _WEIGHT_PATTERN.fullmatch(line)
        return _WEIGHT_KINDS.get(match["prefix"] or match["suffix"], "") if match else ""
