"""The part of a lot's report that gives the result of its audit."""

from gradestudio.core.i18n import tr
from gradestudio.services.reports.model import (
    HeadingBlock,
    ReportBlock,
    TextBlock,
    Tone,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.rig.feedback import text
from gradestudio.services.rig.feedback.estimates import AuditResult


def build_audit_blocks(result: AuditResult) -> list[ReportBlock]:
    method = tr(
        "Experts graded a random sample of each bin blind. The intervals are exact for sampling without replacement, "
        "and take the experts' consensus as the true grade."
    )
    return [
        HeadingBlock(tr("Audit")),
        TextBlock(text.format_audit_progress(result)),
        *build_table_blocks(text.build_audit_fields(result)),
        *build_note_blocks(method),
    ]


def choose_audit_tone(result: AuditResult, default: Tone) -> Tone:
    if any(estimate.verdict == "broken" for estimate in result.limits):
        return "danger"
    return "caution" if any(estimate.verdict == "undecided" for estimate in result.limits) else default
