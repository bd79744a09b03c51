"""The `example` and `export` commands."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gradestudio.cli import common
from gradestudio.project import Project
from gradestudio.services.examples.projects import EXAMPLE_BUILDERS, create_example_project
from gradestudio.services.scripting.tables import export_samples, export_votes
from gradestudio.tables import write_table


def define_example(parser: ArgumentParser) -> None:
    parser.add_argument("name", choices=EXAMPLE_BUILDERS, metavar="NAME", help=" or ".join(EXAMPLE_BUILDERS))
    parser.add_argument("project", type=Path, metavar="PROJECT")
    common.add_seed_argument(parser)
    parser.set_defaults(run=_run_example)


def _run_example(options: Namespace) -> None:
    with common.show_progress() as context:
        create_example_project(options.name, options.project, options.seed, context)


def define_export(parser: ArgumentParser) -> None:
    common.add_project_arguments(parser)
    common.add_output_arguments(parser, "OUT")
    parser.add_argument("--votes", action="store_true", help="one row a vote, not a sample")
    parser.set_defaults(run=_run_export)


def _run_export(options: Namespace) -> None:
    output = common.validate_output_path(options)
    with Project.open_file(options.project) as project:
        snapshot = project.snapshot
        if options.votes:
            columns = export_votes(project, snapshot, options.attribute)
        else:
            columns = export_samples(snapshot, options.attribute)
    with common.show_progress() as context:
        write_table(output, columns, context, replace=options.replace)
