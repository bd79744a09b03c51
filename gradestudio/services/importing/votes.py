"""Comparison of a table's votes and references with the stored ones."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Array, Ints
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Expert, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.scope import get_round_names
from gradestudio.project.storage.vote_log import LiveVotes
from gradestudio.project.vote_history import get_blind_snapshot
from gradestudio.services.importing.answer_encoding import AnswerEncoding
from gradestudio.services.importing.findings import ImportFindings, ValueDifference
from gradestudio.services.importing.grade_scales import BLANK, CANNOT_JUDGE, NEW_KEY
from gradestudio.services.importing.samples import TableSamples
from gradestudio.services.importing.vote_reader import BLIND_GRADE_HEADER, TableVotes
from gradestudio.tables import Labels, normalize_label
from gradestudio.tables.text import quote_text


@dataclass(frozen=True, eq=False)
class PlannedVotes:
    """The new and changed votes for one attribute, as parallel arrays."""

    sample_indices: Ints
    experts: Ints
    """Indices into `PlannedGrading.experts`."""
    trials: Ints
    codes: Ints
    """Answer codes in the attribute's `AnswerEncoding`."""
    replaced_ids: Ints
    """The id of the stored vote that each vote replaces, or 0."""
    retracted_votes: Array
    """Vote log rows to retract, because they conflicted with a replaced vote."""
    rows: Ints
    """The table row of each vote."""
    blind_codes: Ints
    """For an exported regrade or ruling, the answer code of the blind vote; otherwise `BLANK`."""


@dataclass(frozen=True, eq=False)
class PlannedReference:
    name: str
    sample_indices: Ints
    codes: Ints
    added_count: int
    """The number of these samples that had no reference."""


def index_experts_by_name(experts: list[Expert]) -> dict[str, int]:
    return {normalize_label(expert.name): index for index, expert in enumerate(experts)}


def plan_votes(
    samples: TableSamples,
    votes: TableVotes,
    codes: Ints,
    encoding: AnswerEncoding,
    experts: list[Expert],
    snapshot: Snapshot,
    findings: ImportFindings,
    trial_rounds: Labels | None = None,
) -> PlannedVotes:
    """Return the `votes` that are new or changed, and record the changes in `findings`.

    `trial_rounds` holds each table row's round if the table numbers no trials: a new round then adds further trials.
    """
    blind_codes = np.full(len(codes), BLANK)
    if BLIND_GRADE_HEADER in votes.columns.names[1:]:
        is_blind = votes.columns.codes == len(votes.columns.names) - 1
        blind_codes = np.append(codes[is_blind], BLANK)[find_keys(votes.rows[is_blind], votes.rows[~is_blind])]
        votes, codes = votes.filter_votes(~is_blind), codes[~is_blind]
    index_by_key = index_experts_by_name(experts)
    index_by_code = np.array([index_by_key.get(normalize_label(name), -1) for name in votes.experts.names], np.int32)
    voter_indices, sample_indices, trials = index_by_code[votes.experts.codes], votes.sample_indices, votes.trials
    replaced_ids = np.zeros(len(sample_indices), np.int64)
    if encoding.attribute.key == NEW_KEY or not len(samples.matched_indices):
        no_votes = snapshot.vote_log[:0]
        return PlannedVotes(
            sample_indices, voter_indices, trials, codes, replaced_ids, no_votes, votes.rows, blind_codes
        )

    attribute, blind_snapshot = snapshot.get_record(Attribute, encoding.attribute.key), get_blind_snapshot(snapshot)
    old_votes, blind_votes = snapshot.get_votes(attribute), blind_snapshot.get_votes(attribute)
    if trial_rounds:
        pairs = samples.project_rows[sample_indices].astype(np.int64) * len(experts) + voter_indices
        trials = trials + _find_trial_offsets(pairs, len(experts), blind_votes, blind_snapshot, trial_rounds)
    old_codes, old_blind_codes = (
        np.where(np.isnan(stored.values), CANNOT_JUDGE, encoding.encode_values(stored.values))
        for stored in (old_votes, blind_votes)
    )
    trial_count = int(max(numbers.max(initial=0) for numbers in (trials, old_votes.trials, blind_votes.trials))) + 1

    def compute_slots(rows: Ints, expert_indices: Ints, trial_numbers: Ints) -> Ints:
        return (rows.astype(np.int64) * len(experts) + expert_indices) * trial_count + trial_numbers

    # A slot identifies (sample, expert, trial). New samples have row -1, so their slots match no stored vote.
    slots = compute_slots(samples.project_rows[sample_indices], voter_indices, trials)
    old_slots = compute_slots(old_votes.samples, old_votes.experts, old_votes.trials)
    code_count = len(encoding) - CANNOT_JUDGE
    needs_write = find_keys(old_slots * code_count + old_codes, slots * code_count + codes) < 0
    if blind_snapshot is not snapshot:  # a table that was imported before a regrade or ruling changes nothing
        blind_slots = compute_slots(blind_votes.samples, blind_votes.experts, blind_votes.trials)
        needs_write &= find_keys(blind_slots * code_count + old_blind_codes, slots * code_count + codes) < 0
    conflict_indices = np.full(len(slots), -1)
    conflict_indices[needs_write] = find_keys(old_slots, slots[needs_write])
    changed_indices = np.flatnonzero(conflict_indices >= 0)
    replaced_ids[changed_indices] = snapshot.vote_log["id"][old_votes.log_rows[conflict_indices[changed_indices]]]
    is_retracted = find_keys(slots[changed_indices], old_slots) >= 0
    is_retracted[conflict_indices[changed_indices]] = False

    def describe_difference(vote_index: int) -> ValueDifference:
        subject = tr(
            "The vote of {expert} for sample {id}",
            expert=quote_text(experts[voter_indices[vote_index]].name),
            id=samples.format_id(sample_indices[vote_index]),
        )
        if trials[vote_index] != 1:
            subject = tr("{vote} in trial {trial}", vote=subject, trial=trials[vote_index])
        old_code = old_codes[conflict_indices[vote_index]]
        return ValueDifference(subject, encoding.format_code(old_code), encoding.format_code(codes[vote_index]))

    findings.add_differences(changed_indices, describe_difference)
    return PlannedVotes(
        sample_indices[needs_write],
        voter_indices[needs_write],
        trials[needs_write],
        codes[needs_write],
        replaced_ids[needs_write],
        snapshot.vote_log[old_votes.log_rows[is_retracted]],
        votes.rows[needs_write],
        blind_codes[needs_write],
    )


