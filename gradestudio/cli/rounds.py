"""The `plan-round` command."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from gradestudio.cli.common import parse_comma_list, print_csv, print_messages
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.project import Project
from gradestudio.project.records.rounds import DEFAULT_PASS_MARK, DEFAULT_VALIDITY_DAYS
from gradestudio.services.rounds.named_plans import list_serving_columns, plan_round_for_names
from gradestudio.services.rounds.planning import RoundPlan, find_ungraded_samples


def define_plan_round(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("name", metavar="NAME")
    parser.add_argument(
        "--experts", type=parse_comma_list, action="extend", metavar="A,B,C", help="default: all; a new name is added"
    )
    parser.add_argument("--attribute", action="append", metavar="NAME", help="repeatable; default: all")
    parser.add_argument("--trials", type=int, default=1, metavar="N", help="serve every sample N times")
    parser.add_argument("--repeats", type=int, default=0, metavar="N", help="serve N samples again as hidden repeats")
    parser.add_argument("--references", type=int, default=0, metavar="N", help="add N hidden references")
    parser.add_argument("--samples", type=int, metavar="N", help="draw at most N samples; default: all")
    parser.add_argument("--varied", action="store_true", help="with --samples, cover the range of the pictures")
    parser.add_argument("--ungraded", action="store_true", help="only samples without a vote")
    parser.add_argument("--rinse", type=int, default=0, metavar="SECONDS")
    parser.add_argument("--allow-review", action="store_true", help="let experts go back despite repeats")
    design = parser.add_mutually_exclusive_group()
    design.add_argument("--adaptive", action="store_true", help="ask only until each consensus is sure enough")
    design.add_argument("--practice", action="store_true", help="show the reference after each answer")
    design.add_argument("--test", action="store_true", help="a blind qualification test")
    parser.add_argument("--pass-mark", type=float, metavar="SHARE", help=f"default: {DEFAULT_PASS_MARK}")
    parser.add_argument("--valid-days", type=int, metavar="N", help=f"default: {DEFAULT_VALIDITY_DAYS}")
    parser.add_argument("--seed", type=int, metavar="N", help="default: random, so that nobody can compute the codes")
    parser.set_defaults(run=_run_plan_round)


def _run_plan_round(options: Namespace) -> None:
    _validate_options(options)
    with Project.open_file(options.project) as project:
        snapshot = project.snapshot
        attributes = tuple(dict.fromkeys(snapshot.get_attribute_by_name(name).key for name in options.attribute or ()))
        attributes = attributes or tuple(attribute.key for attribute in snapshot.base_attributes)
        pass_mark = DEFAULT_PASS_MARK if options.pass_mark is None else options.pass_mark
        plan = RoundPlan(
            name=options.name,
            samples=find_ungraded_samples(snapshot, attributes) if options.ungraded else snapshot.keys,
            experts=(),
            attributes=attributes,
            max_samples=options.samples,
            varied=options.varied,
            repeats=options.repeats,
            references=options.references,
            adaptive=options.adaptive,
            seed=options.seed,
            trials=options.trials,
            is_practice=options.practice or options.test,
            pass_mark=pass_mark if options.test else None,
            validity_days=DEFAULT_VALIDITY_DAYS if options.valid_days is None else options.valid_days,
            rinse_seconds=options.rinse,
            allows_review=options.allow_review,
        )
        round_ = plan_round_for_names(project, plan, options.experts)
        if new_experts := project.snapshot.experts[len(snapshot.experts) :]:
            print_messages(tr("New experts: {names}.", names=", ".join(expert.name for expert in new_experts)))
        print_csv(list_serving_columns(project, round_))


def _validate_options(options: Namespace) -> None:
    if not options.test and (options.pass_mark is not None or options.valid_days is not None):
        raise UserError(tr("--pass-mark and --valid-days need --test."))
    if options.varied and options.samples is None:
        raise UserError(tr("--varied needs --samples."))
    if options.samples is not None and options.samples < 1:
        raise UserError(tr("--samples must be at least 1."))
    if options.seed is not None and options.seed < 0:
        raise UserError(tr("--seed cannot be negative."))
    if options.adaptive and (options.repeats or options.references):
        raise UserError(tr("An adaptive round has no hidden servings."))
    if options.references and (options.practice or options.test):
        raise UserError(tr("Practice and tests serve only references, so they take no --references."))
