"""Display text and table columns for an attribute agreement study."""

from collections.abc import Mapping, Sequence
from itertools import compress

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.i18n import tr, trn
from gradestudio.methods.agreement.matching import MatchStatistics, describe_no_reference
from gradestudio.methods.agreement.verdicts import AcceptanceVerdict, ErrorCounts
from gradestudio.services.experts.appraisal import Appraisal, VerdictTable
from gradestudio.services.formatting import (
    TableField,
    build_interval_field,
    build_value_field,
    describe_estimate,
    format_estimate,
    format_integer_percent,
    format_two_decimals,
)

_MAX_NAMED_APPRAISERS = 5


def format_boundary_names(appraisal: Appraisal) -> list[str]:
    names = appraisal.attribute.grade_names[: len(appraisal.by_boundary.verdicts)]
    if not appraisal.attribute.ordered:
        return list(names)
    return [*names[:1], *(tr("{grade} or better", grade=name) for name in names[1:])]


def format_summary(appraisal: Appraisal) -> str:
    if not appraisal.has_reference:
        share = appraisal.between.share
        return share.reason or trn(
            "All appraisers agree on {share} of {n} part. A verdict needs reference grades.",
            "All appraisers agree on {share} of {n} parts. A verdict needs reference grades.",
            share.n,
            share=format_estimate(share, format_integer_percent),
        )
    if appraisal.boundary is None or appraisal.by_appraiser is None:
        return tr("Choose the accepted grade to get a verdict.")
    verdict = appraisal.by_boundary.verdicts[appraisal.boundary]
    count = int(np.count_nonzero(appraisal.by_appraiser.verdicts == verdict))
    total = int(np.count_nonzero(appraisal.by_appraiser.errors.by_parts.part_count))
    names = _format_appraiser_names(list(compress(appraisal.names, appraisal.by_appraiser.verdicts == verdict)))
    if verdict == AcceptanceVerdict.FAIL:
        return trn(
            "Fail: {n} of {total} appraisers is beyond the marginal values: {names}.",
            "Fail: {n} of {total} appraisers are beyond the marginal values: {names}.",
            count,
            names=names,
            total=total,
        )
    if verdict == AcceptanceVerdict.MARGINAL:
        return trn(
            "Marginal: {n} of {total} appraisers falls short of the acceptable values: {names}.",
            "Marginal: {n} of {total} appraisers fall short of the acceptable values: {names}.",
            count,
            names=names,
            total=total,
        )
    if verdict == AcceptanceVerdict.TOO_FEW:
        return tr("No verdict: nobody fails so far, but each appraiser must judge both good and bad parts.")
    errors = appraisal.by_appraiser.errors
    miss_bound, false_alarm_bound = (
        numerals.format_proportion(counts.upper_bound[counts.part_count > 0].max())
        for counts in (errors.misses, errors.false_alarms)
    )
    return tr(
        "Pass: every appraiser meets the acceptable values. With 95% confidence, misses are at most {misses} "
        "and false alarms at most {false_alarms}.",
        misses=miss_bound,
        false_alarms=false_alarm_bound,
    )


def _format_appraiser_names(names: list[str]) -> str:
    return ", ".join(names[:_MAX_NAMED_APPRAISERS]) + (" …" if len(names) > _MAX_NAMED_APPRAISERS else "")


def format_score_note(appraisal: Appraisal) -> str:
    text = tr("This study compares the grades that the scores are cut into, not the scores themselves.")
    return text if appraisal.attribute.scores else ""


def build_share_fields(matches: Sequence[MatchStatistics]) -> list[TableField]:
    shares = [match.share for match in matches]
    return [
        TableField(tr("Parts"), [share.n for share in shares], numerals.format_count),
        TableField(tr("Matched"), [match.matched_count for match in matches], numerals.format_count),
        build_value_field(tr("Share"), shares, numerals.format_proportion),
        build_interval_field(shares, numerals.format_proportion),
    ]


