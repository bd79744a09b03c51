"""Themed plots, and actions that copy a widget as an image or save it as PNG or SVG."""

from collections.abc import Callable
from pathlib import Path

import pyqtgraph as pg
from pyqtgraph.exporters import Exporter
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QGuiApplication, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsScene, QWidget

from gradestudio.core.files import write_atomically
from gradestudio.core.i18n import tr
from gradestudio.core.numerals import convert_separators
from gradestudio.ui.core import formats
from gradestudio.ui.core.theme import get_colours, get_theme
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import add_widget_action
from gradestudio.ui.widgets.parent_page import report_errors

_TICK_LABEL_OVERHANG = 15
"""The pixels by which pyqtgraph lets a tick label extend beyond its axis. A clipped "500" would read as "50"."""


def add_image_export_actions(widget: QWidget, paint: Callable[[QPainter], object] | None = None) -> None:
    """Add "Copy picture" and "Save picture" to the context menu of `widget`.

    `paint` draws the widget at its current size, and defaults to `widget.render`.
    """
    draw = paint or (lambda painter: widget.render(painter, widget.rect().topLeft()))

    def render_image() -> QImage:
        image = QImage(widget.size() * 2, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(2)
        image.fill(get_colours().surface)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw(painter)
        return image

    def write_image(path: Path) -> None:
        with write_atomically(path) as temporary_path:
            if path.suffix.lower() == ".svg":
                # pyqtgraph's SVG exporter cannot parse the paths that current Qt versions write.
                svg, svg_buffer = QSvgGenerator(), QBuffer()
                svg.setOutputDevice(svg_buffer)  # the generator would keep a file open
                svg.setResolution(widget.logicalDpiX())
                svg.setSize(widget.size())
                svg.setViewBox(widget.rect())
                with QPainter(svg) as painter:
                    painter.fillRect(widget.rect(), get_colours().surface)
                    draw(painter)
                temporary_path.write_bytes(svg_buffer.data().data())
            elif not render_image().save(str(temporary_path)):
                raise OSError(tr("save it as .png or .svg"))

    def prompt_and_save() -> None:
        file_types = {tr("PNG picture"): [".png"], tr("SVG drawing"): [".svg"]}
        if path := dialogs.prompt_save_path(widget, tr("Save picture"), file_types, widget.accessibleName()):
            with report_errors(widget):
                write_image(path)

    add_widget_action(widget, tr("Copy picture"), lambda: QGuiApplication.clipboard().setImage(render_image()))
    add_widget_action(widget, tr("Save picture…"), prompt_and_save)
    widget.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)


class _LocalizedAxis(pg.AxisItem):  # type: ignore[misc]
    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return [convert_separators(tick_text) for tick_text in super().tickStrings(values, scale, spacing)]


class ThemedPlot(pg.PlotWidget):  # type: ignore[misc]
    """A plot whose axes follow the theme. The owner recolours the plotted items."""

    def __init__(self, accessible_name: str, view_box: pg.ViewBox | None = None) -> None:
        axes = {side: _LocalizedAxis(side) for side in ("bottom", "left")}
        super().__init__(viewBox=view_box, axisItems=axes, enableMenu=False)
        self.setAccessibleName(accessible_name)
        self.setAntialiasing(True)
        # pyqtgraph items change size without notifying Qt, so a scene index would keep pointers to deleted items.
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setMinimumSize(160, 110)
        self.plotItem.hideButtons()
        self.plotItem.layout.setContentsMargins(1, self.fontMetrics().height() // 2, _TICK_LABEL_OVERHANG, 1)
        self.plotItem.setMouseEnabled(x=False, y=False)
        self._axis_titles = {"bottom": "", "left": ""}
        for side in self._axis_titles:
            # Must precede setting a title; afterwards, even disabling it rescales the ticks.
            self.plotItem.getAxis(side).enableAutoSIPrefix(False)
        self._apply_theme()
        get_theme().changed.connect(self._apply_theme)
        add_image_export_actions(self, self._paint_scene)

    def set_axis_titles(self, bottom: str = "", left: str = "") -> None:
        self._axis_titles = {"bottom": bottom, "left": left}
        for side, text in self._axis_titles.items():
            axis = self.plotItem.getAxis(side)
            axis.setLabel(text and formats.escape_html(text), color=get_colours().muted)

    def add_legend(self, column_count: int) -> pg.LegendItem:
        """Add a legend below the plot area, where it covers no data, and return it."""
        legend = self.plotItem.legend = pg.LegendItem(colCount=column_count, horSpacing=8)
        self.plotItem.layout.addItem(legend, 4, 1, Qt.AlignmentFlag.AlignHCenter)
        self._apply_theme()
        return legend

    def _apply_theme(self) -> None:
        if legend := self.plotItem.legend:
            legend.setLabelTextColor(get_colours().muted)
            for _, label in legend.items:
                label.setText(label.text)  # applies the new colour
        self.setBackground(get_colours().surface)
        for side in self._axis_titles:
            axis = self.plotItem.getAxis(side)
            axis.setPen(get_colours().border)
            axis.setTextPen(get_colours().muted)
            axis.setStyle(maxTickLevel=1)
        self.set_axis_titles(**self._axis_titles)

    def _paint_scene(self, painter: QPainter) -> None:
        exporter = Exporter(self.scene())
        exporter.setExportMode(True, {"antialias": True, "painter": painter})
        try:
            self.scene().render(painter, QRectF(self.rect()), exporter.getSourceRect())
        finally:
            exporter.setExportMode(False)
