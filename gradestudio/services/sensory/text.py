"""The sentences of a descriptive analysis, shared by the window, the report and the command."""

import math
from collections.abc import Sequence
from itertools import compress

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.arrays import Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.sensory.analysis import AttributeAnalysis, ProfileAnalysis
from gradestudio.methods.sensory.anova import SIGNIFICANCE_LEVEL
from gradestudio.methods.sensory.assessors import AssessorStatus
from gradestudio.methods.sensory.tukey import MAX_LETTERED_SAMPLES, compare_sample_pairs
from gradestudio.services.formatting import format_two_decimals
from gradestudio.services.sensory.analysis import PanelComparison

FINDING_STATUSES = AssessorStatus.POOR_AGREEMENT, AssessorStatus.POOR_DISCRIMINATION, AssessorStatus.POOR_REPEATABILITY
_MAX_LISTED_NAMES = 3
_MIN_CROSSED_CELLS = 3


def get_status_titles() -> dict[int, str]:
    return {
        AssessorStatus.NO_SCORES: tr("No scores"),
        AssessorStatus.NO_FINDING: tr("No finding"),
        AssessorStatus.DISCRIMINATES: tr("Discriminates"),
        AssessorStatus.POOR_DISCRIMINATION: tr("Poor discrimination"),
        AssessorStatus.POOR_AGREEMENT: tr("Poor agreement"),
        AssessorStatus.POOR_REPEATABILITY: tr("Poor repeatability"),
    }


def format_p_value(p: float) -> str:
    return "<" + numerals.format_fixed(0.001) if p < 0.001 else numerals.format_fixed(p)


def format_f_ratio(f: float) -> str:
    return "∞" if math.isinf(f) else numerals.format_fixed(f, 1 if f >= 10 else 2)


def join_names(names: Sequence[str], max_count: int = _MAX_LISTED_NAMES) -> str:
    if len(names) <= max_count + 1:
        return ", ".join(names)
    return tr("{names} and {count} more", names=", ".join(names[:max_count]), count=len(names) - max_count)


def rank_experts_by_findings(analysis: ProfileAnalysis) -> list[int]:
    """Return the indices of the experts who have findings, by descending count and then by evidence."""
    counts = np.isin(analysis.statuses, FINDING_STATUSES).sum(axis=1)
    p_values = np.nan_to_num([item.performance.finding_p_values for item in analysis.attributes], nan=1)
    return [index for index in np.lexsort((p_values.min(axis=(0, 1)), -counts)).tolist() if counts[index]]


def list_expert_attributes(analysis: ProfileAnalysis, expert: int, *statuses: int) -> list[str]:
    """Return the names of the attributes on which `expert` has one of the finding `statuses`, strongest first."""
    items = compress(analysis.attributes, np.isin(analysis.statuses[expert], statuses))
    ranked_items = sorted(items, key=lambda item: np.nanmin(item.performance.finding_p_values[:, expert]))
    return [item.name for item in ranked_items]


def describe_retraining(analysis: ProfileAnalysis) -> str:
    if not (experts := rank_experts_by_findings(analysis)):
        if all((np.isnan(item.performance.finding_p_values)).all() for item in analysis.attributes):
            return tr("Experts cannot be judged here: that takes three of them, and replicates or samples that differ.")
        return tr("Nobody needs retraining: no expert is significantly worse than the rest of the panel.")
    items = []
    for expert in experts[:_MAX_LISTED_NAMES]:
        name, names = analysis.expert_names[expert], list_expert_attributes(analysis, expert, *FINDING_STATUSES)
        name = tr("expert {number}", number=name) if name.isdigit() else name
        statuses = analysis.statuses[expert].tolist()
        reason = get_status_titles()[max(FINDING_STATUSES, key=statuses.count)].lower()
        items.append(
            tr("{expert} on {attributes} ({reason})", expert=name, attributes=join_names(names), reason=reason)
        )
    sentence = tr("Retrain {items}.", items="; ".join(items))
    if other_count := len(experts) - len(items):
        sentence += " " + trn("{n} more expert has findings.", "{n} more experts have findings.", other_count)
    return sentence


