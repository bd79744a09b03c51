"""Summary of a confusion matrix: a headline, key metrics and the largest misclassifications."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.binary_metrics import BinaryComparisonPoints, BinaryComparisons, BinaryMetrics
from gradestudio.methods.intervals import Estimate, compute_ratio, estimate_proportion, round_sample_size
from gradestudio.methods.metrics import MatrixMetrics
from gradestudio.services.metrics.scoring import LabelledMatrix

_MAX_MISCLASSIFICATIONS = 14
_MIN_BIN_SIZE = 10


class Misclassification(NamedTuple):
    """An off-diagonal cell: `sample_count` samples of grade `actual` graded as `predicted`."""

    actual: int
    predicted: int
    sample_count: int


@dataclass(frozen=True, eq=False)
class MatrixSummary:
    matrix: LabelledMatrix
    beta: float
    metrics: MatrixMetrics
    headline: str
    majority_grade: int
    baseline: Estimate
    """Accuracy of always predicting `majority_grade`."""
    lowest_recall_grade: int
    """The grade with the lowest recall; the worst grade breaks ties."""
    misclassifications: tuple[Misclassification, ...]
    """The largest off-diagonal cells, in descending order."""
    error_cell_count: int
    pairwise_chance: BinaryComparisonPoints
    """Pairwise metrics of a classifier that gives each grade equally often as this one, but at random."""

    @property
    def is_size_effective(self) -> bool:
        """Whether the estimates' `n` counts independent samples and so differs from the matrix's counts."""
        return bool(self.metrics.accuracy.n != self.matrix.counts.sum())

    @property
    def lowest_recall(self) -> Estimate:
        return self.metrics.rest[self.lowest_recall_grade].figures.recall


def summarize_matrix(matrix: LabelledMatrix, beta: float = 1.0) -> MatrixSummary:
    """Return the summary of `matrix`, which must count at least one sample."""
    counts, total = matrix.counts, int(matrix.counts.sum())
    grade_counts = counts.sum(axis=1)
    majority_grade = int(grade_counts.argmax())
    count_weight = min((matrix.effective_n or total) / total, 1.0)
    recalls = compute_ratio(counts.diagonal(), grade_counts)
    error_counts = (counts - np.diag(counts.diagonal())).ravel()
    largest_cells = np.argsort(-error_counts, kind="stable")[:_MAX_MISCLASSIFICATIONS].tolist()
    errors = [Misclassification(i // len(counts), i % len(counts), int(error_counts[i])) for i in largest_cells]
    sentences = _describe_purity(matrix, count_weight)
    if counts.trace() <= grade_counts[majority_grade] < total:
        grade = matrix.grades[majority_grade]
        sentences.append(tr("Accuracy is no better than always predicting “{grade}”.", grade=grade))
    return MatrixSummary(
        matrix=matrix,
        beta=beta,
        metrics=matrix.compute_metrics(beta),
        headline=" ".join(sentences),
        majority_grade=majority_grade,
        baseline=estimate_proportion(grade_counts[majority_grade], total, "", count_weight),
        lowest_recall_grade=int(np.flatnonzero(recalls == np.nanmin(recalls))[-1]),
        misclassifications=tuple(error for error in errors if error.sample_count),
        error_cell_count=int(np.count_nonzero(error_counts)),
        pairwise_chance=matrix.compute_chance_metrics(beta).pairwise,
    )


def sort_worst_first(comparisons: BinaryComparisons) -> Ints:
    """Return the indices of `comparisons` by ascending F, then by descending error count; undefined F is last."""
    _, fp, _, fn = comparisons.counts
    return np.lexsort((-(fp + fn), BinaryMetrics(*comparisons.value).f))


def _describe_purity(matrix: LabelledMatrix, count_weight: float) -> list[str]:
    """Return sentences on the purity of one bin.

    On an ordered scale this is the best grade that was predicted often enough; otherwise it is the grade with the most
    false positives.
    """
    counts, grades = matrix.counts, matrix.grades
    predicted_counts = counts.sum(axis=0)
    if counts.trace() == predicted_counts.sum():
        return [tr("Every sample is predicted correctly.")]
    is_large_enough = predicted_counts >= (_MIN_BIN_SIZE if predicted_counts.max() >= _MIN_BIN_SIZE else 1)
    grade = int(np.argmax(is_large_enough if matrix.ordered else predicted_counts - counts.diagonal()))
    sentences = []
    if matrix.ordered and grade and predicted_counts[0]:
        count, best_grade = predicted_counts[0], grades[0]
        sentences.append(
            trn(
                "Only {n} sample is predicted as “{grade}”.",
                "Only {n} samples are predicted as “{grade}”.",
                count,
                grade=best_grade,
            )
        )
    elif matrix.ordered and grade and counts[0].any():
        sentences.append(tr("No sample is predicted as “{grade}”.", grade=grades[0]))
    correct_count, bin_size = int(counts[grade, grade]), int(predicted_counts[grade])
    error_counts = np.where(np.arange(len(grades)) == grade, 0, counts[:, grade])
    name, source_name = grades[grade], grades[error_counts.argmax()]
    purity = numerals.format_proportion(correct_count / bin_size, 0)
    size = numerals.format_count(bin_size)
    if (effective_size := int(round_sample_size(bin_size * count_weight))) != bin_size:
        size = tr("{count}, effective n = {size}", count=size, size=numerals.format_count(effective_size))
    if correct_count == bin_size:
        sentence = tr("“{grade}” is 100% pure (n = {size}).", grade=name, size=size)
    elif 2 * error_counts.max() > error_counts.sum():
        fields = {"grade": name, "purity": purity, "size": size, "source": source_name}
        sentence = tr("“{grade}” is {purity} pure (n = {size}); most errors come from “{source}”.", **fields)
    else:
        fields = {"grade": name, "purity": purity, "size": size}
        sentence = tr("“{grade}” is {purity} pure (n = {size}); its errors come from several grades.", **fields)
    return [sentence, *sentences]
