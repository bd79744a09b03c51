"""The holdout (locked test) lot: its rows, and how often models were evaluated on it."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Bools, find_unique_values
from gradestudio.methods.dataset import rank_rows
from gradestudio.methods.folds import has_natural_duplicates
from gradestudio.project import Column, Snapshot
from gradestudio.project.records.training import HoldoutEvaluation, HoldoutLock, LotSelector
from gradestudio.services.identifiers.names import IdentifierKind
from gradestudio.services.identifiers.stored import find_stored_identifiers, list_learnable_features
from gradestudio.services.training.grouping import get_near_duplicates


class HoldoutMasks(NamedTuple):
    """Masks over all samples of a project."""

    is_tested: Bools
    is_excluded: Bools
    """The lot plus every sample that would leak one of its samples into training."""


def find_holdout_lock(snapshot: Snapshot) -> HoldoutLock | None:
    """Return the holdout lock, or None if there is none or its column was deleted."""
    locks = snapshot.list_records(HoldoutLock)
    return next((lock for lock in locks if snapshot.find_record(Column, lock.lot.column)), None)


def count_holdout_evaluations(snapshot: Snapshot, lot: LotSelector) -> int:
    return sum(evaluation.lot == lot for evaluation in snapshot.list_records(HoldoutEvaluation))


def format_lot_name(snapshot: Snapshot, lot: LotSelector) -> str:
    value = lot.value if isinstance(lot.value, str) else f"{lot.value:.15g}"
    return f"{snapshot.get_record(Column, lot.column).name}: {value}"


def get_holdout_masks(snapshot: Snapshot) -> HoldoutMasks:
    if lock := find_holdout_lock(snapshot):
        return snapshot.get_or_compute(("locked", lock.lot), lambda: compute_lot_masks(snapshot, lock.lot))
    return HoldoutMasks(np.zeros(snapshot.sample_count, bool), np.zeros(snapshot.sample_count, bool))


def compute_lot_masks(snapshot: Snapshot, lot: LotSelector) -> HoldoutMasks:
    """Return the masks of `lot`, excluding rows that share a group or nearly all feature values with it.

    Only direct links count, not transitive ones.
    """
    codes, levels = snapshot.encode_column(snapshot.get_record(Column, lot.column))
    if isinstance(lot.value, str):
        is_tested = codes == (levels.index(lot.value) if lot.value in levels else np.nan)
    else:
        is_tested = codes == lot.value
    group_columns = snapshot.list_columns("group")
    links = [snapshot.encode_column(column)[0] for column in group_columns if column.role_origin != "detected"]
    if features := list_learnable_features(snapshot):
        ranks = rank_rows(np.array([snapshot.encode_column(column)[0] for column in features]).T)
        if not has_natural_duplicates(ranks):
            links.append(ranks.astype(float))
    is_excluded = is_tested.copy()
    for values in links:
        is_excluded |= np.isin(values, find_unique_values(values[is_tested]))
    detected_links = [
        identifier.groups
        for column, identifier in find_stored_identifiers(snapshot).items()
        if identifier.is_repeated and (column.role != "note" or identifier.kind is IdentifierKind.OBJECT)
    ]
    for link in (get_near_duplicates(snapshot), *detected_links):
        if link is not None:
            is_linked = np.isin(link, find_unique_values(link[is_tested]))
            # A detected link to most other samples, such as a number that restarts in each lot, is no dependence.
            if 2 * np.count_nonzero(is_linked & ~is_excluded) <= np.count_nonzero(~is_excluded):
                is_excluded |= is_linked
    return HoldoutMasks(is_tested, is_excluded)
