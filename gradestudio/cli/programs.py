"""Implements `rig program` and `rig unlock`."""

from argparse import Namespace

from gradestudio.cli import common
from gradestudio.core.errors import UserError
from gradestudio.core.files import PROGRAM_SUFFIX
from gradestudio.core.i18n import tr
from gradestudio.project import Project, Snapshot
from gradestudio.services.rig.sorting import operator_lock, programs
from gradestudio.services.rig.sorting.bundle import export_program
from gradestudio.tables import normalize_label
from gradestudio.tables.text import format_name_list


def export_program_file(options: Namespace) -> None:
    if options.output.suffix.lower() != PROGRAM_SUFFIX:
        raise UserError(tr("The name of a program file must end in {suffix}.", suffix=PROGRAM_SUFFIX))
    if options.output.exists() and not options.replace:
        raise UserError(tr("{file} already exists. Add --replace to replace it.", file=options.output))
    with Project.open_file(options.project) as project:
        program = _find_program(project.snapshot, options.name, options.version)
        export_program(project, program.key, options.output, replace=options.replace)
    common.print_messages(program.title, tr("Saved {file}.", file=options.output))


def remove_pin(options: Namespace) -> None:
    with Project.open_file(options.project) as project:
        operator_lock.set_pin(project, "")
    common.print_messages(tr("The project has no operator PIN now."))


def _find_program(snapshot: Snapshot, name: str | None, version: int | None) -> programs.SortingProgram:
    """Return the program `name` at `version`. Without `version`, prefer the deployed one to the newest."""
    all_programs = programs.list_programs(snapshot)
    if not all_programs:
        raise UserError(tr("The project has no sorting program. Deploy one in the Rig tab."))
    matches = [
        program
        for program in all_programs
        if (name is None or normalize_label(program.name) == normalize_label(name))
        and version in (None, program.version)
    ]
    deployed = [program for program in matches if program == programs.get_deployed_program(snapshot, program.device)]
    candidates = deployed or matches
    if not candidates or (name is None and len(candidates) > 1):
        titles = format_name_list([program.title for program in all_programs])
        raise UserError(tr("Choose a program with --name and --version: {programs}.", programs=titles))
    return candidates[0]
