"""Generates the simulated sorter's sensor readings. All values are synthetic."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

import msgspec
import numpy as np

from gradestudio.methods.apple_simulation import FEATURE_UNITS, LOT_SIZE, simulate_apples
from gradestudio.methods.spectra import simulation as spectrum_simulation

CHECK_PIECE_VALUES = (170.0, 73.0, 60.0, 50.0, 5.0, 68.0, 12.5, 19.0)
"""True values of a typical apple, in channel order."""
_FEATURE_STDS = np.array([42, 6, 21, 85, 2.8, 8, 1, 3.5])  # approximate, of the simulated apples
_BATCH_SIZE = 8 * LOT_SIZE
_WATERCORE_OFFSETS = np.array([4.0 if name == "sugar" else 0.0 for name in FEATURE_UNITS])
_WATERCORE_GRADE = 2


class SimulationConfig(msgspec.Struct, frozen=True, kw_only=True):
    rate: float = 20.0
    """Objects per second."""
    noise: float = 0.02
    """Standard deviation of the sensor noise, as a fraction of the apples' standard deviation."""
    drift: float = 0.0
    """Increase of the sensors' gain per 1,000 objects."""
    deadline_ms: int = 200
    seed: int = 0
    watercore: float = 0.0
    """Product drift: the fraction of apples with watercore, which read sweeter and whose true grade is the worst."""
    spectrum_points: int = 0
    """If not 0, the only channel is a spectrometer with this many points."""


def compute_sensor_stds(config: SimulationConfig) -> list[float]:
    """Return each channel's standard deviation of repeated readings, with rounding to 0.01."""
    if config.spectrum_points:
        return [max(_compute_point_std(config), 1e-5) / config.spectrum_points**0.5]
    stds: list[float] = np.hypot(config.noise * _FEATURE_STDS, 0.003).tolist()
    return stds


def _compute_point_std(config: SimulationConfig) -> float:
    return spectrum_simulation.NOISE_STD * config.noise / SimulationConfig().noise


class SimulatedPiece(NamedTuple):
    readings: list[float]
    grade: int | None
    """The true grade of an apple; None for a reference piece."""


class SimulatedFeed:
    check_piece_values: Sequence[float] = CHECK_PIECE_VALUES

    def __init__(self, seed: int) -> None:
        self.gain = 1.0
        """Current gain of the sensors, including drift."""
        # A separate stream from small seeds, so that these apples are never training data.
        self._rng = np.random.default_rng([seed % 2**32, 1])
        self._apples: deque[tuple[list[float], int]] = deque()

    def generate_piece(self, config: SimulationConfig, reference: Sequence[float] | None = None) -> SimulatedPiece:
        """Return the next apple or, if `reference` is given, a piece with those true values."""
        values, grade = (reference, None) if reference else self._pop_apple()
        if config.watercore and not reference and self._rng.random() < config.watercore:
            values, grade = (values + _WATERCORE_OFFSETS).tolist(), _WATERCORE_GRADE
        self.gain += config.drift / 1000
        noise = config.noise * _FEATURE_STDS * self._rng.standard_normal(len(_FEATURE_STDS))
        return SimulatedPiece((self.gain * np.asarray(values) + noise).tolist(), grade)

    def _pop_apple(self) -> tuple[list[float], int]:
        if not self._apples:
            apples = simulate_apples(_BATCH_SIZE, int(self._rng.integers(2**32, 2**62)))
            self._apples.extend(zip(apples.features.tolist(), apples.grades.tolist(), strict=True))
        return self._apples.popleft()


class SimulatedSpectrumFeed(SimulatedFeed):
    """Feeds apples past a spectrometer. `readings` are the points of one spectrum, and a reference piece is flat."""

    check_piece_values = (0.5,)

    def __init__(self, seed: int, point_count: int) -> None:
        super().__init__(seed)
        self._point_count = point_count

    def generate_piece(self, config: SimulationConfig, reference: Sequence[float] | None = None) -> SimulatedPiece:
        self.gain += config.drift / 1000
        noise = self._rng.normal(0, _compute_point_std(config), self._point_count)
        if reference:
            return SimulatedPiece((self.gain * reference[0] + noise).tolist(), None)
        apple = spectrum_simulation.simulate_apple_spectra(1, self._point_count, self._rng)
        return SimulatedPiece((self.gain * apple.reflectances[0] + noise).tolist(), int(apple.grades[0]))


def create_feed(config: SimulationConfig) -> SimulatedFeed:
    point_count = config.spectrum_points
    return SimulatedSpectrumFeed(config.seed, point_count) if point_count else SimulatedFeed(config.seed)
