"""Per-feature explanation of an ε-voting prediction for one sample."""

from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.classifiers.epsilon.voting import EpsilonPredictor
from gradestudio.methods.dataset import TrainingSet, check_finite_features

_MAX_SIMILAR_SAMPLES = 20


class VoteExplanation(NamedTuple):
    predicted_grade: int
    rival_grade: int
    """The true grade if the prediction is wrong, otherwise the runner-up."""
    probabilities: Floats
    """The probability of each grade."""
    votes: Ints
    """Shape (features, grades)."""
    voter_counts: Ints
    """Shape (features, grades); 0 where nothing was compared."""
    feature_margins: Floats
    """Each feature's contribution to the score of `predicted_grade` minus that of `rival_grade`."""
    similar_rows: Ints
    """Rows of the training data, most similar first."""
    match_counts: Ints
    """For each of `similar_rows`, the number of active features on which it votes for the sample."""


def explain_prediction(
    model: EpsilonPredictor, data: TrainingSet, values: Floats, row: int | None, context: TaskContext = DEFAULT_CONTEXT
) -> VoteExplanation:
    """Explain the prediction for `values`. If it is row `row` of `data`, that row is left out."""
    x, own_grades = values[None], None if row is None else data.y[[row]]
    check_finite_features(x)
    probabilities = model.normalize_scores(model.compute_scores(x, own_grades))
    predicted_grade = int(model.decide_grades(probabilities).grades[0])
    other_grades = model.precedence[model.precedence != predicted_grade]
    if own_grades is not None and own_grades[0] != predicted_grade:
        rival_grade = int(own_grades[0])
    else:
        rival_grade = int(other_grades[probabilities[0, other_grades].argmax()])
    vote_counts = model.references.count_votes(x, model.epsilon, np.arange(model.n_features), own_grades)
    terms = model.compute_feature_terms(x, own_grades)
    return VoteExplanation(
        predicted_grade,
        rival_grade,
        probabilities[0],
        vote_counts.votes[:, :, 0],
        vote_counts.count_voters()[:, :, 0] * vote_counts.is_compared,
        terms[:, predicted_grade] - terms[:, rival_grade],
        *_find_similar_rows(model, data, values, row, context),
    )


def _find_similar_rows(
    model: EpsilonPredictor, data: TrainingSet, values: Floats, row: int | None, context: TaskContext
) -> tuple[Ints, Ints]:
    """Return similar rows and their match counts, ranked by count and then by distance in ε."""
    match_counts, distances = np.zeros(len(data), dtype=np.int64), np.zeros(len(data))
    for index, feature in enumerate(model.active_features):
        context.report_progress(index / len(model.active_features))
        radii = model.references.compute_radii(model.epsilon[feature], feature)
        column, row_radii = data.x[:, feature], radii[data.y]
        match_counts += (values[feature] >= column - row_radii) & (values[feature] <= column + row_radii)
        if radii.any():
            # Bounded, so that one outlier or missing value cannot dominate the sum.
            differences = np.abs(column - values[feature])
            distances += np.fmin(differences / (differences + radii.mean()), 1)
    if row is not None:
        match_counts[row] = 0
    dissimilarity = distances / (len(model.active_features) + 1) - match_counts
    last_index = min(_MAX_SIMILAR_SAMPLES, len(data)) - 1
    cutoff = np.partition(dissimilarity, last_index)[last_index]
    rows = np.flatnonzero((dissimilarity <= cutoff) & (match_counts > 0))
    similar_rows = rows[np.lexsort((data.y[rows], dissimilarity[rows]))][:_MAX_SIMILAR_SAMPLES]
    return similar_rows, match_counts[similar_rows]
