"""Fast subset scoring for `lda`.

The grade means and the pooled covariance are computed once. Shrinkage adds a multiple of the identity, so one
eigendecomposition of a subset's covariance serves every candidate of a step.
"""

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.predictor import TIE_TOLERANCE
from gradestudio.methods.classifiers.core.preprocessing import fit_standard_scaling
from gradestudio.methods.classifiers.core.scorer import PreprocessedData
from gradestudio.methods.classifiers.linear.lda import MIN_VARIANCE, compute_grade_statistics
from gradestudio.methods.classifiers.majority import MajorityPredictor
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.selection.scorer import ColumnToggleScorer

_BLOCK_CELLS = 2**17


class DiscriminantSubsetScorer(ColumnToggleScorer):
    """Scores subsets as a refitted `lda` would, from statistics that are computed once."""

    def __init__(
        self, data: TrainingSet, train_mask: Bools, test_mask: Bools, learner: RegistryLearner, context: TaskContext
    ) -> None:
        super().__init__(data, train_mask, test_mask, learner, context)
        training = data.take(train_mask)
        fit_data = training if learner.weighted else training.unweighted()
        prepared = PreprocessedData.from_data(fit_data, fit_standard_scaling, context)
        priors, means, residuals = compute_grade_statistics(prepared.data)
        self._shrinkage = float(str(self.settings["shrinkage"]))
        self.source_features = prepared.preprocessor.sources
        self._columns = prepared.preprocessor.transform_clipped(data.x[test_mask], prepared.clip_limit)
        self._means = means.T
        self._variances = np.einsum("sc,sc->c", residuals, residuals)
        if len(residuals) > residuals.shape[1]:
            # R of the QR decomposition has the same Gram matrix and fewer rows.
            residuals = np.asarray(np.linalg.qr(residuals, mode="r"))
        self._covariance_root = residuals * np.sqrt(1 - self._shrinkage)
        tie_rule = MajorityPredictor(data.n_features, training.grade_counts)
        present_grades = np.flatnonzero(training.grade_counts)
        # A penalty below `TIE_TOLERANCE` applies the tie rule without a second pass.
        tie_penalty = np.argsort(tie_rule.precedence) * TIE_TOLERANCE / len(present_grades)
        self._log_priors = np.log(priors) - tie_penalty
        self._majority_grade = tie_rule.precedence[0]
        self._true_indices = np.searchsorted(present_grades, self.true_grades).clip(max=len(present_grades) - 1)
        self._is_grade_in_training = training.grade_counts[self.true_grades] > 0

    def compute_correct_masks(self, subsets: Bools) -> Bools:
        is_correct = np.tile(self.true_grades == self._majority_grade, (len(subsets), 1))
        for index, mask in enumerate(subsets[:, self.source_features]):
            self.context.raise_if_cancelled()
            if mask.any():
                root, means = self._covariance_root[:, mask], self._means[mask]
                ridge = self._compute_ridge(self._variances[mask].sum(), len(means))
                if len(root) < len(means):  # The Woodbury identity gives a smaller system.
                    gram_matrix = root @ root.T + ridge * np.eye(len(root))
                    slopes = (means - root.T @ np.linalg.solve(gram_matrix, root @ means)) / ridge
                else:
                    slopes = np.linalg.solve(root.T @ root + ridge * np.eye(len(means)), means)
                offsets = self._log_priors - (means * slopes).sum(axis=0) / 2
                predicted = (self._columns[:, mask] @ slopes + offsets).argmax(axis=1)
                is_correct[index] = (predicted == self._true_indices) & self._is_grade_in_training
        return is_correct

    def _compute_ridge(self, trace: Floats, n_columns: int) -> Floats:
        """Return the multiple of the identity that shrinkage adds to the covariance."""
        return np.maximum(self._shrinkage * trace / n_columns, MIN_VARIANCE)

    def count_correct_by_column(self, subset_columns: Ints, toggled_columns: Ints, is_adding: bool) -> Ints:
        """Count correct predictions for each toggled column by a rank-one update.

        `slopes` has shape (grades, toggled columns, principal axes of `subset_columns`).
        """
        root, sign = self._covariance_root[:, subset_columns], 1 if is_adding else -1
        variances, axes = np.linalg.eigh(root.T @ root)
        trace = self._variances[subset_columns].sum() + sign * self._variances[toggled_columns]
        ridge = self._compute_ridge(trace, len(subset_columns) + sign)
        gains = 1 / (variances.clip(0) + ridge[:, None])
        means, toggled_means = self._means[subset_columns].T @ axes, self._means[toggled_columns].T
        # Adding or removing a column changes the inverse by the outer product of `leverage`.
        if is_adding:
            couplings = self._covariance_root[:, toggled_columns].T @ root @ axes
            leverage = gains * couplings
            unexplained = (1 - self._shrinkage) * self._variances[toggled_columns]
            unexplained -= (leverage * couplings).sum(axis=1)
            amounts = (toggled_means - means @ leverage.T) / (unexplained.clip(0) + ridge)
        else:
            couplings = axes[np.searchsorted(subset_columns, toggled_columns)]
            leverage = gains * couplings
            amounts = means @ leverage.T / (leverage * couplings).sum(axis=1)
        slopes = gains * means[:, None] - leverage * amounts[:, :, None]
        toggled_slopes = amounts * is_adding
        lengths = np.einsum("gva,ga->gv", slopes, means) + toggled_slopes * toggled_means
        offsets = self._log_priors[:, None] - lengths / 2
        flat_slopes = slopes.reshape(offsets.size, len(subset_columns))
        correct_counts, block_size = np.zeros(len(toggled_columns), np.int64), max(16, _BLOCK_CELLS // offsets.size)
        for start in range(0, len(self.true_grades), block_size):
            self.context.raise_if_cancelled()
            block = slice(start, start + block_size)
            columns, true_indices = self._columns[block], self._true_indices[block]
            scores = (flat_slopes @ (columns[:, subset_columns] @ axes).T).reshape(*offsets.shape, -1)
            scores += toggled_slopes[:, :, None] * columns[:, toggled_columns].T + offsets[:, :, None]
            true_scores = scores[true_indices, :, np.arange(len(true_indices))]
            correct_counts += (true_scores >= scores.max(axis=0).T)[self._is_grade_in_training[block]].sum(axis=0)
        return correct_counts
