"""Provides a report's comparison: the one saved in the project, or a temporary one that the user asked for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from gradestudio.core.errors import DataError, UserError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.classifiers.registry import get_classifier_spec
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.training import ComparisonConfig, TrainingConfig, TrainingRun, ValidationConfig
from gradestudio.services.blocks import list_spectra
from gradestudio.services.comparison.leaderboard import (
    Leaderboard,
    build_leaderboard,
    find_leaderboard_runs,
    load_leaderboard,
)
from gradestudio.services.comparison.plan import ComparisonRunner, get_comparison_config
from gradestudio.services.reports.provenance import ReportProvenance
from gradestudio.services.training import runs
from gradestudio.services.training.duration import LONG_TRAINING_SECONDS
from gradestudio.services.training.evaluation import Evaluation

FAST_MODELS = ("lda", "epsilon", "gravity-knn", "forest")
_SPECTRAL_MODELS = ("pls", "kernel-ridge", "lda")
_MAX_SPECTRA_FOR_REPEATS = 300
_MAX_SAMPLES_FOR_REPEATS = 1000
"""Up to this sample count, a single repeat has too little power to show even a large difference."""


class ReportComparison(NamedTuple):
    leaderboard: Leaderboard
    load_evaluation: Callable[[TrainingRun], Evaluation]
    """Returns a run's evaluation, including probabilities."""
    is_saved: bool
    notes: list[str]
    options: Sequence[str] = ()
    """The command options that repeat an unsaved comparison."""


def list_saved_comparison_runs(snapshot: Snapshot, attribute: Attribute) -> list[TrainingRun]:
    """Return the runs on the Compare tab's leaderboard of `attribute`, or [] if it has none."""
    saved_runs = find_leaderboard_runs(snapshot, get_comparison_config(snapshot), attribute)
    return saved_runs if len(saved_runs) > 1 else []


def load_or_run_comparison(
    provenance: ReportProvenance, attribute: Attribute, models: Sequence[str], context: TaskContext
) -> ReportComparison:
    """Compare `models`; without any, return the saved comparison, or else run a default one. Nothing is saved."""
    project, snapshot = provenance.project, provenance.snapshot
    if not models and (saved_runs := list_saved_comparison_runs(snapshot, attribute)):
        leaderboard = load_leaderboard(project, snapshot, saved_runs, context=context)
        return ReportComparison(leaderboard, partial(runs.load_evaluation, project), True, [])
    config = _build_comparison_config(provenance, attribute, models)
    context.report_progress(0, tr("Making folds"))
    runner = ComparisonRunner.from_config(snapshot, attribute.key, config, context)
    comparison = _run_unsaved_comparison(snapshot, config, runner, skips_slow_models=not models, context=context)
    options = [text for model in models for text in ("--model", model)] or ["--section", "comparison"]
    return comparison._replace(options=[*options, "--seed", str(provenance.seed)])


def _build_comparison_config(
    provenance: ReportProvenance, attribute: Attribute, models: Sequence[str]
) -> ComparisonConfig:
    """Return a comparison of the baseline and `models`, on the folds of the `compare` command.

    Without `models`, it has fast classifiers that suit the data and the configurations of saved runs.
    """
    snapshot, seed = provenance.snapshot, provenance.seed
    for model in models:
        get_classifier_spec(model)  # raises for an unknown name
    default_models = (*FAST_MODELS, *(["pls"] if attribute.scores else []))
    max_sample_count = _MAX_SAMPLES_FOR_REPEATS
    if list_spectra(snapshot):
        default_models, max_sample_count = _SPECTRAL_MODELS, _MAX_SPECTRA_FOR_REPEATS
    repeats = 1 if models or snapshot.sample_count > max_sample_count else 5
    names = dict.fromkeys((runs.BASELINE_MODEL, *(models or default_models)))
    configs = [TrainingConfig(attribute=attribute.key, model=name, seed=seed) for name in names]
    for run in () if models else runs.list_runs(snapshot, attribute):
        if (config := replace(run.config, label_source=None, seed=seed)) not in configs:
            configs.append(config)
    if len(configs) < 2:
        raise DataError(tr("Name a classifier other than the baseline."))
    validation_config = ValidationConfig(repeats=repeats, seed=seed)
    return ComparisonConfig(key=0, configs=tuple(configs), validation_config=validation_config)


def _run_unsaved_comparison(
    snapshot: Snapshot,
    comparison_config: ComparisonConfig,
    runner: ComparisonRunner,
    *,
    skips_slow_models: bool,
    context: TaskContext,
) -> ReportComparison:
    notes = [tr("This comparison was made for the report, and is not stored in the project.")]
    configs, validation = comparison_config.configs, comparison_config.validation_config
    evaluations: dict[int, Evaluation] = {}  # By index in `configs`; 0 is the baseline.
    pending_configs = []
    for config in configs:
        if skips_slow_models and runner.runtime_estimate.get_seconds(config) > LONG_TRAINING_SECONDS:
            notes.append(tr("“{model}” would take long, and was left out.", model=runs.format_config_title(config)))
        else:
            pending_configs.append(config)
    for config, result in runner.run(pending_configs, context.create_subtask(0, 0.9)):
        if isinstance(result, UserError):
            notes.append(str(result))
        else:
            evaluations[configs.index(config)] = result
    if 0 not in evaluations or len(evaluations) < 2:
        raise DataError(" ".join(notes[1:]))
    make_run = partial(TrainingRun, validation_config=validation, revision=snapshot.revision, time=0)
    unsaved_runs = [make_run(key=index, config=configs[index], evaluation=str(index)) for index in sorted(evaluations)]
    subtask = context.create_subtask(0.9, 1)
    leaderboard = build_leaderboard(
        lambda run: evaluations[run.key].drop_probabilities(), snapshot, unsaved_runs, context=subtask
    )
    return ReportComparison(leaderboard, lambda run: evaluations[run.key], False, notes)
