"""Every sample's spectrum in its grade's colour, with the preprocessing editor and its live preview."""

from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QPushButton, QWidget

from gradestudio.core.arrays import Array, Ints
from gradestudio.core.errors import DataError
from gradestudio.core.i18n import tr
from gradestudio.core.tasks import TaskContext
from gradestudio.methods.spectra.axis import format_axis_unit
from gradestudio.methods.spectra.rendering import render_spectra
from gradestudio.methods.spectra.steps import describe_steps
from gradestudio.services.blocks import ProjectBlock, list_spectra
from gradestudio.services.samples.query import SheetSelection, build_row_mask
from gradestudio.services.samples.scatter import ViewBounds
from gradestudio.services.samples.sheet import SampleSheet
from gradestudio.services.samples.spectra import PlottedSpectra, build_plotted_spectra
from gradestudio.services.spectra import get_preprocessing, set_preprocessing
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.core.theme import NO_GRADE_COLOUR, compute_grade_colours, get_colours, to_rgb
from gradestudio.ui.panels.samples.preprocessing_editor import PreprocessingEditor
from gradestudio.ui.panels.samples.scatter_plot import SampleScatterPlot
from gradestudio.ui.widgets.basics import (
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
    set_combo_options,
)
from gradestudio.ui.widgets.floating_banner import FloatingBanner
from gradestudio.ui.widgets.legend import GradeLegend

_MAX_VECTOR_SPECTRA = 150
_MAX_VECTOR_POINTS = 30_000
"""More spectra or points than these are drawn as an image, which a job renders."""
_MAX_OUTLINED_SPECTRA = 3


