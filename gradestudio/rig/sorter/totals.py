"""Accumulates a lot's totals in constant memory, from live events or from its log."""

import math
from collections import Counter

import msgspec

from gradestudio.rig.sorter.alarms import Alarm
from gradestudio.rig.sorter.control_charts import CheckChart, ControlChartData, DriftChart
from gradestudio.rig.sorter.events import (
    AlarmChanged,
    LinkStatistics,
    LotEnded,
    LotEvent,
    LotHeader,
    LotResumed,
    ObjectMeasured,
    ObjectRouted,
)
from gradestudio.rig.sorter.framing import SAFE_GATE

_GRAMS_PER_UNIT = {"g": 1.0, "kg": 1e3, "mg": 1e-3, "г": 1.0, "кг": 1e3, "lb": 453.59237, "oz": 28.349523125}
_LATENCY_BUCKET_RATIO = 1.02
_MAX_UART_UTILIZATION = 1.1  # Allows for timing error. Only native USB or a simulator can send more.
_WIRE_BITS_PER_BYTE = 10


class LotTotals(msgspec.Struct, frozen=True, kw_only=True):
    header: LotHeader = msgspec.field(name="plan")
    ended: LotEnded | None
    """None while the lot runs, or if the program was killed."""
    seconds: float
    objects: int
    """Object count without the check piece. Each object is in a bin, in flight or unknown."""
    in_bin: list[int]
    """Object count per gate, as reported by the sorter."""
    grams: list[float] | None
    """Mass per gate; None if no channel is a mass."""
    graded: list[int]
    """Object count per decided grade."""
    in_flight: int
    unknown: int
    reasons: dict[str, int]
    """Count of ungraded objects per reason."""
    unarmed: int
    """Graded objects for which no gate command was sent."""
    late: int
    """Objects whose decision missed the sorter's deadline."""
    misrouted: int = msgspec.field(name="astray")
    """Objects that went to a gate other than the requested one."""
    latency_ms: tuple[float, float, float] | None
    """Median, 99th percentile and maximum."""
    link: LinkStatistics
    known_decided: list[list[int]]
    """A test lot's counts of known grade by decided grade; the last column is for no grade."""
    known_in_bin: list[list[int]]
    """A test lot's counts of known grade by gate."""
    drift: ControlChartData
    check: ControlChartData
    alarms: list[Alarm] = []
    """The latest state of every alarm, oldest first."""
    held: int = 0
    """Graded objects that an interlock sent to the safe gate."""
    downtime_seconds: float = 0.0
    """The part of `seconds` between faults and resumptions."""
    shadow_counts: list[list[int]] = []
    """Counts of decided grade by shadow grade, with no grade last; empty without a shadow program."""
    diverted: int = 0
    """Objects that had been assigned a gate, and were still in flight when the sorter switched to the safe gate."""

    @property
    def rate(self) -> float:
        running_seconds = self.seconds - self.downtime_seconds
        return self.objects / running_seconds if running_seconds > 0 else math.nan

    @property
    def link_utilization(self) -> float:
        """Fraction of the baud rate that the sorter's output uses; NaN if the baud rate evidently is no limit."""
        running_seconds = self.link.time - self.downtime_seconds
        if running_seconds <= 0:
            return math.nan
        utilization = _WIRE_BITS_PER_BYTE * self.link.bytes_read / running_seconds / self.header.baud
        return utilization if utilization <= _MAX_UART_UTILIZATION else math.nan