def rank_differing_attributes(analysis: ProfileAnalysis) -> list[AttributeAnalysis]:
    """Return the attributes with a significant sample effect, by descending F ratio."""
    return sorted(
        (item for item in analysis.attributes if item.anova.has_sample_effect), key=lambda item: -item.anova.sample.f
    )


def list_distinctive_attributes(analysis: ProfileAnalysis) -> list[tuple[str, list[str], list[str]]]:
    """Return `(sample, high attributes, low attributes)`, the most distinctive sample first.

    An attribute is high where Tukey's test puts the sample above at least half of the others.
    """
    rows: list[tuple[str, list[str], list[str]]] = [(name, [], []) for name in analysis.sample_names]
    for item in rank_differing_attributes(analysis):
        if (is_higher := compare_sample_pairs(item.anova)) is not None:
            min_count = (np.count_nonzero(~np.isnan(item.anova.means)) - 1) / 2
            for sample in np.flatnonzero(is_higher.sum(axis=1) >= min_count):
                rows[sample][1].append(item.name)
            for sample in np.flatnonzero(is_higher.sum(axis=0) >= min_count):
                rows[sample][2].append(item.name)
    return sorted((row for row in rows if row[1] or row[2]), key=lambda row: -len(row[1]) - len(row[2]))


def describe_sample_differences(analysis: ProfileAnalysis, max_sample_count: int = _MAX_LISTED_NAMES) -> str:
    if len(analysis.attributes) == 1:
        return describe_attribute(analysis, analysis.attributes[0])
    if not (attributes := rank_differing_attributes(analysis)):
        if not any(item.anova.interaction.df for item in analysis.attributes):
            return _describe_untestable_design()
        return tr("The samples do not differ significantly on any attribute.")
    sentences = [
        tr(
            "The samples differ on {count} of {total} attributes, most on {names}.",
            count=len(attributes),
            total=len(analysis.attributes),
            names=", ".join(item.name for item in attributes[:_MAX_LISTED_NAMES]),
        )
    ]
    for sample, high_names, low_names in list_distinctive_attributes(analysis)[:max_sample_count]:
        sample_name = tr("Sample {number}", number=sample) if sample.isdigit() else sample
        high, low = join_names(high_names), join_names(low_names)
        if high_names and low_names:
            sentences.append(
                tr("{sample} is high in {high}, and low in {low}.", sample=sample_name, high=high, low=low)
            )
        elif high_names:
            sentences.append(tr("{sample} is high in {high}.", sample=sample_name, high=high))
        else:
            sentences.append(tr("{sample} is low in {low}.", sample=sample_name, low=low))
    if len(sentences) == 1:
        sentences.append(describe_attribute(analysis, attributes[0]))
    return " ".join(sentences)


def describe_attribute(analysis: ProfileAnalysis, item: AttributeAnalysis) -> str:
    effect, means = item.anova.sample, item.anova.means
    if not item.anova.interaction.df:
        return _describe_untestable_design()
    p_text = ("p " if effect.p < 0.001 else "p = ") + format_p_value(effect.p).replace("<", "< ")
    fields = {"name": item.name, "test": f"F = {format_f_ratio(effect.f)}; {p_text}"}
    if not item.anova.has_sample_effect:
        return tr("The samples do not differ significantly on {name} ({test}).", **fields)
    highest, lowest = (
        f"{analysis.sample_names[index]} ({format_two_decimals(means[index])})"
        for index in (int(np.nanargmax(means)), int(np.nanargmin(means)))
    )
    return tr(
        "On {name} the samples range from {lowest} to {highest}: {test}.", lowest=lowest, highest=highest, **fields
    )


def describe_attribute_findings(analysis: ProfileAnalysis, attribute_index: int) -> str:
    statuses: Ints = analysis.statuses[:, attribute_index]
    name, titles = analysis.attributes[attribute_index].name, get_status_titles()
    findings = [
        f"{titles[status]}: {join_names([analysis.expert_names[index] for index in indices.tolist()], 8)}."
        for status in FINDING_STATUSES
        if len(indices := np.flatnonzero(statuses == status))
    ]
    if not findings:
        return tr("On {name}, no expert is significantly worse than the rest of the panel.", name=name)
    return " ".join([f"{name}.", *findings])


