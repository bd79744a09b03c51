"""One sample's votes by feature and grade, sorted by support for the predicted grade."""

from functools import partial

import numpy as np
from PySide6.QtGui import QColor, QResizeEvent

from gradestudio.core.i18n import tr
from gradestudio.methods.intervals import compute_ratio
from gradestudio.services.models.features import ModelFeature
from gradestudio.services.samples.sheet import format_name_with_unit
from gradestudio.services.thresholds.explanation import SampleExplanation
from gradestudio.ui.core import formats
from gradestudio.ui.panels.thresholds.bar_delegate import CellBar, CellBarDelegate
from gradestudio.ui.panels.thresholds.base_view import get_training_colours
from gradestudio.ui.widgets.table import ExportableTableView, FieldTableModel, TableField

_LEAD, _FIRST_GRADE = 2, 3


class EpsilonVotesTable(ExportableTableView):
    def __init__(self) -> None:
        self._votes_model = FieldTableModel()
        super().__init__(tr("Votes by feature and grade"), self._votes_model)
        self._grade_colours: list[QColor] = []
        self._lead_colours: list[QColor] = []
        self._max_lead = 1.0
        self.setItemDelegate(CellBarDelegate(self, self._get_bar))

    def show_explanation(self, explanation: SampleExplanation) -> None:
        reasons, training, model = explanation.reasons, explanation.state.training, explanation.state.model
        names, fill_colours = training.attribute.grade_names, get_training_colours(training)
        margins = reasons.feature_margins
        used_features = model.active_features[np.argsort(-margins[model.active_features], kind="stable")]
        features, grades = [training.features[index] for index in used_features], sorted(model.precedence)
        votes, voters = reasons.votes[used_features], reasons.voter_counts[used_features]
        self._grade_colours = [fill_colours[index] for index in grades]
        self._lead_colours = [fill_colours[reasons.rival_grade], fill_colours[reasons.predicted_grade]]
        self._max_lead = np.abs(margins).max() or 1

        def format_tooltip(grade: int, row: int) -> str:
            if not voters[row, grade]:
                return tr("Nothing to compare: a value is missing, or the level is new.")
            return tr(
                "Votes: {votes} of the {voters} samples of “{grade}”",
                votes=formats.format_count(votes[row, grade]),
                voters=formats.format_count(voters[row, grade]),
                grade=names[grade],
            )

        lead_tooltip = tr(
            "How far the feature puts the score of “{given}” ahead of “{rival}”",
            given=names[reasons.predicted_grade],
            rival=names[reasons.rival_grade],
        )
        format_fraction, vote_fractions = partial(formats.format_proportion, decimals=0), compute_ratio(votes, voters)
        grade_tooltip = tr("The share of this grade's samples that vote for the sample")
        values = explanation.values[used_features].tolist()
        fields = [
            TableField(tr("Feature"), [format_name_with_unit(feature.name, feature.unit) for feature in features]),
            TableField(tr("Value"), list(map(_format_value, features, values, strict=True)), str),
            TableField(tr("Lead"), margins[used_features], formats.format_fixed, lead_tooltip),
        ]
        for grade in grades:
            fractions, get_tooltip = vote_fractions[:, grade], partial(format_tooltip, grade)
            fields.append(TableField(names[grade], fractions, format_fraction, grade_tooltip, get_tooltip))
        self._votes_model.set_fields(fields)
        for column in range(_LEAD):
            title_width = self.horizontalHeader().sectionSizeHint(column)
            self.setColumnWidth(column, min(max(self.sizeHintForColumn(column) + 16, title_width), 220))
        self._resize_sections()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._resize_sections()

    def _resize_sections(self) -> None:
        """Fill the viewport, with equal grade column widths so that the bars are comparable."""
        if not self._grade_colours:
            return
        line_height, header = self.fontMetrics().height(), self.horizontalHeader()
        available_width = self.viewport().width() - sum(map(self.columnWidth, range(_LEAD)))
        columns = range(_FIRST_GRADE, _FIRST_GRADE + len(self._grade_colours))
        min_width = min(max(3 * line_height, *map(header.sectionSizeHint, columns)), 8 * line_height)
        grade_width = max(int(available_width / (len(columns) + 1.6)), min_width)
        self.setColumnWidth(_LEAD, max(available_width - grade_width * len(columns), 6 * line_height))
        for column in columns:
            self.setColumnWidth(column, grade_width)
        row_height = self.viewport().height() // max(self._votes_model.rowCount(), 1)
        self.verticalHeader().setDefaultSectionSize(min(max(row_height, line_height + 10), 3 * line_height))

    def _get_bar(self, row: int, column: int) -> CellBar | None:
        if column < _LEAD:
            return None
        value = self._votes_model.fields[column].values[row]
        if column == _LEAD:
            return 0.5, 0.5 + 0.5 * value / self._max_lead, self._lead_colours[int(value > 0)]
        return 0, value, self._grade_colours[column - _FIRST_GRADE]


def _format_value(feature: ModelFeature, value: float) -> str:
    if np.isnan(value):
        return formats.DASH
    return feature.levels[int(value)] if feature.levels else formats.format_measurement(value, 6)
