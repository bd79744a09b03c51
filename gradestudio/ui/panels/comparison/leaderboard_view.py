"""View of the leaderboard: models and experts in one table, with intervals and verdicts."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTableView

from gradestudio.core.i18n import tr
from gradestudio.methods.significance import PAIRWISE_METRICS, MetricName
from gradestudio.services.comparison import text
from gradestudio.services.comparison.leaderboard import Leaderboard, build_leaderboard_columns, has_scores, list_rmse
from gradestudio.services.comparison.metrics import get_metric_description, get_metric_titles
from gradestudio.services.comparison.ranking import LeaderboardEntry
from gradestudio.services.formatting import (
    build_value_field,
    format_integer_percent,
    format_interval,
    format_two_decimals,
)
from gradestudio.services.models.validation_text import format_score_error
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.comparison.base_view import ComparisonView, get_metric_formatter
from gradestudio.ui.panels.comparison.leaderboard_delegate import IntervalMarker, LeaderboardDelegate
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.widgets.basics import create_card, create_label
from gradestudio.ui.widgets.parent_page import find_parent_page
from gradestudio.ui.widgets.plot import add_image_export_actions
from gradestudio.ui.widgets.table import ExportableTableView, FieldTableModel, TableField, export_table

_NAME_COLUMN, _PLOT_COLUMN, _FIRST_METRIC_COLUMN = 1, 2, 3
_MIN_PLOT_WIDTH, _MIN_NAME_WIDTH = 110, 200


class LeaderboardTable(ExportableTableView):
    def __init__(self) -> None:
        self.fields_model = FieldTableModel()
        super().__init__(tr("Leaderboard"), self.fields_model)
        self.entries: Sequence[LeaderboardEntry] = ()
        self.delegate = LeaderboardDelegate(_PLOT_COLUMN)
        self._content_widths: list[int] = []
        self.setItemDelegate(self.delegate)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 22)
        add_image_export_actions(self)

    def show_entries(self, leaderboard: Leaderboard, entries: Sequence[LeaderboardEntry]) -> None:
        self.entries, metric = entries, leaderboard.metric
        markers = [_build_marker(leaderboard, entry) for entry in entries]
        endpoints = [endpoint for marker in markers for endpoint in (*marker.estimate[1:3], marker.leader_value)]
        defined_endpoints = [endpoint for endpoint in endpoints if not math.isnan(endpoint)] or [0, 1]
        low = math.floor(20 * min(defined_endpoints)) / 20
        axis_range = low, max(math.ceil(20 * max(defined_endpoints)) / 20, low + 0.05)
        format_axis_value = format_two_decimals if metric == "kappa" else format_integer_percent
        format_tooltip = partial(_format_entry_tooltip, leaderboard, entries)
        plot_title = " … ".join(map(format_axis_value, axis_range))
        fields = [
            TableField("#", [entry.rank for entry in entries], formats.format_count, tr("Rank")),
            TableField(tr("Grader"), [entry.name for entry in entries], get_tooltip=format_tooltip),
            TableField(plot_title, [None] * len(entries), help_text=_get_plot_help()),
        ]
        subtitles = {_NAME_COLUMN: [entry.verdict for entry in entries]}
        for name, title in get_metric_titles(leaderboard.leader.evaluation.metadata.ordered).items():
            estimates, format_value = [entry.metrics[name] for entry in entries], get_metric_formatter(name)
            format_bound = _get_unitless_formatter(name)
            subtitles[len(fields)] = [format_interval(estimate, format_bound, placeholder="") for estimate in estimates]
            fields.append(build_value_field(_wrap_title(title), estimates, format_value, get_metric_description(name)))
            if name in PAIRWISE_METRICS:
                subtitles[len(fields) - 1] = [
                    "" if math.isnan(level) else tr("chance {level}", level=format_bound(level))
                    for level in (entry.chance_levels[name] for entry in entries)
                ]
        if has_scores(entries):
            help_text = tr("The root mean squared error of the predicted score. Only score models have one.")
            fields.append(TableField(tr("RMSE"), list_rmse(entries), format_score_error, help_text))
        fields += _build_cost_fields(entries)
        if leaderboard.expert_entries:
            subtitles[len(fields)] = [
                "" if entry.is_model else f"n = {formats.format_count(len(entry.evaluation.keys))}" for entry in entries
            ]
            values = [marker.leader_value if marker.is_expert else None for marker in markers]
            help_text = tr("The leading model on this expert's samples, against the same truth.")
            title = _wrap_title(tr("Leader on the same"))
            fields.append(TableField(title, values, get_metric_formatter(metric), help_text))
        self.delegate.markers, self.delegate.axis_range, self.delegate.subtitles = markers, axis_range, subtitles
        self.delegate.leader_row = entries.index(leaderboard.leader)
        self.delegate.first_expert_row = len(leaderboard.models)
        self.fields_model.set_fields(fields)
        self.resizeColumnsToContents()
        self._content_widths = [self.columnWidth(index) for index in range(len(fields))]
        self._resize_flexible_columns()

    def export_to_file(self) -> None:
        entries = self.entries
        export_table(find_parent_page(self), self.accessibleName(), lambda context: build_leaderboard_columns(entries))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resize_flexible_columns()

    def _resize_flexible_columns(self) -> None:
        if widths := self._content_widths:
            available_width = self.viewport().width() - sum(widths) + widths[_NAME_COLUMN] + widths[_PLOT_COLUMN]
            name_width = max(min(widths[_NAME_COLUMN], available_width - _MIN_PLOT_WIDTH), _MIN_NAME_WIDTH)
            self.setColumnWidth(_NAME_COLUMN, name_width)
            self.setColumnWidth(_PLOT_COLUMN, max(available_width - name_width, _MIN_PLOT_WIDTH))


class LeaderboardView(ComparisonView):
    def __init__(self, session: ProjectSession, options_bar: ComparisonOptionsBar) -> None:
        super().__init__(session, options_bar)
        self._leaderboard: Leaderboard | None = None
        self._sort_key: Callable[[LeaderboardEntry], float] | None = None
        """Sort key of the models; None sorts by rank."""
        self.table = LeaderboardTable()
        self.notes_label = create_label(variant="small", word_wrap=True)
        self.set_content((create_card(self.table), 1), self.notes_label)
        self.table.selectionModel().selectionChanged.connect(self._on_selection_changed)
        self.table.activated.connect(self._show_selected_matrix)
        self.table.horizontalHeader().sectionClicked.connect(self._sort_by_column)

    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        self._leaderboard, models = leaderboard, leaderboard.models
        if self._sort_key:
            models.sort(key=self._sort_key)
        self.set_headline(leaderboard.headline, leaderboard.panel_comparison_text)
        self.notes_label.setText(" ".join(leaderboard.notes))
        self.table.show_entries(leaderboard, [*models, *leaderboard.expert_entries])
        if self._get_selected_model() not in (None, self.options_bar.selected_model):
            self.table.selectRow(models.index(self.options_bar.selected_model))

    def _get_selected_model(self) -> LeaderboardEntry | None:
        """Return the selected entry if exactly one row is selected and it is a model."""
        entries = [self.table.entries[index.row()] for index in self.table.selectionModel().selectedRows()]
        return entries[0] if len(entries) == 1 and entries[0].is_model else None

    def _on_selection_changed(self) -> None:
        if (model := self._get_selected_model()) and model is not self.options_bar.selected_model:
            self.options_bar.select_model(model)

    def _show_selected_matrix(self) -> None:
        if self._get_selected_model():
            self.options_bar.show_matrix()

    def _sort_by_column(self, section: int) -> None:
        metrics = list(get_metric_titles(ordered=True))
        time_column = _FIRST_METRIC_COLUMN + len(metrics)
        self._sort_key = {
            time_column: lambda entry: entry.evaluation.metadata.seconds or 0,
            time_column + 1: lambda entry: entry.evaluation.metadata.features or 0,
        }.get(section)
        self.table.clearSelection()
        if 0 <= section - _FIRST_METRIC_COLUMN < len(metrics):
            self.options_bar.set_ranking_metric(metrics[section - _FIRST_METRIC_COLUMN])
        elif self._leaderboard:
            self.show_leaderboard(self._leaderboard)


def _build_marker(leaderboard: Leaderboard, entry: LeaderboardEntry) -> IntervalMarker:
    colour = get_colours().accent if entry.is_tied_with_leader else get_colours().muted
    if entry.kind == "tuned":
        colour = get_colours().caution
    elif not entry.is_model:
        colour = get_colours().good
    metric = leaderboard.metric
    leader_value = entry.leader_metrics[metric].value if entry.leader_metrics else np.nan
    estimate = entry.compute_paired_interval(metric)
    if entry is leaderboard.leader:  # The other rows' margins already include the leader's uncertainty.
        estimate = estimate._replace(low=estimate.value, high=estimate.value)
    return IntervalMarker(estimate, colour, not entry.is_model, leader_value)


def _build_cost_fields(entries: Sequence[LeaderboardEntry]) -> list[TableField]:
    seconds = [entry.evaluation.metadata.seconds if entry.is_model else None for entry in entries]
    feature_counts = [entry.evaluation.metadata.features if entry.is_model else None for entry in entries]
    time_help = tr("To grade one sample, on the computer that made the run.")
    features_help = tr("How many must be measured: the most that any fold's model needed.")
    return [
        TableField(
            _wrap_title(tr("Time, ms")), seconds, lambda value: formats.format_fixed(1000 * value, 2), time_help
        ),
        TableField(tr("Features"), feature_counts, formats.format_count, features_help),
    ]


def _format_entry_tooltip(leaderboard: Leaderboard, entries: Sequence[LeaderboardEntry], row: int) -> str:
    entry = entries[row]
    if not entry.difference:
        return f"{entry.name}\n{entry.verdict}"
    verdict = text.format_pair_verdict(leaderboard.leader.name, entry.name, entry.difference)
    return f"{verdict}\n{text.format_difference(entry.difference, leaderboard.metric)}"


def _get_plot_help() -> str:
    return tr(
        "The ranking metric with the 95% margin of its paired test. A bar that reaches the leader cannot be told "
        "apart from it. A hollow dot is the leading model on that expert's samples."
    )


def _get_unitless_formatter(metric: MetricName) -> Callable[[float], str]:
    if metric == "kappa":
        return format_two_decimals
    return lambda share: formats.format_fixed(100 * share, 1)


def _wrap_title(title: str) -> str:
    """Insert a line break at the space nearest to the middle of `title`."""
    space_indices = [index for index, character in enumerate(title) if character == " "]
    if not space_indices:
        return title
    index = min(space_indices, key=lambda space: abs(2 * space - len(title)))
    return f"{title[:index]}\n{title[index + 1 :]}"
