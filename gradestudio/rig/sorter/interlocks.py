"""The state machine that decides whether the gates are held safe. It has no I/O."""

import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.alarms import Alarm, AlarmSeverity, InterlockOverride

InterlockKind = Literal[
    "stuck", "dead", "check", "mix", "calibration", "qualification", "gates", "setup", "camera", "speed"
]


class InterlockCondition(NamedTuple):
    kind: InterlockKind
    message: str
    subjects: tuple[str, ...] = ("",)
    """What is affected, such as channel names. An override covers only the subjects that its alarm had."""
    readings: tuple[tuple[str, float | None], ...] = ()


def create_override(operator: str, reason: str) -> InterlockOverride:
    """Return the override; raise `RigError` if `operator` or `reason` is blank."""
    if not (operator.strip() and reason.strip()):
        raise RigError(tr("An override needs your name and a reason."))
    return InterlockOverride(operator.strip(), reason.strip())


class Interlocks:
    """The alarms of one lot. `on_change` receives every new state of an alarm.

    An interlock holds from `report_condition` until it is both cleared and acknowledged, in either order, or until it
    is overridden. `alarms` restores a resumed lot, and `overrides` are given in advance, by kind.
    """

    def __init__(
        self,
        on_change: Callable[[Alarm], object],
        alarms: Iterable[Alarm] = (),
        overrides: Mapping[str, InterlockOverride] | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self._on_change, self._clock, self._preset_overrides = on_change, clock, overrides or {}
        self._alarms = {alarm.number: alarm for alarm in alarms}
        self.holding_alarms = [alarm for alarm in self._alarms.values() if alarm.is_holding]

    @property
    def alarms(self) -> list[Alarm]:
        return list(self._alarms.values())

    @property
    def is_holding(self) -> bool:
        return bool(self.holding_alarms)

    def report_condition(self, condition: InterlockCondition) -> None:
        """Raise an interlock, unless an uncleared one of the same kind already covers `condition.subjects`."""
        kind, message, subjects, readings = condition
        earlier_alarms = self._list_interlocks(kind)
        if any(alarm.cleared_at is None and set(subjects) <= set(alarm.subjects) for alarm in earlier_alarms):
            return
        override = self._preset_overrides.get(kind)
        for alarm in earlier_alarms:
            if alarm.override and set(subjects) <= set(alarm.subjects):
                if alarm.cleared_at is not None:
                    self._update_alarm(alarm, cleared_at=None)
                return
        self.clear_condition(kind)
        override_fields = self._build_override_fields(override) if override else {}
        self._add_alarm(kind, "interlock", message, subjects=subjects, readings=readings, **override_fields)

    def clear_condition(self, kind: InterlockKind) -> None:
        """Record that the cause has ended. The interlock still holds until it is acknowledged."""
        for alarm in self._list_interlocks(kind):
            if alarm.cleared_at is None:
                self._update_alarm(alarm, cleared_at=self._clock())

    def report_warning(self, kind: str, message: str) -> None:
        """Raise a warning, once per lot for each `kind`."""
        if not any((alarm.kind, alarm.severity) == (kind, "warning") for alarm in self._alarms.values()):
            self._add_alarm(kind, "warning", message)

    def report_fault(self, message: str) -> None:
        self._add_alarm("fault", "fault", message)

    def clear_faults(self) -> None:
        """Clear and acknowledge the faults that ended earlier runs of a resumed lot."""
        for alarm in self.alarms:
            if alarm.severity == "fault" and alarm.cleared_at is None:
                self._update_alarm(alarm, cleared_at=self._clock(), acknowledged_at=self._clock())

    def acknowledge_alarms(self, numbers: Iterable[int]) -> None:
        """Acknowledge the alarms with `numbers`. They are explicit, so that an alarm nobody has seen is excluded."""
        for number in numbers:
            if (alarm := self._alarms.get(number)) and alarm.acknowledged_at is None:
                self._update_alarm(alarm, acknowledged_at=self._clock())

    def override_alarms(self, numbers: Iterable[int], override: InterlockOverride) -> None:
        """Release the interlocks with `numbers` for the rest of the lot."""
        override = create_override(override.operator, override.reason)
        for number in numbers:
            if (alarm := self._alarms.get(number)) and alarm.is_holding:
                self._update_alarm(alarm, **self._build_override_fields(override, alarm.acknowledged_at))

    def _list_interlocks(self, kind: str) -> list[Alarm]:
        return [alarm for alarm in self._alarms.values() if (alarm.kind, alarm.severity) == (kind, "interlock")]

    def _build_override_fields(
        self, override: InterlockOverride, acknowledged_at: float | None = None
    ) -> dict[str, Any]:
        now = self._clock()
        return {"override": override, "overridden_at": now, "acknowledged_at": acknowledged_at or now}

    def _add_alarm(self, kind: str, severity: AlarmSeverity, message: str, **fields: Any) -> None:
        number = max(self._alarms, default=0) + 1
        alarm = Alarm(number=number, kind=kind, severity=severity, message=message, raised_at=self._clock(), **fields)
        self._update_alarm(alarm)

    def _update_alarm(self, alarm: Alarm, **fields: Any) -> None:
        self._alarms[alarm.number] = alarm = replace(alarm, **fields)
        self.holding_alarms = [alarm for alarm in self._alarms.values() if alarm.is_holding]
        self._on_change(alarm)
