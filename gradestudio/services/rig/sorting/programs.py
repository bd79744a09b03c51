"""Sorting programs: immutable, versioned records of what a sorter runs, and their deployment history."""

import time
from typing import Literal

import msgspec
from msgspec.structs import replace

from gradestudio.core.i18n import tr
from gradestudio.project import Project, Record, Snapshot
from gradestudio.project.operations.validation import validate_name
from gradestudio.project.project import get_login_name
from gradestudio.project.records.sorter_setup import SorterSetup
from gradestudio.rig.errors import RigError
from gradestudio.rig.sorter.alarms import InterlockOverride
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.services.rig.calibration_records import DeviceCalibration
from gradestudio.tables import normalize_label


class SortingProgram(Record, frozen=True, kw_only=True):
    """One version of a program. It is never modified: `save_program` stores a new version."""

    kind = "sorting program"
    is_data = False

    name: str
    version: int = 0
    time: float = 0.0
    author: str = ""
    model: str = ""
    """SHA-256 digest of the model file, which includes the limits; also the key of its blob."""
    model_title: str
    run: int | None = None
    """Key of the training run that produced the model; None for a model file."""
    device: int = 0
    """Key of the sorter's `Device`; 0 for the built-in simulator."""
    sorter: SorterIdentity | None = None
    """What the sorter reported about itself when this version was stored."""
    gates: dict[str, int] = msgspec.field(default_factory=dict)
    channels: dict[str, str] = msgspec.field(default_factory=dict)
    """Gate by grade name and channel name by feature name, as in `SorterMapping`."""
    calibration: DeviceCalibration | None = None
    required_setups: tuple[SorterSetup, ...] = ()
    """The `ModelCard.sorter_setups` of a model file from another project."""
    gate_confirmation: InterlockOverride | None = None
    """Who accepted a shared or untimed gate, and why. Every lot of this version records it."""

    @property
    def title(self) -> str:
        return tr("{name}, version {version}", name=self.name, version=self.version)


class QualificationResult(msgspec.Struct, frozen=True, kw_only=True):
    """The latest conclusive test lot of one model on one sorter."""

    is_passed: bool
    lot: str
    time: float


class ProgramDeployment(Record, frozen=True, kw_only=True):
    """One entry of a sorter's append-only deployment history. The latest names the program that it runs."""

    kind = "program deployment"
    is_data = False

    device: int
    program: int
    time: float
    author: str = ""
    action: Literal["deploy", "rollback"] = "deploy"


def list_programs(snapshot: Snapshot, device_key: int | None = None) -> list[SortingProgram]:
    """Return the programs of `device_key` (None for all devices), by name and then newest version first."""
    programs = (program for program in snapshot.list_records(SortingProgram) if device_key in (None, program.device))
    return sorted(programs, key=lambda program: (normalize_label(program.name), -program.version))


def list_deployments(snapshot: Snapshot, device_key: int) -> list[ProgramDeployment]:
    """Return the deployment history of `device_key`, oldest first."""
    deployments = (record for record in snapshot.list_records(ProgramDeployment) if record.device == device_key)
    return sorted(deployments, key=lambda deployment: deployment.key)


def get_deployed_program(snapshot: Snapshot, device_key: int) -> SortingProgram | None:
    return next(reversed(_build_deployment_stack(snapshot, device_key)), None)


def get_previous_program(snapshot: Snapshot, device_key: int) -> SortingProgram | None:
    """Return the program that `roll_back_program` would deploy, or None if there is none."""
    return next(reversed(_build_deployment_stack(snapshot, device_key)[:-1]), None)


def list_released_programs(snapshot: Snapshot, device_key: int) -> list[SortingProgram]:
    """Return, for each program name, the version that was deployed last and not rolled back; sorted by name."""
    programs_by_name = {normalize_label(item.name): item for item in _build_deployment_stack(snapshot, device_key)}
    return [programs_by_name[name] for name in sorted(programs_by_name)]


def save_draft(
    project: Project, draft: SortingProgram, model_content: bytes, gate_confirmation: InterlockOverride | None
) -> SortingProgram:
    return save_program(project, replace(draft, gate_confirmation=gate_confirmation), model_content)


def save_program(project: Project, draft: SortingProgram, model_content: bytes) -> SortingProgram:
    """Store `draft` with the model file `model_content` as the next version of its name. This does not deploy it.

    The fields `key`, `version`, `time`, `author` and `model` of `draft` are ignored. If the latest version has the
    same contents, it is returned instead.
    """
    name = validate_name(draft.name, ())
    with project.begin_change(tr("Save the program {name}", name=name), undoable=False) as change:
        versions = (old for old in list_programs(change.before) if normalize_label(old.name) == normalize_label(name))
        latest = next(versions, None)
        program = replace(draft, name=name, model=change.add_blob(model_content), version=0)
        if latest:
            program = replace(
                program,
                key=latest.key,
                name=latest.name,
                version=latest.version,
                time=latest.time,
                author=latest.author,
            )
        if program != latest:
            program = replace(
                program,
                key=change.allocate_key(),
                version=program.version + 1,
                time=time.time(),
                author=get_login_name(),
            )
            change.put_record(program)
    return program


def deploy_program(project: Project, program_key: int) -> SortingProgram:
    """Make `program_key` the program of its sorter's next lots. A running lot keeps its program."""
    program = project.snapshot.get_record(SortingProgram, program_key)
    if program != get_deployed_program(project.snapshot, program.device):
        _append_deployment(project, program, "deploy", tr("Deploy {program}", program=program.title))
    return program


def roll_back_program(project: Project, device_key: int) -> SortingProgram:
    """Deploy the program that `device_key` ran before its current one, and return it."""
    program = get_previous_program(project.snapshot, device_key)
    if program is None:
        raise RigError(tr("This sorter has run no earlier program."))
    _append_deployment(project, program, "rollback", tr("Roll back to {program}", program=program.title))
    return program


def _append_deployment(
    project: Project, program: SortingProgram, action: Literal["deploy", "rollback"], description: str
) -> None:
    with project.begin_change(description, undoable=False) as change:
        deployment = ProgramDeployment(
            key=change.allocate_key(),
            device=program.device,
            program=program.key,
            time=time.time(),
            author=get_login_name(),
            action=action,
        )
        change.put_record(deployment)


def _build_deployment_stack(snapshot: Snapshot, device_key: int) -> list[SortingProgram]:
    """Return the deployed programs, oldest first, without those that were rolled back."""
    stack: list[SortingProgram] = []
    for deployment in list_deployments(snapshot, device_key):
        if deployment.action == "rollback":
            del stack[-2:]
        stack.append(snapshot.get_record(SortingProgram, deployment.program))
    return stack
