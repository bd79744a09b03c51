"""Score scales: step inference, outlier detection, and bin edges that map scores to grades."""

import math
from collections.abc import Iterable
from fractions import Fraction
from itertools import count

import numpy as np

from gradestudio.core.arrays import Bools, Floats

_STEPS = (1, 0.5, 0.25, 0.1, 0.05, 0.01, 0.001)
_MAX_DEFAULT_GRADES = 12
_MIN_SCORES_FOR_OUTLIERS = 10
_MIN_GAP_IN_STEPS = 5
_TOLERANCE = 1e-9


def infer_score_step(scores: Floats) -> float:
    """Return the largest of `_STEPS` that divides all `scores`."""
    unique_scores = np.unique(scores)
    matching_steps = (s for s in _STEPS if np.allclose(unique_scores / s, np.rint(unique_scores / s), 0, 1e-6))
    return float(next(matching_steps, _STEPS[-1]))


def compute_common_step(steps: Iterable[float]) -> float:
    """Return the step of a sum of scores with `steps`: their greatest common divisor."""
    fractions = [Fraction(abs(step)).limit_denominator(10**6) for step in steps]
    denominator = math.lcm(*(fraction.denominator for fraction in fractions))
    return max(math.gcd(*(int(fraction * denominator) for fraction in fractions)) / denominator, 1e-6)


def detect_outlier_scores(scores: Floats) -> Bools:
    """Return a mask of the few probable typos in `scores`, such as 77 among scores of 4 to 8.

    Starting from the central 80%, the accepted range grows to include every score within one
    range width of it. The remaining scores are outliers, unless there are too many.
    """
    no_outliers = np.zeros(len(scores), bool)
    if len(scores) < _MIN_SCORES_FOR_OUTLIERS:
        return no_outliers
    unique_scores, trim_count = np.unique(scores), len(scores) // 10
    first, last = np.searchsorted(unique_scores, np.sort(scores)[[trim_count, -1 - trim_count]]).tolist()
    min_gap = _MIN_GAP_IN_STEPS * infer_score_step(unique_scores[first : last + 1])
    while True:
        max_gap = max(unique_scores[last] - unique_scores[first], min_gap) * (1 + _TOLERANCE)
        lower = int(np.searchsorted(unique_scores, unique_scores[first] - max_gap))
        upper = int(np.searchsorted(unique_scores, unique_scores[last] + max_gap, "right")) - 1
        if (lower, upper) == (first, last):
            break
        first, last = lower, upper
    is_outlier: Bools = (scores < unique_scores[first]) | (scores > unique_scores[last])
    return is_outlier if is_outlier.sum() <= max(3, len(scores) // 50) else no_outliers


def compute_default_edges(low: float, high: float, step: float) -> tuple[float, ...]:
    """Return the inner edges of bins from `low` to `high`, centred on multiples of `step`.

    Bins are closed on the right, and the lowest on both sides. They are one step wide, or 2, 5,
    10, ... steps if there would be more than `_MAX_DEFAULT_GRADES`.
    """
    for width in (step * factor * 10**power for power in count() for factor in (1, 2, 5)):
        lowest = math.floor(low / width + 0.5 + _TOLERANCE)
        edge_count = max(0, math.ceil(high / width - lowest - 0.5 - _TOLERANCE))
        if edge_count < _MAX_DEFAULT_GRADES:
            break
    return tuple(round((lowest + index + 0.5) * width, 10) for index in range(edge_count))


def compute_quantile_edges(scores: Floats, n_grades: int) -> tuple[float, ...]:
    """Return short decimal edges for about equal counts per grade. Ties yield fewer edges."""
    unique_scores, counts = np.unique(scores.round(9), return_counts=True)
    if len(unique_scores) < 2:
        return ()
    target_counts = np.arange(1, n_grades) * len(scores) / n_grades
    cumulative_counts = np.cumsum(counts)[:-1]
    gaps = sorted({int(np.abs(cumulative_counts - target_count).argmin()) for target_count in target_counts})
    return tuple(_find_shortest_decimal(float(unique_scores[gap]), float(unique_scores[gap + 1])) for gap in gaps)


def _find_shortest_decimal(low: float, high: float) -> float:
    """Return the midpoint of `low` and `high`, rounded as far as it stays between them."""
    candidates = (round(low / 2 + high / 2, decimals) for decimals in range(11))
    return next((candidate for candidate in candidates if low < candidate < high), low)
