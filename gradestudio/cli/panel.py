"""The `panel` command, which prints the descriptive analysis of scores as CSV."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gradestudio.cli import common
from gradestudio.cli.scope import add_scope_arguments, load_scoped_snapshot
from gradestudio.services.sensory import text
from gradestudio.services.sensory.analysis import compare_panels, get_profile_analysis


def define_panel(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument(
        "--table",
        choices=["anova", "experts", "samples", "mam", "panels"],
        default="anova",
        help="default: anova, with Type II sums of squares; mam: the mixed assessor model; panels: two panels compared",
    )
    parser.add_argument("--attribute", metavar="NAME", help="default: all that have scores")
    common.add_seed_argument(parser)
    add_scope_arguments(parser)
    parser.set_defaults(run=_run_panel)


def _run_panel(options: Namespace) -> None:
    snapshot = load_scoped_snapshot(options)
    with common.show_progress() as context:
        analysis = get_profile_analysis(snapshot, options.attribute, context)
    match options.table:
        case "experts":
            columns, message = analysis.build_expert_table(), text.describe_retraining(analysis)
        case "samples":
            columns, message = analysis.build_sample_table(), text.describe_letters()
        case "panels":
            comparison = compare_panels(snapshot, analysis)
            columns, message = comparison.build_table(), text.describe_panel_comparison(comparison)
        case "mam":
            columns, message = analysis.build_assessor_model_table(), text.describe_anova_method()
        case _:
            columns, message = analysis.build_anova_table(), text.describe_anova_method()
    common.print_csv(columns)
    common.print_messages(message, *text.list_design_notes(analysis))
