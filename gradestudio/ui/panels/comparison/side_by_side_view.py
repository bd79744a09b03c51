"""View of two confusion matrices, their difference, and the samples on which they disagree."""

import numpy as np

from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.project.storage.cells import Texts
from gradestudio.services.comparison.head_to_head import EntryComparison, compare_entries
from gradestudio.services.comparison.leaderboard import Leaderboard
from gradestudio.services.comparison.probability_analysis import get_sample_ids
from gradestudio.services.comparison.ranking import LeaderboardEntry
from gradestudio.services.training.evaluation import EvaluationMetadata
from gradestudio.ui.core import formats
from gradestudio.ui.core.session import ProjectSession
from gradestudio.ui.core.theme import compute_grade_colours
from gradestudio.ui.panels.comparison.base_view import ComparisonView
from gradestudio.ui.panels.comparison.diverging_colours import compute_diverging_fills
from gradestudio.ui.panels.comparison.options_bar import ComparisonOptionsBar
from gradestudio.ui.widgets.basics import create_card, create_combo_box, create_label, create_row, set_combo_options
from gradestudio.ui.widgets.confusion_matrix import ConfusionMatrixWidget, describe_confusion_cell
from gradestudio.ui.widgets.heatmap import HeatMapGrid, HeatMapWidget
from gradestudio.ui.widgets.sample_table import SampleTable, build_grade_field


class SideBySideView(ComparisonView):
    def __init__(self, session: ProjectSession, options_bar: ComparisonOptionsBar) -> None:
        super().__init__(session, options_bar)
        self._leaderboard: Leaderboard | None = None
        self._other_entries: list[LeaderboardEntry] = []
        self.first_box, self.second_box = create_combo_box(tr("First")), create_combo_box(tr("Second"))
        self.confusion_maps = ConfusionMatrixWidget(tr("First matrix")), ConfusionMatrixWidget(tr("Second matrix"))
        self.difference_map = HeatMapWidget(tr("Difference"))
        self.table = SampleTable(tr("Samples on which they differ"), session)
        heading = create_label(tr("First minus second; blue favours the first"), "heading")
        heading.setMinimumSize(1, self.first_box.sizeHint().height())
        for box in self.first_box, self.second_box:
            box.setMinimumWidth(120)
        headers, heat_maps = (self.first_box, self.second_box, heading), (*self.confusion_maps, self.difference_map)
        cards = ((create_card(header, (heat_map, 1)), 1) for header, heat_map in zip(headers, heat_maps, strict=True))
        title_label = create_label(self.table.accessibleName(), "heading")
        title = create_row(title_label, None, self.table.open_button, self.table.regrade_button)
        self.set_content((create_row(*cards), 3), (create_card(title, (self.table, 1)), 2))
        self.first_box.activated.connect(self._select_first_model)
        self.second_box.activated.connect(lambda: self._leaderboard and self.show_leaderboard(self._leaderboard))

    def show_leaderboard(self, leaderboard: Leaderboard) -> None:
        self._leaderboard, model = leaderboard, self.options_bar.selected_model
        self._other_entries = [entry for entry in leaderboard.entries if entry is not model]
        set_combo_options(self.first_box, [(entry.name, index) for index, entry in enumerate(leaderboard.models)])
        self.first_box.setCurrentIndex(leaderboard.models.index(model))
        options = [(entry.name, entry.run.key if entry.run else entry.name) for entry in self._other_entries]
        set_combo_options(self.second_box, options)
        other, snapshot = self._other_entries[self.second_box.currentIndex()], self.session.snapshot

        def compute_comparison(context: TaskContext) -> tuple[EntryComparison, Texts]:
            comparison = compare_entries(leaderboard, model, other)
            return comparison, get_sample_ids(snapshot, comparison.keys)

        metadata = model.evaluation.metadata
        cache_key = leaderboard, model, other
        self.compute_cached(
            cache_key, compute_comparison, lambda result: self._show_comparison(metadata, *result), tr("Scoring")
        )

    def _select_first_model(self, index: int) -> None:
        if self._leaderboard:
            self.options_bar.select_model(self._leaderboard.models[index])

    def _show_comparison(self, metadata: EvaluationMetadata, comparison: EntryComparison, ids: Texts) -> None:
        self.set_headline(comparison.headline, comparison.detail)
        for heat_map, counts in zip(self.confusion_maps, comparison.matrices, strict=True):
            heat_map.show_matrix(counts, metadata.grades, metadata.ordered, compact=True)
        self._show_difference(metadata, comparison)
        columns = zip((tr("True grade"), *comparison.names), (comparison.actual, *comparison.predicted), strict=True)
        fields = [build_grade_field(*grade_column, metadata.grades, metadata.ordered) for grade_column in columns]
        description = tr("“{first}” and “{second}” differ", first=comparison.names[0], second=comparison.names[1])
        self.table.show_rows(comparison.keys, ids, description, fields)

    def _show_difference(self, metadata: EvaluationMetadata, comparison: EntryComparison) -> None:
        first, second = comparison.matrices
        difference, grades = first - second, metadata.grades
        gains = np.where(np.eye(len(grades)), difference, -difference) / max(np.abs(difference).max(), 1)
        header_colours = compute_grade_colours(len(grades), metadata.ordered)

        def format_tooltip(actual: int, predicted: int) -> str:
            lines = (
                f"{name}: {formats.format_fixed(counts[actual, predicted], 1)}"
                for name, counts in zip(comparison.names, comparison.matrices, strict=True)
            )
            return "\n".join([describe_confusion_cell(grades, actual, predicted), *lines, tr("Means over repeats.")])

        self.difference_map.show_grid(
            HeatMapGrid(
                row_names=grades,
                column_names=grades,
                values=difference,
                cell_colours=compute_diverging_fills(0.8 * gains),
                get_text=lambda actual, predicted: formats.format_signed(difference[actual, predicted], 0),
                get_tooltip=format_tooltip,
                row_title=tr("True grade"),
                column_title=tr("Predicted grade"),
                row_colours=header_colours,
                column_colours=header_colours,
                muted_mask=np.rint(difference) == 0,
            )
        )
