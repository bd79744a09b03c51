"""The report part on the subset searches that are stored from the Features tab."""

import numpy as np

from gradestudio.core import numerals
from gradestudio.core.i18n import tr
from gradestudio.core.names import join_truncated
from gradestudio.core.tasks import TaskContext
from gradestudio.project import Attribute, Snapshot
from gradestudio.services.formatting import TableField, build_interval_field, build_value_field
from gradestudio.services.reports.model import (
    ChartTrace,
    HeadingBlock,
    KeyValueBlock,
    LineChart,
    ReportBlock,
    ReportSection,
    TextBlock,
    build_note_blocks,
    build_table_blocks,
)
from gradestudio.services.reports.provenance import ReportProvenance, describe_computation
from gradestudio.services.selection import storage
from gradestudio.services.selection.search import SelectionResult
from gradestudio.services.selection.text import format_subset_detail, format_subset_headline
from gradestudio.services.training.runs import list_runs

_MAX_LISTED_SIZES = 30
_MAX_NAMES_IN_CELL = 12
_MAX_SUBSET_NAMES = 100


def build_selection_section(provenance: ReportProvenance, attribute: Attribute, context: TaskContext) -> ReportSection:
    """Return every stored search of `attribute`. The newest one gives the conclusion and the table of sizes."""
    snapshot = provenance.snapshot
    search_runs = sorted(storage.list_selection_runs(snapshot, attribute), key=lambda run: -run.time)
    results = [storage.load_selection_result(provenance.project, run) for run in search_runs]
    context.raise_if_cancelled()
    newest = results[0]
    size = newest.curve.recommended_size
    blocks: list[ReportBlock] = [
        HeadingBlock(_format_title(snapshot, newest)),
        TextBlock(" ".join([format_subset_detail(newest, size), *newest.metadata.notes])),
        KeyValueBlock(_list_subset_facts(snapshot, attribute, newest)),
        _build_accuracy_chart(newest),
        *_build_size_table(snapshot, newest),
    ]
    if len(results) > 1:
        blocks += [HeadingBlock(tr("All searches")), *_build_search_table(snapshot, results)]
    facts = [
        (tr("Computed"), describe_computation(search_runs[0].time, newest.metadata.revision)),
        (tr("Seed"), str(newest.metadata.config.seed)),
    ]
    blocks += provenance.build_reproduction_blocks(facts, "--section", "features", "--attribute", attribute.name)
    return ReportSection(
        tr("Feature selection"),
        attribute.name,
        format_subset_headline(newest, size),
        blocks,
        "plain" if newest.curve.is_better_than_majority else "caution",
        provenance.list_result_stamps(newest.metadata.revision),
    )


def _format_title(snapshot: Snapshot, result: SelectionResult) -> str:
    parts = [storage.format_search_title(result.metadata.config)]
    if not result.is_complete:
        parts.append(tr("stopped early"))
    if result.is_stale(snapshot):
        parts.append(tr("out of date"))
    return " · ".join(parts)


def _list_subset_facts(snapshot: Snapshot, attribute: Attribute, result: SelectionResult) -> list[tuple[str, str]]:
    """Return the recommended subset, the subsets that the user trained by hand, and the constraints."""
    selection_config, curve = result.selection_config, result.curve
    trained_configs = [run.config for run in list_runs(snapshot, attribute)]
    subsets = [(tr("Recommended subset"), result.get_feature_names(curve.recommended_size))]
    subsets += [
        (tr("Trained with size {size}", size=size), result.get_feature_names(size))
        for size in curve.sizes.tolist()
        if size != curve.recommended_size and result.build_training_config(size) in trained_configs
    ]
    names_by_key = dict(zip(result.metadata.columns, result.metadata.names, strict=True))
    for title, keys in (tr("Forced in"), selection_config.forced), (tr("Banned"), selection_config.banned):
        subsets.append((title, [names_by_key[key] for key in keys if key in names_by_key]))
    return [(title, join_truncated(names, _MAX_SUBSET_NAMES)) for title, names in subsets if names]


def _build_accuracy_chart(result: SelectionResult) -> LineChart:
    curve = result.curve
    sizes, (accuracy, low, high) = curve.sizes.astype(np.float64), 100 * curve.reported_accuracy[:, :3].T
    recommended = [curve.get_size_index(curve.recommended_size)]
    traces = [
        ChartTrace(tr("Accuracy"), sizes, accuracy, "line"),
        ChartTrace(tr("95% interval"), sizes, low, "dashed"),
        ChartTrace("", sizes, high, "dashed"),
        ChartTrace(tr("All features"), sizes[[0, -1]], np.full(2, 100 * curve.full_accuracy.value), "limit"),
        ChartTrace(tr("Recommended size"), sizes[recommended], accuracy[recommended], "rings"),
    ]
    return LineChart(tr("Cross-validated accuracy"), tr("Subset size"), tr("Accuracy, %"), traces, min_x_step=1)


def _build_size_table(snapshot: Snapshot, result: SelectionResult) -> list[ReportBlock]:
    curve, sizes = result.curve, result.curve.sizes.tolist()
    accuracies, costs = [curve.get_reported_accuracy(size) for size in sizes], result.compute_costs(snapshot)
    fields = [
        TableField(tr("Size"), sizes, numerals.format_count),
        build_value_field(tr("Accuracy"), accuracies, numerals.format_proportion),
        build_interval_field(accuracies, numerals.format_proportion),
        *([] if np.isnan(costs).all() else [TableField(tr("Cost"), costs, numerals.format_measurement)]),
        TableField(tr("Features"), [_format_subset(result, size) for size in sizes]),
    ]
    recommended_index = curve.get_size_index(curve.recommended_size)
    return [
        *build_table_blocks(fields, [recommended_index], max(_MAX_LISTED_SIZES, recommended_index + 1)),
        *build_note_blocks(tr("Bold: the recommended size. A “+” adds a feature to the subset in the row above.")),
    ]


def _format_subset(result: SelectionResult, size: int) -> str:
    """Return the subset's names, or only the added ones if it contains the previous subset."""
    names = result.get_feature_names(size)
    if size > result.curve.sizes[0] and set(previous_names := result.get_feature_names(size - 1)) <= set(names):
        return "+ " + ", ".join(name for name in names if name not in previous_names)
    return join_truncated(names, _MAX_NAMES_IN_CELL)


def _build_search_table(snapshot: Snapshot, results: list[SelectionResult]) -> list[ReportBlock]:
    sizes = [result.curve.recommended_size for result in results]
    accuracies = [result.curve.recommended_accuracy for result in results]
    subsets = [result.get_feature_names(size) for result, size in zip(results, sizes, strict=True)]
    fields = [
        TableField(tr("Search"), [_format_title(snapshot, result) for result in results]),
        TableField(tr("Size"), sizes, numerals.format_count),
        build_value_field(tr("Accuracy"), accuracies, numerals.format_proportion),
        build_interval_field(accuracies, numerals.format_proportion),
        TableField(tr("Recommended subset"), [join_truncated(names, _MAX_SUBSET_NAMES) for names in subsets]),
    ]
    return [*build_table_blocks(fields), *build_note_blocks(tr("With subset and size chosen anew inside each fold."))]
