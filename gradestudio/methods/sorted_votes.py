"""Validated votes in canonical order: the input of every consensus method."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from gradestudio.core.arrays import Floats, Ints, compute_run_lengths, find_run_starts
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr


@dataclass(frozen=True, eq=False)
class SortedVotes:
    """Parallel vote arrays, sorted by sample, expert and grade.

    The canonical order makes results bit-identical for any input order.
    """

    samples: Ints
    experts: Ints
    grades: Ints
    n_samples: int
    n_experts: int
    n_grades: int

    @cached_property
    def counts(self) -> Ints:
        """The number of votes on each sample."""
        return np.bincount(self.samples, minlength=self.n_samples)

    @cached_property
    def weights(self) -> Floats:
        """Each vote's weight. An expert's trials of one sample sum to 1."""
        slots = self.samples * self.n_experts + self.experts
        if np.all(slots[1:] != slots[:-1]):
            return np.ones(len(slots))
        trial_counts = compute_run_lengths(find_run_starts(slots), len(slots))
        return np.repeat(1 / trial_counts, trial_counts)

    def sum_by_cell(self, weights: Floats) -> tuple[Ints, Floats]:
        """Return the flat (samples, grades) indices with positive total weight, and those totals."""
        cells = self.samples * self.n_grades + self.grades
        if cells.max(initial=0) <= 4 * len(cells):
            totals = np.bincount(cells, weights)
            nonzero_cells = np.flatnonzero(totals > 0)
            return nonzero_cells, totals[nonzero_cells].astype(np.float64, copy=False)
        # With many grades, a dense table would be much larger than the votes.
        order = np.argsort(cells, kind="stable")
        cells = cells[order]
        starts = find_run_starts(cells)
        sums = np.add.reduceat(weights[order], starts)
        return cells[starts[sums > 0]], sums[sums > 0]


def sort_votes(
    samples: ArrayLike, experts: ArrayLike, grades: ArrayLike, n_samples: int, n_experts: int, n_grades: int
) -> SortedVotes:
    """Validate and sort the votes, dropping those with grade -1 ("cannot judge")."""
    sample, expert, grade = (np.asarray(a, dtype=np.int64) for a in (samples, experts, grades))
    if sample.ndim != 1 or not sample.shape == expert.shape == grade.shape:
        raise DataError(tr("Every vote needs one sample, one expert and one grade."))
    for indices, minimum, end in ((sample, 0, n_samples), (expert, 0, n_experts), (grade, -1, n_grades)):
        if len(indices) and not minimum <= indices.min() <= indices.max() < end:
            raise DataError(tr("A vote names a sample, expert or grade that does not exist."))
    expert_bits, grade_bits = int(n_experts).bit_length(), int(n_grades).bit_length()
    keys = ((sample << expert_bits | expert) << grade_bits | grade)[grade >= 0]
    keys.sort()
    return SortedVotes(
        keys >> (expert_bits + grade_bits),
        keys >> grade_bits & ((1 << expert_bits) - 1),
        keys & ((1 << grade_bits) - 1),
        n_samples,
        n_experts,
        n_grades,
    )


def count_experts(experts: ArrayLike) -> int:
    return int(np.max(np.asarray(experts), initial=0)) + 1


def validate_ratings(ratings: ArrayLike) -> Floats:
    values = np.asarray(ratings, dtype=np.float64)
    if values.ndim != 1 or not np.all(np.isfinite(values) & (values >= 0)):
        raise DataError(tr("An expert's rating must be a finite number, zero or more."))
    # Scaling by a power of two is exact, and keeps sums of huge ratings finite.
    scaled_ratings: Floats = np.ldexp(values, -np.frexp(values.max(initial=0.0))[1])
    return scaled_ratings
