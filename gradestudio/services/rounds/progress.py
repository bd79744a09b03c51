"""A round's progress by expert, the experts' notes, and the content of printable sheets."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Expert, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import PortionPurpose, Round
from gradestudio.project.rounds import list_current_remarks, read_portions
from gradestudio.project.storage.vote_log import NO_ROUND
from gradestudio.services.rounds.adaptive import find_uncertain_portions
from gradestudio.services.rounds.blinding import list_gradable_attributes
from gradestudio.services.rounds.planning import can_delete_round
from gradestudio.services.rounds.practice_samples import count_prior_occurrences
from gradestudio.services.rounds.qualification import (
    PracticeResult,
    Qualifications,
    compute_practice_results,
    compute_qualifications,
)
from gradestudio.services.rounds.servings import Servings, get_round_votes, is_answered, load_active_servings
from gradestudio.services.rounds.session_factory import GradingTask, create_grading_session

MAX_PRINTED_ROWS = 20_000


class ExpertProgress(NamedTuple):
    expert: Expert
    assigned_count: int
    pending_count: int
    pending_codes: Ints


@dataclass(frozen=True, eq=False)
class RoundProgress:
    round: Round
    sample_count: int
    expert_progress: list[ExpertProgress]
    conflict_count: int
    """The number of this round's live votes that conflict with another by the same expert."""
    uncertain_count: int | None
    """The number of samples that need another vote; None unless the round is adaptive."""
    can_delete: bool
    practice_results: dict[int, PracticeResult]
    """By expert key; empty unless the round is practice or a test."""
    qualifications: Qualifications


class NoteRow(NamedTuple):
    sample: str
    expert: str
    round: str
    text: str


class CupLabel(NamedTuple):
    code: str
    caption: str
    """The expert's name and the serving position."""


class PrintSheet(NamedTuple):
    """A printable table that starts on a new page."""

    title: str
    subtitle: str
    headings: tuple[str, ...]
    rows: list[tuple[str, ...]]
    link: str = ""
    """A booth's URL, printed with its QR code."""


def compute_round_progress(project: Project, snapshot: Snapshot, round_: Round) -> RoundProgress:
    log, attributes = snapshot.vote_log, list_gradable_attributes(snapshot, round_.attributes)
    servings = load_active_servings(project, snapshot, round_)
    is_pending = ~is_answered(snapshot, round_, servings)
    expert_progress = []
    participants = {
        *np.unique(servings.experts).tolist(),
        *np.unique(log["expert"][log["round"] == round_.key]).tolist(),
    }
    for expert in snapshot.experts:
        if expert.key in round_.experts:
            is_assigned = servings.experts == expert.key
            codes = servings.codes[is_assigned & is_pending]
            expert_progress.append(ExpertProgress(expert, int(is_assigned.sum()), len(codes), codes))
        elif attributes and expert.key in participants:
            session = create_grading_session(project, snapshot, expert.key, GradingTask(round_.key))
            pending_count = len(session.order) - session.completed_count
            is_owed = (servings.experts == expert.key) & np.isin(
                servings.samples, session.samples[~session.is_complete]
            )
            expert_progress.append(ExpertProgress(expert, len(session.order), pending_count, servings.codes[is_owed]))
    round_votes = (get_round_votes(snapshot, attribute, round_) for attribute in attributes)
    conflict_rows = [votes.log_rows[votes.in_conflict] for votes in round_votes]
    is_adaptive = round_.mode == "adaptive"
    practice_results = compute_practice_results(project, snapshot, round_) if round_.is_practice else []
    return RoundProgress(
        round=round_,
        sample_count=int(np.isin(snapshot.keys, read_portions(project, round_)["sample"]).sum()),
        expert_progress=expert_progress,
        conflict_count=sum(int((log["round"][rows] == round_.key).sum()) for rows in conflict_rows),
        uncertain_count=len(find_uncertain_portions(project, snapshot, round_)) if is_adaptive else None,
        can_delete=can_delete_round(snapshot, round_),
        practice_results={result.expert.key: result for result in practice_results},
        qualifications=compute_qualifications(project, snapshot),
    )


