"""Undoable operations on experts and on the acceptance criteria of agreement studies."""

import math
from collections.abc import Mapping

from msgspec.structs import replace

from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.project.operations.validation import validate_name
from gradestudio.project.project import Project
from gradestudio.project.records.core import Expert
from gradestudio.project.records.experts import AcceptanceCriteria
from gradestudio.project.snapshot import Snapshot


def get_acceptance_criteria(snapshot: Snapshot, attribute_key: int) -> AcceptanceCriteria:
    return snapshot.find_record(AcceptanceCriteria, attribute_key) or AcceptanceCriteria(key=attribute_key)


def edit_acceptance_criteria(project: Project, attribute_key: int, /, **fields: object) -> None:
    with project.begin_change(tr("Change the agreement study")) as change:
        criteria = replace(get_acceptance_criteria(change.before, attribute_key), **fields)
        for lower_bound, upper_bound in criteria.effectiveness[::-1], criteria.misses, criteria.false_alarms:
            if not (1e-6 <= lower_bound <= 1 - 1e-6 and 1e-6 <= upper_bound <= 1 - 1e-6):
                raise ProjectError(tr("A guide value must lie between 0 and 100%."))
            if lower_bound > upper_bound:
                raise ProjectError(tr("A marginal value cannot be stricter than the acceptable."))
        change.put_record(criteria)


def add_expert(project: Project, name: str) -> None:
    with project.begin_change(tr("Add the expert {name}", name=name.strip())) as change:
        name = validate_name(name, (expert.name for expert in change.before.experts))
        change.put_record(Expert(key=change.allocate_key(), name=name))


def rename_expert(project: Project, expert_key: int, name: str) -> None:
    with project.begin_change(tr("Rename an expert to {name}", name=name)) as change:
        other_names = (expert.name for expert in change.before.experts if expert.key != expert_key)
        change.put_record(replace(change.before.get_record(Expert, expert_key), name=validate_name(name, other_names)))


def remove_expert(project: Project, key: int) -> None:
    """Remove an expert. Their votes stay in the file, and count again after an undo."""
    name = project.snapshot.get_record(Expert, key).name
    with project.begin_change(tr("Remove the expert {name}", name=name)) as change:
        change.remove_record(change.before.get_record(Expert, key))


def set_rating(project: Project, expert_key: int, rating: float) -> None:
    name = project.snapshot.get_record(Expert, expert_key).name
    with project.begin_change(tr("Rate {expert}", expert=name)) as change:
        expert = change.before.get_record(Expert, expert_key)
        change.put_record(replace(expert, rating=validate_rating(name, rating)))


def adopt_ratings(project: Project, ratings: Mapping[int, float]) -> None:
    """Set the experts' ratings from `ratings`, which maps expert keys to values."""
    with project.begin_change(tr("Use the suggested ratings")) as change:
        for key, rating in ratings.items():
            expert = change.before.get_record(Expert, key)
            change.put_record(replace(expert, rating=validate_rating(expert.name, rating)))


def validate_rating(expert_name: str, rating: float) -> float:
    if not (math.isfinite(rating) and rating >= 0):
        raise ProjectError(tr("The rating of {expert} must be 0 or more.", expert=expert_name))
    return float(rating)
