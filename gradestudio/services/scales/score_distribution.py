"""The distribution of pooled scores on a score scale, and edits of its edges and weights."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.methods.score_binning import compute_quantile_edges
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.operations import score_scales
from gradestudio.project.records.core import ScoreRange
from gradestudio.services.consensus.labels import compute_pooled_scores
from gradestudio.services.parsing import parse_number, parse_number_list
from gradestudio.services.scales.edges import edit_score_scale

_BAR_COUNT = 48


@dataclass(frozen=True, eq=False)
class ScoreHistogram:
    attribute: Attribute
    bounds: Floats
    """The boundaries of the histogram bars."""
    counts: Ints
    """Sample counts of shape (grades, bars); a grade edge may fall inside a bar."""


def compute_score_histogram(snapshot: Snapshot, attribute: Attribute) -> ScoreHistogram:
    """Return a histogram over the scores and edges, which may cover little of a total's range."""
    assert attribute.scores
    scale, scores = attribute.scores, _compute_valid_scores(snapshot, attribute)
    values = np.append(scores if len(scores) else (scale.low, scale.high), scale.edges)
    low, high = values.min(), max(values.max(), values.min() + scale.step)
    width = (high - low) / (_BAR_COUNT - 1)
    bar_indices = np.rint((scores - low) / width).astype(int)
    flat_indices = attribute.to_grade_indices(scores) * _BAR_COUNT + bar_indices
    counts = np.bincount(flat_indices, minlength=len(attribute.grades) * _BAR_COUNT).reshape(-1, _BAR_COUNT)
    return ScoreHistogram(attribute, low + width * (np.arange(_BAR_COUNT + 1) - 0.5), counts)


def set_edges_from_text(project: Project, key: int, text: str) -> None:
    """Set the bin edges from `text`: numbers separated by spaces, semicolons or ", "."""
    edit_score_scale(project, key, edges=parse_number_list(text))


def set_range_field_from_text(project: Project, key: int, field: str, text: str) -> None:
    """Set `field` (`low`, `high` or `step`) of the score range to the number in `text`."""
    edit_score_scale(project, key, **{field: parse_number(text)})


def set_quantile_edges(project: Project, key: int, n_grades: int) -> None:
    snapshot = project.snapshot
    scores = _compute_valid_scores(snapshot, snapshot.get_record(Attribute, key))
    if not (edges := compute_quantile_edges(scores, n_grades)):
        raise DataError(tr("That needs samples with different scores."))
    edit_score_scale(project, key, edges=edges, edge_rule="lower")


def reset_edges(project: Project, key: int) -> None:
    scores = _compute_default_range(project.snapshot, project.snapshot.get_record(Attribute, key))
    edit_score_scale(project, key, edges=scores.edges, edge_rule=scores.edge_rule)


def add_total(project: Project, name: str) -> int:
    """Add the unweighted total of all non-derived score attributes, and return its key."""
    source_keys = (attribute.key for attribute in project.snapshot.base_attributes if attribute.scores)
    return set_total_weights(project, name, dict.fromkeys(source_keys, 1.0))


def set_weight_from_text(project: Project, key: int, source_key: int, text: str) -> None:
    """Set the weight of `source_key` in a total from `text`. Blank or 0 removes the term."""
    weights = {term.attribute: term.weight for term in project.snapshot.get_record(Attribute, key).terms}
    set_total_weights(project, key, weights | {source_key: parse_number(text) if text.strip() else 0})


def set_total_weights(project: Project, key: int | str, weights: Mapping[int, float]) -> int:
    return score_scales.set_total(project, key, weights, _compute_default_range)


def _compute_default_range(snapshot: Snapshot, attribute: Attribute) -> ScoreRange:
    assert attribute.scores
    return score_scales.apply_default_edges(attribute.scores, _compute_valid_scores(snapshot, attribute))


def _compute_valid_scores(snapshot: Snapshot, attribute: Attribute) -> Floats:
    scores = compute_pooled_scores(snapshot, attribute)
    return scores[~np.isnan(scores)]
