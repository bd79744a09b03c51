"""Operations on score scales and totals, whose grades are bins. No operation modifies a vote."""

from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from gradestudio.core.errors import ProjectError
from gradestudio.core.i18n import tr
from gradestudio.methods.score_binning import compute_common_step, compute_default_edges
from gradestudio.project.change import Change
from gradestudio.project.operations.scales import (
    create_attribute,
    generate_unique_name,
    replace_grades,
    sync_merged_scale,
)
from gradestudio.project.project import Project
from gradestudio.project.records.core import Attribute, Grade, ScoreRange, TotalTerm
from gradestudio.project.snapshot import Snapshot

_MAX_SCORE = 1e9
_MIN_STEP = 1e-6


def add_score_attribute(project: Project, name: str, low: float, high: float, step: float) -> int:
    with project.begin_change(tr("Add the attribute {name}", name=name)) as change:
        scores = apply_default_edges(create_score_range(low, high, step))
        attribute = apply_score_range(create_attribute(change, name), scores, change.allocate_key)
        change.put_record(attribute)
        return attribute.key


def edit_score_range(project: Project, key: int, /, **fields: object) -> None:
    with project.begin_change(tr("Change the scale")) as change:
        write_score_range(change, key, **fields)


def write_score_range(change: Change, key: int, /, **fields: object) -> Attribute:
    """Replace `fields` of the `ScoreRange` of the attribute with `key`, and return the new attribute.

    With `edges`, `edge_rule` defaults to `better`: a standard's "80 or more" includes 80. Setting `edges` or
    `high_is_best` makes an intensity a graded score.
    """
    if "edges" in fields or "high_is_best" in fields:
        fields.setdefault("is_intensity", False)
    if "edges" in fields:
        fields.setdefault("edge_rule", "better")
    attribute = change.before.get_record(Attribute, key)
    assert attribute.scores
    scores = replace(attribute.scores, **fields)
    create_score_range(scores.low, scores.high, scores.step)
    check_scores_in_range(change.before, attribute, scores)
    scores = _fit_anchors(scores, attribute.scores)
    if not fields.keys().isdisjoint({"low", "high", "step"}):
        if attribute.scores == apply_default_edges(attribute.scores):  # the user has not set the edges
            scores = replace(scores, edges=())
        scores = trim_edges(scores)
    if scores.is_intensity or (attribute.is_intensity and "edges" not in fields):
        scores = apply_default_edges(scores)
    attribute = apply_score_range(attribute, scores, change.allocate_key)
    change.put_record(attribute)
    update_derived_attributes(change, [attribute])
    return attribute


def _fit_anchors(scores: ScoreRange, old_scores: ScoreRange) -> ScoreRange:
    """Move the anchors at the ends of `old_scores` to the ends of `scores`; reject any other that no longer fits."""
    new_ends = {old_scores.low: scores.low, old_scores.high: scores.high}
    anchors = tuple(replace(anchor, score=new_ends.get(anchor.score, anchor.score)) for anchor in scores.anchors)
    for index, anchor in enumerate(anchors):
        if not scores.low <= anchor.score <= scores.high or (index and anchor.score <= anchors[index - 1].score):
            raise ProjectError(tr("The anchor “{label}” does not fit in the range of the scores.", label=anchor.label))
    return replace(scores, anchors=anchors)


def set_total(
    project: Project,
    key: int | str,
    weights: Mapping[int, float],
    compute_range: Callable[[Snapshot, Attribute], ScoreRange],
) -> int:
    """Set the `weights` of the total with `key`, or add a total if `key` is a name.

    `compute_range` returns the total's score range with its bin edges. Return the total's key.
    """
    with project.begin_change(tr("Change a total")) as change:
        is_new = isinstance(key, str)
        total = create_attribute(change, key) if isinstance(key, str) else change.before.get_record(Attribute, key)
        terms = tuple(TotalTerm(attribute=source, weight=weight) for source, weight in weights.items() if weight)
        sources = [change.before.get_record(Attribute, term.attribute) for term in terms]
        if not terms or any(source.is_derived or not source.scores for source in sources):
            raise ProjectError(tr("A total needs a score with a weight."))
        if is_new or terms != total.terms:
            total = replace(total, terms=terms)
            provisional_total = apply_score_range(total, compute_total_range(total, sources), lambda: 0)
            scores = compute_range(change.before, provisional_total)
            change.put_record(apply_score_range(total, scores, change.allocate_key))
        return total.key


def update_derived_attributes(change: Change, changed_attributes: Sequence[Attribute]) -> None:
    """Update the totals and merged scales derived from the just stored `changed_attributes`."""
    changed_by_key = {source.key: source for source in changed_attributes}
    for attribute in change.before.attributes:
        if changed_by_key.keys().isdisjoint(attribute.source_keys):
            continue
        sources = [changed_by_key.get(source.key, source) for source in change.before.get_source_attributes(attribute)]
        if attribute.merges:
            change.put_record(sync_merged_scale(change, attribute, sources[0]))
        elif (scores := compute_total_range(attribute, sources)) != attribute.scores:
            change.put_record(apply_score_range(attribute, scores, change.allocate_key))


def compute_total_range(total: Attribute, sources: Sequence[Attribute]) -> ScoreRange:
    """Return the range of the weighted sum of `sources`, keeping the edges of `total` within it."""
    weighted_ranges = [
        (term.weight, source.scores) for term, source in zip(total.terms, sources, strict=True) if source.scores
    ]
    bounds = np.sort([(weight * scores.low, weight * scores.high) for weight, scores in weighted_ranges], axis=1)
    low, high = bounds.sum(axis=0).round(10).tolist()
    create_score_range(low, high, high - low)
    step = compute_common_step(weight * scores.step for weight, scores in weighted_ranges)
    weight, first_range = weighted_ranges[0]
    base_range = total.scores or replace(
        first_range, edges=(), is_line=False, anchors=(), high_is_best=first_range.high_is_best == (weight > 0)
    )
    return trim_edges(replace(base_range, low=low, high=high, step=step))


