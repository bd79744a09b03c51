"""Each expert's agreement, bias and repeatability, round by round, as control charts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

import numpy as np

from gradestudio.core.arrays import Floats, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import DEFAULT_CONTEXT, TaskContext
from gradestudio.methods.agreement.bias import compute_vote_offsets
from gradestudio.methods.agreement.comparison_grades import compute_comparison_grades
from gradestudio.methods.agreement.control_charts import ControlChart, compute_control_chart, compute_repeat_differences
from gradestudio.project import Attribute, Snapshot
from gradestudio.project.scope import TIME_ZONE_STEP_SECONDS, get_round_names
from gradestudio.project.vote_history import get_blind_snapshot, get_blind_votes
from gradestudio.services.experts.agreement import get_trial_votes
from gradestudio.services.formatting import NumberFormatter, TableField, format_integer_percent, format_two_decimals

_MAX_NAMED_EXPERTS = 3


class TrendChart(NamedTuple):
    title: str
    axis_title: str
    is_proportion: bool
    chart: ControlChart

    @property
    def formatter(self) -> NumberFormatter:
        return format_integer_percent if self.is_proportion else format_two_decimals


class TrendSignal(NamedTuple):
    """A point beyond its control limits, by expert index and period index."""

    expert: int
    period: int
    trend: TrendChart

    @property
    def relative_deviation(self) -> float:
        """The distance from the centre, as a multiple of the upper limit's distance."""
        chart, cell = self.trend.chart, (self.expert, self.period)
        centre = chart.centre[self.expert]
        return float(abs(chart.values[cell] - centre) / max(chart.upper[cell] - centre, 1e-9))


@dataclass(frozen=True, eq=False)
class PanelTrends:
    expert_names: list[str]
    voters: list[int]
    period_names: list[str]
    charts: list[TrendChart]
    """Only those with at least one value."""

    def list_signals(self) -> list[TrendSignal]:
        """Return the points beyond their limits, the latest period first."""
        signals = [
            TrendSignal(expert, period, trend)
            for trend in self.charts
            for expert, period in np.argwhere(trend.chart.is_out_of_control).tolist()
        ]
        return sorted(signals, key=lambda signal: (-signal.period, signal.expert))


def compute_panel_trends(
    snapshot: Snapshot, attribute: Attribute, context: TaskContext = DEFAULT_CONTEXT
) -> PanelTrends:
    trials, votes = get_trial_votes(snapshot, attribute), get_blind_votes(snapshot, attribute)
    periods, period_names = _assign_periods(snapshot, votes.log_rows[trials.order])
    charts: list[TrendChart] = []

    def add_chart(title: str, axis_title: str, values: Floats, is_proportion: bool = False, floor: float = 0) -> None:
        context.report_progress(0.6 + 0.1 * len(charts))
        if not np.isnan(values).all():
            chart = compute_control_chart(trials, periods, len(period_names), values, is_proportion)
            chart = replace(chart, lower=np.maximum(chart.lower, floor))
            charts.append(TrendChart(title, axis_title, is_proportion, chart))

    if attribute.scores:
        scores = votes.values[trials.order]
        offsets = compute_vote_offsets(trials, scores, snapshot.get_reference_values(attribute))
        add_chart(tr("Agreement"), tr("Mean absolute deviation, points"), np.abs(offsets))
        add_chart(tr("Bias"), tr("Mean deviation, points"), offsets, floor=-np.inf)
        add_chart(tr("Repeatability"), tr("Mean range of repeats, points"), compute_repeat_differences(trials, scores))
    else:
        reference, grades = snapshot.get_reference_grades(attribute), trials.grades.astype(float)
        comparison_grades = compute_comparison_grades(trials, reference, context.create_subtask(0.1, 0.6))
        is_confirmed = np.where(comparison_grades < 0, np.nan, trials.grades == comparison_grades)
        add_chart(tr("Agreement"), tr("Confirmed, %"), is_confirmed, is_proportion=True)
        if attribute.ordered:
            offsets = compute_vote_offsets(trials, grades, np.where(reference < 0, np.nan, reference))
            add_chart(tr("Bias"), tr("Strictness, grades"), offsets, floor=-np.inf)
        is_repeated = 1 - np.sign(compute_repeat_differences(trials, grades))
        add_chart(tr("Repeatability"), tr("Same as the previous trial, %"), is_repeated, is_proportion=True)
    names = [expert.name for expert in snapshot.experts]
    return PanelTrends(names, np.unique(trials.experts).tolist(), period_names, charts)


