"""Conversion of a project's samples, votes and consensus to columns for export."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.spectra.recognition import format_channel_name
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.consensus import ConsensusRule
from gradestudio.project.storage.cells import decode_names
from gradestudio.services.blocks import get_block_members, list_spectra, recognize_series
from gradestudio.services.consensus.labels import (
    compute_pooled_scores,
    find_active_rulings,
    get_consensus,
    get_target_labels,
)
from gradestudio.services.identifiers.marks import SIMULATED_HEADER, add_header_mark
from gradestudio.services.identifiers.names import match_identifier_name
from gradestudio.services.identifiers.stored import list_banned_keys
from gradestudio.services.simulation import find_simulated_samples
from gradestudio.tables import normalize_label

CANNOT_JUDGE_LABEL = "cannot judge"


def build_sample_columns(snapshot: Snapshot, attribute: Attribute | None) -> dict[str, Any]:
    """Return the columns `id`, each feature by name, `grade` (null if `attribute` is None), the groups and the notes.

    A mark in the header keeps each role that an import would not restore from the column itself.
    """
    columns: dict[str, Any] = {"id": snapshot.ids}
    banned_keys = set(list_banned_keys(snapshot))
    channel_headers, unblocked_keys = _name_channels(snapshot), _find_rejected_channels(snapshot)
    for feature in snapshot.features:
        name = channel_headers.get(feature.key, feature.name)
        name = add_header_mark(name, "banned") if feature.key in banned_keys else name
        is_confirmed_identifier = feature.role_origin == "user" and match_identifier_name(name) is not None
        if (is_confirmed_identifier or feature.key in unblocked_keys) and feature.key not in banned_keys:
            name = add_header_mark(name, "feature")
        while normalize_label(name) in ("id", "grade") or name in columns:
            name = add_header_mark(name, "feature")
        columns[name] = snapshot.cells[feature.key]
    if attribute is None:
        columns["grade"] = pa.nulls(snapshot.sample_count, pa.string())
    elif attribute.is_intensity:
        columns["grade"] = compute_pooled_scores(snapshot, attribute)
    else:
        columns["grade"] = decode_names(get_target_labels(snapshot, attribute).grades, attribute.grade_names)
    for role in ("group", "note"):
        for column in snapshot.list_columns(role):
            columns[add_header_mark(column.name, role)] = snapshot.cells[column.key]
    if (is_simulated := find_simulated_samples(snapshot)).any():
        columns[SIMULATED_HEADER] = pc.if_else(is_simulated, "yes", "no")
    return columns


def _name_channels(snapshot: Snapshot) -> dict[int, str]:
    """Return a header for each channel of the spectra whose axis an import would not recognize by name."""
    headers = {}
    for block in list_spectra(snapshot):
        unit = block.description.axis_unit
        if not any(
            series.axis.unit == unit and np.array_equal(series.axis.positions, block.positions)
            for series in recognize_series(snapshot, block.columns)
        ):
            name = block.description.name
            prefix = name if "spectrum" in name.casefold() else f"{name} spectrum"
            for column, position in zip(block.columns, block.positions, strict=True):
                headers[column.key] = f"{prefix} {format_channel_name(position, unit)}"
    return headers


def _find_rejected_channels(snapshot: Snapshot) -> set[int]:
    """Return the keys of the features that an import would recognize as a spectrum, against the user's choice."""
    members = get_block_members(snapshot)
    columns = [column for column in snapshot.features if column.key not in members and not column.is_text]
    return {columns[index].key for series in recognize_series(snapshot, columns) for index in series.indices}


def build_vote_columns(snapshot: Snapshot, attributes: tuple[Attribute, ...]) -> dict[str, Any]:
    """Return the columns `id,expert,attribute,trial,grade`, with one row per active vote."""
    if not attributes:
        raise DataError(tr("The project has no grades yet. Import a table that has some."))
    tables = [_build_vote_table(snapshot, attribute) for attribute in attributes]
    table = pa.concat_tables(tables)
    return dict(zip(table.column_names, table.columns, strict=True))


def _build_vote_table(snapshot: Snapshot, attribute: Attribute) -> pa.Table:
    votes = snapshot.get_votes(attribute)
    answers = (
        pa.array(votes.values).cast(pa.string())
        if attribute.scores
        else decode_names(votes.grades, attribute.grade_names)
    )
    table = pa.table(
        {
            "id": snapshot.ids.take(votes.samples),
            "expert": decode_names(votes.experts, tuple(expert.name for expert in snapshot.experts)),
            "attribute": pa.repeat(attribute.name, len(votes)),
            "trial": votes.trials,
            "grade": pc.if_else(np.isnan(votes.values), CANNOT_JUDGE_LABEL, answers),
        }
    )
    return table.take(np.lexsort((votes.trials, votes.experts, votes.samples)))


def build_consensus_columns(
    snapshot: Snapshot, attribute: Attribute, rule: ConsensusRule, context: TaskContext = DEFAULT_CONTEXT
) -> dict[str, Any]:
    consensus_result = get_consensus(snapshot, attribute, rule, context)
    has_ruling = np.zeros(snapshot.sample_count, dtype=bool)
    has_ruling[find_active_rulings(snapshot, attribute).rows] = True
    columns = {
        "id": snapshot.ids,
        "grade": decode_names(consensus_result.grade, attribute.grade_names),
        "confidence": consensus_result.confidence,
        "votes": consensus_result.votes,
        "disputed": consensus_result.disputed,
        "ruled": has_ruling,
    }
    if attribute.scores and (labels := get_target_labels(snapshot, attribute)).source == "reference":
        columns |= {"grade": decode_names(labels.grades, attribute.grade_names), "confidence": labels.confidence}
    if attribute.is_intensity:
        columns |= {"grade": consensus_result.scores, "confidence": np.full(snapshot.sample_count, np.nan)}
    return columns
