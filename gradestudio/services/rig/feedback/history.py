"""The lots of a project over time, with their totals, logs and audit results."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.intervals import Estimate, make_undefined_estimate
from gradestudio.project import Project, Snapshot
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.rig.feedback.estimates import AuditResult, evaluate_audit
from gradestudio.services.rig.feedback.records import find_audit
from gradestudio.services.rig.sorting import lot_text, lots


class LotSummary(NamedTuple):
    lot: lots.SortedLot
    has_log: bool
    totals: LotTotals | None
    audit_result: AuditResult | None
    error_message: str
    """Why `totals` or the result of an existing audit is None."""

    @property
    def device_key(self) -> int:
        """The key of the lot's sorter; 0 for the built-in simulator and where the log does not name one."""
        return (self.totals.header.device if self.totals else None) or 0

    def compute_grade_share(self, grade: str) -> float:
        """Return the share of the objects that got `grade`; NaN if the lot's program does not have it."""
        if not (self.totals and self.totals.objects and grade in self.totals.header.grades):
            return math.nan
        return self.totals.graded[self.totals.header.grades.index(grade)] / self.totals.objects

    def compute_withheld_share(self) -> float:
        return (
            sum(self.totals.reasons.values()) / self.totals.objects if self.totals and self.totals.objects else math.nan
        )

    def get_purity(self, grade: str) -> Estimate:
        """Return the audited purity of the bin that `grade` went to."""
        undefined, result = make_undefined_estimate(tr("This bin has not been audited.")), self.audit_result
        if not (result and grade in result.header.grades):
            return undefined
        return result.purities.get(result.header.gates[result.header.grades.index(grade)], undefined)

    def matches_query(self, query: str) -> bool:
        """Return whether each word of `query` occurs in the lot's name, program or details, ignoring case."""
        texts = [self.lot.name]
        if self.totals:
            header = self.totals.header
            texts += [lot_text.format_program_title(header), *(value for _, value in lot_text.list_lot_details(header))]
        return all(any(word in text.casefold() for text in texts) for word in query.casefold().split())


def load_lot_history(project: Project, snapshot: Snapshot, context: TaskContext = DEFAULT_CONTEXT) -> list[LotSummary]:
    """Return a summary of each lot, newest first. A missing or damaged log affects only its own lot."""
    return summarize_lots(project, snapshot, lots.list_lots(snapshot), context)


def summarize_lots(
    project: Project, snapshot: Snapshot, stored_lots: Sequence[lots.SortedLot], context: TaskContext = DEFAULT_CONTEXT
) -> list[LotSummary]:
    summaries = []
    for lot, log_path in zip(stored_lots, lots.locate_logs(project, stored_lots), strict=True):
        context.raise_if_cancelled()
        totals, result, error_message = None, None, ""
        try:
            totals = lots.load_totals(project, lot, context)
            if audit := find_audit(snapshot, lot.key):
                result = evaluate_audit(snapshot, audit, totals)
        except UserError as error:
            error_message = str(error)
        summaries.append(LotSummary(lot, log_path is not None, totals, result, error_message))
    return summaries


def list_grade_names(summaries: Sequence[LotSummary]) -> list[str]:
    """Return the grades of all `summaries`, starting with those of the first in scale order."""
    return list(
        dict.fromkeys(grade for summary in summaries if summary.totals for grade in summary.totals.header.grades)
    )
