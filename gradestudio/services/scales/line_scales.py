"""Editing the line scale of a score attribute. Its anchors are entered as `0 = none; 10 = strong`."""

from msgspec.structs import replace

from gradestudio.core import numerals
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.project import Attribute, Project
from gradestudio.project.operations.score_scales import edit_score_range
from gradestudio.project.records.core import ScaleAnchor, ScoreRange
from gradestudio.services.parsing import parse_number


def format_anchors(scores: ScoreRange) -> str:
    return "; ".join(f"{numerals.format_measurement(anchor.score, 12)} = {anchor.label}" for anchor in scores.anchors)


def set_anchors_from_text(project: Project, key: int, text: str) -> None:
    labels: dict[float, str] = {}
    for entry in filter(str.strip, text.split(";")):
        score_text, _, label = entry.partition("=")
        if not (score_text.strip() and label.strip()):
            raise DataError(tr("Write each anchor as “score = label”, not “{text}”.", text=entry.strip()))
        if (score := parse_number(score_text)) in labels:
            raise DataError(tr("The score {score} has two anchors.", score=score_text.strip()))
        labels[score] = label.strip()
    anchors = tuple(ScaleAnchor(score=score, label=label) for score, label in sorted(labels.items()))
    edit_score_range(project, key, anchors=anchors)


def copy_line_scale(project: Project, key: int) -> None:
    """Make a line scale of every score with the range of attribute `key`; one without anchors gets its anchors."""
    with project.begin_change(tr("Change the scale")) as change:
        source = change.before.get_record(Attribute, key).scores
        for attribute in change.before.base_attributes:
            if source and (scores := attribute.scores) and (scores.low, scores.high) == (source.low, source.high):
                scores = replace(scores, is_line=True, anchors=scores.anchors or source.anchors)
                change.put_record(replace(attribute, scores=scores))
