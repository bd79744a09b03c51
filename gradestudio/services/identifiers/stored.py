"""The stored features that nothing may learn from: banned ones, and identifiers that no user has confirmed."""

from collections.abc import Iterable, Sequence

from gradestudio.core.arrays import Ints
from gradestudio.project import Column, Snapshot
from gradestudio.project.records.training import SelectionRun
from gradestudio.services.blocks import get_block_members
from gradestudio.services.identifiers.detection import Identifier, detect_identifier


def list_banned_keys(snapshot: Snapshot) -> tuple[int, ...]:
    """Return the keys of the banned features, including those that format 1 stored only in its latest search."""
    latest_run = max(snapshot.list_records(SelectionRun), key=lambda run: run.time, default=None)
    selection_config = latest_run.config.selection_config if latest_run else None
    search_keys = frozenset(selection_config.banned if selection_config else ())
    return tuple(
        column.key
        for column in snapshot.features
        if (column.key in search_keys if column.is_banned is None else column.is_banned)
    )


def find_stored_identifiers(snapshot: Snapshot, grade_sets: Sequence[Ints] = ()) -> dict[Column, Identifier]:
    """Return the identifiers among the features and notes whose role no user has confirmed, and among detected groups.

    Each of `grade_sets` has a grade index per row. Without any, only names and values are evidence.
    """
    identifiers = {}
    block_members = get_block_members(snapshot)
    for column in snapshot.list_records(Column):
        if column.key in block_members:
            continue
        is_detected_group = column.role == "group" and column.role_origin == "detected"
        if is_detected_group or (column.role in ("feature", "note") and column.role_origin != "user"):
            identifier = detect_identifier(column.name, column.unit, snapshot.cells[column.key], grade_sets)
            if identifier and (identifier.is_certain or column.role == "feature"):
                identifiers[column] = identifier
    return identifiers


def list_learnable_features(snapshot: Snapshot, identifiers: Iterable[Column] | None = None) -> tuple[Column, ...]:
    """Return the features that are neither banned nor among `identifiers`, by default those evident without grades."""
    if identifiers is None:
        identifiers = snapshot.get_or_compute("identifiers", lambda: find_stored_identifiers(snapshot))
    excluded_keys = {*list_banned_keys(snapshot), *(column.key for column in identifiers)}
    return tuple(column for column in snapshot.features if column.key not in excluded_keys)
