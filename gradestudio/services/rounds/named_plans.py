"""Planning a round for experts given by name, and listing its servings as a table."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa

from gradestudio.project import Project
from gradestudio.project.operations.grading import get_or_create_expert
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import Round
from gradestudio.project.storage.cells import Texts
from gradestudio.services.importing.vote_reader import DEFAULT_EXPERT_NAME
from gradestudio.services.rounds.planning import RoundPlan, plan_round
from gradestudio.services.rounds.practice_samples import count_prior_occurrences
from gradestudio.services.rounds.servings import load_servings


def plan_round_for_names(project: Project, plan: RoundPlan, expert_names: Sequence[str] | None) -> Round:
    """Create the round of `plan` for `expert_names`; None selects all experts.

    An unknown name adds an expert, unless the plan is rejected.
    """
    with project.group_changes():
        if expert_names is None:
            keys = [expert.key for expert in project.snapshot.experts if expert.name != DEFAULT_EXPERT_NAME]
        else:
            names = _join_split_names(expert_names, [expert.name for expert in project.snapshot.experts])
            keys = [get_or_create_expert(project, name) for name in names]
        return plan_round(project, replace(plan, experts=tuple(dict.fromkeys(keys))))


def _join_split_names(names: Sequence[str], known_names: Sequence[str]) -> list[str]:
    """Replace each run of `names` that is one of `known_names`, split at its commas, with that name.

    A run stays split if all of its parts are known names too.
    """
    names_by_parts = {tuple(part.strip() for part in name.casefold().split(",")): name for name in known_names}
    folded_names = tuple(name.casefold() for name in names)
    joined_names, start = [], 0
    while start < len(names):
        runs = (folded_names[start:end] for end in range(len(names), start + 1, -1))
        matches = (run for run in runs if run in names_by_parts and any((part,) not in names_by_parts for part in run))
        match = next(matches, None)
        joined_names.append(names_by_parts[match] if match else names[start])
        start += len(match) if match else 1
    return joined_names


def list_serving_columns(project: Project, round_: Round) -> dict[str, Texts]:
    """Return the columns `expert`, `position`, `code`, `id` and `trial`, in serving order."""
    snapshot, servings = project.snapshot, load_servings(project, round_)
    names = np.array([expert.name for expert in snapshot.experts], object)
    return {
        "expert": pa.array(names[find_keys([expert.key for expert in snapshot.experts], servings.experts)]),
        "position": pa.array(count_prior_occurrences(servings.experts) + 1),
        "code": pa.array(np.ascontiguousarray(servings.codes)),
        "id": snapshot.ids.take(find_keys(snapshot.keys, servings.samples)),
        "trial": pa.array(np.ascontiguousarray(servings.trials)),
    }
