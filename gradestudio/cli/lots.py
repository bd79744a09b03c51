"""Implements `rig lots`, `rig audit` and `rig challenge`: the feedback loop on a project's sorted lots."""

from argparse import Namespace
from collections.abc import Sequence
from datetime import datetime

import msgspec

from gradestudio.cli import common
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import Estimate
from gradestudio.project import Project, Snapshot
from gradestudio.rig.sorter.events import LotDetails
from gradestudio.services.rig.feedback import challengers, text
from gradestudio.services.rig.feedback.audits import start_audit
from gradestudio.services.rig.feedback.comparison import load_feedback_state, promote_challenger
from gradestudio.services.rig.feedback.estimates import evaluate_audit
from gradestudio.services.rig.feedback.history import list_grade_names, load_lot_history
from gradestudio.services.rig.sorting import lots
from gradestudio.services.rig.sorting.programs import roll_back_program
from gradestudio.services.rig.sorting.sorters import get_sorter
from gradestudio.tables import normalize_label


def print_lots(options: Namespace) -> None:
    with Project.open_file(options.project) as project, common.show_progress() as context:
        if options.find_logs:
            lots.copy_missing_logs(project, options.find_logs, context)
        summaries = load_lot_history(project, project.snapshot, context)[::-1]
    headers = [summary.totals.header if summary.totals else None for summary in summaries]
    times = [datetime.fromtimestamp(summary.lot.time).astimezone() for summary in summaries]
    columns: dict[str, Sequence[object]] = {
        "lot": [summary.lot.name for summary in summaries],
        "started": [time.isoformat(timespec="seconds") for time in times],
        **{
            field.name: [getattr(header.details, field.name) if header else None for header in headers]
            for field in msgspec.structs.fields(LotDetails)
        },
        "program": [header.program if header else None for header in headers],
        "program_version": [header.program_version if header else None for header in headers],
        "objects": [summary.totals.objects if summary.totals else None for summary in summaries],
        "withheld": [summary.compute_withheld_share() for summary in summaries],
        "has_log": [summary.has_log for summary in summaries],
    }
    for grade in list_grade_names(summaries):
        columns[f"yield {grade}"] = [summary.compute_grade_share(grade) for summary in summaries]
        columns[f"purity {grade}"] = [summary.get_purity(grade).value for summary in summaries]
    common.print_messages(*filter(None, [text.describe_missing_logs(summaries)]))
    common.print_csv(columns)


def audit_lot(options: Namespace) -> None:
    with Project.open_file(options.project) as project, common.show_progress() as context:
        lot = _get_lot(project.snapshot, options.lot)
        audit = start_audit(project, lot.key, options.size, options.seed, context)
        snapshot = project.snapshot
        result = evaluate_audit(snapshot, audit, lots.load_totals(project, lot))
    common.print_messages(text.format_audit_headline(result), text.format_audit_progress(result))
    if options.pick_list:
        common.print_csv(
            dict(zip(("id", "bin", "gate", "position"), text.build_pick_list(snapshot, result).values(), strict=True))
        )
        return
    rows = text.list_audit_estimates(result)
    estimates = _build_estimate_columns([estimate for _, estimate, _ in rows])
    common.print_csv({"measure": [row[0] for row in rows], **estimates, "verdict": [row[2] for row in rows]})


def challenge_program(options: Namespace) -> None:
    with Project.open_file(options.project) as project, common.show_progress() as context:
        if options.device:
            device_key = get_sorter(project.snapshot, options.device).key
        else:
            device_key = lots.load_totals(project, _get_lot(project.snapshot, None)).header.device or 0
        if options.roll_back:
            program = roll_back_program(project, device_key)
            common.print_messages(tr("The next lots run “{program}”.", program=program.title))
            return
        state = load_feedback_state(project, project.snapshot, device_key)
        if state.deployed and (options.retrain or not (state.challenger or options.promote or options.shadow == "off")):
            unsaved = challengers.train_challenger(project, project.snapshot, state.deployed, context=context)
            challengers.save_challenger(project, unsaved)
            state = load_feedback_state(project, project.snapshot, device_key)
        if not state.challenger:
            raise UserError(text.format_feedback_headline(state))
        if options.shadow:
            challengers.set_shadow_mode(project, state.challenger.key, options.shadow == "on")
        if options.promote:
            program = promote_challenger(project, state.challenger.key)
            common.print_messages(tr("The next lots run “{program}”.", program=program.title))
    common.print_messages(text.format_feedback_headline(state))
    if state.comparison:
        common.print_messages(text.describe_comparison_basis(state.comparison))
    rows = text.list_comparison_estimates(state.comparison) if state.comparison else []
    common.print_csv(
        {
            "measure": [title for title, _, _ in rows for _ in range(2)],
            "program": ["deployed", "challenger"] * len(rows),
            **_build_estimate_columns([estimate for _, *estimates in rows for estimate in estimates]),
        }
    )


def _get_lot(snapshot: Snapshot, name: str | None) -> lots.SortedLot:
    """Return the newest production lot called `name`, or the newest of all if `name` is None."""
    for lot in lots.list_lots(snapshot):
        if normalize_label(lot.name) == normalize_label(name) if name else not lot.is_test:
            return lot
    raise UserError(tr("There is no lot “{name}”.", name=name) if name else tr("No lot has been sorted yet"))


def _build_estimate_columns(estimates: Sequence[Estimate]) -> dict[str, list[float]]:
    return {name: [getattr(estimate, name) for estimate in estimates] for name in ("value", "low", "high", "n")}
