"""Serializes a trained model for use on a sorter, and records which sorter settings a saved model depends on."""

import hashlib
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import msgspec

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.sorter_setup import SorterSetup
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.limits.deployment import load_deployable_model
from gradestudio.services.models.card import ModelCard
from gradestudio.services.models.model import Model, deserialize_model, load_model
from gradestudio.services.rig.calibration_records import get_active_calibration
from gradestudio.services.rig.sorting.lots import get_sorter_mapping
from gradestudio.services.rig.sorting.programs import SortingProgram
from gradestudio.services.rig.sorting.sorters import list_sorters
from gradestudio.services.training import runs


class DeployableModel(NamedTuple):
    title: str
    card: ModelCard
    content: bytes
    """Contents of the model file without `card.sorter_setups`, so that they do not change the model's hash."""
    run: int | None = None

    def compute_hash(self) -> str:
        return hashlib.sha256(self.content).hexdigest()


def load_deployable_from_run(
    project: Project, snapshot: Snapshot, run: TrainingRun, context: TaskContext = DEFAULT_CONTEXT
) -> DeployableModel:
    model = load_deployable_model(project, snapshot, run, context)
    return DeployableModel(runs.format_config_title(run.config), model.card, model.to_bytes(), run.key)


def load_deployable_from_program(
    project: Project, program: SortingProgram, context: TaskContext = DEFAULT_CONTEXT
) -> DeployableModel:
    content = project.read_blob(program.model)
    return DeployableModel(program.model_title, deserialize_model(content, program.title).card, content, program.run)


def load_deployable_from_file(path: Path, context: TaskContext = DEFAULT_CONTEXT) -> DeployableModel:
    model = load_model(path)
    return DeployableModel(path.name, model.card, _replace_setups(model, ()).to_bytes())


def add_sorter_setups(model: Model, snapshot: Snapshot) -> Model:
    """Return `model` with the project's calibrations and maps noted in its card. Call it before saving a model file."""
    card, setups = model.card, []
    sorter_names = {device.key: device.name for device in list_sorters(snapshot)} or {0: tr("Simulated apple sorter")}
    for key, name in sorter_names.items():
        mapping = get_sorter_mapping(snapshot, key)
        setup = SorterSetup(
            sorter=name,
            is_calibrated=get_active_calibration(snapshot, key) is not None,
            grades=tuple(grade for gate, grade in enumerate(card.grades, 1) if mapping.gates.get(grade, gate) != gate),
            features=tuple(
                name
                for name in [item.name for item in card.features] + [block.name for block in card.blocks]
                if mapping.channels.get(name, name) != name
            ),
        )
        if setup != SorterSetup(sorter=name):
            setups.append(setup)
    return _replace_setups(model, tuple(setups))


def select_required_setups(card: ModelCard, snapshot: Snapshot, sorter_name: str) -> tuple[SorterSetup, ...]:
    """Return the setups of `card` that apply to `sorter_name`: all but those of the project's other sorters."""
    other_names = {device.name for device in list_sorters(snapshot)} - {sorter_name}
    return tuple(setup for setup in card.sorter_setups if setup.sorter not in other_names)


def _replace_setups(model: Model, setups: tuple[SorterSetup, ...]) -> Model:
    return replace(model, card=msgspec.structs.replace(model.card, sorter_setups=setups))
