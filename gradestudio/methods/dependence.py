"""Tests of whether a column behaves like an identifier, and of whether samples can be grouped by it."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints, find_unique_values
from gradestudio.methods.groups import merge_groupings

MIN_GROUP_COUNT = 5
"""With fewer groups, cross-validation has fewer folds than the default."""
_MIN_Z_SCORE = 4
_MIN_STRENGTH = 0.05
_MIN_SERIAL_COUNT = 30
_MIN_EXPECTED_TIES = 7
_MIN_BARCODE = 10**9


class GradeDependence(NamedTuple):
    """How much more often two related samples have the same grade than two random samples."""

    strength: float = 0
    """0 for chance, and 1 if related samples always have the same grade."""
    z_score: float = 0

    @property
    def is_significant(self) -> bool:
        return self.z_score > _MIN_Z_SCORE and self.strength > _MIN_STRENGTH


def measure_group_dependence(groups: Floats, grades: Ints) -> GradeDependence:
    """Return the dependence of `grades` (-1 if unknown) among samples with equal `groups` (NaN if none)."""
    codes, grades = _select_repeated_groups(groups, grades)
    if not len(codes) or np.ptp(grades) == 0:
        return GradeDependence()
    sizes, totals = np.bincount(codes), np.bincount(grades)
    cell_groups, _, counts = _count_cells(codes, grades)
    chance = float(totals @ (totals - 1)) / (len(grades) * (len(grades) - 1))
    agreement = float((counts * (counts - 1) / (sizes[cell_groups] - 1)).sum()) / len(grades)
    # The variance under independence: each pair in a group of size s has the weight 2 / (s - 1).
    shares, sizes = totals / len(grades), sizes[sizes > 1]
    pair_variance = (shares**2).sum() + (shares**2).sum() ** 2 - 2 * (shares**3).sum()
    standard_error = float(np.sqrt(pair_variance * (2 * sizes / (sizes - 1)).sum())) / len(grades)
    return GradeDependence((agreement - chance) / (1 - chance), (agreement - chance) / standard_error)


def measure_order_dependence(values: Floats, grades: Ints) -> GradeDependence:
    """Return the dependence of `grades` (-1 if unknown) among samples that are adjacent when sorted by `values`."""
    is_valid = ~np.isnan(values) & (grades >= 0)
    grades = grades[is_valid][np.argsort(values[is_valid])]
    if len(grades) < 2 or np.ptp(grades) == 0:
        return GradeDependence()
    chance = float(((np.bincount(grades) / len(grades)) ** 2).sum())
    excess = float(np.mean(grades[1:] == grades[:-1])) - chance
    return GradeDependence(excess / (1 - chance), excess * float(np.sqrt(len(grades) / (chance * (1 - chance)))))


def is_serial_number(values: Floats) -> bool:
    """Return whether the integers `values` are distinct, although a measurement of their density would have ties."""
    values = np.sort(values[~np.isnan(values)])
    if len(values) < _MIN_SERIAL_COUNT or values[0] < 0 or not (steps := np.diff(values)).all():
        return False
    is_barcode = values[0] >= _MIN_BARCODE and values[-1] < 10 * values[0]
    return bool(is_barcode or len(values) / (2 * np.median(steps) / np.log(2)) >= _MIN_EXPECTED_TIES)


def is_arbitrary_numbering(values: Floats, grades: Ints) -> bool:
    """Return whether the integers `values` number groups of similar size, in an order unrelated to `grades`.

    Adjacent values of a measurement have similar grades, and its extreme values are rare.
    """
    is_valid = ~np.isnan(values) & (grades >= 0)
    levels, codes, sizes = np.unique(values[is_valid], return_inverse=True, return_counts=True)
    if len(levels) < 2 or len(levels) < 0.8 * (np.ptp(levels) + 1) or sizes.max() > 3 * np.quantile(sizes, 0.1):
        return False
    grades = grades[is_valid]
    shares = np.column_stack([np.bincount(codes, grades == grade) / sizes for grade in find_unique_values(grades)])
    von_neumann_ratio = (np.diff(shares, axis=0) ** 2).mean() / max(shares.var(axis=0).mean(), 1e-12)
    return bool(von_neumann_ratio > 1.3)


def is_confounded_with_grade(groups: Floats, grades: Ints) -> bool:
    """Return whether most grouped samples belong to grades that lie mostly in one group.

    Holding out such a group would remove its grade from training.
    """
    codes, grouped_grades = _select_repeated_groups(groups, grades)
    if not len(codes):
        return False
    _, cell_grades, counts = _count_cells(codes, grouped_grades)
    is_dominant = counts >= 0.8 * np.bincount(grades[grades >= 0])[cell_grades]
    return bool(2 * counts[is_dominant].sum() > len(codes))


def count_units(groups: Floats) -> tuple[int, int]:
    """Return the number of independent units in `groups`, where NaN is a unit of its own, and the largest's size."""
    sizes = np.unique(groups[~np.isnan(groups)], return_counts=True)[1]
    return len(sizes) + int(np.isnan(groups).sum()), int(sizes.max(initial=1))


def has_enough_groups(groups: Floats) -> bool:
    """Return whether `groups` (NaN for none) leave enough units of moderate size for cross-validation."""
    return merge_compatible_groupings(np.full(len(groups), np.nan), [groups])[1][0]


def merge_compatible_groupings(required: Floats, candidates: Sequence[Floats]) -> tuple[Floats, list[bool]]:
    """Merge each of `candidates` into `required` in turn, unless too few or too large groups would remain.

    NaN is no group. Return the merged groups, and for each candidate whether it was merged.
    """
    groups, is_merged = required, []
    for candidate in candidates:
        unit_count, max_size = count_units(groups)
        merged = candidate if max_size == 1 else convert_to_grouping(merge_groupings([groups, candidate]))
        merged_count, merged_max_size = count_units(merged)
        is_merged.append(
            merged_count >= min(MIN_GROUP_COUNT, unit_count) and merged_max_size <= max(0.6 * len(groups), max_size)
        )
        if is_merged[-1]:
            groups = merged
    return groups, is_merged


def convert_to_grouping(groups: Ints) -> Floats:
    """Return `groups` as floats, with NaN for a negative number."""
    return np.where(groups < 0, np.nan, groups)


def _select_repeated_groups(groups: Floats, grades: Ints) -> tuple[Ints, Ints]:
    """Return the group index and the grade of each graded sample that shares its group with another."""
    is_valid = ~np.isnan(groups) & (grades >= 0)
    _, codes, sizes = np.unique(groups[is_valid], return_inverse=True, return_counts=True)
    is_repeated = sizes[codes] > 1
    return codes[is_repeated], grades[is_valid][is_repeated]


def _count_cells(codes: Ints, grades: Ints) -> tuple[Ints, Ints, Ints]:
    """Return the group, the grade and the count of each non-empty cell of the contingency table."""
    grade_count = int(grades.max()) + 1
    cells, counts = np.unique(codes * grade_count + grades, return_counts=True)
    return cells // grade_count, cells % grade_count, counts
