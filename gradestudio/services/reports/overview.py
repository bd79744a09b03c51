"""The first page of a multi-section report: the conclusions and a summary of the data."""

from collections.abc import Sequence

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_count, format_measurement
from gradestudio.project import Attribute, Column, Snapshot
from gradestudio.services.blocks import group_columns
from gradestudio.services.consensus.labels import get_target_labels
from gradestudio.services.reports.model import (
    BarChart,
    CalloutBlock,
    HeadingBlock,
    KeyValueBlock,
    ReportBlock,
    ReportSection,
    ReportTile,
    TextBlock,
    TilesBlock,
)
from gradestudio.services.reports.provenance import ReportProvenance
from gradestudio.services.sensory.analysis import list_descriptors

_MAX_LISTED_NAMES = 40


def build_overview_section(
    provenance: ReportProvenance,
    attributes: Sequence[Attribute],
    sections: Sequence[ReportSection],
    omissions: Sequence[str],
) -> ReportSection:
    """Return the overview of `sections`. `omissions` explain why other sections are missing."""
    snapshot = provenance.snapshot
    blocks: list[ReportBlock] = []
    for section in sections:
        stamp_labels = [stamp.label.upper() for stamp in section.stamps if stamp not in provenance.stamps]
        conclusion_callout = CalloutBlock(section.title, section.conclusion, section.tone)
        for callout in filter(lambda callout: callout.text, (conclusion_callout, *section.findings)):
            label = f"{callout.label}: {section.subject}" if section.subject else callout.label
            blocks.append(callout._replace(label=" · ".join([label, *stamp_labels])))
    vote_count = sum(len(snapshot.get_votes(attribute).select_countable()) for attribute in snapshot.base_attributes)
    sizes = {
        tr("Samples"): snapshot.sample_count,
        tr("Features"): len(group_columns(snapshot, snapshot.features)),
        tr("Experts"): len(snapshot.experts),
        tr("Votes"): vote_count,
    }
    tiles = [ReportTile(name, format_count(size)) for name, size in sizes.items()]
    blocks += [HeadingBlock(tr("The data")), TilesBlock(tiles)]
    descriptors = list_descriptors(snapshot, attributes)
    for attribute in (attribute for attribute in attributes if attribute not in descriptors):
        labels = get_target_labels(snapshot, attribute)
        counts = np.bincount(labels.grades[labels.grades >= 0], minlength=len(attribute.grades))
        title = tr("Samples of each grade of “{name}”, by the consensus", name=attribute.name)
        if labels.source == "reference":
            title = tr("Samples of each grade of “{name}”, by the reference", name=attribute.name)
        if counts.any():
            names, grade_count = attribute.grade_names, len(counts)
            blocks.append(BarChart(title, names, counts.tolist(), range(grade_count), grade_count, attribute.ordered))
    if snapshot.features:
        blocks.append(KeyValueBlock([(tr("Features"), format_features(snapshot, snapshot.features))]))
    if omissions:
        blocks += [HeadingBlock(tr("Not in this report")), *map(TextBlock, omissions)]
    if not sections:
        blocks += provenance.build_reproduction_blocks([])
    conclusion = "" if sections else tr("The project has no results to report yet.")
    return ReportSection(tr("Grading report"), "", conclusion, blocks, stamps=provenance.stamps)


def format_scale(attribute: Attribute) -> str:
    grades = _format_name_list(attribute.grade_names)
    if score_range := attribute.scores:
        if score_range.is_intensity:
            low, high = map(format_measurement, (score_range.low, score_range.high))
            return tr("Intensity from {low} to {high}", low=low, high=high)
        return tr(
            "Scores from {low} to {high}, cut into: {grades}",
            low=format_measurement(score_range.low),
            high=format_measurement(score_range.high),
            grades=grades,
        )
    if attribute.ordered:
        return tr("Best first: {grades}", grades=grades)
    return tr("In no order: {grades}", grades=grades)


def format_features(snapshot: Snapshot, features: Sequence[Column]) -> str:
    entries = group_columns(snapshot, features)
    units = ["" if entry.block else features[entry.indices[0]].unit for entry in entries]
    return _format_name_list(
        [f"{entry.title} ({unit})" if unit else entry.title for entry, unit in zip(entries, units, strict=True)]
    )


def _format_name_list(names: Sequence[str]) -> str:
    text = ", ".join(names[:_MAX_LISTED_NAMES])
    if len(names) <= _MAX_LISTED_NAMES:
        return text
    return tr("{names} and {count} more", names=text, count=format_count(len(names) - _MAX_LISTED_NAMES))
