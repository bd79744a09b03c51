"""Argument checks that several operations share."""

from collections.abc import Iterable

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.project.records.core import Attribute, find_keys
from gradestudio.project.snapshot import Snapshot


def validate_name(name: str, used_names: Iterable[str]) -> str:
    """Return `name` stripped; raise `ProjectError` if it is empty or in `used_names` (any case)."""
    name = name.strip()
    if not name:
        raise ProjectError(tr("A name cannot be empty."))
    if name.casefold() in (other.casefold() for other in used_names):
        raise ProjectError(tr("The name “{name}” is already in use.", name=name))
    return name


def validate_answer(attribute: Attribute, value: float | None) -> None:
    """Raise `ProjectError` if `attribute` is derived, or `value` is neither None nor on its scale."""
    if attribute.is_derived:
        raise ProjectError(tr("“{name}” follows from other attributes. Grade those.", name=attribute.name))
    if value is None:
        return
    if attribute.scores is None:
        if value not in attribute.grade_keys:
            raise ProjectError(tr("That is no longer part of the project."))
    elif not attribute.scores.contains_scores(np.array(value)):
        low, high = map(numerals.format_measurement, (attribute.scores.low, attribute.scores.high))
        raise ProjectError(tr("“{name}” is scored from {low} to {high}.", name=attribute.name, low=low, high=high))


def get_sample_row(snapshot: Snapshot, sample: int) -> int:
    """Return the row of the sample with the key `sample`; raise `ProjectError` if there is none."""
    row = int(find_keys(snapshot.keys, np.array([sample]))[0])
    if row < 0:
        raise ProjectError(tr("That sample is no longer part of the project."))
    return row
