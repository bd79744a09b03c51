"""Texts and table fields of the lot history, audits and challengers, for the UI, the CLI and reports."""

import math
from collections.abc import Sequence
from datetime import datetime

import numpy as np

from gradestudio.core.i18n import tr, trn
from gradestudio.core.numerals import DASH, format_count, format_exact_percent, format_proportion
from gradestudio.methods.intervals import Estimate
from gradestudio.project import Snapshot
from gradestudio.project.records.core import find_keys
from gradestudio.rig.sorter.totals import LotTotals
from gradestudio.services.formatting import TableField, describe_estimate, format_estimate
from gradestudio.services.limits.text import format_limit
from gradestudio.services.rig.feedback.comparison import ChallengerComparison, FeedbackState, ProgramScores
from gradestudio.services.rig.feedback.estimates import AuditResult, LimitEstimate
from gradestudio.services.rig.feedback.history import LotSummary, list_grade_names
from gradestudio.services.rig.sorting import lot_text
from gradestudio.tables.text import format_name_list


def build_history_fields(summaries: Sequence[LotSummary]) -> list[TableField]:
    """Return one row for each of `summaries`. A detail that no lot has gets no column."""
    headers = [summary.totals.header if summary.totals else None for summary in summaries]
    times = [f"{datetime.fromtimestamp(summary.lot.time).astimezone():%Y-%m-%d %H:%M}" for summary in summaries]
    fields = [TableField(tr("Started"), times), TableField(tr("Lot"), [summary.lot.name for summary in summaries])]
    for name, title in lot_text.get_detail_titles().items():
        if any(values := [getattr(header.details, name) if header else "" for header in headers]):
            fields.append(TableField(title, values))
    counts = [summary.totals.objects if summary.totals else math.nan for summary in summaries]
    fields += [
        TableField(tr("Program"), [lot_text.format_program_title(header) if header else "" for header in headers]),
        TableField(tr("Status"), [format_lot_status(summary) for summary in summaries]),
        TableField(tr("Objects"), counts, format_count),
        *(
            TableField(grade, [summary.compute_grade_share(grade) for summary in summaries], format_proportion)
            for grade in list_grade_names(summaries)
        ),
        TableField(tr("No grade"), [summary.compute_withheld_share() for summary in summaries], format_proportion),
    ]
    return fields


def format_lot_status(summary: LotSummary) -> str:
    totals, result = summary.totals, summary.audit_result
    verdicts = {estimate.verdict for estimate in result.limits} if result else set()
    statuses = [
        (tr("Simulated"), totals and totals.header.sorter.is_simulated),
        (tr("Test lot"), summary.lot.is_test),
        (tr("Incomplete"), totals and not totals.ended),
        (tr("Alarms"), totals and totals.held),
        (tr("Limit exceeded"), "broken" in verdicts),
        (tr("Limits met"), verdicts == {"kept"}),
        (tr("Audited"), result and result.graded_count and "broken" not in verdicts and verdicts != {"kept"}),
        (tr("Audit planned"), result and not result.graded_count),
        (tr("Log missing"), not summary.has_log),
    ]
    return " · ".join(text for text, applies in statuses if applies)


def format_history_headline(summaries: Sequence[LotSummary], grade: str) -> str:
    """Compare the share of `grade` in the newest production lot of `summaries` with that in the earlier ones."""
    production_lots = (summary for summary in summaries if not summary.lot.is_test)
    shares = [(summary.lot.name, summary.compute_grade_share(grade)) for summary in production_lots]
    shares = [(name, share) for name, share in shares if not math.isnan(share)]
    if not shares:
        return trn("{n} lot.", "{n} lots.", len(summaries))
    (name, share), earlier_shares = shares[0], [share for _, share in shares[1:]]
    headline = tr("{share} of “{lot}” was graded “{grade}”.", share=format_proportion(share), lot=name, grade=grade)
    if not earlier_shares:
        return headline
    mean = format_proportion(sum(earlier_shares) / len(earlier_shares))
    comparison = trn(
        "The {n} earlier lot had {mean}.", "The {n} earlier lots averaged {mean}.", len(earlier_shares), mean=mean
    )
    return f"{headline} {comparison}"


