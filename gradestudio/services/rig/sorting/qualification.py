"""Evaluates a test lot of known grades, separating grading errors from routing errors."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from gradestudio.core.arrays import Ints
from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr, trn
from gradestudio.core.numerals import format_count, format_proportion
from gradestudio.methods.agreement.verdicts import AcceptanceVerdict
from gradestudio.methods.limits.stratified import StratifiedCheck, check_limit_at_mix
from gradestudio.project import Project, Snapshot
from gradestudio.rig.sorter.events import LotHeader
from gradestudio.rig.sorter.framing import SAFE_GATE
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.limits.text import format_limit
from gradestudio.services.metrics.scoring import LabelledMatrix
from gradestudio.services.parsing import parse_number
from gradestudio.services.rig.sorting import lots
from gradestudio.services.rig.sorting.programs import QualificationResult
from gradestudio.tables.text import format_name_list


@dataclass(frozen=True, eq=False)
class SorterQualification:
    header: LotHeader
    decided_counts: Ints
    """Counts of known grade by decided grade; the last column is for no grade."""
    bin_counts: Ints
    """Counts of known grade by gate."""
    is_counted_by_hand: bool
    checks: tuple[StratifiedCheck, ...]
    """The limits evaluated on the bins' contents, which is what a customer receives, at the model's incoming mix."""
    unsorted_count: int
    """Graded pieces that went to the safe gate because the gates were unarmed or held."""

    @property
    def missing_grades(self) -> list[str]:
        """The grades that a limit involves, and of which no piece was fed."""
        indices = sorted({grade for check in self.checks for grade in check.missing_grades})
        return [self.header.grades[index] for index in indices]

    @property
    def scored_matrix(self) -> LabelledMatrix:
        """The matrix of known against decided grades, for the pairwise metrics."""
        return LabelledMatrix(self.header.grades, self.header.ordered, self.decided_counts[:, :-1])

    @property
    def verdict(self) -> AcceptanceVerdict | None:
        """The worst verdict of all limits; None if there is no limit, or the lot could not have failed one."""
        verdict = max((check.verdict for check in self.checks), default=None)
        is_incomplete = self.missing_grades or self.unsorted_count
        return None if is_incomplete and verdict != AcceptanceVerdict.FAIL else verdict

    @property
    def misrouted_count(self) -> int:
        """Lower bound on the number of pieces that are not in the bin decided for them."""
        expected = np.zeros_like(self.bin_counts)
        for grade, gate in enumerate([*self.header.gates, SAFE_GATE]):
            expected[:, gate] += self.decided_counts[:, grade]
        return int((expected - self.bin_counts).clip(0).sum())

    def describe_verdict(self) -> str:
        if self.verdict is None and self.missing_grades:
            return tr("No verdict: feed pieces of {grades} too.", grades=format_name_list(self.missing_grades))
        if self.verdict is None and self.checks:
            return trn(
                "No verdict: the gates were safe for {n} piece. Feed a new test lot.",
                "No verdict: the gates were safe for {n} pieces. Feed a new test lot.",
                self.unsorted_count,
            )
        return {
            None: tr("The model has no limits, so there is no verdict. Set them in Matrix."),
            AcceptanceVerdict.PASS: tr("Pass: the bins meet every limit, with 95% confidence."),
            AcceptanceVerdict.TOO_FEW: tr("Too few pieces: no limit is exceeded, but not all are proven."),
        }.get(self.verdict, tr("Fail: a bin holds more nonconforming pieces than its limit allows."))

    def describe_findings(self) -> list[str]:
        header = self.header
        return [
            f"{format_limit(check.limit, header.grades, header.ordered)}. {_describe_finding(check)}"
            for check in self.checks
        ]

    def describe_mix(self) -> str:
        """Return the incoming mix for which the verdict holds."""
        header = self.header
        if not header.mix:
            return tr("The verdict holds for the mix of grades that was fed.")
        pairs = zip(header.grades, header.mix, strict=True)
        mix = ", ".join(f"{grade} {format_proportion(fraction, 0)}" for grade, fraction in pairs)
        return tr("Shares are computed at the model's incoming mix: {mix}.", mix=mix)

    def describe_errors(self) -> str:
        graded_counts = self.decided_counts[:, :-1]
        return tr(
            "Of {pieces} pieces, graded wrongly: {wrong}; not graded: {ungraded}; not in the bin "
            "that was decided: {misrouted}.",
            pieces=format_count(int(self.decided_counts.sum())),
            wrong=format_count(graded_counts.sum() - graded_counts.trace()),
            ungraded=format_count(int(self.decided_counts[:, -1].sum())),
            misrouted=format_count(self.misrouted_count),
        )

    def replace_bin_count(self, known_grade: int, gate: int, text: str) -> tuple[tuple[int, ...], ...]:
        """Return `bin_counts` with the cell `[known_grade, gate]` set to the number in `text`."""
        piece_count, fed_count = parse_number(text), int(self.decided_counts[known_grade].sum())
        if not (piece_count.is_integer() and 0 <= piece_count <= fed_count):
            message = tr(
                "Type a whole number from 0 to {most}, the pieces of “{grade}” that were fed.",
                most=format_count(fed_count),
                grade=self.header.grades[known_grade],
            )
            raise DataError(message)
        bin_counts = self.bin_counts.copy()
        bin_counts[known_grade, gate] = piece_count
        return tuple(map(tuple, bin_counts.tolist()))


def evaluate_test_lot(totals: LotTotals, manual_counts: Sequence[Sequence[int]] = ()) -> SorterQualification:
    """Evaluate a test lot. `manual_counts`, if given, replaces the reported bin counts."""
    header = totals.header
    bin_counts = np.array(manual_counts or totals.known_in_bin)
    decided_counts = np.array(totals.known_decided)
    fed_counts = decided_counts.sum(axis=1)
    mix = np.array(header.mix) if header.mix else None  # A log of format 1 has no mix.
    # Grades that share a gate are each judged on the entire contents of its bin.
    checks = tuple(
        check_limit_at_mix(limit, bin_counts[:, header.gates[limit.grade]], fed_counts, mix, header.ordered)
        for limit in header.limits
    )
    unsorted_count = totals.unarmed + totals.held
    return SorterQualification(header, decided_counts, bin_counts, bool(manual_counts), checks, unsorted_count)


def find_qualification(
    project: Project, snapshot: Snapshot, device_key: int, model_hash: str
) -> QualificationResult | None:
    """Return the latest passed or failed test lot of the model `model_hash` on the sorter `device_key`.

    The program's name and version are irrelevant, so deploying the same model again does not undo a failure.
    """
    for lot in lots.list_lots(snapshot):
        if not lot.is_test:
            continue
        with suppress(UserError):  # An interrupted lot whose log is missing has no result.
            totals = lots.load_totals(project, lot)
            if totals.header.model_hash == model_hash and totals.header.device in (None, device_key):
                verdict = evaluate_test_lot(totals, lot.counted).verdict
                if verdict in (AcceptanceVerdict.PASS, AcceptanceVerdict.FAIL):
                    return QualificationResult(is_passed=verdict == AcceptanceVerdict.PASS, lot=lot.name, time=lot.time)
    return None


def describe_qualification(result: QualificationResult | None) -> str:
    if result is None:
        return tr("Not qualified by a test lot.")
    if result.is_passed:
        return tr("Qualified by “{lot}”.", lot=result.lot)
    return tr("Failed its qualification in “{lot}”.", lot=result.lot)


def _describe_finding(finding: StratifiedCheck) -> str:
    if not finding.bin_size:
        return tr("The bin is empty.")
    counts = {"count": format_count(finding.nonconforming_count), "size": format_count(finding.bin_size)}
    if finding.missing_grades and finding.verdict != AcceptanceVerdict.FAIL:
        return tr("Found {count} nonconforming of {size}, but not every grade was fed.", **counts)
    summary = tr(
        "Found {count} nonconforming of {size}, which is {found} at the mix; at most {bound} with 95% confidence.",
        found=format_proportion(finding.share),
        bound=format_proportion(finding.upper_bound),
        **counts,
    )
    if finding.verdict == AcceptanceVerdict.FAIL:
        return f"{summary} {tr('Exceeded.')}"
    if finding.verdict == AcceptanceVerdict.TOO_FEW and finding.additional_count:
        advice = trn(
            "Proof needs about {n} more piece, of the grades in the same proportions.",
            "Proof needs about {n} more pieces, of the grades in the same proportions.",
            finding.additional_count,
        )
        return f"{summary} {advice}"
    return summary
