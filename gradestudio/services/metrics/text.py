"""User-facing names and formulas of the confusion matrix metrics."""

from collections.abc import Sequence
from typing import NamedTuple

from gradestudio.core import numerals
from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr
from gradestudio.methods.binary_metrics import BinaryComparisons, BinaryMetrics
from gradestudio.methods.intervals import Estimate
from gradestudio.services.metrics.summary import MatrixSummary

_COMMON_KEY_METRICS = ("accuracy", "baseline", "lowest_recall")
ORDERED_KEY_METRICS = (*_COMMON_KEY_METRICS, "quadratic_kappa", "contamination", "downgrading")
UNORDERED_KEY_METRICS = (*_COMMON_KEY_METRICS, "kappa", "balanced_accuracy")


class MetricLabel(NamedTuple):
    title: str
    formula: str


class OverallMetric(NamedTuple):
    """A metric of the entire matrix, with its title and formula."""

    title: str
    formula: str
    estimate: Estimate


def get_metric_labels(beta: float) -> BinaryMetrics[MetricLabel]:
    return BinaryMetrics(
        precision=MetricLabel(tr("Precision"), tr("Precision, or purity: TP / (TP + FP)")),
        recall=MetricLabel(tr("Recall"), "TP / (TP + FN)"),
        f=MetricLabel(f"F{numerals.format_measurement(beta)}", "(1 + β²) TP / ((1 + β²) TP + β² FN + FP)"),
        g=MetricLabel("G", tr("√(precision × recall)")),
        first_kind_error=MetricLabel(tr("Type I error"), tr("Type I error, or false-positive rate: FP / (FP + TN)")),
        second_kind_error=MetricLabel(tr("Type II error"), tr("Type II error, or false-negative rate: FN / (TP + FN)")),
    )


def get_pairwise_caveat() -> str:
    return tr("Pairwise averages depend on the order of the grades and are not accuracies.")


def get_chance_description() -> str:
    return tr("The same metric if the predictions were shuffled among the samples.")


def get_average_labels(pairwise: bool) -> list[MetricLabel]:
    micro = tr("The formula applied to the summed counts of all comparisons.")
    macro = tr("The mean of the comparisons' values, leaving out the undefined.")
    if pairwise:
        return [
            MetricLabel(tr("Pairwise micro"), f"{micro}\n{get_pairwise_caveat()}"),
            MetricLabel(tr("Micro by chance"), get_chance_description()),
            MetricLabel(tr("Pairwise macro"), f"{macro}\n{get_pairwise_caveat()}"),
            MetricLabel(tr("Macro by chance"), get_chance_description()),
        ]
    return [MetricLabel(tr("Micro average"), micro), MetricLabel(tr("Macro average"), macro)]


def format_comparison_names(grades: Sequence[str], comparisons: BinaryComparisons, order: Ints) -> list[str]:
    positive_grades = comparisons.good[order].tolist()
    if comparisons.bad is None:
        return [tr("{grade} / rest", grade=grades[first]) for first in positive_grades]
    pairs = zip(positive_grades, comparisons.bad[order].tolist(), strict=True)
    return [f"{grades[first]} / {grades[second]}" for first, second in pairs]


def get_count_labels() -> list[MetricLabel]:
    return [
        MetricLabel("TP", tr("True positives: the first grade, predicted as such.")),
        MetricLabel("FP", tr("False positives: the other side, predicted as the first grade.")),
        MetricLabel("TN", tr("True negatives: the other side, predicted as such.")),
        MetricLabel("FN", tr("False negatives: the first grade, predicted as the other side.")),
    ]


def build_overall_metrics(summary: MatrixSummary) -> dict[str, OverallMetric]:
    metrics, grades = summary.metrics, summary.matrix.grades
    return {
        "accuracy": OverallMetric(
            tr("Accuracy"), tr("The share of samples that are predicted correctly."), metrics.accuracy
        ),
        "baseline": OverallMetric(
            tr("Baseline: always “{grade}”", grade=grades[summary.majority_grade]),
            tr("The accuracy of always predicting the majority grade."),
            summary.baseline,
        ),
        "lowest_recall": OverallMetric(
            tr("Lowest recall: “{grade}”", grade=grades[summary.lowest_recall_grade]),
            tr("The share of this grade's samples that are predicted correctly."),
            summary.lowest_recall,
        ),
        "balanced_accuracy": OverallMetric(
            tr("Balanced accuracy"), tr("The mean recall of the grades that occur."), metrics.balanced_accuracy
        ),
        "kappa": OverallMetric(
            tr("Kappa"), tr("1 − observed disagreement / the disagreement expected by chance"), metrics.kappa
        ),
        "linear_kappa": OverallMetric(
            tr("Linear kappa"), tr("Kappa with each miss weighted by its steps on the scale."), metrics.linear_kappa
        ),
        "quadratic_kappa": OverallMetric(
            tr("Quadratic kappa"),
            tr("Kappa with each miss weighted by the square of its steps on the scale."),
            metrics.quadratic_kappa,
        ),
        "contamination": OverallMetric(
            tr("Contamination"),
            tr("The share of all samples whose predicted grade is too good."),
            metrics.contamination,
        ),
        "downgrading": OverallMetric(
            tr("Downgrading"), tr("The share of all samples whose predicted grade is too poor."), metrics.downgrading
        ),
    }
