"""The report section on a panel's agreement, ratings and attribute agreement study."""

from gradestudio.core import numerals
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Attribute
from gradestudio.project.vote_history import get_blind_votes
from gradestudio.services.experts import agreement_text, appraisal_text, ratings_text
from gradestudio.services.experts.agreement import PanelAgreement, compute_panel_agreement
from gradestudio.services.experts.appraisal import Appraisal, compute_appraisal
from gradestudio.services.experts.ratings import PanelRatings, compute_panel_ratings
from gradestudio.services.formatting import format_integer_percent, format_two_decimals
from gradestudio.services.reports.appraisal import build_appraisal_blocks, build_header_block, build_signature_blocks
from gradestudio.services.reports.model import (
    MAX_CHART_ROWS,
    VERDICT_TONES,
    CalloutBlock,
    EstimateSeries,
    HeadingBlock,
    PairsChart,
    ReportBlock,
    ReportSection,
    ReportTile,
    TextBlock,
    TilesBlock,
    Tone,
    build_estimate_tile,
    build_interval_blocks,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.reports.overview import format_scale
from gradestudio.services.reports.provenance import ReportProvenance, describe_no_randomness
from gradestudio.services.reports.revisions import build_revision_blocks
from gradestudio.services.reports.trends import build_trend_blocks


def build_agreement_section(
    provenance: ReportProvenance, attribute: Attribute, context: TaskContext = DEFAULT_CONTEXT
) -> ReportSection:
    snapshot = provenance.scoped_snapshot
    if not len(get_blind_votes(snapshot, attribute)):
        raise DataError(tr("“{name}” has no votes.", name=attribute.name))
    context.report_progress(0, tr("Measuring agreement"))
    agreement = compute_panel_agreement(snapshot, attribute, context=context.create_subtask(0, 0.4))
    appraisal = compute_appraisal(snapshot, attribute, context.create_subtask(0.4, 0.6))
    raw = agreement.statistics[1].result
    has_appraisal = appraisal.has_reference or any(match.share.defined for match in appraisal.within)
    if not (raw.n or has_appraisal):
        raise DataError(raw.reason)
    panel_ratings = compute_panel_ratings(snapshot, attribute, context.create_subtask(0.6, 1))
    summary, tone = appraisal_text.format_summary(appraisal), _choose_tone(appraisal)
    blocks: list[ReportBlock] = [build_header_block(appraisal, provenance.scope)]
    blocks += _build_agreement_blocks(agreement, panel_ratings) if raw.n else []
    if has_appraisal and (appraisal.has_reference or not attribute.scores):
        blocks += [
            HeadingBlock(tr("Attribute agreement")),
            TextBlock(summary),
            *build_appraisal_blocks(appraisal, context),
        ]
    blocks += _build_rating_blocks(panel_ratings)
    blocks += build_trend_blocks(snapshot, attribute)
    blocks += build_revision_blocks(snapshot, [attribute])
    blocks += build_signature_blocks()
    facts = [(tr("Scale"), format_scale(attribute)), describe_no_randomness()]
    blocks += provenance.build_scoped_reproduction_blocks(facts, "--kind", "agreement", "--attribute", attribute.name)
    return ReportSection(
        tr("Panel agreement"),
        attribute.name,
        agreement_text.format_summary(agreement) if raw.n else summary,
        blocks,
        "plain" if raw.n else tone,
        provenance.stamps,
        [CalloutBlock(tr("Against the reference"), summary, tone)] if appraisal.has_reference and raw.n else [],
    )


def _choose_tone(appraisal: Appraisal) -> Tone:
    if not appraisal.has_reference or appraisal.boundary is None:
        return "plain"
    return VERDICT_TONES[appraisal.by_boundary.verdicts[appraisal.boundary]]


def _build_agreement_blocks(agreement: PanelAgreement, panel_ratings: PanelRatings) -> list[ReportBlock]:
    primary, raw = agreement.statistics[:2]
    tiles = [
        build_estimate_tile(agreement_text.format_full_title(primary), primary.result.estimate, format_two_decimals),
        build_estimate_tile(agreement_text.format_title(raw), raw.result.estimate, format_integer_percent),
        ReportTile(tr("Experts"), numerals.format_count(agreement.n_voters)),
        ReportTile(tr("Votes"), numerals.format_count(sum(panel_ratings.vote_counts))),
    ]
    names = [panel_ratings.snapshot.experts[index].name for index in agreement.heatmap_experts]
    title = tr("Each pair of experts: {statistic}", statistic=agreement_text.format_pair_kappa_title(agreement))
    blocks: list[ReportBlock] = [
        TilesBlock(tiles),
        *build_note_blocks(tr("Ranges are 95% intervals."), agreement_text.format_notes(agreement)),
        PairsChart(title, names, agreement.pairs.kappa, agreement.pairs.shared_counts),
        *build_note_blocks(
            tr("The darker the cell, the higher the kappa."), agreement_text.format_heatmap_note(agreement)
        ),
        HeadingBlock(tr("Statistics")),
        *build_table_blocks(agreement_text.build_statistic_fields(agreement), bold_rows=[0]),
    ]
    if len(agreement.by_grade) > 2:
        kappas = EstimateSeries("", [kappa.estimate for kappa in agreement.by_grade.values()])
        blocks += [
            HeadingBlock(tr("Agreement by grade")),
            *build_interval_blocks(tr("Fleiss's kappa"), list(agreement.by_grade), [kappas], is_percentage=False),
            *build_table_blocks(agreement_text.build_grade_fields(agreement)),
        ]
    return blocks


def _build_rating_blocks(panel_ratings: PanelRatings) -> list[ReportBlock]:
    voters = [index for index, vote_count in enumerate(panel_ratings.vote_counts) if vote_count]
    if len(voters) > MAX_CHART_ROWS:  # The chart is truncated, so sort by vote count.
        voters.sort(key=lambda index: -panel_ratings.vote_counts[index])
    names = [panel_ratings.snapshot.experts[index].name for index in voters]
    rating_series = EstimateSeries("", [panel_ratings.estimates[index].rating for index in voters])
    return [
        HeadingBlock(tr("Assessor performance")),
        TextBlock(ratings_text.format_summary(panel_ratings)),
        *build_interval_blocks(tr("Suggested rating"), names, [rating_series], is_percentage=False, reference_value=1),
        *build_table_blocks(ratings_text.build_expert_fields(panel_ratings, voters)),
    ]
