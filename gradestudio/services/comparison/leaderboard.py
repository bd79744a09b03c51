"""The leaderboard: a comparison's runs and the experts, ranked and tested against the best model."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

import numpy as np

from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.significance import MetricName
from gradestudio.project import Attribute, Project, Snapshot
from gradestudio.project.records.training import ComparisonConfig, LabelSource, TrainingConfig, TrainingRun
from gradestudio.services.comparison import text
from gradestudio.services.comparison.expert_evaluation import align_evaluation, evaluate_experts
from gradestudio.services.comparison.metrics import compare_evaluations, compute_ranking_metrics
from gradestudio.services.comparison.plan import list_compared_configs
from gradestudio.services.comparison.ranking import EntryKind, LeaderboardEntry, is_better_than_baseline, rank_models
from gradestudio.services.training import runs
from gradestudio.services.training.evaluation import Evaluation, select_notes_source
from gradestudio.services.training.holdout import count_holdout_evaluations


@dataclass(frozen=True, eq=False)
class Leaderboard:
    """Models and experts ranked by `metric`; `leader` is the best ranked model."""

    attribute: Attribute
    metric: MetricName
    truth: LabelSource
    """The ground truth against which all entries are scored."""
    can_use_reference: bool
    """Whether the models were trained on the consensus and reference grades also exist."""
    entries: tuple[LeaderboardEntry, ...]
    """The models, best first; then the panel entries; then the experts, best first."""
    leader: LeaderboardEntry
    headline: str
    notes: tuple[str, ...]
    revision: int
    is_stale: bool
    cache: dict[object, Any] = field(repr=False)

    @property
    def models(self) -> list[LeaderboardEntry]:
        return [entry for entry in self.entries if entry.is_model]

    @property
    def candidate_models(self) -> list[LeaderboardEntry]:
        """The models other than the baseline, with the leader first."""
        others = (entry for entry in self.models if entry.kind != "baseline")
        return sorted(others, key=lambda entry: entry is not self.leader)

    @property
    def expert_entries(self) -> list[LeaderboardEntry]:
        return [entry for entry in self.entries if not entry.is_model]

    @property
    def is_better_than_baseline(self) -> bool:
        return is_better_than_baseline(self.leader, self.entries, self.metric)

    @property
    def panel_comparison_text(self) -> str:
        """A sentence that compares the leader with the expert panel; empty if there is none."""
        for entry in self.expert_entries:
            if entry.difference:
                verdict = text.format_pair_verdict(self.leader.name, entry.name, entry.difference)
                return f"{verdict} {text.format_difference(entry.difference, self.metric)}"
        return ""


def find_leaderboard_runs(
    snapshot: Snapshot, comparison_config: ComparisonConfig, attribute: Attribute
) -> list[TrainingRun]:
    """Return the saved runs of the compared configurations that share the baseline's data revision."""
    configs, validation = list_compared_configs(comparison_config, attribute), comparison_config.validation_config
    compared_runs = [run for config in configs if (run := runs.find_run(snapshot, config, validation))]
    baseline = next((run for run in compared_runs if run.config.model == runs.BASELINE_MODEL), None)
    return [run for run in compared_runs if baseline and run.revision == baseline.revision]


