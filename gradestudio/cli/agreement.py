"""The `agreement` command, which prints agreement statistics as CSV."""

from argparse import ArgumentParser, Namespace

from gradestudio.cli import common
from gradestudio.cli.scope import add_scope_arguments, load_scoped_snapshot
from gradestudio.services.experts.agreement import build_agreement_columns, build_replicated_table, find_dominant_grade
from gradestudio.services.experts.agreement_text import describe_dominance


def define_agreement(parser: ArgumentParser) -> None:
    common.add_project_arguments(parser)
    parser.add_argument(
        "--bootstraps", type=int, default=0, metavar="N", help="take alpha's interval from N resamplings of the samples"
    )
    add_scope_arguments(parser)
    parser.set_defaults(run=_run_agreement)


def _run_agreement(options: Namespace) -> None:
    snapshot = load_scoped_snapshot(options)
    attribute = snapshot.get_attribute_by_name(options.attribute)
    with common.show_progress() as context:
        columns = build_agreement_columns(snapshot, attribute, options.bootstraps, options.seed, context)
    common.print_csv(columns)
    if dominant_grade := find_dominant_grade(build_replicated_table(snapshot, attribute).votes):
        common.print_messages(describe_dominance(dominant_grade))
