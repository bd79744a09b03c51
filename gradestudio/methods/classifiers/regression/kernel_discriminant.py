"""A candidate of `auto` for picture embeddings: Gaussian-kernel ridge regression on the loss of each grade."""

from dataclasses import replace

import numpy as np

from gradestudio.core.arrays import Bools
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.scorer import Scorer
from gradestudio.methods.classifiers.registry.regression import MAX_KERNEL_SAMPLES, MAX_LANDMARKS
from gradestudio.methods.classifiers.regression.problem import RegressionProblem
from gradestudio.methods.classifiers.regression.ridge import GaussianKernelScorer, RidgeSolver
from gradestudio.methods.dataset import TrainingSet

_GAMMA = 0.5
_PENALTIES = np.array([0.3])
_DISTANCE_LOSS = 0.12
"""On an ordered scale, the loss of missing by one standard deviation of the grades, beside 1 for any miss."""


def fit_scorer(is_embedding: Bools, seed: int, data: TrainingSet, context: TaskContext) -> Scorer:
    """Fit standardized columns. Those in `is_embedding` together weigh as much as all the others."""
    context.raise_if_cancelled()
    problem = RegressionProblem.from_data(data, MAX_KERNEL_SAMPLES, seed)
    differences = problem.data.y[:, None] - np.arange(data.n_grades)
    targets = (differences == 0).astype(np.float64)
    if data.ordered:
        targets -= _DISTANCE_LOSS * differences**2 / data.y.var()
    scales = 1 / np.sqrt(np.where(is_embedding, is_embedding.sum(), (~is_embedding).sum()))
    solver = RidgeSolver(replace(problem, targets=targets), problem.data.x * scales)
    scorer = solver.fit_gaussian(_GAMMA, _PENALTIES, MAX_LANDMARKS)[1].scorer
    assert isinstance(scorer, GaussianKernelScorer), f"unexpected scorer {type(scorer).__name__}"
    return replace(scorer, axes=scorer.axes * scales[:, None])
