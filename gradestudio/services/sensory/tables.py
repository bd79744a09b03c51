"""The displayed tables of a descriptive analysis."""

import re
import string
from collections.abc import Sequence
from typing import Literal

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.i18n import tr
from gradestudio.methods.sensory.analysis import AttributeAnalysis, ProfileAnalysis
from gradestudio.methods.sensory.anova import AnovaEffect
from gradestudio.methods.sensory.assessors import AssessorStatus
from gradestudio.services.formatting import TableField, format_two_decimals
from gradestudio.services.sensory import text
from gradestudio.services.sensory.analysis import PanelComparison
from gradestudio.services.sensory.text import format_f_ratio, format_p_value

type AssessorStatistic = Literal["status", "f", "mse", "correlation", "scaling"]

_MIN_ABBREVIATED_LETTERS = 4


def get_statistic_texts() -> dict[AssessorStatistic, tuple[str, str]]:
    """Return the title and the explanation of each expert-by-attribute map."""
    return {
        "status": (tr("Findings"), text.describe_finding_method()),
        "f": (tr("Discrimination (F)"), tr("Shaded where the expert separates the samples at 5%, and darker at 1%.")),
        "mse": (tr("Repeatability (MSE)"), tr("The variance of the replicates, shaded where it exceeds the panel's.")),
        "correlation": (tr("Agreement (correlation)"), tr("The correlation with the other experts' sample means.")),
        "scaling": (tr("Use of the scale (scaling)"), _describe_scaling()),
    }


def describe_assessor_cell(analysis: ProfileAnalysis, expert: int, attribute_index: int) -> str:
    values = (
        f"{field.title}: {(field.formatter or str)(field.values[expert]) or numerals.DASH}"
        for field in build_expert_fields(analysis, attribute_index)
    )
    return "\n".join([analysis.attributes[attribute_index].name, *values])


def format_letters(letters: str) -> str:
    """Return `letters`, with a long consecutive run abbreviated as "b–h"."""
    is_run = (
        len(letters) >= _MIN_ABBREVIATED_LETTERS and re.fullmatch("[a-z]+", letters) and letters in string.ascii_letters
    )
    return f"{letters[0]}–{letters[-1]}" if is_run else letters


def format_signed_score(value: float) -> str:
    return numerals.format_signed(value, 2)


def _format_mean(item: AttributeAnalysis, sample: int) -> str:
    return f"{format_two_decimals(item.anova.means[sample])} {format_letters(item.letters[sample])}".strip()


def build_means_by_attribute_fields(analysis: ProfileAnalysis) -> list[TableField]:
    """Return one row per attribute, and one column of means with letters per sample."""
    items = analysis.attributes
    return [
        TableField(tr("Attribute"), analysis.attribute_names),
        *(
            TableField(name, [_format_mean(item, index) for item in items])
            for index, name in enumerate(analysis.sample_names)
        ),
        TableField("p", [item.anova.sample.p for item in items], format_p_value),
    ]


def build_means_by_sample_fields(analysis: ProfileAnalysis, items: Sequence[AttributeAnalysis]) -> list[TableField]:
    """Return one row per sample, and one column of means with letters for each of `items`."""
    samples = range(len(analysis.sample_names))
    return [
        TableField(tr("Sample"), analysis.sample_names),
        *(TableField(item.name, [_format_mean(item, sample) for sample in samples]) for item in items),
    ]


def build_distinctive_fields(analysis: ProfileAnalysis, max_row_count: int) -> list[TableField]:
    rows = text.list_distinctive_attributes(analysis)[:max_row_count]
    help_text = tr("Significantly above at least half of the other samples; likewise for low.")
    return [
        TableField(tr("Sample"), [row[0] for row in rows]),
        TableField(tr("High in"), [text.join_names(row[1], 12) for row in rows], help_text=help_text),
        TableField(tr("Low in"), [text.join_names(row[2], 12) for row in rows]),
    ]


def build_anova_fields(item: AttributeAnalysis) -> list[TableField]:
    anova, model = item.anova, item.assessor_model
    effects = {
        tr("Sample"): anova.sample,
        tr("Expert"): anova.expert,
        tr("Interaction"): anova.interaction,
        "   " + tr("Scaling"): model.scaling,
        "   " + tr("Disagreement"): model.disagreement,
        tr("Error"): anova.error,
    }
    return [
        TableField(tr("Effect"), list(effects)),
        TableField(tr("df"), [effect.df for effect in effects.values()], numerals.format_count),
        TableField(tr("Mean square"), [effect.mean_square for effect in effects.values()], numerals.format_fixed),
        *_build_test_fields("F", list(effects.values())),
    ]


