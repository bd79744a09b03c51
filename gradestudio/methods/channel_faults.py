"""Detects stuck and dead sensor channels in a stream of readings.

A channel is stuck when consecutive readings stay within a narrow band for longer than the training data can explain.
Real features repeat too (a blemish area of 0, the thickness of one coil of steel), so the limits are learned.
Shuffled training rows hide batches, so the earlier readings of the stream are evidence too.
"""

import math

import msgspec
import numpy as np

from gradestudio.core.arrays import Floats, Ints, compute_run_lengths, find_run_starts

STUCK_RUN_LENGTH = 28
"""Run length at which a value that is rare in the training data counts as stuck."""
DEAD_RUN_LENGTH = 10
RECOVERY_COUNT = 5
"""Number of changed readings (stuck) or of consecutive present ones (dead) after which a channel has recovered."""
_FALSE_TRIP_PROBABILITY = 1e-9
_RUN_LENGTH_MARGIN = 3
_TOLERANCE_FRACTION = 0.05
_MIN_BATCH_RUN_LENGTH = 10
_MIN_BATCH_EXCESS_REPEAT_RATE = 0.3
_MAX_LEVEL_COUNT = 12
_MIN_LEVEL_REPEAT_RATE = 0.02
_MIN_FREQUENT_SHARE = 0.01
_MIN_FREQUENT_RATIO = 4
_MIN_CHANGE_COUNT = 5
_MIN_CLUSTER_LENGTH = 8
_CLUSTER_TOLERANCE_RATIO = 10
_ASSUMED_REPEAT_RATE = 0.2
_MAX_STREAM_EXCESS_REPEAT_RATE = 0.25
_MIN_CHANCE_REPEAT_RATE = 0.01
_MIN_DOMINANT_SHARE = 0.6


class RepeatProfile(msgspec.Struct, frozen=True, kw_only=True):
    """How a numeric feature repeats while its sensor is healthy."""

    is_batch_constant: bool = False
    """Whether the feature changes only between batches, so that no run length indicates a fault."""
    tolerance: float = 0.0
    """Readings whose range is at most this count as equal, which allows for the noise of a stuck sensor."""
    run_lengths: tuple[tuple[float, int], ...] = ()
    """`(value, run length)` of the frequent values that need more than `STUCK_RUN_LENGTH` repeats."""
    chance_repeat_rate: float | None = None
    """For a feature that may be constant within batches, the probability that two independent readings are equal."""
    is_discrete: bool = False
    """Whether the values may be settings, so that a run is a fault only after the stream has varied."""
    has_zero_level: bool = False
    """Whether 0 is one of those settings. Otherwise a run of zeros, which a failed sensor gives, is always a fault."""

    def get_run_length(self, low: float, high: float) -> int:
        """Return the run length at which readings between `low` and `high` count as stuck."""
        margin = self.tolerance + 1e-6 * max(abs(low), abs(high))
        lengths = (length for value, length in self.run_lengths if low - margin <= value <= high + margin)
        return max(lengths, default=STUCK_RUN_LENGTH)


def learn_repeat_profile(values: Floats, grades: Ints) -> RepeatProfile:
    """Return the profile of the training `values`, which are in table order, with the grade index of each."""
    is_present = np.isfinite(values)
    values, grades = values[is_present], grades[is_present]
    unique_values, codes, counts = np.unique(values, return_inverse=True, return_counts=True)
    if len(unique_values) < 2:
        return RepeatProfile(is_batch_constant=True)
    # A lot may consist of one grade, so a value's probability is its largest share within any grade.
    shares, tolerance = np.zeros(len(unique_values)), _find_min_window_range(values)
    for grade in np.flatnonzero(np.bincount(grades)):
        grade_codes = codes[grades == grade]
        shares = np.maximum(shares, np.bincount(grade_codes, minlength=len(shares)) / (len(grade_codes) + 2))
        tolerance = min(tolerance, _find_min_window_range(unique_values[grade_codes]))
    limits = math.log(_FALSE_TRIP_PROBABILITY) / np.log(shares)
    limits[shares > _MIN_DOMINANT_SHARE] *= _RUN_LENGTH_MARGIN  # Such a value clusters in real lots.
    steps, chance_rate = np.diff(values), float(((counts / len(values)) ** 2).sum())
    if steps.min() < 0 < steps.max():  # In a table that is sorted by this feature, runs carry no information.
        run_starts = find_run_starts(codes)
        run_lengths = compute_run_lengths(run_starts, len(codes))
        excess_repeat_rate = ((steps == 0).mean() - chance_rate) / (1 - chance_rate)
        if excess_repeat_rate > _MIN_BATCH_EXCESS_REPEAT_RATE and run_lengths.max() >= _MIN_BATCH_RUN_LENGTH:
            return RepeatProfile(is_batch_constant=True)
        np.maximum.at(limits, codes[run_starts], _RUN_LENGTH_MARGIN * run_lengths)
    frequent_codes = np.flatnonzero(limits > STUCK_RUN_LENGTH)
    # Readings that alternate between two frequent values are healthy, however close those values are.
    common_values = unique_values[
        counts >= max(_MIN_FREQUENT_RATIO * np.median(counts), _MIN_FREQUENT_SHARE * len(values))
    ]
    is_discrete = _has_discrete_levels(unique_values, counts)
    return RepeatProfile(
        tolerance=min(_TOLERANCE_FRACTION * tolerance, 0.9 * float(np.diff(common_values).min(initial=math.inf))),
        run_lengths=tuple((float(unique_values[code]), math.ceil(limits[code])) for code in frequent_codes),
        chance_repeat_rate=chance_rate if chance_rate > _MIN_CHANCE_REPEAT_RATE else None,
        is_discrete=is_discrete,
        has_zero_level=is_discrete and 0 in unique_values,
    )


