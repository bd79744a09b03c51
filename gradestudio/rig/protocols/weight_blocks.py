"""Reduces a balance's block of gross, tare and net lines, in any order, to one reading."""

from typing import Literal

from gradestudio.core.i18n import tr
from gradestudio.rig.device import Reading

type WeightKind = Literal["", "gross", "net", "tare"]

BLOCK_GAP_SECONDS = 0.5
"""A longer silence ends a block. One line takes up to 0.2 s at 1200 baud."""


class WeightBlockFilter:
    """Passes net weights, and a gross weight only if its block has neither a net weight nor a tare."""

    def __init__(self, is_streaming: bool) -> None:
        self._is_streaming = is_streaming
        self._pending_gross: Reading | None = None
        self._net_reading: Reading | None = None
        self._has_tare = self._is_gross_only = False
        self._last_line_at = 0.0

    def add_reading(self, reading: Reading, kind: WeightKind, now: float) -> list[Reading]:
        """Return the readings to report after `reading`, which arrived at the time `now`."""
        readings = self.end_expired_block(now)
        self._last_line_at = now
        if kind == "tare":
            self._has_tare, self._is_gross_only = any(reading.values), False
        elif kind == "net":
            self._pending_gross, self._net_reading, self._is_gross_only = None, reading, False
            readings.append(reading)
        elif kind == "gross":
            if self._pending_gross:
                readings += self._end_block()
            if self._is_gross_only:
                readings.append(reading)
            elif self._net_reading:
                self._net_reading = None  # a second gross weight without a net one is reported
            else:
                self._pending_gross = reading
        else:
            self._pending_gross = None  # it must not follow a newer reading
            readings.append(reading)
        return readings

    def end_expired_block(self, now: float) -> list[Reading]:
        return self._end_block() if now - self._last_line_at > BLOCK_GAP_SECONDS else []

    def _end_block(self) -> list[Reading]:
        gross, has_tare = self._pending_gross, self._has_tare
        self._pending_gross, self._net_reading, self._has_tare = None, None, False
        if gross is None:
            return []
        if has_tare:
            return [Reading((), (), "error", tr("A gross weight and a tare, but no net weight."))]
        self._is_gross_only = self._is_streaming  # later lines need not wait for a net weight
        return [gross]
