"""A scatter plot of the samples on principal components or on two features."""

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from gradestudio.core.arrays import Array, Bools, Ints
from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.services.blocks import list_feature_choices
from gradestudio.services.samples import scatter
from gradestudio.services.samples.query import SheetSelection, build_row_mask
from gradestudio.services.samples.scatter import ScatterAxis, ScatterData, ViewBounds
from gradestudio.services.samples.sheet import SampleSheet, format_name_with_unit
from gradestudio.ui.core import formats
from gradestudio.ui.core.elision import elide_labels
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, compute_grade_colours
from gradestudio.ui.panels.samples.feature_combo_box import FeatureComboBox
from gradestudio.ui.panels.samples.scatter_plot import SampleScatterPlot
from gradestudio.ui.widgets.basics import create_button, create_column, create_label, create_row
from gradestudio.ui.widgets.legend import GradeLegend

_DENSITY_CELL_PIXELS = 2
"""Side length of one cell of the density image, in screen pixels."""


class SampleScatterView(QWidget):
    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._sheet: SampleSheet | None = None
        self._selected_axes: tuple[int | None, int | None] = (None, None)
        self._plotted: tuple[SampleSheet, ScatterData] | None = None
        self._selection: SheetSelection | None = None
        self.x_axis_box, self.y_axis_box = FeatureComboBox(tr("Horizontal axis")), FeatureComboBox(tr("Vertical axis"))
        self.plot = SampleScatterPlot()
        self.show_all_button = create_button(tr("Show all"), self._reset_zoom, "quiet")
        self.legend, self.note_label = GradeLegend(), create_label(variant="muted", word_wrap=True)
        self.title_label = create_label(tr("PCA scores"), "heading")
        heading = create_row(self.title_label, (self.x_axis_box, 1), (self.y_axis_box, 1), self.show_all_button)
        create_column(heading, self.legend, (self.plot, 1), self.note_label, parent=self, spacing=4)
        self.show_all_button.hide()
        # Debounce rendering: during a zoom, the previous image is only stretched.
        self._debounce_timer = QTimer(self, singleShot=True, interval=60)
        self._debounce_timer.timeout.connect(self._render_samples)
        self.plot.view_box.sigRangeChanged.connect(lambda: self._debounce_timer.start())
        self.plot.view_box.sigResized.connect(lambda: self._debounce_timer.start())
        self.plot.view_box.region_selected.connect(self._select_samples)
        for axis_box in (self.x_axis_box, self.y_axis_box):
            axis_box.activated.connect(self._on_axis_selected)

    def show_sheet(self, sheet: SampleSheet) -> None:
        self._sheet, features = sheet, sheet.snapshot.features
        names = [tr("PC {number}", number=number) for number in (1, 2)]
        feature_names, feature_keys = list_feature_choices(sheet.snapshot, self._selected_axes)
        names, keys = names + feature_names, [*scatter.COMPONENT_KEYS, *feature_keys]
        defaults = keys[2:] if len(features) == len(feature_keys) == 2 else keys[:2]
        for index, axis_box in enumerate((self.x_axis_box, self.y_axis_box)):
            axis_box.set_features(names, keys)
            axis_box.select_key(self._selected_axes[index], defaults[index])
        self._compute_scatter()

    def show_selection(self, selection: SheetSelection) -> None:
        previous, self._selection = self._selection, selection
        highlighted = selection.is_highlighted
        if previous and previous.sheet is selection.sheet and np.array_equal(previous.is_highlighted, highlighted):
            self._draw_selection_rings()
        else:
            self._render_samples()

    def stop_rendering(self) -> None:
        self._plotted = None

    def _on_axis_selected(self) -> None:
        self._selected_axes = self.x_axis_box.current_key, self.y_axis_box.current_key
        self._compute_scatter()

    def _compute_scatter(self) -> None:
        sheet, x_key, y_key = self._sheet, self.x_axis_box.current_key, self.y_axis_box.current_key
        cached = self._plotted[1].cached_projection if self._plotted else None
        shows_components = {x_key, y_key} <= {*scatter.COMPONENT_KEYS}
        self.title_label.setText(tr("PCA scores") if shows_components else tr("Scatter plot"))
        if sheet and x_key and y_key and sheet.snapshot.features:
            self._panel.start_job(
                "scatter",
                lambda context: scatter.build_scatter_data(sheet.snapshot, (x_key, y_key), cached, context),
                lambda scatter_data: self._show_scatter(sheet, scatter_data),
                tr("Drawing the scatter plot"),
            )

    def _show_scatter(self, sheet: SampleSheet, scatter_data: ScatterData) -> None:
        has_new_extent = not self._plotted or self._plotted[1].extent != scatter_data.extent
        self._plotted, attribute = (sheet, scatter_data), sheet.attribute
        x_title = _format_axis_title(scatter_data.x, self.x_axis_box)
        self.plot.set_axis_titles(x_title, _format_axis_title(scatter_data.y, self.y_axis_box))
        for axis_name, axis in (("bottom", scatter_data.x), ("left", scatter_data.y)):
            levels = elide_labels(axis.levels, self.fontMetrics(), 70)
            self.plot.getAxis(axis_name).setTicks([list(enumerate(levels))] if levels else None)
        names, ordered = (
            (attribute.grade_names, attribute.ordered) if attribute and not attribute.is_intensity else ((), False)
        )
        self.legend.show_grades(names, ordered, True, bool((sheet.grades < 0).any()))
        self.note_label.setText(
            trn(
                "{n} sample lacks one of these values and is not drawn.",
                "{n} samples lack one of these values and are not drawn.",
                scatter_data.missing_count,
            )
        )
        self.note_label.setVisible(scatter_data.missing_count > 0)
        if has_new_extent:
            self._reset_zoom()
        self._render_samples()

    def _reset_zoom(self) -> None:
        if self._plotted:
            extent = self._plotted[1].extent
            self.plot.view_box.setRange(xRange=extent[:2], yRange=extent[2:], padding=0)

    def _render_samples(self) -> None:
        self._debounce_timer.stop()
        if not self._plotted or not self._selection or self._selection.sheet is not self._plotted[0]:
            return
        (sheet, scatter_data), bounds, view_box = self._plotted, self.plot.visible_bounds, self.plot.view_box
        is_highlighted: Bools = self._selection.is_highlighted
        self.show_all_button.setVisible(bounds != scatter_data.extent)
        width, height = (max(1, int(side / _DENSITY_CELL_PIXELS)) for side in (view_box.width(), view_box.height()))
        attribute = sheet.attribute
        fill_colours = compute_grade_colours(len(attribute.grades), attribute.ordered) if attribute else []
        fill_colours.append(QColor(NO_GRADE_COLOUR))
        palette = np.array([(colour.red(), colour.green(), colour.blue()) for colour in fill_colours], np.uint8)

        def prepare_points(context: TaskContext) -> tuple[Ints, Array | None]:
            rows = scatter_data.find_rows_inside(bounds)
            if len(rows) <= scatter.MAX_MARKERS:
                return rows, None
            return rows[:0], scatter.render_density_image(
                scatter_data, rows, bounds, (width, height), sheet.grades, is_highlighted, palette
            )

        def draw_points(points: tuple[Ints, Array | None]) -> None:
            rows, image = points
            self.plot.show_markers(scatter_data, rows, sheet.grades[rows], is_highlighted[rows], fill_colours)
            self.plot.show_density(image, bounds)
            self._draw_selection_rings()

        self._panel.start_job("render", prepare_points, draw_points)

    def _draw_selection_rings(self) -> None:
        if self._plotted and self._selection and self._selection.sheet is self._plotted[0]:
            self.plot.show_rings(self._plotted[1], self._selection.selected_rows)

    def _select_samples(self, bounds: ViewBounds, is_click: bool, is_additive: bool) -> None:
        if not self._plotted:
            return
        (sheet, scatter_data), session = self._plotted, self._panel.session
        previous_keys = session.selection.keys if is_additive else session.selection.keys[:0]

        def find_keys(context: TaskContext) -> Ints:
            is_selected = build_row_mask(sheet.snapshot, previous_keys)
            rows = scatter_data.find_nearest_row(bounds) if is_click else scatter_data.find_rows_inside(bounds)
            is_selected[rows] = True
            keys: Ints = sheet.snapshot.keys[is_selected]
            return keys

        self._panel.start_job(
            "select", find_keys, lambda keys: session.select_samples(keys, tr("Selected in the scatter plot"))
        )


def _format_axis_title(axis: ScatterAxis, axis_box: FeatureComboBox) -> str:
    if axis.feature:
        return format_name_with_unit(axis.feature.name, axis.feature.unit)
    return f"{axis_box.currentText()} ({formats.format_percent(axis.explained, 0)})"
