"""Cross-validated accuracy of a classifier on feature subsets."""

import numpy as np

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.registry import RegistryLearner
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.selection.scorer import SubsetScorer


def make_scorer(
    data: TrainingSet, train_mask: Bools, test_mask: Bools, learner: RegistryLearner, context: TaskContext
) -> SubsetScorer:
    """Return the fastest scorer for `learner`; all give the same results as `SubsetScorer`."""
    if learner.name == "nearest-spread":
        from gradestudio.methods.selection.centroid_scorer import CentroidSubsetScorer

        return CentroidSubsetScorer(data, train_mask, test_mask, learner, context)
    if learner.name == "gravity-knn":
        from gradestudio.methods.selection.neighbour_scorer import NeighbourSubsetScorer

        return NeighbourSubsetScorer(data, train_mask, test_mask, learner, context)
    if learner.name == "lda":
        from gradestudio.methods.selection.discriminant_scorer import DiscriminantSubsetScorer

        return DiscriminantSubsetScorer(data, train_mask, test_mask, learner, context)
    return SubsetScorer(data, train_mask, test_mask, learner, context)


class CrossValidationScorer:
    """Cross-validated accuracy of fixed subsets, the criterion of sequential search."""

    def __init__(
        self, data: TrainingSet, test_masks: list[Bools], learner: RegistryLearner, context: TaskContext
    ) -> None:
        self._sample_count = len(data)
        self._last_result: tuple[bytes, list[Bools]] = b"", []
        self._scorers = [make_scorer(data, ~test_mask, test_mask, learner, context) for test_mask in test_masks]

    def compute_correct_masks(self, subset: Bools) -> list[Bools]:
        """Return one mask per fold of the test samples that `subset` predicts correctly."""
        if (key := subset.tobytes()) != self._last_result[0]:
            self._last_result = key, [scorer.compute_correct_masks(subset[None])[0] for scorer in self._scorers]
        return self._last_result[1]

    def compute_accuracy(self, subset: Bools) -> float:
        return sum(int(is_correct.sum()) for is_correct in self.compute_correct_masks(subset)) / self._sample_count

    def compute_toggled_accuracies(self, subset: Bools, features: Ints) -> Floats:
        """Return the accuracy with each of `features` added to `subset`, or removed if in it."""
        correct_counts = [scorer.count_correct_if_toggled(subset, features) for scorer in self._scorers]
        return np.asarray(np.sum(correct_counts, axis=0) / self._sample_count)
