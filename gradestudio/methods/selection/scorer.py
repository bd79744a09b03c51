"""Scoring of feature subsets on one train/test split, for any registered classifier."""

from abc import ABC, abstractmethod

import numpy as np

from gradestudio.core.arrays import Bools, Ints
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.registry import RegistryLearner, get_classifier_spec
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.validation import fit_or_use_majority


class SubsetScorer:
    """Scores a subset by refitting the classifier on it.

    Subclasses give the same results for one classifier without refitting.
    """

    def __init__(
        self, data: TrainingSet, train_mask: Bools, test_mask: Bools, learner: RegistryLearner, context: TaskContext
    ) -> None:
        self.data, self.train_mask, self.test_mask = data, train_mask, test_mask
        self.learner, self.context = learner, context
        self.settings = get_classifier_spec(learner.name).resolve_settings(learner.settings or {})
        self.true_grades = data.y[test_mask]

    def compute_correct_masks(self, subsets: Bools) -> Bools:
        """Return a (subsets, test samples) mask of correct predictions."""
        is_correct = np.empty((len(subsets), len(self.true_grades)), bool)
        for index, subset in enumerate(subsets):
            self.context.raise_if_cancelled()
            subset_data = self.data.with_features(np.flatnonzero(subset))
            model = fit_or_use_majority(subset_data.take(self.train_mask), self.learner, self.context)
            is_correct[index] = model.predict(subset_data.x[self.test_mask], self.context).grades == self.true_grades
        return is_correct

    def count_correct_if_toggled(self, subset: Bools, features: Ints) -> Ints:
        """Count correct predictions with each of `features` added to or removed from `subset`."""
        subsets = np.tile(subset, (len(features), 1))
        subsets[np.arange(len(features)), features] ^= True
        return np.asarray(np.count_nonzero(self.compute_correct_masks(subsets), axis=1))


class ColumnToggleScorer(SubsetScorer, ABC):
    """A scorer that can add or remove many single preprocessed columns in one batch."""

    source_features: Ints
    """The feature index of each preprocessed column."""

    def count_correct_if_toggled(self, subset: Bools, features: Ints) -> Ints:
        subset_columns = np.flatnonzero(subset[self.source_features])
        is_adding = not subset[features].any()
        # A categorical feature has several columns and a constant has none: use the slow path.
        has_fast_path = np.bincount(self.source_features, minlength=len(subset))[features] == 1
        has_fast_path &= self.can_toggle(len(subset_columns), is_adding)
        correct_counts = np.empty(len(features), np.int64)
        if not has_fast_path.all():
            correct_counts[~has_fast_path] = super().count_correct_if_toggled(subset, features[~has_fast_path])
        if has_fast_path.any():
            column_by_feature = np.zeros(len(subset), np.int64)
            column_by_feature[self.source_features] = np.arange(len(self.source_features))
            toggled_columns = column_by_feature[features[has_fast_path]]
            correct_counts[has_fast_path] = self.count_correct_by_column(subset_columns, toggled_columns, is_adding)
        return correct_counts

    def can_toggle(self, subset_column_count: int, is_adding: bool) -> bool:
        """Return whether `count_correct_by_column` supports this subset size and direction."""
        return is_adding or subset_column_count > 1

    @abstractmethod
    def count_correct_by_column(self, subset_columns: Ints, toggled_columns: Ints, is_adding: bool) -> Ints:
        """Count correct predictions with each of `toggled_columns` added or removed."""