def estimate_repeat_profile(mean: float, spread: float) -> RepeatProfile:
    """Return a profile from a feature's mean and standard deviation, which is all that a format 1 model stores."""
    is_flag = 0 < mean < 1 and 0.8 < spread**2 / (mean * (1 - mean)) < 1.02
    return RepeatProfile(
        is_batch_constant=is_flag or not spread, chance_repeat_rate=_ASSUMED_REPEAT_RATE, is_discrete=True
    )


def _has_discrete_levels(unique_values: Floats, counts: Ints) -> bool:
    """Return whether the values resemble settings, not a rounded measurement, whose neighbouring values are as common.

    The most frequent value is ignored, because a measurement may have one, such as 0.
    """
    if len(unique_values) <= _MAX_LEVEL_COUNT:
        return bool(counts.sum() >= 2 * len(unique_values))
    is_kept = np.arange(len(counts)) != counts.argmax()
    unique_values, counts = unique_values[is_kept], counts[is_kept].astype(float)
    steps, equal_pair_count = np.diff(unique_values), (counts * (counts - 1)).sum()
    neighbour_pair_count = (counts[1:] * counts[:-1])[steps < 1.5 * np.quantile(steps, 0.25)].sum()
    is_repetitive = equal_pair_count > _MIN_LEVEL_REPEAT_RATE * counts.sum() ** 2
    return bool(is_repetitive and neighbour_pair_count < equal_pair_count / 2)


def _find_min_window_range(values: Floats) -> float:
    """Return the smallest range of any block of up to `STUCK_RUN_LENGTH` values; infinity for a single value."""
    block_size = min(len(values), STUCK_RUN_LENGTH)
    blocks = values[: len(values) - len(values) % block_size].reshape(-1, block_size)
    return float(np.ptp(blocks, axis=1).min()) if block_size > 1 else math.inf


class ChannelFaultDetector:
    """Tracks one channel. Without a `profile`, as for a categorical feature, it is only tested for missing readings."""

    def __init__(self, profile: RepeatProfile | None) -> None:
        self.is_stuck = self.is_dead = False
        self._profile = None if profile is None or profile.is_batch_constant else profile
        self._low, self._high, self._tolerance = -math.inf, math.inf, profile.tolerance if profile else 0.0
        self.run_length = self._change_count = self._missing_count = self._present_count = 0
        self._healthy_run_count = self._healthy_reading_count = 0

    @property
    def is_watching_runs(self) -> bool:
        return self._profile is not None

    def add_reading(self, value: float | str | None) -> bool:
        """Process the next reading (None if missing), and return whether `is_stuck` or `is_dead` changed."""
        previous_state = self.is_stuck, self.is_dead
        if value is None:
            self._missing_count, self._present_count = self._missing_count + 1, 0
            self.is_dead |= self._missing_count >= DEAD_RUN_LENGTH
        else:
            self._missing_count, self._present_count = 0, self._present_count + 1
            self.is_dead &= self._present_count < RECOVERY_COUNT
            if self._profile and isinstance(value, float):
                self._extend_run(self._profile, value)
        return previous_state != (self.is_stuck, self.is_dead)

    def _extend_run(self, profile: RepeatProfile, value: float) -> None:
        low, high = min(self._low, value), max(self._high, value)
        if high - low > self._tolerance:
            if self.run_length and not self.is_stuck:
                self._healthy_run_count += 1
                self._healthy_reading_count += self.run_length
                if self.run_length >= _MIN_CLUSTER_LENGTH and 0 < self._low < self._high:
                    # Healthy readings cluster more tightly than shuffled training rows showed.
                    self._tolerance = (self._high - self._low) / _CLUSTER_TOLERANCE_RATIO
            self._low, self._high, self.run_length = value, value, 1
            self._change_count += 1
            self.is_stuck &= self._change_count < RECOVERY_COUNT
            return
        self._low, self._high, self.run_length = low, high, self.run_length + 1
        if self.run_length < STUCK_RUN_LENGTH or self.run_length < profile.get_run_length(low, high):
            return
        if self.is_stuck or self._is_known_to_vary(profile):
            self.is_stuck, self._change_count = True, 0

    def _is_known_to_vary(self, profile: RepeatProfile) -> bool:
        """Return whether `profile`, or the readings before the current run, rule out a batch-constant feature."""
        if (chance_rate := profile.chance_repeat_rate) is None or (
            self._low <= 0 <= self._high and not profile.has_zero_level
        ):
            return True
        if self._healthy_run_count < _MIN_CHANGE_COUNT:
            return not profile.is_discrete
        change_rate = self._healthy_run_count / self._healthy_reading_count
        return change_rate >= (1 - chance_rate) * (1 - _MAX_STREAM_EXCESS_REPEAT_RATE)
