"""Tukey-Kramer comparisons of the samples, and their compact letter display."""

import string
from functools import lru_cache

import numpy as np
from scipy import special
from scipy.optimize import brentq

from gradestudio.core.arrays import Bools
from gradestudio.methods.sensory.anova import SIGNIFICANCE_LEVEL, MixedAnova

MAX_LETTERED_SAMPLES = 200
_TAIL_PROBABILITY = 1e-12


@lru_cache(maxsize=1024)
def compute_critical_range(mean_count: int, df: int) -> float:
    """Return the 95% quantile of the studentized range of `mean_count` means with `df` degrees of freedom.

    Both integrands are smooth and vanish at the ends, so the trapezoidal rule converges geometrically.
    """
    bounds = np.log(special.chdtri(df, [1 - _TAIL_PROBABILITY, _TAIL_PROBABILITY]) / df) / 2
    log_scales = np.linspace(bounds[0], bounds[1], 48 + 600 // df)
    scale_weights = special.softmax(df * (log_scales - np.exp(2 * log_scales) / 2))
    maxima = np.linspace(-7, 8, 101)
    maximum_weights, maximum_cdf = mean_count * special.softmax(-(maxima**2) / 2), special.ndtr(maxima)

    def compute_cdf_excess(log_range: float) -> float:
        coverage = maximum_cdf - special.ndtr(maxima - np.exp(log_range + log_scales)[:, None])
        return float(scale_weights @ coverage ** (mean_count - 1) @ maximum_weights) - (1 - SIGNIFICANCE_LEVEL)

    return float(np.exp(brentq(compute_cdf_excess, 1, 5, xtol=1e-10)))


def compare_sample_pairs(anova: MixedAnova) -> Bools | None:
    """Return whether the row's sample is significantly higher than the column's.

    Return None if the design is disconnected, has no error term or has more than `MAX_LETTERED_SAMPLES` samples.
    """
    if anova.component_count != 1 or not anova.interaction.df or len(anova.means) > MAX_LETTERED_SAMPLES:
        return None
    critical_range = compute_critical_range(anova.sample.df + 1, anova.interaction.df)
    min_differences = critical_range / np.sqrt(2) * anova.compute_difference_errors()
    is_higher: Bools = np.subtract.outer(anova.means, anova.means).round(10) > min_differences
    return is_higher


def compute_tukey_letters(anova: MixedAnova) -> list[str]:
    """Return each sample's letters, from "a" for the highest mean; "" if the samples cannot be compared."""
    letters = [""] * len(anova.means)
    if (is_higher := compare_sample_pairs(anova)) is None:
        return letters
    order = np.argsort(-anova.means.round(10), kind="stable")[: anova.sample.df + 1]
    for index, members in enumerate(find_homogeneous_groups((is_higher | is_higher.T)[np.ix_(order, order)])):
        cycle, letter_index = divmod(index, len(string.ascii_letters))
        for member in members:
            letters[order[member]] += f"{string.ascii_letters[letter_index]}{cycle or ''}"
    return letters


def find_homogeneous_groups(is_different: Bools) -> list[list[int]]:
    """Return sorted groups of indices, such that two indices share a group exactly if they do not differ.

    Each group is grown greedily from a pair that no group covers yet, which takes polynomial time.
    """
    is_covered, groups = is_different.copy(), []
    for first in range(len(is_different)):
        while not is_covered[first].all():
            is_candidate, members = ~is_different[first], []
            # Start with the most distant uncovered index, whose group is the most likely to cover the others.
            for index in [int(np.flatnonzero(~is_covered[first])[-1]), *range(first, len(is_different)), *range(first)]:
                if is_candidate[index]:
                    is_candidate &= ~is_different[index]
                    is_candidate[index] = False
                    members.append(index)
            is_covered[np.ix_(members, members)] = True
            groups.append(sorted(members))
    return sorted(groups)
