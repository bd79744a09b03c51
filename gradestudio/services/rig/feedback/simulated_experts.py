"""Simulated votes for the audit of a simulated lot, so that the feedback loop can be tried without experts."""

import numpy as np

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import Round
from gradestudio.project.storage.vote_log import create_votes
from gradestudio.services.rig.feedback.records import LotAudit
from gradestudio.services.rounds.servings import is_answered, load_active_servings
from gradestudio.services.simulation import count_simulated_samples

_ERROR_RATE = 0.1


def can_simulate_votes(snapshot: Snapshot, audit: LotAudit) -> bool:
    """Return whether the project is entirely simulated, and knows the true grade of each object of `audit`."""
    attribute = snapshot.find_record(Attribute, audit.attribute)
    if not (attribute and snapshot.find_record(Round, audit.round)) or attribute.is_derived or attribute.scores:
        return False
    is_audited = np.isin(snapshot.keys, [audited.sample for audited in audit.objects])
    has_references = bool((snapshot.get_reference_grades(attribute)[is_audited] >= 0).all())
    return has_references and count_simulated_samples(snapshot) == snapshot.sample_count


def simulate_audit_votes(project: Project, audit_key: int) -> None:
    """Answer the pending servings of the audit's round: with the true grade, or else an adjacent one."""
    with project.begin_change(tr("Simulate the experts' votes"), undoable=False) as change:
        snapshot = change.before
        audit = snapshot.get_record(LotAudit, audit_key)
        if not can_simulate_votes(snapshot, audit):
            raise DataError(tr("Votes are simulated only in a project whose samples are all simulated."))
        attribute, round_ = snapshot.get_record(Attribute, audit.attribute), snapshot.get_record(Round, audit.round)
        servings = load_active_servings(project, snapshot, round_)
        servings = servings.select_rows(~is_answered(snapshot, round_, servings))
        grades = snapshot.get_reference_grades(attribute)[find_keys(snapshot.keys, servings.samples)]
        probabilities = _ERROR_RATE / 2, 1 - _ERROR_RATE, _ERROR_RATE / 2
        errors = np.random.default_rng(audit_key).choice((-1, 0, 1), len(grades), p=probabilities)
        values = attribute.grade_keys[np.clip(grades + errors, 0, len(attribute.grades) - 1)]
        change.add_votes(
            create_votes(
                attribute.key, servings.samples, servings.experts, values, trials=servings.trials, round_key=round_.key
            )
        )
