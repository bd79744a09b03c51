"""The report parts on the Thresholds tab: the ε values, and the two stages."""

from collections.abc import Sequence
from itertools import batched

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.records.training import TrainingConfig
from gradestudio.project.records.tuning import ThresholdRun, TuningConfig
from gradestudio.services.formatting import TableField, format_estimate, format_two_decimals
from gradestudio.services.reports.model import (
    ChartTrace,
    HeadingBlock,
    KeyValueBlock,
    LineChart,
    MatrixChart,
    ReportBlock,
    ReportSection,
    ReportStamp,
    ReportTile,
    TextBlock,
    TilesBlock,
    build_estimate_tile,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.reports.provenance import ReportProvenance, describe_computation
from gradestudio.services.thresholds import edits, text, validation
from gradestudio.services.thresholds.results import (
    EpsilonSummary,
    find_threshold_run,
    load_threshold_summary,
    summarize_epsilon,
)
from gradestudio.services.thresholds.stages import StagesSummary, build_stages_report
from gradestudio.services.thresholds.state import build_tuning_state, prepare_training
from gradestudio.services.thresholds.sweep import estimate_accuracy
from gradestudio.services.training.runs import format_config_title, is_manually_tuned

_GRADE_COLUMN_CHARACTERS, _MIN_COLUMN_CHARACTERS = 56, 8
"""The width of all grade columns of one table, and the least width of one."""
_MAX_LISTED_FEATURES = 60
_MAX_LISTED_SUSPECTS = 40


def find_current_epsilon_run(snapshot: Snapshot, attribute: Attribute) -> ThresholdRun | None:
    """Return the stored ε values of `attribute`, unless its settings have changed since."""
    run = find_threshold_run(snapshot, attribute, is_stages=False)
    config = edits.build_tuning_config(snapshot, edits.get_tuning(snapshot, attribute))
    return run if run and run.config == config else None


def build_epsilon_section(provenance: ReportProvenance, attribute: Attribute, context: TaskContext) -> ReportSection:
    """Return the stored ε values of `attribute`, or else compute them from its settings."""
    snapshot = provenance.snapshot
    tuning, run = edits.get_tuning(snapshot, attribute), find_current_epsilon_run(snapshot, attribute)
    config = edits.build_tuning_config(snapshot, tuning)
    if run:
        summary = load_threshold_summary(provenance.project, run, EpsilonSummary)
    else:
        summary = summarize_epsilon(build_tuning_state(snapshot, config, context=context))
    confusion = np.array(summary.confusion)
    accuracy = estimate_accuracy(confusion)
    title = tr("Tuned by hand, optimistic") if is_manually_tuned(config) else tr("Leave-one-out, optimistic")
    tiles = [build_estimate_tile(title, accuracy, numerals.format_proportion)]
    tiles += _build_cross_validation_tiles(provenance, config)
    conclusion = tr(
        "“{model}” has a leave-one-out accuracy of {accuracy}, which is optimistic: ε was chosen on these samples.",
        model=format_config_title(config),
        accuracy=format_estimate(accuracy, numerals.format_proportion),
    )
    blocks = [
        TilesBlock(tiles),
        HeadingBlock(tr("ε in each feature's units")),
        *_build_epsilon_tables(summary, tuning),
        MatrixChart(tr("Leave-one-out confusion matrix"), confusion, summary.grades, summary.ordered),
        *_build_reproduction_blocks(provenance, attribute, "thresholds", config, run),
    ]
    stamps = provenance.list_result_stamps(run.revision if run else snapshot.revision)
    return ReportSection(tr("ε thresholds"), attribute.name, conclusion, blocks, stamps=stamps)


def build_stages_section(provenance: ReportProvenance, attribute: Attribute, context: TaskContext) -> ReportSection:
    """Return the stored two stages of `attribute`, or else run them."""
    snapshot = provenance.snapshot
    current_config = edits.build_tuning_config(snapshot, edits.get_tuning(snapshot, attribute), edits.STAGES_MODEL)
    if run := find_threshold_run(snapshot, attribute, is_stages=True):
        summary = load_threshold_summary(provenance.project, run, StagesSummary)
    else:
        training = prepare_training(snapshot, current_config)[0]
        summary = build_stages_report(snapshot, training, current_config, context).summary
    config, revision = (run.config, run.revision) if run else (current_config, snapshot.revision)
    stamps = provenance.list_result_stamps(revision)
    if revision == snapshot.revision and config != current_config:
        message = tr("The ε settings have changed since these stages were run. Open “Two stages” to renew them.")
        stamps.append(ReportStamp(tr("Out of date"), message))
    blocks: list[ReportBlock] = [TextBlock(text.format_stages_detail(summary))]
    if validation.find_current_run(snapshot, config):
        blocks.append(TilesBlock(_build_cross_validation_tiles(provenance, config)))
    blocks += _build_elimination_blocks(summary)
    blocks += [HeadingBlock(tr("Stage 2: cleaning the reference sample"))]
    blocks += build_table_blocks(text.build_cleaning_fields(summary))
    if summary.suspect_ids:
        blocks += [HeadingBlock(tr("Suspected mislabels"))]
        blocks += build_table_blocks(text.build_suspect_fields(summary), max_rows=_MAX_LISTED_SUSPECTS)
    blocks += _build_reproduction_blocks(provenance, attribute, "stages", config, run)
    return ReportSection(
        tr("Two stages of ε-voting"), attribute.name, text.format_stages_headline(summary), blocks, stamps=stamps
    )


def _build_cross_validation_tiles(provenance: ReportProvenance, config: TrainingConfig) -> list[ReportTile]:
    """Return the accuracy of the stored runs of `config`, without and with its overrides."""
    variants = validation.list_configs_to_validate(config)
    titles = [tr("Cross-validated accuracy")]
    if len(variants) > 1:
        titles = [tr("Cross-validated, without your values"), tr("Cross-validated with them, optimistic")]
    tiles = []
    for title, variant in zip(titles, variants, strict=True):
        if run := validation.find_current_run(provenance.snapshot, variant):
            accuracy = validation.load_run_accuracy(provenance.project, run)
            tiles.append(build_estimate_tile(title, accuracy, numerals.format_proportion, is_size_effective=True))
    return tiles or [ReportTile(tr("Cross-validated accuracy"), numerals.DASH, tr("No run is stored."))]


def _build_epsilon_tables(summary: EpsilonSummary, tuning: TuningConfig) -> list[ReportBlock]:
    """Return ε by feature and grade. A long table keeps the edited features and those with the largest weights."""
    origins = {item.feature: tr("Off") if item.off else tr("Set by hand") for item in tuning.overrides}
    origins = dict.fromkeys(tuning.locked_features, tr("Locked")) | {
        key: origin for key, origin in origins.items() if key not in tuning.locked_features or origin == tr("Off")
    }
    keys, epsilon = summary.feature_keys, np.array(summary.epsilon, float)
    weights, is_edited = np.array(summary.weights or [0.0] * len(keys)), np.isin(keys, list(origins))
    row_count = max(_MAX_LISTED_FEATURES, int(is_edited.sum()))
    rows = np.sort(np.lexsort((-weights, ~is_edited))[:row_count]).tolist()
    default_origin = tr("Tuned") if tuning.tune else tr("Formula")
    origin_texts = [origins.get(keys[row], "" if np.isnan(epsilon[row]).all() else default_origin) for row in rows]
    names = TableField(tr("Feature"), [summary.feature_names[row] for row in rows])
    grade_fields = [
        TableField(summary.grades[grade], epsilon[rows, column], text.format_epsilon)
        for column, grade in enumerate(summary.trained_grades)
    ]
    last_fields = [TableField(tr("Weight"), weights[rows], format_two_decimals)] if summary.weights else []
    last_fields.append(TableField(tr("Origin"), origin_texts))
    bold_rows = np.flatnonzero(is_edited[rows]).tolist()
    blocks: list[ReportBlock] = []
    name_length = max(_MIN_COLUMN_CHARACTERS, sum(map(len, summary.grades)) // len(summary.grades))
    for fields in batched(grade_fields, max(_GRADE_COLUMN_CHARACTERS // name_length, 2), strict=False):
        blocks += build_table_blocks([names, *fields, *last_fields], bold_rows)
    notes = [tr("A dash: the feature is switched off, constant or categorical.") if np.isnan(epsilon).any() else ""]
    if len(rows) < len(keys):
        counts = {"shown": numerals.format_count(len(rows)), "total": numerals.format_count(len(keys))}
        notes.append(tr("{shown} of {total} features are shown: edited ones first, then by weight.", **counts))
    return [*blocks, *build_note_blocks(*notes)]


def _build_elimination_blocks(summary: StagesSummary) -> list[ReportBlock]:
    sizes, percentages = text.compute_elimination_curve(summary)
    x, best_step = sizes.astype(np.float64), [summary.dropped_count]
    traces = [
        ChartTrace("", x, percentages, "line"),
        ChartTrace(tr("Kept"), x[best_step], percentages[best_step], "rings"),
    ]
    kept_count = len(sizes) - summary.dropped_count
    fields = text.build_elimination_fields(summary)
    blocks: list[ReportBlock] = [
        HeadingBlock(tr("Stage 1: dropping features")),
        LineChart(tr("Leave-one-out accuracy, %"), tr("Features left"), "", traces, min_x_step=1),
    ]
    if len(sizes) <= _MAX_LISTED_FEATURES:
        return [*blocks, *build_table_blocks(fields, range(summary.dropped_count, len(sizes)))]
    return [*blocks, KeyValueBlock([(tr("Kept"), ", ".join(summary.feature_names[-kept_count:]))])]


def _build_reproduction_blocks(
    provenance: ReportProvenance, attribute: Attribute, section: str, config: TrainingConfig, run: ThresholdRun | None
) -> Sequence[ReportBlock]:
    formula_setting = edits.get_formula_setting(config.model)
    formula = formula_setting.choices[config.settings.get("thresholds", formula_setting.default)]()
    facts = [(tr("Rule"), format_config_title(config)), (tr("Starting ε"), formula)]
    if config.label_source == "reference":
        facts.append((tr("Learned from"), tr("Reference")))
    if run:
        facts.append((tr("Computed"), describe_computation(run.time, run.revision)))
    return provenance.build_reproduction_blocks(facts, "--section", section, "--attribute", attribute.name)
