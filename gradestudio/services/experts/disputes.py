"""Samples that need a decision: split votes, existing rulings, and conflicting votes."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Ints, find_unique_values
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.consensus import Consensus
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.consensus import ConsensusRule, Ruling
from gradestudio.project.rounds import list_current_remarks
from gradestudio.services.consensus.labels import ActiveRulings, count_conflicting_votes, find_active_rulings
from gradestudio.services.consensus.revisions import list_revisions
from gradestudio.services.consensus.rules import apply_rule, get_adopted_rule
from gradestudio.services.experts.sample_list import SampleListing, build_sample_listing
from gradestudio.services.samples.summaries import get_picture_hash


@dataclass(frozen=True, eq=False)
class Disputes:
    """The dispute queues of one attribute. The listings show the consensus without rulings."""

    snapshot: Snapshot
    attribute: Attribute
    unresolved: SampleListing
    """Most severe first."""
    ruled: SampleListing
    rulings: ActiveRulings
    """In the order of `ruled`: newest first."""
    conflicts: SampleListing
    conflicting_terms: tuple[str, ...]
    """For a total, the names of its term attributes with conflicts, which must be resolved there."""


class CaseVote(NamedTuple):
    id: int
    expert: str
    trial: int
    value: float
    """A score or a grade's key; NaN for "cannot judge"."""
    grade: int
    time: float
    in_conflict: bool
    note: str
    origin: str
    """The description of a regrade or a ruling; "" for a blind vote."""


class DisputeCase(NamedTuple):
    """One sample's votes, reference and ruling. Grades are indices on the scale, or -1."""

    key: int
    id: str
    picture: str
    votes: list[CaseVote]
    """Conflicting votes first."""
    reference: int
    ruling: Ruling | None
    ruled_grade: int


def find_disputes(snapshot: Snapshot, attribute: Attribute, context: TaskContext = DEFAULT_CONTEXT) -> Disputes:
    rule = get_adopted_rule(snapshot, attribute)
    vote_consensus = apply_rule(snapshot, attribute, rule, context.create_subtask(0, 0.6))
    context.report_progress(0.6)
    records, ruled_rows, grades = find_active_rulings(snapshot, attribute)
    votes = snapshot.get_votes(attribute)
    terms = snapshot.get_source_attributes(attribute) if attribute.terms else ()

    def build_listing(rows: Ints) -> SampleListing:
        return build_sample_listing(snapshot, attribute, vote_consensus, rows)

    return Disputes(
        snapshot,
        attribute,
        build_listing(_rank_disputed_rows(snapshot, attribute, rule, vote_consensus, ruled_rows)),
        build_listing(ruled_rows[::-1]),
        ActiveRulings(records[::-1], ruled_rows[::-1], grades[::-1]),
        build_listing(find_unique_values(votes.samples[votes.in_conflict])),
        tuple(term.name for term in terms if count_conflicting_votes(snapshot, term)),
    )


def build_case(disputes: Disputes, row: int) -> DisputeCase:
    snapshot, attribute, rulings = disputes.snapshot, disputes.attribute, disputes.rulings
    key, votes, experts = int(snapshot.keys[row]), snapshot.get_votes(attribute), snapshot.experts
    votes = votes.select_rows(votes.samples == row)
    log = snapshot.vote_log[votes.log_rows]
    remarks = (remark for remark in list_current_remarks(snapshot) if remark.sample == key and remark.text)
    notes = {(remark.expert, remark.round, remark.trial): remark.text for remark in remarks}
    origins = {revision.log_row: revision.description for revision in list_revisions(snapshot, attribute)}
    case_votes = [
        CaseVote(
            id=int(log["id"][i]),
            expert=experts[votes.experts[i]].name,
            trial=int(votes.trials[i]),
            value=float(votes.values[i]),
            grade=int(votes.grades[i]),
            time=float(log["time"][i]),
            in_conflict=bool(votes.in_conflict[i]),
            note=notes.get((log["expert"][i], log["round"][i], log["trial"][i]), ""),
            origin=origins.get(int(votes.log_rows[i]), ""),
        )
        for i in np.lexsort((votes.trials, votes.experts, ~votes.in_conflict))
    ]
    ruling_index = next(iter(np.flatnonzero(rulings.rows == row)), None)
    return DisputeCase(
        key=key,
        id=snapshot.ids[row].as_py(),
        picture=get_picture_hash(snapshot, row),
        votes=case_votes,
        reference=int(snapshot.get_reference_grades(attribute)[row]),
        ruling=None if ruling_index is None else rulings.records[ruling_index],
        ruled_grade=-1 if ruling_index is None else int(rulings.grades[ruling_index]),
    )


def _rank_disputed_rows(
    snapshot: Snapshot, attribute: Attribute, rule: ConsensusRule, vote_consensus: Consensus, ruled_rows: Ints
) -> Ints:
    """Return the rows with a dissenting vote and no ruling, most severe first.

    Ties come first, then low confidence, then high mean dissent.
    """
    votes = snapshot.get_votes(attribute).select_countable()
    if rule.method not in ("majority", "learned"):
        ratings = np.array([expert.rating for expert in snapshot.experts])
        votes = votes.select_rows(ratings[votes.experts] > 0)
    steps = np.abs(votes.grades - vote_consensus.grade[votes.samples])
    dissent = np.bincount(votes.samples, steps if attribute.ordered else steps > 0, snapshot.sample_count)
    is_open = (dissent > 0) | vote_consensus.disputed
    is_open[ruled_rows] = False
    rows = np.flatnonzero(is_open)
    mean_dissent = dissent[rows] / vote_consensus.votes[rows]
    return rows[np.lexsort((-mean_dissent, vote_consensus.confidence[rows].round(9), ~vote_consensus.disputed[rows]))]
