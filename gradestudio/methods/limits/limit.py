"""Definition of a limit on the share of nonconforming samples in a bin."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Bools

SIGNIFICANCE_LEVEL = 0.05
ROUNDING_TOLERANCE = 1e-12


@dataclass(frozen=True, kw_only=True)
class BinLimit:
    """Maximum `share` of nonconforming samples in the bin of `grade`.

    Grades are zero-based indices. The field names are JSON keys in project and model files.
    """

    grade: int
    share: float
    worse: int | None = None
    """Best nonconforming grade; on an unordered scale, the only one.

    None means all worse grades, or all other grades on an unordered scale.
    """

    def get_nonconforming_mask(self, n_grades: int, ordered: bool) -> Bools:
        """Return a mask of the true grades that count against this limit."""
        grades = np.arange(n_grades)
        if self.worse is None:
            return np.asarray(grades > self.grade if ordered else grades != self.grade)
        return np.asarray(grades >= self.worse if ordered else grades == self.worse)
