"""Linear calibration that converts a device's raw values to true values."""

from collections.abc import Sequence

import msgspec
import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.rig.device import Channel
from gradestudio.rig.errors import RigError

_MIN_SIGNAL_TO_NOISE = 10
_MIN_CONTRAST = 0.1
_MIN_POINT_RESPONSE = 1e-3
"""As a fraction of the mean response of a spectrum's points."""
_ADC_FULL_SCALE_VALUES = frozenset(2**bits - 1 for bits in (8, 10, 12, 14, 16))


class LinearCalibration(msgspec.Struct, frozen=True):
    """Calibration line of one channel: the true value is `gain * raw + offset`."""

    channel: str
    gain: float = 1.0
    offset: float = 0.0
    unit: str = ""
    """Unit of the true value; empty if it is the device's unit."""
    point_gains: tuple[float, ...] = ()
    point_offsets: tuple[float, ...] = ()
    """The line of each point of a spectrum. `gain` and `offset` then apply to the mean of a flat spectrum."""

    def __call__(self, raw: float) -> float:
        return self.gain * raw + self.offset


class ChannelCorrection:
    """Applies calibration `lines` to readings of `channels`; other channels are unchanged."""

    def __init__(self, channels: Sequence[Channel], lines: Sequence[LinearCalibration] = ()) -> None:
        lines_by_channel = {line.channel: line for line in lines}
        channel_lines = [lines_by_channel.get(channel.name) or LinearCalibration(channel.name) for channel in channels]
        self.channels = tuple(
            Channel(channel.name, line.unit or channel.unit)
            for channel, line in zip(channels, channel_lines, strict=True)
        )
        """The channels, with their units after correction."""
        self._gains = np.array([line.gain for line in channel_lines])
        self._offsets = np.array([line.offset for line in channel_lines])
        self._point_lines = {
            index: (np.array(line.point_gains), np.array(line.point_offsets))
            for index, line in enumerate(channel_lines)
            if line.point_gains
        }

    def correct_spectrum(self, channel: int, raw: Sequence[float]) -> Floats:
        """Return the corrected points of `raw`, a spectrum of the channel with index `channel`."""
        gains, offsets = self._point_lines.get(channel) or (self._gains[channel], self._offsets[channel])
        if gains.size not in (1, len(raw)):
            name = self.channels[channel].name
            raise RigError(tr("{name} has another axis than when it was calibrated. Calibrate it again.", name=name))
        return np.asarray(gains * np.asarray(raw) + offsets)

    def __call__(self, raw: Sequence[float] | Floats) -> Floats:
        """Return the corrected values of `raw`, which is one reading or one reading per row."""
        corrected_values: Floats = self._gains * raw + self._offsets
        return corrected_values


def fit_linear_calibration(
    channel: Channel, raw_values: Sequence[float], true_values: Sequence[float], noise: float
) -> LinearCalibration:
    """Fit the calibration line of `channel` to two or more references by least squares.

    The references are exact and the readings are noisy, so `raw_values` is regressed on `true_values`. `noise` is the
    standard deviation of one reading, and `channel` has the references' unit. Raise `RigError` if the references do not
    determine a line.
    """
    if len(set(true_values)) < 2:
        raise RigError(tr("Measure a second, different reference for {name}.", name=channel.name))
    slope, intercept = map(float, np.polyfit(true_values, raw_values, 1))
    min_response = _MIN_SIGNAL_TO_NOISE * noise + 1e-9 * max(map(abs, raw_values))
    if abs(slope) * (max(true_values) - min(true_values)) <= min_response:
        raise RigError(
            tr("{name} reads almost the same for all references. Check that each was in place.", name=channel.name)
        )
    return LinearCalibration(channel.name, 1 / slope, -intercept / slope, channel.unit)


def fit_point_lines(
    line: LinearCalibration, raw_spectra: Sequence[Sequence[float]], true_values: Sequence[float]
) -> LinearCalibration:
    """Return `line` with a line for each point, from the `raw_spectra` of flat references with `true_values`."""
    slopes, intercepts = np.polyfit(true_values, raw_spectra, 1)
    if (dead_count := np.count_nonzero(slopes * line.gain <= _MIN_POINT_RESPONSE)) > 0:
        message = tr(
            "{name} does not respond to the references at {count} of its points. Check the lamp, or narrow the range.",
            name=line.channel,
            count=int(dead_count),
        )
        raise RigError(message)
    gains, offsets = 1 / slopes, -intercepts / slopes
    return replace(line, point_gains=tuple(gains.tolist()), point_offsets=tuple(offsets.tolist()))


def check_white_reference(channel: str, dark: float, white: float, max_white_reading: float) -> None:
    """Raise `RigError` if the white tile's reading is saturated or too close to `dark`.

    `dark` and `white` are mean readings; `max_white_reading` is the largest single one.
    """
    if max_white_reading in _ADC_FULL_SCALE_VALUES:
        message = tr(
            "The white of {name} is clipped at {value}. Shorten the exposure, and measure dark and white again.",
            name=channel,
            value=int(max_white_reading),
        )
        raise RigError(message)
    if white - dark <= _MIN_CONTRAST * abs(white):
        raise RigError(tr("The white of {name} is too close to its dark. Check the lamp.", name=channel))


def compute_gate_delay_ms(distance_m: float, speed_m_s: float, lag_ms: float) -> float:
    """Return the delay from sensor to gate command: the travel time minus actuator `lag_ms`."""
    delay_ms = 1000 * distance_m / speed_m_s - lag_ms if speed_m_s > 0 else 0
    if delay_ms <= 0:
        raise RigError(tr("The piece reaches the gate before it can move. Slow the belt down."))
    return delay_ms
