"""The arguments of the `rig` commands, and `rig simulate`."""

import math
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, get_args

from gradestudio.cli.sorter_options import add_camera_arguments, add_connection_arguments, parse_fault
from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.methods.spectra.simulation import DEFAULT_POINT_COUNT
from gradestudio.rig.sorter import pty_server
from gradestudio.rig.sorter.interlocks import InterlockKind
from gradestudio.rig.sorter.simulated_feed import SimulationConfig
from gradestudio.rig.sorter.simulator import SPECTRUM_FAULTS, SimulatedFault, SimulatedSorter
from gradestudio.rig.spectrum_channel import MAX_POINT_COUNT


def define_rig(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    for name, summary, define_action in (
        ("simulate", "serve the simulated apple sorter, and print its port", _define_simulate),
        ("run", "sort a lot with a sorting program or a model file", _define_run),
        ("inspect", "grade each piece that is put under a camera", _define_inspect),
        ("export", "write a lot's log as a table", _define_export),
        ("lots", "list a project's sorted lots", _define_lots),
        ("audit", "draw a lot's blind round, and estimate the purity that was shipped", _define_audit),
        ("challenge", "retrain the deployed program on audited lots, and compare the two", _define_challenge),
        ("program", "write a sorting program as one file", _define_program),
        ("unlock", "remove a project's operator PIN", _define_unlock),
    ):
        define_action(actions.add_parser(name, help=summary, description=summary, allow_abbrev=False))


def _make_range_parser(value_type: Callable[[str], Any], minimum: float, maximum: float) -> Callable[[str], Any]:
    def parse_number(text: str) -> Any:
        if not minimum <= (value := value_type(text)) <= maximum:
            raise ArgumentTypeError(f"{text} is not between {minimum:g} and {maximum:g}")
        return value

    parse_number.__name__ = "number"  # argparse prints it: "invalid number value"
    return parse_number


def _define_simulate(parser: ArgumentParser) -> None:
    defaults = SimulationConfig()
    for name, value_type, default, metavar, help_text in (
        ("--rate", _make_range_parser(float, 0.01, 1e5), defaults.rate, "N", "objects a second"),
        ("--noise", _make_range_parser(float, 0, 100), defaults.noise, "SHARE", "of the apples' own spread"),
        ("--drift", _make_range_parser(float, -1, 1), defaults.drift, "SHARE", "gained in 1,000 objects"),
        ("--watercore", _make_range_parser(float, 0, 1), defaults.watercore, "SHARE", "of the apples: product drift"),
        ("--deadline", _make_range_parser(int, 1, 60_000), defaults.deadline_ms, "MS", "for each decision"),
        ("--seed", int, defaults.seed, "N", "of the apples"),
    ):
        parser.add_argument(name, type=value_type, default=default, metavar=metavar, help=help_text)
    parser.add_argument(
        "--spectrum",
        type=_make_range_parser(int, 16, MAX_POINT_COUNT),
        nargs="?",
        const=DEFAULT_POINT_COUNT,
        default=0,
        metavar="POINTS",
        help=f"measure with a spectrometer, as in the example spectra; default: {DEFAULT_POINT_COUNT} points",
    )
    parser.add_argument(
        "--fault",
        type=partial(parse_fault, get_args(SimulatedFault)),
        action="append",
        default=[],
        metavar="FAULT=ID",
        help=f"at the object with this id: {', '.join(get_args(SimulatedFault))}",
    )
    parser.set_defaults(run=_run_simulator)


def _run_simulator(options: Namespace) -> None:
    if not options.spectrum and any(name in SPECTRUM_FAULTS for _, name in options.fault):
        raise UserError(tr("A fault of the spectrum needs --spectrum."))
    if options.spectrum and options.watercore:
        raise UserError(tr("The simulated spectrometer has no --watercore."))
    sorter = SimulatedSorter(
        SimulationConfig(
            rate=options.rate,
            noise=options.noise,
            drift=options.drift,
            deadline_ms=options.deadline,
            seed=options.seed,
            watercore=options.watercore,
            spectrum_points=options.spectrum,
        )
    )
    sorter.planned_faults = dict(options.fault)

    def print_port(port: str) -> None:
        print(port, flush=True)
        print(tr("This sorter is simulated. Ctrl+C ends it."), file=sys.stderr)

    pty_server.serve_simulator(sorter, print_port)


def _define_run(parser: ArgumentParser) -> None:
    add_argument = parser.add_argument
    add_argument("model", type=Path, metavar="MODEL", help="a .gprogram or .gmodel file")
    add_connection_arguments(parser)
    add_camera_arguments(parser, is_sorting=True)
    add_argument("--arm", action="store_true", help="move the gates; without it all goes to the safe one")
    add_argument("--gate", action="append", default=[], metavar="GRADE=N", help="default: 1, 2, ...")
    add_argument("--channel", action="append", default=[], metavar="FEATURE=CHANNEL")
    add_argument("--count", type=_make_range_parser(int, 1, math.inf), metavar="N", help="default: until Ctrl+C")
    add_argument("--name", help="of the lot")
    for detail_name in "grower", "variety", "operator", "shift":
        add_argument(f"--{detail_name}", default="", metavar="TEXT", help="recorded with the lot")
    kinds = get_args(InterlockKind)
    add_argument("--override", action="append", default=[], choices=kinds, help="needs --operator and --reason")
    add_argument("--reason", default="", metavar="TEXT", help="why the interlock is overridden")
    add_argument("--resume", type=Path, metavar="LOG", help="continue the lot that a fault ended")
    add_argument("--project", type=Path, help="take the sorter's calibration from it, and list the lot")
    add_argument("--device", metavar="NAME", help="needed if the project has several sorters")
    add_argument("--seed", type=int, help="has no effect: sorting draws no random numbers")
    parser.set_defaults(run=_run_lot)


def _run_lot(options: Namespace) -> None:
    from gradestudio.cli.sorting import run_lot  # slow import that the simulator does not need

    run_lot(options)


def _define_inspect(parser: ArgumentParser) -> None:
    add_argument = parser.add_argument
    add_argument("model", type=Path, metavar="MODEL", help="a .gmodel file")
    add_camera_arguments(parser, is_sorting=False)
    add_argument("--count", type=_make_range_parser(int, 1, math.inf), metavar="N", help="default: until Ctrl+C")
    add_argument("--project", type=Path, help="take the camera's calibration from it")
    parser.set_defaults(run=_inspect_pieces)


def _inspect_pieces(options: Namespace) -> None:
    from gradestudio.cli.inspection import run_inspection

    run_inspection(options)


def _define_export(parser: ArgumentParser) -> None:
    parser.add_argument("log", type=Path, metavar="LOG")
    parser.add_argument("output", type=Path, metavar="OUT", help=".csv or .xlsx")
    parser.add_argument("--replace", action="store_true", help="replace the file if it exists")
    parser.set_defaults(run=_export_log)


def _export_log(options: Namespace) -> None:
    from gradestudio.cli.sorting import export_log

    export_log(options)


def _define_lots(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--find-logs", type=Path, metavar="DIRECTORY", help="first copy missing logs from it")
    parser.set_defaults(run=_print_lots)


def _print_lots(options: Namespace) -> None:
    from gradestudio.cli.lots import print_lots

    print_lots(options)


def _define_audit(parser: ArgumentParser) -> None:
    add_argument = parser.add_argument
    add_argument("project", type=Path, metavar="PROJECT")
    add_argument("--lot", metavar="NAME", help="default: the newest")
    add_argument("--size", type=_make_range_parser(int, 10, 5000), metavar="N", help="default: enough for the limits")
    add_argument("--seed", type=_make_range_parser(int, 0, math.inf), metavar="N", help="default: random")
    add_argument("--pick-list", action="store_true", help="print where the drawn objects are")
    parser.set_defaults(run=_audit_lot)


def _audit_lot(options: Namespace) -> None:
    from gradestudio.cli.lots import audit_lot

    audit_lot(options)


def _define_challenge(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("--device", metavar="NAME", help="default: the sorter of the newest lot")
    parser.add_argument("--shadow", choices=["on", "off"], help="whether the challenger also grades the next lots")
    actions = parser.add_mutually_exclusive_group()
    actions.add_argument("--retrain", action="store_true", help="train a new challenger, even if there is one")
    actions.add_argument("--promote", action="store_true", help="deploy the challenger")
    actions.add_argument("--roll-back", action="store_true", help="deploy the previous program")
    parser.set_defaults(run=_challenge_program)


def _challenge_program(options: Namespace) -> None:
    from gradestudio.cli.lots import challenge_program

    challenge_program(options)


def _define_program(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.add_argument("output", type=Path, metavar="OUT", help=".gprogram")
    parser.add_argument("--name", help="default: the deployed program")
    parser.add_argument("--version", type=int, metavar="N", help="default: the deployed one, else the newest")
    parser.add_argument("--replace", action="store_true", help="replace the file if it exists")
    parser.set_defaults(run=_export_program)


def _export_program(options: Namespace) -> None:
    from gradestudio.cli.programs import export_program_file

    export_program_file(options)


def _define_unlock(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT")
    parser.set_defaults(run=_remove_pin)


def _remove_pin(options: Namespace) -> None:
    from gradestudio.cli.programs import remove_pin

    remove_pin(options)
