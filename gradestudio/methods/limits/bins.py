"""Decision rules that admit a sample to a bin only if its expected harm is low enough."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints

WITHHELD = -1


@dataclass(frozen=True, kw_only=True)
class BinRule:
    """Acceptance rule of the bin for the zero-based `grade`.

    The field names are JSON keys in model files.
    """

    grade: int
    harm: tuple[float, ...]
    """Loss per true grade, from 0 to 1: how much such a sample counts against the bin's limits."""
    cut: float
    """Cutoff: the maximum expected harm of an accepted sample."""
    claims: tuple[bool, ...]
    """For each predicted grade, whether its samples are eligible for this bin."""
    fallback: int
    """Grade (or `WITHHELD`) for samples that are predicted as `grade` but exceed `cut`."""

    def compute_expected_harm(self, probabilities: Array) -> Floats:
        return np.asarray(np.minimum(np.einsum("sg,g->s", probabilities, self.harm), 1))

    def is_eligible(self, grades: Ints) -> Bools:
        """Return a mask of the `grades` that are eligible for this bin; `WITHHELD` is not."""
        return np.array([*self.claims, False])[grades]

    def assign_grades(self, probabilities: Array, grades: Ints) -> Ints:
        """Return `grades` with accepted samples moved to this bin and rejected ones to `fallback`."""
        if len(grades) == 1:  # A sorter's one object, for which array overhead would dominate.
            grade = grades.item()
            if (
                grade != WITHHELD
                and self.claims[grade]
                and self.compute_expected_harm(probabilities).item() <= self.cut
            ):
                return np.array([self.grade])
            return np.array([self.fallback if grade == self.grade else grade])
        is_accepted = self.is_eligible(grades) & (self.compute_expected_harm(probabilities) <= self.cut)
        return np.where(is_accepted, self.grade, np.where(grades == self.grade, self.fallback, grades))

    def is_valid(self, n_grades: int) -> bool:
        return (
            len(self.harm) == len(self.claims) == n_grades
            and 0 <= self.grade < n_grades
            and WITHHELD <= self.fallback < n_grades
            and all(0 <= harm <= 1 for harm in self.harm)
        )


def apply_bin_rules(bins: Sequence[BinRule], probabilities: Array, grades: Ints) -> Ints:
    """Apply `bins` in order to the predicted `grades`; withheld samples remain withheld."""
    for bin_rule in bins:
        grades = bin_rule.assign_grades(probabilities, grades)
    return grades
