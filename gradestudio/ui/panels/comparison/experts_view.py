"""Heat map of the selected model's accuracy minus each expert's, by true grade."""

from functools import partial

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.services.comparison import text
from gradestudio.services.comparison.head_to_head import ExpertComparison, compare_with_experts
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.panels.comparison.base_view import ComparisonView
from gradestudio.ui.panels.comparison.diverging_colours import build_diverging_legend, compute_diverging_fills
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.widgets.basics import create_card, create_label
from gradestudio.ui.widgets.heatmap import HeatMapGrid, HeatMapWidget


class ExpertComparisonView(ComparisonView):
    def __init__(self, session: ProjectSession, options_bar: ComparisonOptionsBar) -> None:
        super().__init__(session, options_bar)
        self._comparison: ExpertComparison | None = None
        self.heat_map = HeatMapWidget(tr("Beside the experts"), tr("Show the model's misses"))
        caption = tr(
            "The model's share of right answers less the expert's, in points, on the same samples "
            "and truth. * marks a clear difference. A cell opens the samples that only the expert "
            "had right."
        )
        self.set_content((create_card(self.heat_map), 1), create_label(caption, "small", word_wrap=True))
        self.heat_map.cell_activated.connect(self._show_cell_samples)

    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        model = self.options_bar.selected_model
        show_result = partial(self._show_comparison, model.evaluation.metadata.grades)
        task = partial(compare_with_experts, leaderboard, model)
        self.compute_cached((leaderboard, model), task, show_result, tr("Scoring"))

    def _show_comparison(self, grades: tuple[str, ...], comparison: ExpertComparison) -> None:
        self._comparison = comparison
        self.set_headline(comparison.headline, comparison.detail)
        advantage = comparison.model_accuracy - comparison.expert_accuracy
        is_significant = np.array([[bool(difference.sign) for difference in row] for row in comparison.differences])

        def format_cell(row: int, column: int) -> str:
            if not comparison.vote_counts[row, column]:
                return formats.DASH
            return formats.format_signed(100 * advantage[row, column], 1) + "*" * int(is_significant[row, column])

        def format_tooltip(row: int, column: int) -> str:
            if not comparison.vote_counts[row, column]:
                return tr("This expert graded no such sample.")
            summary = tr(
                "Model: {model}. {expert}: {right}. Votes: {count}.",
                model=formats.format_proportion(comparison.model_accuracy[row, column]),
                expert=comparison.names[row],
                right=formats.format_proportion(comparison.expert_accuracy[row, column]),
                count=formats.format_count(comparison.vote_counts[row, column]),
            )
            return f"{summary}\n{text.format_difference(comparison.differences[row][column])}"

        strengths = np.where(is_significant, 0.8 * np.sign(advantage), np.clip(advantage, -0.3, 0.3))
        self.heat_map.show_grid(
            HeatMapGrid(
                row_names=comparison.names,
                column_names=[tr("All"), *grades],
                values=100 * advantage,
                cell_colours=compute_diverging_fills(strengths),
                get_text=format_cell,
                get_tooltip=format_tooltip,
                column_title=tr("True grade"),
                muted_mask=comparison.vote_counts == 0,
                legend=build_diverging_legend(tr("The model is ahead"), tr("The expert is ahead")),
            )
        )

    def _show_cell_samples(self, row: int, column: int) -> None:
        if (comparison := self._comparison) and len(comparison.keys[row][column]):
            description = tr("“{expert}” was right and the model wrong", expert=comparison.names[row])
            self.session.show_samples(comparison.keys[row][column], description)
