"""Draws the stratified random sample of an audit from a lot's log."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.channel_faults import STUCK_RUN_LENGTH
from gradestudio.methods.limits.limit import BinLimit
from gradestudio.methods.survey import allocate_sample
from gradestudio.rig.sorter.alarms import Alarm
from gradestudio.rig.sorter.events import AlarmChanged, LotHeader, ObjectMeasured, ObjectRouted
from gradestudio.rig.sorter.framing import SAFE_GATE
from gradestudio.rig.sorter.log import read_events, read_lot_header
from gradestudio.services.rig.sorting.lots import translate_log_errors

_MIN_DEFAULT_SIZE, _MAX_DEFAULT_SIZE = 200, 2000
_CONFIDENCE_Z_SCORE, _POWER_Z_SCORE = 1.96, 1.28
_ASSUMED_BIN_YIELD = 1 / 3
_MIN_STRATUM_SAMPLE_SIZE = 20
_MAX_LIMIT_SAMPLE_SIZE = 400
_MAX_PLAUSIBLE_DEVIATIONS = 8.0
_SENSOR_ALARM_KINDS = "stuck", "dead", "check", "calibration", "camera"


class SampledObject(NamedTuple):
    measured: ObjectMeasured
    position: int
    """Position among the objects that reached the same gate, starting at 1."""


class SampledStratum(NamedTuple):
    gate: int
    is_withheld: bool
    size: int
    objects: list[SampledObject]


class LotSample(NamedTuple):
    header: LotHeader
    strata: list[SampledStratum]


class _SensorFaultTracker:
    """Finds the objects of a log that were measured during a sensor fault, whether or not its alarm was overridden."""

    def __init__(self, header: LotHeader) -> None:
        self._names = [channel.name for channel in header.channels]
        self._last_number = 0
        self._last_values: Sequence[object] = [None] * len(self._names)
        self._run_starts = [1] * len(self._names)
        """For each channel, the number of the object at which its value last changed."""
        self._open_faults: dict[int, int] = {}
        """The number of the first affected object, by the number of each uncleared alarm."""
        self._closed_faults: list[range] = []

    @property
    def has_open_fault(self) -> bool:
        return bool(self._open_faults)

    def add_object(self, measured: ObjectMeasured) -> None:
        for index, (value, last_value) in enumerate(zip(measured.values, self._last_values, strict=True)):
            if value != last_value:
                self._run_starts[index] = measured.number
        self._last_number, self._last_values = measured.number, measured.values

    def add_alarm(self, alarm: Alarm) -> None:
        if alarm.kind not in _SENSOR_ALARM_KINDS or alarm.severity != "interlock":
            return
        next_number = first_number = self._last_number + 1
        if alarm.cleared_at is not None:
            self._closed_faults.append(range(self._open_faults.pop(alarm.number, next_number), next_number))
            return
        if alarm.kind == "stuck":  # The fault began with the run of equal readings, before the alarm.
            runs = zip(self._names, self._run_starts, strict=True)
            run_starts = [run_start for name, run_start in runs if name in alarm.subjects]
            first_number = min([next_number - STUCK_RUN_LENGTH + 1, *run_starts])
        self._open_faults.setdefault(alarm.number, first_number)

    def drop_faulty_readings(self, sampled: SampledObject) -> SampledObject:
        """Return `sampled`, without its values if it was measured during a fault. Call it after the last event."""
        number = sampled.measured.number
        if number < min(self._open_faults.values(), default=math.inf) and not any(
            number in numbers for numbers in self._closed_faults
        ):
            return sampled
        measured = replace(sampled.measured, values=[None] * len(self._names), spectra=(), embedding=b"")
        return sampled._replace(measured=measured)


def compute_audit_size(limits: Sequence[BinLimit]) -> int:
    """Return the default sample size of a lot with `limits`, in multiples of 50.

    It has 90% power to prove the strictest limit for a bin that takes a third of the lot at half that limit.
    """
    if not limits:
        return _MIN_DEFAULT_SIZE
    share = min(limit.share for limit in limits)
    margin = _CONFIDENCE_Z_SCORE * math.sqrt(share * (1 - share))
    margin += _POWER_Z_SCORE * math.sqrt(share / 2 * (1 - share / 2))
    size = (margin / (share / 2)) ** 2 / _ASSUMED_BIN_YIELD
    return min(max(50 * math.ceil(size / 50), _MIN_DEFAULT_SIZE), _MAX_DEFAULT_SIZE)


def draw_lot_sample(
    log_path: Path, sample_size: int | None, seed: int | None = None, context: TaskContext = DEFAULT_CONTEXT
) -> LotSample:
    """Draw a simple random sample from each gate, and one from the withheld objects. None is a random `seed`.

    `sample_size` (None for `compute_audit_size`) is divided among the gates in proportion to their counts. Up to half
    as many withheld objects are added, and a limited bin gets at least the number that proves its limit if no object
    is nonconforming.

    An object that was shipped during a sensor fault can be drawn, because it counts towards the shipped purity, but
    all its values are None.
    """
    header, rng = read_lot_header(log_path), np.random.default_rng(seed)
    sample_size = sample_size or compute_audit_size(header.limits)
    capacity = max(sample_size, _MAX_LIMIT_SAMPLE_SIZE)
    sizes, faults = Counter[tuple[int, bool]](), _SensorFaultTracker(header)
    reservoirs = defaultdict[tuple[int, bool], list[SampledObject]](list)
    with translate_log_errors(log_path):
        for stratum, candidate in _read_sampling_frame(log_path, header, faults, context):
            sizes[stratum] += 1
            if sizes[stratum] <= capacity:
                reservoirs[stratum].append(candidate)
            elif (index := rng.integers(sizes[stratum])) < capacity:
                reservoirs[stratum][index] = candidate
    strata = sorted(sizes, key=lambda stratum: (stratum[0] == SAFE_GATE, stratum))
    minimum_sizes = [
        max(sample_size // 2, 1) if is_withheld else _compute_minimum_size(header, gate) for gate, is_withheld in strata
    ]
    sample_sizes = allocate_sample([sizes[stratum] for stratum in strata], sample_size, minimum_sizes)
    sampled_strata = []
    for stratum, size in zip(strata, sample_sizes, strict=True):
        indices = rng.choice(len(reservoirs[stratum]), size, replace=False)
        objects = sorted((reservoirs[stratum][index] for index in indices), key=lambda sampled: sampled.position)
        sampled_strata.append(SampledStratum(*stratum, sizes[stratum], list(map(faults.drop_faulty_readings, objects))))
    return LotSample(header, sampled_strata)


def _compute_minimum_size(header: LotHeader, gate: int) -> int:
    shares = [limit.share for limit in header.limits if header.gates[limit.grade] == gate]
    proving_size = math.ceil(math.log(0.025) / math.log1p(-min(shares))) if shares else 0
    return min(max(proving_size, _MIN_STRATUM_SAMPLE_SIZE), _MAX_LIMIT_SAMPLE_SIZE)


def _read_sampling_frame(
    log_path: Path, header: LotHeader, faults: _SensorFaultTracker, context: TaskContext
) -> Iterator[tuple[tuple[int, bool], SampledObject]]:
    """Yield `((gate, is_withheld), object)` for each object that was shipped or has valid readings."""
    in_flight: dict[int, tuple[ObjectMeasured, bool]] = {}
    positions = Counter[int]()
    for event in read_events(log_path, context):
        if isinstance(event, ObjectMeasured):
            faults.add_object(event)
            in_flight[event.number] = event, not faults.has_open_fault and _has_plausible_readings(header, event)
        elif isinstance(event, AlarmChanged):
            faults.add_alarm(event.alarm)
        elif isinstance(event, ObjectRouted):
            measured, has_valid_readings = in_flight.pop(event.number)
            if event.gate is None:
                continue
            positions[event.gate] += 1
            is_shipped = event.gate != SAFE_GATE
            if measured.reason != "check" and (is_shipped or has_valid_readings):
                is_withheld = not is_shipped and measured.grade is None
                yield (event.gate, is_withheld), SampledObject(measured, positions[event.gate])


def _has_plausible_readings(header: LotHeader, measured: ObjectMeasured) -> bool:
    """Return False for the readings of a faulty sensor, which would corrupt the training data and its domain."""
    if measured.reason not in ("", "withheld") or measured.has_faulty_spectrum:
        return False
    return measured.grade is not None or all(
        abs(value - baseline.mean) <= _MAX_PLAUSIBLE_DEVIATIONS * baseline.spread
        for baseline in header.training
        if isinstance(value := measured.values[baseline.channel], float)
    )