def load_leaderboard(
    project: Project,
    snapshot: Snapshot,
    compared_runs: Sequence[TrainingRun],
    metric: MetricName = "accuracy",
    requested_truth: LabelSource | None = None,
    previous_leaderboard: Leaderboard | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> Leaderboard:
    """Load the evaluations of `compared_runs` (see `find_leaderboard_runs`) and rank them.

    If `requested_truth` is None, the reference is used when at least half of the samples have one. Evaluations and
    metrics cached in `previous_leaderboard` are reused.
    """
    loader = partial(runs.load_evaluation, project, probabilities=False)
    return build_leaderboard(loader, snapshot, compared_runs, metric, requested_truth, previous_leaderboard, context)


def build_leaderboard(
    load_evaluation: Callable[[TrainingRun], Evaluation],
    snapshot: Snapshot,
    compared_runs: Sequence[TrainingRun],
    metric: MetricName = "accuracy",
    requested_truth: LabelSource | None = None,
    previous_leaderboard: Leaderboard | None = None,
    context: TaskContext = DEFAULT_CONTEXT,
) -> Leaderboard:
    """Rank `compared_runs` as `load_leaderboard` does; the runs need not be saved in the project."""
    previous_cache, cache = previous_leaderboard.cache if previous_leaderboard else {}, {}

    def get_or_compute(key: object, compute: Any, *arguments: object) -> Any:
        context.raise_if_cancelled()
        cache[key] = previous_cache[key] if key in previous_cache else compute(*arguments)
        return cache[key]

    first_run = compared_runs[0]
    attribute, is_stale = snapshot.get_record(Attribute, first_run.config.attribute), runs.is_stale(snapshot, first_run)
    evaluations = [get_or_compute(run.evaluation, load_evaluation, run) for run in compared_runs]
    base_evaluation: Evaluation = evaluations[0]
    truth, can_use_reference = base_evaluation.metadata.truth, False
    if truth == "consensus" and not is_stale:
        reference = snapshot.get_reference_grades(attribute)[np.searchsorted(snapshot.keys, base_evaluation.keys)]
        indices = np.flatnonzero(reference >= 0)
        is_reference_default = requested_truth is None and 2 * len(indices) >= len(reference)
        can_use_reference = bool(len(indices))
        if can_use_reference and (is_reference_default or requested_truth == "reference"):
            truth = "reference"
            evaluations = [evaluation.select_samples(indices, reference[indices]) for evaluation in evaluations]
            if base_evaluation.scores is not None:
                scores = snapshot.get_reference_values(attribute)[np.searchsorted(snapshot.keys, evaluations[0].keys)]
                evaluations = [replace(evaluation, scores=scores) for evaluation in evaluations]

    models = [
        get_or_compute((run.evaluation, run.key, run.time, truth), _build_run_entry, run, evaluation)
        for run, evaluation in zip(compared_runs, evaluations, strict=True)
    ]
    entries, leader, headline = rank_models(models, metric)
    if not is_stale:
        key = attribute.key, snapshot.revision, first_run.validation_config, base_evaluation.metadata.truth, truth
        experts = get_or_compute(key, _build_expert_entries, snapshot, attribute, leader.evaluation, truth, context)
        entries += _compare_experts_with_leader(experts, leader, metric, context)
    notes_source = select_notes_source([entry.evaluation for entry in entries if entry.is_model])
    notes = _build_notes(snapshot, notes_source, truth, entries)
    return Leaderboard(
        attribute,
        metric,
        truth,
        can_use_reference,
        entries,
        leader,
        headline,
        notes,
        first_run.revision,
        is_stale,
        cache,
    )


def build_model_entry(config: TrainingConfig, evaluation: Evaluation) -> LeaderboardEntry:
    kind: EntryKind = "baseline" if config.model == runs.BASELINE_MODEL else "model"
    if runs.is_manually_tuned(config) and not evaluation.metadata.is_unseen:
        kind = "tuned"
    return LeaderboardEntry(runs.format_config_title(config), kind, evaluation, compute_ranking_metrics(evaluation))


def build_leaderboard_columns(entries: Sequence[LeaderboardEntry]) -> dict[str, list[Any]]:
    """Return the unrounded values of `entries` as columns for export."""
    columns: dict[str, list[Any]] = {
        "rank": [entry.rank for entry in entries],
        "name": [entry.name for entry in entries],
        "kind": [entry.kind for entry in entries],
    }
    for metric in entries[0].metrics:
        for field_index, suffix in enumerate(("", "_low", "_high", "_n")):
            columns[metric + suffix] = [entry.metrics[metric][field_index] for entry in entries]
    for field_index, name in enumerate(("behind_leader", "behind_low", "behind_high", "p")):
        columns[name] = [entry.difference[field_index] if entry.difference else np.nan for entry in entries]
    for metric in entries[0].chance_levels:
        columns[f"{metric}_chance"] = [entry.chance_levels[metric] for entry in entries]
    if has_scores(entries):
        columns["rmse"] = list_rmse(entries)
    return columns | {
        "seconds": [entry.evaluation.metadata.seconds if entry.is_model else None for entry in entries],
        "features": [entry.evaluation.metadata.features if entry.is_model else None for entry in entries],
        "verdict": [entry.verdict for entry in entries],
    }


def has_scores(entries: Sequence[LeaderboardEntry]) -> bool:
    return any(entry.is_model and entry.evaluation.scores is not None for entry in entries)


def list_rmse(entries: Sequence[LeaderboardEntry]) -> list[float]:
    """Return the RMSE of each of `entries`; NaN for an expert, and for a model that predicts only grades."""
    return [entry.evaluation.rmse if entry.is_model else np.nan for entry in entries]


def _build_run_entry(run: TrainingRun, evaluation: Evaluation) -> LeaderboardEntry:
    return replace(build_model_entry(run.config, evaluation), run=run)


def _build_expert_entries(
    snapshot: Snapshot, attribute: Attribute, base_evaluation: Evaluation, truth: LabelSource, context: TaskContext
) -> list[LeaderboardEntry]:
    expert_evaluations = evaluate_experts(snapshot, attribute, base_evaluation, truth, context)
    return [LeaderboardEntry(*expert, compute_ranking_metrics(expert.evaluation)) for expert in expert_evaluations]


def _compare_experts_with_leader(
    expert_entries: Sequence[LeaderboardEntry], leader: LeaderboardEntry, metric: MetricName, context: TaskContext
) -> tuple[LeaderboardEntry, ...]:
    experts = [entry for entry in expert_entries if entry.kind == "expert"]
    # Sort by the lower confidence limit, so that an expert with very few votes cannot rank first.
    experts.sort(key=lambda entry: -np.nan_to_num(entry.metrics[metric].low, nan=-2))

    def compare_entry(entry: LeaderboardEntry) -> LeaderboardEntry:
        context.raise_if_cancelled()
        test_count = len(experts) if entry.kind == "expert" else 1
        leader_evaluation = align_evaluation(leader.evaluation, entry.evaluation)
        difference = compare_evaluations(leader_evaluation, entry.evaluation, metric, test_count, leader.test_count)
        return replace(
            entry,
            difference=difference,
            leader_metrics=compute_ranking_metrics(leader_evaluation),
            verdict=text.format_entry_verdict(difference, False),
            test_count=test_count,
        )

    return tuple(map(compare_entry, [*(entry for entry in expert_entries if entry.kind != "expert"), *experts]))


def _build_notes(
    snapshot: Snapshot, base_evaluation: Evaluation, truth: LabelSource, entries: Sequence[LeaderboardEntry]
) -> tuple[str, ...]:
    notes = [base_evaluation.describe_provenance(repeats=False)]
    if truth != base_evaluation.metadata.truth:
        notes = [
            trn(
                "The models learned the consensus; all are scored against the reference on {n} "
                "sample that they had not seen.",
                "The models learned the consensus; all are scored against the reference on {n} "
                "samples that they had not seen.",
                len(entries[0].evaluation.keys),
            )
        ]
    elif truth == "consensus" and not all(entry.is_model for entry in entries):
        notes.append(
            tr(
                "Each expert is scored against the consensus of the others, so read their row "
                "beside the leader's hollow dot, which has the same truth."
            )
        )
    if lot := base_evaluation.metadata.lot:
        evaluation_count = count_holdout_evaluations(snapshot, lot)
        notes.append(
            trn(
                "This lot has been used for {n} test; each further one makes it less of a test.",
                "This lot has been used for {n} tests; each further one makes it less of a test.",
                evaluation_count,
            )
        )
    if entries[0].test_count > 1:
        notes.append(tr("The best score of several is biased upwards, so expect a little less on new samples."))
    return (*notes, *base_evaluation.metadata.notes)
