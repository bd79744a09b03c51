import numpy as np
import pytest

from gradestudio.core.errors import TableError
from gradestudio.methods.metrics import confusion_matrix
from gradestudio.services.metrics.scoring import LabelledMatrix, parse_matrix
from gradestudio.services.metrics.summary import summarize_matrix


def summarize_counts(counts, ordered=True, **kwargs):
    grades = ("I", "II", "III", "IV")[: len(counts)]
    return summarize_matrix(LabelledMatrix(grades, ordered, np.array(counts), **kwargs))


@pytest.mark.parametrize(
    ("counts", "ordered", "expected_headline"),
    [
        ([[94, 9], [6, 90]], True, "“I” is 94% pure (n = 100); most errors come from “II”."),
        ([[94, 9], [6, 90]], False, "“II” is 91% pure (n = 99); most errors come from “I”."),
        ([[999, 0], [1, 90]], True, "“I” is >99% pure (n = 1,000); most errors come from “II”."),
        ([[50, 9], [0, 50]], True, "“I” is 100% pure (n = 50)."),
        ([[5, 0], [0, 0]], True, "Every sample is predicted correctly."),
        ([[8, 0, 0], [1, 9, 0], [1, 0, 9]], True, "“I” is 80% pure (n = 10); its errors come from several grades."),
        (
            [[1, 0, 0], [1, 30, 0], [0, 10, 30]],
            True,
            "“II” is 75% pure (n = 40); most errors come from “III”. Only 2 samples are predicted as “I”.",
        ),
        (
            [[0, 10], [0, 30]],
            True,
            "“II” is 75% pure (n = 40); most errors come from “I”. No sample is predicted as “I”. "
            "Accuracy is no better than always predicting “II”.",
        ),
    ],
)
def test_headline_describes_matrix(counts, ordered, expected_headline):
    assert summarize_counts(counts, ordered).headline == expected_headline


def test_summary_reports_low_recall_despite_high_accuracy():
    summary = summarize_counts([[87_500, 708], [21_767, 347]])
    assert summary.metrics.accuracy.value == pytest.approx(0.796, abs=5e-4)
    assert summary.lowest_recall.value == pytest.approx(0.0157, abs=5e-5)
    assert (summary.majority_grade, summary.lowest_recall_grade) == (0, 1)
    assert summary.baseline.value == 88_208 / 110_322
    assert summary.misclassifications == ((1, 0, 21_767), (0, 1, 708))


def test_summary_ignores_empty_grade_and_uses_effective_n():
    summary = summarize_counts([[20, 20, 0], [10, 30, 0], [0, 0, 0]], effective_n=40)
    assert summary.lowest_recall_grade == 0
    assert summary.baseline.n == summary.metrics.accuracy.n == 40


@pytest.mark.parametrize("seed", range(5))
def test_reordering_permutes_counts_and_rows_consistently(seed):
    rng = np.random.default_rng(seed)
    actual, predicted = rng.integers(-1, 4, (2, 200))
    matrix = LabelledMatrix(tuple("abcd"), False, confusion_matrix(actual, predicted, 4), actual, predicted)
    order = rng.permutation(4)
    reordered = matrix.reorder_grades([matrix.grades[i] for i in order])
    assert reordered.ordered and not reordered.reorder_grades(()).ordered
    assert (reordered.counts == confusion_matrix(reordered.actual, reordered.predicted, 4)).all()
    assert (reordered.get_cell_rows(0, 1) == matrix.get_cell_rows(order[0], order[1])).all()


def test_headline_names_count_and_effective_n():
    headline = summarize_counts([[68, 30], [56, 94]], effective_n=210).headline
    assert headline.startswith("“I” is 55% pure (n = 124, effective n = 105)")


def test_chance_level_matches_permuted_predictions():
    rng = np.random.default_rng(0)
    actual, predicted = rng.choice(4, 200_000, p=[0.1, 0.4, 0.3, 0.2]), rng.choice(4, 200_000, p=[0.3, 0.1, 0.5, 0.1])
    permuted = summarize_counts(confusion_matrix(actual, predicted, 4)).metrics.pairwise
    chance = summarize_counts(confusion_matrix(np.sort(actual), np.sort(predicted), 4)).pairwise_chance
    assert chance.micro == pytest.approx([estimate.value for estimate in permuted.micro], abs=0.01)
    assert chance.macro == pytest.approx([estimate.value for estimate in permuted.macro], abs=0.01)


def test_oversized_pasted_text_is_reported_by_its_length():
    with pytest.raises(TableError, match=r"2,000,007 characters.*2,000,000"):
        parse_matrix("1 2\n3 4" + " " * 2_000_000)
