"""Command dispatch. Only the module of the requested command is imported."""

import argparse
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn, TextIO

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.core.version import VERSION

if TYPE_CHECKING:
    from gradestudio.services.reports.writer import Renderer

# The summary of each command. A new command also needs a case in `_define_command`.
COMMANDS = {
    "import": "create a project from a table, or add the table to it",
    "pictures": "add a folder of pictures to a project, and measure them",
    "backbone": "install the pretrained network for picture embeddings",
    "example": "write an example project",
    "export": "write a project's samples or votes as a table",
    "plan-round": "plan a round of blind grading",
    "serve": "serve a round's booths to browsers",
    "consensus": "print each sample's consensus grade",
    "agreement": "measure how far the experts agree",
    "panel": "analyse the samples and the experts of a sensory panel's scores",
    "metrics": "score any classifier's predictions",
    "select": "find the fewest informative features",
    "compare": "cross-validate classifiers on the same folds",
    "train": "train a classifier and write its model file",
    "predict": "grade a table with a model file",
    "diagnose": "print the chemometric diagnostics of a score model",
    "exclude": "exclude outliers from training, or include them again",
    "correct": "carry a model to another instrument by slope and bias",
    "report": "write a report as PDF or HTML",
    "rig": "sort a lot on a rig, or simulate one",
}
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130


class _CommandParser(argparse.ArgumentParser):
    """An argument parser that raises `UserError` instead of printing usage and exiting."""

    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def is_command(arguments: Sequence[str]) -> bool:
    """Return whether `arguments` invoke a command, as opposed to opening the GUI."""
    if len(arguments) != 1:
        return bool(arguments)
    argument, path = arguments[0], Path(arguments[0])
    return argument in COMMANDS or argument.startswith("-") or not (path.suffix or path.exists())


def run_command(arguments: Sequence[str], render: Renderer | None = None) -> int:
    """Run the command in `arguments` and return its exit status.

    The `report` command requires `render`, which depends on Qt and so cannot be imported here.
    """
    try:
        options = _build_parser(arguments[0]).parse_args(arguments, argparse.Namespace(render=render))
        options.run(options)
        sys.stdout.flush()
    except UserError as error:
        return _report_error(f"{error} {error.command_hint}".rstrip())
    except KeyboardInterrupt:
        return EXIT_INTERRUPTED
    except BrokenPipeError:  # as with `| head`
        return 0
    except OSError as error:
        reason = error.strerror or error
        if error.filename:
            return _report_error(tr("Cannot use {file}: {reason}.", file=error.filename, reason=reason))
        return _report_error(tr("Input or output failed: {reason}.", reason=reason))
    except MemoryError:
        return _report_error(tr("There is not enough memory for this."))
    finally:
        _flush_or_discard(sys.stdout)
        _flush_or_discard(sys.stderr)
    return 0


def _report_error(message: str) -> int:
    """Print `message` as one line on stderr, and return the exit status."""
    with suppress(OSError):
        print("gradestudio:", *message.splitlines(), file=sys.stderr)
    return EXIT_BAD_INPUT


def _flush_or_discard(stream: TextIO) -> None:
    """Flush `stream`; on failure redirect it to the null device, so that the flush at exit does not fail again."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _build_parser(command_name: str) -> argparse.ArgumentParser:
    parser = _CommandParser(
        prog="gradestudio",
        usage="gradestudio [FILE] | gradestudio COMMAND ...",
        description="Without a command, opens the window on a project or a table.",
    )
    parser.add_argument("--version", action="version", version=f"GradeStudio {VERSION}")
    commands = parser.add_subparsers(prog="gradestudio", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == command_name:
            _define_command(name, command)
    return parser


def _define_command(name: str, parser: argparse.ArgumentParser) -> None:
    """Import the module of command `name`, which adds its arguments and a `run` default to `parser`."""
    match name:
        case "import":
            from gradestudio.cli.importing import define_import as define_arguments
        case "pictures":
            from gradestudio.cli.pictures import define_pictures as define_arguments
        case "backbone":
            from gradestudio.cli.backbone import define_backbone as define_arguments
        case "example":
            from gradestudio.cli.projects import define_example as define_arguments
        case "export":
            from gradestudio.cli.projects import define_export as define_arguments
        case "plan-round":
            from gradestudio.cli.rounds import define_plan_round as define_arguments
        case "serve":
            from gradestudio.cli.booths import define_serve as define_arguments
        case "consensus":
            from gradestudio.cli.consensus import define_consensus as define_arguments
        case "agreement":
            from gradestudio.cli.agreement import define_agreement as define_arguments
        case "panel":
            from gradestudio.cli.panel import define_panel as define_arguments
        case "metrics":
            from gradestudio.cli.evaluation import define_metrics as define_arguments
        case "select":
            from gradestudio.cli.selection import define_select as define_arguments
        case "compare":
            from gradestudio.cli.evaluation import define_compare as define_arguments
        case "train":
            from gradestudio.cli.models import define_train as define_arguments
        case "predict":
            from gradestudio.cli.models import define_predict as define_arguments
        case "diagnose":
            from gradestudio.cli.diagnostics import define_diagnose as define_arguments
        case "exclude":
            from gradestudio.cli.diagnostics import define_exclude as define_arguments
        case "correct":
            from gradestudio.cli.diagnostics import define_correct as define_arguments
        case "report":
            from gradestudio.cli.reports import define_report as define_arguments
        case "rig":
            from gradestudio.cli.rig import define_rig as define_arguments
    define_arguments(parser)
