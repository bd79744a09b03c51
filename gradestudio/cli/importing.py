"""The `import` command, which imports a table into a project."""

import math
import re
import shlex
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from dataclasses import asdict
from pathlib import Path

from gradestudio.cli.common import (
    add_seed_argument,
    add_table_arguments,
    parse_comma_list,
    print_csv,
    print_messages,
    read_input_table,
    show_progress,
)
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.services.importing import import_table
from gradestudio.services.importing.roles import ScoreRangeSpec
from gradestudio.services.importing.writing import open_import_target
from gradestudio.services.scripting.imports import (
    ImportRequest,
    build_import_settings,
    describe_import,
    suggest_import_options,
)
from gradestudio.tables import Table

_SINGLE_COLUMN_OPTIONS = {
    "id": "default: a column named id; without one, rows get fresh ids",
    "grade": "alone: one grade a row; repeat it with --expert for several attributes",
    "expert": "one vote a row; without --grade, the columns of scores are found",
    "trial": "numbers an expert's repeats; default: a column named trial",
    "round": "the vote's round; default: a column named round or session",
    "panel": "the expert's panel; default: a column named panel",
    "position": "the serving position; default: a column named position, rank or order",
    "time": "when the vote was given, in ISO 8601; default: a column named time or date",
    "reference": "the known true grade",
    "group": "samples that must share a fold; repeatable",
}
_COLUMN_LIST_OPTIONS = {
    "votes": "one column an expert",
    "feature": "keep as features, even if they give the grade away or look like identifiers",
    "category": "features whose numbers are names",
    "note": "kept, but not learned from",
    "ignore": "left out",
}


def define_import(parser: ArgumentParser) -> None:
    add_table_arguments(parser)
    parser.add_argument("project", type=Path, metavar="PROJECT", help="created, or added to")
    group = parser.add_argument_group("the columns' roles (all others are features)")
    for columns, metavar in ((_SINGLE_COLUMN_OPTIONS, "COL"), (_COLUMN_LIST_OPTIONS, "COL,COL")):
        for name, summary in columns.items():
            group.add_argument(f"--{name}", action="append", default=[], metavar=metavar, help=summary)
    parser.add_argument(
        "--order", type=parse_comma_list, metavar="BEST,...,WORST", help="without it, grades have no order"
    )
    parser.add_argument("--rating", type=_parse_rating_option, action="append", default=[], metavar="EXPERT=R")
    parser.add_argument("--attribute", metavar="NAME", help="what the grades are about")
    parser.add_argument(
        "--spectrum", action=BooleanOptionalAction, help="the numbered columns are a spectrum (default: guessed)"
    )
    parser.add_argument(
        "--axis-unit", default="", metavar="UNIT", help="of a spectrum whose headers have none: nm, cm-1"
    )
    _add_scoring_options(parser)
    parser.add_argument("--replace", action="store_true", help="let the table change stored values")
    add_seed_argument(parser)
    parser.set_defaults(run=_run_import)


def _add_scoring_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("scores (points: the more, the better)")
    group.add_argument(
        "--score",
        type=_parse_score_option,
        action="append",
        default=[],
        metavar="COL,COL[=LOW:HIGH:STEP]",
        help="one column an attribute; or the column of --grade or --votes, or an attribute in it",
    )
    group.add_argument(
        "--edges",
        type=_parse_edges_option,
        default=(),
        metavar="A,B,...",
        help="cut the score into grades; a score on an edge gets the better grade",
    )
    direction = group.add_mutually_exclusive_group()
    direction.add_argument("--highest-best", action="store_true", help="the more, the better, also in a profile table")
    direction.add_argument("--lowest-best", action="store_true", help="the fewer, the better")
    direction.add_argument(
        "--intensity", action="store_true", help="no best end; default for 3 or more scores an expert without a total"
    )
    group.add_argument(
        "--correct",
        type=_parse_correction_option,
        action="append",
        default=[],
        metavar="ROW:COL=VALUE",
        help="read this in place of a cell; nothing leaves it out, its own value confirms it",
    )
    group.add_argument("--skip-typos", action="store_true", help="leave all doubtful cells out")


def _parse_score_option(text: str) -> tuple[str, ScoreRangeSpec]:
    names, _, limits = text.rpartition("=")
    if not names:
        return text, ScoreRangeSpec()
    try:
        low, high, step = map(float, limits.split(":"))
    except ValueError as error:
        raise ArgumentTypeError(tr("write COL=LOW:HIGH:STEP, not {text}", text=text)) from error
    return names, ScoreRangeSpec((low, high, step))


def _parse_edges_option(text: str) -> tuple[float, ...]:
    try:
        edges = tuple(map(float, text.split(",")))
    except ValueError:
        edges = (math.nan,)
    if not all(map(math.isfinite, edges)):
        raise ArgumentTypeError(tr("write numbers such as 10,20.5,30, not {text}", text=text))
    return edges


def _parse_correction_option(text: str) -> tuple[int, str, str]:
    if not (match := re.fullmatch(r"([0-9]{1,9}):(.+)=(.*)", text)):
        raise ArgumentTypeError(tr("write ROW:COL=VALUE, not {text}", text=text))
    return int(match[1]), match[2], match[3]


def _parse_rating_option(text: str) -> tuple[str, float]:
    expert, _, rating = text.rpartition("=")
    try:
        if expert.strip():
            return expert.strip(), float(rating)
    except ValueError:
        pass
    raise ArgumentTypeError(tr("write EXPERT=NUMBER, not {text}", text=text))


def _build_request(table: Table, options: Namespace) -> ImportRequest:
    def split_names(argument: str) -> list[str]:
        """Split `argument` at commas, unless it matches a header such as "mass, g"."""
        return [argument] if table.find_column(argument) else list(parse_comma_list(argument))

    columns = {name: getattr(options, name) for name in _SINGLE_COLUMN_OPTIONS}
    for name in _COLUMN_LIST_OPTIONS:
        columns[name] = [column for argument in getattr(options, name) for column in split_names(argument)]
    return ImportRequest(
        columns=columns,
        scores=[(name, range_spec) for argument, range_spec in options.score for name in split_names(argument)],
        order=options.order,
        ratings=dict(options.rating),
        attribute=options.attribute,
        spectrum=options.spectrum,
        axis_unit=options.axis_unit,
        edges=options.edges,
        highest_best=options.highest_best,
        lowest_best=options.lowest_best,
        intensity=options.intensity,
        corrections=options.correct,
        skip_typos=options.skip_typos,
        replace=options.replace,
    )


def _format_option(name: str, value: str | bool | None) -> str:
    option = "--correct ROW:COL=VALUE" if name == "corrections" else "--" + name.replace("_", "-")
    return f"{option} {shlex.quote(value)}" if isinstance(value, str) else option


def _run_import(options: Namespace) -> None:
    try:
        with show_progress() as context:
            table = read_input_table(options, context.create_subtask(0, 0.3))
            request = _build_request(table, options)
            with open_import_target(options.project) as project:
                settings = build_import_settings(table, request, project.snapshot)
                plan = import_table(project, table, settings, context.create_subtask(0.3, 1))
    except UserError as error:
        error.command_hint = suggest_import_options(error, _format_option) or error.command_hint
        raise
    print_messages(*describe_import(plan, request, _format_option))
    print_csv({name: [count] for name, count in asdict(plan.summary).items()})
