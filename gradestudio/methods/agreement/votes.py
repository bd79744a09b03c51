"""The input of the agreement coefficients, and its conversion from wide, long and count tables."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Array, Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr

type Scale = Sequence[Hashable] | None
"""All grades in order, including unused ones. Numeric grades keep their distances."""


@dataclass(frozen=True, eq=False)
class VoteCounts:
    """Sparse (rows, grades) vote counts. Samples with identical counts may share a row."""

    rows: Ints
    """Each cell's row index, ascending from 0."""
    codes: Ints
    """Each cell's grade code, ascending within a row."""
    counts: Floats
    frequencies: Floats
    """The number of samples that each row represents."""

    @classmethod
    def from_table(cls, counts: Array, frequencies: Array) -> VoteCounts:
        rows, codes = np.nonzero(counts)
        return cls(rows, codes, counts[rows, codes].astype(float), frequencies.astype(float))

    def sum_by_row(self, cell_values: Floats) -> Floats:
        """Return the sum of `cell_values` over each row's votes."""
        return sum_by_group(self.rows, self.counts * cell_values, len(self.frequencies))

    @cached_property
    def sizes(self) -> Floats:
        return sum_by_group(self.rows, self.counts, len(self.frequencies))

    @cached_property
    def paired(self) -> VoteCounts:
        """The rows with two or more votes."""
        is_paired = self.sizes > 1
        if is_paired.all():
            return self
        cells = is_paired[self.rows]
        rows = (np.cumsum(is_paired) - 1)[self.rows[cells]]
        return VoteCounts(rows, self.codes[cells], self.counts[cells], self.frequencies[is_paired])


