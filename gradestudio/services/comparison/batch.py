"""The results table of the `compare` command, which saves no runs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from gradestudio.core.errors import UserError
from gradestudio.core.tasks import TaskContext
from gradestudio.project.records.training import TrainingConfig
from gradestudio.services.comparison.leaderboard import build_leaderboard_columns, build_model_entry
from gradestudio.services.comparison.plan import ComparisonRunner
from gradestudio.services.comparison.ranking import rank_models
from gradestudio.services.training.evaluation import select_notes_source
from gradestudio.services.training.runs import BASELINE_MODEL


class BatchResult(NamedTuple):
    columns: dict[str, list[Any]]
    """One row per successful configuration, in input order; empty if all failed."""
    headline: str
    failures: list[str]
    notes: tuple[str, ...] = ()
    """The caveats of the leading model's evaluation."""


def run_batch(runner: ComparisonRunner, configs: Sequence[TrainingConfig], context: TaskContext) -> BatchResult:
    """Evaluate and rank `configs`, whose models must differ. The baseline is ranked, but listed only if requested."""
    all_configs = list(configs)
    if all(config.model != BASELINE_MODEL for config in configs):
        all_configs.append(replace(configs[0], model=BASELINE_MODEL, settings={}, selection_config=None))
    entries, errors = {}, {}
    for config, result in runner.run(all_configs, context):
        if isinstance(result, UserError):
            errors[config.model] = str(result)
        else:
            entries[config.model] = build_model_entry(config, result.drop_probabilities())
    failures = [errors[config.model] for config in all_configs if config.model in errors]
    if not (models := [config.model for config in configs if config.model in entries]):
        return BatchResult({}, "", failures)
    ordered_entries = [entries[config.model] for config in all_configs if config.model in entries]
    ranked_entries, _, headline = rank_models(ordered_entries, "accuracy")
    entry_by_evaluation = {entry.evaluation: entry for entry in ranked_entries}
    rows = [entry_by_evaluation[entries[model].evaluation] for model in models]
    leaderboard_columns = build_leaderboard_columns(rows)
    columns = {
        "model": models,
        "accuracy": leaderboard_columns["accuracy"],
        "low": leaderboard_columns["accuracy_low"],
        "high": leaderboard_columns["accuracy_high"],
        "balanced_accuracy": leaderboard_columns["balanced_accuracy"],
        "kappa": [row.evaluation.matrix.compute_metrics().kappa.value for row in rows],
        "samples": [len(row.evaluation.keys) for row in rows],
        "weighted_kappa": leaderboard_columns["kappa"],
        "pairwise_purity": leaderboard_columns["purity"],
        "pairwise_recall": leaderboard_columns["recall"],
        "features": leaderboard_columns["features"],
        "rank": leaderboard_columns["rank"],
        "p": [row.difference.p_value if row.difference else 1.0 for row in rows],
        "pairwise_purity_chance": leaderboard_columns["purity_chance"],
        "pairwise_recall_chance": leaderboard_columns["recall_chance"],
    }
    if "rmse" in leaderboard_columns:
        columns["rmse"] = leaderboard_columns["rmse"]
    notes = select_notes_source([entry.evaluation for entry in ranked_entries]).metadata.notes
    return BatchResult(columns, headline, failures, notes)
