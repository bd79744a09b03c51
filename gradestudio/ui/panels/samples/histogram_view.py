"""Stacked histograms of one feature, one per grade."""

import numpy as np
import pyqtgraph as pg
from pyqtgraph.GraphicsScene.mouseEvents import MouseClickEvent
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr, trn
from gradestudio.project import Column
from gradestudio.services.blocks import find_block, list_feature_choices
from gradestudio.services.samples.sheet import SampleSheet, format_name_with_unit
from gradestudio.services.samples.summaries import FeatureHistogram, build_feature_histogram
from gradestudio.ui.core import formats
from gradestudio.ui.core.elision import elide_labels
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, compute_grade_colours, get_colours
from gradestudio.ui.panels.samples.feature_combo_box import FeatureComboBox
from gradestudio.ui.widgets.basics import create_column, create_label, create_row
from gradestudio.ui.widgets.plot import ThemedPlot

_BAR_HEIGHT = 0.8
_MIN_ROWS, _MAX_ROWS = 10, 24
_AXIS_PIXELS = 45


class FeatureHistogramView(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._sheet: SampleSheet | None = None
        self._selected_key: int | None = None
        self.histogram: FeatureHistogram | None = None
        self._grades: list[int] = []
        self.feature_box = FeatureComboBox(tr("Feature"))
        self.plot = ThemedPlot(tr("Distribution by grade"))
        tooltip = tr(
            "Each row is scaled to its own peak. The line under it spans the interquartile range, with a dot at "
            "the median. Click a bar to select its samples."
        )
        self.plot.setToolTip(formats.escape_html(tooltip))
        self.plot.getAxis("left").setStyle(tickLength=0)
        self.plot.getAxis("bottom").setStyle(hideOverlappingLabels=False)
        self.note_label = create_label(variant="muted", word_wrap=True)
        heading = create_row(create_label(self.plot.accessibleName(), "heading"), (self.feature_box, 1))
        create_column(heading, (self.plot, 1), self.note_label, parent=self, spacing=4)
        self.feature_box.activated.connect(lambda: self.select_feature(self.feature_box.current_key))
        self.plot.scene().sigMouseClicked.connect(self._select_bar)

    def show_sheet(self, sheet: SampleSheet, suggested: Column | None) -> None:
        self._sheet, keys = sheet, (self._selected_key, suggested.key if suggested else None)
        self.feature_box.set_features(*list_feature_choices(sheet.snapshot, keys))
        self.feature_box.select_key(*keys)
        self._compute_histogram()

    def select_feature(self, key: int | None) -> None:
        self._selected_key = key
        if self._sheet and key and find_block(self._sheet.snapshot, key):
            self.feature_box.set_features(*list_feature_choices(self._sheet.snapshot, [key]))
        self.feature_box.select_key(key)
        self._compute_histogram()

    def _compute_histogram(self) -> None:
        sheet, key = self._sheet, self.feature_box.current_key
        if sheet and key:
            feature = sheet.snapshot.get_record(Column, key)
            self._panel.start_job("histogram", lambda _: build_feature_histogram(sheet, feature), self._draw_histogram)

    def _draw_histogram(self, histogram: FeatureHistogram) -> None:
        self.histogram, distribution, attribute = histogram, histogram.distribution, histogram.sheet.attribute
        names = [*(attribute.grade_names if attribute else ()), tr("No grade")]
        fill_colours = compute_grade_colours(len(names) - 1, bool(attribute and attribute.ordered))
        fill_colours.append(QColor(NO_GRADE_COLOUR))
        sizes = distribution.counts.sum(axis=1) + distribution.below + distribution.above
        row_capacity = (self.plot.height() - _AXIS_PIXELS) // self.fontMetrics().height()
        row_count = min(max(row_capacity, _MIN_ROWS), _MAX_ROWS, int((sizes > 0).sum()))
        largest_grades = np.argsort(-sizes, kind="stable")[:row_count]
        self._grades = sorted(largest_grades.tolist(), reverse=True)  # bottom to top
        edges, ticks = histogram.edges, []
        self.plot.clear()
        labels = elide_labels([names[grade] for grade in self._grades], self.fontMetrics(), 110)
        for baseline, grade in enumerate(self._grades):
            counts = distribution.counts[grade]
            # A minimum height keeps a single sample visible next to thousands.
            heights = np.maximum(counts / max(counts.max(), 1), 0.04)[counts > 0] * _BAR_HEIGHT
            bin_centres = (edges[:-1] / 2 + edges[1:] / 2)[counts > 0]
            width = (edges[1] - edges[0]) * (0.7 if histogram.levels else 0.9)
            if counts.any():
                style = {"brush": fill_colours[grade], "pen": pg.mkPen(None)}
                self.plot.addItem(pg.BarGraphItem(x=bin_centres, width=width, y0=baseline, height=heights, **style))
            ticks.append((baseline + _BAR_HEIGHT / 2, f"{labels[baseline]} ({formats.format_count(sizes[grade])})"))
        if not histogram.levels and self._grades:
            quartiles, baselines = distribution.quartiles[self._grades], np.arange(len(self._grades))
            ends, line_colour = (quartiles[:, ::2].ravel(), baselines.repeat(2)), get_colours().text
            self.plot.addItem(pg.PlotCurveItem(*ends, connect="pairs", pen=pg.mkPen(line_colour, width=1.5)))
            self.plot.addItem(pg.ScatterPlotItem(quartiles[:, 1], baselines, size=5, pen=None, brush=line_colour))
        self.plot.getAxis("left").setTicks([ticks])
        axis, feature = self.plot.getAxis("bottom"), histogram.feature
        axis.setTicks([list(enumerate(self._format_level_labels(histogram.levels)))] if histogram.levels else None)
        # Level labels may need two lines, so they replace the axis title.
        self.plot.set_axis_titles("" if histogram.levels else format_name_with_unit(feature.name, feature.unit))
        axis.setHeight(_AXIS_PIXELS if histogram.levels else None)
        self.plot.setRange(xRange=edges[[0, -1]], yRange=(-0.15, max(len(ticks), 1)), padding=0.01)
        self._show_note(int(distribution.missing.sum()), int(sizes.sum() - distribution.counts[largest_grades].sum()))

    def _format_level_labels(self, levels: tuple[str, ...]) -> list[str]:
        """Return the axis labels of `levels`, staggered over two lines if they do not fit side by side."""
        metrics, label_width = self.fontMetrics(), (self.plot.width() - 110) // len(levels)
        if max(map(metrics.horizontalAdvance, levels)) <= label_width:
            return list(levels)
        return [
            "\n" * (index % 2) + label for index, label in enumerate(elide_labels(levels, metrics, 2 * label_width - 6))
        ]

    def _show_note(self, missing_count: int, omitted_count: int) -> None:
        notes = []
        if missing_count:
            notes.append(trn("{n} value is missing.", "{n} values are missing.", missing_count))
        if omitted_count:
            notes.append(trn("{n} value lies outside the plot.", "{n} values lie outside the plot.", omitted_count))
        self.note_label.setText(" ".join(notes))
        self.note_label.setVisible(bool(notes))

    def _select_bar(self, click: MouseClickEvent) -> None:
        histogram = self.histogram
        if histogram is None or click.button() != Qt.MouseButton.LeftButton:
            return
        point = self.plot.getViewBox().mapSceneToView(click.scenePos())
        index = int(np.searchsorted(histogram.edges, point.x())) - 1
        if 0 <= point.y() < len(self._grades) and 0 <= index < len(histogram.edges) - 1:
            keys = histogram.get_bin_sample_keys(self._grades[int(point.y())], index)
            self._panel.session.select_samples(keys, tr("A bar of {name}", name=histogram.feature.name))
