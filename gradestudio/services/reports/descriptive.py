"""The report section on the descriptive analysis of scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import batched, combinations

import numpy as np

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.sensory.analysis import ProfileAnalysis
from gradestudio.project import Snapshot
from gradestudio.services.reports.model import (
    CalloutBlock,
    ChartBlock,
    HeadingBlock,
    ReportBlock,
    ReportSection,
    TextBlock,
    Tone,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.reports.provenance import ReportProvenance, describe_no_randomness
from gradestudio.services.reports.revisions import build_revision_blocks
from gradestudio.services.reports.trends import build_profile_trend_blocks
from gradestudio.services.sensory import diagrams, tables, text
from gradestudio.services.sensory.analysis import compare_panels, get_profile_analysis, list_analysed_panels

_MAX_MEAN_COLUMNS = 7
_MAX_MAP_COLUMNS = 25
_MAX_NUMBER_MAP_COLUMNS = 16
_MAX_MAP_EXPERTS = 45
_MAX_TABULATED_SAMPLES = 100
_MAX_DISTINCTIVE_SAMPLES = 12
_MAX_PLOTTED_ATTRIBUTES = 2
_MAX_PANEL_PAIRS = 3


@dataclass(frozen=True, eq=False)
class DiagramChart(ChartBlock):
    """Diagrams side by side."""

    diagrams: Sequence[diagrams.Diagram]
    height: int


@dataclass(frozen=True, eq=False)
class AssessorMapChart(ChartBlock):
    analysis: ProfileAnalysis
    statistic: tables.AssessorStatistic
    attributes: slice


def build_descriptive_section(
    provenance: ReportProvenance, attribute_name: str | None, context: TaskContext
) -> ReportSection:
    """Return the section on `attribute_name`, or on all score attributes."""
    snapshot = provenance.scoped_snapshot
    analysis = get_profile_analysis(snapshot, attribute_name, context)
    attributes = [attribute for attribute in snapshot.attributes if attribute.name in analysis.attribute_names]
    retraining_tone: Tone = "caution" if text.rank_experts_by_findings(analysis) else "plain"
    options = ["--kind", "descriptive", *(["--attribute", attribute_name] if attribute_name else [])]
    facts = [(tr("Method"), tr("After ISO 11132, on blind scores of all trials.")), describe_no_randomness()]
    blocks = [
        TextBlock(" ".join([f"{text.describe_design(analysis)}.", *text.list_design_notes(analysis)])),
        *_build_sample_blocks(analysis),
        HeadingBlock(tr("Analysis of variance")),
        *build_table_blocks(tables.build_anova_summary_fields(analysis)),
        *build_note_blocks(text.describe_anova_method()),
        HeadingBlock(tr("Mixed assessor model")),
        *build_table_blocks(tables.build_assessor_model_fields(analysis)),
        *build_note_blocks(tr("Samples and scaling are tested against disagreement, and that against the replicates.")),
        *_build_expert_blocks(analysis),
        *_build_panel_blocks(snapshot, analysis),
        *build_profile_trend_blocks(snapshot, attributes, context),
        *build_revision_blocks(snapshot, attributes),
        *provenance.build_scoped_reproduction_blocks(facts, *options),
    ]
    return ReportSection(
        tr("Descriptive analysis"),
        attribute_name or "",
        text.describe_sample_differences(analysis),
        blocks,
        stamps=provenance.stamps,
        findings=[CalloutBlock(tr("Assessor performance"), text.describe_retraining(analysis), retraining_tone)],
    )


def _build_diagram_blocks(title: str, height: int, *candidates: diagrams.Diagram | None) -> list[ReportBlock]:
    if not (row := [diagram for diagram in candidates if diagram]):
        return []
    return [DiagramChart(title, row, height), *build_note_blocks(*(diagram.note for diagram in row))]


def _build_sample_blocks(analysis: ProfileAnalysis) -> list[ReportBlock]:
    blocks: list[ReportBlock] = [HeadingBlock(tr("Which samples differ on what"))]
    if len((fields := tables.build_distinctive_fields(analysis, _MAX_DISTINCTIVE_SAMPLES))[0].values):
        blocks += build_table_blocks(fields)
    if len(analysis.sample_names) <= _MAX_MEAN_COLUMNS:
        blocks += build_table_blocks(tables.build_means_by_attribute_fields(analysis))
        blocks += build_note_blocks(text.describe_letters())
    elif len(analysis.sample_names) <= _MAX_TABULATED_SAMPLES:
        for items in batched(analysis.attributes, _MAX_MEAN_COLUMNS - 1, strict=False):
            blocks += build_table_blocks(tables.build_means_by_sample_fields(analysis, items))
        blocks += build_note_blocks(text.describe_letters())
    else:
        blocks.append(TextBlock(tr("The window and the command “panel” list the means of all samples.")))
    blocks += _build_diagram_blocks(tr("Spider plot"), 330, diagrams.build_spider_diagram(analysis))
    blocks += _build_diagram_blocks(tr("PCA biplot"), 330, diagrams.build_biplot_diagram(analysis))
    first_item = next(iter(text.rank_differing_attributes(analysis)), analysis.attributes[0])
    diagram = diagrams.build_means_diagram(analysis, analysis.attributes.index(first_item))
    return blocks + _build_diagram_blocks(f"{diagram.title}: {first_item.name}", 170, diagram)


def _build_expert_blocks(analysis: ProfileAnalysis) -> list[ReportBlock]:
    blocks: list[ReportBlock] = [HeadingBlock(tr("Assessor performance"))]
    attribute_count, statistic_texts = len(analysis.attributes), tables.get_statistic_texts()
    statistics: list[tables.AssessorStatistic] = ["status"]
    if 1 < attribute_count <= _MAX_NUMBER_MAP_COLUMNS and any(item.anova.error.df for item in analysis.attributes):
        statistics += ["f", "mse"]
    for statistic in statistics if len(analysis.expert_names) <= _MAX_MAP_EXPERTS else ():
        title, explanation = statistic_texts[statistic]
        starts = range(0, attribute_count, _MAX_MAP_COLUMNS)
        blocks += (
            AssessorMapChart(title, analysis, statistic, slice(start, start + _MAX_MAP_COLUMNS)) for start in starts
        )
        blocks += build_note_blocks(explanation)
    blocks += [
        HeadingBlock(tr("Each expert, as medians over the attributes")),
        *build_table_blocks(tables.build_expert_summary_fields(analysis)),
    ]
    finding_counts = np.isin(analysis.statuses, text.FINDING_STATUSES).sum(axis=0)
    for index in np.lexsort((np.array([item.anova.interaction.p for item in analysis.attributes]), -finding_counts))[
        :_MAX_PLOTTED_ATTRIBUTES
    ].tolist():
        row = diagrams.build_profile_diagram(analysis, index), diagrams.build_tucker_diagram(analysis, index)
        blocks += _build_diagram_blocks(text.describe_attribute_findings(analysis, index), 290, *row)
    return blocks


def _build_panel_blocks(snapshot: Snapshot, analysis: ProfileAnalysis) -> list[ReportBlock]:
    blocks: list[ReportBlock] = []
    for names in list(combinations(list_analysed_panels(snapshot, analysis), 2))[:_MAX_PANEL_PAIRS]:
        blocks.append(HeadingBlock(tr("Panel {first} against panel {second}", first=names[0], second=names[1])))
        try:
            comparison = compare_panels(snapshot, analysis, names)
        except DataError as error:
            blocks.append(TextBlock(str(error)))
        else:
            blocks.append(TextBlock(text.describe_panel_comparison(comparison)))
            blocks += build_table_blocks(tables.build_comparison_fields(comparison))
    return blocks
