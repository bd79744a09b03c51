"""The content of each page of the window's descriptive analysis."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gradestudio.core.i18n import tr
from gradestudio.methods.sensory.analysis import ProfileAnalysis
from gradestudio.project import Snapshot
from gradestudio.services.formatting import TableField
from gradestudio.services.sensory import diagrams, tables, text
from gradestudio.services.sensory.analysis import compare_panels

type PageName = Literal["map", "samples", "biplot", "anova", "experts", "tucker", "panels"]

_MAX_SAMPLE_COLUMNS = 8


class PageContent(NamedTuple):
    summary: str
    note: str = ""
    diagram: diagrams.Diagram | None = None
    fields: Sequence[TableField] = ()


def get_page_titles() -> dict[PageName, str]:
    return {
        "map": tr("Assessor performance"),
        "samples": tr("Samples"),
        "biplot": tr("PCA biplot"),
        "anova": tr("ANOVA"),
        "experts": tr("Experts"),
        "tucker": tr("Tucker-1"),
        "panels": tr("Two panels"),
    }


def build_expert_diagram(
    analysis: ProfileAnalysis, page: PageName, attribute_index: int, experts: Sequence[int] = ()
) -> diagrams.Diagram | None:
    """Return the diagram of the page "experts" or "tucker", with `experts` highlighted."""
    build_diagram = diagrams.build_profile_diagram if page == "experts" else diagrams.build_tucker_diagram
    return build_diagram(analysis, attribute_index, experts)


def build_page_content(
    snapshot: Snapshot, analysis: ProfileAnalysis, page: PageName, attribute_name: str, panel_names: Sequence[str]
) -> PageContent:
    """Return the content of `page`. A page on one attribute shows `attribute_name`."""
    if page == "map":
        return PageContent(text.describe_retraining(analysis), text.describe_design(analysis))
    if page == "samples":
        if len(analysis.sample_names) <= _MAX_SAMPLE_COLUMNS:
            fields = tables.build_means_by_attribute_fields(analysis)
        else:
            fields = tables.build_means_by_sample_fields(analysis, analysis.attributes)
        summary = text.describe_sample_differences(analysis, 1)
        return PageContent(summary, text.describe_letters(), diagrams.build_spider_diagram(analysis), fields)
    if page == "biplot":
        if diagram := diagrams.build_biplot_diagram(analysis):
            return PageContent(text.describe_sample_differences(analysis, 1), diagram=diagram)
        return PageContent(tr("A biplot needs three samples that differ on two attributes."))
    if attribute_name not in analysis.attribute_names:
        return PageContent(tr("“{name}” has no scores here. Choose another attribute.", name=attribute_name))
    index = analysis.attribute_names.index(attribute_name)
    if page == "anova":
        item = analysis.attributes[index]
        diagram = diagrams.build_means_diagram(analysis, index)
        summary, note = (
            text.describe_attribute(analysis, item),
            f"{text.describe_anova_method()} {text.describe_letters()}",
        )
        return PageContent(summary, note, diagram, tables.build_anova_fields(item))
    if page == "panels":
        comparison = compare_panels(snapshot, analysis, panel_names)
        diagram, fields = (
            diagrams.build_comparison_diagram(analysis, comparison, index),
            tables.build_comparison_fields(comparison),
        )
        return PageContent(text.describe_panel_comparison(comparison), diagram=diagram, fields=fields)
    summary = text.describe_attribute_findings(analysis, index)
    if diagram := build_expert_diagram(analysis, page, index):
        fields = tables.build_expert_fields(analysis, index)
        return PageContent(summary, tr("Select experts in the table to highlight them."), diagram, fields)
    return PageContent(tr("A Tucker-1 plot needs three samples, and an attribute that is not a total."))
