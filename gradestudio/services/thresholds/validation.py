"""Cross-validation of a tuned ε-voting configuration.

Manual overrides were chosen with all samples visible, so their cross-validated accuracy is optimistic. The unbiased
estimate is that of the same configuration without the overrides.
"""

from gradestudio.core.errors import DataError
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.intervals import Estimate
from gradestudio.project import Project, Snapshot
from gradestudio.project.records.training import TrainingConfig, TrainingRun, ValidationConfig
from gradestudio.services.thresholds.edits import remove_overrides
from gradestudio.services.training import runs
from gradestudio.services.training.evaluation import evaluate_config
from gradestudio.services.training.fitting import estimate_training_seconds
from gradestudio.services.training.splits import build_validation_split

_MAX_AUTOMATIC_SECONDS = 5


def list_configs_to_validate(config: TrainingConfig) -> list[TrainingConfig]:
    """Return `config` without its overrides, followed by `config` itself if it has any."""
    return [remove_overrides(config), config] if runs.is_manually_tuned(config) else [config]


def find_current_run(snapshot: Snapshot, config: TrainingConfig) -> TrainingRun | None:
    """Return the stored run of `config` with the default folds, unless it is stale."""
    run = runs.find_run(snapshot, config, ValidationConfig())
    return run if run and not runs.is_stale(snapshot, run) else None


def cross_validate_tuning(
    snapshot: Snapshot, config: TrainingConfig, context: TaskContext = DEFAULT_CONTEXT
) -> list[runs.UnsavedRun]:
    """Cross-validate and train the variants of `config` that have no current run."""
    variants = [variant for variant in list_configs_to_validate(config) if not find_current_run(snapshot, variant)]
    unsaved_runs = []
    for index, variant in enumerate(variants):
        subtask = context.create_subtask(index / len(variants), (index + 1) / len(variants))
        unsaved_runs.append(runs.evaluate_and_train(snapshot, variant, ValidationConfig(), subtask))
    return unsaved_runs


def compute_quick_accuracy(
    snapshot: Snapshot, config: TrainingConfig, context: TaskContext = DEFAULT_CONTEXT
) -> Estimate | None:
    """Return the cross-validated accuracy of `config` without storing a run.

    Return None if that is estimated to exceed `_MAX_AUTOMATIC_SECONDS`, or if the data allow no cross-validation;
    `cross_validate_tuning` then reports the cause.
    """
    try:
        split = build_validation_split(snapshot, config, ValidationConfig())
        seconds = split.folds.n_folds * estimate_training_seconds(split.select_features(config), config)
        if seconds > _MAX_AUTOMATIC_SECONDS:
            return None
        return evaluate_config(split, config, context).matrix.compute_metrics().accuracy
    except DataError:
        return None


def load_run_accuracy(project: Project, run: TrainingRun) -> Estimate:
    return runs.load_evaluation(project, run).matrix.compute_metrics().accuracy