class LotAccumulator:
    def __init__(self, header: LotHeader) -> None:
        self._header = header
        gate_count, grade_count = header.sorter.gates, len(header.grades)
        factors = (_GRAMS_PER_UNIT.get(channel.unit) for channel in header.channels)
        self._mass_channel = next(((index, factor) for index, factor in enumerate(factors) if factor), None)
        """Index and grams per unit of the first channel that measures a mass."""
        self._in_flight: dict[int, ObjectMeasured] = {}
        self._in_bin, self._grams, self._graded = [0] * gate_count, [0.0] * gate_count, [0] * grade_count
        known_grade_count = grade_count if header.is_test else 0
        self._known_decided = [[0] * (grade_count + 1) for _ in range(known_grade_count)]
        self._known_in_bin = [[0] * gate_count for _ in range(known_grade_count)]
        self._shadow_counts = [[0] * (grade_count + 1) for _ in range(grade_count + 1)] if header.shadow else []
        self._counts, self._reasons = Counter[str](), Counter[str]()
        self._latency_histogram, self._max_latency_ms = Counter[int](), 0.0
        self._seconds, self._link = 0.0, LinkStatistics(0, 0, 0, 0)
        self._ended: LotEnded | None = None
        self._alarms: dict[int, Alarm] = {}
        self._downtime_seconds = 0.0
        self._drift, self._check = DriftChart(header.training), CheckChart(header.check_piece)

    def add_event(self, event: LotEvent) -> None:
        if isinstance(event, ObjectRouted):
            if measured := self._in_flight.pop(event.number, None):
                self._count_routed(measured, event)
            return
        if isinstance(event, AlarmChanged):
            self._alarms[event.alarm.number] = event.alarm
            return
        if isinstance(event, LotResumed):
            self._counts["unknown"] += len(self._in_flight)
            self._in_flight, self._ended = {}, None
            self._downtime_seconds += event.time - self._seconds
        self._seconds = event.time
        if isinstance(event, ObjectMeasured):
            self._count_measured(event)
        elif isinstance(event, LinkStatistics):
            self._link = event
        elif isinstance(event, LotEnded):
            self._ended = event

    def get_totals(self, *, is_over: bool = False) -> LotTotals:
        """Return the current totals. If `is_over`, objects in flight are counted as unknown."""
        in_flight_count = len(self._in_flight)
        return LotTotals(
            header=self._header,
            ended=self._ended,
            seconds=self._seconds,
            objects=self._counts["objects"],
            in_bin=list(self._in_bin),
            grams=list(self._grams) if self._mass_channel else None,
            graded=list(self._graded),
            in_flight=0 if is_over else in_flight_count,
            unknown=self._counts["unknown"] + (in_flight_count if is_over else 0),
            reasons=dict(self._reasons),
            unarmed=self._counts["unarmed"],
            late=self._counts["late"],
            misrouted=self._counts["misrouted"],
            latency_ms=self._compute_latency_summary(),
            link=self._link,
            known_decided=[list(row) for row in self._known_decided],
            known_in_bin=[list(row) for row in self._known_in_bin],
            drift=self._drift.data,
            check=self._check.data,
            alarms=list(self._alarms.values()),
            held=self._counts["held"],
            diverted=self._counts["diverted"],
            downtime_seconds=self._downtime_seconds,
            shadow_counts=[list(row) for row in self._shadow_counts],
        )

    def _count_measured(self, measured: ObjectMeasured) -> None:
        if measured.reason == "check":
            self._check.add_object(measured.number, measured.values)
            return
        self._in_flight[measured.number] = measured
        self._counts["objects"] += 1
        if measured.grade is None:
            self._reasons[measured.reason] += 1
        else:
            self._graded[measured.grade] += 1
            self._counts["held"] += measured.is_held
            self._counts["unarmed"] += measured.requested_gate is None
        if self._header.shadow:
            self._shadow_counts[_get_grade_column(measured.grade)][_get_grade_column(measured.shadow_grade)] += 1
        if self._header.is_test and measured.known_grade is not None:
            self._known_decided[measured.known_grade][_get_grade_column(measured.grade)] += 1
        if measured.latency_ms is not None:
            self._latency_histogram[math.ceil(math.log(max(measured.latency_ms, 1e-3), _LATENCY_BUCKET_RATIO))] += 1
            self._max_latency_ms = max(self._max_latency_ms, measured.latency_ms)
        if not self._header.is_test:  # a test lot's mix and order differ from the training data
            self._drift.add_object(measured.number, measured.values)

    def _count_routed(self, measured: ObjectMeasured, routed: ObjectRouted) -> None:
        if routed.gate is None:
            self._counts["unknown"] += 1
            return
        self._in_bin[routed.gate] += 1
        if self._mass_channel and isinstance(mass := measured.values[self._mass_channel[0]], float):
            self._grams[routed.gate] += mass * self._mass_channel[1]
        if self._header.is_test and measured.known_grade is not None:
            self._known_in_bin[measured.known_grade][routed.gate] += 1
        if measured.requested_gate is not None and routed.outcome == "TIMEOUT":
            self._counts["late"] += 1
        elif routed.gate != (measured.requested_gate or SAFE_GATE):
            self._counts["diverted" if routed.outcome == "SAFE" else "misrouted"] += 1

    def _compute_latency_summary(self) -> tuple[float, float, float] | None:
        total, cumulative_count = self._latency_histogram.total(), 0
        quantiles: list[float] = []
        for bucket, count in sorted(self._latency_histogram.items()):
            cumulative_count += count
            for probability in (0.5, 0.99)[len(quantiles) :]:
                if cumulative_count >= probability * total:
                    quantiles.append(min(_LATENCY_BUCKET_RATIO**bucket, self._max_latency_ms))
        return (quantiles[0], quantiles[1], self._max_latency_ms) if total else None


def _get_grade_column(grade: int | None) -> int:
    """Return the index of `grade` in a table of counts whose last entry is for no grade."""
    return -1 if grade is None else grade
