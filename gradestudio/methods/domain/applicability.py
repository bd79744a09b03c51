"""The check of samples against the ranges, levels, gaps and novelty bound of a model's training data."""

from abc import abstractmethod
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.methods.classifiers.core.serialization import Serializable, require_array, require_valid
from gradestudio.methods.domain import kernels
from gradestudio.methods.domain.violations import Violations, WithholdingCause

_GAP_RATE_Z_SCORE = 4.0
_FOLD_COUNT = 5


@dataclass(frozen=True, eq=False)
class NoveltyBound(Serializable):
    """A multivariate bound on samples. A subclass needs a `kind` that `classifiers.deserialization` lists."""

    n_features: int

    @abstractmethod
    def detect_novel(self, x: Floats) -> Bools:
        """Return a mask of the rows of `x` beyond the bound. `x` has raw feature values, and NaN for missing ones."""

    @abstractmethod
    def find_responsible_features(self, x: Floats) -> Ints:
        """Return, for each row of `x`, the index of the feature that contributes most to its novelty."""

    def record_violations(self, x: Floats, violations: Violations) -> None:
        """Record a cause for each row of `x` beyond the bound."""
        if len(rows := self.detect_novel(x).nonzero()[0]):
            violations.record_cause(rows, WithholdingCause.NOVEL, self.find_responsible_features(x[rows]))


def assign_folds(units: Ints) -> Ints:
    """Return a fold for each of `units`, to cross-validate a bound. Equal units share one unless one dominates."""
    folds = np.unique(units, return_inverse=True)[1] % _FOLD_COUNT
    return np.arange(len(units)) % _FOLD_COUNT if np.bincount(folds).max() > len(units) * 3 // 4 else folds


@dataclass(frozen=True, eq=False)
class ApplicabilityDomain(Serializable):
    """The inputs for which a model is valid. Each array has one element per feature."""

    kind = "domain"

    lower: Floats
    upper: Floats
    """Inclusive bounds, possibly infinite. For a category, they bound the level code."""
    min_magnitudes: Floats
    """A non-zero value with a smaller absolute value is out of range."""
    is_category: Bools
    missing_fractions: Floats
    """The fraction of the validated samples in which the feature was missing or had an unseen level."""
    max_missing_count: int
    sample_count: int
    novelty_bound: NoveltyBound | None = None
    """The bound on the features that none of `block_bounds` covers."""
    block_bounds: tuple[NoveltyBound, ...] = ()
    """One bound for each spectrum or embedding. Its features have infinite ranges."""

    def find_violations(self, x: Floats) -> Violations:
        """Check the rows of `x`, in which an unseen level has a code above those of the trained levels."""
        if x.ndim != 2 or x.shape[1] != len(self.lower):
            raise ValueError(f"x has shape {x.shape}, expected {len(self.lower)} columns")
        violations = Violations.create_empty(len(x))
        kernels.record_cell_violations(
            x, self.lower, self.upper, self.min_magnitudes, self.is_category, self.max_missing_count, *violations
        )
        for bound in self.block_bounds:
            bound.record_violations(x, violations)
        if self.novelty_bound:
            self.novelty_bound.record_violations(x, violations)
        return violations

    def detect_unvalidated_gaps(self, is_missing: Bools) -> Bools:
        """Return a mask of the features that are missing significantly more often in `is_missing` than in validation.

        `is_missing` has shape (samples, features). A feature that validation never saw missing is flagged by one gap.
        """
        expected_counts = len(is_missing) * self.missing_fractions
        variances = expected_counts * (1 - self.missing_fractions) * (1 + len(is_missing) / self.sample_count)
        return np.asarray(is_missing.sum(axis=0) > expected_counts + _GAP_RATE_Z_SCORE * np.sqrt(variances))

    def validate(self) -> None:
        require_array("is_category", self.is_category, np.bool_, None)
        n_features = len(self.is_category)
        require_array("lower", self.lower, np.float64, n_features, finite=False)
        require_array("upper", self.upper, np.float64, n_features, finite=False)
        require_valid("upper", (self.lower <= self.upper).all(), "is below lower")
        require_array("min_magnitudes", self.min_magnitudes, np.float64, n_features)
        require_array("missing_fractions", self.missing_fractions, np.float64, n_features)
        require_valid("missing_fractions", ((self.missing_fractions >= 0) & (self.missing_fractions <= 1)).all())
        require_valid("max_missing_count", type(self.max_missing_count) is int)
        require_valid("sample_count", type(self.sample_count) is int and self.sample_count > 0)
        require_valid("block_bounds", isinstance(self.block_bounds, tuple))
        for bound in (*self.block_bounds, *([] if self.novelty_bound is None else [self.novelty_bound])):
            require_valid("novelty_bound", isinstance(bound, NoveltyBound) and bound.n_features == n_features)
