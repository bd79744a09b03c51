"""Stratified cross-validation folds that never split a group or a set of identical rows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Bools, Ints, find_unique_values
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.names import join_truncated
from gradestudio.methods.dataset import TrainingSet
from gradestudio.methods.groups import label_components

# This many of the largest groups are assigned greedily; the others are assigned by quota.
_MAX_GREEDY_GROUPS = 1000
_MAX_LISTED_GRADES = 5


@dataclass(frozen=True, eq=False)
class Folds:
    """A fold assignment, as returned by `make_folds`."""

    assignment: Ints
    """Shape (repeats, samples): the test fold of each sample, or -1 if it is only trained on."""
    units: Ints
    """The independent unit of each sample, numbered from 0: its group, or the sample alone."""
    n_folds: int
    folds_asked: int
    identical_rows_grouped: bool
    """False if fewer than half of the rows are distinct."""
    repeated_rows: int
    """The number of rows that duplicate the features of another row."""
    user_groups: int
    grade_units: Ints
    """The number of units in which each grade occurs."""

    def notes(self, grades: Sequence[str] = ()) -> list[str]:
        """Return caveats about these folds for the user. `grades` holds the grade names."""
        notes = []
        if self.user_groups:
            notes.append(tr("Samples of one group were kept in the same fold."))
        if not self.identical_rows_grouped:
            notes.append(
                tr(
                    "Fewer than half of the rows are distinct, so equal rows were taken as "
                    "natural and not kept in the same fold."
                )
            )
        elif self.repeated_rows:
            notes.append(
                trn(
                    "{n} row repeats the features of another; identical rows shared a fold.",
                    "{n} rows repeat the features of others; identical rows shared a fold.",
                    self.repeated_rows,
                )
            )
        if self.n_folds < self.folds_asked:
            notes.append(
                tr(
                    "There are only {units} independent samples or groups, so {units} folds "
                    "were used instead of {asked}.",
                    units=self.n_folds,
                    asked=self.folds_asked,
                )
            )
        if small_grade_count := int(np.sum((self.grade_units > 1) & (self.grade_units < self.n_folds))):
            notes.append(
                trn(
                    "{n} grade has fewer samples or groups than folds, so its figures are rough.",
                    "{n} grades have fewer samples or groups than folds, so their figures are rough.",
                    small_grade_count,
                )
            )
        if singleton_grade_count := int(np.sum(self.grade_units == 1)):
            notes.append(
                trn(
                    "{n} grade has a single sample or group, so it is always wrong when tested.",
                    "{n} grades have a single sample or group each, so they are always wrong when tested.",
                    singleton_grade_count,
                )
            )
        if grades and (small_grade_count or singleton_grade_count):
            rare_grades = np.flatnonzero((self.grade_units > 0) & (self.grade_units < self.n_folds)).tolist()
            labels = [tr("“{grade}”", grade=grades[index]) + f" ({self.grade_units[index]})" for index in rare_grades]
            grade_list = join_truncated(labels, _MAX_LISTED_GRADES)
            notes.append(tr("Too rare: {grades}.", grades=grade_list))
        return notes


def make_folds(data: TrainingSet, folds: int = 5, repeats: int = 1, seed: int = 0) -> Folds:
    """Assign the samples to stratified folds, independently of the row order.

    Samples of one group share a fold. So do identical rows, unless fewer than half of the rows are distinct.

    Parameters
    ----------
    data : TrainingSet
        The samples to split.
    folds : int, default=5
        Number of folds. It is reduced if there are fewer independent units.
    repeats : int, default=1
        Number of different assignments. It is reduced to 1 if each unit is a fold.
    seed : int, default=0
        Seed of the random assignment.

    Returns
    -------
    Folds
        Its `assignment`, of shape (repeats, n_samples), holds the test fold of each sample.

    Raises
    ------
    DataError
        If `folds` < 2, `repeats` < 1, or `data` has fewer than two independent units.
    """
    if folds < 2 or repeats < 1:
        raise DataError(tr("Cross-validation needs at least 2 folds and 1 repeat."))
    if len(data) < 2:
        raise DataError(tr("Cross-validation needs at least two graded samples."))
    distinct_count = int(np.count_nonzero(np.bincount(data.feature_ranks)))
    group_identical = not has_natural_duplicates(data.feature_ranks)
    units = _assign_units(data, group_identical)
    n_units = int(units.max()) + 1
    if n_units < 2:
        raise DataError(tr("All samples are in one group or identical, so none is left to test a model on."))
    cells, cell_sizes = np.unique(units * data.n_grades + data.y, return_counts=True)
    unit_counts = _UnitGradeCounts(cells // data.n_grades, cells % data.n_grades, cell_sizes)
    n_folds = min(folds, n_units)
    if n_folds == n_units:  # Each unit is a fold, so all repeats would be equal.
        repeats = 1
    if not group_identical and data.groups is not None:  # The groups may contain the identical rows.
        group_identical = len(find_unique_values(data.feature_ranks * n_units + units)) == distinct_count
    rng = np.random.default_rng(seed % 2**32)
    return Folds(
        assignment=np.stack([_assign_folds(unit_counts, n_folds, rng)[units] for _ in range(repeats)]),
        units=units,
        n_folds=n_folds,
        folds_asked=folds,
        identical_rows_grouped=group_identical,
        repeated_rows=len(data) - distinct_count,
        user_groups=0 if data.groups is None else len(np.unique(data.groups[data.groups >= 0])),
        grade_units=np.bincount(unit_counts.grade, minlength=data.n_grades),
    )


def make_ungrouped_folds(data: TrainingSet, folds: int, seed: int) -> Ints:
    """Return a stratified test fold for each sample, ignoring groups and identical rows."""
    shuffled_rows = data.order[np.random.default_rng(seed % 2**32).permutation(len(data))]
    assignment = np.empty(len(data), np.int64)
    assignment[shuffled_rows[np.argsort(data.y[shuffled_rows], kind="stable")]] = np.arange(len(data)) % folds
    return assignment


def make_holdout_split(data: TrainingSet, test_mask: Bools) -> Folds:
    """Return a single split that tests `test_mask`. The caller must ensure that it splits no group."""
    group_identical = not has_natural_duplicates(data.feature_ranks)
    return Folds(
        assignment=np.where(test_mask, 0, -1)[None],
        units=_assign_units(data, group_identical),
        n_folds=1,
        folds_asked=1,
        identical_rows_grouped=group_identical,
        repeated_rows=0,
        user_groups=0,
        grade_units=np.zeros(data.n_grades, np.int64),
    )


def has_natural_duplicates(feature_ranks: Ints) -> bool:
    """Return whether under half of the rows are distinct, so equal rows are probably not copies."""
    return bool(2 * np.count_nonzero(np.bincount(feature_ranks)) < len(feature_ranks))


def _assign_units(data: TrainingSet, group_identical: bool) -> Ints:
    """Merge groups and identical rows into units, numbered by first occurrence in canonical order."""
    n_samples = len(data)
    labels: Ints = data.feature_ranks if group_identical else np.arange(n_samples)
    if data.groups is not None and (has_group := data.groups >= 0).any():
        group_nodes = np.unique(data.groups[has_group], return_inverse=True)[1] + labels.max() + 1
        labels = label_components(labels[has_group], group_nodes, int(group_nodes.max()) + 1)[labels]
    first_positions = np.full(labels.max() + 1, n_samples)
    np.minimum.at(first_positions, labels[data.order], np.arange(n_samples))
    return np.unique(first_positions[labels], return_inverse=True)[1].astype(np.int64)


@dataclass(frozen=True)
class _UnitGradeCounts:
    """Sample counts per unit and grade, in sparse coordinate form, sorted by unit."""

    unit: Ints
    grade: Ints
    size: Ints


def _assign_folds(unit_counts: _UnitGradeCounts, n_folds: int, rng: np.random.Generator) -> Ints:
    """Return a fold for each unit, with every grade spread as evenly as the units allow."""
    sizes = np.bincount(unit_counts.unit, unit_counts.size).astype(np.int64)
    totals = np.bincount(unit_counts.grade, unit_counts.size)
    starts = np.concatenate([[0], np.cumsum(np.bincount(unit_counts.unit))])
    unit_folds = np.full(len(sizes), -1, dtype=np.int32)
    fold_counts = np.zeros((n_folds, len(totals)), dtype=np.int64)

    # Assign large units first, so that small ones can restore the balance. The jitter makes repeats differ.
    groups = np.flatnonzero(sizes > 1)
    groups = groups[np.argsort(-sizes[groups] * rng.uniform(1, 2, len(groups)))]
    for unit in groups[: max(_MAX_GREEDY_GROUPS, n_folds)]:
        cells = slice(starts[unit], starts[unit + 1])
        grades, counts = unit_counts.grade[cells], unit_counts.size[cells]
        imbalance = (fold_counts[:, grades] * (counts / totals[grades] ** 2)).sum(axis=1)
        unit_folds[unit] = fold = np.lexsort((fold_counts.sum(axis=1), imbalance))[0]
        fold_counts[fold, grades] += counts

    # A unit with several grades is stratified by its rarest grade.
    grades_by_size = np.argsort(totals, kind="stable")
    rarest = np.minimum.reduceat(np.argsort(grades_by_size)[unit_counts.grade], starts[:-1])
    for rarity, grade in enumerate(grades_by_size):
        pending_units = rng.permutation(np.flatnonzero((rarest == rarity) & (unit_folds < 0)))
        ends = np.cumsum(sizes[pending_units])
        if len(pending_units):
            quotas = _compute_quotas(fold_counts[:, grade], int(ends[-1]), fold_counts.sum(axis=1))
            unit_folds[pending_units] = np.searchsorted(np.cumsum(quotas), ends)
            fold_counts[:, grade] += quotas
    return unit_folds


def _compute_quotas(current_counts: Ints, added_count: int, fold_sizes: Ints) -> Ints:
    """Return how many of `added_count` samples each fold gets to equalize `current_counts`.

    The remainder goes to the smallest folds.
    """
    level = np.min((added_count + np.cumsum(np.sort(current_counts))) // np.arange(1, len(current_counts) + 1))
    quotas: Ints = np.maximum(level - current_counts, 0)
    fold_order = np.lexsort((fold_sizes + quotas, current_counts > level))
    quotas[fold_order[: added_count - quotas.sum()]] += 1
    return quotas
