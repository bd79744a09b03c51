"""Heat map of the models' ranks across several attributes."""

from functools import partial

from gradestudio.core.i18n import tr
from gradestudio.methods.significance import MetricName
from gradestudio.project.records.training import TrainingRun
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.services.comparison.ranks import RankTable, build_rank_table
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.panels.comparison.base_view import ComparisonView, get_metric_formatter
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.widgets.basics import create_card, create_label
from gradestudio.ui.widgets.heatmap import HeatMapGrid, HeatMapMargin, HeatMapWidget, compute_cell_colours


class RanksView(ComparisonView):
    def __init__(self, session: ProjectSession, options_bar: ComparisonOptionsBar) -> None:
        super().__init__(session, options_bar)
        self.heat_map = HeatMapWidget(tr("Ranks over attributes"))
        caption = tr("Each cell holds the ranking metric and, in brackets, its rank for the attribute.")
        self.set_content((create_card(self.heat_map), 1), create_label(caption, "small", word_wrap=True))

    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        project, snapshot = self.session.project, self.session.snapshot
        task = partial(build_rank_table, project, snapshot, self.comparison_config, leaderboard.metric)
        cache_key = snapshot.list_records(TrainingRun), snapshot.revision, self.comparison_config, leaderboard.metric
        self.compute_cached(cache_key, task, partial(self._show_ranks, leaderboard.metric), tr("Scoring"))

    def _show_ranks(self, metric: MetricName, table: RankTable) -> None:
        self.set_headline(table.headline, table.detail)
        values, ranks, format_value = table.values.T, table.ranks.T, get_metric_formatter(metric)

        def format_cell(row: int, column: int) -> str:
            return f"{format_value(values[row, column])} ({formats.format_measurement(ranks[row, column])})"

        def format_tooltip(row: int, column: int) -> str:
            return "\n".join([table.names[row], table.attributes[column], format_cell(row, column)])

        mean_ranks = [formats.format_fixed(mean_rank, 1) for mean_rank in ranks.mean(axis=1)]
        self.heat_map.show_grid(
            HeatMapGrid(
                row_names=table.names,
                column_names=table.attributes,
                values=values,
                cell_colours=compute_cell_colours(0.8 / ranks - 0.8 / len(ranks), [get_colours().accent]),
                get_text=format_cell,
                get_tooltip=format_tooltip,
                right_margin=HeatMapMargin(tr("Mean rank"), mean_ranks),
            )
        )
