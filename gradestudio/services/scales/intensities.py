"""A temporary graded scale for an intensity, so that a command can learn its pooled score."""

from dataclasses import replace
from itertools import count

import msgspec

from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.operations.score_scales import apply_default_edges, apply_score_range
from gradestudio.project.snapshot import RecordSet
from gradestudio.services.consensus.labels import compute_pooled_scores

_FIRST_TEMPORARY_KEY = 2**30


def prepare_training_snapshot(snapshot: Snapshot, attribute_name: str | None) -> tuple[Snapshot, list[str]]:
    """Return `snapshot`, with temporary grades if the attribute is an intensity, and the messages that say so."""
    if not (attribute := snapshot.get_attribute_by_name(attribute_name)).is_intensity:
        return snapshot, []
    message = tr(
        "“{name}” is an intensity. Its pooled score is learned, and graded with the highest as best.",
        name=attribute.name,
    )
    return cut_intensity_into_grades(snapshot, attribute), [message] if snapshot.features else []


def cut_intensity_into_grades(snapshot: Snapshot, attribute: Attribute) -> Snapshot:
    """Return a copy of `snapshot` in which the intensity `attribute` has default edges, with the highest best."""
    assert attribute.scores, f"attribute {attribute.name!r} has no score range"
    scores = msgspec.structs.replace(attribute.scores, is_intensity=False, high_is_best=True)
    scores = apply_default_edges(scores, compute_pooled_scores(snapshot, attribute))
    attributes = {record.key: record for record in snapshot.list_records(Attribute)}
    attributes[attribute.key] = apply_score_range(attribute, scores, count(_FIRST_TEMPORARY_KEY).__next__)
    bodies = {key: msgspec.json.encode(record).decode() for key, record in attributes.items()}
    return replace(snapshot, records={**snapshot.records, Attribute.kind: RecordSet(bodies)})
