"""Derives a lot's gate timings and check piece baselines from the sorter's calibration."""

from typing import NamedTuple

from gradestudio.rig.sorter.events import ChannelBaseline
from gradestudio.rig.sorter.host import GateTiming, SorterIdentity
from gradestudio.rig.sorter.simulated_feed import SimulationConfig, compute_sensor_stds, create_feed
from gradestudio.services.rig.calibration_records import DeviceCalibration

_SIMULATED_TOLERANCE_STDS = 5


class CheckTolerance(NamedTuple):
    """The check piece passes on the channel with index `channel` if it reads `expected` ± `tolerance`."""

    channel: int
    expected: float
    tolerance: float


def list_check_tolerances(
    sorter: SorterIdentity, calibration: DeviceCalibration | None, source: str | SimulationConfig
) -> list[CheckTolerance]:
    if isinstance(source, SimulationConfig):
        baselines = compute_check_baselines(sorter, calibration, source)
        return [CheckTolerance(item.channel, item.mean, _SIMULATED_TOLERANCE_STDS * item.spread) for item in baselines]
    points = {point.channel: point for point in calibration.points if point.purpose == "check"} if calibration else {}
    return [
        CheckTolerance(index, points[name].true, points[name].tolerance)
        for index, (name, _) in enumerate(sorter.channels)
        if name in points
    ]


def list_gate_timings(calibration: DeviceCalibration | None) -> list[GateTiming]:
    """Return the gate timings to send. A sorter loses them on reset, so every lot sends them."""
    timings = calibration.timings if calibration else ()
    return [GateTiming(timing.gate, timing.delay_ms, timing.pulse_ms) for timing in timings]


def compute_check_baselines(
    sorter: SorterIdentity, calibration: DeviceCalibration | None, source: str | SimulationConfig
) -> tuple[ChannelBaseline, ...]:
    """Return the check piece's expected value (as left) and standard deviation per channel.

    Without a repeatability result, the tolerance is taken as three standard deviations.
    """
    if isinstance(source, SimulationConfig):
        pairs = zip(create_feed(source).check_piece_values, compute_sensor_stds(source), strict=True)
        return tuple(ChannelBaseline(index, mean, std) for index, (mean, std) in enumerate(pairs))
    if calibration is None:
        return ()
    check_points = {point.channel: point for point in calibration.points if point.purpose == "check"}
    stds = {name: point.tolerance / 3 for name, point in check_points.items()}
    stds |= {result.channel: std for result in calibration.repeats if (std := result.standard_deviation) > 0}
    return tuple(
        ChannelBaseline(index, check_points[name].as_left, stds[name])
        for index, (name, _) in enumerate(sorter.channels)
        if name in check_points and stds[name] > 0
    )
