"""A panel's votes, including repeated trials, grouped by sample and expert."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gradestudio.core.arrays import Array, Bools, Floats, Ints, find_run_starts
from gradestudio.methods.intervals import compute_ratio


@dataclass(frozen=True, eq=False)
class TrialVotes:
    """Votes sorted by sample, expert and trial.

    A *slot* is the run of one expert's votes on one sample.
    """

    order: Ints
    """Each vote's index in the unsorted input."""
    samples: Ints
    experts: Ints
    grades: Ints
    n_experts: int
    n_grades: int

    @classmethod
    def from_arrays(
        cls, samples: Ints, experts: Ints, trials: Ints, grades: Ints, n_experts: int, n_grades: int
    ) -> TrialVotes:
        slots = samples.astype(np.int64) * n_experts + experts
        order = np.argsort(slots * (int(trials.max(initial=0)) + 1) + trials)
        samples, experts, grades = (array[order].astype(np.intp) for array in (samples, experts, grades))
        return cls(order, samples, experts, grades, n_experts, n_grades)

    def select_votes(self, mask: Bools) -> TrialVotes:
        order, samples, experts, grades = (
            array[mask] for array in (self.order, self.samples, self.experts, self.grades)
        )
        return TrialVotes(order, samples, experts, grades, self.n_experts, self.n_grades)

    def pool_experts(self) -> TrialVotes:
        """Return a copy that attributes all votes to a single expert."""
        return replace(self, experts=np.zeros_like(self.experts), n_experts=1)

    @cached_property
    def slot_starts(self) -> Ints:
        """The index of each slot's first vote."""
        return find_run_starts(self.samples * self.n_experts + self.experts)

    @cached_property
    def slot_lengths(self) -> Ints:
        """The number of votes in each slot."""
        return np.diff(self.slot_starts, append=len(self.samples))

    @cached_property
    def slots(self) -> Ints:
        """Each vote's slot index."""
        return np.arange(len(self.slot_starts)).repeat(self.slot_lengths)

    @cached_property
    def is_shared(self) -> Bools:
        """Whether each vote's sample was graded by two or more experts."""
        mask: Bools = (np.bincount(self.samples[self.slot_starts]) > 1)[self.samples]
        return mask

    @cached_property
    def raters(self) -> Ints:
        """For each vote, a consecutive index of the pair (expert, rank of the trial within the slot)."""
        ranks = np.arange(len(self.samples)) - self.slot_starts[self.slots]
        return np.unique(self.experts * (int(ranks.max(initial=0)) + 1) + ranks, return_inverse=True)[1]

    @cached_property
    def is_complete(self) -> bool:
        """Whether every one of `raters` graded every sample that has votes."""
        return len(self.samples) == len(find_run_starts(self.samples)) * (int(self.raters.max(initial=0)) + 1)

    @cached_property
    def vote_weights(self) -> Floats:
        """1 / slot length for each vote, so that repeats do not count as additional samples."""
        return 1 / self.slot_lengths[self.slots]

    @cached_property
    def slot_extremes(self) -> tuple[Ints, Ints]:
        """Each slot's best (lowest) and worst (highest) grade index."""
        return np.minimum.reduceat(self.grades, self.slot_starts), np.maximum.reduceat(self.grades, self.slot_starts)

    def sum_by_expert(self, values: Array) -> Floats:
        return np.bincount(self.experts, values, self.n_experts).astype(np.float64, copy=False)

    def compute_replicate_deviations(self, values: Floats) -> Floats:
        """Return each expert's pooled standard deviation of `values` between trials; NaN without repeats."""
        slot_means = np.bincount(self.slots, values * self.vote_weights)
        squares = self.sum_by_expert((values - slot_means[self.slots]) ** 2)
        return np.sqrt(compute_ratio(squares, self.sum_by_expert(1 - self.vote_weights).round()))

    def compute_repeatability(self) -> tuple[Floats, Floats]:
        """Return, per expert, the summed share of agreeing trial pairs and the repeated samples."""
        is_repeated = (self.slot_lengths > 1)[self.slots]
        slots = self.slots[is_repeated]
        cells = slots * self.n_grades + self.grades[is_repeated]
        _, cell_indices, counts = np.unique(cells, return_inverse=True, return_counts=True)
        pair_agreement = np.zeros(len(is_repeated))
        pair_agreement[is_repeated] = (counts[cell_indices] - 1) / (self.slot_lengths[slots] - 1)
        repeat_counts = self.sum_by_expert(is_repeated * self.vote_weights).round()
        return self.sum_by_expert(pair_agreement * self.vote_weights), repeat_counts
