"""Training on a fraction of the samples, for learning curves."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, find_unique_values
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.predictor import Predictor
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.validation import Learner, fit_or_use_majority

# With fewer groups, an eighth of them would be too coarse a step.
_MIN_GROUPS = 40


@dataclass(frozen=True)
class SubsampledLearner:
    """Fits `learner` on a `fraction` of the samples. Subsamples with one `seed` are nested."""

    learner: Learner
    fraction: float
    seed: int

    def __call__(self, data: TrainingSet, context: TaskContext) -> Predictor:
        return fit_or_use_majority(
            data.take(_assign_quantiles(data, self.seed) <= self.fraction), self.learner, context
        )


def _assign_quantiles(data: TrainingSet, seed: int) -> Floats:
    """Return a random quantile in (0, 1) per sample, evenly spaced within each grade.

    With at least `_MIN_GROUPS` groups, all samples of a group share one quantile.
    """
    rng = np.random.default_rng(seed % 2**32)
    shuffled_rows = data.order[rng.permutation(len(data))]
    rows_by_grade = shuffled_rows[np.argsort(data.y[shuffled_rows], kind="stable")]
    grades, counts = data.y[rows_by_grade], data.grade_counts
    quantiles = np.empty(len(data))
    quantiles[rows_by_grade] = (np.arange(len(data)) - (np.cumsum(counts) - counts)[grades] + 0.5) / counts[grades]
    if data.groups is not None:
        has_group = data.groups >= 0
        groups = find_unique_values(data.groups[has_group])
        if len(groups) >= _MIN_GROUPS:
            group_quantiles = (rng.permutation(len(groups)) + 0.5) / len(groups)
            quantiles[has_group] = group_quantiles[np.searchsorted(groups, data.groups[has_group])]
    return quantiles
