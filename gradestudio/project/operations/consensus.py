"""The panel leader's operations: consensus rules, rulings and conflict resolution."""

import time

import numpy as np

from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.project.change import Change
from gradestudio.project.project import Project, get_login_name
from gradestudio.project.records.consensus import AdoptedRule, ConsensusRule, Ruling
from gradestudio.project.records.core import Attribute, find_keys
from gradestudio.project.storage.vote_log import create_retractions, is_live


def format_feature_leakage_warning() -> str:
    return tr(
        "Features helped to form these grades, so they would flatter any classifier that is scored "
        "against them. The project's consensus rests on votes alone."
    )


def adopt_rule(project: Project, attribute_key: int, rule: ConsensusRule) -> None:
    if rule.use_features:
        raise ProjectError(format_feature_leakage_warning())
    with project.begin_change(tr("Change the consensus")) as change:
        change.before.get_record(Attribute, attribute_key)
        change.put_record(AdoptedRule(key=attribute_key, method=rule.method, whole_panel=rule.whole_panel))


def add_ruling(
    project: Project, attribute_key: int, sample: int, grade: int, author_name: str = "", reason: str = ""
) -> None:
    """Store a ruling, replacing any earlier one. `author_name` defaults to the login name."""
    with project.begin_change(tr("Give a ruling")) as change:
        attribute = change.before.get_record(Attribute, attribute_key)
        if grade not in attribute.grade_keys or find_keys(change.before.keys, np.array([sample])) < 0:
            raise ProjectError(tr("That is no longer part of the project."))
        _remove_rulings(change, attribute_key, sample)
        change.put_record(
            Ruling(
                key=change.allocate_key(),
                attribute=attribute_key,
                sample=sample,
                grade=grade,
                who=author_name.strip() or get_login_name(),
                time=time.time(),
                why=reason.strip(),
            )
        )


def revoke_ruling(project: Project, key: int) -> None:
    with project.begin_change(tr("Withdraw a ruling")) as change:
        change.remove_record(change.before.get_record(Ruling, key))


def resolve_conflict(project: Project, vote_id: int) -> None:
    """Keep the vote `vote_id`; retract others with the same expert, sample, attribute and trial."""
    with project.begin_change(tr("Settle a conflict")) as change:
        slot_votes = log = change.before.vote_log
        selected_vote = log[log["id"] == vote_id]
        for field in ("sample", "attribute", "expert", "trial"):
            slot_votes = slot_votes[np.isin(slot_votes[field], selected_vote[field])]
        live_votes = slot_votes[is_live(slot_votes)]
        if vote_id not in live_votes["id"]:
            raise ProjectError(tr("That is no longer part of the project."))
        change.add_votes(create_retractions(live_votes[live_votes["id"] != vote_id]))


def _remove_rulings(change: Change, attribute_key: int, sample: int) -> None:
    for ruling in change.before.list_records(Ruling):
        if (ruling.attribute, ruling.sample) == (attribute_key, sample):
            change.remove_record(ruling)
