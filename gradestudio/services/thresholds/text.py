"""The texts and tables of ε-voting that the Thresholds tab and the report share."""

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.services.formatting import TableField
from gradestudio.services.thresholds.stages import StagesSummary


def format_epsilon(value: float) -> str:
    return numerals.format_measurement(numerals.round_significant(value)) or numerals.DASH


def format_stages_headline(summary: StagesSummary) -> str:
    sample_count, feature_count = sum(summary.initial_counts), len(summary.feature_names)
    return tr(
        "The two stages keep {kept} of {features} features and {left} of {size} samples.",
        kept=numerals.format_count(feature_count - summary.dropped_count),
        features=numerals.format_count(feature_count),
        left=numerals.format_count(sample_count - len(summary.suspect_ids)),
        size=numerals.format_count(sample_count),
    )


def format_stages_detail(summary: StagesSummary) -> str:
    detail = tr(
        "They use the published rule, and remove samples until it recognises the rest. "
        "That is no accuracy: cross-validate to get one."
    )
    if unresolved_count := sum(summary.unresolved_counts):
        detail += " " + trn(
            "{n} sample stays unresolved, because its grade is too small to lose it.",
            "{n} samples stay unresolved, because their grades are too small to lose them.",
            unresolved_count,
        )
    return detail


def compute_elimination_curve(summary: StagesSummary) -> tuple[Ints, Floats]:
    """Return the number of features left and the leave-one-out accuracy in percent, at each step of stage 1."""
    sizes = np.arange(len(summary.feature_names), 0, -1)
    return sizes, 100 * (np.array(summary.step_recognised_counts) / sum(summary.initial_counts))


def build_elimination_fields(summary: StagesSummary) -> list[TableField]:
    kept_count = len(summary.feature_names) - summary.dropped_count
    help_text = tr(
        "With this feature and those below it: the samples whose own grade has the largest "
        "mean vote when they are left out."
    )
    return [
        TableField(tr("Feature"), summary.feature_names),
        TableField(tr("Outcome"), [tr("Dropped")] * summary.dropped_count + [tr("Kept")] * kept_count),
        TableField(tr("Features left"), compute_elimination_curve(summary)[0], numerals.format_count),
        TableField(tr("Recognised"), summary.step_recognised_counts, numerals.format_count, help_text),
    ]


def build_cleaning_fields(summary: StagesSummary) -> list[TableField]:
    recognised_help = tr("With the kept features, before any sample is removed")
    unresolved_help = tr("Not recognised, but kept: no grade is cut below two samples")
    return [
        TableField(tr("Grade"), summary.grades),
        TableField(tr("Before"), summary.initial_counts, numerals.format_count),
        TableField(tr("Recognised"), summary.recognised_counts, numerals.format_count, recognised_help),
        TableField(tr("Removed"), summary.removed_counts, numerals.format_count),
        TableField(tr("Left"), np.subtract(summary.initial_counts, summary.removed_counts), numerals.format_count),
        TableField(tr("Unresolved"), summary.unresolved_counts, numerals.format_count, unresolved_help),
    ]


def build_suspect_fields(summary: StagesSummary) -> list[TableField]:
    margin_help = tr(
        "Its own grade's mean vote less the best other, before any removal. Above 0, it "
        "became unrecognised only when others had gone."
    )
    return [
        TableField(tr("Sample"), summary.suspect_ids),
        TableField(tr("Grade"), [summary.grades[index] for index in summary.suspect_grades]),
        TableField(tr("Predicted"), [summary.grades[index] for index in summary.rival_grades]),
        TableField(tr("Margin"), np.array(summary.margins, float), numerals.format_fixed, margin_help),
    ]
