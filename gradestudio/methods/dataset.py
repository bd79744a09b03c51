"""The training set of the classifiers, and its canonical row order."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.feature_blocks import FeatureBlock, restrict_blocks
from gradestudio.methods.score_scale import ScoreScale

_MAX_FEATURE_MAGNITUDE = 1e150


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """Graded samples for fitting a classifier.

    The rows keep the caller's order. Order-dependent algorithms use `order`, so their results do not change when the
    rows are shuffled.

    Parameters
    ----------
    x : ndarray of shape (n_samples, n_features)
        Feature values, with NaN for a missing value.
    y : ndarray of shape (n_samples,)
        Grade indices, where 0 is the best grade. A grade may have no samples.
    weights : ndarray of shape (n_samples,)
        Non-negative confidence in each sample's grade.
    n_grades : int
        Number of grades on the scale.
    levels : tuple of int or ndarray of shape (n_features,)
        0 for a numeric feature, otherwise the number of category codes 0, 1, ...
    groups : ndarray of shape (n_samples,), optional
        Samples with the same non-negative number must be in the same fold.
    ordered : bool, default=False
        Whether the grades are ordinal.
    blocks : tuple of FeatureBlock, default=()
        The spectra and embeddings among the features.
    scores : ndarray of shape (n_samples,), optional
        The finite score from which each grade was derived. Without it, score models learn the rank of the grade.
    score_scale : ScoreScale, optional
        The edges between the grades. Required with `scores`.
    is_preprocessed : bool, default=False
        Whether the spectra have been preprocessed, so that no classifier chooses further steps.
    """

    x: Floats
    y: Ints
    weights: Floats
    n_grades: int
    levels: tuple[int, ...] | Ints
    groups: Ints | None = None
    ordered: bool = False
    blocks: tuple[FeatureBlock, ...] = ()
    scores: Floats | None = None
    score_scale: ScoreScale | None = None
    is_preprocessed: bool = False

    def __len__(self) -> int:
        return len(self.y)

    @property
    def n_features(self) -> int:
        return int(self.x.shape[1])

    @property
    def has_spectrum(self) -> bool:
        return any(block.kind == "spectrum" for block in self.blocks)

    @cached_property
    def is_category(self) -> Bools:
        return np.asarray(self.levels, dtype=np.int64) > 0

    @cached_property
    def grade_counts(self) -> Ints:
        return np.bincount(self.y, minlength=self.n_grades).astype(np.int64)

    @cached_property
    def varies(self) -> Bools:
        """A mask of the features with at least two distinct values. No classifier uses the others."""
        minima = np.fmin.reduce(self.x, axis=0, initial=np.inf)
        return np.asarray(minima < np.fmax.reduce(self.x, axis=0, initial=-np.inf))

    @cached_property
    def feature_ranks(self) -> Ints:
        """The lexicographic rank of each row by its features; identical rows have equal ranks."""
        return rank_rows(self.x)

    @cached_property
    def order(self) -> Ints:
        """The canonical order: row indices sorted by features, then grade, weight, score and group."""
        keys: list[Array] = [self.y, self.weights]
        keys += [key for key in (self.scores, self.groups) if key is not None]
        return np.argsort(_split_tied_ranks(self.feature_ranks, keys))

    def take(self, rows: Ints | Bools) -> TrainingSet:
        """Return the subset selected by the indices or mask `rows`."""
        subset = replace(
            self,
            x=self.x[rows],
            y=self.y[rows],
            weights=self.weights[rows],
            groups=None if self.groups is None else self.groups[rows],
            scores=None if self.scores is None else self.scores[rows],
        )
        if "feature_ranks" in vars(self):  # Reuse the cached ranks, so that no fold sorts again.
            vars(subset)["feature_ranks"] = self.feature_ranks[rows]
        return subset

    def with_features(self, features: Ints | Sequence[int]) -> TrainingSet:
        """Return the columns `features`. Row identity and order still depend on all original features."""
        blocks = restrict_blocks(self.blocks, features)
        subset = replace(self, x=self.x[:, features], levels=np.asarray(self.levels)[features], blocks=blocks)
        vars(subset)["feature_ranks"] = self.feature_ranks
        return subset

    def unweighted(self) -> TrainingSet:
        """Return a copy with every positive weight set to 1 and the same `feature_ranks`."""
        subset = replace(self, weights=np.sign(self.weights))
        if "feature_ranks" in vars(self):
            vars(subset)["feature_ranks"] = self.feature_ranks
        return subset

    def trainable(self) -> TrainingSet:
        """Return the samples with positive weight. Raise `DataError` if no classifier can be fitted."""
        check_finite_features(self.x)
        if not (np.isfinite(self.weights) & (self.weights >= 0)).all():
            raise DataError(tr("Sample weights must be finite and not negative."))
        data = self if self.weights.all() else self.take(self.weights > 0)
        if not len(data):
            raise DataError(tr("There is no graded sample with a weight above zero to train on."))
        if np.count_nonzero(data.grade_counts) < 2:
            raise DataError(tr("All samples have one grade, and one class is too few: training needs two."))
        if not data.varies.any():
            raise DataError(tr("No feature can be used: each is empty or the same in all samples."))
        return data


def check_finite_features(x: Floats) -> None:
    """Raise `DataError` if `x` has a value that is infinite or whose square could overflow."""
    is_infinite = (x > _MAX_FEATURE_MAGNITUDE) | (x < -_MAX_FEATURE_MAGNITUDE)
    if is_infinite.any():
        raise DataError(
            tr(
                "Feature number {feature} holds an infinite value, or one beyond 1e150. Correct it or leave it empty.",
                feature=int(is_infinite.any(axis=0).argmax()) + 1,
            )
        )


def rank_rows(x: Array) -> Ints:
    """Return the number of rows of `x` that precede each row lexicographically; identical rows have equal ranks."""
    return _split_tied_ranks(np.zeros(len(x), dtype=np.int64), x.T)


def _split_tied_ranks(ranks: Ints, columns: Iterable[Array]) -> Ints:
    """Break the ties in `ranks` by each of `columns` in turn; NaN sorts last.

    Only rows that are still tied are sorted again, so continuous data costs about one sort.
    """
    sizes = np.bincount(ranks)
    tied_rows = np.flatnonzero(sizes[ranks] > 1)
    # A rank is the number of preceding rows, which leaves gaps for splitting ties.
    ranks = (np.cumsum(sizes) - sizes)[ranks]
    for column in columns:
        if not len(tied_rows):
            break
        old_ranks = ranks[tied_rows]
        codes = np.unique(column[tied_rows], return_inverse=True)[1]
        _, blocks, sizes = np.unique(old_ranks * len(tied_rows) + codes, return_inverse=True, return_counts=True)
        tie_sizes = np.bincount(old_ranks)
        block_starts, tie_starts = np.cumsum(sizes) - sizes, np.cumsum(tie_sizes) - tie_sizes
        ranks[tied_rows] = old_ranks + block_starts[blocks] - tie_starts[old_ranks]
        tied_rows = tied_rows[sizes[blocks] > 1]
    return ranks
