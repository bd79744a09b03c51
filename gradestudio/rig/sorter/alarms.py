"""An alarm as a lot's log and totals store it."""

from typing import Literal

import msgspec

AlarmSeverity = Literal["warning", "interlock", "fault"]
"""`warning`: sorting continues; `interlock`: all objects go to the safe gate; `fault`: the lot has ended."""


class InterlockOverride(msgspec.Struct, frozen=True):
    operator: str
    reason: str


class Alarm(msgspec.Struct, frozen=True, kw_only=True):
    """The state of one alarm. All times are Unix times in seconds."""

    number: int
    """Index of the alarm in its lot, starting at 1."""
    kind: str
    subjects: tuple[str, ...] = ()
    """What is affected, such as the names of stuck channels."""
    readings: tuple[tuple[str, float | None], ...] = ()
    """For a failed check piece, the `(channel name, value)` pairs that were out of tolerance."""
    severity: AlarmSeverity
    message: str
    raised_at: float
    acknowledged_at: float | None = None
    cleared_at: float | None = None
    """When the condition ended; None while it lasts."""
    override: InterlockOverride | None = None
    overridden_at: float | None = None

    @property
    def is_holding(self) -> bool:
        """Whether it holds the gates safe: until it is both cleared and acknowledged, or is overridden."""
        is_resolved = self.cleared_at is not None and self.acknowledged_at is not None
        return self.severity == "interlock" and not (is_resolved or self.override)

    @property
    def is_active(self) -> bool:
        return self.is_holding or self.acknowledged_at is None

    @property
    def is_sounding(self) -> bool:
        """Whether it drives the repeating sound and the alarm outputs."""
        return self.severity != "warning" and self.acknowledged_at is None