@dataclass(frozen=True, eq=False)
class VoteTable:
    """At most one vote per sample and expert, as parallel index arrays.

    Create one with `from_wide`, `from_long` or `from_counts`.

    Attributes
    ----------
    samples : ndarray of int
        Each vote's sample index.
    experts : ndarray of int or None
        Each vote's expert index; None if only counts are known.
    codes : ndarray of int
        Each vote's index into `points`.
    points : ndarray of float
        Numeric position of each grade, ascending.
    ordered : bool
        Whether the order of the grades is known.
    names : sequence
        Name of each point.
    declared : ndarray of float or None
        Points of the declared scale, if they differ from `points`.
    """

    samples: Ints
    experts: Ints | None
    codes: Ints
    points: Floats
    ordered: bool
    names: Sequence[Any] = ()
    declared: Floats | None = None

    @classmethod
    def from_wide(cls, table: ArrayLike, scale: Scale = None) -> VoteTable:
        """Create from a (samples, experts) `table`. None, NaN and "" are missing votes."""
        cells = to_cell_array(table)
        if cells.ndim != 2:
            raise DataError(tr("Give a table with a row a sample and a column an expert."))
        has_vote, codes, points, ordered, names = encode_votes(cells.ravel(), scale)
        height, width = cells.shape
        if has_vote is None:
            samples, experts = np.arange(height).repeat(width), np.tile(np.arange(width), height)
        else:
            flat_indices = np.flatnonzero(has_vote)
            samples = flat_indices // max(width, 1)
            experts = flat_indices - samples * width
        return cls(samples, experts, codes, points, ordered, names)

    @classmethod
    def from_long(cls, samples: ArrayLike, experts: ArrayLike, grades: ArrayLike, scale: Scale = None) -> VoteTable:
        """Create from one entry per vote. Only an expert's first vote on a sample counts."""
        import pandas as pd

        sample, expert = (pd.factorize(to_cell_array(identifiers))[0] for identifiers in (samples, experts))
        cells = to_cell_array(grades)
        if not sample.shape == expert.shape == cells.shape or -1 in sample or -1 in expert:
            raise DataError(tr("Every vote needs one sample, one expert and one grade."))
        has_vote, codes, points, ordered, names = encode_votes(cells, scale)
        if has_vote is not None:
            sample, expert = sample[has_vote], expert[has_vote]
        first_votes = np.unique(sample * (expert.max(initial=0) + 1) + expert, return_index=True)[1]
        return cls(sample[first_votes], expert[first_votes], codes[first_votes], points, ordered, names)

    @classmethod
    def from_counts(cls, counts: ArrayLike) -> VoteTable:
        """Create from (samples, grades) vote `counts`, with the columns in grade order."""
        table = np.asarray(counts, dtype=float)
        if table.ndim != 2 or not np.all(np.isfinite(table) & (table >= 0)) or (table % 1).any():
            raise DataError(tr("Counts must be a table of whole numbers, zero or more."))
        width = table.shape[1]
        cells = np.arange(table.size).repeat(table.ravel().astype(int))
        names = list(getattr(counts, "columns", range(width)))
        return cls(cells // width, None, cells % width, np.arange(float(width)), True, names)

    @property
    def scale(self) -> Floats:
        return self.points if self.declared is None else self.declared

    @cached_property
    def tally(self) -> VoteCounts:
        sizes = np.bincount(self.samples)
        width, base = len(self.points), int(sizes.max(initial=0)) + 1
        if width * np.log2(base) < 52:
            # Encode a sample's counts as the digits of one number; few distinct numbers occur.
            digits = base ** np.arange(width)
            patterns = sum_by_group(self.samples, digits.astype(float)[self.codes], 0)[sizes > 0]
            patterns, frequencies = np.unique(patterns, return_counts=True)
            return VoteCounts.from_table(patterns.astype(np.int64)[:, None] // digits % base, frequencies)
        cells, counts = np.unique(self.samples.astype(np.int64) * width + self.codes, return_counts=True)
        samples, rows = cells // width, np.cumsum(sizes > 0) - 1
        unit_frequencies = np.ones(np.count_nonzero(sizes))
        return VoteCounts(rows[samples], cells - samples * width, counts.astype(float), unit_frequencies)

    def need_order(self) -> None:
        """Raise `DataError` unless the grades are ordered."""
        if not self.ordered:
            raise DataError(tr("This statistic needs the order of the grades. Give the scale."))

    def named_pairs(self) -> tuple[Ints, Ints, Ints]:
        """Return renumbered samples, experts and codes of samples with two or more votes."""
        if self.experts is None:
            raise DataError(tr("This statistic needs to know who gave each vote."))
        samples, experts, codes = self.samples, self.experts, self.codes
        sizes = np.bincount(samples)
        if (sizes == 1).any():
            is_paired = (sizes > 1)[samples]
            samples, experts, codes = samples[is_paired], experts[is_paired], codes[is_paired]
        return compress_indices(samples), compress_indices(experts), codes


type Ratings = VoteTable | ArrayLike


def to_vote_table(ratings: Ratings, scale: Scale) -> VoteTable:
    if not isinstance(ratings, VoteTable):
        return VoteTable.from_wide(ratings, scale)
    if scale is not None:
        raise DataError(tr("These votes already have a scale."))
    return ratings


def sum_by_group(groups: Ints, values: Array, size: int) -> Floats:
    return np.bincount(groups, values, size).astype(np.float64, copy=False)


def compress_indices(indices: Ints) -> Ints:
    """Renumber `indices` consecutively from 0, preserving their order."""
    is_used = np.bincount(indices) > 0
    return indices if is_used.all() else (np.cumsum(is_used) - 1)[indices]


def factorize_numbers(values: Array) -> tuple[Floats, Ints]:
    """Return the sorted unique `values`, and each value's index among them."""
    if len(values) and -(2**31) < (low := values.min()) <= (high := values.max()) < 2**31:
        integers = values.astype(np.intp, copy=False)
        if int(high) - int(low) < 4096 and (values.dtype.kind != "f" or (integers == values).all()):
            offsets = integers - int(low) if low else integers
            is_used = np.bincount(offsets) > 0
            codes = offsets if is_used.all() else (np.cumsum(is_used) - 1)[offsets]
            return np.flatnonzero(is_used).astype(float) + float(low), codes
    points, codes = np.unique(values, return_inverse=True)
    return points.astype(float), codes


def to_cell_array(values: ArrayLike) -> Array:
    cells = np.asarray(values) if hasattr(values, "shape") else np.array(values, dtype=object)
    return cells if cells.dtype.kind in "biuf" else cells.astype(object, copy=False)


def encode_votes(cells: Array, scale: Scale) -> tuple[Bools | None, Ints, Floats, bool, list[Any]]:
    """Return `(has_vote, codes, points, ordered, names)` for the flat array `cells`.

    `has_vote` masks the non-missing cells, and may be None if none is missing.
    """
    has_vote: Bools | None = None
    if cells.dtype == object:
        import pandas as pd

        codes, unique_values = pd.factorize(cells)
        names = unique_values.tolist()
        has_vote = (codes >= 0) & (codes != (names.index("") if "" in names else -1))
        codes = codes[has_vote]
    else:
        if cells.dtype.kind == "f" and (is_missing := np.isnan(cells)).any():
            has_vote = ~is_missing
            cells = cells[has_vote]
        points, codes = factorize_numbers(cells)
        names = points.tolist()
    used_names = [name for name in names if name != ""]
    scale_names: list[Any] = used_names if scale is None else list(scale)
    is_numeric = all(isinstance(name, int | float | np.number) for name in scale_names)
    if is_numeric or scale is None:
        scale_names = sorted(scale_names, key=None if is_numeric else str)
    grade_indices = {name: index for index, name in enumerate(scale_names)}
    points = np.array(scale_names, float) if is_numeric else np.arange(float(len(scale_names)))
    if len(grade_indices) < len(scale_names) or not np.isfinite(points).all():
        raise DataError(tr("The grades of a scale must be finite and all different."))
    if unknown_names := [name for name in used_names if name not in grade_indices]:
        raise DataError(tr("“{grade}” is not on the scale.", grade=unknown_names[0]))
    if names != scale_names:
        codes = np.array([grade_indices.get(name, 0) for name in names], np.intp)[codes]
    return has_vote, codes, points, is_numeric or scale is not None, scale_names
