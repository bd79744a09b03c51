"""Base driver for balances. It sends only the protocol's weight request."""

import time

from gradestudio.rig.device import Channel, Reading, ReadingState
from gradestudio.rig.protocols.line_driver import LineDriver
from gradestudio.rig.protocols.options import ProtocolOptions
from gradestudio.rig.protocols.weight_blocks import WeightBlockFilter, WeightKind
from gradestudio.rig.transport import Link

DIGITS_PATTERN = r"[0-9]{1,10}(?:[.,][0-9]{1,8})?"
UNIT_PATTERN = r"kg|mg|ug|g|ct|lb|ozt|oz|dwt|GN|gn|mom|tl|t|N|%|PCS|PC|Pcs|pcs"

_POLL_INTERVAL_SECONDS = 0.2  # Kern requires more than 0.1 s
_RESPONSE_TIMEOUT_SECONDS = 1.0
_EMPTY_THRESHOLD_STEPS = 2.5


class BalanceDriver(LineDriver):
    reports_stability = True
    weight_request: bytes
    min_request_interval_seconds = 0.0

    def __init__(self, link: Link, options: ProtocolOptions) -> None:
        super().__init__(link, options)
        self.can_detect_removal = not options.per_piece
        self._is_polling = not (options.listen_only or options.per_piece)
        self._requested_at = self._next_request_at = 0.0
        self._previous_reading: Reading | None = None
        self._block_filter = WeightBlockFilter(is_streaming=not options.per_piece)

    def get_weight_kind(self, line: str) -> WeightKind:
        """Return how `line`, which `parse_line` has parsed as a weight, is labelled."""
        return ""

    def poll_readings(self) -> list[Reading]:
        lines, readings = self._read_lines(), list[Reading]()
        for reading in lines:
            if reading:
                kind = self.get_weight_kind(reading.text) if reading.values else ""
                readings += map(
                    self._confirm_stability, self._block_filter.add_reading(reading, kind, self._last_byte_at)
                )
            elif not self.options.per_piece and self._previous_reading and self._previous_reading.values:
                # The unreadable line may have held another weight, so the previous one is no longer current.
                readings.append(self._confirm_stability(self._make_status_reading("", "moving")))
        now = time.monotonic()
        readings += map(self._confirm_stability, self._block_filter.end_expired_block(now))
        if any(lines):
            self._next_request_at = self._requested_at + max(_POLL_INTERVAL_SECONDS, self.min_request_interval_seconds)
        if self._is_polling and now >= self._next_request_at:
            self._requested_at, self._next_request_at = now, now + _RESPONSE_TIMEOUT_SECONDS
            self.link.write(self.weight_request)
        return readings

    def _confirm_stability(self, reading: Reading) -> Reading:
        """Return `reading`, marked as moving unless it equals the previous reading.

        Balance lines have no checksum, so a weight is stable only when two consecutive lines agree.
        """
        previous, self._previous_reading = self._previous_reading, reading
        if self.options.per_piece or not reading.values or (previous and previous[:3] == reading[:3]):
            return reading
        return reading._replace(state="moving")

    @staticmethod
    def _make_weight_reading(line: str, sign: str, digits: str, unit: str, is_stable: bool) -> Reading:
        """Return the reading of a weight; below 2.5 display steps, the pan counts as empty."""
        integer_digits, _, decimals = digits.replace(",", ".").partition(".")
        value = float(f"{sign.strip()}{integer_digits}.{decimals}0")
        is_empty = value < _EMPTY_THRESHOLD_STEPS * 10.0 ** -len(decimals)
        state: ReadingState = "moving" if not is_stable else "empty" if is_empty else "stable"
        channel = Channel("count", "pcs") if unit.lower().startswith("pc") else Channel("mass", unit)
        return Reading((channel,), (value,), state, line)

    @staticmethod
    def _make_status_reading(line: str, state: ReadingState) -> Reading:
        """Return a reading that has a `state` but no value."""
        return Reading((), (), state, line)
