"""The report blocks of an attribute agreement study, laid out as in AIAG's manual and in Minitab."""

from dataclasses import replace
from datetime import datetime

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project.scope import Scope, describe_scope
from gradestudio.project.vote_history import get_blind_snapshot, get_blind_votes
from gradestudio.services.experts import appraisal_text, assessments
from gradestudio.services.experts.appraisal import Appraisal
from gradestudio.services.experts.assessments import Assessment
from gradestudio.services.formatting import TableField
from gradestudio.services.reports.model import (
    EstimateSeries,
    HeadingBlock,
    KeyValueBlock,
    ReportBlock,
    TableBlock,
    build_interval_blocks,
    build_note_blocks,
    build_table_blocks,
    format_truncation_note,
)
from gradestudio.tables.text import format_name_list

_BLANK_LINE = "_" * 22
_MAX_PRINTED_APPRAISERS = 100
_MAX_PRINTED_PARTS = 25


def build_header_block(appraisal: Appraisal, scope: Scope) -> KeyValueBlock:
    snapshot, trials, criteria = appraisal.snapshot, appraisal.trials, appraisal.criteria
    times = get_blind_snapshot(snapshot).vote_log["time"][get_blind_votes(snapshot, appraisal.attribute).log_rows]
    days = (datetime.fromtimestamp(time).date().isoformat() for time in (times.min(), times.max()))
    trial_counts = map(numerals.format_count, (int(trials.slot_lengths.min()), int(trials.slot_lengths.max())))
    design = tr(
        "Parts: {parts}; appraisers: {appraisers}; trials: {trials}; blind votes: {votes}",
        parts=numerals.format_count(len(np.unique(trials.samples))),
        appraisers=numerals.format_count(len(appraisal.names)),
        trials="–".join(dict.fromkeys(trial_counts)),
        votes=numerals.format_count(len(trials.samples)),
    )
    rows = [
        (tr("Product"), criteria.product),
        (tr("Reported by"), criteria.reported_by),
        (tr("Votes recorded"), " – ".join(dict.fromkeys(days))),
        (tr("Scope"), describe_scope(scope)),
        (tr("Appraisers"), format_name_list(appraisal.names)),
        (tr("Design"), design),
        (tr("Remarks"), criteria.remarks),
    ]
    return KeyValueBlock([row for row in rows if row[1]])


def build_appraisal_blocks(appraisal: Appraisal, context: TaskContext) -> list[ReportBlock]:
    series = [
        EstimateSeries(tr("Within appraiser"), [match.share for match in appraisal.within]),
        EstimateSeries(tr("Against the reference"), [match.share for match in appraisal.against_reference]),
    ]
    blocks = [
        *(_build_verdict_blocks(appraisal) if appraisal.has_reference else []),
        *build_interval_blocks(tr("Parts on which all votes match"), appraisal.names, series, is_percentage=True),
        *build_note_blocks(appraisal_text.format_score_note(appraisal), assessments.describe_tests()),
    ]
    if len(appraisal.names) > _MAX_PRINTED_APPRAISERS:
        blocks += build_note_blocks(format_truncation_note(_MAX_PRINTED_APPRAISERS, len(appraisal.names)))
    for assessment in assessments.compute_assessments(appraisal, context, _MAX_PRINTED_APPRAISERS):
        blocks += _build_assessment_blocks(assessment)
    parts = assessments.find_misjudged_parts(appraisal)
    if parts.total_count:
        *fields, wrong_votes = (replace(field, values=field.values[:_MAX_PRINTED_PARTS]) for field in parts.fields)
        blocks += [
            HeadingBlock(tr("Misjudged parts")),
            *build_table_blocks([*fields, replace(wrong_votes, formatter=None)]),
        ]
    if parts.total_count > _MAX_PRINTED_PARTS:
        blocks += build_note_blocks(format_truncation_note(_MAX_PRINTED_PARTS, parts.total_count))
    return blocks


def build_signature_blocks() -> list[ReportBlock]:
    rows = [(role, *[_BLANK_LINE] * 3) for role in (tr("Prepared by"), tr("Approved by"))]
    return [
        HeadingBlock(tr("Signatures")),
        TableBlock(["", tr("Name"), tr("Date"), tr("Signature")], [False] * 4, rows),
    ]


def _build_assessment_blocks(assessment: Assessment) -> list[ReportBlock]:
    names = TableField(tr("Appraiser"), [row.name for row in assessment.rows])
    kappa_fields = assessments.build_kappa_fields(assessment)
    overall_rows = [row for row, name in enumerate(kappa_fields[1].values) if name == tr("Overall")]
    blocks = [
        HeadingBlock(assessment.title),
        *build_table_blocks([names, *appraisal_text.build_share_fields([row.match for row in assessment.rows])]),
        *build_note_blocks(assessment.match_definition),
        *build_table_blocks(kappa_fields, overall_rows if len(assessment.grade_names) > 2 else ()),
    ]
    kendall_fields = assessments.build_kendall_fields(assessment)
    return [*blocks, *(build_table_blocks(kendall_fields) if kendall_fields else [])]


def _build_verdict_blocks(appraisal: Appraisal) -> list[ReportBlock]:
    blocks: list[ReportBlock] = []
    boundaries, criteria = appraisal_text.format_boundary_names(appraisal), appraisal.criteria
    if appraisal.by_appraiser and appraisal.boundary is not None:
        fields = appraisal_text.build_verdict_fields(tr("Appraiser"), appraisal.names, appraisal.by_appraiser)
        title = tr("Verdicts, accepting “{grades}”", grades=boundaries[appraisal.boundary])
        blocks += [HeadingBlock(title), *_split_verdict_table(fields)]
    if len(boundaries) > 1 or not blocks:
        fields = appraisal_text.build_verdict_fields(tr("Accepted"), boundaries, appraisal.by_boundary)
        blocks += [HeadingBlock(tr("Verdicts at each boundary")), *_split_verdict_table(fields)]
    effectiveness, misses, false_alarms = (
        " / ".join(map(numerals.format_exact_percent, rates))
        for rates in (criteria.effectiveness, criteria.misses, criteria.false_alarms)
    )
    note = tr(
        "Guide values, acceptable / marginal: effectiveness at least {effectiveness}; misses at most {misses}; "
        "false alarms at most {false_alarms}.",
        effectiveness=effectiveness,
        misses=misses,
        false_alarms=false_alarms,
    )
    return [*blocks, *build_note_blocks(note)]


def _split_verdict_table(fields: list[TableField]) -> list[ReportBlock]:
    """Return two tables, verdicts and errors, because one would be wider than a page."""
    names, verdicts, by_decisions, by_parts, *errors, required_parts = fields
    return [
        *build_table_blocks([names, verdicts, by_decisions, by_parts, required_parts]),
        *build_table_blocks([names, *errors]),
    ]
