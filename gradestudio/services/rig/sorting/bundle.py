"""A sorting program with everything that a lot needs to run it, and its .gprogram file."""

import hashlib
import time
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from gradestudio.core.errors import ModelError
from gradestudio.core.files import write_atomically
from gradestudio.core.i18n import tr
from gradestudio.methods.pictures.camera_settings import CameraSettings
from gradestudio.project import Project, Snapshot
from gradestudio.rig.sorter.events import LotHeader
from gradestudio.rig.sorter.host import SorterIdentity
from gradestudio.services.models import archive
from gradestudio.services.rig.calibration_records import DeviceCalibration, get_active_calibration
from gradestudio.services.rig.camera.settings import find_camera_settings
from gradestudio.services.rig.devices import Device
from gradestudio.services.rig.sorting.config import LotConfig
from gradestudio.services.rig.sorting.deployable import DeployableModel, select_required_setups
from gradestudio.services.rig.sorting.lots import get_sorter_mapping
from gradestudio.services.rig.sorting.programs import QualificationResult, SortingProgram, list_programs
from gradestudio.services.rig.sorting.qualification import find_qualification

PROGRAM_FORMAT_VERSION = 1


class ProgramBundle(msgspec.Struct, frozen=True, kw_only=True):
    """A program, its model file, and the state of its sorter at `time`."""

    program: SortingProgram
    model: bytes
    time: float = 0.0
    device: Device | None = None
    active_calibration: DeviceCalibration | None = None
    qualification: QualificationResult | None = None
    camera: CameraSettings | None = None

    def build_lot_config(self, **fields: Any) -> LotConfig:
        """Return the configuration of a lot that runs this program. `fields` are further `LotConfig` fields."""
        program, frozen, active = self.program, self.program.calibration, self.active_calibration
        # A renewal or a failed check changes only the validity of a calibration, so it needs no new program version.
        is_superseded = active is not None and _get_settings(active) != _get_settings(frozen)
        overrides = {"gates": program.gate_confirmation} if program.gate_confirmation else {}
        defaults: dict[str, Any] = {"device": self.device, "serial": self.device.serial} if self.device else {}
        return LotConfig(
            model=self.model,
            model_title=program.model_title,
            program=program,
            calibration=frozen if is_superseded else active or frozen,
            newer_calibration=active if is_superseded else None,
            channels=program.channels,
            gates=program.gates,
            qualification=self.qualification,
            required_setups=program.required_setups,
            **defaults | fields | {"overrides": overrides | fields.get("overrides", {})},
        )


class _ProgramHeader(msgspec.Struct):
    format: int


class _ProgramDescription(_ProgramHeader):
    bundle: msgspec.Raw
    """A `ProgramBundle` whose `model` is empty, because the archive stores it as an array."""
    bundle_hash: str


def build_draft_program(
    snapshot: Snapshot, name: str, model: DeployableModel, device_key: int, identity: SorterIdentity
) -> SortingProgram:
    """Return an unsaved program, with key 0, of `model` and the sorter's current calibration and maps."""
    mapping, device = get_sorter_mapping(snapshot, device_key), snapshot.find_record(Device, device_key)
    return SortingProgram(
        key=0,
        name=name,
        model_title=model.title,
        run=model.run,
        device=device_key,
        sorter=identity,
        gates=mapping.gates,
        channels=mapping.channels,
        calibration=get_active_calibration(snapshot, device_key),
        required_setups=select_required_setups(model.card, snapshot, device.name) if device else (),
    )


def build_bundle(project: Project, snapshot: Snapshot, program: SortingProgram) -> ProgramBundle:
    return ProgramBundle(
        program=program,
        model=project.read_blob(program.model),
        time=time.time(),
        device=snapshot.find_record(Device, program.device),
        active_calibration=get_active_calibration(snapshot, program.device),
        qualification=find_qualification(project, snapshot, program.device, program.model),
        camera=find_camera_settings(snapshot),
    )


def find_lot_program(snapshot: Snapshot, header: LotHeader) -> SortingProgram | None:
    """Return the program that sorted the lot with `header`, if the project has it."""
    identity = header.program, header.program_version, header.model_hash
    return next((item for item in list_programs(snapshot) if (item.name, item.version, item.model) == identity), None)


def export_program(project: Project, program_key: int, path: Path, *, replace: bool = True) -> None:
    snapshot = project.snapshot
    bundle = build_bundle(project, snapshot, snapshot.get_record(SortingProgram, program_key))
    text = msgspec.json.encode(msgspec.structs.replace(bundle, model=b""))
    description = _ProgramDescription(PROGRAM_FORMAT_VERSION, msgspec.Raw(text), hashlib.sha256(text).hexdigest())
    with write_atomically(path, replace=replace) as temporary_path:
        temporary_path.write_bytes(archive.pack_archive(description, {"model": np.frombuffer(bundle.model, np.uint8)}))


def load_program_file(path: Path) -> ProgramBundle:
    """Read a .gprogram file; raise `ModelError` if it is unreadable, modified or of a newer format."""
    try:
        with path.open("rb") as stream:
            text, arrays = archive.unpack_archive(stream)
        if msgspec.json.decode(text, type=_ProgramHeader).format > PROGRAM_FORMAT_VERSION:
            raise ModelError(tr("{file} was written by a newer GradeStudio. Upgrade to open it.", file=path.name))
        description = msgspec.json.decode(text, type=_ProgramDescription)
        bundle = msgspec.json.decode(description.bundle, type=ProgramBundle)
        bundle = msgspec.structs.replace(bundle, model=arrays["model"].tobytes())
        hashes = hashlib.sha256(description.bundle).hexdigest(), hashlib.sha256(bundle.model).hexdigest()
        if hashes != (description.bundle_hash, bundle.program.model):
            raise ValueError(f"checksum mismatch: {hashes=}")
    except OSError as error:
        raise ModelError(tr("Cannot read {file}: {reason}.", file=path, reason=error.strerror or error)) from error
    except (ValueError, KeyError, RecursionError, msgspec.DecodeError) as error:
        raise ModelError(tr("{file} is not a sorting program, or is damaged.", file=path.name)) from error
    return bundle


def _get_settings(calibration: DeviceCalibration | None) -> object:
    """Return the parts of `calibration` that affect sorting."""
    return (calibration.lines, calibration.timings) if calibration else ((), ())
