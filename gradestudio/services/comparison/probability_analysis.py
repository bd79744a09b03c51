"""Analyses of the models' predicted probabilities: curves and probably mislabelled samples."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.intervals import compute_ratio
from gradestudio.methods.mislabelled import find_label_issues
from gradestudio.methods.score_curves import ScoreCurves, compute_grade_scores, compute_score_curves
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.project.storage.cells import Texts
from gradestudio.services.comparison import text
from gradestudio.services.comparison.expert_evaluation import align_evaluation
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.services.comparison.ranking import LeaderboardEntry
from gradestudio.services.training import runs
from gradestudio.services.training.evaluation import Evaluation

MAX_CURVES = 6
_MAX_LABEL_CHECK_MODELS = 3
_MIN_EXPERT_VOTES = 10
"""Minimum number of both positive and negative samples for plotting an expert."""
_MIN_DEFAULT_GRADE_SHARE = 0.05


@dataclass(frozen=True, eq=False)
class ModelCurves:
    """Score curves of the leading models for one positive grade."""

    headline: str
    names: list[str]
    curves: list[ScoreCurves]
    prevalence: float
    """Share of the positive grade among the included samples."""
    expert_points: Floats
    """Shape (n_experts, 3): false positive rate, recall and precision."""


def choose_default_grade(leaderboard: Leaderboard) -> int:
    """Return the best grade that is frequent enough to give informative curves."""
    grade_counts = leaderboard.leader.evaluation.matrix.counts.sum(axis=1)
    return int(np.argmax(grade_counts >= min(_MIN_DEFAULT_GRADE_SHARE * grade_counts.sum(), grade_counts.max())))


def compute_model_curves(
    project: Project,
    leaderboard: Leaderboard,
    grade: int,
    other_grade: int | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> ModelCurves:
    """Return the leading models' curves for `grade` against `other_grade`, or all other grades."""
    models, leader_evaluation = leaderboard.candidate_models[:MAX_CURVES], leaderboard.leader.evaluation
    grades, actual = leader_evaluation.metadata.grades, leader_evaluation.actual
    indices = np.flatnonzero((actual == grade) | (actual == other_grade) | (other_grade is None))
    subset, is_positive = leader_evaluation.select_samples(indices, actual[indices]), actual[indices] == grade
    if is_positive.all() or not is_positive.any():
        missing_grade = grades[grade] if not is_positive.any() else None if other_grade is None else grades[other_grade]
        if missing_grade is None:
            raise DataError(tr("Every tested sample is “{grade}”.", grade=grades[grade]))
        raise DataError(tr("No tested sample is “{grade}”, so there is no curve.", grade=missing_grade))
    curves = []
    for model_index, model in enumerate(models):
        context.report_progress(model_index / len(models))
        evaluation = align_evaluation(_load_full_evaluation(project, model), subset)
        scores = compute_grade_scores(evaluation.probabilities, grade, other_grade)
        curves.append(compute_score_curves(scores, is_positive, subset.units))
    best_index = int(np.argmax([curve.auc.value for curve in curves]))
    auc_text = numerals.format_proportion(curves[best_index].auc.value)
    best_name = models[best_index].name
    if other_grade is None:
        fields = {"model": best_name, "grade": grades[grade], "share": auc_text}
        headline = tr("“{model}” ranks a sample of “{grade}” above one of another grade in {share} of pairs.", **fields)
    else:
        fields = {"model": best_name, "grade": grades[grade], "rival": grades[other_grade], "share": auc_text}
        headline = tr("“{model}” ranks a sample of “{grade}” above one of “{rival}” in {share} of pairs.", **fields)
    expert_points = _compute_expert_points(leaderboard, grade, other_grade)
    return ModelCurves(headline, [model.name for model in models], curves, float(is_positive.mean()), expert_points)


def _compute_expert_points(leaderboard: Leaderboard, grade: int, other_grade: int | None) -> Floats:
    """Return the experts' operating points; none unless the ground truth is the reference.

    Only then are experts and models scored against the same grades.
    """
    points = []
    for entry in leaderboard.expert_entries:
        if entry.kind == "expert" and leaderboard.truth == "reference":
            counts = entry.evaluation.matrix.counts
            negative_counts = (
                np.delete(counts, grade, axis=0).sum(axis=0) if other_grade is None else counts[other_grade]
            )
            true_positives, false_positives = counts[grade, grade], negative_counts[grade]
            denominators = [negative_counts.sum(), counts[grade].sum(), true_positives + false_positives]
            if min(denominators[:2]) >= _MIN_EXPERT_VOTES:
                points.append(compute_ratio([false_positives, true_positives, true_positives], denominators))
    return np.reshape(points, (-1, 3))


@dataclass(frozen=True, eq=False)
class MislabelledSamples:
    """Probably mislabelled samples, the most probable first."""

    headline: str
    detail: str
    keys: Ints
    actual: Ints
    suggested: Ints
    actual_probability: Floats
    suggested_probability: Floats


def find_mislabelled_samples(
    project: Project, leaderboard: Leaderboard, context: TaskContext = DEFAULT_CONTEXT
) -> MislabelledSamples:
    """Find training labels that the mean probabilities of the leading models contradict."""
    if leaderboard.leader.evaluation.metadata.lot:
        raise DataError(
            tr(
                "Correcting the test lot where a model disagrees would spoil it as a test. "
                "Compare on folds to check the other samples."
            )
        )
    models = [entry for entry in leaderboard.candidate_models if entry.is_tied_with_leader][:_MAX_LABEL_CHECK_MODELS]
    if not models or not leaderboard.is_better_than_baseline:
        raise DataError(tr("No classifier is clearly better than the baseline, so none can question a grade."))
    probability_sums: Any = 0.0
    for model_index, model in enumerate(models):
        context.report_progress(model_index / len(models))
        evaluation = _load_full_evaluation(project, model)
        probability_sums = probability_sums + evaluation.probabilities.mean(axis=0, dtype=np.float64)
    mean_probabilities = probability_sums / len(models)
    rows, suggested = find_label_issues(mean_probabilities, evaluation.actual)
    headline = trn(
        "{n} sample of {size} looks more like another grade than its own.",
        "{n} samples of {size} look more like another grade than their own.",
        len(rows),
        size=numerals.format_count(len(mean_probabilities)),
    )
    detail = tr(
        "Judged by {models}, trained without the sample. The models may be the ones who are wrong: "
        "regrading is blind, and only the experts' votes change a grade.",
        models=text.format_names([entry.name for entry in models]),
    )
    actual = evaluation.actual[rows]
    label_probabilities = mean_probabilities[rows, actual], mean_probabilities[rows, suggested]
    return MislabelledSamples(headline, detail, evaluation.keys[rows], actual, suggested, *label_probabilities)


def get_sample_ids(snapshot: Snapshot, keys: Ints) -> Texts:
    """Return the ID for each of `keys`; an empty string for a deleted sample."""
    rows = find_keys(snapshot.keys, keys)
    return snapshot.ids.take(pa.array(rows, mask=rows < 0)).fill_null("")


def _load_full_evaluation(project: Project, model: LeaderboardEntry) -> Evaluation:
    if model.run is None:
        raise LookupError(f"leaderboard entry {model.name!r} has no saved run to load probabilities from")
    return runs.load_evaluation(project, model.run)
