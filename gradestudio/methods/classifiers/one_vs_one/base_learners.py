"""The base learners of one-versus-one. Each outputs the log-odds of the first grade of a pair."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from typing import Any

import numpy as np

from gradestudio.core.arrays import Bools, Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers import mlp
from gradestudio.methods.classifiers.core.blas import single_threaded_blas
from gradestudio.methods.classifiers.core.calibration import compute_held_out_scores
from gradestudio.methods.classifiers.core.scorer import Scorer, ScorerLearner
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.core.softmax import fit_softmax
from gradestudio.methods.classifiers.kernels import svm
from gradestudio.methods.classifiers.linear.layers import DenseLayers
from gradestudio.methods.classifiers.registry.runtime import SIGMOID_SAMPLES
from gradestudio.methods.classifiers.trees import decision_tree
from gradestudio.methods.classifiers.trees.arrays import TreeEnsemble
from gradestudio.methods.dataset import TrainingSet

_MIN_SIGMOID_SAMPLES = 3


@dataclass(frozen=True, eq=False)
class PairwiseScorer(Scorer):
    """One binary scorer per grade pair (0, 1), (0, 2), ..."""

    kind = "pair-scorers"

    scorers: tuple[Scorer, ...]

    @property
    def values_per_sample(self) -> int:
        return max(len(self.scorers), *(scorer.values_per_sample for scorer in self.scorers))

    def compute_scores(self, columns: Floats) -> Floats:
        return np.column_stack([np.subtract(*scorer.compute_scores(columns).T) for scorer in self.scorers])

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        require_valid("scorers", len(self.scorers) == n_outputs)
        for scorer in self.scorers:
            scorer.require_dimensions(n_columns, 2)

    def validate(self) -> None:
        require_valid("scorers", type(self.scorers) is tuple and self.scorers)
        require_valid("scorers", all(isinstance(scorer, TreeEnsemble | DenseLayers) for scorer in self.scorers))


@single_threaded_blas
def fit_pairwise_scorer(data: TrainingSet, context: TaskContext, seed: int, base: str, **settings: Any) -> Scorer:
    if base == "svm":
        return _fit_pairwise_svm(data, context, seed, **settings)
    learner = partial(decision_tree.fit_scorer if base == "tree" else mlp.fit_scorer, seed=seed, **settings)
    pairs = combinations(range(data.n_grades), 2)
    tasks = [partial(_fit_pair, data, learner, *pair) for pair in pairs]
    scorers = dict(replace(context, executor=None).run_tasks(tasks))
    return PairwiseScorer(tuple(scorers[index] for index in range(len(tasks))))


def _fit_pair(data: TrainingSet, learner: ScorerLearner, first: int, second: int, context: TaskContext) -> Scorer:
    pair_data = data.take((data.y == first) | (data.y == second))
    return learner(replace(pair_data, y=(pair_data.y == second).astype(np.int64), n_grades=2), context)


def _fit_pairwise_svm(data: TrainingSet, context: TaskContext, seed: int, c: float, narrowness: float) -> Scorer:
    """Fit all pairs in one LIBSVM call, with shared support vectors, then apply Platt scaling."""
    learner = partial(svm.fit_kernel_sums, c=c, narrowness=narrowness)
    held_out = compute_held_out_scores(data, [learner], SIGMOID_SAMPLES, seed, context.create_subtask(0, 0.6))
    kernel_sums = learner(data, context.create_subtask(0.6, 1))
    slopes, offsets = np.ones(kernel_sums.values_per_sample), np.zeros(kernel_sums.values_per_sample)
    counts = np.bincount(held_out.grades, minlength=data.n_grades)
    for index, (first, second) in enumerate(combinations(range(data.n_grades), 2)):
        context.raise_if_cancelled()
        if min(counts[first], counts[second]) >= _MIN_SIGMOID_SAMPLES:
            rows = (held_out.grades == first) | (held_out.grades == second)
            slopes[index], offsets[index] = fit_platt_sigmoid(
                held_out.scores[0][rows, index], held_out.grades[rows] == first
            )
    return kernel_sums.rescale_outputs(slopes, offsets)


def fit_platt_sigmoid(decisions: Floats, is_first: Bools) -> tuple[float, float]:
    """Return Platt's slope and offset for `decisions`, fitted to smoothed targets."""
    n_samples, first_count = len(decisions), np.count_nonzero(is_first)
    targets = np.where(is_first, (first_count + 1) / (first_count + 2), 1 / (n_samples - first_count + 2))
    terms = np.stack([np.tile(decisions, 2), np.zeros(2 * n_samples)])[None]
    softmax_fit = fit_softmax(terms, np.repeat([0, 1], n_samples), np.append(targets, 1 - targets), 1e-6)
    return float(softmax_fit.weights[0]), float(softmax_fit.biases[0] - softmax_fit.biases[1])
