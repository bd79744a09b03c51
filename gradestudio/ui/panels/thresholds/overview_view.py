"""All ε values by feature and grade, as a chart and as an editable table."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent

from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.services.samples.sheet import format_name_with_unit
from gradestudio.services.thresholds import edits
from gradestudio.services.thresholds.state import ThresholdTuningState
from gradestudio.services.thresholds.text import format_epsilon
from gradestudio.ui.core import formats
from gradestudio.ui.panels.thresholds.base_view import ThresholdsView, get_training_colours
from gradestudio.ui.panels.thresholds.controller import ThresholdsController
from gradestudio.ui.panels.thresholds.headline import ThresholdsHeadlineWidget
from gradestudio.ui.widgets.basics import create_card, create_column, create_label, create_row
from gradestudio.ui.widgets.legend import GradeLegend
from gradestudio.ui.widgets.parent_page import report_errors
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.splitter import PersistentSplitter
from gradestudio.ui.widgets.table import FieldTable, TableField

# With more bars than this, each grade is drawn as a line, which suits a spectrum.
_MAX_BARS = 300
_NAME_WIDTH = 72


class EpsilonOverviewView(ThresholdsView):
    def __init__(self, controller: ThresholdsController, headline: ThresholdsHeadlineWidget) -> None:
        super().__init__(controller, headline)
        self._state: ThresholdTuningState | None = None
        self.plot, self.legend = ThemedPlot(tr("ε by feature and grade")), GradeLegend()
        self.legend.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.plot.set_axis_titles(left=tr("ε / interquartile range"))
        self.plot.getAxis("bottom").setStyle(tickLength=0)
        self.plot.plotItem.setContentsMargins(0, 6, 0, 0)
        self.plot.getAxis("left").setWidth(4 * self.fontMetrics().height())
        self.table = FieldTable(tr("ε in each feature's units"))
        heading = create_row(create_label(self.plot.accessibleName(), "heading"), (self.legend, 1), spacing=20)
        chart_card = create_card(heading, (self.plot, 1))
        table_card = create_card(create_label(self.table.accessibleName(), "heading"), (self.table, 1))
        create_column(PersistentSplitter("thresholds/overview", (chart_card, 5), (table_card, 4)), parent=self)
        self.plot.scene().sigMouseClicked.connect(self._open_feature)

    def show_state(self, state: ThresholdTuningState) -> None:
        self._state, attribute = state, state.training.attribute
        self.legend.show_grades(attribute.grade_names, attribute.ordered)
        self._draw_chart(state)
        features, grades = state.training.columns, sorted(state.model.precedence.tolist())
        epsilon = np.where(np.isnan(state.compute_relative_epsilon()), np.nan, state.model.epsilon)
        grade_names = attribute.grade_names
        by_grade = [
            TableField(grade_names[grade], epsilon[:, grade], format_epsilon, on_edit=partial(self._set_epsilon, grade))
            for grade in grades
        ]
        names = [format_name_with_unit(feature.name, feature.unit) for feature in features]
        self.table.set_fields([TableField(tr("Feature"), names), *by_grade])
        self._update_headline(state)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_axis_labels()

    def _update_headline(self, state: ThresholdTuningState) -> None:
        relative_epsilon = state.compute_relative_epsilon()[:, state.model.precedence].mean(axis=1)
        if np.isnan(relative_epsilon).all():
            self.headline.set_text(tr("No feature in use has an ε."), tr("Only numbers have one."))
            return
        widest_name = state.training.columns[int(np.nanargmax(relative_epsilon))].name
        self.headline.set_text(
            tr("For its spread, “{feature}” has the widest ε.", feature=formats.elide_text(widest_name, self, 220)),
            tr(
                "The spread is the interquartile range of a typical grade. Click a feature in the chart to tune "
                "it, or type in the table."
            ),
        )

    def _draw_chart(self, state: ThresholdTuningState) -> None:
        relative_epsilon, fill_colours = state.compute_relative_epsilon(), get_training_colours(state.training)
        grades, positions = sorted(state.model.precedence.tolist()), np.arange(len(relative_epsilon))
        width = 0.8 / len(grades)
        self.plot.clear()
        for index, grade in enumerate(grades):
            heights, fill = relative_epsilon[:, grade], fill_colours[grade]
            if len(positions) * len(grades) > _MAX_BARS:
                item = pg.PlotCurveItem(positions, heights, connect="finite", pen=fill)
            else:
                lefts, heights = positions - 0.4 + index * width, np.nan_to_num(heights)
                item = pg.BarGraphItem(x0=lefts, width=0.9 * width, height=heights, brush=fill, pen=pg.mkPen(None))
            self.plot.addItem(item)
        top = np.nan_to_num(relative_epsilon[:, grades]).max() or 1
        self.plot.setRange(xRange=(-0.6, len(positions) - 0.4), yRange=(0, 1.05 * top), padding=0)
        self._update_axis_labels()

    def _update_axis_labels(self) -> None:
        if self._state:
            features = self._state.training.columns
            feature_width = max(self.width() - 90, _NAME_WIDTH) / len(features)
            step = int(np.ceil(_NAME_WIDTH / feature_width))
            names = [
                (index, formats.elide_text(features[index].name, self, int(feature_width * step) - 8))
                for index in range(step // 2, len(features), step)
            ]
            self.plot.getAxis("bottom").setTicks([names])

    def _open_feature(self, click: MouseClickEvent) -> None:
        feature = round(self.plot.getViewBox().mapSceneToView(click.scenePos()).x())
        is_left = click.button() == Qt.MouseButton.LeftButton
        if is_left and self._state and 0 <= feature < len(self._state.is_enabled):
            self.feature_requested.emit(feature)

    def _set_epsilon(self, grade: int, feature: int, text: str) -> None:
        if not (state := self._state):
            return
        feature_column, key = state.training.columns[feature], state.training.attribute.grades[grade].key
        with report_errors(self):
            if np.isnan(state.compute_relative_epsilon()[feature, grade]):
                raise DataError(tr("“{feature}” has no ε in use.", feature=feature_column.name))
            if feature_column.key in self.controller.tuning.locked_features:
                raise DataError(tr("The ε of “{feature}” is locked.", feature=feature_column.name))
            self.controller.apply_edit(edits.set_epsilon(feature_column, key, edits.parse_epsilon(text)))