def describe_missing_logs(summaries: Sequence[LotSummary]) -> str:
    """Return a sentence that names the lots without a log, or "" if there are none."""
    if not (names := [summary.lot.name for summary in summaries if not summary.has_log]):
        return ""
    return trn(
        "The log of {n} lot is missing: {names}.",
        "The logs of {n} lots are missing: {names}.",
        len(names),
        names=format_name_list(names),
    )


def format_audit_headline(result: AuditResult) -> str:
    """Return the result of the limit that is most in doubt or, without limits, the purity of the first bin."""
    header = result.header
    if not result.graded_count:
        return trn("{n} object awaits the experts.", "{n} objects await the experts.", len(result.audit.objects))
    if limits := [estimate for estimate in result.limits if estimate.share.defined]:
        worst = max(limits, key=lambda item: (item.verdict == "broken", item.share.high / item.limit.share))
        return tr(
            "{verdict}: {share} of the shipped “{grade}” counts against the limit of {limit}.",
            verdict=format_limit_verdict(worst),
            share=format_share(worst.share),
            grade=header.grades[worst.limit.grade],
            limit=format_exact_percent(worst.limit.share),
        )
    for gate in header.gates:
        if (purity := result.purities.get(gate)) and purity.defined:
            name = lot_text.format_bin_name(header, gate)
            return tr("The shipped “{bin}” is {purity} pure.", bin=name, purity=format_share(purity))
    return tr("No graded object is from a bin that was shipped.")


def format_audit_progress(result: AuditResult) -> str:
    audit = result.audit
    progress = trn(
        "Graded: {graded} of {n} drawn object ({withheld} withheld by the sorter).",
        "Graded: {graded} of {n} drawn objects ({withheld} withheld by the sorter).",
        len(audit.objects),
        graded=format_count(result.graded_count),
        withheld=format_count(sum(len(stratum.objects) for stratum in audit.strata if stratum.is_withheld)),
    )
    if result.lot_size <= audit.object_count:
        return progress
    coverage = tr("The audit covers only the first {count} objects.", count=format_count(audit.object_count))
    return f"{progress} {coverage}"


def list_audit_estimates(result: AuditResult) -> list[tuple[str, Estimate, str]]:
    """Return `(title, estimate, verdict)` for each limit and for the purity of each shipped bin."""
    header = result.header
    return [
        *(
            (format_limit(item.limit, header.grades, header.ordered), item.share, format_limit_verdict(item))
            for item in result.limits
        ),
        *(
            (tr("Purity of {bin}", bin=lot_text.format_bin_name(header, gate)), purity, "")
            for gate, purity in result.purities.items()
        ),
    ]


def build_audit_fields(result: AuditResult) -> list[TableField]:
    rows = list_audit_estimates(result)
    titles, estimates = [title for title, _, _ in rows], [estimate for _, estimate, _ in rows]
    fields = [
        TableField(tr("Metric"), titles, get_tooltip=titles.__getitem__),
        _build_share_field(tr("Share (95% interval)"), estimates),
        TableField("n", [estimate.n for estimate in estimates], format_count, tr("The graded objects of the bin.")),
    ]
    return [*fields, TableField(tr("Verdict"), [verdict for _, _, verdict in rows])] if result.limits else fields


def build_pick_list(snapshot: Snapshot, result: AuditResult) -> dict[str, list[object]]:
    """Return the columns of a table that locates each audited object in its bin."""
    rows = [(stratum.gate, audited) for stratum in result.audit.strata for audited in stratum.objects]
    sample_rows = find_keys(snapshot.keys, np.array([audited.sample for _, audited in rows])).tolist()
    return {
        tr("Sample"): [snapshot.ids[row].as_py() if row >= 0 else None for row in sample_rows],
        tr("Bin"): [lot_text.format_bin_name(result.header, gate) for gate, _ in rows],
        tr("Gate"): [gate for gate, _ in rows],
        tr("Position in the bin"): [audited.position for _, audited in rows],
    }


