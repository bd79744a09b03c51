"""Index structure that links the entries of the experts' confusion matrices to samples' grades.

Only entries referenced by a vote are stored, so memory grows with the votes, not the scale.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from gradestudio.core.arrays import Array, Floats, Ints, compute_run_lengths, find_run_starts
from gradestudio.methods.sorted_votes import SortedVotes

# On a longer scale a sample considers only its most voted grades, and all others as one class.
MAX_DENSE_GRADES = 16
_MAX_CANDIDATE_GRADES = 6


@dataclass(frozen=True, eq=False)
class ConfusionLayout:
    """Tables have shape (slots, samples with votes). A slot is a sample's candidate grade."""

    rows: Ints
    """Indices of the samples that have votes."""
    slots: Ints
    """Each slot's grade; a single column if all samples share the slots.

    `n_grades` means any other grade, and -1 an empty slot.
    """
    support: Floats
    """The votes for each slot's grade."""
    experts: Ints
    """One value per confusion matrix entry, like `true_grades` and `voted_grades`."""
    true_grades: Ints
    voted_grades: Ints
    incidence: Any
    """Sparse matrix of vote weights that maps table cells to confusion matrix entries."""

    def count_entries(self, shares: Floats) -> Floats:
        """Return the expected vote count of each entry, given the grade probabilities `shares`."""
        by_sample = shares.T.reshape(self.incidence.shape[0], -1)
        counts: Floats = (self.incidence.T @ by_sample).ravel()
        return counts

    def sum_by_slot(self, values: Floats) -> Floats:
        """Return, for each slot, the sum of `values` over the entries of the sample's votes."""
        sums = self.incidence @ values.reshape(self.incidence.shape[1], -1)
        return np.ascontiguousarray(sums.reshape(len(self.rows), -1).T)


def build_layout(votes: SortedVotes) -> ConfusionLayout:
    return (_build_dense_layout if votes.n_grades <= MAX_DENSE_GRADES else _build_sparse_layout)(votes)


def _build_dense_layout(votes: SortedVotes) -> ConfusionLayout:
    """Build a layout with a slot for every grade. One nonzero per vote keeps iterations fast."""
    n_grades = votes.n_grades
    rows = np.flatnonzero(votes.counts)
    pairs, columns = factorize_keys(votes.experts * n_grades + votes.grades)
    incidence = _build_incidence_matrix(votes.weights, columns, votes.counts[rows], len(pairs))
    experts, voted_grades = np.divmod(np.repeat(pairs, n_grades), n_grades)
    true_grades = np.tile(np.arange(n_grades), len(pairs))
    support = incidence @ (true_grades == voted_grades).reshape(-1, n_grades).astype(np.float64)
    slots = np.arange(n_grades)[:, None]
    return ConfusionLayout(rows, slots, np.ascontiguousarray(support.T), experts, true_grades, voted_grades, incidence)


def _build_sparse_layout(votes: SortedVotes) -> ConfusionLayout:
    """Build a layout with slots for each sample's most voted grades, and one for all others."""
    n_grades = votes.n_grades
    cells, totals = votes.sum_by_cell(votes.weights)
    samples, grades = np.divmod(cells, n_grades)
    starts = find_run_starts(samples)
    lengths = compute_run_lengths(starts, len(cells))
    rows = samples[starts]
    vote_order = np.lexsort((-grades, -totals.round(9), samples))
    ranks = np.arange(len(cells)) - np.repeat(starts, lengths)
    is_candidate = ranks < _MAX_CANDIDATE_GRADES
    slot_indices = np.repeat(np.arange(len(rows)), lengths)[is_candidate], ranks[is_candidate]
    slots = np.full((len(rows), min(int(lengths.max()), _MAX_CANDIDATE_GRADES) + 1), -1)
    support = np.zeros(slots.shape)
    slots[slot_indices], support[slot_indices] = grades[vote_order[is_candidate]], totals[vote_order[is_candidate]]
    slots[:, -1] = n_grades

    # Each non-empty slot links to one entry for each vote on its sample.
    sizes = (votes.counts[rows, None] * (slots >= 0)).ravel()
    first_votes = np.repeat((np.cumsum(votes.counts) - votes.counts)[rows], slots.shape[1])
    vote_indices = np.arange(sizes.sum()) + np.repeat(first_votes - (np.cumsum(sizes) - sizes), sizes)
    pairs = votes.experts * n_grades + votes.grades
    entries, columns = factorize_keys(pairs[vote_indices] * (n_grades + 1) + np.repeat(slots.ravel(), sizes))
    incidence = _build_incidence_matrix(votes.weights[vote_indices], columns, sizes, len(entries))
    pairs, true_grades = np.divmod(entries, n_grades + 1)
    experts, voted_grades = np.divmod(pairs, n_grades)
    return ConfusionLayout(rows, slots.T.copy(), support.T.copy(), experts, true_grades, voted_grades, incidence)


def factorize_keys(keys: Ints) -> tuple[Ints, Array]:
    """Return the sorted unique `keys`, and each key's index among them."""
    if keys.max() > 4 * len(keys):
        return np.unique(keys, return_inverse=True)
    is_used = np.bincount(keys) > 0
    return np.flatnonzero(is_used), (np.cumsum(is_used, dtype=np.int32) - 1)[keys]


def _build_incidence_matrix(weights: Floats, columns: Array, row_sizes: Ints, column_count: int) -> Any:
    from scipy.sparse import csr_matrix

    ends = np.concatenate([[0], np.cumsum(row_sizes)])
    return csr_matrix((weights, columns, ends), shape=(len(row_sizes), column_count))
