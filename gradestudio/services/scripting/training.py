"""Training of a model for a script: the `train` command and `ProjectHandle.train_model`."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.services.limits.deployment import TrainingResult, train_deployable_model
from gradestudio.services.limits.requirements import apply_cli_options, get_requirements
from gradestudio.services.rig.sorting.deployable import add_sorter_setups
from gradestudio.services.scales.intensities import prepare_training_snapshot
from gradestudio.services.scripting.configs import ConfigRequest, resolve_config
from gradestudio.services.training.runs import get_run, is_manually_tuned, is_stale


@dataclass(frozen=True, kw_only=True)
class TrainingRequest(ConfigRequest):
    run_id: int | None = None
    """The run whose training and validation configs supply the defaults."""
    limits: Sequence[str] = ()
    mix: Sequence[str] = ()
    """`limits` and `mix` are texts such as `I=10%`, as for `apply_cli_options`."""
    checks_domain: bool = True
    """False overrides the project's requirements."""


def train_requested_model(
    snapshot: Snapshot, request: TrainingRequest, context: TaskContext = DEFAULT_CONTEXT
) -> TrainingResult:
    """Validate and train the model of `request`, ready to be saved. The project is not modified."""
    run = None if request.run_id is None else get_run(snapshot, request.run_id)
    attribute_name = snapshot.get_record(Attribute, run.config.attribute).name if run else request.attribute
    if request.attribute not in (None, attribute_name):
        raise DataError(tr("Run {id} is for the attribute “{name}”.", id=request.run_id, name=attribute_name))
    snapshot, messages = prepare_training_snapshot(snapshot, attribute_name)
    config = resolve_config(snapshot, request, run.config if run else None)
    attribute = snapshot.get_record(Attribute, config.attribute)
    requirements = apply_cli_options(get_requirements(snapshot, attribute), attribute, request.limits, request.mix)
    if request.mix and not requirements.limits:
        raise DataError(tr("An incoming mix applies only to limits, and none is given."))
    if not request.checks_domain:
        requirements = replace(requirements, checks_domain=False)
    validation_config = None
    if run:
        # Each evaluation on the holdout lot must be recorded in the project, which a script does not modify.
        seed = run.validation_config.seed if request.seed is None else request.seed
        validation_config = replace(run.validation_config, locked=False, seed=seed)
        if run.validation_config.locked:
            messages.append(tr("The locked test lot is not used again, so the model is cross-validated."))
        if is_stale(snapshot, run):
            messages.append(tr("The data have changed since this run was trained."))
    model, findings = train_deployable_model(snapshot, config, requirements, context, validation_config)
    if is_manually_tuned(config):
        findings.append(tr("The model was tuned by hand, so its figures may be optimistic."))
    return TrainingResult(add_sorter_setups(model, snapshot), [*messages, *findings])
