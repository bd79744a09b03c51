"""Control charts for feature drift from the training data, and for the check piece."""

from collections.abc import Sequence

import msgspec
import numpy as np

from gradestudio.rig.sorter.events import ChannelBaseline

DRIFT_LIMIT = 0.75
"""In standard deviations of the training data.

Lots vary naturally, so a limit based on the standard error of the mean would raise an alarm for every lot.
"""
CHECK_LIMIT = 3.0
_SUBGROUP_SIZE = 25
_EWMA_WEIGHT = 0.1
_MAX_DEVIATION = 4.0  # clip, so that one outlier does not count as drift
_ALARM_RUN_LENGTH = 8
_MAX_POINTS = 240
_MAX_TRACES = 8


class ControlChartTrace(msgspec.Struct, frozen=True):
    channel: int
    deviations: list[float]


class ControlChartData(msgspec.Struct, frozen=True):
    numbers: list[int]
    """The object number of each point."""
    traces: list[ControlChartTrace]
    """Traces of the channels with the largest deviations, at most `_MAX_TRACES`."""
    alarms: dict[int, int]
    """Maps each out-of-control channel to the number of the object at which it first alarmed."""


class _ControlChart:
    def __init__(self, baselines: Sequence[ChannelBaseline]) -> None:
        self._channels = [baseline.channel for baseline in baselines]
        self._means = np.array([baseline.mean for baseline in baselines])
        self._standard_deviations = np.array([baseline.spread for baseline in baselines])
        self._object_numbers: list[int] = []
        self._points: list[list[float]] = []
        self._peak_deviations = np.zeros(len(baselines))
        self._alarms: dict[int, int] = {}
        self._cached_data: ControlChartData | None = None

    @property
    def data(self) -> ControlChartData:
        if self._cached_data is None:
            trace_indices = np.sort(np.argsort(-self._peak_deviations)[:_MAX_TRACES]).tolist()
            traces = [
                ControlChartTrace(self._channels[index], [point[index] for point in self._points])
                for index in trace_indices
            ]
            self._cached_data = ControlChartData(list(self._object_numbers), traces, dict(self._alarms))
        return self._cached_data

    def _select_values(self, values: Sequence[float | str | None]) -> list[float] | None:
        selected_values = [value for index in self._channels if isinstance(value := values[index], float)]
        return selected_values if selected_values and len(selected_values) == len(self._channels) else None

    def _add_point(self, object_number: int, deviations: list[float], violations: list[bool]) -> None:
        for channel, is_violation in zip(self._channels, violations, strict=True):
            if is_violation:
                self._alarms.setdefault(channel, object_number)
        if len(self._points) == _MAX_POINTS:
            # Drop the point closest to its neighbours, so that the points cover the lot evenly.
            densest_index = 1 + int(np.subtract(self._object_numbers[2:], self._object_numbers[:-2]).argmin())
            del self._object_numbers[densest_index], self._points[densest_index]
        self._object_numbers.append(object_number)
        self._points.append([round(deviation, 3) for deviation in deviations])
        self._peak_deviations = np.maximum(self._peak_deviations, np.abs(deviations))
        self._cached_data = None


class DriftChart(_ControlChart):
    """Exponentially weighted moving average (EWMA) chart of subgroup means."""

    def __init__(self, baselines: Sequence[ChannelBaseline]) -> None:
        super().__init__(baselines)
        self._subgroup: list[list[float]] = []
        self._average = np.zeros(len(baselines))

    def add_object(self, object_number: int, values: Sequence[float | str | None]) -> None:
        if selected_values := self._select_values(values):
            self._subgroup.append(selected_values)
        if len(self._subgroup) == _SUBGROUP_SIZE:
            clip_limits = _MAX_DEVIATION * self._standard_deviations
            deviations = (self._subgroup - self._means).clip(-clip_limits, clip_limits) / self._standard_deviations
            self._average += _EWMA_WEIGHT * (deviations.mean(axis=0) - self._average)
            self._subgroup = []
            self._add_point(object_number, self._average.tolist(), (abs(self._average) > DRIFT_LIMIT).tolist())


class CheckChart(_ControlChart):
    """Alarms at one point beyond `CHECK_LIMIT`, or a long run on one side of the mean."""

    def add_object(self, object_number: int, values: Sequence[float | str | None]) -> None:
        if selected_values := self._select_values(values):
            deviations = (selected_values - self._means) / self._standard_deviations
            sign_sums = np.sign([*self._points[1 - _ALARM_RUN_LENGTH :], deviations]).sum(axis=0)
            violations = (abs(deviations) > CHECK_LIMIT) | (abs(sign_sums) == _ALARM_RUN_LENGTH)
            self._add_point(object_number, deviations.tolist(), violations.tolist())