def create_score_range(low: float, high: float, step: float) -> ScoreRange:
    """Return a validated `ScoreRange` without edges."""
    if not (-_MAX_SCORE <= low < high <= _MAX_SCORE and _MIN_STEP <= step <= (high - low) * (1 + 1e-9)):
        raise ProjectError(tr("The lowest score must lie below the highest, and the step must fit between them."))
    return ScoreRange(low=float(low), high=float(high), step=float(step), edges=())


def check_scores_in_range(snapshot: Snapshot, attribute: Attribute, scores: ScoreRange) -> None:
    """Raise `ProjectError` if a vote or reference of `attribute` is outside `scores`."""
    stored_scores = np.append(snapshot.get_votes(attribute).values, snapshot.get_reference_values(attribute))
    out_of_range_scores = stored_scores[~scores.contains_scores(stored_scores) & ~np.isnan(stored_scores)]
    if len(out_of_range_scores):
        raise ProjectError(
            tr(
                "“{name}” has the score {score}, which that range leaves out.",
                name=attribute.name,
                score=format_score(out_of_range_scores[0]),
            )
        )


def apply_default_edges(scores: ScoreRange, pooled_scores: ArrayLike = ()) -> ScoreRange:
    """Return `scores` with default edges over the span of `pooled_scores`.

    If that span would yield a single bin, the full score range is used. An intensity has no edges.
    """
    if scores.is_intensity:
        return replace(scores, edges=(), high_is_best=True, edge_rule="lower")
    scores, valid_scores = replace(scores, edge_rule="lower"), np.asarray(pooled_scores, float)
    valid_scores = valid_scores[~np.isnan(valid_scores)]
    spans = [(valid_scores.min(), valid_scores.max())] if len(valid_scores) else []
    for low, high in (*spans, (scores.low, scores.high)):
        if edges := _filter_edges(compute_default_edges(low, high, scores.step), scores):
            return replace(scores, edges=edges)
    return replace(scores, edges=(scores.low / 2 + scores.high / 2,))


def trim_edges(scores: ScoreRange) -> ScoreRange:
    """Return `scores` without its out-of-range edges, or with default edges if none remain."""
    edges = _filter_edges(scores.edges, scores)
    return replace(scores, edges=edges) if edges else apply_default_edges(scores)


def _filter_edges(edges: Sequence[float], scores: ScoreRange) -> tuple[float, ...]:
    allows_highest = scores.edge_rule == "better"
    return tuple(edge for edge in edges if scores.low <= edge < scores.high or (allows_highest and edge == scores.high))


def apply_score_range(attribute: Attribute, scores: ScoreRange, allocate_key: Callable[[], int]) -> Attribute:
    """Return `attribute` with the range `scores` and one grade for each bin.

    If the number of bins is unchanged, the grades keep their keys and the user's edits.
    """
    edges = tuple(sorted(set(scores.edges)))
    if not (edges or scores.is_intensity) or _filter_edges(edges, scores) != edges:
        low, high = format_score(scores.low), format_score(scores.high)
        raise ProjectError(tr("Give at least one edge, all between {low} and {high}.", low=low, high=high))
    scores, old_scores = replace(scores, edges=edges), attribute.scores
    names = _build_bin_names(scores)
    if old_scores and len(old_scores.edges) == len(edges):
        ascending_grades = attribute.grades[::-1] if old_scores.high_is_best else attribute.grades
        grades = [
            replace(grade, name=name) if grade.name == old_name else grade
            for grade, name, old_name in zip(ascending_grades, names, _build_bin_names(old_scores), strict=True)
        ]
    else:
        grades = [Grade(key=allocate_key(), name=name) for name in names]
    best_first = grades[::-1] if scores.high_is_best else grades
    return replace_grades(replace(attribute, scores=scores), best_first, ordered=True)


def _build_bin_names(scores: ScoreRange) -> list[str]:
    """Return the bins' names in ascending order.

    A bin is named by its edges, or by a single score if all its values round to that score.
    """
    if scores.edge_rule == "better":
        return _build_inequality_names(scores)
    names: list[str] = []
    for left, right in pairwise((scores.low, *scores.edges, scores.high)):
        nearest_score = scores.low + scores.step * round((left / 2 + right / 2 - scores.low) / scores.step)
        half_step = scores.step * (0.5 + 1e-9)
        is_single_score = (
            nearest_score - half_step <= left <= nearest_score + 1e-9
            and nearest_score - 1e-9 <= right <= nearest_score + half_step
        )
        span = tr("{low} to {high}", low=format_score(left), high=format_score(right))
        names.append(generate_unique_name(format_score(nearest_score) if is_single_score else span, names))
    return names


def _build_inequality_names(scores: ScoreRange) -> list[str]:
    """Return ascending bin names whose signs show which bin includes each edge."""
    lower_sign, upper_sign = ("≥", "<") if scores.is_left_closed else (">", "≤")
    lower_bounds = [f"{lower_sign} {format_score(edge)}" for edge in scores.edges]
    upper_bounds = [f"{upper_sign} {format_score(edge)}" for edge in scores.edges]
    inner_bounds = zip(lower_bounds[:-1], upper_bounds[1:], strict=True)
    return [
        upper_bounds[0],
        *(tr("{low} to {high}", low=low, high=high) for low, high in inner_bounds),
        lower_bounds[-1],
    ]


def format_score(score: float) -> str:
    return f"{round(score, 9) + 0.0:.12g}"
