"""Agreement between experts who grade a sample in several trials."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from gradestudio.core.arrays import Bools, Ints
from gradestudio.methods.agreement.result import Coefficient
from gradestudio.methods.agreement.trials import TrialVotes
from gradestudio.methods.agreement.votes import VoteTable

_MAX_COMMON_MULTIPLE = 12
_MAX_STACKED_VOTES = 8_000_000


@dataclass(frozen=True, eq=False)
class ReplicatedTable:
    """The votes of all trials. `votes` has one entry for each vote of `trials`, in the same order."""

    trials: TrialVotes
    votes: VoteTable

    @property
    def has_repeats(self) -> bool:
        return len(self.trials.slot_starts) < len(self.trials.samples)

    @cached_property
    def layer_indices(self) -> Ints:
        """The (layers, slots) vote indices that pair the experts trial by trial, spreading each slot's votes evenly."""
        starts, lengths = self.trials.slot_starts, self.trials.slot_lengths
        layer_count = math.lcm(*np.unique(lengths).tolist())
        if layer_count > _MAX_COMMON_MULTIPLE:
            layer_count = int(lengths.max())
        layer_count = min(layer_count, max(3, _MAX_STACKED_VOTES // max(len(starts), 1)))
        indices: Ints = starts + (2 * np.arange(layer_count)[:, None] + 1) * lengths // (2 * layer_count)
        return indices

    @cached_property
    def layers(self) -> list[VoteTable]:
        """Tables with one vote per sample and expert."""
        return [self._take_votes(indices, self.votes.samples[indices]) for indices in self.layer_indices]

    @cached_property
    def stacked(self) -> VoteTable:
        """All layers as one table, in which each layer of a sample is a separate sample."""
        if not self.has_repeats:
            return self.votes
        indices = self.layer_indices
        samples = self.votes.samples[indices] * len(indices) + np.arange(len(indices))[:, None]
        return self._take_votes(indices.ravel(), samples.ravel())

    @cached_property
    def pooled(self) -> VoteTable:
        """The table in which each trial is a separate rating, as in AIAG's and Minitab's between-appraiser statistics.

        The votes on a sample that only one expert graded are separated, so that they form no pair.
        """
        if not self.has_repeats:
            return self.votes
        trials = self.trials
        samples = trials.samples.copy()
        is_unshared = ~trials.is_shared
        samples[is_unshared] = samples.max() + 1 + np.arange(np.count_nonzero(is_unshared))
        experts = trials.raters if trials.select_votes(trials.is_shared).is_complete else trials.experts
        return replace(self.votes, samples=samples, experts=experts)

    def compute_coefficients[K](self, compute: Callable[[VoteTable], dict[K, Coefficient]]) -> dict[K, Coefficient]:
        """Return `compute(stacked)` with the layers' mean uncertainty, because repeats are not independent samples."""
        coefficients = compute(self.stacked)
        if not self.has_repeats:
            return coefficients
        by_layer = [compute(layer) for layer in self.layers]
        return {key: _combine_layers(value, [layer[key] for layer in by_layer]) for key, value in coefficients.items()}

    def select_votes(self, mask: Bools) -> ReplicatedTable:
        votes = self._take_votes(np.flatnonzero(mask), self.votes.samples[mask])
        return ReplicatedTable(self.trials.select_votes(mask), votes)

    def _take_votes(self, indices: Ints, samples: Ints) -> VoteTable:
        return replace(
            self.votes, samples=samples, experts=self.trials.experts[indices], codes=self.votes.codes[indices]
        )


def _combine_layers(stacked: Coefficient, layers: list[Coefficient]) -> Coefficient:
    n, value = max(layer.n for layer in layers), stacked.value
    spreads = [
        (layer.value - layer.low, layer.high - layer.value, layer.standard_error)
        for layer in layers
        if not math.isnan(layer.low)
    ]
    if stacked.reason or not spreads:
        return Coefficient(value, n=n, reason=stacked.reason)
    below, above, error = np.mean(spreads, axis=0).tolist()
    # The interval is at least that of the stacked table, and stays within the bounds that the estimates reach.
    floor = min(stacked.low, *(layer.low for layer in layers if not math.isnan(layer.low)))
    low = min(max(value - below, floor), stacked.low)
    return Coefficient(value, low, min(max(value + above, stacked.high), 1.0), n, error)
