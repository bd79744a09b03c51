"""The `consensus` command, which prints each sample's consensus as CSV."""

from argparse import ArgumentParser, Namespace
from typing import get_args

from gradestudio.cli import common
from gradestudio.cli.scope import add_scope_arguments, load_scoped_snapshot
from gradestudio.core.i18n import tr, trn
from gradestudio.project.operations.consensus import format_feature_leakage_warning
from gradestudio.project.records.consensus import ConsensusMethod, ConsensusRule
from gradestudio.services.consensus.labels import count_conflicting_votes
from gradestudio.services.consensus.rules import describe_tie_rule, format_rule_title, get_adopted_rule, resolve_rule
from gradestudio.services.samples.export import build_consensus_columns


def define_consensus(parser: ArgumentParser) -> None:
    common.add_project_arguments(parser)
    parser.add_argument("--method", choices=get_args(ConsensusMethod), help="default: rated")
    parser.add_argument("--whole-panel", action="store_true", help="rated: count absent experts")
    parser.add_argument("--use-features", action="store_true", help="learned: let features help")
    add_scope_arguments(parser)
    parser.set_defaults(run=_run_consensus)


def _run_consensus(options: Namespace) -> None:
    snapshot = load_scoped_snapshot(options)
    attribute = snapshot.get_attribute_by_name(options.attribute)
    rule = ConsensusRule(options.method or "rated", options.whole_panel, options.use_features)
    with common.show_progress() as context:
        columns = build_consensus_columns(snapshot, attribute, rule, context)
    common.print_csv(columns)
    adopted_rule = get_adopted_rule(snapshot, attribute)
    if not options.method and adopted_rule != resolve_rule(attribute, rule):
        common.print_messages(
            tr("The project has adopted another consensus: {rule}.", rule=format_rule_title(adopted_rule))
        )
    if columns["disputed"].any():
        common.print_messages(describe_tie_rule(attribute))
    if rule.use_features:
        common.print_messages(format_feature_leakage_warning())
    if conflict_count := count_conflicting_votes(snapshot, attribute):
        common.print_messages(
            trn(
                "{n} vote is in conflict and was not counted.",
                "{n} votes are in conflict and were not counted.",
                conflict_count,
            )
        )
