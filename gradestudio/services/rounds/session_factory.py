"""Listing an expert's grading tasks, and building a `GradingSession` from a snapshot."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from gradestudio.core.arrays import Bools, Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.serving_design import get_code_range
from gradestudio.project import Attribute, Expert, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import Round
from gradestudio.project.rounds import find_station, list_current_remarks, read_portions
from gradestudio.project.storage.cells import Texts
from gradestudio.project.storage.vote_log import NO_ROUND
from gradestudio.services.rounds.ballot_rules import get_ballot_rules
from gradestudio.services.rounds.blinding import (
    get_picture_digests,
    is_example_picture,
    list_gradable_attributes,
    make_blind_attribute,
)
from gradestudio.services.rounds.servings import (
    encode_slots,
    find_last_trials,
    get_expert_votes,
    is_answered,
    load_active_servings,
)
from gradestudio.services.rounds.session import GradingSession

_CODE_STRIDE = 2_654_435_761  # a prime, so multiplying by it permutes the code range


class GradingTask(NamedTuple):
    """What an expert grades: the round with the key `round`, or all samples if `NO_ROUND`."""

    round: int = NO_ROUND
    attribute: int = 0
    """Outside a round, the key of the only attribute to grade; 0 means all attributes."""


def list_grading_tasks(snapshot: Snapshot, expert: int) -> list[tuple[str, GradingTask]]:
    """Return the title and task of everything that `expert` can grade."""
    if station := find_station(snapshot):
        return [(station.name, GradingTask())]
    attributes = list_gradable_attributes(snapshot)
    return [
        *((open_round.name, GradingTask(open_round.key)) for open_round in _list_open_rounds(snapshot, expert)),
        (tr("All samples"), GradingTask()),
        *(
            (tr("All samples: {attribute}", attribute=attribute.name), GradingTask(attribute=attribute.key))
            for attribute in attributes
            if len(attributes) > 1
        ),
    ]


def suggest_task(project: Project, snapshot: Snapshot, expert: int) -> GradingTask:
    """Return the unfinished round that `expert` last voted in, else their newest unfinished one.

    If there is none, return the task of grading all samples.
    """
    round_ = find_unfinished_round(project, snapshot, expert)
    return GradingTask(round_.key) if round_ else GradingTask()


def find_unfinished_round(
    project: Project, snapshot: Snapshot, expert: int, excluded_key: int = NO_ROUND
) -> Round | None:
    """Return the first round other than `excluded_key` in the order of `suggest_task`, or None."""
    log = snapshot.vote_log
    last_round = log["round"][log["expert"] == expert][-1:].tolist()
    for round_ in sorted(_list_open_rounds(snapshot, expert), key=lambda round_: round_.key not in last_round):
        if round_.key == excluded_key:
            continue
        if round_.mode == "regrading":
            if round_.key not in last_round:  # a regrading is only ever resumed, never started
                continue
            session = create_grading_session(project, snapshot, expert, GradingTask(round_.key))
            has_pending = session.current_item is not None
        else:
            servings = load_active_servings(project, snapshot, round_)
            expert_servings = servings.select_rows(servings.experts == expert)
            has_pending = round_.mode == "adaptive" or not is_answered(snapshot, round_, expert_servings).all()
        if has_pending:
            return round_
    return None


def create_grading_session(project: Project, snapshot: Snapshot, expert: int, task: GradingTask) -> GradingSession:
    """Return the session of `expert` for `task`, positioned at the first incomplete item."""
    snapshot.get_record(Expert, expert)
    round_ = None if task.round == NO_ROUND else snapshot.get_record(Round, task.round)
    attribute_keys = round_.attributes if round_ else (task.attribute,) if task.attribute else None
    attributes = list_gradable_attributes(snapshot, attribute_keys)
    if not attributes:
        raise DataError(tr("That is no longer part of the project."))
    ids, excluded_count = None, 0
    station = find_station(snapshot)
    rules = station.rules if station else get_ballot_rules(project, round_)
    if station:
        rows, labels = np.arange(snapshot.sample_count), snapshot.ids
        trials = np.ones((len(rows), len(attributes)), np.int32)
    elif round_ and round_.mode != "regrading":
        servings = load_active_servings(project, snapshot, round_)
        servings = servings.select_rows(servings.experts == expert)
        rows = find_keys(snapshot.keys, servings.samples)
        labels = pa.array(servings.codes).cast(pa.string())
        trials = np.repeat(servings.trials[:, None], len(attributes), axis=1)
    else:
        keys = read_portions(project, round_)["sample"] if round_ else snapshot.keys
        rows, excluded_count = _order_unplanned_rows(snapshot, attributes, keys, expert)
        ids = snapshot.ids.take(rows)
        labels = pc.if_else(get_picture_digests(snapshot, rows).is_valid(), _generate_stable_codes(snapshot, rows), ids)
        current_trials = [find_current_trials(project, snapshot, attribute, expert)[rows] for attribute in attributes]
        trials = np.stack(current_trials, axis=1)

    samples, pictures = snapshot.keys[rows], get_picture_digests(snapshot, rows)
    values, answered, first_log_rows = _collect_answers(snapshot, expert, attributes, rows, trials, round_)
    remarks = {
        (remark.sample, remark.trial): remark
        for remark in list_current_remarks(snapshot)
        if (remark.expert, remark.round) == (expert, task.round)
    }
    remark_slots = encode_slots(*np.array([*remarks], int).reshape(-1, 2).T)
    remark_indices = find_keys(remark_slots, encode_slots(samples, trials[:, 0] * (ids is None)))
    deferral_times = np.array([*(remark.deferred_at for remark in remarks.values()), 0.0])[remark_indices]
    is_complete = answered.all(axis=1)
    order = np.lexsort((first_log_rows, np.where(is_complete, 0, deferral_times), ~is_complete))
    session = GradingSession(
        snapshot=snapshot,
        expert=expert,
        round_key=task.round,
        round=round_,
        attributes=tuple(make_blind_attribute(attribute, pictures) for attribute in attributes),
        samples=samples,
        labels=labels,
        ids=ids,
        pictures=pictures,
        trials=trials,
        values=values,
        answered=answered,
        order=order,
        remarks=remarks,
        can_undo=False,
        rules=rules,
        excluded_example_count=excluded_count,
    )
    if rules.has_feedback:
        session.references = np.stack([snapshot.get_reference_values(scale)[rows] for scale in attributes], axis=1)
    log = snapshot.vote_log
    for vote in log[np.flatnonzero(session.is_session_vote(log))[-1:]]:
        items = np.flatnonzero((samples == vote["sample"]) & (trials[:, 0] == vote["trial"]))
        session.last_item = int(items[0]) if len(items) else None
    is_undoable = session.is_undoable_vote(log)
    session.can_undo = any(
        is_undoable[get_expert_votes(snapshot, attribute, expert, round_).log_rows].any() for attribute in attributes
    )
    return session


def _list_open_rounds(snapshot: Snapshot, expert: int) -> list[Round]:
    return [
        round_
        for round_ in reversed(snapshot.list_records(Round))
        if not round_.is_closed and (expert in round_.experts or round_.mode == "regrading")
        if list_gradable_attributes(snapshot, round_.attributes)
    ]


def _order_unplanned_rows(
    snapshot: Snapshot, attributes: tuple[Attribute, ...], keys: Ints, expert: int
) -> tuple[Ints, int]:
    """Return the rows of `keys` in grading order, and the number of excluded example pictures.

    Tables are often sorted by grade, so samples with pictures are shuffled. Samples without a picture are laid out
    physically, so they keep their order.
    """
    rows = find_keys(snapshot.keys, keys)
    rows = rows[rows >= 0]
    pictures = get_picture_digests(snapshot, rows)
    random_priorities = np.random.default_rng(expert).random(snapshot.keys.max(initial=0) + 1)
    order = np.argsort(random_priorities[snapshot.keys[rows]] * np.asarray(pictures.is_valid()), kind="stable")
    example_mask = is_example_picture(pictures, attributes)
    return rows[order[~example_mask[order]]], int(example_mask.sum())


def _generate_stable_codes(snapshot: Snapshot, rows: Ints) -> Texts:
    """Return a deterministic blind code for each of `rows`, prefixed to differ from numeric ids."""
    codes = get_code_range(int(snapshot.keys.max(initial=0)))
    numbers = codes.start + snapshot.keys[rows].astype(np.int64) * _CODE_STRIDE % len(codes)
    return pc.binary_join_element_wise("X", pa.array(numbers).cast(pa.string()), "")


def find_current_trials(project: Project, snapshot: Snapshot, attribute: Attribute, expert: int) -> Ints:
    """Return by row the trial of the expert's latest vote, or else the first unreserved trial."""
    votes = get_expert_votes(snapshot, attribute, expert)
    current_trials = np.zeros(snapshot.sample_count, np.int32)
    np.maximum.at(current_trials, votes.samples, votes.trials)
    has_vote = np.bincount(votes.samples, minlength=snapshot.sample_count) > 0
    return np.where(has_vote, current_trials, find_last_trials(project, snapshot, (attribute,), expert) + 1)


def _collect_answers(
    snapshot: Snapshot, expert: int, attributes: tuple[Attribute, ...], rows: Ints, trials: Ints, round_: Round | None
) -> tuple[Floats, Bools, Ints]:
    """Return the expert's values, the mask of answered slots, and each item's first log row."""
    log = snapshot.vote_log
    values, log_rows = np.empty(trials.shape), np.empty(trials.shape, int)
    for index, attribute in enumerate(attributes):
        votes = get_expert_votes(snapshot, attribute, expert, round_)
        votes = votes.select_rows(~votes.in_conflict)
        if round_ and round_.mode == "regrading":  # hide votes cast before the regrading
            is_new = log["time"][votes.log_rows] > round_.time
            votes = votes.select_rows(is_new | (log["round"][votes.log_rows] == round_.key))
        vote_slots = encode_slots(votes.samples, votes.trials)
        vote_indices = find_keys(vote_slots, encode_slots(rows, trials[:, index]))
        values[:, index] = np.append(votes.values, np.nan)[vote_indices]
        log_rows[:, index] = np.append(votes.log_rows, len(log))[vote_indices]
    return values, log_rows < len(log), log_rows.min(axis=1)
