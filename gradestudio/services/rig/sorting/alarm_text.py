"""Texts and table fields that describe a lot's alarms."""

import time
from collections.abc import Sequence

from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.rig.sorter.alarms import Alarm
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.formatting import TableField
from gradestudio.services.rig.sorting.lot_text import describe_alarms

_SEVERITY_RANKS = {"fault": 0, "interlock": 1, "warning": 2}


def list_active_alarms(alarms: Sequence[Alarm]) -> list[Alarm]:
    """Return the alarms that hold the gates or await acknowledgement, most severe first and then newest first."""
    active_alarms = (alarm for alarm in alarms if alarm.is_active)
    return sorted(active_alarms, key=lambda alarm: (_SEVERITY_RANKS[alarm.severity], -alarm.number))


def format_severity(alarm: Alarm) -> str:
    return {"warning": tr("Warning"), "interlock": tr("Interlock"), "fault": tr("Fault")}[alarm.severity]


def format_alarm_line(alarm: Alarm) -> str:
    """Return the time, severity and message of `alarm`, with its override or the next step where one applies."""
    line = f"{_format_time(alarm.raised_at, '%H:%M:%S')} · {format_severity(alarm)} · {alarm.message}"
    if alarm.override or (alarm.is_holding and alarm.cleared_at is not None):
        return f"{line} {describe_alarm_status(alarm)}"
    return line


def list_alarm_lines(totals: LotTotals, is_live: bool) -> list[str]:
    """Return one line per alarm of a lot, most severe first. If `is_live`, resolved interlocks are omitted."""
    current_messages = describe_alarms(totals)
    alarms = sorted(totals.alarms, key=lambda alarm: (not alarm.is_active, _SEVERITY_RANKS[alarm.severity]))
    lines = []
    for alarm in alarms:
        message = current_messages.pop(alarm.kind, alarm.message)
        if alarm.severity == "warning":
            lines.append(format_alarm_line(replace(alarm, message=message)))  # with the counts so far
        elif alarm.is_active or alarm.override or not is_live:
            lines.append(format_alarm_line(alarm))
    return [*lines, *current_messages.values()]  # A log of format 1 has no alarm events.


def describe_alarm_status(alarm: Alarm) -> str:
    if alarm.override:
        return tr("Overridden by {name}: {reason}", name=alarm.override.operator, reason=alarm.override.reason)
    if alarm.acknowledged_at is None:
        is_waiting = alarm.is_holding and alarm.cleared_at is not None
        return tr("Resolved; waits to be acknowledged.") if is_waiting else tr("Not acknowledged.")
    acknowledged_at = _format_time(alarm.acknowledged_at, "%H:%M:%S")
    if alarm.is_holding:
        return tr("Acknowledged at {time}; not resolved.", time=acknowledged_at)
    return tr("Acknowledged at {time}.", time=acknowledged_at)


def build_alarm_fields(alarms: Sequence[Alarm]) -> list[TableField]:
    return [
        TableField(tr("Time"), [_format_time(alarm.raised_at, "%Y-%m-%d %H:%M:%S") for alarm in alarms]),
        TableField(tr("Severity"), [format_severity(alarm) for alarm in alarms]),
        TableField(tr("Alarm"), [alarm.message for alarm in alarms]),
        TableField(tr("Status"), [describe_alarm_status(alarm) for alarm in alarms]),
    ]


def _format_time(unix_time: float, pattern: str) -> str:
    return time.strftime(pattern, time.localtime(unix_time))
