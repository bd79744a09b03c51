"""Servings for the station files of a regrading round, and the linking of their votes to those that they replace.

A station file holds no earlier vote, so its regrades are linked only when they are merged. Its servings have trial 0,
because the trial to regrade may differ between attributes.
"""

import secrets
from functools import cache

import numpy as np
from msgspec.structs import replace

from gradestudio.core.arrays import Array, Bools, Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.serving_design import generate_blind_codes
from gradestudio.project import Attribute, Expert, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import SERVING_DTYPE, Round
from gradestudio.project.rounds import read_portions, read_servings
from gradestudio.project.storage.vote_log import AnswerType, is_live
from gradestudio.services.importing.vote_reader import DEFAULT_EXPERT_NAME
from gradestudio.services.rounds.servings import Servings
from gradestudio.services.rounds.session_factory import GradingTask, create_grading_session, find_current_trials

_RESTORED_ID_MASK = 0x5555_5555_5555_5555
"""XOR with a retraction's id gives the id of the restored vote, so that it does not depend on the merge order."""


def add_regrading_servings(project: Project, round_key: int) -> None:
    """Give the round a token, blind codes, and servings for each expert who voted on any of its samples.

    If nobody has, every expert gets servings. Existing codes and servings are kept.
    """
    rng = np.random.default_rng()
    with project.begin_change(tr("Change a round"), undoable=False) as change:
        snapshot, log = change.before, change.before.vote_log
        round_ = snapshot.get_record(Round, round_key)
        portions = read_portions(project, round_).copy()
        if not round_.token:
            portions["code"] = generate_blind_codes(len(portions), rng)
            round_ = replace(round_, token=secrets.token_hex(16), portions=change.add_blob(portions.tobytes()))
        is_relevant = np.isin(log["sample"], portions["sample"]) & np.isin(log["attribute"], round_.attributes)
        voters = set(log["expert"][is_relevant & ~np.isin(log["round"], snapshot.practice_round_keys)].tolist())
        experts = {expert.key for expert in snapshot.experts if expert.name != DEFAULT_EXPERT_NAME}
        new_experts = ((experts & voters) or experts) - set(read_servings(project, round_)["expert"].tolist())
        for expert in sorted(new_experts):
            samples = create_grading_session(project, snapshot, expert, GradingTask(round_key)).samples
            servings = np.zeros(len(samples), SERVING_DTYPE)
            servings["portion"], servings["expert"] = rng.permutation(find_keys(portions["sample"], samples)), expert
            round_ = replace(round_, waves=(*round_.waves, change.add_blob(servings.tobytes())))
        change.put_record(round_)


def find_pending_regrades(project: Project, snapshot: Snapshot, round_: Round, servings: Servings) -> Bools:
    """Return a mask of the `servings` whose sample the expert has not completely regraded."""
    is_pending = np.zeros(len(servings), bool)
    for expert in np.unique(servings.experts).tolist():
        session = create_grading_session(project, snapshot, expert, GradingTask(round_.key))
        is_pending |= (servings.experts == expert) & np.isin(servings.samples, session.samples[~session.is_complete])
    return is_pending


def link_regrades(project: Project, snapshot: Snapshot, votes: Array) -> Array:
    """Return the new station log rows `votes`, with each regrade replacing the live vote in its slot.

    The retraction of a first regrade is followed by a row that restores the replaced vote, as undo writes it in a
    project. A live vote of the same round is not replaced, so two answers to one serving are a conflict.
    """

    @cache
    def get_current_trials(attribute_key: int, expert_key: int) -> Ints:
        attribute = snapshot.find_record(Attribute, attribute_key)
        if attribute is None or snapshot.find_record(Expert, expert_key) is None:
            return np.ones(snapshot.sample_count, int)
        return find_current_trials(project, snapshot, attribute, expert_key)

    regrading_keys = [round_.key for round_ in snapshot.list_records(Round) if round_.mode == "regrading"]
    is_regrade, log = np.isin(votes["round"], regrading_keys), snapshot.vote_log
    regrades, linked_rows = votes[is_regrade], [votes[~is_regrade]]
    log = log[np.isin(log["sample"], regrades["sample"]) & ~np.isin(log["round"], snapshot.practice_round_keys)]
    for sample, attribute, expert in dict.fromkeys(regrades[["sample", "attribute", "expert"]].tolist()):
        history, new_rows = (
            rows[(rows["sample"] == sample) & (rows["attribute"] == attribute) & (rows["expert"] == expert)]
            for rows in (log, regrades)
        )
        sample_row = find_keys(snapshot.keys, np.array([sample]))[0]
        trial = int(get_current_trials(attribute, expert)[sample_row]) if sample_row >= 0 else 1
        linked_rows.append(_append_regrades(history, new_rows, trial)[len(history) :])
    return np.concatenate(linked_rows)


def _append_regrades(history: Array, new_rows: Array, trial: int) -> Array:
    """Return `history` followed by the linked `new_rows`; both are of one sample, attribute and expert."""
    for index in range(len(new_rows)):
        row = new_rows[index : index + 1].copy()
        parents = history[history["id"] == row["replaces"]]
        row["trial"] = parents["trial"][0] if len(parents) else trial
        if not row["replaces"][0]:
            is_replaced = is_live(history) & (history["trial"] == trial) & (history["round"] != row["round"])
            row["replaces"] = [*history["id"][is_replaced], 0][0]
        history = np.concatenate([history, row])
        if row["answer"][0] == AnswerType.RETRACTED and row["id"][0] not in new_rows["replaces"]:
            ancestor = row
            while len(ancestor) and ancestor["round"][0] == row["round"][0] and ancestor["replaces"][0]:
                ancestor = history[history["id"] == ancestor["replaces"]][:1]
            restored_vote = ancestor[ancestor["round"] != row["round"][0]]
            restored_vote["id"], restored_vote["replaces"] = row["id"][0] ^ _RESTORED_ID_MASK, row["id"][0]
            history = np.concatenate([history, restored_vote])
    return history
