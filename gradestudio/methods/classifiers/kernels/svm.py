"""Gaussian-kernel support vector machines, fitted by scikit-learn and evaluated as arrays."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from gradestudio.core.arrays import Floats
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.calibration import fit_calibrated
from gradestudio.methods.classifiers.core.jit import compile_kernel
from gradestudio.methods.classifiers.core.preprocessing import fit_standard_scaling
from gradestudio.methods.classifiers.core.scorer import (
    PreprocessedData,
    Scorer,
    SoftmaxPredictor,
    normalize_weights,
    pad_for_sklearn,
)
from gradestudio.methods.classifiers.core.serialization import require_valid
from gradestudio.methods.classifiers.kernels.kernel_sums import PairwiseKernelSums
from gradestudio.methods.classifiers.one_vs_one.coupling import combine_pairwise_odds, raise_winner_scores
from gradestudio.methods.dataset import TrainingSet

_LOG_ODDS_PER_MARGIN = 3.0  # A typical Platt slope; calibration corrects it.


@dataclass(frozen=True, eq=False)
class VotingSvmScorer(Scorer):
    """The grade that wins the most pairs scores highest. As in LIBSVM, ties go to the lower index."""

    kind = "voting-machines"

    pairs: PairwiseKernelSums

    @property
    def operations_per_sample(self) -> int:
        return self.pairs.operations_per_sample

    @property
    def values_per_sample(self) -> int:
        return self.pairs.values_per_sample

    def compute_scores(self, columns: Floats) -> Floats:
        return _compute_voting_scores(self.pairs.compute_scores(columns), self.pairs.n_grades)

    def require_dimensions(self, n_columns: int, n_outputs: int) -> None:
        self.pairs.require_dimensions(n_columns, n_outputs * (n_outputs - 1) // 2)

    def validate(self) -> None:
        require_valid("pairs", isinstance(self.pairs, PairwiseKernelSums))


def fit_kernel_sums(data: TrainingSet, context: TaskContext, c: float, narrowness: float) -> PairwiseKernelSums:
    """Fit all pairs with γ = `narrowness` / (column count * variance of all values)."""
    from sklearn.svm import SVC

    gamma = narrowness / max(data.n_features * float(data.x.var()), 1e-100)
    # LIBSVM would drop a grade whose weights all round to zero.
    weights = np.maximum(normalize_weights(data), 1e-9)
    classifier = SVC(C=c, gamma=gamma).fit(*pad_for_sklearn(data.x, data.y, weights, data.n_grades))
    sign = -1 if data.n_grades == 2 else 1  # scikit-learn negates the binary case.
    return PairwiseKernelSums(
        np.ascontiguousarray(classifier.support_vectors_.T),
        np.append(0, np.cumsum(classifier.n_support_)).astype(np.int64),
        np.ascontiguousarray(sign * classifier.dual_coef_),
        sign * classifier.intercept_,
        gamma,
    )


def fit_scorer(data: TrainingSet, context: TaskContext, c: float, narrowness: float) -> VotingSvmScorer:
    return VotingSvmScorer(fit_kernel_sums(data, context, c, narrowness))


def fit_predictor(data: TrainingSet, seed: int, context: TaskContext, c: float, narrowness: float) -> SoftmaxPredictor:
    learner = partial(fit_scorer, c=c, narrowness=narrowness)
    return fit_calibrated(PreprocessedData.from_data(data, fit_standard_scaling, context), learner, seed, context)


@compile_kernel
def _compute_voting_scores(decisions: Floats, n_grades: int) -> Floats:
    winners, votes = np.zeros(len(decisions), np.int64), np.empty(n_grades, np.int64)
    for row in range(len(decisions)):
        votes[:], pair = 0, 0
        for first in range(n_grades):
            for second in range(first + 1, n_grades):
                votes[first if decisions[row, pair] > 0 else second] += 1
                decisions[row, pair] *= _LOG_ODDS_PER_MARGIN
                pair += 1
            if votes[first] > votes[winners[row]]:
                winners[row] = first
    return raise_winner_scores(combine_pairwise_odds(decisions, n_grades), winners)
