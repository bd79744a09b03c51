"""Display text and table columns for a panel's agreement statistics."""

from collections.abc import Iterable

from gradestudio.core import numerals
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.agreement.result import Coefficient
from gradestudio.services.experts.agreement import ICC_NAMES, MIN_SHARED_SAMPLES, AgreementStatistic, PanelAgreement
from gradestudio.services.formatting import (
    TableField,
    build_interval_field,
    build_sample_size_field,
    build_value_field,
    format_estimate,
    format_integer_percent,
    format_two_decimals,
)

_VERDICT_THRESHOLDS = {"krippendorff_alpha": (0.8, 0.667), **dict.fromkeys(ICC_NAMES, (0.75, 0.5))}
"""The lowest good and the lowest marginal value: Krippendorff's for alpha, and Koo and Li's for the ICC."""
_KAPPA_THRESHOLDS = 0.75, 0.4
"""AIAG's thresholds for kappa, which also serve for Gwet's coefficient."""


def format_title(statistic: AgreementStatistic) -> str:
    return {
        "percent_agreement": tr("Raw agreement"),
        "cohen_kappa": tr("Cohen's kappa"),
        "fleiss_kappa": tr("Fleiss's kappa"),
        "gwet_ac": tr("Gwet's AC1") if statistic.weights == "none" else tr("Gwet's AC2"),
        "krippendorff_alpha": tr("Krippendorff's alpha"),
        "kendall_w": tr("Kendall's W"),
        **ICC_NAMES,
    }[statistic.name]


def format_weights(statistic: AgreementStatistic) -> str:
    names = {"linear": tr("linear"), "quadratic": tr("quadratic"), "ordinal": tr("ordinal")}
    return names.get(statistic.weights, "")


def format_full_title(statistic: AgreementStatistic) -> str:
    return ", ".join(filter(None, (format_title(statistic), format_weights(statistic))))


def describe_statistic(statistic: AgreementStatistic) -> str:
    if statistic.name in ICC_NAMES:
        return tr(
            "The share of the variance that is due to the samples. First index: 1 if each sample "
            "has experts of its own, 2 if strictness counts as disagreement, 3 if it does not. "
            "Second index: 1 for one vote, k for the panel's mean."
        )
    formula = tr("1 − disagreement / disagreement by chance.") + " "
    return {
        "percent_agreement": tr("The share of a sample's pairs of votes that agree."),
        "cohen_kappa": formula + tr("Chance draws from each expert's own votes."),
        "fleiss_kappa": formula + tr("Chance draws from the whole panel's votes."),
        "gwet_ac": formula + tr("It stays high when one grade dominates."),
        "krippendorff_alpha": formula + tr("It suits panels with gaps."),
        "kendall_w": tr("How alike the experts rank the samples, from 0 to 1."),
    }[statistic.name]


def format_verdict(agreement: PanelAgreement, statistic: AgreementStatistic) -> str:
    """Return "Good", "Marginal" or "Poor", or "" if no convention applies to `statistic`."""
    is_distorted = agreement.dominant_grade and statistic.name != "gwet_ac"
    if statistic.result.reason or is_distorted or statistic.name in ("percent_agreement", "kendall_w"):
        return ""
    good, marginal = _VERDICT_THRESHOLDS.get(statistic.name, _KAPPA_THRESHOLDS)
    value = round(statistic.result.value, 9)
    return tr("Good") if value >= good else tr("Marginal") if value >= marginal else tr("Poor")


def format_summary(agreement: PanelAgreement) -> str:
    primary, raw = agreement.statistics[:2]
    value = tr("undefined") if primary.result.reason else format_estimate(primary.result.estimate, format_two_decimals)
    summary = trn(
        "{statistic}: {value} on {n} sample. Two experts vote alike {share} of the time.",
        "{statistic}: {value} on {n} samples. Two experts vote alike {share} of the time.",
        raw.result.n,
        statistic=format_full_title(primary),
        value=value,
        share=format_integer_percent(raw.result.value),
    )
    return f"{describe_dominance(agreement.dominant_grade)} {summary}".strip()


