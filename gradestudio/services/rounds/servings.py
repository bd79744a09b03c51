"""A round's servings joined with the votes: which are answered, and which trials are in use."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Array, Bools, Ints
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import Round
from gradestudio.project.rounds import read_portions, read_servings
from gradestudio.project.storage.vote_log import LiveVotes
from gradestudio.services.rounds.blinding import list_gradable_attributes


@dataclass(frozen=True, eq=False)
class Servings:
    """A round's servings as parallel arrays, in serving order. `samples` and `experts` hold keys."""

    samples: Ints
    codes: Ints
    experts: Ints
    trials: Ints

    def __len__(self) -> int:
        return len(self.samples)

    def select_rows(self, selector: Bools | Ints) -> Servings:
        return Servings(*(array[selector] for array in vars(self).values()))


def load_servings(project: Project, round_: Round) -> Servings:
    servings = read_servings(project, round_)
    portions = read_portions(project, round_)
    samples, codes = (portions[field][servings["portion"]] for field in ("sample", "code"))
    return Servings(samples, codes, servings["expert"], servings["trial"])


def load_active_servings(project: Project, snapshot: Snapshot, round_: Round) -> Servings:
    """Return the servings of `round_` whose sample and expert exist in `snapshot`."""
    servings = load_servings(project, round_)
    has_expert = np.isin(servings.experts, [expert.key for expert in snapshot.experts])
    return servings.select_rows(has_expert & (find_keys(snapshot.keys, servings.samples) >= 0))


def get_round_votes(snapshot: Snapshot, attribute: Attribute, round_: Round | None) -> LiveVotes:
    """Return the live votes that occupy the slots of `round_`: a practice round's own, or else all regular votes."""
    if round_ and round_.is_practice:
        cache_key = ("practice_votes", attribute, round_.key)
        return snapshot.get_or_compute(cache_key, lambda: snapshot.get_practice_votes(attribute, round_.key))
    return snapshot.get_votes(attribute)


def get_expert_votes(snapshot: Snapshot, attribute: Attribute, expert: int, round_: Round | None = None) -> LiveVotes:
    votes = get_round_votes(snapshot, attribute, round_)
    return votes.select_rows(votes.experts == [expert.key for expert in snapshot.experts].index(expert))


def encode_slots(samples: Array, trials: Array) -> Ints:
    """Encode each (sample, trial) pair as one int64."""
    numbers: Ints = (samples.astype(np.int64) << 32) + trials
    return numbers


def is_answered(snapshot: Snapshot, round_: Round, servings: Servings) -> Bools:
    """Return a mask of the `servings` that have a non-conflicting vote for every attribute."""
    expert_indices = find_keys([expert.key for expert in snapshot.experts], servings.experts)
    answered: Bools = expert_indices >= 0
    max_trial = int(servings.trials.max(initial=0))

    def encode_expert_slots(samples: Ints, experts: Ints, trials: Ints) -> Ints:
        numbers: Ints = (samples.astype(np.int64) * len(snapshot.experts) + experts) * (max_trial + 1) + trials
        return numbers

    slots = encode_expert_slots(servings.samples, expert_indices, servings.trials)
    for attribute in list_gradable_attributes(snapshot, round_.attributes):
        votes = get_round_votes(snapshot, attribute, round_)
        vote_slots = encode_expert_slots(snapshot.keys[votes.samples], votes.experts, votes.trials)
        answered &= np.isin(slots, vote_slots[~votes.in_conflict & (votes.trials <= max_trial)])
    return answered


def find_last_trials(project: Project, snapshot: Snapshot, attributes: tuple[Attribute, ...], expert: int) -> Ints:
    """Return by row the highest trial that `expert` has voted in or that a round reserves."""
    max_trials = np.zeros(snapshot.sample_count, np.int32)
    for attribute in attributes:
        votes = get_expert_votes(snapshot, attribute, expert)
        np.maximum.at(max_trials, votes.samples, votes.trials)
    for round_ in snapshot.list_records(Round):
        may_answer = expert in round_.experts and (round_.has_stations or not round_.is_closed)
        if (
            may_answer
            and not round_.is_practice
            and any(attribute.key in round_.attributes for attribute in attributes)
        ):
            servings = load_active_servings(project, snapshot, round_)
            servings = servings.select_rows(servings.experts == expert)
            np.maximum.at(max_trials, find_keys(snapshot.keys, servings.samples), servings.trials)
    return max_trials
