"""A coefficient of agreement with its 95% interval."""

import math
from dataclasses import dataclass

from gradestudio.core.arrays import Floats
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate, wilson_interval

# With fewer disagreeing samples, their variance is an unreliable estimate of the error.
_MIN_DISAGREEMENTS = 3


@dataclass(frozen=True)
class Coefficient:
    """An agreement coefficient with its 95% interval.

    Attributes
    ----------
    value : float
        The coefficient, or NaN if it is undefined.
    low, high : float
        Bounds of the 95% interval, or NaN.
    n : int
        Number of samples with two or more votes.
    standard_error : float
        Standard error of `value`, or NaN.
    reason : str
        Why the coefficient is undefined; otherwise empty.
    """

    value: float = math.nan
    low: float = math.nan
    high: float = math.nan
    n: int = 0
    standard_error: float = math.nan
    reason: str = ""

    def __float__(self) -> float:
        return self.value

    def __str__(self) -> str:
        return self.reason or f"{self.value:.4f} [{self.low:.4f}, {self.high:.4f}], n = {self.n}"

    @property
    def estimate(self) -> Estimate:
        return Estimate(self.value, self.low, self.high, self.n, self.reason)


def make_no_pairs_result() -> Coefficient:
    return Coefficient(reason=tr("No sample has votes of two experts."))


def make_single_grade_result(n: float) -> Coefficient:
    reason = tr("Only one grade occurs, so agreement cannot be told from chance.")
    return Coefficient(n=int(n), reason=reason)


def compute_standard_error(influences: Floats, frequencies: Floats) -> float:
    """Return the standard error of a statistic linearized as the mean of `influences`."""
    n = frequencies.sum()
    sum_of_squares = frequencies @ (influences - frequencies @ influences / n) ** 2
    return math.sqrt(sum_of_squares / (n * (n - 1))) if n > 1 else math.nan


def compute_t_interval(value: float, error: float, n: float) -> tuple[float, float]:
    """Return the 95% Student t interval of `value`, given its standard `error` on `n` samples."""
    from scipy.special import stdtrit

    half_width = float(stdtrit(n - 1, 0.975)) * error
    return value - half_width, value + half_width


def build_coefficient(
    value: float,
    error: float,
    interval: tuple[float, float],
    n: float,
    disagreeing_count: float,
    disagreement_cost: float,
    floor: float = -1.0,
) -> Coefficient:
    """Return a `Coefficient` whose `interval` is clipped to [`floor`, 1].

    The interval is widened if (almost) no sample shows disagreement. `disagreement_cost` is
    the decrease in `value` if every sample showed a typical disagreement.
    """
    if n < 2:
        return Coefficient(float(value), n=int(n))
    low, high = interval
    if error < 1e-9:
        half_width = disagreement_cost * float(wilson_interval(0, n)[1])
        low, high = value - half_width, value + half_width
    elif disagreeing_count < _MIN_DISAGREEMENTS:
        share = disagreeing_count / n
        low = min(low, value - disagreement_cost * (float(wilson_interval(share, n)[1]) - share))
    low, high = min(max(low, floor), value), max(min(high, 1.0), value)
    return Coefficient(float(value), float(low), float(high), int(n), float(error))
