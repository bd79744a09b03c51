"""Fast subset scoring for `nearest-spread`.

Its means and variances do not depend on the subset, and its scores are sums over features, so one matrix product grades
the samples under many subsets.
"""

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.predictor import TIE_TOLERANCE
from gradestudio.methods.classifiers.core.preprocessing import SCALINGS, Preprocessor
from gradestudio.methods.classifiers.majority import MajorityPredictor
from gradestudio.methods.classifiers.neighbours.nearest_centroid import GradeMoments, compute_gain_and_offset
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.selection.scorer import SubsetScorer

_SUBSETS_PER_BATCH = 64
_BLOCK_CELLS = 2**16  # Fits in the CPU cache.
# Limits the cached distances to a quarter of the memory of the test samples' columns.
_MIN_CHECKPOINT_COLUMNS_PER_GRADE = 4


class CentroidSubsetScorer(SubsetScorer):
    """Scores subsets as a refitted `nearest-spread` would."""

    def __init__(
        self, data: TrainingSet, train_mask: Bools, test_mask: Bools, learner: RegistryLearner, context: TaskContext
    ) -> None:
        super().__init__(data, train_mask, test_mask, learner, context)
        training = data.take(train_mask)
        preprocessor = Preprocessor.fit(training, SCALINGS[str(self.settings["scaling"])], context)
        grades = MajorityPredictor(data.n_features, training.grade_counts).precedence
        means, variances = GradeMoments.from_data(training, preprocessor, context)
        self._means, self._variances = means[grades], variances[grades]
        self._source_features = preprocessor.sources
        self._columns = np.ascontiguousarray(preprocessor.transform_clipped(data.x[test_mask]).T)
        # A penalty below `TIE_TOLERANCE` applies the tie rule without a second pass.
        self._tie_penalty = 1 + np.arange(len(grades)) * TIE_TOLERANCE / len(grades)
        grade_indices = np.full(data.n_grades, -1)
        grade_indices[grades] = np.arange(len(grades))
        self._true_indices = grade_indices[self.true_grades]
        self._checkpoints: list[tuple[Bools, Floats]] = []
        """Nested column masks, each with its (grades, test samples) squared distances."""

    def compute_correct_masks(self, subsets: Bools) -> Bools:
        is_correct = np.empty((len(subsets), len(self.true_grades)), bool)
        for start in range(0, len(subsets), _SUBSETS_PER_BATCH):
            batch = slice(start, start + _SUBSETS_PER_BATCH)
            self._grade_batch(subsets[batch][:, self._source_features], is_correct[batch])
        is_correct[:, self._true_indices < 0] = False
        return is_correct

    def _grade_batch(self, masks: Bools, is_correct: Bools) -> None:
        """Fill `is_correct` with the results of the column `masks` on the test samples."""
        is_shared = masks.all(axis=0)
        shared, varied = np.flatnonzero(is_shared), np.flatnonzero(masks.any(axis=0) & ~is_shared)
        shared_distances = self._compute_distances(is_shared)
        n_grades, n_varied = len(self._means), len(varied)
        indicators = masks[:, varied].astype(float)
        scatter = indicators @ self._variances[:, varied].T + self._variances[:, shared].sum(axis=1)
        rule_terms = compute_gain_and_offset(str(self.settings["rule"]), scatter)
        gain, offset = ((term * self._tie_penalty).T for term in rule_terms)
        # Per grade, the coefficients of each varied column, of the shared columns' sum and of 1.
        factors = np.concatenate([gain[:, None] * indicators.T, gain[:, None], offset[:, None]], axis=1)
        block_size = max(16, _BLOCK_CELLS // (n_grades * max(n_varied, len(masks))))
        for start in range(0, len(self.true_grades), block_size):
            self.context.raise_if_cancelled()
            block = slice(start, start + block_size)
            grade_indices = self._true_indices[block]
            terms = np.empty((n_grades, n_varied + 2, len(grade_indices)))
            self._compute_squared_differences(varied, block, terms[:, :n_varied])
            terms[:, n_varied] = shared_distances[:, block]
            terms[:, n_varied + 1] = 1
            scores = terms.transpose(0, 2, 1) @ factors
            true_scores = scores[grade_indices, np.arange(len(grade_indices))]
            is_correct[:, block] = (true_scores <= scores.min(axis=0)).T

    def _compute_distances(self, mask: Bools) -> Floats:
        """Return the (grades, test samples) squared distances to the means over the columns in `mask`.

        The sum continues from the largest checkpoint within `mask`, so growing subsets cost time only for their new
        columns. No term is ever subtracted, because an outlier would cancel the others.
        """
        while self._checkpoints and (self._checkpoints[-1][0] & ~mask).any():
            self._checkpoints.pop()
        n_grades, n_samples = len(self._means), len(self.true_grades)
        if self._checkpoints:
            base_mask, base_distances = self._checkpoints[-1]
            new_columns, distances = np.flatnonzero(mask & ~base_mask), base_distances.copy()
        else:
            new_columns, distances = np.flatnonzero(mask), np.zeros((n_grades, n_samples))
        block_size = max(16, _BLOCK_CELLS // (n_grades * max(len(new_columns), 1)))
        for start in range(0, n_samples, block_size):
            self.context.raise_if_cancelled()
            block = slice(start, start + block_size)
            distances[:, block] += self._compute_squared_differences(new_columns, block).sum(axis=1)
        if len(new_columns) >= _MIN_CHECKPOINT_COLUMNS_PER_GRADE * n_grades:
            self._checkpoints.append((mask, distances))
        return distances

    def _compute_squared_differences(self, columns: Ints, samples: slice, out: Floats | None = None) -> Floats:
        """Return the squared differences of test `samples` from the means, shape (grades, columns, samples)."""
        differences: Floats = np.subtract(self._columns[columns, samples], self._means[:, columns, None], out=out)
        differences *= differences
        return differences
