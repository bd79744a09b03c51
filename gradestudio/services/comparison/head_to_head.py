"""Detailed comparison of a model with another leaderboard entry, or with all experts."""

from dataclasses import dataclass

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats, Ints, find_unique_values
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.significance import PairedDifference
from gradestudio.services.comparison import text
from gradestudio.services.comparison.expert_evaluation import align_evaluation
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.services.comparison.metrics import compare_evaluations
from gradestudio.services.comparison.ranking import LeaderboardEntry
from gradestudio.services.training.evaluation import Evaluation

_MAX_EXPERT_ROWS = 14


@dataclass(frozen=True, eq=False)
class EntryComparison:
    """Confusion matrices of two leaderboard entries, and the samples on which they disagree."""

    names: tuple[str, str]
    headline: str
    detail: str
    matrices: tuple[Floats, Floats]
    """Each entry's confusion matrix on the shared samples, averaged over repeats."""
    keys: Ints
    """Keys of the samples whose modal predictions differ."""
    actual: Ints
    predicted: tuple[Ints, Ints]


def compare_entries(leaderboard: Leaderboard, model: LeaderboardEntry, other: LeaderboardEntry) -> EntryComparison:
    first, second = align_evaluation(model.evaluation, other.evaluation), other.evaluation
    difference = compare_evaluations(first, second, leaderboard.metric, other.test_count, model.test_count)
    first_grades, second_grades = compute_modal_predictions(first), compute_modal_predictions(second)
    differs = first_grades != second_grades
    actual, first_grades, second_grades = first.actual[differs], first_grades[differs], second_grades[differs]
    disagreement_text = tr(
        "They differ on {count} of {size} answers: the first is right on {first}, the second on {second}.",
        count=numerals.format_count(len(actual)),
        size=numerals.format_count(len(first.keys)),
        first=numerals.format_count(np.sum(first_grades == actual)),
        second=numerals.format_count(np.sum(second_grades == actual)),
    )
    sentences = text.format_difference(difference, leaderboard.metric), disagreement_text
    return EntryComparison(
        names=(model.name, other.name),
        headline=text.format_pair_verdict(model.name, other.name, difference),
        detail=" ".join([*sentences, *_list_optimism_warnings(model, other)]),
        matrices=(_compute_mean_matrix(first), _compute_mean_matrix(second)),
        keys=first.keys[differs],
        actual=actual,
        predicted=(first_grades, second_grades),
    )


def compute_modal_predictions(evaluation: Evaluation) -> Ints:
    """Return each sample's most frequent prediction over the repeats; the earliest breaks ties."""
    predicted = evaluation.predicted
    agreement_counts = np.array([(predicted == repeat).sum(axis=0) for repeat in predicted])
    modal_grades: Ints = predicted[agreement_counts.argmax(axis=0), np.arange(predicted.shape[1])]
    return modal_grades


@dataclass(frozen=True, eq=False)
class ExpertComparison:
    """Accuracy of a model and of the experts, as a grid.

    There is one row per panel entry or expert. The first column covers all samples, followed by one column per true
    grade.
    """

    headline: str
    detail: str
    names: list[str]
    model_accuracy: Floats
    """NaN where the expert graded no such sample."""
    expert_accuracy: Floats
    vote_counts: Ints
    differences: list[list[PairedDifference]]
    keys: list[list[Ints]]
    """Keys of the samples that the expert graded correctly and the model's modal prediction did not."""


def compare_with_experts(
    leaderboard: Leaderboard, model: LeaderboardEntry, context: TaskContext = DEFAULT_CONTEXT
) -> ExpertComparison:
    """Compare `model` with the experts by true grade; `leaderboard` must have expert entries."""
    by_priority = sorted(
        leaderboard.expert_entries, key=lambda entry: (entry.kind == "expert", -len(entry.evaluation.keys))
    )
    expert_entries = [entry for entry in leaderboard.expert_entries if entry in by_priority[:_MAX_EXPERT_ROWS]]
    grades = model.evaluation.metadata.grades
    accuracy = np.full((2, len(expert_entries), len(grades) + 1), np.nan)
    vote_counts = np.zeros(accuracy.shape[1:], np.int64)
    differences: list[list[PairedDifference]] = [[] for _ in expert_entries]
    keys: list[list[Ints]] = [[] for _ in expert_entries]
    for row, expert in enumerate(expert_entries):
        context.report_progress(row / len(expert_entries))
        expert_evaluation, actual = expert.evaluation, expert.evaluation.actual
        model_evaluation = align_evaluation(model.evaluation, expert_evaluation)
        is_expert_correct = expert_evaluation.predicted[0] == actual
        is_model_only_error = is_expert_correct & (compute_modal_predictions(model_evaluation) != actual)
        for column, grade in enumerate([None, *range(len(grades))]):
            indices = np.arange(len(actual)) if grade is None else np.flatnonzero(actual == grade)
            model_subset = model_evaluation.select_samples(indices, actual[indices])
            expert_subset = expert_evaluation.select_samples(indices, actual[indices])
            test_count = expert.test_count if grade is None else expert.test_count * len(grades)
            difference = compare_evaluations(model_subset, expert_subset, "accuracy", test_count, model.test_count)
            differences[row].append(difference)
            keys[row].append(find_unique_values(expert_evaluation.keys[indices[is_model_only_error[indices]]]))
            vote_counts[row, column] = len(indices)
            if len(indices):
                accuracy[:, row, column] = [np.mean(s.predicted == s.actual) for s in (model_subset, expert_subset)]
    overall, *by_grade = differences[0]
    sentences = [text.format_difference(overall)]
    if worse_grades := [grades[grade_index] for grade_index, difference in enumerate(by_grade) if difference.sign < 0]:
        sentences.append(tr("It is worse on {grades}.", grades=text.format_names(worse_grades)))
    if better_grades := [grades[grade_index] for grade_index, difference in enumerate(by_grade) if difference.sign > 0]:
        sentences.append(tr("It is better on {grades}.", grades=text.format_names(better_grades)))
    if not worse_grades and not better_grades:
        sentences.append(tr("No single grade shows a clear difference."))
    if len(expert_entries) < len(leaderboard.expert_entries):
        sentences.append(tr("Only the experts with the most votes are shown."))
    headline = text.format_pair_verdict(model.name, expert_entries[0].name, overall)
    names = [expert.name for expert in expert_entries]
    detail = " ".join([*sentences, *_list_optimism_warnings(model)])
    return ExpertComparison(headline, detail, names, accuracy[0], accuracy[1], vote_counts, differences, keys)


def _compute_mean_matrix(evaluation: Evaluation) -> Floats:
    counts: Floats = np.true_divide(evaluation.matrix.counts, len(evaluation.predicted))
    return counts


def _list_optimism_warnings(*entries: LeaderboardEntry) -> list[str]:
    if any(entry.kind == "tuned" for entry in entries):
        return [tr("Tuned by hand on these same samples, so the figures are optimistic.")]
    return []
