"""Report blocks for a confusion matrix and its metrics."""

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_count, format_fixed, format_proportion
from gradestudio.methods.binary_metrics import BinaryComparisons
from gradestudio.services.formatting import (
    TableField,
    build_interval_field,
    build_sample_size_field,
    build_value_field,
    format_four_decimals,
)
from gradestudio.services.metrics import text
from gradestudio.services.metrics.summary import MatrixSummary, sort_worst_first
from gradestudio.services.models.validation_text import describe_regression_metrics
from gradestudio.services.reports.model import (
    HeadingBlock,
    MatrixChart,
    ReportBlock,
    TextBlock,
    TilesBlock,
    build_estimate_tile,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.training.evaluation import Evaluation

_MAX_COMPARISONS = 300


def build_matrix_blocks(evaluation: Evaluation, summary: MatrixSummary) -> list[ReportBlock]:
    matrix = summary.matrix
    metrics = text.build_overall_metrics(summary)
    headline_metrics = [metrics[name] for name in ("accuracy", "baseline", "lowest_recall")]
    headline_metrics.append(metrics["contamination" if matrix.ordered else "balanced_accuracy"])
    tiles = [
        build_estimate_tile(metric.title, metric.estimate, format_proportion, summary.is_size_effective)
        for metric in headline_metrics
    ]
    regression = None if evaluation.scores is None else evaluation.regression_metrics
    repeats_note = evaluation.describe_repeats()
    estimates = [metric.estimate for metric in metrics.values()]
    metric_fields = [
        TableField(tr("Metric"), [metric.title for metric in metrics.values()]),
        build_value_field(tr("Value"), estimates, format_fixed),
        build_interval_field(estimates, format_fixed),
        build_sample_size_field(estimates, summary.is_size_effective),
        TableField(tr("Meaning"), [metric.estimate.reason or metric.formula for metric in metrics.values()]),
    ]
    return [
        TilesBlock(tiles),
        *([TextBlock(describe_regression_metrics(regression))] if regression else []),
        MatrixChart(tr("Confusion matrix"), matrix.counts, matrix.grades, matrix.ordered),
        *build_note_blocks(repeats_note),
        HeadingBlock(tr("Metrics")),
        *build_grade_table(summary),
        *build_table_blocks(metric_fields),
    ]


def build_grade_table(summary: MatrixSummary) -> list[ReportBlock]:
    matrix = summary.matrix
    purities = [one_vs_rest.figures.precision for one_vs_rest in summary.metrics.rest]
    recalls = [one_vs_rest.figures.recall for one_vs_rest in summary.metrics.rest]
    fields = [
        TableField(tr("Grade"), matrix.grades),
        TableField(tr("True"), matrix.counts.sum(axis=1), format_count),
        TableField(tr("Predicted"), matrix.counts.sum(axis=0), format_count),
        build_value_field(
            tr("Purity"), purities, format_proportion, tr("Of those predicted as the grade, the share that has it.")
        ),
        build_interval_field(purities, format_proportion),
        build_value_field(
            tr("Recall"),
            recalls,
            format_proportion,
            tr("The share of this grade's samples that are predicted correctly."),
        ),
        build_interval_field(recalls, format_proportion),
    ]
    return build_table_blocks(fields)


def build_pairwise_blocks(summary: MatrixSummary) -> list[ReportBlock]:
    """Return the tables of each grade i against each later grade j, and of each grade against the rest."""
    description = tr("Each grade against each later one, on the four cells that they share.")
    legend = [f"{label.title} = {label.formula}" for label in text.get_metric_labels(summary.beta)[1:4]]
    return [
        HeadingBlock(tr("Pairwise metrics")),
        TextBlock(f"{description} {text.get_pairwise_caveat()}"),
        *_build_comparison_table(summary, summary.metrics.pairwise),
        *build_note_blocks(
            tr("In a pair i / j, grade i is the positive class. A dash marks an undefined value."),
            tr("Precision = TP / (TP + FP); Type I error = FP / (FP + TN); Type II error = FN / (TP + FN)."),
            "; ".join(legend) + ".",
            tr("By chance: {description}", description=text.get_chance_description()),
        ),
        HeadingBlock(tr("Against the rest")),
        *_build_comparison_table(summary, summary.metrics.rest),
    ]


def _build_comparison_table(summary: MatrixSummary, comparisons: BinaryComparisons) -> list[ReportBlock]:
    """Return `comparisons` in scale order, followed by their averages. A long table keeps the worst ones."""
    is_pairwise, chance = comparisons.bad is not None, summary.pairwise_chance
    order = np.sort(sort_worst_first(comparisons)[:_MAX_COMPARISONS])
    micro, macro = ([estimate.value for estimate in row] for row in (comparisons.micro, comparisons.macro))
    averages = np.array([micro, chance.micro, macro, chance.macro] if is_pairwise else [micro, macro])
    names = text.format_comparison_names(summary.matrix.grades, comparisons, order)
    average_titles = [label.title for label in text.get_average_labels(is_pairwise)]
    fields = [TableField(tr("Pair i / j") if is_pairwise else tr("Comparison"), [*names, *average_titles])]
    for label, values, average in zip(text.get_metric_labels(summary.beta), comparisons.value, averages.T, strict=True):
        fields.append(TableField(label.title, np.append(values[order], average), format_four_decimals))
    for label, counts in zip(text.get_count_labels(), comparisons.counts, strict=True):
        totals = [*counts[order].tolist(), counts.sum(), *[None] * (len(averages) - 1)]
        fields.append(TableField(label.title, totals, format_count))
    note = ""
    if len(order) < len(comparisons):
        sizes = {"shown": format_count(len(order)), "total": format_count(len(comparisons))}
        note = tr("Of {total} comparisons, the {shown} with the lowest F are shown.", **sizes)
    bold_rows = range(len(order), len(order) + len(averages), len(averages) // 2)
    return [*build_table_blocks(fields, bold_rows), *build_note_blocks(note)]
