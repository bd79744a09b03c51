"""Comparison of classifiers for a script: the `compare` command and `ProjectHandle.compare_models`."""

from collections.abc import Sequence
from dataclasses import replace

from gradestudio.core.tasks import DEFAULT_CONTEXT
from gradestudio.project import Snapshot
from gradestudio.project.records.training import ComparisonConfig, TrainingConfig, ValidationConfig
from gradestudio.services.comparison.lots import get_lot_column
from gradestudio.services.comparison.plan import ComparisonRunner
from gradestudio.services.scripting.configs import ConfigRequest, resolve_config
from gradestudio.services.training.batch_evaluation import DEFAULT_COMPARED_MODELS


def prepare_comparison(
    snapshot: Snapshot, request: ConfigRequest, models: Sequence[str] | None, folds: int, repeats: int, lots: str | None
) -> tuple[ComparisonRunner, tuple[TrainingConfig, ...]]:
    """Return the arguments of `run_batch` for `request` with each of `models`. `lots` is a column name."""
    names = dict.fromkeys(models or DEFAULT_COMPARED_MODELS)
    configs = tuple(resolve_config(snapshot, replace(request, model=name)) for name in names)
    lot_key = None if lots is None else get_lot_column(snapshot, lots).key
    validation_config = ValidationConfig(folds=folds, repeats=repeats, seed=configs[0].seed, lots=lot_key)
    comparison_config = ComparisonConfig(
        key=0, configs=configs, validation_config=validation_config, label_source=request.truth
    )
    return ComparisonRunner.from_config(snapshot, configs[0].attribute, comparison_config, DEFAULT_CONTEXT), configs
