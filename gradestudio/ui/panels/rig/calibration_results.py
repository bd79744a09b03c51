"""Displays a calibration's errors as found and as left, repeatability and gate timings."""

from collections.abc import Mapping, Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.rig import calibration_text
from gradestudio.services.rig.calibration_records import (
    CalibrationPoint,
    FailedCheck,
    GateCalibration,
    RepeatabilityResult,
)
from gradestudio.ui.core.theme import get_colours
from gradestudio.ui.widgets.basics import create_column, create_label
from gradestudio.ui.widgets.plot import ThemedPlot
from gradestudio.ui.widgets.table import FieldTable

_MAX_VISIBLE_ROWS = 5


class CalibrationResultsWidget(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._points: Sequence[CalibrationPoint] = ()
        self._units: Mapping[str, str] = {}
        self.placeholder_label = create_label(tr("What you measure appears here."), "muted")
        self.placeholder_label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.plot = ThemedPlot(tr("Errors as found and as left"))
        self.plot.add_legend(2)
        self._zero_line = pg.InfiniteLine(0, angle=0)
        self._as_found_markers = pg.ScatterPlotItem(name=tr("As found"), symbol="t1", size=12, pen=None)
        self._as_left_markers = pg.ScatterPlotItem(name=tr("As left"), symbol="o", size=9, pen=None)
        for item in (self._zero_line, self._as_found_markers, self._as_left_markers):
            self.plot.addItem(item)
        self.points_table = FieldTable(tr("References"))
        self.repeatability_table = FieldTable(tr("Repeatability"))
        self.timings_table = FieldTable(tr("Gates"))
        self.failed_checks_table = FieldTable(tr("Failed checks"))
        tables = self.failed_checks_table, self.points_table, self.repeatability_table, self.timings_table
        create_column((self.placeholder_label, 1000), (self.plot, 1000), *tables, None, parent=self)
        self.points_table.selectionModel().currentChanged.connect(self._update_plot)

    def show_results(
        self,
        points: Sequence[CalibrationPoint],
        repeats: Sequence[RepeatabilityResult],
        timings: Sequence[GateCalibration],
        units: Mapping[str, str],
        failed_checks: Sequence[FailedCheck] = (),
    ) -> None:
        self._points, self._units = points, units
        self.points_table.set_fields(calibration_text.build_point_fields(points, units))
        self.repeatability_table.set_fields(calibration_text.build_repeatability_fields(repeats, units))
        self.timings_table.set_fields(calibration_text.build_timing_fields(timings))
        self.failed_checks_table.set_fields(calibration_text.build_failed_check_fields(failed_checks, units))
        for table, rows in (
            (self.failed_checks_table, failed_checks),
            (self.points_table, points),
            (self.repeatability_table, repeats),
            (self.timings_table, timings),
        ):
            table.setVisible(bool(rows))
            height = table.verticalHeader().defaultSectionSize() * min(len(rows), _MAX_VISIBLE_ROWS)
            table.setFixedHeight(height + table.horizontalHeader().sizeHint().height() + 2)
        self.placeholder_label.setVisible(not (points or repeats or timings or failed_checks))
        self.plot.setVisible(bool(points))
        self._update_plot()

    def _update_plot(self) -> None:
        if not self._points:
            return
        row_index = self.points_table.currentIndex().row()
        channel = self._points[row_index if 0 <= row_index < len(self._points) else 0].channel
        true_values, as_found_errors, as_left_errors = calibration_text.compute_calibration_errors(
            self._points, channel
        )
        self._zero_line.setPen(get_colours().border)
        for markers, errors, colour in (
            (self._as_found_markers, as_found_errors, get_colours().caution),
            (self._as_left_markers, as_left_errors, get_colours().accent),
        ):
            markers.setBrush(colour)
            markers.setData(true_values[np.isfinite(errors)], errors[np.isfinite(errors)])
        title = calibration_text.format_channel_name(channel, self._units)
        self.plot.set_axis_titles(tr("True {channel}", channel=title), tr("Error"))