def _find_trial_offsets(pairs: Ints, expert_count: int, stored: LiveVotes, snapshot: Snapshot, rounds: Labels) -> Ints:
    """Return, for each of the encoded (sample, expert) `pairs`, the number of stored trials that precede `rounds`."""
    names = set(map(normalize_label, rounds.names))
    # Votes that were imported without a round may be these same votes.
    keys = [0, *(key for key, name in get_round_names(snapshot).items() if normalize_label(name) in names)]
    is_same_round = np.isin(snapshot.vote_log["round"][stored.log_rows], keys)
    # For each pair, this order puts first the earliest trial in `rounds`, or else the latest trial.
    order = np.lexsort((np.where(is_same_round, stored.trials, -stored.trials), ~is_same_round))
    indices = find_keys((stored.samples.astype(np.int64) * expert_count + stored.experts)[order], pairs)
    return np.append((stored.trials - is_same_round)[order], 0)[indices]


def plan_reference(
    name: str,
    samples: TableSamples,
    codes: Ints,
    encoding: AnswerEncoding,
    snapshot: Snapshot,
    findings: ImportFindings,
) -> PlannedReference:
    """Return the references in `codes` that are new or changed, and record the changes in `findings`."""
    stored_codes = encoding.encode_values(snapshot.get_reference_values(encoding.attribute))
    old_codes = samples.take_stored_values(stored_codes.astype(float))
    needs_write = (codes >= 0) & (codes != old_codes)
    sample_indices, changed_indices = np.flatnonzero(needs_write), np.flatnonzero(needs_write & (old_codes >= 0))
    findings.add_differences(
        changed_indices,
        lambda index: ValueDifference(
            tr("The reference of sample {id}", id=samples.format_id(index)),
            encoding.format_code(int(old_codes[index])),
            encoding.format_code(codes[index]),
        ),
    )
    return PlannedReference(name, sample_indices, codes[sample_indices], len(sample_indices) - len(changed_indices))
