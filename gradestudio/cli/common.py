"""Argument definitions and output helpers shared by several commands."""

import csv
import errno
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, get_args

from gradestudio.core.errors import UserError
from gradestudio.core.files import PROJECT_SUFFIX, STATION_SUFFIX
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.spectra.steps import STEP_SPECS
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.training import DEFAULT_SEED, LabelSource, TrainingConfig
from gradestudio.tables import NO_HEADER, ReadOptions, Table, read_table, write_csv


def parse_comma_list(text: str) -> list[str]:
    """Split `text` at commas. A name that contains a comma must be in double quotes."""
    return [name.strip() for name in next(csv.reader([text], skipinitialspace=True), [])]


def add_seed_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=DEFAULT_SEED, metavar="N")


def add_project_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--attribute", metavar="NAME", help="needed if the project has several")
    add_seed_argument(parser)


def load_snapshot(options: Namespace) -> Snapshot:
    with Project.open_file(options.project) as project:
        return project.snapshot


def load_training_snapshot(options: Namespace) -> Snapshot:
    """Like `load_snapshot`, but give the selected attribute temporary grades if it is an intensity."""
    from gradestudio.services.scales.intensities import prepare_training_snapshot

    snapshot, messages = prepare_training_snapshot(load_snapshot(options), options.attribute)
    print_messages(*messages)
    return snapshot


def add_truth_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--truth",
        choices=get_args(LabelSource),
        help="default: the project's consensus, or the reference if there are no votes",
    )


def add_preprocessing_argument(parser: ArgumentParser) -> None:
    syntaxes = ", ".join(spec.syntax for spec in STEP_SPECS.values())
    parser.add_argument(
        "--preprocess",
        type=parse_comma_list,
        action="extend",
        metavar="STEP,STEP",
        help=f"for spectra, instead of the project's steps: {syntaxes}",
    )


def build_training_config(model: str, snapshot: Snapshot, options: Namespace) -> TrainingConfig:
    from gradestudio.services.scripting.configs import ConfigRequest, resolve_config

    request = ConfigRequest(
        attribute=options.attribute,
        model=model,
        truth=options.truth,
        seed=options.seed,
        preprocessing=options.preprocess,
    )
    return resolve_config(snapshot, request)


def add_table_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("table", type=Path, metavar="TABLE")
    group = parser.add_argument_group("reading the table (each is guessed unless given)")
    group.add_argument("--sheet", metavar="NAME")
    group.add_argument("--header-row", type=int, metavar="N", help=f"{NO_HEADER} if there is none")
    group.add_argument("--range", metavar="A3:I79")
    group.add_argument("--encoding", metavar="NAME")
    group.add_argument("--separator", metavar="CHARACTER")
    group.add_argument("--decimal", choices=[".", ","], metavar="MARK")
    group.add_argument("--transpose", action=BooleanOptionalAction, help="each column of the file is a sample")
    group.add_argument("--non-detects", choices=["zero", "missing"], help="the value of results such as ND or <LOD")
    group.add_argument("--trailing-zeros", choices=["keep", "ignore"], help="keep: 1.1 and 1.10 are different grades")
    group.add_argument("--short-rows", choices=["pad"], help="rows with too few cells lack only their last ones")


def read_input_table(options: Namespace, context: TaskContext) -> Table:
    read_options = ReadOptions(
        sheet=options.sheet,
        header_row=options.header_row,
        cell_range=options.range,
        encoding=options.encoding,
        separator=options.separator,
        decimal=options.decimal,
        transpose=options.transpose,
        non_detects=options.non_detects,
        trailing_zeros=options.trailing_zeros,
        short_rows=options.short_rows,
    )
    return read_table(options.table, read_options, context)


def add_output_arguments(parser: ArgumentParser, metavar: str) -> None:
    parser.add_argument("output", type=Path, metavar=metavar)
    parser.add_argument("--replace", action="store_true", help="replace the file if it exists")


def validate_output_path(options: Namespace) -> Path:
    """Return `options.output`, or raise `UserError` if it must not be overwritten.

    Call this before any computation. A project or station file is rejected even with `--replace`. Also pass
    `options.replace` to the writer, since another process may create the file in the meantime.
    """
    output: Path = options.output
    if output.exists() and "project" in options and options.project.exists() and output.samefile(options.project):
        raise UserError(tr("{file} is the project itself. Choose another name.", file=output))
    if output.exists() and output.suffix.lower() in (PROJECT_SUFFIX, STATION_SUFFIX):
        raise UserError(tr("{file} already exists. Choose another name.", file=output))
    if output.exists() and not options.replace:
        raise UserError(tr("{file} already exists. Add --replace to replace it.", file=output))
    return output


def print_csv(columns: Mapping[str, Any]) -> None:
    try:
        write_csv(sys.stdout.buffer, columns)
        sys.stdout.flush()
    except OSError as error:
        if error.errno == errno.EINVAL:  # Windows reports a closed pipe as EINVAL
            raise BrokenPipeError from error
        error.filename = tr("standard output")
        raise


def print_messages(*messages: str) -> None:
    """Print `messages` to stderr, separately from the CSV result on stdout."""
    with suppress(OSError):  # an unwritable stderr must not abort the command
        for message in messages:
            print(message, file=sys.stderr)


@contextmanager
def show_progress() -> Iterator[TaskContext]:
    """Yield a context that draws a progress line on stderr, if that is a terminal."""
    if not sys.stderr.isatty():
        yield TaskContext()
        return
    current_text = ""

    def print_progress(fraction: float, text: str) -> None:
        nonlocal current_text
        current_text = text or current_text
        print(f"\r{fraction:4.0%} {current_text:60.60}", end="", file=sys.stderr, flush=True)

    try:
        yield TaskContext(print_progress)
    finally:
        print("\r" + " " * 65, end="\r", file=sys.stderr, flush=True)
