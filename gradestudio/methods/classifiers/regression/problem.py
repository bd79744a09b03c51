"""The targets and the inner validation split of a score model."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.methods.classifiers.core.calibration import draw_subsample_mask
from gradestudio.methods.classifiers.core.scorer import Scorer, normalize_weights
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.folds import Folds, make_folds

_MAX_SAMPLES_FOR_TEN_FOLDS = 600


class RegressionFit(NamedTuple):
    """A fitted regression, and its prediction of each training sample when that sample's group is held out."""

    scorer: Scorer
    held_out: Floats
    """Shape (samples, outputs)."""


@dataclass(frozen=True, eq=False)
class RegressionProblem:
    """Training samples in canonical order, with numeric targets."""

    data: TrainingSet
    rows: Ints
    """The index of each sample in the source training set."""
    targets: Floats
    """Shape (samples, outputs): the score, else the rank of an ordered grade, else an indicator per trained grade."""
    weights: Floats
    """The sample weights, with mean 1."""
    test_weights: Floats
    """`weights`, but 0 for a sample that cannot be predicted without its group, which holds all of its grade."""
    units: Ints
    folds: Ints
    seed: int

    @classmethod
    def from_data(cls, source: TrainingSet, max_sample_count: int, seed: int) -> Self:
        """Return the problem for about `max_sample_count` rows of `source`."""
        rows = source.order[draw_subsample_mask(source.y[source.order], max_sample_count, seed)]
        data = source.take(rows)
        if data.scores is not None:
            targets = data.scores[:, None].astype(np.float64)
        elif data.ordered:
            targets = (data.y[:, None] + 1).astype(np.float64)
        else:
            targets = (data.y[:, None] == np.flatnonzero(data.grade_counts)).astype(np.float64)
        folds, weights = _make_inner_folds(data, targets.shape[1] > 1, seed), normalize_weights(data)
        is_testable = (folds.grade_units[data.y] > 1) | (targets.shape[1] == 1)
        test_weights = weights * is_testable if is_testable.any() else weights
        return cls(data, rows, targets, weights, test_weights, folds.units, folds.assignment[0], seed)

    @property
    def unit_count(self) -> int:
        return int(self.units.max()) + 1

    def compute_errors(self, predictions: Floats) -> Floats:
        """Return the mean squared error of `predictions`, of shape (..., samples, outputs)."""
        errors = ((predictions - self.targets) ** 2).sum(axis=-1) @ self.test_weights / self.test_weights.sum()
        return np.asarray(errors)


def _make_inner_folds(data: TrainingSet, is_discriminant: bool, seed: int) -> Folds:
    """Return folds that keep groups together, unless holding a group out would leave nothing to learn from."""
    fold_count = 10 if len(data) <= _MAX_SAMPLES_FOR_TEN_FOLDS else 5
    if data.groups is not None:
        try:
            folds = make_folds(data, fold_count, seed=seed)
        except DataError:
            pass  # All samples are in one group.
        else:
            if folds.grade_units.max() > 1 or (folds.n_folds > 2 and not is_discriminant):
                return folds
    return make_folds(replace(data, groups=None), fold_count, seed=seed)