def format_summary(trends: PanelTrends) -> str:
    signals = trends.list_signals()
    if not signals:
        return trn(
            "Every expert stays within their control limits over {n} round.",
            "Every expert stays within their control limits over {n} rounds.",
            len(trends.period_names),
        )
    experts = list(dict.fromkeys(signal.expert for signal in signals))
    entries = []
    for expert in experts[:_MAX_NAMED_EXPERTS]:
        period = next(signal.period for signal in signals if signal.expert == expert)
        titles = ", ".join(signal.trend.title for signal in signals if signal[:2] == (expert, period))
        entries.append(f"{trends.expert_names[expert]} ({trends.period_names[period]}: {titles})")
    return trn(
        "{n} expert is beyond a control limit: {names}.",
        "{n} experts are beyond a control limit: {names}.",
        len(experts),
        names="; ".join(entries) + (" …" if len(experts) > len(entries) else ""),
    )


def describe_limits() -> str:
    return tr(
        "Experts are compared with the reference, or else with the others. The centre is the expert's own mean "
        "in their steady rounds. "
        "A steady expert passes a limit about 3 times in 1,000."
    )


def build_expert_fields(trends: PanelTrends) -> list[TableField]:
    """Return one row for each of `trends.voters`, with the centre lines and the number of signals."""
    signal_counts = Counter(signal.expert for signal in trends.list_signals())
    return [
        TableField(tr("Expert"), [trends.expert_names[expert] for expert in trends.voters]),
        TableField(tr("Beyond limits"), [signal_counts[expert] for expert in trends.voters], str),
        *(
            TableField(trend.title, trend.chart.centre[trends.voters], trend.formatter, f"{trend.axis_title}.")
            for trend in trends.charts
        ),
    ]


def build_signal_fields(trends: PanelTrends, signals: Sequence[TrendSignal]) -> list[TableField]:
    def format_values(array_name: str) -> list[str]:
        return [trend.formatter(getattr(trend.chart, array_name)[expert, period]) for expert, period, trend in signals]

    return [
        TableField(tr("Expert"), [trends.expert_names[signal.expert] for signal in signals]),
        TableField(tr("Round"), [trends.period_names[signal.period] for signal in signals]),
        TableField(tr("Metric"), [signal.trend.title for signal in signals]),
        TableField(tr("Value"), format_values("values"), str),
        TableField(tr("Lower limit"), format_values("lower"), str),
        TableField(tr("Upper limit"), format_values("upper"), str),
    ]


def _assign_periods(snapshot: Snapshot, log_rows: Ints) -> tuple[Ints, list[str]]:
    """Return each vote's period index and the periods' names, oldest first. Outside rounds, a period is a day."""
    log = get_blind_snapshot(snapshot).vote_log
    rounds, times = log["round"][log_rows].astype(np.int64), log["time"][log_rows]
    steps, step_indices = np.unique(times[rounds <= 0] // TIME_ZONE_STEP_SECONDS, return_inverse=True)
    days = [datetime.fromtimestamp(step * TIME_ZONE_STEP_SECONDS).toordinal() for step in steps.tolist()]
    rounds[rounds <= 0] = -np.array(days, np.int64)[step_indices]
    keys, periods = np.unique(rounds, return_inverse=True)
    start_times = np.full(len(keys), np.inf)
    np.minimum.at(start_times, periods, times)
    order, round_names = np.argsort(start_times, kind="stable"), get_round_names(snapshot)
    names = [
        round_names.get(key, tr("(removed)")) if key > 0 else datetime.fromordinal(-key).date().isoformat()
        for key in keys[order].tolist()
    ]
    return np.argsort(order)[periods], names