class SampleSpectraView(QWidget):
    channel_clicked = Signal(int)
    """Emitted with the column key of the channel under a click."""

    def __init__(self, panel: Panel) -> None:
        super().__init__()
        self._panel = panel
        self._sheet: SampleSheet | None = None
        self._selection: SheetSelection | None = None
        self._stored_steps: tuple[str, ...] = ()
        self._image_key: tuple[object, ...] = ()
        self.spectra: PlottedSpectra | None = None
        self.curves: list[pg.PlotCurveItem] = []
        self.plot, self.legend, self.editor = SampleScatterPlot(), GradeLegend(), PreprocessingEditor()
        self.plot.setAccessibleName(tr("Spectra"))
        self.outline = pg.PlotCurveItem()
        self.outline.setZValue(2)
        self.plot.addItem(self.outline)
        self.spectrum_box = create_combo_box(tr("Spectrum"))
        self.steps_label = create_label(variant="muted", word_wrap=True)
        self.error_banner = FloatingBanner(self, is_dismissable=False)
        self.show_all_button = create_button(tr("Show all"), self._reset_zoom, "quiet")
        self.edit_button = QPushButton(tr("Preprocessing…"))
        self.edit_button.setCheckable(True)
        self.apply_button = create_button(tr("Use for training"), self._apply_steps, "primary")
        self.revert_button = create_button(tr("Revert"), self._revert_steps)
        self._build_layout()
        # Debounce rendering: during a zoom, the previous image is only stretched.
        self._debounce_timer = QTimer(self, singleShot=True, interval=60)
        self._debounce_timer.timeout.connect(self._render_spectra)
        self.plot.view_box.sigRangeChanged.connect(lambda: self._debounce_timer.start())
        self.plot.view_box.sigResized.connect(lambda: self._debounce_timer.start())
        self.plot.view_box.region_selected.connect(self._select_samples)
        self.spectrum_box.activated.connect(self._compute_spectra)
        self.editor.steps_changed.connect(self._compute_spectra)

    def _build_layout(self) -> None:
        editor_pane = QWidget()
        create_column((self.editor, 1), create_row((self.apply_button, 1), self.revert_button), parent=editor_pane)
        editor_pane.setMaximumWidth(self.editor.minimumWidth() + 110)
        self.edit_button.toggled.connect(editor_pane.setVisible)
        title = create_label(tr("Spectra"), "heading")
        heading = create_row(title, self.spectrum_box, (self.steps_label, 1), self.show_all_button, self.edit_button)
        body = create_row((create_column(self.legend, (self.plot, 1), spacing=4), 1), editor_pane)
        create_column(heading, (body, 1), parent=self, spacing=4)
        editor_pane.hide()
        self.show_all_button.hide()

    @property
    def _block(self) -> ProjectBlock | None:
        blocks = list_spectra(self._sheet.snapshot) if self._sheet else ()
        return blocks[self.spectrum_box.currentIndex()] if blocks else None

    def show_sheet(self, sheet: SampleSheet) -> None:
        self._sheet, blocks = sheet, list_spectra(sheet.snapshot)
        set_combo_options(self.spectrum_box, [(block.title, block.columns[0].key) for block in blocks])
        self.spectrum_box.setVisible(len(blocks) > 1)
        if not (block := self._block):
            self.stop_rendering()
            return
        self.editor.set_axis(block.axis)
        if (steps := get_preprocessing(sheet.snapshot)) != self._stored_steps:
            self._stored_steps = steps
            self.editor.set_steps(steps)
        attribute = sheet.attribute
        names, ordered = (
            (attribute.grade_names, attribute.ordered) if attribute and not attribute.is_intensity else ((), False)
        )
        self.legend.show_grades(names, ordered, False, bool((sheet.grades < 0).any()))
        self._compute_spectra()

    def show_selection(self, selection: SheetSelection) -> None:
        self._selection = selection
        self._render_spectra()

    def stop_rendering(self) -> None:
        self._sheet = self.spectra = None
        self._image_key = ()

    def _compute_spectra(self) -> None:
        if not (sheet := self._sheet) or not (block := self._block):
            return
        steps, cached = self.editor.steps, self.spectra
        is_draft = steps != self._stored_steps
        self.apply_button.setEnabled(False)
        self.revert_button.setEnabled(is_draft)
        self.editor.set_axis(block.axis)

        def compute_spectra(context: TaskContext) -> tuple[PlottedSpectra, str]:
            try:
                return build_plotted_spectra(sheet.snapshot, block, steps, cached), ""
            except DataError as error:
                return build_plotted_spectra(sheet.snapshot, block, (), cached), str(error)

        def show_spectra(result: tuple[PlottedSpectra, str]) -> None:
            self.spectra, error_message = result
            self.error_banner.clear_message()
            if error_message:
                self.error_banner.show_warning(error_message)
            self.apply_button.setEnabled(is_draft and not error_message)
            description = describe_steps(self.spectra.steps) if self.spectra.steps else tr("As measured")
            self.steps_label.setText(tr("Preview: {steps}", steps=description) if is_draft else description)
            self.plot.set_axis_titles(_format_axis_title(block), "" if steps else block.columns[0].unit)
            if not cached or cached.extent != self.spectra.extent:
                self._reset_zoom()
            self._render_spectra()

        self._panel.start_job("spectra", compute_spectra, show_spectra, tr("Drawing the spectra"))

    def _apply_steps(self) -> None:
        self._panel.apply_operation(set_preprocessing, self.editor.steps)

    def _revert_steps(self) -> None:
        self.editor.set_steps(self._stored_steps)
        self._compute_spectra()

    def _reset_zoom(self) -> None:
        if self.spectra:
            extent = self.spectra.extent
            self.plot.view_box.setRange(xRange=extent[:2], yRange=extent[2:], padding=0)

    def _render_spectra(self) -> None:
        self._debounce_timer.stop()
        spectra, selection, sheet = self.spectra, self._selection, self._sheet
        if not (spectra and selection and sheet and selection.sheet is sheet):
            return
        if spectra.channels.shape[1] != len(sheet.grades):  # The spectra of this sheet are still being computed.
            return
        bounds, view_box = self.plot.visible_bounds, self.plot.view_box
        self.show_all_button.setVisible(bounds != spectra.extent)
        rows = selection.selected_rows[: None if len(selection.selected_rows) <= _MAX_OUTLINED_SPECTRA else 0]
        self.outline.setData(**_join_lines(spectra, rows), pen=pg.mkPen(get_colours().text, width=2))
        attribute = sheet.attribute
        colours = compute_grade_colours(len(attribute.grades), attribute.ordered) if attribute else []
        colours.append(QColor(NO_GRADE_COLOUR))
        classes = np.where(selection.is_highlighted, sheet.grades % len(colours), -1)
        ratio = self.devicePixelRatioF()
        size = max(1, round(view_box.width() * ratio)), max(1, round(view_box.height() * ratio))
        image_key = spectra, classes.tobytes(), bounds, size, [colour.rgb() for colour in colours]
        if image_key == self._image_key:
            return
        self._image_key = image_key
        if len(classes) <= _MAX_VECTOR_SPECTRA and spectra.channels.size <= _MAX_VECTOR_POINTS:
            self._panel.cancel_job("spectra image")
            self._show_curves(spectra, classes, colours)
            self.plot.show_density(None, bounds)
            return

        def show_image(image: Array) -> None:
            self._show_curves(spectra, classes[:0], colours)
            self.plot.show_density(image, bounds)

        palette = np.array([to_rgb(colour) for colour in colours], np.uint8)
        task = partial(render_spectra, spectra.channels, spectra.positions, bounds, size, classes, palette)
        self._panel.start_job("spectra image", task, show_image)

    def _show_curves(self, spectra: PlottedSpectra, classes: Ints, colours: list[QColor]) -> None:
        for curve in self.curves:
            self.plot.removeItem(curve)
        self.curves = []
        values, counts = np.unique(classes, return_counts=True)
        # Draw faded spectra and large grades first, so that they do not cover small ones.
        for value in values[np.lexsort((-counts, values >= 0))].tolist():
            colour = QColor(colours[value])
            colour.setAlpha(190 if value >= 0 else 40)
            lines = _join_lines(spectra, np.flatnonzero(classes == value))
            self.curves.append(pg.PlotCurveItem(**lines, pen=pg.mkPen(colour)))
            self.plot.addItem(self.curves[-1])

    def _select_samples(self, bounds: ViewBounds, is_click: bool, is_additive: bool) -> None:
        if not ((spectra := self.spectra) and (sheet := self._sheet) and (block := self._block)):
            return
        session = self._panel.session
        previous_keys = session.selection.keys if is_additive else session.selection.keys[:0]
        if is_click:
            distances = np.abs(block.positions - (bounds.left + bounds.right) / 2)
            self.channel_clicked.emit(block.columns[int(distances.argmin())].key)

        def find_keys(context: TaskContext) -> Ints:
            is_selected = build_row_mask(sheet.snapshot, previous_keys)
            rows = spectra.find_nearest_row(bounds) if is_click else spectra.find_crossing_rows(bounds)
            is_selected[rows[rows < len(is_selected)]] = True
            return sheet.snapshot.keys[is_selected]

        self._panel.start_job("select", find_keys, lambda keys: session.select_samples(keys, tr("Selected spectra")))


def _join_lines(spectra: PlottedSpectra, rows: Ints) -> dict[str, object]:
    """Return the arguments of one `PlotCurveItem` for the spectra of `rows`, separated by NaN."""
    values = np.column_stack([spectra.channels[:, rows].T, np.full(len(rows), np.nan)]).ravel()
    positions = np.tile(np.append(spectra.positions, spectra.positions[-1]), len(rows))
    return {"x": positions, "y": values, "connect": "finite", "antialias": True}


def _format_axis_title(block: ProjectBlock) -> str:
    unit = block.description.axis_unit
    quantity = {"nm": tr("Wavelength"), "µm": tr("Wavelength"), "cm-1": tr("Wavenumber")}.get(unit, tr("Channel"))
    return f"{quantity} ({format_axis_unit(unit)})" if unit else quantity