def list_notes(snapshot: Snapshot) -> list[NoteRow]:
    remarks = [remark for remark in list_current_remarks(snapshot) if remark.text]
    remarks.sort(key=lambda remark: (remark.sample, remark.expert, remark.round, remark.trial))
    rows = find_keys(snapshot.keys, np.array([remark.sample for remark in remarks], int)).tolist()
    experts = {expert.key: expert.name for expert in snapshot.experts}
    rounds = {NO_ROUND: "", **{round_.key: round_.name for round_ in snapshot.list_records(Round)}}
    return [
        NoteRow(snapshot.ids[row].as_py(), experts[remark.expert], rounds.get(remark.round, ""), remark.text)
        for remark, row in zip(remarks, rows, strict=True)
        if row >= 0 and remark.expert in experts
    ]


def build_serving_sheets(
    project: Project, snapshot: Snapshot, round_: Round, links: Mapping[int, str] | None = None
) -> list[PrintSheet]:
    """Return one sheet for each expert, with their blind codes in serving order and no ids. `links` are by expert."""
    links = links or {}
    servings = _load_printed_servings(project, snapshot, round_)
    return [
        PrintSheet(
            tr("Serving sheet: {expert}", expert=expert.name),
            round_.name,
            (tr("No."), tr("Code"), tr("Served")),
            [(str(n), str(code), "") for n, code in enumerate(codes.tolist(), 1)],
            links.get(expert.key, ""),
        )
        for expert in snapshot.experts
        if len(codes := servings.codes[servings.experts == expert.key]) or links.get(expert.key)
    ]


def build_cup_labels(project: Project, snapshot: Snapshot, round_: Round) -> list[CupLabel]:
    """Return one label for each serving, by expert and in serving order, so that adjacency reveals no repeat."""
    servings = _load_printed_servings(project, snapshot, round_)
    return [
        CupLabel(str(code), tr("{expert}, no. {position}", expert=expert.name, position=position))
        for expert in snapshot.experts
        for position, code in enumerate(servings.codes[servings.experts == expert.key].tolist(), 1)
    ]


def build_key_sheets(project: Project, snapshot: Snapshot, round_: Round) -> list[PrintSheet]:
    """Return the leader's sheet that maps blind codes to sample ids, in sample order."""
    portions = read_portions(project, round_)
    portions = portions[np.isin(portions["sample"], snapshot.keys)]
    portions = portions[np.lexsort((portions["purpose"], portions["sample"]))]
    _check_row_count(len(portions))
    ids = snapshot.ids.take(find_keys(snapshot.keys, portions["sample"])).to_pylist()
    purposes = {PortionPurpose.REPEAT: tr("Repeat"), PortionPurpose.REFERENCE: tr("Reference")}
    labels = [purposes.get(purpose, "") for purpose in portions["purpose"].tolist()]
    trial_indices = np.flatnonzero(portions["purpose"] == PortionPurpose.TRIAL)
    for index, count in zip(trial_indices, count_prior_occurrences(portions["sample"][trial_indices]), strict=True):
        labels[index] = tr("Trial {number}", number=int(count) + 2)
    rows: list[tuple[str, ...]] = list(zip(ids, map(str, portions["code"].tolist()), labels, strict=True))
    title, headings = tr("Key: {round}", round=round_.name), (tr("Sample"), tr("Code"), tr("Hidden"))
    return [PrintSheet(title, tr("Keep this away from the experts."), headings, rows)]


def _load_printed_servings(project: Project, snapshot: Snapshot, round_: Round) -> Servings:
    servings = load_active_servings(project, snapshot, round_)
    if round_.mode == "adaptive":  # earlier waves have already been served
        servings = servings.select_rows(~is_answered(snapshot, round_, servings))
    _check_row_count(len(servings))
    return servings


def _check_row_count(row_count: int) -> None:
    if not row_count:
        raise DataError(tr("This round is complete."))
    if row_count > MAX_PRINTED_ROWS:
        raise DataError(
            tr("A printed sheet holds at most {limit} rows.", limit=numerals.format_count(MAX_PRINTED_ROWS))
        )
