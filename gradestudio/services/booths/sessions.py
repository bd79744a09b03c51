"""Adjustments of a grading session for a booth: skipping needless reloads, and blind codes for a regrading."""

import numpy as np
import pyarrow as pa

from gradestudio.project import Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.records.rounds import ExpertRemark, Round
from gradestudio.project.rounds import read_portions
from gradestudio.services.rounds.servings import load_servings
from gradestudio.services.rounds.session import GradingSession


def is_session_unaffected(session: GradingSession, snapshot: Snapshot) -> bool:
    """Return whether `snapshot` differs from that of `session` only by other experts' votes and remarks.

    Without this test, each vote would rebuild the session of every booth.
    """
    previous = session.snapshot
    if previous is snapshot:
        return True

    def list_own_remarks(source: Snapshot) -> list[ExpertRemark]:
        return [remark for remark in source.list_records(ExpertRemark) if remark.expert == session.expert]

    changed_kinds = {kind for kind, records in snapshot.records.items() if previous.records.get(kind) is not records}
    return (
        snapshot.undoable_revision == previous.undoable_revision  # hence the log has only grown
        and snapshot.keys is previous.keys
        and changed_kinds <= {ExpertRemark.kind}
        and all(values is previous.cells.get(key) for key, values in snapshot.cells.items())
        and session.expert not in snapshot.vote_log["expert"][len(previous.vote_log) :]
        and (not changed_kinds or list_own_remarks(snapshot) == list_own_remarks(previous))
    )


def apply_regrading_codes(project: Project, session: GradingSession, round_: Round, keeps_position: bool) -> None:
    """Replace the labels of `session`, which may be sample ids, with blind codes, and follow the serving order."""
    portions, servings = read_portions(project, round_), load_servings(project, round_)
    session.labels = pa.array(portions["code"][find_keys(portions["sample"], session.samples)]).cast(pa.string())
    ranks = find_keys(servings.samples[servings.experts == session.expert], session.samples)
    current_item, is_pending = session.current_item, ~session.is_complete[session.order]
    pending_items = session.order[is_pending]
    deferral_times = np.array([session.get_remark(item).deferred_at for item in pending_items.tolist()])
    session.order[is_pending] = pending_items[np.lexsort((ranks[pending_items], deferral_times))]
    if keeps_position and current_item is not None and not session.is_complete[current_item]:
        attribute_index = session.attribute_index
        session.select_item(current_item)
        session.attribute_index = attribute_index
    elif not keeps_position:
        session.set_current_index(len(session.order))
