"""The `report` command, which writes a PDF or HTML report."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import get_args

from gradestudio.cli import common
from gradestudio.cli.scope import add_scope_arguments, build_scope
from gradestudio.core.i18n import tr
from gradestudio.project import Project
from gradestudio.services.reports.availability import get_section_statuses
from gradestudio.services.reports.request import ReportKind, ReportRequest, SectionName
from gradestudio.services.reports.writer import write_report


def define_report(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    common.add_output_arguments(parser, "OUT")
    parser.add_argument(
        "--section",
        action="append",
        choices=get_args(SectionName),
        metavar="NAME",
        help=f"repeatable: {', '.join(get_args(SectionName))}; default: the work that the project has stored",
    )
    parser.add_argument(
        "--kind", action="append", choices=get_args(ReportKind), help="repeatable: a section with its companions"
    )
    parser.add_argument("--run", type=int, dest="run_key", metavar="ID", help="the run of the matrix and diagnostics")
    parser.add_argument("--model", action="append", metavar="NAME", help="repeatable: cross-validate it for the report")
    parser.add_argument("--attribute", metavar="NAME", help="default: all")
    parser.add_argument("--device", metavar="NAME", help="default: all that are calibrated")
    parser.add_argument("--calibration", type=int, metavar="VERSION", help="default: the newest")
    parser.add_argument("--lot", metavar="NAME", help="default: the ten newest")
    common.add_seed_argument(parser)
    add_scope_arguments(parser)
    parser.set_defaults(run=_run_report)


def _run_report(options: Namespace) -> None:
    output_path = common.validate_output_path(options)
    request = ReportRequest(
        tuple(options.kind or ()),
        options.attribute,
        options.device,
        options.calibration,
        options.lot,
        seed=options.seed,
        scope=build_scope(options),
        sections=tuple(options.section or ()),
        run_key=options.run_key,
        models=tuple(options.model or ()),
    )
    with Project.open_file(options.project) as project, common.show_progress() as context:
        snapshot = project.snapshot
        report = write_report(project, snapshot, request, output_path, options.render, context, replace=options.replace)
    common.print_messages(*report.list_conclusions())
    is_default = not request.named_sections and "matrix" in request.selected_sections
    if is_default and snapshot.features and get_section_statuses(snapshot, request)["matrix"].state != "ready":
        common.print_messages(
            tr("The project stores no run. To report on a classifier, add --model NAME or --kind comparison.")
        )
