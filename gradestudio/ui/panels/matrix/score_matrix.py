"""Widget with one sample's one-vs-one confidences and the scores of the six aggregation rules."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.methods.classifiers.one_vs_one.aggregation import PairwiseScoreMatrix
from gradestudio.methods.classifiers.registry.one_vs_one import AGGREGATION_RULES
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import DARK_SCHEME, compute_grade_colours, get_colours
from gradestudio.ui.widgets.basics import create_card, create_column, create_label
from gradestudio.ui.widgets.heatmap import HeatMapGrid, HeatMapLegendEntry, HeatMapWidget, compute_cell_colours
from gradestudio.ui.widgets.splitter import PersistentSplitter
from gradestudio.ui.widgets.table import FieldTable, TableField


class ScoreMatrixWidget(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.heat_map = HeatMapWidget(tr("Confidence in each grade against each other"))
        self.rules_table = FieldTable(tr("Each rule's scores: the highest wins"))
        cards = [
            create_card(create_label(widget.accessibleName(), "heading"), (widget, 1))
            for widget in (self.heat_map, self.rules_table)
        ]
        create_column(PersistentSplitter("score matrix", (cards[0], 59), (cards[1], 41)), parent=self)

    def show_matrix(self, matrix: PairwiseScoreMatrix, grades: Sequence[str], ordered: bool) -> None:
        values, header_colours = matrix.confidences, compute_grade_colours(len(grades), ordered)
        colours = [get_colours().accent, DARK_SCHEME.caution]
        legend = HeatMapLegendEntry(colours[0], tr("The row wins")), HeatMapLegendEntry(colours[1], tr("The row loses"))

        def format_tooltip(row: int, column: int) -> str:
            if row == column:
                return tr("A grade is not set against itself.")
            if np.isnan(values[row, column]):
                return tr("One of these grades had no training sample.")
            return tr(
                "Choosing between “{grade}” and “{other}” alone, the classifier is {share} sure of “{grade}”.",
                grade=grades[row],
                other=grades[column],
                share=formats.format_proportion(values[row, column]),
            )

        self.heat_map.show_grid(
            HeatMapGrid(
                row_names=grades,
                column_names=grades,
                values=values,
                cell_colours=compute_cell_colours(2 * np.abs(values - 0.5), colours, values < 0.5),
                get_text=lambda row, column: formats.format_proportion(values[row, column], 0),
                get_tooltip=format_tooltip,
                row_title=tr("Grade"),
                column_title=tr("Against"),
                row_colours=header_colours,
                column_colours=header_colours,
                muted_mask=np.isnan(values),
                legend=legend,
            )
        )
        titles = [
            tr("{rule} (this run)", rule=rule.title) if name == matrix.rule else rule.title
            for name, rule in AGGREGATION_RULES.items()
        ]
        winners = [matrix.winners[rule] for rule in AGGREGATION_RULES]
        missing_value_help = tr("A dash: the grade had no training sample, or DCS found none of it nearby.")
        winner_names = [grades[winner] for winner in winners]
        fields = [
            TableField(tr("Rule"), titles),
            TableField(tr("It looks for"), [rule.summary() for rule in AGGREGATION_RULES.values()]),
            TableField(tr("Predicted grade"), winner_names, get_colour=lambda row: header_colours[winners[row]]),
        ]
        for grade_index, name in enumerate(grades):
            scores = [matrix.scores[rule][grade_index] for rule in AGGREGATION_RULES]
            fields.append(TableField(name, scores, formats.format_fixed, missing_value_help))
        self.rules_table.set_fields(fields)
