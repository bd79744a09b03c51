"""The report blocks with the experts' control charts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.core.numerals import format_count
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.agreement.control_charts import FALSE_ALARM_RATE
from gradestudio.project import Attribute, Snapshot
from gradestudio.services.experts import trends
from gradestudio.services.experts.trends import PanelTrends, TrendChart, TrendSignal
from gradestudio.services.formatting import TableField
from gradestudio.services.reports.model import (
    ChartTrace,
    HeadingBlock,
    LineChart,
    ReportBlock,
    TextBlock,
    build_note_blocks,
    build_table_blocks,
    format_truncation_note,
)

_MAX_CHARTED_EXPERTS = 4
_MAX_PROFILE_SIGNALS = 10
_MAX_PROFILE_CHARTS = 2


def build_trend_blocks(snapshot: Snapshot, attribute: Attribute) -> list[ReportBlock]:
    """Return the table of all experts, and the charts of those beyond a limit; [] with fewer than two rounds."""
    panel_trends = trends.compute_panel_trends(snapshot, attribute)
    if len(panel_trends.period_names) < 2 or not panel_trends.charts:
        return []
    signals = panel_trends.list_signals()
    blocks: list[ReportBlock] = [
        HeadingBlock(tr("Round by round")),
        TextBlock(trends.format_summary(panel_trends)),
        *build_table_blocks(trends.build_expert_fields(panel_trends)),
        *(build_table_blocks(trends.build_signal_fields(panel_trends, signals)) if signals else []),
    ]
    for expert in list(dict.fromkeys(signal.expert for signal in signals))[:_MAX_CHARTED_EXPERTS]:
        charts_by_title = {signal.trend.title: signal.trend for signal in signals if signal.expert == expert}
        blocks += [_build_chart(panel_trends, trend, expert) for trend in charts_by_title.values()]
    return [*blocks, *build_note_blocks(trends.describe_limits(), _format_round_key(panel_trends))]


def build_profile_trend_blocks(
    snapshot: Snapshot, attributes: Sequence[Attribute], context: TaskContext
) -> list[ReportBlock]:
    """Return the points furthest beyond their limits over all `attributes`; [] with fewer than two rounds."""
    entries: list[tuple[str, PanelTrends, TrendSignal]] = []
    point_count = 0
    for attribute in attributes:
        context.raise_if_cancelled()
        panel_trends = trends.compute_panel_trends(snapshot, attribute)
        if len(panel_trends.period_names) < 2:
            continue
        point_count += sum(int((~np.isnan(trend.chart.upper)).sum()) for trend in panel_trends.charts)
        entries += [(attribute.name, panel_trends, signal) for signal in panel_trends.list_signals()]
    if not point_count:
        return []
    summary = tr(
        "Points beyond a limit on the experts' control charts: {count} of {total}. "
        "A steady panel would have about {expected}.",
        total=format_count(point_count),
        count=format_count(len(entries)),
        expected=format_count(round(point_count * FALSE_ALARM_RATE)),
    )
    blocks: list[ReportBlock] = [HeadingBlock(tr("Round by round")), TextBlock(summary)]
    listed_entries = sorted(entries, key=lambda entry: -entry[2].relative_deviation)[:_MAX_PROFILE_SIGNALS]
    if listed_entries:
        rows = [trends.build_signal_fields(panel_trends, [signal]) for _, panel_trends, signal in listed_entries]
        fields = [
            replace(column[0], values=[field.values[0] for field in column]) for column in zip(*rows, strict=True)
        ]
        blocks += build_table_blocks([TableField(tr("Attribute"), [entry[0] for entry in listed_entries]), *fields])
    if len(entries) > len(listed_entries):
        blocks += build_note_blocks(format_truncation_note(len(listed_entries), len(entries)))
    charted_entries = {
        (name, signal.expert, signal.trend.title): (name, item, signal) for name, item, signal in listed_entries
    }
    notes = [trends.describe_limits()]
    for name, panel_trends, signal in list(charted_entries.values())[:_MAX_PROFILE_CHARTS]:
        blocks.append(_build_chart(panel_trends, signal.trend, signal.expert, f"{name} · "))
        notes.append(_format_round_key(panel_trends))
    return [*blocks, *build_note_blocks(*dict.fromkeys(notes))]


def _format_round_key(panel_trends: PanelTrends) -> str:
    names = "; ".join(f"{number} = {name}" for number, name in enumerate(panel_trends.period_names, 1))
    return tr("Rounds: {names}", names=names)


def _build_chart(panel_trends: PanelTrends, trend: TrendChart, expert: int, title_prefix: str = "") -> LineChart:
    chart, scale = trend.chart, 100 if trend.is_proportion else 1
    periods = np.flatnonzero(~np.isnan(chart.values[expert]))
    x, values, is_signal = (
        (periods + 1).astype(np.float64),
        scale * chart.values[expert, periods],
        chart.is_out_of_control[expert, periods],
    )
    edges = np.column_stack([x - 0.5, x + 0.5]).ravel()
    traces = [
        ChartTrace(tr("Control limits"), edges, scale * chart.lower[expert, periods].repeat(2), "limit"),
        ChartTrace("", edges, scale * chart.upper[expert, periods].repeat(2), "limit"),
        ChartTrace(tr("Mean"), edges[[0, -1]], np.full(2, scale * chart.centre[expert]), "dashed"),
        ChartTrace(trend.title, x, values, "line"),
        ChartTrace("", x, values, "dots"),
        ChartTrace(tr("Beyond limits"), x[is_signal], values[is_signal], "rings"),
    ]
    name = panel_trends.expert_names[expert]
    name = tr("Expert {number}", number=name) if name.isdigit() else name
    title = f"{title_prefix}{name}: {trend.title} ({trend.axis_title})"
    return LineChart(title, tr("Round"), "", traces, is_small=True, min_x_step=1)
