"""The causes for which a sample gets no grade."""

from enum import IntEnum
from typing import NamedTuple, Self

import numpy as np

from gradestudio.core.arrays import Ints

NO_FEATURE = -1


class WithholdingCause(IntEnum):
    NONE = 0
    OUT_OF_RANGE = 1
    UNSEEN_LEVEL = 2
    MOSTLY_MISSING = 3
    NOVEL = 4
    """Each value is plausible, but their combination is not."""
    UNVALIDATED_GAP = 5
    """The sample would enter a limited bin with a missing value that validation did not cover."""
    UNSUPPORTED = 6
    """No ε-voting reference votes for the sample."""
    LOW_CONFIDENCE = 7
    LIMIT = 8
    """The bin rule rejected the sample, and has no fallback grade."""
    SPECTRUM_INCOMPLETE = 9
    SPECTRUM_FLAT = 10
    SPECTRUM_SATURATED = 11
    SPECTRUM_TOO_STRONG = 12
    SPECTRUM_REVERSED = 13
    SPECTRUM_SHIFTED = 14
    SPECTRUM_Q = 15
    SPECTRUM_T2 = 16


SPECTRUM_CAUSES = tuple(cause for cause in WithholdingCause if cause.name.startswith("SPECTRUM_"))
SPECTRUM_FAULTS = tuple(cause for cause in SPECTRUM_CAUSES if cause < WithholdingCause.SPECTRUM_Q)
"""The causes that indicate a faulty measurement, not an unusual sample."""


class Violations(NamedTuple):
    """For each sample, its `WithholdingCause` and the index of the responsible feature, or `NO_FEATURE`."""

    causes: Ints
    features: Ints

    @classmethod
    def create_empty(cls, row_count: int) -> Self:
        return cls(np.zeros(row_count, np.int8), np.full(row_count, NO_FEATURE, np.int32))

    def record_cause(self, rows: Ints, cause: WithholdingCause, features: Ints | int = NO_FEATURE) -> None:
        """Set `cause` and `features` for those of `rows` that have no cause yet."""
        if not len(rows):  # The usual case on a sorter, where the calls below would add latency.
            return
        is_new = self.causes[rows] == 0
        self.causes[rows[is_new]] = cause
        self.features[rows[is_new]] = np.broadcast_to(features, rows.shape)[is_new]
