"""The options that restrict a command to some rounds, dates, experts or panels."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from datetime import date

from gradestudio.cli import common
from gradestudio.core.i18n import tr
from gradestudio.project import Snapshot
from gradestudio.project.scope import Scope, apply_scope


def add_scope_arguments(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("scope (default: all votes)")
    group.add_argument("--round", action="append", dest="scope_rounds", metavar="NAME", help="repeatable")
    group.add_argument("--since", type=_parse_date, metavar="DATE", help="the first day, as YYYY-MM-DD")
    group.add_argument("--until", type=_parse_date, metavar="DATE", help="the last day, inclusive")
    group.add_argument("--expert", action="append", dest="scope_experts", metavar="NAME", help="repeatable")
    group.add_argument("--panel", action="append", dest="scope_panels", metavar="NAME", help="repeatable")


def build_scope(options: Namespace) -> Scope:
    return Scope(
        rounds=tuple(options.scope_rounds or ()),
        since=options.since,
        until=options.until,
        experts=tuple(options.scope_experts or ()),
        panels=tuple(options.scope_panels or ()),
    )


def load_scoped_snapshot(options: Namespace) -> Snapshot:
    return apply_scope(common.load_snapshot(options), build_scope(options))


def _parse_date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise ArgumentTypeError(tr("“{text}” is not a date of the form YYYY-MM-DD.", text=text)) from None
