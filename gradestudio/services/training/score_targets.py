"""The numeric training targets of a score attribute."""

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.methods.score_scale import ScoreScale
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.core import ScoreRange
from gradestudio.services.consensus.labels import TargetLabels, compute_pooled_scores


def build_score_scale(score_range: ScoreRange, scores: Floats) -> ScoreScale:
    """Return the decision boundaries of `score_range` for a model trained on `scores`."""
    return ScoreScale.from_edges(score_range.edges, score_range.high_is_best, score_range.is_left_closed, scores)


def build_score_targets(
    snapshot: Snapshot, attribute: Attribute, labels: TargetLabels, rows: Ints
) -> tuple[Floats, ScoreScale] | tuple[None, None]:
    """Return the score of each of the graded `rows` and their scale; None for both if `attribute` has no scores.

    A ruling can give a sample a grade that its score contradicts, or it may have no score. It then gets the median
    score of that grade, or else the midpoint of the grade's bin.
    """
    if (score_range := attribute.scores) is None:
        return None, None
    if labels.source == "reference":
        scores = snapshot.get_reference_values(attribute)[rows]
    else:
        scores = compute_pooled_scores(snapshot, attribute)[rows]
    grades = labels.grades[rows]
    is_consistent = attribute.to_grade_indices(scores) == grades
    scale = build_score_scale(score_range, scores[is_consistent])
    bounds = np.array([score_range.low, *score_range.edges, score_range.high])
    midpoints = ((bounds[1:] + bounds[:-1]) / 2)[:: -1 if score_range.high_is_best else 1]
    for grade in np.unique(grades[~is_consistent]):
        grade_scores = scores[is_consistent & (grades == grade)]
        scores[~is_consistent & (grades == grade)] = np.median(grade_scores) if len(grade_scores) else midpoints[grade]
    return scores, scale
