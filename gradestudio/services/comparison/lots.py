"""Selection of the column that identifies lots, and locking of one lot as a holdout set."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Column, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.training import HoldoutLock, LotSelector, SelectionRun, TrainingRun
from gradestudio.project.records.tuning import TuningConfig
from gradestudio.services.training import runs
from gradestudio.services.training.holdout import compute_lot_masks, count_holdout_evaluations, format_lot_name

_MAX_LISTED_LOTS = 500


class LotSize(NamedTuple):
    lot: LotSelector
    sample_count: int


def list_lot_columns(snapshot: Snapshot) -> list[Column]:
    """Return the group, note and categorical columns, those named "lot" or "batch" first."""
    categories = (column for column in snapshot.features if column.is_text)
    columns = [*snapshot.list_columns("group"), *snapshot.list_columns("note"), *categories]
    lot_names = {"lot", "batch", tr("Lot").casefold()}
    return sorted(columns, key=lambda column: column.name.casefold() not in lot_names)


def get_lot_column(snapshot: Snapshot, name: str) -> Column:
    for column in (*list_lot_columns(snapshot), *snapshot.features):
        if column.name == name:
            return column
    raise DataError(tr("The project has no column “{name}”.", name=name))


def list_lots(snapshot: Snapshot, column: Column) -> list[LotSize]:
    """Return the `_MAX_LISTED_LOTS` largest lots in `column`, ordered by name."""
    codes, levels = snapshot.encode_column(column)
    values, sizes = np.unique(codes[~np.isnan(codes)], return_counts=True)
    listed_indices = np.sort(np.argsort(-sizes, kind="stable")[:_MAX_LISTED_LOTS])
    return [
        LotSize(LotSelector(column.key, levels[int(value)] if column.is_text else value), size)
        for value, size in zip(values[listed_indices].tolist(), sizes[listed_indices].tolist(), strict=True)
    ]


def lock_lot(project: Project, lot: LotSelector) -> None:
    """Make `lot` the project's only holdout lot, and record whether it was used before."""
    snapshot = project.snapshot
    rows = compute_lot_masks(snapshot, lot)
    if rows.is_excluded.all():
        raise DataError(
            tr("Nothing would be left to train on: every sample is in this lot, or shares a group with one that is.")
        )
    keys = snapshot.keys[rows.is_tested]
    evaluated_keys = (runs.load_evaluation(project, run, False).keys for run in snapshot.list_records(TrainingRun))
    # Threshold tuning and feature selection do not record their samples, so assume that they used all.
    was_seen = bool(
        count_holdout_evaluations(snapshot, lot)
        or snapshot.list_records(TuningConfig)
        or snapshot.list_records(SelectionRun)
        or any((find_keys(run_keys, keys) >= 0).any() for run_keys in evaluated_keys)
    )
    with project.begin_change(tr("Lock “{lot}”", lot=format_lot_name(snapshot, lot))) as change:
        for previous_lock in change.before.list_records(HoldoutLock):
            change.remove_record(previous_lock)
        change.put_record(HoldoutLock(key=change.allocate_key(), lot=lot, was_seen=was_seen))


def unlock_lot(project: Project) -> None:
    with project.begin_change(tr("Unlock the test lot")) as change:
        for lock in change.before.list_records(HoldoutLock):
            change.remove_record(lock)
