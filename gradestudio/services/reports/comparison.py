"""The report section that compares classifiers."""

from collections.abc import Sequence

from gradestudio.core import numerals
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.significance import PAIRWISE_METRICS
from gradestudio.methods.spectra.steps import describe_steps
from gradestudio.project import Attribute, Column, Snapshot
from gradestudio.project.records.training import LabelSource, TrainingRun
from gradestudio.services.blocks import list_spectra
from gradestudio.services.comparison.leaderboard import Leaderboard, has_scores, list_rmse
from gradestudio.services.comparison.metrics import get_metric_description, get_metric_titles
from gradestudio.services.comparison.ranking import LeaderboardEntry
from gradestudio.services.comparison.text import format_p_value
from gradestudio.services.consensus.rules import format_rule_summary, format_rule_title, get_adopted_rule, resolve_rule
from gradestudio.services.formatting import TableField, build_interval_field, build_value_field
from gradestudio.services.identifiers.stored import list_learnable_features
from gradestudio.services.metrics.text import get_chance_description
from gradestudio.services.models.validation_text import format_score_error
from gradestudio.services.reports.model import (
    EstimateSeries,
    HeadingBlock,
    ReportBlock,
    ReportSection,
    TextBlock,
    build_interval_blocks,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.reports.overview import format_features, format_scale
from gradestudio.services.reports.provenance import describe_computation
from gradestudio.services.reports.run_source import RunSource
from gradestudio.services.spectra import get_preprocessing
from gradestudio.services.training import runs
from gradestudio.services.training.evaluation import Evaluation


def build_comparison_section(source: RunSource, context: TaskContext) -> ReportSection:
    provenance, attribute, comparison = source.provenance, source.attribute, source.load_comparison(context)
    leaderboard = comparison.leaderboard
    best_entry = leaderboard.candidate_models[0]
    assert best_entry.run, f"leaderboard entry {best_entry.name!r} has no run"
    run = best_entry.run
    facts = [(tr("Compared"), describe_computation(run.time, run.revision))] if comparison.is_saved else []
    facts += list_run_facts(provenance.snapshot, run, best_entry.evaluation)
    accuracy = describe_accuracy(best_entry.name, best_entry.metrics["accuracy"].value, leaderboard.truth)
    options = ["--attribute", attribute.name, *comparison.options]
    blocks = [
        *_build_model_blocks(leaderboard, comparison.notes),
        *_build_expert_blocks(leaderboard),
        *provenance.build_reproduction_blocks(
            facts, *([] if "--section" in options else ["--section", "comparison"]), *options
        ),
    ]
    return ReportSection(
        tr("Classifier comparison"),
        attribute.name,
        leaderboard.headline if best_entry.kind == "tuned" else f"{leaderboard.headline} {accuracy}",
        blocks,
        "plain" if leaderboard.is_better_than_baseline else "caution",
        provenance.list_result_stamps(leaderboard.revision),
    )


def describe_accuracy(model_name: str, accuracy: float, truth: LabelSource) -> str:
    fields = {"model": model_name, "accuracy": numerals.format_proportion(accuracy)}
    if truth == "reference":
        return tr("“{model}” has an accuracy of {accuracy} against the reference.", **fields)
    return tr("“{model}” has an accuracy of {accuracy} against the consensus.", **fields)


def _build_model_blocks(leaderboard: Leaderboard, notes: Sequence[str]) -> list[ReportBlock]:
    models = leaderboard.models
    charted_entries = [*models, *(entry for entry in leaderboard.expert_entries if entry.kind != "expert")]
    series = [
        EstimateSeries(name, [e.metrics["accuracy"] if e.is_model == is_model else None for e in charted_entries])
        for name, is_model in ((tr("Classifiers") if leaderboard.expert_entries else "", True), (tr("Experts"), False))
    ]
    titles = get_metric_titles(leaderboard.leader.evaluation.metadata.ordered)
    metric_fields = [
        build_value_field(
            titles[name],
            [model.metrics[name] for model in models],
            numerals.format_fixed if name == "kappa" else numerals.format_proportion,
            get_metric_description(name),
        )
        for name in titles
        if name != "accuracy"
    ]
    for name in PAIRWISE_METRICS:
        index = next(index for index, field in enumerate(metric_fields) if field.title == titles[name])
        levels = [model.chance_levels[name] for model in models]
        chance_field = TableField(tr("By chance"), levels, numerals.format_proportion, get_chance_description())
        metric_fields.insert(index + 1, chance_field)
    names = TableField(tr("Classifier"), [model.name for model in models])
    ranks = TableField("#", [model.rank for model in models], numerals.format_count)
    leading_fields = [ranks, names]
    if has_scores(models):
        leading_fields.append(TableField(tr("RMSE"), list_rmse(models), format_score_error))
    bold_rows = [models.index(leaderboard.leader)]
    chart_title = tr("Accuracy, with 95% intervals")
    labels, leader_accuracy = [entry.name for entry in charted_entries], leaderboard.leader.metrics["accuracy"].value
    return [
        *build_interval_blocks(chart_title, labels, series, is_percentage=True, reference_value=leader_accuracy),
        *build_note_blocks(*leaderboard.notes, *notes),
        HeadingBlock(tr("Leaderboard")),
        *build_table_blocks([*leading_fields, *_build_accuracy_fields(models)], bold_rows),
        *build_table_blocks([names, *metric_fields], bold_rows),
    ]


def _build_accuracy_fields(entries: Sequence[LeaderboardEntry]) -> list[TableField]:
    accuracies = [entry.metrics["accuracy"] for entry in entries]
    tests = [format_p_value(entry.difference.p_value) if entry.difference else None for entry in entries]
    message = tr("Against the leader on the same samples, allowing for the number of tests.")
    return [
        build_value_field(tr("Accuracy"), accuracies, numerals.format_proportion),
        build_interval_field(accuracies, numerals.format_proportion),
        TableField(tr("Paired test"), tests, str, message),
        TableField(tr("Verdict"), [entry.verdict for entry in entries]),
    ]


def _build_expert_blocks(leaderboard: Leaderboard) -> list[ReportBlock]:
    if not (expert_entries := leaderboard.expert_entries):
        return []
    accuracy, *other_fields = _build_accuracy_fields(expert_entries)
    leader_accuracies = [entry.leader_metrics and entry.leader_metrics["accuracy"].value for entry in expert_entries]
    message = tr("The leading model on this expert's samples, against the same truth.")
    fields = [
        TableField(tr("Grader"), [entry.name for entry in expert_entries]),
        TableField(tr("Votes"), [len(entry.evaluation.keys) for entry in expert_entries], numerals.format_count),
        accuracy,
        other_fields[0],
        TableField(tr("Leader on the same"), leader_accuracies, numerals.format_proportion, message),
        *other_fields[1:],
    ]
    return [
        HeadingBlock(tr("Beside the experts")),
        TextBlock(leaderboard.panel_comparison_text),
        *build_table_blocks(fields),
    ]


def list_run_facts(snapshot: Snapshot, run: TrainingRun, evaluation: Evaluation) -> list[tuple[str, str]]:
    """Return the data, folds and seeds of `run`, for the block on how to reproduce a section."""
    attribute, validation_config = snapshot.get_record(Attribute, run.config.attribute), run.validation_config
    facts, is_stale = [], runs.is_stale(snapshot, run)
    if not is_stale:  # If stale, these would describe the current data, not the run's.
        keys = run.config.features
        used_features = [
            feature for feature in list_learnable_features(snapshot) if keys is None or feature.key in keys
        ]
        facts += [(tr("Scale"), format_scale(attribute)), (tr("Features"), format_features(snapshot, used_features))]
        steps = get_preprocessing(snapshot) if run.config.preprocessing is None else run.config.preprocessing
        if steps and list_spectra(snapshot):
            facts.append((tr("Preprocessing"), describe_steps(steps)))
    label_source = tr("Reference") if evaluation.metadata.truth == "reference" else tr("Consensus")
    if evaluation.metadata.truth == "consensus" and not is_stale:
        rule = resolve_rule(attribute, get_adopted_rule(snapshot, attribute))
        label_source += f": {format_rule_title(rule)}. {format_rule_summary(rule)}"
    folds = runs.format_validation_name(validation_config)
    if lots := snapshot.find_record(Column, validation_config.lots or 0):
        folds += f" ({lots.name})"
    seeds = tr("{folds} for the folds, {training} for training", folds=validation_config.seed, training=run.config.seed)
    return [*facts, (tr("Learned from"), label_source), (tr("Folds"), folds), (tr("Seed"), seeds)]
