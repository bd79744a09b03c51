"""Fast subset scoring for `gravity-knn`: one tree traversal serves every candidate of a step."""

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.core.preprocessing import SCALINGS, Preprocessor
from gradestudio.methods.classifiers.majority import MajorityPredictor
from gradestudio.methods.classifiers.neighbours.gravity_knn import count_neighbour_votes
from gradestudio.methods.classifiers.neighbours.search import NeighbourTree
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.selection.scorer import ColumnToggleScorer

_NEIGHBOURS_PER_BLOCK = 2**15


class NeighbourSubsetScorer(ColumnToggleScorer):
    """Scores subsets as a refitted `gravity-knn` would."""

    def __init__(
        self, data: TrainingSet, train_mask: Bools, test_mask: Bools, learner: RegistryLearner, context: TaskContext
    ) -> None:
        super().__init__(data, train_mask, test_mask, learner, context)
        training = data.take(train_mask)
        scaling = SCALINGS[str(self.settings["scaling"])]
        self._preprocessor = Preprocessor.fit(training, scaling, context)
        self.source_features = self._preprocessor.sources
        self._rows = data.order[train_mask[data.order]]
        self._grades = data.y[self._rows]
        self._weights = data.weights[self._rows] if learner.weighted else None
        self._tie_rule = MajorityPredictor(data.n_features, training.grade_counts)
        self._k = int(str(self.settings["k"]))

    def compute_correct_masks(self, subsets: Bools) -> Bools:
        table = self._preprocessor.transform_clipped(self.data.x)
        is_correct = np.empty((len(subsets), len(self.true_grades)), bool)
        for index, mask in enumerate(subsets[:, self.source_features]):
            if mask.any():
                is_correct[index] = self._grade_toggled(table[:, mask], int(mask.sum()), np.zeros(1, np.int64), 0)[0]
            else:
                is_correct[index] = self.true_grades == self._tie_rule.precedence[0]
        return is_correct

    def can_toggle(self, subset_column_count: int, is_adding: bool) -> bool:
        return subset_column_count > (0 if is_adding else 1)

    def count_correct_by_column(self, subset_columns: Ints, toggled_columns: Ints, is_adding: bool) -> Ints:
        if is_adding:
            used_columns = np.concatenate([subset_columns, toggled_columns])
            toggled_indices = np.arange(len(subset_columns), len(used_columns))
        else:
            used_columns, toggled_indices = subset_columns, np.searchsorted(subset_columns, toggled_columns)
        table = self._preprocessor.transform_clipped(self.data.x)[:, used_columns]
        is_correct = self._grade_toggled(table, len(subset_columns), toggled_indices, 1 if is_adding else -1)
        return np.asarray(is_correct.sum(axis=1))

    def _grade_toggled(self, table: Floats, subset_column_count: int, toggled_columns: Ints, sign: int) -> Bools:
        """Return a (toggled columns, test samples) mask of correct predictions.

        The first `subset_column_count` columns of `table` are the subset. `sign` is 1 to add each toggled column, -1 to
        remove it and 0 to leave the subset unchanged.
        """
        tree = NeighbourTree(table[self._rows], self._weights, subset_column_count)
        queries = table[self.test_mask]
        predicted = np.empty((len(queries), len(toggled_columns)), np.int64)
        block_size = max(1, _NEIGHBOURS_PER_BLOCK // (self._k * len(toggled_columns)))
        for start in range(0, len(queries), block_size):
            self.context.raise_if_cancelled()
            block = slice(start, start + block_size)
            neighbours = tree.find_nearest_variants(queries[block], self._k, toggled_columns, sign)
            flat_shape = -1, neighbours.rows.shape[2]
            grades = self._grades[neighbours.rows.reshape(flat_shape)]
            votes = count_neighbour_votes(grades, neighbours.distances.reshape(flat_shape), self.data.n_grades)
            predicted[block] = self._tie_rule.decide_grades(votes).grades.reshape(-1, len(toggled_columns))
        return np.asarray(self.true_grades == predicted.T)