def list_design_notes(analysis: ProfileAnalysis) -> list[str]:
    """Return how gaps, single replicates and other limits of the design affect the results."""
    notes, items = _list_possible_typos(analysis), analysis.attributes
    if not any(item.anova.error.df for item in items):
        notes.append(
            tr(
                "Each expert scored each sample once, so repeatability, the experts' F and the interaction "
                "cannot be tested. Add a replicate to get them."
            )
        )
    elif any(((item.performance.score_counts > 0) & np.isnan(item.performance.mse)).any() for item in items):
        notes.append(tr("An expert without replicates has no F or MSE."))
    if any(np.ptp(item.cells.counts) for item in items):
        notes.append(tr("The design has gaps: means are adjusted for which experts scored each sample."))
    if names := [item.name for item in items if item.anova.component_count > 1]:
        notes.append(
            tr(
                "On {names}, some samples have no expert in common with the rest, so they cannot be compared and "
                "get no letters. Narrow the scope to one panel.",
                names=join_names(names),
            )
        )
    if len(analysis.sample_names) > MAX_LETTERED_SAMPLES:
        notes.append(tr("More than {limit} samples get no letters.", limit=MAX_LETTERED_SAMPLES))
    return notes


def _list_possible_typos(analysis: ProfileAnalysis) -> list[str]:
    """Return notes on the samples and experts that occur in a single cell of an otherwise crossed design."""
    is_scored = np.any([item.cells.counts > 0 for item in analysis.attributes], axis=0)

    def join_isolated_names(names: Sequence[str], counts: Ints) -> str:
        return join_names(list(compress(names, counts == 1))) if np.median(counts) >= _MIN_CROSSED_CELLS else ""

    notes = []
    if names := join_isolated_names(analysis.sample_names, is_scored.sum(axis=1)):
        notes.append(tr("Check for a mistyped sample, as only one expert scored: {names}.", names=names))
    if names := join_isolated_names(analysis.expert_names, is_scored.sum(axis=0)):
        notes.append(tr("Check for a mistyped expert, as these scored only one sample: {names}.", names=names))
    return notes


def describe_design(analysis: ProfileAnalysis) -> str:
    return tr(
        "Samples: {samples} · Experts: {experts} · Attributes: {attributes} · Scores: {scores}",
        samples=numerals.format_count(len(analysis.sample_names)),
        experts=numerals.format_count(len(analysis.expert_names)),
        attributes=len(analysis.attributes),
        scores=numerals.format_count(sum(item.cells.counts.sum() for item in analysis.attributes)),
    )


def describe_panel_comparison(comparison: PanelComparison) -> str:
    (first, second), items = comparison.panel_names, comparison.differences
    names = [
        name
        for name, item in zip(comparison.attribute_names, items, strict=True)
        if item.interaction.p < SIGNIFICANCE_LEVEL
    ]
    discrimination = tr(
        "Panel {first} separates the samples on {first_count} of {total} attributes, and panel {second} on "
        "{second_count}. Their profiles have an RV coefficient of {rv}.",
        first=first,
        second=second,
        first_count=sum(item.first.has_sample_effect for item in items),
        second_count=sum(item.second.has_sample_effect for item in items),
        total=len(items),
        rv=format_two_decimals(comparison.rv_coefficient),
    )
    if not names:
        return discrimination + " " + tr("They disagree significantly about the samples on no attribute.")
    return discrimination + " " + tr("They disagree about the samples on {names}.", names=join_names(names))


def describe_anova_method() -> str:
    return tr(
        "Type II sums of squares. Samples and experts are tested against their interaction, and the interaction "
        "against the replicates. The mixed assessor model splits the interaction into scaling and disagreement."
    )


def describe_letters() -> str:
    return tr("Least-squares means. Samples that share no letter differ at 5% by the Tukey-Kramer test.")


def describe_finding_method() -> str:
    return tr(
        "A finding means that an expert is significantly worse than the rest of the panel, allowing for the number "
        "of tests."
    )


def _describe_untestable_design() -> str:
    return tr("The samples cannot be tested: that takes two experts who scored the same two samples.")