def describe_dominance(dominant_grade: tuple[str, float] | None) -> str:
    if dominant_grade is None:
        return ""
    name, share = dominant_grade
    return tr(
        "One grade dominates: “{grade}” has {share} of the votes, so kappa says little.",
        grade=name,
        share=numerals.format_proportion(share),
    )


def format_notes(agreement: PanelAgreement) -> str:
    reason = agreement.statistics[0].result.reason
    notes = [reason or tr("1 is full agreement, and 0 is what chance gives.")]
    if agreement.dominant_grade:
        notes.append(tr("Whether the experts tell the rare grades apart shows only with more samples of them."))
    if agreement.replicates.has_repeats:
        notes.append(
            tr(
                "All trials count. Fleiss's kappa and Kendall's W take each as a rating; "
                "the others pair different experts trial by trial."
            )
        )
    if agreement.n_voters > len(agreement.heatmap_experts):
        notes.append(
            tr("The heat map shows the {count} experts with the most votes.", count=len(agreement.heatmap_experts))
        )
    return " ".join(notes)


def format_pair_kappa_title(agreement: PanelAgreement) -> str:
    is_weighted = agreement.table.ordered and len(agreement.table.points) > 2
    return tr("Cohen's kappa, quadratic weights") if is_weighted else tr("Cohen's kappa, unweighted")


def format_heatmap_note(agreement: PanelAgreement) -> str:
    has_few_shared = (agreement.pairs.shared_counts > 0) & (agreement.pairs.shared_counts < MIN_SHARED_SAMPLES)
    return tr("Pairs that share few samples are paler.") if has_few_shared.any() else ""


def build_statistic_fields(agreement: PanelAgreement, include_all: bool = False) -> list[TableField]:
    """Return the table of all statistics, or else of the primary one, raw agreement and, for grades, plain kappa."""
    statistics = agreement.statistics
    if not include_all:
        kappas = [statistic for statistic in statistics if statistic.name.endswith("_kappa")]
        plain_kappa = next(statistic for statistic in kappas if statistic.weights == "none")
        is_listed = plain_kappa is statistics[0] or agreement.table.declared is not None
        statistics = statistics[:2] + ([] if is_listed else [plain_kappa])
    titles = list(map(format_title, statistics))
    fields = [TableField(tr("Statistic"), titles, get_tooltip=lambda row: describe_statistic(statistics[row]))]
    if any(map(format_weights, statistics)):
        help_text = tr("With weights, a near miss counts as partial agreement.")
        fields.append(TableField(tr("Weights"), list(map(format_weights, statistics)), help_text=help_text))
    help_text = tr("Good from 0.75 and poor below 0.40; for alpha, 0.80 and 0.667; for an ICC, 0.75 and 0.50.")
    return [
        *fields,
        *_build_coefficient_fields(tr("Value"), [statistic.result for statistic in statistics]),
        TableField(tr("Verdict"), [format_verdict(agreement, statistic) for statistic in statistics], str, help_text),
    ]


def build_grade_fields(agreement: PanelAgreement) -> list[TableField]:
    help_text = tr("How well this grade is told from all the others.")
    coefficient_fields = _build_coefficient_fields(tr("Fleiss's kappa"), agreement.by_grade.values(), help_text)
    return [TableField(tr("Grade"), list(agreement.by_grade)), *coefficient_fields]


def _build_coefficient_fields(title: str, results: Iterable[Coefficient], help_text: str = "") -> list[TableField]:
    estimates = [result.estimate for result in results]
    return [
        build_value_field(title, estimates, numerals.format_fixed, help_text),
        build_interval_field(estimates, numerals.format_fixed),
        build_sample_size_field(estimates),
    ]