def build_match_fields(appraisal: Appraisal) -> list[TableField]:
    """Return the match table; within-appraiser and reference rows only if they have data."""
    all_title, reference_title = tr("All"), tr("Against the reference")
    rows = [(tr("Between appraisers"), all_title, appraisal.between)]
    if appraisal.has_reference:
        rows.append((reference_title, all_title, appraisal.all_against_reference))
    for title, results in (tr("Within appraiser"), appraisal.within), (reference_title, appraisal.against_reference):
        if any(match.share.defined for match in results):
            rows += [(title, *pair) for pair in zip(appraisal.names, results, strict=True)]
    matches = [match for _, _, match in rows]
    return [
        TableField(tr("Agreement"), [title for title, _, _ in rows]),
        TableField(tr("Appraiser"), [name for _, name, _ in rows]),
        *build_share_fields(matches),
        build_value_field(
            tr("Kappa"),
            [match.kappa for match in matches],
            format_two_decimals,
            tr("Unweighted, over all trials: Cohen's against the reference, and otherwise Fleiss's."),
        ),
        TableField(tr("Type"), [tr("Cohen's") if title == reference_title else tr("Fleiss's") for title, _, _ in rows]),
    ]


def build_verdict_fields(
    title: str, names: Sequence[str], verdict_table: VerdictTable, colours: Mapping[int, object] | None = None
) -> list[TableField]:
    """Return the columns of `verdict_table`. `colours` maps a verdict to its colour."""
    errors, verdicts = verdict_table.errors, verdict_table.verdicts.tolist()
    verdict_names = {
        AcceptanceVerdict.PASS: tr("Pass"),
        AcceptanceVerdict.TOO_FEW: tr("No verdict"),
        AcceptanceVerdict.MARGINAL: tr("Marginal"),
        AcceptanceVerdict.FAIL: tr("Fail"),
    }
    return [
        TableField(title, names),
        TableField(
            tr("Verdict"),
            [verdict_names[verdict] for verdict in verdicts],
            get_colour=lambda row: (colours or {}).get(verdicts[row]),
        ),
        _build_effectiveness_field(
            tr("Effectiveness by decisions"), errors.by_decisions, tr("The share of decisions that are correct.")
        ),
        _build_effectiveness_field(
            tr("By parts"), errors.by_parts, tr("Parts decided correctly in every trial. The verdict uses this one.")
        ),
        *_build_rate_fields(
            tr("Misses"),
            errors.misses,
            tr("Bad parts accepted, of the decisions on bad parts."),
            tr("Not measurable: no reference part is bad."),
        ),
        *_build_rate_fields(
            tr("False alarms"),
            errors.false_alarms,
            tr("Good parts rejected, of the decisions on good parts."),
            tr("Not measurable: no reference part is good."),
        ),
        TableField(
            tr("Further parts needed"),
            [_format_required_parts(verdict_table, row) for row in range(len(names))],
            str,
            help_text=tr(
                "This many more parts, all judged correctly, would bring the 95% bounds within the guide values."
            ),
        ),
    ]


def _format_required_parts(verdict_table: VerdictTable, row: int) -> str:
    bad_count, good_count = int(verdict_table.required_bad_parts[row]), int(verdict_table.required_good_parts[row])
    kinds = (bad_count, trn("{n} bad", "{n} bad", bad_count)), (good_count, trn("{n} good", "{n} good", good_count))
    return ", ".join(text for count, text in kinds if count)


def _build_effectiveness_field(title: str, errors: ErrorCounts, help_text: str) -> TableField:
    def format_tooltip(row: int) -> str:
        return describe_estimate(errors.estimate_accuracy(row, describe_no_reference()), numerals.format_proportion)

    return TableField(title, 1 - errors.rate, numerals.format_proportion, help_text, format_tooltip)


def _build_rate_fields(title: str, errors: ErrorCounts, help_text: str, reason: str) -> list[TableField]:
    counts = [
        tr("{part} of {whole}", part=numerals.format_count(error_count), whole=numerals.format_count(decision_count))
        if decision_count
        else tr("not measurable")
        for error_count, decision_count in zip(errors.error_count, errors.decision_count, strict=True)
    ]

    def format_tooltip(row: int) -> str:
        part_count = int(errors.part_count[row])
        return trn("On {n} different part.", "On {n} different parts.", part_count) if part_count else reason

    return [
        TableField(title, errors.rate, lambda rate: numerals.format_proportion(rate, 2), help_text, format_tooltip),
        TableField(tr("Decisions"), counts, str, get_tooltip=format_tooltip),
        TableField(
            tr("At most"),
            np.where(errors.part_count > 0, errors.upper_bound, np.nan),
            numerals.format_proportion,
            tr("With 95% confidence. A part counts once, however often it is tried."),
            format_tooltip,
        ),
    ]
