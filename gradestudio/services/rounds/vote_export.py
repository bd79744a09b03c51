"""The table of `export --votes`: each live vote with its round, time, code, position, note and panel."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Array, Ints
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import ImportedServings, Round
from gradestudio.project.rounds import list_current_remarks
from gradestudio.project.scope import get_round_names, list_panels
from gradestudio.project.storage.cells import Texts, decode_names
from gradestudio.project.storage.vote_log import apply_grade_successors
from gradestudio.services.consensus.revisions import VoteRevision, list_revisions
from gradestudio.services.importing.vote_details import REVISION_HEADERS
from gradestudio.services.rounds.servings import load_servings
from gradestudio.services.samples.export import CANNOT_JUDGE_LABEL, build_vote_columns

type _ServingBatch = tuple[Ints, Ints, Ints, Ints, Texts, Texts]
"""Sample keys, expert keys, trials, positions (-1 if unknown), codes and notes."""


def build_vote_export(project: Project, snapshot: Snapshot, attributes: tuple[Attribute, ...]) -> dict[str, Any]:
    """Return the columns of `build_vote_columns` and the votes' details, in the form that `import` restores."""
    columns = build_vote_columns(snapshot, attributes)
    row_batches = [
        votes.log_rows[np.lexsort((votes.trials, votes.experts, votes.samples))]
        for votes in map(snapshot.get_votes, attributes)
    ]
    log = snapshot.vote_log[np.concatenate(row_batches)]
    codes, positions, notes = _find_servings(project, snapshot, log)
    columns |= {"round": _name_rounds(snapshot, log), "time": _format_times(log), "code": codes, "position": positions}
    columns["note"] = pc.coalesce(_find_remarks(snapshot, log), notes)
    if list_panels(snapshot):
        expert_indices = find_keys([expert.key for expert in snapshot.experts], log["expert"])
        columns["panel"] = pa.array([expert.panel or None for expert in snapshot.experts]).take(expert_indices)
    if any(list_revisions(snapshot, attribute) for attribute in attributes):
        tables = [_build_revision_table(snapshot, *pair) for pair in zip(attributes, row_batches, strict=True)]
        columns |= dict(zip(REVISION_HEADERS, pa.concat_tables(tables).columns, strict=True))
    return columns


def _name_rounds(snapshot: Snapshot, log: Array) -> Texts:
    names = {key: name for key, name in get_round_names(snapshot).items() if key > 0}
    return decode_names(find_keys(list(names), log["round"]), tuple(names.values()))


def _format_times(log: Array) -> Texts:
    return pa.array(np.datetime_as_string(log["time"].astype("datetime64[s]"), timezone="UTC"), pa.string())


def _find_servings(project: Project, snapshot: Snapshot, log: Array) -> tuple[Texts, pa.Array, Texts]:
    """Return the code, the position and the imported note of the serving in each row of `log`; null if unknown."""
    batches: list[_ServingBatch] = [
        (
            np.array(record.samples),
            np.array(record.experts),
            np.array(record.trials),
            np.array(record.positions),
            pa.array([code or None for code in record.codes], pa.string()),
            pa.array([note or None for note in record.notes], pa.string()),
        )
        for record in snapshot.list_records(ImportedServings)
    ]
    for round_ in snapshot.list_records(Round):
        if round_.waves and round_.mode != "regrading" and not round_.is_practice:
            servings = load_servings(project, round_)
            order = np.argsort(servings.experts, kind="stable")
            positions = np.empty(len(order), np.int64)
            sorted_experts = servings.experts[order]
            positions[order] = np.arange(1, len(order) + 1) - np.searchsorted(sorted_experts, sorted_experts)
            codes, notes = pa.array(servings.codes).cast(pa.string()), pa.nulls(len(order), pa.string())
            batches.append((servings.samples, servings.experts, servings.trials, positions, codes, notes))
    if not batches:
        return pa.nulls(len(log), pa.string()), pa.nulls(len(log), pa.int64()), pa.nulls(len(log), pa.string())
    samples, experts, trials, all_positions, all_codes, all_notes = zip(*reversed(batches), strict=True)
    slots = [np.concatenate(arrays) for arrays in (samples, experts, trials)]
    indices = _match_rows(slots, [log["sample"], log["expert"], log["trial"]])
    positions, rows = np.append(np.concatenate(all_positions), -1)[indices], pa.array(indices, mask=indices < 0)
    codes, notes = (pa.concat_arrays(arrays).take(rows) for arrays in (all_codes, all_notes))
    return codes, pa.array(positions, mask=positions < 0), notes


def _find_remarks(snapshot: Snapshot, log: Array) -> Texts:
    """Return the expert's note on each row of `log`. A note made outside a planned round has the trial 0."""
    remarks = [remark for remark in list_current_remarks(snapshot) if remark.text]
    if not remarks:
        return pa.nulls(len(log), pa.string())
    keys = list(np.array([(remark.sample, remark.expert, remark.round, remark.trial) for remark in remarks]).T)
    by_trial, by_sample = (
        _match_rows(keys, [log["sample"], log["expert"], log["round"], trials])
        for trials in (log["trial"], np.zeros_like(log["trial"]))
    )
    return decode_names(np.where(by_trial >= 0, by_trial, by_sample), tuple(remark.text for remark in remarks))


def _match_rows(key_columns: list[Ints], query_columns: list[Ints]) -> Ints:
    """Return, for each row of `query_columns`, the index of the first equal row of `key_columns`, or -1."""
    key_count = len(key_columns[0])
    codes = np.zeros(key_count + len(query_columns[0]), np.int64)
    for keys, queries in zip(key_columns, query_columns, strict=True):
        values = np.concatenate([keys, queries]).astype(np.int64)
        codes = np.unique((codes << 32) + values, return_inverse=True)[1]
    return find_keys(codes[:key_count], codes[key_count:])


def _build_revision_table(snapshot: Snapshot, attribute: Attribute, log_rows: Ints) -> pa.Table:
    """Return the columns `REVISION_HEADERS` for `log_rows`; null for a blind vote."""
    revisions: list[VoteRevision] = list_revisions(snapshot, attribute)
    blind_rows = np.array([revision.blind_row for revision in revisions], np.intp)
    blind_log, source = (
        snapshot.vote_log[blind_rows],
        snapshot.find_record(Attribute, attribute.merges or 0) or attribute,
    )
    values = apply_grade_successors(source, blind_log["value"])
    grades = (
        pa.array(values).cast(pa.string())
        if source.scores
        else decode_names(source.to_grade_indices(values), source.grade_names)
    )
    blind_columns = (
        pc.if_else(np.isnan(values), CANNOT_JUDGE_LABEL, grades),
        _name_rounds(snapshot, blind_log),
        _format_times(blind_log),
    )
    rulings = [revision.ruling for revision in revisions]
    columns = [
        pa.array(["ruling" if ruling else "regrade" for ruling in rulings], pa.string()),
        *(pc.if_else(blind_rows >= 0, column, None) for column in blind_columns),
        pa.array([ruling.who if ruling else None for ruling in rulings], pa.string()),
        pa.array([ruling.why if ruling else None for ruling in rulings], pa.string()),
    ]
    indices = find_keys([revision.log_row for revision in revisions], log_rows)
    return pa.table(columns, list(REVISION_HEADERS)).take(pa.array(indices, mask=indices < 0))