def format_feedback_headline(state: FeedbackState) -> str:
    """Return the result of the comparison, or else the next step of the feedback loop."""
    if state.deployed is None:
        return tr("No program is deployed on this sorter.")
    if not state.audited_lots:
        return tr("The experts have not graded an audit of “{program}” yet.", program=state.deployed.title)
    if state.challenger and state.comparison is None:
        return tr(
            "The challenger proves its limits only with all audited objects, so none is left to score it on. Run it "
            "in shadow, and audit the next lot."
        )
    if state.comparison is None:
        return tr("There is no challenger yet. Retrain on the audited objects to compare one with this program.")
    deployed, challenger = state.comparison.deployed, state.comparison.challenger
    if any(estimate.exceeds_limit for estimate in challenger.limits):
        return tr("The challenger exceeds a limit on these lots. Audit more lots, or try another classifier.")
    if not all(estimate.share.defined for estimate in challenger.limits):
        return tr("The challenger puts no audited object into a limited bin.")
    if any(estimate.exceeds_limit for estimate in deployed.limits):
        if all(estimate.verdict == "kept" for estimate in challenger.limits):
            return tr("The challenger meets the limits, and the deployed program does not.")
        return tr("The challenger appears to restore the limits; more audited objects are needed to prove it.")
    return tr(
        "The challenger grades {challenger} as the experts do, and the deployed program {deployed}.",
        challenger=format_proportion(challenger.accuracy.value),
        deployed=format_proportion(deployed.accuracy.value),
    )


def describe_comparison_basis(comparison: ChallengerComparison) -> str:
    basis = trn("On {n} audited object.", "On {n} audited objects.", comparison.object_count)
    if not comparison.out_of_fold_count:
        return f"{basis} {tr('The challenger was not trained on these lots.')}"
    note = trn(
        "The {n} that it trained on was graded by a fit without it.",
        "The {n} that it trained on were graded by fits without them.",
        comparison.out_of_fold_count,
    )
    return f"{basis} {note}"


def list_comparison_estimates(comparison: ChallengerComparison) -> list[tuple[str, Estimate, Estimate]]:
    """Return `(title, deployed, challenger)` for each compared measure."""

    def list_estimates(scores: ProgramScores) -> list[Estimate]:
        return [*(item.share for item in scores.limits), scores.accuracy, *scores.yields, scores.withheld]

    card = comparison.card
    titles = [
        *(format_limit(limit, card.grades, card.ordered) for limit in card.limits),
        tr("Agreement with the experts"),
        *(tr("Yield of {grade}", grade=grade) for grade in card.grades),
        tr("Withheld"),
    ]
    return list(zip(titles, list_estimates(comparison.deployed), list_estimates(comparison.challenger), strict=True))


def build_comparison_fields(comparison: ChallengerComparison) -> list[TableField]:
    titles, deployed, challenger = zip(*list_comparison_estimates(comparison), strict=True)
    return [
        TableField(tr("Metric"), titles, get_tooltip=titles.__getitem__),
        _build_share_field(tr("Deployed"), deployed),
        _build_share_field(tr("Challenger"), challenger),
    ]


def describe_shadow_run(totals: LotTotals) -> str:
    """Return how often the lot's shadow program agreed with its program, or "" if it had none."""
    if not (totals.shadow_counts and totals.objects):
        return ""
    agreeing_count = sum(row[index] for index, row in enumerate(totals.shadow_counts))
    return tr(
        "In shadow, “{program}” decided {share} of the objects alike.",
        program=totals.header.shadow,
        share=format_proportion(agreeing_count / totals.objects),
    )


def format_limit_verdict(estimate: LimitEstimate) -> str:
    if not estimate.share.defined:
        return DASH
    if estimate.verdict == "undecided":
        return tr("Probably exceeded") if estimate.exceeds_limit else tr("Not proven")
    return tr("Met") if estimate.verdict == "kept" else tr("Exceeded")


def format_share(estimate: Estimate) -> str:
    """Format `estimate` with its interval, which a census does not have."""
    has_interval = estimate.low < estimate.high
    return format_estimate(estimate, format_proportion) if has_interval else format_proportion(estimate.value)


def _build_share_field(title: str, estimates: Sequence[Estimate]) -> TableField:
    texts = [format_share(estimate) for estimate in estimates]
    return TableField(title, texts, str, get_tooltip=lambda row: describe_estimate(estimates[row], format_proportion))