def build_anova_summary_fields(analysis: ProfileAnalysis) -> list[TableField]:
    anovas = [item.anova for item in analysis.attributes]
    return [
        TableField(tr("Attribute"), analysis.attribute_names),
        *_build_test_fields(tr("F sample"), [anova.sample for anova in anovas]),
        *_build_test_fields(tr("F expert"), [anova.expert for anova in anovas]),
        *_build_test_fields(tr("F interaction"), [anova.interaction for anova in anovas]),
        TableField("MSE", [anova.error.mean_square for anova in anovas], format_two_decimals),
    ]


def build_assessor_model_fields(analysis: ProfileAnalysis) -> list[TableField]:
    models = [item.assessor_model for item in analysis.attributes]
    return [
        TableField(tr("Attribute"), analysis.attribute_names),
        *_build_test_fields(tr("F sample"), [model.sample for model in models]),
        *_build_test_fields(tr("F scaling"), [model.scaling for model in models]),
        *_build_test_fields(tr("F disagreement"), [model.disagreement for model in models]),
    ]


def _build_test_fields(title: str, effects: Sequence[AnovaEffect]) -> list[TableField]:
    return [
        TableField(title, [effect.f for effect in effects], format_f_ratio),
        TableField("p", [effect.p for effect in effects], format_p_value),
    ]


def build_expert_fields(analysis: ProfileAnalysis, attribute_index: int) -> list[TableField]:
    performance, titles = analysis.attributes[attribute_index].performance, text.get_status_titles()
    statuses = analysis.statuses[:, attribute_index]
    return [
        TableField(tr("Expert"), analysis.expert_names),
        TableField(
            tr("Finding"), [titles[status] if status != AssessorStatus.NO_FINDING else "" for status in statuses]
        ),
        TableField("F", performance.f, format_f_ratio, tr("Discrimination: the samples against the replicates.")),
        TableField("p", performance.p, format_p_value),
        TableField("MSE", performance.mse, format_two_decimals, tr("Repeatability: the variance of the replicates.")),
        TableField(tr("Correlation"), performance.correlation, format_two_decimals, tr("With the other experts.")),
        TableField(tr("Level"), performance.level, format_signed_score, tr("The offset from the panel's mean.")),
        TableField(tr("Scaling"), performance.scaling, format_two_decimals, _describe_scaling()),
    ]


def build_expert_summary_fields(analysis: ProfileAnalysis) -> list[TableField]:
    """Return each expert's medians over the attributes, and the attributes with findings."""

    def compute_medians(statistic: str) -> list[float]:
        matrix = np.transpose([getattr(item.performance, statistic) for item in analysis.attributes])
        return [np.nan if np.isnan(row).all() else float(np.nanmedian(row)) for row in matrix]

    findings = [
        text.join_names(text.list_expert_attributes(analysis, expert, *text.FINDING_STATUSES))
        for expert in range(len(analysis.expert_names))
    ]
    return [
        TableField(tr("Expert"), analysis.expert_names),
        TableField(tr("Retrain on"), findings),
        TableField("F", compute_medians("f"), format_f_ratio),
        TableField("MSE", compute_medians("mse"), format_two_decimals),
        TableField(tr("Correlation"), compute_medians("correlation"), format_two_decimals),
        TableField(tr("Level"), compute_medians("level"), format_signed_score, tr("The offset from the panel's mean.")),
        TableField(tr("Scaling"), compute_medians("scaling"), format_two_decimals, _describe_scaling()),
    ]


def _describe_scaling() -> str:
    return tr("The slope on the panel's means. Above 1, the expert spreads the samples more than the panel.")


def build_comparison_fields(comparison: PanelComparison) -> list[TableField]:
    table, (first, second) = comparison.build_table(), comparison.panel_names
    difference_help = tr("The mean of panel {first} less that of panel {second}.", first=first, second=second)
    interaction_help = tr("Sample by panel: whether the panels disagree about the samples.")
    return [
        TableField(tr("Attribute"), table["attribute"]),
        TableField(tr("F, panel {name}", name=first), table["first_f"], format_f_ratio),
        TableField(tr("F, panel {name}", name=second), table["second_f"], format_f_ratio),
        TableField(tr("Correlation"), table["correlation"], format_two_decimals),
        TableField(tr("Difference"), table["difference"], format_signed_score, difference_help),
        TableField("p", table["difference_p"], format_p_value),
        TableField(tr("F interaction"), table["interaction_f"], format_f_ratio, interaction_help),
        TableField("p", table["interaction_p"], format_p_value),
    ]
