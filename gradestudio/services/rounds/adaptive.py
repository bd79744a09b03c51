"""Adaptive rounds: each wave (batch of servings) is assigned from the votes received so far."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Array, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.serving_design import assign_samples
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import SERVING_DTYPE, Round
from gradestudio.project.rounds import read_portions
from gradestudio.services.rounds.blinding import list_gradable_attributes
from gradestudio.services.rounds.servings import (
    find_last_trials,
    get_expert_votes,
    is_answered,
    load_active_servings,
    load_servings,
)
from gradestudio.services.rounds.uncertainty import select_uncertain_samples

EXPERT_BATCH_SIZE = 10
"""The maximum number of servings assigned at once to an expert who grades in the project file."""


def find_uncertain_portions(project: Project, snapshot: Snapshot, round_: Round) -> Ints:
    """Return the indices of the portions that need another vote, least certain first."""
    samples = read_portions(project, round_)["sample"]
    uncertain_keys = [
        select_uncertain_samples(snapshot, attribute, samples, target_confidence=round_.target_confidence)
        for attribute in list_gradable_attributes(snapshot, round_.attributes)
    ]
    # Interleave the attributes' lists by rank, and keep the first occurrence of each sample.
    ranks = np.concatenate([[], *(np.arange(len(keys)) for keys in uncertain_keys)])
    keys = np.concatenate([samples[:0], *uncertain_keys])[np.argsort(ranks)]
    return find_keys(samples, keys[np.sort(np.unique(keys, return_index=True)[1])])


def assign_servings(
    project: Project, snapshot: Snapshot, round_: Round, experts: Sequence[int], min_votes: int = 1
) -> Array:
    """Return servings that add one vote to each uncertain sample, or enough to reach `min_votes`."""
    attributes = list_gradable_attributes(snapshot, round_.attributes)
    portion_indices = find_uncertain_portions(project, snapshot, round_)
    samples = read_portions(project, round_)["sample"][portion_indices]
    rows = find_keys(snapshot.keys, samples)
    existing_servings = load_servings(project, round_)
    is_eligible = np.zeros((len(portion_indices), len(experts)), bool)
    for expert_index, expert in enumerate(experts):
        for attribute in attributes:
            is_eligible[:, expert_index] |= ~np.isin(rows, get_expert_votes(snapshot, attribute, expert).samples)
        served_samples = existing_servings.samples[existing_servings.experts == expert]
        is_eligible[:, expert_index] &= ~np.isin(samples, served_samples)
    required_counts = np.ones(len(portion_indices), int)
    for attribute in attributes:
        voted_rows = snapshot.get_votes(attribute).select_countable().samples
        vote_counts = np.bincount(voted_rows, minlength=snapshot.sample_count)
        required_counts = np.maximum(required_counts, min_votes - vote_counts[rows])
    rng = np.random.default_rng([int(round_.token, 16), len(round_.waves)])
    expert_indices, indices = np.nonzero(assign_samples(is_eligible, required_counts, rng).T)
    servings = np.zeros(len(expert_indices), SERVING_DTYPE)
    servings["portion"], servings["expert"] = portion_indices[indices], np.array(experts, int)[expert_indices]
    for expert_index in np.unique(expert_indices):
        max_trials = find_last_trials(project, snapshot, attributes, experts[expert_index])
        is_assigned = expert_indices == expert_index
        servings["trial"][is_assigned] = max_trials[rows[indices[is_assigned]]] + 1
    return servings


def add_next_wave(project: Project, round_key: int, expert: int | None = None) -> int:
    """Assign a new wave to the experts with no pending servings; return the serving count.

    If `expert` is given, only they receive servings: at most `EXPERT_BATCH_SIZE`, and none for a sample that is pending
    with another expert, whose vote may make it certain.
    """
    with project.begin_change(tr("Change a round"), undoable=False) as change:
        snapshot = change.before
        round_ = snapshot.get_record(Round, round_key)
        active_servings = load_active_servings(project, snapshot, round_)
        pending_servings = active_servings.select_rows(~is_answered(snapshot, round_, active_servings))
        panel_keys = [member.key for member in snapshot.experts if member.key in round_.experts]
        idle_experts = [key for key in panel_keys if key not in pending_servings.experts and expert in (None, key)]
        servings = assign_servings(project, snapshot, round_, idle_experts)
        if expert is not None:
            samples = read_portions(project, round_)["sample"][servings["portion"]]
            servings = servings[~np.isin(samples, pending_servings.samples)][:EXPERT_BATCH_SIZE]
        if len(servings):
            wave_digest = change.add_blob(servings.tobytes())
            change.put_record(replace(round_, waves=(*round_.waves, wave_digest)))
    return len(servings)
